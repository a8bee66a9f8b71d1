//! Measures an online game as it runs.

use super::connection::Connection;
use super::status::Statistics;
use crate::slowdown::SlowdownMeter;
use std::time::Duration;
use tierce_core::TickRate;

/// The deepest rollback is remembered for between one and two of these.
const ROLLBACK_MEMORY: Duration = Duration::from_secs(1);
/// A longer wait for a frame is an interruption, and no slowdown, as it is for a local run.
const LONGEST_SLOW_FRAME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Default)]
struct Reading {
    time: Duration,
    frames: u32,
    sent_bytes: u64,
}

#[derive(Default)]
pub struct Meter {
    /// At the end of the first update that ran a frame, and of the last.
    first: Option<Reading>,
    last: Reading,
    /// The time between those two and its frames, without the interruptions.
    slowdown: SlowdownMeter,
    stalled_frames: u32,
    /// The deepest rollback since this time, and in the span before.
    span_began: Duration,
    deepest_rollback: u32,
    deepest_rollback_before: u32,
}

impl Meter {
    pub fn count_stalled_frame(&mut self) {
        self.stalled_frames += 1;
    }

    pub fn note_rollback(&mut self, ticks: u32) {
        self.deepest_rollback = self.deepest_rollback.max(ticks);
    }

    /// Call it after each update in which a frame was due.
    pub fn read(&mut self, time: Duration, frames: u32, connection: &Connection) {
        if time >= self.span_began + ROLLBACK_MEMORY {
            self.span_began = time;
            self.deepest_rollback_before = std::mem::take(&mut self.deepest_rollback);
        }
        if frames == self.last.frames {
            return;
        }
        let wait = time.saturating_sub(self.last.time);
        if self.first.is_some() && wait <= LONGEST_SLOW_FRAME {
            self.slowdown.record(wait, frames - self.last.frames);
        }
        self.last = Reading {
            time,
            frames,
            sent_bytes: connection.sent_bytes(),
        };
        self.first.get_or_insert(self.last);
    }

    /// From 0, for the tick rate or more, to 1.
    pub fn slowdown(&self, rate: TickRate) -> f64 {
        self.slowdown.share(rate)
    }

    pub fn statistics(&self, connection: &Connection) -> Statistics {
        let mut statistics = Statistics {
            rollback_ticks: self.deepest_rollback.max(self.deepest_rollback_before),
            stalled_frames: self.stalled_frames,
            ..Statistics::default()
        };
        for link in &connection.links {
            statistics.ping = statistics.ping.max(link.ping());
            statistics.loss = statistics.loss.max(link.loss());
        }
        if let Some(first) = self.first
            && self.last.time > first.time
        {
            let seconds = (self.last.time - first.time).as_secs_f64();
            let sent_bytes = self.last.sent_bytes - first.sent_bytes;
            statistics.ticks_a_second = f64::from(self.last.frames - first.frames) / seconds;
            statistics.sent_bytes_a_second = sent_bytes as f64 / seconds;
        }
        statistics
    }
}
