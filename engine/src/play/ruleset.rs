//! One version of a game's rules with a way to view it, behind a trait that hides their types.
//! The commands that take a replay work on that trait. A page has no commands, and would otherwise
//! download the code of each of their methods.

use super::changed_sources::warn_of_changed_sources;
use super::inspector::ViewInspector;
use super::shown_replay::{PlaybackWithView, ShownReplay};
use super::view::View;
#[cfg(web)]
use super::viewer::VerifyingViewer;
use super::viewer::Viewer;
#[cfg(web)]
use crate::runtime::Context;
use crate::runtime::MakeScreen;
use crate::storage::Assets;
#[cfg(not(web))]
use std::any::Any;
use std::path::Path;
use std::sync::Arc;
use tierce_core::internal::{Depth, Tree, verify_file};
use tierce_core::replay::{Info, Playback, Report};
use tierce_core::sim::Simulation;
use tierce_core::{Error, Result, TickRate};
#[cfg(not(target_family = "wasm"))]
use tierce_core::{explore::Finding, internal::shrink_file};
#[cfg(not(web))]
use tierce_core::{internal::TaggedSetup, sim::Tags};

/// Makes a view whenever one is needed, on any thread.
pub(crate) type MakeView<V> = Arc<dyn Fn(&Assets) -> Result<V> + Send + Sync>;

/// A replay's setup, whatever its type.
#[cfg(not(web))]
pub(crate) struct AnySetup {
    pub setup: Box<dyn Any>,
    /// Those that follow from the setup.
    pub tags: Tags,
}

pub(crate) trait Ruleset: Send + Sync {
    /// The simulation's `RULES`.
    fn version(&self) -> u32;

    fn tick_rate(&self) -> TickRate;

    /// `see_setup` is shown the setup that is played, and `progress` is told of each share of the
    /// work that gets done.
    #[cfg(not(web))]
    fn verify(
        &self,
        replay: &Path,
        see_setup: &mut dyn FnMut(&dyn Any),
        progress: &mut dyn FnMut(f64),
    ) -> Report;

    /// As [`verify`](Self::verify), and hunts hidden state too.
    #[cfg(not(web))]
    fn verify_deeply(
        &self,
        replay: &Path,
        assets: &Assets,
        see_setup: &mut dyn FnMut(&dyn Any),
        progress: &mut dyn FnMut(f64),
    ) -> Result<Report>;

    /// Shrinks with a budget of so many ticks. `version` is the game's, for the new replay.
    #[cfg(not(target_family = "wasm"))]
    fn shrink(&self, replay: &Path, ticks: u64, version: &str) -> Result<Finding>;

    /// The setup, also of a replay that is mislabelled.
    #[cfg(not(web))]
    fn setup(&self, replay: &Path) -> Result<AnySetup>;

    /// As [`setup`](Self::setup), for printing.
    #[cfg(not(web))]
    fn setup_tree(&self, replay: &Path) -> Result<Tree>;

    /// The state after this many ticks.
    #[cfg(not(web))]
    fn state(&self, replay: &Path, tick: u32) -> Result<Tree>;

    /// The replay with a view, before its first tick. It must reach `needed_tick`.
    #[cfg(not(web))]
    fn open(
        &self,
        replay: &Path,
        assets: &Assets,
        needed_tick: u32,
    ) -> Result<Box<dyn ShownReplay>>;

    #[cfg(not(web))]
    fn viewer(&self, replay: &Path, assets: &Assets) -> Result<MakeScreen>;

    #[cfg(web)]
    fn verifying_viewer(&self, replay: &Path, context: &mut Context) -> Result<VerifyingViewer>;
}

pub(crate) struct RulesetOf<S: Simulation> {
    make_view: MakeView<Box<dyn View<S>>>,
}

impl<S: Simulation> RulesetOf<S> {
    pub fn new<V: View<S>>(make_view: MakeView<V>) -> Self {
        Self {
            make_view: Arc::new(move |assets| Ok(Box::new(make_view(assets)?))),
        }
    }

    pub fn make_view(&self, assets: &Assets) -> Result<Box<dyn View<S>>> {
        (self.make_view)(assets)
    }
}

impl<S: Simulation> Ruleset for RulesetOf<S> {
    fn version(&self) -> u32 {
        S::RULES
    }

    fn tick_rate(&self) -> TickRate {
        S::TICK_RATE
    }

    #[cfg(not(web))]
    fn verify(
        &self,
        replay: &Path,
        see_setup: &mut dyn FnMut(&dyn Any),
        progress: &mut dyn FnMut(f64),
    ) -> Report {
        verify_file::<S>(
            replay,
            Depth::Plain,
            &mut |setup| see_setup(setup),
            progress,
        )
    }

    #[cfg(not(web))]
    fn verify_deeply(
        &self,
        replay: &Path,
        assets: &Assets,
        see_setup: &mut dyn FnMut(&dyn Any),
        progress: &mut dyn FnMut(f64),
    ) -> Result<Report> {
        let mut inspector = ViewInspector::new(self.make_view(assets)?);
        let depth = Depth::Deep(&mut |run| inspector.show(run));
        Ok(verify_file(
            replay,
            depth,
            &mut |setup| see_setup(setup),
            progress,
        ))
    }

    #[cfg(not(target_family = "wasm"))]
    fn shrink(&self, replay: &Path, ticks: u64, version: &str) -> Result<Finding> {
        shrink_file::<S>(replay, ticks, version)
    }

    #[cfg(not(web))]
    fn setup(&self, replay: &Path) -> Result<AnySetup> {
        let tagged = TaggedSetup::<S>::read(replay)?;
        Ok(AnySetup {
            setup: Box::new(tagged.setup),
            tags: tagged.tags,
        })
    }

    #[cfg(not(web))]
    fn setup_tree(&self, replay: &Path) -> Result<Tree> {
        Tree::of(&TaggedSetup::<S>::read(replay)?.setup)
    }

    #[cfg(not(web))]
    fn state(&self, replay: &Path, tick: u32) -> Result<Tree> {
        let mut playback = Playback::<S>::open(replay)?;
        check_length(replay, playback.info(), tick)?;
        playback.seek(tick)?;
        warn_of_desync(replay, playback.first_bad_tick());
        Tree::of(playback.run().state())
    }

    #[cfg(not(web))]
    fn open(
        &self,
        replay: &Path,
        assets: &Assets,
        needed_tick: u32,
    ) -> Result<Box<dyn ShownReplay>> {
        let playback = Playback::<S>::open(replay)?;
        check_length(replay, playback.info(), needed_tick)?;
        warn_of_changed_sources(assets, &playback.info().header);
        let view = self.make_view(assets)?;
        Ok(Box::new(PlaybackWithView::new(playback, view)))
    }

    #[cfg(not(web))]
    fn viewer(&self, replay: &Path, assets: &Assets) -> Result<MakeScreen> {
        let playback = Playback::<S>::open(replay)?;
        warn_of_changed_sources(assets, &playback.info().header);
        let mut view = self.make_view(assets)?;
        Ok(Box::new(|context| {
            view.open(context);
            Ok(Box::new(Viewer::new(playback, view)))
        }))
    }

    #[cfg(web)]
    fn verifying_viewer(&self, replay: &Path, context: &mut Context) -> Result<VerifyingViewer> {
        let playback = Playback::<S>::open(replay)?;
        warn_of_changed_sources(context.assets(), &playback.info().header);
        let mut view = self.make_view(context.assets())?;
        view.open(context);
        Ok(VerifyingViewer::new(replay, playback, view))
    }
}

fn check_length(replay: &Path, info: &Info, needed_tick: u32) -> Result<()> {
    let length = info.playable_ticks();
    if needed_tick <= length {
        return Ok(());
    }
    let cause = match &info.fatal_tick {
        Some(fatal) => format!(
            "it has no state after tick {length}, since it ends in a fault: {}",
            fatal.fault.message
        ),
        None => format!("it has {length} ticks, so no tick {needed_tick}"),
    };
    Err(Error::invalid(cause).in_file(replay))
}

/// Warns if what is shown of a replay is not what was played.
pub(crate) fn warn_of_desync(replay: &Path, first_bad_tick: Option<u32>) {
    if let Some(tick) = first_bad_tick {
        let file = replay.display();
        log::warn!("{file}: out of sync by tick {tick}; this is the state as computed here");
    }
}
