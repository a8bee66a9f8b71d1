//! A boss or a mid-boss: its phases, and the parts that it has in each.

use super::beam::Beam;
use super::limits::{Checked, check_hint, check_name, require, within};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;
use tierce::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    pub name: String,
    #[serde(default)]
    pub figure: Figure,
    /// The seed of a rosette's look.
    #[serde(default)]
    pub shape: u32,
    pub phases: Vec<Phase>,
}

/// What a boss looks like and sounds like. It changes nothing in the fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Figure {
    /// Wings and wheels, made from a seed.
    #[default]
    Rosette,
    TuningFork,
    Metronome,
    Understudy,
    Round,
    NightLight,
    Lullaby,
    PageTurner,
    GrandOrgan,
    Encore,
    Maestro,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    pub name: String,
    /// The pattern fired from the middle.
    pub core: String,
    /// Patterns that are each fired from both wings.
    #[serde(default)]
    pub wings: Vec<String>,
    /// The lasers fired from the middle.
    #[serde(default)]
    pub lasers: Vec<Beam>,
    #[serde(default)]
    pub parts: Vec<BossPart>,
    /// The laser takes off 300 a second. With 0 the middle cannot be struck, and the phase is broken
    /// when all of its parts are.
    pub health: u16,
    /// After this long it ends unbroken.
    pub seconds: u8,
    #[serde(default)]
    pub flight: Flight,
    /// How far the boss swings to each side.
    #[serde(default)]
    pub sway: u8,
    /// Gives the middle a warden's shield.
    #[serde(default)]
    pub shielded: bool,
    /// Lets only an echo's fire touch the middle.
    #[serde(default)]
    pub phantom: bool,
    /// With this, echoes turn against their players after two laps, and fire this pattern.
    pub turncoat: Option<String>,
    /// Advice that is shown as it begins.
    #[serde(default)]
    pub hint: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Flight {
    /// From side to side, near the top.
    #[default]
    Sway,
    /// Along a ship's path of three seconds ago.
    Follow,
    /// Along that path, with top and bottom exchanged.
    Mirror,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BossPart {
    pub shape: PartShape,
    /// From the boss's middle.
    pub x: i16,
    pub y: i16,
    pub radius: u8,
    /// With 0 it cannot be struck.
    pub health: u16,
    pub movement: Movement,
    /// How far it moves each way: in degrees for `swing`, and in units for `slide`.
    pub reach: i16,
    /// How long one round of its movement takes. A negative one goes the other way.
    pub period: i16,
    pub pattern: Option<String>,
    pub lasers: Vec<Beam>,
    /// The length of a deadly rod that runs from the boss's middle through the part.
    pub rod: u16,
    /// Whether the middle cannot be struck until this part is broken.
    pub seals: bool,
    /// All of a phase's locked parts are one group of locks.
    pub locked: bool,
    pub shielded: bool,
    pub phantom: bool,
    /// Whether it is also seen in the other phases: asleep before its own, and broken after it.
    pub lasting: bool,
}

/// What a part looks like. It changes nothing in the fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PartShape {
    #[default]
    Gun,
    Tine,
    Weight,
    Key,
    Mask,
    Voice,
    Moth,
    Star,
    Page,
    Pipe,
    Curtain,
    Hand,
    Baton,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Movement {
    #[default]
    Fixed,
    /// To and fro about the middle, as a pendulum.
    Swing,
    /// Round the middle.
    Orbit,
    /// From side to side.
    Slide,
}

impl Boss {
    pub fn check(&self) -> Checked {
        let has_phases = (1..=9).contains(&self.phases.len());
        require(has_phases, "phases", "a boss has 1 to 9 phases")?;
        for (index, phase) in self.phases.iter().enumerate() {
            within(
                format_args!("phases.{index}"),
                format_args!("phase {:?}", phase.name),
                phase.check(),
            )?;
        }
        check_name("name", &self.name)
    }
}

impl Phase {
    /// The health of the middle and of all parts.
    pub fn whole_health(&self) -> i32 {
        let mut health = i32::from(self.health);
        for part in &self.parts {
            health += i32::from(part.health);
        }
        health
    }

    fn check(&self) -> Checked {
        let rule = "a phase has at most 12 parts";
        require(self.parts.len() <= 12, "parts", rule)?;
        let rule = "a phase has at most 4 wing patterns";
        require(self.wings.len() <= 4, "wings", rule)?;
        let rule = "a phase needs health, in its middle or in a part";
        require(self.whole_health() > 0, "health", rule)?;
        let rule = "a phase's `seconds` is at least 1";
        require(self.seconds > 0, "seconds", rule)?;
        check_lasers(&self.lasers)?;
        for (index, part) in self.parts.iter().enumerate() {
            within(
                format_args!("parts.{index}"),
                format_args!("part {}", index + 1),
                part.check(),
            )?;
        }
        check_name("core", &self.core)?;
        for wing in &self.wings {
            check_name("wings", wing)?;
        }
        if let Some(turncoat) = &self.turncoat {
            check_name("turncoat", turncoat)?;
        }
        check_hint("hint", &self.hint)?;
        check_name("name", &self.name)
    }
}

impl BossPart {
    /// Where it is from the boss's middle, this long into the phase.
    pub fn offset(&self, time: u32) -> Vec2 {
        let home = vec2(self.x.into(), self.y.into());
        if self.period == 0 {
            return home;
        }
        let turn = TAU * time as f32 / f32::from(self.period);
        let swing = f32::from(self.reach) * math::sin(turn);
        match self.movement {
            Movement::Fixed => home,
            Movement::Swing => Vec2::from_angle(swing.to_radians()).rotate(home),
            Movement::Orbit => Vec2::from_angle(turn).rotate(home),
            Movement::Slide => home + vec2(swing, 0.0),
        }
    }

    fn check(&self) -> Checked {
        require(self.radius > 0, "radius", "a part needs a `radius`")?;
        let can_move = self.movement == Movement::Fixed || self.period != 0;
        require(can_move, "period", "a part that moves needs a `period`")?;
        let needs_health = self.seals || self.locked;
        let rule = "a part that seals or locks needs health";
        require(self.health > 0 || !needs_health, "health", rule)?;
        if let Some(pattern) = &self.pattern {
            check_name("pattern", pattern)?;
        }
        check_lasers(&self.lasers)
    }
}

fn check_lasers(lasers: &[Beam]) -> Checked {
    let rule = "a phase or a part has at most 4 lasers";
    require(lasers.len() <= 4, "lasers", rule)?;
    for (index, laser) in lasers.iter().enumerate() {
        within(
            format_args!("lasers.{index}"),
            format_args!("laser {}", index + 1),
            laser.check(),
        )?;
    }
    Ok(())
}
