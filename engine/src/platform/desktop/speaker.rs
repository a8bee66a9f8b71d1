//! Feeds the mixer's output to SDL's audio device, and to another when that one is unplugged.
//!
//! Opening or closing a device holds the game's thread up for a few hundredths of a second. So it
//! is done only when something has changed, and never on a timer.

use crate::audio::Mixer;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};
use sdl2::sys::SDL_AudioDeviceEvent;
use sdl2::{AudioSubsystem, Sdl};

/// About 11 ms: quick enough for shots, and long enough not to crackle.
const BUFFER_FRAMES: u16 = 512;

/// What happened to the devices that play sound since the last poll.
#[derive(Clone, Copy, Default)]
pub(super) struct DeviceChanges {
    one_was_added: bool,
    ours_was_removed: bool,
}

impl DeviceChanges {
    pub fn on_added(&mut self, event: SDL_AudioDeviceEvent) {
        if event.iscapture == 0 {
            self.one_was_added = true;
        }
    }

    pub fn on_removed(&mut self, event: SDL_AudioDeviceEvent) {
        // Only an open device has a number.
        if event.iscapture == 0 && event.which != 0 {
            self.ours_was_removed = true;
        }
    }
}

/// SDL calls it on a thread of its own whenever the device wants samples.
struct Callback {
    /// The device stays paused until it is given the mixer.
    mixer: Option<Mixer>,
}

impl AudioCallback for Callback {
    type Channel = f32;

    fn callback(&mut self, out: &mut [f32]) {
        let (frames, _) = out.as_chunks_mut();
        match &mut self.mixer {
            Some(mixer) => mixer.mix_without_waiting(frames),
            None => frames.fill([0.0; 2]),
        }
    }
}

/// Plays until it is dropped.
pub(super) struct Speaker {
    device: Option<AudioDevice<Callback>>,
    /// The mixer waits here while there is no device.
    idle_mixer: Option<Mixer>,
    /// It is kept without a device too, since it reports new ones.
    subsystem: Option<AudioSubsystem>,
}

impl Speaker {
    /// With no device it is silent until one appears, and that is a warning.
    pub fn open(sdl: &Sdl, mixer: Mixer) -> Self {
        let mut speaker = Self {
            device: None,
            idle_mixer: Some(mixer),
            subsystem: None,
        };
        speaker.connect_or_warn(sdl);
        speaker
    }

    /// Call it in every frame.
    pub fn update(&mut self, sdl: &Sdl, changes: DeviceChanges) {
        if let Some(mixer) = &mut self.idle_mixer {
            mixer.skip_unheard();
        }
        if changes.ours_was_removed
            && let Some(device) = self.device.take()
        {
            self.idle_mixer = device.close_and_get_callback().mixer;
            self.connect_or_warn(sdl);
        } else if changes.one_was_added && self.device.is_none() {
            // The player has been told already that there is no sound.
            let _ = self.connect(sdl);
        }
    }

    /// If there is no sound, starts SDL's audio afresh. Only that finds a sound server, such as
    /// PulseAudio, that was started after the game; no event announces one.
    pub fn restart_if_silent(&mut self, sdl: &Sdl) {
        if self.device.is_none() {
            self.subsystem = None;
            let _ = self.connect(sdl);
        }
    }

    fn connect_or_warn(&mut self, sdl: &Sdl) {
        if let Err(cause) = self.connect(sdl) {
            log::warn!("there is no sound: {cause}");
        }
    }

    /// Hands the mixer to the system's default device.
    fn connect(&mut self, sdl: &Sdl) -> Result<(), String> {
        let subsystem = self.subsystem.insert(sdl.audio()?);
        // `sdl2` allows the device no change of format, so SDL converts if it must.
        let wanted = AudioSpecDesired {
            freq: Some(Mixer::SAMPLE_RATE as i32),
            channels: Some(2),
            samples: Some(BUFFER_FRAMES),
        };
        let mut device = subsystem.open_playback(None, &wanted, |_| Callback { mixer: None })?;
        device.lock().mixer = self.idle_mixer.take();
        device.resume();
        self.device = Some(device);
        Ok(())
    }
}
