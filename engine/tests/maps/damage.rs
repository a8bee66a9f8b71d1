//! A damaged file or a damaged replay gives an error or a map, and never a panic or a hang.

use crate::common::{CAVE, CAVE_JSON, ENDLESS, PROJECT, Scratch, YARD};
use crate::common::{COMPRESSED_CELLS, base64_data, map_of};
use crate::common::{assert_error, assets, cave, project, screen};
use serde_json::{Value, json};
use std::ops::Range;
use tierce::app::Offscreen;
use tierce::maps::{Map, MapRenderer};
use tierce::prelude::*;

/// What each number of a file is replaced with in turn.
const NUMBERS: [&str; 6] = ["0", "-1", "2147483647", "4294967295", "-2147483648", "1e38"];

/// Each file is cut, and has a byte changed, at this many places.
const PLACES: usize = 60;

/// Every damaged form of a text.
fn damaged(text: &str) -> Vec<Vec<u8>> {
    let mut rng = Rng::new(1);
    let bytes = text.as_bytes();
    let mut forms = Vec::new();
    for place in 0..PLACES {
        let position = place * bytes.len() / PLACES;
        forms.push(bytes[..position].to_vec());
        let mut changed = bytes.to_vec();
        changed[position] ^= 1 << rng.below(8);
        forms.push(changed);
    }
    for number in numbers_in(text) {
        for replacement in NUMBERS {
            let mut changed = text.to_owned();
            changed.replace_range(number.clone(), replacement);
            forms.push(changed.into_bytes());
        }
    }
    forms
}

/// Where its runs of digits are, apart from the empty cells of a layer, which are many and alike.
fn numbers_in(text: &str) -> Vec<Range<usize>> {
    let mut numbers = Vec::new();
    let mut start = 0;
    for run in text
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
    {
        if run[0].is_ascii_digit() && !text[start..].starts_with("0,0,") {
            numbers.push(start..start + run.len());
        }
        start += run.len();
    }
    numbers
}

/// Uses maps as a game might, and counts them.
struct Player {
    screen: Offscreen,
    renderer: MapRenderer,
    played: usize,
    refused: usize,
}

impl Player {
    fn new() -> Self {
        Self {
            screen: screen(),
            renderer: MapRenderer::new(&assets()),
            played: 0,
            refused: 0,
        }
    }

    fn play<E>(&mut self, maps: Result<Vec<Map>, E>) {
        let Ok(maps) = maps else {
            self.refused += 1;
            return;
        };
        for map in &maps {
            look_into(map);
            let draw = |canvas: &mut Canvas| self.renderer.draw(canvas, map, u32::MAX);
            self.screen.draw(draw).unwrap();
        }
        self.played += 1;
    }

    #[track_caller]
    fn assert_both_outcomes(&self) {
        assert!(self.played > 100, "{} were played", self.played);
        assert!(self.refused > 100, "{} were refused", self.refused);
    }
}

fn look_into(map: &Map) {
    for layer in map.layers() {
        for cell in layer.cells().chain([layer.cell_at(Vec2::MAX)]) {
            assert!(cell.rect().size().is_finite());
            if let Some(tile) = cell.tile() {
                assert!(!tile.picture().is_empty());
            }
        }
        if let Ok(grid) = layer.collision_grid() {
            assert!(grid.bounds().size().is_finite());
        }
    }
    for object in map.objects() {
        assert!(object.rect().size().is_finite());
        assert!(object.properties().get::<bool>("missing").is_err());
    }
}

fn play_damaged(files: &[&str], load: impl Fn(&Assets) -> Result<Vec<Map>>) {
    let scratch = Scratch::new();
    let mut player = Player::new();
    for file in files {
        for form in damaged(&assets().text(file).unwrap()) {
            scratch.write(file, form);
            player.play(load(&scratch.assets));
        }
        scratch.restore(file);
    }
    player.assert_both_outcomes();
}

#[test]
fn damaged_xml_gives_an_error_or_a_map() {
    let files = [CAVE, "sets/tiles.tsx", "sets/coin.tx"];
    play_damaged(&files, |assets| Ok(vec![assets.tiled_map(CAVE)?]));
}

#[test]
fn damaged_json_gives_an_error_or_a_map() {
    play_damaged(&[CAVE_JSON], |assets| {
        Ok(vec![assets.tiled_map(CAVE_JSON)?])
    });
    let files = [ENDLESS, "sets/tiles.tsj", "sets/coin.tj"];
    play_damaged(&files, |assets| Ok(vec![assets.tiled_map(ENDLESS)?]));
}

#[test]
fn a_damaged_project_gives_an_error_or_levels() {
    let load = |assets: &Assets| {
        let project = assets.ldtk_project(PROJECT)?;
        if let Ok(grid) = project.collision_grid("Walls") {
            assert!(grid.bounds().size().is_finite());
        }
        Ok(project.levels().to_vec())
    };
    play_damaged(&[PROJECT, YARD], load);
}

#[test]
fn damaged_compressed_cells_give_an_error_or_a_map() {
    let scratch = Scratch::new();
    let mut refused = 0;
    for (compression, text) in COMPRESSED_CELLS {
        for position in 0..text.len() {
            for replacement in ["A", "/", "g", ""] {
                let mut text = text.to_owned();
                text.replace_range(position..=position, replacement);
                let data = base64_data(compression, &text);
                refused += usize::from(map_of(&scratch, &data).is_err());
            }
        }
    }
    assert!(refused > 100);
}

#[test]
fn a_damaged_stored_map_gives_an_error_or_a_map() {
    let mut player = Player::new();
    for map in project().levels().iter().chain([&cave()]) {
        for form in damaged(&serde_json::to_string(map).unwrap()) {
            player.play(serde_json::from_slice(&form).map(|map| vec![map]));
        }
    }
    player.assert_both_outcomes();
}

#[test]
fn a_stored_map_cannot_name_a_picture_outside_the_assets() {
    for path in ["../tall.png", "/tall.png", r"..\tall.png", "C:tall.png"] {
        let mut stored: Value = json!(cave());
        stored["pictures"][0]["path"] = path.into();
        let result = serde_json::from_value::<Map>(stored).map_err(tierce::Error::invalid);
        assert_error(result, &["not a path in the assets folder"]);
    }
}
