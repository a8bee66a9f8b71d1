//! A compiled pattern: a flat list of operations.

use super::expression::{Expression, Term};

/// An element's `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Aim,
    Absolute,
    Relative,
    Sequence,
}

/// A direction, a speed or a component of an acceleration.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quantity {
    pub mode: Mode,
    pub value: Expression,
}

/// A run of a program's arguments.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Arguments {
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Op {
    /// An empty action.
    Nothing,
    Wait(Expression),
    Vanish,
    /// Pushes a count.
    Repeat(Expression),
    /// Goes back to here while the count lasts, and then pops it.
    Again(u32),
    Call(u32, Arguments),
    /// A call that needs no return, so that an action can loop for ever by naming itself.
    TailCall(u32, Arguments),
    Return,
    /// For the next `Fire`.
    Direction(Quantity),
    /// For the next `Fire`.
    Speed(Quantity),
    /// The bullet's own script, if it has one, lies between this and `next`.
    Fire {
        label: u32,
        next: u32,
        inherits_parameters: bool,
    },
    ChangeDirection(Quantity, Expression),
    ChangeSpeed(Quantity, Expression),
    /// The horizontal and the vertical part, and the term.
    Accelerate([Option<Quantity>; 2], Expression),
    /// Between two actions of a bullet.
    NextAction,
    End,
}

#[derive(Debug, Default)]
pub(super) struct Program {
    pub ops: Vec<Op>,
    /// For each operation, where its element starts in the source, in bytes.
    pub places: Vec<u32>,
    pub terms: Vec<Term>,
    pub arguments: Vec<Expression>,
    pub labels: Vec<Box<str>>,
    /// Where each `top` action's thread starts.
    pub tops: Vec<u32>,
    pub horizontal: bool,
}
