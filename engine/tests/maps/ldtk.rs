//! What a simulation finds in a project from LDtk.

use crate::common::{PROJECT, Scratch, assert_error, assets, project};
use serde::Deserialize;
use serde_json::{Value, json};
use tierce::maps::{Layer, Map, Side};
use tierce::prelude::*;
use tierce::sim::math::ivec2;

#[test]
fn levels_come_in_order_with_their_places_neighbours_and_fields() {
    let project = project();
    assert!(project.levels().iter().map(Map::name).eq(["Hall", "Yard"]));
    let hall = project.level("Hall").unwrap();
    assert_eq!(hall.bounds(), Rect::new(-32.0, 8.0, 32.0, 20.0));
    assert_eq!(hall.properties().get("music"), Ok("hall.ogg"));
    let neighbour = hall.neighbours().next().unwrap();
    assert_eq!((neighbour.level, neighbour.side), (1, Side::East));
    assert_error(project.level("hall"), &[PROJECT, "\"Hall\", \"Yard\""]);
}

#[test]
fn a_level_in_its_own_file_has_its_layers_from_the_back_to_the_front() {
    let project = project();
    let yard = project.level("Yard").unwrap();
    let names: Vec<_> = yard.layers().map(Layer::name).collect();
    assert_eq!(names, ["Level background", "Hills", "Entities"]);
    assert_eq!(yard.properties().get("dark"), Ok(true));
    let rect = yard.object("Crate").unwrap().rect();
    assert_eq!(rect, Rect::new(16.0, 8.0, 14.0, 8.0));
}

#[test]
fn a_cell_has_its_integer_that_integers_name_and_the_top_tile_of_its_stack() {
    let project = project();
    let walls = project.levels()[0].layer("Walls").unwrap();
    let cell = walls.cell_at(vec2(-23.0, 17.0));
    assert_eq!(cell.rect(), Rect::new(-24.0, 16.0, 8.0, 8.0));
    assert_eq!((cell.integer(), cell.name()), (2, "One_way"));
    let tile = cell.tile().unwrap();
    assert_eq!((tile.id(), tile.class()), (5, "Stone"));
    assert!(tile.has_tag("Stone"));
    assert_eq!(tile.properties().get("data"), Ok("hard"));
    assert_eq!(walls.cell(ivec2(-1, 99)).integer(), 0);
}

#[test]
fn an_entity_has_its_box_around_its_pivot_and_fields_of_every_type() {
    #[derive(Deserialize)]
    struct Icon {
        picture: String,
        region: Rect,
    }
    let project = project();
    let player = project.object("Player").unwrap();
    assert_eq!(player.rect(), Rect::new(-8.0, 8.0, 8.0, 16.0));
    assert_eq!(player.position(), vec2(-4.0, 24.0));
    assert!(player.has_tag("actor"));

    let fields = player.properties();
    assert_eq!(fields.get("life"), Ok(3));
    assert_eq!(fields.get_or("hat", "none"), Ok("none"));
    assert_eq!(fields.get("skin"), Ok([0x11, 0x22, 0x33, 0xff]));
    assert_eq!(
        fields.get("route"),
        Ok([vec2(-20.0, 12.0), vec2(-12.0, 20.0)])
    );
    let goal = project.object_by_id(fields.get("goal").unwrap());
    assert_eq!(goal.unwrap().iid(), "crate");
    let icon: Icon = fields.get("icon").unwrap();
    assert_eq!(icon.picture, "art/tiles.png");
    assert_eq!(icon.region, Rect::new(1.0, 1.0, 8.0, 8.0));
    let parts = [PROJECT, "\"Player\"", "\"Hall\"", "\"life\""];
    assert_error(fields.get::<u8>("lives"), &parts);
}

#[test]
fn numbers_as_a_script_writes_them_give_the_same_project() {
    let scratch = Scratch::with(PROJECT, r#""pxWid": 32"#, r#""pxWid": 32.0"#);
    scratch.replace(PROJECT, r#""__value": 3"#, r#""__value": "3""#);
    scratch.replace(PROJECT, r#""cx": 1"#, r#""cx": "1""#);
    assert_eq!(scratch.assets.ldtk_project(PROJECT).unwrap(), project());
}

#[test]
fn a_tiles_rectangle_may_be_a_list_as_in_the_first_files_of_version_one() {
    let scratch = Scratch::new();
    for (fields, list) in [
        (r#""x": 21, "y": 11, "w": 8, "h": 8"#, "[21, 11, 8, 8]"),
        (r#""x": 1, "y": 1, "w": 8, "h": 8"#, "[1, 1, 8, 8]"),
    ] {
        scratch.replace(PROJECT, fields, &format!(r#""srcRect": {list}"#));
    }
    assert_eq!(scratch.assets.ldtk_project(PROJECT).unwrap(), project());

    scratch.replace(PROJECT, "srcRect", "other");
    let parts = [PROJECT, "\"Player\"", "no rectangle"];
    assert_error(scratch.assets.ldtk_project(PROJECT), &parts);
}

#[test]
fn an_entity_with_one_of_the_editors_icons_has_a_colour_but_no_tile() {
    let project = project();
    let mark = project.object("Mark").unwrap();
    assert!(mark.tile().is_none());
    assert_eq!(mark.color(), Some(Color::hex(0xff8000)));
    let color_of_its_kind = project.object("Crate").unwrap().color();
    assert_eq!(color_of_its_kind, Some(Color::hex(0x804000)));
}

#[test]
fn several_worlds_give_their_levels_in_turn_and_a_column_goes_edge_to_edge() {
    let mut file: Value = serde_json::from_str(&assets().text(PROJECT).unwrap()).unwrap();
    let levels = file["levels"].take();
    file["levels"] = json!([]);
    file["worlds"] = json!([
        { "identifier": "Town", "worldLayout": "Free", "levels": [levels[0]] },
        { "identifier": "Tower", "worldLayout": "LinearVertical", "levels": levels },
    ]);
    let scratch = Scratch::new();
    scratch.write(PROJECT, file.to_string());

    let project = scratch.assets.ldtk_project(PROJECT).unwrap();
    let town = project.world("Town").unwrap();
    let tower = project.world("Tower").unwrap();
    assert_eq!(project.level("Hall"), town.level("Hall"));
    assert_eq!(project.level("Tower/Hall"), tower.level("Hall"));
    assert_eq!(tower.level("Yard").unwrap().bounds().min, vec2(0.0, 20.0));
    assert_eq!(tower.level_at(vec2(1.0, 21.0)).unwrap().name(), "Yard");
    assert_eq!(town.level_at(vec2(1.0, 21.0)), None);

    assert_error(project.world("Twon"), &[PROJECT, "\"Tower\", \"Town\""]);
    let parts = [PROJECT, "different worlds", "project.world(\"Town\")"];
    assert_error(project.collision_grid("Walls"), &parts);
    assert!(tower.collision_grid("Walls").is_ok());
}
