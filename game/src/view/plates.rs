//! The places in a room that are to be covered: square plates that are wired to each other, numbered
//! notes, and pedals that are wired to their doors.

use super::frame::halo;
use super::moment::Moment;
use super::palette::{DIM, ECHO, GOLD, SHIP, TEXT};
use super::strokes::{Stroke, clock_hand};
use super::text::text;
use crate::scene::{Plate, PlatePurpose};
use tierce::prelude::*;

/// A plate's square frame lies this far outside it, so that a craft on it hides none of the frame.
const FRAME_MARGIN: f32 = 7.0;

pub fn draw(canvas: &mut Canvas, plates: &[Plate], moment: Moment) {
    for pair in plates.windows(2) {
        if pair.iter().all(|plate| plate.purpose == PlatePurpose::Goal) {
            draw_wire(canvas, &pair[0], &pair[1]);
        }
    }
    let mut is_next_note = true;
    for plate in plates {
        match plate.purpose {
            PlatePurpose::Goal => draw_plate(canvas, plate, moment),
            PlatePurpose::Pedal { door } => draw_pedal(canvas, plate, door, moment),
            PlatePurpose::Note { number } => {
                draw_note(canvas, plate, number, is_next_note && !plate.is_done);
                is_next_note &= plate.is_done;
            }
        }
    }
}

fn is_lit(plate: &Plate) -> bool {
    plate.is_covered || plate.is_done
}

/// Each plate lights its own half of the wire.
fn draw_wire(canvas: &mut Canvas, first: &Plate, second: &Plate) {
    let middle = first.position.midpoint(second.position);
    for plate in [first, second] {
        let to_rim = (middle - plate.position).clamp_length_max(plate.radius);
        let rim = plate.position + to_rim;
        if is_lit(plate) {
            Stroke::new(GOLD.fade(0.6), 1.6).bar(canvas, rim, middle);
        } else {
            Stroke::new(DIM.fade(0.5), 1.0).dashes(canvas, rim, middle, 0.0);
        }
    }
}

fn draw_plate(canvas: &mut Canvas, plate: &Plate, moment: Moment) {
    let place = plate.position;
    let mut reach = plate.radius + FRAME_MARGIN;
    let color = if is_lit(plate) { GOLD } else { TEXT.fade(0.8) };
    if is_lit(plate) {
        let floor = Rect::around(place, Vec2::splat(2.0 * reach));
        canvas.rounded_rect(floor, 2.0, 0.0, GOLD.fade(0.16));
        let rim = Paint::stroke(GOLD.fade(0.8), 1.2).glow(halo(canvas, 10.0));
        canvas.circle(place, plate.radius, rim);
    } else {
        reach += 2.0 + 1.5 * moment.pulse(0.08);
        canvas.circle(place, plate.radius, TEXT.fade(0.07));
        Stroke::new(color, 1.2).dashed_circle(canvas, place, plate.radius, 12, 0.0);
        canvas.circle(place, 4.0, Paint::stroke(color, 1.2));
    }
    for corner in 0..4 {
        let outwards = clock_hand(0.125 + corner as f32 / 4.0);
        let tip = place + outwards.signum() * reach;
        Stroke::new(color, 1.8).chevron(canvas, tip - outwards * 7.0, outwards * 7.0);
    }
    if plate.is_done {
        let tick = Paint::stroke(GOLD, 2.4);
        let foot = place + vec2(-2.0, 6.0);
        canvas.line(foot, foot + vec2(-6.0, -6.0), tick);
        canvas.line(foot, foot + vec2(11.0, -13.0), tick);
    }
}

/// A numbered note's head with a stem. It is in the echo's colour, since only an echo plays it.
fn draw_note(canvas: &mut Canvas, plate: &Plate, number: u8, is_next: bool) {
    let place = plate.position;
    let color = if plate.is_done {
        GOLD
    } else if is_next {
        ECHO
    } else {
        DIM
    };
    let fill = if plate.is_done { 0.3 } else { 0.07 };
    let glow = if is_next { halo(canvas, 10.0) } else { 0.0 };
    let pen = Paint::stroke(color, if is_next { 2.2 } else { 1.2 }).glow(glow);
    canvas.circle(place, plate.radius, color.fade(fill));
    canvas.circle(place, plate.radius, pen);
    let foot = place + vec2(plate.radius, 0.0);
    let top = foot - vec2(0.0, 2.0 * plate.radius);
    canvas.line(foot, top, pen);
    canvas.line(top, top + vec2(9.0, 12.0), pen);
    let style = TextStyle::new(18.0).color(color).align(Align::Center);
    canvas.text(&text!("{number}"), place - vec2(0.0, 11.0), style);
}

/// A diamond that sinks when it is covered, and then sends a current to its door.
fn draw_pedal(canvas: &mut Canvas, plate: &Plate, door: Vec2, moment: Moment) {
    let place = plate.position;
    let color = if plate.is_covered {
        SHIP
    } else {
        TEXT.fade(0.7)
    };
    let rim = place + (door - place).clamp_length_max(plate.radius);
    let travel = if plate.is_covered { moment.time } else { 0.0 };
    Stroke::new(color.fade(0.6), 1.2).dashes(canvas, rim, door, travel);
    canvas.circle(door, 3.0, Paint::stroke(color, 1.2));

    canvas.circle(place, plate.radius, color.fade(0.12));
    let pen = Stroke::new(color, 1.6);
    pen.polygon(
        canvas,
        place,
        Vec2::Y * (plate.radius + 2.0 * FRAME_MARGIN),
        4,
    );
    if !plate.is_covered {
        pen.chevron(canvas, place - vec2(0.0, 7.0), vec2(0.0, 7.0));
        pen.bar(canvas, place + vec2(-8.0, 5.0), place + vec2(8.0, 5.0));
    }
}
