//! Shipping into a folder that has files already.

use crate::support::{Sandbox, fails_saying, succeeds, zip_paths};
use std::fs;

const SHIP: &str = "ship web --output out";

#[test]
fn shipping_again_drops_stale_files_and_keeps_the_users() {
    let sandbox = Sandbox::new();
    sandbox.write("game/assets/old/gone.png", "old");
    sandbox.write("game/assets/edited.txt", "old");
    sandbox.write("game/assets/kept.txt", "old");
    succeeds(&mut sandbox.tool(SHIP));

    fs::remove_dir_all(sandbox.path("game/assets")).unwrap();
    sandbox.write("game/assets/kept.txt", "new");
    sandbox.write("game/out/CNAME", "mine");
    sandbox.write("game/out/assets/edited.txt", "mine");
    succeeds(&mut sandbox.tool(SHIP));

    assert!(!sandbox.has("game/out/assets/old"));
    assert_eq!(sandbox.read("game/out/assets/kept.txt"), "new");
    assert_eq!(sandbox.read("game/out/CNAME"), "mine");
    assert_eq!(sandbox.read("game/out/assets/edited.txt"), "mine");
    for path in zip_paths(&sandbox.path("game/out/rocks-web.zip")) {
        let unwanted = ["gone", "edited", "CNAME", ".zip", ".tierce"];
        assert!(!unwanted.iter().any(|word| path.contains(word)), "{path}");
    }
}

#[test]
fn a_file_of_the_users_is_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("game/out/index.html", "mine");
    let phrases = ["index.html", "--output"];
    fails_saying(&mut sandbox.tool(SHIP), &phrases);
    assert_eq!(sandbox.read("game/out/index.html"), "mine");
    assert!(!sandbox.has("game/out/game.js"));

    fs::remove_file(sandbox.path("game/out/index.html")).unwrap();
    succeeds(&mut sandbox.tool(SHIP));
    sandbox.write("game/out/index.html", "edited");
    fails_saying(&mut sandbox.tool(SHIP), &phrases);
    assert_eq!(sandbox.read("game/out/index.html"), "edited");
}

#[test]
fn a_folder_that_overlaps_the_assets_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("game/assets/ship.png", "art");
    for folder in ["assets/out", "src/../assets", "new/../assets/out", "."] {
        let mut tool = sandbox.tool(&format!("ship web --output {folder}"));
        fails_saying(&mut tool, &["assets", "--output"]);
    }
    assert!(!sandbox.has("game/assets/out"));
}

#[test]
fn a_file_that_was_there_first_stays_the_users_even_if_it_is_the_same() {
    let sandbox = Sandbox::new();
    sandbox.write("game/LICENSE", "terms");
    sandbox.write("game/out/LICENSE", "terms");
    succeeds(&mut sandbox.tool(SHIP));

    fs::remove_file(sandbox.path("game/LICENSE")).unwrap();
    succeeds(&mut sandbox.tool(SHIP));
    assert_eq!(sandbox.read("game/out/LICENSE"), "terms");
}

#[test]
fn a_file_where_a_folder_must_go_is_found_before_anything_is_written() {
    let sandbox = Sandbox::new();
    sandbox.write("game/out/tierce", "mine");
    fails_saying(&mut sandbox.tool(SHIP), &["tierce", "--output"]);
    assert!(!sandbox.has("game/out/game.js"));
}

#[test]
fn a_shipped_file_may_become_a_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("game/assets/levels", "old");
    succeeds(&mut sandbox.tool(SHIP));

    fs::remove_file(sandbox.path("game/assets/levels")).unwrap();
    sandbox.write("game/assets/levels/first", "new");
    succeeds(&mut sandbox.tool(SHIP));
    assert_eq!(sandbox.read("game/out/assets/levels/first"), "new");
}
