//! Two real peers on the simulated network. An update has all of its work in it: it authenticates
//! packets, corrects the shown run, pairs events, and runs, hashes, keeps and records the confirmed one.

use crate::scene::{DEPTH, Scene};
use refrain::rules::Game;
use refrain::view::GameView;
use std::time::{Duration, Instant};
use tierce::audio::Mixer;
use tierce::net::{
    Audience, Conditions, GuestLobby, HostLobby, HostOptions, JoinCode, JoinOptions, Lobby,
    LocalOptions, NoAudience, OnlineStatus, Peer, SimulatedNetwork,
};
use tierce::prelude::*;
use tierce::replay::{Destination, Label};

const FRAME: Duration = Duration::from_micros(16_667);
/// Meeting and starting take a few frames on a perfect network, and this is plenty.
const MEETING_FRAMES: u32 = 600;
/// What a sound card takes in one frame, at 48 kHz.
const SAMPLES_A_FRAME: usize = 800;

pub fn without_view(scene: &Scene) -> Result<Vec<Duration>> {
    let mut pair = Pair::at_warm_up(scene)?;
    let mut times = Vec::new();
    for _ in scene.warm_up_start()..scene.ticks.end {
        times.push(pair.frame(1, &mut NoAudience)?);
    }
    pair.times_in_scene(times)
}

pub fn with_view(scene: &Scene) -> Result<Vec<Duration>> {
    let mut pair = Pair::at_warm_up(scene)?;
    let mut viewer = Viewer::new()?;
    viewer.reset(pair.guest.run());
    let mut times = Vec::new();
    for _ in scene.warm_up_start()..scene.ticks.end {
        times.push(pair.frame(1, &mut viewer)?);
        viewer.end_frame();
    }
    pair.times_in_scene(times)
}

struct Pair<'a> {
    scene: &'a Scene,
    network: SimulatedNetwork,
    host: Peer<Game>,
    guest: Peer<Game>,
    /// The guest records to it.
    _replay: tempfile::NamedTempFile,
}

impl<'a> Pair<'a> {
    /// A game always starts at its first tick, so they play their way to the scene.
    fn at_warm_up(scene: &'a Scene) -> Result<Self> {
        let mut pair = Self::meet(scene)?;
        for _ in 0..MEETING_FRAMES {
            pair.frame(0, &mut NoAudience)?;
        }
        while pair.guest.run().ticks() < scene.warm_up_start() {
            if pair.guest.run().ticks() + 4 * DEPTH == scene.warm_up_start() {
                // A packet then comes just before the frame that is `DEPTH` after its own.
                pair.network.set_conditions(Conditions {
                    round_trip: FRAME * (2 * DEPTH - 1),
                    ..Conditions::default()
                });
            }
            pair.frame(1, &mut NoAudience)?;
            assert_eq!(pair.guest.status(), OnlineStatus::Playing);
        }
        Ok(pair)
    }

    fn meet(scene: &'a Scene) -> Result<Self> {
        let network = SimulatedNetwork::new(1);
        let code = JoinCode::generate()?;
        let hosting = HostOptions {
            listen: None,
            code: code.clone(),
            player_count: 2,
            last_tick: None,
            run_out_ticks: 0,
            speed: 1.0,
        };
        let run = scene.start.clone();
        let mut host = HostLobby::open(&network.add_machine(), hosting, run, Label::default())?;
        let joining = JoinOptions {
            host: host.addresses()[0].to_string(),
            code,
            last_tick: None,
            player: String::new(),
            version: String::new(),
        };
        let mut guest = GuestLobby::open(&network.add_machine(), joining, refrain::assets())?;
        while !host.is_complete() {
            guest.update(next_frame(&network))?;
            host.update(network.now())?;
        }

        let start = Box::new(host).start().expect("it is complete");
        let mut host = Peer::new(start, LocalOptions::default())?;
        while !guest.is_complete() {
            let mut source = |_: &Run<Game>| Ok(Input::default());
            host.update(next_frame(&network), 0, &mut source, &mut NoAudience)?;
            guest.update(network.now())?;
        }

        let replay = tempfile::NamedTempFile::new()?;
        let options = LocalOptions {
            destination: Some(Destination::overwrite(replay.path())?),
            ..LocalOptions::default()
        };
        let start = Box::new(guest).start().expect("it is complete");
        Ok(Self {
            scene,
            network,
            host,
            guest: Peer::new(start, options)?,
            _replay: replay,
        })
    }

    /// Updates both, and returns how long the guest took.
    fn frame(&mut self, ticks: u32, audience: &mut dyn Audience<Game>) -> Result<Duration> {
        let now = next_frame(&self.network);
        let mut source = |run: &Run<Game>| Ok(self.scene.input(run.ticks()));
        self.host.update(now, ticks, &mut source, &mut NoAudience)?;
        let began = Instant::now();
        self.guest.update(now, ticks, &mut source, audience)?;
        Ok(began.elapsed())
    }

    /// Checks that the scene was played, and rolled back as deep as is claimed.
    fn times_in_scene(&self, mut times: Vec<Duration>) -> Result<Vec<Duration>> {
        let confirmed = self.guest.confirmed_run();
        assert_eq!(self.guest.run().ticks(), self.scene.ticks.end);
        assert_eq!(confirmed.ticks() + DEPTH, self.scene.ticks.end);
        assert_eq!(self.guest.statistics().rollback_ticks, DEPTH);
        self.scene.check(confirmed)?;
        Ok(times.split_off(times.len() - self.scene.ticks.len()))
    }
}

fn next_frame(network: &SimulatedNetwork) -> Duration {
    network.advance_to(network.now() + FRAME);
    network.now()
}

/// Refrain's view, which makes particles and sounds of the events.
struct Viewer {
    view: GameView,
    audio: Audio,
    mixer: Mixer,
}

impl Viewer {
    fn new() -> Result<Self> {
        let (audio, mixer) = Audio::with_mixer();
        let view = GameView::new()?;
        Ok(Self { view, audio, mixer })
    }

    /// Does what the sound's thread would, so that no sound is dropped for a full queue.
    fn end_frame(&mut self) {
        self.audio.next_frame();
        self.mixer.mix(&mut [[0.0; 2]; SAMPLES_A_FRAME]);
    }
}

impl Audience<Game> for Viewer {
    fn tick(&mut self, run: &Run<Game>) {
        self.view.tick(run, &mut self.audio);
    }

    fn reset(&mut self, run: &Run<Game>) {
        self.view.reset(run);
    }
}
