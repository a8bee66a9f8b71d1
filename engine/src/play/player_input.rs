//! The player's devices, as a source of input.

use crate::input::{Controller, Input};
use crate::runtime::Context;
use tierce_core::sim::{InputSource, Run, Simulation};

pub(super) struct PlayerInput<S: Simulation> {
    /// `None` until the first frame.
    controller: Option<Controller<S::Action>>,
    /// How many take part, in place of the number that the bindings give.
    player_count: Option<usize>,
    /// How many pads there were when the controller shared them out.
    pads: usize,
}

impl<S: Simulation> PlayerInput<S> {
    pub fn new() -> Self {
        Self {
            controller: None,
            player_count: None,
            pads: 0,
        }
    }

    pub fn set_player_count(&mut self, count: usize) {
        self.player_count = Some(count);
        self.controller = None;
    }

    /// Starts from what is held now, with the present bindings. Taps made during a pause are
    /// forgotten.
    pub fn restart(&mut self, context: &Context) {
        let mut bindings = context.bindings();
        if let Some(count) = self.player_count {
            bindings = bindings.taking_part(count);
        }
        self.pads = context.devices().pads();
        self.controller = Some(Controller::new(&bindings, context.devices()));
    }

    /// Takes in this frame's presses and releases.
    pub fn update(&mut self, context: &Context) {
        let devices = context.devices();
        match &mut self.controller {
            Some(controller) if devices.pads() == self.pads => controller.update(devices),
            _ => self.restart(context),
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
