//! One version of a game's rules with its view, behind a trait that hides their types.

use crate::app::{Assets, Inspector, View, Viewer, builder::MakeScreen};
use crate::graphics::{Canvas, Layout};
use crate::replay::{Playback, Report};
use crate::sim::Simulation;
use crate::{Error, Result, TickRate, audio::Audio};
use std::{path::Path, sync::Arc};
use tierce_core::internal::{Depth, Tree, verify_file};

/// A film starts this many ticks early, so that the view's particles are there in its first frame.
const RUN_UP: u32 = 180;

pub(in crate::app) type MakeView<S> =
    Arc<dyn Fn(&Assets) -> Result<Box<dyn View<S>>> + Send + Sync>;

pub(in crate::app) struct Rules<S: Simulation> {
    pub layout: Layout,
    pub view: MakeView<S>,
}

pub(in crate::app) trait Ruleset: Send + Sync {
    fn version(&self) -> u32;
    fn format(&self) -> (Layout, TickRate);
    /// Deeply, if there are assets for the view.
    fn verify(
        &self,
        replay: &Path,
        deep: Option<&Assets>,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Report>;
    fn viewer(&self, replay: &Path, assets: &Assets) -> Result<MakeScreen>;
    fn state(&self, replay: &Path, tick: u32) -> Result<Tree>;
    fn film(&self, replay: &Path, assets: &Assets, first_tick: u32) -> Result<Box<dyn Film>>;
}

/// A replay and its view, going forwards only.
pub(in crate::app) trait Film {
    fn length(&self) -> u32;
    fn step(&mut self, audio: &mut Audio) -> Result<()>;
    fn draw(&mut self, canvas: &mut Canvas);
    /// Warns if what was shown is not what was played.
    fn check_sync(&self, replay: &Path);
}

fn open_for<S: Simulation>(replay: &Path, tick: u32) -> Result<Playback<S>> {
    let playback = Playback::<S>::open(replay)?;
    match playback.info().ticks {
        length if tick > length => Err(Error::invalid(format_args!(
            "it has {length} ticks, so no tick {tick}"
        ))
        .in_file(replay)),
        _ => Ok(playback),
    }
}

fn warn_of_desync<S: Simulation>(playback: &Playback<S>, replay: &Path) {
    if let Some(tick) = playback.first_bad_tick() {
        log::warn!(
            "{}: out of sync by tick {tick}; this is the state as computed here",
            replay.display()
        );
    }
}

impl<S: Simulation> Ruleset for Rules<S> {
    fn version(&self) -> u32 {
        S::RULES
    }

    fn format(&self) -> (Layout, TickRate) {
        (self.layout, S::TICK_RATE)
    }

    fn verify(
        &self,
        replay: &Path,
        deep: Option<&Assets>,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Report> {
        let Some(assets) = deep else {
            return Ok(verify_file::<S>(replay, Depth::Plain, progress));
        };
        let mut inspector = Inspector::new((self.view)(assets)?);
        Ok(verify_file(
            replay,
            Depth::Deep(&mut |run| inspector.show(run)),
            progress,
        ))
    }

    fn viewer(&self, replay: &Path, assets: &Assets) -> Result<MakeScreen> {
        let (playback, mut view) = (Playback::open(replay)?, (self.view)(assets)?);
        Ok(Box::new(|context| {
            view.open(context);
            Ok(Box::new(Viewer::new(playback, view)))
        }))
    }

    fn state(&self, replay: &Path, tick: u32) -> Result<Tree> {
        let mut playback = open_for::<S>(replay, tick)?;
        playback.seek(tick)?;
        warn_of_desync(&playback, replay);
        Tree::of(playback.run().state())
    }

    fn film(&self, replay: &Path, assets: &Assets, first_tick: u32) -> Result<Box<dyn Film>> {
        let (mut playback, mut view) = (open_for::<S>(replay, first_tick)?, (self.view)(assets)?);
        playback.seek(first_tick.saturating_sub(RUN_UP))?;
        view.reset(playback.run());
        let mut film = (playback, view);
        (0..first_tick.min(RUN_UP)).try_for_each(|_| film.step(&mut Audio::silent()))?;
        Ok(Box::new(film))
    }
}

impl<S: Simulation> Film for (Playback<S>, Box<dyn View<S>>) {
    fn length(&self) -> u32 {
        self.0.info().ticks
    }

    fn step(&mut self, audio: &mut Audio) -> Result<()> {
        audio.next_frame();
        self.0
            .step()
            .map(|stepped| _ = stepped.then(|| self.1.tick(self.0.run(), audio)))
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.1.draw(self.0.run(), canvas);
    }

    fn check_sync(&self, replay: &Path) {
        warn_of_desync(&self.0, replay);
    }
}
