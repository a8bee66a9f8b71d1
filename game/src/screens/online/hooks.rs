//! Tells the engine how this game is played online.

use super::screen::OnlinePlaying;
use crate::rules::Game;
use crate::screens::playing::result::RUN_OUT_TICKS;
use crate::screens::shared::SharedSlot;
use crate::screens::theme::{overlay, page, rows_from};
use tierce::prelude::*;

pub fn with_online_play(app: App<Game>, slot: SharedSlot) -> App<Game> {
    app.lobby_theme(|_| Ok(page(rows_from(120.0))))
        // A run that the autopilot plays has the engine's ready screen.
        .pause_theme(|_| Ok(overlay(rows_from(207.0))))
        .online_run_out(RUN_OUT_TICKS)
        .online_screen(move |context, mut party| {
            let name = party.label_mut().player_name().map(String::from);
            let shared = slot.get_or_load(context, name)?;
            OnlinePlaying::start(shared, context, party)
        })
}
