//! The replays in `tests/clears`, which show that the game can be cleared without a miss.

mod puzzles;
mod stages;
