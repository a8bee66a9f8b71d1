//! What kind of run a scene is of, how far it has come, and how well.

use crate::rules::{Card, Ledger};
use tierce::prelude::*;

#[derive(Default)]
pub struct Progress {
    pub kind: RunKind,
    /// Whether it sets no score.
    pub is_practice: bool,
    pub is_invulnerable: bool,
    pub difficulty: &'static str,
    /// The stage, the boss of Endless, the puzzle or the room of the lesson, counted from 1.
    pub round: u32,
    /// The stage's or the room's.
    pub stage_name: String,
    /// Which backdrop, colours and music it has.
    pub theme: u8,
    /// What is announced at the start of the present part of the stage.
    pub banner: Option<Banner>,
    /// Ticks since that part began.
    pub banner_ticks: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum RunKind {
    /// Arcade, or practice of some of it.
    #[default]
    Stages,
    Endless,
    Lesson,
    Puzzle,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Banner {
    StageName,
    Warning,
    /// It is up for this many ticks.
    Clear {
        ticks: u32,
    },
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub score: i64,
    /// The highest score of the run, which a continue leaves standing.
    pub best_score: i64,
    pub multiplier: u32,
    /// How far it is to the next higher multiplier, from 0 to 1.
    pub multiplier_progress: f32,
    /// From 1 down to 0, when the multiplier starts to fall.
    pub multiplier_time: f32,
    /// Where the score has come from. Rules 1 keep no account of that.
    pub ledger: Option<Ledger>,
    /// How the present stage is going, in a run whose stages are graded.
    pub card: Option<Card>,
    pub grazes: u32,
    pub misses: u32,
    pub continues: u32,
    /// Ships in reserve.
    pub lives: u8,
    pub ending: Option<Ending>,
}

/// A puzzle, or a step of the lesson.
#[derive(Clone, Copy)]
pub struct Room {
    /// How many rooms the run has.
    pub count: usize,
    /// How many more echoes may be called, if there is a limit.
    pub echoes_left: Option<u8>,
    pub seconds_left: Option<u32>,
}

/// A place in a room that is to be covered.
#[derive(Clone, Copy)]
pub struct Plate {
    pub position: Vec2,
    pub radius: f32,
    pub purpose: PlatePurpose,
    pub is_covered: bool,
    /// Whether it has served its purpose.
    pub is_done: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PlatePurpose {
    /// All of these must be covered by a ship or an echo at one time.
    Goal,
    /// Echoes must touch these in the order of their numbers, which start at 1.
    Note { number: u8 },
    /// While it is covered, the fence whose middle is at `door` is open.
    Pedal { door: Vec2 },
}

/// The offer of a continue. Fire takes it, and Refrain turns it down.
#[derive(Clone, Copy)]
pub struct Offer {
    pub seconds_left: u32,
    /// Whether it takes an answer yet.
    pub is_listening: bool,
}
