//! The options. Each is saved as it is changed.

use super::controls::Controls;
use super::editor::{self, Editor};
use super::menu::{Choice, Line, Menu, Step};
use super::page::Page;
use super::shared::Shared;
use crate::saves::{FULL_VOLUME, Options};
use crate::view::text::{Text, text};
use std::fmt::{self, Display, Write};
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen, Video};
use tierce::pacing::{Policy, Status};
use tierce::prelude::*;

const QUARTER_TURNS: u8 = 4;

#[derive(Clone, Copy)]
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

const ROWS: [Row; 11] = [
    Row::Name,
    Row::Controls,
    Row::Music,
    Row::Effects,
    Row::Fullscreen,
    Row::Rotation,
    Row::Pacing,
    Row::LowLatency,
    Row::Slowdown,
    Row::Calm,
    Row::Back,
];

impl Row {
    fn is_offered(self, context: &Context) -> bool {
        match self {
            Self::Pacing | Self::LowLatency => context.can_choose_pacing(),
            // The touch pad does not turn with the picture, but a turn must be there to undo.
            Self::Rotation => !context.devices().is_touch() || context.video().turns != 0,
            _ => true,
        }
    }
}

pub struct OptionsScreen {
    shared: Rc<Shared>,
    menu: Menu,
    rows: Vec<Row>,
    /// While the name is being changed.
    editor: Option<Editor>,
    video: Video,
    pacing: Status,
}

impl OptionsScreen {
    pub fn new(shared: Rc<Shared>, context: &Context) -> Self {
        let offered = ROWS.into_iter().filter(|row| row.is_offered(context));
        Self {
            shared,
            rows: offered.collect(),
            menu: Menu::default(),
            editor: None,
            video: context.video(),
            pacing: context.pacing(),
        }
    }

    /// A row changes either one of the game's options or one of the display's settings.
    fn change(&mut self, context: &mut Context, row: Row, step: Step) {
        self.shared
            .change_options(context, |options| change_option(options, row, step));
        change_video(&mut self.video, row, step);
        if self.video != context.video() {
            context.set_video(self.video);
        }
    }

    fn line(&self, row: Row) -> Line {
        let options = self.shared.options();
        let video = self.video;
        match row {
            Row::Name => match &self.editor {
                Some(editor) => Line::new("Name", editor.shown()),
                // The space keeps the row in its place when the name is empty.
                None => Line::new("Name", text!(" {:.16}", options.name)),
            },
            Row::Controls => Line::new("Keys and pad", text!("▸")),
            Row::Music => Line::new("Music", text!("{}", VolumeBar(options.music))),
            Row::Effects => Line::new("Sounds", text!("{}", VolumeBar(options.effects))),
            Row::Fullscreen => Line::switch("Fullscreen", video.fullscreen),
            Row::Rotation => {
                let degrees = u32::from(video.turns % QUARTER_TURNS) * 90;
                Line::new("Rotation", text!("{degrees}°"))
            }
            Row::Pacing => Line::new("Pacing", text!("◂ {} ▸", video.pacing)),
            Row::LowLatency => Line::switch("Low latency", video.low_latency),
            Row::Slowdown => Line::switch("Deliberate slowdown", options.slowdown),
            Row::Calm => Line::switch("Less flash and shake", options.calm),
            Row::Back => Line::button("Back"),
        }
    }

    fn hint(&self) -> Text {
        match self.rows[self.menu.cursor] {
            Row::Name if self.editor.is_some() => text!("{}", editor::hint(self.menu.is_touch)),
            Row::Name => text!("For high scores and replays."),
            Row::Fullscreen if self.menu.is_touch => text!(""),
            Row::Fullscreen => text!("Alt+Enter does this anywhere."),
            Row::Rotation => text!("For a monitor on its side."),
            Row::Pacing => text!("Now on {}.", self.pacing),
            Row::LowLatency => text!("Under vsync, reads the controls as late as it can."),
            Row::Slowdown => text!("A crowded screen slows the game.\nScores show by how much."),
            Row::Controls | Row::Music | Row::Effects | Row::Calm | Row::Back => text!(""),
        }
    }
}

fn change_option(options: &mut Options, row: Row, step: Step) {
    match row {
        Row::Music => options.music = stepped_volume(options.music, step),
        Row::Effects => options.effects = stepped_volume(options.effects, step),
        Row::Slowdown => options.slowdown = !options.slowdown,
        Row::Calm => options.calm = !options.calm,
        _ => {}
    }
}

fn change_video(video: &mut Video, row: Row, step: Step) {
    match row {
        Row::Fullscreen => video.fullscreen = !video.fullscreen,
        Row::Rotation => video.turns = step.turn(video.turns.into(), QUARTER_TURNS.into()) as u8,
        Row::Pacing => video.pacing = step.cycle(video.pacing, Policy::ALL),
        Row::LowLatency => video.low_latency = !video.low_latency,
        _ => {}
    }
}

fn stepped_volume(volume: u8, step: Step) -> u8 {
    let stepped = match step {
        Step::Previous => volume.saturating_sub(1),
        Step::Next => volume.saturating_add(1),
    };
    stepped.min(FULL_VOLUME)
}

struct VolumeBar(u8);

impl Display for VolumeBar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for notch in 0..FULL_VOLUME {
            f.write_char(if notch < self.0 { '■' } else { '·' })?;
        }
        Ok(())
    }
}

impl Screen for OptionsScreen {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        self.video = context.video();
        self.pacing = context.pacing();
        if let Some(editor) = &mut self.editor {
            if let Some(name) = editor.update(context) {
                self.shared
                    .change_options(context, |options| options.name = name);
                self.editor = None;
            }
            return Ok(Flow::Stay);
        }
        match self.menu.update(context, &self.rows) {
            Some(Choice::Pick(Row::Name)) => {
                self.editor = Some(Editor::name(&self.shared.options().name));
            }
            Some(Choice::Pick(Row::Controls)) => return Ok(Flow::push(Controls::new(context))),
            Some(Choice::Pick(Row::Back) | Choice::Back) => return Ok(Flow::Pop),
            Some(Choice::Pick(row)) => self.change(context, row, Step::Next),
            Some(Choice::Change(row, step)) => self.change(context, row, step),
            None => {}
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let page = Page {
            title: "OPTIONS",
            hint: &self.hint(),
            seconds: self.menu.seconds,
        };
        page.draw(canvas, |canvas| {
            self.menu
                .draw(canvas, 110.0, &self.rows, |row| self.line(row));
        });
    }
}
