//! The command line that every game gets, through [`App::run`](crate::App::run). Nothing imports it.

mod arguments;
mod clip;
mod diff;
mod doctor;
#[cfg(not(target_family = "wasm"))]
mod explore;
mod export;
mod ffmpeg;
mod file_uses;
mod files;
mod inspect;
mod json;
#[cfg(online)]
mod online;
mod output;
mod parse;
#[cfg(feature = "bullets")]
mod pattern;
mod play;
mod play_arguments;
mod progress;
mod rerecord;
mod run;
mod setup_facts;
#[cfg_attr(target_family = "wasm", path = "no_signals.rs")]
mod signals;
mod verify;
mod window;
