//! Turns vsync on for a trial, keeps it on while measurement allows, and tries again later.
//!
//! The refresh rate that the display reports is only a hint: it sets how soon the next trial comes.

use super::refresh_search::RefreshSearch;
use super::retry::{self, Failure, GOOD_LOCK};
use super::tick_rate_check::TickRateCheck;
use super::verdict::{DEEPEST_QUEUE, STALL_REFRESHES, Verdict};
use crate::display::Display;
use crate::options::{Options, Policy};
use crate::status::{Mode, Reason, Status};

/// How often the reported rate is read, since no event announces a mode change under X11.
const HINT_INTERVAL: f64 = 0.25;
/// A reported rate this near the tick rate may be it: 59.94 Hz is reported as 59.
const HINT_TOLERANCE: f64 = 0.025;
/// A recheck waits this long after the last switch of vsync, so that a burst of window events does
/// not become a burst of trials.
const RECHECK_DELAY: f64 = 1.0;

/// What watches the gaps while vsync is on.
#[derive(Clone, Debug)]
#[allow(
    clippy::large_enum_variant,
    reason = "with a box, a frame that starts a trial would allocate"
)]
enum Trial {
    TickRate(TickRateCheck),
    AnyRate(RefreshSearch),
}

#[derive(Clone, Debug)]
pub(crate) struct VsyncController {
    policy: Policy,
    tick: f64,
    status: Status,
    /// Present while vsync is on.
    trial: Option<Trial>,
    /// The first gap with vsync on began in the middle of a refresh, so it says nothing.
    skip_next_gap: bool,
    /// When vsync was last turned on or off.
    switched_at: f64,
    driver_refused: bool,
    has_seen_refresh: bool,
    /// How many swaps the driver is thought to accept without waiting.
    queue_depth: u32,
    times_locked: u32,
    /// The wait that the last failure led to.
    retry_delay: f64,
    /// `None` under a policy that never uses vsync.
    next_trial_at: Option<f64>,
    next_hint_at: f64,
}

impl VsyncController {
    pub fn new(options: Options) -> Self {
        let uses_vsync = options.policy.uses_vsync();
        let reason = if uses_vsync {
            Reason::Measuring
        } else {
            Reason::Requested
        };
        Self {
            policy: options.policy,
            tick: options.rate.tick_seconds(),
            status: Status {
                mode: Mode::Timer,
                reason,
                measured_hz: None,
                reported_hz: None,
            },
            trial: None,
            skip_next_gap: false,
            switched_at: 0.0,
            driver_refused: false,
            has_seen_refresh: false,
            queue_depth: DEEPEST_QUEUE,
            times_locked: 0,
            retry_delay: 0.0,
            next_trial_at: uses_vsync.then_some(0.0),
            next_hint_at: 0.0,
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether vsync is on, for a trial or for a lock.
    pub fn is_on(&self) -> bool {
        self.trial.is_some()
    }

    /// Whether the display has ever been seen to pace frames, at the tick rate or at another.
    pub fn has_seen_refresh(&self) -> bool {
        self.has_seen_refresh
    }

    fn is_locked(&self) -> bool {
        self.status.mode == Mode::Vsync
    }

    /// The period to count refreshes by, if one is known or supposed.
    pub fn assumed_period(&self) -> Option<f64> {
        match self.trial.as_ref()? {
            Trial::TickRate(_) => Some(self.tick),
            Trial::AnyRate(_) => self.locked_period(),
        }
    }

    /// The measured period of the display that the pacer is locked to.
    pub fn locked_period(&self) -> Option<f64> {
        if !self.is_locked() {
            return None;
        }
        self.status.measured_hz.map(f64::recip)
    }

    /// How long the trial wants the next frame to be held back.
    pub fn nudge(&self) -> f64 {
        match &self.trial {
            Some(Trial::AnyRate(search)) => search.nudge(),
            _ => 0.0,
        }
    }

    /// Brings the next trial forward, because the display may have changed.
    pub fn recheck(&mut self) {
        let Some(planned) = self.next_trial_at else {
            return;
        };
        self.next_trial_at = Some(planned.min(self.switched_at + RECHECK_DELAY));
        self.retry_delay = 0.0;
        self.queue_depth = DEEPEST_QUEUE;
    }

    /// Called after each swap, with the gap before it, if that can be judged, and the frame's work.
    pub fn after_swap(&mut self, display: &mut dyn Display, now: f64, gap: Option<f64>, work: f64) {
        if now >= self.next_hint_at {
            self.next_hint_at = now + HINT_INTERVAL;
            self.read_hint(display);
        }
        if self.is_on() {
            if let Some(gap) = gap {
                let verdict = self.judge(gap, work);
                self.act_on(verdict, display, now);
            }
        } else if self.trial_is_due(now, work) {
            self.start_trial(display, now);
        }
    }

    fn read_hint(&mut self, display: &mut dyn Display) {
        let reported_hz = display.reported_hz();
        let hint = reported_hz.filter(|hz| hz.is_finite() && *hz > 0.0);
        let changed = hint != self.status.reported_hz;
        self.status.reported_hz = hint;
        if changed && self.hint_allows_a_lock() {
            self.recheck();
        }
    }

    fn hint_allows_a_lock(&self) -> bool {
        if self.policy == Policy::Smooth {
            return true;
        }
        match self.status.reported_hz {
            Some(hz) => (hz * self.tick - 1.0).abs() <= HINT_TOLERANCE,
            None => true,
        }
    }

    fn trial_is_due(&self, now: f64, work: f64) -> bool {
        let is_time = self.next_trial_at.is_some_and(|planned| now >= planned);
        // A game that cannot keep up would fail the trial. But its very first frame is always slow.
        let is_first = self.status.reason == Reason::Measuring;
        is_time && (work < self.tick || is_first)
    }

    fn start_trial(&mut self, display: &mut dyn Display, now: f64) {
        // Even a driver that refuses may be waiting for the display, so the trial goes ahead.
        self.driver_refused = !display.set_vsync(true);
        self.switched_at = now;
        self.skip_next_gap = true;
        self.trial = Some(match self.policy {
            Policy::Smooth => Trial::AnyRate(RefreshSearch::new()),
            _ => Trial::TickRate(TickRateCheck::new(self.tick, self.queue_depth)),
        });
    }

    fn judge(&mut self, gap: f64, work: f64) -> Verdict {
        // Each swap of a hidden window loses time, so one is proof enough that it still is.
        let was_hidden = self.status.reason == Reason::TooSlow;
        if was_hidden && gap > STALL_REFRESHES * self.tick {
            return Verdict::too_slow(gap);
        }
        if self.skip_next_gap {
            self.skip_next_gap = false;
            return Verdict::Undecided;
        }
        match &mut self.trial {
            Some(Trial::TickRate(check)) => check.observe(gap, work),
            Some(Trial::AnyRate(search)) => search.observe(gap),
            None => Verdict::Undecided,
        }
    }

    fn act_on(&mut self, verdict: Verdict, display: &mut dyn Display, now: f64) {
        match verdict {
            // A search that was locked has started again, so its old rate no longer holds.
            Verdict::Undecided if self.is_locked() => self.status.measured_hz = None,
            Verdict::Undecided => {}
            Verdict::Steady { period } => self.lock(period),
            Verdict::Unfit { reason, period } => {
                display.set_vsync(false);
                self.fall_back_to_timer(now, reason, period);
            }
        }
    }

    fn lock(&mut self, period: f64) {
        if !self.is_locked() {
            self.times_locked += 1;
            if let Some(Trial::TickRate(check)) = &self.trial {
                self.queue_depth = check.queue_depth();
            }
        }
        self.set_status(Mode::Vsync, Reason::Locked, Some(period));
    }

    fn fall_back_to_timer(&mut self, now: f64, reason: Reason, period: Option<f64>) {
        let failure = self.classify(reason, now - self.switched_at);
        self.retry_delay = retry::next_delay(self.retry_delay, failure, self.times_locked > 0);
        self.next_trial_at = Some(now + self.retry_delay);
        self.trial = None;
        self.switched_at = now;
        if self.driver_refused {
            self.set_status(Mode::Timer, Reason::Refused, None);
        } else {
            self.set_status(Mode::Timer, reason, period);
        }
    }

    /// `lasted` is for how long vsync was on.
    fn classify(&self, reason: Reason, lasted: f64) -> Failure {
        if self.driver_refused || !self.hint_allows_a_lock() {
            return Failure::Hopeless;
        }
        if self.is_locked() {
            // The first lock gets the benefit of the doubt, however brief it was.
            if self.times_locked == 1 || lasted >= GOOD_LOCK {
                return Failure::LostGoodLock;
            }
            return Failure::LostBriefLock;
        }
        match reason {
            Reason::NotWaiting | Reason::TooSlow => Failure::Unseen,
            _ => Failure::Visible { lasted },
        }
    }

    fn set_status(&mut self, mode: Mode, reason: Reason, period: Option<f64>) {
        self.status.mode = mode;
        self.status.reason = reason;
        self.has_seen_refresh |= matches!(reason, Reason::Locked | Reason::OtherRate);
        self.status.measured_hz = period.map(f64::recip);
    }
}
