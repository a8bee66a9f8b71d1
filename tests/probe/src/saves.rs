//! Saves a count, and reports what the store and the assets hold.

use serde::{Deserialize, Serialize};
use tierce::app::{Context, Saved};
use tierce::prelude::*;

#[derive(Default, Serialize, Deserialize)]
struct Tally {
    count: u32,
}

impl Saved for Tally {
    const NAME: &str = "tally";
}

/// Keys that no other part of the probe uses.
pub fn update(context: &Context) {
    let store = context.store();
    if context.devices().pressed(Key::Insert) {
        store.change_later(|tally: &mut Tally| tally.count += 1);
    }
    if context.devices().pressed(Key::Delete) {
        for file in store.list("old") {
            if let Err(error) = store.remove(file) {
                log::warn!("{error}");
            }
        }
    }
    if context.devices().pressed(Key::Home) {
        log::warn!("count: {}", store.load::<Tally>().count);
        log::warn!("saved: {:?}", store.list(""));
        let assets = Assets::folder("../assets/");
        log::warn!("assets: {:?}", assets.list(""));
    }
}
