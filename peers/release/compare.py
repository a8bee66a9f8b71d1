"""Times verifying a replay, against the first release, and what its steps cost today.

`docs/replays.md` describes the work. The first release is built from this repository's history.
"""

import json
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from peers.report import ROOT, WORK, Report, Table, Target, build_here, build_peer

FIRST_RELEASE = "f1b47aa"
TARGET_REPLAY = "arcade-virtuoso"
# The others have the fewest bullets and the most.
REPLAYS = [TARGET_REPLAY, "arcade-easy", "endless-virtuoso"]
ROUNDS = 15
LONG_REPLAY_MINUTES = ["30"]


def measure() -> Report:
    theirs = build_first_release()
    ours = build_here("--package", "refrain")
    ticks_bench = build_here("--bench", "ticks")
    replays_bench = build_here("--bench", "replays")

    comparisons = {name: compare(ours, theirs, name) for name in REPLAYS}
    tables = {
        "verifying": verifying_table(comparisons),
        "tick-costs": costs_table(ticks_bench),
        "long-replays": long_replays_table(replays_bench),
    }
    return Report(tables, [comparisons[TARGET_REPLAY]])


def build_first_release() -> Path:
    """Builds it with its own settings, once for each compiler, and keeps only the program."""
    rustc_version = subprocess.check_output(["rustc", "--version"], cwd=ROOT, text=True).split()[1]
    program = WORK / f"refrain-{FIRST_RELEASE}-rustc-{rustc_version}"
    if program.exists():
        return program
    archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=ROOT, stdout=subprocess.PIPE, check=False)
    if archive.returncode != 0:
        raise SystemExit(f"commit {FIRST_RELEASE} is missing; this needs a clone with the whole history")
    WORK.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=WORK) as name:
        folder = Path(name)
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
        built = build_peer(folder, "--package", "refrain", "--target-dir", str(folder / "target"))
        shutil.move(built, program)
    return program


def replay_path(name: str) -> Path:
    return ROOT / "tests/replays" / f"{name}.replay"


def compare(ours: Path, theirs: Path, name: str) -> Target:
    """Runs each program's whole `verify` command in turn, and takes the medians."""
    replay = replay_path(name)
    # This also brings both programs into memory.
    if final_hash(ours, replay) != final_hash(theirs, replay):
        raise SystemExit(f"{replay}: the two programs end with different hashes")
    our_times = []
    their_times = []
    for _ in range(ROUNDS):
        their_times.append(milliseconds_to_verify(theirs, replay))
        our_times.append(milliseconds_to_verify(ours, replay))
    return Target(
        what=f"verifying {replay.name}",
        unit="ms",
        ours=statistics.median(our_times),
        peer="the first release",
        theirs=statistics.median(their_times),
        allowed_share=1 / 2,
    )


def final_hash(program: Path, replay: Path) -> str:
    report = json.loads(subprocess.check_output([program, "verify", "--json", replay]))
    return str(report["hash"])


def milliseconds_to_verify(program: Path, replay: Path) -> float:
    start = time.perf_counter()
    subprocess.run([program, "verify", replay], capture_output=True, check=True)
    return (time.perf_counter() - start) * 1e3


def verifying_table(comparisons: dict[str, Target]) -> Table:
    rows = []
    for name, times in comparisons.items():
        ratio = times.theirs / times.ours
        rows.append([f"`{name}`", f"{times.ours:.0f}", f"{times.theirs:.0f}", f"{ratio:.2f}"])
    return Table(["replay", "today, ms", "first release, ms", "times as fast"], rows)


def costs_table(bench: Path) -> Table:
    rows = []
    for line in subprocess.check_output([bench], text=True).splitlines():
        cost = json.loads(line)
        rows.append([cost["operation"], f"{cost['mean_us']:.2f}", f"{cost['p99_us']:.1f}"])
    return Table(["operation", "mean, µs", "p99, µs"], rows)


def long_replays_table(bench: Path) -> Table:
    rows = []
    for line in subprocess.check_output([bench, *LONG_REPLAY_MINUTES], text=True).splitlines():
        replay = json.loads(line)
        minutes = replay["minutes"]
        seconds = replay["verifying_s"]
        row = [
            str(minutes),
            str(replay["mean_bullets"]),
            f"{replay['file_bytes'] / minutes / 1e3:.1f}",
            f"{seconds:.2f}",
            f"{minutes * 60 / seconds:,.0f}",
            f"{replay['heap_bytes'] / 1e6:.1f}",
            f"{replay['worst_seek_ms']:.1f}",
        ]
        rows.append(row)
    columns = [
        "minutes",
        "mean bullets",
        "KB a minute",
        "verifying, s",
        "× play speed",
        "its heap, MB",
        "worst seek, ms",
    ]
    return Table(columns, rows)
