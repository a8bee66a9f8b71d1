//! A run being played and recorded.

use super::{Context, View};
use crate::input::{Controller, Input};
use crate::replay::{Destination, Label, Playback, Recorder};
use crate::sim::{Run, Simulation};
use crate::{Result, graphics::Canvas};
use std::time::Duration;

/// Chooses the next tick's input.
pub(super) type Pilot<S> = Box<dyn FnMut(&Run<S>) -> Input<<S as Simulation>::Action>>;

/// Above this speed, sounds would be a burst of noise.
pub(super) const FASTEST_AUDIBLE: f64 = 2.0;

/// A run that the player's devices drive, with its recording and its view.
///
/// Call [`update`](Self::update) in each frame in which it should go on. To pause, do not.
pub struct Session<S: Simulation, V> {
    /// `None` once it is finished.
    recorder: Option<Recorder<S>>,
    /// The last state of a finished run; until then, the first.
    kept: Run<S>,
    view: V,
    /// With the frame in which it was last updated.
    controller: Option<(Controller<S::Action>, u64)>,
    pub(super) pilot: Option<Pilot<S>>,
    pub(super) last_tick: u32,
    tick_fraction: f32,
    /// Real time spent playing, and the ticks that ran in it.
    played: (Duration, u64),
}

impl<S: Simulation, V: View<S>> Session<S, V> {
    /// Starts a fresh run, recorded to `destination` if there is one.
    ///
    /// # Errors
    /// As [`Recorder::new`].
    pub fn new(
        run: Run<S>,
        mut view: V,
        label: Label,
        destination: Option<Destination>,
    ) -> Result<Self> {
        view.reset(&run);
        let (kept, recorder) = (run.clone(), Some(Recorder::new(run, label, destination)?));
        let played = (Duration::ZERO, 0);
        Ok(Self {
            recorder,
            kept,
            view,
            controller: None,
            pilot: None,
            last_tick: u32::MAX,
            tick_fraction: 1.0,
            played,
        })
    }

    /// Takes over a replay at its present tick, with this much [history](Self::keep_history) already
    /// kept. The new recording starts with the old one's inputs.
    ///
    /// # Errors
    /// As [`new`](Self::new) and [`Playback::seek`].
    pub fn take_over(
        playback: &mut Playback<S>,
        history: Duration,
        view: V,
        label: Label,
        destination: Option<Destination>,
    ) -> Result<Self> {
        let mut session = Self::new(
            playback.run().restart(playback.run().seed())?,
            view,
            label,
            destination,
        )?;
        if let Some(recorder) = &mut session.recorder {
            let end = playback.run().ticks();
            let kept_from = end.saturating_sub((history.as_secs_f64() * S::TICK_RATE.hz()) as u32);
            (0..kept_from).try_for_each(|ticks| recorder.step(playback.input_after(ticks)))?;
            (!history.is_zero()).then(|| recorder.keep_history(history));
            (kept_from..end).try_for_each(|ticks| recorder.step(playback.input_after(ticks)))?;
            session.view.reset(recorder.run());
        }
        Ok(session)
    }

    /// The run.
    pub fn run(&self) -> &Run<S> {
        self.recorder.as_ref().map_or(&self.kept, Recorder::run)
    }

    /// The view.
    pub fn view_mut(&mut self) -> &mut V {
        &mut self.view
    }

    /// By what share play has been slower than the tick rate, from 0 to 1, not counting pauses.
    pub fn slowdown(&self) -> f64 {
        let (time, ticks) = self.played;
        (1.0 - ticks as f64 / S::TICK_RATE.hz() / time.as_secs_f64()).max(0.0)
    }

    /// Runs this frame's ticks; after [`finish`](Self::finish), none.
    ///
    /// # Errors
    /// If the state cannot be hashed. Trouble with the file is only a warning.
    pub fn update(&mut self, context: &mut Context) -> Result<()> {
        let Some(recorder) = &mut self.recorder else {
            return Ok(());
        };
        let continued = self
            .controller
            .take()
            .filter(|(_, frame)| frame + 1 == context.frame_number);
        let playing_on = continued.is_some();
        let mut controller = match continued {
            Some((mut controller, _)) => {
                controller.update(&context.devices);
                controller
            }
            None => Controller::new(&context.bindings(), &context.devices),
        };
        let ticks = context.ticks().min(self.last_tick - recorder.run().ticks());
        context.audio.hushed = context.speed > FASTEST_AUDIBLE;
        for _ in 0..ticks {
            let piloted = self.pilot.as_mut().map(|pilot| pilot(recorder.run()));
            recorder.step(piloted.unwrap_or_else(|| controller.sample()))?;
            self.view.tick(recorder.run(), &mut context.audio);
        }
        context.audio.hushed = false;
        recorder
            .warning()
            .inspect(|warning| log::warn!("{warning}"));
        if playing_on {
            self.played = (
                self.played.0 + context.elapsed,
                self.played.1 + u64::from(ticks),
            );
        }
        context.scale_speed(self.view.speed(self.run()));
        (self.controller, self.tick_fraction) =
            (Some((controller, context.frame_number)), context.blend);
        Ok(())
    }

    /// Draws the run with its view.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let outer = std::mem::replace(&mut canvas.tick_fraction, self.tick_fraction);
        self.view.draw(
            self.recorder.as_ref().map_or(&self.kept, Recorder::run),
            canvas,
        );
        canvas.tick_fraction = outer;
    }

    /// From now on, keeps enough history to [`rewind`](Self::rewind) this far.
    pub fn keep_history(&mut self, span: Duration) {
        self.recorder
            .iter_mut()
            .for_each(|recorder| recorder.keep_history(span));
    }

    /// Takes the run and its recording back by a few ticks. Returns false when it cannot.
    pub fn rewind(&mut self) -> bool {
        let Some(recorder) = &mut self.recorder else {
            return false;
        };
        recorder
            .rewind()
            .then(|| self.view.reset(recorder.run()))
            .is_some()
    }

    /// Completes the recording, without waiting for the disk. A session that is dropped unfinished
    /// leaves a `truncated` replay. A second call does nothing.
    ///
    /// # Errors
    /// If the state cannot be hashed.
    pub fn finish(&mut self, context: &mut Context) -> Result<()> {
        if let Some(recorder) = self.recorder.take() {
            self.kept = recorder.run().clone();
            context.savings.extend(recorder.finish(self.slowdown())?);
        }
        Ok(())
    }
}
