//! Gives the template's replay to a new game, whose rules are the same but whose ID is its own.
//!
//! `docs/replay-format.md` describes the layout.

use flate2::Crc;

/// The signature and the format's version.
const PREAMBLE_BYTES: usize = 10;
const HEADER_CHUNK: u8 = b'H';
const CRC_BYTES: usize = 4;

/// Only for the template's own replay, which is known to be whole.
pub fn rename_game(replay: &[u8], old_id: &str, new_id: &str) -> Vec<u8> {
    let (preamble, mut rest) = replay.split_at(PREAMBLE_BYTES);
    let mut renamed = preamble.to_vec();
    // Each chunk's checksum covers all before it, so every one changes.
    let mut crc = Crc::new();
    crc.update(preamble);

    while let [kind, after_kind @ ..] = rest {
        let (length, after_length) = after_kind.split_first_chunk().expect("it is whole");
        let (payload, after_payload) = after_length.split_at(u32::from_le_bytes(*length) as usize);
        rest = &after_payload[CRC_BYTES..];

        let mut payload = payload.to_vec();
        if *kind == HEADER_CHUNK {
            let header = String::from_utf8_lossy(&payload).replace(old_id, new_id);
            payload = header.into();
        }
        let mut chunk = vec![*kind];
        chunk.extend((payload.len() as u32).to_le_bytes());
        chunk.extend(payload);
        crc.update(&chunk);
        renamed.extend(chunk);
        renamed.extend(crc.sum().to_le_bytes());
    }
    renamed
}
