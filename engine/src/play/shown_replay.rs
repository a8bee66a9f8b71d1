//! A replay together with a view of it, behind a trait that hides the types of both. The viewer's
//! controls and the exporter work on that trait, so they are compiled once and not for every game.

use super::view::View;
use crate::audio::Audio;
use crate::graphics::Canvas;
use crate::input::Action;
use tierce_core::Result;
use tierce_core::replay::{Info, Playback};
use tierce_core::sim::Simulation;

/// How hard one action is held.
pub(crate) struct ActionLevel {
    pub name: &'static str,
    /// From 0 to 1.
    pub strength: f32,
}

pub(crate) trait ShownReplay {
    fn info(&self) -> &Info;

    /// How many ticks have run.
    fn ticks(&self) -> u32;

    /// As [`Playback::first_bad_tick`].
    fn first_bad_tick(&self) -> Option<u32>;

    /// Runs the next tick and shows it to the view. At the end it does nothing.
    fn step(&mut self, audio: &mut Audio) -> Result<()>;

    /// Jumps to the state after this many ticks, and resets the view.
    fn seek(&mut self, ticks: u32) -> Result<()>;

    /// As [`Playback::index`].
    fn index(&mut self, ticks: u32) -> Result<u32>;

    fn draw(&mut self, canvas: &mut Canvas);

    /// Every action of this player in the last tick.
    fn actions(&self, player: usize) -> Vec<ActionLevel>;
}

pub(super) struct PlaybackWithView<S: Simulation, V> {
    pub playback: Playback<S>,
    view: V,
}

impl<S: Simulation, V: View<S>> PlaybackWithView<S, V> {
    pub fn new(playback: Playback<S>, mut view: V) -> Self {
        view.reset(playback.run());
        Self { playback, view }
    }
}

impl<S: Simulation, V: View<S>> ShownReplay for PlaybackWithView<S, V> {
    fn info(&self) -> &Info {
        self.playback.info()
    }

    fn ticks(&self) -> u32 {
        self.playback.run().ticks()
    }

    fn first_bad_tick(&self) -> Option<u32> {
        self.playback.first_bad_tick()
    }

    fn step(&mut self, audio: &mut Audio) -> Result<()> {
        if self.playback.step()? {
            self.view.tick(self.playback.run(), audio);
        }
        Ok(())
    }

    fn seek(&mut self, ticks: u32) -> Result<()> {
        self.playback.seek(ticks)?;
        self.view.reset(self.playback.run());
        Ok(())
    }

    fn index(&mut self, ticks: u32) -> Result<u32> {
        self.playback.index(ticks)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.view.draw(self.playback.run(), canvas);
    }

    fn actions(&self, player: usize) -> Vec<ActionLevel> {
        let input = self.playback.run().input().player(player);
        let mut levels = Vec::new();
        for &action in S::Action::ALL {
            levels.push(ActionLevel {
                name: action.name(),
                strength: input.strength(action),
            });
        }
        levels
    }
}
