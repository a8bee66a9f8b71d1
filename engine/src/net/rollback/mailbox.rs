//! The socket that `ggrs` is given. No byte from the network ever reaches it.
//!
//! `ggrs` 0.13 trusts its peers. Going by its source, their messages can make it:
//!
//! | do this | by |
//! | --- | --- |
//! | allocate any amount | a long run in the packed inputs, which `bitfield_rle::decode` makes room for at once |
//! | panic there | packed inputs that end inside a number |
//! | panic in `InputQueue` | a first input for frame 128 or later, or more than 128 inputs at once |
//! | panic in `load_frame` | saying that a player has disconnected, at a frame outside the window |
//! | store without bound | checksums for ever earlier frames |
//! | panic in a debug build | a checksum that it does not expect, or a reply to a ping with the time 0 |
//!
//! It also repeats lost messages by the system's clock, which a simulated one cannot drive. So our
//! own packets carry the inputs, and this hands them to `ggrs` as messages from a faultless peer:
//! each frame once, in order, and never before `ggrs` has reached it.
//!
//! `ggrs` keeps its messages' fields private, but lets serde read and write them. The types here
//! have the same shape.

use crate::net::frame_input::FrameInput;
use ggrs::{Message, NonBlockingSocket};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;

/// Any number but 0 will do, if it stays the same.
const MAGIC: u16 = 1;
/// It acknowledges all that `ggrs` has sent, which it would otherwise keep.
const EVERY_FRAME: i32 = i32::MAX;

#[derive(Serialize, Deserialize)]
struct Letter {
    magic: u16,
    body: LetterBody,
}

/// These are the first three kinds. No other is written or read here.
#[derive(Serialize, Deserialize)]
enum LetterBody {
    SyncRequest(u32),
    SyncReply(u32),
    Input {
        statuses: Vec<ConnectionStatus>,
        disconnect_requested: bool,
        start_frame: i32,
        ack_frame: i32,
        bytes: Vec<u8>,
    },
}

#[derive(Clone, Serialize, Deserialize)]
struct ConnectionStatus {
    disconnected: bool,
    last_frame: i32,
}

#[derive(Default)]
struct Contents {
    /// Each with the player that it is from.
    messages: Vec<(usize, Message)>,
    has_delivered_input: bool,
}

/// Its clones are the same mailbox. A player's number is their address.
#[derive(Clone, Default)]
pub struct Mailbox(Rc<RefCell<Contents>>);

impl Mailbox {
    pub fn deliver(&self, player: usize, player_count: usize, frame: u32, step: InputStep) {
        let connected = ConnectionStatus {
            disconnected: false,
            last_frame: ggrs::NULL_FRAME,
        };
        let body = LetterBody::Input {
            statuses: vec![connected; player_count],
            disconnect_requested: false,
            start_frame: frame.cast_signed(),
            ack_frame: EVERY_FRAME,
            bytes: step.packed(),
        };
        self.post(player, body);
        self.0.borrow_mut().has_delivered_input = true;
    }

    fn post(&self, player: usize, body: LetterBody) {
        let letter = Letter { magic: MAGIC, body };
        let message = convert(&letter).expect("a letter has the shape of a message");
        self.0.borrow_mut().messages.push((player, message));
    }
}

impl NonBlockingSocket<usize> for Mailbox {
    /// It answers the handshake, since the lobby has done a better one. The rest is not needed.
    fn send_to(&mut self, message: &Message, player: &usize) {
        if self.0.borrow().has_delivered_input {
            return;
        }
        if let Ok(letter) = convert::<Letter>(message)
            && let LetterBody::SyncRequest(number) = letter.body
        {
            self.post(*player, LetterBody::SyncReply(number));
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, Message)> {
        std::mem::take(&mut self.0.borrow_mut().messages)
    }
}

fn convert<T: serde::de::DeserializeOwned>(value: &impl Serialize) -> postcard::Result<T> {
    postcard::from_bytes(&postcard::to_stdvec(value)?)
}

/// A player's input, and theirs in the frame before. Before the first frame, that is the default.
#[derive(Clone, Copy)]
pub struct InputStep {
    pub before: FrameInput,
    pub input: FrameInput,
}

impl InputStep {
    /// As `ggrs` packs one input: its length in two bytes, then how each byte differs from before.
    /// In front goes twice the count of all those, which marks them as not compressed.
    fn packed(self) -> Vec<u8> {
        const LENGTH: [u8; 2] = (FrameInput::BYTES as u16).to_le_bytes();
        const MARK: usize = 2 * (LENGTH.len() + FrameInput::BYTES);
        const { assert!(MARK < 128, "a larger number takes two bytes") };

        let mut bytes = Vec::with_capacity(MARK);
        bytes.push(MARK as u8);
        bytes.extend(LENGTH);
        for place in 0..FrameInput::BYTES {
            bytes.push(self.before.byte(place) ^ self.input.byte(place));
        }
        bytes
    }
}
