//! What a wrong name gives.

use crate::common::{CAVE, Scratch, assert_error, project};
use std::sync::Mutex;
use tierce::collision::TileShape::Solid;
use tierce::maps::{Map, Project};

/// Keeps the warnings of all the tests in this program.
struct Warnings(Mutex<Vec<String>>);

impl log::Log for Warnings {
    fn enabled(&self, _metadata: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        self.0.lock().unwrap().push(record.args().to_string());
    }

    fn flush(&self) {}
}

#[test]
fn a_kind_of_entity_that_is_not_defined_is_one_warning() {
    static WARNINGS: Warnings = Warnings(Mutex::new(Vec::new()));
    log::set_logger(&WARNINGS).unwrap();
    log::set_max_level(log::LevelFilter::Warn);

    let project = project();
    for class in ["Crat", "Ghost", "Crat"] {
        assert_eq!(project.objects_of_class(class).count(), 0);
        for level in project.levels() {
            assert_eq!(level.objects_of_class(class).count(), 0);
        }
    }
    let mut warnings = WARNINGS.0.lock().unwrap().clone();
    warnings.retain(|warning| warning.contains("kind of entity"));
    let expected = "ldtk/project.ldtk: the project has no kind of entity \"Crat\"; \
                    it has \"Crate\", \"Ghost\", \"Mark\", \"Player\"";
    assert_eq!(warnings, [expected]);
}

#[test]
fn a_grid_may_list_a_class_that_no_cell_has_but_not_one_that_no_tileset_has() {
    let unused = r#"<tile id="70" class="Lava"/></tileset>"#;
    let scratch = Scratch::with("sets/tiles.tsx", "</tileset>", unused);
    let map = scratch.assets.tiled_map(CAVE).unwrap();
    let ground = map.layer("Ground").unwrap();
    assert!(ground.collision_grid_of(&[("Lava", Solid)]).is_ok());
    let parts = [CAVE, "\"Ground\"", "\"lava\"", "\"Lava\""];
    assert_error(ground.collision_grid_of(&[("lava", Solid)]), &parts);

    // No tile in this level has the tag.
    let project = project();
    let with_tag = |tag| project.collision_grid_of("Hills", &[(tag, Solid)]);
    assert!(with_tag("Stone").is_ok());
    assert_error(with_tag("Stones"), &["\"Stone\""]);
}

#[test]
fn a_default_says_that_it_was_not_loaded() {
    let map = Map::default();
    let project = Project::default();
    for error in [
        map.layer("Walls").unwrap_err(),
        map.object("Hero").unwrap_err(),
        map.properties().get::<u8>("lives").unwrap_err(),
        project.level("Hall").unwrap_err(),
        project.object("Hero").unwrap_err(),
        project.collision_grid("Walls").unwrap_err(),
    ] {
        let message = error.to_string();
        assert!(message.starts_with("the "), "{message}");
        assert!(message.contains("the empty default"), "{message}");
    }
}
