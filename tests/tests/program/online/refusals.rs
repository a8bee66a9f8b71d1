//! Games that never start.

use super::player::{FAULTY, Player, REFRAIN};
use crate::desk::{Desk, assert_contains};
use std::net::UdpSocket;

#[test]
fn a_wrong_code_is_refused_and_the_right_one_still_joins() {
    let desk = Desk::headless();
    let mut host = Player::host(&desk, FAULTY, "--code right --ticks 1");
    let arguments = format!("join {} --code wrong --record a.replay", host.address());
    Player::start(&mut desk.command(FAULTY, &arguments)).exits(3, "the join code is wrong");
    assert!(!desk.path("a.replay").exists());

    host.invite(&desk, FAULTY, "").exits(0, "");
    host.exits(0, "was refused: the join code is wrong");
}

#[test]
fn other_content_is_refused_by_the_files_name() {
    let desk = Desk::headless();
    let pattern = include_str!("../../../../resources/patterns/chime.xml");
    desk.write(
        "mod/patterns/chime.xml",
        pattern.replacen("<speed>", "<speed>1+", 1),
    );
    let host = Player::host(&desk, REFRAIN, "");
    let mut guest = host.invite(&desk, REFRAIN, "--assets mod");
    guest.exits(3, "the content differs: patterns/chime.xml");
    assert_contains(&host.line_after("was refused"), "patterns/chime.xml");
}

#[test]
fn another_game_is_refused_by_its_name() {
    let desk = Desk::headless();
    let host = Player::host(&desk, REFRAIN, "");
    let cause = "the host has refrain and the guest tierce-faulty";
    host.invite(&desk, FAULTY, "").exits(3, cause);
    assert_contains(&host.line_after("was refused"), cause);
}

#[test]
fn a_port_in_use_is_named_and_leaves_no_file() {
    let desk = Desk::headless();
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = socket.local_addr().unwrap();
    let arguments = format!("host --headless --listen {address} --record a.replay");
    let cause = format!("port {} is in use", address.port());
    assert_contains(&desk.run(3, &arguments), &cause);
    assert!(!desk.path("a.replay").exists());
}

#[test]
fn a_file_that_exists_is_refused_before_the_wait() {
    let desk = Desk::headless();
    desk.write("old.replay", "precious");
    let mut host = Player::host(&desk, FAULTY, "--record old.replay");
    host.exits(3, "--overwrite replaces it");
    assert!(!host.printed().contains("listening"));
    assert_eq!(desk.read("old.replay"), "precious");
}

#[test]
fn a_link_outlives_a_game_that_never_starts() {
    let desk = Desk::headless();
    std::os::unix::fs::symlink("target", desk.path("link")).unwrap();
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = socket.local_addr().unwrap();
    desk.run(
        3,
        &format!("host --headless --listen {address} --record link"),
    );
    assert!(desk.path("link").is_symlink());
    assert!(!desk.path("target").exists());
}

#[test]
fn a_replay_that_cannot_be_written_is_a_failure_once_the_game_is_over() {
    let desk = Desk::headless();
    let mut host = Player::host(&desk, FAULTY, "--ticks 5 --record late.replay");
    host.address();
    desk.write("late.replay", "written during the wait");
    let mut guest = host.invite(&desk, FAULTY, "--record /dev/full");
    guest.exits(3, "error: /dev/full: recording stopped");
    host.exits(3, "error: late.replay: recording stopped");
    assert_eq!(desk.read("late.replay"), "written during the wait");
}

#[test]
fn two_players_cannot_record_to_one_file() {
    let desk = Desk::headless();
    let host = Player::host(&desk, FAULTY, "--ticks 1 --record a.replay");
    let mut guest = host.invite(&desk, FAULTY, "--record a.replay");
    guest.exits(3, "a.replay: another run records to it");
    assert!(desk.path("a.replay").exists());
}

#[test]
fn wrong_usage_exits_2_and_says_what_is_wrong() {
    let desk = Desk::headless();
    // If a mistake were let through, the game would still reach no socket but this one.
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = socket.local_addr().unwrap();
    let host = format!("host --headless --listen {address}");
    let join = format!("join --headless {address}");
    for (command, options, cause) in [
        (&*host, "--players 1", "2..=4"),
        (&host, "--players 3", "this game is for 2 at most"),
        (&host, "--delay 1000", "--delay"),
        (&host, "--code=", "a join code cannot be empty"),
        (&host, "--difficulty absurd", "--difficulty absurd"),
        ("host", "--listen 127.0.0.1:99999", "an address and a port"),
        (&join, "", "--code"),
        (&join, "--code a --seed 1", "--seed is the host's to choose"),
        (&join, "--code a --speed 2", "--speed is the host's"),
        (&join, "--code a --mode endless", "--mode is the host's"),
    ] {
        assert_contains(&desk.run(2, &format!("{command} {options}")), cause);
    }
}

#[test]
fn the_help_of_join_leaves_out_what_the_host_chooses() {
    let desk = Desk::headless();
    let host_help = desk.run(0, "host --help");
    let join_help = desk.run(0, "join --help");
    for option in ["--seed", "--speed", "--tick-rate", "--difficulty"] {
        assert_contains(&host_help, option);
        assert!(!join_help.contains(option), "{join_help}");
    }
}
