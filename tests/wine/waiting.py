"""Bounded waits, and the error that a check fails with."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# Far longer than anything takes on a busy machine that draws with its CPU.
PATIENCE_SECONDS = 180
POLL_SECONDS = 0.2


class Failure(Exception):
    pass


def expect(condition: object, complaint: str) -> None:
    if not condition:
        raise Failure(complaint)


def expect_text(text: str, part: str) -> None:
    expect(part in text, f"{part!r} is not in:\n{text}")


def wait_for(what: str, look: Callable[[], T | None]) -> T:
    """Looks until something true is found, and returns that."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        found = look()
        if found:
            return found
        time.sleep(POLL_SECONDS)
    raise Failure(f"waited in vain for {what}")
