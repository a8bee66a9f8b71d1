//! All the states that the search keeps.

mod choice;
mod families;
mod forgetting;

pub(super) use families::{Address, Archive};
