//! Finds the structs and enums inside a type without having a value of it, so that even the fields
//! of things in a list that is still empty are known.
//!
//! A type says which fields or variants it has when it asks to be deserialised. A probe answers with
//! made-up tokens that lead along one route into the type: this field, then that variant. At the
//! first struct or enum past the route's end it notes the names and gives up. Each of those names
//! then makes a longer route for another probe.
//!
//! A probe cannot see into tagged, untagged or flattened types, which ask for anything, nor past the
//! first struct or list in a tuple.

use super::mismatch::Mismatch;
use super::read::from_source;
use super::source::{Names, TokenSource, Wanted};
use super::tokens::Token;
use crate::panics::catch_panic;
use serde::de::DeserializeOwned;
use std::collections::VecDeque;

/// Types that hold each other have a great many routes. This many take a few milliseconds.
const MOST_PROBES: usize = 4096;
/// The step in a path that stands for any item of a list, tuple or map.
pub(super) const ANY_ITEM: &str = "[]";

/// A struct or an enum inside a type.
pub(super) struct Found {
    /// The steps that lead to it: fields, variants and [`ANY_ITEM`].
    pub path: Vec<&'static str>,
    pub names: Names,
    pub is_struct: bool,
}

/// The structs and enums inside `T`, the outer ones first.
pub(super) fn types_in<T: DeserializeOwned>() -> Vec<Found> {
    explore(deserialize::<T>)
}

/// The structs alone.
pub(super) fn structs_in<T: DeserializeOwned>() -> Vec<Found> {
    let mut found = types_in::<T>();
    found.retain(|found| found.is_struct);
    found
}

fn deserialize<T: DeserializeOwned>(probe: &mut Probe<'_>) {
    // A probe always gives up, so there is no value.
    let _ = from_source::<T>(probe);
}

fn explore(deserialize: fn(&mut Probe<'_>)) -> Vec<Found> {
    let mut all = Vec::new();
    let mut routes = VecDeque::from([Vec::new()]);
    for _ in 0..MOST_PROBES {
        let Some(route) = routes.pop_front() else {
            break;
        };
        let mut probe = Probe {
            route: &route,
            ..Probe::default()
        };
        // A type that panics at a made-up value only hides what lies behind that value.
        let _ = catch_panic(|| {
            deserialize(&mut probe);
            Ok(())
        });
        let Some(found) = probe.found else {
            continue;
        };
        for &name in found.names {
            let mut longer = route.clone();
            longer.push(name);
            routes.push_back(longer);
        }
        all.push(found);
    }
    all
}

#[derive(Default)]
struct Probe<'a> {
    /// The field or variant to take at each struct or enum that is still to come.
    route: &'a [&'static str],
    path: Vec<&'static str>,
    /// The structs and enums passed so far. Meeting one again means that the type holds itself.
    passed: Vec<Names>,
    /// The name that the type is about to ask for.
    chosen: Option<&'static str>,
    /// How many plain values may be made up, to get past a map's key or a tuple's first items.
    spare_values: usize,
    found: Option<Found>,
}

fn give_up<T>() -> Result<T, Mismatch> {
    Err(Mismatch::new("the probe is over"))
}

impl Probe<'_> {
    fn plain_value(&mut self, token: Token<'static>) -> Result<Token<'static>, Mismatch> {
        if self.spare_values == 0 {
            return give_up();
        }
        self.spare_values -= 1;
        Ok(token)
    }

    fn enter_items(&mut self, token: Token<'static>) -> Result<Token<'static>, Mismatch> {
        self.path.push(ANY_ITEM);
        Ok(token)
    }

    fn enter_choice(&mut self, names: Names, is_struct: bool) -> Result<Token<'static>, Mismatch> {
        let Some((&name, rest)) = self.route.split_first() else {
            if !self.passed.contains(&names) {
                let path = self.path.clone();
                self.found = Some(Found {
                    path,
                    names,
                    is_struct,
                });
            }
            return give_up();
        };
        self.route = rest;
        self.passed.push(names);
        self.path.push(name);
        self.chosen = Some(name);
        Ok(Token::Map)
    }
}

impl TokenSource<'static> for Probe<'_> {
    fn next(&mut self, wanted: Wanted) -> Result<Token<'static>, Mismatch> {
        match wanted {
            Wanted::Anything => give_up(),
            Wanted::Bool => self.plain_value(Token::Bool(false)),
            // Not 0, which the `NonZero` types refuse.
            Wanted::Number => self.plain_value(Token::Unsigned(1)),
            // One letter, so that it serves as a `char` too.
            Wanted::Text => self.plain_value(Token::Text("a")),
            Wanted::Unit => self.plain_value(Token::Unit),
            Wanted::Name => match self.chosen.take() {
                Some(name) => Ok(Token::Text(name)),
                None => give_up(),
            },
            Wanted::Option => Ok(Token::Some),
            Wanted::List => {
                self.spare_values = 0;
                self.enter_items(Token::List)
            }
            Wanted::Tuple(0) => give_up(),
            Wanted::Tuple(length) => {
                self.spare_values += length - 1;
                self.enter_items(Token::List)
            }
            Wanted::Map => {
                self.spare_values = 1;
                self.enter_items(Token::Map)
            }
            Wanted::Struct(fields) => {
                self.spare_values = 0;
                self.enter_choice(fields, true)
            }
            Wanted::Enum(variants) => self.enter_choice(variants, false),
        }
    }

    fn has_more(&mut self) -> Result<bool, Mismatch> {
        Ok(true)
    }

    fn has_field(&mut self, _fields: Names) -> Result<bool, Mismatch> {
        Ok(true)
    }

    fn peek_text(&self) -> Option<&'static str> {
        None
    }

    fn close(&mut self) -> Result<(), Mismatch> {
        self.path.pop();
        Ok(())
    }
}
