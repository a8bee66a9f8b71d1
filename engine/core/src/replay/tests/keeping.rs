//! Recording to files, seeking, and rules that change.

use super::*;
use std::{path::Path, time::Duration};

fn play<F: Fault>(recorder: &mut Recorder<Toy<F>>, ticks: u32) {
    let mut input = RandomInput::new(recorder.run().ticks().into());
    (0..ticks).for_each(|_| recorder.step(input.sample()).unwrap());
}

fn recorder<F: Fault>(path: &Path) -> Recorder<Toy<F>> {
    Recorder::new(
        fresh(),
        Label::default().player("Zoë"),
        Some(Destination::create(path).unwrap()),
    )
    .unwrap()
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
        let (mut playback, mut rng) = (
            Playback::<Toy>::from_bytes("toy", &replay).unwrap(),
            Rng::new(1),
        );
        playback.snapshot_limit = limit;
        for _ in 0..200 {
            let tick = rng.below(2001);
            playback.seek(tick).unwrap();
            playback.index(17).unwrap();
            assert_eq!(playback.run().hash().unwrap(), hashes[tick as usize]);
            assert_eq!(
                playback.run().events().first(),
                Some(&tick).filter(|_| tick > 0)
            );
            assert!(playback.snapshot_bytes() <= limit && playback.first_bad_tick().is_none());
        }
    }
}

#[test]
fn a_recorder_dropped_by_a_panic_leaves_a_truncated_file_with_every_tick() {
    let file = tempfile::NamedTempFile::new().unwrap();
    play(&mut recorder::<()>(file.path()), 100);
    let report = verify::<Toy>(&file);
    assert_eq!(
        (
            report.verdict,
            report.ticks,
            &*report.info.unwrap().header.player
        ),
        (Verdict::Truncated, 100, "Zoë")
    );
    assert!(
        Destination::create(file.path())
            .unwrap_err()
            .cause()
            .contains("exists already")
    );
}

#[test]
fn a_rewound_recording_holds_only_what_was_kept() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut recorder = recorder::<()>(file.path());
    recorder.keep_history(Duration::from_secs(1));
    play(&mut recorder, 200);
    while recorder.rewind() {}
    assert_eq!(recorder.run().ticks(), 138);
    play(&mut recorder, 12);
    drop(recorder.finish(0.25).unwrap());
    let report = verify::<Toy>(&file);
    assert_eq!(
        (
            report.verdict,
            report.ticks,
            report.info.unwrap().summary.unwrap().slowdown
        ),
        (Verdict::Ok, 150, 0.25)
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_gives_one_warning_and_the_run_goes_on() {
    let mut recorder = recorder::<()>("/dev/full".as_ref());
    let warning = std::iter::repeat_with(|| recorder.warning())
        .flatten()
        .next()
        .unwrap();
    assert!(
        warning
            .to_string()
            .starts_with("/dev/full: recording stopped (No space"),
        "{warning}"
    );
    play(&mut recorder, 100);
    assert_eq!((recorder.warning(), recorder.run().ticks()), (None, 100));
    assert_eq!(recorder.finish(0.0).unwrap().unwrap().wait(), Ok(()));
}

#[test]
#[cfg(unix)]
fn a_disk_that_does_not_answer_holds_up_no_tick() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    // Nothing reads the pipe until the whole run is over.
    let mut recorder = recorder::<()>(&pipe);
    play(&mut recorder, 20_000);
    let _saving = recorder.finish(0.0).unwrap();
    assert_eq!(
        verify_bytes::<Toy>(&std::fs::read(pipe).unwrap()).verdict,
        Verdict::Ok
    );
}
