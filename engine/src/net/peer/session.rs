//! The phases of an online game on one side.
//!
//! An update hears what has come, runs the frames that are due, compares checks, and reports.

use super::line::Line;
use super::local::{LocalOptions, LocalPlayer, LocalSource};
use super::patience::Patience;
use crate::net::connection::Message;
use crate::net::desync::{Finding, Inquest};
use crate::net::exchange::Exchange;
use crate::net::lobby::Start;
use crate::net::meter::Meter;
use crate::net::reports::Reports;
use crate::net::rollback::{Audience, Pause, Runs, window_frames};
use crate::net::status::{OnlineStatus, Statistics};
use crate::net::wire::{Body, Farewell, Report, Terms};
use std::path::PathBuf;
use std::time::Duration;
use tierce_core::Result;
use tierce_core::replay::{Recorder, Saving};
use tierce_core::sim::{Run, Simulation};

enum Phase {
    /// Until everyone has reported.
    Starting,
    /// Frames run from this time on.
    Playing(Duration),
    Inquest(Inquest),
    Over(OnlineStatus),
}

pub struct Peer<S: Simulation> {
    terms: Terms,
    local: LocalPlayer,
    evidence_folder: Option<PathBuf>,
    line: Line,
    runs: Runs<S>,
    phase: Phase,
    patience: Patience,
    meter: Meter,
}

impl<S: Simulation> Peer<S> {
    pub fn new(start: Start<S>, options: LocalOptions) -> Result<Self> {
        let terms = start.terms;
        let mut recorder = Recorder::new(start.run, start.label, options.destination)?;
        if let Some(folder) = options.crash_folder {
            recorder.save_crash_in(folder);
        }
        let player = terms.player.into();
        let window = window_frames::<S>(terms);
        let mut exchange = Exchange::new(player, terms.player_count.into(), window);
        let local = LocalPlayer::new(player, options.delay, &mut exchange);
        let reports = Reports::new(exchange, start.connection.links.len());
        Ok(Self {
            terms,
            local,
            evidence_folder: options.evidence_folder,
            line: Line::new(start.connection, start.door, reports),
            runs: Runs::new(recorder, terms)?,
            phase: Phase::Starting,
            patience: Patience::default(),
            meter: Meter::default(),
        })
    }

    /// The local player. The host is 0.
    pub fn player(&self) -> usize {
        self.terms.player.into()
    }

    /// The run as it is shown, with guesses.
    pub fn run(&self) -> &Run<S> {
        self.runs.shown()
    }

    /// The run as it is recorded.
    pub fn confirmed_run(&self) -> &Run<S> {
        self.runs.confirmed()
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.local.is_pausing = is_paused;
    }

    /// What to multiply the game's tick rate by for the next frame.
    pub fn speed(&self) -> f64 {
        self.terms.speed * self.line.reports.speed()
    }

    pub fn statistics(&self) -> Statistics {
        self.meter.statistics(&self.line.connection)
    }

    pub fn status(&self) -> OnlineStatus {
        match &self.phase {
            Phase::Starting => OnlineStatus::Starting,
            Phase::Playing(_) => self.status_of_play(),
            Phase::Inquest(_) => OnlineStatus::Comparing,
            Phase::Over(status) => status.clone(),
        }
    }

    fn status_of_play(&self) -> OnlineStatus {
        if let Some(player) = self.patience.noticeably_awaited(&self.line, &self.runs) {
            return OnlineStatus::Stalled(player);
        }
        match self.runs.shown_gate().pause {
            Pause::None => OnlineStatus::Playing,
            Pause::By(player) => OnlineStatus::Paused(player),
            Pause::Ending(_) => OnlineStatus::Resuming,
        }
    }

    /// Call it once for each picture, with the number of frames that are due.
    ///
    /// It fails only if the game or the source does, and has then told the others. What the network
    /// does is in the status.
    pub fn update(
        &mut self,
        now: Duration,
        frames: u32,
        source: &mut LocalSource<S>,
        audience: &mut dyn Audience<S>,
    ) -> Result<()> {
        if matches!(self.phase, Phase::Over(_)) {
            return Ok(());
        }
        for message in self.line.receive(now) {
            self.hear(message);
        }
        if matches!(self.phase, Phase::Starting) {
            self.start_if_ready();
        }
        if let Phase::Playing(from) = self.phase {
            if now >= from && frames > 0 && !self.runs.is_over() {
                self.run_frames(frames, source, audience)
                    .inspect_err(|_| self.crash())?;
            }
            if !self.line.reports.compare(&mut self.runs) {
                self.open_inquest();
            }
        }
        if matches!(self.phase, Phase::Starting | Phase::Playing(_)) {
            self.report(frames > 0);
            self.end_if_due();
        }
        self.hold_inquest();
        Ok(())
    }

    /// Leaves the game if it still goes on, and completes the replay. A second call does nothing.
    pub fn finish(&mut self) -> Result<Option<Saving>> {
        self.leave();
        self.runs.finish(self.slowdown())
    }

    /// By what share the game has been slower than its tick rate, from 0 to 1.
    pub fn slowdown(&self) -> f64 {
        self.meter.slowdown(S::TICK_RATE)
    }

    fn leave(&mut self) {
        if !matches!(self.phase, Phase::Over(_)) {
            let player = self.terms.player;
            self.part(Farewell::Left { player });
        }
    }

    fn crash(&mut self) {
        if !matches!(self.phase, Phase::Over(_)) {
            let player = self.terms.player;
            self.part(Farewell::Crashed { player });
        }
    }

    /// Ends the game, and tells everyone why.
    fn part(&mut self, farewell: Farewell) {
        self.phase = Phase::Over(OnlineStatus::after(&farewell));
        self.line.send_farewell(farewell);
    }

    fn hear(&mut self, message: Message) {
        let link = message.link;
        if matches!(message.body, Body::Dispute(_)) {
            self.open_inquest();
        }
        match (&mut self.phase, message.body) {
            (Phase::Over(_), _) => {}
            (Phase::Inquest(inquest), body) => inquest.hear(link, body, &self.runs.history),
            (_, Body::Farewell(farewell)) => self.hear_farewell(link, farewell),
            // One that a later report has overtaken has nothing new.
            (_, Body::Report(report)) if message.is_newest => self.hear_report(link, &report),
            _ => {}
        }
    }

    fn hear_report(&mut self, link: usize, report: &Report) {
        let our_frame = self.runs.frame();
        if self.line.reports.hear(link, report, our_frame).is_err() {
            let player = self.line.player_on(link);
            self.part(Farewell::BrokeProtocol { player });
        }
    }

    fn hear_farewell(&mut self, link: usize, mut farewell: Farewell) {
        if self.line.reports.agrees_to_the_end(link, &self.runs) {
            return;
        }
        // A guest that leaves from its lobby does not know its number.
        if let Farewell::Left { player } = &mut farewell
            && self.player() == 0
        {
            *player = self.line.player_on(link);
        }
        self.part(farewell);
    }

    /// The host's first report starts the guests, so the host waits for as long as that travels.
    fn start_if_ready(&mut self) {
        let mut from = self.line.now();
        if !self.line.reports.have_all_reported() {
            self.patience.begin_stall(from);
            return;
        }
        if self.player() == 0 {
            from += self.statistics().ping / 2;
        }
        self.phase = Phase::Playing(from);
        self.patience.end_stall();
    }

    fn run_frames(
        &mut self,
        frames: u32,
        source: &mut LocalSource<S>,
        audience: &mut dyn Audience<S>,
    ) -> Result<()> {
        let now = self.line.now();
        let exchange = &mut self.line.reports.exchange;
        for _ in 0..frames {
            self.local.give_input(source, &self.runs, exchange)?;
            let advance = self.runs.advance(exchange, audience)?;
            self.meter.note_rollback(advance.undone_ticks);
            if !advance.has_new_frame {
                self.meter.count_stalled_frame();
                self.patience.begin_stall(now);
                break;
            }
            self.patience.end_stall();
            if self.runs.is_over() {
                break;
            }
        }
        let frame = self.runs.frame();
        self.meter.read(now, frame, &self.line.connection);
        Ok(())
    }

    fn report(&mut self, has_news: bool) {
        if self.player() == 0 && matches!(self.phase, Phase::Starting) {
            self.line.call_guests(self.terms);
        } else {
            self.line.report(&self.runs, has_news);
        }
    }

    fn end_if_due(&mut self) {
        if self.runs.is_over() {
            self.patience.begin_stall(self.line.now());
        }
        if self.patience.have_all_finished(&self.line, &self.runs) {
            self.line.send_last_reports(&self.runs);
            self.phase = Phase::Over(OnlineStatus::Finished);
        } else if let Some(farewell) = self.patience.reason_to_give_up(&self.line, &self.runs) {
            self.part(farewell);
        }
    }

    fn open_inquest(&mut self) {
        if matches!(self.phase, Phase::Starting | Phase::Playing(_)) {
            let line = &self.line;
            let players = Vec::from_iter(line.links().map(|link| line.player_on(link).into()));
            self.phase = Phase::Inquest(Inquest::new(self.player(), &players, line.now()));
        }
    }

    fn hold_inquest(&mut self) {
        let Phase::Inquest(inquest) = &mut self.phase else {
            return;
        };
        let now = self.line.now();
        inquest.send(&mut self.line.connection, &self.runs.history, now);
        if !inquest.is_done(now) {
            return;
        }
        let findings = inquest.take_findings();
        let verdict = inquest.verdict(&findings);
        self.part(Farewell::Desync(verdict.clone()));
        if let Some(folder) = &self.evidence_folder {
            let replay = self.runs.replay();
            let whereabouts = match Finding::save_all(&findings, replay.as_deref(), folder) {
                Ok(folder) => format!("The evidence is in {}", folder.display()),
                Err(error) => format!("The evidence is not saved: {error}"),
            };
            self.phase = Phase::Over(OnlineStatus::Desynced(format!("{verdict}. {whereabouts}")));
        }
    }
}

/// The others hear of it at once, even after a panic.
impl<S: Simulation> Drop for Peer<S> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.crash();
        }
        self.leave();
    }
}
