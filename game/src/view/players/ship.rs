//! A player's own ship, with what it wears and its hitbox.

use super::painter::PlayerPainter;
use super::{fire, meter};
use crate::scene::FIELD;
use crate::view::palette::{self, INK};
use crate::view::ships::Hull;
use crate::view::strokes::{Stroke, clock_hand};
use tierce::prelude::*;

/// The shield is a hexagon, so that it is not taken for the meter or for an echo's circle.
const SHIELD_RADIUS: f32 = 33.0;
/// It fades over its last so many ticks.
const SHIELD_FADE_TICKS: f32 = 60.0;
/// From the ship to the top of its player's number.
const TO_NUMBER: Vec2 = vec2(25.0, 8.0);
/// From the ship to the middle of the tag that says "YOU".
const TO_TAG: Vec2 = vec2(36.0, 13.0);
const TAG_SIZE: Vec2 = vec2(24.0, 11.0);

/// A dark disc that sets the ship off from its own ribbon and from its echoes.
pub fn draw_shadow(canvas: &mut Canvas, painter: &PlayerPainter) {
    if !painter.player.ship.is_away {
        canvas.circle(painter.place(canvas), meter::RADIUS + 3.0, INK.fade(0.75));
    }
}

pub fn draw_ship(canvas: &mut Canvas, painter: &PlayerPainter) {
    let ship = &painter.player.ship;
    if ship.is_away {
        return;
    }
    let place = painter.place(canvas);
    let color = painter.livery.ship;
    meter::draw(canvas, painter);
    draw_shield(canvas, painter);
    fire::draw_exhaust(canvas, ship, color, painter.moment);
    Hull::leaning(ship, painter.index).draw(canvas, place, color);
}

/// Tells the ships of a duet apart: by their numbers, or online by a tag on the local player's.
pub fn draw_name(canvas: &mut Canvas, painter: &PlayerPainter, local_player: Option<usize>) {
    if painter.player.ship.is_away {
        return;
    }
    let place = painter.place(canvas);
    let color = painter.livery.ship;
    if local_player == Some(painter.index) {
        draw_own_tag(canvas, place, color);
    } else if painter.scene.players.len() > 1 {
        let number = if painter.index == 0 { "1" } else { "2" };
        canvas.text(number, place + TO_NUMBER, TextStyle::new(9.0).color(color));
    }
}

/// It is where the number would be, or on the other side if that is off the field.
fn draw_own_tag(canvas: &mut Canvas, ship: Vec2, color: Color) {
    let mut center = ship + TO_TAG;
    if center.x + TAG_SIZE.x / 2.0 > FIELD.max.x {
        center.x = ship.x - TO_TAG.x;
    }
    center.y = center.y.min(FIELD.max.y - TAG_SIZE.y / 2.0);
    let area = Rect::around(center, TAG_SIZE);
    canvas.rounded_rect(area, 3.0, 0.0, color.fade(0.85));
    let style = TextStyle::new(9.0).color(INK).align(Align::Center);
    canvas.text("YOU", vec2(center.x, area.min.y), style);
}

fn draw_shield(canvas: &mut Canvas, painter: &PlayerPainter) {
    let player = painter.player;
    let pen = if player.is_sheltered {
        Stroke::new(palette::livery(painter.partner_index()).echo, 2.2)
    } else if player.ship.shield_ticks > 0 {
        let opacity = f32::from(player.ship.shield_ticks) / SHIELD_FADE_TICKS;
        Stroke::new(painter.livery.ship.fade(opacity.min(0.7)), 1.3)
    } else {
        return;
    };
    let to_corner = clock_hand(painter.moment.time / 400.0) * SHIELD_RADIUS;
    pen.polygon(canvas, painter.place(canvas), to_corner, 6);
}

/// The dot that can be hit.
pub fn draw_hitbox(canvas: &mut Canvas, painter: &PlayerPainter) {
    let ship = &painter.player.ship;
    if ship.is_away {
        return;
    }
    let place = painter.place(canvas);
    let rim = if ship.is_focused { 2.8 } else { 1.8 };
    let glow = if ship.is_focused { 7.0 } else { 0.0 };
    let dot = Paint::fill(Color::WHITE).glow(glow);
    canvas.circle(place, ship.hit_radius + rim, INK);
    canvas.circle(place, ship.hit_radius + 0.8, dot);
}
