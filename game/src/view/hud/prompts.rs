//! The two questions that a run waits on: whether to undo a hit, and whether to continue.
//!
//! Nothing moves while either is asked, so their backings do not fade.

use super::caption::{Caption, keys_of, keys_of_all};
use super::facts::Facts;
use super::label::{BODY, HUGE, LARGE, Label, draw_bar};
use super::strip::STRIP;
use crate::scene::{FIELD, Offer, Undo};
use crate::view::frame::{MIDDLE, halo};
use crate::view::palette::{DIM, GOLD, INK, TEXT, livery};
use crate::view::text::{Grouped, Spaced, text};
use tierce::prelude::*;

/// The prompt to undo keeps this far from the ship, to leave in sight what hit it.
const UNDO_DISTANCE: f32 = 58.0;
const UNDO_PADDING: Vec2 = vec2(8.0, 5.0);
/// One line, across the field.
const CAPTION_ROOM: Vec2 = vec2(FIELD.max.x - 40.0, 26.0);

const OFFER_SHEET: Rect = Rect::new(0.0, 116.0, FIELD.max.x, 248.0);
const COUNTDOWN_CENTER: Vec2 = vec2(MIDDLE, 202.0);

pub fn draw(canvas: &mut Canvas, facts: Facts) {
    for (index, player) in facts.scene.players.iter().enumerate() {
        if let Some(undo) = player.undo
            && undo.is_possible
            && !facts.is_remote(index)
        {
            draw_undo(canvas, facts, index, undo);
        }
    }
    if let Some(offer) = facts.scene.offer {
        draw_offer(canvas, facts, offer);
    }
}

fn draw_undo(canvas: &mut Canvas, facts: Facts, player: usize, undo: Undo) {
    let keys = keys_of(facts, player);
    let caption = Caption::new(canvas, "{refrain} undoes it", keys, LARGE, CAPTION_ROOM);
    let words = caption.size(canvas);
    let size = words + 2.0 * UNDO_PADDING + vec2(0.0, 5.0);
    let ship = facts.scene.players[player].ship.motion.position;
    let mut top = ship.y - UNDO_DISTANCE - size.y;
    if top < STRIP.max.y {
        top = ship.y + UNDO_DISTANCE;
    }
    let left = (ship.x - size.x / 2.0).min(FIELD.max.x - size.x - 2.0);
    let area = Rect::new(left.max(2.0), top, size.x, size.y);

    let color = livery(player).echo;
    canvas.rounded_rect(area, 6.0, 0.0, INK.fade(0.94));
    canvas.rounded_rect(area, 6.0, 0.0, Paint::stroke(color, 1.2));
    caption.draw(canvas, vec2(area.center().x, top + UNDO_PADDING.y), 1.0);
    let corner = area.min + UNDO_PADDING + vec2(0.0, words.y + 2.0);
    let bar = Rect::new(corner.x, corner.y, words.x, 3.0);
    draw_bar(canvas, bar, undo.share_left, color);
}

fn draw_offer(canvas: &mut Canvas, facts: Facts, offer: Offer) {
    canvas.rect(OFFER_SHEET, INK.fade(0.95));
    let pen = Paint::stroke(GOLD, 1.2).glow(halo(canvas, 10.0));
    for y in [OFFER_SHEET.min.y, OFFER_SHEET.max.y] {
        canvas.line(vec2(0.0, y), vec2(FIELD.max.x, y), pen);
    }
    let question = text!("{}", Spaced("CONTINUE?"));
    let label = Label::new(HUGE, GOLD).centered();
    label.draw(canvas, &question, vec2(MIDDLE, 128.0));
    draw_countdown(canvas, offer.seconds_left);

    // The keys are dim until they are listened to.
    let opacity = if offer.is_listening { 1.0 } else { 0.35 };
    let answers = [
        ("{fire} flies on", LARGE, 246.0),
        ("{refrain} ends the run", BODY, 274.0),
    ];
    for (answer, em, y) in answers {
        let caption = Caption::new(canvas, answer, keys_of_all(facts), em, CAPTION_ROOM);
        caption.draw(canvas, vec2(MIDDLE, y), opacity);
    }

    let label = Label::new(BODY, DIM).centered();
    label.draw(
        canvas,
        "If you fly on, the score starts from 0.",
        vec2(MIDDLE, 312.0),
    );
    let best = Grouped(facts.scene.tally.best_score);
    let promise = text!("This run's best, {best}, stays.");
    label.draw_within(
        canvas,
        &promise,
        Rect::new(20.0, 330.0, CAPTION_ROOM.x, 16.0),
    );
}

/// The seconds, in a ring of ten lamps of which one goes out with each.
fn draw_countdown(canvas: &mut Canvas, seconds_left: u32) {
    const LAMPS: u32 = 10;
    for lamp in 0..LAMPS {
        let turns = lamp as f32 / LAMPS as f32 - 0.25;
        let place = COUNTDOWN_CENTER + Vec2::from_angle(turns * std::f32::consts::TAU) * 30.0;
        let opacity = if lamp < seconds_left { 1.0 } else { 0.15 };
        canvas.circle(place, 2.5, TEXT.fade(opacity));
    }
    let label = Label::new(HUGE, TEXT).centered();
    let place = COUNTDOWN_CENTER - vec2(0.0, 16.5);
    label.draw(canvas, &text!("{seconds_left}"), place);
}
