//! Under low latency, measures the driver's queue of frames, empties it and keeps it empty.
//!
//! A swap waits only when the queue is full, so an empty queue says nothing of when refreshes
//! come. The pacer then *coasts*: it aims each frame at a refresh, its *target*, by the clock
//! alone. Before that reckoning can drift, it *fills* the queue, by starting frames at once until
//! the swaps wait again. That shows where the refreshes are, and it then waits for the queue to run
//! empty. Every frame still has its own refresh and its own game time, so the picture moves evenly
//! throughout. Only the few frames of a fill have older input.
//!
//! The queue's *depth* is by how many refreshes a swap that waits returns before its frame is
//! shown. The *survey* finds it by letting one more frame run out before each fill, until a fill no
//! longer needs that many. Its last step leaves one refresh without a new frame.

use super::refresh_grid::RefreshGrid;
use crate::vsync::RATE_TOLERANCE;

/// Regular gaps in a row before a survey. Each failure doubles the number, up to the second.
const LEAST_PATIENCE: u32 = 16;
const MOST_PATIENCE: u32 = 2048;
/// The first regular gaps may have begun part of the way through a refresh.
const DOUBTFUL_GAPS: u32 = 2;
/// Drivers queue up to four frames. One that seems to take more than this is not waiting at all.
const MAX_DEPTH: u32 = 5;
/// A gap within this share of a period was set by the display, and not by the frame's own cost.
const PACED_TOLERANCE: f64 = 0.1;
/// The earlier of two waits for the display has the less jitter in it.
const PACED_GAPS_WHEN_FULL: u32 = 2;
/// Jitter makes a gap longer than paced now and then. This many in a fill mean too heavy a game.
const MAX_SLOW_GAPS: u32 = 4;
/// Enough to fill the deepest queue with frames that take four fifths of a refresh.
const MAX_FILL_FRAMES: u32 = 32;
/// Half a refresh is more than jitter explains. No single gap counts for more than a part of it,
/// since a late wake-up is followed by a short gap too.
const GAIN_OF_A_QUEUE: f64 = 0.5;
const MAX_GAIN_A_FRAME: f64 = 0.15;
/// Seconds. A change of display, or a frame stuck in the queue, goes unseen for this long at most.
const LONGEST_COAST: f64 = 2.0;

/// One frame's swap, with any waits for the driver that followed it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swap {
    pub called_at: f64,
    pub returned_at: f64,
    /// Since the last swap returned.
    pub gap: f64,
}

/// When the next frame should start. `refresh` is the time of the one before its target.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Aim {
    /// Nothing is known of the queue, so at once, as without low latency.
    Unknown,
    /// There is no queue, so as long after the last swap as the work allows.
    AfterSwap,
    /// At once, which is before that refresh.
    RunAhead { refresh: f64 },
    /// Soon after that refresh, so that it cannot miss.
    Early { refresh: f64 },
    /// As long after that refresh as the work allows.
    Late { refresh: f64 },
}

/// What a swap showed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    /// The display set its gap, which can be judged as usual.
    Ordinary,
    /// The pacer set its gap, which says nothing of the display.
    Steered,
    /// As `Steered`, and a frame that started late has missed its target.
    Missed,
}

#[derive(Clone, Copy, Debug, Default)]
struct Watch {
    regular_gaps: u32,
    /// When the last doubtful gap ended.
    since: f64,
    /// Refreshes by which short gaps may still gain on the display, to refill an emptied queue.
    room: f64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Fill {
    /// In a survey, how many frames were let run out before it.
    drained: Option<u32>,
    frames: u32,
    paced_gaps: u32,
    slow_gaps: u32,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Watching(Watch),
    Filling(Fill),
    Coasting {
        frames_left: u32,
    },
    /// `gained` is by how many refreshes recent swaps have got ahead of the display.
    NoQueue {
        gained: f64,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct QueueDrain {
    step: Step,
    depth: Option<u32>,
    grid: RefreshGrid,
    /// While filling or coasting, when the next frame will be shown.
    target: f64,
    patience: u32,
    /// Whether the last fill found the queue shallower than `depth`.
    had_backlog: bool,
}

impl QueueDrain {
    pub fn new() -> Self {
        Self {
            step: Step::Watching(Watch::default()),
            depth: None,
            grid: RefreshGrid::default(),
            target: 0.0,
            patience: LEAST_PATIENCE,
            had_backlog: false,
        }
    }

    /// What the last survey found.
    pub fn depth(&self) -> Option<u32> {
        self.depth
    }

    /// Lets the queue be, until the gaps have been regular for a while.
    pub fn restart(&mut self) {
        let room = match self.step {
            Step::Watching(watch) => watch.room,
            _ => MAX_DEPTH.into(),
        };
        self.step = Step::Watching(Watch {
            room,
            ..Watch::default()
        });
        self.had_backlog = false;
    }

    /// As `restart`, but for longer each time.
    pub fn give_up(&mut self) {
        self.patience = (self.patience * 2).min(MOST_PATIENCE);
        self.restart();
    }

    pub fn aim(&self) -> Aim {
        let refresh = || self.target - self.grid.period();
        match self.step {
            Step::Watching(_) => Aim::Unknown,
            Step::NoQueue { .. } => Aim::AfterSwap,
            Step::Filling(fill) if fill.frames == 0 && fill.drained.is_some() => {
                Aim::Early { refresh: refresh() }
            }
            Step::Filling(_) => Aim::RunAhead { refresh: refresh() },
            Step::Coasting { .. } => Aim::Late { refresh: refresh() },
        }
    }

    /// `period` is the display's, as far as the lock knows it.
    pub fn after_swap(&mut self, swap: Swap, period: f64) -> Outcome {
        match self.step {
            Step::Watching(watch) => self.watch(watch, swap, period),
            Step::Filling(fill) => self.fill(fill, swap),
            Step::Coasting { frames_left } => self.coast(frames_left, swap),
            Step::NoQueue { gained } => {
                self.look_for_new_queue(gained, 1.0 - swap.gap / period);
                Outcome::Ordinary
            }
        }
    }

    /// A driver may begin to queue at any time. Late starts then get ahead, a little in each frame.
    fn look_for_new_queue(&mut self, gained: f64, gain: f64) {
        let gained = gained + gain.min(MAX_GAIN_A_FRAME) - RATE_TOLERANCE;
        self.step = Step::NoQueue {
            gained: gained.max(0.0),
        };
        if gained > GAIN_OF_A_QUEUE {
            self.restart();
        }
    }

    fn watch(&mut self, mut watch: Watch, swap: Swap, period: f64) -> Outcome {
        let gain = 1.0 - swap.gap / period;
        if gain > PACED_TOLERANCE && watch.room > 0.0 {
            watch.room -= gain;
            self.step = Step::Watching(watch);
            return Outcome::Steered;
        }
        if gain.round() != 0.0 {
            self.step = Step::Watching(Watch::default());
            return Outcome::Ordinary;
        }
        watch.regular_gaps += 1;
        if watch.regular_gaps == DOUBTFUL_GAPS {
            watch.since = swap.returned_at;
            watch.room = 0.0;
        }
        if watch.regular_gaps < self.patience {
            self.step = Step::Watching(watch);
            return Outcome::Ordinary;
        }
        let periods = watch.regular_gaps - DOUBTFUL_GAPS;
        self.grid = RefreshGrid::new(watch.since, swap.returned_at, periods);
        self.survey(1);
        Outcome::Ordinary
    }

    /// Lets this many frames run out of a full queue, and then fills it.
    fn survey(&mut self, drained: u32) {
        self.target = self.grid.refresh(drained + 1);
        self.step = Step::Filling(Fill {
            drained: Some(drained),
            ..Fill::default()
        });
    }

    fn fill(&mut self, mut fill: Fill, swap: Swap) -> Outcome {
        let period = self.grid.period();
        // A swap that waits returns just after a refresh, so that alone does not make it late.
        self.skip_targets_before(swap.called_at.max(swap.returned_at - period / 2.0));
        let lead = (self.target - swap.returned_at) / period;
        self.target += period;

        // The first gap of a survey holds the wait for the queue to run out.
        let is_first_of_survey = fill.frames == 0 && fill.drained.is_some();
        let excess = swap.gap / period - 1.0;
        fill.frames += 1;
        if excess.abs() <= PACED_TOLERANCE && !is_first_of_survey {
            fill.paced_gaps += 1;
        } else {
            fill.paced_gaps = 0;
        }
        if excess > PACED_TOLERANCE && !is_first_of_survey {
            fill.slow_gaps += 1;
        }

        let depth = lead.round() as u32;
        if depth > MAX_DEPTH || fill.slow_gaps >= MAX_SLOW_GAPS || fill.frames > MAX_FILL_FRAMES {
            self.give_up();
            return Outcome::Steered;
        }
        if fill.paced_gaps < PACED_GAPS_WHEN_FULL {
            self.step = Step::Filling(fill);
            return Outcome::Steered;
        }

        let refresh = swap.returned_at - (swap.gap - period).max(0.0);
        if !self.grid.observe(refresh) {
            self.give_up();
            return Outcome::Steered;
        }
        self.end_fill(fill, depth)
    }

    /// The queue is full, and seems to be this deep.
    fn end_fill(&mut self, fill: Fill, depth: u32) -> Outcome {
        if let Some(drained) = fill.drained {
            if depth >= drained {
                self.survey(depth + 1);
            } else {
                self.drain(depth);
            }
            return Outcome::Steered;
        }

        let known_depth = self.depth.unwrap_or(0);
        if depth >= known_depth {
            self.had_backlog = false;
            self.patience = LEAST_PATIENCE;
            self.drain(depth);
            return Outcome::Steered;
        }
        // A frame that missed its target has held back all those after it, so the queue was not
        // empty. If it seems so twice running, the queue itself may have become shallower.
        if self.had_backlog {
            self.survey(depth + 1);
        } else {
            self.drain(known_depth);
        }
        self.had_backlog = !self.had_backlog;
        Outcome::Missed
    }

    /// Lets a full queue of this depth run empty.
    fn drain(&mut self, depth: u32) {
        self.depth = Some(depth);
        if depth == 0 {
            self.step = Step::NoQueue { gained: 0.0 };
            return;
        }
        self.target = self.grid.refresh(depth + 1);
        let longest = (LONGEST_COAST / self.grid.period()) as u32;
        self.step = Step::Coasting {
            frames_left: self.grid.reach().min(longest),
        };
    }

    fn coast(&mut self, frames_left: u32, swap: Swap) -> Outcome {
        // Something may have changed, so each missed refresh brings the next fill nearer.
        let missed = self.skip_targets_before(swap.returned_at);
        let frames_left = frames_left / missed.saturating_add(1);
        self.target += self.grid.period();
        self.step = match frames_left.checked_sub(1) {
            Some(frames_left) => Step::Coasting { frames_left },
            None => Step::Filling(Fill::default()),
        };
        // More than one is a stall, which no earlier start would have saved.
        if missed == 1 {
            Outcome::Missed
        } else {
            Outcome::Steered
        }
    }

    /// A frame that was ready only at `time` is shown at the next refresh, and the frames after it
    /// must not aim at that one too. Returns how many refreshes it missed.
    fn skip_targets_before(&mut self, time: f64) -> u32 {
        let period = self.grid.period();
        let missed = ((time - self.target) / period).ceil().max(0.0);
        self.target += missed * period;
        missed as u32
    }
}
