"""Measures online play: two real processes on a poor line, and a rollback beside plain `ggrs`.

It prints tables, and exits 1 if an aim is missed. `docs/online.md` describes the work.
Short games give rough figures: a tick rate is known to about three ticks in the whole game, and the
host's bytes include the setup, which is sent once and has about 70 KB.
"""

import argparse
import json
import subprocess
from collections.abc import Callable
from pathlib import Path

from peers.online.trials import Trials
from peers.report import Report, Table, build_here

PLAY_SECONDS = 300
FLOOD_SECONDS = 30
# The ships need not move in a shorter game.
LEAST_SECONDS = 10
# An eighth of a frame.
MOST_ROLLBACK_MS = 1e3 / 60 / 8
PARTS = ["play", "flood", "mishaps", "rollback"]


def measure() -> Report:
    trials = Trials(build_here("--package", "refrain"))
    parts = parts_of(trials, PLAY_SECONDS, FLOOD_SECONDS)
    return Report({f"online-{name}": part() for name, part in parts.items()})


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/online", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run this part; it can be given again")
    parser.add_argument("--program", type=Path, help="Refrain's program [default: a release build, made now]")
    parser.add_argument("--seconds", type=int, default=PLAY_SECONDS, help="the length of the part `play`")
    parser.add_argument("--flood-seconds", type=int, default=FLOOD_SECONDS, help="the length of each flood")
    arguments = parser.parse_args()
    if min(arguments.seconds, arguments.flood_seconds) < LEAST_SECONDS:
        parser.error(f"a game must last for {LEAST_SECONDS} seconds at least")

    program = arguments.program or build_here("--package", "refrain")
    if not program.is_file():
        parser.error(f"there is no program {program}")
    trials = Trials(program.resolve())
    parts = parts_of(trials, arguments.seconds, arguments.flood_seconds)
    for name in arguments.only or PARTS:
        print(parts[name]().markdown(), end="\n\n", flush=True)
    if trials.misses:
        raise SystemExit("\n".join(f"missed: {miss}" for miss in trials.misses))


def parts_of(trials: Trials, play_seconds: int, flood_seconds: int) -> dict[str, Callable[[], Table]]:
    return {
        "play": lambda: trials.play(play_seconds),
        "flood": lambda: trials.floods(flood_seconds),
        "mishaps": trials.mishaps,
        "rollback": lambda: rollback_table(trials, build_here("--bench", "rollback")),
    }


def rollback_table(trials: Trials, bench: Path) -> Table:
    costs = [json.loads(line) for line in subprocess.check_output([bench], text=True).splitlines()]
    rows = []
    for cost in costs:
        of_ggrs = [other for other in costs if other["scene"] == cost["scene"] and not other["is_ours"]]
        best_of_ggrs = min(other["median_ms"] for other in of_ggrs)
        worst = cost["worst_ms"]
        verdict = ""
        if cost["is_ours"]:
            verdict = trials.check(worst <= MOST_ROLLBACK_MS, f"{cost['name']}: the worst rollback took {worst:.2f} ms")
        row = [
            f"{cost['scene']}, {cost['bullets']:,} bullets",
            cost["name"],
            f"{cost['median_ms']:.3f}",
            f"{cost['p99_ms']:.3f}",
            f"{worst:.3f}{verdict}",
            f"{cost['median_ms'] / best_of_ggrs:.2f}",
        ]
        rows.append(row)
    return Table(["scene", "8 ticks rolled back by", "median, ms", "p99", "worst", "median ÷ best of `ggrs`"], rows)


if __name__ == "__main__":
    main()
