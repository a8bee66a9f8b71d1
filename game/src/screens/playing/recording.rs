//! A replay that is read one tick after another, as scenes.

use crate::rules::Game;
use crate::scene::{Scene, Show};
use crate::view::GameView;
use tierce::app::AnyPlayback;
use tierce::prelude::*;
use tierce::replay::Playback;

pub trait Recording {
    /// Goes on by one tick. Returns false at its end.
    fn advance(&mut self) -> Result<bool>;
    fn scene(&self) -> &Scene;
}

/// A replay of any version of the rules.
pub struct AnyRecording {
    playback: AnyPlayback<GameView>,
    /// It is never drawn. Only its scene is read.
    view: GameView,
}

impl AnyRecording {
    pub fn new(playback: AnyPlayback<GameView>) -> Result<Self> {
        let mut view = GameView::background()?;
        playback.reset_view(&mut view);
        Ok(Self { playback, view })
    }
}

impl Recording for AnyRecording {
    fn advance(&mut self) -> Result<bool> {
        let ticks = self.playback.ticks();
        self.playback.seek(ticks + 1, &mut self.view)?;
        Ok(self.playback.ticks() > ticks)
    }

    fn scene(&self) -> &Scene {
        self.view.scene()
    }
}

/// A replay of today's rules, from the tick that it is at.
pub struct TodaysRecording {
    playback: Playback<Game>,
    scene: Scene,
}

impl TodaysRecording {
    pub fn new(playback: Playback<Game>) -> Self {
        let mut scene = Scene::with_room();
        Game::fill(playback.run(), &mut scene);
        Self { playback, scene }
    }
}

impl Recording for TodaysRecording {
    fn advance(&mut self) -> Result<bool> {
        let went_on = self.playback.step()?;
        Game::fill(self.playback.run(), &mut self.scene);
        Ok(went_on)
    }

    fn scene(&self) -> &Scene {
        &self.scene
    }
}
