//! A screen outside the simulation, with a saved value and rebinding that is saved.

mod common;

use tierce::app::{Context, Flow, Saved, Screen};
use tierce::{input::MenuInput, prelude::*};

#[derive(Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
struct Visits {
    count: u32,
}

impl Saved for Visits {
    const NAME: &str = "visits";
}

struct Menu {
    visits: Visits,
    listening: bool,
    line: String,
}

impl Screen for Menu {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let mut bindings = context.bindings::<Button>();
        let controls: Vec<_> = bindings
            .controls(0, Button::A)
            .iter()
            .map(ToString::to_string)
            .collect();
        self.line = if self.listening {
            "Press a key".into()
        } else {
            format!("A is {}", controls.join(", "))
        };
        match (context.devices().presses().first(), context.menu()) {
            (Some(&control), _) if self.listening => {
                bindings.rebind(0, Button::A, control);
                context.set_bindings(bindings);
                self.listening = false;
            }
            (_, Some(MenuInput::Confirm)) => self.listening = true,
            (_, Some(MenuInput::Pause)) => return Ok(Flow::Quit),
            _ => {}
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let text = format!(
            "Visit {}\n\n{}\n\nEnter rebinds it, and Esc leaves.",
            self.visits.count, self.line
        );
        canvas.text(
            &text,
            vec2(320.0, 160.0),
            TextStyle::new(22.0).align(Align::Center),
        );
    }
}

fn open(context: &mut Context) -> Result<Menu> {
    let visits = Visits {
        count: context.store().load::<Visits>().count + 1,
    };
    context.store().save(&visits)?;
    Ok(Menu {
        visits,
        listening: false,
        line: String::new(),
    })
}

fn main() -> ExitCode {
    App::<common::Clock>::drawing("Menu", |_, _| ())
        .title_screen(open)
        .run()
}
