//! Makes sure of each incident by playing it from the start, and keeps one for each distinct fault.
//!
//! A job begins in a state that was saved and loaded. If that lost something, the job may meet a
//! fault that no player can. The fault to report is then the hidden state.

use super::checkpoint::Checkpoint;
use super::interface::Failure;
use super::job::{Incident, TICKS_PER_AUDITED_TICK};
use crate::explore::inputs::{Hold, Inputs};
use crate::explore::pulse::Pulse;
use crate::explore::subject::{Game, Stop};
use crate::fault::{Fault, FaultKind};
use tierce_pacing::{Error, ErrorKind, Result};

/// No more faults than this are kept, since each is shrunk.
const MOST_FAULTS: usize = 64;
/// After this many incidents that came to nothing, those that are alike are passed over.
const MOST_FALSE_ALARMS: usize = 4;
/// A large state is not searched for NaNs on every tick, so one may show this much later.
const LATEST_NOTICE: u32 = 1024;

pub(super) struct Findings<'a> {
    game: &'a dyn Game,
    pulse: &'a Pulse,
    pub failures: Vec<Failure>,
    pub goal: Option<Inputs>,
    goals_panic: Option<String>,
    /// The fault of each incident that came to nothing, if it had one.
    false_alarms: Vec<Option<Fault>>,
}

impl<'a> Findings<'a> {
    pub fn new(game: &'a dyn Game, pulse: &'a Pulse) -> Self {
        Self {
            game,
            pulse,
            failures: Vec::new(),
            goal: None,
            goals_panic: None,
            false_alarms: Vec::new(),
        }
    }

    pub fn has(&self, kind: FaultKind) -> bool {
        self.failures
            .iter()
            .any(|failure| failure.fault.kind == kind)
    }

    /// A goal that panics cannot be searched for.
    pub fn check_goal(&self) -> Result<()> {
        let Some(message) = &self.goals_panic else {
            return Ok(());
        };
        let cause = message.replacen("the game", "the goal's test", 1);
        Err(Error::new(ErrorKind::Panicked, cause))
    }

    fn is_known(&self, fault: &Fault) -> bool {
        let is_same = |failure: &Failure| failure.fault.is_same_bug(fault);
        self.failures.len() >= MOST_FAULTS
            || self.failures.iter().any(is_same)
            || (fault.kind == FaultKind::HiddenState && self.has(FaultKind::HiddenState))
    }

    /// Keeps what a run from the start came to with the last of these inputs.
    pub fn add(&mut self, stop: Stop, inputs: Inputs) {
        match stop {
            Stop::Goal => self.goal = Some(inputs),
            Stop::GoalPanicked(message) => self.goals_panic = Some(message),
            Stop::Fault(fault) if self.is_known(&fault) => {}
            Stop::Fault(fault) => self.failures.push(Failure {
                fault: *fault,
                inputs,
            }),
        }
    }

    /// Gives the ticks that it took.
    pub fn examine(&mut self, from: &Checkpoint, incident: Incident) -> Result<u64> {
        let fault = match incident.stop {
            Some(Stop::Goal) if self.goal.is_some() => return Ok(0),
            Some(Stop::Fault(fault)) if self.is_known(&fault) => return Ok(0),
            Some(Stop::Fault(fault)) => Some(*fault),
            Some(Stop::Goal | Stop::GoalPanicked(_)) | None => None,
        };
        let is_alike = |alarm: &&Option<Fault>| match (alarm, &fault) {
            (Some(alarm), Some(fault)) => alarm.is_same_bug(fault),
            (alarm, fault) => alarm.is_none() && fault.is_none(),
        };
        if self.false_alarms.iter().filter(is_alike).count() >= MOST_FALSE_ALARMS {
            return Ok(0);
        }

        let mut inputs = from.inputs();
        inputs.append(&incident.inputs);
        let kind = fault.as_ref().map(|fault| fault.kind);
        if let Some(&Hold { levels, .. }) = inputs.holds().last()
            && matches!(kind, Some(FaultKind::Nan | FaultKind::Growth))
        {
            let ticks = LATEST_NOTICE;
            inputs.push(Hold { levels, ticks });
        }

        let count_before = self.count();
        let mut ticks = self.replay(&inputs)?;
        if self.count() == count_before && !self.has(FaultKind::HiddenState) {
            ticks += self.hunt(&inputs)?;
        }
        if self.count() == count_before {
            self.false_alarms.push(fault);
        }
        Ok(ticks)
    }

    fn count(&self) -> usize {
        self.failures.len() + usize::from(self.goal.is_some())
    }

    fn replay(&mut self, inputs: &Inputs) -> Result<u64> {
        let mut subject = self.game.start(self.pulse)?;
        if let Some(stop) = subject.play(inputs) {
            self.add(stop, inputs.first(subject.ticks()));
        }
        Ok(subject.ticks().into())
    }

    fn hunt(&mut self, inputs: &Inputs) -> Result<u64> {
        let mut subject = self.game.start(self.pulse)?;
        if let Some(fault) = subject.hunt_hidden_state(inputs) {
            self.add(Stop::Fault(Box::new(fault)), inputs.first(subject.ticks()));
        }
        Ok(u64::from(subject.ticks()) * TICKS_PER_AUDITED_TICK)
    }
}
