//! Every script's counts, return addresses and parameters, as linked lists in one array. A script
//! is then plain data of a fixed size, and starting one allocates nothing.

use super::column::Column;
use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// The empty list.
pub(super) const NIL: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub(super) struct Cell {
    /// A parameter, a count, or the caller's list of parameters.
    pub value: f64,
    /// A return address, or else `NIL`.
    pub address: u32,
    next: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Stacks {
    pub cells: Column<Cell>,
    free: u32,
}

impl Stacks {
    pub fn new(room: usize) -> Self {
        Self {
            cells: Column::with_room(room),
            free: NIL,
        }
    }

    #[inline]
    pub fn push(&mut self, list: &mut u32, value: f64, address: u32) {
        let cell = Cell {
            value,
            address,
            next: *list,
        };
        if let Some(free) = self.cells.get_mut(self.free as usize) {
            *list = std::mem::replace(&mut self.free, free.next);
            *free = cell;
        } else {
            *list = self.cells.len() as u32;
            self.cells.push(cell);
        }
    }

    #[inline]
    pub fn pop(&mut self, list: &mut u32) -> Option<Cell> {
        let slot = self.cells.get_mut(*list as usize)?;
        let cell = *slot;
        slot.next = std::mem::replace(&mut self.free, *list);
        *list = cell.next;
        Some(cell)
    }

    #[inline]
    pub fn nth(&self, list: u32, index: u32) -> Option<f64> {
        let mut cell = self.cells.get(list as usize)?;
        for _ in 0..index {
            cell = self.cells.get(cell.next as usize)?;
        }
        Some(cell.value)
    }

    pub fn copy(&mut self, list: u32) -> u32 {
        let Some(&Cell { value, next, .. }) = self.cells.get(list as usize) else {
            return NIL;
        };
        let mut copy = self.copy(next);
        self.push(&mut copy, value, NIL);
        copy
    }

    /// Frees a list, and the lists of parameters that its calls saved.
    #[inline]
    pub fn release(&mut self, mut list: u32) {
        while let Some(cell) = self.pop(&mut list) {
            let mut saved = if cell.address == NIL {
                NIL
            } else {
                cell.value as u32
            };
            while self.pop(&mut saved).is_some() {}
        }
    }
}
