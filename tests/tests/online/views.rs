//! A view gets each tick once, and each event once, whatever the corrections.

use crate::support::{Act, Event, Hands, Plan, Sight, TELLS_PLAYERS_APART, Table, Viewer, far};
use std::ops::Range;

const LAST_TICK: u32 = 100;

type Script = Vec<(Act, Range<u32>)>;

fn tap(action: Act, tick: u32) -> (Act, Range<u32>) {
    (action, tick..tick + 1)
}

fn shot(player: usize, number: u32) -> Event {
    Event::Shot { player, number }
}

fn scripted(host: &Script, guest: &Script) -> Plan {
    let mut plan = Plan::new(2, far());
    plan.players[0].hands = Hands::Script(host.clone());
    plan.players[1].hands = Hands::Script(guest.clone());
    plan
}

/// What each player's view was shown. The host must have had a correction.
fn viewers_of<const IS_EXACT: bool>(plan: Plan) -> Vec<Viewer> {
    let mut table = Table::<IS_EXACT>::of_either_game(plan);
    table.assert_all_finish();
    assert!(table.seats[0].notes.deepest_rollback >= 4);
    let seats = table.seats.iter_mut();
    seats
        .map(|seat| std::mem::take(&mut seat.notes.viewer))
        .collect()
}

/// The same, with the engine's `is_same_event` and then with the game's own.
fn viewers_of_both_games(plan: &Plan) -> [Vec<Viewer>; 2] {
    [
        viewers_of::<false>(plan.clone()),
        viewers_of::<TELLS_PLAYERS_APART>(plan.clone()),
    ]
}

/// The ticks with which the view was shown this event.
fn ticks_with(viewer: &Viewer, wanted: Event) -> Vec<u32> {
    let mut ticks = Vec::new();
    for sight in &viewer.sights {
        if let Sight::Tick { number, events, .. } = sight {
            let copies = events.iter().filter(|&&event| event == wanted).count();
            ticks.resize(ticks.len() + copies, *number);
        }
    }
    ticks
}

#[test]
fn a_tick_that_is_run_again_repeats_no_event() {
    let plan = scripted(&vec![tap(Act::Fire, 32)], &vec![(Act::Left, 30..35)]);
    for viewers in viewers_of_both_games(&plan.last_tick(LAST_TICK)) {
        assert_eq!(viewers[0].events(), [shot(0, 1)]);
        assert_eq!(ticks_with(&viewers[0], shot(0, 1)), [32]);
        assert!(viewers[0].resets().is_empty());
    }
}

#[test]
fn an_event_that_a_correction_adds_is_shown_once_with_the_next_new_tick() {
    let plan = scripted(&vec![], &vec![tap(Act::Fire, 30), (Act::Left, 28..33)]);
    for viewers in viewers_of_both_games(&plan.last_tick(LAST_TICK)) {
        let ticks = ticks_with(&viewers[0], shot(1, 1));
        assert!(matches!(ticks[..], [35..=39]), "{ticks:?}");
        assert_eq!(ticks_with(&viewers[1], shot(1, 1)), [30]);
    }
}

#[test]
fn of_two_shots_in_one_tick_each_side_adds_the_other_players() {
    let script = vec![tap(Act::Fire, 30)];
    for viewers in viewers_of_both_games(&scripted(&script, &script).last_tick(LAST_TICK)) {
        assert_eq!(viewers[0].events(), [shot(0, 1), shot(1, 1)]);
        assert_eq!(viewers[1].events(), [shot(1, 1), shot(0, 1)]);
    }
}

#[test]
fn an_event_that_a_correction_moves_is_not_doubled() {
    let bell = Event::Bell { number: 1 };
    // Alone, the host would ring the bell at tick 40. The guest's help brings that forward.
    let earlier = scripted(&vec![(Act::Wind, 1..50)], &vec![(Act::Wind, 36..39)]);
    // The guest is guessed to wind on to tick 40, but takes a rest.
    let resting = vec![(Act::Wind, 1..39), (Act::Wind, 41..50)];
    let later = scripted(&vec![], &resting);
    for plan in [earlier, later] {
        for viewers in viewers_of_both_games(&plan.last_tick(LAST_TICK)) {
            assert_eq!(ticks_with(&viewers[0], bell), [40]);
        }
    }
}

#[test]
fn a_wrong_guess_does_not_silence_a_later_event_of_its_kind() {
    // The host hears a bell at tick 40 that never rang. It does ring at tick 56.
    let resting = vec![(Act::Wind, 1..40), tap(Act::Wind, 56)];
    let plan = scripted(&vec![], &resting).last_tick(LAST_TICK);
    for viewers in viewers_of_both_games(&plan) {
        let ticks = ticks_with(&viewers[0], Event::Bell { number: 1 });
        assert!(matches!(ticks[..], [40, 61..=65]), "{ticks:?}");
    }
}

#[test]
fn an_ending_that_a_correction_brings_reaches_the_view_after_a_reset() {
    let plan = scripted(&vec![], &vec![tap(Act::Resign, 30)]);
    for viewers in viewers_of_both_games(&plan) {
        assert_eq!(viewers[0].resets(), [30]);
        assert!(viewers[1].resets().is_empty());
        for viewer in &viewers {
            assert_eq!(ticks_with(viewer, Event::End), [30]);
        }
    }
}

#[test]
fn with_a_run_out_such_an_ending_needs_no_reset() {
    let mut plan = scripted(&vec![], &vec![tap(Act::Resign, 30)]);
    plan.run_out_ticks = 30;
    for viewer in viewers_of_both_games(&plan).iter().flatten() {
        assert!(viewer.resets().is_empty());
        assert_eq!(viewer.events(), [Event::End]);
    }
}

#[test]
fn the_last_tick_is_shown_once_with_all_that_corrections_add() {
    let guest = vec![tap(Act::Fire, LAST_TICK - 3), tap(Act::Fire, LAST_TICK - 1)];
    for viewers in viewers_of_both_games(&scripted(&vec![], &guest).last_tick(LAST_TICK)) {
        assert_eq!(viewers[0].sights.len(), LAST_TICK as usize);
        assert_eq!(ticks_with(&viewers[0], shot(1, 1)), [LAST_TICK]);
        assert_eq!(ticks_with(&viewers[0], shot(1, 2)), [LAST_TICK]);
    }
}

/// A guess repeats the last input, so it never fires a shot that was not fired.
fn shots_in(mut events: Vec<Event>) -> Vec<Event> {
    events.retain(|event| matches!(event, Event::Shot { .. }));
    events.sort();
    events
}

/// Calls `check` with each view of many sessions, and the events that really happened.
fn check_lossy_sessions<const IS_EXACT: bool>(check: impl Fn(&Viewer, &[Event], usize)) {
    for seed in 0..40 {
        let ticks = 240;
        let mut table = Table::<IS_EXACT>::of_either_game(Plan::random(seed).last_tick(ticks));
        table.assert_all_finish();
        let events = table.local_run(ticks).events;
        assert!(shots_in(events.clone()).len() > 10);
        for seat in &table.seats {
            assert_eq!(seat.notes.viewer.sights.len(), ticks as usize);
            check(&seat.notes.viewer, &events, table.seats.len());
        }
    }
}

#[test]
fn a_game_that_tells_its_events_apart_is_shown_every_one_and_no_shot_twice() {
    check_lossy_sessions::<TELLS_PLAYERS_APART>(|viewer, events, _| {
        let shown = viewer.events();
        assert!(events.iter().all(|event| shown.contains(event)));
        assert_eq!(shots_in(shown), shots_in(events.to_vec()));
    });
}

#[test]
fn any_game_is_shown_the_right_number_of_shots_and_with_two_players_the_right_ones() {
    check_lossy_sessions::<false>(|viewer, events, player_count| {
        let shown = shots_in(viewer.events());
        let fired = shots_in(events.to_vec());
        assert_eq!(shown.len(), fired.len());
        if player_count == 2 {
            assert_eq!(shown, fired);
        }
    });
}
