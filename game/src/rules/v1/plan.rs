//! The player's choices for a run, and how the command line spells them.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use tierce::sim::Tags;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// Whether hits are only counted.
    pub invulnerable: bool,
}

impl Plan {
    /// A practice run sets no score.
    pub fn is_practice(self) -> bool {
        self.invulnerable || matches!(self.mode, Mode::Practice { .. })
    }

    /// The tags that follow from the plan. `practice` is left open unless the plan makes it true,
    /// since a run of any plan becomes practice when it is taken over.
    pub fn tags(self) -> Tags {
        let mut tags = Tags::new()
            .with("mode", self.mode.name())
            .with("difficulty", self.difficulty.name())
            .with("invulnerable", self.invulnerable.to_string());
        if self.is_practice() {
            tags = tags.with("practice", "true");
        }
        for of_later_rules in ["ship", "players", "partner", "puzzle"] {
            tags = tags.without(of_later_rules);
        }
        tags
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Arcade,
    Endless,
    Practice {
        /// Counted from 0.
        stage: u8,
        part: Part,
    },
}

impl Mode {
    /// Practice of the whole first stage.
    pub const PRACTICE: Self = Self::Practice {
        stage: 0,
        part: Part::Stage,
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::Arcade => "Arcade",
            Self::Endless => "Endless",
            Self::Practice { .. } => "Practice",
        }
    }

    /// What is played of each stage.
    pub fn part(self) -> Part {
        match self {
            Self::Practice { part, .. } => part,
            Self::Arcade | Self::Endless => Part::Stage,
        }
    }
}

impl FromStr for Mode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        for mode in [Self::Arcade, Self::Endless, Self::PRACTICE] {
            if mode.name().eq_ignore_ascii_case(text) {
                return Ok(mode);
            }
        }
        Err("the choices are arcade, endless and practice")
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What is practised of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Stage,
    MidBoss,
    /// One phase of the boss, counted from 0.
    Phase(u8),
}

impl FromStr for Part {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "stage" => Ok(Self::Stage),
            "midboss" => Ok(Self::MidBoss),
            number => match number.parse::<u8>() {
                Ok(phase @ 1..) => Ok(Self::Phase(phase - 1)),
                _ => Err("the choices are stage, midboss, and a boss phase's number"),
            },
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    Virtuoso,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Virtuoso];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Normal => "Normal",
            Self::Hard => "Hard",
            Self::Virtuoso => "Virtuoso",
        }
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        for difficulty in Self::ALL {
            if difficulty.name().eq_ignore_ascii_case(text) {
                return Ok(difficulty);
            }
        }
        Err("the choices are easy, normal, hard and virtuoso")
    }
}
