//! The one list of the versions of the rules. Replays of all of them verify and can be watched.

use crate::rules::{v1, v2};
use crate::view::GameView;
use tierce::app::Versions;

pub fn versions() -> Versions<GameView> {
    Versions::new()
        .with::<v1::game::Game>()
        .with::<v2::game::Game>()
}
