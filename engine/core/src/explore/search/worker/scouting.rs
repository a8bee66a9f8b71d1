//! Plays a scout's inputs, and saves the states that are worth keeping.

use super::run::Worker;
use crate::explore::inputs::Inputs;
use crate::explore::search::job::{Board, Find, Job, Report};
use crate::explore::search::scout::{Sight, Thrift};
use crate::explore::search::stride::CLOSE_STRIDE;
use crate::explore::subject::Stop;

/// A job plays on for this many ticks after the game is over.
const TICKS_AFTER_THE_END: u32 = 8;
/// After this many strides without a save, anything new is worth one.
const STRIDES_PER_SAVE: u32 = 4;

impl Worker<'_> {
    pub(super) fn scout(
        &mut self,
        job: &Job,
        board: &Board,
        inputs: &Inputs,
        report: &mut Report,
    ) -> Option<Stop> {
        self.scout.begin_job();
        report
            .finds
            .extend(self.judge(job, board, Thrift::Anything));
        let stop = self.scout_on(job, board, inputs, report);
        report.visits.clone_from(&self.scout.visits);
        stop
    }

    fn scout_on(
        &mut self,
        job: &Job,
        board: &Board,
        inputs: &Inputs,
        report: &mut Report,
    ) -> Option<Stop> {
        let stride = job.stride;
        let is_large = stride > CLOSE_STRIDE;
        let was_over = self.has_ended();
        let mut last_tick = job.from.ticks() + inputs.ticks();
        let mut last_look = job.from.ticks();
        let mut last_save = job.from.ticks();
        for hold in inputs.holds() {
            let end_of_hold = self.subject.ticks() + hold.ticks;
            while self.subject.ticks() < end_of_hold {
                let ticks = end_of_hold.min(last_look + stride) - self.subject.ticks();
                if let Some(stop) = self.hold(hold.levels, ticks, report) {
                    return Some(stop);
                }
                let now = self.subject.ticks();
                // A small state has a look at the end of each hold too, so that no tap goes unseen.
                if is_large && now < last_look + stride {
                    continue;
                }
                last_look = now;

                let thrift = thrift(stride, now - last_save);
                self.look();
                if let Some(mut find) = self.judge(job, board, thrift) {
                    match self.subject.save() {
                        Ok(saved) => find.saved = Some(saved),
                        Err(fault) => return Some(Stop::Fault(Box::new(fault))),
                    }
                    report.finds.push(find);
                    last_save = now;
                }
                if !was_over && self.has_ended() {
                    last_tick = last_tick.min(now + TICKS_AFTER_THE_END);
                }
                if now >= last_tick || self.scout.has_strayed() {
                    return None;
                }
            }
        }
        None
    }

    /// Judges the state that was last looked at.
    fn judge(&mut self, job: &Job, board: &Board, thrift: Thrift) -> Option<Find> {
        let leaves = self.looker.leaves();
        self.tally.note_places(leaves, &board.model.maps);
        self.scout.reading.read(leaves, &board.model);
        let has_ended = self.has_ended();
        self.scout.judge(&Sight {
            board,
            address: job.milestone,
            milestone: board.archive.get(job.milestone),
            ticks: self.subject.ticks(),
            has_ended,
            thrift,
        })
    }
}

fn thrift(stride: u32, ticks_since_save: u32) -> Thrift {
    if ticks_since_save >= STRIDES_PER_SAVE * stride {
        Thrift::Anything
    } else if stride <= CLOSE_STRIDE {
        Thrift::Much
    } else {
        Thrift::Most
    }
}
