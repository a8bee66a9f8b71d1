//! A fallen player's last path, as the numbered beads that the partner must take in order.

use super::painter::PlayerPainter;
use crate::scene::Rescue;
use crate::view::frame::halo;
use crate::view::palette::{self, INK};
use crate::view::ships::Hull;
use crate::view::strokes::Stroke;
use crate::view::text::text;
use tierce::prelude::*;

const BEAD_RADIUS: f32 = 7.5;
const NUMBER_SIZE: f32 = 9.0;
/// The top of the word over the next bead stays in here, so that all of it is on the field.
const WORDS_AREA: Rect = Rect::new(24.0, 4.0, 312.0, 460.0);

pub fn draw_rescue(canvas: &mut Canvas, painter: &PlayerPainter) {
    let Some(rescue) = &painter.player.rescue else {
        return;
    };
    let color = painter.livery.ship;
    let beads_left = rescue.beads.get(rescue.beads_taken..).unwrap_or_default();
    let (Some(&next), Some(&last)) = (beads_left.first(), beads_left.last()) else {
        return;
    };
    let travel = painter.moment.time / 3.0;
    for pair in beads_left.windows(2) {
        Stroke::new(color.fade(0.6), 1.6).dashes(canvas, pair[0], pair[1], travel);
    }
    draw_guide(canvas, painter, next);
    let wreck = Hull::new(painter.player.ship.kind, painter.index);
    wreck.draw(canvas, last - vec2(0.0, 20.0), color.fade(0.4));

    // From the last to the next, so that where beads lie on each other the next is on top.
    for index in (rescue.beads_taken..rescue.beads.len()).rev() {
        draw_bead(canvas, rescue, index, color);
    }
    draw_goal(canvas, rescue, next, color);
}

/// An arrow beside the partner's ship that points at the next bead.
fn draw_guide(canvas: &mut Canvas, painter: &PlayerPainter, next: Vec2) {
    let Some(partner) = painter.scene.players.get(painter.partner_index()) else {
        return;
    };
    let ship = partner.ship.motion.at(canvas.tick_fraction());
    if !partner.ship.is_away && ship.distance(next) > 64.0 {
        let direction = (next - ship).normalize();
        let pen = Stroke::new(painter.livery.ship, 2.0);
        pen.chevron(canvas, ship + direction * 33.0, direction * 6.0);
    }
}

/// The next bead is solid, and the later ones are hollow.
fn draw_bead(canvas: &mut Canvas, rescue: &Rescue, index: usize, color: Color) {
    let place = rescue.beads[index];
    let is_next = index == rescue.beads_taken;
    if is_next {
        let paint = Paint::fill(color).glow(halo(canvas, 12.0));
        canvas.circle(place, BEAD_RADIUS + 1.0, paint);
    } else {
        canvas.circle(place, BEAD_RADIUS, INK);
        canvas.circle(place, BEAD_RADIUS, Paint::stroke(color.fade(0.7), 1.1));
    }
    let ink = if is_next { INK } else { color };
    let style = TextStyle::new(NUMBER_SIZE).color(ink).align(Align::Center);
    let top = place - vec2(0.0, NUMBER_SIZE * 0.62);
    canvas.text(&text!("{}", index + 1), top, style);
}

/// The circle that takes the next bead. Its rim runs down with the time that is left.
fn draw_goal(canvas: &mut Canvas, rescue: &Rescue, next: Vec2, color: Color) {
    canvas.circle(next, rescue.radius, Paint::stroke(color.fade(0.4), 1.0));
    let share_left = rescue.share_left.unwrap_or(1.0);
    Stroke::new(color, 2.4).arc(canvas, next, rescue.radius, 0.0..share_left);
    let style = TextStyle::new(NUMBER_SIZE)
        .color(palette::TEXT)
        .align(Align::Center);
    let top = (next - vec2(0.0, rescue.radius + 15.0)).clamp(WORDS_AREA.min, WORDS_AREA.max);
    canvas.text("REVIVE", top, style);
}
