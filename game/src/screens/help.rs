//! The controls and the idea of the game.

use super::controls::{button_name, key_name};
use super::menu::{Choice, Menu};
use super::page::Page;
use crate::rules::Act;
use crate::view::frame::{MIDDLE, halo};
use crate::view::palette::{DIM, ECHO, SHIP, TEXT};
use crate::view::ships;
use crate::view::text::{Text, text};
use tierce::app::{Context, Flow, Screen};
use tierce::input::Bindings;
use tierce::prelude::*;

const IDEA: &str = "Only the white dot can be hit. Graze bullets to fill the meter, then spend it: \
    an echo flies your last four seconds again, firing as you fired and turning bullets into score.";
/// What is done, and how, by touch.
const BY_TOUCH: [[&str; 2]; 4] = [
    ["Move", "Drag the stick"],
    ["Wide shot", "Hold Fire"],
    ["Focus, laser", "Slide from Fire to Focus"],
    ["Refrain", "Slide from Fire to Refrain"],
];
/// In the picture, the echo is this many seconds behind the ship.
const ECHO_DELAY: f32 = 1.4;

pub struct Help {
    menu: Menu,
    bindings: Bindings<Act>,
}

/// A row of the table of controls.
struct Entry {
    what: &'static str,
    key: Text,
    button: Text,
}

impl Help {
    pub fn new(context: &Context) -> Self {
        let mut menu = Menu::default();
        menu.is_touch = context.devices().is_touch();
        Self {
            menu,
            bindings: context.bindings(),
        }
    }

    fn entry(&self, what: &'static str, act: Act) -> Entry {
        Entry {
            what,
            key: key_name(&self.bindings, act),
            button: button_name(&self.bindings, act),
        }
    }

    fn movement_keys(&self) -> Text {
        let moves = [Act::Left, Act::Right, Act::Up, Act::Down];
        let [left, right, up, down] = moves.map(|act| key_name(&self.bindings, act));
        let keys = text!("{left} {right} {up} {down}");
        if &*keys == "Left Right Up Down" {
            text!("Arrows")
        } else {
            keys
        }
    }

    fn draw_controls(&self, canvas: &mut Canvas) {
        let headings = Entry {
            what: "",
            key: text!("KEYS"),
            button: text!("PAD"),
        };
        let entries = [
            Entry {
                what: "Move",
                key: self.movement_keys(),
                button: text!("Stick, d-pad"),
            },
            self.entry("Wide shot", Act::Fire),
            self.entry("Focus, laser", Act::Focus),
            self.entry("Refrain", Act::Refrain),
            Entry {
                what: "Pause",
                key: text!("Esc"),
                button: text!("Start"),
            },
        ];
        let mut y = 74.0;
        headings.draw(canvas, y, DIM);
        for entry in entries {
            y += 22.0;
            entry.draw(canvas, y, SHIP);
        }
    }

    /// A ship that flies a figure of eight, with its echo behind it.
    fn draw_picture(&self, canvas: &mut Canvas) {
        let now = self.menu.seconds;
        for dot in 0..20 {
            let place = figure_of_eight(now - dot as f32 * 0.07);
            canvas.circle(place, 1.0, ECHO.fade(0.5));
        }
        let echo = figure_of_eight(now - ECHO_DELAY);
        let rim = Paint::stroke(ECHO, 1.2).glow(halo(canvas, 10.0));
        canvas.circle(echo, 30.0, rim);
        ships::draw_still(canvas, echo, 1.0, ECHO);
        let ship = figure_of_eight(now);
        ships::draw_still(canvas, ship, 1.0, SHIP);
        canvas.circle(ship, 2.3, Color::WHITE);
    }
}

impl Entry {
    fn draw(&self, canvas: &mut Canvas, y: f32, color: Color) {
        let style = TextStyle::new(13.0);
        canvas.text(self.what, vec2(20.0, y), style.color(TEXT));
        canvas.text(&self.key, vec2(135.0, y), style.color(color));
        canvas.text(&self.button, vec2(238.0, y), style.color(color));
    }
}

fn draw_touch_controls(canvas: &mut Canvas) {
    let style = TextStyle::new(13.0);
    let mut y = 96.0;
    for [what, how] in BY_TOUCH {
        canvas.text(what, vec2(20.0, y), style.color(TEXT));
        canvas.text(how, vec2(135.0, y), style.color(SHIP));
        y += 22.0;
    }
}

fn figure_of_eight(seconds: f32) -> Vec2 {
    let across = math::sin(seconds) * 110.0;
    let down = math::sin(seconds * 2.0) * 20.0;
    vec2(MIDDLE + across, 368.0 + down)
}

impl Screen for Help {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        Ok(match self.menu.update_list(context, 0) {
            Some(Choice::Pick(_) | Choice::Back) => Flow::Pop,
            Some(Choice::Change(..)) | None => Flow::Stay,
        })
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let page = Page {
            title: "HOW TO PLAY",
            hint: &text!("{} to go on", self.menu.confirm_name()),
            seconds: self.menu.seconds,
        };
        page.draw(canvas, |canvas| {
            if self.menu.is_touch {
                draw_touch_controls(canvas);
            } else {
                self.draw_controls(canvas);
            }
            let style = TextStyle::new(13.0).color(TEXT).wrap(320.0);
            canvas.text(IDEA, vec2(20.0, 224.0), style);
            self.draw_picture(canvas);
        });
    }
}
