//! `--frame-log`: a CSV row for each frame, written on a thread of its own.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use tierce_core::internal::FailureSlot;
use tierce_core::{Error, Result};
use tierce_pacing::{FrameTiming, Status};

pub(crate) const FRAME_LOG_COLUMNS: &str =
    "frame,start_us,interval_us,waited_us,work_us,swap_us,ticks,speed,mode,reason";

enum Message {
    Row { timing: FrameTiming, status: Status },
    End,
}

/// Dropping it waits until every row is written.
pub(crate) struct FrameLog {
    messages: Sender<Message>,
    thread: Option<JoinHandle<()>>,
}

impl FrameLog {
    pub fn create(path: PathBuf, failed_write: FailureSlot) -> Result<Self> {
        let file = File::create(&path).map_err(Error::io(&path))?;
        let (sender, receiver) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            if let Err(error) = write_rows(file, &receiver) {
                let failure = Error::from(error).in_file(path);
                log::warn!("{failure}");
                failed_write.get_or_init(|| failure);
            }
        });
        Ok(Self {
            messages: sender,
            thread: Some(thread),
        })
    }

    pub fn record(&self, timing: FrameTiming, status: Status) {
        // If the thread has gone, it has said why.
        let _ = self.messages.send(Message::Row { timing, status });
    }
}

impl Drop for FrameLog {
    fn drop(&mut self) {
        let _ = self.messages.send(Message::End);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn write_rows(file: File, messages: &Receiver<Message>) -> io::Result<()> {
    let mut file = BufWriter::new(file);
    writeln!(file, "{FRAME_LOG_COLUMNS}")?;
    let mut number = 0_u64;
    while let Ok(Message::Row { timing, status }) = messages.recv() {
        write!(file, "{number}")?;
        for time in [
            timing.start,
            timing.interval,
            timing.waited,
            timing.work,
            timing.swap,
        ] {
            write!(file, ",{:.1}", time.as_secs_f64() * 1e6)?;
        }
        // The reason's short name is the one that it has in JSON.
        let reason = serde_json::to_string(&status.reason)?;
        let reason = reason.trim_matches('"');
        writeln!(
            file,
            ",{},{},{},{reason}",
            timing.ticks, timing.speed, status.mode
        )?;
        number += 1;
    }
    file.flush()
}
