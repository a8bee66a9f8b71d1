//! Cuts inputs down to the shortest and calmest that still show the same thing.
//!
//! Two methods take turns. Edits change the inputs blindly, and keep what still shows the target.
//! A [pursuit] plays the game anew, steering by the states of the run that it is to beat.
//!
//! | job | file |
//! | --- | --- |
//! | choose the methods that suit a target, and guard them | `interface`, `schedule` |
//! | tell whether inputs show the target | `target`, `judge`, `judges` |
//! | keep the best so far | `shrinking`, `cost` |
//! | make edits | `cuts`, `calming`, `editing` |

mod budget;
mod calming;
mod cost;
mod cuts;
mod editing;
mod interface;
mod judge;
mod judges;
mod pursuit;
mod schedule;
mod shrinking;
mod target;
#[cfg(test)]
mod tests;

pub(crate) use interface::{Effort, shrink};
pub(crate) use target::Target;
