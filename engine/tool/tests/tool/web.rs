//! What `ship web` makes.

use crate::support::{Sandbox, fails_saying, succeeds, zip_paths};
use serde_json::{Value, json};
use std::path::Path;

#[test]
fn the_folder_and_its_zip_have_the_page_at_the_top() {
    let sandbox = Sandbox::new();
    sandbox.set_game("[package.metadata.tierce]\ntitle = '<Rocks> & \"{{title}}\"'");
    sandbox.write("game/LICENSE", "mine");
    for private in ["LICENSE~", "LICENSE.bak", "license_keys.txt"] {
        sandbox.write(&format!("game/{private}"), "not for players");
    }
    sandbox.write("game/assets/ship.png", "12345");
    sandbox.write("game/assets/levels/a b#é.toml", "12");
    sandbox.write("game/assets/.DS_Store", "");
    sandbox.write("game/assets/.git/config", "");
    #[cfg(unix)]
    std::os::unix::fs::symlink("nowhere", sandbox.path("game/assets/.#lock")).unwrap();

    let printed = succeeds(&mut sandbox.tool("ship web --output out"));
    let printed: Vec<&Path> = printed.lines().map(Path::new).collect();
    assert_eq!(printed, ["out/index.html", "out/rocks-web.zip"]);

    let paths = zip_paths(&sandbox.path("game/out/rocks-web.zip"));
    let expected = [
        "LICENSE",
        "THIRD-PARTY-NOTICES.txt",
        "assets/levels/a b#é.toml",
        "assets/ship.png",
        "game.js",
        "game.json",
        "game_bg.wasm",
        "index.html",
        "tierce/page.js",
    ];
    assert_eq!(paths, expected);
    for path in paths {
        assert!(sandbox.has(&format!("game/out/{path}")), "{path}");
    }

    let title = "&lt;Rocks&gt; &amp; &quot;{{title}}&quot;";
    let page = format!("<title>{title}</title><h1>{title}</h1>");
    assert_eq!(sandbox.read("game/out/index.html"), page);

    let program = sandbox.path("game/out/game_bg.wasm").metadata().unwrap();
    let downloads: Value = serde_json::from_str(&sandbox.read("game/out/game.json")).unwrap();
    let expected = json!({
        "program": {"path": "game_bg.wasm", "bytes": program.len()},
        "assets": [
            {"path": "assets/levels/a b#é.toml", "bytes": 2},
            {"path": "assets/ship.png", "bytes": 5},
        ],
    });
    assert_eq!(downloads, expected);
}

#[test]
fn a_debug_build_goes_to_the_target_folder_and_has_no_zip() {
    let sandbox = Sandbox::new();
    let mut tool = sandbox.tool("ship web --debug");
    succeeds(tool.env("CARGO_TARGET_DIR", sandbox.path("built")));
    assert!(sandbox.has("built/ship/rocks-web/index.html"));
    assert!(sandbox.has("built/wasm32-unknown-unknown/debug/rocks.wasm"));
    assert!(!sandbox.has("built/ship/rocks-web/rocks-web.zip"));
    assert!(!sandbox.has("game/target"));
}

#[test]
fn the_users_flags_survive_and_a_workspaces_low_opt_level_does_not() {
    let sandbox = Sandbox::new();
    sandbox.set_game("[profile.release.package.'*']\nopt-level = 0");
    let config = "[build]\nrustflags = ['--cfg', 'own_flag']";
    sandbox.write("game/.cargo/config.toml", config);
    sandbox.write(
        "game/src/main.rs",
        "const _: () = assert!(cfg!(own_flag) && cfg!(target_feature = \"simd128\"));
         fn main() {}",
    );
    let check = "fn main() { assert_ne!(std::env::var(\"OPT_LEVEL\").unwrap(), \"0\"); }";
    sandbox.write("tierce/engine/build.rs", check);
    succeeds(&mut sandbox.tool("ship web"));
}

#[test]
fn the_notices_are_of_what_is_linked_and_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.set_game(
        "linked = { path = '../linked' }
         epaint_default_fonts = { path = '../fonts' }
         unused = { path = '../unused', optional = true }
         macros = { path = '../macros' }
         [target.'cfg(windows)'.dependencies]\nwindows-only = { path = '../windows-only' }
         [dev-dependencies]\nfor-tests = { path = '../for-tests' }
         [build-dependencies]\nfor-builds = { path = '../for-builds' }",
    );
    let left_out = [
        "unused",
        "windows-only",
        "for-tests",
        "for-builds",
        "macros",
    ];
    for name in left_out {
        sandbox.add_library(name, name, "1.0.0", "");
    }
    sandbox.add_library("macros", "macros", "1.0.0", "[lib]\nproc-macro = true");
    let repository = "repository = 'https://example.org/linked'";
    sandbox.add_library("linked", "linked", "2.0.0", repository);
    sandbox.write("linked/LICENSE-MIT", "Copyright of the linked crate");
    sandbox.write("linked/LICENSE-APACHE", "Terms that are not a choice");
    sandbox.add_library("fonts", "epaint_default_fonts", "1.0.0", "");
    sandbox.write("fonts/fonts/Hack-Regular.txt", "Copyright of the font");

    succeeds(&mut sandbox.tool("ship web --debug --output out"));
    let notices = sandbox.read("game/out/THIRD-PARTY-NOTICES.txt");
    for phrase in [
        "Rust's standard library",
        "Permission is hereby granted",
        "tierce 0.1.0",
        "linked 2.0.0",
        "Source: https://example.org/linked",
        "Copyright of the linked crate",
        "Terms that are not a choice",
        "Copyright of the font",
    ] {
        assert!(notices.contains(phrase), "no `{phrase}` in:\n{notices}");
    }
    for name in left_out {
        assert!(!notices.contains(name), "`{name}` is in:\n{notices}");
    }
}

#[test]
fn another_version_of_wasm_bindgen_is_refused_before_the_build() {
    let sandbox = Sandbox::new();
    sandbox.add_library("bindgen", "wasm-bindgen", "0.2.1", "");
    let phrases = ["wasm-bindgen 0.2.1,", "cargo install", "--path"];
    fails_saying(&mut sandbox.tool("ship web"), &phrases);
    assert!(!sandbox.has("game/target/wasm32-unknown-unknown"));
}

#[test]
fn the_compilers_errors_are_shown() {
    let sandbox = Sandbox::new();
    sandbox.write("game/src/main.rs", "fn main() { no_such_function() }");
    let phrases = ["no_such_function", "wasm32-unknown-unknown failed"];
    fails_saying(&mut sandbox.tool("ship web --debug"), &phrases);
}
