//! What a player chose in the menus of their last online game, and the row for the delay.

use crate::net::MAX_DELAY;
use crate::runtime::Context;
use crate::storage::{Saved, read_up_to};
use crate::ui::{Menu, RowInput, Theme};
use serde::{Deserialize, Deserializer, Serialize};

/// The join code is not here, since it is a secret and serves only once.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Remembered {
    /// The last that was called.
    pub address: String,
    /// In ticks.
    #[serde(deserialize_with = "read_delay")]
    delay: u32,
}

impl Saved for Remembered {
    const NAME: &'static str = "tierce-online";
    const IS_SETTINGS: bool = true;
}

impl Remembered {
    pub fn delay(&self) -> u32 {
        self.delay
    }

    pub fn save_address(context: &Context, address: String) {
        let change = move |saved: &mut Self| saved.address = address;
        context.store().change_later(change);
    }
}

fn read_delay<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    read_up_to(deserializer, MAX_DELAY)
}

/// Lists the row, and returns the delay as the player leaves it. Picking the row does nothing, so
/// that a stray press changes no setting.
pub(super) fn list_delay(context: &Context, menu: &mut Menu, theme: &Theme, delay: u32) -> u32 {
    menu.hint(theme.word("Your controls act this many ticks late, so the others see fewer jumps."));
    let new_delay = match menu.stepper(theme.word("Input delay"), delay) {
        Some(RowInput::Previous) => delay.saturating_sub(1),
        Some(RowInput::Next) => (delay + 1).min(MAX_DELAY),
        Some(RowInput::Pick) | None => return delay,
    };
    let change = move |saved: &mut Remembered| saved.delay = new_delay;
    context.store().change_later(change);
    new_delay
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::Store;

    #[test]
    fn a_saved_delay_beyond_the_longest_is_refused() {
        let error = Store::parse::<Remembered>("delay = 31").err().unwrap();
        assert!(error.cause().contains("from 0 to 30"), "{error}");
    }
}
