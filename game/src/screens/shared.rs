//! What all screens share: the stages, the options, the records and the folder of replays.

use crate::content::Content;
use crate::own_content::is_made_from;
use crate::rules::{Room, Setup};
use crate::saves::{Library, Options, Score, Scores, SolvedPuzzles};
use crate::view::GameView;
use std::cell::{OnceCell, Ref, RefCell};
use std::rc::Rc;
use tierce::app::Context;
use tierce::prelude::*;

/// Lets a screen that the engine opens share what the title has loaded. Its clones are one slot.
#[derive(Clone, Default)]
pub struct SharedSlot(Rc<OnceCell<Rc<Shared>>>);

impl SharedSlot {
    /// `guest` counts only in the first call.
    pub fn get_or_load(&self, context: &mut Context, guest: Option<String>) -> Result<Rc<Shared>> {
        if let Some(shared) = self.0.get() {
            return Ok(Rc::clone(shared));
        }
        let loaded = Shared::load(context, guest)?;
        Ok(Rc::clone(self.0.get_or_init(|| loaded)))
    }
}

pub struct Shared {
    pub content: Content,
    /// The game's own, if `content` has been loaded through `--assets`.
    own_content: Option<Content>,
    pub library: Option<Library>,
    options: RefCell<Options>,
    /// Read once, so that no screen waits for the disk.
    scores: RefCell<Scores>,
    solved: RefCell<SolvedPuzzles>,
    /// From `--player`. It stands in for the saved name, and is not saved itself.
    guest: RefCell<Option<String>>,
}

impl Shared {
    pub fn load(context: &mut Context, guest: Option<String>) -> Result<Rc<Self>> {
        let options: Options = context.store().load();
        options.apply_volumes(context);
        let own_content = match context.assets().without_mod() {
            Some(own_assets) => Some(Content::load(&own_assets)?),
            None => None,
        };
        Ok(Rc::new(Self {
            content: Content::load(context.assets())?,
            own_content,
            library: Library::of(context.store()),
            options: RefCell::new(options),
            scores: RefCell::new(context.store().load()),
            solved: RefCell::new(context.store().load()),
            guest: RefCell::new(guest),
        }))
    }

    /// Whether a setup, which may be a host's or a replay's, has only the game's own content.
    pub fn is_own_content(&self, setup: &Setup) -> bool {
        let own = self.own_content.as_ref().unwrap_or(&self.content);
        is_made_from(setup, own).unwrap_or(false)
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
            context.store().save_changes_later(before, options.clone());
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

    /// Renames a score that has been entered, and makes that the name for those to come.
    pub fn rename_score(&self, context: &mut Context, score: &mut Score, name: &str) {
        let old = score.clone();
        name.clone_into(&mut score.name);
        self.scores.borrow_mut().rename(&old, name.into());
        let new_name = name.to_owned();
        context.store().change_later(move |saved: &mut Scores| {
            saved.rename(&old, new_name);
        });
        match &mut *self.guest.borrow_mut() {
            Some(guest) => name.clone_into(guest),
            None => self.change_options(context, |options| options.name = name.into()),
        }
    }

    /// The fewest ticks in which a puzzle has been solved, if it has been.
    pub fn best_ticks(&self, puzzle: &Room) -> Option<u32> {
        self.solved.borrow().best_ticks(&puzzle.name)
    }

    pub fn add_solution(&self, context: &Context, puzzle: &Room, ticks: u32) {
        let name = puzzle.name.clone();
        self.solved.borrow_mut().add(name.clone(), ticks);
        let add = move |saved: &mut SolvedPuzzles| saved.add(name, ticks);
        context.store().change_later(add);
    }

    /// The name for scores and replays.
    pub fn player(&self) -> String {
        match &*self.guest.borrow() {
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
