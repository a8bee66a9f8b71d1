"""Two processes of Refrain that play through the relay, and what can be seen of them from outside."""

import json
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from peers.online.relay import LOOPBACK, Relay

TICKS_A_SECOND = 60
# One boss after another at the hardest difficulty, and no game over.
GAME_OPTIONS = ["--mode", "endless", "--difficulty", "virtuoso", "--invulnerable", "true", "--seed", "1"]
CODE = "measured"
# How often the replays' files and the processes are looked at, at least.
LOOK_SECONDS = 0.005
# A wait fails when it takes twice as long as the game should, and this much more.
PATIENCE_SECONDS = 30


@dataclass(frozen=True)
class Growth:
    """When a replay's file was first seen to have this size."""

    time: float
    size: int


class Player:
    def __init__(self, program: Path, folder: Path, name: str, arguments: list[str]) -> None:
        self.program = program
        self.name = name
        self.replay = folder / f"{name}.replay"
        self.log = folder / f"{name}.log"
        self.growths: list[Growth] = []
        command = [str(program), *arguments, "--code", CODE, "--headless", "--autopilot", "--record", str(self.replay)]
        environment = {**os.environ, "XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=environment)

    def printed(self) -> str:
        return self.log.read_text(encoding="utf-8")

    def has_exited(self) -> bool:
        return self.process.poll() is not None

    def look_at_replay(self) -> None:
        size = self.replay.stat().st_size if self.replay.exists() else 0
        if size > (self.growths[-1].size if self.growths else 0):
            self.growths.append(Growth(time.monotonic(), size))

    def ask(self, *arguments: str | Path) -> Any:
        """Runs another of the game's commands, and reads the JSON that it prints."""
        return json.loads(subprocess.run([self.program, *arguments], capture_output=True, check=False).stdout)

    def verify(self) -> Any:
        return self.ask("verify", "--json", self.replay)

    def ticks_at(self, growth: Growth) -> int:
        part = self.replay.with_suffix(".part")
        part.write_bytes(self.replay.read_bytes()[: growth.size])
        return int(self.ask("info", "--json", part)["ticks"])

    def ticks_a_second(self) -> float:
        """By our clock, from when confirmed ticks reached the disk, which they do about once a second.

        The file's first growth is its header. Its last ones come when the game is over.
        """
        first = next(growth for growth in self.growths if self.ticks_at(growth) > 0)
        all_ticks = self.ticks_at(self.growths[-1])
        last = next(growth for growth in reversed(self.growths) if self.ticks_at(growth) < all_ticks)
        return (self.ticks_at(last) - self.ticks_at(first)) / (last.time - first.time)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


@dataclass(frozen=True)
class Session:
    host: Player
    host_port: int
    guest: Player
    relay: Relay
    seconds: int

    def players(self) -> list[Player]:
        return [self.host, self.guest]

    def run_until(self, is_done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + 2 * self.seconds + PATIENCE_SECONDS
        while not is_done():
            if time.monotonic() > deadline:
                raise SystemExit(f"gave up waiting; they printed:\n{self.host.printed()}\n{self.guest.printed()}")
            self.relay.pump(LOOK_SECONDS)
            for player in self.players():
                player.look_at_replay()

    def run_for(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.run_until(lambda: time.monotonic() >= end)

    def run_until_started(self) -> None:
        self.run_until(lambda: all(player.growths for player in self.players()))

    def run_to_end(self) -> None:
        self.run_until(lambda: all(player.has_exited() for player in self.players()))
        for player in self.players():
            player.look_at_replay()


@contextmanager
def session_of(program: Path, seconds: int) -> Iterator[Session]:
    """Starts a game of this length. Whatever still runs afterwards is killed."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        hosting = ["host", "--listen", f"{LOOPBACK}:0", "--ticks", str(seconds * TICKS_A_SECOND), *GAME_OPTIONS]
        host = stack.enter_context(closing(Player(program, folder, "host", hosting)))
        host_port = port_of(host)
        relay = stack.enter_context(closing(Relay(host_port)))
        guest = stack.enter_context(closing(Player(program, folder, "guest", ["join", relay.address_for_guest()])))
        yield Session(host, host_port, guest, relay, seconds)


def port_of(host: Player) -> int:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline and not host.has_exited():
        if found := re.search(r"listening on \S+:(\d+)\n", host.printed()):
            return int(found[1])
        time.sleep(LOOK_SECONDS)
    raise SystemExit(f"the host does not listen; it printed:\n{host.printed()}")
