//! What the engine's screens for playing share: a session that runs, is paused, or is over.

use super::session::Session;
use super::view::View;
use crate::input::MenuInput;
use crate::runtime::Context;
use tierce_core::Result;
use tierce_core::sim::{Ending, Outcome, Simulation};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Running,
    Paused,
    Over(Outcome),
}

pub(super) struct Playing<S: Simulation> {
    pub session: Session<S, Box<dyn View<S>>>,
    pub phase: Phase,
}

impl<S: Simulation> Playing<S> {
    pub fn new(session: Session<S, Box<dyn View<S>>>) -> Self {
        Self {
            session,
            phase: Phase::Running,
        }
    }

    /// Such a run goes on through a game over, and cannot be started again.
    pub fn has_fixed_length(&self) -> bool {
        self.session.last_tick.is_some()
    }

    pub fn is_won(&self) -> bool {
        matches!(self.phase, Phase::Over(outcome) if outcome.ending == Some(Ending::Won))
    }

    pub fn update(&mut self, context: &mut Context) -> Result<()> {
        self.pause_or_resume(context);
        if self.phase == Phase::Running {
            self.session.update(context)?;
        } else {
            self.session.catch_up(context)?;
            self.session.reload(context)?;
        }

        let outcome = self.session.run().state().outcome();
        let has_ended = outcome.ending.is_some() && !self.has_fixed_length();
        if has_ended && self.phase == Phase::Running {
            self.session.finish(context)?;
            self.phase = Phase::Over(outcome);
        } else if !has_ended && matches!(self.phase, Phase::Over(_)) {
            // A reload has taken the run back to before its ending.
            self.phase = Phase::Paused;
        }
        Ok(())
    }

    fn pause_or_resume(&mut self, context: &Context) {
        let toggled = context.menu() == Some(MenuInput::Pause);
        let has_player = self.session.autopilot.is_none() && !self.has_fixed_length();
        let player_left = has_player && context.lost_focus();
        match self.phase {
            Phase::Running if toggled || player_left => self.phase = Phase::Paused,
            Phase::Paused if toggled && !player_left => self.phase = Phase::Running,
            _ => {}
        }
    }
}

pub(super) fn headline(outcome: Outcome) -> &'static str {
    match outcome.ending {
        Some(Ending::Won) => "You win",
        _ => "Game over",
    }
}
