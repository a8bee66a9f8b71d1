//! `pattern view`.

use super::Trial;
use crate::graphics::{Canvas, Color, Paint, TextStyle};
use crate::input::{Key, Mouse};
use crate::runtime::widgets::{BAD, DIM, GOOD, caption};
use crate::runtime::{Context, Flow, Screen};
use crate::sim::{Rng, math::Rect};
use crate::storage::{FRAMES_BETWEEN_CHECKS, WatchedFile};
use crate::{Error, Result, bullets::Pattern};
use glam::{Vec2, vec2};
use std::path::PathBuf;

const FIELD: Rect = Rect::new(0.0, 0.0, 480.0, 640.0);
const EMITTER: Vec2 = vec2(240.0, 180.0);
/// More would only make the window stop answering.
const MOST_DRAWN: usize = 100_000;

pub(super) struct PatternView {
    file: WatchedFile,
    /// The last version that loaded, and its run.
    running: Option<(Pattern, Trial)>,
    /// Whether that run has passed a limit.
    halted: bool,
    error: Option<Error>,
    rng: Rng,
    rank: f64,
    target: Vec2,
    tick: u32,
    paused: bool,
}

impl PatternView {
    pub fn open(path: PathBuf, rank: f64) -> Result<Self> {
        path.metadata().map_err(Error::io(&path))?;
        let (file, rng, target) = (WatchedFile::new(path), Rng::new(0), vec2(240.0, 540.0));
        let mut view = Self {
            file,
            running: None,
            halted: false,
            error: None,
            rng,
            rank,
            target,
            tick: 0,
            paused: false,
        };
        view.reload();
        Ok(view)
    }

    fn reload(&mut self) {
        let loaded = Pattern::load(&self.file.path).map(|pattern| self.start(pattern));
        self.error = loaded.err();
    }

    fn start(&mut self, pattern: Pattern) {
        let trial = Trial::new(&pattern, EMITTER, self.rank);
        self.error.take_if(|_| self.halted);
        (self.running, self.halted, self.tick) = (Some((pattern, trial)), false, 0);
    }

    fn restart(&mut self) {
        self.running
            .take()
            .into_iter()
            .for_each(|(pattern, _)| self.start(pattern));
    }

    fn step(&mut self) {
        let Some((_, trial)) = self.running.as_mut().filter(|_| !self.halted) else {
            return;
        };
        self.tick += 1;
        match trial.step(FIELD.grown(100.0), self.target, || self.rng.unit().into()) {
            Err(error) => (self.error, self.halted) = (Some(error), true),
            Ok(())
                if trial.pool.is_empty()
                    && trial
                        .emitter
                        .and_then(|it| trial.pool.emitter_position(it))
                        .is_none() =>
            {
                self.restart();
            }
            Ok(()) => {}
        }
    }
}

impl Screen for PatternView {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let devices = context.devices();
        if context.frame.number.is_multiple_of(FRAMES_BETWEEN_CHECKS) && self.file.changed() {
            self.reload();
        }
        let axis =
            |less: Key, more: Key| f32::from(devices.held(more)) - f32::from(devices.held(less));
        self.target += vec2(axis(Key::Left, Key::Right), axis(Key::Up, Key::Down))
            * 4.0
            * context.ticks() as f32;
        self.target = if devices.held(Mouse::Left) {
            devices.pointer()
        } else {
            self.target
        }
        .clamp(FIELD.min, FIELD.max);
        let change =
            f64::from(devices.pressed(Key::Equals)) - f64::from(devices.pressed(Key::Minus));
        self.rank = (self.rank + change / 10.0).clamp(0.0, 1.0);
        if change != 0.0 || devices.pressed(Key::R) {
            self.restart();
        }
        let stepping = devices.pressed(Key::Period);
        self.paused = (self.paused ^ devices.pressed(Key::Space)) || stepping;
        (0..if self.paused {
            stepping.into()
        } else {
            context.ticks()
        })
            .for_each(|_| self.step());
        Ok(if devices.pressed(Key::Escape) {
            Flow::Pop
        } else {
            Flow::Stay
        })
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x0c0f1a));
        let mut count = 0;
        if let Some((_, Trial { pool, emitter, .. })) = &self.running {
            count = pool.len();
            for bullet in pool.iter().take(MOST_DRAWN) {
                let color = Color::hex(if bullet.data { 0xffb347 } else { 0x7fd4ff });
                canvas.line(
                    bullet.position - bullet.velocity * 3.0,
                    bullet.position,
                    Paint::stroke(color.fade(0.4), 2.0),
                );
                canvas.circle(bullet.position, 3.0, color);
            }
            let position = emitter.and_then(|emitter| pool.emitter_position(emitter));
            position.inspect(|&position| canvas.circle(position, 9.0, Paint::stroke(BAD, 2.0)));
        }
        canvas.circle(self.target, 7.0, Paint::stroke(GOOD, 2.0));
        let state = format!(
            "rank {:.1}  tick {}  {count} bullets{}",
            self.rank,
            self.tick,
            if self.paused { "  paused" } else { "" }
        );
        canvas.text(&state, vec2(8.0, 604.0), TextStyle::new(13.0));
        let keys = "-/= rank  Space pause  . step  R restart  arrows or mouse: target";
        canvas.text(keys, vec2(8.0, 622.0), TextStyle::new(11.0).color(DIM));
        if let Some(error) = &self.error {
            caption(
                canvas,
                &error.to_string(),
                vec2(240.0, 300.0),
                TextStyle::new(14.0).color(BAD).wrap(440.0),
            );
        }
    }
}
