"""The rounds of the limiters' benchmark, gathered into one result for each limiter and load."""

import json
import statistics
from dataclasses import dataclass, field

PERIOD_US = 1e6 / 60
PERCENTILES = [50, 90, 99]
LOADS = {"idle": "idle", "busy": "every core busy", "working": "busy, with 2 ms of work"}


@dataclass
class Result:
    load: str
    limiter: str
    # How long before each deadline `spin_sleep` starts to spin. Other limiters have no such setting.
    spin_us: int | None
    cpu_us: float = 0.0
    intervals_us: list[float] = field(default_factory=list)

    def name(self) -> str:
        if self.limiter == "spin_sleep":
            return f"`spin_sleep`, {self.spin_us} µs"
        if self.limiter == "sleep":
            return "a plain sleep"
        return "**Tierce**"

    def cpu_percent(self) -> float:
        return 100 * self.cpu_us / sum(self.intervals_us)

    def error_us(self, percentile: int) -> float:
        errors = [abs(interval - PERIOD_US) for interval in self.intervals_us]
        return statistics.quantiles(errors, n=100, method="inclusive")[percentile - 1]


def gather(output: str) -> list[Result]:
    """Pools the rounds, so that a bad round counts as much as a good one."""
    results: dict[tuple[str, str, int | None], Result] = {}
    for line in output.splitlines():
        one_round = json.loads(line)
        key = (one_round["load"], one_round["limiter"], one_round.get("spin_us"))
        result = results.setdefault(key, Result(*key))
        result.cpu_us += one_round["cpu_us"]
        result.intervals_us += one_round["intervals_us"]
    return list(results.values())


def select(results: list[Result], load: str, limiter: str) -> list[Result]:
    return [result for result in results if result.load == load and result.limiter == limiter]
