//! From a BulletML file to a program that a pool can run.
//!
//! `document` parses the XML and checks it against the `grammar`, `compile` turns it into a
//! `program`, and the modules for `slips` find whatever the program leaves out. `load` ties them
//! together.

mod compile;
mod document;
mod element_slips;
mod expression;
mod expression_parser;
mod grammar;
mod load;
mod program;
mod reading;
mod reference_slips;
mod slips;

pub(crate) use compile::BLANK;
pub(crate) use expression::{Expression, Linear, Operator, Term, Value, Variable, within_range};
pub use load::Pattern;
pub(crate) use program::{Acceleration, Arguments, Basis, MAX_PARAMETERS, Op, Program, Quantity};
