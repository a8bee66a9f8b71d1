//! The screen that `play` shows unless a game has its own: pause, game over and retry.

use super::recent_runs::record_recent_run;
use super::seed::fresh_seed;
use super::session::Session;
use super::view::View;
use crate::graphics::{Canvas, TextStyle};
use crate::input::{Key, MenuInput, Pad};
use crate::runtime::widgets::{DIM, caption, in_standard_units};
use crate::runtime::{Context, Flow, Screen};
use crate::storage::unused_path;
use std::path::PathBuf;
use tierce_core::Result;
use tierce_core::math::vec2;
use tierce_core::replay::{Destination, Label, Recorder};
use tierce_core::sim::{Ending, Outcome, Simulation};

/// How later tries are started.
pub(crate) struct RetryPlan {
    pub label: Label,
    /// The first try's recording. Later ones are numbered after it.
    pub first_replay: Option<PathBuf>,
    /// Whether each try is recorded among the [recent runs](record_recent_run) instead.
    pub keeps_recent_runs: bool,
    /// The seed, if the player chose one. Otherwise each try has its own.
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Playing,
    Paused,
    Over(Outcome),
}

pub(crate) struct PlainScreen<S: Simulation> {
    session: Session<S, Box<dyn View<S>>>,
    retry_plan: RetryPlan,
    state: State,
    /// The touch pad's buttons then say what they do, and the banner names no keys.
    is_touch: bool,
}

impl<S: Simulation> PlainScreen<S> {
    pub fn new(session: Session<S, Box<dyn View<S>>>, retry_plan: RetryPlan) -> Self {
        Self {
            session,
            retry_plan,
            state: State::Playing,
            is_touch: false,
        }
    }

    /// Such a run goes on through a game over, and cannot be started again.
    fn has_fixed_length(&self) -> bool {
        self.session.last_tick.is_some()
    }

    fn retry(&mut self, context: &mut Context) -> Result<()> {
        self.session.finish(context)?;
        // The file of the try that has just ended must exist before the next name is chosen.
        context.wait_for_replays();
        context.frame.is_loading = true;

        let plan = &self.retry_plan;
        let run = self
            .session
            .run()
            .restart(plan.seed.unwrap_or_else(fresh_seed))?;
        let mut destination = None;
        if let Some(first_replay) = &plan.first_replay {
            let path = unused_path(first_replay);
            context.notify(format_args!("Recording {}", path.display()));
            destination = Some(Destination::create_later(path));
        } else if plan.keeps_recent_runs {
            destination = record_recent_run(context.store(), S::ID);
        }
        self.session
            .start_again(Recorder::new(run, plan.label.clone(), destination)?);
        self.state = State::Playing;
        Ok(())
    }

    fn pause_or_resume(&mut self, context: &Context) {
        let toggled = context.menu() == Some(MenuInput::Pause);
        let has_player = self.session.autopilot.is_none() && !self.has_fixed_length();
        let player_left = has_player && context.lost_focus();
        match self.state {
            State::Playing if toggled || player_left => self.state = State::Paused,
            State::Paused if toggled && !player_left => self.state = State::Playing,
            _ => {}
        }
    }

    /// The thumb's buttons stay the actions', so that one press too many does nothing.
    fn offer_touch_buttons(&self, context: &mut Context) {
        context.show_play_buttons();
        if self.state == State::Paused {
            context.offer_touch_button(Pad::Start, "Go on");
        }
        context.offer_touch_button(Pad::Y, "Play again");
        if context.can_quit() {
            context.offer_touch_button(Pad::Back, "Quit");
        }
    }

    fn play(&mut self, context: &mut Context) -> Result<()> {
        self.session.update(context)?;
        let outcome = self.session.run().state().outcome();
        if outcome.ending.is_some() && !self.has_fixed_length() {
            self.session.finish(context)?;
            self.state = State::Over(outcome);
        }
        Ok(())
    }
}

impl<S: Simulation> Screen for PlainScreen<S> {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        if self.session.last_tick == Some(self.session.run().ticks()) {
            return Ok(Flow::Pop);
        }
        if self.state != State::Playing {
            let devices = context.devices();
            if devices.pressed(Key::Q) || devices.pressed(Pad::Back) {
                return Ok(Flow::Pop);
            }
            let wants_retry = devices.pressed(Key::R) || devices.pressed(Pad::Y);
            if wants_retry && !self.has_fixed_length() {
                self.retry(context)?;
            }
        }
        self.pause_or_resume(context);
        if self.state == State::Playing {
            self.play(context)?;
        }
        self.is_touch = context.devices().is_touch();
        if self.is_touch && self.state != State::Playing {
            self.offer_touch_buttons(context);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.session.draw(canvas);
        let (title, keys) = match self.state {
            State::Playing => return,
            State::Paused => ("Paused".into(), "Esc: go on   R: start again   Q: quit"),
            State::Over(outcome) => (result_text(outcome), "R: play again   Q: quit"),
        };
        draw_banner(canvas, &title, (!self.is_touch).then_some(keys));
    }

    fn close(&mut self, context: &mut Context) -> Result<()> {
        self.session.finish(context)
    }
}

fn result_text(outcome: Outcome) -> String {
    let headline = match outcome.ending {
        Some(Ending::Won) => "You win",
        _ => "Game over",
    };
    format!("{headline}\nScore {}", outcome.score)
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
