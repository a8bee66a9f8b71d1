use crate::desk::Desk;
use serde_json::Value;
use tierce::graphics::Image;

fn with_replay() -> Desk {
    let desk = Desk::headless();
    desk.run(
        0,
        "play --headless --autopilot --seed 1 --ticks 400 --record a.replay",
    );
    desk
}

#[test]
fn with_no_display_it_says_what_to_do_and_records_nothing() {
    let desk = Desk::headless();
    assert!(
        desk.run(3, "play --record a.replay")
            .contains("error: there is no display")
    );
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
        desk.run(2, arguments);
    }
    assert!(
        desk.run(2, "play --headless --difficulty lunatic")
            .contains("the choices are easy")
    );
    assert!(
        desk.run(2, "play --headless --stage 6")
            .contains("only 5 stages")
    );
}

#[test]
fn ticks_go_on_through_a_game_over() {
    let desk = Desk::headless();
    assert!(
        desk.run(0, "play --headless --seed 1 --difficulty hard --ticks 9000")
            .contains("9000 ticks, lost")
    );
}

#[test]
fn verify_searches_folders_prints_a_line_a_file_and_exits_with_the_gravest_verdict() {
    let desk = with_replay();
    let replay = std::fs::read(desk.path("a.replay")).unwrap();
    desk.write("more/deeper/cut.replay", &replay[..replay.len() - 9]);
    desk.write("more/notes.txt", "no replay");
    desk.run(4, "verify a.replay more");
    desk.write("more/text.replay", "hello");
    let lines: Vec<Value> = desk
        .run(3, "verify --json --deep a.replay more gone")
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    let found: Vec<_> = lines
        .iter()
        .map(|line| {
            format!("{} {} {}", line["file"], line["verdict"], line["ticks"]).replace('"', "")
        })
        .collect();
    assert_eq!(
        found,
        [
            "a.replay ok 400",
            "more/deeper/cut.replay truncated 400",
            "more/text.replay damaged 0",
            "gone damaged 0"
        ]
    );
    assert!(lines[0]["hash"].is_string() && lines[0]["hash"] == lines[1]["hash"]);
}

#[test]
fn a_replay_is_never_overwritten_unasked() {
    let desk = with_replay();
    assert!(
        desk.run(3, "play --headless --ticks 1 --record a.replay")
            .contains("a.replay: it exists already")
    );
    desk.run(3, "screenshot a.replay --tick 1 --output a.replay");
    assert!(desk.run(0, "info a.replay").contains("400 ticks"));
    desk.run(
        0,
        "play --headless --ticks 1 --record a.replay --overwrite --player Zoë\u{1b}[2J",
    );
    assert!(
        desk.run(0, "info a.replay")
            .contains("player    Zoë\\u{1b}[2J")
    );
}

#[test]
fn a_full_disk_gives_one_message_and_the_game_goes_on() {
    let printed = Desk::headless().run(0, "play --headless --ticks 3000 --record /dev/full");
    assert!(
        printed.contains("3000 ticks") && printed.matches("No space left").count() == 1,
        "{printed}"
    );
}

#[test]
fn dumps_and_replays_can_be_compared() {
    let desk = with_replay();
    let dump = desk.run(0, "dump a.replay --tick 300");
    desk.write("a.json", &dump);
    desk.write(
        "b.json",
        format!(
            "\u{feff}{}",
            dump.replace("\"lives\": 2", "\"lives\": 3")
                .replace('\n', "\r\n")
        ),
    );
    assert_eq!(desk.run(1, "diff a.json b.json"), "tally.lives: 2 and 3\n");
    desk.run(0, "diff a.json a.json");
    desk.run(
        0,
        "play --headless --seed 1 --ticks 400 --record idle.replay",
    );
    assert!(
        desk.run(1, "diff a.replay idle.replay")
            .contains("part at tick 1: their inputs differ")
    );
    assert!(
        desk.run(3, "dump a.replay --tick 401")
            .contains("a.replay: it has 400 ticks")
    );
}

#[test]
fn a_replay_outlives_changes_to_its_patterns_and_a_bad_stage_is_named() {
    let desk = with_replay();
    desk.write(
        "mod/patterns/pick.xml",
        "<bulletml><action label='top'/></bulletml>",
    );
    desk.run(
        0,
        "play --assets mod --headless --autopilot --seed 1 --ticks 400 --record b.replay",
    );
    desk.run(1, "diff a.replay b.replay");
    desk.run(0, "verify a.replay b.replay");
    desk.write("mod/stages/6-more.toml", "name = 'More'\nthmee = 1");
    assert!(
        desk.run(3, "play --assets mod --headless")
            .contains("mod/stages/6-more.toml:2:1: unknown field `thmee`")
    );
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn export_makes_pictures_and_videos_and_a_screenshot_is_one_of_its_frames() {
    let desk = Desk::with_display();
    desk.run(
        0,
        "play --headless --autopilot --seed 1 --ticks 400 --record a.replay",
    );
    desk.run(
        0,
        "screenshot a.replay --tick 120 --scale 0.5 --output shot.png",
    );
    let export = "export a.replay --from 100 --to 130 --every 10 --scale 0.5 --output";
    desk.run(0, &format!("{export} frames"));
    let load = |file| Image::from_png(&std::fs::read(file).unwrap()).unwrap();
    let (frames, shot): (Vec<_>, _) = (
        desk.files("frames").into_iter().map(load).collect(),
        load(desk.path("shot.png")),
    );
    assert_eq!(
        (
            frames
                .iter()
                .map(|frame| *frame == shot)
                .collect::<Vec<_>>(),
            shot.size()
        ),
        (vec![false, false, true, false], (320, 240))
    );
    assert!(
        desk.run(3, &format!("{export} frames"))
            .contains("exists already")
    );

    desk.run(0, &format!("{export} a:b.mkv"));
    let probe = std::process::Command::new("ffprobe")
        .arg(desk.path("a:b.mkv"))
        .output()
        .unwrap();
    let streams = String::from_utf8(probe.stderr).unwrap();
    assert!(
        streams.contains("320x240") && streams.contains("48000 Hz"),
        "{streams}"
    );
}
