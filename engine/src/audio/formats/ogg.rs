//! Ogg, holding Vorbis or FLAC.
//!
//! An Ogg file is made of *pages*. It may be a *chain* of several whole files, its *links*, one after
//! the other. A link may hold several streams, such as sound and video, and begins with one page for
//! each. Its time may start anywhere, as in a recording of a broadcast; it is heard from its first
//! sample.

use super::errors::{invalid, needs_feature, unreadable, unsupported};
use super::part::{Contents, Part, codec_of, stream_of};
use symphonia::core::codecs::audio::well_known::{CODEC_ID_FLAC, CODEC_ID_VORBIS};
use symphonia::core::formats::{FormatReader, Track};
use symphonia::default::formats::OggReader;
use tierce_core::Result;

const FORMAT: &str = "Ogg";

/// How the first page of a stream starts: the mark of any page, the version, and a flag.
const FIRST_PAGE: &[u8] = b"OggS\0\x02";
/// The last of these bytes is the number of sizes that follow.
const PAGE_HEADER_BYTES: usize = 27;

struct Link<'a> {
    bytes: &'a [u8],
    /// The first packet of each stream, which names its codec.
    first_packets: Vec<&'a [u8]>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Contents> {
    let mut contents = Contents {
        parts: Vec::new(),
        is_complete: true,
    };
    for link in links_of(bytes) {
        check_codec(&link)?;
        match OggReader::try_new(stream_of(link.bytes), Default::default()) {
            Ok(reader) => read_link(reader, &mut contents)?,
            Err(error) if contents.parts.is_empty() => return Err(unreadable(FORMAT, error)),
            Err(_) => contents.is_complete = false,
        }
    }
    if contents.parts.is_empty() {
        return Err(invalid(FORMAT, "its first page is missing"));
    }
    Ok(contents)
}

/// Links are found by searching, since one that is cut short has a last page of the wrong size.
fn links_of(bytes: &[u8]) -> Vec<Link<'_>> {
    let mut links: Vec<Link> = Vec::new();
    let mut link_start = 0;
    let mut first_pages_end = 0;
    for (start, window) in bytes.windows(FIRST_PAGE.len()).enumerate() {
        if window[0] != FIRST_PAGE[0] || window != FIRST_PAGE {
            continue;
        }
        let (header_bytes, body) = split_page(&bytes[start..]).unwrap_or_default();
        match links.last_mut() {
            Some(link) if start == first_pages_end => link.first_packets.push(body),
            earlier => {
                if let Some(link) = earlier {
                    link.bytes = &bytes[link_start..start];
                }
                link_start = start;
                links.push(Link {
                    bytes: &bytes[start..],
                    first_packets: vec![body],
                });
            }
        }
        first_pages_end = start + header_bytes + body.len();
    }
    links
}

/// The size of a page's header, and its body.
fn split_page(page: &[u8]) -> Option<(usize, &[u8])> {
    let size_count = usize::from(*page.get(PAGE_HEADER_BYTES - 1)?);
    let header_bytes = PAGE_HEADER_BYTES + size_count;
    let sizes = page.get(PAGE_HEADER_BYTES..header_bytes)?;
    let body_bytes: usize = sizes.iter().map(|&size| usize::from(size)).sum();
    let body = page.get(header_bytes..header_bytes + body_bytes)?;
    Some((header_bytes, body))
}

/// Names a codec that is known and not played. One that is unknown is left to the reader.
fn check_codec(link: &Link) -> Result<()> {
    let holds = |mark: &[u8]| {
        link.first_packets
            .iter()
            .any(|packet| packet.starts_with(mark))
    };
    if holds(b"\x01vorbis") {
        return Ok(());
    }
    if holds(b"\x7fFLAC") {
        if cfg!(feature = "flac") {
            return Ok(());
        }
        return Err(needs_feature("Ogg FLAC", "flac"));
    }
    if holds(b"OpusHead") {
        return Err(unsupported("Ogg Opus"));
    }
    if holds(b"Speex") {
        return Err(unsupported("Ogg Speex"));
    }
    if holds(b"\x80theora") {
        return Err(unsupported("an Ogg Theora video with no Vorbis sound"));
    }
    Ok(())
}

fn is_played(track: &Track) -> bool {
    codec_of(track).is_some_and(|codec| [CODEC_ID_VORBIS, CODEC_ID_FLAC].contains(&codec.codec))
}

fn read_link(mut reader: OggReader, contents: &mut Contents) -> Result<()> {
    let track = reader.tracks().iter().find(|track| is_played(track));
    let (Some(track), Some(codec)) = (track, track.and_then(codec_of)) else {
        return Err(unsupported("Ogg with an unknown codec"));
    };
    let track_id = track.id;
    let mut part = Part::new(FORMAT, codec)?;

    let mut delay = 0;
    let mut padding = 0;
    loop {
        let packet = match reader.next_packet() {
            Ok(Some(packet)) if packet.track_id == track_id => packet,
            Ok(Some(_)) => continue,
            Ok(None) => break,
            Err(_) => {
                contents.is_complete = false;
                break;
            }
        };
        if part.packets.is_empty() {
            // What lies before the time zero is not meant to be heard.
            let first_time = packet
                .pts
                .get()
                .saturating_add_unsigned(packet.trim_start.get());
            delay = first_time.min(0).unsigned_abs();
        }
        // Only the last packets are trimmed. Before them, that is a page with a careless time.
        if packet.dur.get() > 0 {
            padding = 0;
        }
        padding += packet.trim_end.get();
        part.push(packet.data, packet.dur.get() + packet.trim_end.get());
    }
    part.trim(delay, padding);
    contents.parts.push(part);
    Ok(())
}
