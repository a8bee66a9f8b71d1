//! The folder in which every run's replay is kept.

use super::scores::{Scores, TABLE_LENGTH};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use tierce::app::{Store, calendar_time};
use tierce::replay::{EXTENSION, Info};

/// Within the store's data folder.
const FOLDER: &str = "replays";
/// Besides those of high scores.
const MOST_KEPT: usize = 200;
/// Only files that the game named are ever removed, so renaming a replay keeps it for good.
const PREFIX: &str = "run-";
/// The time in a name is padded to this many digits, so that names sort by age.
const DIGITS: usize = 14;
/// The tags that say which table of high scores a run is for.
const TABLE_TAGS: [&str; 3] = ["mode", "difficulty", "players"];

#[derive(Clone)]
pub struct Library {
    store: Store,
    folder: PathBuf,
}

impl Library {
    /// There is none if the store saves nothing.
    pub fn of(store: &Store) -> Option<Self> {
        Some(Self {
            store: store.clone(),
            folder: store.data_folder()?.join(FOLDER),
        })
    }

    /// A name for a run that starts in this millisecond.
    pub fn new_name() -> PathBuf {
        name_at(calendar_time().as_millis())
    }

    /// Where the replay of this name is. A whole path stays as it is.
    pub fn path(&self, name: &Path) -> PathBuf {
        self.folder.join(name)
    }

    /// Every replay: those that the player put there, then the game's own from the newest.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = self.store.list(FOLDER);
        files.retain(|file| {
            let extension = file.extension().unwrap_or_default();
            extension.eq_ignore_ascii_case(EXTENSION)
        });
        files.reverse();
        files.sort_by_key(|file| is_named_by_game(file));
        files
    }

    /// Removes the oldest replays past the cap. High scores keep theirs, under whatever rules.
    pub fn prune(&self, scores: &Scores) {
        let mut files = self.files();
        files.retain(|file| is_named_by_game(file));
        let mut unlisted = files.clone();
        for score in &scores.all {
            if let Some(name) = &score.replay {
                let listed = self.path(name);
                unlisted.retain(|file| *file != listed);
            }
        }
        if unlisted.len() <= MOST_KEPT {
            return;
        }
        // The scores' file may be lost or unreadable, so the replays' own results are asked too.
        let best = best_of(&files);
        for file in &unlisted[MOST_KEPT..] {
            if !best.contains(&file.as_path())
                && let Err(error) = self.store.remove(file)
            {
                log::warn!("{error}");
            }
        }
    }
}

fn name_at(milliseconds: u128) -> PathBuf {
    format!("{PREFIX}{milliseconds:0DIGITS$}.{EXTENSION}").into()
}

fn is_named_by_game(file: &Path) -> bool {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let Some(time) = stem.strip_prefix(PREFIX) else {
        return false;
    };
    time.len() == DIGITS && time.bytes().all(|digit| digit.is_ascii_digit())
}

/// A replay that could be in a table of high scores.
struct Contender<'a> {
    file: &'a Path,
    points: i64,
}

/// Those of `files`, which run from the newest, that would be in a table of high scores.
fn best_of(files: &[PathBuf]) -> Vec<&Path> {
    let mut tables: BTreeMap<_, Vec<Contender>> = BTreeMap::new();
    for file in files.iter().rev() {
        let Ok(info) = Info::read(file) else {
            continue;
        };
        let header = info.header;
        let sets_score = header
            .tags
            .get("practice")
            .is_some_and(|tag| tag == "false");
        let Some(summary) = info.summary.filter(|_| sets_score) else {
            continue;
        };
        let points = summary.result.score;
        let choices = TABLE_TAGS.map(|name| header.tags.get(name).cloned());
        let table = tables.entry((header.rules, choices)).or_default();
        // Of two alike, the earlier stays ahead.
        let place = table.partition_point(|other| other.points >= points);
        table.insert(place, Contender { file, points });
        table.truncate(TABLE_LENGTH);
    }
    let mut best = Vec::new();
    for contender in tables.values().flatten() {
        best.push(contender.file);
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Act, Difficulty, RULES};
    use crate::saves::scores::tests::score;
    use serde::{Deserialize, Serialize};
    use tierce::prelude::*;
    use tierce::replay::{Destination, Label, Recorder};

    /// A game whose score is its seed, under any version of the rules.
    #[derive(Clone, Serialize, Deserialize)]
    struct Scoring<const VERSION: u32>(i64);

    impl<const VERSION: u32> Simulation for Scoring<VERSION> {
        const ID: &str = "refrain";
        const RULES: u32 = VERSION;
        type Action = Act;
        type Setup = ();
        type Event = ();

        fn new(_: &(), seed: u64) -> Result<Self> {
            Ok(Self(seed as i64))
        }

        fn tick(&mut self, _: &mut Tick<Self>) {}

        fn outcome(&self) -> Outcome {
            Outcome::playing(self.0)
        }
    }

    fn record<const VERSION: u32>(file: &Path, points: u64) {
        let label = Label::default().tag("practice", "false");
        let run = Run::<Scoring<VERSION>>::new((), points).unwrap();
        let destination = Destination::create_later(file);
        let mut recorder = Recorder::new(run, label, Some(destination)).unwrap();
        recorder.step(Input::default()).unwrap();
        recorder.finish(0.0).unwrap().unwrap().wait().unwrap();
    }

    /// The name of the replay that has this many newer ones.
    fn name(age: usize) -> PathBuf {
        name_at(1000 - age as u128)
    }

    /// A library with this many empty replays.
    fn library_of(count: usize) -> (tempfile::TempDir, Library) {
        let data = tempfile::tempdir().unwrap();
        let library = Library::of(&Store::in_folder(&data)).unwrap();
        std::fs::create_dir(&library.folder).unwrap();
        for age in 0..count {
            std::fs::write(library.path(&name(age)), "").unwrap();
        }
        (data, library)
    }

    #[test]
    fn pruning_spares_the_newest_the_renamed_and_high_scores_even_without_their_table() {
        let (_data, library) = library_of(MOST_KEPT + 5);
        let renamed = library.path("run-mine.replay".as_ref());
        std::fs::write(&renamed, "").unwrap();
        let unlisted = 300;
        record::<1>(&library.path(&name(unlisted)), 7);
        let mut scores = Scores::default();
        for (age, rules) in [(MOST_KEPT + 2, RULES), (MOST_KEPT + 3, RULES - 1)] {
            let mut listed = score(Difficulty::Normal, rules, 9);
            listed.replay = Some(name(age));
            scores.add(listed);
        }

        library.prune(&scores);
        let mut kept = vec![renamed];
        for age in (0..MOST_KEPT).chain([MOST_KEPT + 2, MOST_KEPT + 3, unlisted]) {
            kept.push(library.path(&name(age)));
        }
        assert_eq!(library.files(), kept);
    }

    #[test]
    fn better_runs_under_newer_rules_do_not_cost_an_old_best_its_replay() {
        let (_data, library) = library_of(MOST_KEPT);
        let old_best = library.path(&name(400));
        let eleventh = library.path(&name(399));
        record::<1>(&old_best, 1);
        record::<2>(&eleventh, 2);
        for age in 300..300 + TABLE_LENGTH {
            record::<2>(&library.path(&name(age)), 100);
        }

        library.prune(&Scores::default());
        assert!(old_best.exists());
        assert!(!eleventh.exists());
    }
}
