//! Writes into the output folder, and never harms a file that the tool did not put there.
//!
//! A hidden file in the folder lists what each shipment wrote, with checksums. Only a file that is
//! still as it was written is ever replaced or removed. The tool makes no links, so a link and all
//! that lies behind it are the user's.

use super::contents::{Contents, File, read};
use anyhow::{Context, Result, bail};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

const RECORD_FILE: &str = ".tierce-ship.json";

/// What one run of `ship` leaves in the output folder.
pub struct Shipment {
    /// It replaces the earlier shipment of this name, and leaves others alone.
    pub name: String,
    pub contents: Contents,
    /// The paths to tell the user of.
    pub results: Vec<String>,
}

/// The CRC-32 of each file, by its path.
type Checksums = BTreeMap<String, u32>;

pub struct Output {
    folder: PathBuf,
}

impl Output {
    /// Makes the folder now, so that a wrong one is refused before the build.
    pub fn open(folder: &Path) -> Result<Self> {
        make_folder(folder)?;
        let output = Self {
            folder: folder.to_owned(),
        };
        tempfile::tempfile_in(folder).with_context(|| output.cannot_write())?;
        Ok(output)
    }

    /// Writes every file aside before any is moved into place, so that a full disk leaves the
    /// earlier shipment whole.
    pub fn write(&self, shipment: &Shipment) -> Result<()> {
        let mut record = self.read_record()?;
        let earlier = record.remove(&shipment.name).unwrap_or_default();
        let checksums = self.files_to_write(&shipment.contents, &earlier)?;

        record.insert(shipment.name.clone(), checksums.clone());
        let record = File {
            bytes: serde_json::to_vec_pretty(&record)?,
            is_program: false,
        };
        let mut files: Vec<(&str, &File)> = shipment.contents.iter().collect();
        files.retain(|(path, _)| checksums.contains_key(*path));
        files.push((RECORD_FILE, &record));

        let aside = tempfile::TempDir::with_prefix_in(".tierce", &self.folder)
            .with_context(|| self.cannot_write())?;
        let mut moves = Vec::new();
        for (index, (path, file)) in files.into_iter().enumerate() {
            let temporary = aside.path().join(index.to_string());
            let destination = self.folder.join(path);
            write_new(&temporary, file)
                .with_context(|| format!("cannot write {}", destination.display()))?;
            moves.push((temporary, destination));
        }

        for path in earlier.keys() {
            if !checksums.contains_key(path) && self.owns(path, &earlier) {
                self.remove(path)?;
            }
        }
        for (temporary, destination) in moves {
            make_folder(destination.parent().unwrap_or(&self.folder))?;
            fs::rename(temporary, &destination)
                .with_context(|| format!("cannot write {}", destination.display()))?;
        }
        Ok(())
    }

    fn cannot_write(&self) -> String {
        format!("cannot write in the folder {}", self.folder.display())
    }

    /// Leaves out a file that the user put there, which stays theirs even if it is just what we
    /// would write. Fails if any of theirs is in the way.
    fn files_to_write(&self, contents: &Contents, earlier: &Checksums) -> Result<Checksums> {
        let mut checksums = Checksums::new();
        let mut obstacles = BTreeSet::new();
        for (path, file) in contents.iter() {
            checksums.insert(path.to_owned(), checksum(&file.bytes));
            let Some(existing) = self.existing_at(path) else {
                continue;
            };
            if self.owns(existing, earlier) {
                continue;
            }
            if !self.holds(path, &checksums) {
                obstacles.insert(existing);
            } else if !earlier.contains_key(path) || self.is_link(existing) {
                checksums.remove(path);
            }
        }
        if !obstacles.is_empty() {
            let mut in_the_way = String::new();
            for path in obstacles {
                in_the_way += &format!("\n    {}", self.folder.join(path).display());
            }
            bail!(
                "these files were not made by this tool, or have been changed:{in_the_way}\n\
                 Move them away, or choose another --output."
            );
        }
        Ok(checksums)
    }

    /// What a file at this path would displace: the first thing on the way there that is not a
    /// plain folder, or else whatever has the path itself.
    fn existing_at<'a>(&self, path: &'a str) -> Option<&'a str> {
        for (end, _) in path.match_indices('/') {
            let parent = &path[..end];
            if !self.folder.join(parent).symlink_metadata().ok()?.is_dir() {
                return Some(parent);
            }
        }
        self.folder.join(path).symlink_metadata().ok()?;
        Some(path)
    }

    fn is_link(&self, path: &str) -> bool {
        self.folder.join(path).is_symlink()
    }

    fn read_record(&self) -> Result<BTreeMap<String, Checksums>> {
        let path = self.folder.join(RECORD_FILE);
        let Ok(metadata) = path.symlink_metadata() else {
            return Ok(BTreeMap::new());
        };
        if !metadata.is_file() {
            bail!("{} is not a plain file; remove it", path.display());
        }
        serde_json::from_slice(&read(&path)?)
            .with_context(|| format!("{} is damaged; remove it", path.display()))
    }

    /// Whether the tool may replace or remove this file.
    fn owns(&self, path: &str, earlier: &Checksums) -> bool {
        self.existing_at(path) == Some(path) && !self.is_link(path) && self.holds(path, earlier)
    }

    /// Whether the folder has this file, just as it is listed.
    fn holds(&self, path: &str, checksums: &Checksums) -> bool {
        let mut components = Path::new(path).components();
        if !components.all(|component| matches!(component, Component::Normal(_))) {
            return false;
        }
        let file = self.folder.join(path);
        // Reading a named pipe would never end.
        if !file.is_file() {
            return false;
        }
        match fs::read(file) {
            Ok(bytes) => checksums.get(path) == Some(&checksum(&bytes)),
            Err(_) => false,
        }
    }

    /// Removes a file, and the folders that this leaves empty.
    fn remove(&self, path: &str) -> Result<()> {
        let file = self.folder.join(path);
        fs::remove_file(&file).with_context(|| format!("cannot remove {}", file.display()))?;
        for folder in file.ancestors().skip(1) {
            if folder == self.folder || fs::remove_dir(folder).is_err() {
                break;
            }
        }
        Ok(())
    }
}

fn write_new(path: &Path, file: &File) -> io::Result<()> {
    let mut options = fs::OpenOptions::new();
    options.write(true).create_new(true);
    #[cfg(unix)]
    {
        use std::os::unix::fs::OpenOptionsExt;
        options.mode(if file.is_program { 0o777 } else { 0o666 });
    }
    options.open(path)?.write_all(&file.bytes)
}

fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}
