//! Text between a menu's heading and its rows, which is wrapped and shrunk but never shortened.

use super::listing::{Listing, Passage, PassageKind};
use super::theme::Theme;
use crate::graphics::{Align, Canvas, TextStyle};
use tierce_core::math::{Rect, Vec2, vec2};

// These are in ems: multiples of the size of the rows' text.
const CAPTION_SIZE: f32 = 0.75;
const PROSE_SIZE: f32 = 0.8;
const LARGEST_VALUE_SIZE: f32 = 1.5;
/// A value that would have to be smaller to stay on one line is wrapped.
const SMALLEST_VALUE_SIZE: f32 = 0.7;
/// Below each passage but a caption.
const GAP: f32 = 0.45;

/// A value on one line takes up to this share of the width, so that rounding does not wrap it.
const FILL: f32 = 0.98;
/// The sizes that the passages try until they fit, as shares of their own.
const SCALES: [f32; 7] = [1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];

/// How the passages of a listing are set.
#[derive(Clone, Copy, Debug)]
pub(super) struct PassageLayout {
    em: f32,
    width: f32,
    pub height: f32,
}

impl PassageLayout {
    /// The largest that fits the room, or else the smallest.
    pub fn fit(canvas: &mut Canvas, theme: &Theme, listing: &Listing, em: f32, room: Vec2) -> Self {
        let mut layout = Self {
            em,
            width: room.x,
            height: 0.0,
        };
        for scale in SCALES {
            layout.em = em * scale;
            layout.height = 0.0;
            for passage in &listing.passages {
                let text = listing.text(passage.text);
                let style = layout.style(canvas, theme, passage, text);
                layout.height += canvas.measure(text, style).y + layout.gap_below(passage);
            }
            if layout.height <= room.y {
                break;
            }
        }
        layout
    }

    /// Draws them so that they end at the top of the rows.
    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme, listing: &Listing, rows: Rect) {
        let mut top = vec2(rows.center().x, rows.min.y - self.height);
        for passage in &listing.passages {
            let text = listing.text(passage.text);
            let style = self.style(canvas, theme, passage, text);
            canvas.text(text, top, style);
            top.y += canvas.measure(text, style).y + self.gap_below(passage);
        }
    }

    fn style<'a>(
        &self,
        canvas: &mut Canvas,
        theme: &'a Theme,
        passage: &Passage,
        text: &str,
    ) -> TextStyle<'a> {
        let style = match passage.kind {
            PassageKind::Caption => theme.style(CAPTION_SIZE * self.em).color(theme.dim_color),
            PassageKind::Prose => theme.style(PROSE_SIZE * self.em).color(theme.text_color),
            PassageKind::Value => {
                let width_at_one_em = canvas.measure(text, theme.style(self.em)).x;
                let filling_size = FILL * self.width / width_at_one_em.max(1.0);
                let size = filling_size.clamp(SMALLEST_VALUE_SIZE, LARGEST_VALUE_SIZE);
                theme.style(size * self.em).color(theme.accent)
            }
        };
        style.wrap(self.width).align(Align::Center)
    }

    fn gap_below(&self, passage: &Passage) -> f32 {
        match passage.kind {
            PassageKind::Caption => 0.0,
            PassageKind::Prose | PassageKind::Value => GAP * self.em,
        }
    }
}
