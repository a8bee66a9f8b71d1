//! What a player is told while an online game stands still, and may yet go on.

use crate::scene::Scene;
use crate::screens::page::note;
use crate::screens::playing::pause::draw_paused;
use crate::view::draw_notice;
use crate::view::frame::MIDDLE;
use crate::view::palette::{ALARM, ECHO, GOLD, INK, TEXT};
use tierce::app::OnlineStatus;
use tierce::prelude::*;

const PARTNERS_PAUSE: &str = "Your partner has paused the game,\nand only they can go on.";
const WORDS_BACKING: Rect = Rect::new(30.0, 196.0, 300.0, 84.0);

/// Draws on the field. All but a pause leave it in sight, since it may move again at any moment.
pub fn draw_wait(canvas: &mut Canvas, scene: &Scene, status: &OnlineStatus, local_player: usize) {
    match *status {
        OnlineStatus::Paused(player) if player != local_player => {
            draw_paused(canvas);
            // A banner or the offer of a continue may be just there.
            canvas.rect(WORDS_BACKING, INK);
            let style = TextStyle::new(13.0).color(TEXT).align(Align::Center);
            canvas.text(PARTNERS_PAUSE, vec2(MIDDLE, 207.0), style);
            note(canvas, "Esc or Start: pause too, or leave", 256.0);
        }
        // One's own pause lasts a little longer than its menu, if the input is delayed.
        OnlineStatus::Paused(_) | OnlineStatus::Resuming => {
            draw_notice(canvas, scene, "GET READY", ECHO);
        }
        OnlineStatus::Starting | OnlineStatus::Stalled(_) => {
            draw_notice(canvas, scene, "Waiting for your partner", GOLD);
        }
        OnlineStatus::Comparing => {
            draw_notice(canvas, scene, "The games differ. Finding out where", ALARM);
        }
        _ => {}
    }
}
