//! Plays a game by itself to find its bugs, and cuts what it finds down to short replays.
#![allow(dead_code, unused_imports)]

mod inputs;
mod pulse;
mod saved;
mod search;
mod shrinker;
mod subject;
mod trial;
