//! The four marks that a stage is graded by, as they stand.

use super::facts::counted;
use super::label::{Column, Label, SMALL, top_right};
use crate::scene::{Card, Grade, Mark};
use crate::view::palette::{DIM, ECHO, GOLD, SHIP, TEXT};
use crate::view::text::{Text, text};
use tierce::prelude::*;

pub fn draw_in_panel(canvas: &mut Canvas, card: &Card, column: &mut Column) {
    let grade = card.grade();
    let letter = text!("{grade:?}");
    column.row(canvas, "GRADE SO FAR", &letter, grade_color(grade));
    for mark in Mark::ALL {
        let line = column.take(14.0);
        let is_earned = card.has(mark);
        draw_sign(canvas, line.min + vec2(4.0, 6.0), 3.5, is_earned, 1.0);
        let label = Label::new(SMALL, if is_earned { TEXT } else { DIM });
        label.draw(canvas, name(mark), line.min + vec2(13.0, 0.0));
        let figure = figure(card, mark);
        label.right().draw(canvas, &figure, top_right(line));
    }
}

/// A tick for a mark that is earned, and an empty ring for one that is not.
pub fn draw_sign(canvas: &mut Canvas, center: Vec2, radius: f32, is_earned: bool, opacity: f32) {
    let width = radius * 0.4;
    if !is_earned {
        let pen = Paint::stroke(DIM.fade(opacity), width * 0.7);
        canvas.circle(center, radius * 0.8, pen);
        return;
    }
    let pen = Paint::stroke(ECHO.fade(opacity), width);
    let foot = center + vec2(-0.3, 0.8) * radius;
    canvas.line(center + vec2(-1.0, 0.1) * radius, foot, pen);
    canvas.line(foot, center + vec2(1.0, -0.8) * radius, pen);
}

fn name(mark: Mark) -> &'static str {
    match mark {
        Mark::NoMiss => "Deaths",
        Mark::Enemies => "Enemies",
        Mark::Encounters => "Encounters",
        Mark::Echoes => "By echoes",
    }
}

fn figure(card: &Card, mark: Mark) -> Text {
    match mark {
        Mark::NoMiss => text!("{}", card.misses),
        Mark::Enemies => text!("{}%", card.enemies.percent()),
        Mark::Encounters => text!("{}/{}", card.encounters.done, card.encounters.of),
        Mark::Echoes => text!("{}%", card.ledger.echo_percent()),
    }
}

/// What must be done to earn it.
pub fn task(mark: Mark) -> Text {
    match mark {
        Mark::NoMiss => text!("Lose no ship"),
        Mark::Enemies => text!("Destroy {}% of the enemies", Mark::ENEMY_PERCENT),
        Mark::Encounters => text!("Break every encounter"),
        Mark::Echoes => text!("Earn {}% by echoes", Mark::ECHO_PERCENT),
    }
}

/// What was done towards it.
pub fn result(card: &Card, mark: Mark) -> Text {
    match mark {
        Mark::NoMiss => counted(card.misses, "miss", "misses"),
        _ => figure(card, mark),
    }
}

pub fn grade_color(grade: Grade) -> Color {
    match grade {
        Grade::S => GOLD,
        Grade::A => ECHO,
        Grade::B => SHIP,
        Grade::C => TEXT,
        Grade::D => DIM,
    }
}
