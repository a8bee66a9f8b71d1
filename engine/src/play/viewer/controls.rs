//! What the viewer's keys and its seek bar do.

use super::panel::{Extras, Panel};
use crate::graphics::Canvas;
use crate::input::{Devices, Key, MenuInput, Mouse, Pad};
use crate::play::shown_replay::ShownReplay;
use crate::play::work_slice::{STEP_TICKS, WorkSlice};
use crate::runtime::{Context, Flow};
use std::time::Duration;
use tierce_core::Result;
use tierce_core::math::Rect;

const SLOWEST_SPEED: f64 = 0.25;
const FASTEST_SPEED: f64 = 16.0;

/// How far Left and Right go while the replay plays.
const JUMP_SECONDS: f64 = 5.0;

/// How much of each frame is spent looking ahead, until the whole replay is indexed.
const INDEXING_TIME: Duration = Duration::from_millis(3);
/// Few enough that looking ahead overruns its time by little.
const INDEXING_STEP_TICKS: u32 = 10;

pub(super) struct Controls {
    /// A power of two.
    speed: f64,
    paused: bool,
    panel_shown: bool,
    /// How far looking ahead has got.
    indexed_ticks: u32,
    /// The furthest tick that has been shown. Like looking ahead, getting there took snapshots.
    furthest_tick: u32,
    /// The tick that a seek is on its way to.
    seeking_to: Option<u32>,
    /// Where the seek bar was last drawn, on the canvas.
    seek_bar: Rect,
    dragging: bool,
    is_touch: bool,
}

impl Controls {
    pub fn new() -> Self {
        Self {
            speed: 1.0,
            paused: false,
            panel_shown: true,
            indexed_ticks: 0,
            furthest_tick: 0,
            seeking_to: None,
            seek_bar: Rect::default(),
            dragging: false,
            is_touch: false,
        }
    }

    pub fn pause(&mut self) {
        self.paused = true;
        self.seeking_to = None;
    }

    pub fn update(&mut self, replay: &mut dyn ShownReplay, context: &mut Context) -> Result<Flow> {
        let devices = context.devices();
        if devices.pressed_label('h') || devices.pressed(Pad::X) {
            self.panel_shown = !self.panel_shown;
        }
        match context.menu() {
            Some(MenuInput::Back | MenuInput::Pause) => return Ok(Flow::Pop),
            Some(MenuInput::Confirm) => self.paused = !self.paused,
            Some(MenuInput::Up) => self.speed = (self.speed * 2.0).min(FASTEST_SPEED),
            Some(MenuInput::Down) => self.speed = (self.speed / 2.0).max(SLOWEST_SPEED),
            _ => {}
        }
        if context.interrupted() {
            self.paused = true;
        }
        context.scale_speed(self.speed);
        self.offer_touch_buttons(context);

        if let Some(tick) = self.wanted_tick(replay, context) {
            self.seeking_to = Some(tick.min(replay.info().playable_ticks()));
        }
        if let Some(tick) = self.seeking_to.take() {
            self.go_to(replay, tick, context)?;
        } else if !self.paused {
            play(replay, context.ticks(), context)?;
        }
        if self.seeking_to.is_none() {
            self.look_ahead(replay, context)?;
        }
        Ok(Flow::Stay)
    }

    pub fn draw(&mut self, replay: &mut dyn ShownReplay, extras: Extras, canvas: &mut Canvas) {
        let at_end = replay.ticks() == replay.info().playable_ticks();
        if self.paused || at_end {
            canvas.tick_fraction = 1.0;
        }
        replay.draw(canvas);
        if self.panel_shown {
            let panel = Panel {
                replay,
                paused: self.paused,
                speed: self.speed,
                indexed_ticks: self.indexed_ticks,
                is_touch: self.is_touch,
                extras,
            };
            self.seek_bar = panel.draw(canvas);
        }
    }

    fn offer_touch_buttons(&mut self, context: &mut Context) {
        self.is_touch = context.devices().is_touch();
        context.offer_touch_button(Pad::A, if self.paused { "Play" } else { "Pause" });
        context.offer_touch_button(Pad::X, "Panel");
    }

    /// The tick that the player wants to go to, if any.
    fn wanted_tick(&mut self, replay: &dyn ShownReplay, context: &Context) -> Option<u32> {
        let devices = context.devices();
        let length = replay.info().playable_ticks();
        if let Some(share) = self.drag_seek_bar(devices) {
            return Some((share * f64::from(length)) as u32);
        }
        if devices.pressed(Key::Home) {
            return Some(0);
        }
        if devices.pressed(Key::End) {
            return Some(length);
        }

        let jump = (JUMP_SECONDS * replay.info().header.tick_rate().hz()) as u32;
        let stride = if self.paused { 1 } else { jump };
        match context.menu()? {
            MenuInput::Left => Some(replay.ticks().saturating_sub(stride)),
            MenuInput::Right => Some(replay.ticks() + stride),
            _ => None,
        }
    }

    /// How far along the bar the mouse is, while it clicks or drags it.
    fn drag_seek_bar(&mut self, devices: &Devices) -> Option<f64> {
        let bar = self.seek_bar;
        // The bar is thin, so a click near it counts.
        let near_bar = bar.grown(bar.size().y * 2.0);
        let mut place = devices.click_position(Mouse::Left);
        place = place.filter(|&click| self.panel_shown && near_bar.contains(click));
        self.dragging = (place.is_some() || self.dragging) && devices.held(Mouse::Left);
        if self.dragging {
            place = Some(devices.pointer());
        }
        Some(f64::from((place?.x - bar.min.x) / bar.size().x))
    }

    fn go_to(
        &mut self,
        replay: &mut dyn ShownReplay,
        tick: u32,
        context: &mut Context,
    ) -> Result<()> {
        let now = replay.ticks();
        if tick == now {
            Ok(())
        } else if tick == now + 1 {
            // Unlike a seek, a step keeps the view's particles and plays its sounds.
            play(replay, 1, context)
        } else {
            // In a heavy game, even the ticks from the nearest snapshot take long.
            context.frame.is_loading = true;
            self.seek_towards(replay, tick, context)
        }
    }

    /// Beyond the last snapshot every tick has to be run, so what does not fit is left to later frames.
    fn seek_towards(
        &mut self,
        replay: &mut dyn ShownReplay,
        goal: u32,
        context: &Context,
    ) -> Result<()> {
        let mut slice = WorkSlice::begin(context.now());
        loop {
            self.furthest_tick = self.furthest_tick.max(replay.ticks());
            let within_reach = self.furthest_tick.max(self.indexed_ticks) + STEP_TICKS;
            if goal <= within_reach {
                return replay.seek(goal);
            }
            replay.seek(within_reach)?;
            if slice.ends_after_step(context.now()) {
                self.seeking_to = Some(goal);
                return Ok(());
            }
        }
    }

    fn look_ahead(&mut self, replay: &mut dyn ShownReplay, context: &Context) -> Result<()> {
        let deadline = context.now() + INDEXING_TIME;
        while self.indexed_ticks < replay.info().playable_ticks() && context.now() < deadline {
            self.indexed_ticks = replay.index(INDEXING_STEP_TICKS)?;
        }
        Ok(())
    }
}

fn play(replay: &mut dyn ShownReplay, ticks: u32, context: &mut Context) -> Result<()> {
    context.with_tick_audio(|audio| {
        for _ in 0..ticks {
            replay.step(audio)?;
        }
        Ok(())
    })
}
