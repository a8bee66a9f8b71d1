//! The placing of text, and the system's fonts.

use crate::common::*;
use tierce::graphics::Image;
use tierce::prelude::*;

#[test]
fn text_is_aligned_inside_its_measure() {
    const TEXT: &str = "Hg\nj";
    let style = TextStyle::new(20.0).align(Align::Right);
    let top_right = vec2(60.0, 10.0);
    let unclipped = render(|canvas| canvas.text(TEXT, top_right, style));
    let clipped = render(|canvas| {
        let size = canvas.measure(TEXT, style);
        let measured = Rect::new(top_right.x - size.x, top_right.y, size.x, size.y);
        canvas.with_clip(measured, |canvas| canvas.text(TEXT, top_right, style));
    });
    assert!(coverage(&clipped).area > 100.0);
    assert_eq!(clipped, unclipped);
}

#[test]
fn text_looks_the_same_after_thousands_of_other_texts() {
    let style = TextStyle::new(20.0);
    let draw = |canvas: &mut Canvas| canvas.text("Hg\nj", Vec2::ZERO, style);
    let mut screen = screen();
    let first = screen.draw(draw).unwrap();
    let crowded = screen.draw(|canvas| {
        for number in 0..3000 {
            canvas.measure(&number.to_string(), style);
        }
        draw(canvas);
    });
    assert_eq!(crowded.unwrap(), first);
    assert_eq!(screen.draw(draw).unwrap(), first);
}

fn picture_of(text: &str) -> Image {
    render(|canvas| canvas.text(text, Vec2::ZERO, TextStyle::new(20.0)))
}

#[test]
#[ignore = "needs a CJK font, which `tests/run` installs"]
fn japanese_korean_and_chinese_have_their_own_glyphs() {
    let missing = picture_of("\u{10fffd}");
    for text in ["あ", "カ", "한", "弹", "。"] {
        let image = picture_of(text);
        assert!(coverage(&image).area > 5.0, "{text}");
        assert_ne!(image, missing, "{text}");
    }
}
