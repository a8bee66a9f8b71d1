use crate::rules::{Level, World};
use crate::{app, assets};
use std::fs;
use tierce::app::Store;
use tierce::prelude::*;
use tierce::testing::{Harness, check_app, check_reachable, check_replay};

#[test]
fn it_is_repeatable() {
    check_app(app());
    check_replay::<World>("examples/replays/platformer.replay");
}

#[test]
fn the_door_can_be_reached() -> Result<()> {
    let is_won = |world: &World| world.outcome().ending == Some(Ending::Won);
    check_reachable(Level::load(&assets())?, 5_000_000, is_won);
    Ok(())
}

#[test]
fn a_flag_that_is_moved_in_the_map_during_play_saves_the_run() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    for path in assets().list("") {
        fs::write(folder.path().join(&path), assets().bytes(&path)?).unwrap();
    }
    let start = || {
        let app = app().assets(Assets::folder(folder.path()));
        Harness::start(app, Store::in_folder(folder.path()))
    };

    let mut game = start()?;
    assert!(!game.text().contains("Continue"));
    game.tap(Key::Enter)?;
    let map = assets().text("level.tmx")?;
    let edited = map.replace(r#"gid="13" x="640""#, r#"gid="13" x="160.0""#);
    fs::write(folder.path().join("level.tmx"), edited).unwrap();
    game.frames(20)?;
    game.press(Key::Right);
    game.frames(80)?;
    game.release(Key::Right);
    for key in [Key::Escape, Key::End, Key::Enter, Key::Enter] {
        game.tap(key)?;
        game.frame()?;
    }
    assert!(game.text().starts_with("200\n"), "Enter picks Continue");
    game.close()?;

    let mut game = start()?;
    game.tap(Key::Enter)?;
    assert_eq!(game.text(), "200\n", "the two coins before the flag");
    Ok(())
}
