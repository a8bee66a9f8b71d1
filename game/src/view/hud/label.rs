//! The few sizes of type, and the labels and bars that everything else is made of.

use crate::view::frame::halo;
use crate::view::palette::DIM;
use tierce::prelude::*;

pub const SMALL: f32 = 10.0;
pub const BODY: f32 = 12.0;
pub const LARGE: f32 = 15.0;
pub const HUGE: f32 = 28.0;

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'\"!?:;()-";
const FIGURES: &str = "0123456789×%,./";

/// How a piece of text is written.
#[derive(Clone, Copy)]
pub struct Label {
    size: f32,
    color: Color,
    align: Align,
}

impl Label {
    pub fn new(size: f32, color: Color) -> Self {
        Self {
            size,
            color,
            align: Align::Left,
        }
    }

    /// The small, dim words that say what a figure is.
    pub fn heading() -> Self {
        Self::new(SMALL, DIM)
    }

    pub fn right(mut self) -> Self {
        self.align = Align::Right;
        self
    }

    pub fn centered(mut self) -> Self {
        self.align = Align::Center;
        self
    }

    pub fn fade(mut self, opacity: f32) -> Self {
        self.color = self.color.fade(opacity);
        self
    }

    pub fn style(self) -> TextStyle<'static> {
        let style = TextStyle::new(self.size);
        style.color(self.color).align(self.align)
    }

    pub fn draw(self, canvas: &mut Canvas, text: &str, place: Vec2) {
        canvas.text(text, place, self.style());
    }

    /// Wraps the text, and shrinks it until all of it is inside the area.
    pub fn draw_within(self, canvas: &mut Canvas, text: &str, area: Rect) {
        let style = self.fitted(canvas, text, area.size());
        let x = match self.align {
            Align::Center => area.center().x,
            Align::Right => area.max.x,
            _ => area.min.x,
        };
        canvas.text(text, vec2(x, area.min.y), style);
    }

    /// The largest style, up to this label's size, in which the wrapped text takes no more than `room`.
    pub fn fitted(mut self, canvas: &mut Canvas, text: &str, room: Vec2) -> TextStyle<'static> {
        while self.size > 1.0 && canvas.measure(text, self.style().wrap(room.x)).y > room.y {
            self.size -= 1.0;
        }
        self.style().wrap(room.x)
    }
}

/// Has the engine make the usual glyphs now. It makes each when it is first drawn, which allocates.
pub fn prepare_glyphs(canvas: &mut Canvas) {
    let unseen = Color::WHITE.fade(0.0);
    for size in [SMALL, BODY, LARGE] {
        Label::new(size, unseen).draw(canvas, LETTERS, Vec2::ZERO);
    }
    for size in [SMALL, BODY, LARGE, HUGE] {
        Label::new(size, unseen).draw(canvas, FIGURES, Vec2::ZERO);
    }
}

/// A bar that is filled to this share, from the left.
pub fn draw_bar(canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
    let radius = area.size().y / 2.0;
    canvas.rounded_rect(area, radius, 0.0, color.fade(0.18));
    if share > 0.0 {
        let mut filled = area;
        filled.max.x = area.min.x + area.size().x * share.min(1.0);
        let paint = Paint::fill(color).glow(halo(canvas, radius * 2.0));
        canvas.rounded_rect(filled, radius, 0.0, paint);
    }
}

/// A column that is written from the top down.
pub struct Column {
    pub left: f32,
    pub width: f32,
    /// The top of the next thing in it.
    pub y: f32,
}

impl Column {
    /// A side panel. The field's left edge is at zero.
    pub fn panel(left: f32) -> Self {
        Self {
            left,
            width: 116.0,
            y: 16.0,
        }
    }

    /// Gives out the next strip of this height.
    pub fn take(&mut self, height: f32) -> Rect {
        let area = Rect::new(self.left, self.y, self.width, height);
        self.y += height;
        area
    }

    pub fn skip(&mut self, height: f32) {
        self.y += height;
    }

    /// A line with a heading at its left end and a value at its right.
    pub fn row(&mut self, canvas: &mut Canvas, heading: &str, value: &str, color: Color) {
        let area = self.take(14.0);
        Label::heading().draw(canvas, heading, area.min);
        if !value.is_empty() {
            let label = Label::new(SMALL, color).right();
            label.draw(canvas, value, top_right(area));
        }
    }

    /// A line with only a heading.
    pub fn heading(&mut self, canvas: &mut Canvas, heading: &str) {
        self.row(canvas, heading, "", DIM);
    }

    /// A faint line between two groups, with room above and below it.
    pub fn rule(&mut self, canvas: &mut Canvas) {
        self.skip(7.0);
        canvas.rect(self.take(1.0), DIM.fade(0.22));
        self.skip(8.0);
    }
}

pub fn top_right(area: Rect) -> Vec2 {
    vec2(area.max.x, area.min.y)
}
