#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

#[cfg(not(target_family = "wasm"))]
pub mod explore;
mod fault;
#[cfg(not(target_family = "wasm"))]
mod guard;
mod host;
pub mod input;
pub mod math;
mod panics;
mod printable;
pub mod replay;
mod rng;
pub mod sim;
mod value;

pub use sim::Simulation;
pub use tierce_pacing::{Error, ErrorKind, Result, TickRate};

/// What the crate `tierce` needs beyond the API. It may change in any release.
#[doc(hidden)]
pub mod internal {
    #[cfg(not(target_family = "wasm"))]
    pub use crate::explore::{
        coverage::{Places, Visit, places_of, short_number},
        finding::shrink_file,
    };
    pub use crate::panics::{catch_panic, take_saved_run};
    pub use crate::printable::{Printable, is_unprintable};
    pub use crate::replay::compare::{Parting, first_parting};
    pub use crate::replay::destination::FailureSlot;
    pub use crate::replay::encoder::record_in_memory;
    pub use crate::replay::format::MAGIC;
    pub use crate::replay::header::hash_text;
    pub use crate::replay::info::{
        TaggedSetup, read_info_with_true_tags, rules_of_bytes, rules_of_file,
    };
    pub use crate::replay::rerecord::rerecord_in_memory;
    pub use crate::replay::verification::Verification;
    pub use crate::replay::verify::{Depth, verify_file, verify_source};
    pub use crate::value::{BlockMemo, Fingerprint, Group, HashMemo, Scalar, Sink, Tree, walk};

    /// Whether any number in the value is NaN.
    pub fn has_nan(value: &impl serde::Serialize) -> bool {
        crate::value::Census::of(value).has_nan
    }

    /// Files and the calendar, in a browser too.
    pub mod host {
        pub use crate::host::*;
    }
}
