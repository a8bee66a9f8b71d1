//! Small games of different kinds, each with one bug behind a long sequence of steps.
//!
//! They measure the explorer, so they are written as any author would write them, and give it no
//! hints. Each has fields that churn, which means that they change all the time and stand for no
//! progress. The seed reaches only those fields.

mod adventure;
mod baseline;
mod coop;
mod crane;
mod crates;
mod dungeon;
mod game;
mod platformer;
mod racing;
mod scenery;
mod script;
mod shop;
#[cfg(test)]
mod tests;

pub use adventure::Adventure;
pub use baseline::play_random_keys;
pub use coop::Coop;
pub use crane::Crane;
pub use crates::Crates;
pub use dungeon::Dungeon;
pub use game::{Planted, PlantedGame};
pub use platformer::Platformer;
pub use racing::Racing;
pub use shop::Shop;

/// Something to do with each game.
pub trait Visitor {
    /// Does it with one game.
    fn visit<G: PlantedGame>(&mut self);
}

/// Visits every game, always in the same order.
pub fn visit_all(visitor: &mut impl Visitor) {
    visitor.visit::<Dungeon>();
    visitor.visit::<Platformer>();
    visitor.visit::<Shop>();
    visitor.visit::<Adventure>();
    visitor.visit::<Coop>();
    visitor.visit::<Crane>();
    visitor.visit::<Racing>();
    visitor.visit::<Crates>();
}
