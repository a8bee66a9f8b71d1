//! A save is atomic: wherever its process is killed, the file holds the old value or the new.
//!
//! The process that saves is this test program again, with the variable `SAVER_JOB` set.

use crate::process::{Process, wait_until};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::process::{Command, ExitStatus, Stdio};
use std::{env, io};
use tempfile::TempDir;
use tierce::Result;
use tierce::app::{Context, Flow, Saved, Screen, Store};
use tierce::graphics::Canvas;
use tierce::testing::Harness;

/// The test that a saver is started as.
const SAVER_TEST: &str = "saving::a_save_replaces_the_file_and_never_writes_into_the_old_one";
const SAVER_JOB: &str = "SAVER_JOB";

/// `ulimit` measures files in blocks of this many bytes.
const BLOCK_BYTES: usize = 512;
const TEXT_BLOCKS: usize = 64;

/// So many that the saver is still at work when it is killed, and so few that an orphan ends.
const MANY_SAVES: u32 = 100_000;

#[derive(Default, Serialize, Deserialize)]
struct Diary {
    edition: u32,
    text: String,
}

impl Saved for Diary {
    const NAME: &str = "diary";
}

impl Diary {
    /// Its text follows from its number, so that a mix of two editions is noticed.
    fn edition(edition: u32) -> Self {
        let digit = (edition % 10).to_string();
        Self {
            edition,
            text: digit.repeat(TEXT_BLOCKS * BLOCK_BYTES),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Route {
    /// `Store::save` by itself, which finishes before it returns.
    Directly,
    /// The store of a running game, which finishes on another thread.
    ThroughAContext,
}

const ROUTES: [Route; 2] = [Route::Directly, Route::ThroughAContext];

/// What a saver does: it saves editions 1 to `last_edition` in its working folder.
#[derive(Serialize, Deserialize)]
struct Job {
    route: Route,
    last_edition: u32,
}

impl Job {
    fn once(route: Route) -> Self {
        Self {
            route,
            last_edition: 1,
        }
    }

    fn run(&self) {
        let store = Store::in_folder(env::current_dir().unwrap());
        match self.route {
            Route::Directly => self.save_editions(&store),
            Route::ThroughAContext => {
                let mut game = Harness::show(refrain::app(), store, |_| Ok(Blank)).unwrap();
                self.save_editions(game.context().store());
                game.close().unwrap();
            }
        }
    }

    fn save_editions(&self, store: &Store) {
        for edition in 1..=self.last_edition {
            store.save(&Diary::edition(edition)).unwrap();
        }
    }
}

struct Blank;

impl Screen for Blank {
    fn update(&mut self, _: &mut Context) -> Result<Flow> {
        Ok(Flow::Stay)
    }

    fn draw(&mut self, _: &mut Canvas) {}
}

/// A folder that starts with edition 0 saved in it.
struct SaveFolder {
    folder: TempDir,
}

impl SaveFolder {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Store::in_folder(&folder).save(&Diary::edition(0)).unwrap();
        Self { folder }
    }

    fn open(&self) -> File {
        File::open(self.folder.path().join("diary.toml")).expect("the file is gone")
    }

    #[track_caller]
    fn edition(&self) -> u32 {
        whole_edition_in(self.open())
    }

    /// Starts a saver, after the shell commands in `limits`.
    fn start(&self, job: &Job, limits: &str) -> Process {
        let script = format!("ulimit -c 0\n{limits}\nexec \"$0\" --exact {SAVER_TEST}");
        let mut command = Command::new("sh");
        command
            .args(["-c", &script])
            .arg(env::current_exe().unwrap())
            .env(SAVER_JOB, serde_json::to_string(job).unwrap())
            .current_dir(&self.folder)
            // If these led to files, the limit on a file's size would apply to them too.
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        Process::spawn(&mut command)
    }

    fn run(&self, job: &Job, limits: &str) -> ExitStatus {
        self.start(job, limits).wait()
    }
}

#[track_caller]
fn whole_edition_in(file: File) -> u32 {
    let text = io::read_to_string(file).unwrap();
    let Ok(diary) = toml::from_str::<Diary>(&text) else {
        panic!("the file is broken, at {} bytes", text.len());
    };
    let is_whole = diary.text == Diary::edition(diary.edition).text;
    assert!(is_whole, "edition {} is not whole", diary.edition);
    diary.edition
}

#[test]
fn a_save_replaces_the_file_and_never_writes_into_the_old_one() {
    if let Ok(job) = env::var(SAVER_JOB) {
        serde_json::from_str::<Job>(&job).unwrap().run();
        return;
    }
    for route in ROUTES {
        let folder = SaveFolder::new();
        let old_file = folder.open();
        assert!(folder.run(&Job::once(route), "").success());
        assert_eq!(folder.edition(), 1, "{route:?}");
        assert_eq!(whole_edition_in(old_file), 0, "{route:?}");
    }
}

/// The system kills a process that writes past its limit on a file's size. That puts the kill at a
/// chosen byte, with no luck needed.
#[test]
fn a_kill_at_the_start_the_middle_or_the_end_of_the_writing_leaves_the_old_value() {
    for route in ROUTES {
        for blocks in [0, 1, TEXT_BLOCKS / 2, TEXT_BLOCKS] {
            let folder = SaveFolder::new();
            let status = folder.run(&Job::once(route), &format!("ulimit -f {blocks}"));
            assert!(!status.success(), "{route:?} got past {blocks} blocks");
            assert_eq!(folder.edition(), 0, "{route:?}, at {blocks} blocks");

            // What the kill left does not get in the way of the next save.
            assert!(folder.run(&Job::once(route), "").success());
            assert_eq!(folder.edition(), 1);
        }
    }
}

/// With its signal ignored, the same limit makes the write fail, as a full disk does.
#[test]
fn a_write_that_fails_half_way_is_an_error_and_leaves_only_the_old_file() {
    let limits = format!("trap '' XFSZ\nulimit -f {}", TEXT_BLOCKS / 2);
    for route in ROUTES {
        let folder = SaveFolder::new();
        assert!(!folder.run(&Job::once(route), &limits).success());
        assert_eq!(folder.edition(), 0, "{route:?}");
        assert_eq!(fs::read_dir(&folder.folder).unwrap().count(), 1);
    }
}

#[test]
fn the_file_is_whole_at_every_look_during_a_stream_of_saves_and_after_a_kill() {
    for route in ROUTES {
        let job = Job {
            route,
            last_edition: MANY_SAVES,
        };
        for editions_before_the_kill in 1..=8 {
            let folder = SaveFolder::new();
            let saver = folder.start(&job, "");
            wait_until("saves", || folder.edition() >= editions_before_the_kill);
            saver.kill();
            assert!(folder.edition() >= editions_before_the_kill);
        }
    }
}
