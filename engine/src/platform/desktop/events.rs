//! From SDL's events to the state of devices.
//!
//! The raw events are used, because `sdl2`'s own enums panic on buttons that they do not know.

use super::clipboard::paste;
use super::keyboard::{KeyEvent, Keyboard, read_labels};
use super::pads::Pads;
use super::pointer::MouseArea;
use super::speaker::DeviceChanges;
use crate::input::{Devices, Mouse};
use crate::platform::backend::WindowEvents;
use sdl2::sys::{self, SDL_Event, SDL_EventType, SDL_WindowEventID};
use std::ffi::CStr;
use tierce_core::math::{Vec2, vec2};

const QUIT: u32 = SDL_EventType::SDL_QUIT as u32;
const WINDOW: u32 = SDL_EventType::SDL_WINDOWEVENT as u32;
const KEY_DOWN: u32 = SDL_EventType::SDL_KEYDOWN as u32;
const KEY_UP: u32 = SDL_EventType::SDL_KEYUP as u32;
const TEXT: u32 = SDL_EventType::SDL_TEXTINPUT as u32;
const MOUSE_MOTION: u32 = SDL_EventType::SDL_MOUSEMOTION as u32;
const MOUSE_DOWN: u32 = SDL_EventType::SDL_MOUSEBUTTONDOWN as u32;
const MOUSE_UP: u32 = SDL_EventType::SDL_MOUSEBUTTONUP as u32;
const MOUSE_WHEEL: u32 = SDL_EventType::SDL_MOUSEWHEEL as u32;
const PAD_DOWN: u32 = SDL_EventType::SDL_CONTROLLERBUTTONDOWN as u32;
const PAD_UP: u32 = SDL_EventType::SDL_CONTROLLERBUTTONUP as u32;
const PAD_AXIS: u32 = SDL_EventType::SDL_CONTROLLERAXISMOTION as u32;
const PAD_ADDED: u32 = SDL_EventType::SDL_CONTROLLERDEVICEADDED as u32;
const PAD_REMOVED: u32 = SDL_EventType::SDL_CONTROLLERDEVICEREMOVED as u32;
const AUDIO_ADDED: u32 = SDL_EventType::SDL_AUDIODEVICEADDED as u32;
const AUDIO_REMOVED: u32 = SDL_EventType::SDL_AUDIODEVICEREMOVED as u32;

const FOCUS_GAINED: u8 = SDL_WindowEventID::SDL_WINDOWEVENT_FOCUS_GAINED as u8;
const FOCUS_LOST: u8 = SDL_WindowEventID::SDL_WINDOWEVENT_FOCUS_LOST as u8;
const MOVED: u8 = SDL_WindowEventID::SDL_WINDOWEVENT_MOVED as u8;
const RESTORED: u8 = SDL_WindowEventID::SDL_WINDOWEVENT_RESTORED as u8;
const RESIZED: u8 = SDL_WindowEventID::SDL_WINDOWEVENT_SIZE_CHANGED as u8;

/// The keyboard's focus coming to the window or leaving it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FocusChange {
    Gained,
    Lost,
}

#[derive(Default)]
pub(super) struct EventPump {
    keyboard: Keyboard,
    pads: Pads,
    /// In the window's points.
    mouse: Vec2,
    /// Where the window was when `mouse` was last brought in step with it.
    window_corner: Option<Vec2>,
    /// The last one in the last poll.
    pub focus_change: Option<FocusChange>,
    /// Those of the last poll.
    pub sound_devices: DeviceChanges,
}

impl EventPump {
    pub fn enable_pads(&mut self, sdl: &sdl2::Sdl) {
        self.pads.enable(sdl);
    }

    /// Never blocks.
    pub fn poll(&mut self, devices: &mut Devices, area: &dyn MouseArea) -> WindowEvents {
        devices.begin_frame();
        self.focus_change = None;
        self.sound_devices = DeviceChanges::default();
        let mut window = WindowEvents::default();
        // SAFETY: an event is plain data, for which zeroes are valid.
        let mut event: SDL_Event = unsafe { std::mem::zeroed() };
        // SAFETY: SDL is running on this thread.
        while unsafe { sys::SDL_PollEvent(&mut event) } != 0 {
            // SAFETY: SDL has just filled the event in.
            unsafe { self.handle(&event, devices, area, &mut window) };
        }
        devices.pads = self.pads.count();
        devices.pointer = area.to_logical(self.mouse);
        read_labels(&mut devices.key_labels);
        window
    }

    /// # Safety
    /// The event's type must tell which member of the union is filled in, as it does in SDL's.
    unsafe fn handle(
        &mut self,
        event: &SDL_Event,
        devices: &mut Devices,
        area: &dyn MouseArea,
        window: &mut WindowEvents,
    ) {
        // SAFETY: each member is read only for the types that it belongs to, and SDL ends a text
        // with a zero.
        unsafe {
            match event.type_ {
                QUIT => window.close_requested = true,
                WINDOW => self.on_window_event(event.window.event, area, window),
                KEY_DOWN | KEY_UP => {
                    let key_event = KeyEvent::read(event);
                    if key_event.asks_to_paste() {
                        paste(&mut devices.text);
                    }
                    self.keyboard.on_key(key_event, devices, window);
                }
                TEXT => {
                    let text = CStr::from_ptr(event.text.text.as_ptr());
                    devices.text.push_str(&text.to_string_lossy());
                }
                MOUSE_MOTION => self.mouse = vec2(event.motion.x as f32, event.motion.y as f32),
                MOUSE_DOWN | MOUSE_UP => {
                    devices.pointer = area.to_logical(self.mouse);
                    if let Some(button) = Mouse::from_code(event.button.button.into()) {
                        devices.set(button, 0, event.button.state.into());
                    }
                }
                MOUSE_WHEEL => {
                    devices.pointer = area.to_logical(self.mouse);
                    devices.turn_wheel(event.wheel.y);
                }
                PAD_DOWN | PAD_UP => self.pads.on_button(event.cbutton, devices),
                PAD_AXIS => self.pads.on_axis(event.caxis, devices),
                PAD_ADDED => self.pads.on_plugged_in(event.cdevice.which),
                PAD_REMOVED => self.pads.on_unplugged(event.cdevice.which, devices),
                AUDIO_ADDED => self.sound_devices.on_added(event.adevice),
                AUDIO_REMOVED => self.sound_devices.on_removed(event.adevice),
                _ => {}
            }
        }
    }

    fn on_window_event(&mut self, kind: u8, area: &dyn MouseArea, window: &mut WindowEvents) {
        match kind {
            FOCUS_GAINED => self.focus_change = Some(FocusChange::Gained),
            FOCUS_LOST => {
                self.focus_change = Some(FocusChange::Lost);
                window.lost_focus = true;
            }
            MOVED | RESTORED | RESIZED => {
                window.moved = true;
                self.follow_window(area);
            }
            _ => {}
        }
    }

    /// No motion is sent when it is the window that moves under the mouse. SDL is asked only then,
    /// since on X11 its answer misses moves that a program has made.
    fn follow_window(&mut self, area: &dyn MouseArea) {
        let corner = Some(area.corner());
        if corner != self.window_corner {
            self.window_corner = corner;
            self.mouse = area.find_mouse().unwrap_or(self.mouse);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Bindings, Button, Controller, Input, Key};
    use crate::platform::desktop::window::lock_sdl;

    /// More than any pad has, so that some have no name.
    const BUTTONS: i32 = 30;
    const AXES: i32 = 6;

    struct NoWindow;

    impl MouseArea for NoWindow {
        fn to_logical(&self, point: Vec2) -> Vec2 {
            point
        }

        fn corner(&self) -> Vec2 {
            Vec2::ZERO
        }

        fn find_mouse(&self) -> Option<Vec2> {
            None
        }
    }

    struct Game {
        events: EventPump,
        devices: Devices,
        controller: Controller<Button>,
    }

    impl Game {
        fn for_two_players(sdl: &sdl2::Sdl) -> Self {
            let mut events = EventPump::default();
            events.enable_pads(sdl);
            let devices = Devices::default();
            let bindings = Bindings::default()
                .bind(1, Button::A, Key::Enter)
                .analog(Button::Left);
            let controller = Controller::new(&bindings, &devices);
            Self {
                events,
                devices,
                controller,
            }
        }

        fn tick(&mut self) -> Input<Button> {
            self.events.poll(&mut self.devices, &NoWindow);
            self.controller.update(&self.devices);
            self.controller.sample()
        }
    }

    #[test]
    fn virtual_pads_plug_in_drive_their_own_players_and_let_go_when_unplugged() {
        let _sdl_lock = lock_sdl();
        let sdl = sdl2::init().unwrap();
        let mut game = Game::for_two_players(&sdl);
        game.tick();
        let real_pads = game.devices.pads();

        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        // SAFETY: SDL is running on this thread.
        let indices =
            [(); 2].map(|()| unsafe { sys::SDL_JoystickAttachVirtual(kind, AXES, BUTTONS, 0) });
        // SAFETY: the joysticks are attached.
        let joysticks = indices.map(|index| unsafe { sys::SDL_JoystickOpen(index) });
        game.tick();
        assert_eq!(game.devices.pads(), real_pads + 2);

        // SAFETY: the joysticks are open and attached.
        unsafe {
            for button in 15..BUTTONS {
                sys::SDL_JoystickSetVirtualButton(joysticks[0], button, 1);
            }
            sys::SDL_JoystickSetVirtualAxis(joysticks[0], 0, -20000);
            sys::SDL_JoystickSetVirtualButton(joysticks[1], 0, 1);
        }
        let input = game.tick();
        let first = input.player(real_pads);
        assert_eq!(first.strength(Button::Left), 127.0 / 255.0);
        assert!(!first.held(Button::A));
        let second = input.player(real_pads + 1);
        assert_eq!(second.strength(Button::Left), 0.0);
        assert!(second.held(Button::A));

        // SAFETY: that joystick is not used again.
        unsafe { sys::SDL_JoystickDetachVirtual(indices[1]) };
        let input = game.tick();
        assert!(!input.player(real_pads + 1).held(Button::A));
        assert_eq!(game.devices.pads(), real_pads + 1);
    }
}
