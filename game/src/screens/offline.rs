//! Stands in for `online` in a build that does not play online.

use super::shared::SharedSlot;
use crate::rules::{Game, Plan};
use tierce::app::{Context, Flow};
use tierce::prelude::*;
use tierce::ui::Menu;

const REASON: &str = if cfg!(target_family = "wasm") {
    "Online play needs the desktop game."
} else {
    "This build was made without online play."
};

pub fn with_online_play(app: App<Game>, _: SharedSlot) -> App<Game> {
    app
}

/// One row, whose hint says why there are no Host and Join.
pub fn list_online_rows(menu: &mut Menu, _: &mut Context, _: Plan, _: u64) -> Option<Flow> {
    menu.hint(REASON);
    menu.row("Online", "Not here");
    None
}
