//! Reads and verifies a list of replays without holding up a frame.

use super::work_slice::WorkSlice;
use crate::runtime::Context;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use tierce_core::Result;
use tierce_core::internal::Verification;
use tierce_core::replay::{Info, Report};

/// Reads a file under the rules that it names.
type ReadInfo = Box<dyn Fn(&Path) -> Result<Info> + Send>;

/// Starts to verify a file under the rules that it names.
type StartVerifying = Box<dyn Fn(&Path) -> Verification + Send>;

/// Replays that are being read and verified, from [`Versions::scan`](crate::app::Versions::scan).
///
/// Every file is read first, which is quick, and then each is verified. On the desktop a thread does
/// that. A page has none, so there [`poll`](Self::poll) does, for a few milliseconds a call.
/// Dropping the scan stops it.
pub struct ReplayScan {
    worker: Worker,
}

enum Worker {
    Thread(Receiver<ScanEvent>),
    EachFrame(Scanner),
}

/// What a [`ReplayScan`] has found. `index` is the file's place in the scan's list.
#[derive(Debug)]
#[non_exhaustive]
pub enum ScanEvent {
    /// A file has been read. One that cannot be has only a report.
    Read {
        /// Which file.
        index: usize,
        /// What it says of itself, except that the [tags of its setup](crate::sim::Simulation::tags)
        /// take the place of those that it claims.
        info: Box<Info>,
    },
    /// A file has been verified.
    Verified {
        /// Which file.
        index: usize,
        /// Its verdict.
        report: Box<Report>,
    },
}

impl ReplayScan {
    pub(super) fn start(
        files: Vec<PathBuf>,
        read_info: ReadInfo,
        start_verifying: StartVerifying,
    ) -> Self {
        if cfg!(target_family = "wasm") {
            let worker = Worker::EachFrame(Scanner::new(files, read_info, start_verifying));
            return Self { worker };
        }
        let (sender, events) = mpsc::channel();
        std::thread::spawn(move || {
            let mut scanner = Scanner::new(files, read_info, start_verifying);
            while !scanner.is_done() {
                if let Some(event) = scanner.step()
                    && sender.send(event).is_err()
                {
                    return;
                }
            }
        });
        let worker = Worker::Thread(events);
        Self { worker }
    }

    /// What has been found since the last call. Call it once a frame.
    pub fn poll(&mut self, context: &Context) -> Vec<ScanEvent> {
        match &mut self.worker {
            Worker::Thread(events) => events.try_iter().collect(),
            Worker::EachFrame(scanner) => scanner.run_slice(&|| context.now()),
        }
    }
}

/// The work, in small steps.
struct Scanner {
    files: Vec<PathBuf>,
    read_info: ReadInfo,
    start_verifying: StartVerifying,
    read_count: usize,
    verified_count: usize,
    /// Of the first file that has no report yet.
    verification: Option<Verification>,
}

impl Scanner {
    fn new(files: Vec<PathBuf>, read_info: ReadInfo, start_verifying: StartVerifying) -> Self {
        Self {
            files,
            read_info,
            start_verifying,
            read_count: 0,
            verified_count: 0,
            verification: None,
        }
    }

    fn is_done(&self) -> bool {
        self.verified_count == self.files.len()
    }

    fn run_slice(&mut self, now: &dyn Fn() -> Duration) -> Vec<ScanEvent> {
        let mut events = Vec::new();
        let mut slice = WorkSlice::begin_in_background(now());
        while !self.is_done() {
            events.extend(self.step());
            if slice.ends_after_step(now()) {
                break;
            }
        }
        events
    }

    fn step(&mut self) -> Option<ScanEvent> {
        if self.read_count < self.files.len() {
            self.read_next()
        } else {
            self.verify_further()
        }
    }

    fn read_next(&mut self) -> Option<ScanEvent> {
        let index = self.read_count;
        self.read_count += 1;
        let info = Box::new((self.read_info)(&self.files[index]).ok()?);
        Some(ScanEvent::Read { index, info })
    }

    fn verify_further(&mut self) -> Option<ScanEvent> {
        let index = self.verified_count;
        let Some(verification) = &mut self.verification else {
            self.verification = Some((self.start_verifying)(&self.files[index]));
            return None;
        };
        verification.step();
        let report = Box::new(verification.report()?.clone());
        self.verification = None;
        self.verified_count += 1;
        Some(ScanEvent::Verified { index, report })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Button, Input};
    use std::cell::Cell;
    use tierce_core::replay::{Destination, Label, Recorder};
    use tierce_core::sim::{Run, Simulation, Tick};

    const TICKS: u32 = 600;

    thread_local! {
        /// A clock that only ticks move, by 50 µs each.
        static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    }

    #[derive(Clone, serde::Serialize, serde::Deserialize)]
    struct Slow(u32);

    impl Simulation for Slow {
        const ID: &str = "slow";
        type Action = Button;
        type Setup = ();
        type Event = ();

        fn new(_: &(), _: u64) -> Result<Self> {
            Ok(Self(0))
        }

        fn tick(&mut self, _: &mut Tick<Self>) {
            NOW.set(NOW.get() + Duration::from_micros(50));
        }
    }

    fn record(file: &Path) {
        let run = Run::<Slow>::new((), 1).unwrap();
        let destination = Destination::create(file).unwrap();
        let mut recorder = Recorder::new(run, Label::default(), Some(destination)).unwrap();
        for _ in 0..TICKS {
            recorder.step(Input::default()).unwrap();
        }
        recorder.finish(0.0).unwrap().unwrap().wait().unwrap();
    }

    #[test]
    fn with_no_thread_files_are_read_and_then_verified_a_few_milliseconds_at_a_time() {
        let folder = tempfile::tempdir().unwrap();
        let files = ["first", "missing", "last"].map(|name| folder.path().join(name));
        record(&files[0]);
        record(&files[2]);

        let read_info = Box::new(|file: &Path| Info::read(file));
        let mut scanner = Scanner::new(
            files.into(),
            read_info,
            Box::new(Verification::start::<Slow>),
        );
        let mut found = Vec::new();
        for _ in 0..100 {
            let start = NOW.get();
            for event in scanner.run_slice(&|| NOW.get()) {
                found.push(match event {
                    ScanEvent::Read { index, info } => format!("{index}: {} ticks", info.ticks),
                    ScanEvent::Verified { index, report } => format!("{index}: {}", report.verdict),
                });
            }
            assert!(NOW.get() - start < Duration::from_millis(6));
        }
        let expected = [
            "0: 600 ticks",
            "2: 600 ticks",
            "0: ok",
            "1: missing",
            "2: ok",
        ];
        assert_eq!(found, expected);
    }
}
