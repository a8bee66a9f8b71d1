"""A new Wine prefix, which is one Windows machine's disk and registry, and ways to run programs in it."""

import os
import pty
import re
import select
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from display import Display
from waiting import PATIENCE_SECONDS, POLL_SECONDS, Failure, expect

# No one code page has all of these letters, and the built-in font lacks the last.
USER = "Zoë Ж子"

# The first two would have Wine download Mono and Gecko. The others would reach the real desktop's
# menus and speakers.
DISABLED_PARTS = "mscoree,mshtml,winemenubuilder.exe,winepulse.drv="

# What a terminal takes as a command, such as one that moves the cursor.
ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
CURSOR_RIGHT = "\x1b[1C"


class Prefix:
    def __init__(self, folder: Path, display: Display) -> None:
        self.display = display
        self.home = folder
        self.drive = folder / "prefix/drive_c"
        self.user_folder = self.drive / "users" / USER
        self.app_data = self.user_folder / "AppData/Roaming"
        # All that is played, as raw samples.
        self.sound = folder / "sound.raw"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "USER": USER,
            "LANG": "C.UTF-8",
            "DISPLAY": display.name,
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": DISABLED_PARTS,
        }

    def create(self) -> None:
        sound_card = f'pcm.!default {{ type file; slave.pcm null; file "{self.sound}" }}\n'
        (self.home / ".asoundrc").write_text(sound_card)
        self.run("wineboot", "--init")
        self.run("winecfg", "-v", "win10")
        # A crash would otherwise wait in a dialog.
        self.set_number(r"HKCU\Software\Wine\WineDbg", "ShowCrashDialog", 0)

        library = self.drive / "windows/system32/bcryptprimitives.dll"
        if not library.exists():
            source = Path(__file__).with_name("bcryptprimitives.c")
            subprocess.run(["x86_64-w64-mingw32-gcc", "-shared", "-o", library, source], check=True)

    def set_number(self, key: str, name: str, value: int) -> None:
        self.run("reg", "add", key, "/v", name, "/t", "REG_DWORD", "/d", str(value), "/f")

    def shut_down(self) -> None:
        """Ends every program in this prefix, and in no other."""
        for action in ["--kill", "--wait"]:
            subprocess.run(["wineserver", action], env=self.environment, timeout=PATIENCE_SECONDS, check=False)

    def start(self, *command: str | Path, output: Path | None = None) -> subprocess.Popen[bytes]:
        # Not a pipe, which Wine's own services would inherit and hold open.
        with open(output or os.devnull, "wb") as file:
            return subprocess.Popen(
                ["wine", *command],
                env=self.environment,
                cwd=self.user_folder if self.user_folder.exists() else self.home,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
            )

    def run(self, *command: str | Path, status: int = 0) -> str:
        """Runs a program in the user's folder, checks its exit status, and returns all that it printed."""
        output = self.home / "output"
        actual = self.start(*command, output=output).wait(PATIENCE_SECONDS)
        printed = output.read_text(encoding="utf-8", errors="replace")
        expect(actual == status, f"{command} exited with {actual} and not {status}:\n{printed}")
        return printed

    def run_in_terminal(self, *command: str) -> str:
        """Runs a console program in a console, and returns all that the console showed."""
        ours, theirs = pty.openpty()
        try:
            process = subprocess.Popen(
                ["setsid", "--ctty", "--wait", "wine", *command],
                env=self.environment,
                cwd=self.user_folder,
                stdin=theirs,
                stdout=theirs,
                stderr=theirs,
            )
            shown = read_until_exit(ours, process)
        finally:
            os.close(ours)
            os.close(theirs)
        # A console may skip over a space instead of printing it.
        text = shown.decode(errors="replace").replace(CURSOR_RIGHT, " ")
        return ESCAPE_SEQUENCE.sub("", text)


def read_until_exit(terminal: int, process: subprocess.Popen[bytes]) -> bytes:
    shown = b""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        has_exited = process.poll() is not None
        readable, _, _ = select.select([terminal], [], [], POLL_SECONDS)
        if readable:
            shown += os.read(terminal, 4096)
        elif has_exited:
            return shown
    raise Failure(f"the program did not end, and had shown {shown!r}")


@contextmanager
def create_prefix(folder: Path, display: Display) -> Iterator[Prefix]:
    prefix = Prefix(folder, display)
    try:
        prefix.create()
        yield prefix
    finally:
        prefix.shut_down()
