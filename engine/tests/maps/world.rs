//! A project from LDtk as one world.

use crate::common::{PROJECT, Scratch, assert_error, assets, project};
use serde_json::{Value, json};
use tierce::collision::Body;
use tierce::collision::TileShape::{Empty, OneWay, Solid};
use tierce::maps::{Map, Project};
use tierce::prelude::*;

/// The hall at -32, 8, and a copy of it that is called `Annex` and has these members changed.
fn with_annex(changes: Value) -> Project {
    let mut file: Value = serde_json::from_str(&assets().text(PROJECT).unwrap()).unwrap();
    let mut annex = file["levels"][0].clone();
    annex["identifier"] = json!("Annex");
    for (name, value) in changes.as_object().unwrap() {
        annex[name] = value.clone();
    }
    file["levels"][1] = annex;
    let scratch = Scratch::new();
    scratch.write(PROJECT, file.to_string());
    scratch.assets.ldtk_project(PROJECT).unwrap()
}

#[test]
fn a_point_is_in_the_next_level_from_the_edge_on() {
    let project = project();
    let name_at = |x, y| project.level_at(vec2(x, y)).map(Map::name);
    assert_eq!(name_at(-0.1, 8.0), Some("Hall"));
    assert_eq!(name_at(0.0, 8.0), Some("Yard"));
    assert_eq!(name_at(0.0, 7.9), None);
    assert_eq!(name_at(f32::NAN, 8.0), None);
}

#[test]
fn entities_are_found_in_any_level() {
    let project = project();
    let found = project.object("Crate").unwrap();
    assert_eq!(project.object_by_id(found.id()).unwrap().iid(), "crate");
    assert_eq!(project.objects_of_class("Crate").count(), 1);
    assert_eq!(project.objects().count(), 3);
    let parts = [PROJECT, r#""Crate", "Mark", "Player""#];
    assert_error(project.object("Hero"), &parts);
}

#[test]
fn the_worlds_grid_has_each_levels_cells_in_their_places_and_nothing_between() {
    let project = with_annex(json!({ "worldX": -80, "worldY": -16 }));
    let grid = project.collision_grid("Walls").unwrap();
    assert_eq!(grid.bounds(), Rect::new(-80.0, -16.0, 80.0, 48.0));
    let shape_at = |point| grid.get(grid.cell_at(point));
    for level in project.levels() {
        let corner = level.bounds().min;
        assert_eq!(shape_at(corner + vec2(9.0, 9.0)), OneWay);
        assert_eq!(shape_at(corner + vec2(17.0, 17.0)), Solid);
        assert_eq!(shape_at(corner + vec2(25.0, 17.0)), Empty);
        let own = level.layer("Walls").unwrap().collision_grid().unwrap();
        assert_eq!(own.origin(), corner);
    }
    assert_eq!(shape_at(vec2(-40.0, 4.0)), Empty);
    assert_error(project.collision_grid("Wals"), &[PROJECT, "\"Walls\""]);
    assert_error(project.collision_grid("Entities"), &["neither tiles"]);
}

#[test]
fn a_body_leaves_one_level_and_is_stopped_by_the_wall_of_the_next() {
    let project = with_annex(json!({ "worldX": 16 }));
    let listed = project.collision_grid_of("Walls", &[("Wall", Solid)]);
    let grid = listed.unwrap();
    let mut body = Body::top_down(Rect::new(-16.0, 25.0, 2.0, 2.0));
    body.velocity.x = 100.0;
    body.move_and_slide(&grid);
    assert_eq!(body.position.round(), vec2(15.0, 26.0));

    let shapes = [Empty, Solid, Empty, Empty];
    let asked = project.collision_grid_with("Walls", |cell| shapes[cell.integer() as usize]);
    assert_eq!(asked.unwrap(), grid);
    let misspelt = project.collision_grid_of("Walls", &[("wall", Solid)]);
    assert_error(misspelt, &["\"wall\"", "\"Wall\""]);
}

#[test]
fn a_level_that_overlaps_another_does_not_clear_its_walls() {
    let project = with_annex(json!({ "worldY": 16 }));
    let grid = project.collision_grid("Walls").unwrap();
    assert_eq!(grid.get(grid.cell_at(vec2(-30.0, 25.0))), Solid);
    assert_eq!(grid.get(grid.cell_at(vec2(-30.0, 33.0))), Solid);
}

#[test]
fn storeys_share_no_grid_until_one_is_chosen() {
    let project = with_annex(json!({ "worldDepth": -1 }));
    let parts = [PROJECT, "\"Annex\"", "project.storey(0)"];
    assert_error(project.collision_grid("Walls"), &parts);
    let cellar = project.storey(-1).unwrap();
    assert_eq!(cellar.level_at(vec2(-1.0, 9.0)).unwrap().name(), "Annex");
    assert!(cellar.collision_grid("Walls").is_ok());
    assert_error(project.storey(1), &[PROJECT, r#""-1", "0""#]);
}

#[test]
fn levels_that_are_out_of_line_or_far_apart_share_no_grid() {
    let grid_with =
        |x: i32, y: i32| with_annex(json!({ "worldX": x, "worldY": y })).collision_grid("Walls");
    let parts = [PROJECT, r#""Hall" and "Annex""#, "multiples of 8"];
    assert_error(grid_with(3, 8), &parts);
    for distance in [40_000, i32::MAX, i32::MIN] {
        let parts = [PROJECT, "16777216 cells", "closer together"];
        assert_error(grid_with(distance, distance), &parts);
    }
}
