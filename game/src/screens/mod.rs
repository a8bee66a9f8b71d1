//! Everything outside the simulation. Each screen works by keyboard alone and by pad alone.

mod browser;
mod controls;
mod editor;
mod help;
mod menu;
mod options;
mod playing;
mod scores;
mod start;
mod title;
mod watching;

use crate::content::Content;
use crate::rules::Game;
use crate::saves::{Library, Options};
use crate::view::Scene;
use std::{cell::RefCell, rc::Rc};
use tierce::app::{Context, Saved, Screen};
use tierce::prelude::*;
use tierce::replay::{Destination, Label};

/// What all screens share.
struct Shared {
    content: Content,
    options: RefCell<Options>,
    library: Option<Library>,
    /// From `--player`. It stands in for the saved name, and is not saved itself.
    guest: Option<String>,
}

impl Shared {
    fn load(context: &mut Context, guest: Option<String>) -> Result<Rc<Self>> {
        let (options, library) = (
            context.store().load::<Options>(),
            Library::of(context.store()),
        );
        options.apply(context);
        Ok(Rc::new(Self {
            content: Content::load(context.assets())?,
            options: options.into(),
            library,
            guest,
        }))
    }

    fn player(&self) -> String {
        self.guest
            .clone()
            .unwrap_or_else(|| self.options.borrow().name.clone())
    }

    fn change_options(&self, context: &mut Context, change: impl FnOnce(&mut Options)) {
        let mut options = self.options.borrow_mut();
        let before = options.clone();
        change(&mut options);
        if *options != before {
            options.apply(context);
            save(context, &*options);
        }
    }

    fn scene(&self) -> Result<Scene> {
        let mut scene = Scene::new()?;
        scene.options = self.options.borrow().clone();
        Ok(scene)
    }
}

/// A file that cannot be saved is no reason to stop the game.
fn save(context: &Context, value: &impl Saved) {
    context
        .store()
        .save(value)
        .unwrap_or_else(|error| log::warn!("{error}"));
}

pub fn title(context: &mut Context) -> Result<impl Screen + use<>> {
    title::Title::new(Shared::load(context, None)?, context)
}

/// For `refrain play`.
pub fn play(
    context: &mut Context,
    run: Run<Game>,
    label: Label,
    file: Option<Destination>,
) -> Result<impl Screen + use<>> {
    let shared = Shared::load(context, label.player_name().map(String::from))?;
    playing::Playing::from_command_line(shared, context, run, file)
}
