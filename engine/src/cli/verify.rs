//! `verify`: checks replays on every core, and prints the reports in the files' order.

use super::arguments::VerifyArguments;
use super::json::print_json;
use super::output::{Exit, print_line};
use super::progress::Progress;
use super::setup_facts::SetupFacts;
use crate::app::Game;
use crate::play::describe_changes;
use std::any::Any;
use std::fs::DirEntry;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use tierce_core::internal::Printable;
use tierce_core::replay::{EXTENSION, Report, Verdict};
use tierce_core::{Error, Result};

/// Enough for the progress bar to move smoothly through one long replay.
const STEPS_PER_FILE: u64 = 1000;

pub(super) fn verify(game: &Game, arguments: &VerifyArguments) -> Result<Exit> {
    let files = find_replays(&arguments.paths)?;
    let batch = Batch {
        game,
        arguments,
        files: &files,
        next_file: AtomicUsize::new(0),
        progress: Progress::new(files.len() as u64 * STEPS_PER_FILE),
    };
    let verdicts = batch.run()?;
    drop(batch);

    if verdicts.len() > 1 && !arguments.json {
        let ok = verdicts
            .iter()
            .filter(|&&verdict| verdict == Verdict::Ok)
            .count();
        print_line(format_args!("{ok} of {} ok", verdicts.len()))?;
    }
    let failures = verdicts.into_iter().filter_map(failure_of);
    Ok(failures.min().unwrap_or(Exit::Success))
}

fn failure_of(verdict: Verdict) -> Option<Exit> {
    match verdict {
        Verdict::Ok => None,
        Verdict::Desync | Verdict::Fault | Verdict::Mislabelled => Some(Exit::Different),
        Verdict::Truncated => Some(Exit::Truncated),
        _ => Some(Exit::Failure),
    }
}

fn find_replays(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let found = search_folder(path)?;
        if found.is_empty() {
            let cause = format!("there is no .{EXTENSION} file in this folder");
            return Err(Error::invalid(cause).in_file(path));
        }
        files.extend(found);
    }
    Ok(files)
}

/// Links to folders are not followed, since they can form a loop.
fn search_folder(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut entries = Vec::new();
    for entry in folder.read_dir().map_err(Error::io(folder))? {
        entries.push(entry.map_err(Error::io(folder))?);
    }
    entries.sort_by_key(DirEntry::file_name);

    let mut found = Vec::new();
    for entry in entries {
        let path = entry.path();
        let extension = path.extension().unwrap_or_default();
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            found.extend(search_folder(&path)?);
        } else if extension.eq_ignore_ascii_case(EXTENSION) {
            found.push(path);
        }
    }
    Ok(found)
}

struct Finished {
    /// Which of the batch's files.
    index: usize,
    report: Result<Report>,
}

/// The files of one command, which worker threads take one by one.
struct Batch<'a> {
    game: &'a Game,
    arguments: &'a VerifyArguments,
    files: &'a [PathBuf],
    next_file: AtomicUsize,
    progress: Progress,
}

impl Batch<'_> {
    fn run(&self) -> Result<Vec<Verdict>> {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let (sender, receiver) = mpsc::channel();
        std::thread::scope(|scope| {
            for _ in 0..cores.min(self.files.len()) {
                let sender = sender.clone();
                scope.spawn(move || self.work(&sender));
            }
            drop(sender);
            self.print_in_order(receiver)
        })
    }

    /// Ends when no file is left, or nobody listens any more.
    fn work(&self, results: &Sender<Finished>) {
        loop {
            let index = self.next_file.fetch_add(1, Ordering::Relaxed);
            let Some(file) = self.files.get(index) else {
                return;
            };
            let report = self.verify_file(file);
            if results.send(Finished { index, report }).is_err() {
                return;
            }
        }
    }

    fn verify_file(&self, file: &Path) -> Result<Report> {
        let mut share_done = 0.0;
        let mut steps_shown = 0;
        let mut show_progress = |share: f64| {
            share_done = f64::min(share_done + share, 1.0);
            let steps = (share_done * STEPS_PER_FILE as f64) as u64;
            if steps > steps_shown {
                self.progress.advance(steps - steps_shown);
                steps_shown = steps;
            }
        };

        let ruleset = &self.game.rules_for(file).ruleset;
        let mut own_content = None;
        let mut see_setup = |setup: &dyn Any| own_content = self.game.is_own_content(setup);
        let mut report = if self.arguments.deep {
            ruleset.verify_deeply(file, &self.game.assets, &mut see_setup, &mut show_progress)?
        } else {
            ruleset.verify(file, &mut see_setup, &mut show_progress)
        };
        if let Some(proved) = &mut report.proved {
            proved.own_content = own_content;
        }
        show_progress(1.0);
        Ok(report)
    }

    fn print_in_order(&self, results: Receiver<Finished>) -> Result<Vec<Verdict>> {
        let mut verdicts = Vec::new();
        // A report waits here until those of all earlier files have been printed.
        let mut waiting = vec![None; self.files.len()];
        for finished in results {
            waiting[finished.index] = Some(finished.report?);
            while let Some(report) = waiting.get_mut(verdicts.len()).and_then(Option::take) {
                let file = &self.files[verdicts.len()];
                self.progress
                    .hide_during(|| self.print_report(file, &report))?;
                verdicts.push(report.verdict);
            }
        }
        Ok(verdicts)
    }

    fn print_report(&self, file: &Path, report: &Report) -> Result<()> {
        #[derive(serde::Serialize)]
        struct JsonLine<'a> {
            file: &'a str,
            #[serde(flatten)]
            report: &'a Report,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            changed_sources: Vec<&'a str>,
        }

        let changed_sources = match &report.info {
            Some(info) => self.game.assets.changed_sources(&info.header.sources),
            None => Vec::new(),
        };
        if self.arguments.json {
            return print_json(&JsonLine {
                file: &file.to_string_lossy(),
                report,
                changed_sources,
            });
        }
        let mut text = format!("{}: {report}", Printable(file.display()));
        if let Some(setup) = describe_setup(report) {
            text += &format!("\n  setup: {}", Printable(setup));
        }
        if let Some(changes) = describe_changes(&changed_sources) {
            text += &format!("\n  {}", Printable(changes));
        }
        print_line(text)
    }
}

fn describe_setup(report: &Report) -> Option<String> {
    let proved = report.proved.as_ref()?;
    let facts = SetupFacts {
        tags: proved.tags.clone(),
        own_content: proved.own_content,
    };
    facts.to_text()
}
