//! The files of settings, when a person or a second copy of the game changes them.

use crate::home::{Home, Stage};
use crate::player::{OPTIONS, Player, TITLE};
use refrain::rules::Act;
use tierce::prelude::*;

fn rebind(player: &mut Player, action: Act, key: Key) {
    let context = player.game.context();
    let mut bindings = context.bindings();
    bindings.rebind(0, action, key);
    context.set_bindings(bindings);
}

fn has_key(player: &mut Player, action: Act, key: Key) -> bool {
    let bindings = player.game.context().bindings();
    bindings.controls(0, action).contains(&key.into())
}

fn turn_down(player: &mut Player, row: &str) {
    player.pick(&TITLE, "Options");
    player.move_cursor(&OPTIONS, OPTIONS[0], row);
    player.tap(Key::Left);
}

#[test]
fn two_copies_keep_each_others_options_and_bindings() {
    let home = Home::with(Stage::Short);
    let mut first = home.start();
    let mut second = home.start();
    turn_down(&mut first, "Music");
    rebind(&mut first, Act::Fire, Key::Q);
    first.quit();
    turn_down(&mut second, "Sounds");
    rebind(&mut second, Act::Refrain, Key::P);
    second.quit();

    let options = home.read("options.toml");
    assert!(options.contains("music = 6\neffects = 7"), "{options}");
    let mut third = home.start();
    assert!(has_key(&mut third, Act::Fire, Key::Q));
    assert!(has_key(&mut third, Act::Refrain, Key::P));
}

#[test]
fn bindings_are_read_in_any_capitals_and_a_mistake_costs_one_action() {
    let home = Home::with(Stage::Short);
    let text = "[[Player]]\nleft = ['q'] # Mine.\nJump = ['J']\nFire = ['Zed']\n";
    home.write("bindings.toml", text);
    let mut player = home.start();
    player.wait(1);
    player.assert_shows("bindings.toml:3:1: `Jump` is ignored: the actions are");
    player.assert_shows("bindings.toml:4:9: `Fire` is ignored");
    assert!(has_key(&mut player, Act::Left, Key::Q));
    assert!(has_key(&mut player, Act::Fire, Key::Z));

    rebind(&mut player, Act::Left, Key::P);
    player.quit();
    let saved = home.read("bindings.toml");
    assert!(saved.starts_with(&text.replace("'q'", "\"P\"")), "{saved}");
}

#[test]
fn a_number_out_of_range_is_reported_and_the_rest_of_its_file_counts() {
    let home = Home::with(Stage::Short);
    home.write("video.toml", "turns = 90\nLow-Latency = true");
    home.write("volumes.toml", "music = 11");
    home.set_options("Music = 3\neffects = 11");
    let mut player = home.start();
    player.wait(1);
    player.assert_shows("video.toml:1:9: `turns` is ignored: expected 0, 1, 2 or 3");
    player.assert_shows("volumes.toml:1:9: `music` is ignored");
    player.assert_shows("options.toml:3:11: `effects` is ignored");

    let video = player.game.context().video();
    assert_eq!(video.turns, 0);
    assert!(video.low_latency);
    player.pick(&TITLE, "Options");
    assert_eq!(player.value_of("Music"), "■■■·······");
}
