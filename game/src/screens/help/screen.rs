//! Shows one page of the help at a time.

use super::pages::PAGES;
use super::pictures::FRAME;
use crate::scene::Scene;
use crate::screens::controls::ControlNames;
use crate::screens::theme::page;
use crate::view::EnemyPainter;
use crate::view::control_namer::Device;
use crate::view::frame::centered;
use crate::view::palette::{DIM, ECHO, INK, SHIP, TEXT, theme};
use crate::view::text::{Text, text};
use tierce::app::{Context, Flow, Screen};
use tierce::prelude::*;
use tierce::ui::Menu;

/// The rows that turn the page and leave.
const ROWS: Rect = Rect::new(24.0, 426.0, 312.0, 47.0);
const FONT_SIZE: f32 = 12.0;
/// Where the columns of words and of what they mean start, and how wide the second is.
const TERM_X: f32 = 14.0;
const TEXT_X: f32 = 94.0;
const TEXT_WIDTH: f32 = 256.0;
const ACTIONS: [&str; 6] = ["", "Move", "Wide shot", "Focus", "Refrain", "Pause"];

pub struct Help {
    menu: Menu,
    /// The index of the page that is open.
    index: usize,
    /// The menu's time when it was opened.
    opened_at: f32,
    /// The text of each of its entries, with the player's keys in it.
    texts: Vec<String>,
    /// The table of controls: for each device, a cell for each of [`ACTIONS`].
    columns: Vec<[Text; ACTIONS.len()]>,
    is_touch: bool,
    /// It holds only the enemies of its picture.
    scene: Scene,
}

impl Help {
    pub fn new(context: &Context) -> Self {
        let mut help = Self {
            menu: Menu::new(page(ROWS)),
            index: 0,
            opened_at: 0.0,
            texts: Vec::new(),
            columns: Vec::new(),
            is_touch: false,
            scene: Scene::default(),
        };
        help.open(0, context);
        help
    }

    fn open(&mut self, index: usize, context: &Context) {
        self.index = index;
        self.opened_at = self.menu.seconds();
        self.is_touch = context.devices().is_touch();
        let names = ControlNames::alone(context);
        self.scene.enemies = (PAGES[index].enemies)();
        self.texts.clear();
        for entry in PAGES[index].entries {
            let text = entry.text.replace("{fire}", &names.fire);
            let text = text.replace("{focus}", &names.focus);
            self.texts.push(text.replace("{refrain}", &names.refrain));
        }
        self.columns = if self.is_touch {
            let by_touch = [
                "TOUCH",
                "Drag the stick",
                "Hold Fire",
                "Slide from Fire to Focus",
                "Slide from Fire to Refrain",
                "Tap Pause",
            ];
            vec![by_touch.map(|cell| text!("{cell}"))]
        } else {
            let buttons = ControlNames::on(Device::Pad, context, 0);
            vec![
                column("KEYS", names, "Esc"),
                column("PAD", buttons, "Start"),
            ]
        };
    }

    fn draw_page(&self, canvas: &mut Canvas) {
        let page = &PAGES[self.index];
        canvas.rounded_rect(FRAME, 6.0, 0.0, INK.fade(0.7));
        let seconds = self.menu.seconds() - self.opened_at;
        canvas.with_clip(FRAME, |canvas| {
            (page.picture)(canvas, seconds);
            let painter = EnemyPainter {
                color: theme(0).enemies,
                calm: true,
                time: 0.0,
            };
            // They stand still, so they are drawn as they are at a tick.
            canvas.with_tick_fraction(1.0, |canvas| painter.draw_all(canvas, &self.scene));
        });
        canvas.rounded_rect(FRAME, 6.0, 0.0, Paint::stroke(DIM.fade(0.4), 1.0));

        let mut y = FRAME.max.y + 12.0;
        if page.has_controls {
            y = self.draw_controls(canvas, y) + 12.0;
        }
        let style = TextStyle::new(FONT_SIZE).color(TEXT).wrap(TEXT_WIDTH);
        for (entry, text) in page.entries.iter().zip(&self.texts) {
            canvas.text(entry.term, vec2(TERM_X, y), style.color(ECHO));
            canvas.text(text, vec2(TEXT_X, y), style);
            y += canvas.measure(text, style).y + 9.0;
        }
    }

    /// Returns the y below the table.
    fn draw_controls(&self, canvas: &mut Canvas, mut y: f32) -> f32 {
        let style = TextStyle::new(FONT_SIZE);
        for (row, action) in ACTIONS.into_iter().enumerate() {
            canvas.text(action, vec2(TERM_X, y), style.color(ECHO));
            let color = if row == 0 { DIM } else { SHIP };
            for (column, x) in self.columns.iter().zip([TEXT_X, 230.0]) {
                canvas.text(&column[row], vec2(x, y), style.color(color));
            }
            y += 20.0;
        }
        y
    }
}

fn column(device: &str, names: ControlNames, pause: &str) -> [Text; ACTIONS.len()] {
    [
        text!("{device}"),
        names.moves,
        names.fire,
        names.focus,
        names.refrain,
        text!("{pause}"),
    ]
}

impl Screen for Help {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        if self.is_touch != context.devices().is_touch() {
            self.open(self.index, context);
        }
        self.menu.begin(context).heading("How to play");
        let number = text!("{} of {}", self.index + 1, PAGES.len());
        if let Some(input) = self.menu.stepper(PAGES[self.index].title, number) {
            self.open(input.turn(self.index, PAGES.len()), context);
        }
        if self.menu.button("Back") || self.menu.went_back() {
            return Ok(Flow::Pop);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.menu.draw(canvas);
        centered(canvas, |canvas| self.draw_page(canvas));
    }
}
