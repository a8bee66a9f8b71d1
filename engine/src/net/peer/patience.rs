//! How long a peer waits for the others, for whom it waits, and when it stops waiting.
//!
//! A *stall* is a time in which the game cannot go on: before everyone has started, when an input is
//! too late to be guessed, and from the last tick until everyone has agreed to it.

use super::line::Line;
use crate::net::link::TIMEOUT;
use crate::net::rollback::Runs;
use crate::net::wire::Farewell;
use std::time::Duration;
use tierce_core::sim::Simulation;

/// A shorter stall is not worth a message.
const NOTICEABLE_STALL: Duration = Duration::from_millis(300);
/// A peer that talks and never plays is given up after this. It is longer than a link's timeout, so
/// that a host who has lost a guest is the one to say so.
const LONGEST_STALL: Duration = Duration::from_secs(TIMEOUT.as_secs() + 2);
/// A peer that agrees to the end and then says nothing for this long has finished.
const LINGER: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Patience {
    stalled_since: Option<Duration>,
}

impl Patience {
    /// A stall begins, unless one goes on already.
    pub fn begin_stall(&mut self, now: Duration) {
        self.stalled_since.get_or_insert(now);
    }

    pub fn end_stall(&mut self) {
        self.stalled_since = None;
    }

    fn stall(&self, now: Duration) -> Duration {
        now.saturating_sub(self.stalled_since.unwrap_or(now))
    }

    /// The player for whom the game stands still, if it has for long enough to say so.
    pub fn noticeably_awaited<S: Simulation>(&self, line: &Line, runs: &Runs<S>) -> Option<usize> {
        let mut wait = NOTICEABLE_STALL;
        if runs.is_over() {
            // Agreeing to the end takes a round trip or two even when all is well.
            wait += LINGER;
        }
        if self.stall(line.now()) < wait {
            return None;
        }
        Some(awaited_player(line, runs))
    }

    /// Whether everyone has had the same whole game, and nobody needs to hear more of us.
    pub fn have_all_finished<S: Simulation>(&self, line: &Line, runs: &Runs<S>) -> bool {
        line.links().all(|link| self.has_finished(link, line, runs))
    }

    fn has_finished<S: Simulation>(&self, link: usize, line: &Line, runs: &Runs<S>) -> bool {
        let needs_no_more = line.reports.is_settled(link)
            || line.silence(link) > LINGER
            || self.stall(line.now()) > TIMEOUT;
        needs_no_more && line.reports.agrees_to_the_end(link, runs)
    }

    pub fn reason_to_give_up<S: Simulation>(
        &self,
        line: &Line,
        runs: &Runs<S>,
    ) -> Option<Farewell> {
        for link in line.links() {
            let player = line.player_on(link);
            if line.silence(link) > TIMEOUT && !self.has_finished(link, line, runs) {
                return Some(Farewell::Silent { player });
            }
            if line.reports.withholds_checks(link, runs) {
                return Some(Farewell::BrokeProtocol { player });
            }
        }
        if self.stall(line.now()) > LONGEST_STALL {
            let player = awaited_player(line, runs) as u8;
            return Some(Farewell::Silent { player });
        }
        None
    }
}

fn awaited_player<S: Simulation>(line: &Line, runs: &Runs<S>) -> usize {
    for link in line.links() {
        let is_silent = line.silence(link) >= NOTICEABLE_STALL;
        let is_awaited = is_silent || runs.is_over() || !line.reports.has_reported(link);
        if is_awaited && !line.reports.agrees_to_the_end(link, runs) {
            return line.player_on(link).into();
        }
    }
    line.reports.exchange.latest_other_player()
}
