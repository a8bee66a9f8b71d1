//! The replay viewer.

use super::overlay::{BAD, DIM, GOOD, PANEL, in_standard_units};
use super::{Context, Flow, Screen, View, session::FASTEST_AUDIBLE};
use crate::graphics::{Align, Canvas, Color, TextStyle};
use crate::input::{Action, Key, MAX_PLAYERS, MenuInput, Mouse, Pad};
use crate::sim::{Simulation, math::Rect};
use crate::{Result, replay::Playback};
use glam::{Vec2, vec2};
use std::time::{Duration, Instant};

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const JUMP_SECONDS: f64 = 5.0;
/// The share of each frame that is spent looking ahead, until the whole replay is indexed.
const INDEXING: Duration = Duration::from_millis(3);

type TakeOver<S> = Box<dyn FnMut(&mut Context, &mut Playback<S>) -> Result<Flow>>;

/// A screen that plays a replay, with pause, steps both ways, speeds from 0.25× to 16×, a seek bar
/// and an input display. It works by keyboard, by pad and by mouse.
pub struct Viewer<S: Simulation, V> {
    playback: Playback<S>,
    view: V,
    take_over: Option<TakeOver<S>>,
    speed: usize,
    paused: bool,
    panel_shown: bool,
    indexed: u32,
    /// Where the seek bar was last drawn, on the canvas.
    bar: Rect,
    dragging: bool,
}

impl<S: Simulation, V: View<S>> Viewer<S, V> {
    /// A viewer that starts playing at once. Escape leaves it.
    pub fn new(playback: Playback<S>, mut view: V) -> Self {
        view.reset(playback.run());
        let bar = Rect::default();
        Self {
            playback,
            view,
            take_over: None,
            speed: 2,
            paused: false,
            panel_shown: true,
            indexed: 0,
            bar,
            dragging: false,
        }
    }

    /// Offers to take over, on T or a pad's Y. See [`Session::take_over`](super::Session::take_over).
    #[must_use]
    pub fn on_take_over(
        self,
        start: impl FnMut(&mut Context, &mut Playback<S>) -> Result<Flow> + 'static,
    ) -> Self {
        Self {
            take_over: Some(Box::new(start)),
            ..self
        }
    }

    /// The tick that the player wants to go to, if any.
    fn wanted_tick(&mut self, context: &Context) -> Option<u32> {
        let (devices, here, end) = (
            context.devices(),
            self.playback.run().ticks(),
            self.playback.info().ticks,
        );
        let on_bar = self.panel_shown
            && self
                .bar
                .grown(self.bar.size().y * 2.0)
                .contains(devices.pointer());
        let clicked = devices.pressed(Mouse::Left) && on_bar;
        self.dragging = (clicked || self.dragging) && devices.held(Mouse::Left);
        let stride = if self.paused {
            1
        } else {
            (JUMP_SECONDS * S::TICK_RATE.hz()) as u32
        };
        match context.menu() {
            _ if clicked || self.dragging => Some(
                (f64::from((devices.pointer().x - self.bar.min.x) / self.bar.size().x)
                    * f64::from(end)) as u32,
            ),
            _ if devices.pressed(Key::Home) => Some(0),
            _ if devices.pressed(Key::End) => Some(end),
            Some(MenuInput::Left) => Some(here.saturating_sub(stride)),
            Some(MenuInput::Right) => Some(here + stride),
            _ => None,
        }
    }

    fn step(&mut self, context: &mut Context) -> Result<()> {
        if self.playback.step()? {
            self.view.tick(self.playback.run(), &mut context.audio);
        }
        Ok(())
    }

    fn draw_panel(&mut self, canvas: &mut Canvas, size: Vec2) {
        let (run, end) = (self.playback.run(), self.playback.info().ticks);
        let (top, style) = (size.y - 54.0, TextStyle::new(11.0));
        canvas.rect(Rect::new(0.0, top, size.x, 54.0), PANEL.fade(0.85));
        self.bar = Rect::new(10.0, top + 6.0, size.x - 20.0, 5.0);
        let upto = |ticks: u32| {
            Rect::new(
                10.0,
                top + 6.0,
                (size.x - 20.0) * ticks as f32 / end.max(1) as f32,
                5.0,
            )
        };
        for (ticks, color) in [
            (end, DIM.fade(0.25)),
            (self.indexed, DIM.fade(0.4)),
            (run.ticks(), GOOD),
        ] {
            canvas.rounded_rect(upto(ticks), 2.5, 0.0, color);
        }

        let clock = |ticks: u32| S::TICK_RATE.duration(ticks.into()).as_secs();
        let [now, length] = [run.ticks(), end]
            .map(|ticks| format!("{}:{:02}", clock(ticks) / 60, clock(ticks) % 60));
        let pace = if self.paused {
            "paused".into()
        } else {
            format!("{}×", SPEEDS[self.speed])
        };
        let cut = if self.playback.info().summary.is_none() {
            " (cut short)"
        } else {
            ""
        };
        let place = format!("{now} / {length}{cut}  tick {}  {pace}", run.ticks());
        canvas.text(&place, vec2(10.0, top + 17.0), style);
        let take_over = if self.take_over.is_some() {
            "  T take over"
        } else {
            ""
        };
        let keys = format!(
            "Space pause  ←→ {}  ↑↓ speed  H hide{take_over}  Esc leave",
            if self.paused { "step" } else { "seek" }
        );
        canvas.text(
            &keys,
            vec2(10.0, top + 36.0),
            TextStyle::new(10.0).color(DIM),
        );
        if let Some(tick) = self.playback.first_bad_tick() {
            canvas.circle(vec2(upto(tick).max.x, top + 8.5), 5.0, BAD);
            canvas.text(
                &format!("desync at tick {tick}"),
                vec2(size.x - 10.0, top + 36.0),
                style.color(BAD).align(Align::Right),
            );
        }

        for (player, input) in (0..MAX_PLAYERS).map(|player| (player, run.input().player(player))) {
            let actions = || S::Action::ALL.iter().copied();
            let (mut right, y) = (
                size.x - 10.0,
                top + 16.0 - 17.0 * player as f32 - if player > 0 { 16.0 } else { 0.0 },
            );
            for action in actions()
                .rev()
                .filter(|_| player == 0 || actions().any(|action| input.held(action)))
            {
                let (style, strength) = (TextStyle::new(9.0), input.strength(action));
                let width = canvas.measure(action.name(), style).x + 8.0;
                right -= width + 2.0;
                canvas.rounded_rect(
                    Rect::new(right, y, width, 15.0),
                    3.0,
                    0.0,
                    Color::hex(0x252b3a).mix(GOOD, strength),
                );
                canvas.text(
                    action.name(),
                    vec2(right + 4.0, y + 2.0),
                    style.color(if strength > 0.5 { Color::BLACK } else { DIM }),
                );
            }
        }
    }
}

impl<S: Simulation, V: View<S>> Screen for Viewer<S, V> {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let pressed =
            |key: Key, pad: Pad| context.devices().pressed(key) || context.devices().pressed(pad);
        self.panel_shown ^= pressed(Key::H, Pad::X);
        if let Some(take_over) = self.take_over.as_mut().filter(|_| pressed(Key::T, Pad::Y)) {
            self.paused = true;
            return take_over(context, &mut self.playback);
        }
        match context.menu() {
            Some(MenuInput::Back | MenuInput::Pause) => return Ok(Flow::Pop),
            Some(MenuInput::Confirm) => self.paused = !self.paused,
            Some(MenuInput::Up) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Some(MenuInput::Down) => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
        context.scale_speed(SPEEDS[self.speed]);
        context.audio.hushed = context.speed > FASTEST_AUDIBLE;
        match self.wanted_tick(context) {
            Some(tick) if tick == self.playback.run().ticks() => {}
            Some(tick) if tick == self.playback.run().ticks() + 1 => self.step(context)?,
            Some(tick) => self
                .playback
                .seek(tick)
                .map(|()| self.view.reset(self.playback.run()))?,
            None if self.paused => {}
            None => (0..context.ticks()).try_for_each(|_| self.step(context))?,
        }
        context.audio.hushed = false;
        let started = Instant::now();
        while self.indexed < self.playback.info().ticks && started.elapsed() < INDEXING {
            self.indexed = self.playback.index(10)?;
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        if self.paused || self.playback.run().ticks() == self.playback.info().ticks {
            canvas.tick_fraction = 1.0;
        }
        self.view.draw(self.playback.run(), canvas);
        if self.panel_shown {
            let width = canvas.size().x;
            in_standard_units(canvas, |canvas, size| {
                self.draw_panel(canvas, size);
                self.bar = Rect {
                    min: self.bar.min * width / size.x,
                    max: self.bar.max * width / size.x,
                };
            });
        }
    }
}
