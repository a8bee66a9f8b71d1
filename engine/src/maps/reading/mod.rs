//! What the readers of both editors' files share.

mod budget;
mod files;
mod json;
mod paths;
mod values;

pub(super) use budget::Budget;
pub(super) use files::{Files, PictureList, is_inside};
pub(super) use json::{parse_json, parse_value};
pub(super) use paths::resolve;
pub(super) use values::{color_value, parse_color, tidy_numbers, unsupported, within};
