//! Puts all the writing together, and keeps the little that it remembers between frames.

use super::facts::{Facts, Stakes};
use super::hint::{self, HintPlace};
use super::key_names::KeyNames;
use super::label::prepare_glyphs;
use super::score_panel::{self, Highlights};
use super::{banners, boss_bar, prompts, run_panel, strip};
use crate::scene::{FIELD, Scene};
use crate::view::frame::{draw_edges, is_wide};
use crate::view::palette;
use tierce::prelude::*;

pub struct Hud {
    pub keys: KeyNames,
    /// Online, the player who sits here.
    pub local_player: Option<usize>,
    highlights: Highlights,
    hint_place: HintPlace,
    has_prepared_glyphs: bool,
}

impl Hud {
    pub fn new() -> Self {
        Self {
            keys: KeyNames::new(),
            local_player: None,
            highlights: Highlights::default(),
            hint_place: HintPlace::default(),
            has_prepared_glyphs: false,
        }
    }

    /// The run is new, or has jumped.
    pub fn reset(&mut self, scene: &Scene) {
        self.highlights = Highlights::default();
        self.hint_place = HintPlace::new(scene);
    }

    pub fn tick(&mut self, scene: &Scene) {
        self.highlights.tick(scene);
        self.hint_place.tick(scene);
    }

    /// Draws with the field's top left corner as the origin. When `calm`, nothing flashes or pulses.
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, stakes: Stakes, calm: bool) {
        if !self.has_prepared_glyphs {
            prepare_glyphs(canvas);
            self.has_prepared_glyphs = true;
        }
        let facts = Facts {
            scene,
            stakes,
            keys: &self.keys,
            local_player: self.local_player,
            calm,
        };
        if is_wide(canvas) {
            draw_edges(canvas, palette::theme(scene.progress.theme).lines);
            score_panel::draw(canvas, facts, &self.highlights);
            run_panel::draw(canvas, facts);
            if let Some(boss) = &scene.boss {
                boss_bar::draw_on_edge(canvas, boss);
            }
        } else {
            strip::draw(canvas, facts);
        }
        canvas.with_clip(FIELD, |canvas| {
            banners::draw(canvas, facts);
            if hint::is_on_field(canvas, scene) {
                hint::draw_on_field(canvas, facts, &self.hint_place);
            }
            prompts::draw(canvas, facts);
        });
    }
}
