//! The scene's hint, on a backing at the top of the field or, to keep clear of a ship, at the bottom.
//! A boss has the top to itself, so its hint goes below it, on a backing that bullets show through.
//!
//! A puzzle's hint stays up, and must not hide a piece of the puzzle. So it goes in the right panel,
//! or in the tall layout loses its backing once it has been read.

use super::backing::{Backing, clearance};
use super::caption::{Caption, keys_of_all};
use super::facts::{Facts, Stakes};
use super::label::{BODY, Column, LARGE};
use super::strip::STRIP;
use crate::scene::{FIELD, RunKind, Scene};
use crate::view::frame::{MIDDLE, is_wide};
use crate::view::palette::{DIM, ECHO};
use tierce::prelude::*;

/// About what a hint covers at each edge.
const TOP_ZONE: Rect = Rect::new(0.0, 0.0, FIELD.max.x, 90.0);
const BOTTOM_ZONE: Rect = Rect::new(0.0, FIELD.max.y - 70.0, FIELD.max.x, 70.0);
/// The other edge must be the clearer one for this long, so that a passing ship does not move it.
const PATIENCE_TICKS: u32 = 40;
/// No boss's body reaches this far down.
const BELOW_BOSS: f32 = 218.0;
const FADE_IN_TICKS: f32 = 14.0;
const FADE_OUT_TICKS: f32 = 30.0;
/// A boss's hint keeps its whole backing through the boss's rest, and until the first bullets reach it.
const BOSS_READING_TICKS: f32 = 130.0;
/// It then loses this share of it. The rest dims the bullets enough for the words to be read.
const BOSS_THINNING: f32 = 0.4;
/// For how long a puzzle's hint keeps its backing, and how long that then takes to go.
const READING_TICKS: f32 = 360.0;
const CLEARING_TICKS: f32 = 40.0;
/// A hint is made smaller to keep it within these heights.
const TALLEST_ON_FIELD: f32 = 140.0;
const TALLEST_IN_PANEL: f32 = 190.0;

const MARGIN: f32 = 9.0;
const PADDING: Vec2 = vec2(10.0, 5.0);
/// The replay viewer's panel covers this much of the bottom of the field.
const VIEWER_PANEL_HEIGHT: f32 = 54.0;

/// Which edge the hint is at.
#[derive(Default)]
pub struct HintPlace {
    pub is_at_bottom: bool,
    /// For how long the other edge has been clearer.
    ticks_in_the_way: u32,
}

impl HintPlace {
    /// The clearer edge, as for a hint that has just come.
    pub fn new(scene: &Scene) -> Self {
        Self {
            is_at_bottom: crowding(scene, BOTTOM_ZONE) < crowding(scene, TOP_ZONE),
            ticks_in_the_way: 0,
        }
    }

    pub fn tick(&mut self, scene: &Scene) {
        let (here, there) = if self.is_at_bottom {
            (BOTTOM_ZONE, TOP_ZONE)
        } else {
            (TOP_ZONE, BOTTOM_ZONE)
        };
        if crowding(scene, there) < crowding(scene, here) {
            self.ticks_in_the_way += 1;
        } else {
            self.ticks_in_the_way = 0;
        }
        if scene.hint_ticks <= 1 || self.ticks_in_the_way >= PATIENCE_TICKS {
            *self = Self::new(scene);
        }
    }
}

/// How much a hint in this zone would be in the way. A ship counts for more than a plate.
fn crowding(scene: &Scene, zone: Rect) -> f32 {
    let mut crowding = 2.0 * (1.0 - clearance(scene, zone));
    for plate in &scene.plates {
        if zone.grown(plate.radius).contains(plate.position) {
            crowding += 1.0;
        }
    }
    crowding
}

fn has_hint(scene: &Scene) -> bool {
    !scene.hint.trim().is_empty() && scene.offer.is_none() && scene.tally.ending.is_none()
}

pub fn is_in_panel(canvas: &Canvas, scene: &Scene) -> bool {
    has_hint(scene) && is_wide(canvas) && scene.progress.kind == RunKind::Puzzle
}

pub fn is_on_field(canvas: &Canvas, scene: &Scene) -> bool {
    has_hint(scene) && !is_in_panel(canvas, scene)
}

/// Whether the hint may be where a notice would go.
pub fn may_be_at_top(canvas: &Canvas, scene: &Scene) -> bool {
    is_on_field(canvas, scene) && scene.boss.is_none()
}

pub fn draw_in_panel(canvas: &mut Canvas, facts: Facts, column: &mut Column) {
    let room = vec2(column.width - 6.0, TALLEST_IN_PANEL);
    let caption = Caption::new(canvas, &facts.scene.hint, keys_of_all(facts), BODY, room);
    let area = column.take(caption.size(canvas).y + 2.0 * PADDING.y);
    canvas.rounded_rect(area, 6.0, 0.0, ECHO.fade(0.06));
    canvas.rounded_rect(area, 6.0, 0.0, Paint::stroke(ECHO, 1.0));
    caption.draw(canvas, vec2(area.center().x, area.min.y + PADDING.y), 1.0);
}

pub fn draw_on_field(canvas: &mut Canvas, facts: Facts, place: &HintPlace) {
    let scene = facts.scene;
    let is_lesson = scene.progress.kind == RunKind::Lesson;
    let em = if is_lesson { LARGE } else { BODY };
    let room = vec2(FIELD.max.x - 2.0 * (MARGIN + PADDING.x), TALLEST_ON_FIELD);
    let caption = Caption::new(canvas, &scene.hint, keys_of_all(facts), em, room);
    let size = caption.size(canvas) + 2.0 * PADDING;
    let top = top_edge(canvas, facts, place, size.y);
    let area = Rect::new(MIDDLE - size.x / 2.0, top, size.x, size.y);

    let age = facts.age(canvas, scene.hint_ticks);
    let mut backing = Backing::new(scene, area).fade(presence(scene, age));
    let cleared_after = |ticks: f32| ((age - ticks) / CLEARING_TICKS).clamp(0.0, 1.0);
    if scene.boss.is_some() {
        backing.plate *= 1.0 - BOSS_THINNING * cleared_after(BOSS_READING_TICKS);
    } else if scene.progress.kind == RunKind::Puzzle {
        let cleared = cleared_after(READING_TICKS);
        backing.plate *= 1.0 - cleared;
        backing.writing *= 1.0 - 0.4 * cleared;
    }
    backing.draw(canvas, 6.0);
    let edge = if is_lesson { ECHO } else { DIM.fade(0.6) };
    let pen = Paint::stroke(edge.fade(backing.plate), 1.0);
    canvas.rounded_rect(area, 6.0, 0.0, pen);
    caption.draw(canvas, vec2(MIDDLE, top + PADDING.y), backing.writing);
}

/// From 0 to 1 as the hint comes, and back to 0 as it goes.
pub fn presence(scene: &Scene, age: f32) -> f32 {
    let coming = (age / FADE_IN_TICKS).min(1.0);
    match scene.hint_ticks_left {
        Some(ticks) => coming.min(ticks as f32 / FADE_OUT_TICKS),
        None => coming,
    }
}

fn top_edge(canvas: &Canvas, facts: Facts, place: &HintPlace, height: f32) -> f32 {
    if facts.scene.boss.is_some() {
        return BELOW_BOSS;
    }
    if !place.is_at_bottom {
        return if is_wide(canvas) {
            MARGIN
        } else {
            STRIP.max.y + 3.0
        };
    }
    let mut bottom = FIELD.max.y - MARGIN;
    if facts.stakes == Stakes::None {
        bottom -= VIEWER_PANEL_HEIGHT;
    }
    bottom - height
}
