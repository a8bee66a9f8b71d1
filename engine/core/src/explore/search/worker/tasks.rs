//! Does a job's task, and makes its report.

use super::run::Worker;
use crate::explore::inputs::Inputs;
use crate::explore::search::checkpoint::PackedInputs;
use crate::explore::search::job::{Board, Find, Job, Report, Task};
use crate::explore::subject::Stop;
use tierce_pacing::Result;

impl Worker<'_> {
    pub fn work(&mut self, job: &Job, board: &Board) -> Result<Report> {
        self.pulse.beat();
        let mut report = Report::default();
        let inputs = match self.inputs(job, board) {
            Ok(inputs) => inputs,
            Err(fault) => return Ok(Report::of_unloadable_state(fault)),
        };
        let stop = match job.task {
            Task::Scout { may_audit } => {
                let stop = self.scout(job, board, &inputs, &mut report);
                if stop.is_none() && may_audit && self.scout.has_new_fact {
                    self.audit(job, &inputs, &mut report)
                } else {
                    stop
                }
            }
            Task::Survey | Task::Listen(_) => return Ok(self.survey(job, board, &inputs)),
            Task::Audit => self.audit(job, &inputs, &mut report),
            Task::Retrace => return self.retrace(job, &inputs),
            Task::Endure(_) => self.endure(job, &inputs, &mut report),
        };
        if matches!(stop, Some(Stop::Goal)) {
            // The state that reaches the goal counts as seen.
            self.look();
        }
        if !report.finds.is_empty() {
            report.inputs = PackedInputs::of(&inputs);
        }
        report.incident = stop.map(|stop| self.incident(job, &inputs, stop));
        Ok(report)
    }

    /// Its one find is the last state, unless the game has ended.
    fn endure(&mut self, job: &Job, inputs: &Inputs, report: &mut Report) -> Option<Stop> {
        self.subject.space_censuses(job.stride.max(16));
        for hold in inputs.holds() {
            let stop = self.hold(hold.levels, hold.ticks, report);
            if stop.is_some() || self.has_ended() {
                return stop;
            }
        }
        self.look();
        match self.subject.save() {
            Ok(saved) => report.finds.push(Find {
                saved: Some(saved),
                claims: Vec::new(),
                facts: None,
                has_ended: false,
            }),
            Err(fault) => return Some(Stop::Fault(Box::new(fault))),
        }
        None
    }
}
