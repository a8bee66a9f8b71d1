//! Maps travel in replays.

use crate::common::{CAVE, ENDLESS, Scratch, cave, project};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tierce::collision::TileShape;
use tierce::maps::{Map, Project};
use tierce::prelude::*;
use tierce::replay::{Label, Recorder, Verdict, read_setup, verify_bytes};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Levels {
    map: Map,
    project: Project,
    unused: Map,
}

/// Walks along the ground, and adds up the tiles there.
#[derive(Clone, Serialize, Deserialize)]
struct Walker {
    position: Vec2,
    sum: u32,
}

impl Simulation for Walker {
    const ID: &str = "walker";
    type Action = Button;
    type Setup = Levels;
    type Event = ();

    fn new(levels: &Levels, _seed: u64) -> Result<Self> {
        Ok(Self {
            position: levels.map.object("pond")?.position(),
            sum: levels.map.properties().get("lives")?,
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        self.position.x += 1.0;
        let ground = tick.setup().map.layer("Ground").unwrap();
        if let Some(tile) = ground.cell_at(self.position + vec2(0.0, 32.0)).tile() {
            self.sum += tile.id();
        }
    }
}

fn record(levels: &Levels) -> Vec<u8> {
    let run = Run::<Walker>::new(levels.clone(), 1).unwrap();
    let mut recorder = Recorder::new(run, Label::default(), None).unwrap();
    for _ in 0..60 {
        recorder.step(Input::default()).unwrap();
    }
    assert!(recorder.run().state().sum > 100);
    recorder.finished_copy(0.0).unwrap()
}

#[test]
fn a_replay_carries_its_maps_exactly_and_verifies() {
    let scratch = Scratch::with(
        CAVE,
        r#"name="pond" x="0""#,
        r#"name="pond" rotation="-0" x="0""#,
    );
    let levels = Levels {
        map: scratch.assets.tiled_map(CAVE).unwrap(),
        project: project(),
        unused: Map::default(),
    };
    let replay = record(&levels);
    assert_eq!(verify_bytes::<Walker>(&replay).verdict, Verdict::Ok);

    scratch.write("walk.replay", replay);
    let stored: Levels = read_setup(scratch.path("walk.replay")).unwrap();
    assert_eq!(stored, levels);
    let pond = stored.map.object("pond").unwrap();
    assert!(pond.rotation().is_sign_negative());
}

/// The file is never made again: it stands for the maps in replays that players already have.
#[test]
fn maps_that_were_stored_earlier_still_read_as_the_same_maps() {
    let stored = include_str!("../data/stored_maps.json");
    let levels: Levels = serde_json::from_str(stored).unwrap();
    let today = Levels {
        map: cave(),
        project: project(),
        unused: Map::default(),
    };
    let mut expected = json!(today);
    remove_newer_fields(&mut expected);
    // A stored point keeps its value, which was measured from its level's corner.
    let player = &mut expected["project"]["levels"][0]["layers"][1]["objects"][0];
    player["properties"]["route"] = json!([[12, 4], [20, 12]]);
    assert_eq!(levels, serde_json::from_value(expected).unwrap());

    // It lists no classes, so none is refused.
    let ground = levels.map.layer("Ground").unwrap();
    assert!(
        ground
            .collision_grid_of(&[("Lava", TileShape::Solid)])
            .is_ok()
    );
}

fn remove_newer_fields(value: &mut Value) {
    match value {
        Value::Object(members) => {
            for name in ["object_classes", "tile_classes", "color", "has_icon"] {
                members.remove(name);
            }
            for member in members.values_mut() {
                remove_newer_fields(member);
            }
        }
        Value::Array(items) => {
            for item in items {
                remove_newer_fields(item);
            }
        }
        _ => {}
    }
}

#[test]
fn tiles_that_lie_far_apart_take_little_room() {
    let scratch = Scratch::with(ENDLESS, r#"x="2" y="0""#, r#"x="900000" y="900000""#);
    let map = scratch.assets.tiled_map(ENDLESS).unwrap();
    assert_eq!(map.layer("Ground").unwrap().cells().count(), 3);
    assert!(serde_json::to_string(&map).unwrap().len() < 2000);
}
