//! Maps travel in replays.

use crate::common::{CAVE, ENDLESS, Scratch, cave, project};
use serde::{Deserialize, Serialize};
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
    assert_eq!(levels.map, cave());
    assert_eq!(levels.project, project());
}

#[test]
fn tiles_that_lie_far_apart_take_little_room() {
    let scratch = Scratch::with(ENDLESS, r#"x="2" y="0""#, r#"x="900000" y="900000""#);
    let map = scratch.assets.tiled_map(ENDLESS).unwrap();
    assert_eq!(map.layer("Ground").unwrap().cells().count(), 3);
    assert!(serde_json::to_string(&map).unwrap().len() < 2000);
}
