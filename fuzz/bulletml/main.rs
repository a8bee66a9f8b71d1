//! Feeds the BulletML compiler and runner.

#![no_main]

#[expect(dead_code, reason = "only the tests look at how far a file got")]
mod properties;
mod writer;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // As raw text, the bytes try the parser. Few get past it, so they also choose a valid pattern.
    properties::check_file(bytes);
    properties::check_valid_pattern(&writer::write_pattern(bytes));
});
