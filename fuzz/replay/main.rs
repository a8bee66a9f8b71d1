//! Feeds the replay reader. Checksums are mended first, or hardly any input would get past them.

#![no_main]

use tierce::prelude::*;
use tierce::replay::{Playback, verify_bytes};

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Square(Vec2);

/// The rules of the example `square`, whose replays make good seeds.
impl Simulation for Square {
    const ID: &str = "square";
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), _seed: u64) -> Result<Self> {
        Ok(Self(vec2(320.0, 240.0)))
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        self.0 += 4.0
            * tick
                .input()
                .direction(Button::Left, Button::Right, Button::Up, Button::Down);
    }
}

fn mend(file: &mut [u8]) -> Option<()> {
    let (start, mut rest) = file.split_at_mut_checked(10)?;
    let mut crc = crc32fast::Hasher::new();
    crc.update(start);
    loop {
        let length = u32::from_le_bytes(*rest.get(1..)?.first_chunk()?) as usize;
        let (chunk, after) = rest.split_at_mut_checked(5 + length)?;
        let (checksum, after) = after.split_first_chunk_mut()?;
        crc.update(chunk);
        (*checksum, rest) = (crc.clone().finalize().to_le_bytes(), after);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut file = bytes.to_vec();
    mend(&mut file);
    let report = verify_bytes::<Square>(&file);
    assert!(!report.to_string().contains('\x1b'));
    if let Ok(mut playback) = Playback::<Square>::from_bytes("fuzz", &file) {
        let _ = (
            playback.info().duration(),
            playback.info().header.date_text(),
        );
        [u32::MAX, report.ticks / 2]
            .into_iter()
            .for_each(|tick| playback.seek(tick).unwrap());
    }
});
