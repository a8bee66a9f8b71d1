//! What is written across the field: the boss's bar, and the announcements of a stage.

use super::frame::{MIDDLE, halo};
use super::hud::{draw_bar, round_name};
use super::palette::{self, ALARM, DIM, GOLD, INK, TEXT};
use super::text::{Capitals, Spaced, Text, text};
use crate::scene::{Banner, Boss, FIELD, Scene};
use std::fmt::Write;
use tierce::prelude::*;

/// For how long a banner is up, with its fades.
const BANNER_TICKS: f32 = 170.0;
const FADE_IN_TICKS: f32 = 20.0;
const FADE_OUT_TICKS: f32 = 25.0;
const BAND: Rect = Rect::new(0.0, 165.0, FIELD.max.x, 72.0);
/// The boss's bar fills in this long at the start of a phase.
const BAR_FILL_TICKS: f32 = 60.0;
/// A phase's clock turns red at this many seconds.
const LAST_SECONDS: u32 = 5;

/// When `calm`, a warning does not pulse.
pub fn draw(canvas: &mut Canvas, scene: &Scene, calm: bool) {
    if let Some(boss) = &scene.boss {
        draw_boss_bar(canvas, scene, boss);
    }
    if let Some(banner) = scene.progress.banner {
        draw_banner(canvas, scene, banner, calm);
    }
}

fn draw_boss_bar(canvas: &mut Canvas, scene: &Scene, boss: &Boss) {
    canvas.rect(Rect::new(0.0, 0.0, FIELD.max.x, 28.0), INK.fade(0.6));
    let share = boss.health.min(boss.phase_ticks as f32 / BAR_FILL_TICKS);
    let bar = Rect::new(8.0, 6.0, 344.0, 4.0);
    draw_bar(canvas, bar, share, ALARM.mix(TEXT, 0.25));

    let style = TextStyle::new(10.0);
    let mut name = text!("{} ", scene.boss_name);
    for _ in 0..boss.phases_left {
        // A name leaves room for these.
        let _ = name.write_char('◆');
    }
    canvas.text(&name, vec2(8.0, 13.0), style.color(DIM));

    let clock = text!("{}  {:02}", scene.phase_name, boss.seconds_left);
    let color = if boss.seconds_left > LAST_SECONDS {
        TEXT
    } else {
        ALARM
    };
    let style = style.align(Align::Right).color(color);
    canvas.text(&clock, vec2(352.0, 13.0), style);
}

fn draw_banner(canvas: &mut Canvas, scene: &Scene, banner: Banner, calm: bool) {
    let time = scene.progress.banner_ticks as f32 + canvas.tick_fraction();
    let fade_in = time / FADE_IN_TICKS;
    let fade_out = (BANNER_TICKS - time) / FADE_OUT_TICKS;
    let opacity = fade_in.min(fade_out).clamp(0.0, 1.0);
    if opacity == 0.0 {
        return;
    }
    let wording = Wording::of(banner, scene);

    canvas.rect(BAND, INK.fade(0.55 * opacity));
    let pen = Paint::stroke(wording.color.fade(opacity), 1.2).glow(halo(canvas, 10.0));
    let reach = MIDDLE * opacity;
    for y in [BAND.min.y, BAND.max.y] {
        canvas.line(vec2(MIDDLE - reach, y), vec2(MIDDLE + reach, y), pen);
    }

    let style = TextStyle::new(11.0).align(Align::Center);
    let style = style.color(TEXT.fade(opacity));
    canvas.text(&wording.caption, vec2(MIDDLE, 175.0), style);

    let pulse = if banner == Banner::Warning && !calm {
        0.75 + 0.25 * math::sin(time / 6.0)
    } else {
        1.0
    };
    let headline = text!("{}", Spaced(&wording.headline));
    let style = TextStyle::new(30.0).align(Align::Center);
    let style = style.color(wording.color.fade(opacity * pulse));
    canvas.text(&headline, vec2(MIDDLE, 192.0), style);
}

struct Wording {
    caption: Text,
    headline: Text,
    color: Color,
}

impl Wording {
    fn of(banner: Banner, scene: &Scene) -> Self {
        let progress = &scene.progress;
        // An Endless boss has no name until it is made.
        let caption = if banner == Banner::Warning && !scene.boss_name.is_empty() {
            text!("{} approaches", scene.boss_name)
        } else {
            round_name(progress)
        };
        match banner {
            Banner::StageName => Self {
                caption,
                headline: text!("{}", Capitals(&progress.stage_name)),
                color: palette::theme(progress.theme).enemies,
            },
            Banner::Warning => Self {
                caption,
                headline: text!("WARNING"),
                color: ALARM,
            },
            Banner::Clear { .. } => Self {
                caption,
                headline: text!("CLEAR"),
                color: GOLD,
            },
        }
    }
}
