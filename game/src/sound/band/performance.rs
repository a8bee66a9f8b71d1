//! The band at work: it follows the podium, keeps time, and makes the samples.

use super::ensemble::Ensemble;
use super::library::Library;
use super::note::BLOCK_SECONDS;
use super::podium::{Direction, Podium};
use super::reverb::Reverb;
use super::stand::Stand;
use super::voices::{Voices, approach};
use crate::sound::pieces::Theme;
use std::sync::Arc;
use tierce::audio::{Synth, SynthBlock};

/// With no tick for this long, the game is paused or rewinding. Slow motion ticks more often.
const STALL_SECONDS: f32 = 0.35;
/// The breath between two pieces. A theme that is asked for more briefly is never heard.
const CHANGE_SECONDS: f32 = 0.06;
/// How quickly muffled sound can change, from 0 to 1. This is about 450 Hz.
const MUFFLED_SPEED: f32 = 0.057;
const MUFFLED_GAIN: f32 = 0.55;

pub struct Performance {
    library: &'static Library,
    podium: Arc<Podium>,
    theme: Theme,
    pub(super) stand: Stand,
    /// The last stage that was interrupted, to go on with after its mid-boss.
    bookmark: Option<Bookmark>,
    seconds_to_step: f32,
    pub(super) ensemble: Ensemble,
    voices: Voices,
    reverb: Reverb,
    ticks_seen: u32,
    seconds_since_tick: f32,
    /// From 0, clear, to 1.
    muffling: f32,
    muffled_frame: [f32; 2],
}

#[derive(Clone, Copy)]
struct Bookmark {
    theme: Theme,
    section: usize,
}

impl Performance {
    pub fn new(library: &'static Library, podium: Arc<Podium>) -> Self {
        let theme = podium.direction().theme;
        Self {
            library,
            podium,
            theme,
            stand: Stand {
                score: library.score(theme),
                section: 0,
                step: 0,
            },
            bookmark: None,
            seconds_to_step: 0.0,
            ensemble: Ensemble::new(library),
            voices: Voices::new(),
            reverb: Reverb::new(),
            ticks_seen: 0,
            seconds_since_tick: 0.0,
            muffling: 0.0,
            muffled_frame: [0.0; 2],
        }
    }

    fn change_to(&mut self, theme: Theme) {
        let has_begun = self.stand.section > 0 || self.stand.step > 0;
        if has_begun && Theme::STAGES.contains(&self.theme) {
            self.bookmark = Some(Bookmark {
                theme: self.theme,
                section: self.stand.section,
            });
        }
        let section = match self.bookmark {
            Some(bookmark) if bookmark.theme == theme => bookmark.section,
            _ => 0,
        };
        self.theme = theme;
        self.stand = Stand {
            score: self.library.score(theme),
            section,
            step: 0,
        };
        self.ensemble.let_go();
        self.seconds_to_step = CHANGE_SECONDS;
    }

    fn keep_time(&mut self, direction: &Direction) {
        self.seconds_to_step -= BLOCK_SECONDS;
        if self.seconds_to_step > 0.0 {
            return;
        }
        self.seconds_to_step += self.stand.score.step_seconds();
        self.podium.set_chord(self.stand.chord());
        self.stand.play_step(&mut self.ensemble);
        self.voices
            .play_step(&self.stand, &direction.voices, &mut self.ensemble);
        self.stand.advance();
    }

    fn watch_ticks(&mut self) {
        let ticks = self.podium.ticks();
        if ticks == self.ticks_seen {
            self.seconds_since_tick += BLOCK_SECONDS;
        } else {
            self.ticks_seen = ticks;
            self.seconds_since_tick = 0.0;
        }
    }

    fn muffle(&mut self, block: &mut SynthBlock, direction: &Direction) {
        let is_stalled = direction.expects_ticks && self.seconds_since_tick > STALL_SECONDS;
        approach(
            &mut self.muffling,
            f32::from(is_stalled || direction.is_muffled),
        );
        for frame in block {
            for (sample, muffled) in frame.iter_mut().zip(&mut self.muffled_frame) {
                *muffled += (*sample - *muffled) * MUFFLED_SPEED;
                *sample += (*muffled * MUFFLED_GAIN - *sample) * self.muffling;
            }
        }
    }
}

impl Synth for Performance {
    fn fill(&mut self, block: &mut SynthBlock) {
        let direction = self.podium.direction();
        if direction.theme != self.theme {
            self.change_to(direction.theme);
        }
        self.watch_ticks();
        self.keep_time(&direction);
        self.voices.fade(&direction.voices);

        self.ensemble.add_notes(block, &self.voices.expressions);
        self.reverb.apply(block);
        self.ensemble.add_drums(block);
        self.muffle(block, &direction);
    }
}
