//! Reads a file that a person may have edited, with a *remark* on each thing that is passed over.

use super::document::{Document, error_at, file_text};
use super::item::{Item, Style};
use super::node::{Node, NodeEntry, Value};
use crate::spelling::{are_alike, letters};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeSet;
use tierce_core::{Error, Result};

/// Each costs another reading of the file. One with more is not what its name says.
const MAX_WRONG_VALUES: usize = 100;

/// More than a person would read.
const MAX_REMARKS: usize = 200;

/// What a value that does not fit its type costs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum WrongValue {
    /// Its key gets the default, and the rest is read.
    CostsItself,
    /// The reading fails.
    CostsTheFile,
}

/// A file's value, and what of the file is not in it.
pub(crate) struct Reading<T> {
    pub value: T,
    pub remarks: Vec<Error>,
    /// The [`letters`] of each key, at any depth, that gave the type a value.
    pub used_keys: BTreeSet<String>,
}

pub(crate) fn read_with_remarks<T: Default + Serialize + DeserializeOwned>(
    mut document: Document,
    wrong_value: WrongValue,
) -> Result<Reading<T>> {
    let text = document.text;
    let mut remarks = Vec::new();
    loop {
        let misfit = match document.value_or_misfit() {
            Ok(value) => {
                remark_on_unread_keys(&document.value, text, &mut remarks);
                let mut used_keys = BTreeSet::new();
                list_used_keys(&document.value, &mut used_keys);
                return Ok(Reading {
                    value,
                    remarks,
                    used_keys,
                });
            }
            Err(misfit) => misfit,
        };
        let offset = misfit.offset.unwrap_or(0);
        let is_forgiven =
            wrong_value == WrongValue::CostsItself && remarks.len() < MAX_WRONG_VALUES;
        if is_forgiven
            && let Some(key_offset) = misfit.key_offset
            && let Some(key) = pass_over(&mut document.value, key_offset, defaults::<T>())
        {
            let cause = format!("`{key}` is ignored: {}", misfit.cause);
            remarks.push(error_at(text, offset, cause));
        } else {
            return Err(error_at(text, offset, misfit.cause));
        }
    }
}

fn defaults<T: Default + Serialize>() -> Option<Node> {
    let item = Item::of(&T::default(), Style::Explicit).ok()?;
    let text = file_text(item, 1, Style::Explicit).ok()?;
    Some(Document::parse(&text).ok()?.value)
}

/// Finds the entry whose key is at this offset, and returns that key. The entry gets its
/// counterpart among the defaults, or is removed if it has none.
fn pass_over(node: &mut Node, key_offset: usize, defaults: Option<Node>) -> Option<String> {
    let entries = match &mut node.value {
        Value::Table(entries) => entries,
        Value::Some(inner) => return pass_over(inner, key_offset, None),
        Value::List(items) => {
            let mut items = items.iter_mut();
            return items.find_map(|item| pass_over(item, key_offset, None));
        }
        _ => return None,
    };
    let mut default_entries = match defaults.map(|node| node.value) {
        Some(Value::Table(entries)) => entries,
        _ => Vec::new(),
    };

    for (index, entry) in entries.iter_mut().enumerate() {
        if entry.is_default {
            continue;
        }
        let default = take_counterpart(&mut default_entries, entry);
        if entry.key.offset != key_offset {
            match pass_over(&mut entry.value, key_offset, default) {
                Some(key) => return Some(key),
                None => continue,
            }
        }
        let key = key_name(entry);
        if let Some(default) = default {
            entry.value = default;
            entry.is_default = true;
        } else {
            entries.remove(index);
        }
        return Some(key);
    }
    None
}

fn take_counterpart(defaults: &mut Vec<NodeEntry>, entry: &NodeEntry) -> Option<Node> {
    let written = entry.key.text()?;
    let is_alike = |key: &str| are_alike(key, written);
    let mut keys = defaults.iter().map(|default| default.key.text());
    let index = keys.position(|key| key.is_some_and(is_alike))?;
    Some(defaults.remove(index).value)
}

fn key_name(entry: &NodeEntry) -> String {
    entry.key.text().unwrap_or("this key").to_owned()
}

fn remark_on_unread_keys(node: &Node, text: &str, remarks: &mut Vec<Error>) {
    match &node.value {
        Value::Some(inner) => remark_on_unread_keys(inner, text, remarks),
        Value::List(items) => {
            for item in items {
                remark_on_unread_keys(item, text, remarks);
            }
        }
        Value::Table(entries) => {
            for entry in entries {
                if let Some(why) = entry.why_unread.get()
                    && remarks.len() < MAX_REMARKS
                {
                    let cause = format!("`{}` is ignored: {why}", key_name(entry));
                    remarks.push(error_at(text, entry.key.offset, cause));
                }
                remark_on_unread_keys(&entry.value, text, remarks);
            }
        }
        _ => {}
    }
}

fn list_used_keys(node: &Node, keys: &mut BTreeSet<String>) {
    match &node.value {
        Value::Some(inner) => list_used_keys(inner, keys),
        Value::List(items) => {
            for item in items {
                list_used_keys(item, keys);
            }
        }
        Value::Table(entries) => {
            for entry in entries {
                let is_passed_over = entry.is_default || entry.why_unread.get().is_some();
                if !is_passed_over && !matches!(entry.value.value, Value::None) {
                    keys.insert(letters(&key_name(entry)).collect());
                    list_used_keys(&entry.value, keys);
                }
            }
        }
        _ => {}
    }
}
