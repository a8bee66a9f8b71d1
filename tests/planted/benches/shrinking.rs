//! Shrinks a ten-minute run of each game, and compares the result with the shortest input known.
//!
//! Run `cargo bench -p planted --bench shrinking`. After `--`, names pick games, `--seed N` picks
//! other runs, and `--ticks N` sets the shrinker's budget.

mod wanderer;

use planted::{Planted, PlantedGame, Visitor, visit_all};
use std::path::Path;
use std::time::Instant;
use tierce_core::Result;
use tierce_core::explore::{DEFAULT_SHRINKING_TICKS, shrink};
use tierce_core::input::Input;
use tierce_core::internal::catch_panic;
use tierce_core::replay::{Destination, Label, Recorder};
use tierce_core::sim::Run;
use wanderer::{Hints, wander};

struct Bench {
    seed: u64,
    budget_ticks: u64,
    games: Vec<String>,
}

struct Names(Vec<String>);

impl Visitor for Names {
    fn visit<G: PlantedGame>(&mut self) {
        self.0.push(G::ID.into());
    }
}

impl Visitor for Bench {
    fn visit<G: PlantedGame>(&mut self) {
        if !self.games.iter().any(|game| game == G::ID) {
            return;
        }
        let inputs = wander::<G>(&hints(G::ID), self.seed);
        let folder = tempfile::tempdir().expect("there is a folder for temporary files");
        let path = folder.path().join("long.replay");
        record::<G>(&inputs, self.seed, &path).expect("the run can be recorded");

        let start = Instant::now();
        let finding = shrink::<G>(&path, self.budget_ticks).expect("the run shows a fault");
        let seconds = start.elapsed().as_secs_f64();

        let game = G::ID;
        let before = inputs.len();
        let after = finding.ticks();
        let known = G::solution().len();
        let ratio = f64::from(after) / known as f64;
        println!("| {game} | {before} | {after} | {known} | {ratio:.2} | {seconds:.1} |");
    }
}

fn record<G: PlantedGame>(inputs: &[Input<G::Action>], seed: u64, path: &Path) -> Result<()> {
    let run = Run::<G>::new(Planted::default(), seed)?;
    let mut recorder = Recorder::new(run, Label::default(), Some(Destination::create(path)?))?;
    let played = catch_panic(|| inputs.iter().try_for_each(|&input| recorder.step(input)));
    // A tick that panics saves the replay itself.
    if played.is_ok()
        && let Some(mut saving) = recorder.finish(0.0)?
    {
        saving.wait()?;
    }
    Ok(())
}

fn hints(game: &str) -> Hints {
    match game {
        "dungeon" => Hints {
            progress: &[("/keys", 1.0)],
            place: &[("/x", 1.0), ("/y", 1.0)],
        },
        "platformer" => Hints {
            progress: &[("/levers", 1.0), ("/lives", 1.0)],
            place: &[("/hero/position", 12.0), ("/door_timer", 40.0)],
        },
        "shop" => Hints {
            progress: &[("/bag", 1.0), ("/orders_filled", 1.0)],
            place: &[("/screen", 1.0), ("/cursor", 1.0), ("/busy_ticks", 5.0)],
        },
        "adventure" => Hints {
            progress: &[
                ("/inventory", 1.0),
                ("/is_lighthouse_open", 1.0),
                ("/is_lamp_filled", 1.0),
            ],
            place: &[
                ("/scene", 1.0),
                ("/in_hand", 1.0),
                ("/hero_x", 80.0),
                ("/activity", 80.0),
            ],
        },
        "coop" => Hints {
            progress: &[("/open_gates", 1.0)],
            place: &[("/players/0/position", 32.0), ("/players/1/position", 32.0)],
        },
        "crane" => Hints {
            progress: &[("/cargo", 1000.0)],
            place: &[("/trolley", 12.0), ("/cable", 8.0), ("/swing", 0.25)],
        },
        "racing" => Hints {
            progress: &[("/next_checkpoint", 1.0)],
            place: &[
                ("/car/position", 25.0),
                ("/car/heading", 0.8),
                ("/car/velocity", 1.0),
            ],
        },
        "crates" => Hints {
            progress: &[("/level", 1.0), ("/board/crates", 1.0)],
            place: &[("/board/keeper", 1.0)],
        },
        _ => panic!("the wanderer needs hints for {game}"),
    }
}

/// The games panic on purpose, each time that the wanderer meets a bug.
fn silence_the_games() {
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let file = Path::new(panic.location().map_or("", |location| location.file()));
        if !file
            .parent()
            .is_some_and(|folder| folder.ends_with("planted/src"))
        {
            print(panic);
        }
    }));
}

fn read_arguments() -> Result<Bench, String> {
    let mut names = Names(Vec::new());
    visit_all(&mut names);
    let Names(all_games) = names;
    let mut bench = Bench {
        seed: 1,
        budget_ticks: DEFAULT_SHRINKING_TICKS,
        games: Vec::new(),
    };
    let mut words = std::env::args().skip(1);
    while let Some(word) = words.next() {
        match word.as_str() {
            // Cargo passes this one.
            "--bench" => {}
            "--seed" => bench.seed = read_number(&word, words.next())?,
            "--ticks" => bench.budget_ticks = read_number(&word, words.next())?,
            _ if all_games.contains(&word) => bench.games.push(word),
            _ => return Err(format!("{word} is none of {}", all_games.join(", "))),
        }
    }
    if bench.games.is_empty() {
        bench.games = all_games;
    }
    Ok(bench)
}

fn read_number(option: &str, word: Option<String>) -> Result<u64, String> {
    let number = word.and_then(|word| word.parse().ok());
    number.ok_or_else(|| format!("{option} needs a whole number"))
}

fn main() -> Result<(), String> {
    let mut bench = read_arguments()?;
    silence_the_games();
    println!("| game | ticks before | ticks after | shortest known | ratio | seconds |");
    println!("| --- | --- | --- | --- | --- | --- |");
    visit_all(&mut bench);
    Ok(())
}
