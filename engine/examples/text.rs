//! Text: sizes, alignment, wrapping, measuring and fallback fonts.

mod common;

use tierce::prelude::*;

fn draw(clock: &common::Clock, canvas: &mut Canvas) {
    let style = TextStyle::new(18.0);
    canvas.clear(Color::hex(0x141828));
    canvas.text(
        "Tierce",
        vec2(20.0, 10.0),
        TextStyle::new(72.0).color(Color::hex(0x5fe0a0)),
    );
    for (align, x) in [
        (Align::Left, 20.0),
        (Align::Center, 320.0),
        (Align::Right, 620.0),
    ] {
        canvas.text(
            &format!("{align:?}\naligned text"),
            vec2(x, 120.0),
            style.align(align),
        );
    }
    // What the built-in font lacks comes from the system. `Font::with_fallback` ships your own.
    canvas.text(
        "Grüße, привет, こんにちは, 안녕하세요, 你好",
        vec2(20.0, 195.0),
        TextStyle::new(24.0),
    );

    let paragraph = "A tierce is a sixtieth of a second. Lines break between words, and 日本語は文字の間でも改行できます。";
    let style = style.wrap(400.0 + 150.0 * math::sin(clock.ticks as f32 / 60.0));
    let size = canvas.measure(paragraph, style);
    canvas.rounded_rect(
        Rect::new(30.0, 280.0, size.x, size.y).grown(10.0),
        6.0,
        0.0,
        Color::hex(0x2a3552),
    );
    canvas.text(paragraph, vec2(30.0, 280.0), style);
}

fn main() -> ExitCode {
    App::drawing("Text", draw).run()
}
