//! The waiter, on simulated machines that oversleep and that have other threads to run.

use crate::waiter::{LONG_SLEEP, Sleeper, Waiter};
use std::cell::Cell;
use std::time::Duration;

/// Each reading of its clock takes 100 ns.
struct Machine {
    now: Cell<Duration>,
    slept: Duration,
    oversleep: fn(Duration) -> Duration,
    /// How long the other threads keep the core when they are given it.
    others_turn: Duration,
    turns_given: u32,
    sleeps: u32,
}

impl Machine {
    fn new(oversleep: fn(Duration) -> Duration) -> Self {
        Self {
            now: Cell::default(),
            slept: Duration::ZERO,
            oversleep,
            others_turn: Duration::ZERO,
            turns_given: 0,
            sleeps: 0,
        }
    }
}

impl Sleeper for Machine {
    fn now(&self) -> Duration {
        self.now.set(self.now.get() + Duration::from_nanos(100));
        self.now.get()
    }

    fn sleep(&mut self, time: Duration) {
        let time = time + (self.oversleep)(time);
        self.slept += time;
        self.sleeps += 1;
        self.now.set(self.now.get() + time);
    }

    fn give_way(&mut self, _turn: Duration) {
        self.turns_given += 1;
        self.now.set(self.now.get() + self.others_turn);
    }
}

struct Outcome {
    worst_lateness: Duration,
    share_awake: f64,
}

/// Waits for 200 frames on a machine whose sleeps run over by `oversleep` of their length.
fn run(waiter: &mut Waiter, oversleep: fn(Duration) -> Duration) -> Outcome {
    let mut machine = Machine::new(oversleep);
    let mut worst_lateness = Duration::ZERO;
    for frame in 1..=200 {
        let deadline = Duration::from_millis(16) * frame;
        waiter.wait_until(&mut machine, deadline);
        let now = machine.now.get();
        assert!(now >= deadline, "a wait ended early");
        worst_lateness = worst_lateness.max(now - deadline);
    }
    let share_asleep = machine.slept.div_duration_f64(machine.now.get());
    Outcome {
        worst_lateness,
        share_awake: 1.0 - share_asleep,
    }
}

fn good_machine(sleep: Duration) -> Duration {
    Duration::from_micros(if sleep > LONG_SLEEP { 150 } else { 40 })
}

/// As a good machine, but every seventh sleep is 2 ms late.
fn busy_machine(sleep: Duration) -> Duration {
    thread_local!(static SLEEPS: Cell<u32> = const { Cell::new(0) });
    let earlier_sleeps = SLEEPS.get();
    SLEEPS.set(earlier_sleeps + 1);
    if earlier_sleeps.is_multiple_of(7) {
        good_machine(sleep) + Duration::from_millis(2)
    } else {
        good_machine(sleep)
    }
}

#[test]
fn a_good_machine_is_on_time_from_the_first_frame_and_hardly_spins() {
    let outcome = run(&mut Waiter::new(), good_machine);
    assert!(outcome.worst_lateness < Duration::from_micros(1));
    assert!(outcome.share_awake < 0.005, "{}", outcome.share_awake);
}

#[test]
fn a_coarse_machine_gets_a_wider_margin() {
    let outcome = run(&mut Waiter::new(), |_| Duration::from_micros(500));
    assert!(outcome.worst_lateness < Duration::from_micros(1));
    assert!(outcome.share_awake < 0.08, "{}", outcome.share_awake);
}

#[test]
fn stray_late_wakes_do_not_buy_a_long_spin() {
    let outcome = run(&mut Waiter::new(), busy_machine);
    assert!(outcome.share_awake < 0.03, "{}", outcome.share_awake);
}

#[test]
fn the_margin_narrows_again_after_a_bad_spell() {
    let mut waiter = Waiter::new();
    run(&mut waiter, |_| Duration::from_millis(5));
    run(&mut waiter, good_machine);
    let outcome = run(&mut waiter, good_machine);
    assert!(outcome.share_awake < 0.005, "{}", outcome.share_awake);
}

/// Waits for `frames` frames beside other threads, and returns the machine and the late frames.
fn run_beside_others(others_turn_ms: u64, period_ms: u64, frames: u64) -> (Machine, u32) {
    let mut machine = Machine::new(good_machine);
    machine.others_turn = Duration::from_millis(others_turn_ms);
    let mut waiter = Waiter::new();
    let mut late_frames = 0;
    for frame in 1..=frames {
        let deadline = Duration::from_millis(period_ms * frame);
        waiter.wait_until(&mut machine, deadline);
        if machine.now.get() > deadline + Duration::from_micros(1) {
            late_frames += 1;
        }
    }
    (machine, late_frames)
}

#[test]
fn on_a_busy_core_each_wait_gives_way_sleeps_once_and_ends_on_time() {
    let (machine, late_frames) = run_beside_others(4, 16, 200);
    assert_eq!(machine.turns_given, 200);
    assert_eq!(machine.sleeps, 200);
    assert_eq!(late_frames, 0);
}

#[test]
fn a_wait_with_no_room_for_a_turn_does_not_give_way() {
    let (machine, late_frames) = run_beside_others(4, 4, 200);
    assert_eq!(machine.turns_given, 0);
    assert_eq!(late_frames, 0);
}

#[test]
fn giving_way_to_a_crowd_is_tried_only_twice_in_ten_seconds() {
    let frames_in_24_seconds = 1500;
    let (machine, late_frames) = run_beside_others(20, 16, frames_in_24_seconds);
    assert_eq!(machine.turns_given, 6);
    assert_eq!(late_frames, 6);
}

#[test]
fn a_brief_wait_after_work_is_spun_only_on_a_busy_core() {
    let slept_in_brief_wait = |others_turn_ms| {
        let mut machine = Machine::new(good_machine);
        machine.others_turn = Duration::from_millis(others_turn_ms);
        let mut waiter = Waiter::new();
        waiter.wait_until(&mut machine, Duration::from_millis(16));
        let slept_before = machine.slept;
        waiter.wait_until(&mut machine, Duration::from_micros(16_900));
        machine.slept - slept_before
    };
    assert!(slept_in_brief_wait(0) > Duration::ZERO);
    assert_eq!(slept_in_brief_wait(4), Duration::ZERO);
}

#[test]
fn one_stall_while_giving_way_is_not_taken_for_a_crowd() {
    let mut machine = Machine::new(good_machine);
    let mut waiter = Waiter::new();
    machine.others_turn = Duration::from_millis(30);
    waiter.wait_until(&mut machine, Duration::from_millis(16));
    machine.others_turn = Duration::from_millis(4);
    waiter.wait_until(&mut machine, Duration::from_millis(48));
    waiter.wait_until(&mut machine, Duration::from_millis(64));
    assert_eq!(machine.turns_given, 3);
}
