//! Pacing, fullscreen and the doctor, on a real display.

use crate::desk::{Desk, assert_contains};
use crate::process::{Process, succeed, wait_until};
use serde_json::Value;
use std::time::Duration;
use std::{fs, thread};

/// Much longer than the few ticks that the pacer will catch up on.
const STALL: Duration = Duration::from_millis(300);

/// Freezes a process for a while, as a suspend or a dragged title bar would.
fn stall(process: &Process) {
    process.signal("STOP");
    thread::sleep(STALL);
    process.signal("CONT");
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn one_seed_gives_one_hash_headless_in_any_pacing_and_through_stalls() {
    let desk = Desk::with_display();
    let record = "play --autopilot --seed 5 --stage 1 --part 2 --ticks 200 --record";
    desk.run(0, &format!("{record} headless.replay --headless"));

    for options in [
        "--pacing timer --frame-log frames.csv",
        "--pacing smooth --low-latency --fullscreen",
        "--exclusive --speed 3",
    ] {
        let mut command = desk.game(&format!("{record} window.replay {options}"));
        let mut game = Process::spawn(&mut command);
        desk.wait_for_ticks("window.replay", 1);
        stall(&game);
        assert_eq!(game.status(), 0);

        let printed = desk.run(0, "diff headless.replay window.replay");
        assert_eq!(printed, "the replays agree on all 200 ticks\n");
        fs::remove_file(desk.path("window.replay")).unwrap();
    }

    let log = desk.read("frames.csv");
    assert!(log.starts_with("frame,start_us,"));
    for row in log.lines().skip(1) {
        assert!(row.ends_with(",1,timer,requested"), "{row}");
    }

    for folder in ["config", "data"] {
        assert!(desk.files(folder).is_empty(), "the autopilot saves nothing");
    }
}

/// A mode is given by its pixel clock and eight timings. With no blanking, all are the screen's side.
fn add_mode(desk: &Desk, name: &str, hz: u32) {
    let side = 700;
    let megahertz = f64::from(side * side * hz) / 1e6;
    let timings = format!("{side} ").repeat(8);
    desk.xrandr(&format!("--newmode {name} {megahertz} {timings}"));
    desk.xrandr(&format!("--addmode screen {name}"));
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn exclusive_fullscreen_switches_to_sixty_hertz_and_back() {
    let desk = Desk::of_returning_player();
    add_mode(&desk, "fast", 144);
    add_mode(&desk, "sixty", 60);
    desk.xrandr("--output screen --mode fast");

    // xrandr lists the modes, with a star by the current one.
    let mut game = desk.start("play --exclusive");
    wait_until("60 Hz", || desk.xrandr("").contains(" 60.00*"));
    game.signal("TERM");
    assert_eq!(game.status(), 0);
    assert_contains(&desk.xrandr(""), "144.00*");
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn the_doctor_reports_and_plots_and_no_sound_device_is_only_a_warning() {
    let desk = Desk::with_display();
    let mut doctor = desk.game("doctor --seconds 1 --json --plot plot.png");
    let output = succeed(doctor.env("SDL_AUDIODRIVER", "none"));

    let report: Value = output.stdout.parse().unwrap();
    assert_eq!(report["mode"], "timer");
    assert_eq!(report["reported_hz"], Value::Null);
    assert_contains(&output.stderr, "warning: there is no sound");
    assert!(desk.path("plot.png").exists());
}
