use crate::desk::{Desk, Process, wait_for};
use refrain::rules::{Act, Game};
use tierce::input::Action;
use tierce::replay::{Info, Playback, Verdict, verify};

const OPTIONS: &str = "config/refrain/options.toml";
const SCORES: &str = "data/refrain/scores.toml";
const REPLAYS: &str = "data/refrain/replays";

fn seasoned() -> Desk {
    let desk = Desk::with_display();
    desk.write(OPTIONS, "has_seen_controls = true");
    desk
}

fn wait_for_ticks(file: &std::path::Path, more: u32) {
    let ticks = || Info::read(file).map_or(0, |info| info.ticks);
    let enough = ticks() + more;
    wait_for("ticks in the recording", || {
        (ticks() >= enough).then_some(())
    });
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn real_keys_play_a_stage_and_the_recording_verifies() {
    let desk = seasoned();
    let (mut game, file) = (
        desk.start("play --seed 1 --difficulty easy --player Guest --record keys.replay"),
        desk.path("keys.replay"),
    );
    desk.xdotool("keydown z keydown Left");
    wait_for_ticks(&file, 60);
    desk.xdotool("keyup Left keydown Shift_L keydown Right key --delay 0 x");
    wait_for_ticks(&file, 200);
    desk.xdotool("keyup Shift_L keyup Right keyup z");
    desk.keys("Escape Up Return");
    assert_eq!(game.status(), 0);
    assert!(
        desk.run(0, "verify keys.replay")
            .starts_with("keys.replay: ok")
    );
    assert_eq!(Info::read(&file).unwrap().header.player, "Guest");

    let (mut playback, mut presses, mut leftmost) =
        (Playback::<Game>::open(file).unwrap(), [0; 7], 180.0_f32);
    while playback.step().unwrap() {
        Act::ALL.iter().for_each(|&act| {
            presses[act.index()] += u32::from(playback.run().input().pressed(act))
        });
        leftmost = leftmost.min(playback.run().state().player.position.x);
    }
    assert_eq!(presses, [1, 1, 0, 0, 1, 1, 1]);
    assert!(leftmost < 100.0 && playback.run().state().player.position.x > leftmost);
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn from_the_title_through_a_pause_and_a_game_over_to_the_replay_in_the_browser() {
    let desk = Desk::with_display();
    let mut game = desk.start("--speed 3");
    // Arcade, on Virtuoso, past the controls that a first game shows.
    desk.keys("Return Down Left Up Return");
    wait_for("the controls", || {
        desk.read(OPTIONS)
            .contains("has_seen_controls = true")
            .then_some(())
    });
    desk.keys("Return Escape Down Down Return Down Down Left");
    wait_for("the options, from the pause menu", || {
        desk.read(OPTIONS).contains("music = 6").then_some(())
    });
    desk.keys("Escape Escape");
    wait_for("a high score", || {
        desk.read(SCORES).contains("virtuoso").then_some(())
    });
    // The result takes no keys while it fades in.
    std::thread::sleep(std::time::Duration::from_secs(1));
    desk.screenshot();
    desk.keys("Up Return Down Down Down Return Return");
    // Taking the replay over shows that the browser found it and opened the viewer.
    desk.keys("Home t");
    wait_for("a second replay", || {
        (desk.files(REPLAYS).len() == 2).then_some(())
    });
    game.signal("TERM");
    assert_eq!(game.status(), 0);

    let [played, taken_over] = [0, 1].map(|index| verify::<Game>(&desk.files(REPLAYS)[index]));
    assert_eq!(
        (played.verdict, taken_over.verdict),
        (Verdict::Ok, Verdict::Ok)
    );
    assert_eq!(taken_over.info.unwrap().header.tags["practice"], "true");
    let (scores, result) = (
        desk.read(SCORES).parse::<toml::Table>().unwrap(),
        played.result.unwrap(),
    );
    let [score] = &scores["score"].as_array().unwrap()[..] else {
        panic!("practice sets no score")
    };
    assert_eq!(
        (score["points"].as_integer(), result.ending),
        (Some(result.score), Some(tierce::sim::Ending::Lost))
    );
    assert!(desk.files(REPLAYS)[0].ends_with(score["replay"].as_str().unwrap()));
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn scores_and_options_survive_kills_while_they_are_being_saved() {
    let desk = seasoned();
    let score = "[[score]]\nendless = false\ndifficulty = 'easy'\nname = 'Zoë'\npoints = 1\nreached = 1\nwon = false\nslowdown = 0.0\n";
    desk.write(SCORES, score);
    let scores = || {
        desk.read(SCORES).parse::<toml::Table>().unwrap()["score"]
            .as_array()
            .unwrap()
            .len()
    };
    for presses in 1..=3 {
        let game = desk.start(&format!(
            "play --seed 1 --difficulty easy --speed 3 --record {presses}.replay"
        ));
        desk.xdotool("keydown z");
        wait_for_ticks(&desk.path(&format!("{presses}.replay")), 400);
        desk.xdotool("keyup z");
        // Starting again saves a score. Each look at the file meanwhile must find it whole.
        desk.keys("Escape Down Return");
        wait_for("a score", || (scores() > presses).then_some(()));
        // Each change of an option saves them all, so the kill falls among saves.
        desk.keys("Escape Down Down Return Up Up Right");
        wait_for("an option", || {
            desk.read(OPTIONS).contains("calm").then_some(())
        });
        desk.xdotool(&format!("key --delay 17 {}", "Right ".repeat(presses * 3)));
        drop(game);
        assert!(
            desk.read(OPTIONS).parse::<toml::Table>().unwrap()["has_seen_controls"]
                .as_bool()
                .unwrap()
        );
        assert_eq!(scores(), presses + 1);
    }
    assert!(desk.read(SCORES).contains("Zoë"));
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn a_rebound_key_and_a_turned_screen_hold_after_a_restart() {
    let desk = seasoned();
    let game = desk.start("");
    desk.keys(
        "Up Up Return Down Return Down Down Down Down Return q Escape Down Down Down Down Right",
    );
    wait_for("the rotation", || {
        desk.read("config/refrain/video.toml")
            .contains("turns = 1")
            .then_some(())
    });
    drop(game);

    let _game = desk.start("play --record q.replay");
    desk.xdotool("keydown q");
    wait_for_ticks(&desk.path("q.replay"), 60);
    let mut playback = Playback::<Game>::open(desk.path("q.replay")).unwrap();
    playback.seek(u32::MAX).unwrap();
    assert!(playback.run().input().held(Act::Fire));
    // On its side, the ship that was at the bottom is on the left.
    wait_for("the ship", || {
        Some(desk.screenshot()).filter(|image| image.pixel(60, 180).to_bytes() == [255; 4])
    });
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn one_seed_gives_one_hash_headless_in_any_pacing_and_through_stalls() {
    let desk = Desk::with_display();
    let play = "play --autopilot --seed 5 --stage 1 --part 2 --ticks 200 --overwrite --record";
    desk.run(0, &format!("{play} headless.replay --headless"));
    for options in [
        "--pacing timer --frame-log frames.csv",
        "--pacing smooth --low-latency --fullscreen",
        "--exclusive --speed 3",
    ] {
        let _ = std::fs::remove_file(desk.path("window.replay"));
        let mut game = Process(
            desk.game(&format!("{play} window.replay {options}"))
                .spawn()
                .unwrap(),
        );
        wait_for_ticks(&desk.path("window.replay"), 1);
        game.signal("STOP");
        std::thread::sleep(std::time::Duration::from_millis(300));
        game.signal("CONT");
        assert_eq!(game.status(), 0);
        assert_eq!(
            desk.run(0, "diff headless.replay window.replay"),
            "the replays agree on all 200 ticks\n"
        );
    }
    let log = desk.read("frames.csv");
    assert!(
        log.starts_with("frame,start_us,")
            && log
                .lines()
                .skip(1)
                .all(|row| row.ends_with(",1,timer,requested"))
    );
    assert!(
        desk.files("config").is_empty() && desk.files("data").is_empty(),
        "the autopilot saves nothing"
    );
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn exclusive_fullscreen_switches_to_sixty_hertz_and_back() {
    let desk = seasoned();
    for (name, megahertz) in [("fast", 70.56), ("sixty", 29.4)] {
        desk.xrandr(&format!(
            "--newmode {name} {megahertz} {}",
            "700 ".repeat(8)
        ));
        desk.xrandr(&format!("--addmode screen {name}"));
    }
    desk.xrandr("--output screen --mode fast");
    let mut game = desk.start("play --exclusive");
    wait_for("60 Hz", || {
        desk.xrandr("").contains(" 60.00*").then_some(())
    });
    game.signal("TERM");
    assert_eq!(game.status(), 0);
    assert!(desk.xrandr("").contains("144.00*"));
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn a_killed_game_leaves_a_truncated_replay_that_the_viewer_plays_and_steps_through() {
    let desk = seasoned();
    let game = desk.start("play --stage 1 --part 1 --record killed.replay");
    wait_for_ticks(&desk.path("killed.replay"), 150);
    drop(game);
    assert!(desk.run(4, "verify killed.replay").contains("truncated"));

    let mut viewer = desk.start("watch killed.replay");
    let [first, stepped, back] = ["space h End Left", "Left", "Right Right Left"].map(|keys| {
        desk.keys(keys);
        // The message about the screenshot before is in the top part.
        let image = desk.screenshot();
        (100..480)
            .flat_map(|y| (0..640).map(move |x| (x, y)))
            .map(|(x, y)| image.pixel(x, y))
            .collect::<Vec<_>>()
    });
    assert!(first != stepped && first == back);
    desk.keys("Escape");
    assert_eq!(viewer.status(), 0);
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn the_doctor_reports_and_plots_and_no_sound_device_is_only_a_warning() {
    let desk = Desk::with_display();
    let output = desk
        .game("doctor --seconds 1 --json --plot plot.png")
        .env("SDL_AUDIODRIVER", "none")
        .output()
        .unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        [&report["mode"], &report["reported_hz"]],
        [&"timer".into(), &serde_json::Value::Null]
    );
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("warning: there is no sound")
    );
    assert!(output.status.success() && desk.path("plot.png").exists());
}
