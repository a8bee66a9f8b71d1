//! What drawing any part of one player needs.

use crate::scene::{Player, Scene};
use crate::view::moment::Moment;
use crate::view::palette::{self, Livery};
use tierce::prelude::*;

pub struct PlayerPainter<'a> {
    pub(super) scene: &'a Scene,
    pub(super) player: &'a Player,
    /// Counted from 0.
    pub(super) index: usize,
    pub(super) livery: Livery,
    pub(super) moment: Moment,
}

impl<'a> PlayerPainter<'a> {
    /// One for each of the scene's players.
    pub fn all(scene: &'a Scene, moment: Moment) -> impl Iterator<Item = Self> {
        let players = scene.players.iter().enumerate();
        players.map(move |(index, player)| Self {
            scene,
            player,
            index,
            livery: palette::livery(index),
            moment,
        })
    }

    /// Where the ship is in this frame.
    pub(super) fn place(&self, canvas: &Canvas) -> Vec2 {
        self.player.ship.motion.at(canvas.tick_fraction())
    }

    /// The other player's number, whether there is one or not.
    pub(super) fn partner_index(&self) -> usize {
        1 - self.index
    }

    /// A colour as it would look this faint against the sky, but opaque. The pieces of a line in
    /// such a colour can overlap and leave no knots.
    pub(super) fn against_sky(&self, color: Color, strength: f32) -> Color {
        let sky = palette::theme(self.scene.progress.theme).sky;
        sky.mix(color, strength)
    }
}
