//! Files that cannot be read are refused with the cause.

use crate::common::{CAVE, CAVE_JSON, ENDLESS, PROJECT, Scratch, YARD, assert_error, assets};

#[track_caller]
fn assert_refused(path: &str, old: &str, new: &str, parts: &[&str]) {
    let result = Scratch::with(path, old, new).assets.tiled_map(CAVE);
    assert_error(result, &[&["cave.tmx"], parts].concat());
}

#[test]
fn what_is_not_supported_is_named() {
    for projection in ["isometric", "hexagonal", "staggered", "oblique"] {
        assert_refused(CAVE, "orthogonal", projection, &[projection]);
    }
    assert_refused(CAVE, "\"csv\"", "\"hex\"", &["\"hex\""]);
    let overlay = r#"name="Ground" mode="overlay""#;
    assert_refused(CAVE, r#"name="Ground""#, overlay, &["Ground", "overlay"]);
    let embedded = r#"<image format="png"><data/></image><image "#;
    assert_refused("sets/tiles.tsx", "<image ", embedded, &["embedded"]);

    let scratch = Scratch::new();
    scratch.write("art/tiles.png", b"GIF89a and so on");
    assert_error(scratch.assets.tiled_map(CAVE), &["tiles.png", "GIF"]);
}

#[test]
fn a_missing_file_is_named_with_the_map_that_needs_it() {
    assert_refused("sets/tiles.tsx", "tiles.png", "gone.png", &["gone.png"]);
    assert_refused(CAVE, "tiles.tsx", "gone.tsx", &["gone.tsx"]);
    assert_refused(CAVE, "coin.tx", "gone.tx", &["object 2", "gone.tx"]);
    for gone in ["tiles.png", "Yard.ldtkl"] {
        let result = Scratch::with(PROJECT, gone, "gone")
            .assets
            .ldtk_project(PROJECT);
        assert_error(result, &["project.ldtk", "gone"]);
    }
}

#[test]
fn a_path_may_not_leave_the_assets() {
    for path in ["../../tall.png", "/art/tall.png", "C:/art/tall.png"] {
        assert_refused(CAVE, "../art/tall.png", path, &[path, "outside the assets"]);
    }
}

#[test]
fn a_fault_in_a_layer_is_an_error_with_its_place() {
    assert_refused(CAVE, "1,2,0,4", "1,2,0,99", &["cell 3, 4", "no tile 90"]);
    assert_refused(CAVE, "1,2,0,4", "1,2,0", &["Ground", "47 of 48"]);
    assert_refused(CAVE, "1,2,0,4", "1,2,0,x", &[":22:3:", "\"x\""]);
}

#[test]
fn a_file_of_another_kind_or_age_says_what_it_is() {
    let assets = assets();
    assert_error(assets.tiled_map(PROJECT), &["ldtk_project"]);
    assert_error(assets.tiled_map("sets/tiles.tsx"), &["<tileset>"]);
    assert_error(assets.tiled_map("sets/tiles.tsj"), &["a Tiled tileset"]);
    assert_error(assets.ldtk_project(CAVE_JSON), &["not an LDtk project"]);
    assert_error(assets.ldtk_project(YARD), &["one level"]);
    let old = Scratch::with(PROJECT, "1.5.3", "0.9.3");
    assert_error(old.assets.ldtk_project(PROJECT), &["LDtk 0.9.3"]);
}

#[test]
fn files_that_refer_to_themselves_are_refused() {
    let circular = r#"<object template="coin.tx" "#;
    assert_refused("sets/coin.tx", "<object ", circular, &["template"]);
    assert_refused(CAVE, "../sets/tiles.tsx", "cave.tmx", &["not <tileset>"]);
    let scratch = Scratch::with(PROJECT, "project/Yard.ldtkl", "project.ldtk");
    assert_error(scratch.assets.ldtk_project(PROJECT), &["LDtk level"]);
}

#[test]
fn a_small_file_cannot_ask_for_much_memory_or_stack() {
    let huge = r#"name="Ground" width="4000000000""#;
    assert_refused(CAVE, r#"name="Ground" width="8""#, huge, &["more than"]);
    let deep = format!(
        "{}{}</map>",
        "<group>".repeat(9999),
        "</group>".repeat(9999)
    );
    assert_refused(CAVE, "</map>", &deep, &["nested"]);
    let entities = r#"<!DOCTYPE map [<!ENTITY a "b">]><map "#;
    assert_refused(CAVE, "<map ", entities, &["entities"]);

    let distant = Scratch::with(ENDLESS, r#"x="2""#, r#"x="2147483647""#);
    assert_error(distant.assets.tiled_map(ENDLESS), &["from the origin"]);
    let wide = Scratch::with(YARD, r#""width": 14"#, r#""width": 1e30"#);
    assert_error(wide.assets.ldtk_project(PROJECT), &["Crate", "more than"]);
}
