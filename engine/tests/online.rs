//! Online play as its players see it, between harnesses on a simulated network.

#[path = "online/game.rs"]
mod game;
#[path = "online/meeting.rs"]
mod meeting;
#[path = "online/players.rs"]
mod players;
#[path = "online/playing.rs"]
mod playing;
#[path = "online/trouble.rs"]
mod trouble;
#[path = "online/views.rs"]
mod views;
