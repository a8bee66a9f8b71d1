//! A replay being played under whichever version of the rules it names.

use super::view::View;
use super::viewer::Viewer;
use crate::audio::Audio;
use crate::graphics::Canvas;
use crate::runtime::Screen;
use std::any::Any;
use tierce_core::Result;
use tierce_core::replay::{Info, Playback};
use tierce_core::sim::{Outcome, Simulation};

/// A [`Playback`] of any simulation that the view `V` can show. [`Versions`](crate::app::Versions)
/// opens one.
///
/// The state's type is hidden, so it is seen only through a view, which each method borrows.
/// Methods that run ticks fail as [`Playback`]'s do.
pub struct AnyPlayback<V> {
    playback: Box<dyn ViewablePlayback<V>>,
}

impl<V: 'static> AnyPlayback<V> {
    pub(super) fn new<S: Simulation>(playback: Playback<S>) -> Self
    where
        V: View<S>,
    {
        Self {
            playback: Box::new(playback),
        }
    }

    /// What the file says of itself.
    pub fn info(&self) -> &Info {
        self.playback.info()
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u32 {
        self.playback.ticks()
    }

    /// The score and the ending at the present tick.
    pub fn outcome(&self) -> Outcome {
        self.playback.outcome()
    }

    /// The run's setup, if its type is `T`.
    pub fn setup<T: 'static>(&self) -> Option<&T> {
        self.playback.setup().downcast_ref()
    }

    /// [Resets](View::reset) a view to the present tick.
    pub fn reset_view(&self, view: &mut V) {
        self.playback.reset_view(view);
    }

    /// Runs the next tick, and shows it to the view. Returns false, and does nothing, at the end.
    pub fn step(&mut self, view: &mut V, audio: &mut Audio) -> Result<bool> {
        self.playback.step(view, audio)
    }

    /// Goes to the state after this many ticks, or to the end if there are fewer, and resets the view.
    pub fn seek(&mut self, ticks: u32, view: &mut V) -> Result<()> {
        self.playback.seek(ticks)?;
        self.reset_view(view);
        Ok(())
    }

    /// Draws the present tick with the view.
    pub fn draw(&self, view: &mut V, canvas: &mut Canvas) {
        self.playback.draw(view, canvas);
    }

    /// A [`Viewer`] of it.
    pub fn into_viewer(self, view: V) -> Box<dyn Screen> {
        self.playback.into_viewer(view)
    }

    /// The playback with its own type, for what only one version can do, such as taking over.
    ///
    /// # Errors
    /// It is handed back unchanged if it is not of the simulation `S`.
    pub fn downcast<S: Simulation>(self) -> Result<Playback<S>, Self> {
        let borrowed: &dyn Any = self.playback.as_ref();
        if !borrowed.is::<Playback<S>>() {
            return Err(self);
        }
        let owned: Box<dyn Any> = self.playback;
        Ok(*owned.downcast().expect("its type was just checked"))
    }
}

/// [`AnyPlayback`]'s methods, for each simulation.
trait ViewablePlayback<V>: Any {
    fn info(&self) -> &Info;
    fn ticks(&self) -> u32;
    fn outcome(&self) -> Outcome;
    fn setup(&self) -> &dyn Any;
    fn reset_view(&self, view: &mut V);
    fn step(&mut self, view: &mut V, audio: &mut Audio) -> Result<bool>;
    fn seek(&mut self, ticks: u32) -> Result<()>;
    fn draw(&self, view: &mut V, canvas: &mut Canvas);
    fn into_viewer(self: Box<Self>, view: V) -> Box<dyn Screen>;
}

impl<S: Simulation, V: View<S>> ViewablePlayback<V> for Playback<S> {
    fn info(&self) -> &Info {
        Playback::info(self)
    }

    fn ticks(&self) -> u32 {
        self.run().ticks()
    }

    fn outcome(&self) -> Outcome {
        self.run().state().outcome()
    }

    fn setup(&self) -> &dyn Any {
        self.run().setup()
    }

    fn reset_view(&self, view: &mut V) {
        view.reset(self.run());
    }

    fn step(&mut self, view: &mut V, audio: &mut Audio) -> Result<bool> {
        let stepped = Playback::step(self)?;
        if stepped {
            view.tick(self.run(), audio);
        }
        Ok(stepped)
    }

    fn seek(&mut self, ticks: u32) -> Result<()> {
        Playback::seek(self, ticks)
    }

    fn draw(&self, view: &mut V, canvas: &mut Canvas) {
        view.draw(self.run(), canvas);
    }

    fn into_viewer(self: Box<Self>, view: V) -> Box<dyn Screen> {
        // With the view boxed, this is the viewer that `watch` has had compiled already.
        let view: Box<dyn View<S>> = Box::new(view);
        Box::new(Viewer::new(*self, view))
    }
}
