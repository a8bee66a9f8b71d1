//! Every saved replay, with its verdict.

use super::lists::{draw_list, is_left, page_turn};
use super::page::note;
use super::playing::Playing;
use super::shared::Shared;
use super::theme::{page, play_title_music};
use super::watching::watch;
use crate::versions::versions;
use crate::view::frame::centered;
use crate::view::palette::{ALARM, DIM, ECHO, GOLD, TEXT};
use crate::view::text::{Grouped, text};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use tierce::app::{Context, Flow, ReplayScan, ScanEvent, Screen};
use tierce::prelude::*;
use tierce::replay::{Info, Report, Verdict};
use tierce::ui::Menu;

const ROWS_A_PAGE: usize = 16;
const ROW_HEIGHT: f32 = 19.0;
const ROW_GAP: f32 = 1.5;
const FONT_SIZE: f32 = 9.5;

pub struct Browser {
    shared: Rc<Shared>,
    menu: Menu,
    files: Vec<PathBuf>,
    /// One for each of `files`.
    rows: Vec<Row>,
    /// It fills the rows in, and stops once it is gone.
    scan: Option<ReplayScan>,
}

/// What is known so far of one file.
#[derive(Default)]
struct Row {
    /// The date, or the file's name if it has not been read.
    date: String,
    mode: String,
    score: String,
    slowdown: String,
    verdict: Option<Verdict>,
}

impl Browser {
    pub fn new(shared: Rc<Shared>, context: &mut Context) -> Self {
        context.wait_for_replays();
        let files = match &shared.library {
            Some(library) => library.files(),
            None => Vec::new(),
        };
        let height = ROWS_A_PAGE as f32 * (ROW_HEIGHT + ROW_GAP);
        let theme = page(Rect::new(4.0, 90.0, 352.0, height));
        Self {
            shared,
            menu: Menu::new(theme.rows(ROW_HEIGHT, ROW_GAP).text_size(FONT_SIZE)),
            rows: files.iter().map(|file| Row::unread(file)).collect(),
            scan: Some(versions().scan(files.clone())),
            files,
        }
    }

    fn fill_rows_in(&mut self, context: &Context) {
        let Some(scan) = &mut self.scan else {
            return;
        };
        for event in scan.poll(context) {
            match event {
                ScanEvent::Read { index, info } => self.rows[index] = Row::read(&info),
                ScanEvent::Verified { index, report } => {
                    self.rows[index] = Row::verified(&self.files[index], &report);
                }
                _ => {}
            }
        }
    }

    fn open(&mut self, index: usize, context: &mut Context) -> Result<Flow> {
        let file = self.files[index].as_path();
        let flow = watch(&self.shared, context, Some(file), Playing::take_over)?;
        if !matches!(flow, Flow::Stay) {
            // Verifying would take a core from the replay, and from any practice that follows.
            self.scan = None;
        }
        Ok(flow)
    }

    fn list_footer(&mut self, context: &Context) {
        let number = self.menu.cursor() / ROWS_A_PAGE + 1;
        let pages = self.rows.len().div_ceil(ROWS_A_PAGE).max(1);
        let keys = if context.devices().is_touch() {
            "OK watches;\nthere, you can take over as practice."
        } else {
            "Enter or A watches;\nthere, T or Y takes over as practice."
        };
        self.menu
            .footer(format_args!("Page {number} of {pages}. {keys}"));
    }

    fn draw_headings(&self, canvas: &mut Canvas) {
        draw_cells(canvas, 72.0, ["DATE (UTC)", "MODE", "SCORE", "SLOW"], DIM);
        draw_verdict(canvas, 72.0, "VERDICT", DIM);
        if self.rows.is_empty() {
            note(canvas, "Every run that you play will be here.", 220.0);
        }
    }
}

impl Row {
    fn unread(file: &Path) -> Self {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        Self {
            date: format!("{name:.40}"),
            ..Self::default()
        }
    }

    /// What the file says of itself. That may be a stranger's text, so it is cut to its column.
    fn read(info: &Info) -> Self {
        let tag = |name: &str| info.header.tags.get(name).map_or("", String::as_str);
        let mode = if tag("practice") == "true" {
            "Practice"
        } else {
            tag("mode")
        };
        let mut row = Self {
            // The century is left out.
            date: info.header.date_text().chars().skip(2).collect(),
            mode: format!("{mode:.8} {:.1}", tag("difficulty")),
            score: "-".into(),
            slowdown: "-".into(),
            verdict: None,
        };
        if let Some(summary) = &info.summary {
            row.score = Grouped(summary.result.score).to_string();
            row.slowdown = format!("{:.1}%", summary.slowdown * 100.0);
        }
        row
    }

    /// The score is the one that verifying found, whatever the file claims.
    fn verified(file: &Path, report: &Report) -> Self {
        let mut row = match &report.info {
            Some(info) => Self::read(info),
            None => Self::unread(file),
        };
        if let Some(result) = report.result {
            row.score = Grouped(result.score).to_string();
        }
        row.verdict = Some(report.verdict);
        row
    }

    fn draw(&self, canvas: &mut Canvas, y: f32) {
        let cells: [&str; 4] = [&self.date, &self.mode, &self.score, &self.slowdown];
        draw_cells(canvas, y, cells, TEXT);
        let Some(verdict) = self.verdict else {
            draw_verdict(canvas, y, "…", DIM);
            return;
        };
        let color = match verdict {
            Verdict::Ok => ECHO,
            Verdict::Truncated => GOLD,
            _ => ALARM,
        };
        draw_verdict(canvas, y, &text!("{verdict}"), color);
    }
}

fn draw_cells(canvas: &mut Canvas, y: f32, cells: [&str; 4], color: Color) {
    let [date, mode, score, slowdown] = cells;
    let style = TextStyle::new(FONT_SIZE).color(color);
    canvas.text(date, vec2(9.0, y), style);
    canvas.text(mode, vec2(98.0, y), style);
    canvas.text(score, vec2(242.0, y), style.align(Align::Right));
    canvas.text(slowdown, vec2(280.0, y), style.align(Align::Right));
}

fn draw_verdict(canvas: &mut Canvas, y: f32, verdict: &str, color: Color) {
    let style = TextStyle::new(FONT_SIZE).color(color);
    canvas.text(verdict, vec2(289.0, y), style);
}

impl Screen for Browser {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        play_title_music(context);
        self.fill_rows_in(context);
        self.menu.begin(context).heading("Replays");
        self.list_footer(context);
        if let Some(index) = self.menu.custom_list(self.files.len()) {
            return self.open(index, context);
        }
        if is_left(&self.menu, context, self.files.len()) {
            return Ok(Flow::Pop);
        }
        if let Some(direction) = page_turn(context) {
            self.menu.turn_page(direction);
        }
        Ok(Flow::Stay)
    }

    /// Lists the folder again, since taking a replay over adds another.
    fn resume(&mut self, context: &mut Context) -> Result<()> {
        let chosen = self.files.get(self.menu.cursor()).cloned();
        *self = Self::new(Rc::clone(&self.shared), context);
        if let Some(chosen) = chosen {
            let index = self.files.iter().position(|file| *file == chosen);
            self.menu.set_cursor(index.unwrap_or(0));
        }
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        draw_list(&mut self.menu, canvas, |canvas, index, y| {
            self.rows[index].draw(canvas, y);
        });
        centered(canvas, |canvas| self.draw_headings(canvas));
    }
}
