//! A title screen, each kind of row, a long list, and the ready screens of options and controls.

mod common;

use common::Clock;
use serde::{Deserialize, Serialize};
use tierce::app::{Context, Flow, Saved, Screen};
use tierce::prelude::*;
use tierce::ui::{Menu, OptionsScreen, TextRules};

const LEVELS: u32 = 500;
const LONGEST_NAME: usize = 12;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Class {
    #[default]
    Knight,
    Archer,
    Wizard,
}

const CLASSES: [(Class, &str); 3] = [
    (Class::Knight, "Knight"),
    (Class::Archer, "Archer"),
    (Class::Wizard, "Wizard"),
];

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Hero {
    name: String,
    class: Class,
    courage: u8,
    has_pet: bool,
}

impl Saved for Hero {
    const NAME: &str = "hero";
}

#[derive(Default)]
struct Title {
    menu: Menu,
}

impl Screen for Title {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let menu = self.menu.begin(context);
        menu.heading("Menus");
        if menu.button("Hero") {
            return Ok(Flow::push(HeroScreen {
                menu: Menu::default(),
                hero: context.store().load(),
            }));
        }
        if menu.button("Levels") {
            return Ok(Flow::push(Levels::default()));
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
}

struct HeroScreen {
    menu: Menu,
    hero: Hero,
}

impl Screen for HeroScreen {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let hero = &mut self.hero;
        let menu = self.menu.begin(context);
        menu.heading("Hero");
        menu.text_entry("Name", &mut hero.name, TextRules::new(LONGEST_NAME));
        menu.choice("Class", &mut hero.class, &CLASSES);
        menu.slider("Courage", &mut hero.courage, 0..=100, 5);
        menu.hint("It follows you everywhere.");
        menu.toggle("Pet", &mut hero.has_pet);
        if menu.enabled(!hero.name.is_empty()).button("Save") {
            context.store().save(hero)?;
            return Ok(Flow::Pop);
        }
        if menu.button("Back") || menu.went_back() {
            return Ok(Flow::Pop);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}

#[derive(Default)]
struct Levels {
    menu: Menu,
}

impl Screen for Levels {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let menu = self.menu.begin(context);
        menu.heading("Levels");
        for level in 1..=LEVELS {
            if menu.button(format_args!("Level {level}")) {
                context.notify(format_args!("You chose level {level}."));
                return Ok(Flow::Pop);
            }
        }
        if menu.went_back() {
            return Ok(Flow::Pop);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}

/// Every app has a simulation, but this one's menus never start it.
fn draw_nothing(_clock: &Clock, _canvas: &mut Canvas) {}

fn main() -> ExitCode {
    App::drawing("Menu", draw_nothing)
        .title_screen(|_| Ok(Title::default()))
        .run()
}
