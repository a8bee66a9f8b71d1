//! Where a menu's heading, rows, hint and scroll bar are.
//!
//! The constants are in *ems*: multiples of the size of the rows' text.

use super::listing::{Listing, RowKind};
use super::passages::PassageLayout;
use super::theme::{RowSpacing, TextPlace, Theme};
use crate::graphics::Canvas;
use tierce_core::math::{Rect, Vec2, vec2};

/// By default the canvas's shorter side is this long, which leaves room for a dozen rows.
const SHORTER_SIDE: f32 = 24.0;
/// In logical units. Smaller text cannot be read when a unit is one pixel.
const SMALLEST_TEXT_SIZE: f32 = 7.0;
/// About 33 characters of the built-in font, and the padding.
const USUAL_WIDTH: f32 = 22.0;
/// A menu of buttons is as wide as they need, but no narrower than this.
const LEAST_WIDTH: f32 = 11.0;
const ROW_HEIGHT: f32 = 1.5;
const ROW_GAP: f32 = 0.1;
/// Between a row's edge and its text.
pub(super) const ROW_PADDING: f32 = 6.0 / 7.0;
/// Between the panel's edge and the rows. The scroll bar is in it.
const PANEL_PADDING: f32 = 0.6;
const HEADING_SIZE: f32 = 1.4;
/// The heading, and some room below it.
const HEADING_HEIGHT: f32 = 2.1;
const HINT_SIZE: f32 = 0.8;
/// Two lines.
const HINT_HEIGHT: f32 = 2.0;
const ABOVE_HINT: f32 = 0.3;
const SCROLL_BAR_WIDTH: f32 = 0.25;
/// The thumb of a very long list's scroll bar can still be seen.
const SHORTEST_THUMB: f32 = 1.0;
/// Passages may take this share of the room even if the rows must then scroll.
const LEAST_PASSAGE_SHARE: f32 = 0.3;
/// Rows that fit exactly must not lose one to rounding. This is a share of a row.
const SLACK: f32 = 0.01;

/// Room for a heading or a hint.
#[derive(Clone, Copy, Debug)]
pub(super) struct TextBox {
    pub area: Rect,
    pub size: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    /// The size of the rows' text.
    pub em: f32,
    pub panel: Rect,
    pub heading: TextBox,
    pub hint: TextBox,
    pub passages: PassageLayout,
    /// Around the rows in view.
    pub rows: Rect,
    spacing: RowSpacing,
    /// How many rows there is room for; at least 1.
    pub page: usize,
}

impl Placement {
    pub fn new(canvas: &mut Canvas, theme: &Theme, listing: &Listing) -> Self {
        let suitable_size = (canvas.size().min_element() / SHORTER_SIDE).max(SMALLEST_TEXT_SIZE);
        let em = theme.text_size.unwrap_or(suitable_size);
        let spacing = theme.row_spacing.unwrap_or(RowSpacing {
            height: ROW_HEIGHT * em,
            gap: ROW_GAP * em,
        });
        let area = match &theme.area {
            Some(area_for) => area_for(canvas.size()),
            None => middle_area(canvas, theme, listing, em),
        };

        let mut above_rows = 0.0;
        if theme.heading_place.is_none() && !listing.heading.is_empty() {
            above_rows = HEADING_HEIGHT * em;
        }
        let mut below_rows = 0.0;
        if theme.hint_place.is_none() && listing.has_hints {
            below_rows = (ABOVE_HINT + HINT_HEIGHT) * em;
        }
        let pitch = spacing.height + spacing.gap;
        let mut room = area.size().y - above_rows - below_rows + spacing.gap;
        let spare_height = room - listing.rows.len() as f32 * pitch;
        let spare_room = vec2(area.size().x, spare_height.max(LEAST_PASSAGE_SHARE * room));
        let passages = PassageLayout::fit(canvas, theme, listing, em, spare_room);
        above_rows += passages.height;
        room -= passages.height;
        let page = (room / pitch + SLACK) as u16;
        let page = usize::from(page.max(1));
        let rows_height = (listing.rows.len().min(page) as f32 * pitch - spacing.gap).max(0.0);

        let size = vec2(area.size().x, above_rows + rows_height + below_rows);
        let whole = match theme.area {
            Some(_) => Rect::new(area.min.x, area.min.y, size.x, size.y),
            None => Rect::around(area.center(), size),
        };
        let rows = Rect::new(whole.min.x, whole.min.y + above_rows, size.x, rows_height);
        let heading = theme.heading_place.unwrap_or(TextPlace {
            top: whole.min.y,
            size: HEADING_SIZE * em,
        });
        let hint = theme.hint_place.unwrap_or(TextPlace {
            top: rows.max.y + ABOVE_HINT * em,
            size: HINT_SIZE * em,
        });
        Self {
            em,
            panel: whole.grown(PANEL_PADDING * em),
            heading: text_box(heading, rows, HEADING_HEIGHT / HEADING_SIZE),
            hint: text_box(hint, rows, HINT_HEIGHT / HINT_SIZE),
            passages,
            rows,
            spacing,
            page,
        }
    }

    /// From the top of one row to the top of the next.
    pub fn pitch(&self) -> f32 {
        self.spacing.height + self.spacing.gap
    }

    /// A *slot* counts the rows in view from 0.
    pub fn slot_area(&self, slot: usize) -> Rect {
        let top = self.rows.min.y + slot as f32 * self.pitch();
        let width = self.rows.size().x;
        Rect::new(self.rows.min.x, top, width, self.spacing.height)
    }

    /// The gaps belong to the rows, so that no tap falls between two.
    pub fn slot_at(&self, point: Vec2) -> Option<usize> {
        let area = self.rows.grown(self.spacing.gap / 2.0);
        if !area.contains(point) {
            return None;
        }
        Some(((point.y - area.min.y) / self.pitch()) as usize)
    }

    /// Where the scroll bar can be taken hold of, which is wider than it is drawn.
    pub fn scroll_bar_reach(&self) -> Rect {
        let Rect { min, max } = self.rows;
        Rect::new(max.x, min.y, self.pitch(), max.y - min.y)
    }

    pub fn scroll_bar(&self) -> Rect {
        let width = SCROLL_BAR_WIDTH * self.em;
        let left = self.rows.max.x + (PANEL_PADDING * self.em - width) / 2.0;
        Rect::new(left, self.rows.min.y, width, self.rows.size().y)
    }

    /// The part of the scroll bar that stands for the rows in view. There must be more than fit.
    pub fn thumb(&self, first: usize, row_count: usize) -> Rect {
        let bar = self.scroll_bar();
        let share = self.page as f32 / row_count as f32;
        let height = (bar.size().y * share).max(SHORTEST_THUMB * self.em);
        let progress = first as f32 / (row_count - self.page) as f32;
        let top = bar.min.y + (bar.size().y - height) * progress;
        Rect::new(bar.min.x, top, bar.size().x, height)
    }
}

/// It is as wide as the rows. `height` is in multiples of the text's size.
fn text_box(place: TextPlace, rows: Rect, height: f32) -> TextBox {
    TextBox {
        area: Rect::new(rows.min.x, place.top, rows.size().x, height * place.size),
        size: place.size,
    }
}

fn middle_area(canvas: &mut Canvas, theme: &Theme, listing: &Listing, em: f32) -> Rect {
    let room = canvas.bounds().grown(-PANEL_PADDING * em);
    let mut width = USUAL_WIDTH * em;
    if let Some(needed) = width_of_buttons(canvas, theme, listing, em) {
        width = width.min(needed.max(LEAST_WIDTH * em));
    }
    Rect::around(room.center(), room.size().min(vec2(width, f32::INFINITY)))
}

/// `None` unless it is a short menu of buttons and labels, whose width will not change under the
/// player's hands.
fn width_of_buttons(canvas: &mut Canvas, theme: &Theme, listing: &Listing, em: f32) -> Option<f32> {
    let has_long_text = listing.has_hints || !listing.passages.is_empty();
    if has_long_text || listing.rows.len() as f32 > SHORTER_SIDE {
        return None;
    }
    let heading = listing.text(listing.heading);
    let mut widest = canvas.measure(heading, theme.style(HEADING_SIZE * em)).x;
    for row in &listing.rows {
        if !matches!(row.kind, RowKind::Button | RowKind::Label) {
            return None;
        }
        let label = listing.text(row.label);
        widest = widest.max(canvas.measure(label, theme.style(em)).x);
    }
    Some(widest + 3.0 * ROW_PADDING * em)
}
