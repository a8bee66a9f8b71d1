//! Shows a run to a view with no window, so that a deep check can see whether the view touches it.

use super::view::View;
use crate::audio::Audio;
use crate::graphics::{Canvas, Layout};
use tierce_core::Result;
use tierce_core::sim::{Run, Simulation};

/// The default layout's size. Nothing is rendered, so any would do.
const PIXELS: [u32; 2] = [640, 480];

pub(crate) struct ViewInspector<S: Simulation> {
    view: Box<dyn View<S>>,
    canvas: Canvas,
}

impl<S: Simulation> ViewInspector<S> {
    pub fn new(view: Box<dyn View<S>>) -> Self {
        Self {
            view,
            canvas: Canvas::new(),
        }
    }

    /// Calls each of the view's methods that takes the run.
    pub fn show(&mut self, run: &Run<S>) -> Result<()> {
        if run.ticks() == 0 {
            self.view.reset(run);
        } else {
            self.view.tick(run, &mut Audio::silent());
        }
        self.view.speed(run);
        self.canvas.frame(Layout::default(), PIXELS, |canvas| {
            self.view.draw(run, canvas)
        })
    }
}
