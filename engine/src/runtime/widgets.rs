//! The colours and pieces that the engine's own screens are drawn with.

use crate::graphics::{Align, Camera, Canvas, Color, Paint, TextStyle};
use tierce_core::TickRate;
use tierce_core::math::{Rect, Vec2, vec2};
use tierce_pacing::Meter;

pub(crate) const PANEL: Color = Color::from_bytes([8, 10, 20, 225]);
pub(crate) const DIM: Color = Color::hex(0x9aa4b8);
pub(crate) const GOOD: Color = Color::hex(0x5fe0a0);
pub(crate) const BAD: Color = Color::hex(0xff6b6b);

/// The canvas's shorter side, in standard units.
const STANDARD_SIDE: f32 = 480.0;

/// How many ticks of time the height of a graph stands for.
pub(crate) const GRAPH_HEIGHT_TICKS: f32 = 2.5;

/// A frame that took more ticks of time than this was late.
const LATE_TICKS: f32 = 1.5;

/// How many of the canvas's own units make a standard unit.
pub(crate) fn standard_unit(canvas: &Canvas) -> f32 {
    canvas.size().min_element() / STANDARD_SIDE
}

/// Draws in standard units, of which the canvas's shorter side has 480, so that the engine's own
/// screens fit any logical size. `draw` is given the canvas's size in those units.
pub(crate) fn in_standard_units(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas, Vec2)) {
    let unit = standard_unit(canvas);
    let size = canvas.size() / unit;
    let camera = Camera::new(Vec2::ZERO, Vec2::ZERO).zoom(unit);
    canvas.with_camera(camera, |canvas| draw(canvas, size));
}

/// Centred text on a panel, the middle of whose top is at `top`. Returns the panel's height.
pub(crate) fn caption(canvas: &mut Canvas, text: &str, top: Vec2, style: TextStyle) -> f32 {
    let style = style.align(Align::Center);
    let margin = vec2(10.0, 5.0);
    let size = canvas.measure(text, style) + 2.0 * margin;
    let panel = Rect::new(top.x - size.x / 2.0, top.y, size.x, size.y);
    canvas.rounded_rect(panel, 4.0, 0.0, PANEL);
    canvas.text(text, top + vec2(0.0, margin.y), style);
    size.y
}

/// A bar for each frame's interval, with room for `bars` of them, and a line at one tick.
pub(crate) fn interval_graph(
    canvas: &mut Canvas,
    area: Rect,
    meter: &Meter,
    bars: usize,
    rate: TickRate,
) {
    let bar_width = area.size().x / bars as f32;
    let tick_height = area.size().y / GRAPH_HEIGHT_TICKS;
    for (index, interval) in meter.intervals().enumerate() {
        let ticks = (interval.as_secs_f64() * rate.hz()) as f32;
        let height = ticks.min(GRAPH_HEIGHT_TICKS) * tick_height;
        let left = area.min.x + index as f32 * bar_width;
        let color = if ticks > LATE_TICKS {
            BAD
        } else {
            GOOD.fade(0.8)
        };
        canvas.rect(
            Rect::new(left, area.max.y - height, bar_width, height),
            color,
        );
    }

    let one_tick = area.max.y - tick_height;
    let stroke = Paint::stroke(Color::WHITE, 1.0);
    canvas.line(
        vec2(area.min.x, one_tick),
        vec2(area.max.x, one_tick),
        stroke,
    );
}

/// The interval that this percentage of frames stay within, in milliseconds.
pub(crate) fn percentile_ms(meter: &Meter, percent: f64) -> f64 {
    meter.percentile(percent).as_secs_f64() * 1e3
}

/// Three lines: the rates, the intervals and the losses.
pub(crate) fn meter_summary(meter: &Meter) -> String {
    let frame_hz = meter.frame_hz();
    let tick_hz = meter.tick_hz();
    let median = percentile_ms(meter, 50.0);
    let p99 = percentile_ms(meter, 99.0);
    let worst = percentile_ms(meter, 100.0);
    let skipped = meter.skipped_frames();
    let slowdown = meter.slowdown() * 100.0;
    format!(
        "{frame_hz:.2} frames/s, {tick_hz:.2} ticks/s\n\
         median {median:.2}, p99 {p99:.2}, worst {worst:.2} ms\n\
         {skipped} skipped, {slowdown:.1}% slowdown"
    )
}
