//! How menus look, sound and speak.

use crate::audio::Audio;
use crate::graphics::{Canvas, Color, Font, TextStyle};
use std::fmt;
use std::rc::Rc;
use tierce_core::math::{Rect, Vec2};

/// What a menu's sound is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cue {
    /// The cursor moved, or a value went a step.
    Move,
    /// A row was picked.
    Confirm,
    /// The player went back, or cancelled.
    Back,
}

/// Where a heading or a hint is, if it is apart from the rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct TextPlace {
    pub top: f32,
    pub size: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct RowSpacing {
    pub height: f32,
    pub gap: f32,
}

/// The characters of a slider that is written and not drawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Notches {
    pub filled: char,
    pub empty: char,
}

type DrawBackdrop = dyn Fn(&mut Canvas, f32);
type DrawCursor = dyn Fn(&mut Canvas, Rect, f32);
type PlayCue = dyn Fn(&mut Audio, Cue);

/// A menu's font, colours, place, sounds and words. Clones are cheap.
///
/// The default is silent, and is a dark panel in the middle of the canvas, sized to suit any
/// logical size. All lengths are in the canvas's logical units.
///
/// ```
/// use tierce::prelude::*;
/// use tierce::ui::{Menu, Theme};
///
/// let theme = Theme::default()
///     .accent(Color::hex(0xffd76a))
///     .area(Rect::new(20.0, 80.0, 140.0, 90.0))
///     .backdrop(|canvas, _seconds| canvas.clear(Color::hex(0x203050)));
/// let menu = Menu::new(theme);
/// ```
#[derive(Clone)]
pub struct Theme {
    font: Font,
    pub(super) text_size: Option<f32>,
    pub(super) text_color: Color,
    pub(super) dim_color: Color,
    pub(super) accent: Color,
    pub(super) panel: Color,
    pub(super) area: Option<Rc<dyn Fn(Vec2) -> Rect>>,
    pub(super) row_spacing: Option<RowSpacing>,
    pub(super) heading_place: Option<TextPlace>,
    pub(super) hint_place: Option<TextPlace>,
    pub(super) has_capital_headings: bool,
    pub(super) notches: Option<Notches>,
    pub(super) has_bracket_caret: bool,
    pub(super) backdrop: Option<Rc<DrawBackdrop>>,
    pub(super) cursor: Option<Rc<DrawCursor>>,
    sounds: Option<Rc<PlayCue>>,
    words: fn(&str) -> &str,
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            font: Font::default(),
            text_size: None,
            text_color: Color::WHITE,
            dim_color: Color::hex(0x9aa4b8),
            accent: Color::hex(0x6fc3ff),
            panel: Color::from_bytes([14, 18, 32, 230]),
            area: None,
            row_spacing: None,
            heading_place: None,
            hint_place: None,
            has_capital_headings: false,
            notches: None,
            has_bracket_caret: false,
            backdrop: None,
            cursor: None,
            sounds: None,
            words: |english| english,
        }
    }
}

impl Theme {
    /// Chooses the font. What it lacks, such as arrows, comes from the built-in one.
    #[must_use]
    pub fn font(mut self, font: &Font) -> Self {
        self.font = font.with_fallback(&Font::default());
        self
    }

    /// Chooses the size of the rows' text, which all other sizes follow unless they are set.
    #[must_use]
    pub fn text_size(mut self, size: f32) -> Self {
        self.text_size = Some(size);
        self
    }

    /// Chooses the colour of the heading and the chosen row, and that of hints and other rows.
    #[must_use]
    pub fn text_colors(mut self, bright: Color, dim: Color) -> Self {
        self.text_color = bright;
        self.dim_color = dim;
        self
    }

    /// Chooses the colour of the cursor and of the chosen row's value.
    #[must_use]
    pub fn accent(mut self, color: Color) -> Self {
        self.accent = color;
        self
    }

    /// Chooses the colour of the panel behind the menu. [`Color::CLEAR`] leaves it out.
    #[must_use]
    pub fn panel(mut self, color: Color) -> Self {
        self.panel = color;
        self
    }

    /// Puts the menu at the top of this area, and makes it as wide. Rows that do not fit scroll.
    #[must_use]
    pub fn area(self, area: Rect) -> Self {
        self.area_for(move |_| area)
    }

    /// As [`area`](Self::area), from the canvas's size, for a game that has more than one.
    #[must_use]
    pub fn area_for(mut self, area: impl Fn(Vec2) -> Rect + 'static) -> Self {
        self.area = Some(Rc::new(area));
        self
    }

    /// Chooses the height of a row, and the gap between two.
    #[must_use]
    pub fn rows(mut self, height: f32, gap: f32) -> Self {
        self.row_spacing = Some(RowSpacing { height, gap });
        self
    }

    /// Takes the heading out of the menu's area, and puts its top at this y, in text of this size.
    #[must_use]
    pub fn heading_at(mut self, top: f32, size: f32) -> Self {
        self.heading_place = Some(TextPlace { top, size });
        self
    }

    /// As [`heading_at`](Self::heading_at), for hints.
    #[must_use]
    pub fn hints_at(mut self, top: f32, size: f32) -> Self {
        self.hint_place = Some(TextPlace { top, size });
        self
    }

    /// Writes headings in capitals.
    #[must_use]
    pub fn capital_headings(mut self) -> Self {
        self.has_capital_headings = true;
        self
    }

    /// Writes a slider as a character for each step, up to 20, in place of a bar and a number.
    #[must_use]
    pub fn slider_notches(mut self, filled: char, empty: char) -> Self {
        self.notches = Some(Notches { filled, empty });
        self
    }

    /// Writes the caret of a text entry as brackets, as in `AB[C]`, in place of a line. Text that
    /// is too long for its row still has the line.
    #[must_use]
    pub fn bracket_caret(mut self) -> Self {
        self.has_bracket_caret = true;
        self
    }

    /// Draws something behind the menu. `draw` is given the menu's [age](super::Menu::seconds).
    #[must_use]
    pub fn backdrop(mut self, draw: impl Fn(&mut Canvas, f32) + 'static) -> Self {
        self.backdrop = Some(Rc::new(draw));
        self
    }

    /// Draws the cursor, behind the chosen row. `draw` is given that row's area and the menu's age.
    #[must_use]
    pub fn cursor(mut self, draw: impl Fn(&mut Canvas, Rect, f32) + 'static) -> Self {
        self.cursor = Some(Rc::new(draw));
        self
    }

    /// Gives the menu sounds: `play` is called for each.
    #[must_use]
    pub fn sounds(mut self, play: impl Fn(&mut Audio, Cue) + 'static) -> Self {
        self.sounds = Some(Rc::new(play));
        self
    }

    /// Rewords or translates all text that the engine supplies: "On" and "Off", the ready screens'
    /// headings, labels and hints, and the names of actions. Return the English to keep it.
    #[must_use]
    pub fn words(mut self, words: fn(&str) -> &str) -> Self {
        self.words = words;
        self
    }

    pub(crate) fn word<'a>(&self, english: &'a str) -> &'a str {
        (self.words)(english)
    }

    /// The same look in the middle of the canvas, for a menu that may not fit the theme's own area.
    #[cfg(online)]
    pub(crate) fn centred(mut self) -> Self {
        self.area = None;
        self.heading_place = None;
        self.hint_place = None;
        self
    }

    pub(super) fn play(&self, audio: &mut Audio, cue: Cue) {
        if let Some(play) = &self.sounds {
            play(audio, cue);
        }
    }

    pub(crate) fn style(&self, size: f32) -> TextStyle<'_> {
        TextStyle::new(size).font(&self.font)
    }
}

impl fmt::Debug for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Theme").finish_non_exhaustive()
    }
}
