//! The aids of practice: rewinding, slow motion and the key to retry.

use crate::rules::Game;
use crate::view::GameView;
use crate::view::palette::DIM;
use tierce::app::{Context, Session};
use tierce::prelude::*;

const SLOW_MOTION_SPEED: f64 = 0.5;
/// A rewind goes back six ticks, so one on every third tick is double speed.
const REWIND_EVERY: u32 = 3;
const KEYS: &str = "Backspace / LB\n  rewind\nTab / Y\n  slow motion\nR / Back\n  retry";

#[derive(Default)]
pub struct PracticeAids {
    pub is_slow: bool,
    /// Ticks for which the rewind has been held.
    rewind_ticks: u32,
    is_touch: bool,
}

impl PracticeAids {
    pub fn is_retry_pressed(context: &Context) -> bool {
        let devices = context.devices();
        devices.pressed_label('r') || devices.pressed(Pad::Back)
    }

    pub fn is_rewinding(&self) -> bool {
        self.rewind_ticks > 0
    }

    /// Follows this frame's input. Returns whether the run may go forwards in it.
    pub fn update(&mut self, context: &mut Context, session: &mut Session<Game, GameView>) -> bool {
        context.offer_touch_button(Pad::LeftShoulder, "Rewind");
        context.offer_touch_button(Pad::Y, "Slow");
        context.offer_touch_button(Pad::Back, "Retry");
        let devices = context.devices();
        self.is_touch = devices.is_touch();
        if devices.pressed(Key::Tab) || devices.pressed(Pad::Y) {
            self.is_slow = !self.is_slow;
        }
        if devices.held(Key::Backspace) || devices.held(Pad::LeftShoulder) {
            self.rewind(context.ticks(), session);
            return false;
        }
        self.rewind_ticks = 0;
        if self.is_slow {
            context.scale_speed(SLOW_MOTION_SPEED);
        }
        true
    }

    fn rewind(&mut self, ticks: u32, session: &mut Session<Game, GameView>) {
        for _ in 0..ticks {
            if self.rewind_ticks.is_multiple_of(REWIND_EVERY) {
                session.rewind();
            }
            self.rewind_ticks += 1;
        }
    }

    /// The touch pad names its buttons itself.
    pub fn draw_keys(&self, canvas: &mut Canvas, place: Vec2) {
        if !self.is_touch {
            canvas.text(KEYS, place, TextStyle::new(10.0).color(DIM));
        }
    }
}
