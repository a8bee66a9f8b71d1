//! Moves a parcel in pieces. The receiver asks for those that it lacks, until it lacks none.

use super::connection::Connection;
use super::wire::{Ask, Body, Parcel, Piece};
use std::time::Duration;

/// It leaves room for an envelope around it.
const PIECE_BYTES: usize = 1024;
/// How many pieces are asked for at a time. They fit a link's window, and a slow line's queue.
const PIECES_AT_ONCE: usize = 32;
/// The receiver asks again when a round trip and this have passed.
const PATIENCE: Duration = Duration::from_millis(60);
/// A transfer gets this long to begin with, and then has to keep up this rate. A line that is any
/// slower could not carry the game.
const HEAD_START: Duration = Duration::from_secs(20);
const LEAST_BYTES_A_SECOND: usize = 8 << 10;

/// The longest that so many bytes may take to arrive.
pub fn time_allowed(bytes: usize) -> Duration {
    HEAD_START + Duration::from_secs((bytes / LEAST_BYTES_A_SECOND) as u64)
}

/// Answers a request from the peer on a link.
pub fn send_pieces(
    connection: &mut Connection,
    link: usize,
    ask: &Ask,
    whole: &[u8],
    now: Duration,
) {
    for &index in ask.pieces.iter().take(PIECES_AT_ONCE) {
        if let Some(bytes) = whole.chunks(PIECE_BYTES).nth(index as usize) {
            let piece = Piece {
                parcel: ask.parcel,
                index,
                bytes: bytes.to_vec(),
            };
            connection.send(link, Body::Piece(piece), now);
        }
    }
}

pub struct Download {
    parcel: Parcel,
    length: usize,
    /// It grows as the pieces come, so that a length which is only announced costs little.
    bytes: Vec<u8>,
    /// The indices of the pieces that have not come, from the last to the first.
    missing: Vec<u32>,
    /// Those of them that were asked for last, and when.
    awaited: Vec<u32>,
    asked: Duration,
}

impl Download {
    /// The caller has made sure that it can afford this length.
    pub fn new(parcel: Parcel, length: usize) -> Self {
        let pieces = length.div_ceil(PIECE_BYTES) as u32;
        Self {
            parcel,
            length,
            bytes: Vec::new(),
            missing: (0..pieces).rev().collect(),
            awaited: Vec::new(),
            asked: Duration::ZERO,
        }
    }

    /// A piece that was not asked for, or has another length, is passed over.
    pub fn accept(&mut self, piece: &Piece) {
        if piece.parcel != self.parcel {
            return;
        }
        let mut next_missing = self.missing.iter().rev().take(PIECES_AT_ONCE);
        let Some(from_end) = next_missing.position(|&index| index == piece.index) else {
            return;
        };
        let start = piece.index as usize * PIECE_BYTES;
        let end = self.length.min(start + PIECE_BYTES);
        if piece.bytes.len() != end - start {
            return;
        }
        if self.bytes.len() < end {
            self.bytes.resize(end, 0);
        }
        self.bytes[start..end].copy_from_slice(&piece.bytes);
        self.missing.remove(self.missing.len() - 1 - from_end);
        self.awaited.retain(|&index| index != piece.index);
    }

    /// How many bytes have come, to within a piece.
    pub fn received_bytes(&self) -> usize {
        self.length.saturating_sub(self.missing.len() * PIECE_BYTES)
    }

    /// Asks the peer on a link for more, if it is time to.
    pub fn ask(&mut self, connection: &mut Connection, link: usize, now: Duration) {
        let is_overdue = now >= self.asked + connection.links[link].ping() + PATIENCE;
        if self.missing.is_empty() || !(self.awaited.is_empty() || is_overdue) {
            return;
        }
        let next_missing = self.missing.iter().rev().take(PIECES_AT_ONCE);
        self.awaited = next_missing.copied().collect();
        self.asked = now;
        let ask = Ask {
            parcel: self.parcel,
            pieces: self.awaited.clone(),
        };
        connection.send(link, Body::Ask(ask), now);
    }

    /// The parcel, once all of it has come.
    pub fn whole(&self) -> Option<&[u8]> {
        if self.missing.is_empty() {
            return Some(&self.bytes);
        }
        None
    }
}
