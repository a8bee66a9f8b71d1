//! High scores: ten for each difficulty of Arcade and of Endless, under each version of the rules.

use crate::rules::{Difficulty, Mode, Plan, RULES};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::path::PathBuf;
use tierce::app::Saved;

/// How many scores a table keeps under one version of the rules.
pub const TABLE_LENGTH: usize = 10;

/// Which table a score belongs in.
#[derive(Clone, Copy, PartialEq)]
pub struct Table {
    pub endless: bool,
    pub difficulty: Difficulty,
}

impl Table {
    pub fn of(plan: Plan) -> Self {
        Self {
            endless: plan.mode == Mode::Endless,
            difficulty: plan.difficulty,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub endless: bool,
    pub difficulty: Difficulty,
    /// The version of the rules that it was set under.
    #[serde(default = "first_rules")]
    pub rules: u32,
    pub name: String,
    pub points: i64,
    /// The stage or boss that was reached, counted from 1.
    pub reached: u32,
    pub won: bool,
    /// From 0 to 1.
    pub slowdown: f64,
    /// A name in the replay folder, or a whole path.
    pub replay: Option<PathBuf>,
}

/// The first release wrote no version into its scores.
fn first_rules() -> u32 {
    1
}

impl Score {
    pub fn is_under_todays_rules(&self) -> bool {
        self.rules == RULES
    }

    fn table(&self) -> Table {
        Table {
            endless: self.endless,
            difficulty: self.difficulty,
        }
    }

    /// Scores under different rules cannot be compared, so they never compete for a place.
    fn competes_with(&self, other: &Self) -> bool {
        self.table() == other.table() && self.rules == other.rules
    }
}

/// The first release refuses a file with a field here that it does not know. It overlooks unknown
/// fields in a [`Score`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scores {
    /// Only the store reads it, but it is no unknown field.
    #[serde(skip_serializing)]
    version: u32,
    /// In the order in which they were set.
    #[serde(rename = "score")]
    pub all: Vec<Score>,
}

impl Saved for Scores {
    const NAME: &str = "scores";
}

impl Scores {
    /// The scores under today's rules, then those of each other version from the newest. Within a
    /// version the best is first, and of two alike the earlier stays ahead.
    pub fn table(&self, table: Table) -> Vec<&Score> {
        let mut scores = Vec::new();
        for score in &self.all {
            if score.table() == table {
                scores.push(score);
            }
        }
        scores.sort_by_key(|score| {
            Reverse((score.is_under_todays_rules(), score.rules, score.points))
        });
        scores
    }

    /// The best points under today's rules, or 0.
    pub fn to_beat(&self, table: Table) -> i64 {
        match self.table(table).first() {
            Some(best) if best.is_under_todays_rules() => best.points,
            _ => 0,
        }
    }

    /// Enters a score, and returns its place, counted from 1, if it has one.
    pub fn add(&mut self, score: Score) -> Option<usize> {
        let mut rivals = self.table(score.table());
        rivals.retain(|rival| rival.competes_with(&score));
        let place = 1 + rivals.partition_point(|rival| rival.points >= score.points);
        if place > TABLE_LENGTH || score.points == 0 {
            return None;
        }
        if let Some(&last) = rivals.get(TABLE_LENGTH - 1)
            && let Some(index) = self.all.iter().rposition(|other| other == last)
        {
            self.all.remove(index);
        }
        self.all.push(score);
        Some(place)
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub fn score(difficulty: Difficulty, rules: u32, points: i64) -> Score {
        Score {
            endless: false,
            difficulty,
            rules,
            name: String::new(),
            points,
            reached: 1,
            won: false,
            slowdown: 0.0,
            replay: None,
        }
    }

    fn normal(points: i64) -> Score {
        score(Difficulty::Normal, RULES, points)
    }

    fn points(scores: &Scores, difficulty: Difficulty) -> Vec<i64> {
        let table = scores.table(score(difficulty, RULES, 0).table());
        table.iter().map(|score| score.points).collect()
    }

    #[test]
    fn a_table_keeps_its_ten_best_and_leaves_other_tables_alone() {
        let mut scores = Scores::default();
        assert_eq!(scores.add(score(Difficulty::Easy, RULES, 5)), Some(1));
        for tens in 1..=10 {
            assert_eq!(scores.add(normal(tens * 10)), Some(1));
        }
        assert_eq!(scores.add(normal(10)), None);
        assert_eq!(scores.add(normal(50)), Some(7));
        assert_eq!(scores.add(normal(999)), Some(1));
        assert_eq!(points(&scores, Difficulty::Easy), [5]);
        assert_eq!(
            points(&scores, Difficulty::Normal),
            [999, 100, 90, 80, 70, 60, 50, 50, 40, 30]
        );
    }

    #[test]
    fn scores_under_other_rules_follow_todays_and_are_never_pushed_out() {
        let mut scores = Scores::default();
        scores.add(score(Difficulty::Normal, RULES - 1, 1));
        scores.add(score(Difficulty::Normal, RULES - 1, 5000));
        assert_eq!(scores.to_beat(normal(0).table()), 0);
        for points in 101..=112 {
            assert_eq!(scores.add(normal(points)), Some(1));
        }
        assert_eq!(scores.to_beat(normal(0).table()), 112);
        assert_eq!(
            points(&scores, Difficulty::Normal),
            [112, 111, 110, 109, 108, 107, 106, 105, 104, 103, 5000, 1]
        );
    }
}
