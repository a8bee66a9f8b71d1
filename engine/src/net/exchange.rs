//! Brings every player's inputs to everyone. Each report repeats all that the other side has not
//! acknowledged, so a lost packet costs one frame and no round trip. The host passes on its guests'.

use super::frame_input::{FrameInput, FrameInputs};
use super::streams::{MAX_DELAY, Stream, Violation};
use super::wire::{Batch, Report};

/// A report's batches share this many bytes, which leaves room for the rest of its datagram.
const BATCH_BYTES: usize = 1000;
/// No peer that keeps to the protocol lets this many inputs go unacknowledged.
const MOST_UNACKNOWLEDGED: u32 = 1024;

/// Whose inputs go each way on one link.
struct Route {
    incoming: Vec<usize>,
    outgoing: Vec<Outgoing>,
}

struct Outgoing {
    player: usize,
    /// How many of that player's inputs the other side has.
    acknowledged: u32,
}

pub struct Exchange {
    local_player: usize,
    /// How many frames a peer runs ahead of what is confirmed.
    window: u32,
    /// By player.
    streams: Vec<Stream>,
    /// By link.
    routes: Vec<Route>,
}

impl Exchange {
    pub fn new(local_player: usize, player_count: usize, window: u32) -> Self {
        let others = Vec::from_iter((0..player_count).filter(|&player| player != local_player));
        let mut routes = Vec::new();
        if local_player == 0 {
            for &guest in &others {
                routes.push(Route::new(vec![guest], player_count));
            }
        } else {
            routes.push(Route::new(others, player_count));
        }
        Self {
            local_player,
            window,
            streams: (0..player_count).map(|_| Stream::default()).collect(),
            routes,
        }
    }

    /// The player at the other end of a link.
    pub fn player_on(&self, link: usize) -> usize {
        self.routes[link].incoming[0]
    }

    pub fn streams(&self) -> &[Stream] {
        &self.streams
    }

    /// The first frame for which this player has given no input.
    pub fn local_end(&self) -> u32 {
        self.streams[self.local_player].end()
    }

    pub fn push_local(&mut self, input: FrameInput) {
        self.streams[self.local_player].push(input);
    }

    /// The first frame for which someone's input is missing.
    pub fn confirmed_end(&self) -> u32 {
        let others_end = self.streams[self.latest_other_player()].end();
        others_end.min(self.local_end())
    }

    /// The other player of whom the fewest inputs are known.
    pub fn latest_other_player(&self) -> usize {
        let others = (0..self.streams.len()).filter(|&player| player != self.local_player);
        let latest = others.min_by_key(|&player| self.streams[player].end());
        latest.unwrap_or_default()
    }

    /// The frame must be confirmed, and not forgotten.
    pub fn confirmed_inputs(&self, frame: u32) -> FrameInputs {
        let mut inputs = FrameInputs::default();
        for (input, stream) in inputs.iter_mut().zip(&self.streams) {
            *input = stream.at(frame);
        }
        inputs
    }

    /// For [`Report::received`].
    pub fn received(&self, link: usize) -> Vec<u32> {
        let players = self.routes[link].incoming.iter();
        players.map(|&player| self.streams[player].end()).collect()
    }

    /// For [`Report::batches`].
    pub fn batches(&self, link: usize) -> Vec<Batch> {
        let outgoing = &self.routes[link].outgoing;
        let bytes_each = BATCH_BYTES / outgoing.len();
        let mut batches = Vec::new();
        for each in outgoing {
            batches.push(self.streams[each.player].batch(each.acknowledged, bytes_each));
        }
        batches
    }

    pub fn accept(&mut self, link: usize, report: &Report) -> Result<(), Violation> {
        // Nobody can run further beyond our own inputs than this, so nothing more is stored.
        let limit = self.local_end() + self.window + MAX_DELAY + 1;
        let route = &mut self.routes[link];
        if report.batches.len() != route.incoming.len()
            || report.received.len() != route.outgoing.len()
        {
            return Err(Violation);
        }
        for (outgoing, &received) in route.outgoing.iter_mut().zip(&report.received) {
            let sent = self.streams[outgoing.player].end();
            if received > sent {
                return Err(Violation);
            }
            outgoing.acknowledged = outgoing.acknowledged.max(received);
            if sent - outgoing.acknowledged > MOST_UNACKNOWLEDGED {
                return Err(Violation);
            }
        }
        for (&player, batch) in route.incoming.iter().zip(&report.batches) {
            self.streams[player].extend(batch, limit)?;
        }
        Ok(())
    }

    /// Forgets the inputs before this frame that everyone has acknowledged.
    pub fn forget_before(&mut self, frame: u32) {
        for (player, stream) in self.streams.iter_mut().enumerate() {
            let mut needed = frame;
            for outgoing in self.routes.iter().flat_map(|route| &route.outgoing) {
                if outgoing.player == player {
                    needed = needed.min(outgoing.acknowledged);
                }
            }
            stream.forget_before(needed);
        }
    }
}

impl Route {
    /// The inputs of all other players go out.
    fn new(incoming: Vec<usize>, player_count: usize) -> Self {
        let mut outgoing = Vec::new();
        for player in 0..player_count {
            if !incoming.contains(&player) {
                outgoing.push(Outgoing {
                    player,
                    acknowledged: 0,
                });
            }
        }
        Self { incoming, outgoing }
    }
}
