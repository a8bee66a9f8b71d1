//! The title, with a replay playing behind it.

use super::menu::{Choice, Menu, note, veil};
use super::{
    Shared, browser::Browser, help::Help, options::OptionsScreen, scores::ScoresScreen,
    start::Start,
};
use crate::rules::{Game, Mode, Part};
use crate::sound;
use crate::view::{Scene, centered, lettering};
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen};
use tierce::{prelude::*, replay::Playback};

const ROWS: [&str; 8] = [
    "Arcade",
    "Endless",
    "Practice",
    "Replays",
    "High scores",
    "How to play",
    "Options",
    "Quit",
];

pub struct Title {
    shared: Rc<Shared>,
    menu: Menu,
    playback: Playback<Game>,
    scene: Scene,
}

impl Title {
    pub fn new(shared: Rc<Shared>, context: &mut Context) -> Result<Self> {
        let playback =
            Playback::from_bytes("attract.replay", &context.assets().bytes("attract.replay")?)?;
        let mut scene = Scene::new()?;
        (scene.bare, scene.options.calm) = (true, true);
        Ok(Self {
            shared,
            menu: Menu::default(),
            playback,
            scene,
        })
    }
}

impl Screen for Title {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        sound::play_music(context.audio(), Some(sound::TITLE));
        for _ in 0..context.ticks() {
            if !self.playback.step()? {
                self.playback.seek(0)?;
            }
            self.scene.tick(self.playback.run(), context.audio());
        }
        let (shared, modes) = (
            self.shared.clone(),
            [
                Mode::Arcade,
                Mode::Endless,
                Mode::Practice {
                    stage: 0,
                    part: Part::Stage,
                },
            ],
        );
        Ok(match self.menu.update(context, ROWS.len()) {
            Some(Choice::Pick(row @ 0..3)) => Flow::push(Start::new(shared, context, modes[row])),
            Some(Choice::Pick(3)) => Flow::push(Browser::new(shared, context)),
            Some(Choice::Pick(4)) => Flow::push(ScoresScreen::new(shared, context)),
            Some(Choice::Pick(5)) => Flow::push(Help::new(context)),
            Some(Choice::Pick(6)) => Flow::push(OptionsScreen::new(shared, context)),
            Some(Choice::Pick(_)) => Flow::Quit,
            Some(Choice::Back) => {
                self.menu.cursor = ROWS.len() - 1;
                Flow::Stay
            }
            _ => Flow::Stay,
        })
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.scene.draw(self.playback.run(), canvas);
        centered(canvas, |canvas| {
            veil(canvas, 0.72);
            lettering::logo(canvas, vec2(180.0, 120.0), self.menu.seconds);
            note(canvas, "Fly a path worth repeating", 178.0);
            self.menu
                .draw(canvas, 228.0, &ROWS.map(|row| (row, String::new())));
            note(canvas, "Arrows and Enter, or a pad", 448.0);
        });
    }
}
