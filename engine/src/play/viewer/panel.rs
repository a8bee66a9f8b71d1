//! The panel at the bottom of the viewer: the seek bar, the time, the keys and the inputs.
//!
//! Lengths here are in [standard units](in_standard_units).

use crate::graphics::{Align, Canvas, Color, TextStyle};
use crate::input::MAX_PLAYERS;
use crate::play::shown_replay::{ActionLevel, ShownReplay};
use crate::runtime::widgets::{BAD, DIM, GOOD, PANEL, caption, in_standard_units, standard_unit};
use tierce_core::internal::Verification;
use tierce_core::math::{Rect, Vec2, vec2};
use tierce_core::replay::Verdict;

const HEIGHT: f32 = 54.0;
const MARGIN: f32 = 10.0;

// Measured down from the panel's top.
const BAR_Y: f32 = 6.0;
const STATUS_Y: f32 = 17.0;
const KEYS_Y: f32 = 36.0;
const FIRST_PLAYER_Y: f32 = 16.0;

const BAR_HEIGHT: f32 = 5.0;

/// An action is shown as a small labelled box.
const BOX_HEIGHT: f32 = 15.0;
const BOX_PADDING: Vec2 = vec2(4.0, 2.0);
const BOX_GAP: f32 = 2.0;
const RELEASED: Color = Color::hex(0x252b3a);

/// A longer message of a fault would hide the game. `info` prints all of it.
const MOST_FAULT_LETTERS: usize = 300;

/// What only some viewers have.
#[derive(Clone, Copy)]
pub(super) struct Extras<'a> {
    pub can_take_over: bool,
    pub verification: Option<&'a Verification>,
}

pub(super) struct Panel<'a> {
    pub replay: &'a dyn ShownReplay,
    pub paused: bool,
    pub speed: f64,
    pub indexed_ticks: u32,
    pub is_touch: bool,
    pub extras: Extras<'a>,
}

impl Panel<'_> {
    /// Returns where the seek bar is, in the canvas's own units.
    pub fn draw(&self, canvas: &mut Canvas) -> Rect {
        let unit = standard_unit(canvas);
        let size = canvas.size() / unit;
        let area = Rect::new(0.0, size.y - HEIGHT, size.x, HEIGHT);
        let bar = Rect::new(
            MARGIN,
            area.min.y + BAR_Y,
            size.x - 2.0 * MARGIN,
            BAR_HEIGHT,
        );
        in_standard_units(canvas, |canvas, _| {
            canvas.rect(area, PANEL.fade(0.85));
            self.draw_seek_bar(canvas, bar);
            self.draw_text(canvas, area);
            self.draw_inputs(canvas, area);
            self.draw_fault(canvas, size);
        });
        Rect {
            min: bar.min * unit,
            max: bar.max * unit,
        }
    }

    fn draw_seek_bar(&self, canvas: &mut Canvas, bar: Rect) {
        let length = self.replay.info().playable_ticks();
        let width_of = |ticks: u32| bar.size().x * ticks as f32 / length.max(1) as f32;
        let layers = [
            (length, DIM.fade(0.25)),
            (self.indexed_ticks, DIM.fade(0.4)),
            (self.replay.ticks(), GOOD),
        ];
        for (ticks, color) in layers {
            let filled = Rect::new(bar.min.x, bar.min.y, width_of(ticks), BAR_HEIGHT);
            canvas.rounded_rect(filled, BAR_HEIGHT / 2.0, 0.0, color);
        }
        if let Some(tick) = self.first_bad_tick() {
            let marker = vec2(bar.min.x + width_of(tick), bar.center().y);
            canvas.circle(marker, BAR_HEIGHT, BAD);
        }
    }

    fn draw_text(&self, canvas: &mut Canvas, area: Rect) {
        let top = area.min.y;
        let style = TextStyle::new(11.0);
        canvas.text(&self.status_text(), vec2(MARGIN, top + STATUS_Y), style);
        let keys_style = TextStyle::new(10.0).color(DIM);
        canvas.text(&self.keys_text(), vec2(MARGIN, top + KEYS_Y), keys_style);
        let right = vec2(area.max.x - MARGIN, top + KEYS_Y);
        self.draw_verdict(canvas, right, style.align(Align::Right));
    }

    /// Says why a replay that ends in a fault has stopped, once it has.
    fn draw_fault(&self, canvas: &mut Canvas, size: Vec2) {
        let info = self.replay.info();
        if let Some(fatal) = &info.fatal_tick
            && self.replay.ticks() == info.playable_ticks()
        {
            let message = fatal.fault.to_string();
            let text = format!(
                "Stopped before tick {}\n{message:.MOST_FAULT_LETTERS$}",
                fatal.tick
            );
            let style = TextStyle::new(12.0).color(BAD).wrap(size.x - 4.0 * MARGIN);
            caption(canvas, &text, vec2(size.x / 2.0, MARGIN), style);
        }
    }

    /// A viewer that does not verify knows only of a desync.
    fn draw_verdict(&self, canvas: &mut Canvas, place: Vec2, style: TextStyle) {
        if let Some(tick) = self.first_bad_tick() {
            canvas.text(&format!("desync at tick {tick}"), place, style.color(BAD));
            return;
        }
        let Some(verification) = self.extras.verification else {
            return;
        };
        let Some(report) = verification.report() else {
            canvas.text("verifying…", place, style.color(DIM));
            return;
        };
        let color = match report.verdict {
            Verdict::Ok => GOOD,
            _ => BAD,
        };
        canvas.text(&report.verdict.to_string(), place, style.color(color));
    }

    /// Verifying also finds a false result at the end, which playing does not.
    fn first_bad_tick(&self) -> Option<u32> {
        match self.extras.verification.and_then(Verification::report) {
            Some(report) => report.first_bad_tick,
            None => self.replay.first_bad_tick(),
        }
    }

    fn status_text(&self) -> String {
        let info = self.replay.info();
        let tick = self.replay.ticks();
        let now = self.time_text(tick);
        let length = self.time_text(info.ticks);
        let cut = if info.is_cut_short() {
            " (cut short)"
        } else if info.fatal_tick.is_some() {
            " (fault)"
        } else {
            ""
        };
        let pace = if self.paused {
            "paused".into()
        } else {
            format!("{}×", self.speed)
        };
        format!("{now} / {length}{cut}  tick {tick}  {pace}")
    }

    fn time_text(&self, ticks: u32) -> String {
        let rate = self.replay.info().header.tick_rate();
        let seconds = rate.duration(ticks.into()).as_secs();
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    fn keys_text(&self) -> String {
        let sideways = if self.paused { "step" } else { "seek" };
        if self.is_touch {
            return format!("Stick: ←→ {sideways}  ↑↓ speed");
        }
        let take_over = if self.extras.can_take_over {
            "  T take over"
        } else {
            ""
        };
        format!("Space pause  ←→ {sideways}  ↑↓ speed  H hide{take_over}  Esc leave")
    }

    /// The first player's row is in the panel. The others' are stacked above it, while in use.
    fn draw_inputs(&self, canvas: &mut Canvas, area: Rect) {
        let right = area.max.x - MARGIN;
        let first_row = vec2(right, area.min.y + FIRST_PLAYER_Y);
        draw_actions(canvas, &self.replay.actions(0), first_row);
        for player in 1..MAX_PLAYERS {
            let actions = self.replay.actions(player);
            if actions.iter().any(|action| action.strength > 0.0) {
                let top = area.min.y - (BOX_HEIGHT + BOX_GAP) * player as f32;
                draw_actions(canvas, &actions, vec2(right, top));
            }
        }
    }
}

fn draw_actions(canvas: &mut Canvas, actions: &[ActionLevel], top_right: Vec2) {
    let style = TextStyle::new(9.0);
    let mut corner = top_right;
    for action in actions.iter().rev() {
        let width = canvas.measure(action.name, style).x + 2.0 * BOX_PADDING.x;
        corner.x -= width + BOX_GAP;
        let fill = RELEASED.mix(GOOD, action.strength);
        let ink = if action.strength > 0.5 {
            Color::BLACK
        } else {
            DIM
        };
        canvas.rounded_rect(
            Rect::new(corner.x, corner.y, width, BOX_HEIGHT),
            3.0,
            0.0,
            fill,
        );
        canvas.text(action.name, corner + BOX_PADDING, style.color(ink));
    }
}
