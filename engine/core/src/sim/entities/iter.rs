//! Goes through the entities of a collection, from the first slot to the last.

use super::handle::Handle;
use super::slot::Slot;
use std::iter::Enumerate;
use std::slice;

/// Each entity with its handle, from [`Entities::iter`](super::Entities::iter).
#[derive(Debug)]
pub struct EntityIter<'a, T>(pub(super) Enumerate<slice::Iter<'a, Slot<T>>>);

/// Each entity with its handle, from [`Entities::iter_mut`](super::Entities::iter_mut).
#[derive(Debug)]
pub struct EntityIterMut<'a, T>(pub(super) Enumerate<slice::IterMut<'a, Slot<T>>>);

impl<T> Clone for EntityIter<'_, T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<'a, T> Iterator for EntityIter<'a, T> {
    type Item = (Handle<T>, &'a T);

    fn next(&mut self) -> Option<Self::Item> {
        for (index, slot) in &mut self.0 {
            if let Some(value) = &slot.value {
                return Some((Handle::new(index as u32, slot.generation), value));
            }
        }
        None
    }
}

impl<'a, T> Iterator for EntityIterMut<'a, T> {
    type Item = (Handle<T>, &'a mut T);

    fn next(&mut self) -> Option<Self::Item> {
        for (index, slot) in &mut self.0 {
            if let Some(value) = &mut slot.value {
                return Some((Handle::new(index as u32, slot.generation), value));
            }
        }
        None
    }
}
