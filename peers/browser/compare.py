"""Times Refrain's densest scene in Chromium and on the desktop, and weighs what a browser downloads.

`docs/web.md` describes the work, and `main.rs` does it.
"""

import json
import statistics
import subprocess
import tempfile
from pathlib import Path

from peers.report import ROOT, WORK, Report, Table, build_here, rounded

PACKAGE = "densest-scene"
# The two take turns, so that a drift in the machine's speed reaches both.
TURNS = 5
PARTS = {
    "a tick": ["tick_us"],
    "the view's tick and its draw list": ["draw_list_us"],
    "the two together": ["tick_us", "draw_list_us"],
    "the state's hash, for the replay": ["hash_us"],
}


def measure() -> Report:
    subprocess.check_call([ROOT / "scripts/node-modules"])
    return Report({"browser-speed": speed_table(), "browser-size": size_table()})


def speed_table() -> Table:
    program = build_here("--package", PACKAGE)
    site = ship(ROOT, PACKAGE)
    desktop_runs = []
    browser_runs = []
    for _ in range(TURNS):
        desktop_runs.append(json.loads(subprocess.check_output([program])))
        browser_runs.append(json.loads(subprocess.check_output(["node", ROOT / "peers/browser/open.js", site])))

    rows = []
    for part, names in PARTS.items():
        desktop = median_cost(desktop_runs, names)
        browser = median_cost(browser_runs, names)
        rows.append([part, f"{rounded(desktop)} µs", f"{rounded(browser)} µs", f"{browser / desktop:.2f}×"])
    return Table([f"with {desktop_runs[0]['bullets']:,} bullets", "desktop", "Chromium", "ratio"], rows)


def median_cost(runs: list[dict[str, float]], names: list[str]) -> float:
    costs = []
    for run in runs:
        costs.append(sum(run[name] for name in names))
    return statistics.median(costs)


def size_table() -> Table:
    rows = [["Refrain", zip_size(ship(ROOT, "refrain")), "2,000 KB"]]
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder) / "sample"
        run_tool(ROOT, "new", str(game), "--engine", str(ROOT))
        rows.append(["the game that `cargo tierce new` makes", zip_size(ship(game, "sample")), "700 KB"])
    return Table(["game", "its zip", "our limit"], rows)


def zip_size(site: Path) -> str:
    [archive] = site.glob("*.zip")
    return f"{archive.stat().st_size / 1000:,.0f} KB"


def ship(workspace: Path, package: str) -> Path:
    site = WORK / "browser" / package
    run_tool(workspace, "ship", "web", "--package", package, "--output", str(site))
    return site


def run_tool(folder: Path, *arguments: str) -> None:
    tool = ["cargo", "run", "--quiet", "--manifest-path", str(ROOT / "Cargo.toml"), "--package", "cargo-tierce"]
    subprocess.run([*tool, "--profile", "test", "--", "tierce", *arguments], cwd=folder, check=True)
