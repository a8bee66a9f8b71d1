//! The replay that plays behind the title, over and over.

use crate::versions::versions;
use crate::view::GameView;
use tierce::app::AnyPlayback;
use tierce::prelude::*;

/// It may be of any version of the rules.
const ASSET: &str = "attract.replay";

pub struct Attract {
    playback: AnyPlayback<GameView>,
    view: GameView,
}

impl Attract {
    pub fn load(assets: &Assets) -> Result<Self> {
        let playback = versions().from_bytes(ASSET, &assets.bytes(ASSET)?)?;
        let mut view = GameView::background()?;
        playback.reset_view(&mut view);
        Ok(Self { playback, view })
    }

    pub fn tick(&mut self, audio: &mut Audio) -> Result<()> {
        let went_on = self.playback.step(&mut self.view, audio)?;
        if !went_on {
            self.playback.seek(0, &mut self.view)?;
        }
        Ok(())
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.playback.draw(&mut self.view, canvas);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_starts_again_after_its_last_tick() {
        let mut attract = Attract::load(&crate::program::assets()).unwrap();
        let end = attract.playback.info().ticks;
        attract.playback.seek(end - 1, &mut attract.view).unwrap();
        for expected in [end, 0, 1] {
            attract.tick(&mut Audio::silent()).unwrap();
            assert_eq!(attract.view.scene().ticks, expected);
        }
    }
}
