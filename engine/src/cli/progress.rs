//! A progress bar on standard error, shown only if that is a terminal.

use std::io::{IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

/// In characters. With its text, the bar fits the narrowest usual terminal.
const BAR_WIDTH: usize = 40;
const LINE_WIDTH: usize = 64;

/// Any thread may advance it. Dropping it removes it from the screen.
pub(super) struct Progress {
    /// `None` if there is no terminal.
    bar: Option<Mutex<Bar>>,
}

struct Bar {
    steps: u64,
    done: u64,
    started: Instant,
}

impl Progress {
    pub fn new(steps: u64) -> Self {
        if !std::io::stderr().is_terminal() {
            return Self { bar: None };
        }
        let bar = Bar {
            steps: steps.max(1),
            done: 0,
            started: Instant::now(),
        };
        Self {
            bar: Some(Mutex::new(bar)),
        }
    }

    pub fn advance(&self, steps: u64) {
        let Some(mut bar) = self.lock() else {
            return;
        };
        let shown = bar.percent();
        bar.done = (bar.done + steps).min(bar.steps);
        if bar.percent() != shown {
            overwrite_line(&bar.text(bar.started.elapsed().as_secs_f64()));
        }
    }

    /// Removes the bar for something to be printed. It comes back when it next moves.
    pub fn hide_during<T>(&self, print: impl FnOnce() -> T) -> T {
        let bar = self.lock();
        if bar.is_some() {
            overwrite_line("");
        }
        print()
    }

    fn lock(&self) -> Option<MutexGuard<'_, Bar>> {
        Some(
            self.bar
                .as_ref()?
                .lock()
                .unwrap_or_else(PoisonError::into_inner),
        )
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.hide_during(|| ());
    }
}

impl Bar {
    fn percent(&self) -> u64 {
        self.done * 100 / self.steps
    }

    fn text(&self, seconds_spent: f64) -> String {
        let share = self.done as f64 / self.steps as f64;
        let filled = "#".repeat((share * BAR_WIDTH as f64) as usize);
        let seconds_left = seconds_spent / share - seconds_spent;
        format!(
            "{filled:-<BAR_WIDTH$} {:>3}%, {seconds_left:.0}s left",
            self.percent()
        )
    }
}

/// Leaves the cursor at the line's start, so that whatever is printed next covers it.
fn overwrite_line(text: &str) {
    let line = format!("\r{text:LINE_WIDTH$}\r");
    let _ = std::io::stderr().write_all(line.as_bytes());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quarter_done_in_ten_seconds_has_thirty_left() {
        let bar = Bar {
            steps: 400,
            done: 100,
            started: Instant::now(),
        };
        assert_eq!(
            bar.text(10.0),
            "##########------------------------------  25%, 30s left"
        );
    }
}
