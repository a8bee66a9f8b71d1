//! Where points come from, and the card on which a stage is graded.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A ship's own strikes and kills.
    Fire,
    /// A ship's own grazes.
    Graze,
    EchoFire,
    EchoGraze,
    Absorb,
    /// Strikes and kills in which two craft had a part.
    Crossfire,
    Chord,
    /// For phases, puzzles and the ships that are left.
    Bonus,
}

impl Source {
    pub const ALL: [Self; 8] = [
        Self::Fire,
        Self::Graze,
        Self::EchoFire,
        Self::EchoGraze,
        Self::Absorb,
        Self::Crossfire,
        Self::Chord,
        Self::Bonus,
    ];

    pub fn is_by_echoes(self) -> bool {
        matches!(
            self,
            Self::EchoFire | Self::EchoGraze | Self::Absorb | Self::Crossfire
        )
    }
}

/// Points, by their source.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Ledger([i64; Source::ALL.len()]);

impl Ledger {
    pub fn add(&mut self, source: Source, points: i64) {
        let entry = &mut self.0[source as usize];
        *entry = entry.saturating_add(points);
    }

    pub fn of(&self, source: Source) -> i64 {
        self.0[source as usize]
    }

    pub fn total(&self) -> i64 {
        self.0.into_iter().fold(0, i64::saturating_add)
    }

    /// The percentage that echoes earned, rounded down.
    pub fn echo_percent(&self) -> u32 {
        let mut by_echoes = 0;
        for source in Source::ALL {
            if source.is_by_echoes() {
                by_echoes += i128::from(self.of(source));
            }
        }
        (by_echoes * 100 / i128::from(self.total()).max(1)) as u32
    }
}

/// So many of so many.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Count {
    pub done: u32,
    pub of: u32,
}

impl Count {
    /// Rounded down. With nothing to do, it is 100.
    pub fn percent(self) -> u32 {
        let percent = (u64::from(self.done) * 100).checked_div(self.of.into());
        percent.unwrap_or(100) as u32
    }
}

/// How a stage has gone so far.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Card {
    pub ledger: Ledger,
    pub misses: u32,
    /// The enemies that were destroyed.
    pub enemies: Count,
    /// The locks, wardens, phantoms and boss phases that were broken.
    pub encounters: Count,
    pub best_multiplier: u32,
}

/// The four things that a grade is given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    NoMiss,
    Enemies,
    Encounters,
    Echoes,
}

impl Mark {
    pub const ALL: [Self; 4] = [Self::NoMiss, Self::Enemies, Self::Encounters, Self::Echoes];
    /// The percentage of the enemies that must be destroyed.
    pub const ENEMY_PERCENT: u32 = 85;
    /// The percentage of the points that echoes must earn.
    pub const ECHO_PERCENT: u32 = 60;
}

/// From no mark to all four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    D,
    C,
    B,
    A,
    S,
}

impl Card {
    pub fn has(&self, mark: Mark) -> bool {
        match mark {
            Mark::NoMiss => self.misses == 0,
            Mark::Enemies => self.enemies.percent() >= Mark::ENEMY_PERCENT,
            Mark::Encounters => self.encounters.done >= self.encounters.of,
            Mark::Echoes => self.ledger.echo_percent() >= Mark::ECHO_PERCENT,
        }
    }

    pub fn grade(&self) -> Grade {
        match Mark::ALL.iter().filter(|&&mark| self.has(mark)).count() {
            0 => Grade::D,
            1 => Grade::C,
            2 => Grade::B,
            3 => Grade::A,
            _ => Grade::S,
        }
    }
}
