//! The right panel: where the run is, what the players have left, the marks and the boss.

use super::facts::{Facts, counted};
use super::label::{BODY, Column, HUGE, LARGE, Label, top_right};
use super::{boss_bar, echo_slots, hint, marks};
use crate::scene::{Room, RunKind, Scene};
use crate::view::palette::{self, ALARM, DIM, ECHO, SHIP, TEXT};
use crate::view::ships;
use crate::view::text::text;
use std::cmp::Ordering;
use tierce::prelude::*;

const RIGHT_PANEL: f32 = 372.0;
/// From one ship in reserve to the next. Eight fit in the panel.
const SHIP_SPACING: f32 = 14.5;

pub fn draw(canvas: &mut Canvas, facts: Facts) {
    let scene = facts.scene;
    let mut column = Column::panel(RIGHT_PANEL);
    draw_place(canvas, facts, &mut column);
    column.rule(canvas);
    if scene.room.is_none() {
        draw_reserve(canvas, scene, &mut column);
    }
    for index in 0..scene.players.len() {
        echo_slots::draw_in_panel(canvas, facts, index, &mut column);
    }
    if let Some(room) = scene.room {
        draw_limits(canvas, room, &mut column);
    }
    if hint::is_in_panel(canvas, scene) {
        column.skip(10.0);
        hint::draw_in_panel(canvas, facts, &mut column);
    }
    if let Some(card) = &scene.tally.card {
        column.rule(canvas);
        marks::draw_in_panel(canvas, card, &mut column);
    }
    if let Some(boss) = &scene.boss {
        column.rule(canvas);
        boss_bar::draw_in_panel(canvas, scene, boss, &mut column);
    }
}

fn draw_place(canvas: &mut Canvas, facts: Facts, column: &mut Column) {
    let scene = facts.scene;
    let progress = &scene.progress;
    // A room is the same on every difficulty.
    let difficulty = match scene.room {
        Some(_) => "",
        None => progress.difficulty,
    };
    column.row(canvas, facts.mode_name(), difficulty, TEXT);
    let duet = if scene.players.len() > 1 { "DUET" } else { "" };
    column.row(canvas, &facts.round_name(), duet, TEXT);
    let name = Label::new(BODY, palette::theme(progress.theme).enemies);
    let room_for_name = vec2(column.width, 30.0);
    let style = name.fitted(canvas, &progress.stage_name, room_for_name);
    let height = canvas.measure(&progress.stage_name, style).y;
    canvas.text(&progress.stage_name, column.take(height).min, style);

    if let (RunKind::Lesson, Some(room)) = (progress.kind, scene.room) {
        column.skip(6.0);
        draw_steps(canvas, progress.round, room, column.take(4.0));
    }
}

/// A piece of a bar for each step of the lesson: those that are done, this one, and those to come.
fn draw_steps(canvas: &mut Canvas, present: u32, room: Room, area: Rect) {
    let pitch = area.size().x / room.count as f32;
    for step in 1..=room.count as u32 {
        let left = area.min.x + pitch * (step - 1) as f32;
        let piece = Rect::new(left, area.min.y, pitch * 0.85, area.size().y);
        let color = match step.cmp(&present) {
            Ordering::Less => ECHO,
            Ordering::Equal => TEXT,
            Ordering::Greater => DIM.fade(0.25),
        };
        canvas.rounded_rect(piece, 2.0, 0.0, color);
    }
}

/// The ships in reserve, or for a ship that cannot be lost, the count of hits.
fn draw_reserve(canvas: &mut Canvas, scene: &Scene, column: &mut Column) {
    let tally = &scene.tally;
    if scene.progress.is_invulnerable {
        let hits = counted(tally.misses, "hit", "hits");
        column.row(canvas, "SHIPS", &hits, TEXT);
        column.skip(6.0);
        return;
    }
    let note = if tally.lives == 0 { "NO SPARE" } else { "" };
    column.row(canvas, "SHIPS", note, ALARM);
    let line = column.take(20.0);
    let kind = scene.players[0].ship.kind;
    for life in 0..tally.lives {
        let place = line.min + vec2(7.0 + f32::from(life) * SHIP_SPACING, 8.0);
        ships::draw_still(canvas, kind, place, 0.55, SHIP);
    }
    if tally.continues > 0 {
        column.row(canvas, "CONTINUES", &text!("{}", tally.continues), TEXT);
    }
    column.skip(2.0);
}

fn draw_limits(canvas: &mut Canvas, room: Room, column: &mut Column) {
    if let Some(echoes) = room.echoes_left {
        column.rule(canvas);
        let line = column.take(18.0);
        Label::heading().draw(canvas, "ECHOES LEFT", line.min + vec2(0.0, 4.0));
        let label = Label::new(LARGE, ECHO).right();
        label.draw(canvas, &text!("{echoes}"), top_right(line));
    }
    if let Some(seconds) = room.seconds_left {
        column.rule(canvas);
        column.heading(canvas, "SECONDS LEFT");
        let label = Label::new(HUGE, boss_bar::clock_color(seconds));
        label.draw(canvas, &text!("{seconds}"), column.take(34.0).min);
    }
}
