//! Sounds, their voices and the volumes of groups.

use super::support::{AT_ONCE, TENTH_OF_A_SECOND, hundredths, mixed, steady, take};
use crate::audio::{Audio, Group, Playing, Sound};

/// 5000 frames of a sound that is 4000 frames of 0.5.
fn played(how: Playing) -> Vec<[f32; 2]> {
    mixed(5000, |audio| {
        audio.play_with(&steady(0.5, 4000), how);
    })
}

#[test]
fn volume_pan_pitch_and_looping_shape_the_samples() {
    let quiet = played(Playing::default().volume(0.5));
    assert_eq!(hundredths(quiet[1000]), [25, 25]);

    let left = played(Playing::default().pan(-1.0));
    assert_eq!(hundredths(left[1000]), [71, 0]);

    let high = played(Playing::default().pitch(2.0));
    assert_eq!(hundredths(high[1900]), [50, 50]);
    assert_eq!(hundredths(high[2100]), [0, 0]);

    let looped = played(Playing::default().looping());
    assert_eq!(hundredths(looped[4900]), [50, 50]);
}

#[test]
fn a_groups_volume_and_the_master_volume_multiply() {
    let out = mixed(2000, |audio| {
        audio.set_volume(Group::Effects, 0.0, AT_ONCE);
        audio.set_master_volume(0.5, AT_ONCE);
        audio.play(&steady(0.5, 4000));
        let in_a_menu = Playing::default().group(Group::Interface);
        audio.play_with(&steady(0.2, 4000), in_a_menu);
    });
    assert_eq!(hundredths(out[1000]), [10, 10]);
}

#[test]
fn the_last_of_any_number_of_volumes_counts() {
    let out = mixed(2000, |audio| {
        for _ in 0..5000 {
            audio.set_volume(Group::Effects, 0.1, AT_ONCE);
        }
        audio.set_volume(Group::Effects, 2.0, AT_ONCE);
        audio.play(&steady(0.2, 4000));
    });
    assert_eq!(hundredths(out[1000]), [40, 40]);
}

#[test]
fn the_output_is_clipped() {
    let out = mixed(10, |audio| {
        let sound = Sound::from_samples(48_000, [[0.5, -0.5]; 10]).unwrap();
        audio.play_with(&sound, Playing::default().volume(4.0));
    });
    assert_eq!(out[5], [1.0, -1.0]);
}

#[test]
fn a_sound_starts_once_a_frame_and_not_at_all_while_hushed() {
    let sound = steady(0.1, 4000);
    let out = mixed(2000, |audio| {
        for _ in 0..5 {
            audio.play(&sound);
        }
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
    let fading_in = Playing::default().fade_in(TENTH_OF_A_SECOND);
    let voice = audio.play_with(&steady(0.5, 48_000), fading_in);
    let rising = take(&mut mixer, 6000);
    assert!(rising.is_sorted_by_key(|frame| frame[0]));
    assert_eq!(hundredths(rising[0]), [0, 0]);
    // Half way in decibels, from a thousandth, is a gain of 0.032.
    assert_eq!(hundredths(rising[2400]), [2, 2]);
    assert_eq!(hundredths(rising[5999]), [50, 50]);

    voice.stop(TENTH_OF_A_SECOND);
    let falling = take(&mut mixer, 6000);
    assert!(falling.is_sorted_by_key(|frame| -frame[0]));
    assert_eq!(hundredths(falling[0]), [50, 50]);
    assert_eq!(hundredths(falling[5999]), [0, 0]);
}

#[test]
fn a_group_plays_128_sounds_and_has_room_again_when_they_end() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    for _ in 0..3 {
        for _ in 0..200 {
            audio.play(&steady(1.0 / 256.0, 100));
        }
        let speech = Playing::default().group(Group::Speech);
        audio.play_with(&steady(0.25, 100), speech);
        assert_eq!(take(&mut mixer, 200)[50], [0.75; 2]);
    }
}

#[test]
fn the_voice_of_a_finished_sound_stops_no_other() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    let finished = audio.play_with(&steady(0.1, 10), Playing::default());
    take(&mut mixer, 100);
    let playing = audio.play_with(&steady(0.5, 4000), Playing::default());

    finished.stop(AT_ONCE);
    assert_eq!(take(&mut mixer, 1000)[999], [0.5; 2]);
    playing.stop(AT_ONCE);
    assert_eq!(take(&mut mixer, 1000)[0], [0.0; 2]);
}

#[test]
fn dropping_the_audio_ends_its_sounds() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    audio.play_with(&steady(0.5, 10), Playing::default().looping());
    assert_eq!(take(&mut mixer, 100)[99], [0.5; 2]);
    drop(audio);
    assert_eq!(take(&mut mixer, 100)[0], [0.0; 2]);
}

#[test]
fn of_what_started_with_no_device_only_a_running_loop_is_heard_later() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    let looping = Playing::default().looping();
    // More than a group has room for, unless their places are freed.
    for _ in 0..200 {
        audio.play(&steady(0.1, 4000));
        let voice = audio.play_with(&steady(0.1, 4000), looping);
        voice.stop(TENTH_OF_A_SECOND);
        mixer.skip_unheard();
        audio.next_frame();
    }
    audio.play_with(&steady(0.25, 4000), looping);
    mixer.skip_unheard();
    assert_eq!(hundredths(take(&mut mixer, 1000)[500]), [25, 25]);
}
