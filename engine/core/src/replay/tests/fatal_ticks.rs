//! Replays that end in a fault: verifying reproduces it, and passes once the bug is fixed.

use super::forge::{as_version_1, assemble, chunks};
use super::toy::{Toy, Unreadable, assert_mentions, fresh, record, verify_deeply};
use crate::fault::{Fault, FaultKind};
use crate::input::{Button, Input, Levels, RandomInput};
use crate::replay::failures::{read_inputs, record_failure};
use crate::replay::{Destination, Info, Label, Playback, Report, Verdict};
use crate::replay::{rerecord, verify, verify_bytes};
use crate::sim::{Run, Simulation, Tick};
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::sync::atomic::{AtomicI64, Ordering};
use tierce_pacing::Result;

/// The tick in which the tests press the fatal button. It is not the first of a chunk.
pub const FATAL_TICK: u32 = 77;

/// What the button B does.
#[derive(Clone, Copy, PartialEq)]
pub enum Bug {
    Fixed,
    Panic,
    Nan,
    Invariant,
    Growth,
    Skipped,
    Static,
    PanicInOutcome,
    /// It is fixed in a way that changes every tick.
    FixedEarlier,
}

thread_local!(pub static BUG: Cell<Bug> = const { Cell::new(Bug::Fixed) });

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Buggy {
    clock: u32,
    speeds: [f32; 2],
    lives: i64,
    trail: Vec<u8>,
    is_cursed: bool,
    #[serde(skip)]
    combo: i64,
}

impl Simulation for Buggy {
    const ID: &str = "buggy";
    const MAX_GROWTH: usize = 100;
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), _seed: u64) -> Result<Self> {
        Ok(Self::default())
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        static NEXT_ID: AtomicI64 = AtomicI64::new(0);
        self.clock += if BUG.get() == Bug::FixedEarlier { 2 } else { 1 };
        if BUG.get() == Bug::Skipped {
            self.combo += 1;
        }
        if BUG.get() == Bug::Static && self.clock > 40 {
            self.lives = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        }
        if !tick.input().held(Button::B) {
            return;
        }
        match BUG.get() {
            Bug::Panic => panic!("no door {}", self.clock),
            Bug::Nan => self.speeds[1] = f32::NAN,
            Bug::Invariant => self.lives = -3,
            Bug::Growth => self.trail.resize(500, 0),
            Bug::Skipped => self.lives = self.combo,
            Bug::PanicInOutcome => self.is_cursed = true,
            Bug::Fixed | Bug::FixedEarlier | Bug::Static => {}
        }
    }

    fn outcome(&self) -> crate::sim::Outcome {
        assert!(!self.is_cursed, "no score");
        crate::sim::Outcome::playing(0)
    }

    fn check_invariants(&self, _setup: &()) -> Result<(), String> {
        if self.lives < 0 {
            return Err(format!("there are {} lives", self.lives));
        }
        Ok(())
    }
}

pub fn start() -> Run<Buggy> {
    Run::new((), 1).unwrap()
}

/// Random input without B, and then a tick with it.
pub fn inputs() -> Vec<Levels> {
    let mut random = RandomInput::new(3);
    let mut inputs = Vec::new();
    for tick in 1..=FATAL_TICK {
        let input: Input<Button> = random.sample();
        let mut levels = *input.levels();
        levels.channels[Button::B as usize] = if tick == FATAL_TICK { u8::MAX } else { 0 };
        inputs.push(levels);
    }
    inputs
}

/// A replay of the game with this bug, which claims a fault of this kind.
fn failure(bug: Bug, kind: FaultKind) -> Vec<u8> {
    BUG.set(bug);
    let claim = Fault::new(kind, "a claim", "");
    let label = Label::default().player("Ann").option("level", "2");
    record_failure(start(), label, inputs().into_iter(), Some(&claim)).unwrap()
}

fn saved(replay: &[u8]) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, replay).unwrap();
    file
}

#[track_caller]
fn assert_fault(report: &Report, kind: FaultKind, tick: u32, words: &str) {
    assert_eq!(report.verdict, Verdict::Fault, "{report}");
    assert_eq!(report.fault_tick, Some(tick), "{report}");
    let fault = report.fault.as_ref().unwrap();
    assert_eq!(fault.kind, kind);
    assert_mentions(fault, &[words]);
    assert_mentions(report, &[&format!("fault at tick {tick} of"), words]);
}

const BUGS: [(Bug, FaultKind, &str); 6] = [
    (Bug::Panic, FaultKind::Panic, "fatal_ticks.rs:"),
    (Bug::PanicInOutcome, FaultKind::Panic, "no score"),
    (Bug::Nan, FaultKind::Nan, "speeds[1] has become NaN"),
    (Bug::Invariant, FaultKind::Invariant, "there are -3 lives"),
    (Bug::Growth, FaultKind::Growth, "trail grows"),
    (Bug::Skipped, FaultKind::HiddenState, "lives: 77 and 1"),
];

#[test]
fn verifying_reproduces_each_kind_of_fault_and_passes_once_it_is_fixed() {
    for (bug, kind, words) in BUGS {
        let replay = failure(bug, kind);
        let report = verify_bytes::<Buggy>(&replay);
        assert_fault(&report, kind, FATAL_TICK, words);
        assert_eq!(report.ticks, FATAL_TICK);
        assert_fault(&verify_deeply::<Buggy>(&replay), kind, FATAL_TICK, words);

        BUG.set(Bug::Fixed);
        let report = verify_bytes::<Buggy>(&replay);
        assert_eq!(report.verdict, Verdict::Ok);
        assert_eq!(report.fault, None);
        assert_mentions(report, &["ok, 77 ticks", "no longer shows: a claim"]);
    }
}

#[test]
fn a_hang_that_is_fixed_passes() {
    let report = verify_bytes::<Buggy>(&failure(Bug::Fixed, FaultKind::Hang));
    assert_mentions(report, &["ok, 77 ticks", "no longer shows"]);
}

/// Verifies a replay of the sound toy, which claims that it runs away, with a toy that does.
#[cfg(unix)]
fn verify_runaway<F: Unreadable>(claim: crate::guard::Cause) -> Report {
    let runaway = crate::guard::Runaway {
        cause: claim,
        beats: 0,
    };
    let inputs = inputs().into_iter();
    let replay = record_failure(
        fresh::<()>(),
        Label::default(),
        inputs,
        Some(&runaway.fault()),
    );
    verify_bytes::<Toy<F>>(&replay.unwrap())
}

#[test]
#[cfg(unix)]
fn a_tick_that_never_ends_is_reproduced_without_hanging() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Stuck;
    impl Unreadable for Stuck {
        fn after_tick(_toy: &mut Toy<Self>, tick: u32) {
            if tick == FATAL_TICK {
                loop {
                    std::thread::park();
                }
            }
        }
    }
    let report = verify_runaway::<Stuck>(crate::guard::Cause::Silence);
    assert_fault(&report, FaultKind::Hang, FATAL_TICK, "never ends");
}

#[test]
#[cfg(unix)]
fn a_runaway_is_named_as_it_shows_even_in_an_earlier_tick() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Deep;
    impl Unreadable for Deep {
        fn after_tick(toy: &mut Toy<Self>, tick: u32) {
            if std::hint::black_box(tick) == 50 {
                Self::after_tick(toy, tick);
                toy.score = std::hint::black_box(toy.score);
            }
        }
    }
    let report = verify_runaway::<Deep>(crate::guard::Cause::Memory);
    assert_fault(&report, FaultKind::Hang, 50, "overflows the stack");
    assert_mentions(report, &["recorded with this fault: the game takes memory"]);
}

#[test]
fn growth_that_a_replay_does_not_name_is_only_a_warning() {
    BUG.set(Bug::Growth);
    let replay = record_failure(start(), Label::default(), inputs().into_iter(), None).unwrap();
    let report = verify_deeply::<Buggy>(&replay);
    assert_eq!(report.verdict, Verdict::Ok);
    assert_mentions(report, &["warning: trail grows"]);
}

#[test]
fn a_fault_that_shows_as_it_was_recorded_takes_one_line() {
    let found = verify_bytes::<Buggy>(&failure(Bug::Nan, FaultKind::Nan)).fault;
    let replay = record_failure(
        start(),
        Label::default(),
        inputs().into_iter(),
        found.as_ref(),
    );
    let report = verify_bytes::<Buggy>(&replay.unwrap());
    let expected = "fault at tick 77 of 77 (nan): speeds[1] has become NaN";
    assert_eq!(report.to_string(), expected);
}

#[test]
fn hidden_state_is_named_even_where_the_recording_desyncs() {
    let report = verify_bytes::<Buggy>(&failure(Bug::Static, FaultKind::HiddenState));
    assert_fault(&report, FaultKind::HiddenState, 41, "a static");
    assert_eq!(report.first_bad_tick, Some(41));
}

#[test]
fn a_fix_that_changes_earlier_ticks_is_a_desync_until_it_is_rerecorded() {
    let old = saved(&failure(Bug::Panic, FaultKind::Panic));
    BUG.set(Bug::FixedEarlier);
    let report = verify::<Buggy>(&old);
    assert_eq!(report.verdict, Verdict::Desync);
    assert_mentions(report, &["does not prove the bug fixed", "`rerecord`"]);

    let new = saved(&[]);
    let destination = Destination::overwrite(new.path()).unwrap();
    let report = rerecord::<Buggy>(&old, (), Label::default(), destination).unwrap();
    assert_eq!(report.ticks, FATAL_TICK);
    assert_mentions(verify::<Buggy>(&new), &["ok, 77 ticks", "no longer shows"]);
    let fatal_tick = |file| Info::read(file).unwrap().fatal_tick.unwrap();
    assert_eq!(fatal_tick(&new), fatal_tick(&old));
}

#[test]
fn a_fault_may_be_in_the_starting_state() {
    static NEXT_ID: AtomicI64 = AtomicI64::new(0);
    #[derive(Clone, Serialize, Deserialize)]
    struct Numbered(i64);
    impl Unreadable for Numbered {}
    impl Default for Numbered {
        fn default() -> Self {
            Self(NEXT_ID.fetch_add(1, Ordering::Relaxed))
        }
    }
    let claim = Fault::new(FaultKind::HiddenState, "a claim", "");
    let run = fresh::<Numbered>();
    let replay = record_failure(run, Label::default(), [].into_iter(), Some(&claim)).unwrap();
    let report = verify_bytes::<Toy<Numbered>>(&replay);
    assert_fault(&report, FaultKind::HiddenState, 0, "a static");
    assert_eq!(report.ticks, 0);
}

#[test]
fn only_a_deep_verification_finds_faults_in_a_replay_that_names_none() {
    for (bug, kind, words) in &BUGS[2..4] {
        BUG.set(*bug);
        let inputs = inputs().into_iter().chain([Levels::default(); 9]);
        let replay = record_failure(start(), Label::default(), inputs, None).unwrap();
        assert_eq!(verify_bytes::<Buggy>(&replay).verdict, Verdict::Ok);
        assert_fault(&verify_deeply::<Buggy>(&replay), *kind, FATAL_TICK, words);
    }
}

#[test]
fn the_inputs_and_the_label_are_read_back_without_running() {
    let file = saved(&failure(Bug::Panic, FaultKind::Panic));
    let mut read = Vec::new();
    let recorded = read_inputs::<Buggy>(file.path(), |&levels| read.push(levels)).unwrap();
    assert_eq!(read, inputs());
    assert_eq!(recorded.start.ticks(), 0);
    assert_eq!(recorded.label.player_name(), Some("Ann"));
    assert_eq!(recorded.label.options["level"], "2");
    assert_eq!(recorded.fatal_tick.unwrap().tick, FATAL_TICK);
}

#[test]
fn playback_ends_on_the_tick_before() {
    let replay = failure(Bug::Panic, FaultKind::Panic);
    let mut playback = Playback::<Buggy>::from_bytes("crash", &replay).unwrap();
    assert_eq!(playback.index(u32::MAX), Ok(FATAL_TICK - 1));
    playback.seek(u32::MAX).unwrap();
    assert_eq!(playback.run().ticks(), FATAL_TICK - 1);
    assert_eq!(playback.step(), Ok(false));
}

#[test]
fn a_message_of_any_length_and_any_letters_fits() {
    BUG.set(Bug::Fixed);
    let text = "é\u{1}\u{1}".repeat(100_000);
    let claim = Fault::new(FaultKind::Panic, &text, &text);
    let replay = record_failure(start(), Label::default(), [].into_iter(), Some(&claim));
    let report = verify_bytes::<Buggy>(&replay.unwrap());
    assert_eq!(report.verdict, Verdict::Ok);
    assert!(!report.to_string().contains('\u{1}'));
}

#[test]
fn version_1_has_no_fatal_tick() {
    let replay = as_version_1(&failure(Bug::Panic, FaultKind::Panic), &());
    assert_eq!(verify_bytes::<Buggy>(&replay).verdict, Verdict::Damaged);
}

#[test]
fn a_fatal_tick_that_does_not_fit_its_file_is_damage() {
    let whole = chunks(&failure(Bug::Panic, FaultKind::Panic));
    let last = whole.len() - 1;
    let mut without_ticks = whole.clone();
    without_ticks.remove(last - 1);
    let mut followed = whole.clone();
    followed.extend(chunks(&record::<()>(0)).pop());
    let mut without_input = whole.clone();
    without_input[last].payload = b"{}".to_vec();
    for forged in [without_ticks, followed, without_input] {
        let report = verify_bytes::<Buggy>(&assemble(&forged));
        assert_eq!(report.verdict, Verdict::Damaged, "{report}");
    }
}
