//! Opens a replay in the engine's viewer.

use super::{Shared, playing::Playing};
use std::{path::Path, rc::Rc};
use tierce::app::{Context, Flow, Viewer};
use tierce::{prelude::*, replay::Playback};

/// A replay that cannot be opened is a message, and the screen stays.
pub fn watch(shared: &Rc<Shared>, context: &mut Context, replay: Option<&Path>) -> Result<Flow> {
    let Some(replay) = replay else {
        context.notify("This run has no replay.");
        return Ok(Flow::Stay);
    };
    let (shared, path) = (
        shared.clone(),
        shared
            .library
            .as_ref()
            .map_or(replay.into(), |library| library.path(replay)),
    );
    context.wait_for_replays();
    let Ok(playback) = Playback::open(&path).inspect_err(|error| context.notify(error)) else {
        return Ok(Flow::Stay);
    };
    Ok(Flow::push(
        Viewer::new(playback, shared.scene()?).on_take_over(move |context, playback| {
            Ok(Flow::push(Playing::take_over(
                shared.clone(),
                context,
                playback.clone(),
            )?))
        }),
    ))
}
