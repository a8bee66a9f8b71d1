//! Opens a replay of any version of the rules in the engine's viewer.

use super::shared::Shared;
use crate::rules::Game;
use crate::versions::versions;
use std::path::Path;
use std::rc::Rc;
use tierce::app::{Context, Flow, Viewer};
use tierce::prelude::*;
use tierce::replay::Playback;

/// Leads to a screen that plays on from a replay's present tick.
pub type TakeOver = fn(Rc<Shared>, Playback<Game>) -> Result<Flow>;

/// `replay` is a name in the replay folder, or a whole path. One that cannot be opened is a
/// message, and the screen stays.
pub fn watch(
    shared: &Rc<Shared>,
    context: &mut Context,
    replay: Option<&Path>,
    take_over: TakeOver,
) -> Result<Flow> {
    let Some(replay) = replay else {
        context.notify("This run has no replay.");
        return Ok(Flow::Stay);
    };
    let path = match &shared.library {
        Some(library) => library.path(replay),
        None => replay.to_owned(),
    };
    context.wait_for_replays();
    let playback = match versions().open(&path) {
        Ok(playback) => playback,
        Err(error) => {
            context.notify(error);
            return Ok(Flow::Stay);
        }
    };

    let view = shared.view()?;
    // Only today's rules can be played, so only their replays can be taken over.
    let playback = match playback.downcast::<Game>() {
        Ok(todays) => todays,
        Err(older) => return Ok(Flow::Push(older.into_viewer(view))),
    };
    // With the view boxed, this is the viewer that `watch` has had compiled already.
    let view: Box<dyn View<Game>> = Box::new(view);
    let shared = Rc::clone(shared);
    let viewer = Viewer::new(playback, view)
        .on_take_over(move |_, playback| take_over(Rc::clone(&shared), playback.clone()));
    Ok(Flow::push(viewer))
}
