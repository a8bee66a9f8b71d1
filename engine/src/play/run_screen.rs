//! The ready screen for a run that a menu starts, with a pause menu and one for the ending.

use super::playing::{Phase, Playing, headline};
use super::recipe::Recipe;
use super::session::Session;
use super::view::View;
use crate::graphics::{Canvas, Color, TextStyle};
use crate::input::Control;
use crate::runtime::widgets::{caption, in_standard_units};
use crate::runtime::{Context, Flow, Screen};
use crate::ui::{Menu, OptionsScreen, Theme};
use std::rc::Rc;
use tierce_core::Result;
use tierce_core::sim::{Outcome, Simulation};

/// The ending's menu takes no input for this long, since the player may still be hammering a button.
const DEAF_SECONDS: f32 = 0.6;

type AnyView<S> = Box<dyn View<S>>;

impl Context {
    /// Starts a recorded run of the game's simulation, on a ready screen with a pause menu and a
    /// menu for the ending. Return the result from [`Screen::update`]; the player comes back to that
    /// screen afterwards. See [`Session::start`] for `options`, the setup and the replay.
    ///
    /// If the run cannot start, as when its map is broken, the reason is a warning in the window
    /// and the result is [`Flow::Stay`].
    pub fn start_run<S: Simulation>(&mut self, options: &[(&str, &str)]) -> Flow {
        let screen =
            RunScreen::<S>::open(self, |context, view| Session::start(context, view, options));
        go_or_warn(screen, Flow::push)
    }

    /// As [`start_run`](Self::start_run), going on from the [checkpoint](Self::has_checkpoint).
    pub fn continue_run<S: Simulation>(&mut self) -> Flow {
        let screen = RunScreen::<S>::open(self, Session::from_checkpoint);
        go_or_warn(screen, Flow::push)
    }
}

pub(super) fn go_or_warn<T>(screen: Result<T>, go: fn(T) -> Flow) -> Flow {
    match screen {
        Ok(screen) => go(screen),
        Err(error) => {
            log::warn!("{error}");
            Flow::Stay
        }
    }
}

struct RunScreen<S: Simulation> {
    playing: Playing<S>,
    recipe: Rc<Recipe<S>>,
    theme: Theme,
    menu: Menu,
    /// The control that left a menu. Play waits until it is released, or it would jump or fire too.
    still_held: Option<Control>,
}

impl<S: Simulation> RunScreen<S> {
    fn open(
        context: &mut Context,
        start: impl FnOnce(&mut Context, AnyView<S>) -> Result<Session<S, AnyView<S>>>,
    ) -> Result<Self> {
        let recipe = Recipe::<S>::of(context)?;
        let theme = recipe.theme(context.assets())?;
        let mut view = recipe.ruleset.make_view(context.assets())?;
        view.open(context);
        Ok(Self {
            playing: Playing::new(start(context, view)?),
            recipe,
            menu: Menu::new(theme.clone()),
            theme,
            still_held: context.frame.menu_control,
        })
    }

    fn list_pause_rows(&mut self, context: &mut Context) -> Result<Flow> {
        self.menu.heading(self.theme.word("Paused"));
        if self.button("Go on") || self.menu.went_back() {
            self.playing.phase = Phase::Running;
            self.still_held = context.frame.menu_control;
        }
        if self.recipe.can_save_when_paused && self.button("Save") {
            match self.playing.session.save_checkpoint(context) {
                Ok(()) => context.notify(self.theme.word("Saved")),
                Err(error) => log::warn!("{error}"),
            }
        }
        if self.button("Options") {
            return match &self.recipe.open_options {
                Some(open_options) => open_options(context),
                None => {
                    let options = OptionsScreen::new::<S::Action>().theme(self.theme.clone());
                    Ok(Flow::push(options))
                }
            };
        }
        Ok(self.list_ways_out(context))
    }

    fn list_ending_rows(&mut self, context: &mut Context, outcome: Outcome) -> Flow {
        self.menu.heading(self.theme.word(headline(outcome)));
        if outcome.score != 0 {
            let score = self.theme.word("Score");
            self.menu.label(format_args!("{score} {}", outcome.score));
        }
        if self.menu.went_back() {
            return Flow::Pop;
        }
        self.list_ways_out(context)
    }

    fn list_ways_out(&mut self, context: &mut Context) -> Flow {
        if self.can_go_back() && self.button("Last checkpoint") {
            return go_or_warn(Self::open(context, Session::from_checkpoint), Flow::replace);
        }
        if self.button("Start again") {
            let options = self.playing.session.label.options();
            let screen = Self::open(context, |context, view| {
                Session::start_with_options(context, view, options)
            });
            return go_or_warn(screen, Flow::replace);
        }
        if self.button("Leave") {
            return Flow::Pop;
        }
        Flow::Stay
    }

    /// The slot's checkpoint may be an earlier run's, and a run that is won has no use for one.
    fn can_go_back(&self) -> bool {
        self.playing.session.owns_checkpoint && !self.playing.is_won()
    }

    fn button(&mut self, english: &str) -> bool {
        self.menu.button(self.theme.word(english))
    }

    fn waits_for_release(&mut self, context: &Context) -> bool {
        let devices = context.devices();
        self.still_held = self.still_held.filter(|&control| devices.held(control));
        self.still_held.is_some()
    }
}

impl<S: Simulation> Screen for RunScreen<S> {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        if self.waits_for_release(context) && !context.lost_focus() {
            self.playing.session.catch_up(context)?;
            return Ok(Flow::Stay);
        }
        let old_phase = self.playing.phase;
        self.playing.update(context)?;
        let phase = self.playing.phase;
        if phase == Phase::Running {
            return Ok(Flow::Stay);
        }

        let is_new = phase != old_phase;
        let is_over = phase != Phase::Paused;
        if is_new {
            self.still_held = None;
            self.menu = Menu::new(self.theme.clone());
            if is_over && let Some(on_ending) = &self.recipe.on_ending {
                on_ending(context, self.playing.session.run())?;
            }
        }
        if is_new || (is_over && self.menu.seconds() < DEAF_SECONDS) {
            self.menu.begin_without_input(context);
        } else {
            self.menu.begin(context);
        }
        match phase {
            Phase::Over(outcome) => Ok(self.list_ending_rows(context, outcome)),
            _ => self.list_pause_rows(context),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let is_loading = self.playing.session.is_catching_up();
        if is_loading {
            canvas.clear(Color::BLACK);
        } else {
            self.playing.session.draw(canvas);
        }
        if self.playing.phase != Phase::Running {
            self.menu.draw(canvas);
        } else if is_loading {
            in_standard_units(canvas, |canvas, size| {
                let loading = self.theme.word("Loading");
                caption(canvas, loading, size / 2.0, TextStyle::new(16.0));
            });
        }
    }

    fn close(&mut self, context: &mut Context) -> Result<()> {
        self.playing.session.finish(context)
    }
}
