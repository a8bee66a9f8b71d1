//! From SDL's events to the state of devices. The raw events are used, because `sdl2`'s own enums
//! panic on buttons that they do not know.

use crate::input::{Devices, Key, MAX_PLAYERS, Mouse, Pad, PadAxis};
use crate::platform::Happenings;
use glam::{Vec2, vec2};
use sdl2::sys::{self, SDL_EventType as Type, SDL_WindowEventID as WindowEvent};
use sdl2::{GameControllerSubsystem, controller::GameController};

pub(super) struct Events {
    /// A pad keeps its slot until it is unplugged, so that no player's pad changes hands.
    pads: [Option<GameController>; MAX_PLAYERS],
    system: Option<GameControllerSubsystem>,
    /// In the window's points.
    pub mouse: Vec2,
}

impl Events {
    pub fn new(sdl: &sdl2::Sdl, with_pads: bool) -> Self {
        // Buttons go by position, so that a binding means the same on a Nintendo pad.
        sdl2::hint::set("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
        let open = || {
            sdl.game_controller()
                .inspect_err(|cause| log::warn!("pads will not work: {cause}"))
                .ok()
        };
        Self {
            pads: Default::default(),
            system: with_pads.then(open).flatten(),
            mouse: Vec2::ZERO,
        }
    }

    /// Never blocks.
    pub fn poll(&mut self, devices: &mut Devices) -> Happenings {
        devices.begin_frame();
        let mut happenings = Happenings::default();
        // SAFETY: an event is plain data, for which zeroes are valid.
        let mut event: sys::SDL_Event = unsafe { std::mem::zeroed() };
        // SAFETY: SDL is running on this thread, and has just filled the event in.
        unsafe {
            while sys::SDL_PollEvent(&mut event) != 0 {
                self.take(&event, devices, &mut happenings);
            }
        }
        devices.pads = self.pads.iter().flatten().count();
        happenings
    }

    /// # Safety
    /// The event's type must tell which member of the union is filled in, as it does in SDL's.
    unsafe fn take(
        &mut self,
        event: &sys::SDL_Event,
        devices: &mut Devices,
        happenings: &mut Happenings,
    ) {
        // SAFETY: each member is read only for the types that it belongs to.
        unsafe {
            let is = |kind: Type| event.type_ == kind as u32;
            if is(Type::SDL_QUIT) {
                happenings.quit = true;
            } else if is(Type::SDL_WINDOWEVENT) {
                let is = |kind: WindowEvent| event.window.event == kind as u8;
                happenings.lost_focus |= is(WindowEvent::SDL_WINDOWEVENT_FOCUS_LOST);
                happenings.moved |= is(WindowEvent::SDL_WINDOWEVENT_MOVED)
                    || is(WindowEvent::SDL_WINDOWEVENT_RESTORED)
                    || is(WindowEvent::SDL_WINDOWEVENT_SIZE_CHANGED);
            } else if (is(Type::SDL_KEYDOWN) && event.key.repeat == 0) || is(Type::SDL_KEYUP) {
                // Read as a number, since a newer SDL may send a scancode that the enum lacks.
                let code = (&raw const event.key.keysym.scancode).cast::<u32>().read();
                let alt = (&raw const event.key.keysym.mod_).read()
                    & sdl2::keyboard::Mod::LALTMOD
                        .union(sdl2::keyboard::Mod::RALTMOD)
                        .bits()
                    != 0;
                match Key::from_code(code) {
                    Some(Key::Enter) if alt && is(Type::SDL_KEYDOWN) => happenings.alt_enter = true,
                    Some(key) => devices.set(key, 0, event.key.state.into()),
                    None => {}
                }
            } else if is(Type::SDL_TEXTINPUT) {
                devices.text +=
                    &std::ffi::CStr::from_ptr(event.text.text.as_ptr()).to_string_lossy();
            } else if is(Type::SDL_MOUSEMOTION) {
                self.mouse = vec2(event.motion.x as f32, event.motion.y as f32);
            } else if is(Type::SDL_MOUSEBUTTONDOWN) || is(Type::SDL_MOUSEBUTTONUP) {
                if let Some(button) = Mouse::from_code(event.button.button.into()) {
                    devices.set(button, 0, event.button.state.into());
                }
            } else if is(Type::SDL_MOUSEWHEEL) && event.wheel.y != 0 {
                for level in [1.0, 0.0] {
                    devices.set(
                        if event.wheel.y > 0 {
                            Mouse::WheelUp
                        } else {
                            Mouse::WheelDown
                        },
                        0,
                        level,
                    );
                }
            } else if is(Type::SDL_CONTROLLERBUTTONDOWN) || is(Type::SDL_CONTROLLERBUTTONUP) {
                let button = Pad::from_code(event.cbutton.button.into());
                if let Some((pad, button)) = self.slot(event.cbutton.which).zip(button) {
                    devices.set(button, pad, event.cbutton.state.into());
                }
            } else if is(Type::SDL_CONTROLLERAXISMOTION) {
                use PadAxis::*;
                let axis = [LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger]
                    .get(usize::from(event.caxis.axis));
                if let Some((pad, &axis)) = self.slot(event.caxis.which).zip(axis) {
                    devices.set_axis(
                        pad,
                        axis,
                        f32::from(event.caxis.value) / f32::from(i16::MAX),
                    );
                }
            } else if is(Type::SDL_CONTROLLERDEVICEADDED) {
                self.plug_in(event.cdevice.which);
            } else if is(Type::SDL_CONTROLLERDEVICEREMOVED)
                && let Some(pad) = self.slot(event.cdevice.which)
            {
                self.pads[pad] = None;
                devices.release_pad(pad);
            }
        }
    }

    fn slot(&self, instance: i32) -> Option<usize> {
        self.pads.iter().position(|pad| {
            pad.as_ref()
                .is_some_and(|pad| pad.instance_id() == instance as u32)
        })
    }

    fn plug_in(&mut self, device: i32) {
        let Some(pad) = self
            .system
            .as_ref()
            .and_then(|system| system.open(device as u32).ok())
        else {
            return;
        };
        if self.slot(pad.instance_id() as i32).is_none()
            && let Some(free) = self.pads.iter_mut().find(|slot| slot.is_none())
        {
            *free = Some(pad);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Bindings, Button, Controller};

    #[test]
    fn virtual_pads_plug_in_drive_their_own_players_and_let_go_when_unplugged() {
        let sdl = sdl2::init().unwrap();
        let (mut events, mut devices) = (Events::new(&sdl, true), Devices::default());
        let bindings = Bindings::default()
            .bind(1, Button::A, Key::Enter)
            .analog(Button::Left);
        let mut controller = Controller::new(&bindings, &devices);
        let mut tick = || {
            events.poll(&mut devices);
            controller.update(&devices);
            (controller.sample(), devices.pads())
        };
        let real_pads = tick().1;
        // SAFETY: SDL is running on this thread, and the joysticks are used only while attached.
        unsafe {
            // More buttons than any pad has, and so some that have no name.
            let attach = || {
                sys::SDL_JoystickAttachVirtual(
                    sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                    6,
                    30,
                    0,
                )
            };
            let indices = [attach(), attach()];
            let [first, second] = indices.map(|index| sys::SDL_JoystickOpen(index));
            assert_eq!(tick().1, real_pads + 2);
            (15..30).for_each(|button| _ = sys::SDL_JoystickSetVirtualButton(first, button, 1));
            sys::SDL_JoystickSetVirtualAxis(first, 0, -20000);
            sys::SDL_JoystickSetVirtualButton(second, 0, 1);
            let input = tick().0;
            let [first, second] = [0, 1].map(|player| input.player(real_pads + player));
            assert_eq!(
                (first.strength(Button::Left), first.held(Button::A)),
                (127.0 / 255.0, false)
            );
            assert_eq!(
                (second.strength(Button::Left), second.held(Button::A)),
                (0.0, true)
            );
            sys::SDL_JoystickDetachVirtual(indices[1]);
        }
        let (input, pads) = tick();
        assert_eq!(
            (input.player(real_pads + 1).held(Button::A), pads),
            (false, real_pads + 1)
        );
    }
}
