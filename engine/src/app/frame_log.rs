//! `--frame-log`: a CSV row for each frame, written on a thread of its own.

use crate::pacing::{FrameTiming, Status};
use crate::{Error, Result};
use std::io::{BufWriter, Write};
use std::sync::mpsc::{self, Sender};
use std::{fs::File, path::Path, thread::JoinHandle};

type Row = (FrameTiming, Status);

pub(super) struct FrameLog(Option<(Sender<Row>, JoinHandle<()>)>);

impl FrameLog {
    pub fn create(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.map(Path::to_owned) else {
            return Ok(Self(None));
        };
        let mut file = BufWriter::new(File::create(&path).map_err(Error::io(&path))?);
        let (sender, rows) = mpsc::channel::<Row>();
        let write = move || {
            writeln!(
                file,
                "frame,start_us,interval_us,waited_us,work_us,swap_us,ticks,speed,mode,reason"
            )?;
            for (number, (frame, status)) in rows.into_iter().enumerate() {
                write!(file, "{number}")?;
                for time in [
                    frame.start,
                    frame.interval,
                    frame.waited,
                    frame.work,
                    frame.swap,
                ] {
                    write!(file, ",{:.1}", time.as_secs_f64() * 1e6)?;
                }
                let reason = serde_json::to_string(&status.reason)?;
                writeln!(
                    file,
                    ",{},{},{},{}",
                    frame.ticks,
                    frame.speed,
                    status.mode,
                    reason.trim_matches('"')
                )?;
            }
            file.flush()
        };
        let thread = std::thread::spawn(move || {
            write().unwrap_or_else(|error| log::warn!("{}", Error::io(&path)(error)))
        });
        Ok(Self(Some((sender, thread))))
    }

    pub fn record(&self, frame: FrameTiming, status: Status) {
        if let Some((sender, _)) = &self.0 {
            // If the thread has gone, it has said why.
            let _ = sender.send((frame, status));
        }
    }
}

impl Drop for FrameLog {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
