//! A game with bugs: what playing it saves and warns of, and what the tools make of its crashes.

use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use tierce::app::{Store, Viewer};
use tierce::prelude::*;
use tierce::replay::{Playback, Verdict, verify};
use tierce::testing::{Check, Harness};

/// Exit statuses.
const SUCCESS: u8 = 0;
const DIFFERENT: u8 = 1;
const FAILURE: u8 = 3;

/// What the button B does.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
enum Bug {
    #[default]
    Panic,
    Nan,
    Invariant,
    Growth,
}

#[derive(Clone, Serialize, Deserialize)]
struct Tower {
    height: f32,
    /// NaN on purpose.
    best_time: f32,
    lives: i32,
    map: Vec<u8>,
}

impl Simulation for Tower {
    const ID: &str = "tierce-tower";
    const MAX_GROWTH: usize = 10;
    type Action = Button;
    type Setup = Bug;
    type Event = ();

    fn new(_bug: &Bug, _seed: u64) -> Result<Self> {
        Ok(Self {
            height: 0.0,
            best_time: f32::NAN,
            lives: 3,
            map: Vec::new(),
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        if !tick.input().held(Button::B) {
            return;
        }
        match tick.setup() {
            Bug::Panic => panic!("the tower fell"),
            Bug::Nan => self.height = f32::NAN,
            Bug::Invariant => self.lives = -1,
            Bug::Growth => self.map.resize(100, 0),
        }
    }

    fn check_invariants(&self, _bug: &Bug) -> Result<(), String> {
        if self.lives < 0 {
            return Err(format!("there are {} lives", self.lives));
        }
        Ok(())
    }
}

struct Blank;

impl View<Tower> for Blank {
    fn draw(&mut self, _run: &Run<Tower>, _canvas: &mut Canvas) {}
}

fn app(bug: Bug) -> App<Tower> {
    App::new("Tower", |_| Ok(Blank)).setup(move |_| Ok(bug))
}

/// Plays with no recording until B is pressed in tick 41, and returns the file that this leaves.
fn crash_by_hand(folder: &Path) -> PathBuf {
    let store = Store::in_folder(folder);
    let mut game = Harness::start(app(Bug::Panic), store.clone()).unwrap();
    game.frames(40).unwrap();
    assert!(store.list("crashes").is_empty());
    assert!(catch_unwind(AssertUnwindSafe(|| game.tap(Key::X))).is_err());
    store.list("crashes").remove(0)
}

#[test]
fn a_run_that_was_not_being_recorded_is_saved_in_the_store() {
    let folder = tempfile::tempdir().unwrap();
    let report = verify::<Tower>(crash_by_hand(folder.path()));
    assert_eq!(report.verdict, Verdict::Fault);
    assert_eq!(report.fault_tick, Some(41));
    assert!(report.fault.unwrap().place.contains("crashes.rs:"));
}

#[test]
fn the_viewer_stops_on_the_tick_before_and_names_the_fault() {
    let folder = tempfile::tempdir().unwrap();
    let playback = Playback::open(crash_by_hand(folder.path())).unwrap();
    let viewer = Viewer::new(playback, Blank);
    let mut game = Harness::show(app(Bug::Panic), Store::none(), |_| Ok(viewer)).unwrap();
    let assert_stopped = |game: &Harness| {
        for words in ["tick 40 ", "Stopped before tick 41", "the tower fell"] {
            assert!(game.text().contains(words), "{}", game.text());
        }
    };
    game.frames(60).unwrap();
    assert_stopped(&game);

    game.tap(Key::Home).unwrap();
    assert!(!game.text().contains("the tower fell"));
    game.tap(Key::End).unwrap();
    assert_stopped(&game);
}

/// Runs a command with an autopilot that has this input in tick 30. Words that end in `.replay` are
/// files in the folder.
#[track_caller]
fn run(folder: &Path, in_tick_30: Input<Button>, command: &str, status: u8) {
    let mut words = Vec::<OsString>::new();
    for word in command.split(' ') {
        if word.ends_with(".replay") {
            words.push(folder.join(word).into());
        } else {
            words.push(word.into());
        }
    }
    let app = app(Bug::Panic).autopilot(move |run| match run.ticks() {
        29 => in_tick_30,
        _ => Input::default(),
    });
    assert_eq!(app.run_with(words), ExitCode::from(status), "{command}");
}

#[test]
fn every_command_takes_the_replay_of_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let play = |input, file: &str, status| {
        let command = format!("play --headless --autopilot --seed 1 --ticks 30 --record {file}");
        run(folder.path(), input, &command, status);
    };
    let fatal = Input::default().with(Button::B);
    play(fatal, "crash.replay", FAILURE);
    play(fatal.with(Button::A), "other.replay", FAILURE);
    play(Input::default(), "calm.replay", SUCCESS);

    for (command, status) in [
        ("verify crash.replay", DIFFERENT),
        ("verify --deep --json crash.replay", DIFFERENT),
        ("info crash.replay", SUCCESS),
        ("dump crash.replay --tick 29", SUCCESS),
        ("dump crash.replay --tick 30", FAILURE),
        ("diff crash.replay other.replay", DIFFERENT),
        ("diff calm.replay crash.replay", DIFFERENT),
        ("rerecord crash.replay --output again.replay", SUCCESS),
        ("diff crash.replay again.replay", SUCCESS),
        ("verify again.replay", DIFFERENT),
    ] {
        run(folder.path(), Input::default(), command, status);
    }
}

#[test]
fn a_check_names_each_fault_and_lets_growth_and_a_nan_from_the_start_pass() {
    for (bug, words) in [
        (Bug::Panic, "crashes.rs:"),
        (Bug::Nan, "height has become NaN"),
        (Bug::Invariant, "there are -1 lives"),
    ] {
        let error = Check::<Tower>::new(bug).run().unwrap_err();
        assert!(error.cause().contains(words), "{error}");
    }
    assert_eq!(Check::<Tower>::new(Bug::Growth).seeds(0..1).run(), Ok(()));
}

#[test]
#[cfg(debug_assertions)]
fn a_debug_build_warns_once_and_plays_on() {
    for (bug, warning) in [
        (Bug::Nan, "at tick 11, height has become NaN"),
        (Bug::Invariant, "at tick 11, an invariant is broken"),
    ] {
        let mut game = Harness::start(app(bug), Store::none()).unwrap();
        game.frames(10).unwrap();
        assert_eq!(game.text(), "");
        game.tap(Key::X).unwrap();
        game.frames(10).unwrap();
        assert!(game.text().contains(warning), "{}", game.text());
        assert_eq!(game.text().matches("at tick").count(), 1);
    }
}
