//! Where a session records when it starts over, for another try or with a changed map.

use super::recent_runs::{record_edited_run, record_recent_run};
use crate::runtime::Context;
use crate::storage::unused_path;
use std::path::PathBuf;
use tierce_core::internal::FailureSlot;
use tierce_core::replay::Destination;

pub(crate) enum LaterReplays {
    Nowhere,
    /// To files that are numbered after the first.
    After {
        first: PathBuf,
        failed_write: FailureSlot,
    },
    /// Among the [recent runs](record_recent_run).
    AmongRecent,
    /// Among the [edited runs](record_edited_run).
    AmongEdited,
}

impl LaterReplays {
    /// Call it once the recording before has been finished.
    pub fn next(&self, context: &mut Context, game_id: &str) -> Option<Destination> {
        // The file of the run that has just ended must exist before the next name is chosen.
        context.wait_for_replays();
        match self {
            Self::Nowhere => None,
            Self::After {
                first,
                failed_write,
            } => {
                let path = unused_path(first);
                context.notify(format_args!("Recording {}", path.display()));
                Some(Destination::create_later(path).reporting_to(failed_write))
            }
            Self::AmongRecent => record_recent_run(context.store(), game_id),
            Self::AmongEdited => record_edited_run(context.store(), game_id),
        }
    }
}
