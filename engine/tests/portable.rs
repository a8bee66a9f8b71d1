//! What a game uses in place of the standard library, so that it runs in a browser too.

use std::fs;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::{Duration, SystemTime};
use tierce::ErrorKind;
use tierce::app::{Store, calendar_time, run_in_background};

/// How long a test waits for what should happen at once, before it fails.
const PATIENCE: Duration = Duration::from_secs(30);

#[test]
fn a_store_lists_the_files_of_one_folder_in_order_and_removes_one() {
    let data = tempfile::tempdir().unwrap();
    let store = Store::in_folder(&data);
    let notes = data.path().join("notes");
    fs::create_dir_all(notes.join("deeper")).unwrap();
    for name in ["b", "deeper/d", "a", "c"] {
        fs::write(notes.join(name), "").unwrap();
    }
    let paths = |names: &[&str]| Vec::from_iter(names.iter().map(|name| notes.join(name)));
    assert_eq!(store.list("notes"), paths(&["a", "b", "c"]));

    store.remove(notes.join("b")).unwrap();
    assert_eq!(store.list("notes"), paths(&["a", "c"]));
    let error = store.remove(notes.join("b")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Io);

    let none: [PathBuf; 0] = [];
    assert_eq!(store.list("missing"), none);
    assert_eq!(Store::none().list(&notes), none);
}

#[test]
fn a_store_removes_nothing_outside_its_folder() {
    let parent = tempfile::tempdir().unwrap();
    let data = parent.path().join("data");
    let other = parent.path().join("other");
    fs::create_dir(&data).unwrap();
    fs::write(&other, "").unwrap();

    for path in [other.clone(), data.join("../other")] {
        let error = Store::in_folder(&data).remove(path).unwrap_err();
        assert!(error.cause().contains("outside"), "{error}");
    }
    assert!(Store::none().remove(&other).is_err());
    assert!(other.exists());
}

#[test]
fn the_calendar_counts_from_1970() {
    let year = |time: Duration| time.as_secs() / (365 * 86_400);
    let by_system = SystemTime::UNIX_EPOCH.elapsed().unwrap();
    assert!(year(calendar_time()).abs_diff(year(by_system)) <= 1);
}

#[test]
fn a_job_in_the_background_does_not_hold_up_its_caller() {
    let (release, released) = mpsc::channel();
    let (report, outcome) = mpsc::channel();
    run_in_background(move || report.send(released.recv_timeout(PATIENCE)).unwrap());
    release.send("go on").unwrap();
    assert_eq!(outcome.recv_timeout(PATIENCE), Ok(Ok("go on")));
}
