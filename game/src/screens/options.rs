//! The options. Each is saved as it is changed.

use super::editor::{self, Editor};
use super::menu::{Choice, Menu, on_off, turned};
use super::{Shared, controls::Controls};
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen, Video};
use tierce::{pacing::Policy, prelude::*};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Name,
    Controls,
    Music,
    Effects,
    Fullscreen,
    Rotation,
    Pacing,
    LowLatency,
    Slowdown,
    Calm,
    Back,
}

const ROWS: [Row; 11] = {
    use Row::*;
    [
        Name, Controls, Music, Effects, Fullscreen, Rotation, Pacing, LowLatency, Slowdown, Calm,
        Back,
    ]
};

pub struct OptionsScreen {
    shared: Rc<Shared>,
    menu: Menu,
    editor: Option<Editor>,
    video: Video,
    pacing: String,
}

impl OptionsScreen {
    pub fn new(shared: Rc<Shared>, context: &Context) -> Self {
        Self {
            shared,
            menu: Menu::default(),
            editor: None,
            video: context.video(),
            pacing: String::new(),
        }
    }

    fn change(&mut self, context: &mut Context, row: Row, step: i32) {
        let (video, level) = (&mut self.video, |level: u8| {
            (i32::from(level) + step).clamp(0, 10) as u8
        });
        self.shared.change_options(context, |options| match row {
            Row::Music => options.music = level(options.music),
            Row::Effects => options.effects = level(options.effects),
            Row::Fullscreen => video.fullscreen ^= true,
            Row::Rotation => video.turns = turned(video.turns.into(), step, 4) as u8,
            Row::Pacing => {
                let index = Policy::ALL
                    .iter()
                    .position(|&policy| policy == video.pacing)
                    .unwrap_or(0);
                video.pacing = Policy::ALL[turned(index, step, Policy::ALL.len())];
            }
            Row::LowLatency => video.low_latency ^= true,
            Row::Slowdown => options.slowdown ^= true,
            Row::Calm => options.calm ^= true,
            Row::Name | Row::Controls | Row::Back => {}
        });
        if self.video != context.video() {
            context.set_video(self.video);
        }
    }

    /// The label, the value and the hint.
    fn describe(&self, row: Row) -> (&'static str, String, &str) {
        let (options, video) = (self.shared.options.borrow(), self.video);
        let level = |level: u8| {
            (0..10)
                .map(|step| if step < level { '■' } else { '·' })
                .collect()
        };
        match row {
            Row::Name => match &self.editor {
                Some(editor) => ("Name", editor.shown(), editor::HINT),
                None => (
                    "Name",
                    format!(" {:.16}", options.name),
                    "For high scores and replays.",
                ),
            },
            Row::Controls => ("Keys and pad", "▸".into(), ""),
            Row::Music => ("Music", level(options.music), ""),
            Row::Effects => ("Sounds", level(options.effects), ""),
            Row::Fullscreen => (
                "Fullscreen",
                on_off(video.fullscreen),
                "Alt+Enter does this anywhere.",
            ),
            Row::Rotation => (
                "Rotation",
                format!("{}°", u32::from(video.turns % 4) * 90),
                "For a monitor on its side.",
            ),
            Row::Pacing => ("Pacing", format!("◂ {} ▸", video.pacing), &self.pacing),
            Row::LowLatency => (
                "Low latency",
                on_off(video.low_latency),
                "Under vsync, reads the controls as late as it can.",
            ),
            Row::Slowdown => (
                "Deliberate slowdown",
                on_off(options.slowdown),
                "A crowded screen slows the game.\nScores show by how much.",
            ),
            Row::Calm => ("Less flash and shake", on_off(options.calm), ""),
            Row::Back => ("Back", String::new(), ""),
        }
    }
}

impl Screen for OptionsScreen {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        (self.video, self.pacing) = (context.video(), format!("Now on {}.", context.pacing()));
        if let Some(editor) = &mut self.editor {
            if let Some(name) = editor.update(context) {
                self.shared
                    .change_options(context, |options| options.name = name);
                self.editor = None;
            }
            return Ok(Flow::Stay);
        }
        match self.menu.update(context, ROWS.len()) {
            Some(Choice::Pick(row)) => match ROWS[row] {
                Row::Name => self.editor = Some(Editor::name(&self.shared.options.borrow().name)),
                Row::Controls => return Ok(Flow::push(Controls::new(context))),
                Row::Back => return Ok(Flow::Pop),
                row => self.change(context, row, 1),
            },
            Some(Choice::Change(row, step)) => self.change(context, ROWS[row], step),
            Some(Choice::Back) => return Ok(Flow::Pop),
            None => {}
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let rows = ROWS.map(|row| self.describe(row));
        self.menu
            .page(canvas, "OPTIONS", rows[self.menu.cursor].2, |canvas| {
                self.menu.draw(
                    canvas,
                    110.0,
                    &rows.each_ref().map(|row| (row.0, row.1.clone())),
                );
            });
    }
}
