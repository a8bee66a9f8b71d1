//! Games that are played to their end, and what the options do to them.

use super::player::{FAULTY, Player, REFRAIN, verify, verify_both};
use crate::desk::Desk;
use std::net::UdpSocket;

const HOST: &str = "--autopilot --speed 10 --record host.replay";
const GUEST: &str = "--autopilot --record guest.replay";

fn play_refrain_on(address: &str) {
    let desk = Desk::headless();
    let arguments = format!("host --listen {address} {HOST} --ticks 200 --seed 7 --mode endless");
    let mut host = Player::start(&mut desk.game(&arguments));
    let mut guest = host.invite(&desk, REFRAIN, &format!("{GUEST} --delay 2 --player Ann"));
    host.exits(0, "seed 7, 200 ticks");
    guest.exits(0, "seed 7, 200 ticks");

    let hash = &verify_both(&desk, REFRAIN)["hash"];
    assert_eq!(guest.line_after(", hash "), *hash);
    let recording = &verify(&desk, REFRAIN, "guest.replay", 0)["recording"];
    assert_eq!(recording["player"], "Ann");
    assert_eq!(recording["tags"]["mode"], "Endless");
    assert_eq!(recording["tags"]["players"], "2");
}

#[test]
fn two_play_refrain_over_ipv4() {
    play_refrain_on("127.0.0.1:0");
}

#[test]
fn two_play_refrain_over_ipv6() {
    if UdpSocket::bind("[::1]:0").is_err() {
        eprintln!("skipped, since this machine has no IPv6");
        return;
    }
    play_refrain_on("[::1]:0");
}

#[test]
fn as_many_play_as_the_game_has_controls_for_unless_the_host_says_fewer() {
    for (options, players) in [("", 4), ("--players 3", 3)] {
        let desk = Desk::headless();
        let arguments = format!("host --listen 127.0.0.1:0 {HOST} --ticks 60 {options}");
        let mut host = Player::start(desk.command(FAULTY, &arguments).env("FAULTY_FOR_FOUR", "1"));
        let mut guests = Vec::new();
        for _ in 1..players {
            guests.push(host.invite(&desk, FAULTY, "--autopilot"));
        }
        host.exits(0, ", 60 ticks");

        let report = verify(&desk, FAULTY, "host.replay", 0);
        let games_option = &report["recording"]["options"]["players"];
        assert_eq!(*games_option, players.to_string());
        for mut guest in guests {
            guest.exits(0, report["hash"].as_str().unwrap());
        }
    }
}

#[test]
fn a_name_serves_as_an_address() {
    let desk = Desk::headless();
    let arguments = "host --listen localhost:0 --code word --ticks 0";
    let mut host = Player::start(&mut desk.command(FAULTY, arguments));
    let arguments = format!("join localhost:{} --code word", host.address().port());
    Player::start(&mut desk.command(FAULTY, &arguments)).exits(0, ", 0 ticks");
    host.exits(0, ", 0 ticks");
}

#[test]
fn the_lowest_number_of_ticks_holds_for_both() {
    for (hosts, guests) in [
        ("", "--ticks 20"),
        ("--ticks 20", "--ticks 90"),
        ("--ticks 90", "--ticks 20"),
    ] {
        let desk = Desk::headless();
        let mut host = Player::host(&desk, FAULTY, &format!("--speed 10 {hosts}"));
        host.invite(&desk, FAULTY, guests).exits(0, ", 20 ticks");
        host.exits(0, ", 20 ticks");
    }
}

#[test]
fn without_a_number_of_ticks_both_stop_at_the_ending() {
    let desk = Desk::headless();
    let mut host = Player::host(&desk, FAULTY, HOST);
    host.invite(&desk, FAULTY, GUEST).exits(0, "won");
    host.exits(0, "won");
    verify_both(&desk, FAULTY);
}

#[test]
fn a_games_option_with_the_name_of_one_of_ours_still_gets_a_value() {
    let desk = Desk::headless();
    let options = format!("{HOST} --ticks 1 --delay 1 --game-delay long");
    let mut host = Player::host(&desk, FAULTY, &options);
    host.invite(&desk, FAULTY, GUEST).exits(0, "");
    host.exits(0, "");

    let options = &verify_both(&desk, FAULTY)["recording"]["options"];
    assert_eq!(options["delay"], "long");
}

#[test]
fn a_guest_logs_its_frames_at_the_hosts_speed() {
    let desk = Desk::headless();
    let mut host = Player::host(&desk, FAULTY, "--ticks 30 --speed 2 --tick-rate 120");
    let options = "--frame-log frames.csv";
    host.invite(&desk, FAULTY, options).exits(0, "");
    host.exits(0, "");

    let log = desk.read("frames.csv");
    let first_row = log.lines().nth(1).expect("it has a row");
    assert!(first_row.contains(",4,timer,"), "{log}");
}
