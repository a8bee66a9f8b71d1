//! Small faulty games, each of which must be caught and named.

use super::*;
use crate::app::View;
use crate::graphics::Canvas;
use crate::testing;
use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicI64, Ordering};

macro_rules! fault {
    ($name:ident $fields:tt, |$toy:ident, $tick:ident| $body:expr) => {
        #[derive(Clone, Default, Serialize, Deserialize)]
        struct $name $fields

        impl Fault for $name {
            fn after_tick($toy: &mut Toy<Self>, $tick: u32) {
                $body
            }
        }
    };
}

#[track_caller]
fn assert_named<F: Fault>(check: testing::Check<Toy<F>>, words: &[&str]) {
    let message = check.ticks(200).run().unwrap_err().to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}

fn check<F: Fault>() -> testing::Check<Toy<F>> {
    testing::Check::new(String::new())
}

#[test]
fn a_sound_game_passes() {
    testing::check::<Toy>();
    assert_eq!(verify_bytes::<Toy>(&record::<()>(100)).verdict, Verdict::Ok);
}

#[test]
fn a_one_bit_change_is_a_desync_at_that_very_tick_in_that_part() {
    thread_local!(static WHEN: Cell<u32> = const { Cell::new(0) });
    fault!(Nudge {}, |toy, tick| if tick == WHEN.get() {
        toy.enemies[3].position.x = toy.enemies[3].position.x.next_up();
    });
    let replay = record::<()>(100);
    for tick in 1..=100 {
        WHEN.set(tick);
        let report = verify_bytes::<Toy<Nudge>>(&replay);
        assert_eq!(
            (report.verdict, report.first_bad_tick),
            (Verdict::Desync, Some(tick))
        );
        assert_eq!(report.parts, ["enemies"]);
        assert!(report.to_string().contains(std::env::consts::ARCH));
    }
}

#[test]
fn a_one_bit_change_between_two_runs_shows_its_path_and_both_values() {
    thread_local!(static CALLS: Cell<u32> = const { Cell::new(0) });
    // The recording, then the plain run, pass tick 9 before the second run does.
    fault!(
        Rare {},
        |toy, tick| if tick == 9 && CALLS.replace(CALLS.get() + 1) == 2 {
            toy.enemies[3].position.x = 12.5_f32.next_up();
        }
    );
    assert_named(
        check::<Rare>(),
        &["at tick 9", "enemies[3].position.x: 12.5 and 12.500001"],
    );
}

#[test]
fn parts_that_diverge_together_are_all_named() {
    fault!(Both {}, |toy, tick| if tick == 40 {
        (toy.player.y, _) = (0.25, toy.rng.bits());
    });
    let report = verify_bytes::<Toy<Both>>(&record::<()>(100));
    assert_eq!(
        (report.first_bad_tick, report.parts),
        (Some(40), vec!["player".to_owned(), "rng".to_owned()])
    );
}

#[test]
fn the_wall_clock_is_caught() {
    fault!(Timed { now: u128 }, |toy, _tick| toy.fault.now =
        std::time::UNIX_EPOCH.elapsed().unwrap().as_nanos());
    assert_named(check::<Timed>(), &["a clock", "fault.now: "]);
}

#[test]
#[allow(clippy::disallowed_types)]
fn the_order_of_a_hash_map_is_caught() {
    fault!(Unordered {}, |toy, _tick| {
        toy.score += std::collections::HashSet::<i64>::from_iter(0..50)
            .into_iter()
            .next()
            .unwrap();
    });
    assert_named(check::<Unordered>(), &["HashMap", "score: "]);
}

#[test]
fn a_static_counter_is_caught() {
    static NEXT_ID: AtomicI64 = AtomicI64::new(0);
    fault!(Counted { id: i64 }, |toy, tick| if tick == 5 {
        toy.fault.id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
    });
    assert_named(check::<Counted>(), &["a static", "at tick 5", "fault.id: "]);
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
    assert_eq!(
        verify_bytes::<Toy<Skipped>>(&record::<Skipped>(100)).verdict,
        Verdict::Ok
    );
    assert_named(check::<Skipped>(), &["serde skips", "at tick 2", "score: "]);
}

#[test]
fn state_that_clones_share_is_caught() {
    fault!(Shared { total: std::rc::Rc<RefCell<u32>> }, |toy, _tick| *toy.fault.total.borrow_mut() += 1);
    assert_named(check::<Shared>(), &["seeks", "fault.total: "]);
}

#[test]
fn a_view_that_writes_through_a_cell_is_caught() {
    fault!(Peeked { seen: Cell<bool> }, |_toy, _tick| ());
    struct Meddler;
    impl View<Toy<Peeked>> for Meddler {
        fn draw(&mut self, run: &Run<Toy<Peeked>>, _: &mut Canvas) {
            run.state().fault.seen.set(run.ticks() >= 30);
        }
    }
    check::<Peeked>().run().unwrap();
    assert_named(
        check::<Peeked>().view(Meddler),
        &["with the view", "at tick 30", "fault.seen: false and true"],
    );
}

#[test]
fn a_state_that_cannot_be_hashed_is_an_error_and_never_a_pass() {
    fault!(Locked { cell: RefCell<u8> }, |toy, tick| if tick == 3 {
        std::mem::forget(toy.fault.cell.borrow_mut());
    });
    assert_named(check::<Locked>(), &["cannot be hashed"]);
}

#[test]
fn a_panic_in_the_game_is_a_desync_with_its_message() {
    fault!(Brittle {}, |_toy, tick| assert!(tick < 77, "out of bounds"));
    let report = verify_bytes::<Toy<Brittle>>(&record::<()>(100));
    assert_eq!(
        (report.verdict, report.first_bad_tick),
        (Verdict::Desync, Some(77))
    );
    assert!(report.cause.unwrap().contains("out of bounds"));
}
