//! What a result says above its rows, for each mode.

use super::report::Report;
use super::scorecard::Honour;
use crate::rules::{Game, Grade, Ledger, Mode, Source};
use crate::screens::page::{heading, note};
use crate::screens::time::Seconds;
use crate::view::frame::{MIDDLE, halo};
use crate::view::grade_color;
use crate::view::palette::{ALARM, DIM, ECHO, GOLD, TEXT, source_style};
use crate::view::text::{Grouped, text};
use tierce::prelude::*;

const EPILOGUE: &str = "The Maestro lowers the baton. In the silence\n\
    your echoes fly on, round and round, for ever.";
const LESSON_LEARNT: &str = "That is the whole trick: whatever you fly,\n\
    an echo can fly again.\n\nEchoes earn most of your score, and the best is\n\
    crossfire: strike one foe from two places.";
const CHANGED_STAGES: &str = "No high score: the stages are changed.";
const CHANGED_PUZZLE: &str = "No record: the puzzle is changed.";
/// From one stage's grade to the next.
const GRADE_SPACING: f32 = 46.0;
/// A source that earned all of the score has a bar this long.
const LONGEST_BAR: f32 = 120.0;

pub fn draw_headline(canvas: &mut Canvas, run: &Run<Game>, opacity: f32) {
    let mode = run.setup().plan.mode;
    let (headline, color) = match (mode, run.state().tally.ending) {
        (Mode::Puzzle { .. }, Some(Ending::Won)) => ("SOLVED", ECHO),
        (Mode::Puzzle { .. }, _) => ("NOT SOLVED", ALARM),
        (Mode::Lesson, Some(Ending::Won)) => ("LESSON LEARNT", ECHO),
        (_, Some(Ending::Won)) => ("FINE", GOLD),
        (_, Some(Ending::Lost)) => ("GAME OVER", ALARM),
        _ => ("WELL PLAYED", ECHO),
    };
    let y = if mode.has_rooms() { 120.0 } else { 28.0 };
    heading(canvas, headline, y, color.fade(opacity));
}

pub fn draw_details(
    canvas: &mut Canvas,
    run: &Run<Game>,
    report: &Report,
    honour: Option<&Honour>,
) {
    match run.setup().plan.mode {
        Mode::Lesson if run.state().tally.ending == Some(Ending::Won) => {
            line(canvas, LESSON_LEARNT, 170.0, TEXT);
        }
        Mode::Lesson => {}
        Mode::Puzzle { index } => {
            draw_puzzle(canvas, run, index, honour);
            if !report.has_own_content {
                line(canvas, CHANGED_PUZZLE, 200.0, DIM);
            }
        }
        _ => draw_score(canvas, run, report, honour),
    }
}

fn line(canvas: &mut Canvas, text: &str, y: f32, color: Color) {
    let style = TextStyle::new(12.0).color(color).align(Align::Center);
    canvas.text(text, vec2(MIDDLE, y), style);
}

fn draw_puzzle(canvas: &mut Canvas, run: &Run<Game>, index: u8, honour: Option<&Honour>) {
    if let Some(room) = run.setup().rooms.first() {
        let name = text!("Puzzle {}: {}", u32::from(index) + 1, room.name);
        line(canvas, &name, 160.0, TEXT);
    }
    let Some(&Honour::Solved { ticks, best_before }) = honour else {
        return;
    };
    heading(canvas, &text!("{}", Seconds(ticks)), 194.0, TEXT);
    match best_before {
        None => {}
        Some(best) if ticks < best => {
            let news = text!("A new best, by {}", Seconds(best - ticks));
            line(canvas, &news, 232.0, GOLD);
        }
        Some(best) => line(canvas, &text!("Your best: {}", Seconds(best)), 232.0, DIM),
    }
}

fn draw_score(canvas: &mut Canvas, run: &Run<Game>, report: &Report, honour: Option<&Honour>) {
    let game = run.state();
    let tally = &game.tally;
    if tally.ending == Some(Ending::Won) {
        note(canvas, EPILOGUE, 62.0);
    }
    heading(
        canvas,
        &text!("{}", Grouped(tally.final_score())),
        96.0,
        TEXT,
    );
    if let Some(Honour::HighScore { place, .. }) = honour {
        line(canvas, &text!("High score: number {place}"), 127.0, GOLD);
    } else if !report.has_own_content {
        line(canvas, CHANGED_STAGES, 127.0, DIM);
    }
    if run.setup().plan.mode == Mode::Endless {
        let bosses = text!("Reached boss {}", game.course.round + 1);
        line(canvas, &bosses, 160.0, TEXT);
    }
    draw_grades(canvas, report);
    // A run that was taken over after a continue has no account of its earlier points.
    if report.ledger.total() == tally.final_score() {
        draw_ledger(canvas, &report.ledger);
    }
    let mut counts = text!("Grazes {}   Misses {}", tally.grazes, tally.misses);
    if run.setup().plan.mode == Mode::Arcade {
        counts = text!("{counts}   Continues {}", tally.continues);
    }
    note(canvas, &text!("{counts}\nSeed {}", run.seed()), 305.0);
}

fn draw_grades(canvas: &mut Canvas, report: &Report) {
    let count = report.grades.len() as f32;
    let spacing = GRADE_SPACING.min(2.0 * MIDDLE / count);
    let mut place = vec2(MIDDLE - (count - 1.0) * spacing / 2.0, 168.0);
    for (stage, &grade) in report.grades.iter().enumerate() {
        let color = grade.map_or(DIM.fade(0.5), grade_color);
        let glow = if grade == Some(Grade::S) { 8.0 } else { 0.0 };
        let rim = Paint::stroke(color, 1.2).glow(halo(canvas, glow));
        canvas.circle(place, 16.0, rim);
        if let Some(grade) = grade {
            let style = TextStyle::new(18.0).color(color).align(Align::Center);
            canvas.text(&text!("{grade:?}"), place - vec2(0.0, 11.0), style);
        } else if report.grades.len() > 1 {
            let style = TextStyle::new(11.0).color(color).align(Align::Center);
            canvas.text(&text!("{}", stage + 1), place - vec2(0.0, 7.0), style);
        }
        place.x += spacing;
    }
}

fn draw_ledger(canvas: &mut Canvas, ledger: &Ledger) {
    let total = ledger.total().max(1) as f32;
    let mut y = 196.0;
    for source in Source::ALL {
        let points = ledger.of(source);
        if points == 0 {
            continue;
        }
        let look = source_style(source);
        let style = TextStyle::new(10.0).color(look.color);
        canvas.text(look.name, vec2(36.0, y), style);
        let amount = text!("{}", Grouped(points));
        canvas.text(&amount, vec2(324.0, y), style.align(Align::Right));
        let length = (LONGEST_BAR * points as f32 / total).max(1.0);
        canvas.rect(Rect::new(110.0, y + 3.0, length, 6.0), look.color);
        y += 13.0;
    }
}
