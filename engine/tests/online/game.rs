//! A game that counts what each player does, with a title screen that hosts and joins.

use serde::{Deserialize, Serialize};
use std::cell::Cell;
use tierce::app::{Context, Flow, Screen};
use tierce::effects::{Shake, Timeline};
use tierce::input::Bindings;
use tierce::prelude::*;
use tierce::ui::Menu;

/// For how long a shot shakes the picture.
pub const SHAKE_TICKS: u32 = 20;

actions! {
    pub enum Act {
        Step = [Key::D],
        Fire = [Key::Z, Pad::A],
        Win = [Key::E],
        Desync = [Key::Q],
    }
}

thread_local! {
    /// State outside the simulation, which makes two runs of one tick differ.
    static LEAK: Cell<u32> = const { Cell::new(0) };
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Tally {
    /// By player: for how many ticks Step was held.
    steps: Vec<u32>,
    shots: Vec<u32>,
    leaked: u32,
    is_won: bool,
}

impl Simulation for Tally {
    const ID: &str = "tierce-tally";
    type Action = Act;
    /// How many play.
    type Setup = u8;
    /// A shot.
    type Event = ();

    fn new(players: &u8, _seed: u64) -> Result<Self> {
        Ok(Self {
            steps: vec![0; usize::from(*players)],
            shots: vec![0; usize::from(*players)],
            leaked: 0,
            is_won: false,
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        for player in 0..self.steps.len() {
            let input = tick.input().player(player);
            self.steps[player] += u32::from(input.held(Act::Step));
            self.is_won |= input.held(Act::Win);
            if input.pressed(Act::Fire) {
                self.shots[player] += 1;
                tick.emit(());
            }
            if input.pressed(Act::Desync) {
                LEAK.set(LEAK.get() + 1);
                self.leaked = LEAK.get();
            }
        }
    }

    fn outcome(&self) -> Outcome {
        let score = self.steps.iter().sum::<u32>().into();
        Outcome::new(score, self.is_won.then_some(Ending::Won))
    }
}

/// It writes the state, and answers a shot with a click and a shake.
pub struct Board {
    click: Sound,
    timeline: Timeline,
    shake: Shake,
}

impl Board {
    pub fn new() -> Result<Self> {
        Ok(Self {
            click: Sound::from_samples(48_000, [[0.5; 2]; 100])?,
            timeline: Timeline::new(),
            shake: Shake::new(SHAKE_TICKS),
        })
    }
}

impl View<Tally> for Board {
    fn tick(&mut self, run: &Run<Tally>, audio: &mut Audio) {
        let now = self.timeline.tick(run);
        if !run.events().is_empty() {
            audio.play(&self.click);
            self.shake.start(&now, 6.0);
        }
    }

    fn draw(&mut self, run: &Run<Tally>, canvas: &mut Canvas) {
        let Tally { steps, shots, .. } = run.state();
        let mut text = format!("ticks\n{}\nsteps={steps:?} shots={shots:?}", run.ticks());
        if self.shake.offset(&self.timeline.frame(run, canvas)) != Vec2::ZERO {
            text += " shaking";
        }
        canvas.text(&text, Vec2::ZERO, TextStyle::new(10.0));
    }
}

#[derive(Default)]
struct Title {
    menu: Menu,
}

impl Screen for Title {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let menu = self.menu.begin(context);
        menu.heading("Tally");
        if menu.button("Host for two") {
            return Ok(context.host_run::<Tally>(2, &[]));
        }
        if menu.button("Host for three") {
            return Ok(context.host_run::<Tally>(3, &[]));
        }
        if menu.button("Join a game") {
            return Ok(context.join_run::<Tally>());
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}

pub fn app() -> App<Tally> {
    App::new("Tally", |_| Board::new())
        .bindings(Bindings::default().bind(1, Act::Step, Key::Right))
        .load_setup(|request| Ok(request.online_players().unwrap_or(1) as u8))
        .title_screen(|_| Ok(Title::default()))
}
