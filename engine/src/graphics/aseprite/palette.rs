//! The colours of an indexed file, which each frame may change.

use aseprite_loader::binary::chunks::old_palette::parse_old_palette_chunk;
use aseprite_loader::binary::chunks::palette::parse_palette_entry;
use aseprite_loader::binary::errors::ParseResult;
use aseprite_loader::binary::scalars::dword;

/// A pixel's index is a byte. A palette may be longer, but no pixel can use the rest.
const COLORS: usize = 256;

#[derive(Clone)]
pub(super) struct Palette {
    pub colors: [[u8; 4]; COLORS],
    /// A file may repeat such a palette without its opacities, for older programs.
    has_opacities: bool,
}

impl Palette {
    pub fn new() -> Self {
        Self {
            colors: [[0; 4]; COLORS],
            has_opacities: false,
        }
    }

    /// Applies a chunk that changes a range of colours.
    pub fn read<'a>(&mut self, chunk: &'a [u8]) -> ParseResult<'a, ()> {
        let (rest, _length) = dword(chunk)?;
        let (rest, first) = dword(rest)?;
        let (rest, last) = dword(rest)?;
        let (rest, _reserved) = dword(rest)?;
        let (mut rest, _reserved) = dword(rest)?;
        for index in first..=last.min(COLORS as u32 - 1) {
            let (after, entry) = parse_palette_entry(rest)?;
            let color = entry.color;
            self.colors[index as usize] = [color.red, color.green, color.blue, color.alpha];
            rest = after;
        }
        self.has_opacities = true;
        Ok((rest, ()))
    }

    /// Applies a chunk of opaque colours, whose channels go up to `brightest`.
    pub fn read_opaque<'a>(&mut self, chunk: &'a [u8], brightest: u8) -> ParseResult<'a, ()> {
        let (rest, palette) = parse_old_palette_chunk(chunk)?;
        if self.has_opacities {
            return Ok((rest, ()));
        }
        let widen = |channel: u8| (f32::from(channel) * 255.0 / f32::from(brightest)).round() as u8;
        let mut index = 0;
        for packet in palette.packets {
            index += usize::from(packet.entries_to_skip);
            for color in packet.colors {
                if let Some(slot) = self.colors.get_mut(index) {
                    *slot = [color.red, color.green, color.blue, brightest].map(widen);
                }
                index += 1;
            }
        }
        Ok((rest, ()))
    }
}
