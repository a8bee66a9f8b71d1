//! What a run looks and sounds like, under any version of the rules.
//!
//! Nothing here allocates in a frame: text is written into a `Text` on the stack, and outlines are
//! arrays.

pub(crate) mod backdrop;
mod bars;
mod bullets;
pub(crate) mod control_namer;
mod effects;
mod field;
mod foes;
pub(crate) mod frame;
mod game_view;
mod hud;
mod hull;
mod lasers;
pub(crate) mod lettering;
mod moment;
pub(crate) mod palette;
mod plates;
mod players;
pub(crate) mod ships;
mod strokes;
pub(crate) mod text;

pub(crate) use foes::EnemyPainter;
pub use game_view::GameView;
pub(crate) use hud::{LEFT_PANEL, Stakes, draw_briefing, draw_notice, grade_color};
