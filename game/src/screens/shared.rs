//! What all screens share: the stages, the options and the folder of replays.

use crate::content::Content;
use crate::saves::{Library, Options};
use crate::view::GameView;
use std::cell::{Ref, RefCell};
use std::rc::Rc;
use tierce::app::{Context, Saved};
use tierce::prelude::*;

pub struct Shared {
    pub content: Content,
    pub library: Option<Library>,
    options: RefCell<Options>,
    /// From `--player`. It stands in for the saved name, and is not saved itself.
    guest: Option<String>,
}

impl Shared {
    pub fn load(context: &mut Context, guest: Option<String>) -> Result<Rc<Self>> {
        let options: Options = context.store().load();
        options.apply_volumes(context);
        Ok(Rc::new(Self {
            content: Content::load(context.assets())?,
            library: Library::of(context.store()),
            options: RefCell::new(options),
            guest,
        }))
    }

    pub fn options(&self) -> Ref<'_, Options> {
        self.options.borrow()
    }

    /// Applies and saves the options, if `change` changes them.
    pub fn change_options(&self, context: &mut Context, change: impl FnOnce(&mut Options)) {
        let mut options = self.options.borrow_mut();
        let before = options.clone();
        change(&mut options);
        if *options != before {
            options.apply_volumes(context);
            save_or_warn(context, &*options);
        }
    }

    /// The name for scores and replays.
    pub fn player(&self) -> String {
        match &self.guest {
            Some(guest) => guest.clone(),
            None => self.options().name.clone(),
        }
    }

    /// A new view that follows the options.
    pub fn view(&self) -> Result<GameView> {
        let mut view = GameView::new()?;
        view.use_options(&self.options());
        Ok(view)
    }
}

/// A file that cannot be saved is no reason to stop the game.
pub fn save_or_warn(context: &Context, value: &impl Saved) {
    if let Err(error) = context.store().save(value) {
        log::warn!("{error}");
    }
}
