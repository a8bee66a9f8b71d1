//! The operating system's files and calendar.

use std::cell::Cell;
use std::env::consts::{ARCH, OS};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub use std::fs::{File, create_dir_all, metadata, remove_file, rename};

thread_local! {
    static IS_CALENDAR_STOPPED: Cell<bool> = const { Cell::new(false) };
}

/// The CPU and the operating system, for a replay's header.
pub fn platform_name() -> String {
    format!("{ARCH} {OS}")
}

/// A clock that is set to before 1970 gives zero.
pub fn calendar_time() -> Duration {
    if IS_CALENDAR_STOPPED.get() {
        return Duration::ZERO;
    }
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// Makes the time zero for the rest of this thread's life, so that the same run gives the same file.
pub fn stop_calendar() {
    IS_CALENDAR_STOPPED.set(true);
}

/// Whether there is anything at this path.
pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Opens a file that exists, and leaves its contents.
pub fn open_to_write(path: &Path) -> io::Result<File> {
    File::options().write(true).open(path)
}

/// The files directly in a folder, in any order. A folder that cannot be read has none.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = folder.read_dir() else {
        return Vec::new();
    };
    let paths = entries.flatten().map(|entry| entry.path());
    paths.filter(|path| path.is_file()).collect()
}
