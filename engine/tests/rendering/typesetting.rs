//! The order, the forms and the places of glyphs, in many scripts.
//!
//! A text is compared with pieces that are drawn one by one, from the left, so that the tests hold
//! for whichever fonts are installed.

use crate::common::*;
use std::process::Command;
use tierce::app::Offscreen;
use tierce::graphics::{Font, Image};
use tierce::prelude::*;

fn style() -> TextStyle<'static> {
    TextStyle::new(20.0)
}

fn wide_screen() -> Offscreen {
    Offscreen::new(Layout::new(256, 96), 256, 96).unwrap()
}

/// Each row is a line, and its pieces go from the left to the right.
fn draw_pieces(canvas: &mut Canvas, rows: &[&[&str]], style: TextStyle) {
    let line_height = canvas.measure("", style).y;
    for (row, pieces) in rows.iter().enumerate() {
        let mut pen = vec2(0.0, row as f32 * line_height);
        for piece in *pieces {
            canvas.text(piece, pen, style);
            pen.x += canvas.measure(piece, style).x;
        }
    }
}

#[track_caller]
fn assert_shown_as(text: &str, style: TextStyle, rows: &[&[&str]]) {
    let mut screen = wide_screen();
    let whole = screen.draw(|canvas| canvas.text(text, Vec2::ZERO, style));
    let whole = whole.unwrap();
    let pieces = screen.draw(|canvas| draw_pieces(canvas, rows, style));
    assert!(coverage(&whole).area > 5.0, "{text} is blank");
    assert!(whole == pieces.unwrap(), "{text} is not shown as {rows:?}");
}

fn width_of(text: &str, style: TextStyle) -> f32 {
    let mut width = 0.0;
    render(|canvas| width = canvas.measure(text, style).x);
    width
}

#[test]
#[ignore = "needs Arabic and Hebrew fonts, which `tests/run` installs"]
fn hebrew_and_arabic_run_from_right_to_left() {
    // Fonts do not kern these pairs.
    assert_shown_as("אם", style(), &[&["ם", "א"]]);
    assert_shown_as("اب", style(), &[&["ب", "ا"]]);
}

#[test]
#[ignore = "needs an Arabic font, which `tests/run` installs"]
fn arabic_letters_join() {
    // The joiner asks for the form that a letter has beside another.
    assert_shown_as("با", style(), &[&["\u{200d}ا", "ب\u{200d}"]]);
    assert!(width_of("با", style()) < width_of("اب", style()));
}

#[test]
#[ignore = "needs a Hebrew font, which `tests/run` installs"]
fn in_mixed_text_numbers_keep_their_order_and_brackets_face_their_contents() {
    assert_shown_as("a אב 12 ג b", style(), &[&["a ", "ג", " 12 ", "אב", " b"]]);
    assert_shown_as("א (ב) cd!", style(), &[&["!cd (", "ב", ") ", "א"]]);
}

#[test]
#[ignore = "needs a Hebrew font, which `tests/run` installs"]
fn right_to_left_text_wraps_with_its_first_words_on_the_first_line() {
    let style = style().wrap(width_of("אב גד", style()));
    assert_shown_as("אב גד הו", style, &[&["גד", " ", "אב"], &["הו"]]);
}

#[test]
#[ignore = "needs Indic fonts, which `tests/run` installs"]
fn hindi_is_shaped_after_latin_in_the_same_font() {
    let with_both = ["--format=%{file}\n", ":charset=61 915"];
    let listed = Command::new("fc-list").args(with_both).output().unwrap();
    let files = String::from_utf8(listed.stdout).unwrap();
    let file = std::fs::read(files.lines().min().unwrap()).unwrap();
    let font = Font::from_bytes(file).unwrap();
    let style = style().font(&font);
    // The vowel sign goes before its consonant, and the three characters after it make one glyph.
    assert_shown_as("a किक्ष", style, &[&["a ", "कि", "क्ष"]]);
    assert!(width_of("क्ष", style) < width_of("कष", style));
}

#[test]
#[ignore = "needs the fonts of many scripts, which `tests/run` installs"]
fn a_text_looks_the_same_whatever_was_drawn_before() {
    const TEXTS: [&str; 8] = ["ก", "ক।", "क।", "ب،", "א", "⚠ ♞", "あ。", "🟩"];
    let draw = |screen: &mut Offscreen, text: &str| -> Image {
        let picture = screen.draw(|canvas| canvas.text(text, Vec2::ZERO, style()));
        picture.unwrap()
    };
    let mut screen = wide_screen();
    let forwards = TEXTS.map(|text| draw(&mut screen, text));
    drop(screen);

    let mut screen = wide_screen();
    for (text, expected) in TEXTS.into_iter().zip(forwards).rev() {
        assert!(draw(&mut screen, text) == expected, "{text}");
    }
}

/// The built-in font, and the same again as a game would load it, which is shaped in full.
fn both_kinds_of_font() -> [Font; 2] {
    let loaded = Font::from_bytes(epaint_default_fonts::HACK_REGULAR).unwrap();
    [Font::default(), loaded]
}

#[test]
fn a_soft_hyphen_shows_only_where_the_line_breaks() {
    const WORD: &str = "ty\u{ad}pe\u{ad}set\u{ad}ter";
    for font in both_kinds_of_font() {
        let style = style().font(&font);
        let column = width_of("m", style);
        assert_shown_as(WORD, style, &[&["typesetter"]]);
        assert_shown_as(WORD, style.wrap(8.0 * column), &[&["typeset-"], &["ter"]]);
        // Seven letters would fit here, but not with their hyphen.
        assert_shown_as(WORD, style.wrap(7.0 * column), &[&["type-"], &["setter"]]);
        assert_shown_as("ab\u{ad} cd", style.wrap(3.0 * column), &[&["ab"], &["cd"]]);
        assert_eq!(width_of(WORD, style.wrap(8.0 * column)), 8.0 * column);
    }
}

#[test]
#[ignore = "needs a Hebrew font, which `tests/run` installs"]
fn the_hyphen_of_a_right_to_left_word_is_at_its_left() {
    let style = style().wrap(width_of("אב-", style()));
    assert_shown_as("אב\u{ad}שם", style, &[&["-", "אב"], &["שם"]]);
}

#[test]
fn a_ligature_does_not_swallow_a_soft_hyphen() {
    let font = paints();
    let style = TextStyle::new(10.0).font(&font);
    assert_eq!(width_of("fi", style).round(), 10.0);
    assert_shown_as("ff\u{ad}iii", style.wrap(30.0), &[&["ff-"], &["iii"]]);
    assert_shown_as("f\u{ad}iii", style.wrap(30.0), &[&["f-"], &["iii"]]);
}

#[test]
#[cfg(feature = "dictionaries")]
#[ignore = "needs a Thai font, which `tests/run` installs"]
fn thai_breaks_between_its_words() {
    let style = style().wrap(width_of("ภาษาไท", style()));
    assert_shown_as("ภาษาไทย", style, &[&["ภาษา"], &["ไทย"]]);
}
