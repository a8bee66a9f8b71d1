//! High scores, in tables of ten. Each mode, difficulty, number of players and version of the rules
//! has a table of its own.

use crate::rules::{Difficulty, Mode, Plan, RULES, ShipKind};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::path::PathBuf;
use tierce::app::Saved;

/// How many scores a table keeps.
pub const TABLE_LENGTH: usize = 10;

/// Which table a score belongs in.
#[derive(Clone, Copy, PartialEq)]
pub struct Table {
    pub rules: u32,
    pub is_duet: bool,
    pub endless: bool,
    pub difficulty: Difficulty,
}

impl Table {
    pub fn of(plan: Plan) -> Self {
        Self {
            rules: RULES,
            is_duet: plan.partner.is_some(),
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
    /// The first player's. Rules 1 have only one.
    #[serde(default)]
    pub ship: ShipKind,
    /// The second player's ship, in a duet.
    pub partner: Option<ShipKind>,
    #[serde(default)]
    pub continues: u32,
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
    pub fn table(&self) -> Table {
        Table {
            rules: self.rules,
            is_duet: self.partner.is_some(),
            endless: self.endless,
            difficulty: self.difficulty,
        }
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
    /// The best is first, and of two alike the earlier stays ahead.
    pub fn table(&self, table: Table) -> Vec<&Score> {
        let mut scores = Vec::new();
        for score in &self.all {
            if score.table() == table {
                scores.push(score);
            }
        }
        scores.sort_by_key(|score| Reverse(score.points));
        scores
    }

    /// The best points, or 0.
    pub fn to_beat(&self, table: Table) -> i64 {
        self.table(table).first().map_or(0, |best| best.points)
    }

    /// Enters a score, and returns its place, counted from 1, if it has one.
    pub fn add(&mut self, score: Score) -> Option<usize> {
        let rivals = self.table(score.table());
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

    /// Gives a score another name, if it is still in its table.
    pub fn rename(&mut self, score: &Score, name: String) {
        if let Some(entry) = self.all.iter_mut().rfind(|entry| *entry == score) {
            entry.name = name;
        }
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
            ship: ShipKind::Canon,
            partner: None,
            continues: 0,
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
    fn duets_and_older_rules_have_tables_of_their_own() {
        let old = score(Difficulty::Normal, RULES - 1, 1);
        let mut duet = normal(5000);
        duet.partner = Some(ShipKind::Canon);
        let mut scores = Scores::default();
        scores.add(old.clone());
        scores.add(duet.clone());
        assert_eq!(scores.to_beat(normal(0).table()), 0);
        for points in 101..=112 {
            assert_eq!(scores.add(normal(points)), Some(1));
        }
        assert_eq!(scores.to_beat(normal(0).table()), 112);
        assert_eq!(scores.table(old.table()), [&old]);
        assert_eq!(scores.table(duet.table()), [&duet]);
    }
}
