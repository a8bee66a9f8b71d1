//! What the engine draws over any game: the F3 panel, and notices.

use super::widgets::{PANEL, caption, in_standard_units, interval_graph, meter_summary};
use crate::graphics::{Canvas, TextStyle};
use crate::notices::MAX_NOTICES;
use std::time::Duration;
use tierce_core::TickRate;
use tierce_core::math::{Rect, vec2};
use tierce_pacing::{FrameTiming, Meter, Status};

/// Long enough to read a file's path.
const NOTICE_TIME: Duration = Duration::from_secs(5);

/// The graph has a bar two units wide for each.
const GRAPHED_FRAMES: usize = 140;

/// The time that a frame's work takes is averaged over about this many, to be readable.
const AVERAGED_FRAMES: u32 = 16;

const MARGIN: f32 = 6.0;
const GAP: f32 = 4.0;

struct Notice {
    text: String,
    age: Duration,
}

pub(super) struct Overlay {
    panel_shown: bool,
    tick_rate: TickRate,
    meter: Meter,
    average_work: Duration,
    /// The oldest first.
    notices: Vec<Notice>,
}

impl Overlay {
    pub fn new(tick_rate: TickRate) -> Self {
        Self {
            panel_shown: false,
            tick_rate,
            meter: Meter::new(tick_rate, GRAPHED_FRAMES),
            average_work: Duration::ZERO,
            notices: Vec::new(),
        }
    }

    pub fn toggle_panel(&mut self) {
        self.panel_shown = !self.panel_shown;
    }

    /// One that is already shown starts over.
    pub fn add_notice(&mut self, text: String) {
        self.notices.retain(|notice| notice.text != text);
        if self.notices.len() == MAX_NOTICES {
            self.notices.remove(0);
        }
        self.notices.push(Notice {
            text,
            age: Duration::ZERO,
        });
    }

    pub fn record(&mut self, frame: FrameTiming) {
        self.meter.record(frame.interval, frame.ticks);
        let earlier_work = self.average_work * (AVERAGED_FRAMES - 1);
        self.average_work = (earlier_work + frame.work) / AVERAGED_FRAMES;
        for notice in &mut self.notices {
            notice.age += frame.interval;
        }
        self.notices.retain(|notice| notice.age <= NOTICE_TIME);
    }

    pub fn draw(&self, canvas: &mut Canvas, status: Status, network_line: &str) {
        in_standard_units(canvas, |canvas, size| {
            let mut top = MARGIN;
            if self.panel_shown {
                top += self.draw_panel(canvas, status, network_line) + GAP;
            }
            let style = TextStyle::new(11.0).wrap(size.x - 40.0);
            for notice in &self.notices {
                top += caption(canvas, &notice.text, vec2(size.x / 2.0, top), style) + GAP;
            }
        });
    }

    /// Returns its height.
    fn draw_panel(&self, canvas: &mut Canvas, status: Status, network_line: &str) -> f32 {
        let graph = Rect::new(14.0, 12.0, 280.0, 55.0);
        let text_corner = vec2(14.0, 72.0);
        let style = TextStyle::new(11.0).wrap(graph.size().x);

        let work_ms = self.average_work.as_secs_f64() * 1e3;
        let text = format!(
            "{}, work {work_ms:.2} ms{network_line}\n{status}",
            meter_summary(&self.meter)
        );
        let height = text_corner.y + canvas.measure(&text, style).y;
        canvas.rounded_rect(Rect::new(MARGIN, MARGIN, 296.0, height), 4.0, 0.0, PANEL);
        interval_graph(canvas, graph, &self.meter, GRAPHED_FRAMES, self.tick_rate);
        canvas.text(&text, text_corner, style);
        height
    }
}
