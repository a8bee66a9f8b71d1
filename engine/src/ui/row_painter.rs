//! Draws one row's label and value, so that they never collide.

use super::editor::Editor;
use super::fitting::{first_line, fits_if_shrunk, scale_to_fit, shorten};
use super::listing::{Listing, Row, RowKind};
use super::placement::ROW_PADDING;
use super::theme::{Notches, Theme};
use crate::graphics::{Align, Canvas, Color, TextStyle};
use std::fmt::Write;
use tierce_core::math::{Rect, vec2};

/// The least room between a label and its value, in ems.
const GAP: f32 = 0.6;
/// A slider's track, or text being entered, takes this share of the row's width.
const TRACK_SHARE: f32 = 0.4;
/// In ems.
const TRACK_HEIGHT: f32 = 0.25;
/// In ems.
const KNOB_RADIUS: f32 = 0.36;
/// A written slider with more steps than this has several to a character.
const MOST_NOTCHES: u32 = 20;
/// In ems.
const CARET_WIDTH: f32 = 0.1;

/// Text that is put together for drawing. It is kept, so that no frame allocates.
#[derive(Debug)]
pub(super) struct TextBuffers {
    value: String,
    pub shortened: String,
}

impl TextBuffers {
    pub fn new() -> Self {
        /// More than a row's usual text.
        const BYTES: usize = 256;
        Self {
            value: String::with_capacity(BYTES),
            shortened: String::with_capacity(BYTES),
        }
    }
}

pub(super) struct RowPainter<'a> {
    theme: &'a Theme,
    em: f32,
    /// The row's area, less its padding.
    inside: Rect,
    label_color: Color,
    value_color: Color,
}

impl<'a> RowPainter<'a> {
    pub fn new(theme: &'a Theme, em: f32, area: Rect, row: &Row, is_chosen: bool) -> Self {
        let padding = vec2(ROW_PADDING * em, 0.0);
        let mut label_color = theme.dim_color.mix(theme.text_color, 0.3);
        let mut value_color = theme.dim_color;
        if is_chosen {
            label_color = theme.text_color;
            value_color = theme.accent;
        } else if !row.is_enabled {
            label_color = theme.dim_color.fade(0.45);
            value_color = label_color;
        } else if row.kind == RowKind::Label {
            label_color = theme.dim_color;
        }
        Self {
            theme,
            em,
            inside: Rect {
                min: area.min + padding,
                max: area.max - padding,
            },
            label_color,
            value_color,
        }
    }

    /// Returns the area of the row's value, or of its slider's track.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        listing: &Listing,
        row: &Row,
        buffers: &mut TextBuffers,
    ) -> Rect {
        let label = first_line(listing.text(row.label));
        let value = first_line(listing.text(row.value));
        let spare = &mut buffers.shortened;
        match (row.kind, self.theme.notches) {
            (RowKind::Label | RowKind::Button | RowKind::Custom(_), _) => {
                self.draw_label(canvas, label, self.inside, Align::Center, spare);
                self.inside
            }
            (RowKind::Value, _) => self.draw_pair(canvas, label, value, spare),
            (RowKind::Stepper, _) => {
                buffers.value.clear();
                buffers.value.extend(["◂ ", value, " ▸"]);
                self.draw_pair(canvas, label, &buffers.value, spare)
            }
            (RowKind::Slider { share, steps }, Some(notches)) => {
                write_notches(&mut buffers.value, notches, share, steps);
                self.draw_pair(canvas, label, &buffers.value, spare)
            }
            (RowKind::Slider { share, .. }, None) => {
                let (left, track) = self.split(self.inside.size().x * TRACK_SHARE);
                let beside_track = Self {
                    inside: left,
                    ..*self
                };
                beside_track.draw_pair(canvas, label, value, spare);
                self.draw_track(canvas, track, share);
                track
            }
        }
    }

    /// Draws a row whose value is being entered.
    pub fn draw_editor(
        &self,
        canvas: &mut Canvas,
        label: &str,
        editor: &Editor,
        buffers: &mut TextBuffers,
    ) {
        let label = first_line(label);
        let width = self.inside.size().x;
        if self.theme.has_bracket_caret {
            write_with_brackets(&mut buffers.value, editor);
            // Shortening could take the caret away, so a long text slides in a field instead.
            let needed = self.width_of(canvas, label) + self.width_of(canvas, &buffers.value);
            if fits_if_shrunk(needed, width - GAP * self.em) {
                self.draw_pair(canvas, label, &buffers.value, &mut buffers.shortened);
                return;
            }
        }
        let beside_label = width - self.width_of(canvas, label) - GAP * self.em;
        let (left, field) = self.split(beside_label.max(width * TRACK_SHARE));
        self.draw_label(canvas, label, left, Align::Left, &mut buffers.shortened);
        canvas.with_clip(field, |canvas| self.draw_field(canvas, field, editor));
    }

    /// The text ends at the right, and a long one slides so that the caret stays in view.
    fn draw_field(&self, canvas: &mut Canvas, field: Rect, editor: &Editor) {
        let text = editor.text.as_str();
        let at_caret = editor.at_caret();
        let size = canvas.measure(text, self.style(1.0));
        let blank_width = self.width_of(canvas, "0");
        let to_caret = self.width_of(canvas, &text[..at_caret.start]);
        let left = (field.max.x - blank_width - size.x).max(field.min.x - to_caret);
        let top = field.center().y - size.y / 2.0;
        if editor.is_all_selected {
            let selection = Rect::new(left, top, size.x, size.y);
            canvas.rect(selection, self.value_color.fade(0.3));
        }
        let style = self.style(1.0).color(self.label_color);
        canvas.text(text, vec2(left, top), style);

        // The caret, and a line under the character that up and down change.
        let caret = left + to_caret;
        let thickness = CARET_WIDTH * self.em;
        let mut underlined = blank_width;
        if !at_caret.is_empty() {
            underlined = self.width_of(canvas, &text[at_caret]);
        }
        canvas.rect(Rect::new(caret, top, thickness, size.y), self.value_color);
        let underline = Rect::new(caret, top + size.y - thickness, underlined, thickness);
        canvas.rect(underline, self.value_color);
    }

    fn draw_label(
        &self,
        canvas: &mut Canvas,
        label: &str,
        area: Rect,
        align: Align,
        spare: &mut String,
    ) {
        let scale = scale_to_fit(self.width_of(canvas, label), area.size().x);
        let style = self.style(scale).color(self.label_color);
        draw_within(canvas, label, area, style, align, spare);
    }

    /// Both shrink alike. If that is not enough, the value gets at least half of the room.
    fn draw_pair(&self, canvas: &mut Canvas, label: &str, value: &str, spare: &mut String) -> Rect {
        let room = self.inside.size().x - GAP * self.em;
        let label_width = self.width_of(canvas, label);
        let value_width = self.width_of(canvas, value);
        let scale = scale_to_fit(label_width + value_width, room);
        let value_room = (room - label_width * scale).max(room / 2.0);
        let (left, right) = self.split(value_room.min(value_width * scale));

        let style = self.style(scale).color(self.label_color);
        draw_within(canvas, label, left, style, Align::Left, spare);
        let style = style.color(self.value_color);
        draw_within(canvas, value, right, style, Align::Right, spare);
        right
    }

    fn draw_track(&self, canvas: &mut Canvas, area: Rect, share: f32) {
        let height = TRACK_HEIGHT * self.em;
        let track = Rect::around(area.center(), vec2(area.size().x, height));
        canvas.rounded_rect(track, height / 2.0, 0.0, self.value_color.fade(0.3));
        let filled = Rect::new(track.min.x, track.min.y, track.size().x * share, height);
        canvas.rounded_rect(filled, height / 2.0, 0.0, self.value_color);
        let knob = vec2(filled.max.x, track.center().y);
        canvas.circle(knob, KNOB_RADIUS * self.em, self.value_color);
    }

    /// The label's area and the value's, with a gap between them.
    fn split(&self, value_width: f32) -> (Rect, Rect) {
        let mut left = self.inside;
        let mut right = self.inside;
        right.min.x = right.max.x - value_width;
        left.max.x = right.min.x - GAP * self.em;
        (left, right)
    }

    fn style(&self, scale: f32) -> TextStyle<'a> {
        self.theme.style(self.em * scale)
    }

    fn width_of(&self, canvas: &mut Canvas, text: &str) -> f32 {
        canvas.measure(text, self.style(1.0)).x
    }
}

/// Draws one line, half way down the area, and shortened to its width.
pub(super) fn draw_within(
    canvas: &mut Canvas,
    text: &str,
    area: Rect,
    style: TextStyle,
    align: Align,
    spare: &mut String,
) {
    let text = shorten(canvas, text, style, area.size().x, spare);
    let x = match align {
        Align::Left => area.min.x,
        Align::Center => area.center().x,
        Align::Right => area.max.x,
    };
    let top = area.center().y - canvas.measure(text, style).y / 2.0;
    canvas.text(text, vec2(x, top), style.align(align));
}

fn write_notches(buffer: &mut String, notches: Notches, share: f32, steps: u32) {
    let count = steps.min(MOST_NOTCHES) as usize;
    let filled = (share * count as f32).round() as usize;
    buffer.clear();
    buffer.extend(std::iter::repeat_n(notches.filled, filled));
    buffer.extend(std::iter::repeat_n(notches.empty, count - filled));
}

fn write_with_brackets(buffer: &mut String, editor: &Editor) {
    let at_caret = editor.at_caret();
    let before = &editor.text[..at_caret.start];
    let after = &editor.text[at_caret.end..];
    let character = &editor.text[at_caret];
    buffer.clear();
    // Writing to a string cannot fail. At the end of the text, the brackets hold a space.
    let _ = write!(buffer, "{before}[{character:1}]{after}");
}
