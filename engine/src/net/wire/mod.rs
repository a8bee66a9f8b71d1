//! What travels between peers. `docs/online-protocol.md` describes it for readers outside.

mod packets;
mod seal;

pub use packets::{
    Ask, Batch, Body, Check, Dispute, Envelope, Farewell, Greeting, Knock, Nonce, PROTOCOL, Packet,
    Parcel, Piece, Refusal, Report, Terms, Ticket, Waiting,
};
pub use seal::{Key, MAX_DATAGRAM_BYTES, Screened, Tag, tag_of_knock, wrong_code_notice};
