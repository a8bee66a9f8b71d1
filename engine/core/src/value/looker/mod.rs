//! Lists a value's fields as flat [leaves](super::Leaf), which a search compares from state to state.
//!
//! A long list, such as a map's tiles, would give too many leaves. It gives a hash of its items
//! instead, and those few that differ from the first value that was looked at.

mod address;
mod coordinates;
mod items;
#[cfg(test)]
mod tests;
mod walker;

pub(crate) use walker::Looker;
