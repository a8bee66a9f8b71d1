//! What a simulation finds in a map from Tiled.

use crate::common::{CAVE, CAVE_JSON, ENDLESS, Scratch, assert_error, assets, cave};
use crate::common::{COMPRESSED_CELLS, base64_data, map_of};
use serde::Deserialize;
use serde_json::{Value, json};
use tierce::maps::{Layer, LayerKind, Map, Object, ObjectShape, Tile};
use tierce::prelude::*;
use tierce::sim::math::ivec2;

/// All that is stored of a map, apart from its file's name.
fn contents(map: &Map) -> Value {
    let mut value = json!(map);
    value["file"] = Value::Null;
    value["name"] = Value::Null;
    value
}

#[test]
fn the_json_that_tiled_exports_gives_the_same_map() {
    let from_json = assets().tiled_map(CAVE_JSON).unwrap();
    assert_eq!(contents(&from_json), contents(&cave()));

    let mixed = Scratch::with(CAVE, "tiles.tsx", "tiles.tsj");
    mixed.replace("sets/coin.tx", "tiles.tsx", "tiles.tsj");
    assert_eq!(mixed.assets.tiled_map(CAVE).unwrap(), cave());
}

#[test]
fn embedded_assets_and_roundabout_paths_give_the_same_map() {
    let embedded = tierce::embed!("$CARGO_MANIFEST_DIR/tests/data/maps");
    assert_eq!(embedded.tiled_map(CAVE).unwrap(), cave());
    let roundabout = embedded.tiled_map("./sets/../levels/cave.tmx");
    assert_eq!(roundabout.unwrap(), cave());

    let windows = Scratch::with(CAVE, "../sets/tiles.tsx", r"..\sets\tiles.tsx");
    assert_eq!(windows.assets.tiled_map(CAVE).unwrap(), cave());
}

#[test]
fn a_file_as_windows_saves_it_gives_the_same_map() {
    let scratch = Scratch::new();
    let text = format!("\u{feff}{}", assets().text(CAVE).unwrap()).replace('\n', "\r\n");
    scratch.write(CAVE, &text);
    assert_eq!(scratch.assets.tiled_map(CAVE).unwrap(), cave());

    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    scratch.write(CAVE, utf16);
    assert_eq!(scratch.assets.tiled_map(CAVE).unwrap(), cave());
}

#[test]
fn json_as_a_script_writes_it_gives_the_same_map() {
    let scratch = Scratch::with(CAVE_JSON, r#""height":6"#, r#""height":6.0"#);
    scratch.replace(CAVE_JSON, r#""tilewidth":8"#, r#""tilewidth":"8""#);
    scratch.replace(CAVE_JSON, r#""value":3"#, r#""value":"3""#);
    scratch.replace(CAVE_JSON, r#""name":"""#, r#""name":null"#);
    let map = scratch.assets.tiled_map(CAVE_JSON).unwrap();
    assert_eq!(contents(&map), contents(&cave()));

    scratch.replace(CAVE_JSON, r#""width":8"#, r#""width":8.5"#);
    assert_error(scratch.assets.tiled_map(CAVE_JSON), &["cave.tmj", "8.5"]);
}

#[test]
fn every_encoding_of_a_layer_gives_the_same_cells() {
    let scratch = Scratch::new();
    let load = |data: &str| map_of(&scratch, data).unwrap();
    let csv = load(r#"<data encoding="csv">1,0,2147483650,3</data>"#);
    let flipped = csv.layer("Ground").unwrap().cell(ivec2(0, 1)).tile();
    assert_eq!(flipped.map(Tile::id), Some(1));
    assert!(flipped.is_some_and(Tile::is_flipped_horizontally));

    let elements = r#"<data><tile gid="1"/><tile/><tile gid="2147483650"/><tile gid="3"/></data>"#;
    assert_eq!(load(elements), csv);
    for (compression, text) in COMPRESSED_CELLS {
        let data = base64_data(compression, text);
        assert_eq!(load(&data), csv, "{compression}");
    }
}

#[test]
fn groups_pass_their_offset_and_visibility_on_and_follow_their_members() {
    let map = cave();
    let names: Vec<_> = map.layers().map(Layer::name).collect();
    let expected = [
        "Sky", "Ground", "Trees", "Front", "Things", "Shapes", "Notes",
    ];
    assert_eq!(names, expected);

    let trees = map.layer("Front/Trees").unwrap();
    assert_eq!(trees.offset(), vec2(2.0, 3.0));
    assert_eq!(trees.cell_at(vec2(2.0, 19.0)).position(), ivec2(0, 2));
    assert_eq!(trees.cell_at(vec2(1.9, 18.9)).position(), ivec2(-1, 1));
    assert!(!map.layer("Shapes").unwrap().is_visible());

    let group = map.layer("Front").unwrap();
    assert_eq!(group.kind(), LayerKind::Group);
    assert_eq!(group.properties().get("depth"), Ok(2));
}

#[test]
fn an_infinite_map_has_negative_cells_and_is_as_large_as_its_tiles() {
    let map = assets().tiled_map(ENDLESS).unwrap();
    assert_eq!(map.bounds(), Rect::new(-32.0, -16.0, 64.0, 32.0));
    let cells = map.layer("Ground").unwrap().cells();
    let found: Vec<_> = cells.map(|cell| (cell.position(), cell.name())).collect();
    let expected = [
        (ivec2(-3, -2), ""),
        (ivec2(-4, -1), "SlopeUp"),
        (ivec2(3, 1), "one_way"),
    ];
    assert_eq!(found, expected);
    assert_eq!(map.layer("Empty").unwrap().cells().count(), 0);
    assert_eq!(map.object("prize").unwrap().class(), "Coin");
}

#[test]
fn objects_of_every_shape_are_where_the_editor_shows_them() {
    let map = cave();
    let rect = |name| map.object(name).unwrap().rect();
    assert_eq!(rect("door"), Rect::new(8.0, 8.0, 4.0, 6.0));
    assert_eq!(rect("Start"), Rect::new(5.0, 6.0, 0.0, 0.0));
    assert_eq!(rect("prize"), Rect::new(48.0, 16.0, 8.0, 8.0));
    assert_eq!(rect("tree"), Rect::new(40.0, 3.0, 24.0, 10.0));
    assert_eq!(rect("roof"), Rect::new(10.0, 10.0, 2.0, 4.0));

    let shape = |name| map.object(name).unwrap().shape();
    let roof = [vec2(10.0, 10.0), vec2(10.0, 14.0), vec2(12.0, 14.0)];
    assert_eq!(shape("roof"), ObjectShape::Polygon(&roof));
    assert_eq!(
        shape("path"),
        ObjectShape::Polyline(&[Vec2::X, vec2(4.0, 5.0)])
    );
    assert_eq!(shape("door"), ObjectShape::Rectangle);
    assert_eq!(shape("pond"), ObjectShape::Ellipse);
    assert_eq!(shape("Start"), ObjectShape::Point);
    assert_eq!(shape("sign"), ObjectShape::Text("Keep out"));
}

#[test]
fn an_object_has_the_class_and_the_properties_of_its_template_and_its_tile() {
    let map = cave();
    let value = |coin: Object| coin.properties().get("value").unwrap();
    let values: Vec<u32> = map.objects_of_class("Coin").map(value).collect();
    assert_eq!(values, [1, 5]);

    let prize = map.object("prize").unwrap().properties();
    assert_eq!(prize.get("sound"), Ok("sets/ding.wav"));
    assert_eq!(prize.get("shiny"), Ok(true));
    assert!(prize.names().eq(["sound", "value", "shiny"]));
}

#[test]
fn properties_read_as_the_types_that_a_game_asks_for() {
    #[derive(Debug, PartialEq, Deserialize)]
    enum Weather {
        Rain,
    }
    let map = cave();
    let properties = map.properties();
    assert_eq!(properties.get("gravity"), Ok(0.25));
    assert_eq!(properties.get("lives"), Ok(3.0));
    assert_eq!(properties.get("story"), Ok("Höhle\nof two lines"));
    assert_eq!(properties.get("light"), Ok([0x11, 0x22, 0x33, 0x80]));
    assert_eq!(properties.get("weather"), Ok(Weather::Rain));
    assert_eq!(properties.get_or("wind", 7), Ok(7));

    let door = map.object("door").unwrap().properties();
    assert_eq!(door.get("speed"), Ok(2));
    assert_eq!(door.get("lock"), Ok(None::<u32>));
    let key = map.object_by_id(door.get("key").unwrap());
    assert_eq!(key.unwrap().name(), "prize");
}

#[test]
fn classes_and_lists_read_as_structs_and_vectors() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Boss {
        life: u8,
    }
    let added = r#"<properties>
        <property name="boss" type="class" propertytype="Boss">
            <properties><property name="life" type="int" value="9"/></properties>
        </property>
        <property name="waves" type="list"><item type="int" value="4"/><item type="float" value="1.5"/></property>"#;
    let scratch = Scratch::with(CAVE, "<properties>", added);
    let map = scratch.assets.tiled_map(CAVE).unwrap();
    assert_eq!(map.properties().get("boss"), Ok(Boss { life: 9 }));
    assert_eq!(map.properties().get("waves"), Ok(vec![4.0, 1.5]));
}

#[test]
fn a_wrong_name_or_type_is_an_error_that_says_where_and_what_there_is() {
    let map = cave();
    assert_error(map.layer("Grund"), &[CAVE, "\"Grund\"", "\"Ground\""]);
    assert_error(map.object("start"), &[CAVE, "\"Start\"", "\"door\""]);
    let door = map.object("door").unwrap().properties();
    let parts = [CAVE, "object 4", "\"door\"", "\"sped\"", "\"speed\""];
    assert_error(door.get::<f32>("sped"), &parts);
    assert_error(door.get_or("speed", true), &["\"speed\"", "a boolean"]);
    assert_error(door.get::<u32>("lock"), &["\"lock\"", "is not set"]);
}
