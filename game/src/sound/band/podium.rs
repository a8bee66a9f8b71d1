//! What the game tells the band, and what the band tells it back. Neither ever waits for the other.

use crate::rules::{MOST_ECHOES, MOST_PLAYERS};
use crate::scene::ShipKind;
use crate::sound::pieces::Theme;
use crate::sound::score::Chord;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32};

/// Each place for an echo has a voice of its own.
pub const VOICES: usize = MOST_PLAYERS * MOST_ECHOES;

/// In a voice's byte, the bits below this one are its kind of ship.
const TURNED: u8 = 0x80;
/// It names no kind of ship.
const SILENT: u8 = 0x7f;
/// In a chord's byte, the bits below this one are its root.
const MINOR: u8 = 0x80;

/// What the band should be playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Direction {
    pub theme: Theme,
    /// The first player's echoes, and then the second's.
    pub voices: [Option<EchoVoice>; VOICES],
    /// Whether the music should sound as if from behind a door.
    pub is_muffled: bool,
    /// Whether ticks should keep coming. If they then stop, as in a pause, the music is muffled.
    pub expects_ticks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EchoVoice {
    pub kind: ShipKind,
    pub is_turned: bool,
}

impl Direction {
    /// A theme with no run to follow.
    pub fn plain(theme: Theme) -> Self {
        Self {
            theme,
            voices: [None; VOICES],
            is_muffled: false,
            expects_ticks: false,
        }
    }
}

/// The band may read half of a new direction, but it has the rest a millisecond later.
#[derive(Default)]
pub struct Podium {
    theme: AtomicU8,
    voices: [AtomicU8; VOICES],
    is_muffled: AtomicBool,
    expects_ticks: AtomicBool,
    ticks: AtomicU32,
    chord: AtomicU8,
}

impl Podium {
    pub fn new(theme: Theme) -> Self {
        let podium = Self::default();
        podium.direct(Direction::plain(theme));
        podium
    }

    pub fn direct(&self, direction: Direction) {
        self.theme.store(direction.theme as u8, Relaxed);
        for (shared, voice) in self.voices.iter().zip(direction.voices) {
            let byte = match voice {
                None => SILENT,
                Some(voice) if voice.is_turned => voice.kind as u8 | TURNED,
                Some(voice) => voice.kind as u8,
            };
            shared.store(byte, Relaxed);
        }
        self.is_muffled.store(direction.is_muffled, Relaxed);
        self.expects_ticks.store(direction.expects_ticks, Relaxed);
    }

    pub fn direction(&self) -> Direction {
        Direction {
            theme: Theme::ALL[usize::from(self.theme.load(Relaxed))],
            voices: self.voices.each_ref().map(read_voice),
            is_muffled: self.is_muffled.load(Relaxed),
            expects_ticks: self.expects_ticks.load(Relaxed),
        }
    }

    pub fn count_tick(&self) {
        self.ticks.fetch_add(1, Relaxed);
    }

    pub fn ticks(&self) -> u32 {
        self.ticks.load(Relaxed)
    }

    pub fn set_chord(&self, chord: Chord) {
        let quality = if chord.is_minor { MINOR } else { 0 };
        self.chord.store(chord.root as u8 | quality, Relaxed);
    }

    /// The chord that the band is playing.
    pub fn chord(&self) -> Chord {
        let byte = self.chord.load(Relaxed);
        Chord {
            root: (byte & !MINOR).into(),
            is_minor: byte & MINOR != 0,
        }
    }
}

fn read_voice(shared: &AtomicU8) -> Option<EchoVoice> {
    let byte = shared.load(Relaxed);
    Some(EchoVoice {
        kind: *ShipKind::ALL.get(usize::from(byte & !TURNED))?,
        is_turned: byte & TURNED != 0,
    })
}
