//! A run being played, with its pause menu and its result.

mod answer_guard;
mod attempt;
mod briefing;
mod company;
mod ghost;
mod notices;
mod partner;
mod pause;
mod practice;
mod recording;
mod report;
mod result;
mod screen;
mod starting;
mod summary;

pub use company::Company;
pub use ghost::Ghost;
pub use partner::RecordedPartner;
pub use screen::Playing;
