"""Times moving sprites and a map of a million tiles, in Tierce and in tetra.

Both programs run under `stopwatch.c`, on SDL's offscreen driver and Mesa's software renderer. Each scene
is timed twice: *submitting*, with the draw calls dropped, and *rasterised*, with them carried out.
"""

import os
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path

from peers.report import WORK, Report, Table, Target, build_here, build_peer, rounded

HERE = Path(__file__).resolve().parent
ROUNDS = 5
# No run takes a tenth of this.
TIMEOUT_SECONDS = 60
# Enough for every buffer that a program takes turns among to have been filled once.
WARM_UP_FRAMES = 4


@dataclass(frozen=True)
class Row:
    """One way of drawing a scene, and how many frames it takes to time it steadily."""

    label: str
    program: str
    scene: str
    submitted_frames: int
    # Zero for a row that is not rasterised, to save time.
    rasterised_frames: int


@dataclass(frozen=True)
class Times:
    """Milliseconds a frame."""

    thread_cpu: float
    process_cpu: float
    real: float


TETRA_EACH = Row("tetra, `draw` for each", "tetra", "each", 40, 3)
EACH = Row("Tierce, `sprite` for each", "tierce", "each", 150, 3)
BULK = Row("Tierce, `sprites` for all", "tierce", "bulk", 300, 3)
SPRITE_ROWS = [
    TETRA_EACH,
    EACH,
    BULK,
    Row("each with its own tint: tetra", "tetra", "tinted", 40, 2),
    Row("each with its own tint: Tierce, `sprites`", "tierce", "tinted", 100, 2),
    Row("tetra, instances of a `Mesh` with the game's own shader", "tetra", "instanced", 200, 0),
]

TETRA_SCROLLING = Row("scrolling: tetra, every tile", "tetra", "scrolling", 4, 0)
SCROLLING = Row("scrolling: Tierce, a layer", "tierce", "scrolling", 1000, 30)
TETRA_WHOLE = Row("all in view: tetra, every tile", "tetra", "whole", 4, 0)
WHOLE = Row("all in view: Tierce, a layer", "tierce", "whole", 500, 1)
TILE_ROWS = [
    TETRA_SCROLLING,
    Row("scrolling: tetra, culled by the game", "tetra", "scrolling-culled", 1000, 30),
    Row("scrolling: tetra, a `Mesh` culled by the game", "tetra", "scrolling-mesh", 1000, 30),
    SCROLLING,
    TETRA_WHOLE,
    Row("all in view: tetra, a `Mesh`", "tetra", "whole-mesh", 1000, 1),
    WHOLE,
]


def build_stopwatch() -> Path:
    WORK.mkdir(parents=True, exist_ok=True)
    library = WORK / "stopwatch.so"
    subprocess.check_call(["cc", "-O2", "-shared", "-fPIC", "-o", library, HERE / "stopwatch.c", "-ldl"])
    return library


def time_frames(command: list[str], stopwatch: Path, frames: int, *, rasterise: bool) -> Times:
    environment = {
        **os.environ,
        "LD_PRELOAD": str(stopwatch),
        "SDL_VIDEODRIVER": "offscreen",
        "SDL_AUDIODRIVER": "dummy",
        "LIBGL_ALWAYS_SOFTWARE": "1",
        # A rasterised frame takes so long that filling a buffer for the first time is lost in it.
        "WARM_UP_FRAMES": str(1 if rasterise else WARM_UP_FRAMES),
        "TIMED_FRAMES": str(frames),
    }
    if not rasterise:
        environment["DROP_DRAWS"] = "1"
    output = subprocess.check_output(command, env=environment, text=True, timeout=TIMEOUT_SECONDS)
    return Times(*map(float, output.split()))


def median(rounds: list[Times]) -> Times:
    return Times(
        thread_cpu=statistics.median(times.thread_cpu for times in rounds),
        process_cpu=statistics.median(times.process_cpu for times in rounds),
        real=statistics.median(times.real for times in rounds),
    )


def time_rows(programs: dict[str, Path], stopwatch: Path, *, rasterise: bool) -> dict[Row, Times]:
    """The median of interleaved rounds, for each row that is timed in this way."""
    rounds: dict[Row, list[Times]] = {}
    for _ in range(ROUNDS):
        for row in SPRITE_ROWS + TILE_ROWS:
            frames = row.rasterised_frames if rasterise else row.submitted_frames
            if frames:
                command = [str(programs[row.program]), row.scene]
                times = time_frames(command, stopwatch, frames, rasterise=rasterise)
                rounds.setdefault(row, []).append(times)
    return {row: median(times) for row, times in rounds.items()}


def table(rows: list[Row], submitted: dict[Row, Times], rasterised: dict[Row, Times]) -> Table:
    columns = ["ms a frame", "submitting", "rasterised: drawing thread", "all threads", "real time"]
    lines = []
    for row in rows:
        cells = ["not run"] * 3
        if times := rasterised.get(row):
            cells = [rounded(times.thread_cpu), rounded(times.process_cpu), rounded(times.real)]
        lines.append([row.label, rounded(submitted[row].thread_cpu), *cells])
    return Table(columns, lines)


def targets(submitted: dict[Row, Times], rasterised: dict[Row, Times]) -> list[Target]:
    def submitting(what: str, ours: Row, theirs: Row, share: float) -> Target:
        return Target(what, "ms", submitted[ours].thread_cpu, "tetra", submitted[theirs].thread_cpu, share)

    our_drawing = rasterised[EACH]
    their_drawing = rasterised[TETRA_EACH]
    drawing = "Rasterising 100,000 sprites on the CPU"
    return [
        submitting("Submitting 100,000 sprites, a call for each", EACH, TETRA_EACH, 1 / 4),
        submitting("Submitting 100,000 sprites in bulk", BULK, TETRA_EACH, 1 / 8),
        Target(f"{drawing}, drawing thread", "ms", our_drawing.thread_cpu, "tetra", their_drawing.thread_cpu, 1),
        Target(f"{drawing}, real time", "ms", our_drawing.real, "tetra", their_drawing.real, 1),
        submitting("Submitting a million tiles, scrolling", SCROLLING, TETRA_SCROLLING, 1 / 100),
        submitting("Submitting a million tiles, all in view", WHOLE, TETRA_WHOLE, 1 / 100),
    ]


def measure() -> Report:
    programs = {"tierce": build_here("--package=tierce", "--bench=sprites"), "tetra": build_peer(HERE)}
    stopwatch = build_stopwatch()
    submitted = time_rows(programs, stopwatch, rasterise=False)
    rasterised = time_rows(programs, stopwatch, rasterise=True)
    tables = {
        "sprites": table(SPRITE_ROWS, submitted, rasterised),
        "tiles": table(TILE_ROWS, submitted, rasterised),
    }
    return Report(tables, targets(submitted, rasterised))
