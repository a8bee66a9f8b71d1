//! Decides when vsync is on: tries it, keeps it while measurement allows, and tries again later.
//!
//! The reported refresh rate only sets how soon the next trial comes. All times are in seconds.

use super::gauge::{DEEPEST_QUEUE, Gauge, STALL, Verdict};
use super::{Display, Mode, Options, Policy, Reason, Status, survey::Survey};

/// How often the reported rate is read, since no event announces a mode change under X11.
const HINT_INTERVAL: f64 = 0.25;
/// A reported rate this near the tick rate may be it: 59.94 Hz is reported as 59.
const HINT_TOLERANCE: f64 = 0.025;
/// A lock lost sooner than this was not worth having, and is not sought again eagerly.
const GOOD_LOCK: f64 = 5.0;

#[derive(Clone, Debug)]
enum Trial {
    TickRate(Box<Gauge>),
    AnyRate(Box<Survey>),
}

#[derive(Clone, Debug)]
pub(super) struct Detector {
    policy: Policy,
    tick: f64,
    pub status: Status,
    /// Present while vsync is on.
    trial: Option<Trial>,
    /// Whether the next gap is the first with vsync on, which began in the middle of a refresh.
    fresh: bool,
    /// When vsync was last turned on or off.
    switched_at: f64,
    refused: bool,
    queue: u32,
    locks: u32,
    delay: f64,
    next_trial: f64,
    next_hint: f64,
}

impl Detector {
    pub fn new(options: Options) -> Self {
        let measures = matches!(options.policy, Policy::Auto | Policy::Smooth);
        let reason = if measures {
            Reason::Measuring
        } else {
            Reason::Requested
        };
        Self {
            policy: options.policy,
            tick: 1.0 / options.rate.hz(),
            status: Status {
                mode: Mode::Timer,
                reason,
                measured_hz: None,
                reported_hz: None,
            },
            trial: None,
            fresh: false,
            switched_at: 0.0,
            refused: false,
            queue: DEEPEST_QUEUE,
            locks: 0,
            delay: 0.0,
            next_trial: if measures { 0.0 } else { f64::INFINITY },
            next_hint: 0.0,
        }
    }

    pub fn vsync_is_on(&self) -> bool {
        self.trial.is_some()
    }

    /// The period to count refreshes by.
    pub fn refresh(&self) -> Option<f64> {
        match self.trial.as_ref()? {
            Trial::TickRate(_) => Some(self.tick),
            Trial::AnyRate(_) => self.locked_period(),
        }
    }

    pub fn locked_period(&self) -> Option<f64> {
        self.status
            .measured_hz
            .filter(|_| self.status.mode == Mode::Vsync)
            .map(f64::recip)
    }

    pub fn nudge(&self) -> f64 {
        if let Some(Trial::AnyRate(survey)) = &self.trial {
            survey.nudge()
        } else {
            0.0
        }
    }

    /// Brings the next trial forward, because the display may have changed.
    pub fn recheck(&mut self) {
        if self.next_trial.is_finite() {
            // A burst of window events must not become a burst of trials.
            self.next_trial = self.next_trial.min(self.switched_at + 1.0);
            (self.delay, self.queue) = (0.0, DEEPEST_QUEUE);
        }
    }

    fn hint_is_plausible(&self) -> bool {
        let near = |hz: f64| (hz * self.tick - 1.0).abs() <= HINT_TOLERANCE;
        self.policy == Policy::Smooth || self.status.reported_hz.is_none_or(near)
    }

    /// Called after each swap, with the time since the one before and the work in between.
    pub fn after_swap(
        &mut self,
        display: &mut impl Display,
        now: f64,
        gap: Option<f64>,
        work: f64,
    ) {
        if now >= self.next_hint {
            self.next_hint = now + HINT_INTERVAL;
            let hint = display
                .reported_hz()
                .filter(|hz| hz.is_finite() && *hz > 0.0);
            if std::mem::replace(&mut self.status.reported_hz, hint) != hint
                && self.hint_is_plausible()
            {
                self.recheck();
            }
        }
        if self.trial.is_some() {
            if let Some(gap) = gap {
                self.judge(display, now, gap);
            }
        } else if now >= self.next_trial
            && (work < self.tick || self.status.reason == Reason::Measuring)
        {
            self.start_trial(display, now);
        }
    }

    fn start_trial(&mut self, display: &mut impl Display, now: f64) {
        // Even a driver that refuses may be waiting for the display, so the trial goes ahead.
        self.refused = !display.set_vsync(true);
        (self.switched_at, self.fresh) = (now, true);
        self.trial = Some(match self.policy {
            Policy::Smooth => Trial::AnyRate(Box::new(Survey::new())),
            _ => Trial::TickRate(Box::new(Gauge::new(self.tick, self.queue))),
        });
    }

    fn judge(&mut self, display: &mut impl Display, now: f64, gap: f64) {
        // Each swap of a hidden window loses time, so one is proof enough that it still is.
        let still_hidden = self.status.reason == Reason::TooSlow && gap > STALL * self.tick;
        let verdict = match &mut self.trial {
            _ if still_hidden => Verdict::Unfit(Reason::TooSlow, Some(gap)),
            _ if std::mem::take(&mut self.fresh) => Verdict::Undecided,
            Some(Trial::TickRate(gauge)) => gauge.observe(gap),
            Some(Trial::AnyRate(survey)) => survey.observe(gap),
            None => return,
        };
        match verdict {
            Verdict::Undecided if self.status.mode == Mode::Vsync => self.status.measured_hz = None,
            Verdict::Undecided => {}
            Verdict::Steady(period) => {
                if self.status.mode != Mode::Vsync {
                    self.locks += 1;
                    if let Some(Trial::TickRate(gauge)) = &self.trial {
                        self.queue = gauge.queue();
                    }
                }
                self.set_status(Mode::Vsync, Reason::Locked, Some(period));
            }
            Verdict::Unfit(reason, period) => {
                display.set_vsync(false);
                self.delay = self.next_delay(reason, now - self.switched_at);
                (self.trial, self.switched_at, self.next_trial) = (None, now, now + self.delay);
                match self.refused {
                    true => self.set_status(Mode::Timer, Reason::Refused, None),
                    false => self.set_status(Mode::Timer, reason, period),
                }
            }
        }
    }

    fn set_status(&mut self, mode: Mode, reason: Reason, period: Option<f64>) {
        self.status = Status {
            mode,
            reason,
            measured_hz: period.map(f64::recip),
            ..self.status
        };
    }

    /// A trial costs a few uneven frames, so those that are unlikely to succeed are rare.
    fn next_delay(&self, reason: Reason, lasted: f64) -> f64 {
        if self.refused || !self.hint_is_plausible() {
            return (self.delay * 2.0).clamp(15.0, 120.0);
        }
        if self.status.mode == Mode::Vsync {
            let good = self.locks == 1 || lasted >= GOOD_LOCK;
            return if good {
                0.5
            } else {
                (self.delay * 2.0).clamp(2.0, 60.0)
            };
        }
        // Covered and hidden windows come back, and nobody sees their trials.
        let passing = matches!(reason, Reason::NotWaiting | Reason::TooSlow);
        let (growth, shortest) = if self.locks > 0 {
            (1.4, 0.5)
        } else {
            (2.0, 1.0)
        };
        let shortest = if passing {
            shortest
        } else {
            f64::max(shortest, 10.0 * lasted)
        };
        (self.delay * growth)
            .max(shortest)
            .min(if passing { 8.0 } else { 60.0 })
    }
}
