//! Takes foes, bullets and echoes off the field.

use super::craft::CraftId;
use super::event::{Event, Events};
use super::game::Game;
use super::look::Look;
use tierce::prelude::*;

impl Game {
    /// Removes every foe, laser and bullet.
    pub(super) fn clear_field(&mut self, events: &mut dyn Events) {
        for mut foe in self.foes.drain(..) {
            foe.gun.stop(&mut self.bullets);
        }
        self.lasers.clear();
        self.bullets.retain(|bullet| {
            events.emit(Event::Cleared(bullet.position));
            false
        });
    }

    /// Removes the bullets within a circle, except for bars. Returns how many there were.
    pub(super) fn sweep(&mut self, center: Vec2, radius: f32, events: &mut dyn Events) -> u32 {
        let mut count = 0;
        self.bullets.retain(|bullet| {
            if bullet.data == Look::BAR || bullet.position.distance(center) > radius {
                return true;
            }
            events.emit(Event::Cleared(bullet.position));
            count += 1;
            false
        });
        count
    }

    /// Ends the echo with this name, if there is one.
    pub(super) fn end_echo(&mut self, id: CraftId, events: &mut dyn Events) {
        if let Some(player) = self.players.get_mut(id.player())
            && let Some(slot) = id.echo_slot()
            && let Some(mut echo) = player.echoes[slot].take()
        {
            if let Some(gun) = &mut echo.turned {
                gun.stop(&mut self.bullets);
            }
            events.emit(Event::EchoEnded {
                place: echo.craft.position,
                player: id.player() as u8,
                is_spent: echo.strength == 0,
            });
        }
    }

    pub(super) fn end_all_echoes(&mut self, events: &mut dyn Events) {
        for id in CraftId::all() {
            self.end_echo(id, events);
        }
    }
}
