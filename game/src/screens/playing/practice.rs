//! The aids of practice: rewinding, slow motion and the key to retry.

use crate::rules::Game;
use crate::screens::page::note;
use crate::view::GameView;
use crate::view::palette::DIM;
use tierce::app::{Context, Session};
use tierce::prelude::*;

const SLOW_MOTION_SPEED: f64 = 0.5;
/// A rewind goes back six ticks, so one on every third tick is double speed.
const REWIND_EVERY: u32 = 3;
const KEYS: &str = "Backspace / LB\n  rewind\nTab / Y\n  slow motion\nR / Back\n  retry";
const WAYS_BACK: &str = "Hold Backspace or LB to rewind.\nR or Back tries again at once.";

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

    pub fn is_rewind_held(context: &Context) -> bool {
        let devices = context.devices();
        devices.held(Key::Backspace) || devices.held(Pad::LeftShoulder)
    }

    /// Offers the touch pad the buttons that lead back into a run.
    pub fn offer_ways_back(context: &mut Context) {
        context.offer_touch_button(Pad::LeftShoulder, "Rewind");
        context.offer_touch_button(Pad::Back, "Retry");
    }

    pub fn is_rewinding(&self) -> bool {
        self.rewind_ticks > 0
    }

    /// Follows this frame's input. Returns whether the run may go forwards in it.
    pub fn update(&mut self, context: &mut Context, session: &mut Session<Game, GameView>) -> bool {
        Self::offer_ways_back(context);
        context.offer_touch_button(Pad::Y, "Slow");
        let devices = context.devices();
        self.is_touch = devices.is_touch();
        if devices.pressed(Key::Tab) || devices.pressed(Pad::Y) {
            self.is_slow = !self.is_slow;
        }
        if Self::is_rewind_held(context) {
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

    /// What can be done about a puzzle that is lost.
    pub fn draw_ways_back(&self, canvas: &mut Canvas) {
        if !self.is_touch {
            note(canvas, WAYS_BACK, 204.0);
        }
    }

    /// The touch pad names its buttons itself.
    pub fn draw_keys(&self, canvas: &mut Canvas, place: Vec2) {
        if !self.is_touch {
            canvas.text(KEYS, place, TextStyle::new(10.0).color(DIM));
        }
    }
}
