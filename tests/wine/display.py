"""An X server that draws into memory, with its windows and its keyboard."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from waiting import PATIENCE_SECONDS, wait_for

# Room for a first window of 640 by 480 on a display that is scaled to 150%.
SCREEN = "1024x816x24"

# Keys that reach a game within one frame would count as pressed together.
MILLISECONDS_PER_KEY = 600

# Wine makes some helper windows, of a pixel or so.
SMALLEST_WIDTH = 32


@dataclass(frozen=True)
class Window:
    id: str
    title: str
    x: int
    y: int
    width: int
    height: int


class Display:
    def __init__(self, name: str, screenshots: Path) -> None:
        self.name = name
        self.screenshots = screenshots

    def tool(self, *command: str | Path, check: bool = True) -> str:
        environment = os.environ | {"DISPLAY": self.name}
        finished = subprocess.run(
            command, env=environment, check=check, timeout=PATIENCE_SECONDS, capture_output=True, encoding="utf-8"
        )
        return finished.stdout

    def windows(self) -> list[Window]:
        """Those that can be seen."""
        windows = []
        for id in self.tool("xdotool", "search", "--onlyvisible", "--name", ".", check=False).split():
            query = ["getwindowname", id, "getwindowgeometry", "--shell", id]
            lines = self.tool("xdotool", *query, check=False).splitlines()
            # A window that has closed meanwhile has none.
            geometry = {name: int(value) for name, value in (line.split("=") for line in lines[1:])}
            if geometry and geometry["WIDTH"] >= SMALLEST_WIDTH:
                windows.append(
                    Window(id, lines[0], geometry["X"], geometry["Y"], geometry["WIDTH"], geometry["HEIGHT"])
                )
        return windows

    def has_picture(self, window: Window) -> bool:
        # Given a window that has closed, `import` would wait for a click.
        area = f"{window.width}x{window.height}{window.x:+}{window.y:+}"
        colours = self.tool("import", "-silent", "-window", "root", "-crop", area, "-format", "%k", "info:")
        return int(colours) > 2

    def focus(self, window: Window) -> bool:
        """Whether it worked."""
        focused = self.tool("xdotool", "windowfocus", window.id, "getwindowfocus", "-f", check=False)
        return focused.strip() == window.id

    def wait_for_window(self) -> Window:
        """Returns once a window has a picture and the keyboard."""

        def ready_window() -> Window | None:
            for window in self.windows():
                if self.has_picture(window) and self.focus(window):
                    return window
            return None

        return wait_for("a window with a picture in it", ready_window)

    def wait_for_no_window(self) -> None:
        wait_for("every window to close", lambda: not self.windows())

    def press(self, keys: str) -> None:
        """Presses and releases each in turn. The names are X's, with spaces between them."""
        self.tool("xdotool", "key", "--delay", str(MILLISECONDS_PER_KEY), *keys.split())

    @contextmanager
    def holding(self, keys: str) -> Iterator[None]:
        self.tool("xdotool", "keydown", *keys.split())
        try:
            yield
        finally:
            self.tool("xdotool", "keyup", *keys.split())

    def screenshot(self, name: str) -> None:
        self.tool("import", "-silent", "-window", "root", self.screenshots / f"{name}.png")


@contextmanager
def start_display(folder: Path, screenshots: Path) -> Iterator[Display]:
    # With `-displayfd`, it finds a free number, and prints that when it is ready.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", SCREEN, "-noreset", "-nolisten", "tcp"]
    printed = folder / "display"
    with printed.open("w") as file, subprocess.Popen(command, stdout=file, stderr=subprocess.DEVNULL) as server:
        try:
            wait_for("Xvfb to start", lambda: printed.read_text().endswith("\n"))
            yield Display(f":{printed.read_text().strip()}", screenshots)
        finally:
            server.terminate()
