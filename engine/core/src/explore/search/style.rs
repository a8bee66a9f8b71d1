//! Makes up inputs. No one way of playing suits every game, so each job has a style of its own.

use crate::explore::inputs::{Hold, Inputs};
use crate::input::{Levels, MAX_ACTIONS, MAX_PLAYERS};
use crate::rng::Rng;

/// The usual lengths of a hold, from a menu's taps to a walk across a room.
const HOLD_TICKS: [u32; 8] = [1, 2, 4, 6, 8, 12, 16, 32];

/// The chance that a style releases everything between its holds.
const GAPS_CHANCE: f32 = 0.3;
/// The chance that a player who uses one action at a time uses none.
const REST_CHANCE: f32 = 0.1;
/// The chance that all players play. One who has had no effect so far may have one further on.
const ALL_PLAYERS_CHANCE: f32 = 0.05;
/// Otherwise, the chance that all those play who have had an effect.
const TEAM_CHANCE: f32 = 0.3;
/// The chance that a style pushes the sticks only part of the way.
const GENTLE_CHANCE: f32 = 0.15;
/// The chance that a job's first hold is the one that led to its state. That finishes a jump or a
/// drag in which the last job was cut off.
const GO_ON_CHANCE: f32 = 0.3;
/// The chance that an action which comes twice running is released in between.
const SECOND_PRESS_CHANCE: f32 = 0.3;
/// The chance that a hold lasts to the job's end, so that whatever was begun has time to finish.
const LAST_HOLD_CHANCE: f32 = 0.04;

/// What the players of a game have in their hands.
#[derive(Clone, Copy)]
pub(super) struct Controls {
    pub actions: usize,
    /// Which players the game is known to listen to.
    pub heard: [bool; MAX_PLAYERS],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// The mean length of a hold.
    pub hold_ticks: u32,
    manner: Manner,
    /// A bit for each action that may be used. Leaving some out lets a job avoid one that undoes
    /// its progress, such as a restart.
    actions: u32,
    pub players: [bool; MAX_PLAYERS],
    /// Whether all is released for a tick between holds, so that each is a new press.
    has_gaps: bool,
    /// Whether sticks are pushed only part of the way.
    is_gentle: bool,
}

/// How one hold's actions are chosen.
#[derive(Clone, Copy, Debug)]
enum Manner {
    /// One action.
    Single,
    /// Each action with this chance.
    Chord(f32),
    /// As before, but with one or two actions pressed or released.
    Toggle,
}

impl Style {
    pub fn random(controls: &Controls, rng: &mut Rng) -> Self {
        // The ranges here and below are the shares of the choices.
        let manner = match rng.below(10) {
            0..4 => Manner::Single,
            4..6 => Manner::Chord(0.2),
            6..8 => Manner::Chord(0.4),
            _ => Manner::Toggle,
        };
        let every_action = u32::MAX.checked_shr((MAX_ACTIONS - controls.actions) as u32);
        let every_action = every_action.unwrap_or(0);
        let some_actions = match rng.below(4) {
            0 => rng.bits(),
            1 => rng.bits() | rng.bits(),
            _ => u64::MAX,
        };
        let actions = match some_actions as u32 & every_action {
            0 => every_action,
            some => some,
        };
        Self {
            hold_ticks: HOLD_TICKS[rng.below(HOLD_TICKS.len() as u32) as usize],
            manner,
            actions,
            players: random_players(controls, rng),
            has_gaps: rng.chance(GAPS_CHANCE),
            is_gentle: rng.chance(GENTLE_CHANCE),
        }
    }

    /// Inputs that last for `ticks`, and go on from the input `last`. `targets` are points at which
    /// the pointer may do something.
    pub fn play(
        &self,
        ticks: u32,
        last: &Levels,
        screen: [u16; 2],
        targets: &[[i16; 2]],
        rng: &mut Rng,
    ) -> Inputs {
        let mut inputs = Inputs::default();
        let mut levels = *last;
        let mut goes_on = rng.chance(GO_ON_CHANCE);
        while inputs.ticks() < ticks {
            if !goes_on {
                let before = levels.channels;
                self.change(&mut levels, rng);
                let is_repeat = levels.channels == before;
                if self.has_gaps || (is_repeat && rng.chance(SECOND_PRESS_CHANCE)) {
                    let pointer = levels.pointer;
                    let levels = Levels {
                        pointer,
                        ..Levels::default()
                    };
                    inputs.push(Hold { levels, ticks: 1 });
                }
                levels.pointer = next_pointer(levels.pointer, screen, targets, rng);
            }
            goes_on = false;
            let length = if rng.chance(LAST_HOLD_CHANCE) {
                ticks
            } else {
                1 + rng.below(2 * self.hold_ticks - 1)
            };
            let ticks = length.min(ticks - inputs.ticks());
            inputs.push(Hold { levels, ticks });
        }
        inputs
    }

    fn change(&self, levels: &mut Levels, rng: &mut Rng) {
        let hands = levels.channels.chunks_mut(MAX_ACTIONS);
        for (channels, is_playing) in hands.zip(self.players) {
            if is_playing && self.actions != 0 {
                self.change_player(channels, rng);
            } else {
                channels.fill(0);
            }
        }
    }

    fn change_player(&self, channels: &mut [u8], rng: &mut Rng) {
        match self.manner {
            Manner::Single => {
                channels.fill(0);
                let is_rest = rng.chance(REST_CHANCE);
                if !is_rest {
                    channels[self.any_action(rng)] = self.strength(rng);
                }
            }
            Manner::Chord(chance) => {
                channels.fill(0);
                for action in self.each_action() {
                    if rng.chance(chance) {
                        channels[action] = self.strength(rng);
                    }
                }
            }
            Manner::Toggle => {
                for _ in 0..=rng.below(2) {
                    let level = &mut channels[self.any_action(rng)];
                    *level = if *level == 0 { self.strength(rng) } else { 0 };
                }
            }
        }
    }

    fn each_action(&self) -> impl Iterator<Item = usize> {
        let count = u32::BITS - self.actions.leading_zeros();
        (0..count as usize).filter(|action| self.actions >> action & 1 == 1)
    }

    fn any_action(&self, rng: &mut Rng) -> usize {
        let chosen = rng.below(self.actions.count_ones());
        self.each_action().nth(chosen as usize).unwrap_or(0)
    }

    fn strength(&self, rng: &mut Rng) -> u8 {
        if self.is_gentle {
            rng.int(1, u8::MAX.into()) as u8
        } else {
            u8::MAX
        }
    }
}

/// Often one player alone, since another may have to stay where they are.
fn random_players(controls: &Controls, rng: &mut Rng) -> [bool; MAX_PLAYERS] {
    if rng.chance(ALL_PLAYERS_CHANCE) {
        return [true; MAX_PLAYERS];
    }
    if rng.chance(TEAM_CHANCE) {
        return controls.heard;
    }
    loop {
        let player = rng.below(MAX_PLAYERS as u32) as usize;
        if controls.heard[player] {
            return only(player);
        }
    }
}

pub(super) fn only(player: usize) -> [bool; MAX_PLAYERS] {
    std::array::from_fn(|other| other == player)
}

fn next_pointer(now: [i16; 2], screen: [u16; 2], targets: &[[i16; 2]], rng: &mut Rng) -> [i16; 2] {
    let near = |point: [i16; 2], reach: i32, rng: &mut Rng| {
        point.map(|at| at.saturating_add(rng.int(-reach, reach) as i16))
    };
    let screen = screen.map(i32::from);
    match (rng.below(20), rng.pick(targets)) {
        (0..2, _) => now,
        (2..4, _) => near(now, 24, rng),
        (4..9, Some(&target)) => target,
        (9..11, Some(&target)) => near(target, 8, rng),
        // A window's black bars, and a drag that leaves it, put the pointer off the screen.
        (11, _) => screen.map(|size| rng.int(-size / 8, size + size / 8) as i16),
        _ => screen.map(|size| rng.below(size.max(1) as u32) as i16),
    }
}
