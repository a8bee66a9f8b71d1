//! Feeds online play: the handshake, transfers, play and the inquest, on both sides.

#![no_main]

mod choices;
mod forgeries;
mod game;
mod meddler;
mod memory;
mod mutation;
mod player;
mod properties;
mod rules;
mod session;
mod stranger;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // As raw datagrams, the bytes try the screening. None get past it, so they also choose what
    // someone who has the code does to a real game's packets.
    properties::check_stranger(bytes);
    properties::check_meddler(bytes);
});
