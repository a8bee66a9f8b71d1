//! What the player can do, with the default keys and pad buttons.

use tierce::prelude::*;

actions! {
    pub enum Act {
        Left = [Key::Left, Pad::DpadLeft, Pad::LeftStickLeft],
        Right = [Key::Right, Pad::DpadRight, Pad::LeftStickRight],
        Up = [Key::Up, Pad::DpadUp, Pad::LeftStickUp],
        Down = [Key::Down, Pad::DpadDown, Pad::LeftStickDown],
        Fire = [Key::Z, Pad::A],
        Focus = [Key::LeftShift, Key::RightShift, Pad::RightShoulder, Pad::X],
        Refrain = [Key::X, Pad::B],
    }
}
