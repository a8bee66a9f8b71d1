//! A guest who keeps talking in play, and withholds what would let the host go on or forget.

use crate::caller::Caller;
use crate::room::{FRAME, HOST, Room};
use std::time::Duration;
use tierce::net::wire::{Batch, Body, Check, Report};

/// Among a batch's places, the byte of an input that pauses the game.
const PAUSE_PLACE: u64 = 1 << 36;
const BROKE_PROTOCOL: &str = "player 2 sent what the protocol does not allow";

struct Ending {
    message: String,
    ticks: u32,
    time: Duration,
}

/// The guest acknowledges nothing and gives no hash that can be compared. In each frame it sends
/// the inputs that the function gives.
fn hosts_ending(batch_for: impl Fn(u32) -> Batch) -> Ending {
    let mut room = Room::endless();
    let mut guest = Caller::admitted(&mut room);
    guest.say(Body::Ready { last_tick: None });
    room.step();
    let mut frame = 0;
    room.run_until(|room| {
        guest.say(Body::Report(Report {
            frame,
            lead: None,
            received: vec![0],
            batches: vec![batch_for(frame)],
            check: Check {
                tick: u32::MAX,
                chain: [0; 4],
            },
            is_settled: false,
        }));
        frame += 1;
        room.players[HOST].peer.as_ref().unwrap().status().is_over()
    });
    let host = room.players[HOST].peer.as_ref().unwrap();
    Ending {
        message: host.status().to_string(),
        ticks: host.confirmed_run().ticks(),
        time: room.now(),
    }
}

#[test]
fn a_guest_who_sends_no_inputs_is_given_up_after_ten_seconds() {
    let Ending { message, time, .. } = hosts_ending(|_| Batch {
        first_frame: 0,
        frames: 0,
        places: 0,
        changes: Vec::new(),
    });
    assert!(message.contains("player 2"), "{message}");
    assert_eq!(time.as_secs(), 10);
}

#[test]
fn a_guest_who_withholds_hashes_makes_the_host_keep_only_200_states() {
    let Ending { message, ticks, .. } = hosts_ending(|frame| Batch {
        first_frame: frame,
        frames: 1,
        places: 0,
        changes: Vec::new(),
    });
    assert!(message.ends_with(BROKE_PROTOCOL), "{message}");
    assert_eq!(ticks, 200);
}

/// No tick runs in a pause, so no hash is due, while the inputs pile up.
#[test]
fn a_guest_who_acknowledges_nothing_makes_the_host_keep_only_1024_inputs() {
    let ending = hosts_ending(|frame| Batch {
        first_frame: frame,
        frames: 1,
        places: PAUSE_PLACE,
        changes: vec![1, 1],
    });
    assert!(
        ending.message.ends_with(BROKE_PROTOCOL),
        "{}",
        ending.message
    );
    assert_eq!(ending.ticks, 0);
    let frames = ending.time.div_duration_f64(FRAME);
    assert!((1024.0..1040.0).contains(&frames), "{frames}");
}
