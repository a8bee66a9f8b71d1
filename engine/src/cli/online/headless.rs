//! An online game with no window. It keeps real time, and prints what a window would show.

use crate::app::Game;
use crate::cli::output::print_line;
use crate::cli::play::summary;
use crate::cli::play_arguments::{DisplayArguments, warn_of_headless};
use crate::cli::signals::is_interrupted;
use crate::input::Input;
use crate::net::{Lobby, NoAudience, OnlineStatus, Peer, Start};
use crate::play::Seat;
use crate::runtime::FrameLog;
use std::time::{Duration, Instant};
use tierce_core::Result;
use tierce_core::sim::{Run, Simulation};
use tierce_pacing::{Display, Options, Pacer, Policy};

/// How long a lobby sleeps between two looks at its socket.
const LOBBY_INTERVAL: Duration = Duration::from_millis(5);

/// Returns the last status. After Ctrl+C, that is one which is not over.
pub fn play<S: Simulation>(
    game: &Game,
    lobby: Box<dyn Lobby<S>>,
    mut seat: Seat<S>,
    display: &DisplayArguments,
) -> Result<OnlineStatus> {
    warn_of_headless(&display.given_for_window());
    let began = Instant::now();
    let Some(start) = meet(lobby, began)? else {
        return Ok(OnlineStatus::Starting);
    };
    let mut peer = Peer::new(start, seat.take_options())?;
    let frame_log = match display.frame_log.clone() {
        Some(path) => Some(FrameLog::create(path, game.failed_write.clone())?),
        None => None,
    };
    let mut source = |run: &Run<S>| match &mut seat.autopilot {
        Some(autopilot) => Ok(autopilot.next_input(run)),
        None => Ok(Input::default()),
    };

    let mut pacer = pacer_for::<S>(display);
    let mut status = peer.status();
    while !status.is_over() && !is_interrupted() {
        pacer.set_speed(peer.speed())?;
        let frames = pacer.begin().ticks;
        peer.update(began.elapsed(), frames, &mut source, &mut NoAudience)?;
        let timing = pacer.present(&mut NoDisplay);
        if let Some(frame_log) = &frame_log {
            frame_log.record(timing, pacer.status());
        }

        let status_before = std::mem::replace(&mut status, peer.status());
        if status != status_before && !status.is_over() {
            print_line(&status)?;
        }
    }

    if let Some(mut saving) = peer.finish()?
        && let Err(warning) = saving.wait()
    {
        log::warn!("{warning}");
    }
    print_result(&peer)?;
    Ok(status)
}

/// `None` after Ctrl+C.
fn meet<S: Simulation>(mut lobby: Box<dyn Lobby<S>>, began: Instant) -> Result<Option<Start<S>>> {
    let mut told_progress = String::new();
    while !lobby.is_complete() {
        if is_interrupted() {
            lobby.leave(began.elapsed());
            return Ok(None);
        }
        let progress = lobby.progress();
        if progress != told_progress {
            print_line(&progress)?;
            told_progress = progress;
        }
        std::thread::sleep(LOBBY_INTERVAL);
        lobby.update(began.elapsed())?;
        for news in lobby.take_news() {
            print_line(news)?;
        }
    }
    Ok(lobby.start())
}

fn pacer_for<S: Simulation>(display: &DisplayArguments) -> Pacer {
    let mut options = Options::new(S::TICK_RATE).policy(display.pacing.unwrap_or(Policy::Timer));
    if let Some(catch_up) = display.catch_up {
        options = options.catch_up(catch_up);
    }
    Pacer::new(options)
}

fn print_result<S: Simulation>(peer: &Peer<S>) -> Result<()> {
    let statistics = peer.statistics();
    print_line(format_args!(
        "{:.2} ticks/s, {} stalled, {statistics}, sent {:.2} KB/s",
        statistics.ticks_a_second,
        statistics.stalled_frames,
        statistics.sent_bytes_a_second / 1e3
    ))?;
    print_line(summary(peer.confirmed_run())?)
}

struct NoDisplay;

impl Display for NoDisplay {
    fn set_vsync(&mut self, _: bool) -> bool {
        false
    }

    fn reported_hz(&mut self) -> Option<f64> {
        None
    }

    fn swap(&mut self) {}
}
