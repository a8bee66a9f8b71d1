//! The effects' samples, which are made once.

use super::effect::Effect;
use super::recipes::tones;
use crate::sound::synth::render;
use std::sync::LazyLock;
use tierce::audio::{Group, Mixer, Playing};
use tierce::prelude::*;

/// A menu's sounds.
#[derive(Clone, Copy)]
pub enum Cue {
    Move,
    Confirm,
    Back,
}

pub struct Effects {
    sounds: Vec<Sound>,
}

/// The effects, which are synthesised by the first call.
pub fn effects() -> Result<&'static Effects> {
    static EFFECTS: LazyLock<Result<Effects>> = LazyLock::new(Effects::synthesise);
    EFFECTS.as_ref().map_err(Clone::clone)
}

impl Effects {
    fn synthesise() -> Result<Self> {
        let mut sounds = Vec::new();
        for effect in Effect::ALL {
            let frames = render(&tones(effect)).into_iter().map(|sample| [sample; 2]);
            sounds.push(Sound::from_samples(Mixer::SAMPLE_RATE, frames)?);
        }
        Ok(Self { sounds })
    }

    pub(super) fn sound(&self, effect: Effect) -> &Sound {
        &self.sounds[effect as usize]
    }

    pub fn cue(&self, audio: &mut Audio, cue: Cue) {
        let effect = match cue {
            Cue::Move => Effect::MenuMove,
            Cue::Confirm => Effect::MenuConfirm,
            Cue::Back => Effect::MenuBack,
        };
        audio.play_with(
            self.sound(effect),
            Playing::default().group(Group::Interface),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_is_audible_leaves_room_for_the_music_and_ends_without_a_click() {
        for (number, effect) in Effect::ALL.into_iter().enumerate() {
            assert_eq!(effect as usize, number);
            let samples = render(&tones(effect));
            let peak = samples.iter().copied().map(f32::abs).fold(0.0, f32::max);
            assert!((0.01..0.75).contains(&peak), "{effect:?}: {peak}");
            assert!(samples[0].abs() < 0.001, "{effect:?}");
            assert!(samples[samples.len() - 1].abs() < 0.001, "{effect:?}");
        }
    }
}
