//! A panic in a run that is being recorded saves the run, with the tick that panicked.

use super::fatal_ticks::{BUG, Bug, Buggy, FATAL_TICK, inputs, start};
use super::toy::assert_mentions;
use crate::input::Input;
use crate::panics::catch_panic;
use crate::replay::{Destination, Info, Label, Recorder, Verdict, verify};
use std::path::Path;
use std::time::Duration;
use tempfile::NamedTempFile;
use tierce_pacing::Error;

fn recorder(file: Option<&Path>) -> Recorder<Buggy> {
    let destination = file.map(|file| Destination::create(file).unwrap());
    Recorder::new(start(), Label::default(), destination).unwrap()
}

/// Plays on from where the recorder is, until the game panics.
fn crash(recorder: &mut Recorder<Buggy>, bug: Bug) -> Error {
    BUG.set(bug);
    let played = catch_panic(|| {
        for &input in &inputs()[recorder.run().ticks() as usize..] {
            recorder.step(Input::from_levels(input)).unwrap();
        }
        Ok(())
    });
    played.unwrap_err()
}

#[track_caller]
fn assert_reproduces(file: &Path, error: &Error) {
    let report = verify::<Buggy>(file);
    assert_eq!(report.verdict, Verdict::Fault, "{report}");
    assert_eq!(report.fault_tick, Some(FATAL_TICK));
    let fault = report.fault.unwrap();
    assert_mentions(&fault.place, &["fatal_ticks.rs:"]);
    assert_eq!(Info::read(file).unwrap().fatal_tick.unwrap().fault, fault);
    let message = format!("{fault}; the run is saved as {}", file.display());
    assert_eq!(error.cause(), message);
}

#[test]
fn the_file_has_the_fatal_tick_and_the_message_says_where_both_are() {
    for bug in [Bug::Panic, Bug::PanicInOutcome] {
        let file = NamedTempFile::new().unwrap();
        let error = crash(&mut recorder(Some(file.path())), bug);
        assert_reproduces(file.path(), &error);
    }
}

#[test]
fn a_recorder_that_is_used_after_a_panic_leaves_the_file_as_it_is() {
    let file = NamedTempFile::new().unwrap();
    let mut recorder = recorder(Some(file.path()));
    recorder.keep_history(Duration::from_secs(1));
    let error = crash(&mut recorder, Bug::Panic);
    assert!(!recorder.rewind());
    assert!(recorder.step(Input::default()).is_err());
    assert!(recorder.finish(0.0).is_err());
    assert_reproduces(file.path(), &error);
}

#[test]
fn a_run_with_no_destination_is_saved_only_if_it_panics_and_without_what_was_rewound() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("crashes");
    let mut recorder = recorder(None);
    recorder.save_crash_in(&folder);
    recorder.keep_history(Duration::from_secs(1));
    for _ in 0..40 {
        recorder.step(Input::default()).unwrap();
    }
    assert!(recorder.rewind());
    assert!(!folder.exists());

    let error = crash(&mut recorder, Bug::Panic);
    let file = folder.read_dir().unwrap().next().unwrap().unwrap();
    assert_reproduces(&file.path(), &error);
}

#[test]
fn with_nowhere_to_save_the_message_is_only_the_panics() {
    let error = crash(&mut recorder(None), Bug::Panic);
    assert!(error.cause().ends_with("no door 77"), "{error}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_not_called_a_saved_run_even_after_its_warning() {
    let mut recorder = recorder(Some("/dev/full".as_ref()));
    let start = std::time::Instant::now();
    while recorder.warning().is_none() {
        assert!(start.elapsed().as_secs() < 60, "no warning came");
        std::thread::yield_now();
    }
    let error = crash(&mut recorder, Bug::Panic);
    assert_mentions(error, &["no door", "the crash is not saved: /dev/full"]);
}
