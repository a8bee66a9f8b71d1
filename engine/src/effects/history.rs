//! What an effect remembers of the last ticks, so that it can go back to any of them.

use super::timeline::{Present, Stamp};
use std::collections::VecDeque;

/// A value, and the tick that made it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Record<T> {
    pub stamp: Stamp,
    pub value: T,
}

/// A bounded list of records, the oldest first. It allocates only when it is made.
#[derive(Debug)]
pub(super) struct History<T> {
    records: VecDeque<Record<T>>,
    limit: usize,
}

impl<T> History<T> {
    pub fn new(limit: usize) -> Self {
        Self {
            records: VecDeque::with_capacity(limit),
            limit,
        }
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    /// Adds a record of the present tick. In a full history it takes the place of the oldest.
    pub fn push(&mut self, present: &Present, value: T) {
        self.drop_undone(present);
        if self.records.len() == self.limit {
            self.records.pop_front();
        }
        let stamp = present.stamp();
        self.records.push_back(Record { stamp, value });
    }

    /// Undone ticks are always the latest ones, so the records that remain are in order of tick.
    fn drop_undone(&mut self, present: &Present) {
        while let Some(last) = self.records.back()
            && !present.follows(last.stamp)
        {
            self.records.pop_back();
        }
    }

    /// The latest record that has not been undone.
    pub fn latest(&self, present: &Present) -> Option<&Record<T>> {
        let mut records = self.records.iter();
        records.rfind(|record| present.follows(record.stamp))
    }

    /// The records that have not been undone, from this many ticks ago up to the present.
    pub fn recent(&self, present: &Present, ticks: u32) -> impl Iterator<Item = &Record<T>> {
        let first_tick = present.tick.saturating_sub(ticks);
        let is_older = |record: &Record<T>| record.stamp.tick < first_tick;
        let records = self.records.range(self.records.partition_point(is_older)..);
        records.filter(|record| present.follows(record.stamp))
    }

    pub fn clear(&mut self) {
        self.records.clear();
    }
}
