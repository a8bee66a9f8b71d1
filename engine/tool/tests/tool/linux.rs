//! What `ship linux` makes, and how missing tools are named. Scripts stand in for the tools.
//!
//! Whatever these tests run is written by another process. Linux refuses to run a file that is open
//! for writing, and a child that another test starts holds this process's open files for a moment.

use crate::support::{Sandbox, fails_saying, succeeds};
use std::env::{self, consts::ARCH};
use std::fs;
use std::process::Command;

pub fn add_program(sandbox: &Sandbox, name: &str, script: &str) {
    sandbox.write("script", &format!("#!/bin/sh\n{script}\n"));
    let mut install = Command::new("install");
    install.args(["-D", "script", &format!("bin/{name}")]);
    succeeds(install.current_dir(sandbox.path("")));
}

/// The tool on a system that has Rust, and otherwise only the sandbox's programs.
fn tool_on_bare_system(sandbox: &Sandbox, arguments: &str) -> Command {
    let mut tool = sandbox.tool(arguments);
    let sysroot = succeeds(Command::new("rustc").args(["--print", "sysroot"]));
    let rustc = format!("{}/bin/rustc", sysroot.trim_end());
    // It has the standard library of no target.
    let script = format!("exec '{rustc}' --sysroot=/nowhere \"$@\"");
    add_program(sandbox, "rustc", &script);
    tool.env("PATH", sandbox.path("bin")).env_remove("RUSTC");
    tool
}

#[test]
fn the_archive_has_one_folder_whose_program_runs() {
    let sandbox = Sandbox::new();
    for name in ["cmake", "make", "c++", "pkg-config"] {
        add_program(&sandbox, name, "");
    }
    sandbox.write("game/assets/ship.png", "art");
    let engine = "pub const BUNDLED: bool = cfg!(feature = \"bundled\");
                  pub const SOURCE: &str = file!();";
    sandbox.write("tierce/engine/src/lib.rs", engine);
    let game = r#"fn main() { print!("{} {}", tierce::BUNDLED, tierce::SOURCE) }"#;
    sandbox.write("game/src/main.rs", game);

    let mut tool = sandbox.tool("ship linux --output out");
    let stand_ins = sandbox.path("bin");
    let path = format!("{}:{}", stand_ins.display(), env::var("PATH").unwrap());
    tool.env("PATH", path).env("HOME", sandbox.path(""));
    let printed = succeeds(&mut tool);
    let name = format!("rocks-linux-{ARCH}");
    assert_eq!(printed, format!("out/{name}.tar.gz\n"));

    let archive = sandbox.path("game").join(printed.trim_end());
    fs::create_dir(sandbox.path("player")).unwrap();
    let mut tar = Command::new("tar");
    tar.arg("-xzf").arg(archive);
    succeeds(tar.current_dir(sandbox.path("player")));
    assert_eq!(sandbox.path("player").read_dir().unwrap().count(), 1);
    let top = format!("player/{name}");
    assert_eq!(sandbox.read(&format!("{top}/assets/ship.png")), "art");
    let notices = sandbox.read(&format!("{top}/THIRD-PARTY-NOTICES.txt"));
    assert!(notices.contains("Copyright of SDL"), "{notices}");
    assert!(notices.contains("Copyright of yuv2rgb"), "{notices}");
    let said = succeeds(&mut Command::new(sandbox.path(&top).join("rocks")));
    assert_eq!(said, "true ~/tierce/engine/src/lib.rs");
}

#[test]
fn all_that_is_missing_is_named_at_once_with_this_systems_command() {
    let sandbox = Sandbox::new();
    for name in ["cc", "c++", "make", "dnf"] {
        add_program(&sandbox, name, "");
    }
    add_program(&sandbox, "pkg-config", "[ \"$2\" != wayland-client ]");

    let command = "    sudo dnf install cmake wayland-devel libxkbcommon-devel libdecor-devel\n";
    let phrases = ["CMake", "the headers of Wayland", command];
    fails_saying(&mut tool_on_bare_system(&sandbox, "ship linux"), &phrases);

    let phrases = [
        "rustup target add x86_64-pc-windows-gnu",
        "sudo dnf install cmake mingw64-gcc",
    ];
    fails_saying(&mut tool_on_bare_system(&sandbox, "ship windows"), &phrases);

    let phrases = ["rustup target add wasm32-unknown-unknown"];
    fails_saying(&mut tool_on_bare_system(&sandbox, "ship web"), &phrases);
}
