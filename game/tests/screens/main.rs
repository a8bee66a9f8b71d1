//! Every screen, driven by keys and pad buttons with no window and a simulated clock.

mod ghosts;
mod home;
mod menus;
mod names;
mod player;
mod playing;
mod practice;
mod release_1;
mod replays;
mod slowdown;
mod touch;
