//! The goals that a game names for `explore --goal`.

use tierce_core::sim::{Ending, Simulation};

/// The goal that every game has, unless it gives this name to one of its own.
const WON: &str = "won";

type IsReached<S> = Box<dyn Fn(&S) -> bool + Send + Sync>;

struct Goal<S> {
    name: &'static str,
    is_reached: IsReached<S>,
}

pub(crate) struct Goals<S>(Vec<Goal<S>>);

impl<S: Simulation> Goals<S> {
    pub fn new() -> Self {
        Self(vec![Goal {
            name: WON,
            is_reached: Box::new(|state: &S| state.outcome().ending == Some(Ending::Won)),
        }])
    }

    /// It replaces any goal of the same name.
    pub fn add(&mut self, name: &'static str, is_reached: IsReached<S>) {
        self.0.retain(|goal| goal.name != name);
        self.0.push(Goal { name, is_reached });
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.0.iter().map(|goal| goal.name).collect()
    }

    /// The name must be one of [`names`](Self::names).
    pub fn take(self, name: &str) -> IsReached<S> {
        let goal = self.0.into_iter().find(|goal| goal.name == name);
        goal.expect("the grammar allows no other name").is_reached
    }
}
