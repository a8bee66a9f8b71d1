//! A few lines about the controls, for the first seconds of a run.

use crate::rules::{Mode, Plan};
use crate::screens::controls::ControlNames;
use crate::screens::page::note;
use crate::screens::shared::Shared;
use tierce::app::Context;
use tierce::prelude::*;

/// For how long it is shown.
const TICKS: u32 = 480;

#[derive(Default)]
pub struct Briefing {
    /// It may be empty.
    text: String,
}

impl Briefing {
    /// Two people are always told their controls. One is told only before they have met the lesson.
    pub fn new(shared: &Shared, context: &Context, plan: Plan) -> Self {
        let text = if plan.mode == Mode::Lesson {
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
        Self { text }
    }

    pub fn draw(&self, canvas: &mut Canvas, ticks: u32) {
        if ticks < TICKS && !self.text.is_empty() {
            note(canvas, &self.text, 448.0);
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
    let number = player + 1;
    format!(
        "P{number}: {}   fire {}   echo {}",
        names.moves, names.fire, names.refrain
    )
}
