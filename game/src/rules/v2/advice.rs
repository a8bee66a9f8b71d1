//! Watches what the player does in a room, and chooses what to tell them.

use super::game::Game;
use super::goals;
use super::spec::{Cue, Room};

/// A room is slow after this long.
const SLOW_TICKS: u32 = 25 * 60;
/// Echoes are idle once they have done nothing for this long.
const IDLE_TICKS: u32 = 150;
/// A ship that has been striking for this long has filled most of its trail with that.
const AIMED_TICKS: u16 = 140;
/// For how long a miss is spoken of.
const MISSED_TICKS: u32 = 200;
/// Advice stays for at least this long, so that it never flickers.
const LEAST_ADVICE_TICKS: u32 = 30;
/// This long after the last echo was called, the player is told how to start again.
const SPENT_TICKS: u32 = 10 * 60;
const HOW_TO_RESTART: &str = "You have no echoes left. Press {refrain} to start again.";

/// What the player is told.
pub struct Saying<'a> {
    pub text: &'a str,
    /// Ticks since it came.
    pub ticks: u32,
}

pub fn saying<'a>(game: &Game, room: &'a Room) -> Saying<'a> {
    let conduct = &game.room.conduct;
    let time = game.course.time;
    let mut saying = Saying {
        text: &room.hint,
        ticks: time.saturating_sub(conduct.advised_at),
    };
    if let Some(index) = conduct.advice
        && let Some(advice) = room.advice.get(usize::from(index))
    {
        saying.text = &advice.say;
    }
    if game.room.echoes_left == Some(0)
        && let Some(called_at) = conduct.called_at
        && let Some(ticks) = time.checked_sub(called_at + SPENT_TICKS)
    {
        saying.text = HOW_TO_RESTART;
        saying.ticks = ticks;
    }
    // The room's time stands still during a hit, so this cannot wait to be chosen or to fade in.
    if holds(Cue::Hit, game)
        && let Some(advice) = room.advice.iter().find(|advice| advice.when == Cue::Hit)
    {
        saying.text = &advice.say;
        saying.ticks = LEAST_ADVICE_TICKS;
    }
    saying
}

pub fn watch(game: &mut Game, room: &Room) {
    note_conduct(game);
    let mut chosen = None;
    for (index, advice) in (0..).zip(&room.advice) {
        if holds(advice.when, game) {
            chosen = Some(index);
        }
    }
    let time = game.course.time;
    let conduct = &mut game.room.conduct;
    if chosen != conduct.advice && time >= conduct.advised_at + LEAST_ADVICE_TICKS {
        conduct.advice = chosen;
        conduct.advised_at = time;
    }
}

fn note_conduct(game: &mut Game) {
    let mut is_ship_striking = false;
    let mut is_echo_striking = false;
    for striker in game.foes.iter().flat_map(|foe| foe.strikers()) {
        if striker.is_echo() {
            is_echo_striking = true;
        } else {
            is_ship_striking = true;
        }
    }
    let echoes = game.players[0].loyal_echoes();
    let absorbed = echoes.map(|echo| echo.full_strength - echo.strength).sum();

    let conduct = &mut game.room.conduct;
    if is_echo_striking || absorbed > conduct.absorbed {
        conduct.echo_busy_at = game.course.time;
    }
    conduct.absorbed = absorbed;
    if is_ship_striking {
        conduct.striking_ticks = conduct.striking_ticks.saturating_add(1);
    } else {
        conduct.striking_ticks = 0;
    }
}

fn holds(cue: Cue, game: &Game) -> bool {
    let player = &game.players[0];
    let conduct = &game.room.conduct;
    let time = game.course.time;
    let has_echo = player.loyal_echoes().next().is_some();
    let is_idle = has_echo && time >= conduct.echo_busy_at + IDLE_TICKS;
    match cue {
        Cue::Slow => conduct.earlier_ticks.saturating_add(time) >= SLOW_TICKS,
        Cue::Echo => has_echo,
        Cue::StillEcho => {
            has_echo && conduct.called_at.is_some() && !player.loyal_echoes().any(goals::moves)
        }
        Cue::IdleEcho => is_idle,
        Cue::Aimed => {
            conduct.striking_ticks >= AIMED_TICKS && player.is_ready() && (is_idle || !has_echo)
        }
        Cue::Hit => game.is_hit_pending() && player.can_undo(),
        Cue::Missed => conduct.missed_at.is_some_and(|at| time < at + MISSED_TICKS),
    }
}
