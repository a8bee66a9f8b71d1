//! Text that comes from files.

use crate::{Error, ErrorKind, Result};
use std::{fs::File, io::Read, path::Path};

/// A file's bytes as text: UTF-8, or UTF-16 if a byte order mark says so.
pub(crate) fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        _ => Err(Error::invalid("it is not UTF-8 text; save it as UTF-8")),
    }
}

/// Reads a file, or refuses it without reading more than `limit` bytes.
pub(crate) fn read_limited(path: &Path, limit: usize) -> Result<Vec<u8>> {
    // Asked before opening, which would wait for ever on a pipe.
    if !std::fs::metadata(path).map_err(Error::io(path))?.is_file() {
        return Err(Error::invalid("it is not a file").in_file(path));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(Error::io(path))?;
    if bytes.len() > limit {
        return Err(Error::new(
            ErrorKind::Limit,
            format_args!("it is larger than {} MiB", limit >> 20),
        )
        .in_file(path));
    }
    Ok(bytes)
}

/// Where a byte is, counted from 1.
pub(crate) fn line_and_column(text: &str, offset: usize) -> (u32, u32) {
    let mut lines = text.get(..offset).unwrap_or(text).split('\n');
    (
        lines.clone().count() as u32,
        lines.next_back().map_or(0, |line| line.chars().count()) as u32 + 1,
    )
}

/// Reads TOML, with the line and the column in an error.
pub(crate) fn parse_toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        let (line, column) = line_and_column(text, error.span().map_or(0, |span| span.start));
        Error::invalid(error.message()).at(line, column)
    })
}
