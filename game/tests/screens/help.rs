//! The pages of the help.

use crate::home::{Home, Stage};
use crate::player::TITLE;
use tierce::prelude::*;

#[test]
fn it_explains_the_laser_and_a_graze_and_its_pages_go_round() {
    let home = Home::with(Stage::Short);
    let mut player = home.start();
    player.pick(&TITLE, "How to play");
    assert_eq!(player.value_of("Move"), "Arrows");
    player.assert_shows("The laser needs Z and Left Shift together.");
    player.tap(Key::Enter);
    player.assert_shows("X calls an echo");
    player.tap(Key::Right);
    player.assert_shows("A graze is a bullet that passes close by");
    player.tap_times(Key::Left, 3);
    assert_eq!(player.value_of("Duets"), "◂ 6 of 6 ▸");
}

#[test]
fn by_touch_it_names_the_buttons_and_a_tap_turns_the_page_or_leaves() {
    let home = Home::with(Stage::Short);
    let mut player = home.start();
    player.pick(&TITLE, "How to play");
    player.game.use_touch(true);
    player.wait(1);
    player.assert_shows("The laser needs Fire and Focus together.");
    player.click(vec2(462.0, 437.0));
    player.assert_shows("Refrain calls an echo");
    player.click(vec2(320.0, 460.0));
    player.assert_shows("How to play");
}
