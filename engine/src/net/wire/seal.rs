//! Turns a packet into an authenticated datagram, and tells such a datagram from any other.
//!
//! A datagram is [`MAGIC`], a byte for its kind, the packet, and a *tag*: the first half of the
//! HMAC-SHA-256 of all before it, keyed by the join code. Nothing is encrypted.

use super::packets::Packet;
use crate::net::code::JoinCode;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

/// No route that carries IPv6 has to split a datagram of this size.
pub const MAX_DATAGRAM_BYTES: usize = 1200;

/// Nearly all of what strangers send fails on this, before anything is computed.
const MAGIC: [u8; 4] = *b"Trce";
const KNOCK: u8 = b'K';
const OTHER_PACKET: u8 = b'P';
/// It has no packet, and its tag is that of the knock which it answers.
const WRONG_CODE: u8 = b'W';

pub type Tag = [u8; 16];

/// A datagram that is worth a look.
#[derive(Debug)]
pub enum Screened {
    Authentic(Packet),
    /// A knock with this tag, from someone who has another code.
    StrangersKnock(Tag),
    /// A host's answer to such a knock. Only someone who saw the knock can forge it.
    WrongCode(Tag),
}

#[derive(Clone)]
pub struct Key(Hmac<Sha256>);

impl Key {
    pub fn of_code(code: &JoinCode) -> Self {
        Self::new(code.as_bytes())
    }

    pub fn new(secret: &[u8]) -> Self {
        Self(Hmac::new_from_slice(secret).expect("HMAC takes a key of any length"))
    }

    pub fn tag(&self, bytes: &[u8]) -> Tag {
        let whole = self.0.clone().chain_update(bytes).finalize().into_bytes();
        std::array::from_fn(|index| whole[index])
    }

    pub fn seal(&self, packet: &Packet) -> Vec<u8> {
        let mut datagram = MAGIC.to_vec();
        datagram.push(match packet {
            Packet::Knock(_) => KNOCK,
            _ => OTHER_PACKET,
        });
        datagram = postcard::to_extend(packet, datagram).expect("a packet is plain data");
        let tag = self.tag(&datagram);
        datagram.extend(tag);
        datagram
    }

    /// `None` for a datagram that is a stranger's, damaged or too large.
    pub fn screen(&self, datagram: &[u8]) -> Option<Screened> {
        if datagram.len() > MAX_DATAGRAM_BYTES {
            return None;
        }
        let (signed, tag): (_, &Tag) = datagram.split_last_chunk()?;
        let (&kind, packet) = signed.strip_prefix(&MAGIC)?.split_first()?;
        match kind {
            WRONG_CODE => Some(Screened::WrongCode(*tag)),
            KNOCK | OTHER_PACKET if self.is_right(signed, tag) => {
                let packet = postcard::from_bytes(packet).ok()?;
                Some(Screened::Authentic(packet))
            }
            KNOCK => Some(Screened::StrangersKnock(*tag)),
            _ => None,
        }
    }

    /// It takes the same time wherever the tag is wrong.
    fn is_right(&self, signed: &[u8], tag: &Tag) -> bool {
        let mac = self.0.clone().chain_update(signed);
        mac.verify_truncated_left(tag).is_ok()
    }
}

pub fn tag_of(datagram: &[u8]) -> Option<Tag> {
    datagram.last_chunk().copied()
}

/// It is no longer than any knock, so it is of no use for flooding someone else.
pub fn wrong_code_notice(knock: Tag) -> Vec<u8> {
    [&MAGIC[..], &[WRONG_CODE], &knock].concat()
}
