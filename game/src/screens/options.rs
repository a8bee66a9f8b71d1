//! The engine's screen of options, with this game's own rows. Each is saved as it is changed.

use super::shared::Shared;
use super::theme::{page, rows_from};
use crate::rules::Act;
use crate::saves::{FULL_VOLUME, LONGEST_NAME};
use std::rc::Rc;
use tierce::app::{Context, Flow};
use tierce::prelude::*;
use tierce::ui::{Menu, OptionsScreen, TextRules};

pub fn open_options(shared: &Rc<Shared>) -> Flow {
    let mut name = shared.options().name.clone();
    let for_name = Rc::clone(shared);
    let for_volumes = Rc::clone(shared);
    let for_comforts = Rc::clone(shared);
    let screen = OptionsScreen::new::<Act>()
        .theme(page(rows_from(107.0)))
        .first_rows(move |menu, context| list_name(menu, context, &for_name, &mut name))
        .volume_rows(move |menu, context| list_volumes(menu, context, &for_volumes))
        .rows(move |menu, context| list_comforts(menu, context, &for_comforts));
    Flow::push(screen)
}

fn list_name(
    menu: &mut Menu,
    context: &mut Context,
    shared: &Shared,
    name: &mut String,
) -> Result<Flow> {
    menu.hint("For high scores and replays.");
    if menu.text_entry("Name", name, TextRules::new(LONGEST_NAME)) {
        shared.change_options(context, |options| options.name.clone_from(name));
    }
    Ok(Flow::Stay)
}

/// The volumes have been in `options.toml` since the first release, so the game keeps them itself.
fn list_volumes(menu: &mut Menu, context: &mut Context, shared: &Shared) -> Result<Flow> {
    let mut music = shared.options().music;
    if menu.slider("Music", &mut music, 0..=FULL_VOLUME, 1) {
        shared.change_options(context, |options| options.music = music);
    }
    let mut effects = shared.options().effects;
    if menu.slider("Sounds", &mut effects, 0..=FULL_VOLUME, 1) {
        shared.change_options(context, |options| options.effects = effects);
    }
    Ok(Flow::Stay)
}

fn list_comforts(menu: &mut Menu, context: &mut Context, shared: &Shared) -> Result<Flow> {
    let mut slowdown = shared.options().slowdown;
    menu.hint("A crowded screen slows the game.\nScores show by how much.");
    if menu.toggle("Deliberate slowdown", &mut slowdown) {
        shared.change_options(context, |options| options.slowdown = slowdown);
    }
    let mut calm = shared.options().calm;
    if menu.toggle("Less flash and shake", &mut calm) {
        shared.change_options(context, |options| options.calm = calm);
    }
    Ok(Flow::Stay)
}
