//! Menus that work by keys, pad, mouse and touch, and ready screens for options and controls.
//!
//! A screen keeps a [`Menu`], lists its rows in every update, and draws it. A [`Theme`] says how it
//! looks and sounds. [`OptionsScreen`] and [`ControlsScreen`] are whole screens, one call each.

mod controls;
mod cursor;
mod drawing;
mod editor;
mod fitting;
mod graphemes;
mod listing;
mod menu;
mod options;
mod passages;
mod placement;
mod pointer;
mod row_input;
mod row_painter;
mod rows;
mod slider;
mod theme;

pub use controls::ControlsScreen;
pub use editor::TextRules;
#[cfg(online)]
pub(crate) use listing::PassageKind;
pub use menu::Menu;
pub use options::OptionsScreen;
pub use row_input::RowInput;
pub use slider::Number;
pub use theme::{Cue, Theme};
