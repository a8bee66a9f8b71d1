//! A tick that panics leaves a replay that shows the fault, and the others are told at once.

use crate::support::{Act, Arena, Hands, Plan, Table, far, milliseconds};
use tierce::ErrorKind;
use tierce::replay::{Verdict, verify_bytes};

const FATAL_TICK: u32 = 50;

/// The game panics if the guest winds the bell in the fatal tick.
fn guest_winds_before(tick: u32) -> Plan {
    let mut plan = Plan::new(2, far());
    plan.rules.fatal_tick = Some(FATAL_TICK);
    plan.players[1].hands = Hands::Script(vec![(Act::Wind, 10..tick)]);
    plan
}

#[track_caller]
fn assert_crashes(table: &mut Table, player: usize) {
    table.run_until(|table| table.seats[player].notes.failure.is_some());
    let seat = &mut table.seats[player];
    let failure = seat.notes.failure.take().unwrap();
    assert_eq!(failure.kind(), ErrorKind::Panicked);
    let text = failure.to_string();
    assert!(text.contains("the spring has snapped"), "{text}");
    assert!(text.contains("the run is saved as"), "{text}");
    assert!(seat.status().is_over());

    let report = verify_bytes::<Arena>(&seat.finish());
    assert_eq!(report.verdict, Verdict::Fault);
    assert_eq!(report.fault_tick, Some(FATAL_TICK));
}

#[test]
fn a_panic_on_a_guess_is_recorded_with_that_guess() {
    let mut table = Table::new(guest_winds_before(FATAL_TICK - 1));
    assert_crashes(&mut table, 0);
    table.run_for(milliseconds(150));
    assert_eq!(table.seats[1].message(), "Player 1's game has crashed");
    assert!(table.seats[1].notes.failure.is_none());
    assert!(table.recorded_hashes(1).len() > 40);
}

#[test]
fn a_panic_on_inputs_that_are_all_known_is_recorded() {
    let mut plan = guest_winds_before(FATAL_TICK + 1);
    for player in &mut plan.players {
        player.delay = 10;
    }
    let mut table = Table::new(plan);
    assert_crashes(&mut table, 0);
    assert_crashes(&mut table, 1);
    assert_eq!(table.seats[0].notes.deepest_rollback, 0);
}

#[test]
fn a_panic_within_a_correction_is_recorded() {
    let mut plan = Plan::new(3, far());
    plan.rules.fatal_tick = Some(FATAL_TICK);
    plan.players[1].hands = Hands::Script(vec![(Act::Wind, FATAL_TICK..FATAL_TICK + 1)]);
    // The fatal input is under way before its own player meets the panic.
    plan.players[1].delay = 3;
    let mut table = Table::new(plan);
    assert_crashes(&mut table, 1);
    assert_crashes(&mut table, 0);
    table.run_to_the_end();
}
