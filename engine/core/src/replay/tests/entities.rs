//! Collections of entities in a state: ours passes, and those that lose something are named.

use super::toy::{Toy, Unreadable, assert_mentions, record, record_game, verify_deeply};
use crate::explore::Explorer;
use crate::input::Button;
use crate::replay::{Report, Verdict};
use crate::sim::{Entities, Handle, Simulation, Tick};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::{BTreeMap, VecDeque};

fn check<F: Unreadable>() -> Report {
    verify_deeply::<Toy<F>>(&record::<F>(200))
}

/// Beasts that come and go, and refer to each other. With `NAN`, one goes wrong in a reused slot.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Herd<const NAN: bool> {
    beasts: Entities<Beast>,
    tamed: BTreeMap<Handle<Beast>, u32>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Beast {
    speed: f32,
    leader: Option<Handle<Beast>>,
}

impl<const NAN: bool> Unreadable for Herd<NAN> {
    fn after_tick(toy: &mut Toy<Self>, tick: u32) {
        let herd = &mut toy.fault;
        herd.beasts.retain(|_, _| toy.rng.below(5) != 0);
        herd.tamed.retain(|&beast, _| herd.beasts.contains(beast));
        let leader = herd.beasts.handles().last();
        let beast = herd.beasts.insert(Beast { speed: 1.0, leader });
        herd.tamed.insert(beast, tick);
        if NAN && toy.score > 20 && beast.to_string().starts_with("2v") {
            herd.beasts[beast].speed = f32::NAN;
        }
    }
}

#[test]
fn entities_whose_slots_are_reused_pass_the_deep_check() {
    let report = check::<Herd<false>>();
    assert_eq!(report.verdict, Verdict::Ok, "{report}");
}

#[test]
fn the_explorer_names_the_slot_and_field_of_an_entity_and_finds_no_other_fault() {
    let explorer = Explorer::<Toy<Herd<true>>>::new(String::new()).threads(1);
    let exploration = explorer.ticks(3000).shrinking_ticks(500).run().unwrap();
    let [finding] = exploration.findings() else {
        panic!("there are {} findings", exploration.findings().len());
    };
    let expected = "fault.beasts[2].value.speed has become NaN";
    assert_eq!(finding.fault().message, expected);
}

/// Reuses the slot that was freed last, but saves only its slots.
#[derive(Clone, Default)]
struct Slab {
    slots: Vec<Option<u32>>,
    free: Vec<usize>,
}

impl Slab {
    fn churn(&mut self, tick: u32) {
        for index in (0..self.slots.len()).rev() {
            if tick.is_multiple_of(4) && self.slots[index].take().is_some() {
                self.free.push(index);
            }
        }
        match self.free.pop() {
            Some(index) => self.slots[index] = Some(tick),
            None => self.slots.push(Some(tick)),
        }
    }
}

impl Serialize for Slab {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.slots.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Slab {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let slots = Vec::<Option<u32>>::deserialize(deserializer)?;
        let mut free = Vec::from_iter(0..slots.len());
        free.retain(|&index| slots[index].is_none());
        Ok(Self { slots, free })
    }
}

#[test]
fn a_collection_that_forgets_its_free_slots_is_named_and_its_sound_neighbours_are_not() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Queue(VecDeque<u8>);

    #[derive(Clone, Default, Serialize, Deserialize)]
    struct World {
        queue: Queue,
        herd: Herd<false>,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        name: String,
        bats: Option<Slab>,
    }
    impl Unreadable for World {
        fn after_tick(toy: &mut Toy<Self>, tick: u32) {
            toy.fault.bats.get_or_insert_default().churn(tick);
        }
    }
    let report = check::<World>();
    assert_eq!(report.finding.as_ref().unwrap().causes.len(), 1, "{report}");
    assert!(!report.to_string().contains("skips"), "{report}");
    let cause = "likely cause: fault.bats (`Slab`) holds more than the items that it saves";
    assert_mentions(report, &[cause, "use `Entities`"]);
}

#[test]
fn a_field_that_a_function_saves_with_a_loss_is_named() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct World {
        #[serde(with = "Slab")]
        bats: Slab,
    }
    impl Unreadable for World {
        fn after_tick(toy: &mut Toy<Self>, tick: u32) {
            toy.fault.bats.churn(tick);
        }
    }
    let causes = check::<World>().finding.unwrap().causes;
    assert_eq!(causes.len(), 1, "{causes:?}");
    assert_mentions(&causes[0], &["fault.bats is saved by a function"]);
}

#[test]
fn a_struct_with_a_skipped_field_is_named_though_another_part_shows_the_loss() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Combo {
        best: u32,
        #[serde(skip)]
        length: i64,
    }
    impl Unreadable for Combo {
        fn after_tick(toy: &mut Toy<Self>, _tick: u32) {
            toy.fault.length += 1;
            toy.score += toy.fault.length;
        }
    }
    let cause = "likely cause: fault (`Combo`) has a field that serde skips";
    assert_mentions(check::<Combo>(), &["score: ", cause]);
}

#[test]
fn a_field_that_reads_back_as_another_value_is_named_with_both() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Timer {
        #[serde(skip_deserializing)]
        started: u32,
    }
    impl Unreadable for Timer {
        fn after_tick(toy: &mut Toy<Self>, tick: u32) {
            toy.score += i64::from(toy.fault.started);
            toy.fault.started = tick + 6;
        }
    }
    let cause = "fault.started is saved as 7 but reads back as 0";
    assert_mentions(check::<Timer>(), &[cause]);
}

#[test]
fn a_state_whose_only_field_is_skipped_is_told_so() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Game {
        #[serde(skip)]
        world: Slab,
    }
    impl Simulation for Game {
        const ID: &str = "skipped";
        type Action = Button;
        type Setup = ();
        type Event = ();

        fn new(_setup: &(), _seed: u64) -> crate::Result<Self> {
            let world = Slab::default();
            Ok(Self { world })
        }

        fn tick(&mut self, tick: &mut Tick<Self>) {
            self.world.churn(tick.number());
        }
    }
    let error = record_game::<Game>((), 1).unwrap_err();
    assert_mentions(error, &["serde skips all that it holds", "`Entities`"]);
}
