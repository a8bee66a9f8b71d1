//! Shows a screen in a real window, and owns the loop that calls its frames. Also `watch`.

use super::output::Exit;
use super::play_arguments::DisplayArguments;
use crate::app::Game;
use crate::graphics::Layout;
use crate::runtime::{MakeScreen, Runtime, RuntimeConfig};
use crate::storage::Store;
use std::path::Path;
use tierce_core::{Result, TickRate};

/// For a screen of the engine's own, which needs none of the game's bindings.
pub(super) fn tool_config(game: &Game, layout: Layout, tick_rate: TickRate) -> RuntimeConfig {
    let store = Store::of_game(game.id);
    RuntimeConfig::new(layout, tick_rate, game.assets.clone(), store)
}

/// The command line's options win over the saved settings, and are not saved themselves.
pub(super) fn apply_display_options(
    game: &Game,
    config: &mut RuntimeConfig,
    display: &DisplayArguments,
) {
    let video = &mut config.settings.video;
    video.fullscreen |= display.fullscreen || display.exclusive;
    video.low_latency |= display.low_latency;
    video.pacing = display.pacing.unwrap_or(video.pacing);

    let pacing = &mut config.pacing;
    pacing.tick_rate = display.tick_rate.unwrap_or(pacing.tick_rate);
    pacing.speed = display.speed.unwrap_or(pacing.speed);
    pacing.catch_up = display.catch_up;
    pacing.exclusive = display.exclusive;

    config.frame_log = display.frame_log.clone();
    config.failed_write = game.failed_write.clone();
}

/// Runs until the last screen has left or the window is closed.
pub(super) fn show(
    game: &Game,
    mut config: RuntimeConfig,
    display: &DisplayArguments,
    first_screen: MakeScreen,
) -> Result<Exit> {
    apply_display_options(game, &mut config, display);
    let mut window = game.open_window(&config)?;
    let runtime = Runtime::new(config, window.as_mut(), first_screen);
    game.assets.warn_of_unread_files(&runtime);
    let mut runtime = runtime?;
    while runtime.is_running() {
        runtime.frame(window.as_mut())?;
    }
    Ok(Exit::Success)
}

pub(super) fn watch(game: &Game, file: &Path, display: &DisplayArguments) -> Result<Exit> {
    let rules = game.rules_for(file);
    let viewer = rules.ruleset.viewer(file, &game.assets)?;
    if let Ok(recorded) = rules.ruleset.setup(file)
        && game.is_own_content(recorded.setup.as_ref()) == Some(false)
    {
        log::warn!("{}: its levels are not the game's own", file.display());
    }
    let config = tool_config(game, rules.layout, rules.ruleset.tick_rate());
    show(game, config, display, viewer)
}
