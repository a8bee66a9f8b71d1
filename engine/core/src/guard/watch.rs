//! Starts work, passes its messages on, and gives up on it when it runs away.

#[cfg(unix)]
use super::forked::Worker;
use super::pulse::Pulse;
use super::runaway::{Cause, Runaway};
#[cfg(not(unix))]
use super::threaded::Worker;
use super::work::{POLL, Polled, Work};
use crate::panics::{catch_panic, install_hook};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tierce_pacing::{Error, ErrorKind, Result};

/// The usual wait for a beat. A tick that can be played takes a hundredth of it.
pub(crate) const PATIENCE: Duration = Duration::from_secs(2);

/// Whether work that runs away is ended. If not, each hang costs a core for good.
pub(crate) const CAN_KILL: bool = cfg!(unix);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// How long the pulse may be still. It is counted in polls, so time in which the machine is
    /// suspended or does not run this program counts for little. Before the first beat it is at
    /// least [`PATIENCE`].
    pub patience: Duration,
    /// By how much the work's memory may grow.
    pub memory_bytes: u64,
}

impl Limits {
    /// For work that holds a few states. The less memory it may take, the sooner a leak shows.
    pub fn for_one_run(patience: Duration) -> Self {
        Self {
            patience,
            memory_bytes: 256 << 20,
        }
    }
}

#[derive(Serialize, Deserialize)]
enum Packet<M, T> {
    Message(M),
    Done(T),
    Failed { kind: usize, cause: String },
}

/// An error's kind travels as its place in this list.
const ERROR_KINDS: [ErrorKind; 7] = [
    ErrorKind::Invalid,
    ErrorKind::Io,
    ErrorKind::Unsupported,
    ErrorKind::Limit,
    ErrorKind::State,
    ErrorKind::Platform,
    ErrorKind::Panicked,
];

/// As [`guarded_within`], with a gibibyte of memory.
pub(crate) fn guarded<M, T>(
    patience: Duration,
    work: impl FnOnce(&Pulse, &mut dyn FnMut(M)) -> Result<T> + Send + 'static,
    receive: impl FnMut(M),
) -> Result<Result<T, Runaway>>
where
    M: Serialize + DeserializeOwned,
    T: Serialize + DeserializeOwned,
{
    let limits = Limits {
        patience,
        memory_bytes: 1 << 30,
    };
    guarded_within(limits, work, receive)
}

/// Runs the work on a new thread, perhaps of another process, so count on nothing that it changes.
/// `receive` gets each message that it sends, on this thread, also if it runs away afterwards.
///
/// The outer error is the work's own, its panic, or the system's refusal to start it.
pub(crate) fn guarded_within<M, T>(
    limits: Limits,
    work: impl FnOnce(&Pulse, &mut dyn FnMut(M)) -> Result<T> + Send + 'static,
    mut receive: impl FnMut(M),
) -> Result<Result<T, Runaway>>
where
    M: Serialize + DeserializeOwned,
    T: Serialize + DeserializeOwned,
{
    let pulse = Pulse::default();
    let works_pulse = pulse.clone();
    let work: Work = Box::new(move |send_bytes| {
        let mut send = |packet: Packet<M, T>| {
            send_bytes(postcard::to_stdvec(&packet).expect("packets are plain data"));
        };
        let result = catch_panic(|| work(&works_pulse, &mut |sent| send(Packet::Message(sent))));
        send(match result {
            Ok(value) => Packet::Done(value),
            Err(error) => Packet::Failed {
                kind: kind_number(&error),
                cause: error.to_string(),
            },
        });
    });

    let mut watcher = Watcher::start(work, pulse, limits)?;
    loop {
        let bytes = match watcher.next_packet()? {
            Ok(bytes) => bytes,
            Err(runaway) => return Ok(Err(runaway)),
        };
        match postcard::from_bytes(&bytes).map_err(Error::invalid)? {
            Packet::Message(message) => receive(message),
            Packet::Done(value) => return Ok(Ok(value)),
            Packet::Failed { kind, cause } => return Err(Error::new(ERROR_KINDS[kind], cause)),
        }
    }
}

fn kind_number(error: &Error) -> usize {
    let number = ERROR_KINDS.iter().position(|&kind| kind == error.kind());
    number.unwrap_or_default()
}

struct Watcher {
    worker: Worker,
    pulse: Pulse,
    patience: Duration,
}

impl Watcher {
    fn start(work: Work, pulse: Pulse, limits: Limits) -> Result<Self> {
        // A child must not be forked while another thread is half way through this.
        install_hook();
        Ok(Self {
            worker: Worker::start(work, limits.memory_bytes)?,
            pulse,
            patience: limits.patience,
        })
    }

    fn next_packet(&mut self) -> Result<Result<Vec<u8>, Runaway>> {
        let mut beats = self.pulse.beats();
        let mut silence = Duration::ZERO;
        let cause = loop {
            match self.worker.poll()? {
                Polled::Packet(bytes) => return Ok(Ok(bytes)),
                Polled::Ended(cause) => break cause,
                Polled::Nothing => silence += POLL,
            }
            if self.pulse.beats() != beats {
                beats = self.pulse.beats();
                silence = Duration::ZERO;
            }
            if silence >= self.patience && (beats > 0 || silence >= PATIENCE) {
                break Cause::Silence;
            }
        };
        let beats = self.pulse.beats();
        Ok(Err(Runaway { cause, beats }))
    }
}
