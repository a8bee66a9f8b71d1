//! Tells a file's format from its bytes, and names those that are not read.

use super::errors::{CONVERT, unsupported};
use tierce_core::{Error, Result};

pub(super) enum Format {
    Wav,
    Ogg,
    Mp3,
    Flac,
}

/// Bytes that a format always has at this offset.
struct Signature {
    offset: usize,
    bytes: &'static [u8],
    /// It follows "it is".
    name: &'static str,
}

const fn at(offset: usize, bytes: &'static [u8], name: &'static str) -> Signature {
    Signature {
        offset,
        bytes,
        name,
    }
}

/// Recordings, which a converter turns into a format that is read.
const RECORDINGS: &[Signature] = &[
    at(4, b"ftyp", "MP4 or M4A (usually AAC)"),
    at(0, b"ADIF", "AAC"),
    at(8, b"AIFF", "AIFF"),
    at(8, b"AIFC", "AIFF"),
    at(8, b"AVI ", "an AVI video"),
    at(8, b"XWMA", "xWMA"),
    at(0, b"\x30\x26\xb2\x75", "WMA"),
    at(0, b"\x1a\x45\xdf\xa3", "WebM or Matroska"),
    at(0, b"caff", "Apple's CAF"),
    at(0, b".snd", "Sun's AU"),
    at(0, b"RIFX", "big-endian WAV (RIFX)"),
    at(0, b"riff\x2e\x91", "Wave64"),
    at(0, b"wvpk", "WavPack"),
    at(0, b"MAC ", "Monkey's Audio"),
    at(0, b"#!AMR", "AMR"),
    at(0, b"\x0b\x77", "AC-3"),
    at(0, b"Creative Voice", "Creative's VOC"),
];

/// Notes, which a program must play before there is a recording.
const SCORES: &[Signature] = &[
    at(0, b"MThd", "MIDI"),
    at(8, b"RMID", "MIDI"),
    at(0, b"Extended Module:", "a tracker module (XM)"),
    at(0, b"IMPM", "a tracker module (IT)"),
    at(44, b"SCRM", "a tracker module (S3M)"),
    at(1080, b"M.K.", "a tracker module (MOD)"),
    at(1080, b"M!K!", "a tracker module (MOD)"),
    at(1080, b"FLT4", "a tracker module (MOD)"),
    at(1081, b"CHN", "a tracker module (MOD)"),
];

/// What is found in a sound's place by mistake.
const MISTAKES: &[Signature] = &[
    at(0, b"\x89PNG", "a PNG picture"),
    at(0, b"\xff\xd8\xff", "a JPEG picture"),
    at(0, b"PK\x03\x04", "a zip archive"),
    at(0, b"<!DOCTYPE", "a web page"),
    at(0, b"<!doctype", "a web page"),
    at(0, b"<html", "a web page"),
];

/// An MP3 file that was cut from a stream, or padded after its tag, has a packet within this.
const MOST_BYTES_BEFORE_MP3: usize = 16 << 10;
/// Chance does not put this many MP3 headers each at the end of the last one's packet.
const CONVINCING_MP3_PACKETS: usize = 4;

pub(super) fn recognise(bytes: &[u8]) -> Result<Format> {
    let is_riff = matches!(bytes.first_chunk(), Some(b"RIFF" | b"RF64" | b"BW64"));
    if is_riff && bytes.get(8..12) == Some(b"WAVE") {
        return Ok(Format::Wav);
    }
    if bytes.starts_with(b"OggS") {
        return Ok(Format::Ogg);
    }
    if bytes.starts_with(b"fLaC") {
        return Ok(Format::Flac);
    }
    if mp3_packet_bytes(bytes).is_some() {
        return Ok(Format::Mp3);
    }
    // Another container may hold MP3 packets, so it is ruled out first.
    if let Some(error) = name_other_format(bytes) {
        return Err(error);
    }
    let mut starts = 0..bytes.len().min(MOST_BYTES_BEFORE_MP3);
    if starts.any(|start| starts_with_mp3_packets(&bytes[start..])) {
        return Ok(Format::Mp3);
    }
    Err(Error::invalid(format_args!(
        "it is not a WAV, Ogg Vorbis, MP3 or FLAC file; if it is sound, {CONVERT}"
    )))
}

fn name_other_format(bytes: &[u8]) -> Option<Error> {
    if bytes.is_empty() {
        return Some(Error::invalid("it is empty; save or copy it again"));
    }
    if bytes.starts_with(b"version https://git-lfs") {
        let cause = "it is a Git LFS pointer and not the sound itself; run `git lfs pull`";
        return Some(Error::invalid(cause));
    }
    if let Some(name) = find_name(RECORDINGS, bytes).or(name_mpeg_relative(bytes)) {
        return Some(unsupported(name));
    }
    if let Some(name) = find_name(SCORES, bytes) {
        return Some(Error::invalid(format_args!(
            "it is {name}, which holds notes and not a recording; export it as WAV or Ogg Vorbis \
             from a program that plays it"
        )));
    }
    let name = find_name(MISTAKES, bytes)?;
    Some(Error::invalid(format_args!(
        "it is {name}, and not a sound"
    )))
}

fn find_name(signatures: &[Signature], bytes: &[u8]) -> Option<&'static str> {
    for signature in signatures {
        let rest = bytes.get(signature.offset..).unwrap_or_default();
        if rest.starts_with(signature.bytes) {
            return Some(signature.name);
        }
    }
    None
}

/// These start as MP3 does, but for the bits that give the layer.
fn name_mpeg_relative(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0xff, 0xf0 | 0xf1 | 0xf8 | 0xf9, ..] => Some("AAC"),
        [0xff, 0xf4 | 0xf5 | 0xfc | 0xfd, ..] => Some("MP2"),
        _ => None,
    }
}

fn starts_with_mp3_packets(mut bytes: &[u8]) -> bool {
    for _ in 0..CONVINCING_MP3_PACKETS {
        match mp3_packet_bytes(bytes).and_then(|size| bytes.get(size..)) {
            Some(rest) => bytes = rest,
            None => return false,
        }
    }
    true
}

/// The size of the MP3 packet whose header starts these bytes, if one does.
fn mp3_packet_bytes(bytes: &[u8]) -> Option<usize> {
    const MPEG1_KILOBITS: [usize; 14] = [
        32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320,
    ];
    const MPEG2_KILOBITS: [usize; 14] = [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
    const MPEG1_RATES: [usize; 3] = [44_100, 48_000, 32_000];

    let [0xff, version, rates, ..] = *bytes else {
        return None;
    };
    // MPEG 2 has half the sample rates of MPEG 1, and MPEG 2.5 a quarter.
    let (kilobits, frames, rate_divisor) = match version {
        0xfa | 0xfb => (MPEG1_KILOBITS, 1152, 1),
        0xf2 | 0xf3 => (MPEG2_KILOBITS, 576, 2),
        0xe2 | 0xe3 => (MPEG2_KILOBITS, 576, 4),
        _ => return None,
    };
    let bit_rate_index = usize::from(rates >> 4).checked_sub(1)?;
    let bytes_a_second = kilobits.get(bit_rate_index)? * 1000 / 8;
    let sample_rate = MPEG1_RATES.get(usize::from(rates >> 2 & 3))? / rate_divisor;
    let padding = usize::from(rates >> 1 & 1);
    Some(frames * bytes_a_second / sample_rate + padding)
}
