//! How far a run of rules 2 has come, and what it advises.

use crate::rules::v2 as rules;
use crate::scene::progress::{Banner, Offer, Plate, PlatePurpose, Progress, Room, RunKind, Tally};
use crate::scene::whole::Scene;
use rules::course::Section;
use rules::game::Game;
use rules::lives::is_offer_listening;
use rules::plan::Mode;
use rules::progress::{BRIEF_CLEAR_TICKS, CLEAR_TICKS};
use rules::setup::Setup;
use rules::spec::Place;
use rules::tally::LINKS_PER_STEP;
use rules::{advice, plates, rooms};

/// For how long the hint of a wave or of a phase is shown.
const HINT_TICKS: u32 = 420;

pub fn fill(game: &Game, setup: &Setup, scene: &mut Scene) {
    fill_progress(game, setup, &mut scene.progress);
    scene.tally = tally(&game.tally, setup.plan.mode);
    scene.offer = game.timers.offer.map(offer);
    fill_room(game, setup, scene);

    let hint = present_hint(game, setup);
    scene.hint.clear();
    scene.hint.push_str(hint.text);
    scene.hint_ticks = hint.ticks;
    scene.hint_ticks_left = hint.ticks_left;
}

fn is_graded(mode: Mode) -> bool {
    matches!(mode, Mode::Arcade | Mode::Practice { .. })
}

fn fill_progress(game: &Game, setup: &Setup, progress: &mut Progress) {
    let course = &game.course;
    let plan = setup.plan;
    progress.kind = match plan.mode {
        Mode::Arcade | Mode::Practice { .. } => RunKind::Stages,
        Mode::Endless => RunKind::Endless,
        Mode::Lesson => RunKind::Lesson,
        Mode::Puzzle { .. } => RunKind::Puzzle,
    };
    progress.is_practice = plan.is_practice();
    progress.is_invulnerable = plan.forgives_misses();
    progress.difficulty = plan.difficulty.name();
    progress.round = match plan.mode {
        Mode::Puzzle { index } => u32::from(index) + 1,
        _ => course.round + 1,
    };
    if let Some(stage) = course.stage(setup) {
        progress.stage_name.clone_from(&stage.name);
        progress.theme = stage.theme;
    } else if let Some(room) = course.room(setup) {
        progress.stage_name.clone_from(&room.name);
        progress.theme = room.theme;
    }
    progress.banner = match course.section {
        Section::Opening => Some(Banner::StageName),
        Section::Warning => Some(Banner::Warning),
        Section::Clear if is_graded(plan.mode) => Some(Banner::Clear { ticks: CLEAR_TICKS }),
        Section::Clear => Some(Banner::Clear {
            ticks: BRIEF_CLEAR_TICKS,
        }),
        _ => None,
    };
    progress.banner_ticks = course.time;
}

fn tally(tally: &rules::tally::Tally, mode: Mode) -> Tally {
    Tally {
        score: tally.score(),
        best_score: tally.final_score(),
        multiplier: tally.multiplier(),
        multiplier_progress: (tally.links % LINKS_PER_STEP) as f32 / LINKS_PER_STEP as f32,
        multiplier_time: tally.hold_share(),
        ledger: Some(tally.ledger),
        card: is_graded(mode).then_some(tally.card),
        grazes: tally.grazes,
        misses: tally.misses,
        continues: tally.continues,
        lives: tally.lives,
        ending: tally.ending,
    }
}

fn offer(ticks_left: u16) -> Offer {
    Offer {
        seconds_left: ticks_left.div_ceil(60).into(),
        is_listening: is_offer_listening(ticks_left),
    }
}

fn fill_room(game: &Game, setup: &Setup, scene: &mut Scene) {
    scene.room = None;
    scene.plates.clear();
    let Some(room) = game.course.room(setup) else {
        return;
    };
    let is_open = game.course.section == Section::Room;
    let ticks_left = rooms::ticks_left(game, room).filter(|_| is_open);
    scene.room = Some(Room {
        count: setup.rooms.len(),
        echoes_left: game.room.echoes_left,
        seconds_left: ticks_left.map(|ticks| ticks.div_ceil(60)),
    });
    fill_plates(game, room, &mut scene.plates);
}

fn fill_plates(game: &Game, room: &rules::spec::Room, shown: &mut Vec<Plate>) {
    let plate_at = |place: Place| Plate {
        position: place.position(),
        radius: plates::PLATE_RADIUS,
        purpose: PlatePurpose::Goal,
        is_covered: plates::is_covered(game, place),
        is_done: false,
    };
    for &place in &room.plates {
        shown.push(Plate {
            is_done: game.room.are_plates_done,
            ..plate_at(place)
        });
    }
    for (index, &place) in (0..).zip(&room.notes) {
        shown.push(Plate {
            purpose: PlatePurpose::Note { number: index + 1 },
            is_covered: game.room.held_notes[usize::from(index)],
            is_done: index < game.room.notes_played,
            ..plate_at(place)
        });
    }
    for fence in &room.fences {
        if let Some(place) = fence.pedal {
            let door = fence.from.position().midpoint(fence.to.position());
            shown.push(Plate {
                purpose: PlatePurpose::Pedal { door },
                ..plate_at(place)
            });
        }
    }
}

#[derive(Default)]
struct Hint<'a> {
    text: &'a str,
    /// Ticks since it came.
    ticks: u32,
    /// A room's has no end.
    ticks_left: Option<u32>,
}

/// The phase's, or the latest wave's, or else the room's.
fn present_hint<'a>(game: &Game, setup: &'a Setup) -> Hint<'a> {
    let course = &game.course;
    let mut hint = Hint::default();
    if let (Some(fight), Some(stage)) = (game.fight, course.stage(setup))
        && fight.time < HINT_TICKS
    {
        hint.text = &fight.current_phase(stage).hint;
        hint.ticks = fight.time;
        hint.ticks_left = Some(HINT_TICKS - fight.time);
    }
    if let (Section::Room, Some(room)) = (course.section, course.room(setup)) {
        let saying = advice::saying(game, room);
        hint.text = saying.text;
        hint.ticks = saying.ticks;
    }
    let mut least_age = HINT_TICKS;
    for wave in course.waves(setup) {
        if let Some(age) = course.time.checked_sub(wave.at.into())
            && age < least_age
            && !wave.hint.is_empty()
        {
            least_age = age;
            hint.text = &wave.hint;
            hint.ticks = age;
            hint.ticks_left = Some(HINT_TICKS - age);
        }
    }
    hint
}
