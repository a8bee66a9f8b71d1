//! The crate that `new` makes.

use crate::support::{Sandbox, TOOL, fails_saying, succeeds};
use std::fs;
use std::path::Path;
use std::process::Command;
use toml::Table;

const TOOL_SOURCE: &str = env!("CARGO_MANIFEST_DIR");

fn new(sandbox: &Sandbox, folder: &str, engine: &str) -> Command {
    sandbox.tool_in(".", &["new", folder, "--engine", engine])
}

fn manifest(sandbox: &Sandbox, folder: &str) -> Table {
    let text = sandbox.read(&format!("{folder}/Cargo.toml"));
    text.parse().unwrap()
}

/// Where the game says that the engine is.
fn engine_key(sandbox: &Sandbox, folder: &str, key: &str) -> String {
    let engine = &manifest(sandbox, folder)["dependencies"]["tierce"];
    engine[key].as_str().unwrap().to_owned()
}

fn assert_same_folder(found: &str, expected: &Path) {
    assert!(Path::new(found).is_absolute());
    let found = fs::canonicalize(found).unwrap();
    assert_eq!(found, expected.canonicalize().unwrap());
}

fn assert_cargo_reads(sandbox: &Sandbox, folder: &str) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version=1"]);
    succeeds(cargo.current_dir(sandbox.path(folder)));
}

#[test]
fn under_the_templates_own_name_the_game_is_the_one_that_is_tested() {
    let sandbox = Sandbox::new();
    succeeds(&mut new(&sandbox, "new-game", "tierce"));
    let template = Path::new(TOOL_SOURCE).join("template");
    for folder in ["src", "tests", "assets"] {
        for entry in template.join(folder).read_dir().unwrap() {
            let original = entry.unwrap().path();
            let path = original.strip_prefix(&template).unwrap();
            let made = fs::read(sandbox.path("new-game").join(path)).unwrap();
            assert!(made == fs::read(&original).unwrap(), "{path:?}");
        }
    }

    let engines_lints = fs::read_to_string(format!("{TOOL_SOURCE}/../../clippy.toml")).unwrap();
    assert_eq!(sandbox.read("new-game/clippy.toml"), engines_lints);
    assert_eq!(sandbox.read("new-game/.gitignore"), "/target/\n");
    assert!(manifest(&sandbox, "new-game").contains_key("profile"));
}

#[test]
fn any_folders_name_gives_a_valid_crate() {
    let sandbox = Sandbox::new();
    let mut cases = vec![
        ("deep/space_rocks", "space_rocks", "Space Rocks"),
        ("Bob's Game v2.0", "bob-s-game-v2-0", "Bob's Game V2.0"),
        ("2048", "game-2048", "2048"),
        ("test", "game-test", "Test"),
        ("com1", "game-com1", "Com1"),
        ("星", "game-8b06fbc7", "星"),
        ("{{engine}}", "engine", "{{engine}}"),
    ];
    if cfg!(unix) {
        cases.push(("a\"b\\c", "a-b-c", "A\"b\\c"));
    }
    for (folder, name, title) in cases {
        succeeds(&mut new(&sandbox, folder, "tierce"));
        assert_cargo_reads(&sandbox, folder);
        let package = &manifest(&sandbox, folder)["package"];
        assert_eq!(package["name"], name.into());
        assert_eq!(package["metadata"]["tierce"]["title"], title.into());

        let main = sandbox.read(&format!("{folder}/src/main.rs"));
        assert!(main.contains(&format!("= {title:?};")), "{main}");
        let rules = sandbox.read(&format!("{folder}/src/rules.rs"));
        assert!(rules.contains(&format!("ID: &str = \"{name}\";")));
        let replay = fs::read(sandbox.path(folder).join("tests/first.replay")).unwrap();
        assert!(String::from_utf8_lossy(&replay).contains(&format!("\"game\":\"{name}\"")));
    }
}

#[test]
fn the_engine_is_a_repository_a_crate_or_a_git_url() {
    let sandbox = Sandbox::new();
    sandbox.write("tierce/.git/HEAD", "ref: refs/heads/main");
    for (folder, engine) in [("a", "tierce"), ("b", "./game/../tierce/engine/")] {
        succeeds(&mut new(&sandbox, folder, engine));
        let path = engine_key(&sandbox, folder, "path");
        assert_same_folder(&path, &sandbox.path("tierce/engine"));
    }

    let url = format!("file://{}", sandbox.path("tierce").display());
    succeeds(&mut new(&sandbox, "c", &url));
    assert_eq!(engine_key(&sandbox, "c", "git"), url);

    let plain_folder = format!("file://{}", sandbox.path("game").display());
    for wrong in [
        "game",
        "nowhere",
        "file:///nowhere",
        "file://tierce",
        &plain_folder,
    ] {
        fails_saying(&mut new(&sandbox, "d", wrong), &["--engine", wrong]);
        assert!(!sandbox.has("d"));
    }
}

#[test]
fn by_default_the_engine_is_where_the_tool_came_from() {
    let sandbox = Sandbox::new();
    succeeds(&mut sandbox.tool_in(".", &["new", "a"]));
    let path = engine_key(&sandbox, "a", "path");
    assert_same_folder(&path, &Path::new(TOOL_SOURCE).join(".."));

    // A link on the same disk. A fresh copy can be too busy to run while other tests start programs.
    let root = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let bin = root.path().join("bin");
    fs::create_dir(&bin).unwrap();
    let installed = bin.join(Path::new(TOOL).file_name().unwrap());
    fs::hard_link(TOOL, &installed).unwrap();
    let list = "[v1]\n'cargo-tierce 0.1.0 (git+file:///a/(b)?branch=c#123abc)' = ['cargo-tierce']";
    fs::write(root.path().join(".crates.toml"), list).unwrap();

    succeeds(&mut sandbox.command(&installed, ".", &["new", "b"]));
    assert_eq!(engine_key(&sandbox, "b", "git"), "file:///a/(b)");
    assert_eq!(engine_key(&sandbox, "b", "rev"), "123abc");
}

#[test]
fn a_folder_with_files_is_refused_and_an_empty_one_is_not() {
    let sandbox = Sandbox::new();
    sandbox.write("full/README.md", "mine");
    fails_saying(&mut new(&sandbox, "full", "tierce"), &["not empty"]);
    assert_eq!(sandbox.read("full/README.md"), "mine");
    assert!(!sandbox.has("full/Cargo.toml"));

    sandbox.write("clone/.git/HEAD", "");
    succeeds(&mut sandbox.tool_in("clone", &["new", ".", "--engine", "../tierce"]));
    assert_eq!(
        manifest(&sandbox, "clone")["package"]["name"],
        "clone".into()
    );
}

#[test]
fn inside_a_workspace_the_game_is_a_member_only_if_it_is_listed() {
    let sandbox = Sandbox::new();
    let workspace = "[workspace]\nmembers = ['games/*']\nresolver = '3'";
    sandbox.write("studio/Cargo.toml", workspace);
    for (folder, is_member) in [("studio/games/a", true), ("studio/b", false)] {
        succeeds(&mut new(&sandbox, folder, "tierce"));
        assert_cargo_reads(&sandbox, folder);
        assert_cargo_reads(&sandbox, "studio");
        let manifest = manifest(&sandbox, folder);
        assert_eq!(manifest.contains_key("profile"), !is_member);
    }
    assert_eq!(sandbox.read("studio/Cargo.toml"), workspace);
}
