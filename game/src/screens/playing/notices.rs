//! What the screen of a run writes over it and beside it.

use super::company::Company;
use super::screen::{Playing, State};
use crate::view::frame::is_wide;
use crate::view::palette::ECHO;
use crate::view::{LEFT_PANEL, draw_notice};
use tierce::prelude::*;

impl Playing {
    /// The ghost's lead or the keys of practice, the briefing, and a notice.
    pub(super) fn draw_aids(&mut self, canvas: &mut Canvas) {
        let run = self.attempt.run();
        if is_wide(canvas) {
            let place = vec2(LEFT_PANEL, 384.0);
            if let Company::Ghost(ghost) = &self.company {
                ghost.draw_lead(canvas, place, run.state().tally.score());
            } else if self.has_aids() {
                self.aids.draw_keys(canvas, place);
            }
        }
        let notice = self.notice();
        let scene = self.attempt.session.view_mut().scene();
        if matches!(self.state, State::Running) {
            self.briefing.draw(canvas, scene);
        }
        if let Some(notice) = notice {
            draw_notice(canvas, scene, notice, ECHO);
        } else if let Company::Ghost(ghost) = &self.company
            && !is_wide(canvas)
        {
            ghost.draw_lead_on_field(canvas, scene);
        }
    }

    fn notice(&self) -> Option<&'static str> {
        let is_waiting =
            matches!(self.state, State::Running) && self.has_aids() && !self.is_puzzle();
        if self.attempt.session.is_catching_up() {
            Some("CATCHING UP ▸▸")
        } else if self.aids.is_rewinding() {
            Some("◂◂ REWIND")
        } else if is_waiting && self.attempt.ending() == Some(Ending::Lost) {
            Some("No ships left: rewind or retry")
        } else if self.aids.is_slow && !matches!(self.state, State::Over(_)) {
            Some("SLOW MOTION")
        } else {
            None
        }
    }
}
