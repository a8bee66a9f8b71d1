//! A boss's name, phase, clock and health.

use super::label::{BODY, Column, LARGE, Label, SMALL, draw_bar, top_right};
use crate::scene::{Boss, FIELD, Scene};
use crate::view::palette::{self, ALARM, DIM, INK, TEXT};
use crate::view::text::text;
use tierce::prelude::*;

/// The bar fills in this long at the start of a phase.
const BAR_FILL_TICKS: f32 = 60.0;
/// A clock turns red at this many seconds.
const LAST_SECONDS: u32 = 5;
/// From one phase's pip to the next.
const PIP_PITCH: f32 = 8.0;
/// The most room that the pips take, however many phases there are.
const WIDEST_PIPS: f32 = 48.0;

pub fn draw_in_panel(canvas: &mut Canvas, scene: &Scene, boss: &Boss, column: &mut Column) {
    let color = palette::theme(scene.progress.theme).enemies;
    let names = [
        (&scene.boss_name, Label::new(BODY, color)),
        (&scene.phase_name, Label::new(SMALL, TEXT)),
    ];
    for (name, label) in names {
        let style = label.fitted(canvas, name, vec2(column.width, 28.0));
        let height = canvas.measure(name, style).y;
        canvas.text(name, column.take(height + 2.0).min, style);
    }
    column.skip(3.0);
    draw_health(canvas, boss, column.take(5.0), 1.0);
    column.skip(4.0);

    let line = column.take(18.0);
    draw_phases(canvas, boss, line.min + vec2(0.0, 9.0), 1.0);
    let clock = Label::new(LARGE, clock_color(boss.seconds_left)).right();
    clock.draw(canvas, &text!("{} s", boss.seconds_left), top_right(line));
}

/// The health again along the field's top edge, where it is too thin to hide a bullet.
pub fn draw_on_edge(canvas: &mut Canvas, boss: &Boss) {
    canvas.rect(Rect::new(0.0, 0.0, FIELD.max.x, 6.0), INK);
    let bar = Rect::new(2.0, 1.5, FIELD.max.x - 4.0, 3.0);
    draw_health(canvas, boss, bar, 1.0);
}

/// One line of the tall layout's strip, with the health under it.
pub fn draw_in_strip(canvas: &mut Canvas, scene: &Scene, boss: &Boss, line: Rect, opacity: f32) {
    let pips_width = draw_phases(canvas, boss, line.min + vec2(0.0, 6.0), opacity);
    let mut room = line;
    room.min.x += pips_width + 4.0;
    room.max.x -= 36.0;
    let names = text!("{}: {}", scene.boss_name, scene.phase_name);
    let label = Label::new(SMALL, TEXT).fade(opacity);
    label.draw_within(canvas, &names, room);

    let clock = Label::new(SMALL, clock_color(boss.seconds_left)).right();
    let seconds = text!("{} s", boss.seconds_left);
    clock.fade(opacity).draw(canvas, &seconds, top_right(line));
    let bar = Rect::new(line.min.x, line.max.y, line.size().x, 3.0);
    draw_health(canvas, boss, bar, opacity);
}

fn draw_health(canvas: &mut Canvas, boss: &Boss, area: Rect, opacity: f32) {
    let share = boss.health.min(boss.phase_ticks as f32 / BAR_FILL_TICKS);
    draw_bar(canvas, area, share, ALARM.mix(TEXT, 0.25).fade(opacity));
}

/// A diamond for each phase, which is hollow once that phase is over. Returns how wide they are.
fn draw_phases(canvas: &mut Canvas, boss: &Boss, left_end: Vec2, opacity: f32) -> f32 {
    let present = usize::from(boss.phase);
    let count = present + 1 + boss.phases_left;
    let pitch = PIP_PITCH.min(WIDEST_PIPS / count as f32);
    for phase in 0..count {
        let center = left_end + vec2((phase as f32 + 0.5) * pitch, 0.0);
        let paint = if phase < present {
            Paint::stroke(DIM.fade(0.7 * opacity), 0.8)
        } else {
            Paint::fill(TEXT.fade(opacity))
        };
        let square = Rect::around(center, Vec2::splat(pitch * 0.55));
        canvas.rounded_rect(square, 0.3, std::f32::consts::FRAC_PI_4, paint);
    }
    pitch * count as f32
}

pub fn clock_color(seconds_left: u32) -> Color {
    if seconds_left > LAST_SECONDS {
        TEXT
    } else {
        ALARM
    }
}
