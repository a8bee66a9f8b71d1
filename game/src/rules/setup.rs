//! What a run is started with.

use super::Stage;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use tierce::{Error, Result, bullets::Pattern};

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

    /// Ranks are whole eighths, so that a ring of `8 + $rank * 16` bullets closes evenly.
    pub(super) fn eighths(self) -> u32 {
        [0, 3, 6, 8][self as usize]
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |difficulty: &Self| format!("{difficulty:?}").eq_ignore_ascii_case(text);
        Self::ALL
            .into_iter()
            .find(named)
            .ok_or("the choices are easy, normal, hard and virtuoso")
    }
}

/// What is practised of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Stage,
    MidBoss,
    /// Counted from 0.
    Phase(u8),
}

impl FromStr for Part {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text, text.parse::<u8>()) {
            ("stage", _) => Ok(Self::Stage),
            ("midboss", _) => Ok(Self::MidBoss),
            (_, Ok(phase @ 1..)) => Ok(Self::Phase(phase - 1)),
            _ => Err("the choices are stage, midboss, and a boss phase's number"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Arcade,
    Endless,
    Practice {
        stage: u8,
        part: Part,
    },
}

impl FromStr for Mode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let all = [
            Self::Arcade,
            Self::Endless,
            Self::Practice {
                stage: 0,
                part: Part::Stage,
            },
        ];
        let named = |mode: &Self| mode.to_string().eq_ignore_ascii_case(text);
        all.into_iter()
            .find(named)
            .ok_or("the choices are arcade, endless and practice")
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Arcade => "Arcade",
            Self::Endless => "Endless",
            Self::Practice { .. } => "Practice",
        })
    }
}

/// The player's choices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub invulnerable: bool,
}

impl Plan {
    pub fn is_practice(self) -> bool {
        self.invulnerable || matches!(self.mode, Mode::Practice { .. })
    }

    /// For a replay's header.
    pub fn tags(self) -> [(&'static str, String); 3] {
        let (mode, difficulty) = (self.mode.to_string(), format!("{:?}", self.difficulty));
        [
            ("mode", mode),
            ("difficulty", difficulty),
            ("practice", self.is_practice().to_string()),
        ]
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Setup {
    pub plan: Plan,
    pub stages: Vec<Stage>,
    /// Sorted, and one for each of `patterns`.
    pub names: Vec<String>,
    pub patterns: Vec<Pattern>,
}

impl Setup {
    pub(super) fn pattern(&self, name: &str) -> Option<usize> {
        self.names
            .binary_search_by(|known| known.as_str().cmp(name))
            .ok()
    }

    /// A setup may come from a stranger's replay.
    pub(super) fn check(&self) -> Result<()> {
        if !(1..=99).contains(&self.stages.len()) {
            return Err(Error::invalid("there must be from 1 to 99 stages"));
        }
        for stage in &self.stages {
            stage.check()?;
            if let Some(name) = stage
                .pattern_names()
                .find(|name| self.pattern(name).is_none())
            {
                return Err(Error::invalid(format_args!(
                    "the pattern {name:?} is missing"
                )));
            }
        }
        self.check_plan()
    }

    pub fn check_plan(&self) -> Result<()> {
        let Mode::Practice { stage, part } = self.plan.mode else {
            return Ok(());
        };
        match (
            self.stages
                .get(usize::from(stage))
                .map(|stage| stage.boss.phases.len()),
            part,
        ) {
            (None, _) => Err(Error::invalid(format_args!(
                "there are only {} stages",
                self.stages.len()
            ))),
            (Some(phases), Part::Phase(phase)) if usize::from(phase) >= phases => Err(
                Error::invalid(format_args!("that stage's boss has only {phases} phases")),
            ),
            _ => Ok(()),
        }
    }
}
