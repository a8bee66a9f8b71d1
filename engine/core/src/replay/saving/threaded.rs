//! Writes a replay on a thread of its own, so that a slow disk never delays a frame.
//!
//! The game's thread appends bytes to a buffer. The writing thread swaps that for an empty one, and
//! holds the lock for no longer than the swap. So handing bytes over neither waits nor allocates.

use crate::replay::destination::{Destination, recording_stopped};
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use tierce_pacing::Result;

/// The room in each of the two buffers. A usual game fills it in ten minutes, so a buffer grows only
/// when the disk has stalled for that long.
const BUFFER_BYTES: usize = 256 << 10;

/// Waits until the disk has stored a file. Tests put a slow disk in its place.
type SyncFile = Box<dyn FnOnce(&File) -> io::Result<()> + Send>;

/// What the two threads share.
#[derive(Debug)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

#[derive(Debug)]
struct Queue {
    /// The bytes that the writing thread has not taken yet.
    bytes: Vec<u8>,
    /// Where in the file they belong. After a cut that is before the end of what was written.
    offset: u64,
    /// Whether the writing thread has something to do.
    has_news: bool,
    /// Whether no more bytes will come.
    closed: bool,
    progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Progress {
    Writing,
    /// The file can be read whole, though the disk may not have stored it yet.
    Written,
    Failed,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lock_when(&self, condition: fn(&Queue) -> bool) -> MutexGuard<'_, Queue> {
        let waited = self
            .changed
            .wait_while(self.lock(), |queue| !condition(queue));
        waited.unwrap_or_else(PoisonError::into_inner)
    }

    fn announce(&self, mut queue: MutexGuard<'_, Queue>) {
        queue.has_news = true;
        drop(queue);
        self.changed.notify_all();
    }

    fn set_progress(&self, progress: Progress) {
        self.lock().progress = progress;
        self.changed.notify_all();
    }
}

/// The game's end of a file that is being written. Dropping it ends the file.
pub(crate) struct Appender(Arc<Shared>);

impl Appender {
    pub fn append(&mut self, bytes: &[u8]) {
        let mut queue = self.0.lock();
        // After a failure nobody takes the bytes, and the `Saving` says why.
        if queue.progress == Progress::Writing {
            queue.bytes.extend_from_slice(bytes);
            self.0.announce(queue);
        }
    }

    /// Shortens the file to this length.
    pub fn cut(&mut self, length: u64) {
        let mut queue = self.0.lock();
        let kept = length.saturating_sub(queue.offset);
        queue.bytes.truncate(kept as usize);
        queue.offset = queue.offset.min(length);
        self.0.announce(queue);
    }
}

impl Drop for Appender {
    fn drop(&mut self) {
        let mut queue = self.0.lock();
        queue.closed = true;
        self.0.announce(queue);
    }
}

/// A replay on its way to the disk.
///
/// Dropping it waits until the file can be read whole. The disk may store it later, which matters
/// only if the power fails; [`wait`](Self::wait) waits for that too.
#[derive(Debug)]
pub struct Saving {
    path: PathBuf,
    shared: Arc<Shared>,
    thread: Option<JoinHandle<Result<()>>>,
}

impl Saving {
    /// Starts the writing thread. It ends after the appender is dropped, or at its first error.
    pub(crate) fn start(destination: Destination) -> (Appender, Self) {
        Self::start_with(destination, Box::new(sync_unless_device))
    }

    fn start_with(destination: Destination, sync: SyncFile) -> (Appender, Self) {
        let queue = Queue {
            bytes: Vec::with_capacity(BUFFER_BYTES),
            offset: 0,
            has_news: false,
            closed: false,
            progress: Progress::Writing,
        };
        let shared = Arc::new(Shared {
            queue: Mutex::new(queue),
            changed: Condvar::new(),
        });
        let path = destination.path().to_owned();
        let for_thread = Arc::clone(&shared);
        let thread = std::thread::spawn(move || save(destination, &for_thread, sync));
        let appender = Appender(Arc::clone(&shared));
        (
            appender,
            Self {
                path,
                shared,
                thread: Some(thread),
            },
        )
    }

    /// The file's path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether [`wait`](Self::wait) would return at once.
    pub fn is_done(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Waits until the file can be read whole, but not until the disk has stored it.
    ///
    /// # Errors
    /// If writing failed. An error is returned once only.
    pub fn wait_until_written(&mut self) -> Result<()> {
        let has_stopped = |queue: &Queue| queue.progress != Progress::Writing;
        let progress = self.shared.lock_when(has_stopped).progress;
        if progress == Progress::Failed || self.is_done() {
            return self.wait();
        }
        Ok(())
    }

    /// Waits until the disk has stored the file, which can take far longer than a frame.
    ///
    /// # Errors
    /// If writing failed. An error is returned once only.
    pub fn wait(&mut self) -> Result<()> {
        let Some(thread) = self.thread.take() else {
            return Ok(());
        };
        thread.join().unwrap_or(Ok(()))
    }
}

impl Drop for Saving {
    fn drop(&mut self) {
        if let Err(error) = self.wait_until_written() {
            log::warn!("{error}");
        }
    }
}

/// The writing thread.
fn save(destination: Destination, shared: &Shared, sync: SyncFile) -> Result<()> {
    let path = destination.path().to_owned();
    let slot = Arc::clone(&destination.failure);
    write_and_sync(destination, shared, sync).map_err(|error| {
        let failure = recording_stopped(&path, &error);
        slot.get_or_init(|| failure.clone());
        failure
    })
}

fn write_and_sync(destination: Destination, shared: &Shared, sync: SyncFile) -> io::Result<()> {
    match write_until_closed(destination, shared) {
        Ok(file) => {
            // This ends any claim on it, which a child process would otherwise keep up.
            let _ = file.unlock();
            shared.set_progress(Progress::Written);
            sync(&file)
        }
        Err(error) => {
            shared.set_progress(Progress::Failed);
            Err(error)
        }
    }
}

fn write_until_closed(destination: Destination, shared: &Shared) -> io::Result<File> {
    let mut file = destination.open()?;
    let mut length = 0;
    let mut bytes = Vec::with_capacity(BUFFER_BYTES);
    loop {
        let mut queue = shared.lock_when(|queue| queue.has_news);
        std::mem::swap(&mut bytes, &mut queue.bytes);
        let offset = queue.offset;
        let is_last = queue.closed;
        queue.offset += bytes.len() as u64;
        queue.has_news = false;
        drop(queue);

        if offset < length {
            file.set_len(offset)?;
            file.seek(io::SeekFrom::End(0))?;
        }
        file.write_all(&bytes)?;
        length = offset + bytes.len() as u64;
        bytes.clear();
        if is_last {
            return Ok(file);
        }
    }
}

fn sync_unless_device(file: &File) -> io::Result<()> {
    if file.metadata()?.is_file() {
        file.sync_all()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc::{self, Sender};
    use std::time::{Duration, Instant};

    /// How long a test waits for what should happen at once, before it fails.
    const PATIENCE: Duration = Duration::from_secs(30);

    /// Saves "whole" to a disk that stores nothing until it is told what came of that.
    fn save_to_slow_disk(path: &Path) -> (Saving, Sender<io::Result<()>>) {
        let (disk, outcome) = mpsc::channel();
        let sync = move |_: &File| outcome.recv_timeout(PATIENCE).unwrap_or(Ok(()));
        let destination = Destination::create(path).unwrap();
        let (mut appender, saving) = Saving::start_with(destination, Box::new(sync));
        appender.append(b"whole");
        (saving, disk)
    }

    #[test]
    fn dropping_waits_for_the_bytes_but_not_for_the_disk() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (saving, disk) = save_to_slow_disk(file.path());
        drop(saving);
        assert_eq!(std::fs::read(&file).unwrap(), b"whole");
        assert!(disk.send(Ok(())).is_ok(), "the drop outlasted the disk");
    }

    #[test]
    fn only_wait_waits_for_the_disk_and_learns_of_its_failure() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (mut saving, disk) = save_to_slow_disk(file.path());
        assert_eq!(saving.wait_until_written(), Ok(()));
        assert_eq!(std::fs::read(&file).unwrap(), b"whole");
        assert!(!saving.is_done());
        disk.send(Err(io::Error::other("worn out"))).unwrap();
        assert!(saving.wait().unwrap_err().cause().contains("worn out"));
        assert_eq!(saving.wait(), Ok(()));
    }

    #[test]
    fn a_cut_takes_back_bytes_whether_or_not_they_were_written() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (mut appender, mut saving) = Saving::start(Destination::create(file.path()).unwrap());
        appender.append(b"abcdef");
        let start = Instant::now();
        while std::fs::read(&file).unwrap() != b"abcdef" {
            assert!(start.elapsed() < PATIENCE, "nothing was written");
            std::thread::yield_now();
        }
        appender.cut(2);
        appender.append(b"XYZ");
        appender.cut(4);
        drop(appender);
        saving.wait_until_written().unwrap();
        assert_eq!(std::fs::read(&file).unwrap(), b"abXY");
    }
}
