//! Writes a replay on a thread of its own, so that a slow disk never delays a frame.

use crate::{Error, ErrorKind, Result};
use std::fs::{File, OpenOptions};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

/// Where a recording goes.
#[derive(Debug)]
pub struct Destination {
    path: PathBuf,
    how: Opening,
}

#[derive(Debug)]
enum Opening {
    Open(File),
    /// Left to the writer's thread, since opening can be slow too.
    New,
    Device,
}

impl Destination {
    /// A new file, made now, so that a bad path is known before the game starts.
    ///
    /// # Errors
    /// If it cannot be made, or holds something already.
    pub fn create(path: impl Into<PathBuf>) -> Result<Self> {
        let path = path.into();
        match std::fs::metadata(&path) {
            Ok(file) if file.is_file() && file.len() > 0 => Err(Error::new(
                ErrorKind::Io,
                "it exists already, and is left as it is",
            )
            .in_file(path)),
            _ => Self::overwrite(path),
        }
    }

    /// A file that is replaced if it exists.
    ///
    /// # Errors
    /// If it cannot be made.
    pub fn overwrite(path: impl Into<PathBuf>) -> Result<Self> {
        let path = path.into();
        let how = match std::fs::metadata(&path) {
            Ok(file) if !file.is_file() && !file.is_dir() => Opening::Device,
            _ => Opening::Open(File::create(&path).map_err(Error::io(&path))?),
        };
        Ok(Self { path, how })
    }

    /// A new file, made with its folder in the background. If that fails, or it exists, the
    /// recorder reports it as it would a full disk.
    pub fn create_later(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            how: Opening::New,
        }
    }

    /// The file's path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    fn open(self) -> io::Result<File> {
        match self.how {
            Opening::Open(file) => Ok(file),
            Opening::Device => OpenOptions::new().write(true).open(&self.path),
            Opening::New => {
                self.path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
                File::create_new(&self.path)
            }
        }
    }
}

pub(super) enum Order {
    Append(Vec<u8>),
    CutTo(u64),
}

/// A replay on its way to the disk. Dropping it waits until it is there.
#[derive(Debug)]
pub struct Saving {
    path: PathBuf,
    thread: Option<JoinHandle<io::Result<()>>>,
    written: Option<Mutex<Receiver<()>>>,
}

impl Saving {
    /// The thread ends when the sender is dropped, or at its first error.
    pub(super) fn start(destination: Destination) -> (Sender<Order>, Self) {
        let (orders, received) = mpsc::channel();
        let path = destination.path.clone();
        let (tell_written, written) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            let mut file = destination.open()?;
            for order in received {
                match order {
                    Order::Append(bytes) => file.write_all(&bytes)?,
                    Order::CutTo(length) => {
                        file.set_len(length)?;
                        file.seek(io::SeekFrom::End(0))?;
                    }
                }
            }
            let _ = tell_written.send(());
            if file.metadata()?.is_file() {
                file.sync_all()
            } else {
                Ok(())
            }
        });
        (
            orders,
            Self {
                path,
                thread: Some(thread),
                written: Some(Mutex::new(written)),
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
        match self.written.take().map(Mutex::into_inner) {
            Some(Ok(written)) if written.recv().is_err() => self.wait(),
            _ => Ok(()),
        }
    }

    /// Waits until the disk has stored the file.
    ///
    /// # Errors
    /// If writing failed. An error is returned once only.
    pub fn wait(&mut self) -> Result<()> {
        match self.thread.take().map(JoinHandle::join) {
            Some(Ok(Err(error))) => {
                let cause =
                    format_args!("recording stopped ({error}); what was written still plays");
                Err(Error::new(ErrorKind::Io, cause).in_file(&self.path))
            }
            _ => Ok(()),
        }
    }
}

impl Drop for Saving {
    fn drop(&mut self) {
        if let Err(error) = self.wait_until_written() {
            log::warn!("{error}");
        }
    }
}
