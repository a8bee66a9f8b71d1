//! Hunts for state that escapes cloning or saving.

use super::run::Worker;
use crate::explore::inputs::Inputs;
use crate::explore::saved::Saved;
use crate::explore::search::job::{Incident, Job, Report, TICKS_PER_AUDITED_TICK};
use crate::explore::subject::Stop;
use tierce_pacing::Result;

impl Worker<'_> {
    pub(super) fn audit(
        &mut self,
        job: &Job,
        inputs: &Inputs,
        report: &mut Report,
    ) -> Option<Stop> {
        if let Err(fault) = self.subject.load(&job.from.saved) {
            return Some(Stop::Fault(Box::new(fault)));
        }
        self.hunt(inputs, report)
    }

    fn hunt(&mut self, inputs: &Inputs, report: &mut Report) -> Option<Stop> {
        let before = self.subject.ticks();
        let fault = self.subject.hunt_hidden_state(inputs);
        report.audited_ticks = self.subject.ticks() - before;
        report.ticks += u64::from(report.audited_ticks) * TICKS_PER_AUDITED_TICK;
        Some(Stop::Fault(Box::new(fault?)))
    }

    pub(super) fn retrace(&mut self, job: &Job, inputs: &Inputs) -> Result<Report> {
        self.subject = self.game.start(self.pulse)?;
        self.subject.space_censuses(job.stride);
        let stop = self.subject.play(&job.from.inputs());
        let mut report = Report {
            ticks: self.subject.ticks().into(),
            ..Report::default()
        };
        let is_as_kept = |now: Saved| now.hash == job.from.saved.hash;
        if stop.is_none() && self.subject.save().is_ok_and(is_as_kept) {
            let stop = self.hunt(inputs, &mut report);
            report.incident = stop.map(|stop| self.incident(job, inputs, stop));
        } else {
            let inputs = Inputs::default();
            report.incident = Some(Incident { stop, inputs });
        }
        Ok(report)
    }
}
