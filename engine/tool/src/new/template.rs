//! The files of a new game. They are kept in the folder `template`, as a game that builds as it is.

use super::engine::Engine;
use super::names::Names;
use super::replay;
use toml::Value;

// It is not called `Cargo.toml` there, since `cargo package` leaves out a folder that has one.
const MANIFEST: &str = include_str!("../../template/Cargo.toml.in");
pub const PROFILES: &str = include_str!("../../template/profiles.toml");
pub const OWN_WORKSPACE: &str =
    "\n# This game is no part of the workspace around it.\n[workspace]\n";

const README: &str = include_str!("../../template/README.md");
const GITIGNORE: &str = include_str!("../../template/gitignore");
const CLIPPY: &str = include_str!("../../template/clippy.toml");
const MAIN: &str = include_str!("../../template/src/main.rs");
const RULES: &str = include_str!("../../template/src/rules.rs");
const VIEW: &str = include_str!("../../template/src/view.rs");
const TEST: &str = include_str!("../../template/tests/replay.rs");
const REPLAY: &[u8] = include_bytes!("../../template/tests/first.replay");
const STAR: &[u8] = include_bytes!("../../template/assets/star.png");

/// What the template's source and its replay call the game.
const ID: &str = "new-game";
const TITLE: &str = "New Game";

/// Each file's path and bytes.
pub fn files(names: &Names, engine: &Engine) -> [(&'static str, Vec<u8>); 10] {
    let readme = README.replace("{{title}}", &names.title);
    let main = replace_literal(MAIN, TITLE, &names.title);
    let rules = replace_literal(RULES, ID, &names.package);
    let replay = replay::rename_game(REPLAY, ID, &names.package);
    [
        ("Cargo.toml", manifest(names, engine).into()),
        ("README.md", readme.into()),
        (".gitignore", GITIGNORE.into()),
        ("clippy.toml", CLIPPY.into()),
        ("src/main.rs", main.into()),
        ("src/rules.rs", rules.into()),
        ("src/view.rs", VIEW.into()),
        ("tests/replay.rs", TEST.into()),
        ("tests/first.replay", replay),
        ("assets/star.png", STAR.into()),
    ]
}

/// Each blank is filled where the template has it, and never inside the value of another.
fn manifest(names: &Names, engine: &Engine) -> String {
    let mut manifest = String::new();
    for line in MANIFEST.split_inclusive('\n') {
        manifest += &if line.contains("{{engine}}") {
            line.replace("{{engine}}", &engine.to_toml())
        } else if line.contains("{{title}}") {
            line.replace("{{title}}", &Value::from(&*names.title).to_string())
        } else {
            line.replace("{{name}}", &Value::from(&*names.package).to_string())
        };
    }
    manifest
}

/// Replaces a string literal in Rust source.
fn replace_literal(source: &str, old: &str, new: &str) -> String {
    source.replace(&format!("{old:?}"), &format!("{new:?}"))
}
