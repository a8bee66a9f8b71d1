//! Everything in the field, from the back to the front.
//!
//! What can kill is drawn over all that cannot, but for the hitboxes and the ring round a hit.

use super::effects::VisualEffects;
use super::foes::EnemyPainter;
use super::moment::Moment;
use super::palette::{self, INK};
use super::players::{self, PlayerPainter};
use super::{backdrop, bullets, lasers, plates, ships};
use crate::scene::{FIELD, Scene, Ship};
use tierce::prelude::*;

pub struct FieldPainter<'a> {
    pub scene: &'a Scene,
    pub effects: &'a VisualEffects,
    /// The ship of the run that is being raced.
    pub ghost: Option<&'a Ship>,
    /// Online, the player who sits here.
    pub local_player: Option<usize>,
}

impl FieldPainter<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        // A frozen scene still holds its last move, which must not be drawn again in every tick.
        let fraction = if self.scene.is_frozen {
            1.0
        } else {
            canvas.tick_fraction()
        };
        let moment = Moment {
            time: self.scene.moving_ticks as f32 + fraction,
            calm: self.effects.calm,
        };
        canvas.with_camera(self.effects.jolt().camera(), |canvas| {
            canvas.with_tick_fraction(fraction, |canvas| {
                self.draw_ground(canvas, moment);
                self.draw_combatants(canvas, moment);
                self.draw_dangers(canvas, moment);
            });
        });
    }

    fn draw_ground(&self, canvas: &mut Canvas, moment: Moment) {
        let scene = self.scene;
        backdrop::draw(canvas, scene.progress.theme, moment.time / 60.0);
        self.effects.jolt().draw_flash(canvas);
        plates::draw(canvas, &scene.plates, moment);
        for player in PlayerPainter::all(scene, moment) {
            players::draw_loops(canvas, &player);
        }
        for player in PlayerPainter::all(scene, moment) {
            players::draw_ribbon(canvas, &player);
        }
        players::draw_shots(canvas, &scene.shots);
    }

    fn draw_combatants(&self, canvas: &mut Canvas, moment: Moment) {
        let scene = self.scene;
        let painter = EnemyPainter {
            color: palette::theme(scene.progress.theme).enemies,
            calm: moment.calm,
            time: moment.time,
        };
        painter.draw_all(canvas, scene);

        if let Some(ghost) = self.ghost
            && !ghost.is_away
        {
            let place = ghost.motion.at(canvas.tick_fraction());
            ships::draw_still(canvas, ghost.kind, place, 1.0, Color::WHITE.fade(0.35));
        }
        for player in PlayerPainter::all(scene, moment) {
            players::draw_lasers(canvas, &player);
            players::draw_echoes(canvas, &player);
        }
        self.effects.draw_particles(canvas);
        self.effects.draw_labels(canvas, scene);
        for player in PlayerPainter::all(scene, moment) {
            players::draw_shadow(canvas, &player);
        }
        for player in PlayerPainter::all(scene, moment) {
            players::draw_rescue(canvas, &player);
        }
        // While a hit waits to be undone, only the ships and what can hit them stay bright.
        let is_hit = scene.players.iter().any(|player| player.undo.is_some());
        if is_hit && !moment.calm {
            canvas.rect(FIELD.grown(FIELD.max.x), INK.fade(0.45));
        }
        for player in PlayerPainter::all(scene, moment) {
            players::draw_ship(canvas, &player);
            players::draw_name(canvas, &player, self.local_player);
        }
    }

    fn draw_dangers(&self, canvas: &mut Canvas, moment: Moment) {
        lasers::draw(canvas, &self.scene.lasers, moment);
        bullets::draw(canvas, &self.scene.bullets, moment.time);
        for player in PlayerPainter::all(self.scene, moment) {
            players::draw_undo(canvas, &player);
            players::draw_hitbox(canvas, &player);
        }
    }
}
