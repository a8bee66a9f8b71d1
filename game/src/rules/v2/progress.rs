//! Plays the course's present section, and goes on to the next when it is over.

use super::card::{Card, Source};
use super::course::Section;
use super::event::Event;
use super::field::FIELD;
use super::fight::Fight;
use super::game::Game;
use super::plan::{Mode, Part};
use super::{enemies, fighting, rooms};
use tierce::prelude::*;

pub const WARNING_TICKS: u32 = 170;
/// For how long a stage's card is shown.
pub const CLEAR_TICKS: u32 = 330;
/// The pause after a room, or after a boss in Endless.
pub const BRIEF_CLEAR_TICKS: u32 = 60;
/// Winning Arcade pays this for each ship that is left, before the multiplier.
const SHIP_BONUS: u32 = 2000;

pub fn follow_course(game: &mut Game, tick: &mut Tick<Game>) {
    if game.course.time == 0 {
        open_section(game, tick);
    }
    if !play_section(game, tick) {
        game.course.time = game.course.time.saturating_add(1);
        return;
    }
    game.course.go_to_next_section(tick.setup());
    if game.course.section == Section::Done {
        finish(game, tick);
    }
}

fn open_section(game: &mut Game, tick: &mut Tick<Game>) {
    match game.course.section {
        Section::Opening => {
            // Each stage is graded and scored afresh, so practice of one compares with Arcade.
            game.tally.card = Card::default();
            game.tally.links = 0;
        }
        Section::MidBoss => game.fight = Some(Fight::new(false, 0)),
        Section::Boss => {
            let first_phase = match tick.setup().plan.mode.part() {
                Part::Phase(phase) => phase,
                Part::Stage | Part::MidBoss => 0,
            };
            game.fight = Some(Fight::new(game.course.ends_with_major, first_phase));
        }
        Section::Warning => tick.emit(Event::Warning),
        Section::Room => rooms::open(game, tick),
        Section::Clear => tick.emit(Event::StageClear),
        Section::Closing | Section::Done => {}
    }
}

/// Returns whether the section is over.
fn play_section(game: &mut Game, tick: &mut Tick<Game>) -> bool {
    let mode = tick.setup().plan.mode;
    let time = game.course.time;
    match game.course.section {
        Section::Opening | Section::Closing => {
            let are_all_in = enemies::send_waves(game, tick.setup());
            are_all_in && game.foes.is_empty()
        }
        Section::MidBoss | Section::Boss => {
            fighting::fight(game, tick);
            game.fight.is_none()
        }
        Section::Room => rooms::play(game, tick),
        Section::Warning => time >= WARNING_TICKS,
        Section::Clear if mode.has_rooms() || mode == Mode::Endless => time >= BRIEF_CLEAR_TICKS,
        Section::Clear => time >= CLEAR_TICKS,
        Section::Done => false,
    }
}

fn finish(game: &mut Game, tick: &mut Tick<Game>) {
    let ending = match tick.setup().plan.mode {
        Mode::Arcade => {
            let bonus = SHIP_BONUS * u32::from(game.tally.lives + 1);
            game.tally.earn(Source::Bonus, bonus, FIELD.center(), tick);
            Ending::Won
        }
        Mode::Lesson | Mode::Puzzle { .. } => Ending::Won,
        Mode::Endless | Mode::Practice { .. } => Ending::Finished,
    };
    game.tally.finish(ending, tick);
}
