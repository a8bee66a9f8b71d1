//! The placing of text, and the system's fonts.

use crate::common::*;
use tierce::graphics::{Font, Image};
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

#[test]
#[ignore = "needs Indic fonts, which `tests/run` installs"]
fn the_nine_indic_scripts_have_their_own_glyphs() {
    let missing = picture_of("\u{10fffd}");
    for text in ["ক", "क", "ક", "ਕ", "ಕ", "ക", "କ", "க", "క"] {
        let image = picture_of(text);
        assert!(coverage(&image).area > 5.0, "{text}");
        assert_ne!(image, missing, "{text}");
    }
}

#[test]
#[ignore = "needs an emoji font, which `tests/run` installs"]
fn an_emoji_keeps_its_colours_at_any_size() {
    const GREEN_SQUARE: &str = "🟩";
    for size in [8.0, 40.0, 400.0] {
        let image = render(|canvas| {
            let style = TextStyle::new(size).color(RED);
            let corner = MIDDLE - canvas.measure(GREEN_SQUARE, style) / 2.0;
            canvas.text(GREEN_SQUARE, corner, style);
        });
        let [red, green, ..] = image.pixel(32, 32).to_bytes();
        assert!(green > 150 && red < green, "{size}: {red}, {green}");
    }
}

#[test]
#[ignore = "needs an emoji font, which `tests/run` installs"]
fn emoji_of_several_characters_are_one_glyph() {
    let mut widths = Vec::new();
    render(|canvas| {
        for text in ["🟩", "👍🏽", "👩\u{200d}🚀", "🏳\u{fe0f}\u{200d}🌈", "🇯🇵"]
        {
            widths.push(canvas.measure(text, TextStyle::new(20.0)).x);
        }
    });
    assert_eq!(widths, [widths[0]; 5]);
}

#[test]
#[ignore = "needs a CJK font and an emoji font, which `tests/run` installs"]
fn a_symbol_takes_the_colour_of_its_text_unless_it_is_marked_as_an_emoji() {
    let picture_in = |color: Color, text: &str| {
        render(|canvas| {
            let style = TextStyle::new(40.0).color(color);
            // So that the emoji font has been found already.
            canvas.measure("🟩", style);
            canvas.text(text, Vec2::ZERO, style);
        })
    };
    let takes_colour = |text| picture_in(RED, text) != picture_in(BLUE, text);
    assert!(takes_colour("⚠"));
    assert!(!takes_colour("⚠\u{fe0f}"));
    // No ordinary font has this one, and a missing character's box would take the colour.
    assert!(!takes_colour("✅"));
}

/// `tests/data/make_font.py` describes it.
fn bars() -> Font {
    Font::from_bytes(include_bytes!("../data/bars.ttf")).unwrap()
}

#[test]
fn a_variable_font_is_regular_even_if_its_default_is_thin() {
    let font = bars();
    let style = TextStyle::new(50.0).font(&font);
    let image = render(|canvas| {
        assert_eq!(canvas.measure("II", style).x.round(), 40.0);
        canvas.text("I", Vec2::ZERO, style);
    });
    let width = coverage(&image).area / 50.0;
    assert_eq!(width.round(), 20.0);
}

#[test]
fn a_glyph_of_coloured_layers_keeps_its_colour_and_opacity() {
    let font = bars();
    let style = TextStyle::new(50.0).font(&font).color(GREEN);
    let image = render(|canvas| canvas.text("O", Vec2::ZERO, style));
    let [red, green, ..] = image.pixel(10, 25).to_bytes();
    assert!((120..=130).contains(&red) && green == 0, "{red}, {green}");
}
