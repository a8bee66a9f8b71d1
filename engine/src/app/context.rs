//! What a screen can see and do.

use super::{Assets, Saved, Store, Video};
use crate::input::{Action, Bindings, Devices, MenuInput, SavedBindings};
use crate::pacing::Status;
use crate::{Result, audio::Audio, replay::Saving};
use std::{any::Any, sync::Arc, time::Duration};

impl Saved for SavedBindings {
    const NAME: &'static str = "bindings";
    const IS_SETTINGS: bool = true;
}

/// The engine, as a [`Screen`](super::Screen) sees it during one frame.
pub struct Context {
    pub(super) devices: Devices,
    pub(super) menu: Option<MenuInput>,
    pub(super) audio: Audio,
    pub(super) assets: Arc<Assets>,
    pub(super) store: Store,
    /// The game's `Bindings`, with what the player has changed.
    pub(super) bindings: Box<dyn Any>,
    pub(super) video: Video,
    pub(super) status: Status,
    pub(super) ticks: u32,
    pub(super) blend: f32,
    pub(super) frame_number: u64,
    pub(super) elapsed: Duration,
    pub(super) lost_focus: bool,
    pub(super) speed: f64,
    pub(super) wants_text: bool,
    pub(super) notices: Vec<String>,
    pub(super) savings: Vec<Saving>,
}

impl Context {
    /// The keyboard, the mouse and the pads.
    pub fn devices(&self) -> &Devices {
        &self.devices
    }

    /// This frame's step in a menu, if there is one.
    pub fn menu(&self) -> Option<MenuInput> {
        self.menu
    }

    /// How many ticks are due in this frame.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Real time since the last frame.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// Whether the window has just lost the keyboard, which is when a game should pause.
    pub fn lost_focus(&self) -> bool {
        self.lost_focus
    }

    /// Which pacing mode is on, and why.
    pub fn pacing(&self) -> Status {
        self.status
    }

    /// Sound and music.
    pub fn audio(&mut self) -> &mut Audio {
        &mut self.audio
    }

    /// The game's files.
    pub fn assets(&self) -> &Assets {
        &self.assets
    }

    /// The player's settings and saves. Under `--autopilot` it is [`Store::none`].
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Multiplies the speed of the next frame, for slow motion or fast-forward. It is 1 again unless
    /// this is called in every frame. The product is kept between 0 and 1000.
    pub fn scale_speed(&mut self, factor: f64) {
        self.speed *= factor;
    }

    /// Asks for [typed text](Devices::text) in the next frame.
    pub fn want_text(&mut self) {
        self.wants_text = true;
    }

    /// Shows a message over the game for a few seconds.
    pub fn notify(&mut self, message: impl std::fmt::Display) {
        self.notices.push(message.to_string());
    }

    /// The display settings in force.
    pub fn video(&self) -> Video {
        self.video
    }

    /// Applies display settings, and saves those that changed.
    pub fn set_video(&mut self, video: Video) {
        let saved = self
            .store
            .load::<Video>()
            .changed(std::mem::replace(&mut self.video, video), video);
        warn(self.store.save(&saved));
    }

    /// The game's bindings as the player has them; for another set of actions, its defaults.
    pub fn bindings<A: Action>(&self) -> Bindings<A> {
        self.bindings.downcast_ref().cloned().unwrap_or_default()
    }

    /// Applies bindings, and saves them in `bindings.toml`.
    pub fn set_bindings<A: Action>(&mut self, bindings: Bindings<A>) {
        warn(self.store.save(&bindings.saved()));
        self.bindings = Box::new(bindings);
    }

    /// Sets the share of a stick's travel that counts as rest, from 0 to 0.9. It starts at 0.22.
    pub fn set_dead_zone(&mut self, share: f32) {
        self.devices.dead_zone = if share > 0.0 { share.min(0.9) } else { 0.0 };
    }

    /// Waits until every finished [`Session`](super::Session)'s replay is on the disk.
    pub fn wait_for_replays(&mut self) {
        self.savings.clear();
    }
}

/// A setting that cannot be saved is no reason to stop the game.
fn warn(result: Result<()>) {
    result.unwrap_or_else(|error| log::warn!("{error}"));
}
