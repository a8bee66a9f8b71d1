//! The things that a player can do.

use super::control::{Control, Key, Pad};

/// A game's list of actions. Write it with [`actions!`](crate::actions).
pub trait Action: Copy + 'static {
    /// Every action, in order. Replays store positions in this list, so add new ones at its end.
    const ALL: &'static [Self];

    /// This action's position in [`ALL`](Self::ALL).
    fn index(self) -> usize;

    /// Its name in saved bindings and in the replay viewer.
    fn name(self) -> &'static str;

    /// The controls that it has until they are rebound.
    fn default_controls(self) -> Vec<Control>;
}

/// Defines a game's actions, at most 32, each with its default controls.
///
/// ```
/// use tierce_core::input::{Key, Mouse, Pad};
///
/// tierce_core::actions! {
///     pub enum Act {
///         Left = [Key::Left, Key::A, Pad::DpadLeft, Pad::LeftStickLeft],
///         Right = [Key::Right, Key::D, Pad::DpadRight, Pad::LeftStickRight],
///         Jump = [Key::Space, Mouse::Left, Pad::A],
///     }
/// }
/// ```
#[macro_export]
macro_rules! actions {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$action_meta:meta])* $action:ident = [$($control:expr),* $(,)?]),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $vis enum $name {
            $($(#[$action_meta])* $action),+
        }

        const _: () = assert!(
            <$name as $crate::input::Action>::ALL.len() <= $crate::input::MAX_ACTIONS,
            "a game can have at most 32 actions"
        );

        impl $crate::input::Action for $name {
            const ALL: &'static [Self] = &[$(Self::$action),+];

            fn index(self) -> usize {
                self as usize
            }

            fn name(self) -> &'static str {
                match self {
                    $(Self::$action => stringify!($action)),+
                }
            }

            fn default_controls(self) -> ::std::vec::Vec<$crate::input::Control> {
                match self {
                    $(Self::$action => ::std::vec![$($control.into()),*]),+
                }
            }
        }
    };
}

actions! {
    /// Ready-made actions for a small game: four directions and two buttons.
    #[non_exhaustive]
    pub enum Button {
        /// The left arrow or A; left on a pad.
        Left = [Key::Left, Key::A, Pad::DpadLeft, Pad::LeftStickLeft],
        /// The right arrow or D; right on a pad.
        Right = [Key::Right, Key::D, Pad::DpadRight, Pad::LeftStickRight],
        /// The up arrow or W; up on a pad.
        Up = [Key::Up, Key::W, Pad::DpadUp, Pad::LeftStickUp],
        /// The down arrow or S; down on a pad.
        Down = [Key::Down, Key::S, Pad::DpadDown, Pad::LeftStickDown],
        /// Z or Space; a pad's A.
        A = [Key::Z, Key::Space, Pad::A],
        /// X; a pad's B.
        B = [Key::X, Pad::B],
    }
}
