"""Sends random datagrams to the host that the measurement has started, as fast as one process can."""

import multiprocessing
import random
import socket
import subprocess
import time
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from peers.online.relay import LONGEST_DATAGRAM, LOOPBACK

# They are made beforehand, so that the process does nothing but send.
DIFFERENT_DATAGRAMS = 1000
KNOCK_PATIENCE_SECONDS = 30


def random_datagrams(prefix: bytes, most_bytes: int) -> list[bytes]:
    """They have every length up to `most_bytes`, evenly."""
    lengths = [random.randint(0, most_bytes - len(prefix)) for _ in range(DIFFERENT_DATAGRAMS)]
    return [prefix + random.randbytes(length) for length in lengths]


def strangers_knock(program: Path) -> bytes:
    """The first datagram of a guest who has a wrong code. A host answers it each time."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as listener:
        listener.bind((LOOPBACK, 0))
        listener.settimeout(KNOCK_PATIENCE_SECONDS)
        address = f"{LOOPBACK}:{listener.getsockname()[1]}"
        command = [str(program), "join", address, "--code", "wrong", "--headless", "--autopilot"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as stranger:
            try:
                return listener.recv(LONGEST_DATAGRAM)
            finally:
                stranger.kill()


@dataclass(frozen=True)
class FloodRate:
    datagrams_a_second: float
    bytes_a_second: float


class Flood:
    """It lasts until the host closes its port."""

    def __init__(self, datagrams: list[bytes], host_port: int) -> None:
        self.results, writer = multiprocessing.Pipe(duplex=False)
        self.process = multiprocessing.Process(target=send, args=(datagrams, host_port, writer), daemon=True)
        self.process.start()
        writer.close()

    def rate(self) -> FloodRate:
        """Waits for its end."""
        rate: FloodRate = self.results.recv()
        return rate

    def close(self) -> None:
        self.process.kill()
        self.process.join()


def send(datagrams: list[bytes], host_port: int, results: Connection) -> None:
    rounds = 0
    began = time.monotonic()
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sender:
        sender.connect((LOOPBACK, host_port))
        try:
            while True:
                for datagram in datagrams:
                    sender.send(datagram)
                rounds += 1
        except ConnectionRefusedError:
            rounds_a_second = rounds / (time.monotonic() - began)
    round_bytes = sum(len(datagram) for datagram in datagrams)
    results.send(FloodRate(rounds_a_second * len(datagrams), rounds_a_second * round_bytes))
