//! Keeps the peers at the same frame, so that neither has to guess more than the other.
//!
//! Each side measures its *raw lead*: its own frame, less the last that it has heard of the other's.
//! Both are too large by the time that a packet takes, so half their difference is the true lead.
//! Only the side that leads bends its speed, and only downwards. Running faster would now and then
//! put two ticks into one picture, and so skip one.
//!
//! `ggrs` has `frames_ahead` for this, but reads the system's clock for it and counts whole frames.

use super::link::MovingAverage;

/// A raw lead is averaged over about this many reports, which evens out jitter.
const SAMPLES: u32 = 24;
/// A report gives it in this many parts of a frame.
const PARTS: f64 = 16.0;
/// A peer slows down from this lead on, in frames, and until it has only the next. If the two were
/// nearer, noise would slow both sides in turn.
const SLOW_FROM: f64 = 1.0;
const SLOW_UNTIL: f64 = 0.5;
/// Nobody notices this, and it is twice the difference between a very fast clock and a true one.
const BENT_SPEED: f64 = 0.99;
/// A lead this large is left by a hitch on the other side. At 1% it would last for many seconds,
/// in which every correction is a deep one.
const FAR_AHEAD: f64 = 6.0;
const SPEED_WHEN_FAR_AHEAD: f64 = 0.95;

#[derive(Clone, Copy, Default)]
struct RawLeads {
    ours: MovingAverage,
    theirs: Option<f64>,
}

pub struct Leveller {
    /// By link.
    raw_leads: Vec<RawLeads>,
    is_slowing: bool,
}

impl Leveller {
    pub fn new(links: usize) -> Self {
        Self {
            raw_leads: vec![RawLeads::default(); links],
            is_slowing: false,
        }
    }

    /// Takes in a report's frame and lead, which has come at this frame of ours.
    pub fn hear(&mut self, link: usize, our_frame: u32, their_frame: u32, their_lead: Option<i16>) {
        if our_frame == 0 || their_frame == 0 {
            return;
        }
        let leads = &mut self.raw_leads[link];
        let sample = f64::from(our_frame) - f64::from(their_frame);
        leads.ours.add(sample, SAMPLES);
        leads.theirs = their_lead.map(|parts| f64::from(parts) / PARTS);

        let threshold = if self.is_slowing {
            SLOW_UNTIL
        } else {
            SLOW_FROM
        };
        self.is_slowing = self.lead() > threshold;
    }

    /// For a report.
    pub fn raw_lead(&self, link: usize) -> Option<i16> {
        let ours = self.raw_leads[link].ours;
        if ours.is_empty() {
            return None;
        }
        Some((ours.value() * PARTS).round() as i16)
    }

    /// By how many frames this peer is ahead of the one that is furthest behind.
    fn lead(&self) -> f64 {
        let mut largest = 0.0_f64;
        for leads in &self.raw_leads {
            if let Some(theirs) = leads.theirs {
                largest = largest.max((leads.ours.value() - theirs) / 2.0);
            }
        }
        largest
    }

    /// What to multiply the tick rate by.
    pub fn speed(&self) -> f64 {
        if self.lead() > FAR_AHEAD {
            SPEED_WHEN_FAR_AHEAD
        } else if self.is_slowing {
            BENT_SPEED
        } else {
            1.0
        }
    }
}
