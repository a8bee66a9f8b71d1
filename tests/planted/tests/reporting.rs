//! What the explorer says of a game with one of the mistakes that authors often make.

use serde::{Deserialize, Serialize};
use tierce_core::explore::{Exploration, Explorer};
use tierce_core::input::Button;
use tierce_core::sim::Tick;
use tierce_core::{Result, Simulation};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Mistake {
    #[default]
    None,
    /// The log grows on every tick, but only on the top floor.
    LateLeak,
    InvariantWithAList,
    InvariantAlwaysBroken,
}

const TOP_FLOOR: u8 = 12;

/// A tower whose stairs are climbed with A and B in turn. Any other button leads back down.
#[derive(Clone, Serialize, Deserialize)]
struct Tower {
    floor: u8,
    bricks: String,
    log: Vec<u8>,
    light: f32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    flag: Option<u8>,
}

impl Simulation for Tower {
    const ID: &'static str = "tower";
    const MAX_GROWTH: usize = 10_000;
    type Action = Button;
    type Setup = Mistake;
    type Event = ();

    fn new(mistake: &Mistake, _: u64) -> Result<Self> {
        let bricks = if *mistake == Mistake::LateLeak {
            2 * Self::MAX_GROWTH
        } else {
            0
        };
        Ok(Self {
            floor: 0,
            bricks: "#".repeat(bricks),
            log: Vec::new(),
            light: 10.0,
            flag: None,
        })
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        let input = tick.input();
        if self.floor == TOP_FLOOR {
            self.light = f32::INFINITY;
            self.flag = Some(1);
            if *tick.setup() == Mistake::LateLeak {
                self.log.push(0);
            }
        } else if input.held(Button::Down) {
            self.floor = 0;
        } else if input.pressed([Button::A, Button::B][usize::from(self.floor % 2)]) {
            self.floor += 1;
        }
    }

    fn check_invariants(&self, mistake: &Mistake) -> Result<(), String> {
        match mistake {
            Mistake::InvariantWithAList if self.floor > 0 => {
                Err(format!("the steps are {:?}", [1.5, -2.0, 3.0]))
            }
            Mistake::InvariantAlwaysBroken => Err("always".into()),
            _ => Ok(()),
        }
    }
}

fn explorer(mistake: Mistake) -> Explorer<Tower> {
    Explorer::new(mistake).ticks(300_000).shrinking_ticks(0)
}

fn places(exploration: &Exploration) -> Vec<&str> {
    let findings = exploration.findings().iter();
    findings.map(|finding| &*finding.fault().place).collect()
}

#[test]
fn a_leak_that_begins_late_is_named_though_another_field_is_larger() {
    let exploration = explorer(Mistake::LateLeak).run().unwrap();
    assert_eq!(places(&exploration), ["log"]);
}

#[test]
fn a_list_of_numbers_in_its_message_does_not_tell_an_invariant_apart() {
    let exploration = explorer(Mistake::InvariantWithAList).run().unwrap();
    assert_eq!(places(&exploration), ["the steps are []"]);
    assert!(exploration.ended_by().is_none());
}

#[test]
fn a_fault_that_no_input_gets_past_ends_the_search() {
    let exploration = explorer(Mistake::InvariantAlwaysBroken).run().unwrap();
    assert_eq!(exploration.ended_by().unwrap().place, "always");
    assert!(exploration.ticks() < 10_000);
}

#[test]
fn a_goal_that_panics_is_an_error_and_no_fault() {
    let goal = |tower: &Tower| tower.log[0] == 1;
    let error = explorer(Mistake::None).goal(goal).run().unwrap_err();
    let message = error.to_string();
    assert!(
        message.starts_with("the goal's test panicked at"),
        "{message}"
    );
}

#[test]
fn the_table_is_true_of_infinity_and_of_an_option_that_serde_skips() {
    let exploration = explorer(Mistake::None).run().unwrap();
    let table = exploration.coverage().to_string();
    assert!(
        table.contains("light  always 10; also not finite"),
        "{table}"
    );
    assert!(
        table.lines().any(|line| line == "  flag   None, Some"),
        "{table}"
    );
}
