//! Which row is chosen, and which rows are in view. A menu scrolls by whole rows.

use super::listing::Listing;
use std::ops::Range;

/// A move that waits until the frame's rows are known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Move {
    Up,
    Down,
    PageUp,
    PageDown,
    /// To this row, which is brought into view.
    To(usize),
}

#[derive(Debug)]
pub(super) struct Cursor {
    pub row: usize,
    /// The first row in view.
    pub first: usize,
    /// How many rows there is room for; at least 1.
    pub page: usize,
}

impl Cursor {
    pub fn new() -> Self {
        Self {
            row: 0,
            first: 0,
            page: 1,
        }
    }

    pub fn rows_in_view(&self, listing: &Listing) -> Range<usize> {
        let end = listing.rows.len().min(self.first + self.page);
        self.first.min(end)..end
    }

    /// The first row in view when the menu is scrolled to its end.
    pub fn last_first(&self, listing: &Listing) -> usize {
        listing.rows.len().saturating_sub(self.page)
    }

    /// Goes to the nearest row that takes the cursor, downwards if there is one.
    pub fn settle(&mut self, listing: &Listing) {
        let count = listing.rows.len();
        let row = self.row.min(count);
        let mut nearest_first = (row..count).chain((0..row).rev());
        let found = nearest_first.find(|&index| listing.takes_cursor(index));
        self.row = found.unwrap_or(0);
        self.first = self.first.min(self.last_first(listing));
    }

    pub fn make_move(&mut self, wanted: Move, listing: &Listing) {
        match wanted {
            Move::Up => self.step_up(listing),
            Move::Down => self.step_down(listing),
            Move::PageUp => {
                self.first = self.first.saturating_sub(self.page);
                self.jump(self.row.saturating_sub(self.page), listing);
            }
            Move::PageDown => {
                self.first += self.page;
                self.jump(self.row.saturating_add(self.page), listing);
            }
            Move::To(row) => {
                self.row = row.min(listing.rows.len().saturating_sub(1));
                self.reveal();
                self.jump(self.row, listing);
            }
        }
    }

    /// Scrolls, and takes the cursor along if it would leave the view.
    pub fn scroll_to(&mut self, first: usize, listing: &Listing) {
        self.first = first.min(self.last_first(listing));
        let in_view = self.rows_in_view(listing);
        let choices = in_view.filter(|&index| listing.takes_cursor(index));
        if let Some(nearest) = choices.min_by_key(|index| index.abs_diff(self.row)) {
            self.row = nearest;
        }
    }

    /// Scrolls as little as brings the cursor into view.
    pub fn reveal(&mut self) {
        let lowest_first = (self.row + 1).saturating_sub(self.page);
        self.first = self.first.clamp(lowest_first, self.row);
    }

    fn jump(&mut self, row: usize, listing: &Listing) {
        self.row = row;
        self.settle(listing);
        self.scroll_to(self.first, listing);
    }

    /// Rows that take no cursor are scrolled through one by one, so that all can be read.
    fn step_down(&mut self, listing: &Listing) {
        let mut within_reach = self.row + 1..self.first + self.page + 1;
        if let Some(next) = within_reach.find(|&i| listing.takes_cursor(i)) {
            self.row = next;
            self.reveal();
        } else if self.first < self.last_first(listing) {
            self.first += 1;
        } else {
            self.first = 0;
            self.jump(0, listing);
        }
    }

    fn step_up(&mut self, listing: &Listing) {
        let within_reach = self.first.saturating_sub(1)..self.row;
        if let Some(next) = within_reach.rev().find(|&i| listing.takes_cursor(i)) {
            self.row = next;
            self.reveal();
        } else if self.first > 0 {
            self.first -= 1;
        } else {
            self.first = self.last_first(listing);
            self.jump(listing.rows.len(), listing);
        }
    }
}
