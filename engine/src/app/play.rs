//! The screen that `play` shows unless a game has its own: pause, game over and retry.

use super::overlay::{DIM, caption, in_standard_units};
use super::{Context, Flow, Screen, Session, View, store::unused_path};
use crate::Result;
use crate::graphics::{Canvas, TextStyle};
use crate::input::{Key, MenuInput, Pad};
use crate::replay::{Destination, Label};
use crate::sim::{Ending, Run, Simulation};
use glam::vec2;
use std::path::PathBuf;

pub(super) struct Play<S: Simulation> {
    session: Session<S, Box<dyn View<S>>>,
    label: Label,
    /// The first recording. Those of retries are numbered after it.
    file: Option<PathBuf>,
    /// The seed, if the player chose one. Otherwise each try has its own.
    seed: Option<u64>,
    paused: bool,
    over: Option<String>,
}

impl<S: Simulation> Play<S> {
    pub fn new(
        session: Session<S, Box<dyn View<S>>>,
        label: Label,
        file: Option<PathBuf>,
        seed: Option<u64>,
    ) -> Self {
        Self {
            session,
            label,
            file,
            seed,
            paused: false,
            over: None,
        }
    }

    fn retry(&mut self, context: &mut Context) -> Result<()> {
        self.session.finish(context)?;
        context.wait_for_replays();
        let run: Run<S> = self
            .session
            .run()
            .restart(self.seed.unwrap_or_else(super::cli::fresh_seed))?;
        let destination = self
            .file
            .as_deref()
            .map(|file| Destination::create_later(unused_path(file)));
        destination.as_ref().inspect(|destination| {
            context.notify(format_args!("Recording {}", destination.path().display()))
        });
        let view = std::mem::replace(
            self.session.view_mut(),
            Box::new(super::view::Drawing(|_, _| ())),
        );
        let pilot = self.session.pilot.take();
        self.session = Session::new(run, view, self.label.clone(), destination)?;
        (self.session.pilot, self.paused, self.over) = (pilot, false, None);
        Ok(())
    }
}

impl<S: Simulation> Screen for Play<S> {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let counted = self.session.last_tick < u32::MAX;
        let pressed =
            |key: Key, pad: Pad| context.devices().pressed(key) || context.devices().pressed(pad);
        let waiting = self.paused || self.over.is_some();
        if self.session.run().ticks() == self.session.last_tick
            || (waiting && pressed(Key::Q, Pad::Back))
        {
            return Ok(Flow::Pop);
        }
        if waiting && !counted && pressed(Key::R, Pad::Y) {
            self.retry(context)?;
        }
        let attended = self.session.pilot.is_none() && !counted;
        self.paused ^= context.menu() == Some(MenuInput::Pause);
        self.paused |= context.lost_focus() && attended;
        if self.paused || self.over.is_some() {
            return Ok(Flow::Stay);
        }
        self.session.update(context)?;
        let outcome = self.session.run().state().outcome();
        if let Some(ending) = outcome.ending.filter(|_| !counted) {
            self.session.finish(context)?;
            let words = if ending == Ending::Won {
                "You win"
            } else {
                "Game over"
            };
            self.over = Some(format!("{words}\nScore {}", outcome.score));
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.session.draw(canvas);
        let (title, keys) = match &self.over {
            Some(result) => (result.as_str(), "R: play again   Q: quit"),
            None if self.paused => ("Paused", "Esc: go on   R: start again   Q: quit"),
            None => return,
        };
        in_standard_units(canvas, |canvas, size| {
            let top = vec2(size.x / 2.0, size.y * 0.38);
            let height = caption(canvas, title, top, TextStyle::new(28.0));
            caption(
                canvas,
                keys,
                top + vec2(0.0, height + 6.0),
                TextStyle::new(13.0).color(DIM),
            );
        });
    }

    fn close(&mut self, context: &mut Context) -> Result<()> {
        self.session.finish(context)
    }
}
