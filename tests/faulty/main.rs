//! A game with a shallow bug of each kind, for the tests of `explore` and `shrink`, and of
//! `host` and `join`.
//!
//! `--bug` chooses one. Most show when B is pressed after A has been pressed twice.

#[cfg(all(feature = "net", not(target_family = "wasm")))]
mod careless;

use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::hint::black_box;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;
use tierce::Error;
use tierce::input::Bindings;
use tierce::prelude::*;

/// The presses of A after which B opens the vault.
const TURNS_TO_OPEN: u8 = 2;
/// The dial goes no further.
const MOST_TURNS: u8 = 30;

/// With the bug `environment`, the tick in which a process with the variable `FAULTY_RICH` finds gold.
const WINDFALL_TICK: u32 = 40;

static OPENINGS: AtomicU32 = AtomicU32::new(0);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Vault {
    turns: u8,
    is_open: bool,
    thief: Vec2,
    weight: f32,
    gold: i32,
    litter: Vec<u32>,
    ledger: Rc<RefCell<u32>>,
    #[serde(skip)]
    secret: i32,
    curse: Curse,
}

/// Serde cannot write it once it is cast.
#[derive(Clone, Default, Serialize, Deserialize)]
enum Curse {
    #[default]
    Dormant,
    #[serde(skip)]
    Cast,
}

impl Vault {
    fn open(&mut self, bug: &str) {
        self.is_open = true;
        match bug {
            "panic" => panic!("the hinge broke after {} turns", self.turns),
            "nan" => self.weight /= self.weight,
            "invariant" => self.gold -= 1,
            "skip" => self.secret = 7,
            "shared" => *self.ledger.borrow_mut() += 1,
            "static" => self.weight = OPENINGS.fetch_add(1, Ordering::Relaxed) as f32,
            "unsavable" => self.curse = Curse::Cast,
            "loop" => wait_for_ever(),
            "memory" => fill_memory(),
            "recursion" => recurse(),
            _ => {}
        }
    }
}

/// It sleeps, to leave the CPU to other tests.
fn wait_for_ever() {
    loop {
        std::thread::sleep(Duration::from_secs(1));
    }
}

/// It gives up well past the guard's limits, so that a broken guard cannot exhaust the machine.
fn fill_memory() {
    for _mebibyte in 0..1536 {
        black_box(vec![1_u8; 1 << 20].leak());
    }
    std::process::abort();
}

fn recurse() {
    if black_box(true) {
        recurse();
    }
    black_box(());
}

impl Simulation for Vault {
    const ID: &str = "tierce-faulty";
    const MAX_GROWTH: usize = 20;
    type Action = Button;
    /// The bug's name.
    type Setup = String;
    type Event = ();

    fn new(bug: &String, _seed: u64) -> Result<Self> {
        let mut vault = Self::default();
        match bug.as_str() {
            "refused" => return Err(Error::invalid("there is no such vault")),
            "unsavable-start" => vault.curse = Curse::Cast,
            _ => {}
        }
        Ok(vault)
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        let bug = tick.setup().as_str();
        let input = tick.input();
        let step = vec2(
            input.axis(Button::Left, Button::Right),
            input.axis(Button::Up, Button::Down),
        );
        self.thief = (self.thief + step).clamp(Vec2::splat(-20.0), Vec2::splat(20.0));
        self.gold += self.secret;
        if bug == "list" && self.is_open {
            self.litter.push(tick.number());
        }
        if bug == "environment"
            && tick.number() == WINDFALL_TICK
            && std::env::var_os("FAULTY_RICH").is_some()
        {
            self.gold += 5;
        }
        if bug == "panic-then-overflow" {
            assert!(!input.pressed(Button::B), "the alarm went off");
            if self.turns == MOST_TURNS {
                recurse();
            }
        }

        if input.pressed(Button::B) && self.turns >= TURNS_TO_OPEN && !self.is_open {
            self.open(bug);
        }
        if input.pressed(Button::A) && self.turns < MOST_TURNS {
            self.turns += 1;
        }
    }

    fn outcome(&self) -> Outcome {
        Outcome::new(0, self.is_open.then_some(Ending::Won))
    }

    fn check_invariants(&self, _bug: &String) -> Result<(), String> {
        if self.gold < 0 {
            return Err(format!("the gold is {}", self.gold));
        }
        Ok(())
    }
}

fn main() -> ExitCode {
    let mut bindings = Bindings::default();
    if std::env::var_os("FAULTY_FOR_FOUR").is_some() {
        bindings = bindings.bind(3, Button::A, Key::Q);
    }
    let app = App::<Vault>::drawing("Faulty", |_, _| ());
    #[cfg(all(feature = "net", not(target_family = "wasm")))]
    let app = app.online_screen(careless::CarelessScreen::open);
    app.bindings(bindings)
        .option("bug", "Which bug the game has")
        .option("map", "An asset to read, as a game reads its map")
        .option("players", "Nothing reads it; `host` has one of this name")
        .option("delay", "Nothing reads it; `host` has one of this name")
        .load_setup(|request| {
            if let Some(map) = request.option::<String>("map")? {
                request.assets().bytes(&map)?;
            }
            Ok(request.option("bug")?.unwrap_or_default())
        })
        .goal("rich", |vault| vault.gold > 0)
        .run()
}
