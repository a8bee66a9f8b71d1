//! What the commands need of a game, whatever the type of its simulation.

use super::icon::ShowIcon;
use super::own_content::ContentChecks;
use crate::graphics::Layout;
use crate::platform::Platform;
use crate::play::Ruleset;
use crate::runtime::RuntimeConfig;
use crate::storage::Assets;
use std::any::Any;
use std::path::Path;
use std::sync::Arc;
use tierce_core::Result;
use tierce_core::internal::{FailureSlot, rules_of_file};

/// One version of the rules, and the layout in which it is shown.
pub(crate) struct RulesVersion {
    pub ruleset: Arc<dyn Ruleset>,
    pub layout: Layout,
}

pub(crate) struct Game {
    pub id: &'static str,
    pub title: String,
    pub icon: Option<ShowIcon>,
    pub assets: Assets,
    pub content_checks: ContentChecks,
    pub current: RulesVersion,
    pub older: Vec<RulesVersion>,
    /// Why a file that the command line named could not be written while the game ran.
    pub failed_write: FailureSlot,
}

impl Game {
    /// Opens a real window, with the game's title and icon.
    pub fn open_window(&self, config: &RuntimeConfig) -> Result<Box<dyn Platform>> {
        let mut window = config.open_window(&self.title)?;
        if let Some(show_icon) = &self.icon {
            show_icon(&self.assets, window.as_mut());
        }
        Ok(window)
    }

    /// The version that a replay names; failing that the current one, which will say what is wrong.
    pub fn rules_for(&self, replay: &Path) -> &RulesVersion {
        if self.older.is_empty() {
            return &self.current;
        }
        let rules = rules_of_file(replay);
        let named = self
            .versions()
            .find(|version| Some(version.ruleset.version()) == rules);
        named.unwrap_or(&self.current)
    }

    /// Whether a setup of any version holds the game's own content, if the game can tell.
    pub fn is_own_content(&self, setup: &dyn Any) -> Option<bool> {
        self.content_checks.judge(setup, &self.assets)
    }

    /// A replay names its rules by number alone, so of two with one number, one is never used.
    pub fn warn_of_repeated_versions(&self) {
        let mut seen = Vec::new();
        for version in self.versions() {
            let number = version.ruleset.version();
            if seen.contains(&number) {
                log::warn!(
                    "two versions of the rules have the number {number}, so their replays cannot \
                     be told apart; raise `RULES` in the newer one"
                );
            }
            seen.push(number);
        }
    }

    fn versions(&self) -> impl Iterator<Item = &RulesVersion> {
        std::iter::once(&self.current).chain(&self.older)
    }
}
