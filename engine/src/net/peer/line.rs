//! A peer's line to the others during play: what it sends them, and when.

use crate::net::connection::{Connection, Message, Repeater};
use crate::net::lobby::Door;
use crate::net::reports::Reports;
use crate::net::rollback::Runs;
use crate::net::wire::{Body, Farewell, Terms};
use std::ops::Range;
use std::time::Duration;
use tierce_core::sim::Simulation;

pub struct Line {
    pub connection: Connection,
    pub reports: Reports,
    /// Only the host has one.
    door: Option<Door>,
    repeater: Repeater,
    now: Duration,
}

impl Line {
    pub fn new(connection: Connection, door: Option<Door>, reports: Reports) -> Self {
        Self {
            connection,
            reports,
            door,
            repeater: Repeater::default(),
            now: Duration::ZERO,
        }
    }

    /// The time of the last [`receive`](Self::receive).
    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn links(&self) -> Range<usize> {
        0..self.connection.links.len()
    }

    pub fn player_on(&self, link: usize) -> u8 {
        self.reports.exchange.player_on(link) as u8
    }

    pub fn silence(&self, link: usize) -> Duration {
        self.connection.links[link].silence(self.now)
    }

    /// Returns what the other peers have said, and turns latecomers away.
    pub fn receive(&mut self, now: Duration) -> Vec<Message> {
        self.now = now;
        let inbox = self.connection.receive(now);
        if let Some(door) = &mut self.door {
            for call in inbox.calls {
                let has_room = false;
                door.answer(call, has_room, &mut self.connection, now);
            }
        }
        inbox.messages
    }

    /// Tells each guest its place, over and over, since the host starts only when all have answered.
    pub fn call_guests(&mut self, terms: Terms) {
        if !self.repeater.is_due(self.now) {
            return;
        }
        for link in self.links() {
            let player = self.player_on(link);
            let body = Body::Start(Terms { player, ..terms });
            self.connection.send(link, body, self.now);
        }
    }

    /// Without news, it only repeats the last report now and then.
    pub fn report<S: Simulation>(&mut self, runs: &Runs<S>, has_news: bool) {
        if !has_news && !self.repeater.is_due(self.now) {
            return;
        }
        self.repeater.restart(self.now);
        for link in self.links() {
            let report = Body::Report(self.reports.write(link, runs));
            self.connection.send(link, report, self.now);
        }
    }

    pub fn send_last_reports<S: Simulation>(&mut self, runs: &Runs<S>) {
        for link in self.links() {
            let report = Body::Report(self.reports.write(link, runs));
            self.connection.send_last_word(link, &report, self.now);
        }
    }

    pub fn send_farewell(&mut self, farewell: Farewell) {
        let body = Body::Farewell(farewell);
        self.connection.send_last_word_to_all(&body, self.now);
    }
}
