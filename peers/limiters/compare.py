"""Compares our frame limiter with `spin_sleep`. `docs/pacing.md` describes the method."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from peers.limiters import chart
from peers.limiters.results import LOADS, PERCENTILES, Result, gather, select
from peers.report import Report, Table, Target, build_here, rounded

# The user and group `nobody`.
ORDINARY_USER = 65534


def measure() -> Report:
    bench = build_here("--bench", "limiters")
    results = gather(run_as_ordinary_user(bench))
    tables = {f"limiters-{load}": table(results, load) for load in LOADS}
    targets = [target(results, "idle", 90), target(results, "busy", 99)]
    return Report(tables, targets, {"limiters.svg": chart.draw(results)})


def run_as_ordinary_user(program: Path) -> str:
    if os.geteuid() != 0:
        return subprocess.check_output([program], text=True)
    # Another user may not be able to reach the folder in which it was built.
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        copy = shutil.copy(program, folder)
        return subprocess.check_output(
            [copy], cwd=folder, user=ORDINARY_USER, group=ORDINARY_USER, extra_groups=[], text=True
        )


def table(results: list[Result], load: str) -> Table:
    rows = []
    for result in results:
        if result.load == load:
            errors = [rounded(result.error_us(percentile)) for percentile in PERCENTILES]
            rows.append([result.name(), f"{result.cpu_percent():.2f}%", *errors])
    return Table([LOADS[load], "CPU", "p50 error, µs", "p90", "p99"], rows)


def target(results: list[Result], load: str, percentile: int) -> Target:
    [ours] = select(results, load, "tierce")
    # A plain sleep is what `spin_sleep` does with a spin length of zero.
    settings = select(results, load, "sleep") + select(results, load, "spin_sleep")
    rivals = within_reach(settings, ours.cpu_percent())
    best = min(rivals, key=lambda rival: rival.error_us(percentile))
    return Target(
        what=f"frame timing error, p{percentile}, {LOADS[load]}, on {ours.cpu_percent():.2f}% of a core",
        unit="µs",
        ours=ours.error_us(percentile),
        peer=f"{best.name()}, on {best.cpu_percent():.2f}%",
        theirs=best.error_us(percentile),
        allowed_share=1 / 2,
    )


def within_reach(settings: list[Result], cpu_percent: float) -> list[Result]:
    """Every setting that takes less CPU, and the first that takes as much or more.

    That last one stands for the settings between the steps, which were not tried.
    """
    reached = []
    for setting in sorted(settings, key=Result.cpu_percent):
        reached.append(setting)
        if setting.cpu_percent() >= cpu_percent:
            break
    return reached
