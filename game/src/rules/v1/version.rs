//! The rules of the first release.

/// The number by which replays and scores name these rules.
pub const RULES: u32 = 1;
