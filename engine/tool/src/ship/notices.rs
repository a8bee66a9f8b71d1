//! The licences that must travel with a program: the game's own, and those of what is linked into it.

use super::contents::{Contents, read};
use crate::console;
use crate::project::{Project, folder_of};
use anyhow::{Context, Result};
use cargo_metadata::Package;
use cargo_metadata::camino::{Utf8Path, Utf8PathBuf};
use std::collections::BTreeSet;

const FILE_NAME: &str = "THIRD-PARTY-NOTICES.txt";

/// How the names of licence files start, in capitals.
const LICENCE_NAMES: [&str; 7] = [
    "LICENSE",
    "LICENCE",
    "UNLICENSE",
    "COPYING",
    "COPYRIGHT",
    "NOTICE",
    "CREDITS",
];

/// Something that a crate carries, under a licence other than the crate's own.
struct Carried {
    carrier: &'static str,
    name: &'static str,
    licence_file: &'static str,
}

const CARRIED: [Carried; 3] = [
    Carried {
        carrier: "sdl2-sys",
        name: "SDL2, the Simple DirectMedia Layer",
        licence_file: "SDL/LICENSE.txt",
    },
    Carried {
        carrier: "sdl2-sys",
        name: "yuv2rgb, which is part of SDL2",
        licence_file: "SDL/src/video/yuv2rgb/LICENSE",
    },
    Carried {
        carrier: "epaint_default_fonts",
        name: "The font Hack",
        licence_file: "fonts/Hack-Regular.txt",
    },
];

const STANDARD_LIBRARY: &str = "Rust's standard library
Licence: MIT OR Apache-2.0
Copyright: The Rust Project Contributors
Source: https://github.com/rust-lang/rust";

/// For a crate that names one of these licences, and comes without its text.
const MIT: &str = include_str!("../../licences/MIT.txt");
const APACHE: &str = include_str!("../../LICENSE-APACHE");

pub fn gather(project: &Project, linked: &[Package]) -> Result<Contents> {
    let mut notices = Notices::default();
    notices.add(STANDARD_LIBRARY, &[MIT.to_owned()]);
    for package in linked {
        // A crate of the game's workspace is covered by the game's files, unless it has its own.
        let has_own_licence = !licence_files(package)?.is_empty();
        let is_member = project.metadata.workspace_members.contains(&package.id);
        if package.id == project.package.id || (is_member && !has_own_licence) {
            continue;
        }
        notices.add(&describe(package), &licence_texts(package)?);
        for carried in &CARRIED {
            if package.name == carried.carrier {
                let text = read_text(&folder_of(package).join(carried.licence_file))?;
                notices.add(carried.name, &[text]);
            }
        }
    }

    let mut contents = own_licences(project)?;
    contents.add(FILE_NAME, notices.into_text(project.title()))?;
    Ok(contents)
}

/// The files in the game's crate, or else those at the top of its workspace.
fn own_licences(project: &Project) -> Result<Contents> {
    let mut files = licence_files(&project.package)?;
    let folder = folder_of(&project.package);
    let workspace = &project.metadata.workspace_root;
    warn_of_licences_that_are_no_files(folder)?;
    if files.is_empty() && workspace != folder {
        files = licence_files_in(workspace)?;
        warn_of_licences_that_are_no_files(workspace)?;
    }
    let mut contents = Contents::default();
    for file in files {
        let name = file.file_name().unwrap_or_default();
        if is_surely_a_licence(name) {
            contents.add(name, read(file.as_ref())?)?;
        } else {
            console::report(&format!(
                "note: {file} is not shipped; to ship it, name it like LICENSE-NAME.txt"
            ));
        }
    }
    Ok(contents)
}

/// Such as a folder `LICENSES`, or a link to nowhere.
fn warn_of_licences_that_are_no_files(folder: &Utf8Path) -> Result<()> {
    for path in paths_named_like_licences(folder)? {
        if !path.is_file() {
            console::warn(&format!("{path} is not shipped, since it is not a file"));
        }
    }
    Ok(())
}

/// An author's folder may also hold such files as `license_keys.txt`, or an editor's backups.
fn is_surely_a_licence(file_name: &str) -> bool {
    let name = file_name.to_uppercase();
    let stem = name.trim_end_matches(".TXT").trim_end_matches(".MD");
    let first_word = stem.split('-').next().unwrap_or_default();
    LICENCE_NAMES.contains(&first_word) && !stem.ends_with('~') && !stem.ends_with(".BAK")
}

/// A list of parts, and then the texts that they refer to. Many parts share a text.
#[derive(Default)]
struct Notices {
    parts: String,
    texts: Vec<String>,
}

impl Notices {
    fn add(&mut self, description: &str, texts: &[String]) {
        self.parts += &format!("\n{description}\n");
        let numbers: BTreeSet<usize> = texts.iter().map(|text| self.number_of(text)).collect();
        for number in numbers {
            self.parts += &format!("See text {number}.\n");
        }
    }

    fn number_of(&mut self, text: &str) -> usize {
        let is_same = |known: &String| known.split_whitespace().eq(text.split_whitespace());
        if let Some(index) = self.texts.iter().position(is_same) {
            return index + 1;
        }
        self.texts.push(text.to_owned());
        self.texts.len()
    }

    fn into_text(self, title: &str) -> String {
        let mut all = format!("{title} includes the work of others, under these licences.\n");
        all += &self.parts;
        for (index, text) in self.texts.iter().enumerate() {
            let number = index + 1;
            all += &format!("\n======== Text {number} ========\n\n{}\n", text.trim_end());
        }
        all
    }
}

fn describe(package: &Package) -> String {
    let Package { name, version, .. } = package;
    let mut lines = vec![format!("{name} {version}")];
    if let Some(licence) = &package.license {
        lines.push(format!("Licence: {licence}"));
    }
    if !package.authors.is_empty() {
        lines.push(format!("Authors: {}", package.authors.join(", ")));
    }
    // Licences such as the MPL ask that players be told where to get the source.
    let source = package.source.as_ref();
    if source.is_some_and(|source| source.is_crates_io()) {
        lines.push(format!("Source: https://crates.io/crates/{name}/{version}"));
    } else if let Some(repository) = &package.repository {
        lines.push(format!("Source: {repository}"));
    }
    lines.join("\n")
}

fn licence_texts(package: &Package) -> Result<Vec<String>> {
    let licence = package.license.as_deref().unwrap_or_default();
    let mut files = licence_files(package)?;
    // Given the choice we take the MIT licence, since many slightly different copies of the long
    // Apache one would add to every download.
    let is_named = |file: &Utf8PathBuf, stem: &str| file.file_stem() == Some(stem);
    let has_mit = files.iter().any(|file| is_named(file, "LICENSE-MIT"));
    if has_mit && matches!(licence, "MIT OR Apache-2.0" | "Apache-2.0 OR MIT") {
        files.retain(|file| !is_named(file, "LICENSE-APACHE"));
    }

    let mut texts = Vec::new();
    for file in files {
        texts.push(read_text(&file)?);
    }
    if !texts.is_empty() {
        return Ok(texts);
    }

    for word in licence.split([' ', '/', '(', ')']) {
        match word {
            "MIT" => texts.push(MIT.to_owned()),
            "Apache-2.0" => texts.push(APACHE.to_owned()),
            _ => {}
        }
    }
    if texts.is_empty() {
        let name = &package.name;
        console::warn(&format!(
            "the crate `{name}` has no licence text to put in {FILE_NAME}"
        ));
    }
    Ok(texts)
}

fn licence_files(package: &Package) -> Result<Vec<Utf8PathBuf>> {
    let mut files = licence_files_in(folder_of(package))?;
    if let Some(named) = package.license_file() {
        files.retain(|file| file.file_name() != named.file_name());
        files.push(named);
    }
    Ok(files)
}

fn licence_files_in(folder: &Utf8Path) -> Result<Vec<Utf8PathBuf>> {
    let mut files = paths_named_like_licences(folder)?;
    files.retain(|path| path.is_file());
    Ok(files)
}

fn paths_named_like_licences(folder: &Utf8Path) -> Result<Vec<Utf8PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir().with_context(|| folder.to_string())? {
        let Ok(path) = Utf8PathBuf::try_from(entry?.path()) else {
            continue;
        };
        let name = path.file_name().unwrap_or_default().to_uppercase();
        if LICENCE_NAMES.iter().any(|start| name.starts_with(start)) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

fn read_text(path: &Utf8Path) -> Result<String> {
    let bytes = read(path.as_ref())?;
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}
