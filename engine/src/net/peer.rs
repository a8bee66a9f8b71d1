//! One player's side of an online game, from its first frame to its last.
//!
//! An update hears what has come, runs the frames that are due, compares checks, and reports.

use super::connection::{Connection, Message, Repeater};
use super::desync::{Finding, Inquest};
use super::exchange::Exchange;
use super::frame_input::FrameInput;
use super::link::TIMEOUT;
use super::lobby::{Door, Start};
use super::meter::Meter;
use super::reports::Reports;
use super::rollback::{Audience, Pause, Runs, TickGate};
use super::status::{OnlineStatus, Statistics};
use super::streams::MAX_DELAY;
use super::wire::{Body, Farewell, Report, Terms};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;
use tierce_core::Result;
use tierce_core::input::Input;
use tierce_core::replay::{Destination, Recorder, Saving};
use tierce_core::sim::{Run, Simulation};

/// A peer guesses this far ahead, and then stands still. It bridges a round trip of 500 ms, or of
/// 250 ms on both links between two guests.
const WINDOW_SECONDS: f64 = 1.0 / 3.0;
/// The window in frames stays within these. `ggrs` has room for 128 inputs.
const WINDOW_FRAMES: RangeInclusive<f64> = 8.0..=60.0;
/// How long everyone has to get ready after a pause.
const RESUME_SECONDS: f64 = 1.0;
/// A shorter stall is not worth a message.
const NOTICEABLE_STALL: Duration = Duration::from_millis(300);
/// A peer that talks and never plays is given up after this. It is longer than a link's timeout, so
/// that a host who has lost a guest is the one to say so.
const LONGEST_STALL: Duration = Duration::from_secs(TIMEOUT.as_secs() + 2);
/// A peer that agrees to the end and then says nothing for this long has finished.
const LINGER: Duration = Duration::from_secs(1);

/// Gives the local player's part of the next input, in that player's place.
pub type LocalSource<'a, S> = dyn FnMut(&Run<S>) -> Result<Input<<S as Simulation>::Action>> + 'a;

/// What each player chooses alone.
#[derive(Default)]
pub struct LocalOptions {
    /// How many ticks the player's own input waits, up to [`MAX_DELAY`].
    pub delay: u32,
    pub destination: Option<Destination>,
    /// Where a run with no destination is saved if it panics.
    pub crash_folder: Option<PathBuf>,
    /// Where the evidence of a desync gets a folder. Without one, none is saved.
    pub evidence_folder: Option<PathBuf>,
}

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
    delay: u32,
    evidence_folder: Option<PathBuf>,
    connection: Connection,
    door: Option<Door>,
    reports: Reports,
    runs: Runs<S>,
    phase: Phase,
    is_pausing: bool,
    /// The time of the last update.
    now: Duration,
    /// Since when the game could not go on.
    stalled_since: Option<Duration>,
    repeater: Repeater,
    meter: Meter,
}

impl<S: Simulation> Peer<S> {
    pub fn new(start: Start<S>, options: LocalOptions) -> Result<Self> {
        let terms = start.terms;
        let frame_hz = S::TICK_RATE.hz() * terms.speed;
        let window = frame_hz * WINDOW_SECONDS;
        let window = window.clamp(*WINDOW_FRAMES.start(), *WINDOW_FRAMES.end()) as u32;
        // No shorter than the window, so that the end of a pause is never a guess.
        let resume_frames = window.max((frame_hz * RESUME_SECONDS) as u32);
        let gate = TickGate::new(terms.last_tick, terms.run_out_ticks.into(), resume_frames);

        let mut recorder = Recorder::new(start.run, start.label, options.destination)?;
        if let Some(folder) = options.crash_folder {
            recorder.save_crash_in(folder);
        }
        let delay = options.delay.min(MAX_DELAY);
        let mut exchange = Exchange::new(terms.player.into(), terms.player_count.into(), window);
        for _ in 0..delay {
            exchange.push_local(FrameInput::default());
        }
        Ok(Self {
            terms,
            delay,
            evidence_folder: options.evidence_folder,
            reports: Reports::new(exchange, start.connection.links.len()),
            connection: start.connection,
            door: start.door,
            runs: Runs::new(recorder, gate, terms, window)?,
            phase: Phase::Starting,
            is_pausing: false,
            now: Duration::ZERO,
            stalled_since: None,
            repeater: Repeater::default(),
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
        self.is_pausing = is_paused;
    }

    /// What to multiply the game's tick rate by for the next frame.
    pub fn speed(&self) -> f64 {
        self.terms.speed * self.reports.speed()
    }

    pub fn statistics(&self) -> Statistics {
        self.meter.statistics(&self.connection)
    }

    pub fn status(&self) -> OnlineStatus {
        match &self.phase {
            Phase::Starting => OnlineStatus::Starting,
            Phase::Inquest(_) => OnlineStatus::Comparing,
            Phase::Over(status) => status.clone(),
            Phase::Playing(_) if self.stall() >= NOTICEABLE_STALL => {
                OnlineStatus::Stalled(self.awaited_player())
            }
            Phase::Playing(_) => match self.runs.shown_gate().pause {
                Pause::None => OnlineStatus::Playing,
                Pause::By(player) => OnlineStatus::Paused(player),
                Pause::Ending(_) => OnlineStatus::Resuming,
            },
        }
    }

    /// Call it once for each picture, with the number of frames that are due.
    ///
    /// It fails only if the game or the source does. What the network does is in the status.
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
        self.now = now;
        self.receive();
        if matches!(self.phase, Phase::Starting) {
            self.start_if_ready();
        }
        if let Phase::Playing(from) = self.phase {
            if now >= from && frames > 0 && !self.runs.is_over() {
                self.run_frames(frames, source, audience)?;
            }
            self.compare_states();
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
        let ticks_a_second = self.statistics().ticks_a_second;
        let mut slowdown = 0.0;
        if ticks_a_second > 0.0 {
            slowdown = (1.0 - ticks_a_second / S::TICK_RATE.hz()).max(0.0);
        }
        self.runs.finish(slowdown)
    }

    fn leave(&mut self) {
        if !matches!(self.phase, Phase::Over(_)) {
            let player = self.terms.player;
            self.part(Farewell::Left { player });
        }
    }

    fn links(&self) -> std::ops::Range<usize> {
        0..self.connection.links.len()
    }

    fn player_on(&self, link: usize) -> u8 {
        self.reports.exchange.player_on(link) as u8
    }

    fn receive(&mut self) {
        let inbox = self.connection.receive(self.now);
        for message in inbox.messages {
            self.hear(message);
        }
        if let Some(door) = &mut self.door {
            for call in inbox.calls {
                let has_room = false;
                door.answer(call, has_room, &mut self.connection, self.now);
            }
        }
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
        if self.reports.hear(link, report, self.runs.frame()).is_err() {
            let player = self.player_on(link);
            self.part(Farewell::BrokeProtocol { player });
        }
    }

    fn hear_farewell(&mut self, link: usize, mut farewell: Farewell) {
        if self.reports.agrees_to_the_end(link, &self.runs) {
            return;
        }
        // A guest that leaves from its lobby does not know its number.
        if let Farewell::Left { player } = &mut farewell
            && self.player() == 0
        {
            *player = self.player_on(link);
        }
        self.part(farewell);
    }

    /// Ends the game, and tells everyone why.
    fn part(&mut self, farewell: Farewell) {
        self.phase = Phase::Over(OnlineStatus::after(&farewell));
        let body = Body::Farewell(farewell);
        self.connection.send_last_word_to_all(&body, self.now);
    }

    /// The host's first report starts the guests, so the host waits for as long as that travels.
    fn start_if_ready(&mut self) {
        self.stalled_since.get_or_insert(self.now);
        if !self.reports.have_all_reported() {
            return;
        }
        let mut from = self.now;
        if self.player() == 0 {
            from += self.statistics().ping / 2;
        }
        self.phase = Phase::Playing(from);
        self.stalled_since = None;
    }

    fn run_frames(
        &mut self,
        frames: u32,
        source: &mut LocalSource<S>,
        audience: &mut dyn Audience<S>,
    ) -> Result<()> {
        for _ in 0..frames {
            self.take_local_input(source)?;
            let advance = self.runs.advance(&mut self.reports.exchange, audience)?;
            self.meter.note_rollback(advance.undone_ticks);
            if !advance.has_new_frame {
                self.meter.count_stalled_frame();
                self.stalled_since.get_or_insert(self.now);
                break;
            }
            self.stalled_since = None;
            if self.runs.is_over() {
                break;
            }
        }
        self.meter
            .read(self.now, self.runs.frame(), &self.connection);
        Ok(())
    }

    /// A frame that has stalled has its input already, and a tap made meanwhile waits in the source.
    fn take_local_input(&mut self, source: &mut LocalSource<S>) -> Result<()> {
        if self.reports.exchange.local_end() > self.runs.frame() + self.delay {
            return Ok(());
        }
        let input = if self.is_pausing {
            FrameInput::pausing()
        } else {
            FrameInput::of(source(self.runs.shown())?, self.player())
        };
        self.reports.exchange.push_local(input);
        Ok(())
    }

    fn compare_states(&mut self) {
        if !self.reports.compare(&mut self.runs) {
            self.open_inquest();
        }
    }

    fn report(&mut self, has_news: bool) {
        if !has_news && !self.repeater.is_due(self.now) {
            return;
        }
        self.repeater.restart(self.now);
        for link in self.links() {
            let is_calling_guests = self.player() == 0 && matches!(self.phase, Phase::Starting);
            let body = if is_calling_guests {
                Body::Start(Terms {
                    player: self.player_on(link),
                    ..self.terms
                })
            } else {
                Body::Report(self.reports.write(link, &self.runs))
            };
            self.connection.send(link, body, self.now);
        }
    }

    fn end_if_due(&mut self) {
        if self.runs.is_over() {
            self.stalled_since.get_or_insert(self.now);
        }
        if self.links().all(|link| self.has_finished(link)) {
            for link in self.links() {
                let last_report = Body::Report(self.reports.write(link, &self.runs));
                self.connection.send_last_word(link, &last_report, self.now);
            }
            self.phase = Phase::Over(OnlineStatus::Finished);
        } else if let Some(farewell) = self.reason_to_give_up() {
            self.part(farewell);
        }
    }

    fn has_finished(&self, link: usize) -> bool {
        let needs_no_more = self.reports.is_settled(link)
            || self.connection.links[link].silence(self.now) > LINGER
            || self.stall() > TIMEOUT;
        needs_no_more && self.reports.agrees_to_the_end(link, &self.runs)
    }

    fn reason_to_give_up(&self) -> Option<Farewell> {
        for link in self.links() {
            let player = self.player_on(link);
            let is_silent = self.connection.links[link].silence(self.now) > TIMEOUT;
            if is_silent && !self.has_finished(link) {
                return Some(Farewell::Silent { player });
            }
            if self.reports.withholds_checks(link, &self.runs) {
                return Some(Farewell::BrokeProtocol { player });
            }
        }
        if self.stall() > LONGEST_STALL {
            let player = self.awaited_player() as u8;
            return Some(Farewell::Silent { player });
        }
        None
    }

    fn stall(&self) -> Duration {
        let since = self.stalled_since.unwrap_or(self.now);
        self.now.saturating_sub(since)
    }

    /// The one for whom the game stands still.
    fn awaited_player(&self) -> usize {
        for link in self.links() {
            let is_silent = self.connection.links[link].silence(self.now) >= NOTICEABLE_STALL;
            let is_awaited = is_silent || self.runs.is_over() || !self.reports.has_reported(link);
            if is_awaited && !self.reports.agrees_to_the_end(link, &self.runs) {
                return self.player_on(link).into();
            }
        }
        self.reports.exchange.latest_other_player()
    }

    fn open_inquest(&mut self) {
        if matches!(self.phase, Phase::Starting | Phase::Playing(_)) {
            let players = Vec::from_iter(self.links().map(|link| self.player_on(link).into()));
            self.phase = Phase::Inquest(Inquest::new(self.player(), &players, self.now));
        }
    }

    fn hold_inquest(&mut self) {
        let Phase::Inquest(inquest) = &mut self.phase else {
            return;
        };
        inquest.send(&mut self.connection, &self.runs.history, self.now);
        if !inquest.is_done(self.now) {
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
        self.leave();
    }
}
