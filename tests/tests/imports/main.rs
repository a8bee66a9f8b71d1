//! The shape of the source: no crate imports in a circle, and the engine keeps its layers.
//!
//! An import is a `use`, or a path in the code such as `crate::graphics::Canvas`. It is followed
//! through re-exports to the file that defines the item. Tests and doc links are not imports.
//!
//! To look at another checkout, name its top folder in the environment variable `IMPORTS_OF`.

mod circles;
mod layers;
mod made_up;
mod modules;
mod paths;
mod resolve;

use modules::{Crate, read_sources};
use std::path::PathBuf;

const ENGINE: &str = "engine/src";
const SOURCE_FOLDERS: [&str; 4] = ["engine/pacing/src", "engine/core/src", ENGINE, "game/src"];

fn checkout() -> PathBuf {
    match std::env::var_os("IMPORTS_OF") {
        Some(folder) => folder.into(),
        None => concat!(env!("CARGO_MANIFEST_DIR"), "/..").into(),
    }
}

#[test]
fn no_crate_imports_in_a_circle_and_the_engine_keeps_its_layers() {
    let mut report = String::new();
    for folder in SOURCE_FOLDERS {
        let path = checkout().join(folder);
        if !path.is_dir() {
            report += &format!("{folder} is missing\n");
            continue;
        }
        let library = Crate::parse(&read_sources(&path));
        let imports = resolve::imports(&library);
        assert!(!imports.is_empty(), "no imports were found in {folder}");

        let mut faults = circles::find(&imports);
        if folder == ENGINE {
            faults.extend(layers::imports_of_the_command_line(&imports));
            faults.extend(layers::leaks_of_the_platform(&library));
            faults.extend(layers::imports_through_the_root(&library));
        }
        for fault in faults {
            report += &format!("{folder}: {fault}\n");
        }
    }
    assert!(report.is_empty(), "\n{report}");
}
