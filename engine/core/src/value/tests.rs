//! The quick ways of hashing give what the plain one does.

use super::hash::StateHasher;
use super::memo::{BlockMemo, HashMemo};
use super::pack::pack;
use super::xxh3::BLOCK_BYTES;
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Serialize)]
struct Marker;

#[derive(Clone, Debug, Serialize)]
struct Wrapper<T>(T);

#[derive(Clone, Debug, Serialize)]
struct Pair(i8, Marker);

/// Every shape that serde has.
#[derive(Clone, Debug, Serialize)]
enum Shape {
    Nothing,
    Unsigned((bool, u8, u16, u32, u64, u128)),
    Signed(Pair, i16, i32, i64, i128),
    Floats(f32, f64),
    Text(char, String),
    Bytes(#[serde(serialize_with = "as_bytes")] Vec<u8>),
    Numbers(Vec<u8>, Vec<f32>, Vec<()>),
    Filtered(#[serde(serialize_with = "odd_ones")] Vec<u8>),
    List(Vec<Shape>),
    Map(BTreeMap<u8, Shape>),
    Flattened(Flattened),
    Fields {
        maybe: Option<Box<Wrapper<Shape>>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        skipped: Option<u8>,
    },
}

#[derive(Clone, Debug, Serialize)]
struct Flattened {
    #[serde(flatten)]
    entries: BTreeMap<u8, Shape>,
}

#[derive(Serialize)]
struct State<'a> {
    first: &'a Shape,
    second: &'a Shape,
}

fn as_bytes<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

fn odd_ones<S: Serializer>(numbers: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(numbers.iter().filter(|&number| number % 2 == 1))
}

fn any_shape() -> impl Strategy<Value = Shape> {
    use prop::num::{f32, f64};
    let bytes = || vec(any::<u8>(), 0..300);
    let flat = prop_oneof![
        Just(Shape::Nothing),
        any::<(bool, u8, u16, u32, u64, u128)>().prop_map(Shape::Unsigned),
        any::<(i8, i16, i32, i64, i128)>().prop_map(|(a, b, c, d, e)| Shape::Signed(
            Pair(a, Marker),
            b,
            c,
            d,
            e
        )),
        (f32::ANY, f64::ANY).prop_map(|(single, double)| Shape::Floats(single, double)),
        any::<(char, String)>().prop_map(|(letter, text)| Shape::Text(letter, text)),
        bytes().prop_map(Shape::Bytes),
        (bytes(), vec(f32::ANY, 0..40), vec(Just(()), 0..9))
            .prop_map(|(bytes, floats, units)| Shape::Numbers(bytes, floats, units)),
        bytes().prop_map(Shape::Filtered),
    ];
    flat.prop_recursive(3, 12, 3, |inner| {
        let entries = || btree_map(any::<u8>(), inner.clone(), 0..3);
        let boxed = inner.clone().prop_map(|shape| Box::new(Wrapper(shape)));
        prop_oneof![
            vec(inner.clone(), 0..3).prop_map(Shape::List),
            entries().prop_map(Shape::Map),
            entries().prop_map(|entries| Shape::Flattened(Flattened { entries })),
            (prop::option::of(boxed), any::<Option<u8>>())
                .prop_map(|(maybe, skipped)| Shape::Fields { maybe, skipped }),
        ]
    })
}

fn plain_parts(state: &impl Serialize) -> Vec<u64> {
    StateHasher::default().hash_plainly(state).unwrap().to_vec()
}

/// The first hash starts with no room, and the second has all that it needs.
fn quick_parts(state: &impl Serialize) -> [Vec<u64>; 2] {
    let mut hasher = StateHasher::default();
    [(); 2].map(|()| hasher.hash(state).unwrap().to_vec())
}

#[track_caller]
fn assert_both_ways_agree(state: &impl Serialize) {
    let plain = plain_parts(state);
    assert_eq!(quick_parts(state), [plain.clone(), plain]);
}

proptest! {
    #[test]
    fn any_state_packs_to_the_plain_hashes(first in any_shape(), second in any_shape()) {
        let state = State { first: &first, second: &second };
        assert_both_ways_agree(&state);
        assert_both_ways_agree(&Wrapper(Some(&state)));
        assert_both_ways_agree(&[&state, &state]);
        assert_both_ways_agree(&first);
    }

    #[test]
    fn packing_gives_up_just_when_there_is_no_room(shape in any_shape()) {
        let mut buffer = vec![0; 1 << 16];
        let length = pack(&shape, &mut buffer).unwrap();
        prop_assert_eq!(pack(&shape, &mut buffer[..length + 1]), Some(length));
        prop_assert_eq!(pack(&shape, &mut buffer[..length]), None);
    }
}

#[test]
fn a_value_that_refuses_to_be_packed_is_reported_with_its_cause() {
    struct Refusing;
    impl Serialize for Refusing {
        fn serialize<S: Serializer>(&self, _serializer: S) -> Result<S::Ok, S::Error> {
            Err(serde::ser::Error::custom("not today"))
        }
    }
    let error = StateHasher::default().hash(&(1, Refusing)).unwrap_err();
    assert!(error.to_string().contains("not today"), "{error}");
}

/// A number whose `Serialize` hands the result of writing it to a function, and goes on.
#[derive(Clone)]
struct Careless(u32, fn(bool));

impl Serialize for Careless {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeTuple;
        let Self(number, on_result) = self;
        let mut tuple = serializer.serialize_tuple(1)?;
        on_result(tuple.serialize_element(number).is_ok());
        tuple.end()
    }
}

#[test]
fn a_value_never_hears_of_a_lack_of_room() {
    let unwrapping = Careless(1, |is_ok| assert!(is_ok));
    assert_both_ways_agree(&(unwrapping.clone(), 1_u8));
    assert_both_ways_agree(&(1_u8, vec![unwrapping; 5000]));
}

#[test]
fn a_value_that_ignores_errors_hashes_the_same_every_time() {
    let ignoring = Careless(1, |_| ());
    assert_both_ways_agree(&(ignoring, 1_u8));
}

/// Bytes with both kinds of memo, which a test must keep informed.
#[derive(Default)]
struct Remembered {
    bytes: Vec<u8>,
    whole: HashMemo,
    blocks: BlockMemo,
}

impl Serialize for Remembered {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Whole<'a>(&'a Remembered);
        impl Serialize for Whole<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.0.whole.serialize(&self.0.bytes, serializer)
            }
        }
        struct Blocks<'a>(&'a Remembered);
        impl Serialize for Blocks<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.0.blocks.serialize(&self.0.bytes, serializer)
            }
        }
        (Whole(self), Blocks(self)).serialize(serializer)
    }
}

#[test]
fn a_memo_follows_a_change_at_any_place() {
    let mut remembered = Remembered::default();
    for round in 0..40 {
        remembered.whole.forget();
        remembered.bytes.extend([round; BLOCK_BYTES / 8]);
        assert_both_ways_agree(&remembered);
    }
    for start in (0..remembered.bytes.len() - 100).step_by(97) {
        let changed = start..start + 100;
        remembered.whole.forget();
        remembered.blocks.forget(changed.clone());
        remembered.bytes[changed].fill(start as u8);
        assert_both_ways_agree(&remembered);
    }
}

#[test]
fn only_the_quick_way_believes_a_memo() {
    let mut remembered = Remembered::default();
    remembered.bytes.resize(3 * BLOCK_BYTES, 0);
    let [_, before] = quick_parts(&remembered);

    // The memos are not told.
    remembered.bytes[0] = 1;
    let [_, after] = quick_parts(&remembered);
    assert_ne!(plain_parts(&remembered), after);
    remembered.bytes[0] = 0;
    assert_eq!(plain_parts(&remembered), before);
}
