//! What a worker is asked to do, and what it reports.

use super::archive::{Address, Archive};
use super::cell::Claim;
use super::checkpoint::{Checkpoint, PackedInputs};
use super::model::Model;
use super::reading::Facts;
use super::style::Style;
use super::survey::{self, Survey};
use crate::explore::inputs::{Hold, Inputs};
use crate::explore::saved::Saved;
use crate::explore::subject::Stop;
use crate::fault::Fault;
use crate::input::Levels;
use std::sync::Arc;

/// A tick of a hunt for hidden state is simulated this many times.
pub(super) const TICKS_PER_AUDITED_TICK: u64 = 5;

/// What all workers read during a round, and what is changed between rounds.
pub(super) struct Board {
    pub archive: Archive,
    pub model: Model,
    pub screen: [u16; 2],
    /// Whether surveys have their reseeded lane.
    pub may_reseed: bool,
    pub jobs: Vec<Job>,
}

pub(super) struct Job {
    pub task: Task,
    pub milestone: Address,
    pub from: Arc<Checkpoint>,
    pub style: Style,
    /// How long the inputs that it makes up are.
    pub ticks: u32,
    /// The ticks from one look to the next.
    pub stride: u32,
    pub seed: u64,
}

impl Job {
    /// The inputs of a survey's idle lane and of its played lane.
    pub fn survey_lanes(&self, played: &Inputs) -> [Inputs; 2] {
        let rest = |pointer, ticks| Hold {
            levels: Levels {
                pointer,
                ..Levels::default()
            },
            ticks,
        };
        let still_pointer = self.from.saved.input.pointer;
        let mut idle = Inputs::default();
        idle.push(rest(still_pointer, survey::LANE_TICKS));

        let mut active = Inputs::default();
        let mut pointer = still_pointer;
        for &hold in played.holds() {
            let mut hold = hold;
            // The pointer belongs to no player, and its effect must not be taken for one's.
            if self.task == Task::Survey {
                pointer = hold.levels.pointer;
            }
            hold.levels.pointer = pointer;
            active.push(hold);
        }
        active.push(rest(pointer, survey::HALF_TICKS + 1));
        [idle, active]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    /// Looks for new states. If it `may_audit`, a new fact makes it audit the same inputs too.
    Scout { may_audit: bool },
    /// Learns how the fields behave.
    Survey,
    /// Learns whether the game listens to this player.
    Listen(usize),
    /// Hunts for hidden state.
    Audit,
    /// As `Audit`, but gets to the state by playing from the start, not by loading it.
    Retrace,
    /// Plays a stretch of a run that goes on and on.
    Endure(Purpose),
}

/// What a run that goes on and on is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The faults that only need time.
    Time,
    /// A state that keeps growing.
    Growth,
}

#[derive(Default)]
pub(super) struct Report {
    /// All the ticks that were simulated.
    pub ticks: u64,
    /// How many of them were played in the hunt for hidden state, each counted once.
    pub audited_ticks: u32,
    pub inputs: PackedInputs,
    pub finds: Vec<Find>,
    /// The cells that it passed through, each as its milestone and its index there.
    pub visits: Vec<(Address, u32)>,
    pub survey: Option<Survey>,
    pub incident: Option<Incident>,
}

impl Report {
    /// Whether the job was stopped before it found anything.
    pub fn is_blocked(&self) -> bool {
        self.incident.is_some() && self.finds.iter().all(|find| find.saved.is_none())
    }

    /// That of a job whose state could not be loaded.
    pub fn of_unloadable_state(fault: Fault) -> Self {
        let incident = Incident {
            stop: Some(Stop::Fault(Box::new(fault))),
            inputs: Inputs::default(),
        };
        Self {
            ticks: 1,
            incident: Some(incident),
            ..Self::default()
        }
    }
}

/// A state that is worth keeping.
pub(super) struct Find {
    /// `None` for the state that the job began in.
    pub saved: Option<Saved>,
    pub claims: Vec<(Address, Claim)>,
    /// Given if it may be a milestone.
    pub facts: Option<Facts>,
    pub has_ended: bool,
}

/// Something that may be a fault or the goal. It is certain only once it is played from the start.
pub(super) struct Incident {
    /// `None` if playing from the start led to another state than the one that was kept.
    pub stop: Option<Stop>,
    /// From the state that the job began in.
    pub inputs: Inputs,
}
