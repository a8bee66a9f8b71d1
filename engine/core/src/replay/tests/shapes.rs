//! Whatever serde can write, as a setup or as a state, either works or is refused by name.

#![allow(clippy::disallowed_types)]

use super::forge::chunks;
use super::toy::{SEED, assert_mentions, record_game, verify_deeply};
use crate::input::Button;
use crate::replay::{Destination, Label, Playback, Recorder, Verdict};
use crate::sim::{Run, Simulation, Tick};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Debug;
use std::net::Ipv4Addr;
use tierce_pacing::{Error, Result};

trait Data: Clone + Debug + Serialize + DeserializeOwned + 'static {}
impl<T: Clone + Debug + Serialize + DeserializeOwned + 'static> Data for T {}

/// Gives each type the derives of [`Data`], and `PartialEq`.
macro_rules! data {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        $item
    )*};
}

data! {
    struct Inner { a: u8, b: String }
    struct Wrapper(Option<Inner>);
    enum Plain { Unit, Newtype(Inner), Tuple(u8, i8), Struct { x: f32 } }

    #[serde(tag = "kind")]
    enum Tagged { Idle, Walking { speed: f32, goal: Option<u8>, gait: Plain }, Holding(Inner) }

    #[serde(tag = "kind", content = "value")]
    enum Adjacent { Idle, Counting(u32), Pair(u8, u8) }

    #[serde(untagged)]
    enum Untagged { Nothing, Number(i64), Text(String), Record(Inner) }

    #[serde(untagged)]
    enum Ambiguous { Small(u8), Large(u32) }

    struct Flattened {
        own: u8,
        #[serde(flatten)]
        inner: Inner,
        #[serde(flatten)]
        rest: BTreeMap<String, Ipv4Addr>,
    }

    struct Sparse {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        first: Option<u8>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        second: Vec<u8>,
    }

    struct Cached {
        kept: u8,
        #[serde(skip)]
        cache: u8,
    }

    struct OneWay {
        #[serde(skip_deserializing)]
        lost: u8,
        kept: u8,
    }

    /// Serde cannot read a 128-bit number inside a tagged enum.
    #[serde(tag = "kind")]
    enum Huge { Number { value: u128 } }

    struct Renamed {
        #[serde(rename(serialize = "written", deserialize = "read"))]
        value: u8,
    }

    struct Chain(Option<Box<Chain>>);

    struct Sorted(#[serde(deserialize_with = "sorted")] Vec<u8>);
    struct Uncounted(#[serde(serialize_with = "uncounted")] Vec<u8>);
    struct Unwritable(#[serde(serialize_with = "unwritable")] u8);
}

fn sorted<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    let mut items = Vec::<u8>::deserialize(deserializer)?;
    items.sort();
    items.dedup();
    Ok(items)
}

fn uncounted<S: Serializer>(items: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(items.iter().filter(|_| true))
}

fn unwritable<S: Serializer>(_: &u8, _: S) -> Result<S::Ok, S::Error> {
    Err(serde::ser::Error::custom("it is a secret"))
}

fn inner() -> Inner {
    Inner {
        a: 1,
        b: "two".into(),
    }
}

fn plain_values() -> Vec<Plain> {
    vec![
        Plain::Unit,
        Plain::Newtype(inner()),
        Plain::Tuple(1, -1),
        Plain::Struct { x: 0.5 },
    ]
}

fn tagged_values() -> Vec<Tagged> {
    let walking = Tagged::Walking {
        speed: 0.1,
        goal: Some(3),
        gait: Plain::Tuple(1, 2),
    };
    vec![Tagged::Idle, walking, Tagged::Holding(inner())]
}

fn adjacent_values() -> Vec<Adjacent> {
    vec![Adjacent::Idle, Adjacent::Counting(3), Adjacent::Pair(1, 2)]
}

fn untagged_values() -> Vec<Untagged> {
    let text = Untagged::Text("x".into());
    vec![
        Untagged::Number(-4),
        Untagged::Nothing,
        text,
        Untagged::Record(inner()),
    ]
}

fn flattened_values() -> Vec<Flattened> {
    // An address has a readable form and a compact one.
    let rest = BTreeMap::from([("home".into(), Ipv4Addr::LOCALHOST)]);
    vec![
        Flattened {
            own: 1,
            inner: inner(),
            rest: BTreeMap::new(),
        },
        Flattened {
            own: 2,
            inner: inner(),
            rest,
        },
    ]
}

fn sparse_values() -> Vec<Sparse> {
    vec![
        Sparse {
            first: None,
            second: vec![],
        },
        Sparse {
            first: None,
            second: vec![0],
        },
        Sparse {
            first: Some(0),
            second: vec![],
        },
        Sparse {
            first: Some(1),
            second: vec![2, 3],
        },
    ]
}

/// A setup that is written exactly as the `T` in it. A setup needs a default, which no test uses.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Given<T>(T);

impl<T> Default for Given<T> {
    fn default() -> Self {
        unreachable!("every test gives a setup")
    }
}

/// A game whose setup is a `T`. Its state is what it saw of that, if it `LOOKS`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
struct SetUpWith<T, const LOOKS: bool = false> {
    seen: String,
    setup: std::marker::PhantomData<T>,
}

impl<T: Data, const LOOKS: bool> Simulation for SetUpWith<T, LOOKS> {
    const ID: &'static str = "shapes";
    type Action = Button;
    type Setup = Given<T>;
    type Event = ();

    fn new(setup: &Given<T>, _seed: u64) -> Result<Self> {
        let seen = if LOOKS {
            format!("{:?}", setup.0)
        } else {
            String::new()
        };
        Ok(Self {
            seen,
            setup: std::marker::PhantomData,
        })
    }

    fn tick(&mut self, _tick: &mut Tick<Self>) {}
}

/// Records a setup. Returns what the replay gives back, and the letter of its encoding.
#[track_caller]
fn store<T: Data>(setup: T) -> (T, char) {
    let replay = record_game::<SetUpWith<T>>(Given(setup), 1).unwrap();
    let playback = Playback::<SetUpWith<T>>::from_bytes("shapes", &replay).unwrap();
    let encoding = chunks(&replay)[1].payload[0];
    (playback.run().setup().0.clone(), encoding.into())
}

#[track_caller]
fn assert_stored_with_names<T: Data + PartialEq>(setups: impl IntoIterator<Item = T>) {
    for setup in setups {
        assert_eq!(store(setup.clone()), (setup, 'N'));
    }
}

/// Tries to record to a file, and checks that nothing was written.
#[track_caller]
fn refusal<S: Simulation>(setup: S::Setup) -> Error {
    let file = tempfile::NamedTempFile::new().unwrap();
    let destination = Destination::create(file.path()).unwrap();
    let run = Run::<S>::new(setup, SEED).unwrap();
    let Err(error) = Recorder::new(run, Label::default(), Some(destination)) else {
        panic!("it was recorded");
    };
    assert!(std::fs::read(&file).unwrap().is_empty());
    error
}

#[test]
fn these_setups_come_back_as_they_were() {
    assert_stored_with_names([()]);
    assert_stored_with_names(plain_values());
    assert_stored_with_names(tagged_values());
    assert_stored_with_names(adjacent_values());
    assert_stored_with_names(untagged_values());
    assert_stored_with_names(flattened_values());
    assert_stored_with_names(sparse_values());
    assert_stored_with_names([None, Some(None), Some(Some(()))]);
    assert_stored_with_names([(u128::MAX, i128::MIN, 5_u128, u64::MAX, i64::MIN, 'é')]);
    assert_stored_with_names([BTreeMap::from([((1_i8, -2_i8), 3_u8), ((4, 5), 6)])]);
    assert_stored_with_names([HashMap::<u8, u8>::from_iter((0..50).zip(50..))]);
    assert_stored_with_names([HashSet::<u8>::from_iter(0..50)]);
    assert_stored_with_names([std::ffi::CString::from(c"bytes")]);
    assert_stored_with_names([Uncounted(vec![1, 2])]);
    assert_stored_with_names([Cached { kept: 1, cache: 0 }]);
}

#[test]
fn a_setups_floats_keep_every_bit() {
    let bits = [0x7fc0_1234, 0xffc0_0000, 0x8000_0000, 0x7f80_0000, 1];
    let (floats, encoding) = store(bits.map(f32::from_bits));
    assert_eq!(floats.map(f32::to_bits), bits);
    assert_eq!(encoding, 'N');
}

#[test]
fn a_setup_that_only_postcard_can_carry_is_stored_that_way() {
    let renamed = Renamed { value: 3 };
    assert_eq!(store(renamed.clone()), (renamed, 'P'));

    let mut deep = Chain(None);
    for _ in 0..200 {
        deep = Chain(Some(Box::new(deep)));
    }
    assert_eq!(store(deep.clone()), (deep, 'P'));
}

#[test]
fn a_setup_may_tidy_what_it_reads_unless_that_changes_the_start() {
    let untidy = Sorted(vec![2, 1, 2]);
    assert_eq!(store(untidy.clone()), (Sorted(vec![1, 2]), 'N'));
    let error = refusal::<SetUpWith<Sorted, true>>(Given(untidy));
    assert_mentions(error, &["starts another state", "seen: "]);
}

#[test]
fn these_setups_are_refused_by_name_before_a_byte_is_written() {
    let cases = [
        (
            refusal::<SetUpWith<_>>(Given(Ambiguous::Large(5))),
            "untagged variants",
        ),
        (
            refusal::<SetUpWith<_>>(Given(OneWay { lost: 1, kept: 2 })),
            "lost: 1 and 0",
        ),
        (
            refusal::<SetUpWith<_>>(Given(Huge::Number { value: 1 })),
            "u128",
        ),
        (
            refusal::<SetUpWith<_>>(Given(Unwritable(0))),
            "it is a secret",
        ),
        (
            refusal::<SetUpWith<_, true>>(Given(Cached { kept: 1, cache: 2 })),
            "serde skips",
        ),
    ];
    for (error, cause) in cases {
        assert_mentions(error, &["the setup cannot be stored", cause]);
    }
}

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
