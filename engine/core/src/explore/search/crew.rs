//! Shares a round's jobs out among threads, and collects the reports in the jobs' order.

use super::coverage::Tally;
use super::job::{Board, Report};
use super::worker::Worker;
use crate::explore::pulse::Pulse;
use crate::explore::subject::Game;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard};
use std::thread::{Builder, Scope, ScopedJoinHandle};
use tierce_pacing::{Error, ErrorKind, Result};

/// As large as the usual stack of a main thread, on which games are played.
const STACK_BYTES: usize = 8 << 20;

/// What the threads share.
pub(super) struct Site<'a> {
    game: &'a dyn Game,
    pulse: &'a Pulse,
    board: RwLock<Board>,
    next_job: AtomicUsize,
}

/// Reports, each with its job's index.
type Batch = Result<Vec<(usize, Report)>>;

impl<'a> Site<'a> {
    pub fn new(game: &'a dyn Game, pulse: &'a Pulse, board: Board) -> Self {
        Self {
            game,
            pulse,
            board: RwLock::new(board),
            next_job: AtomicUsize::new(0),
        }
    }

    pub fn board(&self) -> RwLockReadGuard<'_, Board> {
        self.board.read().expect("a panic ends the search")
    }

    pub fn board_mut(&self) -> RwLockWriteGuard<'_, Board> {
        self.board.write().expect("a panic ends the search")
    }

    fn take_jobs(&self, worker: &mut Worker<'_>) -> Batch {
        let board = self.board();
        let mut reports = Vec::new();
        loop {
            let index = self.next_job.fetch_add(1, Relaxed);
            let Some(job) = board.jobs.get(index) else {
                return Ok(reports);
            };
            reports.push((index, worker.work(job, &board)?));
        }
    }

    /// The life of a thread. It ends when no more rounds can come.
    fn help(&self, rounds: &Receiver<()>, batches: &Sender<Batch>) -> Option<Tally> {
        let mut worker = Worker::new(self.game, self.pulse).ok()?;
        for () in rounds {
            batches.send(self.take_jobs(&mut worker)).ok()?;
        }
        Some(worker.tally)
    }
}

/// The calling thread's worker, and the threads that help it.
pub(super) struct Crew<'scope> {
    site: &'scope Site<'scope>,
    pub worker: Worker<'scope>,
    helpers: Vec<Helper<'scope>>,
}

struct Helper<'scope> {
    rounds: Sender<()>,
    batches: Receiver<Batch>,
    thread: ScopedJoinHandle<'scope, Option<Tally>>,
}

impl<'scope> Crew<'scope> {
    pub fn start(
        scope: &'scope Scope<'scope, '_>,
        site: &'scope Site<'scope>,
        threads: usize,
    ) -> Result<Self> {
        let worker = Worker::new(site.game, site.pulse)?;
        let mut helpers = Vec::new();
        for _ in 1..threads {
            let (rounds, helpers_rounds) = channel();
            let (helpers_batches, batches) = channel();
            let builder = Builder::new().stack_size(STACK_BYTES);
            let help = move || site.help(&helpers_rounds, &helpers_batches);
            let thread = builder.spawn_scoped(scope, help).map_err(|error| {
                Error::new(
                    ErrorKind::Platform,
                    format!("cannot start a thread: {error}"),
                )
            })?;
            helpers.push(Helper {
                rounds,
                batches,
                thread,
            });
        }
        Ok(Self {
            site,
            worker,
            helpers,
        })
    }

    /// Does the board's jobs.
    pub fn work(&mut self) -> Result<Vec<Report>> {
        self.site.next_job.store(0, Relaxed);
        for helper in &self.helpers {
            helper.rounds.send(()).map_err(|_| lost_thread())?;
        }
        let mut reports = self.site.take_jobs(&mut self.worker)?;
        for helper in &self.helpers {
            reports.extend(helper.batches.recv().map_err(|_| lost_thread())??);
        }
        reports.sort_unstable_by_key(|(index, _)| *index);
        Ok(reports.into_iter().map(|(_, report)| report).collect())
    }

    /// Ends the threads, and adds up what all have seen.
    pub fn finish(self) -> Result<Tally> {
        let mut tally = self.worker.tally;
        for helper in self.helpers {
            drop(helper.rounds);
            let helpers_tally = helper.thread.join().ok().flatten();
            tally.merge(helpers_tally.ok_or_else(lost_thread)?);
        }
        Ok(tally)
    }
}

fn lost_thread() -> Error {
    let cause = "the game failed on another thread, outside a tick";
    Error::new(ErrorKind::Panicked, cause)
}
