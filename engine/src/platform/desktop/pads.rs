//! The pads that are plugged in, and which player's slot each has.

use crate::input::{Devices, MAX_PLAYERS, Pad, PadAxis};
use sdl2::GameControllerSubsystem;
use sdl2::controller::GameController;
use sdl2::sys::{SDL_ControllerAxisEvent, SDL_ControllerButtonEvent};

#[derive(Default)]
pub(super) struct Pads {
    /// A pad keeps its slot until it is unplugged, so that no player's pad changes hands.
    slots: [Option<GameController>; MAX_PLAYERS],
    subsystem: Option<GameControllerSubsystem>,
}

impl Pads {
    /// Until this is called, no pad is seen. If it fails, that is a warning.
    pub fn enable(&mut self, sdl: &sdl2::Sdl) {
        // Buttons go by position, so that a binding means the same on a Nintendo pad.
        sdl2::hint::set("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
        if cfg!(windows) {
            keep_xinput_loaded();
        }
        match sdl.game_controller() {
            Ok(subsystem) => self.subsystem = Some(subsystem),
            Err(cause) => log::warn!("pads will not work: {cause}"),
        }
    }

    pub fn count(&self) -> usize {
        self.slots.iter().flatten().count()
    }

    pub fn on_plugged_in(&mut self, device_index: i32) {
        let Some(subsystem) = &self.subsystem else {
            return;
        };
        let Ok(pad) = subsystem.open(device_index as u32) else {
            return;
        };
        let is_known = self.slot_of(pad.instance_id() as i32).is_some();
        if !is_known && let Some(free) = self.slots.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(pad);
        }
    }

    pub fn on_unplugged(&mut self, instance_id: i32, devices: &mut Devices) {
        if let Some(slot) = self.slot_of(instance_id) {
            self.slots[slot] = None;
            devices.release_pad(slot);
        }
    }

    pub fn on_button(&self, event: SDL_ControllerButtonEvent, devices: &mut Devices) {
        if let Some(slot) = self.slot_of(event.which)
            && let Some(button) = Pad::from_code(event.button.into())
        {
            devices.set(button, slot, event.state.into());
        }
    }

    pub fn on_axis(&self, event: SDL_ControllerAxisEvent, devices: &mut Devices) {
        if let Some(slot) = self.slot_of(event.which)
            && let Some(&axis) = PadAxis::ALL.get(usize::from(event.axis))
        {
            let tilt = f32::from(event.value) / f32::from(i16::MAX);
            devices.set_axis(slot, axis, tilt);
        }
    }

    fn slot_of(&self, instance_id: i32) -> Option<usize> {
        let is_it = |pad: &GameController| pad.instance_id() == instance_id as u32;
        self.slots
            .iter()
            .position(|slot| slot.as_ref().is_some_and(is_it))
    }
}

/// SDL unloads Windows' library for pads as it quits. Wine 8's has a thread that outlives that, and
/// sometimes crashes a program that goes on, as `doctor` does to draw its plot.
fn keep_xinput_loaded() {
    // SAFETY: the name is a C string, and SDL is about to load the same library itself.
    unsafe { sdl2::sys::SDL_LoadObject(c"XInput1_4.dll".as_ptr()) };
}
