//! Starting and stopping sounds and music.

use super::{Mixer, Music, Sound, mixer::Handover, music::Stream};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// Sounds that share a volume.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Group {
    /// The game's sounds.
    #[default]
    Effects,
    /// Music.
    Music,
    /// Menus' sounds.
    Interface,
    /// Dialogue.
    Speech,
}

/// How a sound is played. Values out of range are brought into it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playing {
    volume: f32,
    pan: f32,
    pitch: f32,
    fade_in: Duration,
    looping: bool,
    group: Group,
}

impl Default for Playing {
    fn default() -> Self {
        Self {
            volume: 1.0,
            pan: 0.0,
            pitch: 1.0,
            fade_in: Duration::ZERO,
            looping: false,
            group: Group::Effects,
        }
    }
}

fn within(value: f32, low: f32, high: f32) -> f32 {
    if value > low { value.min(high) } else { low }
}

fn decibels(volume: f32) -> Decibels {
    Decibels((20.0 * libm::log10f(within(volume, 0.0, 4.0))).max(Decibels::SILENCE.0))
}

fn over(duration: Duration) -> Tween {
    Tween {
        duration,
        ..Tween::default()
    }
}

impl Playing {
    /// Multiplies the samples, by 0 to 4.
    #[must_use]
    pub fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// From -1, left, to 1, right.
    #[must_use]
    pub fn pan(self, pan: f32) -> Self {
        Self {
            pan: within(pan, -1.0, 1.0),
            ..self
        }
    }

    /// Multiplies the speed, and so the pitch, by 1/16 to 16.
    #[must_use]
    pub fn pitch(self, pitch: f32) -> Self {
        Self {
            pitch: within(pitch, 0.0625, 16.0),
            ..self
        }
    }

    /// Rises from silence over this long.
    #[must_use]
    pub fn fade_in(self, fade_in: Duration) -> Self {
        Self { fade_in, ..self }
    }

    /// Repeats until its [`Voice`] is stopped.
    #[must_use]
    pub fn looping(self) -> Self {
        Self {
            looping: true,
            ..self
        }
    }

    /// Chooses the volume group.
    #[must_use]
    pub fn group(self, group: Group) -> Self {
        Self { group, ..self }
    }
}

/// A sound that was started. Dropping this lets it play on.
#[derive(Debug)]
pub struct Voice(Option<StaticSoundHandle>);

impl Voice {
    /// Fades it out over this long.
    pub fn stop(self, fade: Duration) {
        if let Some(mut handle) = self.0 {
            handle.stop(over(fade));
        }
    }
}

/// Plays sounds and music. With no device it does nothing. Each group plays 128 sounds at most.
pub struct Audio {
    /// With a track for each group.
    output: Option<(AudioManager<Handover>, Vec<TrackHandle>)>,
    started: Vec<Sound>,
    /// While it is set, no effect starts.
    pub(crate) hushed: bool,
    music: Option<(Music, Arc<OnceLock<Duration>>)>,
}

impl Audio {
    /// One that plays nothing.
    pub fn silent() -> Self {
        Self {
            output: None,
            started: Vec::new(),
            hushed: false,
            music: None,
        }
    }

    /// One whose samples come out of the mixer instead of a device.
    pub fn with_mixer() -> (Self, Mixer) {
        let Ok(mut manager) = AudioManager::<Handover>::new(AudioManagerSettings::default());
        let mixer = Mixer(
            manager
                .backend_mut()
                .0
                .take()
                .expect("kira starts its backend at once"),
        );
        let groups = (0..=Group::Speech as usize)
            .flat_map(|_| manager.add_sub_track(TrackBuilder::new()))
            .collect();
        (
            Self {
                output: Some((manager, groups)),
                ..Self::silent()
            },
            mixer,
        )
    }

    /// Starts a new frame, in which every sound may start again. The engine's loop calls it.
    pub fn next_frame(&mut self) {
        self.started.clear();
    }

    /// Starts a sound, unless it has started in this frame already.
    pub fn play(&mut self, sound: &Sound) {
        self.play_with(sound, Playing::default());
    }

    /// As [`play`](Self::play), with a volume, a pan and so on.
    pub fn play_with(&mut self, sound: &Sound, how: Playing) -> Voice {
        let repeated = self
            .started
            .iter()
            .any(|started| Arc::ptr_eq(&started.frames, &sound.frames));
        let wanted = !(repeated || self.hushed || sound.frames.is_empty());
        let Some((_, groups)) = self.output.as_mut().filter(|_| wanted) else {
            return Voice(None);
        };
        self.started.push(sound.clone());
        let settings = StaticSoundSettings::new()
            .volume(decibels(how.volume))
            .panning(how.pan)
            .playback_rate(f64::from(how.pitch))
            .loop_region(how.looping.then(kira::sound::Region::default))
            .fade_in_tween((!how.fade_in.is_zero()).then(|| over(how.fade_in)));
        let data = StaticSoundData {
            sample_rate: sound.sample_rate,
            frames: sound.frames.clone(),
            settings,
            slice: None,
        };
        Voice(groups[how.group as usize].play(data).ok())
    }

    /// Says which music should be playing, and cross-fades to it if another is. Call it as often as
    /// you like: a view that names its music on every tick is right after any seek.
    pub fn music(&mut self, music: Option<&Music>, fade: Duration) {
        let Some((_, groups)) = &mut self.output else {
            return;
        };
        if self
            .music
            .as_ref()
            .zip(music)
            .is_some_and(|((playing, _), wanted)| playing.is(wanted))
        {
            return;
        }
        if let Some((_, fade_out)) = self.music.take() {
            let _ = fade_out.set(fade);
        }
        self.music = music.and_then(|music| {
            Some((
                music.clone(),
                groups[Group::Music as usize]
                    .play(Stream::new(music, fade).ok()?)
                    .ok()?,
            ))
        });
    }

    /// Fades a group to a volume, where 0 is silence and 1 leaves the samples as they are.
    pub fn set_volume(&mut self, group: Group, volume: f32, fade: Duration) {
        if let Some((_, groups)) = &mut self.output {
            groups[group as usize].set_volume(decibels(volume), over(fade));
        }
    }

    /// As [`set_volume`](Self::set_volume), for everything.
    pub fn set_master_volume(&mut self, volume: f32, fade: Duration) {
        if let Some((manager, _)) = &mut self.output {
            manager
                .main_track()
                .set_volume(decibels(volume), over(fade));
        }
    }
}
