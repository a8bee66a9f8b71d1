//! Where a run's replay goes, and what it says of the run.

use crate::rules::Setup;
use crate::saves::Library;
use crate::screens::shared::Shared;
use std::path::{Path, PathBuf};
use tierce::app::run_in_background;
use tierce::replay::{Destination, Label};

/// A run with changed content sets no score, so it is marked as practice too. The engine adds the
/// tags that follow from the setup.
pub fn label(shared: &Shared, setup: &Setup, is_practice: bool) -> Label {
    let sets_no_score = is_practice || !shared.is_own_content(setup);
    Label::default()
        .build(env!("CARGO_PKG_VERSION"))
        .player(shared.player())
        .tag("practice", sets_no_score.to_string())
}

/// Where a replay goes, if anywhere.
#[derive(Default)]
pub struct ReplayFile {
    pub file: Option<Destination>,
    /// How a score names that file.
    pub link: Option<PathBuf>,
}

impl ReplayFile {
    pub fn to_file(file: Destination) -> Self {
        let mut replay = Self::linking_to(file.path());
        replay.file = Some(file);
        replay
    }

    /// For a file that the engine records to already.
    pub fn linking_to(path: &Path) -> Self {
        Self {
            file: None,
            link: std::path::absolute(path).ok(),
        }
    }

    /// Also makes room there, in the background.
    pub fn to_library(shared: &Shared) -> Self {
        let Some(library) = shared.library.clone() else {
            return Self::default();
        };
        let name = Library::new_name();
        let file = Destination::create_later(library.path(&name));
        let scores = shared.scores().clone();
        run_in_background(move || library.prune(&scores));
        Self {
            file: Some(file),
            link: Some(name),
        }
    }
}
