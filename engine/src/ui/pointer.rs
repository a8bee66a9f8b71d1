//! What the mouse, or a finger, does to the rows that were last drawn.
//!
//! A row is picked when the button is let go on it, since a press may also begin a drag.

use super::cursor::Cursor;
use super::listing::{Listing, RowKind};
use super::placement::Placement;
use super::row_input::{RowEvent, RowInput};
use crate::input::Mouse;
use crate::runtime::{Context, Video};
use std::time::Duration;
use tierce_core::math::{Rect, Vec2};

/// A mouse that has moved by less than this many ems was only shaken.
const SHAKE: f32 = 0.15;
/// A press that moves by this share of a row is a drag.
const DRAG: f32 = 0.5;
/// An arrow, or the end of a track, can be hit from this many ems away.
const REACH: f32 = 1.2;
/// A notch of the wheel scrolls by a row for each this many in view, and by at least one.
const ROWS_IN_VIEW_PER_NOTCH: usize = 5;
/// A new display setting moves the picture under a still mouse, for up to this long.
const DISPLAY_SETTLING: Duration = Duration::from_secs(1);
/// A new window may learn where the mouse is only in the course of this many frames.
const OPENING_FRAMES: u64 = 30;

/// What is where, as it was last drawn.
pub(super) struct Drawn<'a> {
    pub listing: &'a Listing,
    pub placement: &'a Placement,
    /// For each row in view, the area of its value or its track.
    pub value_areas: &'a [Rect],
}

impl Drawn<'_> {
    /// The row at a point, if it takes the cursor.
    fn row_at(&self, point: Vec2, cursor: &Cursor) -> Option<usize> {
        let row = cursor.first + self.placement.slot_at(point)?;
        let is_in_view = cursor.rows_in_view(self.listing).contains(&row);
        (is_in_view && self.listing.takes_cursor(row)).then_some(row)
    }

    fn value_area(&self, point: Vec2) -> Option<Rect> {
        let slot = self.placement.slot_at(point)?;
        self.value_areas.get(slot).copied()
    }

    fn scrolls(&self) -> bool {
        self.listing.rows.len() > self.placement.page
    }
}

/// What the held button has taken hold of.
#[derive(Clone, Copy, Debug)]
enum Grip {
    /// The rows, at `from`, when `first` was the first in view.
    Rows {
        from: Vec2,
        first: usize,
        is_dragged: bool,
    },
    Slider {
        row: usize,
        track: Rect,
    },
    ScrollBar,
}

#[derive(Debug, Default)]
pub(super) struct Pointer {
    /// Where the mouse last came to rest.
    resting_place: Vec2,
    grip: Option<Grip>,
    /// The frame in which it was last followed.
    last_frame: Option<u64>,
    video: Option<Video>,
    settling_left: Duration,
}

impl Pointer {
    /// Moves the cursor, scrolls, and returns what is done to the row under the cursor. Until the
    /// menu has been drawn, it only notes where the mouse is.
    pub fn follow(
        &mut self,
        context: &Context,
        drawn: Option<&Drawn>,
        cursor: &mut Cursor,
    ) -> Option<RowEvent> {
        let em = drawn.map_or(0.0, |drawn| drawn.placement.em);
        let has_moved = self.has_moved(context, em);
        let drawn = drawn?;
        let devices = context.devices();
        let position = devices.pointer();
        scroll_by_wheel(context, drawn, cursor);

        let mut grip_position = position;
        if let Some(pressed_at) = devices.click_position(Mouse::Left) {
            self.grip = take_hold(pressed_at, drawn, cursor);
            if !devices.held(Mouse::Left) {
                grip_position = pressed_at;
            }
        }
        if self.grip.is_some() {
            let is_let_go = !devices.held(Mouse::Left);
            return self.follow_grip(grip_position, is_let_go, drawn, cursor);
        }
        if has_moved
            && !devices.is_touch()
            && context.menu().is_none()
            && let Some(row) = drawn.row_at(position, cursor)
        {
            cursor.row = row;
        }
        None
    }

    /// What happened while another screen was up does not count.
    fn has_moved(&mut self, context: &Context, em: f32) -> bool {
        let frame = context.frame.number;
        let was_away = self.last_frame.replace(frame) != frame.checked_sub(1);
        if was_away || context.lost_focus() {
            self.grip = None;
        }
        self.settling_left = self.settling_left.saturating_sub(context.elapsed());
        let old_video = self.video.replace(context.video());
        if old_video.is_some_and(|old| old != context.video()) {
            self.settling_left = DISPLAY_SETTLING;
        }

        let position = context.devices().pointer();
        let is_ignored = was_away || frame <= OPENING_FRAMES || !self.settling_left.is_zero();
        let has_moved = position.distance(self.resting_place) > SHAKE * em;
        if has_moved || is_ignored {
            self.resting_place = position;
        }
        has_moved && !is_ignored
    }

    fn follow_grip(
        &mut self,
        position: Vec2,
        is_let_go: bool,
        drawn: &Drawn,
        cursor: &mut Cursor,
    ) -> Option<RowEvent> {
        let mut event = None;
        match self.grip.as_mut()? {
            Grip::Rows {
                from,
                first,
                is_dragged,
            } => {
                let rows_dragged = (from.y - position.y) / drawn.placement.pitch();
                *is_dragged |= drawn.scrolls() && rows_dragged.abs() > DRAG;
                if *is_dragged {
                    let first = first.saturating_add_signed(rows_dragged.round() as isize);
                    cursor.scroll_to(first, drawn.listing);
                } else if is_let_go {
                    event = click(*from, position, drawn, cursor);
                }
            }
            Grip::Slider { row, track } if *row == cursor.row => {
                let share = (position.x - track.min.x) / track.size().x;
                event = Some(RowEvent::Slide(share.clamp(0.0, 1.0)));
            }
            Grip::Slider { .. } => {}
            Grip::ScrollBar => drag_scroll_bar(position, drawn, cursor),
        }
        if is_let_go {
            self.grip = None;
        }
        event
    }
}

fn take_hold(point: Vec2, drawn: &Drawn, cursor: &mut Cursor) -> Option<Grip> {
    let placement = drawn.placement;
    if drawn.scrolls() && placement.scroll_bar_reach().contains(point) {
        return Some(Grip::ScrollBar);
    }
    let value_area = drawn.value_area(point)?;
    if let Some(row) = drawn.row_at(point, cursor) {
        cursor.row = row;
        let is_slider = matches!(drawn.listing.rows[row].kind, RowKind::Slider { .. });
        if is_slider && point.x >= value_area.min.x - REACH * placement.em {
            let track = value_area;
            return Some(Grip::Slider { row, track });
        }
    }
    Some(Grip::Rows {
        from: point,
        first: cursor.first,
        is_dragged: false,
    })
}

/// Nothing, unless the button went down and came up on the row that has the cursor.
fn click(down: Vec2, up: Vec2, drawn: &Drawn, cursor: &Cursor) -> Option<RowEvent> {
    if drawn.row_at(down, cursor)? != cursor.row || drawn.row_at(up, cursor)? != cursor.row {
        return None;
    }
    let value = drawn.value_area(down)?;
    let reach = REACH * drawn.placement.em;
    let is_at_left_end = (down.x - value.min.x).abs() < reach && down.x < value.center().x;
    let input = match drawn.listing.rows[cursor.row].kind {
        RowKind::Slider { .. } => return None,
        RowKind::Stepper if is_at_left_end => RowInput::Previous,
        RowKind::Stepper if down.x > value.max.x - reach => RowInput::Next,
        _ => RowInput::Pick,
    };
    Some(RowEvent::Input(input))
}

/// Puts the middle of the thumb under the pointer.
fn drag_scroll_bar(position: Vec2, drawn: &Drawn, cursor: &mut Cursor) {
    if !drawn.scrolls() {
        return;
    }
    let bar = drawn.placement.scroll_bar();
    let thumb = drawn.placement.thumb(0, drawn.listing.rows.len());
    let travel = bar.size().y - thumb.size().y;
    let progress = ((position.y - thumb.center().y) / travel).clamp(0.0, 1.0);
    let first = progress * cursor.last_first(drawn.listing) as f32;
    cursor.scroll_to(first.round() as usize, drawn.listing);
}

fn scroll_by_wheel(context: &Context, drawn: &Drawn, cursor: &mut Cursor) {
    let notches_down = -context.devices().wheel() as isize;
    if notches_down != 0 {
        let rows_per_notch = (cursor.page / ROWS_IN_VIEW_PER_NOTCH).max(1) as isize;
        let rows = notches_down * rows_per_notch;
        cursor.scroll_to(cursor.first.saturating_add_signed(rows), drawn.listing);
    }
}
