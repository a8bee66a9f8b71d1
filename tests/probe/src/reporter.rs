//! The probe's only screen.

use crate::card::Card;
use crate::saves;
use tierce::app::{Context, Flow, Screen};
use tierce::prelude::*;

pub struct Reporter {
    card: Card,
}

impl Reporter {
    pub fn new(card: Card) -> Self {
        Self { card }
    }
}

impl Screen for Reporter {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        saves::update(context);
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
