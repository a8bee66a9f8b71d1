//! A compiled pattern: a flat list of operations.
//!
//! An address is an index into that list. Running scripts hold addresses, so they are part of every
//! replay's hashes, and a pattern must always compile to the same operations.

use super::expression::{Term, Value};

/// The most parameters that one reference gives.
pub(crate) const MAX_PARAMETERS: u32 = 32;

/// What a quantity is measured from, which is its element's `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// The direction of the target.
    Aim,
    /// Zero.
    Absolute,
    /// The present value of the bullet or emitter that runs the script.
    Relative,
    /// For a shot, the one before it. For a change, the value in the tick before.
    Sequence,
}

/// A direction, a speed or a component of an acceleration.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quantity {
    pub basis: Basis,
    pub value: Value,
}

/// A range of a program's arguments.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Arguments {
    pub start: u32,
    pub end: u32,
}

impl Arguments {
    #[inline]
    pub fn count(self) -> u32 {
        self.end - self.start
    }
}

#[derive(Debug)]
pub(crate) struct Acceleration {
    pub horizontal: Option<Quantity>,
    pub vertical: Option<Quantity>,
    pub term: Value,
}

/// The tag is a plain byte at the front, which is the quickest kind to branch on.
#[derive(Debug)]
#[repr(u8)]
pub(crate) enum Op {
    /// An empty action.
    Nothing,
    Wait(Value),
    Vanish,
    /// Opens a loop of this many rounds.
    Repeat(Value),
    /// Goes back to the loop's first address while its rounds last, and then closes it.
    Again {
        body: u32,
    },
    Call {
        target: u32,
        arguments: Arguments,
    },
    /// A call that needs no return, so that an action can loop for ever by naming itself.
    TailCall {
        target: u32,
        arguments: Arguments,
    },
    Return,
    /// Sets the direction of the next `Fire`.
    Direction(Quantity),
    /// Sets the speed of the next `Fire`.
    Speed(Quantity),
    /// The bullet's own script, if it has one, lies between this and `script_end`.
    Fire {
        /// An index into the program's labels.
        label: u32,
        script_end: u32,
        /// Whether that script reads any parameter, and so needs a copy of them.
        inherits_parameters: bool,
    },
    ChangeDirection {
        direction: Quantity,
        term: Value,
    },
    ChangeSpeed {
        speed: Quantity,
        term: Value,
    },
    /// It is boxed, since it would make every operation nearly twice as large.
    Accelerate(Box<Acceleration>),
    /// Stands between two actions of a bullet.
    NextAction,
    /// Ends the thread.
    End,
}

#[derive(Debug, Default)]
pub(crate) struct Program {
    pub ops: Vec<Op>,
    /// For each operation, where its element starts in the source, in bytes.
    pub offsets: Vec<u32>,
    /// The parts of all expressions.
    pub terms: Vec<Term>,
    /// The `param` expressions of all references.
    pub arguments: Vec<Value>,
    /// The labels of all bullets.
    pub labels: Vec<Box<str>>,
    /// The address at which each `top` action's thread starts.
    pub tops: Vec<u32>,
    /// Whether the pattern is for a game that scrolls sideways.
    pub horizontal: bool,
}
