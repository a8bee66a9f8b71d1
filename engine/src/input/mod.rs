//! Input: from keys, mice and pads to one [`Input`] value a tick.
//!
//! A game names its [`actions!`](crate::actions); [`Bindings`] tie [`Control`]s to them; a
//! [`Controller`] latches what the [`Devices`] do between ticks, so that nothing is lost or counted
//! twice however frames and ticks line up.

mod action;
mod bindings;
mod control;
mod controller;
mod devices;
mod menu;
mod random;
mod value;

pub use action::{Action, Button};
pub use bindings::Bindings;
pub(crate) use bindings::SavedBindings;
pub use control::{Control, Key, Mouse, Pad};
pub use controller::Controller;
pub use devices::Devices;
#[cfg(feature = "window")]
pub(crate) use devices::PadAxis;
pub use menu::MenuInput;
pub(crate) use menu::MenuReader;
pub use random::RandomInput;
pub(crate) use value::{CHANNELS, Levels};
pub use value::{Input, MAX_ACTIONS, MAX_PLAYERS};
