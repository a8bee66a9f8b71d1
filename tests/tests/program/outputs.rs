//! No command destroys a file, and none that failed to write one reports success.

use crate::desk::{Desk, assert_contains};
use crate::process::{Process, output};
use std::fs;
use std::os::unix::fs::symlink;

const USAGE: i32 = 2;
const FAILURE: i32 = 3;

/// Every way to name an output, up to the file's name.
const WRITERS: &[&str] = &[
    "play --headless --ticks 1 --record",
    "play --ticks 1 --frame-log",
    "--frame-log",
    "watch run.replay --frame-log",
    "doctor --plot",
    "doctor --frame-log",
    "screenshot run.replay --tick 1 --output",
    "export run.replay --output",
    "rerecord run.replay --output",
    "shrink run.replay --output",
    #[cfg(feature = "net")]
    "host --listen 127.0.0.1:0 --headless --frame-log",
    #[cfg(feature = "net")]
    "host --listen 127.0.0.1:0 --headless --record",
];

fn with_replay(desk: Desk) -> Desk {
    desk.run(0, "play --headless --ticks 10 --record run.replay");
    desk
}

/// Runs the game after a line of shell. It prints into a pipe, which no limit on files holds for.
fn run_after(desk: &Desk, shell: &str, arguments: &str) -> String {
    let game = env!("CARGO_BIN_EXE_refrain-under-test");
    let script = format!("({shell}; \"$0\" {arguments}; echo status $?) 2>&1 | cat");
    output(desk.command("sh", "-c").arg(script).arg(game)).stdout
}

#[test]
fn no_command_replaces_a_file_of_another_kind_without_overwrite() {
    let desk = with_replay(Desk::headless());
    desk.write("notes.txt", "precious");
    fs::copy(desk.path("run.replay"), desk.path("other.replay")).unwrap();
    for writer in WRITERS {
        for file in ["notes.txt", "other.replay"] {
            let before = fs::read(desk.path(file)).unwrap();
            let printed = desk.run(FAILURE, &format!("{writer} {file}"));
            assert_contains(&printed, &format!("{file}: "));
            assert_contains(&printed, "is left as it is; --overwrite replaces it");
            assert_eq!(fs::read(desk.path(file)).unwrap(), before, "{writer}");
        }
    }
}

#[test]
fn no_command_replaces_its_own_input_by_any_name() {
    let desk = with_replay(Desk::headless());
    symlink("run.replay", desk.path("soft.replay")).unwrap();
    fs::hard_link(desk.path("run.replay"), desk.path("hard.replay")).unwrap();
    let mut writers = vec!["play --headless --ticks 1 --partner-replay run.replay --record"];
    writers.extend(WRITERS.iter().filter(|it| it.contains("run.replay")));
    for writer in writers {
        for file in ["./run.replay", "soft.replay", "hard.replay"] {
            let printed = desk.run(FAILURE, &format!("{writer} {file} --overwrite"));
            assert_contains(&printed, "it is being read, and is left as it is");
        }
    }
    desk.run(0, "verify run.replay");
}

#[test]
fn an_asset_that_is_read_is_an_input_and_any_other_file_among_them_is_not() {
    let desk = Desk::headless();
    let pattern = "<bulletml><action label='top'/></bulletml>";
    desk.write("mod/patterns/pick.xml", pattern);
    desk.write("mod/old.replay", "outdated");
    let play = "play --headless --ticks 1 --assets mod --overwrite --record";
    let printed = desk.run(FAILURE, &format!("{play} mod/patterns/pick.xml"));
    assert_contains(&printed, "it is being read as an asset");
    assert_eq!(desk.read("mod/patterns/pick.xml"), pattern);
    desk.run(0, &format!("{play} mod/old.replay"));
}

#[test]
fn an_input_that_is_named_like_a_frame_is_still_an_input() {
    let desk = with_replay(Desk::headless());
    fs::rename(desk.path("run.replay"), desk.path("000001.png")).unwrap();
    let printed = desk.run(FAILURE, "export 000001.png --output . --overwrite");
    assert_contains(&printed, "it is being read");
}

#[test]
fn two_runs_cannot_record_to_one_file() {
    let desk = Desk::headless();
    let play = "play --headless --record run.replay --overwrite --ticks";
    let _long = Process::spawn(&mut desk.game(&format!("{play} 10000000")));
    desk.wait_for_ticks("run.replay", 1);
    let printed = desk.run(FAILURE, &format!("{play} 1"));
    assert_contains(&printed, "run.replay: another run records to it");
}

#[test]
fn a_replay_that_goes_to_standard_output_has_that_to_itself() {
    let desk = with_replay(Desk::headless());
    for writer in [
        "play --headless --ticks 9 --record",
        "rerecord run.replay --output",
    ] {
        let printed = run_after(
            &desk,
            "true",
            &format!("{writer} /dev/stdout | cat > piped"),
        );
        assert_contains(&printed, " ticks");
        desk.run(0, "verify piped");
    }
}

#[test]
fn two_outputs_cannot_be_one_file() {
    let desk = Desk::headless();
    symlink("new", desk.path("link")).unwrap();
    let printed = desk.run(FAILURE, "play --record new --frame-log link");
    assert_contains(
        &printed,
        "--record writes it; give --frame-log another name",
    );
    assert!(!desk.path("new").exists());
}

#[test]
fn with_no_room_every_command_says_so_and_keeps_the_old_file() {
    let desk = with_replay(Desk::headless());
    desk.write("old.gif", "precious");
    let files = desk.files(".");
    for writer in WRITERS {
        let arguments = format!("{writer} old.gif --overwrite");
        let printed = run_after(&desk, "ulimit -f 0", &arguments);
        assert_contains(&printed, "error: old.gif: File too large");
        assert_contains(&printed, "status 3");
        assert_eq!(desk.read("old.gif"), "precious", "{writer}");
        assert_eq!(desk.files("."), files, "{writer}");
    }
}

#[test]
fn with_no_room_a_folder_keeps_its_old_files() {
    let desk = with_replay(Desk::headless());
    desk.write("old/panic-1.replay", "precious");
    for writer in ["explore --ticks 100", "export run.replay --overwrite"] {
        let printed = run_after(&desk, "ulimit -f 0", &format!("{writer} --output old"));
        assert_contains(&printed, "error: old: File too large");
        assert_eq!(desk.files("old"), [desk.path("old/panic-1.replay")]);
    }
}

#[test]
fn a_recording_that_runs_out_of_room_is_a_failure() {
    let desk = Desk::headless();
    let play = "play --headless --autopilot --ticks 600 --record";
    let printed = desk.run(FAILURE, &format!("{play} /dev/full --overwrite"));
    assert_contains(&printed, "error: /dev/full: recording stopped (No space");

    let printed = run_after(&desk, "ulimit -f 9", &format!("{play} cut.replay"));
    assert_contains(&printed, "error: cut.replay: recording stopped (File too");
    assert_contains(&printed, "status 3");
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn a_game_in_a_window_goes_on_when_a_file_fails_and_then_exits_with_the_error() {
    let desk = with_replay(Desk::with_display());
    let failing = [
        "play --ticks 5 --record /dev/full --frame-log frames.csv",
        "play --ticks 5 --frame-log /dev/full",
        "screenshot run.replay --tick 1 --output /dev/full",
        "rerecord run.replay --output /dev/full",
    ];
    for arguments in failing {
        let printed = desk.run(FAILURE, arguments);
        assert_contains(&printed, "error: /dev/full: ");
        assert_contains(&printed, "No space left");
    }
    assert!(desk.read("frames.csv").lines().count() > 1);
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn a_picture_or_a_log_replaces_its_own_kind_and_with_overwrite_any() {
    let desk = with_replay(Desk::with_display());
    let writers = [
        "screenshot run.replay --tick 1 --output",
        "play --ticks 1 --frame-log",
    ];
    for writer in writers {
        desk.write("file", "precious");
        desk.run(0, &format!("{writer} file --overwrite"));
        assert_ne!(desk.read("file"), "precious");
        desk.run(0, &format!("{writer} file"));
    }
}

#[test]
fn a_command_that_cannot_start_keeps_the_old_files() {
    let desk = Desk::headless();
    desk.write("old.replay", "precious");
    desk.write("old.csv", "precious");
    let play = "play --record old.replay --frame-log old.csv --overwrite";
    desk.run(USAGE, &format!("{play} --difficulty impossible"));
    // There is no display.
    desk.run(FAILURE, play);
    assert_eq!(desk.read("old.replay"), "precious");
    assert_eq!(desk.read("old.csv"), "precious");
}

#[test]
fn a_link_to_nothing_is_written_through_and_stays_a_link() {
    let desk = with_replay(Desk::headless());
    symlink("target.replay", desk.path("link.replay")).unwrap();
    desk.run(0, "rerecord run.replay --output link.replay");
    assert!(desk.path("link.replay").is_symlink());
    desk.run(0, "verify target.replay");
}

#[test]
fn an_option_that_has_no_effect_is_pointed_out() {
    let desk = Desk::headless();
    let printed = desk.run(
        0,
        "play --headless --ticks 1 --frame-log no/a.csv --fullscreen",
    );
    assert_contains(&printed, "--frame-log has no effect with --headless");
    assert_contains(&printed, "--fullscreen has no effect with --headless");
    let printed = desk.run(USAGE, "play --headless --overwrite");
    assert_contains(&printed, "--overwrite has no effect");
}

#[test]
fn diff_refuses_a_dump_with_too_many_values_before_memory_runs_out() {
    let desk = Desk::headless();
    desk.write("huge.json", format!("[{}0]", "0,".repeat(50_000_000)));
    let printed = run_after(&desk, "ulimit -v 1500000", "diff huge.json huge.json");
    assert_contains(
        &printed,
        "huge.json: it goes past the limit of 4000000 values",
    );
    assert_contains(&printed, "status 3");
}
