//! A run being played, with its pause menu and its result.
//!
//! The modules that are public are the parts that an online run is shown with too.

pub mod answer_guard;
mod attempt;
pub mod briefing;
mod company;
mod ghost;
mod notices;
mod partner;
pub mod pause;
mod practice;
mod recording;
pub mod replay_file;
mod report;
pub mod result;
pub mod scorecard;
mod screen;
mod starting;
mod summary;

pub use company::Company;
pub use ghost::Ghost;
pub use partner::RecordedPartner;
pub use screen::Playing;
