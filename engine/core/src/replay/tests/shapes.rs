//! Whatever serde can write, as a setup or as a state, either works or is refused by name.

#![allow(clippy::disallowed_types)]

mod setups;
mod states;

use super::toy::{SEED, assert_mentions, record_game};
use crate::input::Button;
use crate::replay::{Destination, Label, Playback, Recorder};
use crate::sim::{Run, Simulation, Tick};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::net::Ipv4Addr;
use std::path::Path;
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

/// Why a run is not recorded. It checks that this leaves no new file, and spares an old one.
#[track_caller]
fn refusal<S: Simulation>(setup: S::Setup) -> Error {
    let run = Run::<S>::new(setup, SEED).unwrap();
    let record_to = |path: &Path| {
        let destination = Destination::overwrite(path).unwrap();
        let recorder = Recorder::new(run.clone(), Label::default(), Some(destination));
        recorder.err().expect("it was recorded")
    };
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.replay");
    record_to(&file);
    assert!(!file.exists());

    std::fs::write(&file, "precious").unwrap();
    let error = record_to(&file);
    assert_eq!(std::fs::read(&file).unwrap(), b"precious");
    error
}
