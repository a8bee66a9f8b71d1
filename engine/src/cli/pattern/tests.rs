//! `pattern view`, with no window.

use super::view::PatternView;
use crate::prelude::*;
use crate::storage::Store;
use crate::testing::Harness;
use tempfile::NamedTempFile;

/// Fires one slow bullet.
const SHOT: &str =
    "<bulletml><action label='top'><fire><speed>1</speed><bullet/></fire></action></bulletml>";

/// The viewer notices a saved file well within this many frames.
const RELOAD_FRAMES: u32 = 40;

/// The harness needs a game, though the viewer uses none.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct NoGame(u8);

impl Simulation for NoGame {
    const ID: &str = "none";
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), _seed: u64) -> Result<Self> {
        Ok(Self(0))
    }

    fn tick(&mut self, _tick: &mut Tick<Self>) {}
}

struct Viewer {
    file: NamedTempFile,
    window: Harness,
}

impl Viewer {
    fn of(source: &str) -> Self {
        let file = NamedTempFile::new().unwrap();
        std::fs::write(&file, source).unwrap();
        let view = PatternView::open(file.path().to_owned(), 0.5).unwrap();
        let app = App::<NoGame>::drawing("None", |_, _| ());
        let mut window = Harness::show(app, Store::none(), |_| Ok(view)).unwrap();
        window.frames(2).unwrap();
        Self { file, window }
    }

    fn save(&mut self, source: &str) {
        std::fs::write(&self.file, source).unwrap();
        self.window.frames(RELOAD_FRAMES).unwrap();
    }

    fn shows(&self, text: &str) -> bool {
        self.window.text().contains(text)
    }
}

#[test]
fn a_warning_shows_until_the_file_is_mended() {
    let mut viewer = Viewer::of(&SHOT.replace("<bullet/>", "<speed>2</speed><bullet/>"));
    assert!(viewer.shows("warning 1 of 1: "));
    assert!(viewer.shows(":1:53: this <speed> is ignored"));
    assert!(viewer.shows("1 bullets"));
    viewer.save(SHOT);
    assert!(!viewer.shows("warning 1 of"));
}

#[test]
fn the_last_good_version_runs_on_under_an_error() {
    let mut viewer = Viewer::of(SHOT);
    viewer.save("<bulletml>");
    viewer.window.tap(Key::R).unwrap();
    assert!(viewer.shows("not well-formed"));
    assert!(viewer.shows("1 bullets"));
    viewer.save(SHOT);
    assert!(!viewer.shows("not well-formed"));
}

#[test]
fn keys_pause_step_change_the_rank_and_leave() {
    let mut viewer = Viewer::of(SHOT);
    viewer.window.tap(Key::Space).unwrap();
    viewer.window.tap(Key::Equals).unwrap();
    assert!(viewer.shows("rank 0.6  tick 0  0 bullets  paused"));
    viewer.window.tap(Key::Period).unwrap();
    assert!(viewer.shows("rank 0.6  tick 1  1 bullets  paused"));
    viewer.window.tap(Key::Escape).unwrap();
    assert!(!viewer.window.is_running());
}
