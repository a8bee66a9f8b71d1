//! What a peer knows of its line to one other: which envelopes have come, the ping and the loss.

use super::wire::{Body, Envelope, Ticket};
use std::net::SocketAddr;
use std::time::Duration;

/// A peer that says nothing for this long is given up.
pub const TIMEOUT: Duration = Duration::from_secs(8);

/// An envelope that this many later ones have overtaken is dropped.
const WINDOW: u32 = u64::BITS;
/// The loss is averaged over about this many envelopes, and the ping over this many.
const LOSS_SAMPLES: u32 = 256;
const PING_SAMPLES: u32 = 16;

/// The mean of the first samples, which later forgets the older ones by and by.
#[derive(Clone, Copy, Default)]
pub struct MovingAverage {
    value: f64,
    samples: u32,
}

impl MovingAverage {
    pub fn add(&mut self, sample: f64, most_samples: u32) {
        self.samples = most_samples.min(self.samples + 1);
        self.value += (sample - self.value) / f64::from(self.samples);
    }

    pub fn is_empty(self) -> bool {
        self.samples == 0
    }

    pub fn value(self) -> f64 {
        self.value
    }
}

/// The newest envelope that has come.
#[derive(Clone, Copy)]
struct Newest {
    number: u32,
    stamp: u16,
    arrived: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Freshness {
    Newest,
    /// It is new, and a later one has come before it.
    Overtaken,
    /// It has come before, or is too old to tell.
    Repeated,
}

pub struct Link {
    pub ticket: Ticket,
    pub address: SocketAddr,
    opened: Duration,
    sent: u32,
    newest: Option<Newest>,
    /// Bit `n` says whether the envelope `n` before the newest has come.
    seen: u64,
    ping_ms: MovingAverage,
    loss: MovingAverage,
}

impl Link {
    pub fn new(ticket: Ticket, address: SocketAddr, now: Duration) -> Self {
        Self {
            ticket,
            address,
            opened: now,
            sent: 0,
            newest: None,
            seen: 0,
            ping_ms: MovingAverage::default(),
            loss: MovingAverage::default(),
        }
    }

    pub fn wrap(&mut self, body: Body, is_from_host: bool, now: Duration) -> Envelope {
        let number = self.sent;
        self.sent = self.sent.wrapping_add(1);
        let echo = self.newest.map(|newest| {
            let held = now.saturating_sub(newest.arrived);
            newest.stamp.wrapping_add(stamp_of(held))
        });
        Envelope {
            ticket: self.ticket,
            is_from_host,
            number,
            stamp: stamp_of(now),
            echo,
            body,
        }
    }

    /// Notes an envelope that came at this time.
    pub fn accept(&mut self, envelope: &Envelope, arrived: Duration) -> Freshness {
        if let Some(newest) = self.newest {
            if envelope.number <= newest.number {
                return self.accept_older(newest.number - envelope.number);
            }
            self.slide_window(newest.number, envelope.number - newest.number);
        }
        self.seen |= 1;
        self.newest = Some(Newest {
            number: envelope.number,
            stamp: envelope.stamp,
            arrived,
        });
        if let Some(echo) = envelope.echo {
            // Rounding can put the echo a little after now, which the sign shows.
            let ping_ms = stamp_of(arrived).wrapping_sub(echo).cast_signed().max(0);
            self.ping_ms.add(ping_ms.into(), PING_SAMPLES);
        }
        Freshness::Newest
    }

    fn accept_older(&mut self, distance: u32) -> Freshness {
        if distance >= WINDOW || self.seen & (1 << distance) != 0 {
            return Freshness::Repeated;
        }
        self.seen |= 1 << distance;
        Freshness::Overtaken
    }

    /// An envelope counts as lost only when it leaves the window, since until then it may be late.
    fn slide_window(&mut self, newest: u32, steps: u32) {
        for step in 0..steps.min(WINDOW + LOSS_SAMPLES) {
            let was_sent = newest.saturating_add(step) >= WINDOW - 1;
            let is_lost = self.seen >> (WINDOW - 1) == 0;
            if was_sent {
                self.loss.add(f64::from(u8::from(is_lost)), LOSS_SAMPLES);
            }
            self.seen <<= 1;
        }
    }

    pub fn has_heard(&self) -> bool {
        self.newest.is_some()
    }

    pub fn silence(&self, now: Duration) -> Duration {
        let heard = self.newest.map_or(self.opened, |newest| newest.arrived);
        now.saturating_sub(heard)
    }

    /// The round trip.
    pub fn ping(&self) -> Duration {
        Duration::from_secs_f64(self.ping_ms.value() / 1e3)
    }

    /// The share of the other side's envelopes that do not come.
    pub fn loss(&self) -> f64 {
        self.loss.value()
    }
}

fn stamp_of(time: Duration) -> u16 {
    time.as_millis() as u16
}
