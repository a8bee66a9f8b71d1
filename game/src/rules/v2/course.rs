//! The way through a run: waves, mid-boss, waves, warning, boss, and on to the next stage.

use super::endless;
use super::plan::{Difficulty, Mode, Part};
use super::setup::Setup;
use super::spec::{Room, Stage, Wave};
use serde::{Deserialize, Serialize};

/// Patterns are written for ranks up to 1, and bear a quarter more.
const MOST_EIGHTHS: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Section {
    Opening,
    MidBoss,
    Closing,
    Warning,
    Boss,
    /// A puzzle, or a step of the lesson.
    Room,
    Clear,
    /// Nothing more comes.
    Done,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Course {
    /// The stage, the room, or in Endless the boss, counted from 0.
    pub round: u32,
    pub section: Section,
    /// Ticks since the section began.
    pub time: u32,
    /// The rank. It is in whole eighths, so that a ring of `8 + $rank * 16` bullets closes evenly.
    pub eighths: u16,
    /// The index of the stage that is played, or in Endless of the one that the boss is from.
    stage: u8,
    /// Whether the boss that follows the warning is that stage's boss, and not its mid-boss.
    pub ends_with_major: bool,
    /// What Endless makes its bosses from.
    pub seed: u64,
}

impl Course {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let mode = setup.plan.mode;
        let round = match mode {
            Mode::Practice { stage, .. } => stage.into(),
            _ => 0,
        };
        let eighths = match setup.plan.difficulty {
            _ if mode.has_rooms() => 0,
            Difficulty::Easy => 0,
            Difficulty::Normal => 3,
            Difficulty::Hard => 6,
            Difficulty::Virtuoso => 8,
        };
        let mut course = Self {
            round,
            section: Section::Opening,
            time: 0,
            eighths,
            stage: 0,
            ends_with_major: true,
            seed,
        };
        course.section = course.open_round(setup);
        course
    }

    /// The patterns' `$rank`.
    pub fn rank(&self) -> f64 {
        f64::from(self.eighths) / 8.0
    }

    /// `None` in a mode that is played in rooms.
    pub fn stage<'a>(&self, setup: &'a Setup) -> Option<&'a Stage> {
        if setup.plan.mode.has_rooms() {
            return None;
        }
        setup.stages.get(usize::from(self.stage))
    }

    /// `None` in a mode that is played in stages.
    pub fn room<'a>(&self, setup: &'a Setup) -> Option<&'a Room> {
        if !setup.plan.mode.has_rooms() {
            return None;
        }
        setup.rooms.get(self.round as usize)
    }

    /// The waves of the present section.
    pub fn waves<'a>(&self, setup: &'a Setup) -> &'a [Wave] {
        match (self.section, self.stage(setup), self.room(setup)) {
            (Section::Opening, Some(stage), _) => &stage.opening,
            (Section::Closing, Some(stage), _) => &stage.closing,
            (Section::Room, _, Some(room)) => &room.waves,
            _ => &[],
        }
    }

    pub fn go_to_next_section(&mut self, setup: &Setup) {
        self.time = 0;
        self.section = match self.section {
            Section::Opening => Section::MidBoss,
            Section::MidBoss if setup.plan.mode.part() == Part::Stage => Section::Closing,
            Section::Closing => Section::Warning,
            Section::Warning => Section::Boss,
            Section::MidBoss | Section::Boss | Section::Room => Section::Clear,
            Section::Clear if self.has_next_round(setup) => {
                self.round += 1;
                if setup.plan.mode == Mode::Endless {
                    self.eighths = (self.eighths + 1).min(MOST_EIGHTHS);
                }
                self.open_round(setup)
            }
            Section::Clear | Section::Done => Section::Done,
        };
    }

    fn has_next_round(&self, setup: &Setup) -> bool {
        let next = self.round as usize + 1;
        match setup.plan.mode {
            Mode::Endless => true,
            Mode::Arcade => next < setup.stages.len(),
            Mode::Lesson | Mode::Puzzle { .. } => next < setup.rooms.len(),
            Mode::Practice { .. } => false,
        }
    }

    /// Returns the round's first section.
    fn open_round(&mut self, setup: &Setup) -> Section {
        let mode = setup.plan.mode;
        if mode.has_rooms() {
            return Section::Room;
        }
        if mode == Mode::Endless {
            let model = endless::model(&setup.stages, self.seed, self.round);
            self.stage = model.stage;
            self.ends_with_major = model.is_major;
            return Section::Warning;
        }
        self.stage = self.round as u8;
        match mode.part() {
            Part::Stage => Section::Opening,
            Part::MidBoss => Section::MidBoss,
            Part::Phase(_) => Section::Boss,
        }
    }
}
