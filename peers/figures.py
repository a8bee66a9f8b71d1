"""Runs the benchmarks, and writes their tables and charts into the docs."""

import argparse
import platform
import re
import subprocess
from collections.abc import Callable
from os import cpu_count
from pathlib import Path

from peers.browser import compare as browser
from peers.bulletml import compare as bulletml
from peers.limiters import compare as limiters
from peers.online import compare as online
from peers.pool import compare as pool
from peers.release import compare as release
from peers.report import ROOT, Report, Table, Target, rounded
from peers.tetra import compare as tetra

BENCHMARKS: dict[str, Callable[[], Report]] = {
    "limiters": limiters.measure,
    "tetra": tetra.measure,
    "bulletml": bulletml.measure,
    "pool": pool.measure,
    "release": release.measure,
    "browser": browser.measure,
    "online": online.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/figures", description=__doc__)
    parser.add_argument("--only", choices=BENCHMARKS, help="run one, and just print its results")
    only = parser.parse_args().only
    if only:
        run(only)
        return

    # The docs are written only by a whole run, so that all their figures are from one machine.
    tables = {"machine": machine_table()}
    targets = []
    charts = {}
    for name in BENCHMARKS:
        report = run(name)
        tables.update(report.tables)
        targets += report.targets
        charts.update(report.charts)
    tables["targets"] = targets_table(targets)

    for name, table in tables.items():
        write_table(name, table)
    for name, chart in charts.items():
        (ROOT / "docs/images" / name).write_text(chart, encoding="utf-8")


def run(name: str) -> Report:
    print(f"Running the benchmark {name}.\n", flush=True)
    report = BENCHMARKS[name]()
    for table in report.tables.values():
        print(table.markdown(), end="\n\n", flush=True)
    if report.targets:
        print(targets_table(report.targets).markdown(), end="\n\n", flush=True)
    return report


def targets_table(targets: list[Target]) -> Table:
    rows = []
    for target in targets:
        verdict = "met" if target.is_met() else "**missed**"
        row = [
            target.what,
            f"{rounded(target.ours)} {target.unit}",
            f"{rounded(target.theirs)} {target.unit} ({target.peer})",
            f"{rounded(target.theirs / target.ours)}×",
            f"{1 / target.allowed_share:g}×, {verdict}",
        ]
        rows.append(row)
    return Table(["cost", "Tierce", "peer", "ratio", "our aim"], rows)


def machine_table() -> Table:
    cpu_info = Path("/proc/cpuinfo").read_text(encoding="utf-8")
    models = re.findall(r"^model name\s*: (.*)$", cpu_info, re.MULTILINE)
    row = [
        models[0] if models else platform.machine(),
        str(cpu_count()),
        platform.freedesktop_os_release()["PRETTY_NAME"],
        platform.release().split("-")[0],
        subprocess.check_output(["rustc", "--version"], text=True).split()[1],
        subprocess.check_output(["sdl2-config", "--version"], text=True).strip(),
    ]
    return Table(["processor", "cores", "system", "Linux", "Rust", "SDL"], [row])


def write_table(name: str, table: Table) -> None:
    """Replaces what stands between the table's two comments, on whichever page has them."""
    opening = f"<!-- table: {name} -->\n"
    closing = "<!-- end -->"
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
        before, found, rest = page.read_text(encoding="utf-8").partition(opening)
        if found:
            after = rest[rest.index(closing) :]
            page.write_text(f"{before}{opening}\n{table.markdown()}\n\n{after}", encoding="utf-8")
            return
    raise SystemExit(f"no page of the docs has the comment {opening.strip()}; add it, and {closing}")


if __name__ == "__main__":
    main()
