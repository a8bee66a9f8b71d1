//! Every script's loop counts, return addresses and parameters, as linked lists in one array. A
//! script is then plain data of a fixed size, and starting one allocates nothing.
//!
//! A list is the index of its first cell. Each thread has two: its stack, of open loops and calls,
//! and its parameters.

use crate::bullets::field::Column;
use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// The list with no cells. It is past the end of the array.
pub(super) const EMPTY: u32 = u32::MAX;

/// The address in a cell that is not a call.
const NO_ADDRESS: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
struct Cell {
    /// A parameter, a loop's count, or in a call the caller's list of parameters.
    value: f64,
    /// In a call, where it returns to.
    address: u32,
    next: u32,
}

/// What a call saves, for its return to restore.
#[derive(Clone, Copy)]
pub(super) struct Caller {
    pub parameters: u32,
    pub return_address: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Stacks {
    cells: Column<Cell>,
    /// The list of the cells that are not in use. The array grows only when it is empty.
    free: u32,
}

/// Written out, since a derived `clone_from` would not reuse the memory.
impl Clone for Stacks {
    fn clone(&self) -> Self {
        Self {
            cells: self.cells.clone(),
            free: self.free,
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.cells.clone_from(&source.cells);
        self.free = source.free;
    }
}

impl Stacks {
    pub(super) fn new(room: usize) -> Self {
        Self {
            cells: Column::with_room(room),
            free: EMPTY,
        }
    }

    /// The most cells that have been in use at once.
    #[inline]
    pub(super) fn peak(&self) -> usize {
        self.cells.len()
    }

    /// Whether this many cells can be had without raising the [peak](Self::peak).
    pub(super) fn has_free(&self, count: u32) -> bool {
        count == 0 || self.nth(self.free, count - 1).is_some()
    }

    /// Puts a parameter or a loop's count at the front of a list.
    #[inline]
    pub(super) fn push_value(&mut self, list: &mut u32, value: f64) {
        self.push(list, value, NO_ADDRESS);
    }

    #[inline]
    pub(super) fn push_caller(&mut self, stack: &mut u32, caller: Caller) {
        self.push(stack, caller.parameters.into(), caller.return_address);
    }

    #[inline]
    pub(super) fn pop_caller(&mut self, stack: &mut u32) -> Option<Caller> {
        let cell = self.pop(stack)?;
        Some(Caller {
            parameters: cell.value as u32,
            return_address: cell.address,
        })
    }

    /// Counts one round of the innermost loop, and returns whether it has more. If not, it is popped.
    #[inline]
    pub(super) fn count_down(&mut self, stack: &mut u32) -> bool {
        let rounds = &mut self.cells[*stack as usize].value;
        *rounds -= 1.0;
        if *rounds > 0.0 {
            return true;
        }
        self.pop(stack);
        false
    }

    #[inline]
    fn push(&mut self, list: &mut u32, value: f64, address: u32) {
        let cell = Cell {
            value,
            address,
            next: *list,
        };
        if let Some(slot) = self.cells.get_mut(self.free as usize) {
            *list = self.free;
            self.free = slot.next;
            *slot = cell;
        } else {
            *list = self.cells.len() as u32;
            self.cells.push(cell);
        }
    }

    #[inline]
    fn pop(&mut self, list: &mut u32) -> Option<Cell> {
        let slot = self.cells.get_mut(*list as usize)?;
        let cell = *slot;
        slot.next = self.free;
        self.free = *list;
        *list = cell.next;
        Some(cell)
    }

    /// The value at this index of a list, if it is that long.
    #[inline]
    pub(super) fn nth(&self, list: u32, index: u32) -> Option<f64> {
        let mut cell = self.cells.get(list as usize)?;
        for _ in 0..index {
            cell = self.cells.get(cell.next as usize)?;
        }
        Some(cell.value)
    }

    /// How many cells a list has.
    pub(super) fn len_of(&self, mut list: u32) -> u32 {
        let mut length = 0;
        while let Some(cell) = self.cells.get(list as usize) {
            length += 1;
            list = cell.next;
        }
        length
    }

    /// Copies a list of parameters. Those are few, which bounds the recursion.
    pub(super) fn copy(&mut self, list: u32) -> u32 {
        let Some(&first) = self.cells.get(list as usize) else {
            return EMPTY;
        };
        let mut copy = self.copy(first.next);
        self.push_value(&mut copy, first.value);
        copy
    }

    /// Frees a list, and the lists of parameters that its calls saved.
    #[inline]
    pub(super) fn release(&mut self, mut list: u32) {
        while let Some(cell) = self.pop(&mut list) {
            if cell.address != NO_ADDRESS {
                let mut saved_parameters = cell.value as u32;
                while self.pop(&mut saved_parameters).is_some() {}
            }
        }
    }
}
