//! Tells a program that was held still from one that is slow.
//!
//! A machine sleeps, a process is stopped and continued, and on Windows and macOS the poll for
//! events blocks while the title bar is dragged. No system reports all of these, so they are known
//! by the *gap* from one poll's end to the next one's. A slow machine makes many long gaps, one
//! after another or with a little play between, and an interruption makes one that stands alone.

use std::time::Duration;

/// A game that has stood still for this long has lost its player. No hiccup of a machine that can
/// run the game at all comes near it.
const LONG_GAP: Duration = Duration::from_millis(500);
/// An interruption is also this many times as long as any recent gap.
const STANDS_OUT_BY: u32 = 3;
/// Few enough that a second interruption, just after the player has resumed, stands out too.
const RECENT_GAPS: usize = 8;
/// Long gaps with less running than this between them form a *series*. Nobody stops a game, goes on
/// and stops it again at that pace for long.
const SERIES_SPACING: Duration = Duration::from_secs(2);
/// This many of a series may be interruptions, since a player can be interrupted twice in a row.
const INTERRUPTIONS_IN_SERIES: u32 = 2;
/// A poll takes microseconds on any machine, so one that takes this long was blocked.
const BLOCKED_POLL: Duration = Duration::from_millis(50);
/// The frame that loads something, and the next, in which the driver may still be compiling shaders.
const LOADING_FRAMES: u32 = 2;

/// One poll for events, by the platform's clocks.
#[derive(Clone, Copy)]
pub(super) struct PollTimes {
    pub began: Duration,
    pub ended: Duration,
    /// The calendar's time at the end. The other clock stops while Linux or macOS sleeps.
    pub calendar: Duration,
}

/// What the time since the last poll amounts to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gap {
    /// The program ran, however slowly.
    Ordinary,
    /// It is no slowdown, but nor is it a reason to pause.
    Excused,
    Interruption,
}

/// The latest series of long gaps.
#[derive(Default)]
struct Series {
    count: u32,
    last_gap: Duration,
    /// For how long the program has run since that gap.
    running_since: Duration,
}

impl Series {
    /// Adds a gap of any length. Returns whether it is one more freeze of a machine that keeps freezing.
    fn record(&mut self, gap: Duration) -> bool {
        if gap <= LONG_GAP {
            self.running_since += gap;
            return false;
        }
        if self.running_since >= SERIES_SPACING {
            self.count = 0;
        }
        let is_like_the_last = gap <= self.last_gap * STANDS_OUT_BY;
        self.count = self.count.saturating_add(1);
        self.last_gap = gap;
        self.running_since = Duration::ZERO;
        self.count > INTERRUPTIONS_IN_SERIES && is_like_the_last
    }
}

pub(super) struct InterruptionDetector {
    last_poll: Option<PollTimes>,
    /// The newest first.
    recent_gaps: [Duration; RECENT_GAPS],
    series: Series,
    loading_frames_left: u32,
}

impl InterruptionDetector {
    /// `tick` is the gap to expect at first, which at a low tick rate is long.
    pub fn new(tick: Duration) -> Self {
        Self {
            last_poll: None,
            recent_gaps: [tick; RECENT_GAPS],
            series: Series::default(),
            loading_frames_left: LOADING_FRAMES,
        }
    }

    /// The present frame may be long by the program's own doing.
    pub fn expect_loading(&mut self) {
        self.loading_frames_left = LOADING_FRAMES;
    }

    pub fn judge(&mut self, poll: PollTimes) -> Gap {
        let Some(last) = self.last_poll.replace(poll) else {
            return Gap::Ordinary;
        };
        let is_loading = self.loading_frames_left > 0;
        self.loading_frames_left = self.loading_frames_left.saturating_sub(1);

        let polling = poll.ended - poll.began;
        let running = poll.began - last.ended;
        // The calendar can also be set back, which counts as no time.
        let by_calendar = poll.calendar.saturating_sub(last.calendar);
        let asleep = by_calendar.saturating_sub(running + polling);
        let mut stands_out = self.stands_out(running);
        if !is_loading {
            let keeps_freezing = self.series.record(running);
            stands_out &= !keeps_freezing;
        }

        if polling > LONG_GAP || asleep > LONG_GAP || (stands_out && !is_loading) {
            Gap::Interruption
        } else if polling > BLOCKED_POLL || stands_out {
            Gap::Excused
        } else {
            Gap::Ordinary
        }
    }

    /// Also adds the gap to the recent ones.
    fn stands_out(&mut self, gap: Duration) -> bool {
        let longest = self.recent_gaps.into_iter().max().unwrap_or_default();
        self.recent_gaps.rotate_right(1);
        self.recent_gaps[0] = gap;
        gap > LONG_GAP && gap > longest * STANDS_OUT_BY
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Machine {
        detector: InterruptionDetector,
        now: Duration,
        calendar: Duration,
    }

    impl Machine {
        /// One that has been running for a while, with frames of this many milliseconds.
        fn running(frame_ms: u64) -> Self {
            let mut machine = Self {
                detector: InterruptionDetector::new(Duration::from_millis(16)),
                now: Duration::ZERO,
                calendar: Duration::from_secs(1 << 30),
            };
            for _ in 0..20 {
                assert_ne!(machine.frame(frame_ms, 0), Gap::Interruption);
            }
            machine
        }

        fn frame(&mut self, running_ms: u64, polling_ms: u64) -> Gap {
            let began = self.now + Duration::from_millis(running_ms);
            let ended = began + Duration::from_millis(polling_ms);
            self.calendar += ended - self.now;
            self.now = ended;
            self.detector.judge(PollTimes {
                began,
                ended,
                calendar: self.calendar,
            })
        }

        /// Runs this many ordinary frames, and then one that takes this long.
        fn freeze_after(&mut self, frames: u32, freeze_ms: u64) -> Gap {
            for _ in 0..frames {
                assert_eq!(self.frame(16, 0), Gap::Ordinary);
            }
            self.frame(freeze_ms, 0)
        }
    }

    #[test]
    fn a_long_gap_that_stands_alone_is_an_interruption_and_a_hiccup_is_not() {
        assert_eq!(Machine::running(16).frame(600, 0), Gap::Interruption);
        assert_eq!(Machine::running(16).frame(400, 0), Gap::Ordinary);
    }

    #[test]
    fn a_slow_machine_is_not_interrupted_until_it_is_stopped() {
        let mut machine = Machine::running(900);
        assert_eq!(machine.frame(2000, 0), Gap::Ordinary);
        assert_eq!(machine.frame(60_000, 0), Gap::Interruption);
    }

    #[test]
    fn a_machine_that_keeps_freezing_is_slow() {
        let mut machine = Machine::running(16);
        machine.frame(800, 0);
        for _ in 0..10 {
            assert_eq!(machine.frame(16, 0), Gap::Ordinary);
            assert_eq!(machine.frame(800, 0), Gap::Ordinary);
        }
    }

    #[test]
    fn so_is_one_that_freezes_again_and_again_with_a_little_play_between() {
        for frames in [22, 110] {
            let mut machine = Machine::running(16);
            assert_eq!(machine.freeze_after(frames, 700), Gap::Interruption);
            assert_eq!(machine.freeze_after(frames, 700), Gap::Interruption);
            for _ in 0..10 {
                assert_eq!(machine.freeze_after(frames, 700), Gap::Ordinary);
            }
            assert_eq!(machine.freeze_after(frames, 60_000), Gap::Interruption);
            assert_eq!(machine.freeze_after(frames, 700), Gap::Ordinary);
            assert_eq!(machine.freeze_after(140, 700), Gap::Interruption);
        }
    }

    #[test]
    fn a_stop_now_and_then_is_always_an_interruption() {
        let mut machine = Machine::running(16);
        for _ in 0..10 {
            assert_eq!(machine.freeze_after(140, 700), Gap::Interruption);
        }
    }

    #[test]
    fn a_sleep_that_only_the_calendar_counts_is_an_interruption() {
        let mut machine = Machine::running(16);
        machine.calendar += Duration::from_secs(3600);
        assert_eq!(machine.frame(16, 0), Gap::Interruption);
        assert_eq!(machine.frame(16, 0), Gap::Ordinary);
        machine.calendar -= Duration::from_secs(3600);
        assert_eq!(machine.frame(16, 0), Gap::Ordinary);
    }

    #[test]
    fn a_blocked_poll_is_never_slowdown_however_often_it_comes() {
        let mut machine = Machine::running(16);
        for _ in 0..10 {
            assert_eq!(machine.frame(16, 200), Gap::Excused);
            assert_eq!(machine.frame(16, 2000), Gap::Interruption);
        }
    }

    #[test]
    fn loading_does_not_pause_what_it_has_loaded() {
        let mut machine = Machine::running(16);
        machine.detector.expect_loading();
        assert_eq!(machine.frame(2000, 0), Gap::Excused);
    }

    #[test]
    fn loading_again_and_again_is_no_sign_of_a_slow_machine() {
        let mut machine = Machine::running(16);
        for _ in 0..5 {
            machine.freeze_after(20, 16);
            machine.detector.expect_loading();
            assert_eq!(machine.frame(700, 0), Gap::Excused);
        }
        assert_eq!(machine.freeze_after(20, 700), Gap::Interruption);
    }
}
