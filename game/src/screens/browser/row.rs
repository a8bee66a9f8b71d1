//! What the list says of one replay. That may be a stranger's text, so it is cut to its column.

use crate::rules::{RULES, ShipKind};
use crate::screens::lists::draw_ships;
use crate::view::palette::{ALARM, DIM, ECHO, GOLD, TEXT};
use crate::view::text::{Grouped, text};
use std::path::Path;
use tierce::prelude::*;
use tierce::replay::{Header, Info, Report, Verdict};

pub const FONT_SIZE: f32 = 9.5;
/// Where the column of ships starts.
const SHIPS_X: f32 = 153.0;

/// What is known so far of one file.
#[derive(Default)]
pub struct Row {
    /// The date, or the file's name if it has not been read.
    date: String,
    mode: String,
    ship: Option<ShipKind>,
    partner: Option<ShipKind>,
    /// The version of the rules, if it is not today's. It is shown in place of the ships.
    other_rules: Option<u32>,
    score: String,
    slowdown: String,
    verdict: Option<Verdict>,
    details: String,
}

impl Row {
    pub fn unread(file: &Path) -> Self {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        Self {
            date: format!("{name:.40}"),
            ..Self::default()
        }
    }

    /// What the file says of itself. A scan has put the tags of its setup in place of its own.
    pub fn read(info: &Info) -> Self {
        let header = &info.header;
        let mut row = Self {
            // The century is left out.
            date: header.date_text().chars().skip(2).collect(),
            mode: short_mode(header),
            ship: tag(header, "ship").parse().ok(),
            partner: tag(header, "partner").parse().ok(),
            other_rules: Some(header.rules).filter(|&rules| rules != RULES),
            score: "-".into(),
            slowdown: "-".into(),
            verdict: None,
            details: details(header),
        };
        if let Some(summary) = &info.summary {
            row.score = Grouped(summary.result.score).to_string();
            row.slowdown = format!("{:.1}%", summary.slowdown * 100.0);
        }
        row
    }

    /// Adds the verdict, and the score that verifying found, whatever the file claims. The report's
    /// header is not used, since it has the tags as the file claims them.
    pub fn note_report(&mut self, report: &Report) {
        if let Some(result) = report.result {
            self.score = Grouped(result.score).to_string();
        }
        self.verdict = Some(report.verdict);
    }

    /// One line on who played what, with which ships.
    pub fn details(&self) -> &str {
        &self.details
    }

    pub fn draw(&self, canvas: &mut Canvas, y: f32) {
        let cells: [&str; 4] = [&self.date, &self.mode, &self.score, &self.slowdown];
        draw_cells(canvas, y, cells, TEXT);
        self.draw_verdict(canvas, y);
        if let Some(rules) = self.other_rules {
            let style = TextStyle::new(FONT_SIZE).color(DIM);
            canvas.text(&text!("v{rules}"), vec2(SHIPS_X, y), style);
        } else if let Some(ship) = self.ship {
            draw_ships(canvas, vec2(SHIPS_X + 5.0, y + 6.0), ship, self.partner);
        }
    }

    fn draw_verdict(&self, canvas: &mut Canvas, y: f32) {
        let Some(verdict) = self.verdict else {
            draw_last_cell(canvas, y, "…", DIM);
            return;
        };
        let color = match verdict {
            Verdict::Ok => ECHO,
            Verdict::Truncated => GOLD,
            _ => ALARM,
        };
        draw_last_cell(canvas, y, &text!("{verdict}"), color);
    }
}

/// It is empty if the replay lacks it.
fn tag<'a>(header: &'a Header, name: &str) -> &'a str {
    header.tags.get(name).map_or("", String::as_str)
}

fn short_mode(header: &Header) -> String {
    let difficulty = tag(header, "difficulty");
    match tag(header, "mode") {
        "Lesson" => "Lesson".into(),
        "Puzzle" => format!("Puzzle {:.2}", tag(header, "puzzle")),
        _ if tag(header, "players") == "2" => format!("Duet {difficulty:.1}"),
        _ if tag(header, "practice") == "true" => format!("Practice {difficulty:.1}"),
        mode => format!("{mode:.8} {difficulty:.1}"),
    }
}

fn details(header: &Header) -> String {
    let mode = tag(header, "mode");
    let mut details = format!("{mode:.8}");
    if !matches!(mode, "Lesson" | "Puzzle") {
        details += &format!(", {:.8}", tag(header, "difficulty"));
    }
    if header.rules == RULES {
        details += &format!(", {:.10}", tag(header, "ship"));
    } else {
        details += &format!(", rules {}", header.rules);
    }
    if header.tags.contains_key("partner") {
        details += &format!(" + {:.10}", tag(header, "partner"));
    }
    if !header.player.is_empty() {
        details = format!("{:.9}: {details}", header.player);
    }
    details.replace(char::is_control, " ")
}

pub fn draw_headings(canvas: &mut Canvas, y: f32) {
    draw_cells(canvas, y, ["DATE (UTC)", "MODE", "SCORE", "SLOW"], DIM);
    draw_last_cell(canvas, y, "VERDICT", DIM);
    let style = TextStyle::new(FONT_SIZE).color(DIM);
    canvas.text("SHIP", vec2(SHIPS_X, y), style);
}

fn draw_cells(canvas: &mut Canvas, y: f32, cells: [&str; 4], color: Color) {
    let [date, mode, score, slowdown] = cells;
    let style = TextStyle::new(FONT_SIZE).color(color);
    canvas.text(date, vec2(7.0, y), style);
    canvas.text(mode, vec2(94.0, y), style);
    canvas.text(score, vec2(250.0, y), style.align(Align::Right));
    canvas.text(slowdown, vec2(284.0, y), style.align(Align::Right));
}

fn draw_last_cell(canvas: &mut Canvas, y: f32, text: &str, color: Color) {
    canvas.text(text, vec2(291.0, y), TextStyle::new(FONT_SIZE).color(color));
}
