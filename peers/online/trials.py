"""The trials of online play. Each gives a table, and notes every aim that it misses."""

import signal
import statistics
import time
from contextlib import closing
from pathlib import Path

from peers.online.flood import Flood, random_datagrams, strangers_knock
from peers.online.relay import LONGEST_DATAGRAM
from peers.online.session import TICKS_A_SECOND, Player, Session, session_of
from peers.report import Table

LEAST_TICKS_A_SECOND = 59.5
MOST_BYTES_A_SECOND = 10_000
# The game drops a longer datagram unread.
LONGEST_READ_DATAGRAM = 1200
# A datagram of play starts with the protocol's magic number, which a knock has too, and then this.
MAGIC_BYTES = 4
KIND_OF_PLAY = b"P"
# At this many ticks, evenly spread, the game is checked to be going on.
SAMPLED_TICKS = 10
# A mishap comes this long into a game of this length.
MISHAP_AFTER_SECONDS = 3
MISHAP_GAME_SECONDS = 8
STOPPED_SECONDS = 3
# The game's timeout is 8 seconds.
MOST_SECONDS_TO_GIVE_UP = 10
EXIT_LOST = 3


class Trials:
    def __init__(self, program: Path) -> None:
        self.program = program
        self.misses: list[str] = []

    def check(self, is_met: bool, miss: str) -> str:
        """Returns what a table puts after the figure."""
        if is_met:
            return ""
        self.misses.append(miss)
        return ", **missed**"

    def play(self, seconds: int) -> Table:
        with session_of(self.program, seconds) as session:
            session.run_to_end()
            final_hash = common_hash(session)
            bullets = mean_bullets(session)
            rows = []
            for player, end in [(session.host, session.relay.host), (session.guest, session.relay.guest)]:
                traffic = end.traffic
                sent = traffic.bytes_a_second()
                verdict = self.check(sent < MOST_BYTES_A_SECOND, f"the {player.name} sent {sent:.0f} bytes a second")
                row = [
                    player.name,
                    f"{seconds * TICKS_A_SECOND:,}",
                    f"{traffic.last_time - traffic.first_time:.1f}",
                    self.tick_rate(player, "plain play"),
                    f"{sent / 1e3:.2f}{verdict}",
                    f"{traffic.lost / traffic.datagrams:.1%}",
                    f"{bullets:,.0f}",
                    f"`{final_hash}`",
                ]
                rows.append(row)
        columns = [
            "side",
            "ticks",
            "first to last packet, s",
            "ticks a second",
            "sent, KB a second",
            "lost",
            "mean bullets",
            "verified hash",
        ]
        return Table(columns, rows)

    def tick_rate(self, player: Player, trial: str) -> str:
        rate = player.ticks_a_second()
        miss = f"{trial}: the {player.name} ran {rate:.2f} ticks a second; it printed:\n{player.printed()}"
        return f"{rate:.2f}{self.check(rate >= LEAST_TICKS_A_SECOND, miss)}"

    def floods(self, seconds: int) -> Table:
        knock = strangers_knock(self.program)
        right_start = knock[:MAGIC_BYTES] + KIND_OF_PLAY
        floods = {
            "random, up to 100 bytes": random_datagrams(b"", 100),
            "random, up to 65,507 bytes": random_datagrams(b"", LONGEST_DATAGRAM),
            "the right first bytes, up to 1,200": random_datagrams(right_start, LONGEST_READ_DATAGRAM),
            "knocks with a wrong code": [knock],
        }
        rows = [self.flood(name, datagrams, seconds) for name, datagrams in floods.items()]
        return Table(["flood", "datagrams a second", "MB a second", "host, ticks a second", "guest"], rows)

    def flood(self, name: str, datagrams: list[bytes], seconds: int) -> list[str]:
        with session_of(self.program, seconds) as session:
            session.run_until_started()
            with closing(Flood(datagrams, session.host_port)) as flood:
                session.run_to_end()
                rate = flood.rate()
            common_hash(session)
            tick_rates = [self.tick_rate(player, name) for player in session.players()]
        return [name, f"{rate.datagrams_a_second:,.0f}", f"{rate.bytes_a_second / 1e6:,.0f}", *tick_rates]

    def mishaps(self) -> Table:
        rows = [self.stop_guest(), self.kill(is_host_killed=False), self.kill(is_host_killed=True)]
        return Table(["mishap", "what follows"], rows)

    def stop_guest(self) -> list[str]:
        with session_of(self.program, MISHAP_GAME_SECONDS) as session:
            session.run_until_started()
            session.run_for(MISHAP_AFTER_SECONDS)
            session.guest.process.send_signal(signal.SIGSTOP)
            session.run_for(STOPPED_SECONDS)
            is_told = session.host.printed().endswith("Waiting for player 2\n")
            session.guest.process.send_signal(signal.SIGCONT)
            session.run_to_end()
            common_hash(session)
        verdict = self.check(is_told, "the host did not say that it waited for the stopped guest")
        outcome = f"The host says whom it waits for{verdict}. Both play on, and end with the same hash."
        return [f"The guest is stopped for {STOPPED_SECONDS} s.", outcome]

    def kill(self, is_host_killed: bool) -> list[str]:
        with session_of(self.program, MISHAP_GAME_SECONDS) as session:
            victim = session.host if is_host_killed else session.guest
            survivor = session.guest if is_host_killed else session.host
            session.run_until_started()
            session.run_for(MISHAP_AFTER_SECONDS)
            victim.process.kill()
            killed_at = time.monotonic()
            session.run_to_end()
            seconds = time.monotonic() - killed_at
            status = survivor.process.returncode
            verdicts = [survivor.verify()["verdict"], victim.verify()["verdict"]]
        outcome = (
            f"The {survivor.name} exits {status} after {seconds:.1f} s. "
            f"Its replay is `{verdicts[0]}`, and the {victim.name}'s `{verdicts[1]}`"
        )
        is_met = status == EXIT_LOST and seconds < MOST_SECONDS_TO_GIVE_UP and verdicts == ["ok", "truncated"]
        return [f"The {victim.name} is killed.", f"{outcome}{self.check(is_met, outcome)}."]


def common_hash(session: Session) -> str:
    """Fails unless both have played every tick, and their replays verify with the same final hash."""
    hashes = set()
    for player in session.players():
        if player.process.returncode != 0:
            raise SystemExit(f"the {player.name} exited {player.process.returncode}; it printed:\n{player.printed()}")
        report = player.verify()
        if report["verdict"] != "ok" or report["ticks"] != session.seconds * TICKS_A_SECOND:
            raise SystemExit(f"the {player.name}'s replay is not the whole game: {report}")
        if report["result"]["ending"] is not None:
            raise SystemExit(f"the game ended before its last tick: {report['result']}")
        hashes.add(str(report["hash"]))
    if len(hashes) != 1:
        raise SystemExit(f"the replays end with different hashes: {hashes}")
    return hashes.pop()


def mean_bullets(session: Session) -> float:
    """Fails unless both ships move about in the game's second half, as in one that is still played."""
    host = session.host
    states = []
    for sample in range(1, SAMPLED_TICKS + 1):
        tick = session.seconds * TICKS_A_SECOND * sample // SAMPLED_TICKS
        states.append(host.ask("dump", host.replay, "--tick", str(tick)))
    for number, player in enumerate(session.players()):
        places = {tuple(state["players"][number]["ship"]["position"]) for state in states[SAMPLED_TICKS // 2 :]}
        if len(places) == 1:
            raise SystemExit(f"the {player.name}'s ship stands still, so the game is not being played")
    return statistics.mean(len(state["bullets"]["bullets"]["x"]) for state in states)
