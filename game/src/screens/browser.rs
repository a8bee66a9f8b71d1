//! Every saved replay, with its verdict.

use super::menu::{Choice, Menu, note};
use super::{Shared, watching::watch};
use crate::view::grouped;
use crate::view::palette::{ALARM, DIM, ECHO, GOLD, TEXT};
use crate::{rules::Game, sound};
use std::sync::mpsc::{self, Receiver};
use std::{path::PathBuf, rc::Rc};
use tierce::app::{Context, Flow, Screen};
use tierce::prelude::*;
use tierce::replay::{Info, Verdict, verify};

const PAGE: usize = 16;

struct Entry {
    path: PathBuf,
    info: Option<Info>,
    /// With the score that verifying found.
    verdict: Option<(Verdict, Option<i64>)>,
}

pub struct Browser {
    shared: Rc<Shared>,
    menu: Menu,
    entries: Vec<Entry>,
    /// What a thread has learnt of the entry with that index.
    news: Receiver<(usize, Entry)>,
}

/// Reads every header, then verifies every file, until nobody listens.
fn examine(files: Vec<PathBuf>) -> Receiver<(usize, Entry)> {
    let (sender, news) = mpsc::channel();
    std::thread::spawn(move || {
        let read = files.iter().map(|path| Entry {
            path: path.clone(),
            info: Info::read(path).ok(),
            verdict: None,
        });
        let verified = files.iter().map(|path| {
            let report = verify::<Game>(path);
            Entry {
                path: path.clone(),
                verdict: Some((report.verdict, report.result.map(|result| result.score))),
                info: report.info,
            }
        });
        read.enumerate()
            .chain(verified.enumerate())
            .all(|entry| sender.send(entry).is_ok())
    });
    news
}

impl Entry {
    /// The date, the mode, the score and the slowdown.
    fn columns(&self) -> [String; 4] {
        let Some(Info {
            header, summary, ..
        }) = &self.info
        else {
            let name = self
                .path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .chars()
                .take(40)
                .collect();
            return [name, String::new(), String::new(), String::new()];
        };
        let tag = |name: &str, length| {
            header
                .tags
                .get(name)
                .map_or(String::new(), |tag| tag.chars().take(length).collect())
        };
        let mode = if tag("practice", 4) == "true" {
            "Practice".into()
        } else {
            tag("mode", 8)
        };
        let score = self
            .verdict
            .and_then(|verdict| verdict.1)
            .or(summary.as_ref().map(|summary| summary.result.score));
        let slowdown = summary.as_ref().map_or("-".into(), |summary| {
            format!("{:.1}%", summary.slowdown * 100.0)
        });
        [
            header.date_text().chars().skip(2).collect(),
            format!("{mode} {}", tag("difficulty", 1)),
            score.map_or("-".into(), grouped),
            slowdown,
        ]
    }
}

impl Browser {
    pub fn new(shared: Rc<Shared>, context: &mut Context) -> Self {
        context.wait_for_replays();
        let files = shared
            .library
            .as_ref()
            .map_or(Vec::new(), |library| library.files());
        let entries = files
            .iter()
            .map(|path| Entry {
                path: path.clone(),
                info: None,
                verdict: None,
            })
            .collect();
        Self {
            shared,
            menu: Menu::default(),
            entries,
            news: examine(files),
        }
    }
}

impl Screen for Browser {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        sound::play_music(context.audio(), Some(sound::TITLE));
        self.news
            .try_iter()
            .for_each(|(index, entry)| self.entries[index] = entry);
        match self.menu.update(context, self.entries.len()) {
            Some(Choice::Pick(row)) if row < self.entries.len() => {
                return watch(&self.shared, context, Some(&self.entries[row].path));
            }
            Some(Choice::Change(row, step)) => {
                self.menu.cursor = row
                    .saturating_add_signed(step as isize * PAGE as isize)
                    .min(self.entries.len().saturating_sub(1));
            }
            Some(_) => return Ok(Flow::Pop),
            None => {}
        }
        Ok(Flow::Stay)
    }

    fn resume(&mut self, context: &mut Context) -> Result<()> {
        // Taking a replay over adds another.
        let chosen = self
            .entries
            .get(self.menu.cursor)
            .map(|entry| entry.path.clone());
        *self = Self::new(self.shared.clone(), context);
        self.menu.cursor = self
            .entries
            .iter()
            .position(|entry| Some(&entry.path) == chosen.as_ref())
            .unwrap_or(0);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (first, pages) = (
            self.menu.cursor / PAGE * PAGE,
            self.entries.len().div_ceil(PAGE).max(1),
        );
        let hint = format!(
            "Page {} of {pages}. Enter or A watches;\nthere, T or Y takes over as practice.",
            first / PAGE + 1
        );
        self.menu.page(canvas, "REPLAYS", &hint, |canvas| {
            let row = |canvas: &mut Canvas,
                       y: f32,
                       cells: [String; 4],
                       color: Color,
                       verdict: (String, Color)| {
                let (style, places) = (
                    TextStyle::new(9.5),
                    [
                        (9.0, Align::Left),
                        (98.0, Align::Left),
                        (242.0, Align::Right),
                        (280.0, Align::Right),
                    ],
                );
                cells.iter().zip(places).for_each(|(cell, (x, align))| {
                    canvas.text(cell, vec2(x, y), style.color(color).align(align))
                });
                canvas.text(&verdict.0, vec2(289.0, y), style.color(verdict.1));
            };
            row(
                canvas,
                72.0,
                ["DATE (UTC)", "MODE", "SCORE", "SLOW"].map(String::from),
                DIM,
                ("VERDICT".into(), DIM),
            );
            for (index, entry) in self.entries.iter().enumerate().skip(first).take(PAGE) {
                let y = 94.0 + 20.5 * (index - first) as f32;
                (index == self.menu.cursor).then(|| {
                    self.menu
                        .highlight(canvas, Rect::new(4.0, y - 4.0, 352.0, 19.0))
                });
                let verdict = entry
                    .verdict
                    .map_or(("…".into(), DIM), |(verdict, _)| match verdict {
                        Verdict::Ok => (verdict.to_string(), ECHO),
                        Verdict::Truncated => (verdict.to_string(), GOLD),
                        _ => (verdict.to_string(), ALARM),
                    });
                row(canvas, y, entry.columns(), TEXT, verdict);
            }
            self.entries
                .is_empty()
                .then(|| note(canvas, "Every run that you play will be here.", 220.0));
        });
    }
}
