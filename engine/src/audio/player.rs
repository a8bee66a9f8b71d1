//! What a game calls to start and stop sounds and music.

use super::controls::MAX_TRACKS;
use super::fader::Decibels;
use super::mixer::Mixer;
use super::music::Music;
use super::output::{Decoding, Output};
use super::playing::{Group, Playing};
use super::sound::Sound;
use super::voice::Voice;
use std::time::Duration;

/// Plays sounds and music. With no device it does nothing. Each group plays 128 sounds at most.
///
/// Starting a sound, setting a volume and naming the music that is playing allocate nothing.
pub struct Audio {
    output: Option<Output>,
    started_this_frame: Vec<Sound>,
    /// While it is set, no effect starts.
    pub(crate) hushed: bool,
    current_music: Option<CurrentMusic>,
    group_volumes: [GroupVolume; Group::COUNT],
}

/// What is heard is the product of the two, so that neither undoes the other.
#[derive(Clone, Copy)]
struct GroupVolume {
    games: f32,
    players: f32,
}

impl GroupVolume {
    const FULL: Self = Self {
        games: 1.0,
        players: 1.0,
    };
}

/// The music that was named last.
struct CurrentMusic {
    music: Music,
    voice: Voice,
}

impl Audio {
    /// One that plays nothing.
    pub fn silent() -> Self {
        Self {
            output: None,
            started_this_frame: Vec::new(),
            hushed: false,
            current_music: None,
            group_volumes: [GroupVolume::FULL; Group::COUNT],
        }
    }

    /// One whose samples come out of the mixer instead of a device.
    pub fn with_mixer() -> (Self, Mixer) {
        if cfg!(target_family = "wasm") {
            Self::with_decoding(Decoding::EachFrame)
        } else {
            Self::with_decoding(Decoding::OnThreads)
        }
    }

    pub(super) fn with_decoding(decoding: Decoding) -> (Self, Mixer) {
        let (output, mixer) = Output::with_mixer(decoding);
        let audio = Self {
            output: Some(output),
            started_this_frame: Vec::with_capacity(MAX_TRACKS),
            ..Self::silent()
        };
        (audio, mixer)
    }

    /// Starts a new frame, in which every sound may start again. The engine's loop calls it.
    pub fn next_frame(&mut self) {
        self.started_this_frame.clear();
        if let Some(output) = &mut self.output {
            output.next_frame();
        }
    }

    /// Starts a sound, unless it has started in this frame already.
    pub fn play(&mut self, sound: &Sound) {
        self.play_with(sound, Playing::default());
    }

    /// As [`play`](Self::play), with a volume, a pan and so on.
    pub fn play_with(&mut self, sound: &Sound, how: Playing) -> Voice {
        if self.hushed || sound.frames.is_empty() || self.has_started_this_frame(sound) {
            return Voice::NONE;
        }
        let Some(output) = &mut self.output else {
            return Voice::NONE;
        };
        self.started_this_frame.push(sound.clone());
        output.start_sound(sound, how).unwrap_or(Voice::NONE)
    }

    fn has_started_this_frame(&self, sound: &Sound) -> bool {
        let mut started = self.started_this_frame.iter();
        started.any(|other| other.is_same(sound))
    }

    /// Says which music should be playing, and cross-fades to it if another is. Call it as often as
    /// you like: a view that names its music on every tick is right after any seek.
    pub fn music(&mut self, music: Option<&Music>, fade: Duration) {
        let Some(output) = &mut self.output else {
            return;
        };
        if let Some(current) = &self.current_music
            && let Some(wanted) = music
            && current.music.is_same(wanted)
        {
            return;
        }
        if let Some(previous) = self.current_music.take() {
            previous.voice.stop(fade);
        }
        if let Some(music) = music
            && let Some(voice) = output.start_music(music, fade)
        {
            let music = music.clone();
            self.current_music = Some(CurrentMusic { music, voice });
        }
    }

    /// The music that was named last.
    pub(crate) fn current_music(&self) -> Option<Music> {
        Some(self.current_music.as_ref()?.music.clone())
    }

    /// Fades a group to a volume, where 0 is silence and 1 leaves the samples as they are.
    /// It is multiplied by what the player has chosen in an [`OptionsScreen`](crate::ui::OptionsScreen).
    pub fn set_volume(&mut self, group: Group, volume: f32, fade: Duration) {
        self.group_volumes[group.index()].games = volume;
        self.fade_group(group, fade);
    }

    pub(crate) fn set_players_volume(&mut self, group: Group, volume: f32, fade: Duration) {
        self.group_volumes[group.index()].players = volume;
        self.fade_group(group, fade);
    }

    fn fade_group(&self, group: Group, fade: Duration) {
        if let Some(output) = &self.output {
            let GroupVolume { games, players } = self.group_volumes[group.index()];
            let request = &output.controls.group_volumes[group.index()];
            request.set(Decibels::from_gain(games * players), fade);
        }
    }

    /// As [`set_volume`](Self::set_volume), for everything.
    pub fn set_master_volume(&mut self, volume: f32, fade: Duration) {
        if let Some(output) = &self.output {
            let request = &output.controls.master_volume;
            request.set(Decibels::from_gain(volume), fade);
        }
    }
}
