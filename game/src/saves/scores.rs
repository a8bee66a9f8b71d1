//! High scores: ten for each difficulty of Arcade and of Endless.

use crate::rules::{Difficulty, Mode, Plan};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use tierce::app::Saved;

pub const TABLE_LENGTH: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub endless: bool,
    pub difficulty: Difficulty,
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

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scores {
    /// Only the store reads it, but it is no unknown field.
    #[serde(skip_serializing)]
    version: u32,
    pub score: Vec<Score>,
}

impl Saved for Scores {
    const NAME: &str = "scores";
}

impl Scores {
    /// The best first. Of two alike, the earlier stays ahead.
    pub fn table(&self, plan: Plan) -> Vec<&Score> {
        let belongs = |score: &&Score| {
            (score.endless, score.difficulty) == (plan.mode == Mode::Endless, plan.difficulty)
        };
        let mut table: Vec<_> = self.score.iter().filter(belongs).collect();
        table.sort_by_key(|score| std::cmp::Reverse(score.points));
        table
    }

    /// Returns its place, counted from 1, if it has one.
    pub fn add(&mut self, plan: Plan, score: Score) -> Option<usize> {
        let table = self.table(plan);
        let place = table
            .iter()
            .filter(|other| other.points >= score.points)
            .count()
            + 1;
        if place > TABLE_LENGTH || score.points == 0 {
            return None;
        }
        let last = table
            .get(TABLE_LENGTH - 1)
            .and_then(|&last| self.score.iter().rposition(|other| other == last));
        last.map(|last| self.score.remove(last));
        self.score.push(score);
        Some(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_keeps_its_ten_best_and_leaves_other_tables_alone() {
        let (mut scores, easy) = (
            Scores::default(),
            Plan {
                difficulty: Difficulty::Easy,
                ..Plan::default()
            },
        );
        let mut add = |plan: Plan, points| {
            let (difficulty, name) = (plan.difficulty, String::new());
            scores.add(
                plan,
                Score {
                    endless: false,
                    difficulty,
                    name,
                    points,
                    reached: 1,
                    won: false,
                    slowdown: 0.0,
                    replay: None,
                },
            )
        };
        assert_eq!(add(easy, 5), Some(1));
        (1..=10).for_each(|points| assert_eq!(add(Plan::default(), points * 10), Some(1)));
        assert_eq!(
            [10, 50, 999].map(|points| add(Plan::default(), points)),
            [None, Some(7), Some(1)]
        );
        let points = |plan| {
            scores
                .table(plan)
                .iter()
                .map(|score| score.points)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            (points(easy), points(Plan::default())),
            (vec![5], vec![999, 100, 90, 80, 70, 60, 50, 50, 40, 30])
        );
    }
}
