//! What a body touched in one move.

use std::ops::Deref;
use std::{array, fmt, iter, slice};
use tierce_core::math::{IVec2, Vec2};

/// A move seldom touches more than three things, and a fixed number needs no allocation.
const CAPACITY: usize = 8;

/// A surface that a body ran into, stands on or was pushed by.
///
/// If it has neither a cell nor an obstacle, it is the solid [outside](super::Outside) of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// Points from the surface to the body, and has length 1. A level floor's is `(0, -1)`.
    pub normal: Vec2,
    /// The tile's cell. Of two that are touched together, it is the one nearer the body's centre.
    pub cell: Option<IVec2>,
    /// The obstacle's place among those that were given, counted from 0.
    pub obstacle: Option<usize>,
}

/// The last eight contacts of a move, in the order in which they were made. It reads as a slice.
#[derive(Clone, Copy, Default)]
pub struct Contacts {
    items: [Contact; CAPACITY],
    count: usize,
}

impl Contacts {
    pub(super) fn add(&mut self, contact: Contact) {
        if self.contains(&contact) {
            return;
        }
        if self.count == CAPACITY {
            self.items.rotate_left(1);
            self.count -= 1;
        }
        self.items[self.count] = contact;
        self.count += 1;
    }
}

impl Deref for Contacts {
    type Target = [Contact];

    fn deref(&self) -> &[Contact] {
        &self.items[..self.count]
    }
}

impl IntoIterator for Contacts {
    type Item = Contact;
    type IntoIter = iter::Take<array::IntoIter<Contact, CAPACITY>>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.into_iter().take(self.count)
    }
}

impl<'a> IntoIterator for &'a Contacts {
    type Item = &'a Contact;
    type IntoIter = slice::Iter<'a, Contact>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Debug for Contacts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}
