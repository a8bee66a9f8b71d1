//! Feeds the replay reader, in both versions of the file format.

#![no_main]

mod damage;
mod game;
mod properties;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // As a raw file, the bytes try the framing. Few get past it, so they also damage a real replay.
    properties::check_file(bytes);
    properties::check_file(&damage::damaged_replay(bytes));
});
