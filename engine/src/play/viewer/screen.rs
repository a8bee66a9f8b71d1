//! The viewer as a screen.

use super::controls::Controls;
use super::panel::Extras;
use crate::graphics::Canvas;
use crate::input::Pad;
use crate::play::shown_replay::PlaybackWithView;
use crate::play::view::View;
use crate::runtime::{Context, Flow, Screen};
use tierce_core::Result;
use tierce_core::replay::Playback;
use tierce_core::sim::Simulation;

type TakeOver<S> = Box<dyn FnMut(&mut Context, &mut Playback<S>) -> Result<Flow>>;

/// A screen that plays a replay, with pause, steps both ways, speeds from 0.25× to 16×, a seek bar
/// and an input display. It works by keyboard, by pad, by mouse and by touch.
pub struct Viewer<S: Simulation, V> {
    replay: PlaybackWithView<S, V>,
    controls: Controls,
    take_over: Option<TakeOver<S>>,
}

impl<S: Simulation, V: View<S>> Viewer<S, V> {
    /// A viewer that starts playing at once. Escape leaves it.
    pub fn new(playback: Playback<S>, view: V) -> Self {
        Self {
            replay: PlaybackWithView::new(playback, view),
            controls: Controls::new(),
            take_over: None,
        }
    }

    /// Offers to take over, on T or a pad's Y. See
    /// [`Session::take_over`](crate::app::Session::take_over).
    #[must_use]
    pub fn on_take_over(
        mut self,
        start: impl FnMut(&mut Context, &mut Playback<S>) -> Result<Flow> + 'static,
    ) -> Self {
        self.take_over = Some(Box::new(start));
        self
    }
}

impl<S: Simulation, V: View<S>> Screen for Viewer<S, V> {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let devices = context.devices();
        let wants_to_play = devices.pressed_label('t') || devices.pressed(Pad::Y);
        if wants_to_play && let Some(take_over) = &mut self.take_over {
            self.controls.pause();
            return take_over(context, &mut self.replay.playback);
        }
        if self.take_over.is_some() {
            context.offer_touch_button(Pad::Y, "Take over");
        }
        self.controls.update(&mut self.replay, context)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let extras = Extras {
            can_take_over: self.take_over.is_some(),
            verification: None,
        };
        self.controls.draw(&mut self.replay, extras, canvas);
    }
}
