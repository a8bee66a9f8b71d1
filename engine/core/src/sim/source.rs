//! Where each tick's input comes from.

use super::run::Run;
use super::simulation::Simulation;
use crate::input::Input;

/// Anything that decides a run's next input: devices, an autopilot, a script or a remote player.
///
/// A source only looks at the run. The caller hands its answer to [`Run::step`]. Any closure that
/// takes a `&Run<S>` and returns an [`Input`] is a source.
pub trait InputSource<S: Simulation> {
    /// The input for the tick that `run` takes next.
    fn next_input(&mut self, run: &Run<S>) -> Input<S::Action>;
}

impl<S, F> InputSource<S> for F
where
    S: Simulation,
    F: FnMut(&Run<S>) -> Input<S::Action>,
{
    fn next_input(&mut self, run: &Run<S>) -> Input<S::Action> {
        self(run)
    }
}
