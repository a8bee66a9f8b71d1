//! Online play in a window: a session, and the ready screens around one. `net` does the work.

mod join_screen;
mod lobby_screen;
mod menu_press;
mod next_port;
mod play_screen;
mod remembered;
mod session;
mod starting;

pub(crate) use lobby_screen::LobbyScreen;
pub use session::OnlineSession;
