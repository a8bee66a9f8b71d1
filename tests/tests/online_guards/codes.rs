//! The join code.

use crate::room::{CODE, Room};
use std::collections::BTreeSet;
use tierce::app::Assets;
use tierce::net::JoinCode;

fn as_read(typed: &str) -> String {
    typed.parse::<JoinCode>().unwrap().to_string()
}

#[test]
fn generated_codes_differ_and_use_32_letters_that_are_hard_to_misread() {
    let mut codes = BTreeSet::new();
    for _ in 0..1000 {
        let code = JoinCode::generate().unwrap().to_string();
        let group_lengths: Vec<usize> = code.split('-').map(str::len).collect();
        assert_eq!(group_lengths, [4; 4]);
        assert_eq!(as_read(&code.to_uppercase().replace('-', "")), code);
        codes.insert(code);
    }
    assert_eq!(codes.len(), 1000);
    let letters = BTreeSet::from_iter(codes.iter().flat_map(|code| code.chars()));
    assert_eq!(
        String::from_iter(letters),
        "-23456789abcdefghijkmnpqrstuvwxyz"
    );
}

#[test]
fn a_generated_code_admits_in_capitals_and_without_dashes() {
    let mut room = Room::for_players(4);
    for typed in [
        CODE.to_uppercase(),
        CODE.replace('-', ""),
        CODE.replace('-', " "),
    ] {
        room.add_guest_with(&typed, Assets::default());
    }
    room.play_to_the_end();
}

#[test]
fn a_chosen_code_is_taken_as_it_is_but_cannot_be_empty_or_steer_a_terminal() {
    assert_eq!(as_read(" Open-Sesame\n"), "Open-Sesame");
    assert!(" ".parse::<JoinCode>().is_err());
    assert!("red\u{1b}[31m".parse::<JoinCode>().is_err());
}

#[test]
fn no_datagram_of_a_whole_game_has_the_code() {
    let mut room = Room::for_players(3);
    room.network.capture();
    room.add_guest();
    room.add_guest();
    room.add_guest_with("wrong", Assets::default());
    room.play_to_the_end();

    let sent = room.network.capture();
    assert!(sent.len() > 200, "{}", sent.len());
    let bare = CODE.replace('-', "");
    for captured in sent {
        let text = String::from_utf8_lossy(&captured.datagram).to_lowercase();
        let text = text.replace('-', "");
        for half in [&bare[..8], &bare[8..]] {
            assert!(!text.contains(half), "{text}");
        }
    }
}
