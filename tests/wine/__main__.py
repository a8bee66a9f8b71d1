"""Checks a game's Windows zip under Wine, as a player would use it. `scripts/wine` starts this."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import any_game
import refrain
from display import start_display
from prefix import create_prefix
from shipped import Game
from waiting import Failure


def run_checks(game: Game) -> bool:
    """Stops at the first failure, since a later check may build on it."""
    checks = list(any_game.CHECKS)
    if game.linux_program:
        checks.append(any_game.replays_pass_between_windows_and_linux)
    else:
        print("NOT CHECKED: replays between Windows and Linux, which needs the game's Linux program")
    if game.program.name == "refrain.exe":
        checks += refrain.CHECKS

    for check in checks:
        name = check.__name__.replace("_", " ")
        try:
            check(game)
        except (Failure, subprocess.SubprocessError) as failure:
            print(f"FAILED: {name}: {failure}")
            game.display.screenshot("failure")
            return False
        print(f"ok: {name}", flush=True)
    return True


def existing_file(name: str) -> Path:
    if not Path(name).is_file():
        raise argparse.ArgumentTypeError(f"there is no file {name}")
    return Path(name).absolute()


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/wine", description=__doc__)
    parser.add_argument("--screenshots", type=Path, required=True, help="the folder to leave them in")
    parser.add_argument("zip", type=existing_file, help="what `cargo tierce ship windows` made")
    parser.add_argument("linux", type=existing_file, nargs="?", help="the same game's program for Linux")
    arguments = parser.parse_args()

    screenshots = arguments.screenshots.absolute() / arguments.zip.stem
    screenshots.mkdir(parents=True, exist_ok=True)
    for old in screenshots.glob("*.png"):
        old.unlink()

    with (
        tempfile.TemporaryDirectory() as folder,
        start_display(Path(folder), screenshots) as display,
        create_prefix(Path(folder), display) as prefix,
    ):
        passed = run_checks(Game(arguments.zip, prefix, arguments.linux))
    print(f"The screenshots are in {screenshots}")
    return 0 if passed else 1


sys.exit(main())
