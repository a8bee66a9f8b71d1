//! An online game with no window. It keeps real time, and prints what a window would show.

use crate::cli::output::print_line;
use crate::cli::play::summary;
use crate::input::Input;
use crate::net::{Lobby, NoAudience, OnlineStatus, Peer, Start};
use crate::play::Seat;
use std::time::{Duration, Instant};
use tierce_core::sim::{Run, Simulation};
use tierce_core::{Error, Result};
use tierce_pacing::{Display, Options, Pacer, Policy};

/// How long a lobby sleeps between two looks at its socket.
const LOBBY_INTERVAL: Duration = Duration::from_millis(5);

/// Returns the last status.
pub fn play<S: Simulation>(lobby: Box<dyn Lobby<S>>, mut seat: Seat<S>) -> Result<OnlineStatus> {
    let began = Instant::now();
    let start = meet(lobby, began)?;
    let mut peer = Peer::new(start, seat.take_options())?;
    let mut source = |run: &Run<S>| match &mut seat.autopilot {
        Some(autopilot) => Ok(autopilot.next_input(run)),
        None => Ok(Input::default()),
    };

    let mut pacer = Pacer::new(Options::new(S::TICK_RATE).policy(Policy::Timer));
    let mut status = peer.status();
    while !status.is_over() {
        let frames = pacer.begin().ticks;
        peer.update(began.elapsed(), frames, &mut source, &mut NoAudience)?;
        pacer.present(&mut NoDisplay);
        pacer.set_speed(peer.speed())?;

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

fn meet<S: Simulation>(mut lobby: Box<dyn Lobby<S>>, began: Instant) -> Result<Start<S>> {
    while !lobby.is_complete() {
        std::thread::sleep(LOBBY_INTERVAL);
        lobby.update(began.elapsed())?;
        for news in lobby.take_news() {
            print_line(news)?;
        }
    }
    let start = lobby.start();
    start.ok_or_else(|| Error::invalid("the game has not started"))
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
