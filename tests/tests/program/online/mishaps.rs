//! Games that meet a desync, a signal or a flood.

use super::player::{FAULTY, Player, verify, verify_both};
use crate::desk::{Desk, assert_contains};
use crate::process::{output, succeed, wait_for};
use std::net::{SocketAddr, UdpSocket};
use std::os::unix::process::ExitStatusExt;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;
use tierce::sim::Rng;

const SIGTERM: i32 = 15;
/// Nothing, and the first bytes of each kind of the game's own datagrams.
const FLOOD_PREFIXES: [&[u8]; 4] = [b"", b"TrceK", b"TrceP", b"TrceW"];
/// Longer than any that the game sends.
const LONGEST_FLOOD_DATAGRAM: u32 = 2000;
/// The flood rests this long after each knock. With no rest it would take a whole core from the
/// games of other tests, which give up after eight seconds. `scripts/online` floods at full speed.
const FLOOD_REST: Duration = Duration::from_micros(200);

#[test]
fn both_sides_name_a_desyncs_tick_and_field_and_save_evidence() {
    let desk = Desk::headless();
    let options = "--bug environment --speed 10 --ticks 600 --record host.replay";
    let host = Player::host(&desk, FAULTY, options);
    let guest = Player::start(host.join_command(&desk, FAULTY, "").env("FAULTY_RICH", "1"));

    let mut replays = Vec::new();
    for mut player in [host, guest] {
        player.exits(1, "Desync at tick 40 between players 1 and 2, in gold");
        let folder = player.line_after("The evidence is in ");
        let dumps = format!("{folder}/player-1-tick-40.json {folder}/player-2-tick-40.json");
        let diff = output(&mut desk.command(FAULTY, &format!("diff {dumps}")));
        assert_eq!(diff.status.code(), Some(1), "{diff:?}");
        assert_contains(&diff.stdout, "gold");
        replays.push(format!("{folder}/run.replay"));
    }

    // Each side's replay verifies where it was made, and the guest's does not on the host's side.
    let [hosts_replay, guests_replay] = replays.try_into().unwrap();
    verify(&desk, FAULTY, "host.replay", 0);
    verify(&desk, FAULTY, &hosts_replay, 0);
    verify(&desk, FAULTY, &guests_replay, 1);
    let mut command = desk.command(FAULTY, &format!("verify --deep {guests_replay}"));
    succeed(command.env("FAULTY_RICH", "1"));
}

#[test]
fn a_killed_player_leaves_a_replay_that_plays() {
    let desk = Desk::headless();
    let host = Player::host(&desk, FAULTY, "--speed 10");
    let guest = host.invite(&desk, FAULTY, "--record guest.replay");
    desk.wait_for_ticks("guest.replay", 60);
    guest.process.kill();

    let report = verify(&desk, FAULTY, "guest.replay", 4);
    assert_eq!(report["verdict"], "truncated");
    assert!(report["ticks"].as_u64().unwrap() >= 60);
}

#[test]
fn a_player_who_is_told_to_end_says_goodbye_and_completes_the_replay() {
    let desk = Desk::headless();
    let mut host = Player::host(&desk, FAULTY, "--speed 10 --record host.replay");
    let mut guest = host.invite(&desk, FAULTY, "--record guest.replay");
    desk.wait_for_ticks("guest.replay", 1);
    guest.process.signal("TERM");

    assert_eq!(guest.process.wait().signal(), Some(SIGTERM));
    host.exits(3, "Player 2 has left");
    verify(&desk, FAULTY, "host.replay", 0);
    verify(&desk, FAULTY, "guest.replay", 0);
}

#[test]
fn a_host_who_gives_up_waiting_leaves_no_file() {
    let desk = Desk::headless();
    let mut host = Player::host(&desk, FAULTY, "--record host.replay");
    host.line_after("Waiting for 1 more player");
    assert!(desk.path("host.replay").exists());
    host.process.signal("TERM");

    assert_eq!(host.process.wait().signal(), Some(SIGTERM));
    assert!(!desk.path("host.replay").exists());
}

#[test]
fn a_game_is_joined_and_played_to_its_end_in_a_flood() {
    let desk = Desk::headless();
    let options = "--autopilot --speed 10 --ticks 200 --record host.replay";
    let mut host = Player::host(&desk, FAULTY, options);
    let address = host.address();
    let knock = strangers_knock(&desk);
    let (keep_flooding, stop) = channel();
    let flooder = thread::spawn(move || flood(address, &knock, &stop));
    // This shows that the flood has begun, and that some of it gets past the screening.
    host.line_after("the join code is wrong");

    let mut guest = host.invite(&desk, FAULTY, "--autopilot --record guest.replay");
    host.exits(0, ", 200 ticks");
    drop(keep_flooding);
    flooder.join().unwrap();
    guest.exits(0, ", 200 ticks");
    verify_both(&desk, FAULTY);
}

/// The first datagram of a guest who has a wrong code. A host answers it each time.
fn strangers_knock(desk: &Desk) -> Vec<u8> {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_nonblocking(true).unwrap();
    let arguments = format!("join {} --code wrong", socket.local_addr().unwrap());
    let _stranger = Player::start(&mut desk.command(FAULTY, &arguments));
    let mut buffer = [0; LONGEST_FLOOD_DATAGRAM as usize];
    let length = wait_for("a knock", || socket.recv(&mut buffer).ok());
    buffer[..length].to_vec()
}

/// Sends random datagrams and the knock in turn, until the channel or the host's port is closed.
fn flood(host: SocketAddr, knock: &[u8], stop: &Receiver<()>) {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.connect(host).unwrap();
    let mut rng = Rng::new(1);
    for prefix in FLOOD_PREFIXES.iter().cycle() {
        let mut datagram = prefix.to_vec();
        for _ in 0..rng.below(LONGEST_FLOOD_DATAGRAM) {
            datagram.push(rng.bits() as u8);
        }
        let is_wanted = stop.recv_timeout(FLOOD_REST) == Err(RecvTimeoutError::Timeout);
        if !is_wanted || socket.send(&datagram).is_err() || socket.send(knock).is_err() {
            return;
        }
    }
}
