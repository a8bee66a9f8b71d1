//! The screen that `play` shows unless a game has its own: pause, game over and retry.

use super::playing::{Phase, Playing, headline};
use super::seed::fresh_seed;
use super::session::Session;
use super::view::View;
use crate::graphics::{Canvas, TextStyle};
use crate::input::Pad;
use crate::runtime::widgets::{DIM, caption, in_standard_units};
use crate::runtime::{Context, Flow, Screen};
use tierce_core::Result;
use tierce_core::math::vec2;
use tierce_core::sim::{Outcome, Simulation};

pub(crate) struct PlainScreen<S: Simulation> {
    playing: Playing<S>,
    /// The seed, if the player chose one. Otherwise each try has its own.
    seed: Option<u64>,
    /// The touch pad's buttons then say what they do, and the banner names no keys.
    is_touch: bool,
}

impl<S: Simulation> PlainScreen<S> {
    pub fn new(session: Session<S, Box<dyn View<S>>>, seed: Option<u64>) -> Self {
        Self {
            playing: Playing::new(session),
            seed,
            is_touch: false,
        }
    }

    fn retry(&mut self, context: &mut Context) -> Result<()> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        self.playing.session.start_again(context, seed)?;
        self.playing.phase = Phase::Running;
        Ok(())
    }

    /// The thumb's buttons stay the actions', so that one press too many does nothing.
    fn offer_touch_buttons(&self, context: &mut Context) {
        context.show_play_buttons();
        if self.playing.phase == Phase::Paused {
            context.offer_touch_button(Pad::Start, "Go on");
        }
        context.offer_touch_button(Pad::Y, "Play again");
        if context.can_quit() {
            context.offer_touch_button(Pad::Back, "Quit");
        }
    }
}

impl<S: Simulation> Screen for PlainScreen<S> {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let session = &self.playing.session;
        if session.last_tick == Some(session.run().ticks()) {
            return Ok(Flow::Pop);
        }
        if self.playing.phase != Phase::Running {
            let devices = context.devices();
            if devices.pressed_label('q') || devices.pressed(Pad::Back) {
                return Ok(Flow::Pop);
            }
            let wants_retry = devices.pressed_label('r') || devices.pressed(Pad::Y);
            if wants_retry && !self.playing.has_fixed_length() {
                self.retry(context)?;
            }
        }
        self.playing.update(context)?;
        self.is_touch = context.devices().is_touch();
        if self.is_touch && self.playing.phase != Phase::Running {
            self.offer_touch_buttons(context);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.playing.session.draw(canvas);
        let (title, keys) = match self.playing.phase {
            Phase::Running => return,
            Phase::Paused => ("Paused".into(), "Esc: go on   R: start again   Q: quit"),
            Phase::Over(outcome) => (result_text(outcome), "R: play again   Q: quit"),
        };
        draw_banner(canvas, &title, (!self.is_touch).then_some(keys));
    }

    fn close(&mut self, context: &mut Context) -> Result<()> {
        self.playing.session.finish(context)
    }
}

fn result_text(outcome: Outcome) -> String {
    format!("{}\nScore {}", headline(outcome), outcome.score)
}

fn draw_banner(canvas: &mut Canvas, title: &str, keys: Option<&str>) {
    in_standard_units(canvas, |canvas, size| {
        let top = vec2(size.x / 2.0, size.y * 0.38);
        let title_height = caption(canvas, title, top, TextStyle::new(28.0));
        if let Some(keys) = keys {
            let below_title = top + vec2(0.0, title_height + 6.0);
            caption(canvas, keys, below_title, TextStyle::new(13.0).color(DIM));
        }
    });
}
