//! The announcements that are written across the field.

use super::backing::Backing;
use super::card;
use super::facts::Facts;
use super::label::{BODY, HUGE, Label};
use crate::scene::{Banner, FIELD, RunKind};
use crate::view::frame::{MIDDLE, halo};
use crate::view::palette::{self, ALARM, ECHO, GOLD, TEXT};
use crate::view::text::{Capitals, Spaced, Text, text};
use tierce::prelude::*;

/// For how long a banner is up at most, with its fades.
const BANNER_TICKS: u32 = 170;
/// Each fade takes this share of a banner's time.
const FADE_SHARE: f32 = 0.13;
const BAND: Rect = Rect::new(0.0, 165.0, FIELD.max.x, 68.0);
const CAPTION: Rect = Rect::new(8.0, 173.0, FIELD.max.x - 16.0, 16.0);
const HEADLINE: Rect = Rect::new(8.0, 191.0, FIELD.max.x - 16.0, 35.0);
/// A longer headline would be too small with spaces between its letters.
const MOST_SPACED_LETTERS: usize = 13;

pub fn draw(canvas: &mut Canvas, facts: Facts) {
    let progress = &facts.scene.progress;
    let Some(banner) = progress.banner else {
        return;
    };
    let age = facts.age(canvas, progress.banner_ticks);
    match (banner, &facts.scene.tally.card) {
        (Banner::Clear { ticks }, Some(marks)) => card::draw(canvas, facts, marks, age, ticks),
        (Banner::Clear { ticks }, None) => {
            draw_band(canvas, facts, banner, age, ticks.min(BANNER_TICKS));
        }
        _ => draw_band(canvas, facts, banner, age, BANNER_TICKS),
    }
}

fn draw_band(canvas: &mut Canvas, facts: Facts, banner: Banner, age: f32, ticks: u32) {
    let to_nearer_end = age.min(ticks as f32 - age);
    let presence = (to_nearer_end / (ticks as f32 * FADE_SHARE)).min(1.0);
    if presence <= 0.0 {
        return;
    }
    let wording = Wording::of(banner, facts);
    let backing = Backing::new(facts.scene, BAND).fade(presence);
    backing.draw(canvas, 0.0);
    let color = wording.color.fade(backing.writing);
    let pen = Paint::stroke(color, 1.2).glow(halo(canvas, 10.0));
    let reach = MIDDLE * presence;
    for y in [BAND.min.y, BAND.max.y] {
        canvas.line(vec2(MIDDLE - reach, y), vec2(MIDDLE + reach, y), pen);
    }
    let label = Label::new(BODY, TEXT).centered().fade(backing.writing);
    label.draw_within(canvas, &wording.caption, CAPTION);

    let pulse = if banner == Banner::Warning && !facts.calm {
        0.75 + 0.25 * math::sin(age / 6.0)
    } else {
        1.0
    };
    let mut headline = wording.headline;
    // Spaces would break up a script whose letters join.
    if headline.is_ascii() && headline.len() <= MOST_SPACED_LETTERS {
        headline = text!("{}", Spaced(&headline));
    }
    let label = Label::new(HUGE, color).centered().fade(pulse);
    label.draw_within(canvas, &headline, HEADLINE);
}

struct Wording {
    caption: Text,
    headline: Text,
    color: Color,
}

impl Wording {
    fn of(banner: Banner, facts: Facts) -> Self {
        let scene = facts.scene;
        let progress = &scene.progress;
        match banner {
            Banner::StageName => Self {
                caption: facts.round_name(),
                headline: text!("{}", Capitals(&progress.stage_name)),
                color: palette::theme(progress.theme).enemies,
            },
            Banner::Warning => Self {
                // Under rules 1, a boss of Endless has no name until it is made.
                caption: if scene.boss_name.is_empty() {
                    facts.round_name()
                } else {
                    text!("{} approaches", scene.boss_name)
                },
                headline: text!("WARNING"),
                color: ALARM,
            },
            Banner::Clear { .. } => Self::of_clear(facts),
        }
    }

    fn of_clear(facts: Facts) -> Self {
        let progress = &facts.scene.progress;
        match progress.kind {
            RunKind::Lesson => Self {
                caption: facts.round_name(),
                headline: text!("WELL DONE"),
                color: ECHO,
            },
            RunKind::Puzzle => Self {
                caption: text!("{}", progress.stage_name),
                headline: text!("SOLVED"),
                color: ECHO,
            },
            RunKind::Endless | RunKind::Stages => Self {
                caption: facts.round_name(),
                headline: text!("CLEAR"),
                color: GOLD,
            },
        }
    }
}
