//! The folder in which every run's replay is kept.

use super::{Scores, scores::TABLE_LENGTH};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use tierce::app::Store;
use tierce::replay::{EXTENSION, Info};

/// Besides those of high scores.
const MOST_KEPT: usize = 200;
/// Only files that the game named are ever removed, so renaming a replay keeps it for good.
const PREFIX: &str = "run-";

#[derive(Clone)]
pub struct Library {
    folder: PathBuf,
}

impl Library {
    pub fn of(store: &Store) -> Option<Self> {
        store.data_folder().map(|data| Self {
            folder: data.join("replays"),
        })
    }

    /// Named by the millisecond, so that names sort by age.
    pub fn new_name() -> PathBuf {
        let now = SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_millis();
        format!("{PREFIX}{now:014}.{EXTENSION}").into()
    }

    pub fn path(&self, name: &Path) -> PathBuf {
        self.folder.join(name)
    }

    /// Every replay: those that the player put there, then the game's own from the newest.
    pub fn files(&self) -> Vec<PathBuf> {
        let entries = self
            .folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let mut files: Vec<_> = entries
            .filter(|path| {
                path.extension()
                    .is_some_and(|end| end.eq_ignore_ascii_case(EXTENSION))
            })
            .collect();
        files.sort_by(|a, b| is_ours(a).cmp(&is_ours(b)).then(b.cmp(a)));
        files
    }

    /// Removes the oldest replays past the cap.
    pub fn prune(&self, scores: &Scores) {
        let linked: Vec<_> = scores
            .score
            .iter()
            .filter_map(|score| Some(self.path(score.replay.as_ref()?)))
            .collect();
        let files: Vec<_> = self
            .files()
            .into_iter()
            .filter(|file| is_ours(file))
            .collect();
        let old: Vec<_> = files
            .iter()
            .filter(|file| !linked.contains(file))
            .skip(MOST_KEPT)
            .collect();
        if !old.is_empty() {
            // The scores' file may be lost or unreadable, so the replays' own results are asked too.
            let best = best_of(&files);
            for file in old.into_iter().filter(|file| !best.contains(file)) {
                std::fs::remove_file(file)
                    .unwrap_or_else(|error| log::warn!("{}: {error}", file.display()));
            }
        }
    }
}

fn is_ours(file: &Path) -> bool {
    let stamp = file
        .file_stem()
        .and_then(|stem| stem.to_str()?.strip_prefix(PREFIX));
    stamp
        .is_some_and(|stamp| stamp.len() == 14 && stamp.bytes().all(|digit| digit.is_ascii_digit()))
}

/// Those that would be in a table of high scores.
fn best_of(files: &[PathBuf]) -> Vec<&PathBuf> {
    let mut tables = BTreeMap::<_, Vec<_>>::new();
    for (file, info) in files
        .iter()
        .filter_map(|file| Some((file, Info::read(file).ok()?)))
    {
        if let Some(summary) = info.summary.filter(|_| {
            info.header
                .tags
                .get("practice")
                .is_some_and(|tag| tag == "false")
        }) {
            tables
                .entry(info.header.tags)
                .or_default()
                .push((std::cmp::Reverse(summary.result.score), file));
        }
    }
    tables.values_mut().for_each(|table| table.sort());
    tables
        .into_values()
        .flat_map(|table| table.into_iter().take(TABLE_LENGTH).map(|(_, file)| file))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Plan;
    use crate::saves::Score;

    #[test]
    fn pruning_spares_the_newest_the_renamed_and_high_scores_even_without_their_table() {
        let data = tempfile::tempdir().unwrap();
        let library = Library::of(&Store::in_folder(&data)).unwrap();
        let name = |age: usize| PathBuf::from(format!("{PREFIX}{:014}.replay", 1000 - age));
        std::fs::create_dir(&library.folder).unwrap();
        for file in (0..MOST_KEPT + 5)
            .map(name)
            .chain(["run-mine.replay".into()])
        {
            std::fs::write(library.path(&file), "").unwrap();
        }
        let unlisted = library.path(&name(300));
        let _ = crate::app().run_with([
            "play",
            "--headless",
            "--autopilot",
            "--ticks",
            "300",
            "--record",
            unlisted.to_str().unwrap(),
        ]);
        let (mut scores, plan, replay) = (
            Scores::default(),
            Plan::default(),
            Some(name(MOST_KEPT + 3)),
        );
        let (difficulty, player) = (plan.difficulty, String::new());
        scores.add(
            plan,
            Score {
                endless: false,
                difficulty,
                name: player,
                points: 9,
                reached: 1,
                won: false,
                slowdown: 0.0,
                replay,
            },
        );

        library.prune(&scores);
        let kept = ["run-mine.replay".into()]
            .into_iter()
            .chain((0..MOST_KEPT).chain([MOST_KEPT + 3, 300]).map(name));
        assert_eq!(
            library.files(),
            kept.map(|file| library.path(&file)).collect::<Vec<_>>()
        );
    }
}
