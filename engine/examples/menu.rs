//! A screen outside the simulation, with a saved value and rebinding that is saved.

mod common;

use common::Clock;
use serde::{Deserialize, Serialize};
use tierce::app::{Context, Flow, Saved, Screen};
use tierce::input::MenuInput;
use tierce::prelude::*;

/// Players are counted from 0.
const PLAYER: usize = 0;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Visits {
    count: u32,
}

impl Saved for Visits {
    const NAME: &str = "visits";
}

struct Menu {
    visits: Visits,
    /// Whether the next key or button is to be bound to A.
    listening: bool,
    /// What is bound to A, in words.
    bound: String,
}

impl Menu {
    fn open(context: &mut Context) -> Result<Self> {
        let mut visits = context.store().load::<Visits>();
        visits.count += 1;
        context.store().save(&visits)?;
        Ok(Self {
            visits,
            listening: false,
            bound: String::new(),
        })
    }
}

fn describe_binding(context: &Context) -> String {
    let bindings = context.bindings::<Button>();
    let controls = bindings.controls(PLAYER, Button::A);
    let names: Vec<String> = controls.iter().map(ToString::to_string).collect();
    format!("A is {}", names.join(", "))
}

impl Screen for Menu {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        self.bound = describe_binding(context);

        if self.listening
            && let Some(&control) = context.devices().presses().first()
        {
            let mut bindings = context.bindings::<Button>();
            bindings.rebind(PLAYER, Button::A, control);
            context.set_bindings(bindings);
            self.listening = false;
            return Ok(Flow::Stay);
        }

        match context.menu() {
            Some(MenuInput::Confirm) => self.listening = true,
            Some(MenuInput::Pause) => return Ok(Flow::Quit),
            _ => {}
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let visit = self.visits.count;
        let status = if self.listening {
            "Press a key"
        } else {
            &self.bound
        };
        let text = format!("Visit {visit}\n\n{status}\n\nEnter rebinds it, and Esc leaves.");
        let style = TextStyle::new(22.0).align(Align::Center);
        canvas.text(&text, vec2(320.0, 160.0), style);
    }
}

/// Every app has a simulation, but this one's menu never starts it.
fn draw_nothing(_clock: &Clock, _canvas: &mut Canvas) {}

fn main() -> ExitCode {
    App::drawing("Menu", draw_nothing)
        .title_screen(Menu::open)
        .run()
}
