//! One typeface in a font file: which characters it has, and its measures.

use super::picture::{GlyphPicture, Rasterizer, SizedGlyph};
use crate::graphics::id::fresh_id;
use fontique::Blob;
use skrifa::charmap::MappingIndex;
use skrifa::instance::{Location, Size};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};
use std::sync::Arc;
use tierce_core::{Error, Result};

/// The axis of a variable font's weight, and the place on it that is called regular. The font's own
/// default may be its thinnest.
pub(super) const WEIGHT_AXIS: &[u8; 4] = b"wght";
pub(super) const REGULAR_WEIGHT: f32 = 400.0;

/// The tables in which a face may keep coloured glyphs.
const COLOR_TABLES: [&[u8; 4]; 3] = [b"COLR", b"CBDT", b"sbix"];

/// Clones are cheap.
#[derive(Clone)]
pub(in crate::graphics) struct Face(Arc<Parts>);

struct Parts {
    id: u64,
    file: Blob<u8>,
    /// Which of the file's faces it is.
    index: u32,
    /// Where its table of characters is. Finding that takes longer than looking a character up.
    charmap: MappingIndex,
    /// Most text is made of these, so they are looked up only once.
    ascii: [CharacterGlyph; 128],
    regular: Location,
    units_per_em: f32,
    ascent: f32,
    line_height: f32,
    has_colors: bool,
    rasterizer: Rasterizer,
}

/// The glyph that a character has before any shaping.
#[derive(Clone, Copy, Default)]
pub(in crate::graphics) struct CharacterGlyph {
    /// Zero is the box that stands for a missing character.
    pub id: u32,
    /// How far it moves the pen, in ems.
    pub advance: f32,
}

impl Face {
    /// The face at this index in a file.
    pub(super) fn new(file: Blob<u8>, index: u32, rasterizer: Rasterizer) -> Result<Self> {
        let font = open(file.data(), index)?;
        let weight = (Tag::new(WEIGHT_AXIS), REGULAR_WEIGHT);
        let regular = font.axes().location([weight]);
        let metrics = font.metrics(Size::unscaled(), &regular);
        let units_per_em = f32::from(metrics.units_per_em);
        let has_table = |name: &&[u8; 4]| font.table_data(Tag::new(name)).is_some();
        let mut parts = Parts {
            id: fresh_id(),
            file: file.clone(),
            index,
            charmap: MappingIndex::new(&font),
            ascii: [CharacterGlyph::default(); 128],
            regular,
            units_per_em,
            ascent: metrics.ascent / units_per_em,
            line_height: (metrics.ascent + metrics.descent.abs() + metrics.leading) / units_per_em,
            has_colors: COLOR_TABLES.iter().any(has_table),
            rasterizer,
        };
        for code in 0..128 {
            parts.ascii[usize::from(code)] = parts.look_up(&font, char::from(code));
        }
        Ok(Self(Arc::new(parts)))
    }

    /// A number that only its clones share.
    pub(super) fn id(&self) -> u64 {
        self.0.id
    }

    pub(super) fn file(&self) -> &Blob<u8> {
        &self.0.file
    }

    pub(super) fn index(&self) -> u32 {
        self.0.index
    }

    /// From the top of a line to its baseline, in ems.
    pub(super) fn ascent(&self) -> f32 {
        self.0.ascent
    }

    /// In ems.
    pub(super) fn line_height(&self) -> f32 {
        self.0.line_height
    }

    pub(super) fn has_colors(&self) -> bool {
        self.0.has_colors
    }

    pub(super) fn has(&self, character: char) -> bool {
        if character.is_ascii() {
            return self.glyph_for(character).id != 0;
        }
        self.0.glyph_id(&self.tables(), character) != GlyphId::NOTDEF
    }

    pub fn glyph_for(&self, character: char) -> CharacterGlyph {
        match self.0.ascii.get(character as usize) {
            Some(&glyph) => glyph,
            None => self.0.look_up(&self.tables(), character),
        }
    }

    pub fn rasterize(&self, glyph: u32, pixels_per_em: f32) -> Option<GlyphPicture> {
        (self.0.rasterizer)(&SizedGlyph {
            font: self.tables(),
            location: (&self.0.regular).into(),
            id: GlyphId::new(glyph),
            pixels_per_em,
            pixels_per_unit: pixels_per_em / self.0.units_per_em,
        })
    }

    fn tables(&self) -> FontRef<'_> {
        FontRef::from_index(self.0.file.data(), self.0.index).expect("it has been opened before")
    }
}

impl Parts {
    fn glyph_id(&self, font: &FontRef, character: char) -> GlyphId {
        let id = self.charmap.charmap(font).map(character);
        id.unwrap_or(GlyphId::NOTDEF)
    }

    fn look_up(&self, font: &FontRef, character: char) -> CharacterGlyph {
        let id = self.glyph_id(font, character);
        let metrics = font.glyph_metrics(Size::unscaled(), &self.regular);
        CharacterGlyph {
            id: id.to_u32(),
            advance: metrics.advance_width(id).unwrap_or(0.0) / self.units_per_em,
        }
    }
}

/// Checks what shaping and measuring rely on. Damage within a glyph only spoils that glyph.
fn open(file: &[u8], index: u32) -> Result<FontRef<'_>> {
    if file.starts_with(b"wOFF") || file.starts_with(b"wOF2") {
        let cause = "it is a WOFF font, which is packed for the web; use its TTF or OTF form";
        return Err(Error::invalid(cause));
    }
    let Ok(font) = FontRef::from_index(file, index) else {
        return Err(Error::invalid("it is not a TTF or OTF font"));
    };
    for table in font.table_directory().table_records() {
        if u64::from(table.offset()) + u64::from(table.length()) > file.len() as u64 {
            return Err(Error::invalid("the font is cut short"));
        }
    }
    // Every length in the face is divided by the em.
    let has_em = font.head().is_ok_and(|head| head.units_per_em() != 0);
    if !has_em || font.cmap().is_err() || font.hmtx().is_err() {
        let cause = "the font is damaged: it lacks its size, its characters or their widths";
        return Err(Error::invalid(cause));
    }
    Ok(font)
}
