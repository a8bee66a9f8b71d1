//! The choice of what to practise.

use crate::rules::{Mode, Part, Plan, Stage};
use crate::view::text::{Text, text};
use tierce::ui::Menu;

pub fn list_practice(menu: &mut Menu, stages: &[Stage], plan: &mut Plan) {
    let Mode::Practice { stage: index, part } = &mut plan.mode else {
        return;
    };
    let Some(stage) = stages.get(usize::from(*index)) else {
        return;
    };
    let stage_input = menu.stepper("Stage", format_args!("{} {}", *index + 1, stage.name));
    if let Some(input) = menu.stepper("Part", part_name(stage, *part)) {
        *part = input.cycle(*part, &parts_of(stage));
    }
    if let Some(input) = stage_input {
        *index = input.turn(usize::from(*index), stages.len()) as u8;
        *part = Part::Stage;
    }
    menu.hint("Misses are counted, and cost no ship.");
    menu.toggle("Invulnerable", &mut plan.invulnerable);
}

fn part_name(stage: &Stage, part: Part) -> Text {
    match part {
        Part::Stage => text!("All of it"),
        Part::MidBoss => text!("Mid-boss"),
        Part::Phase(index) => {
            let phase = &stage.boss.phases[usize::from(index)];
            text!("Boss {}: {}", index + 1, phase.name)
        }
    }
}

/// All that can be practised of a stage.
fn parts_of(stage: &Stage) -> Vec<Part> {
    let mut parts = vec![Part::Stage, Part::MidBoss];
    for phase in 0..stage.boss.phases.len() {
        parts.push(Part::Phase(phase as u8));
    }
    parts
}
