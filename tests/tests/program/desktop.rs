//! What a desktop does to a game: devices that come and go, the focus, and very large windows.

use crate::desk::{Desk, SCREENSHOTS};
use crate::process::wait_for;
use std::fs;

const HOOKS: &str = include_str!("desktop.c");

#[test]
#[ignore = "needs what `tests/run` installs"]
fn sound_starts_when_a_device_appears_and_returns_after_it_was_unplugged() {
    let desk = Desk::of_returning_player();
    desk.write("unplugged", "");
    let _game = desk.start_with_hooks("", HOOKS);
    for _ in 0..2 {
        desk.wait_for_text("happened", "no device");
        desk.write("happened", "");
        fs::remove_file(desk.path("unplugged")).unwrap();
        desk.wait_for_text("happened", "sound");
        desk.write("unplugged", "");
    }
}

/// On Windows, SDL cannot turn it off any sooner.
#[test]
#[ignore = "needs what `tests/run` installs"]
fn the_input_method_is_turned_off_once_the_window_has_the_focus() {
    let desk = Desk::of_returning_player();
    let _game = desk.start_with_hooks("play", HOOKS);
    desk.wait_for_text("happened", "input method off with the focus");
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn a_window_wider_than_any_texture_can_have_its_screenshot() {
    /// Where a PNG file has its width.
    const WIDTH_BYTES: std::ops::Range<usize> = 16..20;
    let desk = Desk::of_returning_player();
    let _game = desk.start("");
    desk.xdotool("getwindowfocus -f windowsize --sync 8200 60");
    desk.keys_in_turn("F3 F12");
    let width = wait_for("a screenshot", || {
        let file = fs::read(desk.files(SCREENSHOTS).first()?).ok()?;
        Some(u32::from_be_bytes(file.get(WIDTH_BYTES)?.try_into().ok()?))
    });
    assert_eq!(width, 8200);
}
