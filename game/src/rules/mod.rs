//! The simulation, in every version that has ever recorded a replay.
//!
//! A version is frozen once it is released: nothing in its folder may change how a run goes or how
//! the state is serialised. Stages and patterns travel in each replay, so they can change freely.
//! The names that this module exports are those of today's version, under which new runs are played.
//!
//! # Making a new version
//!
//! The files of a version name each other only as `super::file`, so the next version can keep any
//! of them and replace the rest. For version 2:
//!
//! 1. Copy the files that you want to change from `v1/` to `v2/`, and change them there. One of
//!    them is always `version.rs`, which holds the number.
//! 2. List every file in `v2/mod.rs`, in one of three ways:
//!
//!    ```text
//!    pub mod tally;                                // changed
//!    #[path = "../v1/attack.rs"] pub mod attack;   // unchanged, but it imports a changed file,
//!                                                  // directly or not, so it is compiled again
//!    pub use super::v1::{boss, enemy, stage};      // unchanged, and so is all that it imports
//!    ```
//!
//!    When in doubt take the second way, which costs only some time to build.
//! 3. Below, add `pub mod v2;` and make it `today`.
//! 4. In `scene/mod.rs`, repeat the block for `v1` with the new name, so that the view can show it.
//! 5. Add it to the list in `versions.rs`.
//!
//! Old replays then still verify and play, and old scores stay in their tables. Record new replays
//! for the tests beside the old ones, and never record an old one again. To have the new ones
//! verified as wasm too, add the version to `tests/src/wasm.rs`.

pub mod v1;

use v1 as today;

pub use today::action::Act;
pub use today::boss::Fight;
pub use today::course::{Course, Section};
pub use today::echo::{ECHO_RADIUS, ECHO_TICKS, Echo};
pub use today::enemy::Enemy;
pub use today::event::Event;
pub use today::field::FIELD;
pub use today::game::Game;
pub use today::look::Look;
pub use today::plan::{Difficulty, Mode, Part, Plan};
pub use today::setup::Setup;
pub use today::ship::{FAST, HIT_RADIUS, ROOM, SLOW, Ship};
pub use today::stage::{Kind, Stage};
pub use today::tally::Tally;
pub use today::version::RULES;
pub use today::weapon::Weapon;
