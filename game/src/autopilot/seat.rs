//! The run as the pilot of one ship sees it.

use crate::rules::v2::duet::partner_of;
use crate::rules::v2::spec::Phase;
use crate::rules::{Echo, FIELD, Game, Life, Player, Setup, ShipKind};
use tierce::prelude::*;

#[derive(Clone, Copy)]
pub struct Seat<'a> {
    pub game: &'a Game,
    pub setup: &'a Setup,
    /// Which player it is, counted from 0.
    pub index: usize,
}

impl<'a> Seat<'a> {
    pub fn player(self) -> &'a Player {
        &self.game.players[self.index]
    }

    pub fn ship(self) -> Vec2 {
        self.player().ship.position
    }

    pub fn partner(self) -> Option<&'a Player> {
        self.game.players.get(partner_of(self.index))
    }

    /// Whether another ship is flying that does its share of the work, as a replay does not.
    pub fn has_help(self) -> bool {
        let partner = self.partner();
        partner.is_some_and(|partner| partner.life == Life::Flying && !partner.is_recorded)
    }

    /// The echoes of both players, except those that have been turned.
    pub fn echoes(self) -> impl Iterator<Item = &'a Echo> {
        self.game.players.iter().flat_map(Player::loyal_echoes)
    }

    /// The echo that a call would bring now.
    pub fn next_echo(self) -> Echo {
        let player = self.player();
        Echo::new(player.trail, player.kind, 1, u8::MAX)
    }

    /// Where the ship must fly for its echo to fly at this place.
    pub fn place_to_lay(self, place: Vec2) -> Vec2 {
        match self.player().kind {
            ShipKind::Canon | ShipKind::Retrograde => place,
            ShipKind::Inversion => vec2(FIELD.max.x - place.x, place.y),
        }
    }

    /// The phase of the boss that is being fought.
    pub fn phase(self) -> Option<&'a Phase> {
        let stage = self.game.course.stage(self.setup)?;
        Some(self.game.fight?.current_phase(stage))
    }
}
