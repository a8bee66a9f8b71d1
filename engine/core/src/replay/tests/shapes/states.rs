//! Each shape as a state.

use super::*;
use crate::replay::Verdict;
use crate::replay::tests::toy::verify_deeply;

/// A state that is written exactly as the `T` in it, and goes through the values in its setup.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
struct Cycling<T>(T);

/// Not a divisor of a chunk's 30 ticks or a snapshot's 120, so that both meet every value.
const TICKS_A_VALUE: u32 = 7;

fn value_at<T: Clone>(values: &[T], tick: u32) -> T {
    values[(tick / TICKS_A_VALUE) as usize % values.len()].clone()
}

impl<T: Data> Simulation for Cycling<T> {
    const ID: &'static str = "shapes";
    type Action = Button;
    type Setup = Vec<T>;
    type Event = ();

    fn new(values: &Vec<T>, _seed: u64) -> Result<Self> {
        Ok(Self(value_at(values, 0)))
    }

    // Between changes the state is left alone, so a bad snapshot of it shows.
    fn tick(&mut self, tick: &mut Tick<Self>) {
        if tick.number().is_multiple_of(TICKS_A_VALUE) {
            self.0 = value_at(tick.setup(), tick.number());
        }
    }
}

/// Records a state that takes these values in turn, verifies that deeply, and seeks in it.
#[track_caller]
fn assert_state_works<T: Data>(values: Vec<T>) {
    let replay = record_game::<Cycling<T>>(values.clone(), 500).unwrap();
    let report = verify_deeply::<Cycling<T>>(&replay);
    assert_eq!(report.verdict, Verdict::Ok, "{report}");

    let mut playback = Playback::<Cycling<T>>::from_bytes("shapes", &replay).unwrap();
    for tick in [500, 481, 361, 241, 121, 1] {
        playback.seek(tick).unwrap();
        let state = &playback.run().state().0;
        assert_eq!(
            format!("{state:?}"),
            format!("{:?}", value_at(&values, tick))
        );
    }
    assert_eq!(playback.first_bad_tick(), None);
}

#[test]
fn states_whose_parts_change_in_number_work() {
    assert_state_works(vec![Wrapper(None), Wrapper(Some(inner()))]);
    assert_state_works(vec![Wrapper(Some(inner())), Wrapper(None)]);
    assert_state_works(tagged_values());
    assert_state_works(adjacent_values());
    assert_state_works(untagged_values());
}

#[test]
fn these_states_are_recorded_verified_deeply_and_sought_in() {
    assert_state_works(plain_values());
    assert_state_works(flattened_values());
    assert_state_works(sparse_values());
    assert_state_works(vec![vec![], tagged_values()]);
    assert_state_works(vec![None, Some(None), Some(Some(()))]);
    assert_state_works(vec![(f32::NAN, u128::MAX), (-0.0, 0)]);
    assert_state_works(vec![
        BTreeMap::new(),
        BTreeMap::from([((1_i8, -2_i8), 3_u8)]),
    ]);
    assert_state_works(vec![Uncounted(vec![]), Uncounted(vec![1, 2])]);
    assert_state_works(vec![
        Cached { kept: 1, cache: 0 },
        Cached { kept: 2, cache: 0 },
    ]);
    assert_state_works(vec![Renamed { value: 1 }, Renamed { value: 2 }]);
}

#[test]
fn a_state_with_nothing_in_it_is_refused_before_a_byte_is_written() {
    let error = refusal::<Cycling<()>>(vec![()]);
    assert_mentions(
        error,
        &["the state cannot be hashed", "serialises to nothing"],
    );
    assert!(
        Run::<Cycling<()>>::new(vec![()], SEED)
            .unwrap()
            .hash()
            .is_err()
    );
}

#[test]
fn a_state_that_serde_cannot_read_back_plays_and_seeks_and_the_deep_check_says_why() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Counter(Huge);
    impl Simulation for Counter {
        const ID: &'static str = "shapes";
        type Action = Button;
        type Setup = ();
        type Event = ();

        fn new(_setup: &(), _seed: u64) -> Result<Self> {
            Ok(Self(Huge::Number { value: 0 }))
        }

        fn tick(&mut self, _tick: &mut Tick<Self>) {
            let Huge::Number { value } = &mut self.0;
            *value += 1;
        }
    }
    let replay = record_game::<Counter>((), 200).unwrap();
    let mut playback = Playback::<Counter>::from_bytes("shapes", &replay).unwrap();
    playback.seek(200).unwrap();
    playback.seek(130).unwrap();
    assert_eq!(playback.run().state().0, Huge::Number { value: 130 });
    let report = verify_deeply::<Counter>(&replay);
    assert_mentions(report, &["does not survive a snapshot", "u128"]);
}
