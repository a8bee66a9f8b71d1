"""Sends random datagrams to the host that the measurement has started, as fast as one process can."""

import multiprocessing
import random
import socket
import time
from dataclasses import dataclass
from multiprocessing.connection import Connection

from peers.online.relay import LOOPBACK

# They are made beforehand, so that the process does nothing but send.
DIFFERENT_DATAGRAMS = 1000


@dataclass(frozen=True)
class FloodKind:
    name: str
    most_bytes: int
    # Whether each starts as one of the game's own does, and so has to be authenticated.
    has_right_start: bool


@dataclass(frozen=True)
class FloodRate:
    datagrams_a_second: float
    bytes_a_second: float


class Flood:
    """It lasts until the host closes its port."""

    def __init__(self, kind: FloodKind, host_port: int, prefixes: list[bytes]) -> None:
        datagrams = []
        for _ in range(DIFFERENT_DATAGRAMS):
            prefix = random.choice(prefixes) if kind.has_right_start else b""
            datagrams.append(prefix + random.randbytes(random.randint(0, kind.most_bytes - len(prefix))))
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
