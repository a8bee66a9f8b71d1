//! All that is chosen before a session starts.

use super::game::Rules;
use super::hands::Hands;
use super::machine::Screen;
use std::time::Duration;
use tierce::net::Conditions;
use tierce::sim::Rng;

/// The clocks of a fast and a slow machine, which are 0.5% apart.
const FAST_CLOCK: f64 = 1.0025;
const SLOW_CLOCK: f64 = 0.9975;
const DELAYS: [u32; 8] = [0, 0, 0, 1, 2, 3, 8, tierce::net::MAX_DELAY];
const SCREENS: [Screen; 7] = [
    Screen::Timer,
    Screen::Timer,
    Screen::Vsync(60.0),
    Screen::Vsync(50.0),
    Screen::Vsync(144.0),
    Screen::Slow(milliseconds(25)),
    Screen::Slow(milliseconds(50)),
];

pub const fn milliseconds(count: u64) -> Duration {
    Duration::from_millis(count)
}

pub const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// A round trip of 200 ms, in which nothing goes wrong. An input arrives six or seven ticks late.
pub fn far() -> Conditions {
    Conditions {
        round_trip: milliseconds(200),
        ..Conditions::default()
    }
}

/// A round trip of 120 ms on average, and 5% loss.
pub fn ordinary() -> Conditions {
    Conditions {
        round_trip: milliseconds(110),
        jitter: milliseconds(10),
        loss: 0.05,
        duplicates: 0.0,
    }
}

/// The worst that the engine promises to bear. Its jitter lets three packets overtake another.
pub fn worst() -> Conditions {
    Conditions {
        round_trip: milliseconds(250),
        jitter: milliseconds(60),
        loss: 0.2,
        duplicates: 0.1,
    }
}

#[derive(Clone, Debug)]
pub struct PlayerPlan {
    pub hands: Hands,
    pub delay: u32,
    /// The machine's seconds in a true one.
    pub clock_rate: f64,
    pub screen: Screen,
    /// From this tick on, the game has another state on this machine.
    pub odd_tick: Option<u32>,
}

#[derive(Clone)]
pub struct Plan {
    pub seed: u64,
    pub conditions: Conditions,
    pub players: Vec<PlayerPlan>,
    pub rules: Rules,
    pub last_tick: Option<u32>,
    pub run_out_ticks: u16,
}

impl Plan {
    /// A game without an end, on keys, between machines that are all alike.
    pub fn new(player_count: usize, conditions: Conditions) -> Self {
        let player = PlayerPlan {
            hands: Hands::Keys,
            delay: 0,
            clock_rate: 1.0,
            screen: Screen::Timer,
            odd_tick: None,
        };
        Self {
            seed: 0,
            conditions,
            players: vec![player; player_count],
            rules: Rules::default(),
            last_tick: None,
            run_out_ticks: 0,
        }
    }

    /// Every fourth has the worst conditions in all respects at once, and clocks 0.5% apart.
    pub fn random(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let is_extreme = seed.is_multiple_of(4);
        let conditions = if is_extreme {
            worst()
        } else {
            random_conditions(&mut rng)
        };
        let mut plan = Self::new(rng.int(2, 4) as usize, conditions).seed(seed);
        let mut is_fast = rng.chance(0.5);
        for player in &mut plan.players {
            let hands = [Hands::Keys, Hands::Stick, Hands::StickAndPointer];
            player.hands = rng.pick(&hands).unwrap().clone();
            player.delay = *rng.pick(&DELAYS).unwrap();
            player.screen = *rng.pick(&SCREENS).unwrap();
            player.clock_rate = if is_fast { FAST_CLOCK } else { SLOW_CLOCK };
            if !is_extreme {
                player.clock_rate = 1.0 + (player.clock_rate - 1.0) * f64::from(share(&mut rng));
            }
            is_fast = !is_fast;
        }
        plan
    }

    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    pub fn last_tick(mut self, tick: u32) -> Self {
        self.last_tick = Some(tick);
        self
    }

    /// Everyone's.
    pub fn hands(mut self, hands: Hands) -> Self {
        for player in &mut self.players {
            player.hands = hands.clone();
        }
        self
    }
}

fn random_conditions(rng: &mut Rng) -> Conditions {
    let worst = worst();
    Conditions {
        round_trip: worst.round_trip.mul_f32(share(rng)),
        jitter: worst.jitter.mul_f32(share(rng)),
        loss: worst.loss * share(rng),
        duplicates: worst.duplicates * share(rng),
    }
}

/// From 0 to 1, and often exactly one of those.
fn share(rng: &mut Rng) -> f32 {
    rng.between(-0.2, 1.3).clamp(0.0, 1.0)
}
