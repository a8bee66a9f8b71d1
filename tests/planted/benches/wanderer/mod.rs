//! A player who takes ten minutes over a game's solution.
//!
//! It makes the same progress as the solution, in the same order, but plays none of its stretches.
//! Before each step of progress it wanders, and takes back any hold that changes the progress. From
//! wherever that has left it, it finds the next step by trial and error. So all of its input is
//! random, and every part depends on what came before.

use planted::{Planted, PlantedGame};
use serde_json::Value;
use std::collections::BTreeSet;
use std::fmt::Write;
use tierce_core::input::{Input, RandomInput};
use tierce_core::internal::catch_panic;
use tierce_core::sim::{Ending, Rng, Run};

/// Ten minutes.
const TICKS: usize = 36_000;
/// About as long as people hold a key.
const LONGEST_HOLD: u32 = 30;
/// A search that has tried this many holds is taken to be in a dead end.
const MOST_TRIALS: usize = 40_000;
/// After a dead end it starts again, and most starts succeed.
const MOST_STARTS: u32 = 10;
/// A stroll at which this many holds in a row fail is doomed, as in a fall.
const MOST_FAILURES: u32 = 20;
/// About a second, which is longer than a fall.
const HOLDS_TAKEN_BACK: usize = 4;

/// Fields of a state, each as a JSON pointer and the unit to which its numbers are rounded down.
pub type Fields = &'static [(&'static str, f64)];

/// What the wanderer knows of a game. The shrinker is told none of it.
pub struct Hints {
    /// The fields that change with each step of the solution.
    pub progress: Fields,
    /// The fields that say where the players are.
    pub place: Fields,
}

/// Input whose last tick shows the game's bug. It lasts about ten minutes, if the game allows that.
pub fn wander<G: PlantedGame>(hints: &Hints, seed: u64) -> Vec<Input<G::Action>> {
    let mut wanderer = Wanderer::<G> {
        hints,
        solution: G::solution(),
        random: RandomInput::new(seed),
        rng: Rng::new(seed),
    };
    let start = Run::new(Planted::default(), seed).expect("the games accept any setup");
    for _ in 0..MOST_STARTS {
        if let Some(inputs) = wanderer.play_through(start.clone()) {
            return inputs;
        }
    }
    panic!("{} always leads to a dead end", G::ID);
}

#[derive(PartialEq)]
enum Progress {
    Fields(String),
    Lost,
    Bug,
}

/// Some inputs, and the run that has played them.
struct Way<G: PlantedGame> {
    inputs: Vec<Input<G::Action>>,
    run: Run<G>,
}

/// A place that a search has reached, by holding an input from an earlier one.
struct Visit<G: PlantedGame> {
    earlier: Option<usize>,
    input: Input<G::Action>,
    run: Run<G>,
}

impl<G: PlantedGame> Visit<G> {
    fn start(run: &Run<G>) -> Self {
        Self {
            earlier: None,
            input: Input::default(),
            run: run.clone(),
        }
    }
}

struct Wanderer<'a, G: PlantedGame> {
    hints: &'a Hints,
    solution: Vec<Input<G::Action>>,
    random: RandomInput<G::Action>,
    rng: Rng,
}

impl<G: PlantedGame> Wanderer<'_, G> {
    /// `None` if it comes to a dead end.
    fn play_through(&mut self, mut run: Run<G>) -> Option<Vec<Input<G::Action>>> {
        let steps = self.steps_of_solution(run.clone());
        let mut inputs = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            // Early steps get more time, since a late one may allow no stroll.
            let mut share = 2 * TICKS.saturating_sub(inputs.len()) / (steps.len() - index + 1);
            loop {
                let stroll = self.stroll(&run, share);
                if let Some(way) = self.search(&stroll.run, step) {
                    inputs.extend(stroll.inputs);
                    inputs.extend(way.inputs);
                    run = way.run;
                    break;
                }
                if share == 0 {
                    return None;
                }
                share /= 16;
            }
        }
        Some(inputs)
    }

    fn steps_of_solution(&self, mut run: Run<G>) -> Vec<Progress> {
        let mut steps = vec![self.progress(&run)];
        for &input in &self.solution {
            steps.push(self.hold(&mut run, input, 1));
        }
        steps.dedup();
        steps.split_off(1)
    }

    fn stroll(&mut self, from: &Run<G>, ticks: usize) -> Way<G> {
        let progress = self.progress(from);
        let mut visits = vec![Visit::start(from)];
        let mut failures = 0;
        for _ in 0..MOST_TRIALS {
            let earlier = visits.len() - 1;
            if (visits[earlier].run.ticks() - from.ticks()) as usize >= ticks {
                break;
            }
            let (visit, reached) = self.try_hold(&visits, earlier);
            if reached == progress {
                visits.push(visit);
                failures = 0;
            } else if failures < MOST_FAILURES {
                failures += 1;
            } else {
                take_back_holds(&mut visits);
                failures = 0;
            }
        }
        // The last holds may have begun a fall.
        take_back_holds(&mut visits);
        way_to(&visits[visits.len() - 1], &visits)
    }

    fn search(&mut self, from: &Run<G>, step: &Progress) -> Option<Way<G>> {
        let progress = self.progress(from);
        let mut places = BTreeSet::new();
        let mut visits = vec![Visit::start(from)];
        for _ in 0..MOST_TRIALS {
            let earlier = self.rng.below(visits.len() as u32) as usize;
            let (mut visit, reached) = self.try_hold(&visits, earlier);
            if reached == *step {
                visit.run = visits[earlier].run.clone();
                while self.hold(&mut visit.run, visit.input, 1) != *step {}
                return Some(way_to(&visit, &visits));
            }
            if reached == progress {
                let place = describe(&json_of(&visit.run), self.hints.place);
                // What is held belongs to a place, since a press needs a release before it.
                if places.insert((place, is_idle::<G>(&visit.input))) {
                    visits.push(visit);
                }
            }
        }
        None
    }

    /// Holds a random input for a random time, from one of the visits.
    fn try_hold(&mut self, visits: &[Visit<G>], earlier: usize) -> (Visit<G>, Progress) {
        let mut visit = Visit {
            earlier: Some(earlier),
            input: self.draw_input(),
            run: visits[earlier].run.clone(),
        };
        let length = 1 + self.rng.below(LONGEST_HOLD);
        let reached = self.hold(&mut visit.run, visit.input, length);
        (visit, reached)
    }

    /// Nothing, an input that the solution has somewhere, or anything on all players' controls.
    fn draw_input(&mut self) -> Input<G::Action> {
        match self.rng.below(4) {
            0 => Input::default(),
            1 => {
                for _ in 0..LONGEST_HOLD {
                    self.random.sample();
                }
                self.random.sample()
            }
            _ => loop {
                let input = self.solution[self.rng.below(self.solution.len() as u32) as usize];
                if !is_idle::<G>(&input) || self.rng.chance(0.05) {
                    break input;
                }
            },
        }
    }

    fn hold(&self, run: &mut Run<G>, input: Input<G::Action>, ticks: u32) -> Progress {
        for _ in 0..ticks {
            let stepped = catch_panic(|| {
                run.step(input);
                Ok(())
            });
            if stepped.is_err() || run.state().check_invariants(run.setup()).is_err() {
                return Progress::Bug;
            }
        }
        self.progress(run)
    }

    fn progress(&self, run: &Run<G>) -> Progress {
        // JSON writes a NaN as null, which does not read back as a number.
        let json = json_of(run);
        if G::deserialize(&json).is_err() {
            return Progress::Bug;
        }
        if run.state().outcome().ending == Some(Ending::Lost) {
            return Progress::Lost;
        }
        Progress::Fields(describe(&json, self.hints.progress))
    }
}

fn take_back_holds<G: PlantedGame>(stroll: &mut Vec<Visit<G>>) {
    let kept = stroll.len().saturating_sub(HOLDS_TAKEN_BACK);
    stroll.truncate(kept.max(1));
}

fn is_idle<G: PlantedGame>(input: &Input<G::Action>) -> bool {
    format!("{input:?}") == "[]"
}

fn way_to<G: PlantedGame>(last: &Visit<G>, visits: &[Visit<G>]) -> Way<G> {
    let mut inputs = Vec::new();
    let mut visit = last;
    while let Some(earlier) = visit.earlier {
        let ticks = visits[earlier].run.ticks()..visit.run.ticks();
        inputs.extend(ticks.map(|_| visit.input));
        visit = &visits[earlier];
    }
    inputs.reverse();
    let run = last.run.clone();
    Way { inputs, run }
}

fn json_of<G: PlantedGame>(run: &Run<G>) -> Value {
    serde_json::to_value(run.state()).expect("the states are plain data")
}

fn describe(state: &Value, fields: Fields) -> String {
    let mut text = String::new();
    for &(pointer, unit) in fields {
        let field = state.pointer(pointer);
        let field = field.unwrap_or_else(|| panic!("{state} has no field {pointer}"));
        write_rounded(field, unit, &mut text);
    }
    text
}

fn write_rounded(value: &Value, unit: f64, text: &mut String) {
    match value {
        Value::Array(items) => {
            for item in items {
                write_rounded(item, unit, text);
            }
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                text.push_str(name);
                write_rounded(field, unit, text);
            }
        }
        Value::Number(number) => {
            let units = number.as_f64().unwrap_or_default() / unit;
            let _ = write!(text, "{}", units.floor() as i64);
        }
        other => text.push_str(&other.to_string()),
    }
    text.push(';');
}
