//! A 2D game engine with fixed ticks, measured frame pacing and verifiable replays.
//!
//! A game is a pure [`Simulation`] and a [view](app::View) of it. [`App`] joins the two, and gives
//! them a window, pacing, and a command line that records, watches and verifies replays:
//!
//! ```no_run
#![doc = include_str!("../examples/square.rs")]
//! ```
//!
//! | feature | default | gives |
//! | --- | --- | --- |
//! | `window` | on | the window or the web page, devices and sound; without it nothing links to SDL, and a game still verifies |
//! | `bullets` | on | the bullet pool, lasers and BulletML |
//! | `tiled`, `ldtk` | off | `maps` from those editors, and `collision` |
//! | `collision` | off | bodies and rays against tiles and each other |
//! | `aseprite`, `jpeg` | off | those pictures |
//! | `mp3`, `flac` | off | those sounds |
//! | `dictionaries` | off | lines of Thai, Lao, Khmer and Burmese that break between words |
//! | `net` | off | online play with rollback, and the commands `host` and `join`; not in a browser |
//! | `bundled` | off | SDL2 built from source and linked statically |

#![warn(missing_docs)]
// `clippy.toml` lists the arithmetic that a simulation must not use, and most modules run in none.
#![allow(clippy::disallowed_methods)]
// A page has no command line, which is the only user of some items.
#![cfg_attr(web, allow(dead_code, unused_imports))]

pub mod app;
pub mod audio;
#[cfg(feature = "bullets")]
#[warn(clippy::disallowed_methods)]
pub mod bullets;
#[cfg(not(web))]
mod cli;
#[cfg(feature = "collision")]
#[warn(clippy::disallowed_methods)]
pub mod collision;
pub mod effects;
pub mod graphics;
pub mod input;
#[cfg(feature = "maps")]
#[warn(clippy::disallowed_methods)]
pub mod maps;
#[cfg(online)]
#[doc(hidden)]
pub mod net;
mod notices;
pub mod pacing;
#[cfg(web)]
mod page;
mod platform;
mod play;
mod portable;
mod runtime;
mod slowdown;
mod spelling;
mod storage;
pub mod testing;
mod text;
pub mod ui;

pub use app::App;
#[cfg(not(target_family = "wasm"))]
pub use tierce_core::explore;
pub use tierce_core::{Error, ErrorKind, Result, Simulation, TickRate, actions, replay, sim};

#[doc(hidden)]
pub use include_dir as __include_dir;

/// What most games need, for `use tierce::prelude::*`.
pub mod prelude {
    pub use crate::app::{App, Assets, View};
    pub use crate::audio::{Audio, Sound};
    pub use crate::graphics::{
        Align, Blend, Camera, Canvas, Color, Layout, Paint, Sprite, TextStyle, Texture,
    };
    pub use crate::input::{Button, Input, Key, Mouse, Pad};
    pub use crate::sim::math::{self, Rect, Vec2, vec2};
    pub use crate::sim::{Ending, Entities, Handle, Outcome, Rng, Run, Simulation, Tick};
    pub use crate::{Result, actions};
    pub use std::process::ExitCode;
}
