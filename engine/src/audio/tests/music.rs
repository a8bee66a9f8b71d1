//! Loops, cross-fades, damaged files and late decoders.

use super::support::{AT_ONCE, SWEEP, TENTH_OF_A_SECOND, hundredths, mixed, steady, take, wav};
use crate::audio::decoder::Encoded;
use crate::audio::formats::SoundFile;
use crate::audio::looping_decoder::LoopingDecoder;
use crate::audio::output::Decoding;
use crate::audio::stream::{self, IfLate, Next};
use crate::audio::{Audio, Music, Sound, Synth, SynthBlock};
use std::ops::Range;
use std::time::Duration;

/// A WAV file that rises by one step a frame, and starts again once.
fn ramp(frames: usize) -> Vec<u8> {
    let samples: Vec<_> = (0..frames).map(|index| (index % 30_011) as i16).collect();
    wav(&samples)
}

fn looping(file: &[u8], repeat: &Range<usize>) -> Music {
    let music = Music::from_bytes(file).unwrap();
    music
        .looping(repeat.start as u64..repeat.end as u64)
        .unwrap()
}

/// Checks that `out` is the file's start and then its loop, over and over.
#[track_caller]
fn assert_loops(out: &[[f32; 2]], whole: &Sound, repeat: &Range<usize>) {
    let intro = whole.frames[..repeat.start].iter();
    let expected = intro.chain(whole.frames[repeat.clone()].iter().cycle());
    for (index, (heard, recorded)) in out.iter().zip(expected).enumerate() {
        let error = (heard[0] - recorded.left).abs() + (heard[1] - recorded.right).abs();
        assert!(error <= 1e-5, "frame {index} of the loop {repeat:?}");
    }
}

#[test]
fn loops_are_exact_to_the_sample_in_ogg_and_wav() {
    let loops = [0..48_000, 777..5000, 20_001..48_000, 31_234..40_000];
    for file in [SWEEP, &ramp(48_000)] {
        let whole = Sound::from_bytes(file).unwrap();
        assert_eq!(whole.length(), 48_000);
        for repeat in &loops {
            let music = looping(file, repeat);
            let out = mixed(120_000, |audio| audio.music(Some(&music), AT_ONCE));
            assert_loops(&out, &whole, repeat);
        }
    }
}

#[test]
fn loops_of_a_few_frames_and_loops_too_long_to_keep_are_exact() {
    let long_file = ramp(70_000);
    for (file, repeat, frames) in [
        (SWEEP, 0..1, 30_000),
        (SWEEP, 9000..9007, 30_000),
        (&long_file, 100..70_000, 220_000),
    ] {
        let music = looping(file, &repeat);
        let out = mixed(frames, |audio| audio.music(Some(&music), AT_ONCE));
        assert_loops(&out, &Sound::from_bytes(file).unwrap(), &repeat);
    }
}

#[test]
fn without_threads_each_frame_decodes_enough() {
    let repeat = 777..5000;
    let (mut audio, mut mixer) = Audio::with_decoding(Decoding::EachFrame);
    audio.music(Some(&looping(SWEEP, &repeat)), AT_ONCE);
    let mut out = vec![[0.0; 2]; 120_000];
    for buffer in out.chunks_mut(800) {
        mixer.mix_without_waiting(buffer);
        audio.next_frame();
    }
    assert_loops(&out, &Sound::from_bytes(SWEEP).unwrap(), &repeat);
}

#[test]
fn a_late_decoder_pauses_its_music_and_no_other_sound() {
    let (mut audio, mut mixer) = Audio::with_decoding(Decoding::EachFrame);
    let music = Music::from_bytes(&wav(&[8192; 1000])).unwrap();
    audio.music(Some(&music), AT_ONCE);
    audio.play(&steady(0.5, 100_000));

    // No frame passes, so nothing is decoded after the first second.
    let mut out = vec![[0.0; 2]; 60_000];
    mixer.mix_without_waiting(&mut out);
    assert_eq!(out[47_000], [0.75; 2]);
    assert_eq!(out[49_000], [0.5; 2]);

    audio.next_frame();
    mixer.mix_without_waiting(&mut out[..100]);
    assert_eq!(out[0], [0.75; 2]);
}

#[test]
fn a_stream_is_late_until_it_is_refilled_and_its_writer_ends_with_its_reader() {
    let decoder = SoundFile::read(SWEEP).unwrap().decoder().unwrap();
    let (mut writer, mut reader) = stream::open(LoopingDecoder::new(decoder, Some(0..100)));
    assert!((0..48_000).any(|_| reader.next(IfLate::Pause) == Next::Late));
    writer.refill();
    assert!(matches!(reader.next(IfLate::Pause), Next::Frame(_)));

    assert!(!writer.is_finished());
    drop(reader);
    assert!(writer.is_finished());
}

#[test]
fn a_file_that_plays_once_is_heard_to_its_last_frame() {
    let music = Music::from_bytes(&wav(&[8192; 60_000])).unwrap().once();
    let out = mixed(61_000, |audio| audio.music(Some(&music), AT_ONCE));
    assert!(out[..60_000].iter().all(|frame| *frame == [0.25; 2]));
    assert!(out[60_000..].iter().all(|frame| *frame == [0.0; 2]));
}

#[test]
fn naming_the_same_music_again_changes_nothing_and_other_music_cross_fades() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    let first = Music::from(steady(0.2, 999));
    audio.music(Some(&first), AT_ONCE);
    audio.music(Some(&first.clone()), Duration::from_secs(9));
    assert_eq!(hundredths(take(&mut mixer, 5000)[4000]), [20, 20]);

    let second = Music::from(steady(0.6, 10_000)).once();
    audio.music(Some(&second), TENTH_OF_A_SECOND);
    let out = take(&mut mixer, 12_000);
    assert_eq!(hundredths(out[2400]), [40, 40]);
    assert_eq!(hundredths(out[9000]), [60, 60]);
    assert_eq!(hundredths(out[11_000]), [0, 0]);
}

#[test]
fn a_bad_file_and_a_bad_loop_are_errors() {
    let error = Sound::from_bytes(b"ID3 not a sound").unwrap_err();
    assert!(error.cause().contains("an ID3 tag and no sound"));

    let music = Music::from_bytes(SWEEP).unwrap();
    let error = music.looping(48_000..).unwrap_err();
    assert!(error.cause().contains("48000 frames"));
}

#[test]
fn cut_files_are_errors_or_play_as_far_as_they_go() {
    let mut still_sounding = 0;
    for length in (0..SWEEP.len()).step_by(211) {
        let Ok(music) = Music::from_bytes(&SWEEP[..length]) else {
            continue;
        };
        let out = mixed(60_000, |audio| audio.music(Some(&music), AT_ONCE));
        if out[59_000] != [0.0; 2] {
            still_sounding += 1;
        }
    }
    assert!(still_sounding > 0);
}

/// Each sample is a thousandth above the last.
struct Counter(u16);

impl Synth for Counter {
    fn fill(&mut self, block: &mut SynthBlock) {
        for [left, _] in block {
            *left += f32::from(self.0) / 1000.0;
            self.0 += 1;
        }
    }
}

#[test]
fn a_synth_is_heard_sample_for_sample_and_starts_once_however_often_it_is_named() {
    let music = Music::from_synth(|| Counter(0));
    let (mut audio, mut mixer) = Audio::with_mixer();
    for start in [0, 100, 200] {
        audio.music(Some(&music.clone()), AT_ONCE);
        let mut out = [[0.0; 2]; 100];
        mixer.mix(&mut out);
        for (index, frame) in out.into_iter().enumerate() {
            assert_eq!(frame, [(start + index) as f32 / 1000.0, 0.0]);
        }
    }
}
