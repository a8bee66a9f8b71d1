//! Draws a boss of any figure, with its parts, its guards and its damage.

use super::body::{Body, Limb, PART_RADIUS};
use super::{
    encore, grand_organ, gun, lullaby, maestro, metronome, night_light, page_turner, rosette,
    round, tuning_fork, understudy,
};
use crate::scene::{Boss, BossPart, Figure, PartShape, PartState, Scene};
use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use crate::view::foes::{guards, marks};
use tierce::prelude::*;

/// The shares of the accent's brightness that scenery, a sealed middle and a part that nothing
/// touches keep.
const SCENERY_BRIGHTNESS: f32 = 0.85;
const SEALED_BRIGHTNESS: f32 = 0.8;
const IDLE_BRIGHTNESS: f32 = 0.65;

/// `stage_color` is for a rosette, which has no colour of its own.
pub fn draw(canvas: &mut Canvas, scene: &Scene, boss: &Boss, stage_color: Color, clock: Clock) {
    let accent = accent(boss.figure).unwrap_or(stage_color);
    let plain = Pen::new(clock.place(boss.motion), accent);
    let mut middle = guards::body_pen(plain, boss.guard).wide(1.7).glowing(6.0);
    if boss.is_sealed {
        middle = middle.dimmed(SEALED_BRIGHTNESS).glowing(0.0);
    }
    let body = Body {
        scene,
        boss,
        clock,
        scenery: plain
            .dimmed(SCENERY_BRIGHTNESS)
            .glowing(0.0)
            .wide(1.3)
            .lit(0.05),
        middle: middle.flashed(clock.soften(boss.flash)),
    };

    for part in &scene.boss_parts {
        draw_tie(canvas, &body, part);
    }
    draw_figure(canvas, &body);
    gun::draw_wing_guns(canvas, &body);
    mark_middle(canvas, &body, plain);
    for part in &scene.boss_parts {
        draw_part(canvas, &body, part, plain);
    }
}

/// None is both warm and saturated, and none is the echoes' green.
fn accent(figure: Figure) -> Option<Color> {
    let hex = match figure {
        Figure::Rosette => return None,
        Figure::TuningFork => 0xb4dcff,
        Figure::Metronome => 0xe0b890,
        Figure::Understudy => 0xa080ff,
        Figure::Round => 0x58d4f0,
        Figure::NightLight => 0xfff0b8,
        Figure::Lullaby => 0xb8bcff,
        Figure::PageTurner => 0xece6e0,
        Figure::GrandOrgan => 0x8fb8f0,
        Figure::Encore => 0xf0a0c0,
        Figure::Maestro => 0xdcc8ff,
    };
    Some(Color::hex(hex))
}

fn draw_figure(canvas: &mut Canvas, body: &Body) {
    match body.boss.figure {
        Figure::Rosette => rosette::draw(canvas, body),
        Figure::TuningFork => tuning_fork::draw(canvas, body),
        Figure::Metronome => metronome::draw(canvas, body),
        Figure::Understudy => understudy::draw(canvas, body),
        Figure::Round => round::draw(canvas, body),
        Figure::NightLight => night_light::draw(canvas, body),
        Figure::Lullaby => lullaby::draw(canvas, body),
        Figure::PageTurner => page_turner::draw(canvas, body),
        Figure::GrandOrgan => grand_organ::draw(canvas, body),
        Figure::Encore => encore::draw(canvas, body),
        Figure::Maestro => maestro::draw(canvas, body),
    }
}

/// Shows whether the middle can be hurt, and how.
fn mark_middle(canvas: &mut Canvas, body: &Body, pen: Pen) {
    let boss = body.boss;
    if let Some(share_left) = boss.rest {
        marks::draw_rest(canvas, pen, boss.radius, share_left);
    }
    if boss.is_sealed {
        marks::draw_seal(canvas, pen, boss.radius);
        return;
    }
    guards::draw(canvas, pen, boss.radius, boss.guard, body.clock);
    if boss.rest.is_none() && boss.figure != Figure::Rosette {
        marks::draw_cracks(canvas, pen, boss.radius, boss.health);
        marks::draw_sights(canvas, pen, boss.radius);
    }
}

/// Draws what joins a part to the middle, where that is a plain string or bar behind the figure.
fn draw_tie(canvas: &mut Canvas, body: &Body, part: &BossPart) {
    let limb = body.limb(part);
    // A broken part leaves the start of its tie.
    let end = limb.offset * if limb.is_broken() { 0.7 } else { 1.0 };
    let pen = body.scenery;
    match part.shape {
        PartShape::Star => pen.fine().line(canvas, Vec2::ZERO, end),
        PartShape::Gun | PartShape::Weight => pen.line(canvas, Vec2::ZERO, end),
        PartShape::Key => {
            pen.wide(4.0)
                .line(canvas, vec2(0.0, limb.offset.y), vec2(end.x, limb.offset.y))
        }
        PartShape::Mask => {
            let slack = vec2(0.0, 18.0 + 8.0 * body.clock.sway(90.0));
            pen.fine().curve(canvas, Vec2::ZERO, end / 2.0 + slack, end);
        }
        // The rest fly free, or their figure holds them.
        _ => {}
    }
}

fn draw_part(canvas: &mut Canvas, body: &Body, part: &BossPart, middle: Pen) {
    let limb = body.limb(part);
    let plain = middle.at(limb.offset);
    let mut pen = guards::body_pen(plain, part.guard).scaled(part.radius / PART_RADIUS);
    if part.state == PartState::Live {
        pen = pen
            .lit(0.2)
            .wide(1.6)
            .glowing(6.0)
            .flashed(body.clock.soften(part.flash));
    } else {
        pen = pen.dimmed(IDLE_BRIGHTNESS).glowing(0.0);
    }
    draw_shape(canvas, body, part.shape, limb, pen);

    if let Some(health) = part.health {
        marks::draw_damage(canvas, plain, part.radius, health);
        if body.boss.rest.is_none() {
            marks::draw_sights(canvas, plain, part.radius);
        }
    }
    guards::draw(canvas, plain, part.radius, part.guard, body.clock);
}

fn draw_shape(canvas: &mut Canvas, body: &Body, shape: PartShape, limb: Limb, pen: Pen) {
    let clock = body.clock;
    match shape {
        PartShape::Pipe if limb.is_broken() => grand_organ::draw_stump(canvas, pen, clock),
        _ if limb.is_broken() => {}
        PartShape::Gun => gun::draw(canvas, pen, clock),
        PartShape::Tine => tuning_fork::draw_tine(canvas, pen),
        PartShape::Weight => metronome::draw_weight(canvas, pen, limb),
        PartShape::Key => metronome::draw_key(canvas, pen, limb, clock),
        PartShape::Mask => understudy::draw_mask(canvas, pen, limb, clock),
        PartShape::Voice => round::draw_voice(canvas, pen, limb, clock),
        PartShape::Moth => night_light::draw_moth(canvas, pen, limb, clock),
        PartShape::Star => lullaby::draw_star(canvas, pen, limb, clock),
        PartShape::Page => page_turner::draw_page(canvas, pen, limb, clock),
        PartShape::Pipe => grand_organ::draw_pipe(canvas, pen, limb, clock),
        PartShape::Curtain => encore::draw_curtain(canvas, pen, clock),
        PartShape::Hand => maestro::draw_hand(canvas, pen, limb, clock),
        PartShape::Baton => maestro::draw_baton(canvas, pen, limb),
    }
}
