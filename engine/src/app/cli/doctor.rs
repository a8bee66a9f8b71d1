//! `doctor`.

use super::{Game, SUCCESS, arguments::Doctor, say};
use crate::app::overlay::{DIM, GOOD, caption, figures, graph};
use crate::app::{Context, Flow, Offscreen, Screen, frames::Frames};
use crate::graphics::{Canvas, Color, Layout, TextStyle};
use crate::pacing::{Meter, Reason, Status};
use crate::{Result, TickRate, sim::math::Rect};
use glam::vec2;
use std::{path::Path, time::Duration};

/// Something moving, in which the eye can see a stutter too.
struct Sweep(u32);

impl Screen for Sweep {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        self.0 += context.ticks();
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.rect(
            Rect::new(
                (self.0 as f32 + canvas.tick_fraction()) * 8.0 % 640.0,
                0.0,
                16.0,
                480.0,
            ),
            GOOD,
        );
        caption(
            canvas,
            "Measuring the display",
            vec2(320.0, 220.0),
            TextStyle::new(20.0),
        );
    }
}

fn advice(status: Status) -> &'static str {
    match status.reason {
        Reason::Measuring => "Measure for longer with --seconds.",
        Reason::Locked => "Every refresh shows a new frame. Motion cannot be smoother.",
        Reason::Requested => "The speed is right, but frames may tear. Try --pacing auto.",
        Reason::OtherRate => {
            "The speed is right. For even motion try --pacing smooth, or --exclusive to switch the display."
        }
        Reason::NotWaiting | Reason::Refused => {
            "The speed is right, but frames may tear. Look for a vsync setting in the graphics driver."
        }
        Reason::TooSlow => "Keep the window in view, make it smaller, or close other programs.",
        _ => "The speed is right. A compositor may be in the way; try --fullscreen.",
    }
}

pub(super) fn doctor(game: &Game, arguments: &Doctor) -> Result<u8> {
    let stage = game.tool_stage(
        &arguments.display,
        (Layout::default(), game.rules[0].format().1),
    );
    let (rate, mut frames) = (stage.pacing.rate(), Frames::open(stage)?);
    let (mut meter, mut elapsed) = (Meter::new(rate, usize::MAX), Duration::ZERO);
    frames.run(Box::new(Sweep(0)), |frame| {
        meter.record(frame.interval, frame.ticks);
        elapsed += frame.interval;
        elapsed.as_secs_f64() < arguments.seconds
    })?;
    let (status, system) = (frames.context.pacing(), frames.window.describe());
    drop(frames);
    arguments
        .plot
        .iter()
        .try_for_each(|path| plot(&meter, rate, status, path))?;

    if arguments.json {
        let [p50, p99, max] =
            [50.0, 99.0, 100.0].map(|share| meter.percentile(share).as_secs_f64() * 1e3);
        let report = serde_json::json!({
            "system": system, "reported_hz": status.reported_hz, "measured_hz": status.measured_hz,
            "mode": status.mode, "reason": status.reason, "frame_hz": meter.frame_hz(), "tick_hz": meter.tick_hz(),
            "interval_ms": { "p50": p50, "p99": p99, "max": max },
            "skipped_frames": meter.skipped_frames(), "slowdown": meter.slowdown(),
        });
        return say(report).map(|()| SUCCESS);
    }
    let reports = status
        .reported_hz
        .map_or("no refresh rate".into(), |hz| format!("{hz} Hz"));
    let does = match (status.measured_hz, status.reason) {
        (Some(hz), _) => format!("shows {hz:.2} frames a second with vsync on"),
        (None, Reason::Requested | Reason::Measuring) => "was not measured".into(),
        (None, _) => "does not hold frames for its refresh".into(),
    };
    say(format_args!(
        "System: {system}\nThe display reports {reports}.\nIt {does}.\nThe engine chose {status}."
    ))?;
    say(format_args!("\n{}\n\n{}", figures(&meter), advice(status))).map(|()| SUCCESS)
}

fn plot(meter: &Meter, rate: TickRate, status: Status, path: &Path) -> Result<()> {
    let image = Offscreen::new(Layout::new(900, 360), 900, 360)?.draw(|canvas| {
        let (area, style) = (Rect::new(80.0, 90.0, 800.0, 240.0), TextStyle::new(13.0));
        canvas.clear(Color::hex(0x0c0f1a));
        canvas.text(
            &format!("{status}\n{}", figures(meter)),
            vec2(80.0, 12.0),
            style,
        );
        graph(canvas, area, meter, meter.intervals().len().max(1), rate);
        for ticks in [0.0, 1.0, 2.0] {
            let label = format!("{:4.1} ms", f64::from(ticks) * 1e3 / rate.hz());
            canvas.text(
                &label,
                vec2(16.0, area.max.y - 8.0 - ticks * area.size().y / 2.5),
                style.color(DIM),
            );
        }
        canvas.text(
            "the time between frames, from first to last",
            vec2(80.0, 336.0),
            style.color(DIM),
        );
    });
    image?.save_png(path)
}
