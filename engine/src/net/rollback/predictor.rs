//! A session of `ggrs`, which guesses the inputs that are missing, says when a guess was wrong, and
//! stops the game when too many would be needed.

use super::mailbox::{InputStep, Mailbox};
use crate::net::frame_input::{FrameInput, FrameInputs};
use crate::net::streams::Stream;
use ggrs::{GgrsError, GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState};
use std::time::Duration;
use tierce_core::{Error, Result};

/// `ggrs` is never to give a peer up. It would read the system's clock for that, and links do it.
const NEVER: Duration = Duration::from_secs(10 * 365 * 24 * 3600);
/// The handshake of `ggrs` takes five round trips through the mailbox, and this is plenty.
const HANDSHAKE_POLLS: usize = 16;

struct Config;

impl ggrs::Config for Config {
    type Input = FrameInput;
    type InputPredictor = ggrs::PredictRepeatLast;
    /// The confirmed run takes the place of saved states.
    type State = ();
    type Address = usize;
}

/// What to do with the shown run.
pub enum Step {
    /// Take it back to before this frame.
    GoBack(u32),
    Advance(FrameInputs),
}

/// How far one player's inputs have been handed to `ggrs`.
#[derive(Clone, Copy, Default)]
struct Delivered {
    frames: u32,
    last: FrameInput,
}

pub struct Predictor {
    session: P2PSession<Config>,
    mailbox: Mailbox,
    local_player: usize,
    /// By player.
    delivered: Vec<Delivered>,
}

impl Predictor {
    /// It guesses fewer than `window` frames.
    pub fn new(local_player: usize, player_count: usize, window: u32) -> Result<Self> {
        let mailbox = Mailbox::default();
        let session = start_session(local_player, player_count, window, mailbox.clone());
        Ok(Self {
            session: session.map_err(failure)?,
            mailbox,
            local_player,
            delivered: vec![Delivered::default(); player_count],
        })
    }

    /// How many frames have been run.
    pub fn frame(&self) -> u32 {
        self.session.current_frame().cast_unsigned()
    }

    /// Corrects what has turned out wrong, and then runs a new frame unless the window is used up.
    /// The local player's stream must reach that frame.
    pub fn advance(&mut self, streams: &[Stream]) -> Result<Vec<Step>> {
        self.deliver(streams);
        let local_input = streams[self.local_player].at(self.frame());
        self.session
            .add_local_input(self.local_player, local_input)
            .map_err(failure)?;

        let mut steps = Vec::new();
        for request in self.session.advance_frame().map_err(failure)? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, None, None),
                GgrsRequest::LoadGameState { frame, .. } => {
                    steps.push(Step::GoBack(frame.cast_unsigned()));
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let mut all = FrameInputs::default();
                    for (place, (input, _)) in all.iter_mut().zip(inputs) {
                        *place = input;
                    }
                    steps.push(Step::Advance(all));
                }
            }
        }
        // They are advice on time, which the leveller gives.
        self.session.events();
        Ok(steps)
    }

    /// Hands over the other players' inputs up to the frame that is run next.
    fn deliver(&mut self, streams: &[Stream]) {
        let needed = self.frame() + 1;
        for (player, stream) in streams.iter().enumerate() {
            if player == self.local_player {
                continue;
            }
            let delivered = &mut self.delivered[player];
            for frame in delivered.frames..stream.end().min(needed) {
                let step = InputStep {
                    before: delivered.last,
                    input: stream.at(frame),
                };
                self.mailbox.deliver(player, streams.len(), frame, step);
                delivered.frames = frame + 1;
                delivered.last = step.input;
            }
        }
    }
}

fn start_session(
    local_player: usize,
    player_count: usize,
    window: u32,
    mailbox: Mailbox,
) -> Result<P2PSession<Config>, GgrsError> {
    let mut builder = SessionBuilder::new()
        .with_num_players(player_count)?
        .with_max_prediction_window(window as usize)
        .with_disconnect_timeout(NEVER)
        .with_disconnect_notify_delay(NEVER);
    for player in 0..player_count {
        let kind = if player == local_player {
            PlayerType::Local
        } else {
            PlayerType::Remote(player)
        };
        builder = builder.add_player(kind, player)?;
    }
    let mut session = builder.start_p2p_session(mailbox)?;
    for _ in 0..HANDSHAKE_POLLS {
        session.poll_remote_clients();
        if session.current_state() == SessionState::Running {
            return Ok(session);
        }
    }
    Err(GgrsError::NotSynchronized)
}

fn failure(error: GgrsError) -> Error {
    Error::invalid(format_args!("rollback has failed: {error}"))
}
