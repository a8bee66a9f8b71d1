//! What the engine draws over any game: the F3 panel and messages.

use super::notices::MOST_SHOWN;
use crate::graphics::{Align, Canvas, Color, Paint, TextStyle};
use crate::pacing::{FrameTiming, Meter, Status};
use crate::{TickRate, sim::math::Rect};
use glam::{Vec2, vec2};
use std::time::Duration;

pub(super) const PANEL: Color = Color::from_bytes([8, 10, 20, 225]);
pub(super) const DIM: Color = Color::hex(0x9aa4b8);
pub(super) const GOOD: Color = Color::hex(0x5fe0a0);
pub(super) const BAD: Color = Color::hex(0xff6b6b);
const NOTICE_TIME: Duration = Duration::from_secs(5);

/// Draws in units of which the canvas's shorter side has 480, so that the engine's own screens fit
/// any logical size. `draw` is given the size in those units.
pub(super) fn in_standard_units(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas, Vec2)) {
    let (size, zoom) = (canvas.size(), canvas.size().min_element() / 480.0);
    canvas.with_camera(
        crate::graphics::Camera::new(Vec2::ZERO, Vec2::ZERO).zoom(zoom),
        |canvas| draw(canvas, size / zoom),
    );
}

/// Centred text on a panel, whose top is at `at`. Returns the panel's height.
pub(super) fn caption(canvas: &mut Canvas, text: &str, at: Vec2, style: TextStyle) -> f32 {
    let (style, margin) = (style.align(Align::Center), vec2(10.0, 5.0));
    let size = canvas.measure(text, style) + 2.0 * margin;
    canvas.rounded_rect(
        Rect::new(at.x - size.x / 2.0, at.y, size.x, size.y),
        4.0,
        0.0,
        PANEL,
    );
    canvas.text(text, at + vec2(0.0, margin.y), style);
    size.y
}

/// A bar for each frame's interval, with a line at one tick. The area is two and a half ticks high.
pub(super) fn graph(canvas: &mut Canvas, area: Rect, meter: &Meter, slots: usize, rate: TickRate) {
    let (width, tick_height) = (area.size().x / slots as f32, area.size().y / 2.5);
    for (index, interval) in meter.intervals().enumerate() {
        let ticks = (interval.as_secs_f64() * rate.hz()) as f32;
        let height = ticks.min(2.5) * tick_height;
        let bar = Rect::new(
            area.min.x + index as f32 * width,
            area.max.y - height,
            width,
            height,
        );
        canvas.rect(bar, if ticks > 1.5 { BAD } else { GOOD.fade(0.8) });
    }
    let y = area.max.y - tick_height;
    canvas.line(
        vec2(area.min.x, y),
        vec2(area.max.x, y),
        Paint::stroke(Color::WHITE, 1.0),
    );
}

pub(super) fn figures(meter: &Meter) -> String {
    let [median, slow, worst] =
        [50.0, 99.0, 100.0].map(|share| meter.percentile(share).as_secs_f64() * 1e3);
    let rates = format!(
        "{:.2} frames/s, {:.2} ticks/s",
        meter.frame_hz(),
        meter.tick_hz()
    );
    let losses = format!(
        "{} skipped, {:.1}% slowdown",
        meter.skipped_frames(),
        meter.slowdown() * 100.0
    );
    format!("{rates}\nmedian {median:.2}, p99 {slow:.2}, worst {worst:.2} ms\n{losses}")
}

pub(super) struct Overlay {
    pub shown: bool,
    rate: TickRate,
    meter: Meter,
    work: Duration,
    /// With the time that each has left.
    notices: Vec<(String, Duration)>,
}

impl Overlay {
    const FRAMES: usize = 140;

    pub fn new(rate: TickRate) -> Self {
        Self {
            shown: false,
            rate,
            meter: Meter::new(rate, Self::FRAMES),
            work: Duration::ZERO,
            notices: Vec::new(),
        }
    }

    pub fn record(&mut self, frame: FrameTiming, notices: impl Iterator<Item = String>) {
        self.meter.record(frame.interval, frame.ticks);
        self.work = (self.work * 15 + frame.work) / 16;
        self.notices.retain_mut(|(_, left)| {
            left.checked_sub(frame.interval)
                .map(|rest| *left = rest)
                .is_some()
        });
        self.notices
            .extend(notices.map(|notice| (notice, NOTICE_TIME)));
        self.notices
            .drain(..self.notices.len().saturating_sub(MOST_SHOWN));
    }

    pub fn draw(&self, canvas: &mut Canvas, status: Status) {
        in_standard_units(canvas, |canvas, size| {
            let mut top = 6.0;
            if self.shown {
                let text = format!(
                    "{}, work {:.2} ms\n{status}",
                    figures(&self.meter),
                    self.work.as_secs_f64() * 1e3
                );
                let style = TextStyle::new(11.0).wrap(280.0);
                let height = canvas.measure(&text, style).y + 72.0;
                canvas.rounded_rect(Rect::new(6.0, top, 296.0, height), 4.0, 0.0, PANEL);
                graph(
                    canvas,
                    Rect::new(14.0, 12.0, 280.0, 55.0),
                    &self.meter,
                    Self::FRAMES,
                    self.rate,
                );
                canvas.text(&text, vec2(14.0, 72.0), style);
                top += height + 4.0;
            }
            for (notice, _) in &self.notices {
                top += 4.0
                    + caption(
                        canvas,
                        notice,
                        vec2(size.x / 2.0, top),
                        TextStyle::new(11.0).wrap(size.x - 40.0),
                    );
            }
        });
    }
}
