//! Small faulty games, each of which must be caught and named.

use super::toy::{
    Toy, Unreadable, assert_mentions, record, record_game, verify_deeply, verify_with_view,
};
use crate::replay::{Report, Verdict, verify_bytes};
use crate::sim::{Simulation, Tick};
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::atomic::{AtomicI64, Ordering};

/// Defines a struct with these fields, which as a [`Unreadable`] runs this block after each tick.
macro_rules! fault {
    ($name:ident $fields:tt, |$toy:ident, $tick:ident| $body:block) => {
        #[derive(Clone, Default, Serialize, Deserialize)]
        struct $name $fields

        impl Unreadable for $name {
            fn after_tick($toy: &mut Toy<Self>, $tick: u32) $body
        }
    };
}

/// Records the faulty game, and verifies that deeply.
fn check<F: Unreadable>() -> Report {
    verify_deeply::<Toy<F>>(&record::<F>(200))
}

/// Verifies a replay of the sound game with the faulty one.
fn replay_with<F: Unreadable>() -> Report {
    verify_bytes::<Toy<F>>(&record::<()>(100))
}

#[track_caller]
fn assert_desync(report: &Report, tick: u32, parts: &[&str]) {
    assert_eq!(report.verdict, Verdict::Desync);
    assert_eq!(report.first_bad_tick, Some(tick));
    assert_eq!(report.parts, parts);
}

#[test]
fn a_sound_game_passes() {
    assert_eq!(check::<()>().verdict, Verdict::Ok);
    assert_eq!(replay_with::<()>().verdict, Verdict::Ok);
}

#[test]
fn a_one_bit_change_is_a_desync_at_that_very_tick_in_that_part() {
    thread_local!(static WHEN: Cell<u32> = const { Cell::new(0) });
    fault!(Nudge {}, |toy, tick| {
        if tick == WHEN.get() {
            let position = &mut toy.enemies[3].position;
            position.x = position.x.next_up();
        }
    });
    for tick in 1..=100 {
        WHEN.set(tick);
        let report = replay_with::<Nudge>();
        assert_desync(&report, tick, &["enemies"]);
        assert_mentions(report, &[std::env::consts::ARCH]);
    }
}

#[test]
fn a_one_bit_change_between_two_runs_shows_its_path_and_both_values() {
    thread_local!(static PASSES: Cell<u32> = const { Cell::new(0) });
    fault!(Rare {}, |toy, tick| {
        if tick != 9 {
            return;
        }
        PASSES.set(PASSES.get() + 1);
        // The recording, then the plain run, pass tick 9 before the second run does.
        if PASSES.get() == 3 {
            toy.enemies[3].position.x = 12.5_f32.next_up();
        }
    });
    let words = ["at tick 9", "enemies[3].position.x: 12.5 and 12.500001"];
    assert_mentions(check::<Rare>(), &words);
}

#[test]
fn parts_that_diverge_together_are_all_named() {
    fault!(Both {}, |toy, tick| {
        if tick == 40 {
            toy.player.y = 0.25;
            toy.rng.bits();
        }
    });
    assert_desync(&replay_with::<Both>(), 40, &["player", "rng"]);
}

#[test]
fn the_wall_clock_is_caught() {
    fault!(Timed { now: u128 }, |toy, _tick| {
        toy.fault.now = std::time::UNIX_EPOCH.elapsed().unwrap().as_nanos();
    });
    assert_mentions(check::<Timed>(), &["a clock", "fault.now: "]);
}

#[test]
#[allow(clippy::disallowed_types)]
fn the_order_of_a_hash_map_is_caught() {
    fault!(Unordered {}, |toy, _tick| {
        let prizes = std::collections::HashSet::<i64>::from_iter(0..50);
        // It depends on eight of them, so that two runs all but never agree by chance.
        let mut points = 0;
        for prize in prizes.into_iter().take(8) {
            points = points * 50 + prize;
        }
        toy.score += points;
    });
    assert_mentions(check::<Unordered>(), &["HashMap", "score: "]);
}

#[test]
fn a_static_counter_is_caught() {
    static NEXT_ID: AtomicI64 = AtomicI64::new(0);
    fault!(Counted { id: i64 }, |toy, tick| {
        if tick == 5 {
            toy.fault.id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        }
    });
    let report = check::<Counted>();
    assert_eq!(report.advice, None, "new rules would not cure it");
    assert_mentions(report, &["a static", "at tick 5", "fault.id: "]);
}

#[test]
fn a_static_counter_in_the_first_state_is_not_blamed_on_the_setup() {
    static NEXT_ID: AtomicI64 = AtomicI64::new(0);
    #[derive(Clone, Serialize, Deserialize)]
    struct Numbered(i64);
    impl Unreadable for Numbered {}
    impl Default for Numbered {
        fn default() -> Self {
            Self(NEXT_ID.fetch_add(1, Ordering::Relaxed))
        }
    }
    assert_mentions(check::<Numbered>(), &["a static", "at tick 0", "fault: "]);
}

#[test]
fn a_field_that_serde_skips_is_caught_only_by_the_deep_check() {
    fault!(
        Skipped {
            #[serde(skip)]
            combo: i64
        },
        |toy, _tick| {
            toy.score += toy.fault.combo;
            toy.fault.combo += 1;
        }
    );
    let plain = verify_bytes::<Toy<Skipped>>(&record::<Skipped>(100));
    assert_eq!(plain.verdict, Verdict::Ok);
    assert_mentions(check::<Skipped>(), &["serde skips", "at tick 2", "score: "]);
}

#[test]
fn a_skipped_field_is_caught_in_a_state_that_postcard_cannot_read() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Combo {
        #[serde(skip)]
        length: i64,
    }
    fault!(
        Flattened {
            #[serde(flatten)]
            combo: Combo
        },
        |toy, _tick| {
            toy.score += toy.fault.combo.length;
            toy.fault.combo.length += 1;
        }
    );
    assert_mentions(
        check::<Flattened>(),
        &["serde skips", "at tick 2", "score: "],
    );
}

#[test]
fn state_that_clones_share_is_caught() {
    fault!(Shared { total: Rc<RefCell<u32>> }, |toy, _tick| {
        *toy.fault.total.borrow_mut() += 1;
    });
    assert_mentions(check::<Shared>(), &["seeks", "fault.total: "]);
}

/// A game with a level that seldom changes, which `clone` or `clone_from` may leave out.
#[derive(Serialize, Deserialize)]
struct Copied<const BY_CLONE: bool, const BY_CLONE_FROM: bool> {
    level: u32,
}

impl<const BY_CLONE: bool, const BY_CLONE_FROM: bool> Clone for Copied<BY_CLONE, BY_CLONE_FROM> {
    fn clone(&self) -> Self {
        let level = if BY_CLONE { self.level } else { 0 };
        Self { level }
    }

    fn clone_from(&mut self, source: &Self) {
        if BY_CLONE_FROM {
            self.level = source.level;
        }
    }
}

impl<const BY_CLONE: bool, const BY_CLONE_FROM: bool> Simulation
    for Copied<BY_CLONE, BY_CLONE_FROM>
{
    const ID: &str = "copied";
    type Action = <Toy as Simulation>::Action;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), _seed: u64) -> crate::Result<Self> {
        Ok(Self { level: 0 })
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        if tick.number() == 20 {
            self.level += 1;
        }
    }
}

#[test]
fn a_field_that_either_way_of_copying_misses_is_caught() {
    fn check<S: Simulation<Setup = ()>>() -> Report {
        verify_deeply::<S>(&record_game::<S>((), 200).unwrap())
    }
    assert_eq!(check::<Copied<true, true>>().verdict, Verdict::Ok);
    let words = ["seeks", "level: 1 and 0"];
    assert_mentions(check::<Copied<false, true>>(), &words);
    assert_mentions(check::<Copied<true, false>>(), &words);
    assert_mentions(check::<Copied<false, false>>(), &words);
}

#[test]
fn a_view_that_writes_through_a_cell_is_caught() {
    fault!(Peeked { seen: Cell<bool> }, |_toy, _tick| {});
    assert_eq!(check::<Peeked>().verdict, Verdict::Ok);
    let report = verify_with_view::<Toy<Peeked>>(&record::<Peeked>(100), |run| {
        run.state().fault.seen.set(run.ticks() >= 30);
    });
    assert_mentions(
        report,
        &["with the view", "at tick 30", "fault.seen: false and true"],
    );
}

#[test]
fn a_state_that_cannot_be_hashed_is_an_error_and_never_a_pass() {
    fault!(Locked { cell: RefCell<u8> }, |toy, tick| {
        if tick == 3 {
            std::mem::forget(toy.fault.cell.borrow_mut());
        }
    });
    let error = record_game::<Toy<Locked>>(String::new(), 10).unwrap_err();
    assert_mentions(
        error,
        &[
            "cannot be hashed",
            "cannot write fault.cell (`RefCell<u8>`)",
        ],
    );
}

#[test]
fn a_panic_in_the_game_is_a_desync_with_its_message() {
    fault!(Brittle {}, |_toy, tick| {
        assert!(tick < 77, "out of bounds");
    });
    let report = replay_with::<Brittle>();
    assert_desync(&report, 77, &[]);
    assert_eq!(report.fault_tick, Some(77));
    assert_mentions(
        &report,
        &["desync at tick 77", "faults.rs:", "out of bounds"],
    );
    assert_mentions(report.fault.unwrap().place, &["faults.rs:"]);
}
