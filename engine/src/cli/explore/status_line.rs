//! How a search stands, on standard error: one line that is rewritten on a terminal, and a line now
//! and then in a log.

use std::io::{IsTerminal, Write};
use std::time::{Duration, Instant};
use tierce_core::explore::{Phase, Progress};

/// As often as changing digits can be read.
const TERMINAL_INTERVAL: Duration = Duration::from_millis(200);
/// A search of ten minutes leaves sixty lines in a log.
const LOG_INTERVAL: Duration = Duration::from_secs(10);
/// The narrowest usual terminal has one column more. A line that wraps cannot be rewritten.
const LINE_WIDTH: usize = 79;

/// Dropping it removes it from a terminal.
pub(super) struct StatusLine {
    budget: u64,
    is_terminal: bool,
    phase: Phase,
    phase_began: Instant,
    last_shown: Instant,
}

impl StatusLine {
    pub fn new(budget: u64) -> Self {
        Self {
            budget,
            is_terminal: std::io::stderr().is_terminal(),
            phase: Phase::Searching,
            phase_began: Instant::now(),
            last_shown: Instant::now(),
        }
    }

    pub fn show(&mut self, progress: Progress) {
        let interval = if self.is_terminal {
            TERMINAL_INTERVAL
        } else {
            LOG_INTERVAL
        };
        if progress.phase != self.phase {
            self.phase = progress.phase;
            self.phase_began = Instant::now();
        } else if self.last_shown.elapsed() < interval {
            return;
        }
        self.last_shown = Instant::now();
        self.print(&text(progress, self.budget, self.phase_began.elapsed()));
    }

    fn print(&self, text: &str) {
        let line = if self.is_terminal {
            format!("\r{text:LINE_WIDTH$.LINE_WIDTH$}\r")
        } else {
            format!("{text}\n")
        };
        let _ = std::io::stderr().write_all(line.as_bytes());
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if self.is_terminal {
            self.print("");
        }
    }
}

fn text(progress: Progress, budget: u64, spent: Duration) -> String {
    let ticks = grouped(progress.ticks);
    let faults = counted(progress.faults as u64, "fault");
    match progress.phase {
        Phase::Searching => {
            let percent = (progress.ticks as f64 / budget as f64 * 100.0).min(100.0) as u32;
            let rate = grouped((progress.ticks as f64 / spent.as_secs_f64().max(1e-3)) as u64);
            let states = counted(progress.states as u64, "state");
            format!("{percent}%: {ticks} ticks, {rate} a second, {states} kept, {faults}")
        }
        Phase::Retracing => format!("a tick ran away; retracing the search: {ticks} ticks"),
        _ if progress.faults == 0 => "shrinking the run that reaches the goal".into(),
        _ => format!("shrinking {faults}"),
    }
}

/// As `1 fault` or `1,200 faults`.
pub(super) fn counted(count: u64, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(count))
}

/// With a comma between thousands.
pub(super) fn grouped(number: u64) -> String {
    if number < 1000 {
        return number.to_string();
    }
    format!("{},{:03}", grouped(number / 1000), number % 1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_grouped_in_thousands_and_agree_with_their_noun() {
        assert_eq!(counted(0, "fault"), "0 faults");
        assert_eq!(counted(1, "fault"), "1 fault");
        assert_eq!(counted(5_000_042, "tick"), "5,000,042 ticks");
    }
}
