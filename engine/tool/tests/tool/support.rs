//! A folder with a game and a stand-in for the engine, and ways to run the tool in it.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub const TOOL: &str = env!("CARGO_BIN_EXE_cargo-tierce");

pub struct Sandbox {
    folder: TempDir,
}

impl Sandbox {
    /// Has the engine in `tierce/engine`, and the package `rocks` in `game`.
    pub fn new() -> Self {
        let sandbox = Self {
            folder: tempfile::tempdir().unwrap(),
        };
        sandbox.add_library("bindgen", "wasm-bindgen", &bindgen_version(), "");
        sandbox.add_library(
            "tierce/engine",
            "tierce",
            "0.1.0",
            "[features]\nwindow = []\nbundled = ['dep:sdl2-sys']\n\
             [dependencies]\nwasm-bindgen = { path = '../../bindgen' }\n\
             sdl2-sys = { path = '../../sdl', optional = true }\n",
        );
        sandbox.add_library("sdl", "sdl2-sys", "1.0.0", "");
        sandbox.write("sdl/SDL/LICENSE.txt", "Copyright of SDL");
        sandbox.write("sdl/SDL/src/video/yuv2rgb/LICENSE", "Copyright of yuv2rgb");
        let page = "<title>{{title}}</title><h1>{{title}}</h1>";
        sandbox.write("tierce/engine/web/index.html", page);
        sandbox.write("tierce/engine/web/tierce/page.js", "// script");
        sandbox.write("tierce/engine/web/tierce/page.d.ts", "// types");
        sandbox.set_game("");
        // Unless it is stripped, wasm-bindgen looks in the program for functions of the real crate.
        let strip = "[build]\nrustflags = ['-Cstrip=symbols']";
        sandbox.write(".cargo/config.toml", strip);
        sandbox.write("game/src/main.rs", "fn main() {}");
        sandbox
    }

    /// Writes the game's manifest. `rest` goes at its end, among the dependencies.
    pub fn set_game(&self, rest: &str) {
        let manifest = format!(
            "[package]\nname = 'rocks'\nversion = '1.0.0'\nedition = '2024'\n\
             [dependencies]\ntierce = {{ path = '../tierce/engine' }}\n{rest}"
        );
        self.write("game/Cargo.toml", &manifest);
    }

    pub fn add_library(&self, folder: &str, name: &str, version: &str, rest: &str) {
        let manifest = format!(
            "[package]\nname = '{name}'\nversion = '{version}'\nedition = '2024'\n\
             license = 'MIT'\n{rest}"
        );
        self.write(&format!("{folder}/Cargo.toml"), &manifest);
        self.write(&format!("{folder}/src/lib.rs"), "");
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn has(&self, path: &str) -> bool {
        self.path(path).exists()
    }

    /// `cargo tierce`, to be run in one of the sandbox's folders.
    pub fn tool_in(&self, folder: &str, arguments: &[&str]) -> Command {
        self.command(TOOL.as_ref(), folder, arguments)
    }

    /// `cargo tierce`, to be run in the game's folder.
    pub fn tool(&self, arguments: &str) -> Command {
        self.tool_in("game", &arguments.split(' ').collect::<Vec<_>>())
    }

    pub fn command(&self, tool: &Path, folder: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(tool);
        command.arg("tierce").args(arguments);
        command.current_dir(self.path(folder));
        command.env("CARGO_NET_OFFLINE", "true");
        for name in ["CARGO_TARGET_DIR", "RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS"] {
            command.env_remove(name);
        }
        command
    }
}

/// The version that the real engine and the tool are locked to.
pub fn bindgen_version() -> String {
    let lock = concat!(env!("CARGO_MANIFEST_DIR"), "/../../Cargo.lock");
    let lock: toml::Table = fs::read_to_string(lock).unwrap().parse().unwrap();
    let mut packages = lock["package"].as_array().unwrap().iter();
    let bindgen = packages.find(|package| package["name"] == "wasm-bindgen-cli-support".into());
    bindgen.unwrap()["version"].as_str().unwrap().to_owned()
}

/// Returns what the command printed.
#[track_caller]
pub fn succeeds(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{errors}");
    String::from_utf8(output.stdout).unwrap()
}

/// Checks that the command fails with an error that says all of these things.
#[track_caller]
pub fn fails_saying(command: &mut Command, phrases: &[&str]) {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{errors}");
    for phrase in phrases {
        assert!(errors.contains(phrase), "no `{phrase}` in:\n{errors}");
    }
}

/// The paths in a zip, each of which is unpacked to check it.
pub fn zip_paths(path: &Path) -> Vec<String> {
    let mut zip = zip::ZipArchive::new(fs::File::open(path).unwrap()).unwrap();
    let mut paths = Vec::new();
    for index in 0..zip.len() {
        let mut file = zip.by_index(index).unwrap();
        file.read_to_end(&mut Vec::new()).unwrap();
        paths.push(file.name().to_owned());
    }
    paths
}
