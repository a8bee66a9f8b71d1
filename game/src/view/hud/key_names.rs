//! What each player's controls are called, on the device that they are playing with.

use crate::rules::{Act, MOST_PLAYERS};
use crate::scene::Scene;
use crate::view::control_namer::{ControlNamer, Device};
use crate::view::text::Text;
use tierce::app::Context;
use tierce::input::{Action, Bindings, Control, Devices};

/// What a caption can tell a player to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Move,
    Fire,
    Focus,
    Refrain,
}

impl Command {
    pub const ALL: [Self; 4] = [Self::Move, Self::Fire, Self::Focus, Self::Refrain];

    /// What stands for its key in a hint.
    pub fn placeholder(self) -> &'static str {
        match self {
            Self::Move => "{move}",
            Self::Fire => "{fire}",
            Self::Focus => "{focus}",
            Self::Refrain => "{refrain}",
        }
    }

    fn name(self, namer: &ControlNamer) -> Option<Text> {
        match self {
            Self::Move => namer.name_moves(),
            Self::Fire => namer.name(Act::Fire),
            Self::Focus => namer.name(Act::Focus),
            Self::Refrain => namer.name(Act::Refrain),
        }
    }

    /// What the touch pad calls it.
    pub fn touch_name(self) -> &'static str {
        match self {
            Self::Move => "Stick",
            Self::Fire => "Fire",
            Self::Focus => "Focus",
            Self::Refrain => "Refrain",
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum LastUsed {
    /// Nothing has been pressed yet. It counts as the keyboard.
    #[default]
    Unknown,
    Keyboard,
    Pad,
}

/// The name of each command's control, where it has one.
type Names = [Option<Text>; Command::ALL.len()];

#[derive(Default)]
struct PlayerNames {
    device: LastUsed,
    on_keyboard: Names,
    on_pad: Names,
}

pub struct KeyNames {
    players: [PlayerNames; MOST_PLAYERS],
    /// A copy of the engine's. Copying allocates, so it is kept until it may have changed.
    bindings: Option<Bindings<Act>>,
    is_touch: bool,
    /// Whether two people are playing at this machine.
    is_duet: bool,
    /// If both players' controls steer one person, as they do online: whose were used last.
    controls_in_use: Option<usize>,
}

impl KeyNames {
    /// The names of the default controls, which an exported picture shows.
    pub fn new() -> Self {
        let mut names = Self {
            players: Default::default(),
            bindings: None,
            is_touch: false,
            is_duet: false,
            controls_in_use: None,
        };
        names.name_all(&Bindings::default(), &Devices::default());
        names
    }

    /// Says that both players' controls are one person's. They are told those that they used last.
    pub fn name_for_one_person(&mut self) {
        self.controls_in_use = Some(0);
    }

    /// Makes the next refresh read the bindings again.
    pub fn forget_bindings(&mut self) {
        self.bindings = None;
    }

    pub fn refresh(&mut self, context: &Context, scene: &Scene) {
        let devices = context.devices();
        self.is_touch = devices.is_touch();
        let partner = scene.players.get(1);
        let has_two_people = partner.is_some_and(|partner| !partner.is_recorded);
        let is_duet = has_two_people && self.controls_in_use.is_none();
        let was_known = self.bindings.is_some() && is_duet == self.is_duet;
        self.is_duet = is_duet;
        let bindings = self.bindings.take().unwrap_or_else(|| context.bindings());
        // A browser learns what a key is labelled only when it is pressed.
        if !was_known || !devices.presses().is_empty() {
            self.name_all(&bindings, devices);
        }
        for &control in devices.presses() {
            self.follow_press(control, &bindings, devices.pads());
        }
        self.bindings = Some(bindings);
    }

    pub fn is_duet(&self) -> bool {
        self.is_duet
    }

    /// `None` if the player has no control for it.
    pub fn name(&self, player: usize, command: Command) -> Option<&str> {
        let player = self.controls_in_use.unwrap_or(player);
        if self.is_touch && player == 0 {
            return Some(command.touch_name());
        }
        let names = self.players.get(player)?;
        let key = names.on_keyboard[command as usize].as_deref();
        let button = names.on_pad[command as usize].as_deref();
        match names.device {
            LastUsed::Pad => button.or(key),
            LastUsed::Keyboard | LastUsed::Unknown => key.or(button),
        }
    }

    fn name_all(&mut self, bindings: &Bindings<Act>, devices: &Devices) {
        let keyboard = if self.is_duet {
            Device::SharedKeyboard
        } else {
            Device::Keyboard
        };
        for (player, names) in self.players.iter_mut().enumerate() {
            let namer = |device| ControlNamer {
                bindings,
                devices,
                player,
                device,
            };
            names.on_keyboard = Command::ALL.map(|command| command.name(&namer(keyboard)));
            names.on_pad = Command::ALL.map(|command| command.name(&namer(Device::Pad)));
        }
    }

    fn follow_press(&mut self, control: Control, bindings: &Bindings<Act>, pads: usize) {
        for (player, names) in self.players.iter_mut().enumerate() {
            let is_for = |&act: &Act| bindings.controls(player, act).contains(&control);
            if !Act::ALL.iter().any(is_for) {
                continue;
            }
            // Moves do not count, since one hand may well be on each set.
            if let Some(in_use) = &mut self.controls_in_use
                && [Act::Fire, Act::Focus, Act::Refrain].iter().any(is_for)
            {
                *in_use = player;
            }
            if !matches!(control, Control::Pad(_)) {
                names.device = LastUsed::Keyboard;
                continue;
            }
            // A press does not say which pad it is on. In a duet a lone pad is the second player's,
            // and of two pads, neither is taken to be that of somebody who has used the keys.
            let is_theirs = match pads {
                _ if !self.is_duet => true,
                0 | 1 => player == 1,
                _ => names.device == LastUsed::Unknown,
            };
            if is_theirs {
                names.device = LastUsed::Pad;
            }
        }
    }
}
