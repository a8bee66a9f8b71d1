//! A viewer that verifies its replay as it plays, for a page, which has no `verify` command.

use super::controls::Controls;
use super::panel::Extras;
use crate::graphics::Canvas;
use crate::play::shown_replay::{PlaybackWithView, ShownReplay};
use crate::play::view::View;
use crate::play::work_slice::WorkSlice;
use crate::runtime::{Context, Flow};
use std::path::Path;
use tierce_core::Result;
use tierce_core::internal::Verification;
use tierce_core::replay::{Info, Playback, Report};
use tierce_core::sim::Simulation;

pub(crate) struct VerifyingViewer {
    replay: Box<dyn ShownReplay>,
    controls: Controls,
    verification: Verification,
}

impl VerifyingViewer {
    /// `playback` is of `file`.
    pub fn new<S: Simulation>(file: &Path, playback: Playback<S>, view: impl View<S>) -> Self {
        Self {
            replay: Box::new(PlaybackWithView::new(playback, view)),
            controls: Controls::new(),
            verification: Verification::start::<S>(file),
        }
    }

    pub fn info(&self) -> &Info {
        self.replay.info()
    }

    /// `None` until verifying has ended.
    pub fn report(&self) -> Option<&Report> {
        self.verification.report()
    }

    pub fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let mut slice = WorkSlice::begin_in_background(context.now());
        while self.report().is_none() {
            self.verification.step();
            if slice.ends_after_step(context.now()) {
                break;
            }
        }
        self.controls.update(self.replay.as_mut(), context)
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let extras = Extras {
            can_take_over: false,
            verification: Some(&self.verification),
        };
        self.controls.draw(self.replay.as_mut(), extras, canvas);
    }
}
