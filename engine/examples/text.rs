//! Text: sizes, alignment, wrapping, measuring, other scripts and emoji.

mod common;

use common::Clock;
use tierce::prelude::*;

const GREETINGS: &str =
    "Grüße, привет, こんにちは, 안녕하세요, 你好\nمرحبا, hello, שלום, नमस्ते, สวัสดี 👋🏽";
const PARAGRAPH: &str = "A tierce is a sixtieth of a second. Lines break between words, at soft \
    hy\u{ad}phens in ex\u{ad}tra\u{ad}or\u{ad}di\u{ad}nar\u{ad}i\u{ad}ly long ones, and \
    日本語は文字の間でも改行できます。";

fn draw(clock: &Clock, canvas: &mut Canvas) {
    canvas.clear(Color::hex(0x141828));

    let heading = TextStyle::new(72.0).color(Color::hex(0x5fe0a0));
    canvas.text("Tierce", vec2(20.0, 10.0), heading);

    draw_aligned(Align::Left, 20.0, canvas);
    draw_aligned(Align::Center, 320.0, canvas);
    draw_aligned(Align::Right, 620.0, canvas);

    // What the built-in font lacks comes from the system. `Font::with_fallback` ships your own.
    canvas.text(GREETINGS, vec2(20.0, 195.0), TextStyle::new(24.0));

    let seconds = clock.ticks as f32 / 60.0;
    let width = 400.0 + 150.0 * math::sin(seconds);
    draw_paragraph_in_a_box(vec2(30.0, 300.0), width, canvas);
}

fn draw_aligned(align: Align, x: f32, canvas: &mut Canvas) {
    let text = format!("{align:?}\naligned text");
    canvas.text(&text, vec2(x, 120.0), TextStyle::new(18.0).align(align));
}

/// The text is measured first, so that the box behind it fits.
fn draw_paragraph_in_a_box(top_left: Vec2, width: f32, canvas: &mut Canvas) {
    let style = TextStyle::new(18.0).wrap(width);
    let size = canvas.measure(PARAGRAPH, style);
    let bounds = Rect::new(top_left.x, top_left.y, size.x, size.y);
    canvas.rounded_rect(bounds.grown(10.0), 6.0, 0.0, Color::hex(0x2a3552));
    canvas.text(PARAGRAPH, top_left, style);
}

fn main() -> ExitCode {
    App::drawing("Text", draw).run()
}
