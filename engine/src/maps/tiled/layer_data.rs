//! Unpacks a layer's cells.

use super::raw::RawData;
use crate::maps::reading::unsupported;
use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use std::fmt::Display;
use std::io::Read;
use tierce_core::{Error, Result};

const BYTES_PER_CELL: u64 = 4;

/// The global IDs of exactly `count` cells. No more than that is ever unpacked.
pub fn unpack(data: RawData, compression: &str, count: u64) -> Result<Vec<u32>> {
    let ids = match data {
        RawData::Ids(ids) => ids,
        RawData::Base64(mut text) => {
            text.retain(|character| !character.is_ascii_whitespace());
            let packed = STANDARD_PAD_INDIFFERENT.decode(text).map_err(damaged)?;
            let bytes = decompress(&packed, compression, (count + 1) * BYTES_PER_CELL)?;
            let (cells, _) = bytes.as_chunks();
            cells.iter().copied().map(u32::from_le_bytes).collect()
        }
    };
    let found = ids.len() as u64;
    if found > count {
        return Err(damaged(format_args!("there are more than {count} cells")));
    }
    if found < count {
        return Err(damaged(format_args!("there are {found} of {count} cells")));
    }
    Ok(ids)
}

fn decompress(packed: &[u8], compression: &str, most_bytes: u64) -> Result<Vec<u8>> {
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(StreamingDecoder::new(packed).map_err(damaged)?),
        other => {
            return Err(unsupported(format_args!(
                "the compression {other:?} is not supported; save the map with zlib, gzip or Zstandard"
            )));
        }
    };
    let mut bytes = Vec::new();
    let mut limited = reader.take(most_bytes);
    limited.read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}

fn damaged(cause: impl Display) -> Error {
    Error::invalid(format_args!("its data is damaged: {cause}"))
}
