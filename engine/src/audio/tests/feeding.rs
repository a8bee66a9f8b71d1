//! Mixing ahead for a device that plays buffers at given times.

use super::support::{steady, take};
use crate::audio::feeder::Feeder;
use crate::audio::output::Decoding;
use crate::audio::{Audio, Mixer, Music};
use std::time::Duration;

const RATE: f64 = Mixer::SAMPLE_RATE as f64;

struct Device {
    audio: Audio,
    feeder: Feeder,
    /// Its clock moves by this many seconds at a time.
    clock_step: f64,
    now: f64,
    /// When all that it has been given will have played.
    end: Option<f64>,
    gaps: u32,
    heard: Vec<[f32; 2]>,
}

impl Device {
    fn new(clock_step: f64) -> Self {
        let (audio, mixer) = Audio::with_decoding(Decoding::EachFrame);
        Self {
            audio,
            feeder: Feeder::new(mixer),
            clock_step,
            now: 0.0,
            end: None,
            gaps: 0,
            heard: Vec::new(),
        }
    }

    fn frame(&mut self, seconds: f64) {
        self.now += seconds;
        self.audio.next_frame();
        let clock = (self.now / self.clock_step).floor() * self.clock_step;
        let Some(buffer) = self.feeder.feed(Some(clock)) else {
            return;
        };
        assert!(buffer.start_seconds >= clock, "it is too late");
        if let Some(end) = self.end {
            assert!(buffer.start_seconds >= end, "it overlaps");
            self.gaps += u32::from(buffer.start_seconds > end);
        }
        self.end = Some(buffer.start_seconds + buffer.frames.len() as f64 / RATE);
        self.heard.extend(buffer.frames);
    }

    fn run(&mut self, hz: u32, seconds: u32) {
        for _ in 0..hz * seconds {
            self.frame(f64::from(hz).recip());
        }
    }

    fn lead(&self) -> f64 {
        self.end.unwrap() - self.now
    }
}

#[test]
fn buffers_join_exactly_at_any_frame_rate_and_with_any_clock() {
    for hz in [8, 30, 60, 144] {
        for clock_step in [0.0027, 0.01, 0.043, 0.1] {
            let mut device = Device::new(clock_step);
            device.run(hz, 1);
            device.gaps = 0;
            device.run(hz, 4);
            assert_eq!(device.gaps, 0, "{hz} Hz, steps of {clock_step}");
        }
    }
}

#[test]
fn at_sixty_frames_a_second_the_lead_is_short_and_covers_a_dropped_frame() {
    let mut device = Device::new(0.01);
    for _ in 0..120 {
        device.frame(1.0 / 60.0);
        assert!(device.lead() < 0.055);
    }
    device.frame(2.0 / 60.0);
    assert_eq!(device.gaps, 0);
}

#[test]
fn a_slow_frame_lengthens_the_lead_for_a_while_and_a_stall_does_not() {
    let mut device = Device::new(0.01);
    device.run(60, 1);
    device.frame(5.0);
    assert_eq!(device.gaps, 1);
    assert!(device.lead() < 0.055);

    for _ in 0..3 {
        device.frame(0.1);
        device.run(60, 1);
    }
    assert_eq!(device.gaps, 2);
    device.run(60, 8);
    assert!(device.lead() < 0.055);
}

#[test]
fn where_frames_are_slow_the_lead_lasts_for_two() {
    let mut device = Device::new(0.001);
    device.run(10, 1);
    assert!((0.195..0.215).contains(&device.lead()));
}

#[test]
fn a_music_file_plays_whole_with_no_thread() {
    let music = Music::from_bytes(include_bytes!("../../../tests/data/sweep.ogg")).unwrap();
    let mut device = Device::new(0.01);
    device.audio.music(Some(&music), Duration::ZERO);
    device.run(4, 2);

    let (mut audio, mut mixer) = Audio::with_mixer();
    audio.music(Some(&music), Duration::ZERO);
    assert!(device.heard.len() > 48_000);
    assert!(device.heard == take(&mut mixer, device.heard.len()));
}

#[test]
fn until_the_device_plays_music_waits_and_effects_are_dropped() {
    let mut device = Device::new(0.01);
    let music = Music::from(steady(0.25, 100));
    device.audio.music(Some(&music), Duration::ZERO);
    device.audio.play(&steady(0.5, 48_000));
    assert!(device.feeder.feed(None).is_none());

    device.frame(0.02);
    assert!((device.heard[200][0] - 0.25).abs() < 0.001);
}
