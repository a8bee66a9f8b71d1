//! A game whose state depends on every level of every player in every tick, and on the pointer.

use serde::{Deserialize, Serialize};
use std::cell::Cell;
use tierce::input::{Action, Key, MAX_PLAYERS};
use tierce::sim::{Ending, Outcome, Rng, Simulation, Tick};
use tierce::{Result, actions};

/// An odd number with well-mixed bits, from the FNV hash.
const MIXER: u64 = 0x0100_0000_01b3;
/// The bell rings whenever the players have wound it for this many ticks between them.
const WINDING_FOR_A_BELL: u32 = 40;

/// For [`Arena`]: whether its `is_same_event` looks at more than the variant.
pub const TELLS_PLAYERS_APART: bool = true;

thread_local! {
    /// The planted bug: on a machine that has this, the state is different from that tick on.
    pub static ODD_TICK: Cell<Option<u32>> = const { Cell::new(None) };
}

actions! {
    pub enum Act {
        Left = [Key::Left],
        Right = [Key::Right],
        Up = [Key::Up],
        Down = [Key::Down],
        Fire = [Key::Z],
        Wind = [Key::X],
        Resign = [Key::Q],
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Rules {
    /// The game ends with this many shots, or when someone resigns.
    pub last_shot: Option<u32>,
    /// It panics if the second player winds the bell in this tick.
    pub fatal_tick: Option<u32>,
    /// How many random numbers the state carries around.
    pub ballast: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    /// A player has pressed fire. Each player's shots are numbered from 1.
    Shot {
        player: usize,
        number: u32,
    },
    /// Its tick depends on everyone, so corrections move it.
    Bell {
        number: u32,
    },
    End,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Arena<const IS_EXACT: bool = false> {
    /// A hash of all inputs so far.
    pub digest: u64,
    pub shots: [u32; MAX_PLAYERS],
    winding: u32,
    pub ended_at: Option<u32>,
    weather: Weather,
    ballast: Vec<u32>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Weather {
    gusts: u32,
}

impl<const IS_EXACT: bool> Arena<IS_EXACT> {
    fn mix(&mut self, value: f32) {
        self.digest = (self.digest ^ u64::from(value.to_bits())).wrapping_mul(MIXER);
        self.digest = self.digest.rotate_left(29);
    }

    fn play(&mut self, player: usize, tick: &mut Tick<'_, Self>) {
        let input = tick.input().player(player);
        for &action in Act::ALL {
            self.mix(input.strength(action));
        }
        if input.pressed(Act::Fire) {
            self.shots[player] += 1;
            let number = self.shots[player];
            tick.emit(Event::Shot { player, number });
        }
        if input.held(Act::Wind) {
            let is_fatal = player == 1 && tick.setup().fatal_tick == Some(tick.number());
            assert!(!is_fatal, "the spring has snapped");
            self.winding += 1;
            if self.winding.is_multiple_of(WINDING_FOR_A_BELL) {
                let number = self.winding / WINDING_FOR_A_BELL;
                tick.emit(Event::Bell { number });
            }
        }
        let shots: u32 = self.shots.iter().sum();
        let is_spent = tick.setup().last_shot.is_some_and(|last| shots >= last);
        if self.ended_at.is_none() && (is_spent || input.held(Act::Resign)) {
            self.ended_at = Some(tick.number());
            tick.emit(Event::End);
        }
    }
}

impl<const IS_EXACT: bool> Simulation for Arena<IS_EXACT> {
    const ID: &'static str = "arena";
    type Action = Act;
    type Setup = Rules;
    type Event = Event;

    fn new(rules: &Rules, seed: u64) -> Result<Self> {
        let mut rng = Rng::new(seed);
        Ok(Self {
            digest: seed,
            shots: [0; MAX_PLAYERS],
            winding: 0,
            ended_at: None,
            weather: Weather {
                gusts: u32::from(ODD_TICK.get() == Some(0)),
            },
            ballast: (0..rules.ballast).map(|_| rng.bits() as u32).collect(),
        })
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        for player in 0..MAX_PLAYERS {
            self.play(player, tick);
        }
        self.mix(tick.input().pointer().x);
        self.mix(tick.input().pointer().y);
        if ODD_TICK.get() == Some(tick.number()) {
            self.weather.gusts += 1;
        }
    }

    fn outcome(&self) -> Outcome {
        let ending = self.ended_at.map(|_| Ending::Finished);
        Outcome::new(self.winding.into(), ending)
    }

    fn is_same_event(first: &Event, second: &Event) -> bool {
        if IS_EXACT {
            return first == second;
        }
        Usual::is_same_event(first, second)
    }
}

/// It is never played. It only lends the engine's own `is_same_event`.
#[derive(Clone, Serialize, Deserialize)]
struct Usual;

impl Simulation for Usual {
    const ID: &'static str = "usual";
    type Action = Act;
    type Setup = ();
    type Event = Event;

    fn new(_: &(), _: u64) -> Result<Self> {
        Ok(Self)
    }

    fn tick(&mut self, _: &mut Tick<'_, Self>) {}
}
