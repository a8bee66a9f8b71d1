//! The settings that the engine keeps for every game: the display's, the volumes and the bindings.

use super::video::Video;
use super::volumes::Volumes;
use crate::input::{Action, Bindings, Button, SavedBindings, TouchBindings};
use crate::storage::{Saved, Store};
use std::any::Any;

impl<A: Action> Saved for SavedBindings<A> {
    const NAME: &'static str = "bindings";
    const IS_SETTINGS: bool = true;
}

pub(crate) struct Settings {
    pub store: Store,
    /// What is in force, which the command line may have changed from what is saved.
    pub video: Video,
    pub(super) volumes: Volumes,
    /// The game's `Bindings`, as it gave them.
    default_bindings: Box<dyn Any>,
    /// The game's `Bindings`, with what the player has changed.
    bindings: Box<dyn Any>,
    /// Those bindings, as a touch pad reaches them.
    pub(super) touch_bindings: TouchBindings,
}

impl Settings {
    /// It reads no bindings, since only the game knows what its actions are called.
    pub(super) fn load(store: Store) -> Self {
        let bindings = Bindings::<Button>::default();
        Self {
            video: store.load(),
            volumes: store.load(),
            default_bindings: Box::new(bindings.clone()),
            touch_bindings: TouchBindings::new(&bindings),
            bindings: Box::new(bindings),
            store: store.with_background_saves(),
        }
    }

    /// Takes the game's bindings, with what the player has changed in them.
    pub(crate) fn load_bindings<A: Action>(&mut self, mut bindings: Bindings<A>) {
        self.default_bindings = Box::new(bindings.clone());
        bindings.apply(&self.store.load());
        self.touch_bindings = TouchBindings::new(&bindings);
        self.bindings = Box::new(bindings);
    }

    /// Saves only the fields that change, so that no command-line flag gets saved.
    pub(super) fn set_video(&mut self, new: Video) {
        self.store.save_changes_later(self.video, new);
        self.video = new;
    }

    pub(super) fn bindings<A: Action>(&self) -> Bindings<A> {
        self.bindings.downcast_ref().cloned().unwrap_or_default()
    }

    pub(super) fn default_bindings<A: Action>(&self) -> Bindings<A> {
        let of_game = self.default_bindings.downcast_ref();
        of_game.cloned().unwrap_or_default()
    }

    pub(super) fn set_bindings<A: Action>(&mut self, bindings: Bindings<A>) {
        let old = self.bindings::<A>().saved();
        self.store.save_changes_later(old, bindings.saved());
        self.touch_bindings = TouchBindings::new(&bindings);
        self.bindings = Box::new(bindings);
    }
}
