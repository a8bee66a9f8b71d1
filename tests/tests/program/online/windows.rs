//! A player in a window gets the same exit statuses and files as one without.
//!
//! The window is the guest's, since a guest would give up on a host whose window is slow to open.

use super::player::{FAULTY, Player, verify_both};
use crate::desk::Desk;

#[test]
fn a_guest_in_a_window_plays_with_a_host_who_has_none() {
    let desk = Desk::with_display();
    let options = "--autopilot --speed 10 --ticks 60 --record host.replay";
    let mut host = Player::host(&desk, FAULTY, options);
    Player::in_window(&mut host.join_command(&desk, FAULTY, "--record guest.replay")).exits(0, "");
    host.exits(0, ", 60 ticks");
    verify_both(&desk, FAULTY);
}

#[test]
fn a_guest_in_a_window_exits_3_if_refused_and_1_after_a_desync() {
    let desk = Desk::with_display();
    let host = Player::host(&desk, FAULTY, "--bug environment --speed 10 --ticks 600");
    let arguments = format!("join {} --code wrong --record a.replay", host.address());
    Player::in_window(&mut desk.command(FAULTY, &arguments)).exits(3, "the join code is wrong");
    assert!(!desk.path("a.replay").exists());

    let mut command = host.join_command(&desk, FAULTY, "");
    Player::in_window(command.env("FAULTY_RICH", "1")).exits(1, "Desync at tick 40");
}

#[test]
fn a_desync_exits_1_from_a_games_own_screen_that_never_finishes_its_session() {
    let desk = Desk::with_display();
    let host = Player::host(&desk, FAULTY, "--bug environment --speed 10");
    let mut command = host.join_command(&desk, FAULTY, "");
    Player::in_window(command.env("FAULTY_RICH", "1")).exits(1, "Desync at tick 40");
}
