//! The controls and the idea of the game.

use super::controls::described;
use super::menu::{Choice, Menu};
use crate::rules::Act;
use crate::view::art;
use crate::view::palette::{DIM, ECHO, SHIP, TEXT};
use tierce::app::{Context, Flow, Screen};
use tierce::{input::Bindings, prelude::*};

const IDEA: &str = "Only the white dot can be hit. Graze bullets to fill the meter, then spend it: an echo flies \
your last four seconds again, firing as you fired and turning bullets into score.";

pub struct Help {
    menu: Menu,
    bindings: Bindings<Act>,
}

impl Help {
    pub fn new(context: &Context) -> Self {
        Self {
            menu: Menu::default(),
            bindings: context.bindings(),
        }
    }
}

impl Screen for Help {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        Ok(
            if matches!(
                self.menu.update(context, 1),
                Some(Choice::Pick(_) | Choice::Back)
            ) {
                Flow::Pop
            } else {
                Flow::Stay
            },
        )
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.menu
            .page(canvas, "HOW TO PLAY", "Enter or A to go on", |canvas| {
                let moves = [Act::Left, Act::Right, Act::Up, Act::Down]
                    .map(|act| described(&self.bindings, act)[0].clone());
                let keys = if moves == ["Left", "Right", "Up", "Down"] {
                    "Arrows".into()
                } else {
                    moves.join(" ")
                };
                let rows = [
                    ("", ["KEYS".into(), "PAD".into()]),
                    ("Move", [keys, "Stick, d-pad".into()]),
                    ("Wide shot", described(&self.bindings, Act::Fire)),
                    ("Focus, laser", described(&self.bindings, Act::Focus)),
                    ("Refrain", described(&self.bindings, Act::Refrain)),
                    ("Pause", ["Esc".into(), "Start".into()]),
                ];
                for (row, (what, [key, pad])) in rows.into_iter().enumerate() {
                    let (y, style) = (
                        74.0 + 22.0 * row as f32,
                        TextStyle::new(13.0).color(if row == 0 { DIM } else { SHIP }),
                    );
                    canvas.text(what, vec2(20.0, y), style.color(TEXT));
                    canvas.text(&key, vec2(135.0, y), style);
                    canvas.text(&pad, vec2(238.0, y), style);
                }
                canvas.text(
                    IDEA,
                    vec2(20.0, 224.0),
                    TextStyle::new(13.0).color(TEXT).wrap(320.0),
                );

                let place = |behind: f32| {
                    vec2(180.0, 368.0)
                        + vec2(
                            math::sin(self.menu.seconds - behind) * 110.0,
                            math::sin((self.menu.seconds - behind) * 2.0) * 20.0,
                        )
                };
                (0..20)
                    .for_each(|step| canvas.circle(place(step as f32 * 0.07), 1.0, ECHO.fade(0.5)));
                canvas.circle(
                    place(1.4),
                    30.0,
                    Paint::stroke(ECHO, 1.2).glow(art::glow(canvas, 10.0)),
                );
                art::ship(canvas, place(1.4), 0.0, 1.0, ECHO);
                art::ship(canvas, place(0.0), 0.0, 1.0, SHIP);
                canvas.circle(place(0.0), 2.3, Color::WHITE);
            });
    }
}
