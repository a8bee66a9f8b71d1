//! The list of saved replays.

mod row;
mod screen;

pub use screen::{Browser, PartnerChoice};
