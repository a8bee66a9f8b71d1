//! Each shape as a setup.

use super::*;
use crate::replay::tests::forge::chunks;
use std::collections::{HashMap, HashSet};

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
    let bits_read = floats.map(f32::to_bits);
    assert_eq!(bits_read, bits);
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
