//! `doctor`: measures the display, and explains the pacing.

use super::arguments::DoctorArguments;
use super::files::save_png;
use super::json::print_json;
use super::output::{Exit, print_line};
use super::window::{apply_display_options, tool_config};
use crate::app::Game;
use crate::graphics::{Canvas, Color, Layout, TextStyle};
use crate::platform::Platform;
use crate::runtime::widgets::{
    DIM, GOOD, GRAPH_HEIGHT_TICKS, caption, interval_graph, meter_summary, percentile_ms,
};
use crate::runtime::{Context, Flow, MakeScreen, Offscreen, Runtime, Screen};
use std::path::Path;
use std::time::Duration;
use tierce_core::math::{Rect, vec2};
use tierce_core::{Result, TickRate};
use tierce_pacing::{DriverReport, Meter, Policy, Reason, Status};

/// Enough to lock and to measure the deepest queue at 30 Hz, or to do so twice at 60 Hz.
const LONGEST_DRIVER_CHECK: Duration = Duration::from_secs(4);

pub(super) fn doctor(game: &Game, arguments: &DoctorArguments) -> Result<Exit> {
    let measurement = measure(game, arguments)?;
    if let Some(path) = &arguments.plot {
        measurement.plot(path)?;
    }
    if arguments.json {
        print_json(&measurement.to_json())?;
    } else {
        print_line(measurement.to_text())?;
    }
    Ok(Exit::Success)
}

/// A bar that crosses the window, in which the eye can see a stutter too.
struct MovingBar {
    ticks: u32,
}

impl Screen for MovingBar {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        self.ticks += context.ticks();
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        const UNITS_PER_TICK: f32 = 8.0;
        let size = canvas.size();
        let time = self.ticks as f32 + canvas.tick_fraction();
        let left = time * UNITS_PER_TICK % size.x;
        canvas.rect(Rect::new(left, 0.0, 16.0, size.y), GOOD);
        caption(
            canvas,
            "Measuring the display",
            vec2(size.x / 2.0, 220.0),
            TextStyle::new(20.0),
        );
    }
}

struct Measurement {
    system: String,
    tick_rate: TickRate,
    status: Status,
    driver: DriverReport,
    meter: Meter,
}

fn measure(game: &Game, arguments: &DoctorArguments) -> Result<Measurement> {
    let mut config = tool_config(game, Layout::default(), game.current.ruleset.tick_rate());
    apply_display_options(game, &mut config, &arguments.display);
    let tick_rate = config.pacing.tick_rate;
    let mut window = config.open_window(&game.title)?;
    let screen: MakeScreen = Box::new(|_| Ok(Box::new(MovingBar { ticks: 0 })));
    let mut runtime = Runtime::new(config, window.as_mut(), screen)?;

    let mut meter = Meter::new(tick_rate, usize::MAX);
    let mut elapsed = Duration::ZERO;
    while elapsed.as_secs_f64() < arguments.seconds
        && let Some(frame) = runtime.frame(window.as_mut())?
    {
        meter.record(frame.interval, frame.ticks);
        elapsed += frame.interval;
    }
    let status = runtime.context.pacing();
    let driver = examine_driver(&mut runtime, window.as_mut())?;
    Ok(Measurement {
        system: window.description(),
        tick_rate,
        status,
        driver,
        meter,
    })
}

/// A queue is measured only under low latency and a lock, which smooth pacing gets at any rate.
fn examine_driver(runtime: &mut Runtime, window: &mut dyn Platform) -> Result<DriverReport> {
    let mut video = runtime.context.video();
    video.pacing = Policy::Smooth;
    video.low_latency = true;
    runtime.try_video(video);
    // This frame is still the old pacer's.
    runtime.frame(window)?;

    let mut elapsed = Duration::ZERO;
    while elapsed < LONGEST_DRIVER_CHECK
        && let Some(frame) = runtime.frame(window)?
    {
        elapsed += frame.interval;
        let driver = runtime.driver();
        let can_lock = matches!(
            runtime.context.pacing().reason,
            Reason::Measuring | Reason::Locked
        );
        let is_settled =
            driver.queued_frames.is_some() || driver.presents_after_refresh || !can_lock;
        if is_settled {
            break;
        }
    }
    Ok(runtime.driver())
}

impl Measurement {
    fn to_json(&self) -> serde_json::Value {
        let Self { status, meter, .. } = self;
        serde_json::json!({
            "system": self.system,
            "reported_hz": status.reported_hz,
            "measured_hz": status.measured_hz,
            "mode": status.mode,
            "reason": status.reason,
            "driver": self.driver,
            "frame_hz": meter.frame_hz(),
            "tick_hz": meter.tick_hz(),
            "interval_ms": {
                "p50": percentile_ms(meter, 50.0),
                "p99": percentile_ms(meter, 99.0),
                "max": percentile_ms(meter, 100.0),
            },
            "skipped_frames": meter.skipped_frames(),
            "slowdown": meter.slowdown(),
        })
    }

    fn to_text(&self) -> String {
        let Self { system, status, .. } = self;
        let reported = match status.reported_hz {
            Some(hz) => format!("{hz} Hz"),
            None => "no refresh rate".into(),
        };
        let measured = match (status.measured_hz, status.reason) {
            (Some(hz), _) => format!("shows {hz:.2} frames a second with vsync on"),
            (None, Reason::Requested | Reason::Measuring) => "was not measured".into(),
            (None, _) => "does not hold frames for its refresh".into(),
        };
        let figures = meter_summary(&self.meter);
        let driver = describe_driver(self.driver);
        let advice = advice(status.reason);
        format!(
            "System: {system}\n\
             The display reports {reported}.\n\
             It {measured}.\n\
             {driver}\n\
             The engine chose {status}.\n\n\
             {figures}\n\n\
             {advice}"
        )
    }

    fn plot(&self, path: &Path) -> Result<()> {
        const WIDTH: u32 = 900;
        const HEIGHT: u32 = 360;
        let mut offscreen = Offscreen::new(Layout::new(WIDTH, HEIGHT), WIDTH, HEIGHT)?;
        let image = offscreen.draw(|canvas| self.draw_plot(canvas))?;
        save_png(&image, path)
    }

    fn draw_plot(&self, canvas: &mut Canvas) {
        let graph = Rect::new(80.0, 90.0, 800.0, 240.0);
        let style = TextStyle::new(13.0);
        canvas.clear(Color::hex(0x0c0f1a));
        let heading = format!("{}\n{}", self.status, meter_summary(&self.meter));
        canvas.text(&heading, vec2(graph.min.x, 12.0), style);

        let bars = self.meter.intervals().len().max(1);
        interval_graph(canvas, graph, &self.meter, bars, self.tick_rate);
        for ticks in [0.0, 1.0, 2.0] {
            let milliseconds = f64::from(ticks) * 1e3 / self.tick_rate.hz();
            let height = ticks * graph.size().y / GRAPH_HEIGHT_TICKS;
            let position = vec2(16.0, graph.max.y - 8.0 - height);
            canvas.text(
                &format!("{milliseconds:4.1} ms"),
                position,
                style.color(DIM),
            );
        }
        let legend = "the time between frames, from first to last";
        canvas.text(
            legend,
            vec2(graph.min.x, graph.max.y + 6.0),
            style.color(DIM),
        );
    }
}

fn describe_driver(driver: DriverReport) -> String {
    if driver.presents_after_refresh {
        return "The driver waits for a refresh before it presents, so with vsync on each frame is \
                shown a refresh later. --low-latency cannot win that one back."
            .into();
    }
    let wait = if driver.waits_at_next_draw {
        "The driver returns from the swap at once and waits at the next draw, which the engine allows for."
    } else if driver.queued_frames.is_some() {
        "The driver waits in the swap."
    } else {
        return "Where the driver waits could not be measured.".into();
    };
    match driver.queued_frames {
        None => format!("{wait} Its queue could not be measured."),
        Some(0) => format!("{wait} Under --low-latency it holds no frames back."),
        Some(1) => format!("{wait} It queues 1 frame, which ages input; --low-latency drains it."),
        Some(frames) => format!(
            "{wait} It queues {frames} frames, which ages input; --low-latency drains them."
        ),
    }
}

fn advice(reason: Reason) -> &'static str {
    match reason {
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
        Reason::Unsteady => "The speed is right. A compositor may be in the way; try --fullscreen.",
        _ => "The speed is right.",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_habit_of_a_driver_is_named_and_none_is_guessed() {
        let mut driver = DriverReport::default();
        assert!(describe_driver(driver).contains("could not be measured"));
        driver.queued_frames = Some(0);
        assert!(describe_driver(driver).contains("waits in the swap"));
        driver.waits_at_next_draw = true;
        driver.queued_frames = Some(2);
        assert!(describe_driver(driver).contains("waits at the next draw"));
        assert!(describe_driver(driver).contains("queues 2 frames"));
        driver.presents_after_refresh = true;
        assert!(describe_driver(driver).contains("before it presents"));
    }
}
