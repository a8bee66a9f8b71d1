//! Two sessions of `ggrs`, used as its documentation advises: a state is saved with its checksum
//! whenever that is asked for. Its messages never become datagrams, and nothing is authenticated
//! or recorded, so it does less than the engine.

use crate::scene::{DEPTH, Scene};
use ggrs::{
    GgrsRequest, InputStatus, Message, P2PSession, PlayerType, SessionBuilder, SessionState,
};
use refrain::rules::{Act, Game};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::{Duration, Instant};
use tierce::input::Action;
use tierce::prelude::*;

const PLAYERS: usize = 2;
/// The engine guesses as many frames at most.
const PREDICTION_WINDOW: usize = 20;

pub fn saving_every_frame(scene: &Scene) -> Result<Vec<Duration>> {
    play(scene, false)
}

pub fn saving_sparsely(scene: &Scene) -> Result<Vec<Duration>> {
    play(scene, true)
}

fn play(scene: &Scene, saves_sparsely: bool) -> Result<Vec<Duration>> {
    let line = Rc::new(Line::default());
    let run = scene.run_after(scene.warm_up_start());
    let mut host = Player::new(0, &line, run.clone(), saves_sparsely);
    let mut guest = Player::new(1, &line, run, saves_sparsely);
    while !host.is_running() || !guest.is_running() {
        host.session.poll_remote_clients();
        guest.session.poll_remote_clients();
    }

    line.delay.set(DEPTH);
    let mut times = Vec::new();
    for ticks in scene.warm_up_start()..scene.ticks.end {
        line.frame.set(ticks);
        host.update(scene)?;
        let began = Instant::now();
        let steps = guest.update(scene)?;
        if scene.ticks.contains(&ticks) {
            times.push(began.elapsed());
            // Sparse saving goes back to the last confirmed frame, which is one further.
            assert_eq!(steps, DEPTH + 1 + u32::from(saves_sparsely));
        }
    }
    scene.check(&guest.last_loaded()?)?;
    Ok(times)
}

struct Config;

impl ggrs::Config for Config {
    /// It stands for the player's input in the scene after this many ticks.
    type Input = u32;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Run<Game>;
    type Address = usize;
}

struct Player {
    number: usize,
    session: P2PSession<Config>,
    run: Run<Game>,
    /// Where the last rollback went to, which is a confirmed state.
    loaded: Option<ggrs::GameStateCell<Run<Game>>>,
}

impl Player {
    fn new(number: usize, line: &Rc<Line>, run: Run<Game>, saves_sparsely: bool) -> Self {
        let other = PLAYERS - 1 - number;
        let start = || {
            SessionBuilder::new()
                .with_max_prediction_window(PREDICTION_WINDOW)
                .with_sparse_saving_mode(saves_sparsely)
                .add_player(PlayerType::Local, number)?
                .add_player(PlayerType::Remote(other), other)?
                .start_p2p_session(Socket {
                    line: Rc::clone(line),
                    player: number,
                })
        };
        Self {
            number,
            session: start().expect("the settings are valid"),
            run,
            loaded: None,
        }
    }

    fn is_running(&self) -> bool {
        self.session.current_state() == SessionState::Running
    }

    fn last_loaded(&self) -> Result<Run<Game>> {
        let run = self.loaded.as_ref().and_then(|cell| cell.load());
        run.ok_or_else(|| tierce::Error::invalid("`ggrs` has never rolled back"))
    }

    /// Returns how many ticks it has run.
    fn update(&mut self, scene: &Scene) -> Result<u32> {
        let added = self.session.add_local_input(self.number, self.run.ticks());
        added.expect("the player is local");
        let mut steps = 0;
        for request in self.session.advance_frame().expect("the session runs") {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let checksum = self.run.hash()?.into();
                    cell.save(frame, Some(self.run.clone()), Some(checksum));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    self.run.clone_from(&cell.data().expect("it was saved"));
                    self.loaded = Some(cell);
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    self.run.step(combine(scene, &inputs));
                    steps += 1;
                }
            }
        }
        self.session.events();
        Ok(steps)
    }
}

fn combine(scene: &Scene, inputs: &[(u32, InputStatus)]) -> Input<Act> {
    let mut combined = Input::default();
    for (player, &(ticks, _)) in inputs.iter().enumerate() {
        let input = scene.input(ticks).player(player);
        for &action in Act::ALL {
            let strength = input.strength(action);
            combined = combined.player(player).with_strength(action, strength);
        }
        if player == 0 {
            combined = combined.with_pointer(input.pointer());
        }
    }
    combined.player(0)
}

struct InFlight {
    due_frame: u32,
    from: usize,
    message: Message,
}

#[derive(Default)]
struct Line {
    frame: Cell<u32>,
    /// In frames.
    delay: Cell<u32>,
    /// By the player that they go to.
    queues: RefCell<[VecDeque<InFlight>; PLAYERS]>,
}

struct Socket {
    line: Rc<Line>,
    player: usize,
}

impl ggrs::NonBlockingSocket<usize> for Socket {
    fn send_to(&mut self, message: &Message, &to: &usize) {
        self.line.queues.borrow_mut()[to].push_back(InFlight {
            due_frame: self.line.frame.get() + self.line.delay.get(),
            from: self.player,
            message: message.clone(),
        });
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, Message)> {
        let queue = &mut self.line.queues.borrow_mut()[self.player];
        let frame = self.line.frame.get();
        let mut messages = Vec::new();
        while let Some(arrived) = queue.pop_front_if(|next| next.due_frame <= frame) {
            messages.push((arrived.from, arrived.message));
        }
        messages
    }
}
