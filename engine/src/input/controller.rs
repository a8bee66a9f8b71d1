//! The source of input that is the people at the keyboard and the pads.

use super::action_state::{ActionBinding, ActionState};
use super::bindings::{Bindings, is_on_pad};
use super::devices::Devices;
use glam::Vec2;
use std::marker::PhantomData;
use tierce_core::input::{Action, Input};
use tierce_core::sim::{InputSource, Run, Simulation};

/// Turns devices into one [`Input`] a tick.
///
/// A press and release between two ticks is held for exactly one tick, and so is each notch of the
/// wheel. The tick that sees a mouse button change sees the pointer where that happened. Call
/// [`update`](Self::update) every frame and [`sample`](Self::sample) every tick. Neither allocates.
#[derive(Clone, Debug)]
pub struct Controller<A> {
    /// By player, then by the action's index.
    players: Vec<Vec<ActionState>>,
    /// `None` unless the bindings ask for the mouse's position.
    pointer: Option<Vec2>,
    action: PhantomData<fn() -> A>,
}

impl<A: Action> Controller<A> {
    /// A controller that starts from what is held now. Make a new one after a pause, so that the
    /// taps made meanwhile are forgotten, and when the number of pads changes.
    pub fn new(bindings: &Bindings<A>, devices: &Devices) -> Self {
        let all = bindings.players.len();
        let count = bindings.taking_part.unwrap_or(all).min(all);
        // A touch pad is the first pad, and stays the first player's.
        let is_lone_pad = devices.pads() == 1 && !devices.is_touch();
        let last_has_all_pads = count == 1 || (is_lone_pad && bindings.taking_part.is_some());
        let mut players = Vec::new();
        for (index, player) in bindings.players[..count].iter().enumerate() {
            let mut actions = Vec::new();
            for (controls, is_analog) in player.actions.iter().zip(bindings.is_analog) {
                let mut controls = controls.clone();
                if last_has_all_pads && index + 1 < count {
                    controls.retain(|&control| !is_on_pad(control));
                }
                let mut action = ActionState::new(ActionBinding {
                    controls,
                    pad: (!last_has_all_pads).then_some(index),
                    is_analog,
                });
                action.apply(&devices.active);
                actions.push(action);
            }
            players.push(actions);
        }
        Self {
            players,
            pointer: bindings.has_pointer.then_some(devices.pointer),
            action: PhantomData,
        }
    }

    /// Takes in this frame's changes.
    pub fn update(&mut self, devices: &Devices) {
        for action in self.players.iter_mut().flatten() {
            action.apply(&devices.changes);
        }
        if let Some(pointer) = &mut self.pointer {
            *pointer = devices.pointer;
        }
    }

    /// The input for the next tick.
    pub fn sample(&mut self) -> Input<A> {
        let pointer = self.take_transitions();
        let mut input = Input::default();
        for (player, states) in self.players.iter().enumerate() {
            for (&action, state) in A::ALL.iter().zip(states) {
                let strength = state.strength();
                if strength > 0.0 {
                    input = input.player(player).with_strength(action, strength);
                }
            }
        }
        input.player(0).with_pointer(pointer)
    }

    /// Moves every action on by a tick, and returns where that tick sees the pointer.
    fn take_transitions(&mut self) -> Vec2 {
        let mut clicked_at = None;
        for action in self.players.iter_mut().flatten() {
            if self.pointer.is_some()
                && let Some(place) = action.next_pointer()
            {
                // A tick has one pointer, so a click in another place waits for a later tick.
                if clicked_at.is_some_and(|first| first != place) {
                    continue;
                }
                clicked_at = Some(place);
            }
            action.take_transition();
        }
        clicked_at.or(self.pointer).unwrap_or(Vec2::ZERO)
    }
}

impl<S: Simulation> InputSource<S> for Controller<S::Action> {
    fn next_input(&mut self, _: &Run<S>) -> Input<S::Action> {
        self.sample()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::pad_axes::PadAxis;
    use tierce_core::Result;
    use tierce_core::input::{Button, Key, Mouse, Pad};
    use tierce_core::sim::Tick;

    const DOWN: f32 = 1.0;
    const UP: f32 = 0.0;

    struct Fixture {
        devices: Devices,
        controller: Controller<Button>,
    }

    impl Fixture {
        fn new(bindings: Bindings<Button>) -> Self {
            let devices = Devices::default();
            let controller = Controller::new(&bindings, &devices);
            Self {
                devices,
                controller,
            }
        }

        fn frame(&mut self, events: impl FnOnce(&mut Devices)) {
            self.devices.begin_frame();
            events(&mut self.devices);
            self.controller.update(&self.devices);
        }

        /// A frame in which the key Z, which is bound to `Button::A`, goes through these levels.
        fn frame_with_z(&mut self, levels: &[f32]) {
            self.frame(|devices| {
                for &level in levels {
                    devices.set(Key::Z, 0, level);
                }
            });
        }

        fn tick(&mut self) -> Input<Button> {
            self.controller.sample()
        }

        /// Whether each of this many ticks sees `Button::A` held.
        fn held_in_ticks(&mut self, ticks: usize) -> Vec<bool> {
            (0..ticks).map(|_| self.tick().held(Button::A)).collect()
        }
    }

    #[test]
    fn a_tap_within_one_frame_counts_for_exactly_one_tick_of_catch_up() {
        let mut fixture = Fixture::new(Bindings::default());
        fixture.frame_with_z(&[DOWN, UP]);
        assert_eq!(fixture.held_in_ticks(3), [true, false, false]);
    }

    #[test]
    fn a_tap_in_a_frame_without_a_tick_waits_for_the_next() {
        let mut fixture = Fixture::new(Bindings::default());
        fixture.frame_with_z(&[DOWN, UP]);
        fixture.frame_with_z(&[]);
        assert_eq!(fixture.held_in_ticks(2), [true, false]);
    }

    #[test]
    fn letting_go_and_pressing_again_within_a_frame_is_a_new_press() {
        let mut fixture = Fixture::new(Bindings::default());
        fixture.frame_with_z(&[DOWN]);
        fixture.tick();
        fixture.frame_with_z(&[UP, DOWN]);
        assert_eq!(fixture.held_in_ticks(3), [false, true, true]);
    }

    #[test]
    fn a_flood_of_taps_ends_in_the_true_state_without_a_long_lag() {
        let mut fixture = Fixture::new(Bindings::default());
        fixture.frame_with_z(&[DOWN, UP].repeat(50));
        assert_eq!(
            fixture.held_in_ticks(6),
            [true, false, true, false, false, false]
        );
    }

    #[test]
    fn each_notch_of_the_wheel_is_a_press_of_its_own() {
        let mut fixture = Fixture::new(Bindings::default().bind(0, Button::A, Mouse::WheelUp));
        fixture.frame(|devices| devices.turn_wheel(10));
        let expected = [[true, false].repeat(10), vec![false; 4]].concat();
        assert_eq!(fixture.held_in_ticks(24), expected);
    }

    #[test]
    fn a_wheel_that_spins_freely_is_caught_up_with() {
        let mut fixture = Fixture::new(Bindings::default().bind(0, Button::A, Mouse::WheelUp));
        fixture.frame(|devices| devices.turn_wheel(100));
        let expected = [[true, false].repeat(64), vec![false; 4]].concat();
        assert_eq!(fixture.held_in_ticks(132), expected);
    }

    fn with_mouse() -> Fixture {
        let bindings =
            Bindings::default()
                .bind(0, Button::A, Mouse::Left)
                .bind(0, Button::B, Mouse::Right);
        Fixture::new(bindings.pointer())
    }

    fn set_at(devices: &mut Devices, x: f32, button: Mouse, level: f32) {
        devices.pointer.x = x;
        devices.set(button, 0, level);
    }

    #[test]
    fn ticks_see_the_pointer_where_a_drag_began_and_ended() {
        let mut fixture = with_mouse();
        fixture.frame(|devices| {
            set_at(devices, 10.0, Mouse::Left, DOWN);
            set_at(devices, 20.0, Mouse::Left, UP);
        });
        fixture.frame(|devices| devices.pointer.x = 30.0);
        for (is_held, x) in [(true, 10.0), (false, 20.0), (false, 30.0)] {
            let tick = fixture.tick();
            assert_eq!(tick.held(Button::A), is_held);
            assert_eq!(tick.pointer().x, x);
        }
    }

    #[test]
    fn clicks_in_two_places_get_a_tick_each() {
        let mut fixture = with_mouse();
        fixture.frame(|devices| {
            set_at(devices, 10.0, Mouse::Left, DOWN);
            set_at(devices, 20.0, Mouse::Right, DOWN);
            devices.pointer.x = 30.0;
        });
        for (is_held, x) in [(false, 10.0), (true, 20.0), (true, 30.0)] {
            let tick = fixture.tick();
            assert_eq!(tick.held(Button::B), is_held);
            assert_eq!(tick.pointer().x, x);
        }
    }

    #[test]
    fn an_action_stays_held_while_any_of_its_controls_is() {
        let mut fixture = Fixture::new(Bindings::default());
        fixture.frame(|devices| devices.set(Key::Space, 0, DOWN));
        fixture.tick();
        fixture.frame_with_z(&[DOWN, UP]);
        assert_eq!(fixture.held_in_ticks(2), [true, true]);
    }

    #[derive(Clone, serde::Serialize, serde::Deserialize)]
    struct Idle;

    impl Simulation for Idle {
        const ID: &str = "idle";
        type Action = Button;
        type Setup = ();
        type Event = ();

        fn new(_: &(), _: u64) -> Result<Self> {
            Ok(Self)
        }

        fn tick(&mut self, _: &mut Tick<Self>) {}
    }

    #[test]
    fn as_a_source_of_input_it_moves_on_by_a_tick_each_time() {
        let run = Run::<Idle>::new((), 0).unwrap();
        let mut fixture = Fixture::new(Bindings::default());
        fixture.frame_with_z(&[DOWN, UP]);
        let source: &mut dyn InputSource<Idle> = &mut fixture.controller;
        assert!(source.next_input(&run).held(Button::A));
        assert!(!source.next_input(&run).held(Button::A));
    }

    fn strength_at(tilt: f32, bindings: &Bindings<Button>) -> f32 {
        let mut fixture = Fixture::new(bindings.clone());
        fixture.frame(|devices| devices.set_axis(0, PadAxis::LeftX, tilt));
        fixture.tick().strength(Button::Right)
    }

    #[test]
    fn sticks_have_a_dead_zone_and_are_analogue_only_on_request() {
        let analog = Bindings::default().analog(Button::Right);
        assert_eq!(strength_at(0.2, &analog), 0.0);
        assert_eq!(strength_at(0.61, &analog), 127.0 / 255.0);
        assert_eq!(strength_at(1.0, &analog), 1.0);

        let digital = Bindings::default();
        assert_eq!(strength_at(0.4, &digital), 0.0);
        assert_eq!(strength_at(0.61, &digital), 1.0);
    }

    #[test]
    fn each_of_several_players_has_their_own_pad_until_it_is_unplugged() {
        let mut fixture = Fixture::new(Bindings::default().bind(1, Button::A, Key::Enter));
        fixture.frame(|devices| devices.set(Pad::A, 1, DOWN));
        let input = fixture.tick();
        assert!(!input.player(0).held(Button::A));
        assert!(input.player(1).held(Button::A));
        assert!(!input.player(9).held(Button::A));

        fixture.frame(|devices| devices.release_pad(1));
        assert!(!fixture.tick().player(1).held(Button::A));
    }
}
