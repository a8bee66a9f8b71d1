//! The players of an online game once they have met, and what this one has chosen alone.

use crate::net::{LocalOptions, OnlineStatus, Start};
use crate::storage::Store;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use tierce_core::replay::{Destination, Label};
use tierce_core::sim::{InputSource, Run, Simulation};

/// Within the game's data folder.
const EVIDENCE_FOLDER: &str = "desyncs";

/// Where a session leaves its last status, for the command line to exit by.
pub(crate) type StatusSlot = Rc<RefCell<Option<OnlineStatus>>>;

/// A file that was made before the wait for the others, so that a bad path is known at once. It
/// goes again if no game is played.
#[derive(Default)]
pub(crate) struct ReservedFile(pub Option<Destination>);

impl Drop for ReservedFile {
    fn drop(&mut self) {
        if let Some(destination) = self.0.take() {
            destination.abandon();
        }
    }
}

/// What a player brings to an online game. A menu chooses only the delay.
pub(crate) struct Seat<S: Simulation> {
    pub delay: u32,
    pub record: ReservedFile,
    /// If there is one, it plays in the player's place.
    pub autopilot: Option<Box<dyn InputSource<S>>>,
    /// These two take the place of the store's.
    pub crash_folder: Option<PathBuf>,
    pub evidence_folder: Option<PathBuf>,
    /// A seat that the command line has made has one.
    pub last_status: Option<StatusSlot>,
}

impl<S: Simulation> Default for Seat<S> {
    fn default() -> Self {
        Self {
            delay: 0,
            record: ReservedFile::default(),
            autopilot: None,
            crash_folder: None,
            evidence_folder: None,
            last_status: None,
        }
    }
}

impl<S: Simulation> Seat<S> {
    pub fn take_options(&mut self) -> LocalOptions {
        LocalOptions {
            delay: self.delay,
            destination: self.record.0.take(),
            crash_folder: self.crash_folder.take(),
            evidence_folder: self.evidence_folder.take(),
        }
    }
}

/// There is none for a store that saves nothing.
pub(crate) fn evidence_folder_in(store: &Store) -> Option<PathBuf> {
    Some(store.data_folder()?.join(EVIDENCE_FOLDER))
}

/// The players of an online game, who have met and have the same run.
///
/// A game's [own screen](crate::App::online_screen) is given one, and starts an
/// [`OnlineSession`](crate::app::OnlineSession) with it. The others wait eight seconds for that.
pub struct Party<S: Simulation> {
    pub(super) start: Start<S>,
    pub(super) seat: Seat<S>,
}

impl<S: Simulation> Party<S> {
    pub(super) fn new(start: Start<S>, seat: Seat<S>) -> Self {
        Self { start, seat }
    }

    /// The host's run, before its first tick.
    pub fn run(&self) -> &Run<S> {
        &self.start.run
    }

    /// What the replay will say of the run.
    pub fn label_mut(&mut self) -> &mut Label {
        &mut self.start.label
    }

    /// The file that `--record` has named, if it has.
    pub fn replay_path(&self) -> Option<&Path> {
        Some(self.seat.record.0.as_ref()?.path())
    }

    /// Records the run here. A run that has no file is recorded in the folder `recent-runs` of the
    /// game's [data folder](crate::app::Store::data_folder).
    pub fn record_to(&mut self, destination: Destination) {
        self.seat.record = ReservedFile(Some(destination));
    }

    /// Whether nobody is expected at the keys, or the run has a fixed length.
    pub(super) fn is_scripted(&self) -> bool {
        self.seat.autopilot.is_some() || self.start.terms.last_tick.is_some()
    }
}
