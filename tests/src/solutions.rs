//! Plays the scripts in `tests/solutions`, which solve the puzzles and the lesson with the keys alone.
//!
//! `docs/puzzles.md` describes their commands.

use refrain::rules::{Act, FAST, Game, Mode, Plan, SLOW, Setup, Weapon};
use std::fs;
use std::path::Path;
use tierce::prelude::*;

/// No command waits for longer, and nor does a run after its last command.
const PATIENCE_TICKS: u32 = 30 * 60;

/// The script for a puzzle or for the lesson.
#[derive(Clone)]
pub struct Solution {
    /// The name of its file and of its stored clear, such as `puzzle-07`.
    pub name: String,
    pub plan: Plan,
    pub commands: Vec<Command>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Fly(Vec2),
    Wait(u32),
    /// Holds the keys for this weapon from now on.
    Fire(Weapon),
    /// Presses Refrain for one tick.
    Call,
    /// Waits for the lesson's room with this number, counted from 1.
    Room(u32),
    /// Waits until the ship is hit.
    Hit,
}

impl Solution {
    /// One for each of the game's puzzles, in their order.
    pub fn of_puzzles() -> Vec<Self> {
        let mut solutions = Vec::new();
        for index in 0..refrain::assets().list("puzzles").len() as u8 {
            let name = format!("puzzle-{:02}", index + 1);
            solutions.push(Self::read(name, Mode::Puzzle { index }));
        }
        solutions
    }

    pub fn of_lesson() -> Self {
        Self::read("lesson".into(), Mode::Lesson)
    }

    fn read(name: String, mode: Mode) -> Self {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("solutions/{name}.txt"));
        let file = path.display();
        let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{file}: {error}"));
        let mut plan = Plan {
            mode,
            ..Plan::default()
        };
        plan.ship = crate::playing::setup(plan).rooms[0].ship;
        let commands = Command::parse_all(&text).unwrap_or_else(|error| panic!("{file}: {error}"));
        Self {
            name,
            plan,
            commands,
        }
    }

    /// Plays the commands in this setup, and then waits for the run to end.
    pub fn play(&self, setup: Setup) -> Performance {
        let mut performance = Performance::new(setup);
        performance.obey(&self.commands);
        performance.hold_until(|_| false);
        performance
    }
}

impl Command {
    /// Reads one from each line that is not empty or a comment.
    pub fn parse_all(script: &str) -> Result<Vec<Self>, String> {
        let mut commands = Vec::new();
        for line in script.lines().map(str::trim) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let command = Self::parse(line).ok_or_else(|| format!("{line:?} is no command"))?;
            commands.push(command);
        }
        Ok(commands)
    }

    fn parse(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().collect();
        Some(match words[..] {
            ["fly", x, y] => Self::Fly(vec2(x.parse().ok()?, y.parse().ok()?)),
            ["wait", ticks] => Self::Wait(ticks.parse().ok()?),
            ["fire", "none"] => Self::Fire(Weapon::None),
            ["fire", "wide"] => Self::Fire(Weapon::Wide),
            ["fire", "laser"] => Self::Fire(Weapon::Laser),
            ["call"] => Self::Call,
            ["room", number] => Self::Room(number.parse().ok()?),
            ["hit"] => Self::Hit,
            _ => return None,
        })
    }
}

/// A run that is played by commands.
pub struct Performance {
    pub run: Run<Game>,
    /// The input of each tick so far.
    pub inputs: Vec<Input<Act>>,
    weapon: Weapon,
}

impl Performance {
    /// It runs the first tick, in which the room puts the ship at its start.
    pub fn new(setup: Setup) -> Self {
        let mut performance = Self {
            run: Run::new(setup, 1).unwrap(),
            inputs: Vec::new(),
            weapon: Weapon::None,
        };
        performance.step(Input::default());
        performance
    }

    pub fn ending(&self) -> Option<Ending> {
        self.run.state().tally.ending
    }

    pub fn obey(&mut self, commands: &[Command]) {
        for &command in commands {
            match command {
                Command::Fly(goal) => self.fly_to(goal),
                Command::Wait(ticks) => {
                    for _ in 0..ticks {
                        self.step(Input::default());
                    }
                }
                Command::Fire(weapon) => self.weapon = weapon,
                Command::Call => self.step(Input::default().with(Act::Refrain)),
                Command::Room(number) => {
                    self.hold_until(|game| game.course.round + 1 >= number);
                    self.step(Input::default());
                }
                Command::Hit => self.hold_until(Game::is_hit_pending),
            }
        }
    }

    /// Does nothing once the run has ended.
    fn step(&mut self, mut input: Input<Act>) {
        if self.ending().is_some() {
            return;
        }
        if self.weapon != Weapon::None {
            input = input.with(Act::Fire);
        }
        if self.weapon == Weapon::Laser {
            input = input.with(Act::Focus);
        }
        self.run.step(input);
        self.inputs.push(input);
    }

    fn hold_until(&mut self, is_time: impl Fn(&Game) -> bool) {
        for _ in 0..PATIENCE_TICKS {
            if is_time(self.run.state()) {
                return;
            }
            self.step(Input::default());
        }
    }

    /// As with keys, it flies at a slant until it is level with the goal, and then straight.
    fn fly_to(&mut self, goal: Vec2) {
        let speed = match self.weapon {
            Weapon::Laser => SLOW,
            Weapon::None | Weapon::Wide => FAST,
        };
        let slack = speed * 0.6;
        for _ in 0..PATIENCE_TICKS {
            let way = goal - self.run.state().players[0].ship.position;
            if way.abs().max_element() <= slack {
                return;
            }
            let mut input = Input::default();
            if way.x.abs() > slack {
                input = input.with(if way.x < 0.0 { Act::Left } else { Act::Right });
            }
            if way.y.abs() > slack {
                input = input.with(if way.y < 0.0 { Act::Up } else { Act::Down });
            }
            self.step(input);
        }
    }
}
