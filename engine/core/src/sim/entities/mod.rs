//! A collection whose items are named by handles, and which survives saving exactly.

mod collection;
mod handle;
mod iter;
mod slot;
#[cfg(test)]
mod tests;

pub use collection::Entities;
pub use handle::Handle;
pub use iter::{EntityIter, EntityIterMut};
