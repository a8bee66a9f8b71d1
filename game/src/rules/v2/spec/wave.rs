//! Enemies that enter one after another.

use super::limits::{Checked, check_hint, check_name, refuse, require, within};
use crate::rules::v2::field::FIELD;
use serde::{Deserialize, Serialize};

/// An enemy may enter this far to the side of the field. Any further, it would be gone at once.
const ENTRY_MARGIN: i32 = 40;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// When the first enters.
    #[serde(default)]
    pub at: u16,
    pub enemy: Kind,
    /// Without one, it takes the route that is [usual](Kind::usual_route) for its kind.
    pub route: Option<Route>,
    /// What each fires: a file in `resources/patterns`, without its `.xml`.
    pub pattern: Option<String>,
    /// Where the first enters: across the top, or down the side for `cross`. No enemy may enter more
    /// than 40 outside the field.
    pub x: i16,
    /// How far down the field it waits, on a route that waits.
    #[serde(default = "usual_depth")]
    pub y: i16,
    /// For how long it waits or hunts before it leaves.
    #[serde(default = "usual_stay")]
    pub stay: u16,
    /// How far `patrol` and `circle` go from their middle. A negative one starts the other way.
    #[serde(default = "usual_reach")]
    pub reach: i16,
    /// How long one round of those takes.
    #[serde(default = "usual_period")]
    pub period: u16,
    /// How many follow the first.
    #[serde(default)]
    pub more: u8,
    /// The time between them.
    #[serde(default)]
    pub every: u16,
    /// How far each enters from the one before.
    #[serde(default)]
    pub step: i16,
    #[serde(default)]
    pub side: Side,
    /// In place of its kind's. The laser takes off 300 a second.
    pub health: Option<u16>,
    /// Makes it a lock too.
    #[serde(default)]
    pub locked: bool,
    /// Gives it a warden's shield too.
    #[serde(default)]
    pub shielded: bool,
    /// Makes it a phantom too.
    #[serde(default)]
    pub phantom: bool,
    /// Advice that is shown as it enters.
    #[serde(default)]
    pub hint: String,
}

fn usual_depth() -> i16 {
    110
}

fn usual_stay() -> u16 {
    380
}

fn usual_reach() -> i16 {
    50
}

fn usual_period() -> u16 {
    400
}

impl Wave {
    /// When the enemy with this index enters.
    pub fn due(&self, index: u8) -> u32 {
        u32::from(self.at) + u32::from(index) * u32::from(self.every)
    }

    pub fn is_lock(&self) -> bool {
        self.locked || self.enemy == Kind::Lock
    }

    pub fn has_shield(&self) -> bool {
        self.shielded || self.enemy == Kind::Warden
    }

    pub fn is_phantom(&self) -> bool {
        self.phantom || self.enemy == Kind::Phantom
    }

    fn check(&self) -> Checked {
        let rule = "a wave has at most 50 enemies, so `more` is at most 49";
        require(self.more < 50, "more", rule)?;
        require(self.period > 0, "period", "a wave's `period` is at least 1")?;
        let has_health = self.health != Some(0);
        require(has_health, "health", "a wave's `health` is at least 1")?;
        if let Some(pattern) = &self.pattern {
            check_name("pattern", pattern)?;
        }
        self.check_places()?;
        check_hint("hint", &self.hint)
    }

    fn check_places(&self) -> Checked {
        let is_inside = (0.0..=FIELD.max.y).contains(&f32::from(self.y));
        require(is_inside, "y", "a wave's `y` is from 0 to 480")?;

        let edge = match self.route {
            Some(Route::Cross) => FIELD.max.y as i32,
            _ => FIELD.max.x as i32,
        };
        let first = i32::from(self.x);
        let last = first + i32::from(self.more) * i32::from(self.step);
        for (key, who, entry) in [("x", "it", first), ("step", "its last enemy", last)] {
            if !(-ENTRY_MARGIN..=edge + ENTRY_MARGIN).contains(&entry) {
                let cause = format!("{who} enters at {entry}, but the field runs from 0 to {edge}");
                return refuse(key, cause);
            }
        }
        Ok(())
    }
}

/// `list` is the name that the waves have in their file.
pub fn check_waves(list: &str, waves: &[Wave]) -> Checked {
    for (index, wave) in waves.iter().enumerate() {
        within(
            format_args!("{list}.{index}"),
            format_args!("`{list}`, wave {}", index + 1),
            wave.check(),
        )?;
    }
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The weakest. It comes in swarms.
    Dart,
    Kite,
    Hive,
    /// The strongest.
    Tower,
    /// Locks that enter in the same tick are one group. They are hurt only while each is struck by
    /// another ship or echo, and then a strike on one hurts all. A lock that is alone takes two.
    Lock,
    /// Its shield turns to face the nearest ship or echo.
    Warden,
    /// Only an echo's fire touches it.
    Phantom,
    /// It aims a laser.
    Lancer,
    /// It bursts into seekers.
    Pod,
    /// It flies at the nearest ship or echo, and bursts on an echo.
    Seeker,
    /// It is the one that draws bar lines.
    Scribe,
    /// It flies a ship's path upside down.
    Mimic,
    /// It hunts echoes, and drains those that it reaches.
    Damper,
    /// It fires only when it is struck.
    Bell,
    /// It cannot be destroyed, and stops all fire.
    Post,
}

impl Kind {
    pub fn usual_route(self) -> Route {
        match self {
            Self::Dart => Route::Dive,
            Self::Kite => Route::Weave,
            Self::Tower | Self::Pod | Self::Bell | Self::Post => Route::Drift,
            Self::Hive | Self::Lock | Self::Warden | Self::Lancer | Self::Scribe => Route::Hover,
            Self::Phantom => Route::Patrol,
            Self::Seeker => Route::Chase,
            Self::Mimic => Route::Mirror,
            Self::Damper => Route::Stalk,
        }
    }
}

/// On the first five an enemy passes, and fires its pattern once. On the others it stays, and fires
/// again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Route {
    /// Straight down.
    Dive,
    /// Down, then curving away to the side.
    Swoop,
    /// Down, swinging from side to side.
    Weave,
    /// From one side to the other.
    Cross,
    /// Slowly down.
    Drift,
    /// In to `y`, where it waits, and back out.
    Hover,
    /// As `hover`, going from side to side.
    Patrol,
    /// As `hover`, going round.
    Circle,
    /// At the nearest ship or echo.
    Chase,
    /// At the nearest echo.
    Stalk,
    /// Along a ship's path of three seconds ago, with top and bottom exchanged.
    Mirror,
}

impl Route {
    pub fn passes(self) -> bool {
        matches!(
            self,
            Self::Dive | Self::Swoop | Self::Weave | Self::Cross | Self::Drift
        )
    }
}

/// `Right` mirrors a wave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    #[default]
    Left,
    Right,
    Both,
}
