//! Shrinks runs of toy games whose shortest inputs are known.

use super::budget::Budget;
use super::cost::Cost;
use super::pursuit::Pursuits;
use super::{Effort, Target, shrink};
use crate::explore::inputs::{Hold, Inputs};
use crate::explore::subject::{Game, GameOf, Goal, Stop};
use crate::fault::FaultKind;
use crate::guard::Pulse;
use crate::input::{Button, Input, RandomInput};
use crate::math::vec2;
use crate::sim::{Rng, Run, Simulation, Tick};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use tierce_pacing::Result;

const EFFORT: Effort = Effort {
    ticks: 400_000,
    threads: 1,
};
const KEY_X: i32 = -20;
const DOOR_X: i32 = 20;
const WALL_X: i32 = 30;
/// The way to the key, and from there to the door.
const SHORTEST_ERRAND: u32 = 60;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Bug {
    #[default]
    None,
    DoorPanics,
    /// The door panics too, and reaching it before this tick breaks an invariant.
    HasteBreaks(u32),
    /// The door panics too, and reaching it before this tick never ends.
    HasteHangs(u32),
    /// The door panics too, and reaching it before this tick makes the state multiply.
    HasteGrows(u32),
    /// The door makes the state multiply, and reaching it before this tick takes much memory.
    HasteLeaks(u32),
    DoorHangs,
    DoorIsNotSaved,
    PanicsAt(u32),
}

/// A walker who fetches a key and takes it to a door, among fields that churn.
#[derive(Clone, Serialize, Deserialize)]
struct Errand {
    clock: u32,
    rng: Rng,
    flicker: f32,
    steps: u32,
    x: i32,
    has_key: bool,
    #[serde(skip)]
    unsaved_visits: u32,
    visits: u32,
    parcels: Vec<u32>,
}

impl Errand {
    fn is_done(&self) -> bool {
        self.has_key && self.x == DOOR_X
    }
}

impl Simulation for Errand {
    const ID: &'static str = "errand";
    const MAX_GROWTH: usize = 100;
    type Action = Button;
    type Setup = Bug;
    type Event = ();

    fn new(_: &Bug, seed: u64) -> Result<Self> {
        Ok(Self {
            clock: 0,
            rng: Rng::new(seed),
            flicker: 0.0,
            steps: 0,
            x: 0,
            has_key: false,
            unsaved_visits: 0,
            visits: 0,
            parcels: Vec::new(),
        })
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        self.clock += 1;
        self.flicker = self.rng.unit();
        let input = tick.input();
        let step = i32::from(input.held(Button::Right)) - i32::from(input.held(Button::Left));
        self.x = (self.x + step).clamp(-WALL_X, WALL_X);
        self.steps += step.unsigned_abs();
        self.has_key |= self.x == KEY_X;
        self.visits = self.unsaved_visits;
        self.parcels.extend_from_within(..);
        match *tick.setup() {
            Bug::PanicsAt(time) => assert!(self.clock < time),
            _ if !self.is_done() => {}
            Bug::None => {}
            Bug::DoorIsNotSaved => self.unsaved_visits += 1,
            Bug::HasteBreaks(time) if self.clock < time => {}
            Bug::HasteHangs(time) if self.clock < time => hang(),
            Bug::HasteGrows(time) if self.clock < time => self.parcels.resize(1000, 0),
            Bug::HasteLeaks(time) => {
                if self.clock < time {
                    take_much_memory();
                }
                self.parcels.push(0);
            }
            Bug::DoorHangs => hang(),
            _ => panic!("the door is stuck"),
        }
    }

    fn check_invariants(&self, bug: &Bug) -> Result<(), String> {
        if matches!(bug, Bug::HasteBreaks(_)) && self.is_done() {
            return Err("the walker is early".into());
        }
        Ok(())
    }
}

fn hang() {
    loop {
        std::thread::park();
    }
}

/// More than a guard allows, but with an end, so that a broken guard does no harm.
fn take_much_memory() {
    std::hint::black_box(vec![1_u8; 300 << 20]);
}

fn game_with(bug: Bug, goal: Option<Goal<Errand>>) -> Arc<dyn Game> {
    let run = Run::<Errand>::new(bug, 1).unwrap();
    Arc::new(GameOf::new(&run, goal).unwrap())
}

fn inputs_of(holds: &[(Input<Button>, u32)]) -> Inputs {
    let mut inputs = Inputs::default();
    for &(input, ticks) in holds {
        let levels = *input.levels();
        inputs.push(Hold { levels, ticks });
    }
    inputs
}

fn only(button: Button) -> Input<Button> {
    Input::default().with(button)
}

fn shortest_errand() -> Inputs {
    inputs_of(&[(only(Button::Left), 20), (only(Button::Right), 40)])
}

/// The errand with a pause, and with a button and a pointer that do nothing.
fn slow_errand() -> Inputs {
    let noisy = |button| only(button).with(Button::A).with_pointer(vec2(3.0, 4.0));
    inputs_of(&[
        (noisy(Button::Left), 25),
        (Input::default(), 100),
        (noisy(Button::Right), 45),
    ])
}

/// Random input on all controls up to the first stop, which is then the target.
fn stumble(game: &Arc<dyn Game>) -> (Inputs, Target) {
    let mut random = RandomInput::<Button>::new(2);
    let holds = Vec::from_iter((0..20_000).map(|_| (random.sample(), 1)));
    up_to_stop(game, &inputs_of(&holds))
}

fn up_to_stop(game: &Arc<dyn Game>, inputs: &Inputs) -> (Inputs, Target) {
    let mut subject = game.start(&Pulse::default()).unwrap();
    let target = match subject.play(inputs).expect("the inputs lead to a stop") {
        Stop::Fault(fault) => Target::Fault(*fault),
        Stop::Goal => Target::Goal,
        Stop::GoalPanicked(message) => panic!("{message}"),
    };
    (inputs.first(subject.ticks()), target)
}

fn shows_on_last_tick(game: &Arc<dyn Game>, inputs: &Inputs, target: &Target) -> bool {
    let mut subject = game.start(&Pulse::default()).unwrap();
    let stop = subject.play(inputs);
    stop.is_some_and(|stop| target.is_shown_by(&stop)) && subject.ticks() == inputs.ticks()
}

#[test]
fn random_input_becomes_the_shortest_and_calmest() {
    let game = game_with(Bug::DoorPanics, None);
    let (inputs, target) = stumble(&game);
    assert!(inputs.ticks() > 3 * SHORTEST_ERRAND);
    let shrunk = shrink(&game, &inputs, &target, EFFORT).unwrap();
    assert_eq!(shrunk, shortest_errand());
}

#[test]
fn pursuits_find_the_same_shorter_inputs_on_any_number_of_threads() {
    let game = game_with(Bug::DoorPanics, None);
    let (inputs, target) = up_to_stop(&game, &slow_errand());
    let pulse = Pulse::default();
    let run_round = |threads| {
        let mut budget = Budget::new(EFFORT.ticks);
        let mut pursuits = Pursuits::new(&*game, &pulse, &target, threads);
        (
            pursuits.run_round(inputs.clone(), &mut budget),
            budget.left(),
        )
    };
    let (found, left) = run_round(1);
    assert!(found[0].ticks() < inputs.ticks() / 2);
    assert_eq!(run_round(3), (found, left));
}

#[test]
fn any_budget_gives_the_best_so_far_on_any_number_of_threads() {
    let game = game_with(Bug::DoorPanics, None);
    let (inputs, target) = stumble(&game);
    let mut costs = vec![Cost::of(&inputs)];
    for ticks in [2_000, 200_000] {
        let shrink_on = |threads| shrink(&game, &inputs, &target, Effort { ticks, threads });
        let shrunk = shrink_on(1).unwrap();
        assert_eq!(shrink_on(3).unwrap(), shrunk);
        assert!(shows_on_last_tick(&game, &shrunk, &target));
        costs.push(Cost::of(&shrunk));
    }
    assert!(costs.is_sorted_by(|one, next| one > next), "{costs:?}");
}

#[test]
fn a_budget_too_small_for_one_attempt_changes_nothing() {
    let game = game_with(Bug::DoorPanics, None);
    let (inputs, target) = up_to_stop(&game, &slow_errand());
    let effort = Effort { ticks: 1, ..EFFORT };
    assert_eq!(shrink(&game, &inputs, &target, effort).unwrap(), inputs);
}

#[test]
fn the_way_to_a_goal_shrinks_too() {
    let game = game_with(Bug::None, Some(Arc::new(Errand::is_done)));
    let shrunk = shrink(&game, &slow_errand(), &Target::Goal, EFFORT).unwrap();
    assert_eq!(shrunk, shortest_errand());
}

#[test]
fn a_fault_that_only_needs_time_needs_no_input() {
    let game = game_with(Bug::PanicsAt(500), None);
    let (inputs, target) = stumble(&game);
    let shrunk = shrink(&game, &inputs, &target, EFFORT).unwrap();
    assert_eq!(shrunk, inputs_of(&[(Input::default(), 500)]));
}

#[test]
fn another_fault_is_not_taken_for_the_target() {
    let game = game_with(Bug::HasteBreaks(100), None);
    let (inputs, target) = up_to_stop(&game, &slow_errand());
    let shrunk = shrink(&game, &inputs, &target, EFFORT).unwrap();
    assert_eq!(shrunk.ticks(), 100);
}

#[test]
fn inputs_that_do_not_show_the_target_come_back_as_they_are() {
    let (inputs, target) = up_to_stop(&game_with(Bug::DoorPanics, None), &slow_errand());
    let mended = game_with(Bug::None, None);
    assert_eq!(shrink(&mended, &inputs, &target, EFFORT).unwrap(), inputs);
}

#[test]
fn hidden_state_shrinks() {
    let game = game_with(Bug::DoorIsNotSaved, None);
    let hunt = |inputs| {
        let mut subject = game.start(&Pulse::default()).unwrap();
        subject.hunt_hidden_state(inputs).unwrap()
    };
    let mut inputs = slow_errand();
    inputs.append(&inputs_of(&[(Input::default(), 5)]));
    let fault = hunt(&inputs);
    assert_eq!(fault.kind, FaultKind::HiddenState);
    let shrunk = shrink(&game, &inputs, &Target::Fault(fault.clone()), EFFORT).unwrap();
    assert!(shrunk.ticks() < 2 * SHORTEST_ERRAND, "{}", shrunk.ticks());
    assert!(hunt(&shrunk).is_same_bug(&fault));
}

#[cfg(unix)]
#[test]
fn a_tick_that_never_ends_shrinks() {
    let game = game_with(Bug::DoorHangs, None);
    let runaway = crate::guard::Runaway {
        cause: crate::guard::Cause::Silence,
        beats: 0,
    };
    let target = Target::Fault(runaway.fault());
    let shrunk = shrink(&game, &slow_errand(), &target, EFFORT).unwrap();
    assert!(shrunk.ticks() < 2 * SHORTEST_ERRAND, "{}", shrunk.ticks());
}

#[cfg(unix)]
#[test]
fn an_attempt_that_never_ends_is_passed_over() {
    let game = game_with(Bug::HasteHangs(SHORTEST_ERRAND + 20), None);
    let (inputs, target) = up_to_stop(&game, &slow_errand());
    let shrunk = shrink(&game, &inputs, &target, EFFORT).unwrap();
    assert!(shrunk.ticks() < 2 * SHORTEST_ERRAND, "{}", shrunk.ticks());
    assert!(shows_on_last_tick(&game, &shrunk, &target));
}

#[test]
fn an_attempt_whose_state_multiplies_is_passed_over() {
    let game = game_with(Bug::HasteGrows(100), None);
    let (inputs, target) = up_to_stop(&game, &slow_errand());
    let shrunk = shrink(&game, &inputs, &target, EFFORT).unwrap();
    assert_eq!(shrunk.ticks(), 100);
    assert!(shows_on_last_tick(&game, &shrunk, &target));
}

#[cfg(unix)]
#[test]
fn an_attempt_that_takes_too_much_memory_is_passed_over() {
    let game = game_with(Bug::HasteLeaks(100), None);
    let mut inputs = slow_errand();
    inputs.append(&inputs_of(&[(Input::default(), 20)]));
    let (inputs, target) = up_to_stop(&game, &inputs);
    let shrunk = shrink(&game, &inputs, &target, EFFORT).unwrap();
    assert!((100..140).contains(&shrunk.ticks()), "{}", shrunk.ticks());
    assert!(shows_on_last_tick(&game, &shrunk, &target));
}
