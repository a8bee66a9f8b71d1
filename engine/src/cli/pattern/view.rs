//! `pattern view`: a window that runs a pattern, and loads it again whenever it is saved.

use super::trial::{Random, Trial};
use crate::bullets::Pattern;
use crate::graphics::{Canvas, Color, Paint, TextStyle};
use crate::input::{Devices, Key, Mouse};
use crate::runtime::widgets::{BAD, DIM, GOOD, caption};
use crate::runtime::{Context, Flow, Screen};
use crate::storage::{FRAMES_BETWEEN_CHECKS, WatchedFile};
use glam::{Vec2, vec2};
use std::path::PathBuf;
use tierce_core::math::Rect;
use tierce_core::sim::Rng;
use tierce_core::{Error, Result};

pub(super) const WIDTH: u32 = 480;
pub(super) const HEIGHT: u32 = 640;
const FIELD: Rect = Rect::new(0.0, 0.0, WIDTH as f32, HEIGHT as f32);
/// Bullets live this far outside the field, since some turn back.
const MARGIN: f32 = 100.0;
const EMITTER: Vec2 = vec2(240.0, 180.0);
const FIRST_TARGET: Vec2 = vec2(240.0, 540.0);
/// How far an arrow key moves the target in a tick.
const TARGET_SPEED: f32 = 4.0;
const RANK_STEP: f64 = 0.1;

/// More would only make the window stop answering.
const MAX_DRAWN: usize = 100_000;
/// A bullet's trail is as long as this many ticks of its flight.
const TRAIL_TICKS: f32 = 3.0;

const BACKGROUND: Color = Color::hex(0x0c0f1a);
const PLAIN_BULLET: Color = Color::hex(0x7fd4ff);
const SCRIPTED_BULLET: Color = Color::hex(0xffb347);
const WARNING: Color = Color::hex(0xffd866);
const KEYS: &str = "-/= rank  Space pause  . step  R restart  arrows or mouse: target";

pub(super) struct PatternView {
    file: WatchedFile,
    /// The run of the last version that loaded.
    trial: Option<Trial>,
    /// That version's warnings.
    warnings: Vec<Error>,
    /// Why the file, as it is now, does not load.
    load_error: Option<Error>,
    /// The limit that the run has passed, which halts it.
    limit_error: Option<Error>,
    random: Random,
    rank: f64,
    target: Vec2,
    tick: u32,
    paused: bool,
}

impl PatternView {
    /// Fails only if there is no such file. An error in it is shown in the window.
    pub fn open(path: PathBuf, rank: f64) -> Result<Self> {
        path.metadata().map_err(Error::io(&path))?;
        let mut view = Self {
            file: WatchedFile::new(path),
            trial: None,
            warnings: Vec::new(),
            load_error: None,
            limit_error: None,
            random: Random::Drawn(Rng::new(0)),
            rank,
            target: FIRST_TARGET,
            tick: 0,
            paused: false,
        };
        view.reload();
        Ok(view)
    }

    /// Loading logs the warnings, which prints them all in the terminal.
    fn reload(&mut self) {
        match Pattern::load(&self.file.path) {
            Ok(pattern) => {
                self.load_error = None;
                self.warnings = pattern.warnings();
                self.start(&pattern);
            }
            Err(error) => self.load_error = Some(error),
        }
    }

    fn start(&mut self, pattern: &Pattern) {
        self.trial = Some(Trial::new(pattern, EMITTER, self.rank));
        self.limit_error = None;
        self.tick = 0;
    }

    fn restart(&mut self) {
        if let Some(trial) = self.trial.take() {
            self.start(trial.pattern());
        }
    }

    fn step(&mut self) {
        let Some(trial) = &mut self.trial else {
            return;
        };
        if self.limit_error.is_some() {
            return;
        }
        self.tick += 1;
        if let Err(error) = trial.step(FIELD.grown(MARGIN), self.target, &mut self.random) {
            self.limit_error = Some(error);
        } else if trial.is_over() {
            self.restart();
        }
    }

    fn move_target(&mut self, devices: &Devices, ticks: u32) {
        for (key, direction) in [
            (Key::Left, Vec2::NEG_X),
            (Key::Right, Vec2::X),
            (Key::Up, Vec2::NEG_Y),
            (Key::Down, Vec2::Y),
        ] {
            if devices.held(key) {
                self.target += direction * TARGET_SPEED * ticks as f32;
            }
        }
        if devices.held(Mouse::Left) {
            self.target = devices.pointer();
        }
        self.target = self.target.clamp(FIELD.min, FIELD.max);
    }

    fn change_rank(&mut self, change: f64) {
        self.rank = (self.rank + change).clamp(0.0, 1.0);
        self.restart();
    }

    fn draw_status(&self, canvas: &mut Canvas) {
        let Self { rank, tick, .. } = self;
        let count = self.trial.as_ref().map_or(0, Trial::bullet_count);
        let paused = if self.paused { "  paused" } else { "" };
        let status = format!("rank {rank:.1}  tick {tick}  {count} bullets{paused}");
        canvas.text(&status, vec2(8.0, 604.0), TextStyle::new(13.0));
        canvas.text(KEYS, vec2(8.0, 622.0), TextStyle::new(11.0).color(DIM));
    }

    /// Shows the first warning above the status, for as long as the file has any.
    fn draw_warning(&self, canvas: &mut Canvas) {
        let Some(first) = self.warnings.first() else {
            return;
        };
        let text = format!("warning 1 of {}: {first}", self.warnings.len());
        let style = TextStyle::new(11.0).color(WARNING).wrap(464.0);
        let height = canvas.measure(&text, style).y;
        canvas.text(&text, vec2(8.0, 600.0 - height), style);
    }

    fn draw_error(&self, canvas: &mut Canvas) {
        if let Some(error) = self.load_error.as_ref().or(self.limit_error.as_ref()) {
            let style = TextStyle::new(14.0).color(BAD).wrap(440.0);
            caption(canvas, &error.to_string(), vec2(240.0, 300.0), style);
        }
    }
}

fn draw_trial(trial: &Trial, canvas: &mut Canvas) {
    for bullet in trial.bullets().take(MAX_DRAWN) {
        let color = if bullet.data.scripted {
            SCRIPTED_BULLET
        } else {
            PLAIN_BULLET
        };
        let tail = bullet.position - bullet.velocity * TRAIL_TICKS;
        canvas.line(tail, bullet.position, Paint::stroke(color.fade(0.4), 2.0));
        canvas.circle(bullet.position, 3.0, color);
    }
    if let Some(position) = trial.emitter_position() {
        canvas.circle(position, 9.0, Paint::stroke(BAD, 2.0));
    }
}

impl Screen for PatternView {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        if context.frame.number.is_multiple_of(FRAMES_BETWEEN_CHECKS) && self.file.changed() {
            self.reload();
        }

        let devices = context.devices();
        self.move_target(devices, context.ticks());
        if devices.pressed_label('=') {
            self.change_rank(RANK_STEP);
        }
        if devices.pressed_label('-') {
            self.change_rank(-RANK_STEP);
        }
        if devices.pressed_label('r') {
            self.restart();
        }
        if devices.pressed(Key::Space) {
            self.paused = !self.paused;
        }

        if devices.pressed_label('.') {
            self.paused = true;
            self.step();
        } else if !self.paused {
            for _ in 0..context.ticks() {
                self.step();
            }
        }

        if devices.pressed(Key::Escape) {
            return Ok(Flow::Pop);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        if let Some(trial) = &self.trial {
            draw_trial(trial, canvas);
        }
        canvas.circle(self.target, 7.0, Paint::stroke(GOOD, 2.0));
        self.draw_status(canvas);
        self.draw_warning(canvas);
        self.draw_error(canvas);
    }
}
