//! The whole state, and the questions that several parts of a tick ask of it.

use super::beams::Ray;
use super::course::Course;
use super::craft::{Craft, CraftId, Fleet};
use super::echo::Echo;
use super::fight::Fight;
use super::foe::Foe;
use super::look::Look;
use super::plan::{Difficulty, Mode, Plan};
use super::player::{Life, Player, START};
use super::room_state::RoomState;
use super::setup::Setup;
use super::tally::Tally;
use serde::{Deserialize, Serialize};
use tierce::bullets::{Lasers, Pool};
use tierce::prelude::*;

pub const MOST_FOES: usize = 128;
const MOST_SHOTS: usize = 1000;
const MOST_BULLETS: usize = 12_000;
/// The ships of a duet start this far to each side of the middle.
const DUET_OFFSET: Vec2 = vec2(50.0, 0.0);
/// In a duet, foes aim at each ship in turn for this long.
const AIMING_TICKS: u32 = 100;

#[derive(Serialize, Deserialize)]
pub struct Game {
    /// One or two.
    pub players: Vec<Player>,
    /// What ships and echoes have fired.
    pub shots: Pool<CraftId>,
    /// What foes have fired.
    pub bullets: Pool<Look>,
    pub lasers: Lasers<Ray>,
    pub foes: Vec<Foe>,
    pub fight: Option<Fight>,
    pub course: Course,
    pub room: RoomState,
    pub tally: Tally,
    pub timers: Timers,
    pub(super) rng: Rng,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Timers {
    /// The ticks in which things have moved.
    pub clock: u32,
    /// Ticks for which everything stands still, so that a blow is felt.
    pub freeze: u8,
    /// Whether everything stood still in the last tick, for any reason.
    pub stood_still: bool,
    /// Ticks for which a continue is still offered.
    pub offer: Option<u16>,
    /// Ticks until crossing trails strike a chord again.
    pub chord_wait: u8,
    /// How many foes there have been.
    foes_made: u32,
}

/// Written out, since a derived `clone_from` would not reuse the memory.
impl Clone for Game {
    fn clone(&self) -> Self {
        Self {
            players: self.players.clone(),
            shots: self.shots.clone(),
            bullets: self.bullets.clone(),
            lasers: self.lasers.clone(),
            foes: self.foes.clone(),
            course: self.course.clone(),
            tally: self.tally.clone(),
            rng: self.rng.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.players.clone_from(&source.players);
        self.shots.clone_from(&source.shots);
        self.bullets.clone_from(&source.bullets);
        self.lasers.clone_from(&source.lasers);
        self.foes.clone_from(&source.foes);
        self.course.clone_from(&source.course);
        self.tally.clone_from(&source.tally);
        self.rng.clone_from(&source.rng);
        self.fight = source.fight;
        self.room = source.room;
        self.timers = source.timers;
    }
}

/// The ships in reserve at the start, and after a continue.
pub fn starting_lives(plan: Plan) -> u8 {
    match plan.mode {
        Mode::Lesson | Mode::Puzzle { .. } => 0,
        _ if plan.difficulty == Difficulty::Easy => 4,
        _ => 2,
    }
}

fn starting_players(plan: Plan) -> Vec<Player> {
    let Some(partner) = plan.partner else {
        return vec![Player::new(plan.ship, START)];
    };
    let first = Player::new(plan.ship, START - DUET_OFFSET);
    let mut second = Player::new(partner.ship, START + DUET_OFFSET);
    second.is_recorded = partner.is_recorded;
    vec![first, second]
}

impl Game {
    /// The state before the first tick. The setup must have been checked.
    pub(super) fn start(setup: &Setup, seed: u64) -> Self {
        Self {
            players: starting_players(setup.plan),
            shots: Pool::new(MOST_SHOTS),
            bullets: Pool::new(MOST_BULLETS),
            lasers: Lasers::new(),
            foes: Vec::with_capacity(MOST_FOES),
            fight: None,
            course: Course::new(setup, seed),
            room: RoomState::default(),
            tally: Tally::new(setup.plan, starting_lives(setup.plan)),
            timers: Timers::default(),
            rng: Rng::new(seed),
        }
    }

    /// The echo with this name, unless it has been turned.
    pub fn loyal_echo(&self, id: CraftId) -> Option<&Echo> {
        let echo = self.players.get(id.player())?.echoes[id.echo_slot()?].as_ref();
        echo.filter(|echo| echo.turned.is_none())
    }

    pub(super) fn echo_mut(&mut self, id: CraftId) -> Option<&mut Echo> {
        self.players.get_mut(id.player())?.echoes[id.echo_slot()?].as_mut()
    }

    /// The craft with this name, if it is on the field and on the players' side.
    pub fn craft(&self, id: CraftId) -> Option<&Craft> {
        if id.is_echo() {
            return Some(&self.loyal_echo(id)?.craft);
        }
        let player = self.players.get(id.player())?;
        player.is_present().then_some(&player.ship)
    }

    pub fn fleet(&self) -> Fleet {
        let mut fleet = Fleet::default();
        for id in CraftId::all() {
            if let Some(craft) = self.craft(id) {
                fleet.add(id, craft.position);
            }
        }
        fleet
    }

    /// The player at whom foes aim.
    pub fn quarry(&self) -> &Player {
        let count = self.players.len();
        let turn = (self.timers.clock / AIMING_TICKS) as usize % count;
        if self.players[turn].is_present() {
            &self.players[turn]
        } else {
            &self.players[(turn + 1) % count]
        }
    }

    /// Whether everything waits for a hit to be undone or not.
    pub fn is_hit_pending(&self) -> bool {
        let mut lives = self.players.iter().map(|player| player.life);
        lives.any(|life| matches!(life, Life::Hit { .. }))
    }

    /// Adds a foe, and returns it with its `id`. Past [`MOST_FOES`] it is left out.
    pub(super) fn add_foe(&mut self, mut foe: Foe) -> Option<Foe> {
        if self.foes.len() >= MOST_FOES {
            return None;
        }
        self.timers.foes_made = self.timers.foes_made.wrapping_add(1);
        foe.id = self.timers.foes_made;
        self.foes.push(foe);
        Some(foe)
    }

    pub(super) fn freeze(&mut self, ticks: u8) {
        self.timers.freeze = self.timers.freeze.max(ticks);
    }
}
