//! Full disks, interruptions, links and control characters.

use crate::linux::add_program;
use crate::support::{Sandbox, TOOL, fails_saying, succeeds};
use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::thread;
use std::time::Duration;

const SHIP: &str = "ship web --debug --output out";
const SIGTERM: i32 = 15;

/// The tool in the game's folder, where no file may pass a number of 512-byte blocks.
fn tool_with_size_limit(sandbox: &Sandbox, blocks: u32, arguments: &str) -> Command {
    let script = format!("ulimit -f {blocks}; exec '{TOOL}' tierce {arguments}");
    add_program(sandbox, "limited", &script);
    sandbox.command(&sandbox.path("bin/limited"), "game", &[])
}

fn full_disk() -> File {
    File::options().write(true).open("/dev/full").unwrap()
}

fn hidden_names(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let mut names = Vec::new();
    for entry in walkdir::WalkDir::new(sandbox.path(folder)).min_depth(1) {
        let name = entry.unwrap().file_name().to_str().unwrap().to_owned();
        if name.starts_with('.') {
            names.push(name);
        }
    }
    names
}

#[test]
fn a_new_game_that_cannot_be_written_leaves_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("game/clone/.git/HEAD", "mine");
    for folder in ["deep/er/stars", "clone"] {
        let arguments = format!("new {folder} --engine ../tierce");
        let mut tool = tool_with_size_limit(&sandbox, 8, &arguments);
        fails_saying(&mut tool, &["cannot write", "rules.rs", "too large"]);
    }
    assert!(!sandbox.has("game/deep"));
    assert_eq!(sandbox.path("game/clone").read_dir().unwrap().count(), 1);
    assert_eq!(sandbox.read("game/clone/.git/HEAD"), "mine");
}

#[test]
fn an_interrupted_new_game_leaves_nothing() {
    let sandbox = Sandbox::new();
    add_program(&sandbox, "cargo", "kill $PPID $$");
    let mut tool = sandbox.tool("new stars --engine ../tierce");
    tool.env("CARGO", sandbox.path("bin/cargo"));
    assert_eq!(tool.status().unwrap().signal(), Some(SIGTERM));
    assert!(!sandbox.has("game/stars"));
}

#[test]
fn a_shipment_that_cannot_be_written_leaves_the_one_before() {
    let sandbox = Sandbox::new();
    sandbox.write("game/assets/a.txt", "first");
    sandbox.write("game/assets/gone.txt", "first");
    succeeds(&mut sandbox.tool(SHIP));

    fs::remove_file(sandbox.path("game/assets/gone.txt")).unwrap();
    sandbox.write("game/assets/a.txt", "second");
    sandbox.write("game/assets/large.txt", &"x".repeat(2 << 20));
    let mut tool = tool_with_size_limit(&sandbox, 2048, SHIP);
    let phrase = "cannot write out/assets/large.txt: File too large (os error 27)\n";
    fails_saying(&mut tool, &[phrase]);
    assert_eq!(sandbox.read("game/out/assets/a.txt"), "first");
    assert_eq!(sandbox.read("game/out/assets/gone.txt"), "first");
    assert_eq!(hidden_names(&sandbox, "game/out"), [".tierce-ship.json"]);

    sandbox.write("game/assets/a.txt", "third");
    succeeds(&mut sandbox.tool(SHIP));
    assert_eq!(sandbox.read("game/out/assets/a.txt"), "third");
}

#[test]
fn a_shipment_that_is_interrupted_while_it_is_written_is_finished() {
    let sandbox = Sandbox::new();
    for number in 0..2000 {
        sandbox.write(&format!("game/assets/{number}.txt"), "art");
    }
    let output = sandbox.path("game/out");
    fs::create_dir(&output).unwrap();
    let mut tool = sandbox.tool(SHIP).spawn().unwrap();
    while tool.try_wait().unwrap().is_none() {
        let mut entries = output.read_dir().unwrap().flatten();
        if entries.any(|entry| entry.path().is_dir() || entry.path().ends_with("index.html")) {
            let script = format!("kill {}", tool.id());
            succeeds(Command::new("sh").args(["-c", &script]));
            break;
        }
        thread::sleep(Duration::from_millis(1));
    }
    tool.wait().unwrap();

    assert!(sandbox.has("game/out/index.html"));
    assert_eq!(hidden_names(&sandbox, "game/out"), [".tierce-ship.json"]);
}

#[test]
fn nothing_is_removed_through_a_link() {
    let sandbox = Sandbox::new();
    sandbox.write("game/assets/ship.png", "art");
    succeeds(&mut sandbox.tool(SHIP));

    fs::remove_dir_all(sandbox.path("game/out/assets")).unwrap();
    symlink("../assets", sandbox.path("game/out/assets")).unwrap();
    sandbox.set_game("[package.metadata.tierce]\nassets = []");
    succeeds(&mut sandbox.tool(SHIP));
    assert_eq!(sandbox.read("game/assets/ship.png"), "art");
}

#[test]
fn a_link_in_the_output_folder_is_the_users() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("game/out")).unwrap();
    fs::create_dir(sandbox.path("elsewhere")).unwrap();
    for (name, target) in [
        ("index.html", "nowhere"),
        (".tierce-ship.json", "nowhere"),
        ("tierce", "../../elsewhere"),
    ] {
        let link = sandbox.path("game/out").join(name);
        symlink(target, &link).unwrap();
        fails_saying(&mut sandbox.tool(SHIP), &[&format!("out/{name}")]);
        assert!(link.is_symlink());
        fs::remove_file(link).unwrap();
    }
    assert!(!sandbox.has("elsewhere/page.js"));
}

#[test]
fn a_folder_that_cannot_be_written_is_refused_before_the_build() {
    let sandbox = Sandbox::new();
    // Not even root can make a file there.
    let mut tool = sandbox.tool("ship web --debug --output /proc/self");
    fails_saying(&mut tool, &["/proc/self"]);
    assert!(!sandbox.has("game/target/wasm32-unknown-unknown"));
}

#[test]
fn what_cannot_be_printed_is_an_error_and_no_panic() {
    let sandbox = Sandbox::new();
    for arguments in [
        "new ../stars --engine ../tierce",
        SHIP,
        "serve --debug --port 0",
        "--help",
    ] {
        let mut tool = sandbox.tool(arguments);
        fails_saying(tool.stdout(full_disk()), &["standard output: No space"]);
    }

    let mut tool = sandbox.tool("new stars --engine nowhere");
    fails_saying(tool.stderr(full_disk()), &[]);
}

#[test]
fn control_characters_are_printed_as_escapes() {
    let sandbox = Sandbox::new();
    let name = "a\u{1b}[2J\u{9b}\u{202e}";
    let escaped = r"a\u{1b}[2J\u{9b}\u{202e}";
    let mut tool = sandbox.tool(&format!("new {name} --engine ../tierce"));
    let printed = succeeds(&mut tool);
    assert!(printed.contains(escaped), "{printed:?}");
    fails_saying(&mut tool, &[escaped]);
}

#[test]
fn an_asset_that_is_a_link_to_nowhere_is_named_with_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("game/assets/ship.png", "art");
    symlink("nowhere", sandbox.path("game/assets/lost.png")).unwrap();
    fails_saying(&mut sandbox.tool(SHIP), &["lost.png: No such file"]);
}
