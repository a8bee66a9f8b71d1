//! The datagrams by which two releases tell each other that they differ. These bytes must never
//! change. They were worked out from `docs/online-protocol.md`, with another HMAC and XXH3.

use tierce::net::wire::{
    Greeting, Key, Knock, Nonce, Packet, Refusal, Screened, Ticket, wrong_code_notice,
};

const NONCE: Nonce = [0x11; 16];
const TICKET: Ticket = [0x22; 8];
const NONCE_HEX: &str = "11111111111111111111111111111111";
const TICKET_HEX: &str = "2222222222222222";
const GREETING_HEX: &str = "01 04 67616d65 ac02";

fn greeting() -> Greeting {
    Greeting {
        protocol: 1,
        game: "game".into(),
        rules: 300,
    }
}

fn knock(ticket: Option<Ticket>) -> Packet {
    Packet::Knock(Knock {
        nonce: NONCE,
        ticket,
        greeting: greeting(),
    })
}

fn bytes_of(hex: &[&str]) -> Vec<u8> {
    let digits = hex.concat().replace(' ', "");
    let byte_at = |index| u8::from_str_radix(&digits[index..index + 2], 16).unwrap();
    (0..digits.len()).step_by(2).map(byte_at).collect()
}

#[track_caller]
fn assert_written_and_read_as(packet: Packet, datagram: &[u8]) {
    let key = Key::new(b"sesame");
    assert_eq!(key.seal(&packet), datagram);
    let Some(Screened::Authentic(read)) = key.screen(datagram) else {
        panic!("it is not read");
    };
    assert_eq!(format!("{read:?}"), format!("{packet:?}"));
}

fn knock_bytes(ticket: &str, tag: &str, checksum: &str) -> Vec<u8> {
    let mut datagram = bytes_of(&["54726365 4b 00", NONCE_HEX, ticket, GREETING_HEX]);
    datagram.resize(232, 0);
    datagram.extend(bytes_of(&[tag, checksum]));
    datagram
}

#[test]
fn a_first_knock_and_the_notice_of_a_wrong_code_keep_their_bytes() {
    let tag_hex = "1cd375ce38d363341ad5f350d6909808";
    let datagram = knock_bytes("00", tag_hex, "2224d019aea54633");
    assert_written_and_read_as(knock(None), &datagram);

    let Some(Screened::StrangersKnock(tag)) = Key::new(b"other").screen(&datagram) else {
        panic!("it is not taken for a stranger's knock");
    };
    assert_eq!(wrong_code_notice(tag), bytes_of(&["54726365 57", tag_hex]));
}

#[test]
fn a_knock_with_a_ticket_keeps_its_bytes() {
    let tag = "5161795b6ab81470d7ea1e925b3c0e39";
    let datagram = knock_bytes(&format!("01 {TICKET_HEX}"), tag, "471ec67b20f281e8");
    assert_written_and_read_as(knock(Some(TICKET)), &datagram);
}

#[test]
fn a_challenge_keeps_its_bytes() {
    let challenge = Packet::Challenge {
        nonce: NONCE,
        ticket: TICKET,
    };
    let tag = "d17df046e32259fc89ebdacb336df08a";
    let datagram = bytes_of(&["54726365 50 01", NONCE_HEX, TICKET_HEX, tag]);
    assert_written_and_read_as(challenge, &datagram);
}

#[test]
fn the_refusals_keep_their_bytes() {
    let refusal = |reason| Packet::Refusal {
        nonce: NONCE,
        reason,
    };
    let tag = "fbc6417deb189cb646b2fffa8619ebca";
    let datagram = bytes_of(&["54726365 50 02", NONCE_HEX, "00", GREETING_HEX, tag]);
    assert_written_and_read_as(refusal(Refusal::Different(greeting())), &datagram);

    let tag = "fdf0f047d59c0dfdb8a73c63ba40bb43";
    let datagram = bytes_of(&["54726365 50 02", NONCE_HEX, "01", tag]);
    assert_written_and_read_as(refusal(Refusal::Full), &datagram);
}
