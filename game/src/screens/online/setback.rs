//! What is shown over an online game that cannot go on, before its result.

use crate::screens::page::{heading, veil};
use crate::screens::theme::{overlay, rows_from};
use crate::view::frame::{MIDDLE, centered};
use crate::view::palette::{ALARM, TEXT};
use tierce::app::{Context, OnlineStatus};
use tierce::prelude::*;
use tierce::ui::Menu;

/// It comes with no warning, so it ignores the keys for this long, which are still being hammered.
const DEAF_SECONDS: f32 = 1.0;
/// The message has at most this much room, and is made smaller until it fits.
const MESSAGE_ROOM: Vec2 = vec2(324.0, 270.0);
const LARGEST_TEXT: f32 = 12.0;
const SMALLEST_TEXT: f32 = 6.0;
/// The message is centred on this y, and has its heading above it.
const MESSAGE_MIDDLE: f32 = 215.0;
const HEADING_ROOM: f32 = 48.0;

pub struct SetbackPanel {
    headline: &'static str,
    message: String,
    menu: Menu,
}

impl SetbackPanel {
    pub fn new(status: &OnlineStatus) -> Self {
        let headline = match status {
            OnlineStatus::Desynced(_) => "OUT OF SYNC",
            _ => "DISCONNECTED",
        };
        Self {
            headline,
            message: status.to_string(),
            menu: Menu::new(overlay(rows_from(372.0))),
        }
    }

    /// Returns whether the player has dismissed it.
    pub fn update(&mut self, context: &mut Context) -> bool {
        if self.menu.seconds() < DEAF_SECONDS {
            self.menu.begin_without_input(context);
            return false;
        }
        self.menu.begin(context);
        self.menu.button("See the result") || self.menu.went_back()
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        centered(canvas, |canvas| {
            veil(canvas, 1.0);
            let style = self.message_style(canvas);
            let height = canvas.measure(&self.message, style).y.min(MESSAGE_ROOM.y);
            let top = MESSAGE_MIDDLE - height / 2.0;
            heading(canvas, self.headline, top - HEADING_ROOM, ALARM);
            canvas.text(&self.message, vec2(MIDDLE, top), style);
        });
        self.menu.draw(canvas);
    }

    fn message_style(&self, canvas: &mut Canvas) -> TextStyle<'static> {
        let mut size = LARGEST_TEXT;
        loop {
            let style = TextStyle::new(size).color(TEXT).align(Align::Center);
            let style = style.wrap(MESSAGE_ROOM.x);
            let fits = canvas.measure(&self.message, style).y <= MESSAGE_ROOM.y;
            if fits || size <= SMALLEST_TEXT {
                return style;
            }
            size -= 1.0;
        }
    }
}
