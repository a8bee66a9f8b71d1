//! Ships for browsers: a folder that any web server can serve, and a .zip of it.

use super::build::Build;
use super::contents::Contents;
use super::output::Shipment;
use super::tools::Missing;
use super::{archive, assets, linked, notices, profile};
use crate::project::{ENGINE, GitSource, Project, folder_of};
use anyhow::{Context, Result, bail};
use cargo_metadata::Package;
use serde::Serialize;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

pub const PAGE: &str = "index.html";
/// wasm-bindgen makes `game.js` and `game_bg.wasm` of this.
const MODULE_NAME: &str = "game";
const PROGRAM: &str = "game_bg.wasm";
const DOWNLOADS: &str = "game.json";

/// The version of wasm-bindgen inside this tool. The tests fail if the lock file has another.
const BINDGEN_VERSION: &str = "0.2.131";

/// What the page fetches before the game starts. The sizes are for its progress bar.
#[derive(Serialize)]
struct Downloads<'a> {
    program: Download<'a>,
    assets: Vec<Download<'a>>,
}

#[derive(Serialize)]
struct Download<'a> {
    path: &'a str,
    bytes: usize,
}

pub fn ship(project: &Project) -> Result<Shipment> {
    let mut contents = site(project)?;
    let mut results = vec![PAGE.to_owned()];
    if !project.debug {
        let name = format!("{}-web.zip", project.name());
        contents.add(&name, archive::zip(&contents)?)?;
        results.push(name);
    }
    Ok(Shipment {
        // A folder has room for one page, so this replaces any game's.
        name: "web".to_owned(),
        contents,
        results,
    })
}

/// Builds the game, and gives every file of its site.
pub fn site(project: &Project) -> Result<Contents> {
    let mut missing = Missing::default();
    missing.check_target(TARGET)?;
    missing.report()?;

    let build = Build {
        project,
        target: TARGET,
        features: Vec::new(),
        profile: profile::WEB,
        target_folder: None,
    };
    let linked = linked::packages(&build)?;
    let engine = find_engine(project, &linked)?;
    let assets = assets::gather(project)?;
    let mut site = page(engine, project.title())?;
    site.add_all(notices::gather(project, &linked)?)?;

    let module = bind(&build.run()?, project.debug)?;
    site.add(DOWNLOADS, list_downloads(&module, &assets)?)?;
    site.add_all(module)?;
    site.add_all(assets)?;
    Ok(site)
}

/// The game's own engine, if this tool can bind what it compiles.
fn find_engine<'a>(project: &Project, linked: &'a [Package]) -> Result<&'a Package> {
    let find = |name: &str| linked.iter().find(|package| package.name == name);
    let manifest = &project.package.manifest_path;
    let Some(engine) = find(ENGINE) else {
        bail!("{manifest}: the game does not depend on `{ENGINE}`");
    };
    let Some(bindgen) = find("wasm-bindgen") else {
        bail!("{manifest}: a web build needs the feature `window` of `{ENGINE}`");
    };
    if bindgen.version.to_string() != BINDGEN_VERSION {
        bail!(
            "the game uses wasm-bindgen {}, and this tool has {BINDGEN_VERSION}. \
             Install the tool that came with the game's engine:\n    {}",
            bindgen.version,
            install_command(engine)
        );
    }
    Ok(engine)
}

fn install_command(engine: &Package) -> String {
    let install = "cargo install --locked --force";
    let Some(source) = &engine.source else {
        let tool = folder_of(engine).join("tool");
        return format!("{install} --path \"{tool}\"");
    };
    if let Some(GitSource { url, commit }) = GitSource::parse(&source.repr) {
        return format!("{install} --git {url} --rev {commit} cargo-tierce");
    }
    format!("{install} cargo-tierce@{}", engine.version)
}

/// The engine's page and its scripts.
fn page(engine: &Package, title: &str) -> Result<Contents> {
    let folder = folder_of(engine).join("web");
    let mut page = Contents::read_folder(folder.as_ref())
        .context("the game's engine has no web page; try `cargo update tierce`")?;
    page.remove_ending_in(".d.ts");

    let template = page.remove(PAGE);
    let template = template.with_context(|| format!("{folder} has no {PAGE}"))?;
    let html = String::from_utf8(template.bytes)?.replace("{{title}}", &escape_html(title));
    page.add(PAGE, html)?;
    Ok(page)
}

fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

/// Runs wasm-bindgen, which writes the JavaScript module that loads the program.
fn bind(program: &Path, debug: bool) -> Result<Contents> {
    let folder = tempfile::tempdir()?;
    Bindgen::new()
        .input_path(program)
        .out_name(MODULE_NAME)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(false)
        .remove_name_section(!debug)
        .remove_producers_section(!debug)
        .generate(folder.path())
        .with_context(|| format!("wasm-bindgen failed on {}", program.display()))?;
    Contents::read_folder(folder.path())
}

fn list_downloads(module: &Contents, assets: &Contents) -> Result<Vec<u8>> {
    let program = module
        .get(PROGRAM)
        .context("wasm-bindgen made no program")?;
    let mut downloads = Downloads {
        program: Download {
            path: PROGRAM,
            bytes: program.bytes.len(),
        },
        assets: Vec::new(),
    };
    for (path, file) in assets.iter() {
        let bytes = file.bytes.len();
        downloads.assets.push(Download { path, bytes });
    }
    Ok(serde_json::to_vec_pretty(&downloads)?)
}
