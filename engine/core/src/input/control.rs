//! The keys, buttons and stick directions that can be bound to an action.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use tierce_pacing::{Error, Result};

/// Defines an enum for each kind of device. Each number is the one that devices report. Those from
/// 1000 up are controls for which devices report no number.
macro_rules! controls {
    ($($(#[$meta:meta])* $name:ident { $($variant:ident = $code:literal,)+ })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!(stringify!($variant), ".")] $variant,)+
        }

        impl $name {
            const ALL: &[Self] = &[$(Self::$variant),+];

            #[doc(hidden)]
            pub fn from_code(code: u32) -> Option<Self> {
                match code {
                    $($code => Some(Self::$variant),)+
                    _ => None,
                }
            }

            /// Its name in Rust, such as `LeftShift`.
            #[doc(hidden)]
            pub fn variant_name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($variant),)+
                }
            }
        }

        impl From<$name> for Control {
            fn from(control: $name) -> Self {
                Self::$name(control)
            }
        }
    )+};
}

controls! {
    /// A key by its position (its USB scancode), named as on a US keyboard. `Key::Z` is the key
    /// beside the left Shift on any layout.
    ///
    /// A key that types nothing, such as Escape or Ctrl, is wherever the player's layout puts it.
    Key {
        A = 4, B = 5, C = 6, D = 7, E = 8, F = 9, G = 10, H = 11, I = 12, J = 13, K = 14, L = 15, M = 16,
        N = 17, O = 18, P = 19, Q = 20, R = 21, S = 22, T = 23, U = 24, V = 25, W = 26, X = 27, Y = 28,
        Z = 29, Digit1 = 30, Digit2 = 31, Digit3 = 32, Digit4 = 33, Digit5 = 34, Digit6 = 35, Digit7 = 36,
        Digit8 = 37, Digit9 = 38, Digit0 = 39, Enter = 40, Escape = 41, Backspace = 42, Tab = 43,
        Space = 44, Minus = 45, Equals = 46, LeftBracket = 47, RightBracket = 48, Backslash = 49,
        Semicolon = 51, Apostrophe = 52, Grave = 53, Comma = 54, Period = 55, Slash = 56, CapsLock = 57,
        F1 = 58, F2 = 59, F3 = 60, F4 = 61, F5 = 62, F6 = 63, F7 = 64, F8 = 65, F9 = 66, F10 = 67,
        F11 = 68, F12 = 69, PrintScreen = 70, ScrollLock = 71, Pause = 72, Insert = 73, Home = 74,
        PageUp = 75, Delete = 76, End = 77, PageDown = 78, Right = 79, Left = 80, Down = 81, Up = 82,
        NumLock = 83, KeypadDivide = 84, KeypadMultiply = 85, KeypadMinus = 86, KeypadPlus = 87,
        KeypadEnter = 88, Keypad1 = 89, Keypad2 = 90, Keypad3 = 91, Keypad4 = 92, Keypad5 = 93,
        Keypad6 = 94, Keypad7 = 95, Keypad8 = 96, Keypad9 = 97, Keypad0 = 98, KeypadPeriod = 99,
        IsoBackslash = 100, Menu = 101, LeftCtrl = 224, LeftShift = 225, LeftAlt = 226, LeftMeta = 227,
        RightCtrl = 228, RightShift = 229, RightAlt = 230, RightMeta = 231,
    }

    /// A mouse button. A notch of the wheel is a tap.
    Mouse {
        Left = 1, Middle = 2, Right = 3, Back = 4, Forward = 5, WheelUp = 1000, WheelDown = 1001,
    }

    /// A pad's button, trigger or stick direction, by its position on an Xbox pad.
    Pad {
        A = 0, B = 1, X = 2, Y = 3, Back = 4, Guide = 5, Start = 6, LeftStick = 7, RightStick = 8,
        LeftShoulder = 9, RightShoulder = 10, DpadUp = 11, DpadDown = 12, DpadLeft = 13, DpadRight = 14,
        Misc = 15, Paddle1 = 16, Paddle2 = 17, Paddle3 = 18, Paddle4 = 19, Touchpad = 20,
        LeftStickLeft = 1000, LeftStickRight = 1001, LeftStickUp = 1002, LeftStickDown = 1003,
        RightStickLeft = 1004, RightStickRight = 1005, RightStickUp = 1006, RightStickDown = 1007,
        LeftTrigger = 1008, RightTrigger = 1009,
    }
}

/// Anything that can be bound. As text it is `Z`, `Mouse Left` or `Pad A`, which is how files store
/// it. A player is shown `Devices::name_of` instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[non_exhaustive]
pub enum Control {
    /// A key.
    Key(Key),
    /// A mouse button.
    Mouse(Mouse),
    /// Part of a pad.
    Pad(Pad),
}

impl Control {
    fn all() -> impl Iterator<Item = Self> {
        let keys = Key::ALL.iter().copied().map(Self::Key);
        let mouse = Mouse::ALL.iter().copied().map(Self::Mouse);
        let pad = Pad::ALL.iter().copied().map(Self::Pad);
        keys.chain(mouse).chain(pad)
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => f.write_str(key.variant_name()),
            Self::Mouse(button) => write!(f, "Mouse {}", button.variant_name()),
            Self::Pad(button) => write!(f, "Pad {}", button.variant_name()),
        }
    }
}

/// Case, spaces, hyphens and underscores do not matter.
impl FromStr for Control {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let wanted = bare_name(text);
        for control in Self::all() {
            if bare_name(&control.to_string()) == wanted {
                return Ok(control);
            }
        }
        let examples = r#""Z", "Mouse Left" or "Pad A""#;
        let cause = format!("{text:?} is not a control such as {examples}");
        Err(Error::invalid(cause))
    }
}

fn bare_name(text: &str) -> String {
    let is_separator = |letter: char| letter.is_whitespace() || letter == '-' || letter == '_';
    text.replace(is_separator, "").to_lowercase()
}

impl From<Control> for String {
    fn from(control: Control) -> Self {
        control.to_string()
    }
}

impl TryFrom<String> for Control {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}
