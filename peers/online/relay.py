"""A poor line between a guest and a host on the loopback address. It delays, drops and counts."""

import random
import select
import socket
import time
from collections import deque
from dataclasses import dataclass

LOOPBACK = "127.0.0.1"
ROUND_TRIP_SECONDS = 0.120
# In each direction.
LOSS = 0.05
# What UDP and IPv4 add to each datagram.
HEADER_BYTES = 28
LONGEST_DATAGRAM = 65507


@dataclass(frozen=True)
class Held:
    due: float
    datagram: bytes


@dataclass
class Traffic:
    """What one side has sent, the lost datagrams included."""

    datagrams: int = 0
    lost: int = 0
    # With the headers.
    byte_count: int = 0
    first_time: float = 0.0
    last_time: float = 0.0

    def bytes_a_second(self) -> float:
        return self.byte_count / (self.last_time - self.first_time)


class End:
    """The relay's socket towards one side, and what that side has sent and is still on its way."""

    def __init__(self, player_port: int | None) -> None:
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.socket.bind((LOOPBACK, 0))
        # The guest's is known from its first datagram.
        self.player_port = player_port
        self.traffic = Traffic()
        self.held: deque[Held] = deque()

    def receive(self) -> None:
        datagram, (_, port) = self.socket.recvfrom(LONGEST_DATAGRAM)
        now = time.monotonic()
        if self.player_port is None:
            self.player_port = port
        traffic = self.traffic
        if traffic.datagrams == 0:
            traffic.first_time = now
        traffic.last_time = now
        traffic.datagrams += 1
        traffic.byte_count += HEADER_BYTES + len(datagram)
        if random.random() < LOSS:
            traffic.lost += 1
        else:
            self.held.append(Held(now + ROUND_TRIP_SECONDS / 2, datagram))

    def pass_on_to(self, other: "End") -> None:
        while self.held and self.held[0].due <= time.monotonic():
            datagram = self.held.popleft().datagram
            if other.player_port is not None:
                other.socket.sendto(datagram, (LOOPBACK, other.player_port))


class Relay:
    def __init__(self, host_port: int) -> None:
        self.host = End(host_port)
        self.guest = End(None)

    def address_for_guest(self) -> str:
        return f"{LOOPBACK}:{self.guest.socket.getsockname()[1]}"

    def pump(self, most_seconds: float) -> None:
        """Waits until a datagram comes or is due, or for this long, and then moves what it can."""
        ends = [self.host, self.guest]
        wait = most_seconds
        for end in ends:
            if end.held:
                wait = min(wait, max(0.0, end.held[0].due - time.monotonic()))
        readable, _, _ = select.select([end.socket for end in ends], [], [], wait)
        for end in ends:
            if end.socket in readable:
                end.receive()
        self.host.pass_on_to(self.guest)
        self.guest.pass_on_to(self.host)

    def close(self) -> None:
        self.host.socket.close()
        self.guest.socket.close()
