//! Reading all of an object's properties into a struct.

use crate::common::{PROJECT, Scratch, assert_error, cave, project};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use tierce::prelude::*;

#[derive(Debug, PartialEq, Deserialize)]
struct Player {
    life: u8,
    goal: u32,
    route: Vec<Vec2>,
    hat: Option<String>,
    #[serde(default)]
    top_speed: f32,
}

/// The player, with a text in the project replaced.
fn player_with<T: DeserializeOwned>(old: &str, new: &str) -> Result<T> {
    let project = Scratch::with(PROJECT, old, new)
        .assets
        .ldtk_project(PROJECT)?;
    project.object("Player")?.properties().parse()
}

#[test]
fn a_struct_takes_the_properties_that_it_has_fields_for() {
    let expected = Player {
        life: 3,
        goal: 3,
        route: vec![vec2(-20.0, 12.0), vec2(-12.0, 20.0)],
        hat: None,
        top_speed: 0.0,
    };
    let project = project();
    let properties = project.object("Player").unwrap().properties();
    assert_eq!(properties.parse(), Ok(expected));
}

#[test]
fn an_object_has_the_properties_of_its_tile_and_may_be_read_as_a_map() {
    let map = cave();
    let properties = map.object("prize").unwrap().properties();
    let all: BTreeMap<String, serde_json::Value> = properties.parse().unwrap();
    assert_eq!(all["value"], 5);
    assert_eq!(all["shiny"], true);
}

#[test]
fn a_name_matches_whatever_its_capitals_and_underscores_but_an_exact_one_wins() {
    let with_field = |name: &str, value: &str| {
        let field = format!(
            r#""{name}", "__type": "Int", "__value": {value} }}, {{ "__identifier": "life""#
        );
        player_with::<Player>(r#""life""#, &field).unwrap()
    };
    assert_eq!(with_field("topSpeed", "2").top_speed, 2.0);
    assert_eq!(with_field("Top_speed", "null").top_speed, 0.0);
    assert_eq!(with_field("Life", "9").life, 3);
}

#[test]
fn an_error_names_the_object_and_the_property() {
    let misfit = player_with::<Player>(r#""__value": 3"#, r#""__value": 300"#);
    let parts = [
        PROJECT,
        "\"life\" of object 1 (\"Player\"",
        "\"Hall\"",
        "300",
    ];
    assert_error(misfit, &parts);
    let missing = player_with::<Player>(r#""life""#, r#""lives""#);
    assert_error(
        missing,
        &["\"Player\"", "no property \"life\"", "\"lives\""],
    );
}

#[test]
fn a_reference_to_an_entity_that_is_gone_is_said_to_refer_to_nothing() {
    let dangling = player_with::<Player>(r#""entityIid": "crate""#, r#""entityIid": "gone""#);
    assert_error(dangling, &["\"goal\"", "is not set, or refers to nothing"]);

    let reference = r#"{ "entityIid": "crate", "levelIid": "yard" }"#;
    let scratch = Scratch::with(PROJECT, reference, r#"[{ "entityIid": "gone" }]"#);
    let project = scratch.assets.ldtk_project(PROJECT).unwrap();
    let properties = project.object("Player").unwrap().properties();
    let parts = ["\"goal\"", "an item that is not set, or refers to nothing"];
    assert_error(properties.get::<Vec<u32>>("goal"), &parts);
}
