//! Latches device changes between ticks.

use super::devices::Reading;
use super::{Action, Bindings, Control, Devices, Input};

/// Presses and releases that may wait their turn. More would make input lag behind the hand.
const LONGEST_QUEUE: u8 = 4;
/// Steps of an analogue action. Finer ones would only record a stick's noise.
const ANALOG_STEPS: f32 = 64.0;

/// One action of one player.
#[derive(Clone, Debug, Default)]
struct Latch {
    player: usize,
    action: usize,
    analog: bool,
    /// Whose pad it listens to; `None` for all.
    pad: Option<usize>,
    controls: Vec<Control>,
    active: Vec<Reading>,
    /// The latest level above zero.
    level: u8,
    /// Whether the last tick saw it held.
    shown: bool,
    /// Presses and releases that no tick has seen yet.
    queued: u8,
}

impl Latch {
    fn take(&mut self, reading: Reading) {
        let other_pad = matches!(reading.control, Control::Pad(_))
            && self.pad.is_some_and(|own| own != reading.pad);
        if other_pad || !self.controls.contains(&reading.control) {
            return;
        }
        self.active
            .retain(|old| (old.control, old.pad) != (reading.control, reading.pad));
        self.active.push(reading);
        let level = self
            .active
            .iter()
            .map(|reading| self.quantise(reading))
            .max()
            .unwrap_or(0);
        if (level > 0) != (self.shown ^ (self.queued % 2 == 1)) {
            self.queued = if self.queued == LONGEST_QUEUE {
                LONGEST_QUEUE - 1
            } else {
                self.queued + 1
            };
        }
        if level > 0 {
            self.level = level;
        }
    }

    fn quantise(&self, reading: &Reading) -> u8 {
        match self.analog {
            true => ((reading.level * ANALOG_STEPS).round() / ANALOG_STEPS * 255.0) as u8,
            false => u8::from(reading.down) * 255,
        }
    }
}

/// Turns devices into one [`Input`] a tick.
///
/// A press and release between two ticks is held for exactly one tick. Call
/// [`update`](Self::update) every frame and [`sample`](Self::sample) every tick.
#[derive(Clone, Debug)]
pub struct Controller<A> {
    latches: Vec<Latch>,
    pointer: Option<glam::Vec2>,
    action: std::marker::PhantomData<fn() -> A>,
}

impl<A: Action> Controller<A> {
    /// A controller that starts from what is held now. Make a new one after a pause, so that the
    /// taps made meanwhile are forgotten.
    pub fn new(bindings: &Bindings<A>, devices: &Devices) -> Self {
        let mut latches = Vec::new();
        for (player, actions) in bindings.players.iter().enumerate() {
            for (action, controls) in actions.iter().enumerate() {
                let mut latch = Latch {
                    player,
                    action,
                    analog: bindings.analog >> action & 1 == 1,
                    pad: (bindings.players.len() > 1).then_some(player),
                    controls: controls.clone(),
                    ..Latch::default()
                };
                devices
                    .active
                    .iter()
                    .for_each(|&reading| latch.take(reading));
                latches.push(latch);
            }
        }
        Self {
            latches,
            pointer: bindings.pointer.then_some(devices.pointer),
            action: Default::default(),
        }
    }

    /// Takes in this frame's changes.
    pub fn update(&mut self, devices: &Devices) {
        for latch in &mut self.latches {
            devices
                .changes
                .iter()
                .for_each(|&reading| latch.take(reading));
        }
        self.pointer = self.pointer.and(Some(devices.pointer));
    }

    /// The input for the next tick.
    pub fn sample(&mut self) -> Input<A> {
        let mut input = Input::default();
        for latch in &mut self.latches {
            latch.shown ^= latch.queued > 0;
            latch.queued = latch.queued.saturating_sub(1);
            if latch.shown {
                let strength = f32::from(latch.level) / 255.0;
                input = input
                    .player(latch.player)
                    .with_strength(A::ALL[latch.action], strength);
            }
        }
        input
            .player(0)
            .with_pointer(self.pointer.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Button, Key, Pad, devices::PadAxis};

    struct Desk(Devices, Controller<Button>);

    impl Desk {
        fn new(bindings: Bindings<Button>) -> Self {
            Self(
                Devices::default(),
                Controller::new(&bindings, &Devices::default()),
            )
        }

        fn frame(&mut self, act: impl FnOnce(&mut Devices)) -> &mut Controller<Button> {
            self.0.begin_frame();
            act(&mut self.0);
            self.1.update(&self.0);
            &mut self.1
        }

        /// One frame with these levels of Z, and whether each of its ticks saw A held.
        fn z(&mut self, levels: &[f32], ticks: usize) -> Vec<bool> {
            let controller = self.frame(|devices| {
                levels
                    .iter()
                    .for_each(|&level| devices.set(Key::Z, 0, level))
            });
            (0..ticks)
                .map(|_| controller.sample().held(Button::A))
                .collect()
        }
    }

    #[test]
    fn a_tap_within_one_frame_counts_for_exactly_one_tick_of_catch_up() {
        assert_eq!(
            Desk::new(Bindings::default()).z(&[1.0, 0.0], 3),
            [true, false, false]
        );
    }

    #[test]
    fn a_tap_in_a_frame_without_a_tick_waits_for_the_next() {
        let mut desk = Desk::new(Bindings::default());
        desk.z(&[1.0, 0.0], 0);
        assert_eq!(desk.z(&[], 2), [true, false]);
    }

    #[test]
    fn letting_go_and_pressing_again_within_a_frame_is_a_new_press() {
        let mut desk = Desk::new(Bindings::default());
        desk.z(&[1.0], 1);
        assert_eq!(desk.z(&[0.0, 1.0], 3), [false, true, true]);
    }

    #[test]
    fn a_flood_of_taps_ends_in_the_true_state_without_a_long_lag() {
        let ticks = Desk::new(Bindings::default()).z(&[1.0, 0.0].repeat(50), 6);
        assert_eq!(ticks, [true, false, true, false, false, false]);
    }

    #[test]
    fn an_action_stays_held_while_any_of_its_controls_is() {
        let mut desk = Desk::new(Bindings::default());
        desk.frame(|devices| devices.set(Key::Space, 0, 1.0))
            .sample();
        assert_eq!(desk.z(&[1.0, 0.0], 2), [true, true]);
    }

    #[test]
    fn sticks_have_a_dead_zone_and_are_analogue_only_on_request() {
        let strength = |bindings, tilt| {
            let mut desk = Desk::new(bindings);
            desk.frame(|devices| devices.set_axis(0, PadAxis::LeftX, tilt))
                .sample()
                .strength(Button::Right)
        };
        let analog = || Bindings::default().analog(Button::Right);
        assert_eq!(
            [0.2, 0.61, 1.0].map(|tilt| strength(analog(), tilt)),
            [0.0, 127.0 / 255.0, 1.0]
        );
        assert_eq!(
            [0.4, 0.61].map(|tilt| strength(Bindings::default(), tilt)),
            [0.0, 1.0]
        );
    }

    #[test]
    fn each_of_several_players_has_their_own_pad_until_it_is_unplugged() {
        let mut desk = Desk::new(Bindings::default().bind(1, Button::A, Key::Enter));
        let input = desk.frame(|devices| devices.set(Pad::A, 1, 1.0)).sample();
        assert_eq!(
            [0, 1, 9].map(|player| input.player(player).held(Button::A)),
            [false, true, false]
        );
        assert!(
            !desk
                .frame(|devices| devices.release_pad(1))
                .sample()
                .player(1)
                .held(Button::A)
        );
    }
}
