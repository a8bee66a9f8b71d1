//! Playing and watching: a view, a session that the player drives, the replay viewer, and the
//! registry of rules versions.

mod any_playback;
mod catch_up;
mod changed_sources;
mod checkpoints;
mod crashes;
mod inspector;
mod later_replays;
#[cfg(online)]
mod online;
#[cfg(online)]
mod party;
mod plain_screen;
mod player_input;
mod playing;
mod recent_runs;
mod recipe;
#[cfg(not(web))]
mod reloader;
mod reloading;
mod ruleset;
mod run_screen;
mod scan;
mod seed;
mod session;
mod shown_replay;
mod starting;
mod versions;
mod view;
mod viewer;
mod work_slice;

pub use any_playback::AnyPlayback;
#[cfg(not(web))]
pub(crate) use changed_sources::describe_changes;
#[cfg(not(web))]
pub(crate) use crashes::crash_folder_of_game;
pub(crate) use inspector::ViewInspector;
pub(crate) use later_replays::LaterReplays;
#[cfg(online)]
pub(crate) use online::LobbyScreen;
#[cfg(online)]
pub use online::OnlineSession;
#[cfg(online)]
pub use party::Party;
#[cfg(online)]
pub(crate) use party::{ReservedFile, Seat, StatusSlot, evidence_folder_in};
pub(crate) use plain_screen::PlainScreen;
pub(crate) use recent_runs::record_recent_run;
pub(crate) use recipe::{GameOptions, LoadedSetup, Recipe, SetupOrigin, SetupWishes};
pub(crate) use ruleset::{MakeView, Ruleset, RulesetOf, warn_of_desync};
pub use scan::{ReplayScan, ScanEvent};
pub(crate) use seed::fresh_seed;
pub(crate) use session::CoPilot;
pub use session::Session;
pub(crate) use shown_replay::ShownReplay;
pub use versions::Versions;
pub(crate) use view::FunctionView;
pub use view::View;
#[cfg(web)]
pub(crate) use viewer::VerifyingViewer;
pub use viewer::Viewer;
