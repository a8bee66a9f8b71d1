//! Input: from keys, mice and pads to one [`Input`] value a tick.
//!
//! A game names its [`actions!`](crate::actions); [`Bindings`] tie [`Control`]s to them; a
//! [`Controller`] latches what the [`Devices`] do between ticks, so that nothing is lost or counted
//! twice however frames and ticks line up.

mod bindings;
mod controller;
mod devices;
mod menu;

pub use bindings::Bindings;
pub(crate) use bindings::SavedBindings;
pub use controller::Controller;
pub use devices::Devices;
#[cfg(feature = "window")]
pub(crate) use devices::PadAxis;
pub use menu::MenuInput;
pub(crate) use menu::MenuReader;
pub use tierce_core::input::{
    Action, Button, Control, Input, Key, MAX_ACTIONS, MAX_PLAYERS, Mouse, Pad, RandomInput,
};
