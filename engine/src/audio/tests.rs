use super::*;
use std::time::Duration;

/// One second of a stereo sweep at 48 kHz, made by `tests/data/make`. No part of it is like another.
const SWEEP: &[u8] = include_bytes!("../../tests/data/sweep.ogg");
const NOW: Duration = Duration::ZERO;

fn steady(level: f32, frames: usize) -> Sound {
    Sound::from_samples(Mixer::SAMPLE_RATE, vec![[level; 2]; frames]).unwrap()
}

fn take(mixer: &mut Mixer, frames: usize) -> Vec<[f32; 2]> {
    let mut out = vec![[0.0; 2]; frames];
    out.chunks_mut(500).for_each(|buffer| mixer.mix(buffer));
    out
}

fn mixed(frames: usize, play: impl FnOnce(&mut Audio)) -> Vec<[f32; 2]> {
    let (mut audio, mut mixer) = Audio::with_mixer();
    play(&mut audio);
    take(&mut mixer, frames)
}

fn hundredths(frame: [f32; 2]) -> [i32; 2] {
    frame.map(|sample| (sample * 100.0).round() as i32)
}

fn wav(samples: &[i16]) -> Vec<u8> {
    let bytes = samples.len() as u32 * 2;
    let format = [16, 0x1_0001, 48_000, 96_000, 0x10_0002].map(u32::to_le_bytes);
    let head = [
        b"RIFF",
        &(36 + bytes).to_le_bytes()[..],
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &bytes.to_le_bytes(),
    ];
    head.concat()
        .into_iter()
        .chain(samples.iter().flat_map(|sample| sample.to_le_bytes()))
        .collect()
}

#[test]
fn volume_pan_pitch_and_groups_shape_the_samples() {
    let sound = steady(0.5, 4000);
    let with = |how| mixed(5000, |audio| _ = audio.play_with(&sound, how));
    assert_eq!(
        hundredths(with(Playing::default().volume(0.5))[1000]),
        [25, 25]
    );
    assert_eq!(
        hundredths(with(Playing::default().pan(-1.0))[1000]),
        [71, 0]
    );
    let high = with(Playing::default().pitch(2.0));
    assert_eq!(
        [1900, 2100].map(|frame| hundredths(high[frame])[0]),
        [50, 0]
    );
    assert_eq!(
        hundredths(with(Playing::default().looping())[4900]),
        [50, 50]
    );
    let quiet = mixed(2000, |audio| {
        audio.set_volume(Group::Effects, 0.0, NOW);
        audio.set_master_volume(0.5, NOW);
        audio.play(&sound);
        audio.play_with(
            &steady(0.2, 4000),
            Playing::default().group(Group::Interface),
        );
    });
    assert_eq!(hundredths(quiet[1000]), [10, 10]);
}

#[test]
fn a_sound_starts_once_a_frame_and_not_at_all_while_hushed() {
    let sound = steady(0.1, 4000);
    let out = mixed(2000, |audio| {
        (0..5).for_each(|_| audio.play(&sound));
        audio.next_frame();
        audio.play(&sound);
        audio.next_frame();
        audio.hushed = true;
        audio.play(&sound);
    });
    assert_eq!(hundredths(out[1000]), [20, 20]);
}

#[test]
fn a_sound_fades_in_and_out() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    let tenth = Duration::from_millis(100);
    let voice = audio.play_with(&steady(0.5, 48_000), Playing::default().fade_in(tenth));
    let rising = take(&mut mixer, 6000);
    voice.stop(tenth);
    let falling = take(&mut mixer, 6000);
    assert!(
        rising.is_sorted_by_key(|frame| frame[0]) && falling.is_sorted_by_key(|frame| -frame[0])
    );
    assert_eq!(
        [rising[0], rising[5999], falling[0], falling[5999]].map(|frame| hundredths(frame)[0]),
        [0, 50, 50, 0]
    );
}

#[test]
fn loops_are_exact_to_the_sample_in_ogg_and_wav() {
    let ramp = wav(&(0..48_000)
        .map(|index| (index % 30_011) as i16)
        .collect::<Vec<_>>());
    for file in [SWEEP, &ramp] {
        let whole = Sound::from_bytes(file).unwrap().frames;
        assert_eq!(whole.len(), 48_000);
        for (start, end) in [(0, 48_000), (777, 5000), (20_001, 48_000), (31_234, 40_000)] {
            let music = Music::from_bytes(file)
                .unwrap()
                .looping(start as u64..end as u64)
                .unwrap();
            let out = mixed(120_000, |audio| audio.music(Some(&music), NOW));
            let expected = whole[..start]
                .iter()
                .chain(whole[start..end].iter().cycle());
            let wrong = out
                .iter()
                .zip(expected)
                .position(|(a, b)| (a[0] - b.left).abs() + (a[1] - b.right).abs() > 1e-4);
            assert_eq!(wrong, None, "loop {start}..{end}");
        }
    }
}

#[test]
fn naming_the_same_music_again_changes_nothing_and_other_music_cross_fades() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    let (first, second) = (
        Music::from(steady(0.2, 999)),
        Music::from(steady(0.6, 10_000)).once(),
    );
    audio.music(Some(&first), NOW);
    audio.music(Some(&first.clone()), Duration::from_secs(9));
    assert_eq!(hundredths(take(&mut mixer, 5000)[4000]), [20, 20]);
    audio.music(Some(&second), Duration::from_millis(100));
    let out = take(&mut mixer, 12_000);
    assert_eq!(
        [2400, 9000, 11_000].map(|frame| hundredths(out[frame])[0]),
        [40, 60, 0]
    );
}

#[test]
fn bad_and_cut_files_are_errors_or_play_as_far_as_they_go() {
    assert!(
        Sound::from_bytes(b"ID3 not a sound")
            .unwrap_err()
            .cause()
            .contains("not a valid WAV or Ogg")
    );
    assert!(
        Music::from_bytes(SWEEP)
            .unwrap()
            .looping(48_000..)
            .unwrap_err()
            .cause()
            .contains("48000 frames")
    );
    let cuts = (0..SWEEP.len())
        .step_by(211)
        .filter_map(|length| Music::from_bytes(&SWEEP[..length]).ok());
    let played = cuts.map(|music| mixed(60_000, |audio| audio.music(Some(&music), NOW)));
    assert!(played.filter(|out| out[59_000] != [0.0; 2]).count() > 0);
}
