//! What all screens share: the stages, the options, the scores and the folder of replays.

use crate::content::Content;
use crate::saves::{Library, Options, Score, Scores};
use crate::view::GameView;
use std::cell::{Ref, RefCell};
use std::rc::Rc;
use tierce::app::Context;
use tierce::prelude::*;

pub struct Shared {
    pub content: Content,
    pub library: Option<Library>,
    options: RefCell<Options>,
    /// Read once, so that no screen waits for the disk.
    scores: RefCell<Scores>,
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
            scores: RefCell::new(context.store().load()),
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
            let new = options.clone();
            context.store().change_later(move |saved| *saved = new);
        }
    }

    pub fn scores(&self) -> Ref<'_, Scores> {
        self.scores.borrow()
    }

    /// Enters and saves a score, if it has a place. Returns that place.
    pub fn add_score(&self, context: &Context, score: Score) -> Option<usize> {
        let place = self.scores.borrow_mut().add(score.clone())?;
        // It is added to the file's own table, which another copy of the game may have added to.
        context.store().change_later(move |saved: &mut Scores| {
            saved.add(score);
        });
        Some(place)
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
