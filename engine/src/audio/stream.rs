//! Carries a music file's frames from its decoder to the mixer.
//!
//! Decoding allocates, so the mixer may not do it. A [`StreamWriter`] decodes ahead into a ring
//! buffer, and a [`StreamReader`] takes the frames out. The writer follows the loop, so the reader
//! sees no loop point. The writer runs on a thread of its own. Where there are no threads, as in
//! a browser, the game's thread calls it once a frame instead.

use super::frame::Frame;
use super::looping_decoder::LoopingDecoder;
use rtrb::{Consumer, Producer, RingBuffer};
use std::sync::mpsc;
use std::thread::{self, Thread};
use std::time::Duration;

/// The writer may be kept from running for this long before a listener hears a gap.
const SECONDS_AHEAD: usize = 1;
/// Decoded before the music starts, to cover the time that a thread takes to start.
const FIRST_SECONDS: f64 = 0.05;
/// Often enough that the ring is always nearly full.
const REFILL_INTERVAL: Duration = Duration::from_millis(100);
/// A waiting reader naps this long, in which the writer decodes a few packets.
const READER_NAP: Duration = Duration::from_micros(200);

/// What the mixer does when the decoder has not kept up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum IfLate {
    /// It waits, so that the output is complete and the same on every run.
    Wait,
    /// It leaves that music silent for now, so that the device and other sounds are not held up.
    Pause,
}

/// The answer to a request for the next frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Next {
    Frame(Frame),
    /// There is more, but it has not been decoded yet.
    Late,
    End,
}

/// Makes the two ends of a stream, and decodes its first frames.
pub(super) fn open(decoder: LoopingDecoder) -> (StreamWriter, StreamReader) {
    let sample_rate = decoder.sample_rate();
    let (producer, consumer) = RingBuffer::new(sample_rate as usize * SECONDS_AHEAD);
    let mut writer = StreamWriter {
        decoder,
        ring: Some(producer),
    };
    let first_frames = f64::from(sample_rate) * FIRST_SECONDS;
    writer.write_at_most(first_frames as usize);
    let reader = StreamReader {
        ring: consumer,
        writer_thread: None,
    };
    (writer, reader)
}

pub(super) struct StreamWriter {
    decoder: LoopingDecoder,
    /// Dropped when the music is over, which is how the reader learns of that.
    ring: Option<Producer<Frame>>,
}

impl StreamWriter {
    /// Whether the music is over, or the reader has gone.
    pub fn is_finished(&self) -> bool {
        self.ring.as_ref().is_none_or(Producer::is_abandoned)
    }

    /// Decodes as many frames as the ring has room for.
    pub fn refill(&mut self) {
        self.write_at_most(usize::MAX);
    }

    fn write_at_most(&mut self, limit: usize) {
        let Some(ring) = &mut self.ring else {
            return;
        };
        for _ in 0..ring.slots().min(limit) {
            let Some(frame) = self.decoder.next_frame() else {
                self.ring = None;
                return;
            };
            ring.push(frame).expect("the free slots were counted");
        }
    }

    /// Moves the writer to a thread that serves `reader`. Gives it back if no thread can start.
    pub fn move_to_thread(self, reader: &mut StreamReader) -> Option<Self> {
        // A spawn that fails drops its closure, so the writer is sent only once the thread exists.
        let (sender, receiver) = mpsc::channel::<Self>();
        let builder = thread::Builder::new().name("music decoder".to_owned());
        let spawned = builder.spawn(move || {
            if let Ok(writer) = receiver.recv() {
                writer.run();
            }
        });
        let Ok(handle) = spawned else {
            return Some(self);
        };
        if let Err(mpsc::SendError(writer)) = sender.send(self) {
            return Some(writer);
        }
        reader.writer_thread = Some(handle.thread().clone());
        None
    }

    fn run(mut self) {
        while !self.is_finished() {
            self.refill();
            thread::park_timeout(REFILL_INTERVAL);
        }
    }
}

pub(super) struct StreamReader {
    ring: Consumer<Frame>,
    /// Without one there is nothing to wait for: the writer runs only between mixes.
    writer_thread: Option<Thread>,
}

impl StreamReader {
    pub fn next(&mut self, if_late: IfLate) -> Next {
        loop {
            let next = self.poll();
            if next != Next::Late || if_late == IfLate::Pause {
                return next;
            }
            let Some(writer_thread) = &self.writer_thread else {
                return Next::Late;
            };
            // The wait ends even if the decoder panics, since that drops its end of the ring.
            writer_thread.unpark();
            thread::sleep(READER_NAP);
        }
    }

    fn poll(&mut self) -> Next {
        if let Ok(frame) = self.ring.pop() {
            return Next::Frame(frame);
        }
        if !self.ring.is_abandoned() {
            return Next::Late;
        }
        // The writer may have pushed its last frames and left since the first look.
        match self.ring.pop() {
            Ok(frame) => Next::Frame(frame),
            Err(_) => Next::End,
        }
    }
}
