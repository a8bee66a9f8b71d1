//! Which piece goes with what.

use super::{bosses, interludes, mid_bosses, stages};
use crate::scene::{Banner, Figure, RunKind, Scene};
use crate::sound::score::Piece;
use tierce::prelude::*;

/// The fanfare's first two bars take this long. A shorter pause is left to a sound effect.
const FANFARE_TICKS: u32 = 200;

/// The music of the menus.
pub const TITLE: Theme = Theme::Title;

/// Names a piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    Prelude,
    Canon,
    Nocturne,
    Toccata,
    Coda,
    TuningFork,
    Understudy,
    NightLight,
    PageTurner,
    Encore,
    Metronome,
    Round,
    Lullaby,
    GrandOrgan,
    Maestro,
    Rosette,
    Title,
    Study,
    Warning,
    Clear,
    Offer,
    Lament,
}

impl Theme {
    /// In the order of their numbers.
    pub const ALL: [Self; 22] = [
        Self::Prelude,
        Self::Canon,
        Self::Nocturne,
        Self::Toccata,
        Self::Coda,
        Self::TuningFork,
        Self::Understudy,
        Self::NightLight,
        Self::PageTurner,
        Self::Encore,
        Self::Metronome,
        Self::Round,
        Self::Lullaby,
        Self::GrandOrgan,
        Self::Maestro,
        Self::Rosette,
        Self::Title,
        Self::Study,
        Self::Warning,
        Self::Clear,
        Self::Offer,
        Self::Lament,
    ];

    pub const STAGES: [Self; 5] = [
        Self::Prelude,
        Self::Canon,
        Self::Nocturne,
        Self::Toccata,
        Self::Coda,
    ];

    /// It depends on the scene alone, so it is right after any seek.
    pub fn of_scene(scene: &Scene) -> Self {
        if scene.offer.is_some() {
            return Self::Offer;
        }
        let progress = &scene.progress;
        if matches!(progress.kind, RunKind::Lesson | RunKind::Puzzle) {
            return Self::Study;
        }
        match scene.tally.ending {
            Some(Ending::Lost) => return Self::Lament,
            Some(Ending::Won) => return Self::Title,
            Some(_) => return Self::Clear,
            None => {}
        }
        match (progress.banner, &scene.boss) {
            (Some(Banner::Clear { ticks }), _) if ticks >= FANFARE_TICKS => Self::Clear,
            (Some(Banner::Clear { .. } | Banner::Warning), _) => Self::Warning,
            (_, Some(boss)) => Self::of_figure(boss.figure),
            (_, None) => Self::STAGES[usize::from(progress.theme) % Self::STAGES.len()],
        }
    }

    fn of_figure(figure: Figure) -> Self {
        match figure {
            Figure::TuningFork => Self::TuningFork,
            Figure::Understudy => Self::Understudy,
            Figure::NightLight => Self::NightLight,
            Figure::PageTurner => Self::PageTurner,
            Figure::Encore => Self::Encore,
            Figure::Metronome => Self::Metronome,
            Figure::Round => Self::Round,
            Figure::Lullaby => Self::Lullaby,
            Figure::GrandOrgan => Self::GrandOrgan,
            Figure::Maestro => Self::Maestro,
            Figure::Rosette => Self::Rosette,
        }
    }

    pub fn piece(self) -> &'static Piece {
        match self {
            Self::Prelude => &stages::PRELUDE,
            Self::Canon => &stages::CANON,
            Self::Nocturne => &stages::NOCTURNE,
            Self::Toccata => &stages::TOCCATA,
            Self::Coda => &stages::CODA,
            Self::TuningFork => &mid_bosses::TUNING_FORK,
            Self::Understudy => &mid_bosses::UNDERSTUDY,
            Self::NightLight => &mid_bosses::NIGHT_LIGHT,
            Self::PageTurner => &mid_bosses::PAGE_TURNER,
            Self::Encore => &mid_bosses::ENCORE,
            Self::Metronome => &bosses::METRONOME,
            Self::Round => &bosses::ROUND,
            Self::Lullaby => &bosses::LULLABY,
            Self::GrandOrgan => &bosses::GRAND_ORGAN,
            Self::Maestro => &bosses::MAESTRO,
            Self::Rosette => &bosses::ROSETTE,
            Self::Title => &interludes::TITLE,
            Self::Study => &interludes::STUDY,
            Self::Warning => &interludes::WARNING,
            Self::Clear => &interludes::CLEAR,
            Self::Offer => &interludes::OFFER,
            Self::Lament => &interludes::LAMENT,
        }
    }
}
