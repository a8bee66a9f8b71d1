//! The choice of a second player, and the picture of both players' ships and controls.

use crate::rules::{MOST_PLAYERS, Partner, ShipKind};
use crate::screens::browser::{Browser, PartnerChoice};
use crate::screens::controls::ControlNames;
use crate::screens::playing::RecordedPartner;
use crate::screens::shared::Shared;
use crate::screens::ship_demo::{ShipDemo, describe};
use crate::screens::theme::{page, rows_from};
use crate::view::palette::{DIM, TEXT, livery};
use std::rc::Rc;
use tierce::app::{Context, Flow};
use tierce::prelude::*;
use tierce::ui::{Menu, Theme};

const FILMS: [Rect; MOST_PLAYERS] = [
    Rect::new(14.0, 274.0, 162.0, 88.0),
    Rect::new(184.0, 274.0, 162.0, 88.0),
];

/// Its rows are closer than other pages', so that all nine end above the films.
pub fn duet_theme() -> Theme {
    page(rows_from(62.0)).rows(20.0, 1.0)
}

pub struct Duet {
    /// The ship of a second person.
    pub ship: ShipKind,
    /// The replay that flies in place of one.
    pub recorded: Option<RecordedPartner>,
    choice: PartnerChoice,
    /// Each person's, once they have been read.
    names: Option<[ControlNames; MOST_PLAYERS]>,
    /// How many pads there were then.
    pads: usize,
}

impl Duet {
    pub fn new(ship: ShipKind) -> Self {
        Self {
            ship,
            recorded: None,
            choice: PartnerChoice::default(),
            names: None,
            pads: 0,
        }
    }

    pub fn partner(&self) -> Partner {
        match &self.recorded {
            Some(recorded) => recorded.as_partner(),
            None => Partner {
                ship: self.ship,
                is_recorded: false,
            },
        }
    }

    /// Returns the way to the list of replays, if the player has asked for that.
    pub fn list_rows(
        &mut self,
        menu: &mut Menu,
        context: &mut Context,
        shared: &Rc<Shared>,
    ) -> Option<Flow> {
        if let Some(chosen) = self.choice.take() {
            self.recorded = Some(chosen);
            self.names = None;
        }
        self.name_controls(context);
        if self.recorded.is_some() {
            menu.hint(
                "It flies its old path, and spends no ships.\nYou can rewind, and no score is set.",
            );
            if menu.stepper("Player two", "A replay").is_some() {
                self.recorded = None;
                self.names = None;
            }
            menu.enabled(false)
                .row("Second ship", self.partner().ship.name());
            return None;
        }
        menu.hint(
            "Someone beside you, or online. Change this\nto choose any replay as your partner.",
        );
        if menu.stepper("Player two", "A person").is_some() {
            let browser = Browser::for_partner(Rc::clone(shared), context, Rc::clone(&self.choice));
            return Some(Flow::push(browser));
        }
        menu.hint(describe(self.ship));
        if let Some(input) = menu.stepper("Second ship", self.ship.name()) {
            self.ship = input.cycle(self.ship, &ShipKind::ALL);
        }
        None
    }

    fn name_controls(&mut self, context: &Context) {
        let pads = context.devices().pads();
        if self.names.is_some() && pads == self.pads {
            return;
        }
        let first = match self.recorded {
            Some(_) => ControlNames::alone(context),
            None => ControlNames::in_duet(context, 0),
        };
        self.names = Some([first, ControlNames::in_duet(context, 1)]);
        self.pads = pads;
    }

    pub fn draw(&self, canvas: &mut Canvas, first_ship: ShipKind, seconds: f32) {
        let ships = [first_ship, self.partner().ship];
        for (player, title) in ["PLAYER ONE", "PLAYER TWO"].into_iter().enumerate() {
            let film = ShipDemo {
                area: FILMS[player],
                ship: ships[player],
                livery: livery(player),
            };
            film.draw(canvas, seconds);
            let style = TextStyle::new(11.0).color(film.livery.ship);
            canvas.text(title, film.area.min + vec2(4.0, -17.0), style);

            let below = vec2(film.area.min.x + 4.0, film.area.max.y + 7.0);
            if let Some(recorded) = self.recorded.as_ref().filter(|_| player == 1) {
                canvas.text(recorded.description(), below, style.color(TEXT));
            } else if let Some(names) = &self.names {
                draw_controls(canvas, below, &names[player]);
            }
        }
    }
}

fn draw_controls(canvas: &mut Canvas, mut place: Vec2, names: &ControlNames) {
    let style = TextStyle::new(11.0);
    for (what, name) in [
        ("Move", &names.moves),
        ("Fire", &names.fire),
        ("Focus", &names.focus),
        ("Refrain", &names.refrain),
    ] {
        canvas.text(what, place, style.color(DIM));
        canvas.text(name, place + vec2(58.0, 0.0), style.color(TEXT));
        place.y += 15.0;
    }
}
