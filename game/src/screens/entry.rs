//! The two screens on which the program can open.

use super::playing::{Playing, RecordedPartner};
use super::shared::{Shared, SharedSlot};
use super::title::Title;
use crate::rules::Game;
use tierce::app::{Context, Screen};
use tierce::prelude::*;
use tierce::replay::{Destination, Label};

/// For `refrain` with no command.
pub fn title(context: &mut Context, slot: &SharedSlot) -> Result<impl Screen + use<>> {
    let shared = slot.get_or_load(context, None)?;
    Title::new(shared, context)
}

/// For `refrain play`.
pub fn play(
    context: &mut Context,
    run: Run<Game>,
    label: Label,
    file: Option<Destination>,
    partner: Option<RecordedPartner>,
) -> Result<impl Screen + use<>> {
    let guest = label.player_name().map(String::from);
    let shared = Shared::load(context, guest)?;
    Playing::recorded_to(shared, context, run, file, partner.into())
}
