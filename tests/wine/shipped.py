"""A shipped game, unpacked as a player would unpack it."""

import json
import re
import subprocess
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from display import Window
from prefix import Prefix
from waiting import PATIENCE_SECONDS, expect, wait_for


class Game:
    def __init__(self, archive: Path, prefix: Prefix, linux_program: Path | None) -> None:
        self.prefix = prefix
        self.display = prefix.display
        self.linux_program = linux_program
        # Commands run here, which is not where the program is.
        self.folder = prefix.user_folder

        unpacked = self.folder / "My games"
        with zipfile.ZipFile(archive) as zipped:
            zipped.extractall(unpacked)
        programs = list(unpacked.rglob("*.exe"))
        expect(len(programs) == 1, f"{archive} should hold one program, but holds {programs}")
        self.program = programs[0]

    def windows_path(self, file: Path) -> str:
        return "\\".join(["C:", *file.relative_to(self.prefix.drive).parts])

    def id(self) -> str:
        """The simulation's ID, which names its folders."""
        return self.run("--version").split()[0]

    def run(self, *arguments: str, status: int = 0) -> str:
        return self.prefix.run(self.windows_path(self.program), *arguments, status=status)

    def json(self, *arguments: str) -> Any:
        return json.loads(self.run(*arguments))

    def run_on_linux(self, *arguments: str) -> str:
        assert self.linux_program
        command = [str(self.linux_program), *arguments]
        # It may be `game/play`, which builds the game first.
        finished = subprocess.run(
            command, cwd=self.folder, timeout=10 * PATIENCE_SECONDS, stdout=subprocess.PIPE, text=True, check=False
        )
        expect(finished.returncode == 0, f"{command} exited with {finished.returncode}:\n{finished.stdout}")
        return finished.stdout

    def start_from_icon(self, *arguments: str, program: Path | None = None) -> subprocess.Popen[bytes]:
        """As Explorer starts a program or a shortcut: with no console, and nowhere to print."""
        return self.prefix.start("start", "/wait", self.windows_path(program or self.program), *arguments)

    @contextmanager
    def playing(self, *arguments: str) -> Iterator[Window]:
        """Starts it from its icon. At the end it is closed."""
        process = self.start_from_icon(*arguments)
        yield self.display.wait_for_window()
        self.close(process)

    def close(self, process: subprocess.Popen[bytes]) -> None:
        self.display.press("alt+F4")
        status = process.wait(PATIENCE_SECONDS)
        expect(status == 0, f"the game exited with {status}")
        self.display.wait_for_no_window()

    def fire_for_ticks(self, replay: Path, more: int) -> None:
        """Presses Z until a replay that is being recorded has this many more ticks than it has now."""
        wait_for(f"{replay.name} to be started", lambda: replay.exists() and replay.stat().st_size)
        enough = self.ticks_in(replay) + more

        def has_enough() -> bool:
            # A game may pause when a busy machine stalls it. A new press of Z chooses to go on.
            with self.display.holding("z"):
                return self.ticks_in(replay) >= enough

        wait_for(f"more ticks in {replay.name}", has_enough)

    def ticks_in(self, replay: Path) -> int:
        return int(self.json("info", "--json", self.windows_path(replay))["ticks"])

    def headers(self) -> str:
        command = ["x86_64-w64-mingw32-objdump", "--private-headers", str(self.program)]
        return subprocess.check_output(command, encoding="utf-8")

    def imported_libraries(self) -> set[str]:
        return {name.lower() for name in re.findall(r"DLL Name: (\S+)", self.headers())}
