//! All that is heard of a run, and the music of the menus.

use super::band::{Direction, EchoVoice, Performance, Podium, library};
use super::effects::EventSounds;
use super::pieces::Theme;
use crate::rules::MOST_ECHOES;
use crate::scene::Scene;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use tierce::audio::Music;
use tierce::prelude::*;

/// How long the music of a menu and that of a run take to give way to each other.
const CROSSFADE: Duration = Duration::from_millis(600);
/// Online, a guess is put right within this many ticks, which are a third of a second.
const GUESSED_TICKS: u32 = 20;

/// Fades to a theme that follows no run, or with `None` to silence.
pub fn play_music(audio: &mut Audio, theme: Option<Theme>) {
    static PLAIN: [OnceLock<Option<Music>>; Theme::ALL.len()] =
        [const { OnceLock::new() }; Theme::ALL.len()];
    let Some(theme) = theme else {
        audio.music(None, CROSSFADE);
        return;
    };
    let music = PLAIN[theme as usize].get_or_init(|| band_at(Arc::new(Podium::new(theme))).ok());
    audio.music(music.as_ref(), CROSSFADE);
}

fn band_at(podium: Arc<Podium>) -> Result<Music> {
    let library = library()?;
    let start = move || Performance::new(library, Arc::clone(&podium));
    Ok(Music::from_synth(start))
}

/// The music and the effects of one run. One band plays all of its themes.
pub struct Soundtrack {
    podium: Arc<Podium>,
    music: Music,
    events: EventSounds,
    /// For how many ticks a scene must ask for another theme before it gets it.
    patience_ticks: u32,
    ticks_of_other_theme: u32,
}

impl Soundtrack {
    pub fn new() -> Result<Self> {
        let podium = Arc::new(Podium::new(Theme::Prelude));
        Ok(Self {
            music: band_at(Arc::clone(&podium))?,
            podium,
            events: EventSounds::new()?,
            patience_ticks: 0,
            ticks_of_other_theme: 0,
        })
    }

    /// Says that scenes rest on guesses. A game over that is taken back then does not make the
    /// band break its piece off.
    pub fn expect_corrections(&mut self) {
        self.patience_ticks = GUESSED_TICKS;
    }

    pub fn tick(&mut self, audio: &mut Audio, scene: &Scene) {
        let mut direction = direction(scene);
        direction.theme = self.steady_theme(direction.theme);
        self.podium.direct(direction);
        self.podium.count_tick();
        audio.music(Some(&self.music), CROSSFADE);
        self.events.play(audio, scene, self.podium.chord());
    }

    /// Follows a seek or a rewind. The music plays on, unless the new scene has another theme.
    pub fn jump(&mut self, scene: &Scene) {
        self.podium.direct(direction(scene));
        self.ticks_of_other_theme = 0;
        self.events.jump(scene);
    }

    /// The theme to play in a tick whose scene asks for this one.
    fn steady_theme(&mut self, wanted: Theme) -> Theme {
        let playing = self.podium.direction().theme;
        if wanted != playing && self.ticks_of_other_theme < self.patience_ticks {
            self.ticks_of_other_theme += 1;
            return playing;
        }
        self.ticks_of_other_theme = 0;
        wanted
    }
}

fn direction(scene: &Scene) -> Direction {
    let mut direction = Direction::plain(Theme::of_scene(scene));
    // What is played at the end goes on under the result.
    if scene.tally.ending.is_some() {
        return direction;
    }
    direction.expects_ticks = true;
    let seats = direction.voices.chunks_mut(MOST_ECHOES);
    for (player, voices) in scene.players.iter().zip(seats) {
        direction.is_muffled |= player.undo.is_some();
        for (voice, echo) in voices.iter_mut().zip(&player.echoes) {
            *voice = echo.as_ref().map(|echo| EchoVoice {
                kind: player.ship.kind,
                is_turned: echo.is_turned,
            });
        }
    }
    direction
}
