//! Reading files of a bounded size, and the text in them.

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;
use tierce_core::internal::host::{self, File};
use tierce_core::{Error, ErrorKind, Result};

/// A file's bytes as text: UTF-8, or UTF-16 if a byte order mark says so.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    try_decode(bytes).ok_or_else(|| Error::invalid("it is not UTF-8 text; save it as UTF-8"))
}

#[cfg(not(web))]
fn try_decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _encoding, had_errors) = encoding_rs::UTF_8.decode(bytes);
    if had_errors { None } else { Some(text) }
}

/// The crate's decoder would bring the tables of every encoding, a fifth of a small game's
/// download. The browser has the same decoder.
#[cfg(web)]
fn try_decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    #[wasm_bindgen::prelude::wasm_bindgen(raw_module = "./tierce/decoding.js")]
    extern "C" {
        #[wasm_bindgen(js_name = textOfFile)]
        fn text_of_file(encoding: &str, bytes: &[u8]) -> Option<String>;
    }
    let encoding = match encoding_rs::Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None => encoding_rs::UTF_8,
    };
    text_of_file(encoding.name(), bytes).map(Cow::Owned)
}

/// Reads a file, or refuses it without reading more than `limit` bytes.
pub(crate) fn read_limited(path: &Path, limit: usize) -> Result<Vec<u8>> {
    // Asked before opening, which would wait for ever on a pipe.
    let metadata = host::metadata(path).map_err(Error::io(path))?;
    if !metadata.is_file() {
        return Err(Error::invalid("it is not a file").in_file(path));
    }

    let file = File::open(path).map_err(Error::io(path))?;
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(Error::io(path))?;
    if bytes.len() > limit {
        let cause = format!("it is larger than {} MiB", limit >> 20);
        return Err(Error::new(ErrorKind::Limit, cause).in_file(path));
    }
    Ok(bytes)
}

/// The line and the column of the byte at `offset`, both counted from 1.
pub(crate) fn line_and_column(text: &str, offset: usize) -> (u32, u32) {
    let before = text.get(..offset).unwrap_or(text);
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    let line = before.matches('\n').count() + 1;
    let column = before[line_start..].chars().count() + 1;
    (line as u32, column as u32)
}

/// An error of the TOML parser, with its line and column.
pub(crate) fn located(error: &toml::de::Error, text: &str) -> Error {
    let offset = error.span().map_or(0, |span| span.start);
    let (line, column) = line_and_column(text, offset);
    Error::invalid(error.message()).at(line, column)
}
