//! The commands of the command line: what they print and write, and how they exit.

use crate::desk::{Desk, assert_contains};
use crate::process::succeed;
use serde_json::Value;
use std::fs;
use std::path::Path;
use std::process::Command;
use tierce::graphics::Image;

/// Exit statuses.
const SUCCESS: i32 = 0;
const DIFFERENT: i32 = 1;
const USAGE: i32 = 2;
const FAILURE: i32 = 3;
const TRUNCATED: i32 = 4;

const RECORD_400_TICKS: &str = "play --headless --autopilot --seed 1 --ticks 400 --record";

/// A desk that has `a.replay`.
fn with_replay() -> Desk {
    let desk = Desk::headless();
    desk.run(SUCCESS, &format!("{RECORD_400_TICKS} a.replay"));
    desk
}

fn load_png(file: &Path) -> Image {
    Image::from_png(&fs::read(file).unwrap()).unwrap()
}

#[test]
fn with_no_display_it_says_what_to_do_and_records_nothing() {
    let desk = Desk::headless();
    let printed = desk.run(FAILURE, "play --record a.replay");
    assert_contains(&printed, "error: there is no display");
    assert!(!desk.path("a.replay").exists());
}

#[test]
fn wrong_usage_exits_2() {
    let desk = Desk::headless();
    for arguments in [
        "verify",
        "play --pacing fast",
        "play --tick-rate 0",
        "play --tick-rate -60",
        "play --tick-rate nan",
        "play --catch-up 0",
        "--fullscreen play",
    ] {
        desk.run(USAGE, arguments);
    }

    let printed = desk.run(USAGE, "play --headless --difficulty lunatic");
    assert_contains(&printed, "the choices are easy");
    let printed = desk.run(USAGE, "play --headless --stage 6");
    assert_contains(&printed, "only 5 stages");
}

#[test]
fn ticks_go_on_through_a_game_over() {
    let arguments = "play --headless --seed 1 --difficulty hard --ticks 9000";
    let printed = Desk::headless().run(SUCCESS, arguments);
    assert_contains(&printed, "9000 ticks, lost");
}

#[track_caller]
fn assert_report(report: &Value, file: &str, verdict: &str, ticks: u32) {
    assert_eq!(report["file"], file);
    assert_eq!(report["verdict"], verdict);
    assert_eq!(report["ticks"], ticks);
}

#[test]
fn verify_searches_folders_prints_a_line_a_file_and_exits_with_the_gravest_verdict() {
    let desk = with_replay();
    let replay = fs::read(desk.path("a.replay")).unwrap();
    desk.write("more/deeper/cut.replay", &replay[..replay.len() - 9]);
    desk.write("more/notes.txt", "no replay");
    desk.run(TRUNCATED, "verify a.replay more");

    desk.write("more/text.replay", "hello");
    let printed = desk.run(FAILURE, "verify --json --deep a.replay more gone");
    let reports: Vec<Value> = printed.lines().map(|line| line.parse().unwrap()).collect();
    let [whole, cut, text, gone] = &reports[..] else {
        panic!("there should be four lines:\n{printed}");
    };
    assert_report(whole, "a.replay", "ok", 400);
    assert_report(cut, "more/deeper/cut.replay", "truncated", 400);
    assert_report(text, "more/text.replay", "damaged", 0);
    assert_report(gone, "gone", "missing", 0);
    assert!(whole["hash"].is_string());
    assert_eq!(whole["hash"], cut["hash"]);
}

#[test]
fn a_replay_is_never_overwritten_unasked() {
    let desk = with_replay();
    let record = "play --headless --ticks 1 --record a.replay";
    assert_contains(&desk.run(FAILURE, record), "a.replay: it exists already");
    desk.run(FAILURE, "screenshot a.replay --tick 1 --output a.replay");
    assert_contains(&desk.run(SUCCESS, "info a.replay"), "400 ticks");

    // This name would clear the terminal if it were printed as it is.
    let player = "Zoë\u{1b}[2J";
    desk.run(SUCCESS, &format!("{record} --overwrite --player {player}"));
    let printed = desk.run(SUCCESS, "info a.replay");
    assert_contains(&printed, "player    Zoë\\u{1b}[2J");
}

#[test]
fn a_full_disk_gives_one_message_and_the_game_goes_on_to_fail_at_its_end() {
    let arguments = "play --headless --ticks 3000 --record /dev/full";
    let printed = Desk::headless().run(3, arguments);
    assert_contains(&printed, "3000 ticks");
    assert_eq!(printed.matches("No space left").count(), 1, "{printed}");
}

#[test]
fn dumps_can_be_compared_even_after_notepad_has_saved_one() {
    let desk = with_replay();
    let dump = desk.run(SUCCESS, "dump a.replay --tick 300");
    let edited = dump.replace("\"lives\": 2", "\"lives\": 3");
    let as_notepad_saves = format!("\u{feff}{}", edited.replace('\n', "\r\n"));
    desk.write("a.json", &dump);
    desk.write("b.json", as_notepad_saves);

    let printed = desk.run(DIFFERENT, "diff a.json b.json");
    assert_eq!(printed, "tally.lives: 2 and 3\n");
    desk.run(SUCCESS, "diff a.json a.json");

    let printed = desk.run(FAILURE, "dump a.replay --tick 401");
    assert_contains(&printed, "a.replay: it has 400 ticks");
}

#[test]
fn replays_can_be_compared() {
    let desk = with_replay();
    let record_idling = "play --headless --seed 1 --ticks 400 --record idle.replay";
    desk.run(SUCCESS, record_idling);
    let printed = desk.run(DIFFERENT, "diff a.replay idle.replay");
    assert_contains(&printed, "part at tick 1: their inputs differ");
}

#[test]
fn a_replay_outlives_changes_to_its_patterns_and_a_bad_stage_is_named() {
    let desk = with_replay();
    let fires_nothing = "<bulletml><action label='top'/></bulletml>";
    desk.write("mod/patterns/pick.xml", fires_nothing);
    desk.run(
        SUCCESS,
        &format!("{RECORD_400_TICKS} b.replay --assets mod"),
    );
    desk.run(DIFFERENT, "diff a.replay b.replay");
    desk.run(SUCCESS, "verify a.replay b.replay");

    desk.write("mod/stages/6-more.toml", "name = 'More'\nthmee = 1");
    let printed = desk.run(FAILURE, "play --assets mod --headless");
    assert_contains(
        &printed,
        "mod/stages/6-more.toml:2:1: unknown field `thmee`",
    );
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn export_makes_pictures_and_videos_and_a_screenshot_is_one_of_its_frames() {
    let desk = Desk::with_display();
    desk.run(SUCCESS, &format!("{RECORD_400_TICKS} a.replay"));
    let screenshot = "screenshot a.replay --tick 120 --scale 0.5 --output shot.png";
    desk.run(SUCCESS, screenshot);
    let shot = load_png(&desk.path("shot.png"));
    assert_eq!(shot.size(), (320, 240));

    let export = "export a.replay --from 100 --to 130 --every 10 --scale 0.5 --output";
    desk.run(SUCCESS, &format!("{export} frames"));
    let frames = desk.files("frames");
    let is_the_shot: Vec<bool> = frames.iter().map(|file| load_png(file) == shot).collect();
    assert_eq!(is_the_shot, [false, false, true, false]);
    let printed = desk.run(FAILURE, &format!("{export} frames"));
    assert_contains(&printed, "exists already");

    // ffmpeg would take the start of this name for a protocol.
    desk.run(SUCCESS, &format!("{export} a:b.mkv"));
    let streams = succeed(Command::new("ffprobe").arg(desk.path("a:b.mkv"))).stderr;
    assert_contains(&streams, "320x240");
    assert_contains(&streams, "48000 Hz");
}

#[test]
fn the_engines_own_screens_find_no_fault_with_the_games_bindings() {
    let desk = Desk::headless();
    desk.write("config/refrain/bindings.toml", "[[player]]\nFire = ['C']");
    desk.run(SUCCESS, "play --headless --ticks 1 --record a.replay");
    for command in ["doctor", "watch a.replay"] {
        // With no display, it ends once it has read the settings.
        let printed = desk.run(3, command);
        assert!(!printed.contains("bindings.toml"), "{printed}");
    }
}
