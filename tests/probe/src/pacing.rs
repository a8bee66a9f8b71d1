//! Counts frames and ticks. T reports the counts since the last T.

use tierce::app::Context;
use tierce::prelude::*;

#[derive(Default)]
pub struct Counts {
    frames: u32,
    ticks: u32,
    most_ticks: u32,
    pauses: u32,
}

impl Counts {
    pub fn update(&mut self, context: &Context) {
        self.frames += 1;
        self.ticks += context.ticks();
        self.most_ticks = self.most_ticks.max(context.ticks());
        self.pauses += u32::from(context.lost_focus());

        if context.devices().pressed(Key::T) {
            let Self {
                frames,
                ticks,
                most_ticks,
                pauses,
            } = std::mem::take(self);
            log::warn!("counts: {frames} {ticks} {most_ticks} {pauses}");
        }
    }
}
