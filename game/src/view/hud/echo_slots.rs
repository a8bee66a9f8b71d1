//! A player's places for echoes. A slot is filled as high as its echo is strong.

use super::facts::Facts;
use super::label::{Column, Label, SMALL};
use crate::scene::{Echo, Player};
use crate::view::palette::{ALARM, DIM, TEXT, livery};
use crate::view::ships;
use crate::view::text::text;
use tierce::prelude::*;

const SLOT_SIZE: Vec2 = vec2(36.0, 24.0);
const SLOT_PITCH: f32 = 40.0;
/// An echo that will last longer than this, as in a room, shows no time.
const MOST_SECONDS: u32 = 99;
const SMALL_SLOT_SIZE: Vec2 = vec2(9.0, 11.0);
const SMALL_SLOT_PITCH: f32 = 12.0;

pub fn draw_in_panel(canvas: &mut Canvas, facts: Facts, index: usize, column: &mut Column) {
    let player = &facts.scene.players[index];
    let color = livery(index).echo;
    let heading = if player.most_echoes == 1 {
        text!("ECHO")
    } else if facts.scene.players.len() == 1 {
        text!("ECHOES")
    } else if facts.local_player == Some(index) {
        text!("YOU")
    } else if player.is_recorded {
        text!("REPLAY")
    } else {
        text!("PLAYER {}", index + 1)
    };
    if player.rescue.is_some() {
        column.row(canvas, &heading, "FALLEN", ALARM);
    } else if player.is_ready {
        column.row(canvas, &heading, "READY", color);
    } else {
        column.heading(canvas, &heading);
    }

    let corner = column.take(SLOT_SIZE.y).min;
    for (slot, echo) in slots(player).iter().enumerate() {
        let left = corner.x + slot as f32 * SLOT_PITCH;
        let area = Rect::new(left, corner.y, SLOT_SIZE.x, SLOT_SIZE.y);
        draw_slot(canvas, echo.as_ref(), area, color, 1.0);
        if let Some(echo) = echo {
            draw_occupant(canvas, echo, area, color);
        }
    }
    column.skip(5.0);
}

/// Returns how wide they are.
pub fn draw_small(
    canvas: &mut Canvas,
    facts: Facts,
    index: usize,
    corner: Vec2,
    opacity: f32,
) -> f32 {
    let slots = slots(&facts.scene.players[index]);
    for (slot, echo) in slots.iter().enumerate() {
        let left = corner.x + slot as f32 * SMALL_SLOT_PITCH;
        let area = Rect::new(left, corner.y, SMALL_SLOT_SIZE.x, SMALL_SLOT_SIZE.y);
        draw_slot(canvas, echo.as_ref(), area, livery(index).echo, opacity);
    }
    slots.len() as f32 * SMALL_SLOT_PITCH
}

fn slots(player: &Player) -> &[Option<Echo>] {
    &player.echoes[..player.most_echoes]
}

fn draw_slot(canvas: &mut Canvas, echo: Option<&Echo>, area: Rect, color: Color, opacity: f32) {
    let outline = |color: Color| Paint::stroke(color.fade(opacity), 1.0);
    let Some(echo) = echo else {
        canvas.rounded_rect(area, 2.0, 0.0, outline(DIM.fade(0.4)));
        return;
    };
    if echo.is_turned {
        canvas.rounded_rect(area, 2.0, 0.0, outline(ALARM));
        canvas.line(
            vec2(area.min.x, area.max.y),
            vec2(area.max.x, area.min.y),
            outline(ALARM),
        );
        return;
    }
    let mut filled = area;
    filled.min.y = area.max.y - area.size().y * echo.strength;
    // A large slot has writing on it, and a small one has only its colour to show.
    let depth = if area.size().y < SLOT_SIZE.y {
        0.8
    } else {
        0.22
    };
    canvas.rounded_rect(filled, 2.0, 0.0, color.fade(depth * opacity));
    canvas.rounded_rect(area, 2.0, 0.0, outline(color));
}

/// The echo's ship and its seconds left, or a warning that it is about to be turned.
fn draw_occupant(canvas: &mut Canvas, echo: &Echo, area: Rect, color: Color) {
    let seconds = echo.ticks_left.div_ceil(60);
    let middle = area.center() + vec2(0.0, 1.0);
    if echo.is_turned || seconds > MOST_SECONDS {
        let color = if echo.is_turned { ALARM } else { color };
        ships::draw_still(canvas, echo.ship.kind, middle, 0.55, color);
        return;
    }
    ships::draw_still(canvas, echo.ship.kind, middle - vec2(10.0, 0.0), 0.5, color);
    let place = middle + vec2(7.0, -7.0);
    if echo.is_wavering {
        Label::new(SMALL, ALARM).centered().draw(canvas, "!", place);
    } else {
        let label = Label::new(SMALL, TEXT).centered();
        label.draw(canvas, &text!("{seconds}s"), place);
    }
}
