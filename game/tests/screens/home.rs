//! A player's folder, which a test fills beforehand and reads afterwards, and stages made for tests.

use crate::player::Player;
use refrain::rules::Game;
use serde::Deserialize;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use tierce::app::Store;
use tierce::prelude::*;
use tierce::replay::{Info, Playback, Verdict};
use tierce::testing::Harness;

/// The one stage that a test plays. It has no waves, and its bosses have one phase.
#[derive(Clone, Copy)]
pub enum Stage {
    /// Its bosses never fire, and fall to a few shots.
    Short,
    /// Its bosses never fire, and outlast any test.
    Long,
    /// Its bosses hit a ship that holds still as soon as they can.
    Lethal,
    /// Its bosses fill the field with 1,700 bullets that hardly move.
    Crowded,
}

impl Stage {
    fn toml(self) -> String {
        let health = match self {
            Self::Short => 20,
            Self::Long | Self::Lethal | Self::Crowded => 60_000,
        };
        let phase = format!("{{ name = 'Only', core = 'only', health = {health}, seconds = 99 }}");
        let boss = format!("{{ name = 'DUMMY', figure = 'metronome', phases = [{phase}] }}");
        format!(
            "name = 'Test'\ntheme = 0\nopening = []\nclosing = []\nmidboss = {boss}\nboss = {boss}"
        )
    }

    fn pattern(self) -> String {
        let actions = match self {
            Self::Short | Self::Long => "<wait>9999</wait>",
            Self::Lethal => "<fire><speed>10</speed><bullet/></fire><wait>3</wait>",
            Self::Crowded => {
                "<repeat><times>1700</times><action>
                   <fire><speed>0.01</speed><bullet/></fire>
                 </action></repeat>
                 <wait>9999</wait>"
            }
        };
        format!("<bulletml><action label='top'>{actions}</action></bulletml>")
    }
}

/// A room that flying up solves, and that flying down loses.
fn room(name: &str) -> String {
    format!(
        "name = '{name}'\nhint = 'Press {{refrain}}.'\nship = 'retrograde'\nplates = [[180, 360]]\n\
         fences = [{{ from = [0, 450], to = [360, 450] }}]"
    )
}

/// A score as its file has it.
#[derive(Debug, Deserialize)]
pub struct SavedScore {
    pub name: String,
    /// The first release wrote none.
    pub rules: Option<u32>,
    pub points: i64,
    pub ship: Option<String>,
    pub partner: Option<String>,
    #[serde(default)]
    pub continues: u32,
    pub won: bool,
    pub slowdown: f64,
    #[serde(default)]
    pub replay: PathBuf,
}

#[derive(Deserialize)]
struct SavedScores {
    score: Vec<SavedScore>,
}

pub struct Home {
    folder: TempDir,
    /// Holds the test's stage, in place of the game's own.
    assets: Option<TempDir>,
    /// Stands in front of those, as with `--assets`.
    overriding: Option<TempDir>,
}

impl Home {
    /// A home in which the game has never run.
    pub fn empty() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            assets: None,
            overriding: None,
        }
    }

    /// The home of a player who has met the lesson, with one stage and two puzzles to play.
    pub fn with(stage: Stage) -> Self {
        let assets = tempfile::tempdir().unwrap();
        let attract = refrain::assets().bytes("attract.replay").unwrap();
        write(&assets.path().join("attract.replay"), attract);
        write(&assets.path().join("stages/1.toml"), stage.toml());
        write(&assets.path().join("patterns/only.xml"), stage.pattern());
        write(&assets.path().join("puzzles/1.toml"), room("First"));
        write(&assets.path().join("puzzles/2.toml"), room("Second"));
        let lesson = format!("[[room]]\n{}", room("Only"));
        write(&assets.path().join("lesson.toml"), lesson);
        let mut home = Self::empty();
        home.assets = Some(assets);
        home.set_options("");
        home
    }

    /// Writes the options of a player who has met the lesson, with these lines too.
    pub fn set_options(&self, lines: &str) {
        self.write("options.toml", format!("has_met_lesson = true\n{lines}"));
    }

    /// Plays a copy of this file behind the title.
    pub fn set_attract_replay(&self, replay: &Path) {
        let assets = self.assets.as_ref().unwrap();
        fs::copy(replay, assets.path().join("attract.replay")).unwrap();
    }

    /// From now on, the game is started as with `--assets` and a folder that has this stage.
    pub fn override_with(&mut self, stage: Stage) {
        self.overriding = Self::with(stage).assets;
    }

    /// Changes the first puzzle in the folder of [`Self::override_with`], but not its name.
    pub fn override_puzzle(&self) {
        let folder = self.overriding.as_ref().unwrap();
        let changed = room("First").replace("450", "451");
        write(&folder.path().join("puzzles/1.toml"), changed);
    }

    /// Changes the stage's pattern in the folder of [`Self::override_with`].
    pub fn override_pattern(&self) {
        let folder = self.overriding.as_ref().unwrap();
        let changed = Stage::Short.pattern().replace("9999", "9998");
        write(&folder.path().join("patterns/only.xml"), changed);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        write(&self.path(name), contents);
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn app(&self) -> App<Game> {
        let Some(own) = &self.assets else {
            return refrain::app();
        };
        let mut assets = Assets::folder(own);
        if let Some(folder) = &self.overriding {
            assets = assets.with_mod(folder.path());
        }
        refrain::app().assets(assets)
    }

    /// Starts the game at its title.
    pub fn start(&self) -> Player {
        self.start_app(self.app())
    }

    /// As [`Self::start`], for an app that a test has changed.
    pub fn start_app(&self, app: App<Game>) -> Player {
        let store = Store::in_folder(&self.folder);
        Player::new(Harness::start(app, store).unwrap())
    }

    /// Starts the game as `play --seed 7` does, with these options.
    pub fn play(&self, options: &[(&str, &str)]) -> Player {
        let store = Store::in_folder(&self.folder);
        Player::new(Harness::play(self.app(), store, 7, options).unwrap())
    }

    /// The scores, in the order in which they were set.
    pub fn scores(&self) -> Vec<SavedScore> {
        if !self.path("scores.toml").exists() {
            return Vec::new();
        }
        let files = Assets::folder(&self.folder);
        files.toml::<SavedScores>("scores.toml").unwrap().score
    }

    /// From the oldest.
    pub fn replay_files(&self) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for entry in self.path("replays").read_dir().unwrap() {
            files.push(entry.unwrap().path());
        }
        files.sort();
        files
    }

    /// The newest replay, at its start.
    pub fn last_replay(&self) -> Playback<Game> {
        Playback::open(self.replay_files().last().unwrap()).unwrap()
    }

    /// The state in which the newest replay ends.
    pub fn last_state(&self) -> Game {
        let mut playback = self.last_replay();
        playback.seek(u32::MAX).unwrap();
        playback.run().state().clone()
    }

    /// What each replay says of itself, from the oldest. All of them must verify.
    pub fn replays(&self) -> Vec<Info> {
        let mut replays = Vec::new();
        for file in self.replay_files() {
            let report = refrain::versions::versions().verify(&file);
            assert_eq!(report.verdict, Verdict::Ok, "{report}");
            replays.push(report.info.unwrap());
        }
        replays
    }
}

fn write(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}
