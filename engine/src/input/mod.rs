//! Input: from keys, mice and pads to one [`Input`] value a tick.
//!
//! A game names its [`actions!`](crate::actions); [`Bindings`] tie [`Control`]s to them; a
//! [`Controller`] buffers what the [`Devices`] do between ticks, so that nothing is lost or counted
//! twice however frames and ticks line up.

mod action_state;
mod bindings;
mod controller;
mod cursor;
mod devices;
mod key_labels;
mod menu;
mod pad_axes;
mod rebinding;
mod saved_bindings;
mod touch_bindings;
#[cfg(any(web, test))]
mod touch_pad;

pub use bindings::Bindings;
pub use controller::Controller;
#[cfg(feature = "window")]
pub(crate) use cursor::CursorLook;
pub use cursor::{Cursor, CursorShape};
pub use devices::Devices;
#[cfg(desktop)]
pub(crate) use key_labels::{KeyLabels, has_label};
pub use menu::MenuInput;
pub(crate) use menu::MenuReader;
#[cfg_attr(not(feature = "window"), allow(unused_imports))]
pub(crate) use pad_axes::PadAxis;
pub(crate) use rebinding::Rebinding;
pub(crate) use saved_bindings::SavedBindings;
pub use tierce_core::input::{
    Action, Button, Control, Input, Key, MAX_ACTIONS, MAX_PLAYERS, Mouse, Pad, RandomInput,
};
pub(crate) use touch_bindings::{TouchBindings, TouchButton, TouchNeeds};
#[cfg(web)]
pub(crate) use touch_pad::{Place, TouchPad};
