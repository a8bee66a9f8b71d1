"""What a benchmark reports, and the few tools that all of them use."""

import json
import os
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# Peers are built and their inputs are kept here, out of version control.
WORK = ROOT / "target/peers"


@dataclass(frozen=True)
class Table:
    """Figures as the docs show them. Each cell is finished text."""

    columns: list[str]
    rows: list[list[str]]

    def markdown(self) -> str:
        rule = ["---"] * len(self.columns)
        lines = ["| " + " | ".join(cells) + " |" for cells in [self.columns, rule, *self.rows]]
        return "\n".join(lines)


@dataclass(frozen=True)
class Target:
    """A cost of ours beside a peer's. Ours should be at most `allowed_share` of theirs."""

    what: str
    unit: str
    ours: float
    peer: str
    theirs: float
    allowed_share: float

    def is_met(self) -> bool:
        return self.ours <= self.theirs * self.allowed_share


@dataclass(frozen=True)
class Report:
    """One benchmark's results.

    A table goes where a page of the docs has the comment `<!-- table: NAME -->`, and a chart goes
    into `docs/images` under its name.
    """

    tables: dict[str, Table]
    targets: list[Target] = field(default_factory=list)
    charts: dict[str, str] = field(default_factory=dict)


def rounded(figure: float) -> str:
    """Three significant digits, or all the whole ones."""
    if figure >= 100:
        return f"{figure:,.0f}"
    return f"{figure:#.3g}".rstrip(".")


def build_here(*arguments: str) -> Path:
    """Builds one program of this workspace as a release is built, and returns its path."""
    return _build(ROOT, arguments, dict(os.environ))


def build_peer(folder: Path, *arguments: str) -> Path:
    """Builds one program of another workspace, without this project's lower limit on inlining."""
    return _build(folder, arguments, {"RUSTFLAGS": "", **os.environ})


def _build(folder: Path, arguments: tuple[str, ...], environment: dict[str, str]) -> Path:
    command = ["cargo", "build", "--release", "--locked", "--message-format=json-render-diagnostics"]
    output = subprocess.check_output([*command, *arguments], cwd=folder, env=environment, text=True)
    messages = [json.loads(line) for line in output.splitlines()]
    programs = [message for message in messages if message.get("executable")]
    # Cargo builds a package's other programs along with its benchmark.
    benchmarks = [program for program in programs if "bench" in program["target"]["kind"]]
    [wanted] = benchmarks or programs
    return Path(wanted["executable"])
