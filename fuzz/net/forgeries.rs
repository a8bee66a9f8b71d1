//! What no honest peer would send: bodies out of turn, and parcels with wild contents.

use super::choices::Choices;
use super::game::new_run;
use super::mutation::{mutate, wild_text};
use miniz_oxide::deflate::compress_to_vec_zlib;
use std::collections::BTreeMap;
use std::sync::LazyLock;
use tierce::net::wire::{Ask, Body, Dispute, Farewell, Parcel, Piece, Terms, Waiting};
use tierce::replay::{Label, Recorder};

const COMPRESSION_LEVEL: u8 = 1;

/// It unpacks to more than a peer may hold.
static BOMB: LazyLock<Vec<u8>> =
    LazyLock::new(|| compress_to_vec_zlib(&vec![b' '; 12 << 20], COMPRESSION_LEVEL));

/// Makes what is made only once, so that it does not count as a peer's memory.
pub fn prepare() {
    LazyLock::force(&BOMB);
}

/// Any kind but a report, which only a peer in play can make well.
pub fn any_body(choices: &mut Choices) -> Body {
    let parcel = choices.pick(&[Parcel::Setup, Parcel::Dump]);
    match choices.below(9) {
        0 => Body::Waiting(Waiting {
            setup_bytes: choices.byte().into(),
            missing_players: choices.byte(),
            tick_rate: (60, 1),
        }),
        1 => Body::Fetching,
        2 => Body::Ready { last_tick: None },
        3 => Body::Start(Terms {
            player: choices.byte() % 5,
            player_count: choices.byte() % 6,
            last_tick: None,
            run_out_ticks: 0,
            speed: choices.pick(&[1.0, 1000.0, f64::NAN, f64::INFINITY]),
        }),
        4 | 5 => Body::Dispute(Dispute {
            first_tick: choices.below(30) as u32,
            hashes: vec![[0; 4]; choices.below(40)],
            dump_bytes: choices.pick(&[None, Some(0), Some(100), Some(u32::MAX)]),
            has_dump: choices.one_in(2),
        }),
        6 => Body::Ask(Ask {
            parcel,
            pieces: vec![0, 1, 2, u32::MAX],
        }),
        7 => Body::Piece(Piece {
            parcel,
            index: choices.below(4) as u32,
            bytes: vec![choices.byte(); choices.pick(&[0, 100, 1024])],
        }),
        _ => Body::Farewell(any_farewell(choices)),
    }
}

fn any_farewell(choices: &mut Choices) -> Farewell {
    let player = choices.pick(&[0, 1, 3, u8::MAX]);
    match choices.below(6) {
        0 => Farewell::Left { player },
        1 => Farewell::Silent { player },
        2 => Farewell::BrokeProtocol { player },
        3 => Farewell::Unfit(wild_text(choices)),
        4 => Farewell::Crashed { player },
        _ => Farewell::Desync(wild_text(choices)),
    }
}

/// A replay with wild text in its header. It may have ticks, or be cut short.
pub fn setup(choices: &mut Choices) -> Vec<u8> {
    let mut label = Label::default().player(wild_text(choices));
    label = label.tag(wild_text(choices), wild_text(choices));
    label = label.option(wild_text(choices), wild_text(choices));
    if choices.one_in(2) {
        label = label.with_sources(BTreeMap::from([(wild_text(choices), wild_text(choices))]));
    }
    let mut recorder = Recorder::new(new_run(), label, None).unwrap();
    for _ in 0..choices.pick(&[0, 0, 40]) {
        recorder.step(Default::default()).unwrap();
    }
    let mut replay = recorder.finished_copy(0.0).unwrap();
    if choices.one_in(4) {
        replay.truncate(choices.below(replay.len()));
    }
    replay
}

pub fn dump(choices: &mut Choices) -> Vec<u8> {
    let mut state = serde_json::to_value(new_run().state()).unwrap();
    let json = match choices.below(6) {
        0 => return BOMB.clone(),
        1 => return choices.bytes(8).to_vec(),
        2 => "[".repeat(100_000),
        3 => {
            state[wild_text(choices)] = wild_text(choices).into();
            state.to_string()
        }
        4 => in_the_games_order(&wild_text(choices)),
        _ => {
            mutate(&mut state, choices);
            state.to_string()
        }
    };
    compress_to_vec_zlib(json.as_bytes(), COMPRESSION_LEVEL)
}

/// A state with this name. Values are compared, and so quoted, only if the keys have the same order.
fn in_the_games_order(name: &str) -> String {
    let json = serde_json::to_string(new_run().state()).unwrap();
    json.replace("\"walkers\"", &serde_json::to_string(name).unwrap())
}
