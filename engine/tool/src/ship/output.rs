//! Writes into the output folder, and never harms a file that the tool did not put there.
//!
//! A hidden file in the folder lists what each shipment wrote, with checksums. Only a file that is
//! still as it was written is ever replaced or removed.

use super::contents::{Contents, File, read};
use anyhow::{Context, Result, bail};
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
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
        Ok(Self {
            folder: folder.to_owned(),
        })
    }

    pub fn write(&self, shipment: &Shipment) -> Result<()> {
        let mut record = self.read_record()?;
        let earlier = record.remove(&shipment.name).unwrap_or_default();
        let checksums = self.files_to_write(&shipment.contents, &earlier)?;

        for path in earlier.keys() {
            if !checksums.contains_key(path) && self.holds(path, &earlier) {
                self.remove(path)?;
            }
        }
        for (path, file) in shipment.contents.iter() {
            if checksums.contains_key(path) {
                self.replace(path, file)?;
            }
        }

        record.insert(shipment.name.clone(), checksums);
        let record = File {
            bytes: serde_json::to_vec_pretty(&record)?,
            is_program: false,
        };
        self.replace(RECORD_FILE, &record)
    }

    /// Leaves out a file that the user put there, which stays theirs even if it is just what we
    /// would write. Fails if any of theirs is in the way.
    fn files_to_write(&self, contents: &Contents, earlier: &Checksums) -> Result<Checksums> {
        let mut checksums = Checksums::new();
        let mut in_the_way = String::new();
        for (path, file) in contents.iter() {
            checksums.insert(path.to_owned(), checksum(&file.bytes));
            let existing = self.folder.join(path);
            if !existing.exists() || self.holds(path, earlier) {
                continue;
            }
            if !self.holds(path, &checksums) {
                in_the_way += &format!("\n    {}", existing.display());
            } else if !earlier.contains_key(path) {
                checksums.remove(path);
            }
        }
        if !in_the_way.is_empty() {
            bail!(
                "these files were not made by this tool, or have been changed:{in_the_way}\n\
                 Move them away, or choose another --output."
            );
        }
        Ok(checksums)
    }

    fn read_record(&self) -> Result<BTreeMap<String, Checksums>> {
        let path = self.folder.join(RECORD_FILE);
        if !path.exists() {
            return Ok(BTreeMap::new());
        }
        serde_json::from_slice(&read(&path)?)
            .with_context(|| format!("{} is damaged; remove it", path.display()))
    }

    /// Whether the folder has this file, just as it is listed.
    fn holds(&self, path: &str, checksums: &Checksums) -> bool {
        let mut components = Path::new(path).components();
        if !components.all(|component| matches!(component, Component::Normal(_))) {
            return false;
        }
        match fs::read(self.folder.join(path)) {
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

    fn replace(&self, path: &str, file: &File) -> Result<()> {
        let path = self.folder.join(path);
        let folder = path.parent().unwrap_or(&self.folder);
        make_folder(folder)?;
        write_whole(folder, &path, file).with_context(|| format!("cannot write {}", path.display()))
    }
}

/// The file appears whole or not at all.
fn write_whole(folder: &Path, path: &Path, file: &File) -> std::io::Result<()> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".tierce");
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = if file.is_program { 0o777 } else { 0o666 };
        builder.permissions(fs::Permissions::from_mode(mode));
    }
    let mut temporary = builder.tempfile_in(folder)?;
    temporary.write_all(&file.bytes)?;
    temporary.persist(path)?;
    Ok(())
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
