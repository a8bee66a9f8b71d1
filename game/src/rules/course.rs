//! The way through a run: waves, mid-boss, waves, warning, boss, and on to the next stage.

use super::{Event, Fight, Game, Mode, Part, Plan, Setup, Stage, endless};
use serde::{Deserialize, Serialize};
use tierce::prelude::*;

const WARNING_TICKS: u32 = 170;
const CLEAR_TICKS: u32 = 210;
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
    eighths: u32,
    seed: u64,
}

impl Course {
    pub(super) fn new(plan: Plan, seed: u64) -> Self {
        let (round, section) = match plan.mode {
            Mode::Arcade => (0, Section::Opening),
            Mode::Endless => (0, Section::Warning),
            Mode::Practice {
                stage,
                part: Part::Stage,
            } => (stage, Section::Opening),
            Mode::Practice {
                stage,
                part: Part::MidBoss,
            } => (stage, Section::MidBoss),
            Mode::Practice {
                stage,
                part: Part::Phase(_),
            } => (stage, Section::Boss),
        };
        Self {
            round: round.into(),
            section,
            time: 0,
            eighths: plan.difficulty.eighths(),
            seed,
        }
    }

    pub fn rank(&self) -> f64 {
        f64::from(self.eighths) / 8.0
    }

    pub fn stage<'a>(&self, setup: &'a Setup) -> &'a Stage {
        &setup.stages[self.round as usize % setup.stages.len()]
    }
}

impl Game {
    pub(super) fn follow_course(&mut self, tick: &mut Tick<Self>) {
        let (
            setup,
            Course {
                round,
                section,
                time,
                seed,
                ..
            },
        ) = (tick.setup(), self.course.clone());
        let (stage, mode) = (self.course.stage(setup), setup.plan.mode);
        let part = if let Mode::Practice { part, .. } = mode {
            part
        } else {
            Part::Stage
        };
        match section {
            _ if time > 0 => {}
            Section::MidBoss => self.boss = Some(Fight::new(stage.midboss.clone(), false, 0)),
            Section::Boss => {
                let boss = if mode == Mode::Endless {
                    endless::generate(&setup.stages, seed, round)
                } else {
                    stage.boss.clone()
                };
                self.boss = Some(Fight::new(
                    boss,
                    true,
                    if let Part::Phase(phase) = part {
                        phase
                    } else {
                        0
                    },
                ));
            }
            Section::Warning => tick.emit(Event::Warning),
            Section::Clear => tick.emit(Event::StageClear),
            _ => {}
        }
        self.fight(matches!(part, Part::Phase(_)), tick);

        let over = match section {
            Section::Opening => {
                self.send_waves(&stage.opening, time, tick) && self.enemies.is_empty()
            }
            Section::Closing => {
                self.send_waves(&stage.closing, time, tick) && self.enemies.is_empty()
            }
            Section::MidBoss | Section::Boss => self.boss.is_none(),
            Section::Warning => time >= WARNING_TICKS,
            Section::Clear => time >= CLEAR_TICKS,
            Section::Done => false,
        };
        self.course.time = time.saturating_add(1);
        if over {
            self.course.time = 0;
            self.course.section = match section {
                Section::Opening => Section::MidBoss,
                Section::MidBoss if part == Part::Stage => Section::Closing,
                Section::Closing => Section::Warning,
                Section::Warning => Section::Boss,
                Section::MidBoss | Section::Boss => Section::Clear,
                Section::Clear | Section::Done => self.next_round(setup),
            };
        }
    }

    fn next_round(&mut self, setup: &Setup) -> Section {
        let course = &mut self.course;
        match setup.plan.mode {
            Mode::Endless => {
                course.round += 1;
                course.eighths = (course.eighths + 1).min(MOST_EIGHTHS);
                Section::Warning
            }
            Mode::Arcade if course.round as usize + 1 < setup.stages.len() => {
                course.round += 1;
                Section::Opening
            }
            mode => {
                let won = mode == Mode::Arcade;
                self.tally.bonus(if won {
                    100_000 * i64::from(self.tally.lives + 1)
                } else {
                    0
                });
                self.tally
                    .ending
                    .get_or_insert(if won { Ending::Won } else { Ending::Finished });
                Section::Done
            }
        }
    }
}
