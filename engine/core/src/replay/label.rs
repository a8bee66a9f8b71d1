//! What a game says about a run when it starts to record it.

use std::collections::BTreeMap;

/// What a game adds to a replay's header. None of it reaches the simulation.
#[derive(Clone, Debug, Default)]
pub struct Label {
    pub(super) player: String,
    pub(super) build: String,
    pub(super) tags: BTreeMap<String, String>,
    pub(super) options: BTreeMap<String, String>,
    pub(super) sources: BTreeMap<String, String>,
}

impl Label {
    /// The player's name.
    #[must_use]
    pub fn player(mut self, name: impl Into<String>) -> Self {
        self.player = name.into();
        self
    }

    /// The player's name, if one was given, as by `play --player`.
    pub fn player_name(&self) -> Option<&str> {
        if self.player.is_empty() {
            return None;
        }
        Some(&self.player)
    }

    /// The game's version.
    #[must_use]
    pub fn build(mut self, version: impl Into<String>) -> Self {
        self.build = version.into();
        self
    }

    /// Anything that a list of replays should show without running them. Anyone can edit it, so give
    /// what follows from the setup through [`Simulation::tags`](crate::Simulation::tags) instead.
    #[must_use]
    pub fn tag(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        self.tags.insert(key.into(), value.into());
        self
    }

    /// One of the game's own command-line options that the setup was made with, named without its
    /// dashes. The command `rerecord` makes today's setup with the same options.
    #[must_use]
    pub fn option(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.options.insert(name.into(), value.into());
        self
    }
}

/// For the crate `tierce`. These may change in any release.
#[doc(hidden)]
impl Label {
    /// See [`Header::sources`](super::Header::sources).
    #[must_use]
    pub fn with_sources(mut self, sources: BTreeMap<String, String>) -> Self {
        self.sources = sources;
        self
    }

    pub fn sources(&self) -> &BTreeMap<String, String> {
        &self.sources
    }

    pub fn options(&self) -> &BTreeMap<String, String> {
        &self.options
    }
}
