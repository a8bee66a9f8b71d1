//! Score, chain, lives and the meter: beside the field, or inside it where there is no room.

use super::frame::{draw_edges, halo};
use super::palette::{self, ALARM, DIM, ECHO, GOLD, SHIP, TEXT};
use super::ships;
use super::text::{Grouped, Text, text};
use crate::scene::{Player, Progress, RunKind, Scene, Tally};
use tierce::prelude::*;

/// Where the left panel starts. The field's left edge is at zero.
pub const LEFT_PANEL: f32 = -128.0;
const RIGHT_PANEL: f32 = 374.0;
const PANEL_WIDTH: f32 = 112.0;

/// In the tall layout, the replay viewer's panel covers this much of the bottom of the field.
const VIEWER_PANEL_HEIGHT: f32 = 42.0;

/// What a run is played for, as far as its setup does not say.
#[derive(Clone, Copy, PartialEq)]
pub enum Stakes {
    /// It is only being watched.
    None,
    /// It sets no score. A run that was taken over is practice, whatever its setup.
    Practice,
    HighScore {
        to_beat: i64,
    },
}

pub fn draw_panels(canvas: &mut Canvas, scene: &Scene, stakes: Stakes) {
    draw_edges(canvas, palette::theme(scene.progress.theme).lines);
    draw_left_panel(canvas, &scene.tally, stakes);
    draw_right_panel(canvas, scene, stakes);
}

fn draw_left_panel(canvas: &mut Canvas, tally: &Tally, stakes: Stakes) {
    let at = |y: f32| vec2(LEFT_PANEL, y);
    let chain_time = if tally.multiplier > 1 {
        tally.multiplier_time
    } else {
        0.0
    };
    let chain_bar = Rect::new(LEFT_PANEL, 172.0, PANEL_WIDTH, 3.0);
    draw_bar(canvas, chain_bar, chain_time, GOLD);

    draw_entry(canvas, at(24.0), "SCORE", &points(tally.score));
    if let Stakes::HighScore { to_beat } = stakes {
        draw_entry(canvas, at(72.0), "BEST", &points(to_beat.max(tally.score)));
    }
    draw_entry(canvas, at(136.0), "CHAIN", &chain(tally));
    draw_entry(canvas, at(192.0), "GRAZE", &text!("{}", tally.grazes));
}

fn draw_right_panel(canvas: &mut Canvas, scene: &Scene, stakes: Stakes) {
    let at = |y: f32| vec2(RIGHT_PANEL, y);
    let meter = Rect::new(RIGHT_PANEL, 100.0, PANEL_WIDTH, 8.0);
    draw_meter(canvas, &scene.players[0], meter);
    draw_lives(canvas, scene, vec2(RIGHT_PANEL + 7.0, 48.0));

    let progress = &scene.progress;
    let refrain = if scene.players[0].is_ready {
        "REFRAIN READY"
    } else {
        "REFRAIN"
    };
    let mode = if stakes == Stakes::Practice || progress.is_practice {
        "PRACTICE"
    } else if progress.kind == RunKind::Endless {
        "ENDLESS"
    } else {
        "ARCADE"
    };
    let round = round_name(progress);
    draw_entry(canvas, at(24.0), "SHIPS", "");
    draw_entry(canvas, at(82.0), refrain, "");
    draw_entry(canvas, at(384.0), mode, progress.difficulty);
    draw_entry(canvas, at(428.0), &round, &progress.stage_name);
}

/// Over the field, for a tall screen, which has no room beside it.
pub fn draw_compact(canvas: &mut Canvas, scene: &Scene, stakes: Stakes) {
    let lift = if stakes == Stakes::None {
        VIEWER_PANEL_HEIGHT
    } else {
        0.0
    };
    let score_y = 450.0 - lift;
    let style = TextStyle::new(11.0).color(TEXT);
    canvas.text(&points(scene.tally.score), vec2(6.0, score_y), style);
    let chain_style = style.color(GOLD).align(Align::Right);
    canvas.text(&chain(&scene.tally), vec2(354.0, score_y), chain_style);
    draw_lives(canvas, scene, vec2(13.0, score_y + 21.0));
    draw_meter(
        canvas,
        &scene.players[0],
        Rect::new(284.0, score_y + 18.0, 70.0, 5.0),
    );
}

/// A small label with a large value under it.
fn draw_entry(canvas: &mut Canvas, place: Vec2, label: &str, value: &str) {
    canvas.text(label, place, TextStyle::new(10.0).color(DIM));
    let below = place + vec2(0.0, 13.0);
    canvas.text(value, below, TextStyle::new(16.0).color(TEXT));
}

/// A bar that is filled to this share, from the left.
pub fn draw_bar(canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
    canvas.rounded_rect(area, 9.0, 0.0, color.fade(0.18));
    if share > 0.0 {
        let mut filled = area;
        filled.max.x = area.min.x + area.size().x * share.min(1.0);
        let paint = Paint::fill(color).glow(halo(canvas, 6.0));
        canvas.rounded_rect(filled, 9.0, 0.0, paint);
    }
}

/// It fills with grazes, and runs down while the echo flies.
fn draw_meter(canvas: &mut Canvas, echo: &Player, area: Rect) {
    if echo.is_ready {
        draw_bar(canvas, area, echo.charge, ECHO);
    } else {
        draw_bar(canvas, area, echo.charge, ECHO.mix(DIM, 0.6));
    }
}

/// The ships in reserve, or for a ship that cannot be lost, the count of hits.
fn draw_lives(canvas: &mut Canvas, scene: &Scene, first: Vec2) {
    if scene.progress.is_invulnerable {
        let hits = match scene.tally.misses {
            1 => text!("1 hit"),
            hits => text!("{hits} hits"),
        };
        canvas.text(&hits, first - 7.0, TextStyle::new(14.0).color(ALARM));
        return;
    }
    for life in 0..scene.tally.lives {
        let place = first + vec2(f32::from(life) * 14.5, 0.0);
        ships::draw_still(canvas, scene.players[0].ship.kind, place, 0.55, SHIP);
    }
}

fn points(score: i64) -> Text {
    text!("{}", Grouped(score))
}

fn chain(tally: &Tally) -> Text {
    text!("×{}", tally.multiplier)
}

pub fn round_name(progress: &Progress) -> Text {
    let word = if progress.kind == RunKind::Endless {
        "BOSS"
    } else {
        "STAGE"
    };
    text!("{word} {}", progress.round)
}
