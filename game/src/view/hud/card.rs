//! The card at the end of a stage. Its marks are read out one by one, and then the grade is stamped.

use super::facts::Facts;
use super::label::{BODY, Column, LARGE, Label, SMALL, draw_bar, top_right};
use super::marks;
use super::score_panel::{LEDGER_ORDER, is_listed, share_of_largest};
use crate::scene::{Card, Grade, Mark};
use crate::view::frame::halo;
use crate::view::lettering;
use crate::view::palette::{self, DIM, GOLD, INK, TEXT, source_style};
use crate::view::text::{Grouped, text};
use tierce::prelude::*;

const SHEET: Rect = Rect::new(26.0, 52.0, 308.0, 336.0);
const MARGIN: f32 = 16.0;
const STAMP_CENTER: Vec2 = vec2(282.0, 100.0);
const STAMP_RADIUS: f32 = 33.0;
/// In radians. A stamp is never put down straight.
const STAMP_TILT: f32 = -0.16;

/// It waits this long for the boss's explosion to die down. The times below count from then.
const WAIT_TICKS: f32 = 70.0;
const FADE_TICKS: f32 = 16.0;
/// The first mark comes after this long, and each other one as long after the last.
const MARK_TICKS: f32 = 20.0;
/// When the stamp lands, and for how long it falls before that.
const STAMP_TICKS: f32 = 110.0;
const FALL_TICKS: f32 = 10.0;
/// For how long a ring spreads from it.
const RIPPLE_TICKS: f32 = 24.0;
/// The bars of points grow for this long.
const GROWTH_TICKS: f32 = 60.0;

/// The stage was cleared `since_clear` ticks ago, and the next begins after `ticks`. Nothing can hit a
/// ship in that time, so the card does not fade for one.
pub fn draw(canvas: &mut Canvas, facts: Facts, card: &Card, since_clear: f32, ticks: u32) {
    let age = since_clear - WAIT_TICKS;
    let opacity = (age.min(ticks as f32 - since_clear) / FADE_TICKS).min(1.0);
    if opacity <= 0.0 {
        return;
    }
    let theme = palette::theme(facts.scene.progress.theme);
    canvas.rounded_rect(SHEET, 8.0, 0.0, INK.fade(0.92 * opacity));
    let edge = Paint::stroke(theme.lines.fade(opacity), 1.2);
    canvas.rounded_rect(SHEET, 8.0, 0.0, edge);

    let mut column = Column {
        left: SHEET.min.x + MARGIN,
        width: SHEET.size().x - 2.0 * MARGIN,
        y: SHEET.min.y + MARGIN,
    };
    draw_title(canvas, facts, card, &mut column, opacity);
    for (index, mark) in Mark::ALL.into_iter().enumerate() {
        let shown_for = age - MARK_TICKS * (index + 1) as f32;
        let presence = (shown_for / FALL_TICKS).clamp(0.0, 1.0);
        draw_mark(canvas, card, mark, column.take(19.0), opacity * presence);
    }
    column.skip(5.0);
    canvas.rect(column.take(1.0), DIM.fade(0.3 * opacity));
    column.skip(9.0);
    let line = column.take(20.0);
    let label = Label::new(BODY, TEXT).fade(opacity);
    label.draw(canvas, "Best multiplier", line.min);
    let best = text!("×{}", card.best_multiplier.max(1));
    let label = Label::new(BODY, GOLD).right().fade(opacity);
    label.draw(canvas, &best, top_right(line));

    let growth = (age / GROWTH_TICKS).min(1.0);
    draw_sources(canvas, facts, card, &mut column, growth, opacity);
    draw_stamp(canvas, card.grade(), age - STAMP_TICKS, facts.calm, opacity);
}

fn draw_title(canvas: &mut Canvas, facts: Facts, card: &Card, column: &mut Column, opacity: f32) {
    let progress = &facts.scene.progress;
    let beside_stamp = |mut line: Rect| {
        line.max.x = STAMP_CENTER.x - STAMP_RADIUS - 8.0;
        line
    };
    let heading = text!("{} CLEAR", facts.round_name());
    let label = Label::new(SMALL, GOLD).fade(opacity);
    label.draw(canvas, &heading, column.take(16.0).min);
    let label = Label::new(LARGE, palette::theme(progress.theme).enemies).fade(opacity);
    label.draw_within(
        canvas,
        &progress.stage_name,
        beside_stamp(column.take(24.0)),
    );
    let points = text!("{} points", Grouped(card.ledger.total()));
    let label = Label::new(LARGE, TEXT).fade(opacity);
    label.draw_within(canvas, &points, beside_stamp(column.take(20.0)));
    column.skip(17.0);
}

fn draw_mark(canvas: &mut Canvas, card: &Card, mark: Mark, line: Rect, opacity: f32) {
    if opacity == 0.0 {
        return;
    }
    let is_earned = card.has(mark);
    marks::draw_sign(canvas, line.min + vec2(5.0, 7.0), 5.0, is_earned, opacity);
    let label = Label::new(BODY, if is_earned { TEXT } else { DIM }).fade(opacity);
    label.draw(canvas, &marks::task(mark), line.min + vec2(18.0, 0.0));
    let result = marks::result(card, mark);
    label.right().draw(canvas, &result, top_right(line));
}

fn draw_sources(
    canvas: &mut Canvas,
    facts: Facts,
    card: &Card,
    column: &mut Column,
    growth: f32,
    opacity: f32,
) {
    for source in LEDGER_ORDER {
        if !is_listed(source, facts.scene) {
            continue;
        }
        let style = source_style(source);
        let line = column.take(15.5);
        let label = Label::new(SMALL, style.color).fade(opacity);
        label.draw(canvas, style.name, line.min);
        let points = text!("{}", Grouped(card.ledger.of(source)));
        let room = Rect::new(line.max.x - 76.0, line.min.y, 76.0, 13.0);
        label.right().draw_within(canvas, &points, room);
        let bar = Rect::new(line.min.x + 72.0, line.min.y + 4.0, 122.0, 4.0);
        let share = share_of_largest(&card.ledger, source) * growth;
        draw_bar(canvas, bar, share, style.color.fade(opacity));
    }
}

/// It landed `age` ticks ago, or is still falling if that is below zero. When `calm`, it only fades in.
fn draw_stamp(canvas: &mut Canvas, grade: Grade, age: f32, calm: bool, opacity: f32) {
    let height = (-age / FALL_TICKS).max(0.0);
    if height >= 1.0 {
        return;
    }
    let color = marks::grade_color(grade).fade(opacity * (1.0 - height));
    let zoom = if calm { 1.0 } else { 1.0 + 2.0 * height };
    let radius = STAMP_RADIUS * zoom;
    let pen = Paint::stroke(color, 2.2 * zoom).glow(halo(canvas, 8.0));
    canvas.circle(STAMP_CENTER, radius, color.fade(0.1));
    canvas.circle(STAMP_CENTER, radius, pen);
    canvas.circle(STAMP_CENTER, radius * 0.87, Paint::stroke(color, 0.8));
    let cell = Vec2::from_angle(STAMP_TILT) * radius * 0.18;
    let pen = Paint::stroke(color, 4.0 * zoom).glow(halo(canvas, 8.0));
    lettering::draw_grade(canvas, grade, STAMP_CENTER, cell, pen);

    let spread = age / RIPPLE_TICKS;
    if !calm && (0.0..1.0).contains(&spread) {
        let pen = Paint::stroke(color.fade(1.0 - spread), 2.0);
        canvas.circle(STAMP_CENTER, radius * (1.0 + spread), pen);
    }
}
