//! The probe's only screen.

use crate::card::Card;
use crate::devices::DeviceReporter;
use crate::pacing::Counts;
use crate::saves;
use crate::sound;
use tierce::app::{Context, Flow, Screen};
use tierce::prelude::*;

pub struct Reporter {
    card: Card,
    counts: Counts,
}

impl Reporter {
    pub fn new(card: Card) -> Self {
        Self {
            card,
            counts: Counts::default(),
        }
    }
}

impl Screen for Reporter {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        saves::update(context);
        self.counts.update(context);
        sound::update(context)?;
        if context.devices().pressed(Key::F9) {
            return Ok(Flow::push(DeviceReporter::new(context)));
        }
        if context.devices().pressed(Key::P) {
            panic!("the probe was asked to <b>panic</b>");
        }
        if context.devices().pressed(Key::Q) {
            return Ok(Flow::Quit);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.card.draw(canvas);
    }
}
