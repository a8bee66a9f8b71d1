//! The simulation, in every version that has ever recorded a replay.
//!
//! A version is frozen once it is released: nothing in its folder may change how a run goes or how
//! the state is serialised. Stages and patterns travel in each replay, so they can change freely.
//! The names that this module exports are those of today's version, under which new runs are played.
//!
//! # Making a new version
//!
//! The files of a version name each other as `super::file`, so the next version can keep any of them
//! and replace the rest. For version 3:
//!
//! 1. Copy the files that you want to change from `v2/` to `v3/`, and change them there. One of
//!    them is always `order.rs`, which holds the number.
//! 2. List every file in `v3/mod.rs`, in one of three ways:
//!
//!    ```text
//!    pub mod tally;                                // changed
//!    #[path = "../v2/attack.rs"] pub mod attack;   // unchanged, but it imports a changed file,
//!                                                  // directly or not, so it is compiled again
//!    pub use super::v2::{spec, trail};             // unchanged, and so is all that it imports
//!    ```
//!
//!    When in doubt take the second way, which costs only some time to build.
//! 3. Below, add `pub mod v3;` and make it `today`.
//! 4. In `scene`, add a module that fills the scene from the new state.
//! 5. Add it to the list in `versions.rs`.
//!
//! Old replays then still verify and play, and old scores stay in their tables. Record new replays
//! for the tests beside the old ones, and never record an old one again. To have the new ones
//! verified as wasm too, add the version to `tests/src/wasm.rs`.

pub mod v1;
pub mod v2;

use v2 as today;

pub use today::action::Act;
pub use today::card::{Card, Count, Grade, Ledger, Mark, Source};
pub use today::course::{Course, Section};
pub use today::craft::{CraftId, MOST_ECHOES, MOST_PLAYERS};
pub use today::echo::{ECHO_GRAZE_RADIUS, ECHO_RADIUS, Echo, LAP_TICKS};
pub use today::event::Event;
pub use today::field::FIELD;
pub use today::fight::Fight;
pub use today::foe::{Foe, Role};
pub use today::game::Game;
pub use today::lives::is_offer_listening;
pub use today::look::Look;
pub use today::order::RULES;
pub use today::plan::{Difficulty, Mode, Part, Partner, Plan, ShipKind};
pub use today::player::{AIRSPACE, FAST, HIT_RADIUS, Life, Player, SLOW};
pub use today::setup::Setup;
pub use today::spec::{Figure, Kind, Mistake, PartShape, PatternUse, Room, Stage};
pub use today::tally::Tally;
pub use today::trail::TRAIL_TICKS;
pub use today::weapon::Weapon;
