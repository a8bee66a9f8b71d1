//! Turns a text into lines of placed glyphs, a paragraph at a time. Lengths are in ems.

use super::font::Font;
use super::lines::{LineFiller, LineStore};
use super::paragraph::{Cluster, Paragraph, Shaper, USUAL_PARAGRAPH};
use super::plain;
use std::ops::Range;

/// What a tab is shown as.
const TAB: &str = "    ";
/// The newline, and Unicode's separators of lines and of paragraphs.
const PARAGRAPH_ENDS: [char; 3] = ['\n', '\u{2028}', '\u{2029}'];

/// One text, laid out.
#[derive(Clone)]
pub(in crate::graphics) struct Block {
    /// Its part of [`LineStore::lines`].
    pub lines: Range<usize>,
    /// That of its widest line.
    pub width: f32,
    /// From the top of a line to its baseline.
    pub ascent: f32,
    pub line_height: f32,
}

/// All its buffers are reused.
pub(super) struct Typesetter {
    /// Made when a text first needs it.
    shaper: Option<Box<dyn Shaper>>,
    filler: LineFiller,
    /// The paragraph that is being set, before and after shaping.
    characters: String,
    paragraph: Paragraph,
}

impl Typesetter {
    pub fn new() -> Self {
        Self {
            shaper: None,
            filler: LineFiller::new(),
            characters: String::with_capacity(USUAL_PARAGRAPH),
            paragraph: Paragraph::new(),
        }
    }

    /// Lays a text out in lines no wider than `wrap`, and adds them to the store.
    pub fn set(&mut self, text: &str, font: &Font, wrap: f32, store: &mut LineStore) -> Block {
        let first_line = store.lines.len();
        for paragraph in text.split(PARAGRAPH_ENDS) {
            self.load(paragraph);
            self.shape(font);
            let hyphen = self.add_hyphen(font);
            self.filler.fill(&self.paragraph, &hyphen, wrap, store);
        }
        let widths = store.lines[first_line..].iter().map(|line| line.width);
        Block {
            lines: first_line..store.lines.len(),
            width: widths.fold(0.0, f32::max),
            ascent: font.primary_face().ascent(),
            line_height: font.primary_face().line_height(),
        }
    }

    fn load(&mut self, paragraph: &str) {
        self.characters.clear();
        for character in paragraph.chars() {
            if character == '\t' {
                self.characters.push_str(TAB);
            } else if !character.is_control() {
                self.characters.push(character);
            }
        }
    }

    fn shape(&mut self, font: &Font) {
        self.paragraph.clear();
        let text = self.characters.as_str();
        if text.is_empty() {
            return;
        }
        let face = font.primary_face();
        let is_plain = font.id == Font::built_in().id && plain::suffices(text, face);
        match font.new_shaper {
            Some(new_shaper) if !is_plain => {
                let shaper = self.shaper.get_or_insert_with(new_shaper);
                shaper.shape(text, &font.faces, &mut self.paragraph);
            }
            _ => plain::shape(text, face, &mut self.paragraph),
        }
    }

    /// A font for one script may have no hyphen, and then borrows the built-in one.
    fn add_hyphen(&mut self, font: &Font) -> Cluster {
        let face = font.face_for('-');
        let face = face.unwrap_or(Font::built_in().primary_face());
        self.paragraph.add_unshaped('-', face)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use epaint_default_fonts::HACK_REGULAR;
    use tierce_core::sim::Rng;

    fn set(typesetter: &mut Typesetter, text: &str, font: &Font, wrap: f32) -> LineStore {
        let mut store = LineStore {
            lines: Vec::new(),
            glyphs: Vec::new(),
        };
        typesetter.set(text, font, wrap, &mut store);
        store
    }

    /// Each line's glyphs, with their places.
    fn describe(text: &str, font: &Font, wrap: f32) -> Vec<Vec<String>> {
        let store = set(&mut Typesetter::new(), text, font, wrap);
        let mut lines = Vec::new();
        for line in &store.lines {
            let mut glyphs = Vec::new();
            for glyph in &store.glyphs[line.glyphs.clone()] {
                glyphs.push(format!("{} at {}", glyph.id, glyph.offset));
            }
            lines.push(glyphs);
        }
        lines
    }

    #[test]
    fn plain_shaping_agrees_with_full_shaping_on_every_character_that_it_takes() {
        let loaded = Font::from_bytes(HACK_REGULAR).unwrap();
        let face = Font::built_in().primary_face();
        let mut checked = 0;
        for character in (' '..='\u{2fff}').chain('\u{e000}'..='\u{e0ff}') {
            let text = format!("1{character}2");
            if !plain::suffices(&text, face) {
                continue;
            }
            let plain = describe(&text, Font::built_in(), f32::INFINITY);
            assert_eq!(plain, describe(&text, &loaded, f32::INFINITY), "{text}");
            checked += 1;
        }
        assert!(checked > 1500, "{checked}");
    }

    #[test]
    fn plain_shaping_and_full_shaping_break_lines_alike() {
        const TEXT: &str = "It's a well-known (fif\u{ad}ty/fifty) bet — 1,250.5 × 2… Да, naïve!";
        let loaded = Font::from_bytes(HACK_REGULAR).unwrap();
        for ems in 0..20 {
            let wrap = ems as f32;
            let plain = describe(TEXT, Font::built_in(), wrap);
            assert_eq!(plain, describe(TEXT, &loaded, wrap), "{ems}");
        }
    }

    #[test]
    fn without_the_full_shaper_unseen_characters_take_no_room() {
        let as_in_a_page = Font {
            new_shaper: None,
            ..Font::default()
        };
        let with_unseen = describe("\u{feff}a\u{200d}▶\u{fe0f}b", &as_in_a_page, 99.0);
        assert_eq!(with_unseen, describe("a▶b", &as_in_a_page, 99.0));
    }

    #[test]
    fn text_that_the_built_in_font_has_needs_no_full_shaper() {
        let mut typesetter = Typesetter::new();
        set(
            &mut typesetter,
            "◂ Zoë ×2 ▸\n\tПривет…",
            Font::built_in(),
            3.0,
        );
        assert!(typesetter.shaper.is_none());
    }

    #[test]
    fn any_jumble_of_marks_joiners_and_directions_fits_its_width() {
        const PIECES: &str = "a1 (]-אبकि्ัก日👩🏽🇯\u{ad}\u{301}\u{600}\u{200b}\u{200d}\u{fe0f}\u{fffc}\
            \u{202c}\u{202e}\u{2067}\u{2069}";
        const WRAP: f32 = 6.0;
        let pieces: Vec<char> = PIECES.chars().collect();
        let mut rng = Rng::new(1);
        let mut typesetter = Typesetter::new();
        for _ in 0..300 {
            let text: String = (0..20).filter_map(|_| rng.pick(&pieces)).collect();
            for line in set(&mut typesetter, &text, Font::built_in(), WRAP).lines {
                // Spaces at the very end may hang over.
                assert!(line.width < WRAP + 0.01 || text.contains(' '), "{text:?}");
            }
        }
    }

    #[test]
    fn a_font_with_any_one_byte_damaged_is_refused_or_drawn() {
        const BARS: &[u8] = include_bytes!("../../../tests/data/bars.ttf");
        const PAINTS: &[u8] = include_bytes!("../../../tests/data/paints.ttf");
        let mut typesetter = Typesetter::new();
        let mut drawn = 0;
        for (original, text) in [(BARS, "IO"), (PAINTS, "LRSMCf\u{ad}i")] {
            for place in 0..original.len() {
                let mut file = original.to_vec();
                file[place] = !file[place];
                let Ok(font) = Font::from_bytes(file) else {
                    continue;
                };
                for glyph in set(&mut typesetter, text, &font, 6.0).glyphs {
                    drawn += usize::from(glyph.face.rasterize(glyph.id, 4.0).is_some());
                }
            }
        }
        assert!(drawn > 5000, "{drawn}");
    }
}
