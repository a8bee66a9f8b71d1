//! The confirmed run and the shown one, and the frames that move them.

use super::events::{Audience, EventLedger};
use super::predictor::{Predictor, Step};
use super::tick_gate::TickGate;
use super::window::{resume_frames, window_frames};
use crate::net::desync::History;
use crate::net::exchange::Exchange;
use crate::net::frame_input::{FrameInputs, combine};
use crate::net::wire::Terms;
use std::collections::VecDeque;
use tierce_core::Result;
use tierce_core::internal::catch_panic;
use tierce_core::replay::{Recorder, Saving};
use tierce_core::sim::{Run, Simulation};

struct Confirmed<S: Simulation> {
    /// `None` once the replay is finished.
    recorder: Option<Recorder<S>>,
    gate: TickGate,
    frames: u32,
}

pub struct Runs<S: Simulation> {
    predictor: Predictor,
    window: u32,
    confirmed: Confirmed<S>,
    /// The confirmed states that are still to be compared with the other peers'.
    pub history: History<S>,
    shown: Run<S>,
    shown_gate: TickGate,
    /// The inputs with which the shown run has gone beyond the confirmed one.
    guesses: VecDeque<FrameInputs>,
    ledger: EventLedger<S>,
}

/// What one call of [`Runs::advance`] has done.
#[derive(Default)]
pub struct Advance {
    pub has_new_frame: bool,
    pub undone_ticks: u32,
}

impl<S: Simulation> Runs<S> {
    pub fn new(recorder: Recorder<S>, terms: Terms) -> Result<Self> {
        let window = window_frames::<S>(terms);
        let run_out_ticks = terms.run_out_ticks.into();
        let mut gate = TickGate::new(terms.last_tick, run_out_ticks, resume_frames::<S>(terms));
        let shown = recorder.run().clone();
        gate.notice_ending(&shown);
        Ok(Self {
            predictor: Predictor::new(terms.player.into(), terms.player_count.into(), window)?,
            window,
            confirmed: Confirmed {
                recorder: Some(recorder),
                gate,
                frames: 0,
            },
            history: History::new(&shown)?,
            shown,
            shown_gate: gate,
            guesses: VecDeque::new(),
            ledger: EventLedger::new(terms.player.into()),
        })
    }

    /// How many frames the shown run has had.
    pub fn frame(&self) -> u32 {
        self.predictor.frame()
    }

    pub fn shown(&self) -> &Run<S> {
        &self.shown
    }

    pub fn shown_gate(&self) -> TickGate {
        self.shown_gate
    }

    pub fn confirmed(&self) -> &Run<S> {
        self.history.latest()
    }

    /// Whether the last tick of the game is confirmed.
    pub fn is_over(&self) -> bool {
        self.confirmed.gate.is_over(self.confirmed())
    }

    /// Corrects the shown run, gives it a new frame if it may have one, and confirms what it can.
    pub fn advance(
        &mut self,
        exchange: &mut Exchange,
        audience: &mut dyn Audience<S>,
    ) -> Result<Advance> {
        let mut advance = Advance::default();
        let frame_before = self.frame();
        for step in self.predictor.advance(exchange.streams())? {
            match step {
                Step::GoBack(frame) => {
                    let ticks_before = self.shown.ticks();
                    self.go_back(frame, exchange)?;
                    advance.undone_ticks = ticks_before.saturating_sub(self.shown.ticks());
                }
                Step::Advance(inputs) => self.guess(inputs, audience)?,
            }
        }
        advance.has_new_frame = self.frame() > frame_before;

        self.confirm_before(self.frame(), exchange)?;
        self.settle_view(audience);
        exchange.forget_before(self.confirmed.frames);
        let settled_tick = self.confirmed().ticks().saturating_sub(self.window);
        self.ledger.forget_before(settled_tick);
        Ok(advance)
    }

    /// No new tick comes in a pause or after the end, so none can bring the view a correction.
    fn settle_view(&mut self, audience: &mut dyn Audience<S>) {
        if self.is_over() {
            self.ledger.settle_end(&mut self.shown, audience);
        } else if !self.confirmed.gate.is_open(self.confirmed()) {
            self.ledger.settle_pause(&mut self.shown, audience);
        }
    }

    fn guess(&mut self, inputs: FrameInputs, audience: &mut dyn Audience<S>) -> Result<()> {
        self.guesses.push_back(inputs);
        let step = || {
            Ok(step_if_admitted(
                &mut self.shown,
                &mut self.shown_gate,
                &inputs,
            ))
        };
        match catch_panic(step) {
            Ok(true) if self.shown_gate.is_over(&self.shown) => {
                self.ledger.hold_last_tick(&mut self.shown);
            }
            Ok(true) => self.ledger.follow_tick(&mut self.shown, audience),
            Ok(false) => {}
            Err(panic) => {
                self.record_guesses()?;
                return Err(panic);
            }
        }
        Ok(())
    }

    /// The shown run meets a panic before the confirmed one could. This leads the recorder into it
    /// too, so that the replay shows the fault.
    fn record_guesses(&mut self) -> Result<()> {
        let Some(mut recorder) = self.confirmed.recorder.take() else {
            return Ok(());
        };
        let gate = &mut self.confirmed.gate;
        catch_panic(|| {
            for inputs in &self.guesses {
                if gate.admits(inputs, recorder.run()) {
                    recorder.step(combine(inputs))?;
                    gate.notice_ending(recorder.run());
                }
            }
            Ok(())
        })
    }

    /// With three or more players, the frames before the wrong guess may not all be confirmed.
    fn go_back(&mut self, frame: u32, exchange: &Exchange) -> Result<()> {
        self.confirm_before(frame, exchange)?;
        self.shown.clone_from(self.history.latest());
        self.shown_gate = self.confirmed.gate;
        let standing = frame - self.confirmed.frames;
        self.guesses.truncate(standing as usize);
        for inputs in &self.guesses {
            step_if_admitted(&mut self.shown, &mut self.shown_gate, inputs);
        }
        self.shown.events_mut().clear();
        self.ledger.undo_after(self.shown.ticks());
        Ok(())
    }

    fn confirm_before(&mut self, end: u32, exchange: &Exchange) -> Result<()> {
        let confirmed = &mut self.confirmed;
        let Some(recorder) = &mut confirmed.recorder else {
            return Ok(());
        };
        for frame in confirmed.frames..end.min(exchange.confirmed_end()) {
            let inputs = exchange.confirmed_inputs(frame);
            if confirmed.gate.admits(&inputs, recorder.run()) {
                catch_panic(|| recorder.step(combine(&inputs)))?;
                confirmed.gate.notice_ending(recorder.run());
                self.history.push(recorder.run())?;
            }
            confirmed.frames += 1;
            self.guesses.pop_front();
        }
        if let Some(warning) = recorder.warning() {
            log::warn!("{warning}");
        }
        Ok(())
    }

    /// The replay so far, as a whole file.
    pub fn replay(&mut self) -> Option<Vec<u8>> {
        self.confirmed.recorder.as_mut()?.finished_copy(0.0).ok()
    }

    /// Completes the replay. After that it must not advance, and a second call does nothing.
    pub fn finish(&mut self, slowdown: f64) -> Result<Option<Saving>> {
        match self.confirmed.recorder.take() {
            Some(recorder) => recorder.finish(slowdown),
            None => Ok(None),
        }
    }
}

/// Runs a frame, and says whether it had a tick.
fn step_if_admitted<S: Simulation>(
    run: &mut Run<S>,
    gate: &mut TickGate,
    inputs: &FrameInputs,
) -> bool {
    if !gate.admits(inputs, run) {
        return false;
    }
    run.step(combine(inputs));
    gate.notice_ending(run);
    true
}
