//! What the shrinker is asked.

use crate::explore::inputs::Inputs;
use crate::explore::pulse::Pulse;
use crate::explore::subject::{Game, Stop};
use crate::fault::{Fault, FaultKind};
use std::sync::Arc;
use tierce_pacing::Result;

/// What the inputs must go on showing.
#[derive(Clone, Debug)]
pub(crate) enum Target {
    Fault(Fault),
    Goal,
}

/// How much work the shrinker may do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// The budget of simulated ticks.
    pub ticks: u64,
    /// It changes only how long the work takes.
    pub threads: usize,
}

/// The shortest, and then the calmest, inputs that it finds whose last tick shows the target. If
/// `inputs` do not show it, they come back as they are.
pub(crate) fn shrink(
    game: &Arc<dyn Game>,
    inputs: &Inputs,
    target: &Target,
    effort: Effort,
) -> Result<Inputs> {
    let mut best = inputs.clone();
    if matches!(target, Target::Fault(fault) if fault.kind == FaultKind::Hang) {
        return Ok(best);
    }
    let mut spent = 0;
    let mut width = best.holds().len() / 2;
    while width > 0 {
        let mut start = 0;
        while start < best.holds().len() && spent < effort.ticks {
            let mut attempt = Inputs::default();
            for (index, &hold) in best.holds().iter().enumerate() {
                if !(start..start + width).contains(&index) {
                    attempt.push(hold);
                }
            }
            let mut subject = game.start(&Pulse::default())?;
            let is_shown = match (subject.play(&attempt), target) {
                (Some(Stop::Goal), Target::Goal) => true,
                (Some(Stop::Fault(seen)), Target::Fault(wanted)) => seen.is_same_bug(wanted),
                _ => false,
            };
            spent += u64::from(subject.ticks());
            if is_shown {
                best = attempt.first(subject.ticks());
            } else {
                start += width;
            }
        }
        width /= 2;
    }
    Ok(best)
}
