//! The controls and the idea of the game.

use super::page::confirm_name;
use super::theme::page;
use crate::rules::Act;
use crate::scene::FIELD;
use crate::scene::ShipKind;
use crate::view::frame::{MIDDLE, centered, halo};
use crate::view::palette::{DIM, ECHO, SHIP, TEXT};
use crate::view::ships;
use crate::view::text::{Text, text};
use tierce::app::{Context, Flow, Screen};
use tierce::input::{Control, MenuInput};
use tierce::prelude::*;
use tierce::ui::Menu;

/// The game has one player.
const PLAYER: usize = 0;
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
    entries: Vec<Entry>,
    is_touch: bool,
}

/// A row of the table of controls.
struct Entry {
    what: &'static str,
    key: Text,
    button: Text,
}

impl Help {
    pub fn new(context: &Context) -> Self {
        Self {
            menu: Menu::new(page(FIELD)),
            entries: entries(context),
            is_touch: context.devices().is_touch(),
        }
    }

    fn draw_controls(&self, canvas: &mut Canvas) {
        let headings = Entry {
            what: "",
            key: text!("KEYS"),
            button: text!("PAD"),
        };
        let mut y = 74.0;
        headings.draw(canvas, y, DIM);
        for entry in &self.entries {
            y += 22.0;
            entry.draw(canvas, y, SHIP);
        }
    }

    /// A ship that flies a figure of eight, with its echo behind it.
    fn draw_picture(&self, canvas: &mut Canvas) {
        let now = self.menu.seconds();
        for dot in 0..20 {
            let place = figure_of_eight(now - dot as f32 * 0.07);
            canvas.circle(place, 1.0, ECHO.fade(0.5));
        }
        let echo = figure_of_eight(now - ECHO_DELAY);
        let rim = Paint::stroke(ECHO, 1.2).glow(halo(canvas, 10.0));
        canvas.circle(echo, 30.0, rim);
        ships::draw_still(canvas, ShipKind::Canon, echo, 1.0, ECHO);
        let ship = figure_of_eight(now);
        ships::draw_still(canvas, ShipKind::Canon, ship, 1.0, SHIP);
        canvas.circle(ship, 2.3, Color::WHITE);
    }
}

fn entries(context: &Context) -> Vec<Entry> {
    let entry = |what, act| Entry {
        what,
        key: key_name(context, act),
        button: button_name(context, act),
    };
    vec![
        Entry {
            what: "Move",
            key: movement_keys(context),
            button: text!("Stick, d-pad"),
        },
        entry("Wide shot", Act::Fire),
        entry("Focus, laser", Act::Focus),
        entry("Refrain", Act::Refrain),
        Entry {
            what: "Pause",
            key: text!("Esc"),
            button: text!("Start"),
        },
    ]
}

fn movement_keys(context: &Context) -> Text {
    let moves = [Act::Left, Act::Right, Act::Up, Act::Down];
    let [left, right, up, down] = moves.map(|act| key_name(context, act));
    let keys = text!("{left} {right} {up} {down}");
    if &*keys == "Left Right Up Down" {
        text!("Arrows")
    } else {
        keys
    }
}

/// The name of an action's first key, or a dash.
pub fn key_name(context: &Context, act: Act) -> Text {
    for &control in context.bindings().controls(PLAYER, act) {
        if !matches!(control, Control::Pad(_)) {
            return text!("{}", context.devices().name_of(control));
        }
    }
    text!("-")
}

/// The name of an action's first pad button, or a dash.
fn button_name(context: &Context, act: Act) -> Text {
    for control in context.bindings().controls(PLAYER, act) {
        if let Control::Pad(button) = control {
            return text!("{button:?}");
        }
    }
    text!("-")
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
        self.is_touch = context.devices().is_touch();
        let menu = self.menu.begin(context);
        menu.heading("How to play");
        menu.footer(format_args!("{} to go on", confirm_name(context)));
        let is_confirmed = context.menu() == Some(MenuInput::Confirm);
        if is_confirmed || menu.went_back() || context.devices().pressed(Mouse::Left) {
            return Ok(Flow::Pop);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.menu.draw(canvas);
        centered(canvas, |canvas| {
            if self.is_touch {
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
