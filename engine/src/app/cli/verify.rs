//! `verify`.

use super::{
    DIFFERENT, FAILURE, Game, SUCCESS, TRUNCATED, arguments::Verify, progress::Progress, say,
};
use crate::replay::{EXTENSION, Report, Verdict};
use crate::{Error, Result};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::{collections::BTreeMap, sync::Mutex};
use tierce_core::internal::Printable;

/// Steps of the progress bar for each file.
const STEPS: f64 = 1000.0;

#[derive(serde::Serialize)]
struct Line<'a> {
    file: &'a str,
    #[serde(flatten)]
    report: &'a Report,
}

/// Links to folders are not followed, since they can form a loop.
fn search(folder: &Path, found: &mut Vec<PathBuf>) -> Result<()> {
    let mut entries = folder
        .read_dir()
        .and_then(Iterator::collect::<std::io::Result<Vec<_>>>)
        .map_err(Error::io(folder))?;
    entries.sort_by_key(std::fs::DirEntry::file_name);
    for entry in entries {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            search(&entry.path(), found)?;
        } else if entry
            .path()
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
        {
            found.push(entry.path());
        }
    }
    Ok(())
}

pub(super) fn verify(game: &Game, arguments: &Verify) -> Result<u8> {
    let mut files = Vec::new();
    for path in &arguments.paths {
        let before = files.len();
        if path.is_dir() {
            search(path, &mut files)?
        } else {
            files.push(path.clone())
        }
        if files.len() == before {
            return Err(Error::invalid(format_args!(
                "there is no .{EXTENSION} file in this folder"
            ))
            .in_file(path));
        }
    }

    let bar = Progress::new(files.len() as u64 * STEPS as u64);
    // Lines come out in the files' order: the next one's index, and those that are ready early.
    let output = Mutex::new((0, BTreeMap::new()));
    let verdicts = files.iter().enumerate().par_bridge().map(|(index, file)| {
        let (mut done, mut shown) = (0.0, 0);
        let mut progress = |share: f64| {
            done = f64::min(done + share * STEPS, STEPS);
            if done as u64 > shown {
                bar.advance(done as u64 - std::mem::replace(&mut shown, done as u64));
            }
        };
        let report = game.rules_for(file).verify(
            file,
            arguments.deep.then_some(&*game.assets),
            &mut progress,
        )?;
        progress(1.0);
        let line = match arguments.json {
            true => serde_json::to_string(&Line {
                file: &file.to_string_lossy(),
                report: &report,
            })
            .map_err(Error::invalid)?,
            false => format!("{}: {report}", Printable(file.display())),
        };
        let (next, ready) = &mut *output
            .lock()
            .unwrap_or_else(std::sync::PoisonError::into_inner);
        ready.insert(index, line);
        while let Some(line) = ready.remove(next) {
            bar.aside(|| say(line))?;
            *next += 1;
        }
        Ok(report.verdict)
    });
    let verdicts = verdicts.collect::<Result<Vec<_>>>();
    bar.finish();

    let verdicts = verdicts?;
    if verdicts.len() > 1 && !arguments.json {
        say(format_args!(
            "{} of {} ok",
            verdicts
                .iter()
                .filter(|&&verdict| verdict == Verdict::Ok)
                .count(),
            verdicts.len()
        ))?;
    }
    let statuses = verdicts.iter().filter_map(|verdict| match verdict {
        Verdict::Ok => None,
        Verdict::Desync => Some(DIFFERENT),
        Verdict::Truncated => Some(TRUNCATED),
        _ => Some(FAILURE),
    });
    Ok(statuses.min().unwrap_or(SUCCESS))
}
