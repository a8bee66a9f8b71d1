//! Searches a game's states for faults, by returning to those that showed something new.
//!
//! The search goes in rounds. A round is a list of jobs, each of which plays a few dozen ticks from
//! a kept state. Threads share the jobs out, but what they find is taken in only after the round and
//! in the jobs' order, so the number of threads changes no result.
//!
//! A *fact* is a value of a field that rarely changes, such as a key in hand. A *milestone* is a
//! state whose facts were new. From each milestone the fields that change often, such as a position,
//! are explored afresh: they are cut into *cells*, and a state is kept for each cell.
//!
//! | job | file |
//! | --- | --- |
//! | run the rounds | `rounds`, `crew` |
//! | decide a round's jobs, and make up their inputs | `planner`, `job`, `style`, `endurance` |
//! | do a job | `worker`, `scout`, `survey`, `stride` |
//! | learn what kind of thing each field is | `habits`, `model`, `grids` |
//! | turn a state into facts and cells | `reading` |
//! | keep states, and choose among them | `archive`, `family`, `milestone`, `cell`, `checkpoint`, `draws` |
//! | tell what is new | `novelty` |
//! | make sure of a fault | `findings` |
//! | sum up what was seen | `coverage` |

mod archive;
mod cell;
mod checkpoint;
mod coverage;
mod crew;
mod draws;
mod endurance;
mod family;
mod findings;
mod grids;
mod habits;
mod interface;
mod job;
mod milestone;
mod model;
mod novelty;
mod planner;
mod reading;
mod rounds;
mod scout;
mod stride;
mod style;
mod survey;
mod tables;
mod worker;

pub(crate) use interface::{Coverage, Failure, FieldCoverage, Plan, Results, Seen, Status};
pub(crate) use rounds::search;
