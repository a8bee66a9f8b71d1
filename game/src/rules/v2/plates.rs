//! The places of a room that are to be covered: plates, notes and pedals.

use super::craft::CraftId;
use super::event::{Event, Events};
use super::game::Game;
use super::player::FAST;
use super::spec::{Place, Room};

/// A craft this near to a plate, a note or a pedal covers it.
pub const PLATE_RADIUS: f32 = 22.0;

pub fn is_covered(game: &Game, place: Place) -> bool {
    CraftId::all().any(|id| covers(game, id, place))
}

fn is_covered_by_echo(game: &Game, place: Place) -> bool {
    CraftId::all().any(|id| id.is_echo() && covers(game, id, place))
}

/// An echo that dashes back to the start of its lap covers nothing on the way.
fn covers(game: &Game, id: CraftId, place: Place) -> bool {
    let Some(craft) = game.craft(id) else {
        return false;
    };
    let is_returning = game.loyal_echo(id).is_some_and(|echo| echo.is_returning());
    let is_dashing = is_returning && craft.previous.distance(craft.position) > FAST;
    !is_dashing && craft.position.distance(place.position()) < PLATE_RADIUS
}

pub fn press_plates(game: &mut Game, room: &Room, events: &mut dyn Events) {
    if game.room.are_plates_done {
        return;
    }
    if room.plates.iter().all(|&plate| is_covered(game, plate)) {
        game.room.are_plates_done = true;
        events.emit(Event::PlatesCovered);
    }
}

pub fn is_tune_done(game: &Game, room: &Room) -> bool {
    usize::from(game.room.notes_played) == room.notes.len()
}

/// A note sounds as an echo comes onto it.
pub fn play_notes(game: &mut Game, room: &Room, events: &mut dyn Events) {
    for (index, &note) in (0..).zip(&room.notes) {
        let is_held = is_covered_by_echo(game, note);
        let was_held = std::mem::replace(&mut game.room.held_notes[usize::from(index)], is_held);
        if !is_held || was_held || is_tune_done(game, room) {
            continue;
        }
        game.room.notes_played = notes_played_after(index, game.room.notes_played);
        let place = note.position();
        events.emit(Event::NotePlayed { place, index });
    }
}

/// The first note always starts the tune, and sounding the last right note again does no harm.
fn notes_played_after(note: u8, played: u8) -> u8 {
    if note == 0 || note == played || note + 1 == played {
        note + 1
    } else {
        0
    }
}
