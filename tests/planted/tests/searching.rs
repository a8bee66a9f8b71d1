//! The explorer's search, on the planted games and on a few that each test one of its abilities.

use planted::{Crates, Dungeon, Planted, PlantedGame, Platformer};
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::rc::Rc;
use tierce_core::explore::{Exploration, Explorer};
use tierce_core::input::Button;
use tierce_core::replay::{Destination, Label, Recorder};
use tierce_core::sim::{FaultKind, Run, Tick};
use tierce_core::{Result, Simulation};

const FAULTY: Planted = Planted { is_fixed: false };
const FIXED: Planted = Planted { is_fixed: true };

fn search<S: Simulation>(explorer: Explorer<S>, ticks: u64) -> Exploration {
    explorer.ticks(ticks).shrinking_ticks(0).run().unwrap()
}

fn kinds(exploration: &Exploration) -> Vec<FaultKind> {
    let findings = exploration.findings().iter();
    findings.map(|finding| finding.fault().kind).collect()
}

#[test]
fn a_bug_behind_locked_doors_is_found() {
    let exploration = search(Explorer::<Dungeon>::new(FAULTY), 1_000_000);
    assert_eq!(kinds(&exploration), [FaultKind::Panic]);
}

#[test]
fn a_bug_behind_a_timed_door_is_found() {
    let exploration = search(Explorer::<Platformer>::new(FAULTY), 1_000_000);
    assert_eq!(kinds(&exploration), [FaultKind::Panic]);
}

#[test]
fn the_number_of_threads_changes_nothing_and_the_seed_does() {
    let results = |seed, threads| {
        let explorer = Explorer::<Platformer>::new(FIXED).goal(|_| false);
        let exploration = search(explorer.seed(seed).threads(threads), 100_000);
        let furthest = exploration.attempt().unwrap().clone();
        (furthest, exploration.coverage().to_string())
    };
    let alone = results(0, 1);
    assert_eq!(alone, results(0, 5));
    assert_ne!(alone.1, results(1, 1).1);
}

#[test]
fn clocks_generators_and_particles_are_ignored_and_progress_is_not() {
    let exploration = search(Explorer::<Crates>::new(FIXED), 100_000);
    let table = exploration.coverage().to_string();
    let is_ignored = |field: &str| {
        let mut lines = table.lines();
        let line = lines.find(|line| line.trim_start().starts_with(field));
        line.expect(field).contains("(ignored)")
    };
    for field in ["time", "rng", "moves", "lamp_flicker", "blink_in", "dust"] {
        assert!(is_ignored(field), "{field} in\n{table}");
    }
    for field in ["level", "board.keeper", "board.crates"] {
        assert!(!is_ignored(field), "{field} in\n{table}");
    }
}

#[test]
fn a_recorded_run_leads_to_a_bug_that_the_budget_alone_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("nearly.replay");
    let run = Run::<Crates>::new(FAULTY, 0).unwrap();
    let destination = Destination::create(&path).unwrap();
    let mut recorder = Recorder::new(run, Label::default(), Some(destination)).unwrap();
    let solution = Crates::solution();
    for &input in &solution[..solution.len() - 12] {
        recorder.step(input).unwrap();
    }
    recorder.finish(0.0).unwrap().unwrap().wait().unwrap();

    let from_the_run = search(Explorer::<Crates>::from_replay(&path), 400_000);
    assert_eq!(kinds(&from_the_run), [FaultKind::Panic]);
    let from_the_start = search(Explorer::<Crates>::new(FAULTY), 400_000);
    assert_eq!(kinds(&from_the_start), []);
}

/// A safe whose three locks open in turn, each to another kind of control.
#[derive(Clone, Serialize, Deserialize)]
struct Safe {
    open_locks: u8,
}

impl Simulation for Safe {
    const ID: &'static str = "safe";
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_: &(), _: u64) -> Result<Self> {
        Ok(Self { open_locks: 0 })
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        let input = tick.input();
        let pointer = input.pointer();
        let is_on_the_dial = pointer.x > 600.0 && pointer.y < 40.0;
        let opens = match self.open_locks {
            0 => (0.4..0.5).contains(&input.strength(Button::Left)),
            1 => is_on_the_dial && input.pressed(Button::A),
            2 => input.player(3).held(Button::B) && input.held(Button::Up),
            _ => false,
        };
        self.open_locks += u8::from(opens);
    }
}

#[test]
fn sticks_the_pointer_and_other_players_are_all_tried() {
    let explorer = Explorer::<Safe>::new(()).goal(|safe| safe.open_locks == 3);
    let exploration = search(explorer, 500_000);
    assert!(exploration.attempt().unwrap().reaches_goal());
    assert_eq!(exploration.coverage().to_string(), "  open_locks  0 to 3");
}

/// It guards its generator, as a game might against cheats, and gives up if that is altered.
#[derive(Clone, Serialize, Deserialize)]
struct Sealed {
    generator: u64,
    seal: u64,
}

impl Simulation for Sealed {
    const ID: &'static str = "sealed";
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_: &(), _: u64) -> Result<Self> {
        let generator = 0x9E37_79B9_7F4A_7C15_u64;
        let seal = generator.wrapping_mul(3);
        Ok(Self { generator, seal })
    }

    fn tick(&mut self, _: &mut Tick<'_, Self>) {
        if self.seal != self.generator.wrapping_mul(3) {
            std::process::abort();
        }
        self.generator = self.generator.wrapping_mul(0xD6E8_FEB8_6659_FD93);
        self.seal = self.generator.wrapping_mul(3);
    }
}

#[test]
fn a_game_that_cannot_bear_an_altered_generator_is_searched_all_the_same() {
    let exploration = search(Explorer::<Sealed>::new(()), 50_000);
    assert_eq!(kinds(&exploration), []);
    assert!(exploration.ticks() >= 50_000);
}

/// A walk on an endless plain with a huge state, so that each new place is costly to keep.
#[derive(Clone, Serialize, Deserialize)]
struct Plain {
    x: i32,
    y: i32,
    ballast: String,
}

const BALLAST_BYTES: usize = 2 << 20;

impl Simulation for Plain {
    const ID: &'static str = "plain";
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_: &(), _: u64) -> Result<Self> {
        let ballast = " ".repeat(BALLAST_BYTES);
        Ok(Self {
            x: 0,
            y: 0,
            ballast,
        })
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        let held = |button| i32::from(tick.input().held(button));
        self.x += held(Button::Right) - held(Button::Left);
        self.y += held(Button::Down) - held(Button::Up);
    }
}

#[test]
fn the_states_that_are_kept_stay_within_their_memory() {
    let most_states = Rc::new(Cell::new(0));
    let shared = Rc::clone(&most_states);
    let explorer = Explorer::<Plain>::new(()).progress(move |progress| {
        shared.set(progress.states.max(shared.get()));
    });
    let exploration = search(explorer, 600_000);
    assert_eq!(kinds(&exploration), []);
    let most_bytes = most_states.get() * BALLAST_BYTES;
    assert!((96 << 20..=256 << 20).contains(&most_bytes), "{most_bytes}");
}
