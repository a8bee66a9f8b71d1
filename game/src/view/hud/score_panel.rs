//! The left panel: the score, the multiplier, and the ledger of where the points come from.
//!
//! It ends above y = 384, where the screens write.

use super::facts::Facts;
use super::label::{BODY, Column, HUGE, LARGE, Label, SMALL, draw_bar, top_right};
use crate::scene::{Event, Ledger, Mark, RunKind, Scene, Source};
use crate::view::palette::{DIM, ECHO, GOLD, TEXT, source_style};
use crate::view::text::{Abridged, Grouped, text};
use tierce::prelude::*;

/// Where the left panel starts. The field's left edge is at zero.
pub const LEFT_PANEL: f32 = -128.0;

/// A row of the ledger is lit for this long after its source has scored.
const LIT_TICKS: f32 = 40.0;

/// What echoes earn comes first, and together.
pub const LEDGER_ORDER: [Source; Source::ALL.len()] = [
    Source::Crossfire,
    Source::EchoFire,
    Source::EchoGraze,
    Source::Absorb,
    Source::Fire,
    Source::Graze,
    Source::Chord,
    Source::Bonus,
];

/// How lately things have happened, each from 1 down to 0.
#[derive(Default)]
pub struct Highlights {
    sources: [f32; Source::ALL.len()],
    multiplier: f32,
}

impl Highlights {
    pub fn tick(&mut self, scene: &Scene) {
        for light in self.sources.iter_mut().chain([&mut self.multiplier]) {
            *light = (*light - 1.0 / LIT_TICKS).max(0.0);
        }
        for event in &scene.events {
            match *event {
                Event::Scored { source, .. } => self.sources[source as usize] = 1.0,
                Event::MultiplierRose => self.multiplier = 1.0,
                _ => {}
            }
        }
    }
}

pub fn draw(canvas: &mut Canvas, facts: Facts, highlights: &Highlights) {
    let tally = &facts.scene.tally;
    let mut column = Column::panel(LEFT_PANEL);
    draw_scores(canvas, facts, &mut column);
    column.rule(canvas);
    draw_multiplier(canvas, facts, highlights.multiplier, &mut column);
    column.row(canvas, "GRAZES", &text!("{}", tally.grazes), TEXT);
    if let Some(ledger) = &tally.ledger {
        column.rule(canvas);
        draw_echo_share(canvas, ledger, &mut column);
        draw_ledger(canvas, facts, ledger, highlights, &mut column);
    }
}

fn draw_scores(canvas: &mut Canvas, facts: Facts, column: &mut Column) {
    let score = facts.scene.tally.score;
    column.heading(canvas, "SCORE");
    let figure = text!("{}", Grouped(score));
    Label::new(LARGE, TEXT).draw_within(canvas, &figure, column.take(20.0));
    if let Some(best) = facts.best_score() {
        column.skip(3.0);
        column.heading(canvas, "BEST");
        let is_record = score > 0 && score >= best;
        let color = if is_record { GOLD } else { TEXT };
        let figure = text!("{}", Grouped(best));
        Label::new(BODY, color).draw_within(canvas, &figure, column.take(15.0));
    }
}

/// The thick bar is the way to the next multiplier, and the thin one the time until it falls.
fn draw_multiplier(canvas: &mut Canvas, facts: Facts, light: f32, column: &mut Column) {
    let tally = &facts.scene.tally;
    if facts.is_rules_1() {
        column.heading(canvas, "CHAIN");
    } else if facts.is_draining() {
        column.row(canvas, "MULTIPLIER", "FALLING", TEXT);
    } else {
        column.heading(canvas, "MULTIPLIER");
    }
    let color = if facts.calm {
        GOLD
    } else {
        GOLD.mix(Color::WHITE, light)
    };
    let figure = text!("×{}", tally.multiplier);
    Label::new(HUGE, color).draw_within(canvas, &figure, column.take(34.0));
    if !facts.is_rules_1() {
        draw_bar(canvas, column.take(4.0), tally.multiplier_progress, GOLD);
        column.skip(3.0);
    }
    let has_something_to_lose = tally.multiplier > 1 || tally.multiplier_progress > 0.0;
    let time = if has_something_to_lose {
        tally.multiplier_time
    } else {
        0.0
    };
    draw_bar(canvas, column.take(2.0), time, DIM);
    column.skip(8.0);
}

/// A notch in the bar shows the share that earns a mark.
fn draw_echo_share(canvas: &mut Canvas, ledger: &Ledger, column: &mut Column) {
    let percent = ledger.echo_percent();
    let line = column.take(20.0);
    Label::heading().draw(canvas, "BY ECHOES", line.min + vec2(0.0, 4.0));
    let label = Label::new(LARGE, ECHO).right();
    label.draw(canvas, &text!("{percent}%"), top_right(line));

    let bar = column.take(4.0);
    draw_bar(canvas, bar, percent as f32 / 100.0, ECHO);
    let goal = bar.min.x + bar.size().x * Mark::ECHO_PERCENT as f32 / 100.0;
    canvas.rect(Rect::new(goal, bar.min.y - 2.0, 1.0, 8.0), TEXT);
    column.skip(9.0);
}

fn draw_ledger(
    canvas: &mut Canvas,
    facts: Facts,
    ledger: &Ledger,
    highlights: &Highlights,
    column: &mut Column,
) {
    for source in LEDGER_ORDER {
        let points = ledger.of(source);
        // The lesson names a source only once the player has met it.
        let is_unmet = facts.scene.progress.kind == RunKind::Lesson && points == 0;
        if is_unmet || !is_listed(source, facts.scene) {
            continue;
        }
        let style = source_style(source);
        let line = column.take(15.0);
        let mut bar = line;
        bar.max.x = line.min.x + line.size().x * share_of_largest(ledger, source);
        let light = if facts.calm {
            0.0
        } else {
            highlights.sources[source as usize]
        };
        canvas.rect(line, style.color.fade(0.04 + 0.08 * light));
        canvas.rect(bar, style.color.fade(0.16 + 0.12 * light));

        let color = if points > 0 { style.color } else { DIM };
        let label = Label::new(SMALL, color.mix(Color::WHITE, light));
        label.draw(canvas, style.name, line.min + vec2(3.0, 1.5));
        let end = top_right(line) + vec2(-3.0, 1.5);
        let figure = text!("{}", Abridged(points));
        label.right().draw(canvas, &figure, end);
        column.skip(2.0);
    }
}

/// Only a duet can strike a chord.
pub fn is_listed(source: Source, scene: &Scene) -> bool {
    source != Source::Chord || scene.players.len() > 1
}

/// A source's points, as a share of those of the source that has the most.
pub fn share_of_largest(ledger: &Ledger, source: Source) -> f32 {
    let mut largest = 1;
    for other in Source::ALL {
        largest = largest.max(ledger.of(other));
    }
    ledger.of(source) as f32 / largest as f32
}
