//! What the first release saved for a player opens whole today, and stays whole when it is saved
//! over. The files are in `tests/releases`.

use crate::desk::{BINDINGS, Desk, OPTIONS, REPLAYS, SCORES, VIDEO, assert_contains};
use crate::process::wait_until;
use refrain::rules::{Act, Game};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use tierce::Result;
use tierce::app::Store;
use tierce::input::{Control, Key, Pad};
use tierce::pacing::Policy;
use tierce::replay::Playback;
use tierce::testing::Harness;

const RELEASE: &str = "releases/f1b47aa";

struct SavedRun {
    replay: &'static str,
    ticks: u32,
    hash: &'static str,
    points: i64,
}

const RUNS: [SavedRun; 2] = [
    SavedRun {
        replay: "run-01798365534497.replay",
        ticks: 713,
        hash: "4066ba7ed58d56b5",
        points: 1455,
    },
    SavedRun {
        replay: "run-01798365568744.replay",
        ticks: 737,
        hash: "cad97ea16cbeb5fe",
        points: 100,
    },
];

/// Rows of the title's menu and of the options, counted from the top.
const REPLAYS_ROW: usize = 6;
const SCORES_ROW: usize = 7;
const OPTIONS_ROW: usize = 9;
const EFFECTS_ROW: usize = 3;

fn released(file: &str) -> PathBuf {
    Path::new(RELEASE).join(file)
}

fn read_toml(file: &Path) -> toml::Table {
    fs::read_to_string(file).unwrap().parse().unwrap()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let entry = entry.unwrap();
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::write(copy, fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}

/// A copy with the settings and the data side by side, as `Store::in_folder` keeps them.
fn copy_into_one_folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&released("config/refrain"), folder.path());
    copy_folder(&released("data/refrain"), folder.path());
    folder
}

fn open_game(folder: &TempDir) -> Result<Harness> {
    let mut game = Harness::start(refrain::app(), Store::in_folder(folder))?;
    game.frame()?;
    Ok(game)
}

fn move_down(game: &mut Harness, rows: usize) -> Result<()> {
    for _ in 0..rows {
        game.tap(Key::Down)?;
    }
    Ok(())
}

/// The game, on the screen that this row of the title leads to.
fn open_screen(folder: &TempDir, row: usize) -> Result<Harness> {
    let mut game = open_game(folder)?;
    move_down(&mut game, row)?;
    game.tap(Key::Enter)?;
    Ok(game)
}

/// Later versions may add keys to a table, but every old key keeps its value.
#[track_caller]
fn assert_keeps(new: &toml::Table, old: &toml::Table) {
    for (key, value) in old {
        if key != "version" {
            assert_eq!(new.get(key), Some(value), "{key}");
        }
    }
}

/// The tables under a key, such as each `[[score]]`.
fn tables(file: &Path, key: &str) -> Vec<toml::Table> {
    read_toml(file)[key].clone().try_into().unwrap()
}

#[track_caller]
fn assert_shows_the_old_scores(folder: &TempDir) -> Result<()> {
    // The tables of the first rules come last.
    let mut game = open_screen(folder, SCORES_ROW)?;
    game.tap(Key::Left)?;
    assert_contains(game.text(), "Arcade, rules 1");

    // It opens at Easy, which is two pages before Hard.
    game.tap(Key::Down)?;
    game.tap(Key::Right)?;
    game.tap(Key::Right)?;
    assert_contains(game.text(), "Hard");
    assert_contains(game.text(), "Zoë\n100\n");
    game.tap(Key::Right)?;
    assert_contains(game.text(), "Virtuoso");
    assert_contains(game.text(), "Zoë\n1,455\n");

    // The score still leads to its replay.
    game.tap(Key::Down)?;
    game.tap(Key::Enter)?;
    assert!(!game.text().contains("HIGH SCORES"), "{}", game.text());
    game.close()
}

#[test]
fn the_replays_verify_with_their_hashes() {
    let desk = Desk::headless();
    copy_folder(&released(""), desk.home.path());
    for run in RUNS {
        let printed = desk.run(0, &format!("verify --json --deep {REPLAYS}/{}", run.replay));
        let report: Value = printed.parse().unwrap();
        assert_eq!(report["verdict"], "ok");
        assert_eq!(report["ticks"], run.ticks);
        assert_eq!(report["hash"], run.hash);
        assert_eq!(report["result"]["score"], run.points);
        assert_eq!(report["recording"]["player"], "Zoë");
    }
}

#[test]
fn the_browser_lists_the_replays_as_ok() -> Result<()> {
    let folder = copy_into_one_folder();
    let mut game = open_screen(&folder, REPLAYS_ROW)?;
    // They are verified on another thread, which takes real time.
    wait_until("two verdicts", || {
        game.frame().unwrap();
        game.text().lines().filter(|&line| line == "ok").count() == RUNS.len()
    });
    assert_contains(game.text(), "\n1,455\n");
    assert_contains(game.text(), "\n100\n");
    game.close()
}

#[test]
fn the_scores_are_in_their_tables() -> Result<()> {
    assert_shows_the_old_scores(&copy_into_one_folder())
}

#[test]
fn the_settings_are_in_force() -> Result<()> {
    let folder = copy_into_one_folder();
    let mut game = open_screen(&folder, OPTIONS_ROW)?;
    assert_contains(game.text(), "Music\n■■■■■·····\n");
    assert_contains(game.text(), "Sounds\n■■■■■■■···\n");
    assert_contains(game.text(), "Less flash and shake\nOn\n");

    let video = game.context().video();
    assert_eq!(video.pacing, Policy::Timer);
    assert!(video.low_latency);

    let bindings = game.context().bindings::<Act>();
    let fire = [Control::from(Pad::A), Control::from(Key::C)];
    assert_eq!(bindings.controls(0, Act::Fire), fire);
    game.close()
}

#[test]
fn changing_one_setting_of_each_file_keeps_the_others() -> Result<()> {
    let folder = copy_into_one_folder();
    let mut game = open_screen(&folder, OPTIONS_ROW)?;
    move_down(&mut game, EFFECTS_ROW)?;
    game.tap(Key::Right)?;

    let mut video = game.context().video();
    video.turns = 1;
    game.context().set_video(video);

    let mut bindings = game.context().bindings::<Act>();
    bindings.rebind(0, Act::Refrain, Key::V);
    game.context().set_bindings(bindings);
    game.close()?;

    let mut options = read_toml(&released(OPTIONS));
    options["effects"] = 8.into();
    assert_keeps(&read_toml(&folder.path().join("options.toml")), &options);

    let mut video = read_toml(&released(VIDEO));
    video["turns"] = 1.into();
    assert_keeps(&read_toml(&folder.path().join("video.toml")), &video);

    let mut old_players = tables(&released(BINDINGS), "player");
    let new_players = tables(&folder.path().join("bindings.toml"), "player");
    old_players[0]["Refrain"] = vec!["Pad B", "V"].into();
    assert_keeps(&new_players[0], &old_players[0]);
    Ok(())
}

#[test]
fn a_new_score_joins_the_old_ones_and_their_replays_stay() -> Result<()> {
    let folder = copy_into_one_folder();
    let store = Store::in_folder(&folder);
    let mut game = Harness::play(refrain::app(), store, 1, &[("difficulty", "easy")])?;
    game.frame()?;
    game.press(Key::C);
    game.frames(400)?;
    game.close()?;

    let old = tables(&released(SCORES), "score");
    let new = tables(&folder.path().join("scores.toml"), "score");
    assert_eq!(new.len(), old.len() + 1);
    for (new_score, old_score) in new.iter().zip(&old) {
        assert_keeps(new_score, old_score);
    }
    assert_shows_the_old_scores(&folder)?;

    for run in RUNS {
        let kept = fs::read(folder.path().join("replays").join(run.replay))?;
        assert!(kept == fs::read(released(REPLAYS).join(run.replay))?);
    }
    Ok(())
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn the_program_finds_the_files_where_the_release_left_them() {
    let desk = Desk::with_display();
    copy_folder(&released(""), desk.home.path());
    let mut game = desk.start("play --seed 1 --difficulty easy --speed 3 --record new.replay");
    desk.xdotool("keydown c");
    desk.wait_for_ticks("new.replay", 400);
    game.signal("TERM");
    assert_eq!(game.status(), 0);

    let mut playback = Playback::<Game>::open(desk.path("new.replay")).unwrap();
    playback.seek(u32::MAX).unwrap();
    assert!(playback.run().input().held(Act::Fire));

    let scores = tables(&desk.path(SCORES), "score");
    assert_eq!(scores.len(), RUNS.len() + 1);
    for (score, run) in scores.iter().zip(RUNS) {
        assert_eq!(score["points"].as_integer(), Some(run.points));
    }
    // Nothing was set aside as broken.
    let settings = [BINDINGS, OPTIONS, VIDEO].map(|file| desk.path(file));
    assert_eq!(desk.files("config/refrain"), settings);
}
