//! What a simulation looks and sounds like.

use crate::audio::Audio;
use crate::graphics::Canvas;
use crate::input::Cursor;
use crate::runtime::Context;
use tierce_core::sim::{Run, Simulation};

/// Shows a simulation. It can look at the run but not change it, so it is free to use clocks,
/// `HashMap`s and a random generator of its own.
pub trait View<S: Simulation>: 'static {
    /// Draws a frame. There may be any number of ticks between two frames, zero included.
    fn draw(&mut self, run: &Run<S>, canvas: &mut Canvas);

    /// Follows every tick: the place to turn [`Run::events`] into sounds and particles.
    fn tick(&mut self, _run: &Run<S>, _audio: &mut Audio) {}

    /// The run is new, or has jumped by a seek or a rewind: forget what was left over. The
    /// engine's own [effects](crate::effects) need no help with that.
    fn reset(&mut self, _run: &Run<S>) {}

    /// One of the engine's own screens is about to show this view: the place to apply saved options.
    fn open(&mut self, _context: &mut Context) {}

    /// How fast the game should run now. Below 1 stretches the tick interval, as old shooters did on
    /// a crowded screen. Replays record the slowdown and are otherwise the same.
    fn speed(&self, _run: &Run<S>) -> f64 {
        1.0
    }

    /// The mouse's cursor while the run is being played, or `None` to leave it to the screen. In a
    /// pause and in the replay viewer it is the free arrow.
    fn cursor(&self, _run: &Run<S>) -> Option<Cursor> {
        None
    }
}

impl<S: Simulation> View<S> for Box<dyn View<S>> {
    fn draw(&mut self, run: &Run<S>, canvas: &mut Canvas) {
        (**self).draw(run, canvas);
    }

    fn tick(&mut self, run: &Run<S>, audio: &mut Audio) {
        (**self).tick(run, audio);
    }

    fn reset(&mut self, run: &Run<S>) {
        (**self).reset(run);
    }

    fn open(&mut self, context: &mut Context) {
        (**self).open(context);
    }

    fn speed(&self, run: &Run<S>) -> f64 {
        (**self).speed(run)
    }

    fn cursor(&self, run: &Run<S>) -> Option<Cursor> {
        (**self).cursor(run)
    }
}

/// A view that is only a function.
pub(crate) struct FunctionView<S> {
    pub draw: fn(&S, &mut Canvas),
}

impl<S: Simulation> View<S> for FunctionView<S> {
    fn draw(&mut self, run: &Run<S>, canvas: &mut Canvas) {
        (self.draw)(run.state(), canvas);
    }
}
