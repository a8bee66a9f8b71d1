//! A replay that flies as the second player.
//!
//! Its inputs cannot just be copied: the ship starts elsewhere, falls at other times and may have had
//! other rules. So the replay is played beside the run, and the second player is steered to where its
//! ship is. Both are timed by their *moves*, the ticks in which things move, so that neither waits
//! while the other stands still. A replay that ends starts again, as an echo does.

use super::recording::{AnyRecording, Recording, TodaysRecording};
use crate::rules::{Act, FAST, Game, Life, Partner, SLOW, ShipKind};
use crate::scene::Player;
use crate::versions::versions;
use std::path::Path;
use tierce::Error;
use tierce::prelude::*;
use tierce::replay::Playback;

/// The player whom it flies.
const SECOND: usize = 1;
/// A call that finds the meter short is made up for within this many moves.
const CALL_PATIENCE: u8 = 90;
/// From further than this it does not focus, since it would never catch up.
const MOST_FOCUSED_LAG: f32 = 3.0 * SLOW;
/// It does not steer for less than this, which is what an input's steps can miss by.
const NEAR_ENOUGH: f32 = 0.02;
/// The list of steps starts with room for half an hour, so that a frame allocates nothing.
const USUAL_MOVES: usize = 108_000;

/// What the replay's ship did in one move.
#[derive(Clone, Copy)]
struct Step {
    position: Vec2,
    is_away: bool,
    is_firing: bool,
    is_focused: bool,
    /// Moves since it last called an echo, up to the most that this holds.
    since_call: u8,
}

pub struct RecordedPartner {
    /// `None` once it has been read to its end.
    recording: Option<Box<dyn Recording>>,
    /// Which of the replay's players is followed.
    followed: usize,
    /// All that have been read, so that a rewind or a retry costs nothing. There is at least one.
    steps: Vec<Step>,
    /// How many moves the run has made before the first of those.
    first_move: u32,
    ship: ShipKind,
    seed: u64,
    description: String,
}

impl RecordedPartner {
    /// Follows the first player of a replay, under any version of the rules.
    pub fn open(path: &Path) -> Result<Self> {
        let playback = versions().open(path)?;
        let header = playback.info().header.clone();
        let mut partner = Self::following(Box::new(AnyRecording::new(playback)?), 0, header.seed);
        partner.read_step().map_err(|error| error.in_file(path))?;
        if partner.steps.is_empty() {
            return Err(Error::invalid("it has no flight to follow").in_file(path));
        }
        let player = header.player.replace(char::is_control, " ");
        partner.description = format!("{player:.16}\n{}", header.date_text());
        Ok(partner)
    }

    /// Goes on with the recorded partner of a replay that is taken over, if it has one.
    pub fn within(playback: &Playback<Game>) -> Option<Self> {
        let run = playback.run();
        if !run.setup().plan.has_recorded_partner() {
            return None;
        }
        let recording = TodaysRecording::new(playback.clone());
        let present = step_of(&recording.scene().players[SECOND], u8::MAX);
        let mut partner = Self::following(Box::new(recording), SECOND, run.seed());
        partner.steps.push(present);
        partner.first_move = run.state().timers.clock.saturating_sub(1);
        Some(partner)
    }

    fn following(recording: Box<dyn Recording>, followed: usize, seed: u64) -> Self {
        Self {
            recording: Some(recording),
            followed,
            steps: Vec::with_capacity(USUAL_MOVES),
            first_move: 0,
            ship: ShipKind::default(),
            seed,
            description: String::new(),
        }
    }

    /// What a plan says of it.
    pub fn as_partner(&self) -> Partner {
        Partner {
            ship: self.ship,
            is_recorded: true,
        }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Who flew it and when, in two lines.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// Returns the input for the game's next tick, with the second player's part replaced.
    pub fn steer(&mut self, game: &Game, input: Input<Act>) -> Input<Act> {
        let Some(player) = game.players.get(SECOND) else {
            return input;
        };
        let step = self.step_after(game.timers.clock);
        let mut way = step.position - player.ship.position;
        if step.is_away || way.length() < NEAR_ENOUGH {
            way = Vec2::ZERO;
        }
        let is_focused = step.is_focused && way.length() <= MOST_FOCUSED_LAG;
        let speed = if is_focused { SLOW } else { FAST };
        let direction = (way / speed).clamp_length_max(1.0);
        let can_call = player.life == Life::Flying && player.is_ready();
        let calls = can_call && step.since_call < CALL_PATIENCE;

        let mut input = input.player(SECOND);
        for (act, strength) in [
            (Act::Left, -direction.x),
            (Act::Right, direction.x),
            (Act::Up, -direction.y),
            (Act::Down, direction.y),
            (Act::Fire, f32::from(step.is_firing)),
            (Act::Focus, f32::from(is_focused)),
            (Act::Refrain, f32::from(calls)),
        ] {
            input = input.with_strength(act, strength.max(0.0));
        }
        input.player(0)
    }

    /// The step for the move that follows this many of the run's.
    fn step_after(&mut self, moves: u32) -> Step {
        let index = moves.saturating_sub(self.first_move) as usize;
        while self.steps.len() <= index && self.recording.is_some() {
            if let Err(error) = self.read_step() {
                log::warn!("the partner's replay ends early: {error}");
                self.recording = None;
            }
        }
        self.steps[index % self.steps.len()]
    }

    /// Reads on to the replay's next move, or to its end.
    fn read_step(&mut self) -> Result<()> {
        let Some(recording) = &mut self.recording else {
            return Ok(());
        };
        let charge_before = recording.scene().players[self.followed].charge;
        let mut has_asked = false;
        while recording.advance()? && recording.scene().tally.ending.is_none() {
            let scene = recording.scene();
            let player = &scene.players[self.followed];
            has_asked |= player.has_called;
            if scene.is_frozen {
                continue;
            }
            // Asking too early spends nothing, and is not copied.
            let since_call = match self.steps.last() {
                _ if has_asked && player.charge < charge_before => 0,
                Some(last) => last.since_call.saturating_add(1),
                None => u8::MAX,
            };
            if self.steps.is_empty() {
                self.ship = player.ship.kind;
            }
            self.steps.push(step_of(player, since_call));
            return Ok(());
        }
        self.recording = None;
        Ok(())
    }
}

fn step_of(player: &Player, since_call: u8) -> Step {
    let ship = &player.ship;
    Step {
        position: ship.motion.position,
        is_away: ship.is_away,
        is_firing: ship.is_firing,
        is_focused: ship.is_focused,
        since_call,
    }
}
