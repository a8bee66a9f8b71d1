//! A whole small game: reach the door, with as many coins as you can. Arrows run, Z jumps, and Down
//! drops through a plank. A flag saves the run.
//!
//! Open `assets/level.tmx` in Tiled while the game runs, and each save shows at once.

mod rules;
mod view;

use rules::{Event, Level, World};
use serde::{Deserialize, Serialize};
use tierce::app::{Context, Flow, Saved, Screen};
use tierce::graphics::Scaling;
use tierce::prelude::*;
use tierce::ui::{Menu, OptionsScreen, Theme};
use view::WorldView;

#[derive(Default, Serialize, Deserialize)]
struct Record {
    best_score: i64,
}

impl Saved for Record {
    const NAME: &str = "record";
}

fn save_record(context: &mut Context, run: &Run<World>) -> Result<()> {
    let outcome = run.state().outcome();
    if outcome.ending != Some(Ending::Won) {
        return Ok(());
    }
    context.store().change_later(move |record: &mut Record| {
        record.best_score = record.best_score.max(outcome.score);
    });
    context.remove_checkpoint()
}

struct Title {
    menu: Menu,
    record: Record,
}

impl Title {
    fn new(context: &mut Context) -> Result<Self> {
        let theme = Theme::default().backdrop(|canvas, _| canvas.clear(Color::hex(0x6f9fd0)));
        Ok(Self {
            menu: Menu::new(theme),
            record: context.store().load(),
        })
    }
}

impl Screen for Title {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let menu = self.menu.begin(context);
        menu.heading("Platformer");
        menu.footer(format_args!("Best score {}", self.record.best_score));
        if context.has_checkpoint() && menu.button("Continue") {
            return Ok(context.continue_run::<World>());
        }
        if menu.button("New game") {
            return Ok(context.start_run::<World>(&[]));
        }
        if menu.button("Options") {
            return Ok(Flow::push(OptionsScreen::new::<Button>()));
        }
        if context.can_quit() && menu.button("Quit") {
            return Ok(Flow::Quit);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }

    fn resume(&mut self, context: &mut Context) -> Result<()> {
        *self = Self::new(context)?;
        Ok(())
    }
}

fn assets() -> Assets {
    tierce::embed!("$CARGO_MANIFEST_DIR/examples/platformer/assets")
}

fn app() -> App<World> {
    App::new("Platformer", WorldView::new)
        .assets(assets())
        .icon("icon.png")
        .layout(Layout::new(320, 180).scaling(Scaling::Integer))
        .load_setup(|request| Level::load(request.assets()))
        .title_screen(Title::new)
        .checkpoint_when(|run| run.events().contains(&Event::Flag))
        .on_ending(save_record)
}

fn main() -> ExitCode {
    app().run()
}

#[cfg(test)]
mod tests;
