//! Names the back end that is being built, readies a page's font, and finds Homebrew's SDL2.

mod font;

use std::env;
use std::path::Path;

const USUAL_PREFIX: &str = "/opt/homebrew";

fn main() {
    println!("cargo::rustc-check-cfg=cfg(desktop, online, web)");
    println!("cargo::rerun-if-env-changed=HOMEBREW_PREFIX");
    write_page_font();
    let target = env::var("TARGET").unwrap_or_default();
    if has_feature("NET") && !target.starts_with("wasm") {
        println!("cargo::rustc-cfg=online");
    }
    if !has_feature("WINDOW") {
        return;
    }

    if target == "wasm32-unknown-unknown" {
        println!("cargo::rustc-cfg=web");
        return;
    }
    println!("cargo::rustc-cfg=desktop");
    // Homebrew's libraries are only for the CPU that it runs on.
    let is_native = env::var("HOST").is_ok_and(|host| host == target);
    if is_native && target.ends_with("apple-darwin") && !has_feature("BUNDLED") {
        link_to_homebrew();
    }
}

fn has_feature(name: &str) -> bool {
    env::var_os(format!("CARGO_FEATURE_{name}")).is_some()
}

/// It is written on any target, since the tests of it run on the desktop.
fn write_page_font() {
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    let font = font::without_hints(epaint_default_fonts::HACK_REGULAR);
    std::fs::write(Path::new(&folder).join("page-font.ttf"), font).expect("OUT_DIR is writable");
}

/// On Apple Silicon, Homebrew installs into a folder in which the linker does not look by itself.
/// This tells it, for every program that depends on the engine.
fn link_to_homebrew() {
    let prefix = env::var("HOMEBREW_PREFIX").unwrap_or(USUAL_PREFIX.into());
    let libraries = Path::new(&prefix).join("lib");
    if libraries.is_dir() {
        println!("cargo::rustc-link-search=native={}", libraries.display());
    }
}
