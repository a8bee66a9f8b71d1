//! The player's devices, as a source of input.

use crate::input::{Controller, Input};
use crate::runtime::Context;
use tierce_core::sim::{InputSource, Run, Simulation};

pub(super) struct PlayerInput<S: Simulation> {
    /// `None` until the first frame.
    controller: Option<Controller<S::Action>>,
}

impl<S: Simulation> PlayerInput<S> {
    pub fn new() -> Self {
        Self { controller: None }
    }

    /// Starts from what is held now, with the present bindings. Taps made during a pause are
    /// forgotten.
    pub fn restart(&mut self, context: &Context) {
        let bindings = context.bindings();
        self.controller = Some(Controller::new(&bindings, context.devices()));
    }

    /// Takes in this frame's presses and releases.
    pub fn update(&mut self, context: &Context) {
        if let Some(controller) = &mut self.controller {
            controller.update(context.devices());
        }
    }
}

impl<S: Simulation> InputSource<S> for PlayerInput<S> {
    fn next_input(&mut self, _: &Run<S>) -> Input<S::Action> {
        match &mut self.controller {
            Some(controller) => controller.sample(),
            None => Input::default(),
        }
    }
}
