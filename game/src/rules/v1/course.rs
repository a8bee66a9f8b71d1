//! The way through a run: waves, mid-boss, waves, warning, boss, and on to the next stage.

use super::boss::Fight;
use super::endless;
use super::event::{Event, Events};
use super::plan::{Difficulty, Mode, Part, Plan};
use super::setup::Setup;
use super::stage::Stage;
use serde::{Deserialize, Serialize};
use tierce::prelude::*;

pub const WARNING_TICKS: u32 = 170;
pub const CLEAR_TICKS: u32 = 210;
/// Patterns are written for ranks up to 1, and bear a quarter more.
const MOST_EIGHTHS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Section {
    Opening,
    MidBoss,
    Closing,
    Warning,
    Boss,
    Clear,
    /// Nothing more comes.
    Done,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Course {
    /// The stage, or in Endless the boss, counted from 0.
    pub round: u32,
    pub section: Section,
    /// Ticks since the section began.
    pub time: u32,
    /// The rank. It is in whole eighths, so that a ring of `8 + $rank * 16` bullets closes evenly.
    eighths: u32,
    /// What Endless makes its bosses from.
    seed: u64,
}

impl Course {
    pub fn new(plan: Plan, seed: u64) -> Self {
        let round = match plan.mode {
            Mode::Practice { stage, .. } => stage.into(),
            Mode::Arcade | Mode::Endless => 0,
        };
        let section = match plan.mode.part() {
            Part::Stage if plan.mode == Mode::Endless => Section::Warning,
            Part::Stage => Section::Opening,
            Part::MidBoss => Section::MidBoss,
            Part::Phase(_) => Section::Boss,
        };
        let eighths = match plan.difficulty {
            Difficulty::Easy => 0,
            Difficulty::Normal => 3,
            Difficulty::Hard => 6,
            Difficulty::Virtuoso => 8,
        };
        Self {
            round,
            section,
            time: 0,
            eighths,
            seed,
        }
    }

    /// The patterns' `$rank`.
    pub fn rank(&self) -> f64 {
        f64::from(self.eighths) / 8.0
    }

    /// Endless goes round the stages for their themes.
    pub fn stage<'a>(&self, setup: &'a Setup) -> &'a Stage {
        &setup.stages[self.round as usize % setup.stages.len()]
    }

    /// Announces the section, or returns the fight that it consists of.
    pub fn open_section(&self, setup: &Setup, events: &mut dyn Events) -> Option<Fight> {
        match self.section {
            Section::MidBoss => {
                let midboss = self.stage(setup).midboss.clone();
                return Some(Fight::with_midboss(midboss));
            }
            Section::Boss => return Some(self.boss_fight(setup)),
            Section::Warning => events.emit(Event::Warning),
            Section::Clear => events.emit(Event::StageClear),
            Section::Opening | Section::Closing | Section::Done => {}
        }
        None
    }

    fn boss_fight(&self, setup: &Setup) -> Fight {
        let mode = setup.plan.mode;
        let boss = if mode == Mode::Endless {
            endless::generate(&setup.stages, self.seed, self.round)
        } else {
            self.stage(setup).boss.clone()
        };
        let first_phase = match mode.part() {
            Part::Phase(phase) => phase,
            Part::Stage | Part::MidBoss => 0,
        };
        Fight::with_boss(boss, first_phase)
    }

    /// Goes on to the next section. Returns the run's ending if there is none.
    pub fn close_section(&mut self, setup: &Setup) -> Option<Ending> {
        let mode = setup.plan.mode;
        self.time = 0;
        self.section = match self.section {
            Section::Opening => Section::MidBoss,
            Section::MidBoss if mode.part() == Part::Stage => Section::Closing,
            Section::Closing => Section::Warning,
            Section::Warning => Section::Boss,
            Section::MidBoss | Section::Boss => Section::Clear,
            Section::Clear | Section::Done => self.start_next_round(setup),
        };
        match self.section {
            Section::Done if mode == Mode::Arcade => Some(Ending::Won),
            Section::Done => Some(Ending::Finished),
            _ => None,
        }
    }

    /// Returns the round's first section.
    fn start_next_round(&mut self, setup: &Setup) -> Section {
        let is_last_stage = self.round as usize + 1 >= setup.stages.len();
        match setup.plan.mode {
            Mode::Endless => {
                self.round += 1;
                self.eighths = (self.eighths + 1).min(MOST_EIGHTHS);
                Section::Warning
            }
            Mode::Arcade if !is_last_stage => {
                self.round += 1;
                Section::Opening
            }
            Mode::Arcade | Mode::Practice { .. } => Section::Done,
        }
    }
}
