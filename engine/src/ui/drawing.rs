//! Draws a whole menu, and remembers where its parts are for the pointer.

use super::fitting::{first_line, scale_to_fit};
use super::listing::RowKind;
use super::menu::Menu;
use super::placement::Placement;
use super::row_painter::{RowPainter, draw_within};
use crate::graphics::{Align, Canvas, Color, Paint};
use tierce_core::math::{Rect, vec2};

/// The radius of the panel's and the cursor's corners, in ems.
const CORNER: f32 = 0.3;
/// The sizes that a hint tries until it fits, as shares of its own.
const HINT_SCALES: [f32; 3] = [1.0, 0.82, 0.62];

impl Menu {
    /// Draws the theme's backdrop, if it has one, and the rows that were last listed, over whatever
    /// is on the canvas. Call it outside any camera, since the pointer is in logical coordinates.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.draw_rows_with(canvas, &mut |_, _, _| {});
    }

    /// As [`draw`](Self::draw). For each row of a [custom list](Self::custom_list) that is in view,
    /// `draw_row` is given its index in that list and its area. If the screen has removed an item
    /// since it listed them, the last index is still drawn once.
    pub fn draw_with(
        &mut self,
        canvas: &mut Canvas,
        mut draw_row: impl FnMut(&mut Canvas, usize, Rect),
    ) {
        self.draw_rows_with(canvas, &mut draw_row);
    }

    fn draw_rows_with(
        &mut self,
        canvas: &mut Canvas,
        draw_custom: &mut dyn FnMut(&mut Canvas, usize, Rect),
    ) {
        if let Some(draw_backdrop) = &self.theme.backdrop {
            draw_backdrop(canvas, self.seconds());
        }
        let placement = self.place(canvas);
        let is_blank = self.shown.rows.is_empty() && self.shown.heading.is_empty();
        canvas.lacks_menu_rows |= is_blank;
        if !is_blank && self.theme.panel != Color::CLEAR {
            let radius = CORNER * placement.em;
            canvas.rounded_rect(placement.panel, radius, 0.0, self.theme.panel);
        }
        self.draw_heading(canvas, &placement);
        let passages = &placement.passages;
        passages.draw(canvas, &self.theme, &self.shown, placement.rows);
        self.draw_hint(canvas, &placement);
        self.value_areas.clear();
        for index in self.cursor.rows_in_view(&self.shown) {
            let value_area = self.draw_row(canvas, &placement, index, draw_custom);
            self.value_areas.push(value_area);
        }
        if self.shown.rows.len() > placement.page {
            self.draw_scroll_bar(canvas, &placement);
        }
    }

    /// The cursor moves only now, since that depends on how many rows are in view.
    fn place(&mut self, canvas: &mut Canvas) -> Placement {
        let was_in_view = self.is_cursor_in_view();
        self.end_listing();
        let placement = Placement::new(canvas, &self.theme, &self.shown);
        self.placement = Some(placement);
        self.cursor.page = placement.page;
        if self.shown.rows.is_empty() {
            // A move may be meant for rows that are still to be listed.
            return placement;
        }
        if was_in_view {
            self.cursor.settle(&self.shown);
            self.cursor.reveal();
        }
        self.move_cursor();
        placement
    }

    fn is_cursor_in_view(&self) -> bool {
        let in_view = self.cursor.rows_in_view(&self.shown);
        in_view.contains(&self.cursor.row) && self.shown.takes_cursor(self.cursor.row)
    }

    fn draw_heading(&mut self, canvas: &mut Canvas, placement: &Placement) {
        let text = first_line(self.shown.text(self.shown.heading));
        if text.is_empty() {
            return;
        }
        let mut area = placement.heading.area;
        let size = placement.heading.size;
        let needed = canvas.measure(text, self.theme.style(size));
        area.max.y = area.min.y + needed.y;
        let scale = scale_to_fit(needed.x, area.size().x);
        let style = self.theme.style(size * scale).color(self.theme.text_color);
        let spare = &mut self.buffers.shortened;
        draw_within(canvas, text, area, style, Align::Center, spare);
    }

    fn draw_hint(&self, canvas: &mut Canvas, placement: &Placement) {
        let text = self.current_hint();
        if text.is_empty() {
            return;
        }
        let area = placement.hint.area;
        let mut style = self.theme.style(placement.hint.size);
        for scale in HINT_SCALES {
            style = self.theme.style(placement.hint.size * scale);
            style = style.wrap(area.size().x).align(Align::Center);
            if canvas.measure(text, style).y <= area.size().y {
                break;
            }
        }
        let top = vec2(area.center().x, area.min.y);
        canvas.with_clip(area, |canvas| {
            canvas.text(text, top, style.color(self.theme.dim_color));
        });
    }

    fn current_hint(&self) -> &str {
        if self.editor.is_some() && self.shown.has_hints {
            return self.theme.word(if self.is_touch {
                "Type, or change it with the stick.\nOK when done."
            } else {
                "Type, or change it with the directions.\nEnter or A when done."
            });
        }
        match self.shown.rows.get(self.cursor.row) {
            Some(row) if row.takes_cursor() && !row.hint.is_empty() => self.shown.text(row.hint),
            _ => self.shown.text(self.shown.footer),
        }
    }

    /// Returns the area of the row's value.
    fn draw_row(
        &mut self,
        canvas: &mut Canvas,
        placement: &Placement,
        index: usize,
        draw_custom: &mut dyn FnMut(&mut Canvas, usize, Rect),
    ) -> Rect {
        let row = self.shown.rows[index];
        let area = placement.slot_area(index - self.cursor.first);
        let is_chosen = index == self.cursor.row && row.takes_cursor();
        if is_chosen {
            self.draw_cursor(canvas, area, placement.em);
        }
        let painter = RowPainter::new(&self.theme, placement.em, area, &row, is_chosen);
        match (row.kind, &self.editor) {
            (_, Some(editor)) if is_chosen => {
                let label = self.shown.text(row.label);
                painter.draw_editor(canvas, label, editor, &mut self.buffers);
            }
            (RowKind::Custom(index), _) => draw_custom(canvas, index, area),
            _ => return painter.draw(canvas, &self.shown, &row, &mut self.buffers),
        }
        area
    }

    fn draw_cursor(&self, canvas: &mut Canvas, area: Rect, em: f32) {
        if let Some(draw) = &self.theme.cursor {
            draw(canvas, area, self.seconds());
            return;
        }
        let accent = self.theme.accent;
        canvas.rounded_rect(area, CORNER * em, 0.0, accent.fade(0.18));
        canvas.rounded_rect(area, CORNER * em, 0.0, Paint::stroke(accent, 0.07 * em));
    }

    fn draw_scroll_bar(&self, canvas: &mut Canvas, placement: &Placement) {
        let bar = placement.scroll_bar();
        let thumb = placement.thumb(self.cursor.first, self.shown.rows.len());
        let radius = bar.size().x / 2.0;
        canvas.rounded_rect(bar, radius, 0.0, self.theme.dim_color.fade(0.25));
        canvas.rounded_rect(thumb, radius, 0.0, self.theme.dim_color);
    }
}
