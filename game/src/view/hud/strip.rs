//! The two lines along the top of the field that stand in for the panels in the tall layout.

use super::backing::Backing;
use super::facts::{Facts, counted};
use super::label::{BODY, Label, SMALL, draw_bar, top_right};
use super::{boss_bar, echo_slots, marks};
use crate::scene::{FIELD, Mark, Room};
use crate::view::palette::{DIM, ECHO, GOLD, SHIP, TEXT};
use crate::view::ships;
use crate::view::text::{Abridged, Grouped, Text, text};
use std::fmt::Write;
use tierce::prelude::*;

pub const STRIP: Rect = Rect::new(0.0, 0.0, FIELD.max.x, 35.0);

// The places in the first line, from left to right.
const SCORE: Rect = Rect::new(5.0, 2.0, 84.0, 15.0);
const RESERVE: Rect = Rect::new(95.0, 3.0, 44.0, 13.0);
const SLOTS: Vec2 = vec2(143.0, 3.5);
const MARKS: Vec2 = vec2(231.0, 9.0);
const ECHO_SHARE: Vec2 = vec2(296.0, 3.0);
const MULTIPLIER: Rect = Rect::new(303.0, 0.5, 52.0, 14.5);

const SECOND_LINE: Rect = Rect::new(5.0, 18.0, 350.0, 13.0);

pub fn draw(canvas: &mut Canvas, facts: Facts) {
    let scene = facts.scene;
    let backing = Backing::new(scene, STRIP);
    backing.draw(canvas, 0.0);
    let opacity = backing.writing;

    let score = text!("{}", Grouped(scene.tally.score));
    let label = Label::new(BODY, TEXT).fade(opacity);
    label.draw_within(canvas, &score, SCORE);
    if scene.room.is_none() {
        draw_reserve(canvas, facts, opacity);
    }
    let mut corner = SLOTS;
    for index in 0..scene.players.len() {
        corner.x += echo_slots::draw_small(canvas, facts, index, corner, opacity) + 5.0;
    }
    draw_marks_and_share(canvas, facts, opacity);
    draw_multiplier(canvas, facts, opacity);

    match &scene.boss {
        Some(boss) => boss_bar::draw_in_strip(canvas, scene, boss, SECOND_LINE, opacity),
        None => draw_place(canvas, facts, opacity),
    }
}

fn draw_reserve(canvas: &mut Canvas, facts: Facts, opacity: f32) {
    let scene = facts.scene;
    let label = Label::new(SMALL, TEXT).fade(opacity);
    if scene.progress.is_invulnerable {
        let hits = counted(scene.tally.misses, "hit", "hits");
        label.draw_within(canvas, &hits, RESERVE);
        return;
    }
    let kind = scene.players[0].ship.kind;
    let place = RESERVE.min + vec2(10.0, 7.0);
    ships::draw_still(canvas, kind, place, 0.5, SHIP.fade(opacity));
    let lives = text!("×{}", scene.tally.lives);
    label.draw(canvas, &lives, RESERVE.min + vec2(19.0, 0.0));
}

fn draw_marks_and_share(canvas: &mut Canvas, facts: Facts, opacity: f32) {
    let tally = &facts.scene.tally;
    if let Some(card) = &tally.card {
        let mut center = MARKS;
        for mark in Mark::ALL {
            marks::draw_sign(canvas, center, 3.5, card.has(mark), opacity);
            center.x += 10.0;
        }
    }
    if let Some(ledger) = &tally.ledger {
        let label = Label::new(SMALL, ECHO).right().fade(opacity);
        label.draw(canvas, &text!("{}%", ledger.echo_percent()), ECHO_SHARE);
    }
}

/// One bar has room: the way to the next multiplier, in a colour that dims as its time runs out.
fn draw_multiplier(canvas: &mut Canvas, facts: Facts, opacity: f32) {
    let tally = &facts.scene.tally;
    let sign = if facts.is_draining() { "▾" } else { "" };
    let figure = text!("{sign}×{}", tally.multiplier);
    let label = Label::new(BODY, GOLD).right().fade(opacity);
    label.draw_within(canvas, &figure, MULTIPLIER);

    let share = if facts.is_rules_1() && tally.multiplier > 1 {
        tally.multiplier_time
    } else {
        tally.multiplier_progress
    };
    let color = DIM.mix(GOLD, tally.multiplier_time).fade(opacity);
    let width = MULTIPLIER.size().x;
    let bar = Rect::new(MULTIPLIER.min.x, MULTIPLIER.max.y, width, 2.0);
    draw_bar(canvas, bar, share, color);
}

fn draw_place(canvas: &mut Canvas, facts: Facts, opacity: f32) {
    let scene = facts.scene;
    let progress = &scene.progress;
    let (aside, color) = match scene.room {
        Some(room) => describe_limits(room),
        None => (describe_record(facts), DIM),
    };
    let label = Label::new(SMALL, color).right().fade(opacity);
    label.draw(canvas, &aside, top_right(SECOND_LINE));
    let mut rest = SECOND_LINE;
    rest.max.x -= canvas.measure(&aside, label.style()).x + 8.0;

    let mode = facts.mode_name();
    let duet = if scene.players.len() > 1 { " DUET" } else { "" };
    let name = &progress.stage_name;
    let place = match scene.room {
        Some(room) if room.count > 1 => {
            text!("{mode} {}/{}  {name}", progress.round, room.count)
        }
        Some(_) => text!("{mode} {}  {name}", progress.round),
        None => text!(
            "{mode}{duet}  {}  {}",
            progress.difficulty,
            facts.round_name()
        ),
    };
    let label = Label::heading().fade(opacity);
    label.draw_within(canvas, &place, rest);
}

fn describe_limits(room: Room) -> (Text, Color) {
    let mut limits = text!("");
    let mut color = TEXT;
    if let Some(echoes) = room.echoes_left {
        limits = text!("{} left", counted(echoes.into(), "echo", "echoes"));
    }
    if let Some(seconds) = room.seconds_left {
        // There is room for it.
        let _ = write!(limits, "  {seconds} s");
        color = boss_bar::clock_color(seconds);
    }
    (limits, color)
}

fn describe_record(facts: Facts) -> Text {
    let Some(best) = facts.best_score() else {
        return text!("");
    };
    match facts.scene.tally.continues {
        0 => text!("BEST {}", Grouped(best)),
        count => {
            let continues = counted(count, "continue", "continues");
            text!("{continues}  BEST {}", Abridged(best))
        }
    }
}
