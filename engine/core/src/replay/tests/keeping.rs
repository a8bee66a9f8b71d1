//! Recording to files, rewinding and seeking.

use super::toy::{Toy, Unreadable, assert_mentions, fresh, record};
use crate::input::{Button, Input, RandomInput};
use crate::replay::{Destination, Info, Label, Playback, Recorder, Recording, Verdict, verify};
use crate::sim::{InputSource, Rng, Run};
use std::path::Path;
use std::time::Duration;
use tempfile::NamedTempFile;

/// How long a test waits for what should happen at once, before it fails.
#[cfg(unix)]
const PATIENCE: Duration = Duration::from_secs(60);

fn play<F: Unreadable>(recorder: &mut Recorder<Toy<F>>, ticks: u32) {
    let mut input = RandomInput::new(recorder.run().ticks().into());
    for _ in 0..ticks {
        recorder.step(input.sample()).unwrap();
    }
}

fn recorder<F: Unreadable>(path: &Path) -> Recorder<Toy<F>> {
    let label = Label::default().player("Zoë").option("stage", "2");
    let destination = Destination::create(path).unwrap();
    Recorder::new(fresh(), label, Some(destination)).unwrap()
}

#[track_caller]
fn assert_holds(file: &NamedTempFile, verdict: Verdict, ticks: u32) -> Info {
    let report = verify::<Toy>(file);
    assert_eq!(report.verdict, verdict, "{report}");
    assert_eq!(report.ticks, ticks);
    report.info.unwrap()
}

#[test]
fn seeking_anywhere_agrees_with_straight_play_under_any_memory_cap() {
    let replay = record::<()>(2000);
    let mut straight = Playback::<Toy>::from_bytes("toy", &replay).unwrap();
    let mut hashes = vec![straight.run().hash().unwrap()];
    while straight.step().unwrap() {
        hashes.push(straight.run().hash().unwrap());
    }
    for limit in [0, 1000, usize::MAX] {
        let mut playback = Playback::<Toy>::from_bytes("toy", &replay).unwrap();
        playback.snapshots.most_bytes = limit;
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let tick = rng.below(2001);
            playback.seek(tick).unwrap();
            playback.index(17).unwrap();
            assert_eq!(playback.run().hash().unwrap(), hashes[tick as usize]);
            let events = if tick == 0 { vec![] } else { vec![tick] };
            assert_eq!(playback.run().events(), events);
            assert!(playback.snapshots.bytes <= limit);
            assert_eq!(playback.first_bad_tick(), None);
        }
    }
}

#[test]
fn a_recording_observes_a_run_that_a_source_feeds_and_its_owner_steps() {
    let file = NamedTempFile::new().unwrap();
    let destination = Destination::create(file.path()).unwrap();
    let mut source = |run: &Run<Toy>| match run.ticks() {
        ..40 => Input::default().with(Button::Right),
        _ => Input::default(),
    };
    let mut run = fresh::<()>();
    let start = run.state().player.x;
    let mut recording = Recording::start(&run, Label::default(), Some(destination)).unwrap();
    for _ in 0..100 {
        run.step(source.next_input(&run));
        recording.record(&run).unwrap();
    }
    drop(recording.finish(&run, 0.0).unwrap());
    assert_eq!(run.state().player.x, start + 40.0);
    assert_holds(&file, Verdict::Ok, 100);
}

#[test]
fn a_recording_that_misses_a_tick_says_so_and_leaves_a_truncated_file() {
    let file = NamedTempFile::new().unwrap();
    let destination = Destination::create(file.path()).unwrap();
    let mut run = fresh::<()>();
    let mut recording = Recording::start(&run, Label::default(), Some(destination)).unwrap();
    run.step(Input::default());
    recording.record(&run).unwrap();
    assert_mentions(recording.record(&run).unwrap_err(), &["every tick once"]);
    run.step(Input::default());
    run.step(Input::default());
    assert_mentions(recording.record(&run).unwrap_err(), &["every tick once"]);
    assert_mentions(
        recording.finish(&run, 0.0).unwrap_err(),
        &["every tick once"],
    );
    assert_holds(&file, Verdict::Truncated, 1);
}

#[test]
fn a_dropped_recorder_leaves_a_truncated_file_with_every_tick_and_its_label() {
    let file = NamedTempFile::new().unwrap();
    play(&mut recorder::<()>(file.path()), 100);
    let header = assert_holds(&file, Verdict::Truncated, 100).header;
    assert_eq!(header.player, "Zoë");
    assert_eq!(header.options["stage"], "2");
    assert_eq!(header.actions, ["Left", "Right", "Up", "Down", "A", "B"]);
    assert_eq!(header.rerecorded, None);
    assert_mentions(
        Destination::create(file.path()).unwrap_err(),
        &["exists already"],
    );
}

#[test]
fn overwriting_leaves_nothing_of_a_longer_file() {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, record::<()>(1000)).unwrap();
    let destination = Destination::overwrite(file.path()).unwrap();
    let recorder = Recorder::new(fresh::<()>(), Label::default(), Some(destination)).unwrap();
    drop(recorder.finish(0.0).unwrap());
    assert_holds(&file, Verdict::Ok, 0);
}

#[test]
fn a_rewound_recording_holds_only_what_was_kept() {
    let file = NamedTempFile::new().unwrap();
    let mut recorder = recorder::<()>(file.path());
    recorder.keep_history(Duration::from_secs(1));
    play(&mut recorder, 200);
    for _ in 0..11 {
        assert!(recorder.rewind());
    }
    assert!(!recorder.rewind());
    assert_eq!(recorder.run().ticks(), 138);
    play(&mut recorder, 12);
    drop(recorder.finish(0.25).unwrap());
    let info = assert_holds(&file, Verdict::Ok, 150);
    assert_eq!(info.summary.unwrap().slowdown, 0.25);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_gives_one_warning_and_the_run_goes_on() {
    let mut recorder = recorder::<()>("/dev/full".as_ref());
    let start = std::time::Instant::now();
    let warning = loop {
        if let Some(warning) = recorder.warning() {
            break warning.to_string();
        }
        assert!(start.elapsed() < PATIENCE, "no warning came");
        std::thread::yield_now();
    };
    assert!(
        warning.starts_with("/dev/full: recording stopped (No space"),
        "{warning}"
    );
    play(&mut recorder, 100);
    assert_eq!(recorder.warning(), None);
    assert_eq!(recorder.run().ticks(), 100);
    let mut saving = recorder.finish(0.0).unwrap().unwrap();
    assert_eq!(saving.wait(), Ok(()));
}

#[test]
#[cfg(unix)]
fn a_disk_that_does_not_answer_holds_up_no_tick() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    let made = std::process::Command::new("mkfifo").arg(&pipe).status();
    assert!(made.unwrap().success());

    // On a thread of its own, so that the test fails, and does not hang, if a tick is held up.
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        // Nothing reads the pipe until the whole run is over.
        let mut recorder = recorder::<()>(&pipe);
        play(&mut recorder, 20_000);
        let _saving = recorder.finish(0.0).unwrap();
        sender.send(std::fs::read(pipe).unwrap())
    });
    let replay = receiver.recv_timeout(PATIENCE).unwrap();
    assert_eq!(
        crate::replay::verify_bytes::<Toy>(&replay).verdict,
        Verdict::Ok
    );
}
