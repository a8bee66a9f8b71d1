//! Which package, program and assets are shipped.

use crate::support::{Sandbox, fails_saying, succeeds};

#[test]
fn a_workspace_of_several_games_needs_the_package_named() {
    let sandbox = Sandbox::new();
    let workspace = "[workspace]\nmembers = ['game', 'other']\nresolver = '3'";
    sandbox.write("Cargo.toml", workspace);
    sandbox.add_library("other", "other", "1.0.0", "");
    sandbox.write("assets/shared.png", "");
    let ship = |arguments: &[&str]| {
        let mut tool = sandbox.tool_in(".", &["ship", "web", "--output", "out"]);
        tool.args(arguments);
        tool
    };

    succeeds(&mut ship(&[]));
    assert!(sandbox.has("out/assets/shared.png"));

    sandbox.write("other/src/main.rs", "fn main() {}");
    fails_saying(&mut ship(&[]), &["-p", "other", "rocks"]);
    fails_saying(&mut ship(&["-p", "rock"]), &["`rock`", "rocks"]);
    fails_saying(&mut ship(&["-p", "other"]), &["does not depend on"]);
    succeeds(&mut ship(&["-p", "rocks"]));
}

#[test]
fn a_program_or_an_example_is_chosen_by_name() {
    let sandbox = Sandbox::new();
    sandbox.write("game/src/bin/editor.rs", "fn main() {}");
    sandbox.write("game/examples/demo.rs", "fn main() {}");
    fails_saying(&mut sandbox.tool("ship web"), &["--bin", "editor, rocks"]);
    fails_saying(&mut sandbox.tool("ship web --bin demo"), &["no program"]);

    succeeds(&mut sandbox.tool("ship web --debug --bin editor"));
    let page = sandbox.read("game/target/ship/editor-web/index.html");
    assert!(page.contains("<title>editor<"));
    succeeds(&mut sandbox.tool("ship web --debug --example demo"));
    assert!(sandbox.has("game/target/ship/demo-web/game_bg.wasm"));
}

#[test]
fn the_settings_name_the_asset_folders() {
    let sandbox = Sandbox::new();
    sandbox.set_game("[package.metadata.tierce]\nassets = ['data/maps/', '../music']");
    for file in ["game/assets/a", "game/data/maps/b", "music/c"] {
        sandbox.write(file, "");
    }
    succeeds(&mut sandbox.tool("ship web --debug --output out"));
    assert!(!sandbox.has("game/out/assets"));
    assert!(sandbox.has("game/out/data/maps/b"));
    assert!(sandbox.has("game/out/music/c"));
}

#[test]
fn wrong_settings_are_refused_with_the_manifests_name() {
    let sandbox = Sandbox::new();
    for (setting, cause) in [
        ("titel = 'Rocks'", "unknown field `titel`"),
        ("assets = 'art'", "invalid type"),
        ("assets = ['art']", "no such folder"),
        ("assets = ['.']", "the whole crate"),
        ("assets = ['/art']", "a plain path"),
    ] {
        sandbox.set_game(&format!("[package.metadata.tierce]\n{setting}"));
        fails_saying(&mut sandbox.tool("ship web"), &["Cargo.toml", cause]);
    }
}

#[test]
fn an_asset_may_not_take_the_place_of_another_file() {
    let sandbox = Sandbox::new();
    sandbox.write("game/tierce/page.js", "");
    sandbox.write("game/game.js/a", "");
    for (folder, clash) in [("tierce", "tierce/page.js"), ("game.js", "game.js")] {
        sandbox.set_game(&format!("[package.metadata.tierce]\nassets = ['{folder}']"));
        fails_saying(&mut sandbox.tool("ship web --debug"), &[clash, "rename"]);
    }
}

#[test]
fn outside_a_crate_the_error_says_where_to_run_it() {
    let sandbox = Sandbox::new();
    let mut tool = sandbox.tool_in(".", &["ship", "web"]);
    fails_saying(&mut tool, &["in the folder of its Cargo.toml"]);
}
