//! Runs jobs in order, on one thread that starts with the first of them.

use crate::notices::spawn_sharing_warnings;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{self, ThreadId};
use tierce_core::Result;
use tierce_core::internal::catch_panic;

pub(super) type Job = Box<dyn FnOnce() -> Result<()> + Send>;

/// Its thread ends once it has been dropped and every job is done.
#[derive(Debug, Default)]
pub(super) struct Worker {
    thread: OnceLock<WorkerThread>,
    unfinished: Arc<JobCount>,
}

#[derive(Debug)]
struct WorkerThread {
    id: ThreadId,
    jobs: Sender<Job>,
}

#[derive(Debug, Default)]
struct JobCount {
    count: Mutex<usize>,
    fell: Condvar,
}

impl Worker {
    /// Returns at once. If the job fails or panics, that is logged as a warning.
    pub fn push(&self, job: Job) {
        let thread = self.thread.get_or_init(|| self.start_thread());
        *self.unfinished.lock() += 1;
        // This cannot fail, since the thread outlives its sender.
        let _ = thread.jobs.send(job);
    }

    /// Waits until every job is done, even one that another job pushes meanwhile. Within a job it
    /// returns at once, since the earlier ones are done already.
    pub fn wait(&self) {
        let Some(thread) = self.thread.get() else {
            return;
        };
        if thread.id == thread::current().id() {
            return;
        }
        let count = self.unfinished.lock();
        let _zero = self.unfinished.fell.wait_while(count, |count| *count > 0);
    }

    fn start_thread(&self) -> WorkerThread {
        let (jobs, queue) = mpsc::channel::<Job>();
        let unfinished = Arc::clone(&self.unfinished);
        let handle = spawn_sharing_warnings(move || {
            for job in queue {
                if let Err(error) = catch_panic(job) {
                    log::warn!("{error}");
                }
                *unfinished.lock() -= 1;
                unfinished.fell.notify_all();
            }
        });
        WorkerThread {
            id: handle.thread().id(),
            jobs,
        }
    }
}

impl JobCount {
    fn lock(&self) -> MutexGuard<'_, usize> {
        self.count.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
