//! An earlier run that flies beside the player and has no part in the game.

use crate::scene::{Scene, Ship};
use crate::versions::versions;
use crate::view::palette::{ALARM, DIM, ECHO};
use crate::view::text::{Grouped, Text, text};
use crate::view::{GameView, draw_notice};
use std::path::Path;
use tierce::app::AnyPlayback;
use tierce::prelude::*;

pub struct Ghost {
    playback: AnyPlayback<GameView>,
    /// It is never drawn. Only its scene is read.
    view: GameView,
}

impl Ghost {
    pub fn open(replay: &Path) -> Result<Self> {
        let playback = versions().open(replay)?;
        let mut view = GameView::background()?;
        playback.reset_view(&mut view);
        Ok(Self { playback, view })
    }

    pub fn seed(&self) -> u64 {
        self.playback.info().header.seed
    }

    /// Goes to the tick that the player is at.
    pub fn keep_up(&mut self, ticks: u32) -> Result<()> {
        self.playback.seek(ticks, &mut self.view)
    }

    /// Its ship, until its run is over.
    pub fn ship(&self) -> Option<Ship> {
        let is_flying = self.playback.ticks() < self.playback.info().playable_ticks();
        is_flying.then_some(self.view.scene().players[0].ship)
    }

    /// Shows by how much `score` is ahead of the ghost's, or behind.
    pub fn draw_lead(&self, canvas: &mut Canvas, place: Vec2, score: i64) {
        canvas.text("AGAINST YOUR BEST", place, TextStyle::new(10.0).color(DIM));
        let (lead, color) = self.describe_lead(score);
        let below = place + vec2(0.0, 13.0);
        canvas.text(&lead, below, TextStyle::new(16.0).color(color));
    }

    /// The same in one line, for the tall layout. `scene` is the player's.
    pub fn draw_lead_on_field(&self, canvas: &mut Canvas, scene: &Scene) {
        let (lead, color) = self.describe_lead(scene.tally.score);
        draw_notice(canvas, scene, &text!("{lead} against your best"), color);
    }

    fn describe_lead(&self, score: i64) -> (Text, Color) {
        let lead = score - self.view.scene().tally.score;
        let sign = if lead < 0 { '-' } else { '+' };
        let color = if lead < 0 { ALARM } else { ECHO };
        (text!("{sign}{}", Grouped(lead.abs())), color)
    }
}
