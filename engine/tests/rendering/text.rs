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

/// A glyph of [`paints`] that fills the screen, in text of this colour.
fn painted(glyph: &str, color: Color) -> Image {
    let font = paints();
    let style = TextStyle::new(64.0).font(&font).color(color);
    render(|canvas| canvas.text(glyph, Vec2::ZERO, style))
}

#[test]
fn the_layers_of_a_painted_glyph_are_moved_and_combined() {
    assert_eq!(corners(&painted("M", GREEN)), [RED, BLUE, RED, RED]);
    assert_eq!(corners(&painted("C", GREEN)), [RED, BLACK, RED, RED]);
}

#[test]
fn a_painted_glyph_has_its_gradients() {
    // Each is a place, and how far the colour there is from red to blue.
    let linear = [(0, 9, 0.0), (16, 50, 0.25), (63, 9, 1.0)];
    let radial = [(32, 32, 0.0), (32, 16, 0.5), (1, 1, 1.0)];
    let sweep = [(63, 31, 0.0), (32, 0, 0.5), (32, 63, 1.0)];
    for (glyph, places) in [("L", linear), ("R", radial), ("S", sweep)] {
        let image = painted(glyph, GREEN);
        for (x, y, expected) in places {
            let [red, green, blue, _] = image.pixel(x, y).to_bytes();
            let share = f32::from(blue) / 255.0;
            assert!((share - expected).abs() < 0.03, "{glyph} {x} {y}: {share}");
            assert!(red.abs_diff(255 - blue) <= 1 && green == 0, "{glyph}");
        }
    }
}

#[test]
fn a_coloured_glyph_fades_with_its_text() {
    let half_green = Color::from_bytes([0, 255, 0, 128]);
    let [red, green, ..] = painted("M", half_green).pixel(9, 9).to_bytes();
    assert!((125..=131).contains(&red) && green == 0, "{red}, {green}");
}
