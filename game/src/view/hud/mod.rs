//! All that is written on the field and beside it.
//!
//! The wide layout has a panel on each side of the field. The tall one has only a strip along the top.

mod backing;
mod banners;
mod boss_bar;
mod caption;
mod card;
mod echo_slots;
mod facts;
mod hint;
mod key_names;
mod label;
mod marks;
mod notice;
mod overlay;
mod prompts;
mod run_panel;
mod score_panel;
mod strip;
#[cfg(test)]
mod tests;
mod wrapping;

pub use facts::Stakes;
pub use marks::grade_color;
pub use notice::{draw_briefing, draw_notice};
pub use overlay::Hud;
pub use score_panel::LEFT_PANEL;
