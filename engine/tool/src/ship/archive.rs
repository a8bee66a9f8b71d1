//! Packs files as a .zip or a .tar.gz. The same files always give the same bytes.

use super::contents::{Contents, File};
use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// 1 January 1980, which is the earliest date that a zip can hold. Some programs warn of a date of 0.
const MODIFIED_SECONDS: u64 = 315_532_800;

/// The highest. An archive is packed once and downloaded many times.
const ZIP_LEVEL: i64 = 9;

fn unix_mode(file: &File) -> u32 {
    if file.is_program { 0o755 } else { 0o644 }
}

pub fn zip(contents: &Contents) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, file) in contents.iter() {
        let options = SimpleFileOptions::default()
            .compression_level(Some(ZIP_LEVEL))
            .unix_permissions(unix_mode(file));
        let context = || format!("cannot pack {path}");
        archive.start_file(path, options).with_context(context)?;
        archive.write_all(&file.bytes).with_context(context)?;
    }
    Ok(archive.finish()?.into_inner())
}

pub fn tar_gz(contents: &Contents) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    for (path, file) in contents.iter() {
        let mut header = tar::Header::new_gnu();
        header.set_size(file.bytes.len() as u64);
        header.set_mode(unix_mode(file));
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(MODIFIED_SECONDS);
        archive
            .append_data(&mut header, path, &file.bytes[..])
            .with_context(|| format!("cannot pack {path}"))?;
    }
    Ok(archive.into_inner()?.finish()?)
}
