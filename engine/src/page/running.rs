//! A game that runs in a page, a frame at a time.

use super::replays;
use crate::app::Game;
use crate::platform::Platform;
use crate::runtime::{MakeScreen, Runtime, RuntimeConfig};
use tierce_core::Result;

pub(super) struct RunningGame {
    game: Game,
    runtime: Runtime,
    platform: Box<dyn Platform>,
}

impl RunningGame {
    pub fn start(game: Game, config: RuntimeConfig, first_screen: MakeScreen) -> Result<Self> {
        let mut platform = game.open_window(&config)?;
        let runtime = Runtime::new(config, platform.as_mut(), first_screen)?;
        Ok(Self {
            game,
            runtime,
            platform,
        })
    }

    /// Returns whether the game goes on.
    pub fn frame(&mut self) -> Result<bool> {
        replays::follow_requests(&self.game, &mut self.runtime)?;
        self.runtime.frame(self.platform.as_mut())?;
        Ok(self.runtime.is_running())
    }

    /// Closes every screen, which saves what they hold.
    pub fn close(mut self) -> Result<()> {
        self.runtime.close()
    }
}
