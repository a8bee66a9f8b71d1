use super::document::{Document, to_text};
use super::remarks::WrongValue;
use super::revision::Original;
use glam::{Vec2, vec2};
use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ffi::CString;
use std::fmt::Debug;
use tierce_core::sim::{Entities, Rng};

/// The first line of a file that has marks.
const MARKS: &str = "\"$marks\" = true\n";

fn read<T: DeserializeOwned>(text: &str) -> tierce_core::Result<T> {
    Document::parse(text)?.value()
}

/// Checks that a value reads back the same, and returns its text without the line of the version.
#[track_caller]
fn round_trip<T: Debug + Serialize + DeserializeOwned>(value: &T) -> String {
    let text = to_text(value, 1).unwrap();
    let copy: T = read(&text).unwrap();
    // Unlike `==`, this tells the two zeros apart and finds two NaNs alike.
    assert_eq!(format!("{copy:?}"), format!("{value:?}"), "{text}");
    let (before, after) = text.split_once("version = 1\n").unwrap();
    assert!(["", MARKS].contains(&before), "{text}");
    format!("{before}{after}")
}

/// Gives each type the usual derives.
macro_rules! data {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        $item
    )*};
}

data! {
    #[derive(Eq, PartialOrd, Ord)]
    enum Key {
        Home,
        Number(i64),
        Text(String),
        Pair(bool, char),
        Cell { x: i8, y: Option<u8> },
    }

    /// What TOML has a form for.
    enum Ordinary {
        Nothing,
        Flag(bool),
        Whole(i64),
        Single(f32),
        Double(f64),
        Text(String),
        Pair(char, Box<Ordinary>),
        List(Vec<Ordinary>),
        Named(BTreeMap<String, Ordinary>),
        Numbered(BTreeMap<i16, Ordinary>),
        Record { first: Vec<Ordinary>, middle: Option<u64>, last: Option<Box<Ordinary>> },
    }

    /// All that serde has.
    enum Any {
        Ordinary(Ordinary),
        Unit(()),
        Wide(i128, u128),
        Bytes(CString),
        Options(Option<Option<Option<()>>>, Option<Option<String>>),
        Maybe(Option<Box<Any>>),
        Sparse(Vec<Option<Any>>),
        Named(BTreeMap<String, Option<Any>>),
        Keyed(BTreeMap<Key, Any>),
        OptionKeyed(BTreeMap<Option<String>, Any>),
        TupleKeyed(BTreeMap<(u8, String), Any>),
        Tagged(Tagged),
    }

    /// Serde reads what is in here without saying which types it wants.
    #[serde(tag = "kind")]
    enum Tagged {
        Empty,
        Full { text: String, unit: Option<()>, sparse: BTreeMap<u8, Option<u8>>, keys: BTreeMap<Key, ()> },
    }

    struct Top<T> { before: Vec<T>, count: u8, after: T }
}

/// Text that is often a mark, or close to one.
fn awkward_text() -> BoxedStrategy<String> {
    let words = [
        "$none", "$unit", "$some", "$text", "$value", "$marks", "$1e999", "$5", "$[1]", "$\"a\"",
        "$", "version", "5",
    ];
    let word = prop::sample::select(words.to_vec()).prop_map(String::from);
    prop_oneof![word, text()].boxed()
}

fn text() -> BoxedStrategy<String> {
    let letter = prop_oneof![any::<char>(), prop::char::range('a', 'c')];
    vec(letter, 0..4).prop_map(String::from_iter).boxed()
}

fn key() -> BoxedStrategy<Key> {
    prop_oneof![
        Just(Key::Home),
        any::<i64>().prop_map(Key::Number),
        awkward_text().prop_map(Key::Text),
        any::<(bool, char)>().prop_map(|(flag, letter)| Key::Pair(flag, letter)),
        any::<(i8, Option<u8>)>().prop_map(|(x, y)| Key::Cell { x, y }),
    ]
    .boxed()
}

fn ordinary() -> impl Strategy<Value = Ordinary> {
    let leaf = prop_oneof![
        Just(Ordinary::Nothing),
        any::<bool>().prop_map(Ordinary::Flag),
        any::<i64>().prop_map(Ordinary::Whole),
        prop::num::f32::ANY.prop_map(Ordinary::Single),
        prop::num::f64::ANY.prop_map(Ordinary::Double),
        awkward_text().prop_map(Ordinary::Text),
    ];
    leaf.prop_recursive(3, 16, 3, |inner| {
        let boxed = inner.clone().prop_map(Box::new);
        let list = vec(inner.clone(), 0..3);
        let fields = (
            list.clone(),
            any::<Option<u64>>(),
            option::of(boxed.clone()),
        );
        prop_oneof![
            (any::<char>(), boxed).prop_map(|(letter, rest)| Ordinary::Pair(letter, rest)),
            list.prop_map(Ordinary::List),
            btree_map(awkward_text(), inner.clone(), 0..3).prop_map(Ordinary::Named),
            btree_map(any::<i16>(), inner, 0..3).prop_map(Ordinary::Numbered),
            fields.prop_map(|(first, middle, last)| Ordinary::Record {
                first,
                middle,
                last
            }),
        ]
    })
}

fn tagged() -> impl Strategy<Value = Tagged> {
    let sparse = btree_map(any::<u8>(), any::<Option<u8>>(), 0..3);
    let keys = btree_map(key(), Just(()), 0..3);
    let fields = (awkward_text(), any::<Option<()>>(), sparse, keys);
    let full = fields.prop_map(|(text, unit, sparse, keys)| Tagged::Full {
        text,
        unit,
        sparse,
        keys,
    });
    prop_oneof![Just(Tagged::Empty), full]
}

fn anything() -> impl Strategy<Value = Any> {
    let options = (
        any::<Option<Option<Option<()>>>>(),
        option::of(option::of(awkward_text())),
    );
    let leaf = prop_oneof![
        ordinary().prop_map(Any::Ordinary),
        Just(Any::Unit(())),
        any::<(i128, u128)>().prop_map(|(signed, unsigned)| Any::Wide(signed, unsigned)),
        vec(1..=u8::MAX, 0..4).prop_map(|bytes| Any::Bytes(CString::new(bytes).unwrap())),
        options.prop_map(|(units, text)| Any::Options(units, text)),
        tagged().prop_map(Any::Tagged),
    ];
    leaf.prop_recursive(3, 16, 3, |inner| {
        let maybe = option::of(inner.clone());
        prop_oneof![
            maybe
                .clone()
                .prop_map(|value| Any::Maybe(value.map(Box::new))),
            vec(maybe.clone(), 0..3).prop_map(Any::Sparse),
            btree_map(awkward_text(), maybe, 0..3).prop_map(Any::Named),
            btree_map(key(), inner.clone(), 0..3).prop_map(Any::Keyed),
            btree_map(option::of(awkward_text()), inner.clone(), 0..3).prop_map(Any::OptionKeyed),
            btree_map((any::<u8>(), awkward_text()), inner, 0..3).prop_map(Any::TupleKeyed),
        ]
    })
}

/// Checks that a file with comments takes a new value and keeps them.
#[track_caller]
fn revise<T: Debug + Default + Serialize + DeserializeOwned>(old: &T, new: &T) {
    let text = format!("# first\n{}# last", to_text(old, 1).unwrap());
    let original = Original {
        text: &text,
        value: old,
        version: 1,
        wrong_value: WrongValue::CostsTheFile,
    };
    let revised = original.revised(new, &to_text(new, 1).unwrap());
    let revised = revised.unwrap_or_else(|| panic!("{text}\ncannot take {new:?}"));
    let copy: T = read(&revised).unwrap();
    assert_eq!(format!("{copy:?}"), format!("{new:?}"), "{revised}");
    assert!(revised.contains("# first\n"), "{revised}");
    assert!(revised.contains("# last\n"), "{revised}");
}

proptest! {
    #[test]
    fn a_file_with_comments_takes_any_ordinary_value(
        old in btree_map("[a-c]", vec(ordinary(), 0..3), 0..3),
        new in btree_map("[a-c]", vec(ordinary(), 0..3), 0..3),
    ) {
        revise(&old, &new);
    }

    #[test]
    fn any_value_reads_back_exactly(value in anything()) {
        round_trip(&value);
    }

    #[test]
    fn any_map_can_be_the_whole_file(map in btree_map(awkward_text(), awkward_text(), 0..3)) {
        round_trip(&map);
    }

    #[test]
    fn what_toml_has_a_form_for_is_written_as_the_toml_crate_writes_it(
        before in vec(ordinary(), 0..3),
        after in ordinary(),
    ) {
        let top = Top { before, count: 1, after };
        prop_assert_eq!(round_trip(&top), toml::to_string(&top).unwrap());
    }

    #[test]
    fn a_file_that_the_toml_crate_wrote_means_what_it_means_to_that(
        name in awkward_text(),
        texts in btree_map(awkward_text(), awkward_text(), 0..3),
    ) {
        prop_assume!(name != "version");
        let mut expected = toml::Table::new();
        expected.insert(name, toml::Value::try_from(texts).unwrap());
        let table: toml::Table = read(&format!("version = 1\n{expected}")).unwrap();
        prop_assert_eq!(table, expected);
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_with_its_line(value in anything(), place: usize, byte: u8) {
        let mut bytes = to_text(&value, 1).unwrap().into_bytes();
        let place = place % bytes.len();
        bytes[place] = byte;
        if let Err(error) = read::<Any>(&String::from_utf8_lossy(&bytes)) {
            prop_assert!(error.to_string().starts_with("line "), "{error}");
        }
    }
}

#[test]
fn the_marks_never_change() {
    data! {
        struct World {
            slots: Vec<Option<u8>>,
            left_out: Option<u8>,
            nested: Option<Option<u8>>,
            unit: (),
            large: u64,
            odd: [f32; 3],
            tiles: BTreeMap<(i8, i8), Option<char>>,
            doors: BTreeMap<Key, bool>,
        }
    }
    let world = World {
        slots: vec![Some(3), None],
        left_out: None,
        nested: Some(None),
        unit: (),
        large: u64::MAX,
        odd: [-f32::NAN, f32::NEG_INFINITY, -0.0],
        tiles: [((1, -2), Some('#')), ((3, 4), None)].into(),
        doors: [(Key::Home, true), (Key::Number(7), false)].into(),
    };
    let expected = r##""$marks" = true
slots = [3, "$none"]
nested = { "$some" = "$none" }
unit = "$unit"
large = 18446744073709551615
odd = [nan, -inf, -0.0]

[tiles]
"$[1, -2]" = "#"
"$[3, 4]" = "$none"

[doors]
Home = true
"${ Number = 7 }" = false
"##;
    assert_eq!(round_trip(&world), expected);
    let whole = format!("{MARKS}\"$value\" = [1, 2]\n");
    assert_eq!(round_trip(&vec![1, 2]), whole);
    let escaped = format!("{MARKS}\"$value\" = {{ \"$text\" = \"$none\" }}\n");
    assert_eq!(round_trip(&Some("$none".to_owned())), escaped);
}

#[test]
fn a_none_is_written_out_where_a_missing_field_would_get_another_default() {
    data! {
        #[serde(default)]
        struct Gear { weapon: Option<u8> }
    }
    impl Default for Gear {
        fn default() -> Self {
            Self { weapon: Some(1) }
        }
    }
    let expected = format!("{MARKS}weapon = \"$none\"\n");
    assert_eq!(round_trip(&Gear { weapon: None }), expected);
}

#[test]
fn the_engines_own_types_are_saved_exactly() {
    let mut entities = Entities::from_iter([vec2(0.1, 2.0), Vec2::ZERO]);
    entities.retain(|_, position| *position != Vec2::ZERO);
    let names = BTreeMap::from_iter(entities.handles().map(|handle| (handle, 'a')));
    let state = (entities, names, Rng::new(7));
    round_trip(&state);
    assert_eq!(read(&to_text(&state, 1).unwrap()).ok(), Some(state));
}

#[test]
#[cfg(feature = "bullets")]
fn a_pool_with_running_scripts_is_saved_exactly() {
    use crate::bullets::{Arena, Pattern, Pool};
    let source = include_str!("../../../examples/assets/flower.xml");
    let patterns = [Pattern::new("flower.xml", source).unwrap()];
    let arena = Arena::new(tierce_core::math::Rect::around(Vec2::ZERO, Vec2::INFINITY));
    let mut pool = Pool::new(999);
    pool.start(&patterns, 0, Vec2::ZERO, 0.5, ());
    for _ in 0..20 {
        pool.step_scripted(arena, &patterns, &mut Rng::new(1), |_| (1.0, ()));
    }
    assert!(!pool.is_empty());
    let copy: Pool = read(&to_text(&pool, 1).unwrap()).unwrap();
    assert_eq!(postcard::to_stdvec(&copy), postcard::to_stdvec(&pool));
}

#[test]
fn a_single_that_rounding_twice_would_change_is_kept() {
    round_trip(&7.038531e-26_f32);
}

#[test]
fn a_field_named_version_is_the_types_own_unless_it_is_never_written() {
    data! {
        struct Own { version: u8 }

        #[serde(deny_unknown_fields)]
        struct Borrowed { #[serde(skip_serializing)] version: u8 }
    }
    assert_eq!(
        round_trip(&Own { version: 9 }),
        format!("{MARKS}[\"$value\"]\nversion = 9\n")
    );
    assert_eq!(read::<Borrowed>("version = 4").unwrap().version, 4);
}

#[test]
fn text_that_looks_like_a_mark_is_text_in_a_file_that_needs_no_marks() {
    data! {
        struct Purse { name: String, owner: Option<String>, coins: BTreeMap<String, u8> }
    }
    let text = "name = \"$none\"\nowner = \"$none\"\n\n[coins]\n\"$5\" = 1\n\"$gold\" = 2\n";
    let purse: Purse = read(text).unwrap();
    assert_eq!(purse.owner.as_deref(), Some("$none"));
    assert_eq!(round_trip(&purse), text);
}

#[test]
fn dates_and_flattened_fields_are_written_as_toml_has_them() {
    data! {
        struct Inner { missing: Option<u8>, when: toml::value::Datetime }
        struct Outer { #[serde(flatten)] inner: Inner }
    }
    let text = "when = 2020-02-03T04:05:06Z\n";
    assert_eq!(round_trip(&read::<Outer>(text).unwrap()), text);
}

#[test]
fn a_map_that_keeps_its_order_gets_the_order_of_the_file() {
    use tierce_core::internal::Tree;
    let tree: Tree = read("b = 1\na = 2").unwrap();
    assert_eq!(tree.to_string(), r#"{"b": 1, "a": 2}"#);
}

#[test]
fn a_value_that_serde_cannot_read_back_is_refused() {
    data! {
        #[serde(tag = "kind")]
        enum Huge { Number { value: u128 } }
    }
    let error = to_text(&Huge::Number { value: 1 }, 1).unwrap_err();
    assert!(error.cause().contains("u128"), "{error}");
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    type Tiles = BTreeMap<String, BTreeMap<(u8, u8), u8>>;
    let mistakes = [
        ("[a]\n\"$[1, 2]\" = 300", "from 0 to 255"),
        ("[a]\n\"$[1, -2]\" = 3", "from 0 to 255"),
        ("[a]\n\"[1, 2]\" = 3", "expected a tuple"),
        ("[a]\n\"$[1, 2]\" = 1e999", "too large"),
    ];
    for (text, cause) in mistakes {
        let error = read::<Tiles>(&format!("{MARKS}{text}")).unwrap_err();
        assert!(error.to_string().starts_with("line 3,"), "{error}");
        assert!(error.cause().contains(cause), "{error}");
    }
}

#[test]
fn a_person_may_quote_a_number_and_write_a_choice_in_other_capitals() {
    data! {
        enum Pace { Slow, Fast, #[serde(rename = "FAST")] Fastest }
        struct Options { lives: u8, speed: f32, is_calm: bool, pace: Pace }
    }
    let options = |pace: &str| {
        read::<Options>(&format!(
            "version = '1'\nlives = '3'\nspeed = '0.5'\nis_calm = 'true'\npace = '{pace}'"
        ))
    };
    let expected = Options {
        lives: 3,
        speed: 0.5,
        is_calm: true,
        pace: Pace::Slow,
    };
    assert_eq!(options("SLOW"), Ok(expected));
    assert_eq!(options("FAST").unwrap().pace, Pace::Fastest);
    assert!(options("fast").is_err(), "either of two could be meant");
}
