//! Plays the lanes of a survey.

use super::run::Worker;
use crate::explore::inputs::Inputs;
use crate::explore::search::job::{Board, Job, Report, Task};
use crate::explore::search::survey::{self, Lane, Survey};
use crate::explore::subject::Stop;
use crate::value::nudge_integers;

impl Worker<'_> {
    pub(super) fn survey(&mut self, job: &Job, board: &Board, played: &Inputs) -> Report {
        let mut report = Report::default();
        let mut survey = Survey::default();
        self.looker.mute(&[]);
        let [idle, active] = job.survey_lanes(played);
        for (lane, inputs) in [(Lane::Idle, &idle), (Lane::Played, &active)] {
            if let Err(fault) = self.subject.load(&job.from.saved) {
                return Report::of_unloadable_state(fault);
            }
            if let Some(stop) = self.play_lane(lane, inputs, &mut survey, &mut report) {
                report.incident = Some(self.incident(job, inputs, stop));
            }
        }
        let may_reseed = board.may_reseed && job.task == Task::Survey;
        if may_reseed && self.reseed(job, &survey.generators()).is_some() {
            // No run leads to these states, so a fault in them means nothing.
            self.play_lane(Lane::Reseeded, &idle, &mut survey, &mut report);
        }
        report.survey = Some(survey);
        report
    }

    /// Loads the job's state with these integers altered, if there are any and the game allows it.
    fn reseed(&mut self, job: &Job, generators: &[u64]) -> Option<()> {
        if generators.is_empty() {
            return None;
        }
        self.subject.load(&job.from.saved).ok()?;
        let tokens = self.subject.to_tokens()?;
        self.subject
            .load_tokens(&nudge_integers(&tokens, generators))
    }

    fn play_lane(
        &mut self,
        lane: Lane,
        inputs: &Inputs,
        survey: &mut Survey,
        report: &mut Report,
    ) -> Option<Stop> {
        for (tick, &levels) in inputs.each_tick().enumerate() {
            if (tick as u32).is_multiple_of(survey::LOOK_TICKS) {
                if self.has_ended() {
                    break;
                }
                match lane {
                    // What no run leads to must not count as seen.
                    Lane::Reseeded => self.subject.look(&mut self.looker),
                    _ => self.look(),
                }
                survey.note(lane, self.looker.leaves());
            }
            if let Some(stop) = self.hold(levels, 1, report) {
                return Some(stop);
            }
        }
        None
    }
}
