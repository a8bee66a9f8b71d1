//! Turns a packet into an authenticated datagram, and tells such a datagram from any other.
//!
//! A datagram is [`MAGIC`], a byte for its kind, the packet, and a *tag*: the first half of the
//! HMAC-SHA-256 of all before it, keyed by the join code. Nothing is encrypted.
//!
//! A knock is padded with zeros before its tag, and has a checksum after it. The checksum needs no
//! code, and so lets a host tell a knock that is damaged from one with a wrong code.

use super::packets::Packet;
use crate::net::code::JoinCode;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use twox_hash::XxHash3_64;

/// No route that carries IPv6 has to split a datagram of this size.
pub const MAX_DATAGRAM_BYTES: usize = 1200;
/// Every knock has this length. No answer is as long, so that nobody who knocks in another's name
/// can have the host send more to them than it took to ask.
const KNOCK_BYTES: usize = 256;

/// Nearly all of what strangers send fails on this, before anything is computed.
const MAGIC: [u8; 4] = *b"Trce";
const KNOCK: u8 = b'K';
const OTHER_PACKET: u8 = b'P';
/// It has no packet, and its tag is that of the knock which it answers.
const WRONG_CODE: u8 = b'W';

pub type Tag = [u8; 16];
type Checksum = [u8; 8];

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
        let kind = kind_of(packet);
        let start = [&MAGIC[..], &[kind]].concat();
        let mut datagram = postcard::to_extend(packet, start).expect("a packet is plain data");
        if kind == KNOCK {
            let padded = KNOCK_BYTES - size_of::<Tag>() - size_of::<Checksum>();
            datagram.resize(padded.max(datagram.len()), 0);
        }
        datagram.extend(self.tag(&datagram));
        if kind == KNOCK {
            datagram.extend(checksum_of(&datagram));
        }
        datagram
    }

    /// `None` for a datagram that is a stranger's, damaged or too large.
    pub fn screen(&self, datagram: &[u8]) -> Option<Screened> {
        if datagram.len() > MAX_DATAGRAM_BYTES {
            return None;
        }
        let (&kind, rest) = datagram.strip_prefix(&MAGIC)?.split_first()?;
        let sealed = match kind {
            WRONG_CODE => return Some(Screened::WrongCode(rest.try_into().ok()?)),
            KNOCK => intact_knock(datagram)?,
            OTHER_PACKET => datagram,
            _ => return None,
        };
        let (signed, tag): (_, &Tag) = sealed.split_last_chunk()?;
        if !self.is_right(signed, tag) {
            if kind == KNOCK {
                return Some(Screened::StrangersKnock(*tag));
            }
            return None;
        }
        let packet = postcard::from_bytes(signed.get(MAGIC.len() + 1..)?).ok()?;
        if kind_of(&packet) != kind {
            return None;
        }
        Some(Screened::Authentic(packet))
    }

    /// It takes the same time wherever the tag is wrong.
    fn is_right(&self, signed: &[u8], tag: &Tag) -> bool {
        let mac = self.0.clone().chain_update(signed);
        mac.verify_truncated_left(tag).is_ok()
    }
}

fn kind_of(packet: &Packet) -> u8 {
    match packet {
        Packet::Knock(_) => KNOCK,
        _ => OTHER_PACKET,
    }
}

fn checksum_of(bytes: &[u8]) -> Checksum {
    XxHash3_64::oneshot(bytes).to_le_bytes()
}

/// The knock without its checksum, if that and its length are right.
fn intact_knock(datagram: &[u8]) -> Option<&[u8]> {
    let (sealed, checksum) = datagram.split_last_chunk()?;
    if datagram.len() != KNOCK_BYTES || *checksum != checksum_of(sealed) {
        return None;
    }
    Some(sealed)
}

pub fn tag_of_knock(datagram: &[u8]) -> Option<Tag> {
    intact_knock(datagram)?.last_chunk().copied()
}

pub fn wrong_code_notice(knock: Tag) -> Vec<u8> {
    [&MAGIC[..], &[WRONG_CODE], &knock].concat()
}
