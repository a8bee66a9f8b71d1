//! What a simulated player does with the controls.

use super::game::Act;
use std::ops::Range;
use tierce::input::Input;
use tierce::sim::Rng;
use tierce::sim::math::vec2;

/// Each key changes about one and a half times a second.
const CHANCE_OF_A_CHANGE: f32 = 0.025;
/// Fire changes more often, so that two players often shoot in one tick.
const CHANCE_OF_A_CHANGE_OF_FIRE: f32 = 0.15;
const STEADY_KEYS: [Act; 5] = [Act::Left, Act::Right, Act::Up, Act::Down, Act::Wind];

#[derive(Clone, Debug)]
pub enum Hands {
    /// They hold each action in its range of ticks, and do nothing else.
    Script(Vec<(Act, Range<u32>)>),
    Keys,
    /// As `Keys`, but both axes of a stick change in every tick.
    Stick,
    /// As `Stick`, and so does the pointer.
    StickAndPointer,
}

impl Hands {
    /// The input for a tick, as that of the first player.
    pub fn next(&self, tick: u32, before: Input<Act>, rng: &mut Rng) -> Input<Act> {
        match self {
            Self::Script(holds) => scripted(holds, tick),
            Self::Keys => change_keys(before, rng),
            Self::Stick => move_stick(change_keys(before, rng), tick, rng),
            Self::StickAndPointer => {
                let step = vec2(rng.between(-9.0, 9.0), rng.between(-9.0, 9.0));
                let input = Self::Stick.next(tick, before, rng);
                input.with_pointer(before.pointer() + step)
            }
        }
    }
}

fn scripted(holds: &[(Act, Range<u32>)], tick: u32) -> Input<Act> {
    let mut input = Input::default();
    for (action, ticks) in holds {
        if ticks.contains(&tick) {
            input = input.with(*action);
        }
    }
    input
}

fn change_keys(mut input: Input<Act>, rng: &mut Rng) -> Input<Act> {
    for action in STEADY_KEYS {
        if rng.chance(CHANCE_OF_A_CHANGE) {
            input = toggle(input, action);
        }
    }
    if rng.chance(CHANCE_OF_A_CHANGE_OF_FIRE) {
        input = toggle(input, Act::Fire);
    }
    input
}

fn toggle(input: Input<Act>, action: Act) -> Input<Act> {
    let strength = if input.held(action) { 0.0 } else { 1.0 };
    input.with_strength(action, strength)
}

/// The stick circles about once a second, and never at the same distance from the centre.
fn move_stick(input: Input<Act>, tick: u32, rng: &mut Rng) -> Input<Act> {
    let angle = tick as f32 / 10.0;
    let stick = vec2(angle.cos(), angle.sin()) * rng.between(0.5, 1.0);
    input
        .with_strength(Act::Left, -stick.x)
        .with_strength(Act::Right, stick.x)
        .with_strength(Act::Up, -stick.y)
        .with_strength(Act::Down, stick.y)
}
