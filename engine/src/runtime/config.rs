//! What a runtime is started with.

use super::pacing::PacingConfig;
use super::settings::Settings;
use crate::graphics::Layout;
#[cfg(online)]
use crate::net::Network;
use crate::platform::{self, Platform};
use crate::storage::{Assets, Store};
use std::any::Any;
use std::path::PathBuf;
use std::rc::Rc;
use tierce_core::internal::FailureSlot;
use tierce_core::{Result, TickRate};

pub(crate) struct RuntimeConfig {
    pub layout: Layout,
    pub assets: Assets,
    pub settings: Settings,
    pub pacing: PacingConfig,
    /// Where to write a row for each frame.
    pub frame_log: Option<PathBuf>,
    /// Where a failure to write that is left.
    pub failed_write: FailureSlot,
    /// See `Context::recipe`.
    pub recipe: Option<Rc<dyn Any>>,
    /// The version of the game's rules, if it has a simulation.
    pub rules: Option<u32>,
    /// Without one, online play uses the real network.
    #[cfg(online)]
    pub network: Option<Rc<dyn Network>>,
}

impl RuntimeConfig {
    /// With the player's saved settings, apart from the bindings.
    pub fn new(layout: Layout, tick_rate: TickRate, assets: Assets, store: Store) -> Self {
        Self {
            layout,
            assets,
            settings: Settings::load(store),
            pacing: PacingConfig::new(tick_rate),
            frame_log: None,
            failed_write: FailureSlot::default(),
            recipe: None,
            rules: None,
            #[cfg(online)]
            network: None,
        }
    }

    #[cfg(online)]
    pub fn on_network(mut self, network: impl Network + 'static) -> Self {
        self.network = Some(Rc::new(network));
        self
    }

    /// Opens a real window to suit.
    pub fn open_window(&self, title: &str) -> Result<Box<dyn Platform>> {
        let video = self.settings.video;
        let layout = self.layout.turned_more(video.turns);
        platform::open_window(title, layout, self.pacing.fullscreen_mode(video))
    }
}
