//! Tells the linker where Homebrew keeps SDL2, for every program that depends on the engine.
//!
//! On Apple Silicon, Homebrew installs into a folder in which the linker does not look by itself.

use std::env;
use std::path::Path;

const USUAL_PREFIX: &str = "/opt/homebrew";

fn main() {
    println!("cargo::rerun-if-env-changed=HOMEBREW_PREFIX");
    let has_feature = |name: &str| env::var_os(format!("CARGO_FEATURE_{name}")).is_some();
    let links_to_installed_sdl = has_feature("WINDOW") && !has_feature("BUNDLED");
    let target = env::var("TARGET").unwrap_or_default();
    // Homebrew's libraries are only for the CPU that it runs on.
    let is_native = env::var("HOST").is_ok_and(|host| host == target);
    if !links_to_installed_sdl || !is_native || !target.ends_with("apple-darwin") {
        return;
    }

    let prefix = env::var("HOMEBREW_PREFIX").unwrap_or(USUAL_PREFIX.into());
    let libraries = Path::new(&prefix).join("lib");
    if libraries.is_dir() {
        println!("cargo::rustc-link-search=native={}", libraries.display());
    }
}
