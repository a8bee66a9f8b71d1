//! From SDL's key events to the engine's keys, and the labels of the player's layout.
//!
//! SDL gives a key's position as a *scancode*, and its meaning in the layout as a *keycode*.

use crate::input::{Devices, Key, KeyLabels, has_label};
use crate::platform::backend::WindowEvents;
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::sys::SDL_Event;
use std::ops::RangeInclusive;

/// A keycode with this bit is the scancode of the key that usually has its meaning. One without is
/// a character.
const SCANCODE_BIT: u32 = 1 << 30;
/// Those of all keys that have labels, from A to the key beside an ISO keyboard's left Shift.
const LABELLED_SCANCODES: RangeInclusive<u32> = 4..=100;
/// The list starts with room for this many keys, so that a press allocates nothing.
const USUAL_HELD_KEYS: usize = 32;

pub(super) struct KeyEvent {
    scancode: u32,
    keycode: u32,
    modifiers: Mod,
    is_down: bool,
    is_repeat: bool,
}

impl KeyEvent {
    /// # Safety
    /// It must be a keyboard event.
    pub unsafe fn read(event: &SDL_Event) -> Self {
        // SAFETY: the `key` member is filled in. The scancode is read as a number, since a newer
        // SDL may send one that the enum lacks.
        unsafe {
            Self {
                scancode: (&raw const event.key.keysym.scancode).cast::<u32>().read(),
                keycode: event.key.keysym.sym.cast_unsigned(),
                modifiers: Mod::from_bits_truncate(event.key.keysym.mod_),
                is_down: event.key.state != 0,
                is_repeat: event.key.repeat != 0,
            }
        }
    }

    /// Ctrl+V, Cmd+V or Shift+Insert. Ctrl with Alt is how Windows reports AltGr, which types.
    pub fn asks_to_paste(&self) -> bool {
        let has = |modifiers| self.modifiers.intersects(modifiers);
        if !self.is_down || self.is_repeat || has(Mod::LALTMOD | Mod::RALTMOD) {
            return false;
        }
        if self.key() == Some(Key::Insert) {
            return has(Mod::LSHIFTMOD | Mod::RSHIFTMOD);
        }
        let has_command = has(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD);
        has_command && self.keycode == u32::from('v')
    }

    /// What the layout has made of it, if that is a key that types nothing. Otherwise its position.
    fn key(&self) -> Option<Key> {
        let position = Key::from_code(self.scancode);
        // Num Lock changes what these mean, and a game wants them steady.
        if position.is_some_and(is_on_keypad) {
            return position;
        }
        let meaning = match char::from_u32(self.keycode) {
            Some('\r') => Some(Key::Enter),
            Some('\t') => Some(Key::Tab),
            Some('\x08') => Some(Key::Backspace),
            Some('\x1b') => Some(Key::Escape),
            Some('\x7f') => Some(Key::Delete),
            Some(_) => None,
            None => Key::from_code(self.keycode & !SCANCODE_BIT),
        };
        meaning.filter(|&key| !has_label(key)).or(position)
    }
}

fn is_on_keypad(key: Key) -> bool {
    (Key::KeypadDivide..=Key::KeypadPeriod).contains(&key)
}

struct HeldKey {
    scancode: u32,
    key: Key,
}

/// Remembers what each held key was pressed as. The layout may change before it is let go, and
/// two keys may mean the same.
pub(super) struct Keyboard {
    held: Vec<HeldKey>,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self {
            held: Vec::with_capacity(USUAL_HELD_KEYS),
        }
    }
}

impl Keyboard {
    pub fn on_key(&mut self, event: KeyEvent, devices: &mut Devices, window: &mut WindowEvents) {
        if event.is_repeat {
            return;
        }
        self.release(event.scancode, devices);
        if !event.is_down {
            return;
        }
        let Some(key) = event.key() else {
            return;
        };
        let with_alt = event.modifiers.intersects(Mod::LALTMOD | Mod::RALTMOD);
        if key == Key::Enter && with_alt {
            window.toggle_fullscreen = true;
            return;
        }
        let scancode = event.scancode;
        self.held.push(HeldKey { scancode, key });
        devices.set(key, 0, 1.0);
    }

    fn release(&mut self, scancode: u32, devices: &mut Devices) {
        let Some(index) = self.held.iter().position(|held| held.scancode == scancode) else {
            return;
        };
        let key = self.held.swap_remove(index).key;
        if self.held.iter().all(|other| other.key != key) {
            devices.set(key, 0, 0.0);
        }
    }
}

/// SDL keeps the layout in a table, so reading it in every frame costs next to nothing.
pub(super) fn read_labels(labels: &mut KeyLabels) {
    for code in LABELLED_SCANCODES {
        let Some(key) = Key::from_code(code) else {
            continue;
        };
        let keycode = Scancode::from_i32(code.cast_signed()).and_then(Keycode::from_scancode);
        let label = keycode.and_then(|keycode| char::from_u32(keycode.into_i32().cast_unsigned()));
        labels.set(key, label);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Typist {
        keyboard: Keyboard,
        devices: Devices,
    }

    impl Typist {
        fn send(&mut self, scancode: Scancode, keycode: Keycode, is_down: bool) {
            let event = KeyEvent {
                scancode: scancode as u32,
                keycode: keycode.into_i32().cast_unsigned(),
                modifiers: Mod::NOMOD,
                is_down,
                is_repeat: false,
            };
            let mut window = WindowEvents::default();
            self.keyboard.on_key(event, &mut self.devices, &mut window);
        }
    }

    #[test]
    fn keys_that_type_go_by_position_and_others_by_meaning() {
        for (scancode, keycode, key) in [
            (Scancode::CapsLock, Keycode::Escape, Key::Escape),
            (Scancode::Escape, Keycode::CapsLock, Key::CapsLock),
            (Scancode::CapsLock, Keycode::Backspace, Key::Backspace),
            (Scancode::LAlt, Keycode::LGui, Key::LeftMeta),
            (Scancode::F13, Keycode::F3, Key::F3),
            (Scancode::W, Keycode::Z, Key::W),
            (Scancode::Kp8, Keycode::Up, Key::Keypad8),
            (Scancode::RAlt, Keycode::Mode, Key::RightAlt),
        ] {
            let mut typist = Typist::default();
            typist.send(scancode, keycode, true);
            assert_eq!(typist.devices.presses(), [key.into()]);
        }
    }

    #[test]
    fn a_key_is_let_go_as_what_it_was_pressed_as() {
        let mut typist = Typist::default();
        typist.send(Scancode::CapsLock, Keycode::Escape, true);
        typist.send(Scancode::CapsLock, Keycode::CapsLock, false);
        assert!(!typist.devices.held(Key::Escape));
    }

    #[test]
    fn of_two_keys_with_one_meaning_either_holds_it() {
        let mut typist = Typist::default();
        typist.send(Scancode::CapsLock, Keycode::LCtrl, true);
        typist.send(Scancode::LCtrl, Keycode::LCtrl, true);
        typist.send(Scancode::CapsLock, Keycode::LCtrl, false);
        assert!(typist.devices.held(Key::LeftCtrl));
        typist.send(Scancode::LCtrl, Keycode::LCtrl, false);
        assert!(!typist.devices.held(Key::LeftCtrl));
    }
}
