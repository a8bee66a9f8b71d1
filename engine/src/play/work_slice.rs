//! One frame's share of a long run of ticks that nobody watches, such as a seek.

use std::time::Duration;

/// Most of a frame at 60 Hz, since the player waits for the work to end.
const SLICE_TIME: Duration = Duration::from_millis(10);
/// For work that goes on beside a game, which must still make its frames.
const BACKGROUND_TIME: Duration = Duration::from_millis(4);
/// A simulated clock stands still during a frame, so there this ends a slice instead.
const MOST_TICKS: u32 = 3600;
/// Ticks between two looks at the clock: few enough that a slice overruns its time by little.
pub(super) const STEP_TICKS: u32 = 20;

pub(super) struct WorkSlice {
    deadline: Duration,
    ticks: u32,
}

impl WorkSlice {
    pub fn begin(now: Duration) -> Self {
        Self {
            deadline: now + SLICE_TIME,
            ticks: 0,
        }
    }

    /// A shorter one, for work that the player does not wait for.
    pub fn begin_in_background(now: Duration) -> Self {
        Self {
            deadline: now + BACKGROUND_TIME,
            ticks: 0,
        }
    }

    /// Counts a step that has just been made, and says whether it was this frame's last.
    pub fn ends_after_step(&mut self, now: Duration) -> bool {
        self.ticks += STEP_TICKS;
        now >= self.deadline || self.ticks >= MOST_TICKS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slice_ends_when_its_time_is_up() {
        let start = Duration::from_secs(5);
        let mut slice = WorkSlice::begin(start);
        assert!(!slice.ends_after_step(start + SLICE_TIME / 2));
        assert!(slice.ends_after_step(start + SLICE_TIME));
    }
}
