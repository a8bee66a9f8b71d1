//! The screenshot key: saves the frame as a PNG, on a thread of its own.

use crate::graphics::Image;
use crate::storage::{Store, unused_path};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::SystemTime;
use tierce_core::{Error, Result};

/// Saves one screenshot at a time. Dropping it waits for the one in progress.
#[derive(Default)]
pub(super) struct ScreenshotSaver {
    thread: Option<JoinHandle<Result<PathBuf>>>,
}

impl ScreenshotSaver {
    /// Never in a browser, which keeps the key for its own tools and takes screenshots itself.
    pub fn can_start(&self) -> bool {
        !cfg!(web) && self.thread.is_none()
    }

    /// It goes into the store's data folder, or without one into the working directory.
    pub fn start(&mut self, image: Image, store: &Store) {
        let folder = match store.data_folder() {
            Some(data) => data.join("screenshots"),
            None => PathBuf::from("."),
        };
        self.thread = Some(std::thread::spawn(move || save(&image, &folder)));
    }

    /// What to tell the player, once the screenshot is saved or has failed.
    pub fn take_message(&mut self) -> Option<String> {
        let finished = self.thread.take_if(|thread| thread.is_finished())?;
        match finished.join().ok()? {
            Ok(path) => Some(format!("Saved {}", path.display())),
            Err(error) => Some(error.to_string()),
        }
    }
}

impl Drop for ScreenshotSaver {
    fn drop(&mut self) {
        if let Some(thread) = self.thread.take()
            && let Ok(Err(error)) = thread.join()
        {
            log::warn!("{error}");
        }
    }
}

fn save(image: &Image, folder: &Path) -> Result<PathBuf> {
    std::fs::create_dir_all(folder).map_err(Error::io(folder))?;
    let path = unused_path(&folder.join(file_name()));
    image.save_png(&path)?;
    Ok(path)
}

/// The present time in UTC, as `2026-12-25-190859.png`.
fn file_name() -> String {
    let now = SystemTime::now().max(SystemTime::UNIX_EPOCH);
    let stamp = humantime::format_rfc3339_seconds(now).to_string();
    let name = stamp.replace('T', "-").replace([':', 'Z'], "");
    format!("{name}.png")
}
