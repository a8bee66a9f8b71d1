//! A worker on a thread, for systems that cannot fork. Its memory is not watched.

use super::runaway::Cause;
use super::work::{POLL, Polled, STACK_BYTES, Work};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::{io, thread};

/// Dropping it abandons the thread.
pub(super) struct Worker {
    packets: Receiver<Vec<u8>>,
}

impl Worker {
    pub fn start(work: Work, _memory_bytes: u64) -> io::Result<Self> {
        let (sender, packets) = channel();
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        builder.spawn(move || {
            // It fails only once the watcher has given up.
            work(&mut |packet| drop(sender.send(packet)));
        })?;
        Ok(Self { packets })
    }

    pub fn poll(&mut self) -> io::Result<Polled> {
        Ok(match self.packets.recv_timeout(POLL) {
            Ok(packet) => Polled::Packet(packet),
            Err(RecvTimeoutError::Timeout) => Polled::Nothing,
            Err(RecvTimeoutError::Disconnected) => {
                Polled::Ended(Cause::Death("its thread ended".into()))
            }
        })
    }
}
