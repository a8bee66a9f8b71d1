//! Every screen, driven by keys and pad buttons with no window and a simulated clock.

mod changed_content;
mod command_line;
mod continues;
mod duets;
mod ghosts;
mod help;
mod home;
mod lesson;
mod menus;
mod names;
#[cfg(feature = "net")]
mod online;
mod partners;
mod player;
mod playing;
mod practice;
mod puzzles;
mod release_1;
mod replays;
mod settings;
mod slowdown;
mod touch;
