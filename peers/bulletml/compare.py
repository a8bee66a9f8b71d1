"""Times a bullet-tick, which is one bullet's share of one tick, in Tierce and in libBulletML.

`docs/bullets.md` describes the work. The patterns are other people's, and are read from where
Debian's packages install them.
"""

import shutil
import statistics
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from peers.report import ROOT, WORK, Report, Table, Target, build_here

# Each package, and the folder of its patterns.
PATTERN_FOLDERS = {
    "libbulletml-dev": Path("/usr/share/doc/libbulletml-dev/doc/sample"),
    "noiz2sa-data": Path("/usr/share/games/noiz2sa"),
    "rrootage-data": Path("/usr/share/games/rrootage"),
}
# A static program calls the library directly, and resolves no symbols while it is timed.
HOST_FLAGS = ["-std=c++20", "-O3", "-march=native", "-ffast-math", "-flto", "-static", "-w"]
ROUNDS = 7
RANK = "1"
RAND = "0.37"
# How many ticks the two programs time in each kind of run: for each pattern, or for the crowd.
TRACE_TICKS = 300
ALONE_TICKS = 5 * TRACE_TICKS
CROWD_TICKS = 3160
# Where `$rand` is drawn, the two draw different numbers, so their counts may differ by this share.
DRAWN_TOLERANCE = 0.01

Command = list[str | Path]


@dataclass
class Tally:
    """The work and the time of one program in one round."""

    bullet_ticks: int = 0
    nanoseconds: int = 0

    def run(self, command: Command) -> None:
        """Adds a run whose last line on stderr is `N bullet-ticks in M ns`."""
        done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=False)
        if done.returncode != 0:
            raise SystemExit(f"{command[0]} failed with status {done.returncode}: {done.stderr.strip()}")
        words = done.stderr.splitlines()[-1].split()
        self.bullet_ticks += int(words[0])
        self.nanoseconds += int(words[3])


@dataclass
class Workload:
    """One row of the table: the same work as commands for each program, and what it cost them."""

    name: str
    our_commands: list[Command]
    their_commands: list[Command]
    ticks: int
    tolerance: float
    our_rounds: list[Tally] = field(default_factory=list)
    their_rounds: list[Tally] = field(default_factory=list)

    def run_round(self) -> None:
        ours = Tally()
        theirs = Tally()
        # The two take turns, so that a busy moment on the machine slows them alike.
        for our_command, their_command in zip(self.our_commands, self.their_commands, strict=True):
            ours.run(our_command)
            theirs.run(their_command)
        if abs(ours.bullet_ticks - theirs.bullet_ticks) > self.tolerance * theirs.bullet_ticks:
            raise SystemExit(
                f"{self.name}: the two did different work, {ours.bullet_ticks} bullet-ticks in Tierce "
                f"and {theirs.bullet_ticks} in libBulletML"
            )
        self.our_rounds.append(ours)
        self.their_rounds.append(theirs)

    def row(self) -> list[str]:
        our_alive = self.our_rounds[0].bullet_ticks / self.ticks
        their_alive = self.their_rounds[0].bullet_ticks / self.ticks
        ours = cost(self.our_rounds)
        theirs = cost(self.their_rounds)
        alive = f"{our_alive:,.0f} and {their_alive:,.0f}"
        return [self.name, alive, f"{ours:.2f}", f"{theirs:.2f}", f"{theirs / ours:.1f}×"]

    def target(self, what: str, allowed_share: float) -> Target:
        ours = cost(self.our_rounds)
        theirs = cost(self.their_rounds)
        return Target(what, "ns a bullet-tick", ours, "libBulletML", theirs, allowed_share)


def cost(rounds: list[Tally]) -> float:
    """The median round's nanoseconds for a bullet-tick."""
    return statistics.median(tally.nanoseconds / tally.bullet_ticks for tally in rounds)


def find_patterns() -> list[Path]:
    files = []
    missing = []
    for package, folder in PATTERN_FOLDERS.items():
        found = sorted(folder.rglob("*.xml"))
        files.extend(found)
        if not found:
            missing.append(f"{package} (in {folder})")
    if missing:
        raise SystemExit(
            f"The BulletML benchmark needs the patterns of Debian's {', '.join(missing)}. "
            "On Debian or Ubuntu, `scripts/packages bench` installs them."
        )
    return files


def build_host() -> Path:
    if shutil.which("c++") is None:
        raise SystemExit("The BulletML benchmark needs a C++ compiler. `scripts/packages bench` installs one.")
    host = WORK / "bulletml-host"
    WORK.mkdir(parents=True, exist_ok=True)
    source = ROOT / "peers/bulletml/host.cpp"
    subprocess.run(["c++", *HOST_FLAGS, str(source), "-lbulletml", "-o", str(host)], check=True)
    return host


def measure() -> Report:
    files = find_patterns()
    host = build_host()
    game = build_here("--package", "refrain")
    bench = build_here("--bench=bulletml")
    # One of the files is a blank template, which only `pattern trace` accepts.
    firing = [file for file in files if b'label="top' in file.read_bytes()]

    fresh = Workload(
        "one at a time, in a fresh process",
        [[game, "pattern", "trace", file, f"--rank={RANK}", f"--rand={RAND}"] for file in files],
        [[host, "trace", file, RANK, RAND] for file in files],
        ticks=TRACE_TICKS * len(files),
        tolerance=0,
    )
    warm = Workload(
        "one at a time, warm",
        [[bench, "alone", *firing]],
        [[host, "alone", *firing]],
        ticks=ALONE_TICKS * len(firing),
        tolerance=DRAWN_TOLERANCE,
    )
    crowd = Workload(
        "a crowd",
        [[bench, "crowd", *firing]],
        [[host, "crowd", *firing]],
        ticks=CROWD_TICKS,
        tolerance=DRAWN_TOLERANCE,
    )
    workloads = [fresh, warm, crowd]
    for _ in range(ROUNDS):
        for workload in workloads:
            workload.run_round()

    columns = ["work", "mean bullets alive in each", "Tierce, ns", "libBulletML, ns", "ratio"]
    return Report(
        tables={"bulletml": Table(columns, [workload.row() for workload in workloads])},
        targets=[
            fresh.target(f"BulletML, {len(files)} patterns one at a time", 1 / 5),
            crowd.target("BulletML, 10,000 bullets alive", 1 / 10),
        ],
    )
