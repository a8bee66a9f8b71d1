//! The player's choices for a run, and how the command line spells them.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use tierce::sim::Tags;

pub use crate::rules::v1::plan::{Difficulty, Part};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// Whether misses are only counted.
    pub invulnerable: bool,
    /// The first player's. A puzzle and the lesson choose their own.
    pub ship: ShipKind,
    /// The second player, in a duet.
    pub partner: Option<Partner>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Partner {
    pub ship: ShipKind,
    /// Whether a replay flies it. Such a partner cannot dodge, so its misses cost nothing.
    pub is_recorded: bool,
}

impl Plan {
    /// A practice run sets no score.
    pub fn is_practice(self) -> bool {
        let is_helped = self.invulnerable || self.has_recorded_partner();
        is_helped || !matches!(self.mode, Mode::Arcade | Mode::Endless)
    }

    pub fn has_recorded_partner(self) -> bool {
        self.partner.is_some_and(|partner| partner.is_recorded)
    }

    /// Whether a miss costs no ship.
    pub fn forgives_misses(self) -> bool {
        self.invulnerable || self.mode == Mode::Lesson
    }

    /// The tags that follow from the plan. `practice` is left open unless the plan makes it true,
    /// since a run of any plan becomes practice when it is taken over.
    pub fn tags(self) -> Tags {
        let mut tags = Tags::new()
            .with("mode", self.mode.name())
            .with("difficulty", self.difficulty.name())
            .with("invulnerable", self.invulnerable.to_string())
            .with("ship", self.ship.name());
        if self.is_practice() {
            tags = tags.with("practice", "true");
        }
        tags = match self.partner {
            Some(partner) => tags
                .with("players", "2")
                .with("partner", partner.ship.name()),
            None => tags.with("players", "1").without("partner"),
        };
        match self.mode {
            Mode::Puzzle { index } => tags.with("puzzle", (u32::from(index) + 1).to_string()),
            _ => tags.without("puzzle"),
        }
    }
}

impl From<crate::rules::v1::plan::Plan> for Plan {
    fn from(old: crate::rules::v1::plan::Plan) -> Self {
        use crate::rules::v1::plan::Mode as OldMode;
        let mode = match old.mode {
            OldMode::Arcade => Mode::Arcade,
            OldMode::Endless => Mode::Endless,
            OldMode::Practice { stage, part } => Mode::Practice { stage, part },
        };
        Self {
            mode,
            difficulty: old.difficulty,
            invulnerable: old.invulnerable,
            ..Self::default()
        }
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
    Lesson,
    Puzzle {
        /// Counted from 0.
        index: u8,
    },
}

impl Mode {
    /// Practice of the whole first stage.
    pub const PRACTICE: Self = Self::Practice {
        stage: 0,
        part: Part::Stage,
    };
    pub const FIRST_PUZZLE: Self = Self::Puzzle { index: 0 };

    pub fn name(self) -> &'static str {
        match self {
            Self::Arcade => "Arcade",
            Self::Endless => "Endless",
            Self::Practice { .. } => "Practice",
            Self::Lesson => "Lesson",
            Self::Puzzle { .. } => "Puzzle",
        }
    }

    /// What is played of each stage.
    pub fn part(self) -> Part {
        match self {
            Self::Practice { part, .. } => part,
            _ => Part::Stage,
        }
    }

    /// Whether it is played in rooms of one screen, and not in stages.
    pub fn has_rooms(self) -> bool {
        matches!(self, Self::Lesson | Self::Puzzle { .. })
    }
}

impl FromStr for Mode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let modes = [
            Self::Arcade,
            Self::Endless,
            Self::PRACTICE,
            Self::Lesson,
            Self::FIRST_PUZZLE,
        ];
        for mode in modes {
            if mode.name().eq_ignore_ascii_case(text) {
                return Ok(mode);
            }
        }
        Err("the choices are arcade, endless, practice, lesson and puzzle")
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The ships differ only in how their echoes fly the path that was laid down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ShipKind {
    /// As it was flown.
    #[default]
    Canon,
    /// From its end to its start.
    Retrograde,
    /// With left and right exchanged.
    Inversion,
}

impl ShipKind {
    pub const ALL: [Self; 3] = [Self::Canon, Self::Retrograde, Self::Inversion];

    pub fn name(self) -> &'static str {
        match self {
            Self::Canon => "Canon",
            Self::Retrograde => "Retrograde",
            Self::Inversion => "Inversion",
        }
    }
}

impl FromStr for ShipKind {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        for kind in Self::ALL {
            if kind.name().eq_ignore_ascii_case(text) {
                return Ok(kind);
            }
        }
        Err("the choices are canon, retrograde and inversion")
    }
}
