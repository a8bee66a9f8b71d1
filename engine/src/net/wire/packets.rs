//! The packets, as postcard writes them. Any may be lost, repeated or late, so each says all that is
//! still unanswered, and is sent over and over.
//!
//! Two builds must be able to tell each other that they differ. The first three kinds of [`Packet`]
//! therefore never change. A change to anything else raises [`PROTOCOL`].

use serde::{Deserialize, Serialize};

pub const PROTOCOL: u32 = 1;

/// A guest's random number. An answer that repeats it is no recording from an earlier game.
pub type Nonce = [u8; 16];
/// The host's name for one guest at one address. It cannot be foreseen, and is new in every game.
pub type Ticket = [u8; 8];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Packet {
    Knock(Knock),
    /// The host asks a guest to knock again with this ticket, and so to prove its address.
    Challenge {
        nonce: Nonce,
        ticket: Ticket,
    },
    Refusal {
        nonce: Nonce,
        reason: Refusal,
    },
    /// Between the host and a guest that it has admitted.
    Envelope(Envelope),
}

/// A guest asks to be admitted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Knock {
    pub nonce: Nonce,
    pub ticket: Option<Ticket>,
    pub greeting: Greeting,
}

/// What must be the same on both sides before anything else is said.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Greeting {
    pub protocol: u32,
    pub game: String,
    pub rules: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Refusal {
    /// The host's own greeting, which is another.
    Different(Greeting),
    Full,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Envelope {
    pub ticket: Ticket,
    /// So that nobody can hand a peer its own packet back.
    pub is_from_host: bool,
    /// Counts the sender's envelopes to this receiver, from 0.
    pub number: u32,
    /// The sender's clock in milliseconds, which wraps.
    pub stamp: u16,
    /// The last stamp that the sender has had, plus the time for which it has had it.
    pub echo: Option<u16>,
    pub body: Body,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Body {
    /// From the host, while guests are missing.
    Waiting(Waiting),
    /// From a guest, until it has the setup and agrees with it.
    Fetching,
    /// From a guest, after that. It may ask to stop after so many ticks.
    Ready {
        last_tick: Option<u32>,
    },
    /// From the host, until the guest reports.
    Start(Terms),
    Report(Report),
    Dispute(Dispute),
    Ask(Ask),
    Piece(Piece),
    Farewell(Farewell),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Waiting {
    /// The length of [`Parcel::Setup`].
    pub setup_bytes: u32,
    pub missing_players: u8,
    /// The game's: so many ticks in so many seconds.
    pub tick_rate: (u32, u32),
}

/// How the game is played, and in which place.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Terms {
    /// The receiver's. The host is player 0.
    pub player: u8,
    pub player_count: u8,
    /// If there is one, the game stops there, and not at its ending.
    pub last_tick: Option<u32>,
    /// Otherwise it goes on for this many ticks after its ending.
    pub run_out_ticks: u16,
    /// Multiplies the game's tick rate.
    pub speed: f64,
}

/// What is sent in every frame of play.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    /// How many frames the sender has run.
    pub frame: u32,
    /// By how much that usually exceeds the last that it heard of the receiver's, in sixteenths.
    pub lead: Option<i16>,
    /// For each player whose inputs the receiver sends, in order: how many have arrived.
    pub received: Vec<u32>,
    /// For each player whose inputs the sender sends, in order: those not known to have arrived.
    pub batches: Vec<Batch>,
    pub check: Check,
    /// Whether the game is over, and the sender has found the receiver's last check right.
    pub is_settled: bool,
}

/// One player's inputs for some frames in a row.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Batch {
    pub first_frame: u32,
    pub frames: u8,
    /// A bit for each of an input's bytes: whether any of these frames changes it. The first frame is
    /// compared with an input of zeros, and each other with the one before.
    pub places: u64,
    /// For each frame, a mask of whole bytes with a bit for each of those places, the lowest first,
    /// and then the new value of each place whose bit is set.
    pub changes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    /// How many confirmed ticks the sender has run.
    pub tick: u32,
    /// A hash of all its states so far.
    pub chain: [u8; 4],
}

/// Takes the place of reports once a peer has seen a check fail.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dispute {
    pub first_tick: u32,
    /// The hash of the state at that tick, and at each confirmed one after it.
    pub hashes: Vec<[u8; 4]>,
    /// The length of [`Parcel::Dump`], once the sender knows which tick it is for.
    pub dump_bytes: Option<u32>,
    /// Whether the sender needs no more of the receiver's dump.
    pub has_dump: bool,
}

/// What is too large for one packet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Parcel {
    /// The host's run, as a replay of no ticks.
    Setup,
    /// The sender's state at the first tick that differs, as JSON packed by zlib.
    Dump,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ask {
    pub parcel: Parcel,
    pub pieces: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Piece {
    pub parcel: Parcel,
    pub index: u32,
    pub bytes: Vec<u8>,
}

/// Why the sender says no more. The host also passes on what has become of another guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Farewell {
    Left {
        player: u8,
    },
    Silent {
        player: u8,
    },
    BrokeProtocol {
        player: u8,
    },
    /// A guest cannot play the host's setup, for this reason.
    Unfit(String),
    /// With a sentence about it.
    Desync(String),
    /// The game's own code has panicked or failed there.
    Crashed {
        player: u8,
    },
}
