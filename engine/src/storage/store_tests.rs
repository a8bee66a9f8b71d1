//! A store and its files on a real disk.

use super::saved::Saved;
use super::store::Store;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use tierce_core::{ErrorKind, Result};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Progress {
    level: u32,
    name: String,
}

impl Saved for Progress {
    const NAME: &'static str = "progress";
    const VERSION: u32 = 2;

    fn upgrade(_: u32, text: &str) -> Result<Self> {
        Store::parse(&text.replace("stage", "level"))
    }
}

struct Fixture {
    folder: tempfile::TempDir,
    store: Store,
    file: PathBuf,
}

fn store_with(contents: &[u8]) -> Fixture {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::in_folder(&folder);
    let file = folder.path().join("progress.toml");
    fs::write(&file, contents).unwrap();
    Fixture {
        folder,
        store,
        file,
    }
}

#[test]
fn an_old_file_as_notepad_saves_it_is_upgraded_and_saved_back() {
    let old = "\u{feff}version = 1\r\nstage = 3\r\nname = 'Zoë \"\u{5b50}'\r\n";
    let fixture = store_with(old.as_bytes());
    let expected = Progress {
        level: 3,
        name: "Zoë \"\u{5b50}".into(),
    };
    assert_eq!(fixture.store.load::<Progress>(), expected);

    fixture.store.save(&expected).unwrap();
    let saved = fs::read_to_string(&fixture.file).unwrap();
    assert!(saved.starts_with("version = 2\nlevel = 3"));
    assert_eq!(fixture.store.load::<Progress>(), expected);
}

#[test]
fn every_broken_file_is_set_aside_even_by_a_save() {
    let fixture = store_with(b"level = = 1");
    assert_eq!(fixture.store.load::<Progress>(), Progress::default());
    fs::write(&fixture.file, b"\xff\x00").unwrap();
    fixture.store.save(&Progress::default()).unwrap();

    let kept = |name| fs::read(fixture.folder.path().join(name)).unwrap();
    assert_eq!(kept("progress.broken.toml"), b"level = = 1");
    assert_eq!(kept("progress.broken-2.toml"), b"\xff\x00");
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    let fixture = store_with(b"version = 3");
    assert_eq!(fixture.store.load::<Progress>(), Progress::default());

    for store in [
        fixture.store.clone(),
        fixture.store.clone().with_background_saves(),
    ] {
        let error = store.save(&Progress::default()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Unsupported);
        store.change_later(|progress: &mut Progress| progress.level = 1);
        store.wait_for_saves();
        assert_eq!(fs::read(&fixture.file).unwrap(), b"version = 3");
    }
}

#[test]
fn a_background_save_is_loaded_at_once_and_the_last_one_ends_in_the_file() {
    let fixture = store_with(b"version = 2\nlevel = 0\nname = ''");
    let background = fixture.store.clone().with_background_saves();
    for level in 1..=200 {
        background
            .save(&Progress {
                level,
                name: String::new(),
            })
            .unwrap();
        assert_eq!(background.load::<Progress>().level, level);
    }

    background.wait_for_saves();
    assert_eq!(fixture.store.load::<Progress>().level, 200);
    let files = fixture.folder.path().read_dir().unwrap().count();
    assert_eq!(files, 1, "no temporary file is left");
}

#[test]
fn changes_return_before_they_are_made_and_are_made_in_order() {
    let fixture = store_with(b"version = 2\nlevel = 1\nname = 'kept'");
    let background = fixture.store.clone().with_background_saves();
    let (release, released) = std::sync::mpsc::channel();
    background.change_later(move |progress: &mut Progress| {
        let patience = std::time::Duration::from_secs(30);
        released.recv_timeout(patience).unwrap();
        progress.level += 1;
    });
    background.change_later(|progress: &mut Progress| progress.level *= 10);
    assert_eq!(fixture.store.load::<Progress>().level, 1);

    release.send(()).unwrap();
    assert_eq!(background.load::<Progress>().level, 20);
    background.change_later(|progress: &mut Progress| progress.level += 3);
    background.wait_for_saves();
    let saved: Progress = fixture.store.load();
    assert_eq!(saved.level, 23);
    assert_eq!(saved.name, "kept");
}

#[test]
fn a_change_may_use_the_store_and_one_that_panics_costs_only_itself() {
    let fixture = store_with(b"version = 2\nlevel = 1\nname = ''");
    let background = fixture.store.clone().with_background_saves();
    background.change_later(|_: &mut Progress| panic!("a game's mistake"));
    let inner = background.clone();
    background.change_later(move |progress: &mut Progress| {
        progress.level += inner.load::<Progress>().level;
        inner.change_later(|progress: &mut Progress| progress.level *= 10);
    });
    background.wait_for_saves();
    assert_eq!(fixture.store.load::<Progress>().level, 20);
}

#[test]
fn a_background_save_still_fails_at_once_where_nothing_can_be_written() {
    let fixture = store_with(b"");
    let inside_a_file = Store::in_folder(&fixture.file).with_background_saves();
    let error = inside_a_file.save(&Progress::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Io);
}

#[test]
fn data_that_toml_lacks_is_loaded_before_and_after_it_reaches_the_disk() {
    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Chests(BTreeMap<(i32, i32), Vec<Option<u8>>>);
    impl Saved for Chests {
        const NAME: &'static str = "chests";
    }
    let chests = Chests([((1, -2), vec![Some(3), None])].into());

    let fixture = store_with(b"");
    let background = fixture.store.clone().with_background_saves();
    background.save(&chests).unwrap();
    assert_eq!(background.load::<Chests>(), chests);
    background.wait_for_saves();
    assert_eq!(fixture.store.load::<Chests>(), chests);
}
