//! Changes one field of any value. It works on the value's JSON, and so needs to know no packet.

use super::choices::Choices;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The edges of the fields' types and of the protocol's limits, from the smallest up.
const WILD_NUMBERS: [u64; 18] = [
    0,
    1,
    4,
    37,
    128,
    255,
    1024,
    i16::MAX as u64,
    u16::MAX as u64,
    1 << 20,
    17 << 20,
    (17 << 20) + 1,
    i32::MAX as u64,
    1 << 31,
    u32::MAX as u64 - 1,
    u32::MAX as u64,
    1 << 37,
    u64::MAX,
];
const WILD_FLOATS: [f64; 6] = [0.0, -1.0, 1e-300, 0.01, 1000.0, 1e300];

/// Text that would do harm in a terminal or as a path.
pub fn wild_text(choices: &mut Choices) -> String {
    let texts = [
        "\x1b[2J\x1b]0;title\x07",
        "../../escaped",
        "line\r\nforged",
        "\u{9b}31m\u{202e}",
        "é\0",
        "",
    ];
    choices.pick(&texts).repeat(choices.pick(&[1, 1, 8, 60]))
}

/// The value with one field changed. It stays the same if no change that is tried fits its type.
pub fn mutated<T: Clone + Serialize + DeserializeOwned>(value: &T, choices: &mut Choices) -> T {
    const TRIES: usize = 3;
    for _ in 0..TRIES {
        let mut json = serde_json::to_value(value).unwrap();
        mutate(&mut json, choices);
        if let Ok(changed) = serde_json::from_value(json) {
            return changed;
        }
    }
    value.clone()
}

pub fn mutate(json: &mut Value, choices: &mut Choices) {
    match json {
        Value::Null => *json = choices.pick(&WILD_NUMBERS).into(),
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(number) if number.is_f64() => *json = choices.pick(&WILD_FLOATS).into(),
        Value::Number(number) => *json = other_number(number.as_i64().unwrap_or(0), choices),
        Value::String(text) => *text = wild_text(choices),
        Value::Array(items) => mutate_list(items, choices),
        Value::Object(fields) => {
            let index = choices.below(fields.len());
            if let Some(field) = fields.values_mut().nth(index) {
                mutate(field, choices);
            }
        }
    }
}

fn other_number(number: i64, choices: &mut Choices) -> Value {
    match choices.below(5) {
        0 | 1 => (number + choices.pick(&[1, -1, 2, -2, 20, -20, 200])).into(),
        2 | 3 => choices.pick(&WILD_NUMBERS).into(),
        _ => choices.pick(&[Value::Null, i16::MIN.into(), 3.into()]),
    }
}

fn mutate_list(items: &mut Vec<Value>, choices: &mut Choices) {
    let Some(last) = items.last().cloned() else {
        items.push(choices.byte().into());
        return;
    };
    match choices.below(8) {
        0 => items.truncate(choices.below(items.len())),
        1 => items.resize(items.len() + choices.pick(&[1, 30, 150]), last),
        _ => {
            let index = choices.below(items.len());
            mutate(&mut items[index], choices);
        }
    }
}
