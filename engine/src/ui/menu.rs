//! A menu's state, and how a frame's input reaches it.
//!
//! The methods that list rows are in `rows`, and those that draw are in `drawing`.

use super::cursor::{Cursor, Move};
use super::editor::{Edit, Editor};
use super::listing::{Listing, Span};
use super::placement::Placement;
use super::pointer::{Drawn, Pointer};
use super::row_input::{RowEvent, RowInput};
use super::row_painter::TextBuffers;
use super::theme::{Cue, Theme};
use crate::input::{Control, Key, MenuInput, Mouse};
use crate::runtime::Context;
use tierce_core::math::Rect;

/// A column of rows with a cursor, for keys, pads, the mouse and touch.
///
/// In each update a screen calls [`begin`](Self::begin), and then lists the rows from the top.
/// Each call both shows a row and says what the player did to it, so a row that depends on
/// something is an `if`. The menu keeps only the cursor and what it needs in order to draw. Rows
/// that do not fit scroll, and a steady frame allocates nothing.
///
/// ```
/// use tierce::app::{Context, Flow, Screen};
/// use tierce::prelude::*;
/// use tierce::ui::{Menu, OptionsScreen};
///
/// #[derive(Default)]
/// struct Title {
///     menu: Menu,
/// }
///
/// impl Screen for Title {
///     fn update(&mut self, context: &mut Context) -> Result<Flow> {
///         let menu = self.menu.begin(context);
///         menu.heading("My game");
///         if menu.button("Options") {
///             return Ok(Flow::push(OptionsScreen::new::<Button>()));
///         }
///         if context.can_quit() && menu.button("Quit") {
///             return Ok(Flow::Quit);
///         }
///         Ok(Flow::Stay)
///     }
///
///     fn draw(&mut self, canvas: &mut Canvas) {
///         self.menu.draw(canvas);
///     }
/// }
/// ```
#[derive(Debug)]
pub struct Menu {
    pub(super) theme: Theme,
    /// The rows that this frame has listed so far.
    pub(super) listing: Listing,
    /// The last whole listing, which is drawn.
    pub(super) shown: Listing,
    /// Whether `listing` has been begun, and has not yet taken the place of `shown`.
    is_listing: bool,
    pub(super) next_row: NextRow,
    pub(super) cursor: Cursor,
    pub(super) wanted_move: Option<Move>,
    /// For the row under the cursor, which takes it when it is listed.
    pub(super) event: Option<RowEvent>,
    /// Whether this frame's input may have made the screen return before it listed every row.
    may_leave_early: bool,
    went_back: bool,
    /// While the value of the row under the cursor is being entered.
    pub(super) editor: Option<Editor>,
    /// The text that was confirmed in this frame.
    pub(super) entered: Option<String>,
    /// A sound for what a row did, which waits for the next frame's context.
    pub(super) late_cue: Option<Cue>,
    pointer: Pointer,
    /// As it was last drawn.
    pub(super) placement: Option<Placement>,
    /// For each row that was last drawn, the area of its value.
    pub(super) value_areas: Vec<Rect>,
    pub(super) buffers: TextBuffers,
    pub(super) is_touch: bool,
    seconds: f32,
}

/// What has been said of the row that is listed next.
#[derive(Debug, Default)]
pub(super) struct NextRow {
    pub hint: Span,
    pub is_disabled: bool,
}

impl Default for Menu {
    fn default() -> Self {
        Self::new(Theme::default())
    }
}

impl Menu {
    /// One with no rows yet, and its cursor on the first.
    pub fn new(theme: Theme) -> Self {
        Self {
            theme,
            listing: Listing::new(),
            shown: Listing::new(),
            is_listing: false,
            next_row: NextRow::default(),
            cursor: Cursor::new(),
            wanted_move: None,
            event: None,
            may_leave_early: false,
            went_back: false,
            editor: None,
            entered: None,
            late_cue: None,
            pointer: Pointer::default(),
            placement: None,
            value_areas: Vec::new(),
            buffers: TextBuffers::new(),
            is_touch: false,
            seconds: 0.0,
        }
    }

    /// Reads this frame's input, and starts a new list of rows. Call it once in each update in
    /// which the menu is open. The screen may return as soon as a row is picked.
    pub fn begin(&mut self, context: &mut Context) -> &mut Self {
        self.begin_without_input(context);
        let cue = if self.editor.is_some() {
            self.follow_editor(context)
        } else {
            let pointer_cue = self.follow_pointer(context);
            self.follow_controls(context).or(pointer_cue)
        };
        let is_picked = self.event == Some(RowEvent::Input(RowInput::Pick));
        self.may_leave_early = is_picked || self.went_back || self.entered.is_some();
        if let Some(cue) = self.late_cue.take().or(cue) {
            self.theme.play(context.audio(), cue);
        }
        self
    }

    /// As [`begin`](Self::begin), for a frame whose input is meant for something else, such as the
    /// one in which Escape opens a pause menu.
    pub fn begin_without_input(&mut self, context: &Context) -> &mut Self {
        // Usually drawing has done both.
        self.end_listing();
        if !self.shown.rows.is_empty() {
            self.move_cursor();
        }
        self.listing.clear();
        self.is_listing = true;
        self.next_row = NextRow::default();
        self.event = None;
        self.entered = None;
        self.went_back = false;
        self.may_leave_early = false;
        self.is_touch = context.devices().is_touch();
        self.seconds += context.elapsed().as_secs_f32();
        self
    }

    /// Whether the player asked to leave in this frame: by Escape or X, a pad's B or Start, or the
    /// mouse's right or back button.
    pub fn went_back(&self) -> bool {
        self.went_back
    }

    /// The index of the chosen row, counting all rows from 0.
    pub fn cursor(&self) -> usize {
        self.cursor.row
    }

    /// Moves the cursor to a row, and scrolls it into view. Any index past the end is the last row.
    pub fn set_cursor(&mut self, index: usize) {
        self.event = None;
        self.editor = None;
        self.cursor.row = index;
        self.wanted_move = Some(Move::To(index));
    }

    /// Scrolls by as many rows as are in view, as Page Up and Page Down do.
    pub fn turn_page(&mut self, direction: RowInput) {
        self.wanted_move = Some(match direction {
            RowInput::Previous => Move::PageUp,
            RowInput::Next | RowInput::Pick => Move::PageDown,
        });
    }

    /// How many rows are out of view below the last that is drawn.
    pub fn rows_below(&self) -> usize {
        self.shown.rows.len() - self.cursor.rows_in_view(&self.shown).end
    }

    /// For how long it has been open, in seconds of real time, for animations.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    /// Makes this frame's rows the ones that are shown, unless the screen left before their end.
    /// When rows come or go, the cursor stays with its own.
    pub(super) fn end_listing(&mut self) {
        let count = self.listing.rows.len();
        let is_cut_short = self.may_leave_early && count < self.shown.rows.len();
        if self.is_listing && !is_cut_short {
            if count != self.shown.rows.len()
                && let Some(row) = self.listing.find_again(&self.shown, self.cursor.row)
            {
                self.cursor.row = row;
            }
            std::mem::swap(&mut self.listing, &mut self.shown);
        }
        self.is_listing = false;
        self.listing.clear();
    }

    pub(super) fn move_cursor(&mut self) {
        self.cursor.settle(&self.shown);
        if let Some(wanted) = self.wanted_move.take() {
            self.cursor.make_move(wanted, &self.shown);
        }
    }

    fn follow_pointer(&mut self, context: &Context) -> Option<Cue> {
        let devices = context.devices();
        if devices.pressed(Mouse::Right) || devices.pressed(Mouse::Back) {
            self.went_back = true;
            return Some(Cue::Back);
        }
        let drawn = self.placement.as_ref().map(|placement| Drawn {
            listing: &self.shown,
            placement,
            value_areas: &self.value_areas,
        });
        let old_row = self.cursor.row;
        self.event = self
            .pointer
            .follow(context, drawn.as_ref(), &mut self.cursor);
        match self.event {
            Some(RowEvent::Input(RowInput::Pick)) => Some(Cue::Confirm),
            Some(RowEvent::Input(_)) => Some(Cue::Move),
            _ => (self.cursor.row != old_row).then_some(Cue::Move),
        }
    }

    fn follow_controls(&mut self, context: &Context) -> Option<Cue> {
        let control = context.frame.menu_control?;
        if let Some(wanted) = move_of(control) {
            self.wanted_move = Some(wanted);
            return Some(Cue::Move);
        }
        let (input, cue) = match MenuInput::from_control(control)? {
            MenuInput::Left => (RowInput::Previous, Cue::Move),
            MenuInput::Right => (RowInput::Next, Cue::Move),
            MenuInput::Confirm => (RowInput::Pick, Cue::Confirm),
            _ => {
                self.went_back = true;
                return Some(Cue::Back);
            }
        };
        self.event = Some(RowEvent::Input(input));
        Some(cue)
    }

    fn follow_editor(&mut self, context: &mut Context) -> Option<Cue> {
        let mut editor = self.editor.take()?;
        let devices = context.devices();
        editor.type_text(devices.text());
        let edit = match context.frame.menu_control {
            Some(control) => editor.press(control),
            None if devices.pressed(Mouse::Right) => Edit::Cancelled,
            None if self.is_clicked_elsewhere(context) => Edit::Confirmed,
            None => Edit::Nothing,
        };
        match edit {
            Edit::Confirmed => {
                self.entered = Some(editor.text.trim().into());
                Some(Cue::Confirm)
            }
            Edit::Cancelled => Some(Cue::Back),
            Edit::Changed | Edit::Nothing => {
                context.want_text();
                self.editor = Some(editor);
                (edit == Edit::Changed).then_some(Cue::Move)
            }
        }
    }

    /// Whether there was a click, and not on the row that has the cursor.
    fn is_clicked_elsewhere(&self, context: &Context) -> bool {
        let click = context.devices().click_position(Mouse::Left);
        let (Some(position), Some(placement)) = (click, &self.placement) else {
            return false;
        };
        let slot = placement.slot_at(position);
        slot.is_none_or(|slot| self.cursor.first + slot != self.cursor.row)
    }
}

fn move_of(control: Control) -> Option<Move> {
    match control {
        Control::Key(Key::PageUp) => Some(Move::PageUp),
        Control::Key(Key::PageDown) => Some(Move::PageDown),
        Control::Key(Key::Home) => Some(Move::To(0)),
        Control::Key(Key::End) => Some(Move::To(usize::MAX)),
        _ => match MenuInput::from_control(control)? {
            MenuInput::Up => Some(Move::Up),
            MenuInput::Down => Some(Move::Down),
            _ => None,
        },
    }
}
