//! A few lines about the controls, for the first seconds of a run.

use crate::rules::{Mode, Plan};
use crate::scene::Scene;
use crate::screens::controls::ControlNames;
use crate::screens::page::note;
use crate::screens::shared::Shared;
use crate::view::draw_briefing;
use tierce::app::Context;
use tierce::prelude::*;

/// For how long it is shown.
const TICKS: u32 = 480;
/// It fades out over the last so many of those.
const FADE_TICKS: f32 = 30.0;
const FOOTNOTE_TOP: f32 = 448.0;

#[derive(Default)]
pub struct Briefing {
    /// It may be empty.
    text: String,
    /// Whether it is dim and has no backing, so as not to distract from the lesson.
    is_footnote: bool,
}

impl Briefing {
    /// Two people are always told their controls. One is told only before they have met the lesson.
    pub fn new(shared: &Shared, context: &Context, plan: Plan) -> Self {
        let is_lesson = plan.mode == Mode::Lesson;
        let text = if is_lesson {
            let pause = if context.devices().is_touch() {
                "Pause"
            } else {
                "Esc or Start"
            };
            format!("\n{pause}: pause, or skip the lesson")
        } else if plan.partner.is_some() && !plan.has_recorded_partner() {
            format!("{}\n{}", duet_line(context, 0), duet_line(context, 1))
        } else if plan.mode.has_rooms() || shared.options().has_met_lesson {
            String::new()
        } else {
            solo_lines(&ControlNames::alone(context))
        };
        Self {
            is_footnote: is_lesson,
            ..Self::saying(text)
        }
    }

    pub fn saying(text: String) -> Self {
        Self {
            text,
            is_footnote: false,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        let ticks_left = TICKS.saturating_sub(scene.ticks);
        if ticks_left == 0 || self.text.is_empty() || scene.offer.is_some() {
            return;
        }
        if self.is_footnote {
            note(canvas, &self.text, FOOTNOTE_TOP);
        } else {
            let opacity = (ticks_left as f32 / FADE_TICKS).min(1.0);
            draw_briefing(canvas, scene, &self.text, opacity);
        }
    }
}

fn solo_lines(names: &ControlNames) -> String {
    let ControlNames {
        fire,
        focus,
        refrain,
        ..
    } = names;
    format!(
        "{fire} fires, and with {focus} it is a laser.\n{refrain} calls an echo of your last three seconds."
    )
}

fn duet_line(context: &Context, player: usize) -> String {
    let names = ControlNames::in_duet(context, player);
    format!("P{}: {}", player + 1, names.in_a_line())
}
