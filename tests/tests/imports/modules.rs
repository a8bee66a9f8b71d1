//! Reads a crate's tree of modules from its source.

use crate::paths::{Mention, is_only_for_tests, mentions_in, name_of};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path, PathBuf};
use syn::{Expr, Item, ItemMod, Lit, Meta};

/// The text of each file, by its path from the crate's `src` folder.
pub type Sources = BTreeMap<PathBuf, String>;

/// An index into [`Crate::modules`].
pub type ModuleId = usize;

pub const ROOT: ModuleId = 0;

pub fn read_sources(src: &Path) -> Sources {
    let mut sources = Sources::new();
    let mut folders = vec![src.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let name = path.strip_prefix(src).unwrap().to_owned();
                sources.insert(name, fs::read_to_string(&path).unwrap());
            }
        }
    }
    sources
}

#[derive(Default)]
pub struct Module {
    pub name: String,
    pub file: PathBuf,
    pub parent: Option<ModuleId>,
    /// Two may share a name, if `cfg` chooses between them.
    pub children: Vec<ModuleId>,
    pub defined: BTreeSet<String>,
    pub mentions: Vec<Mention>,
}

/// The modules of a library under every feature and platform at once, less its tests.
pub struct Crate {
    pub modules: Vec<Module>,
}

impl Crate {
    pub fn parse(sources: &Sources) -> Self {
        let root = Module {
            file: "lib.rs".into(),
            ..Module::default()
        };
        let items = parse_file(sources, &root.file);
        let mut library = Self {
            modules: vec![root],
        };
        library.add_items(sources, ROOT, Path::new(""), &items);
        library
    }

    pub fn children_named(&self, module: ModuleId, name: &str) -> Vec<ModuleId> {
        let mut children = self.modules[module].children.clone();
        children.retain(|&child| self.modules[child].name == name);
        children
    }

    /// `folder` is where the files of the module's children are.
    fn add_items(&mut self, sources: &Sources, module: ModuleId, folder: &Path, items: &[Item]) {
        for item in items {
            if is_only_for_tests(item) {
                continue;
            }
            if let Item::Mod(child) = item {
                self.add_module(sources, module, folder, child);
                continue;
            }
            let module = &mut self.modules[module];
            if let Some(name) = name_of(item) {
                module.defined.insert(name.to_string());
            }
            module.mentions.extend(mentions_in(item));
        }
    }

    fn add_module(&mut self, sources: &Sources, parent: ModuleId, folder: &Path, item: &ItemMod) {
        let name = item.ident.to_string();
        let parent_file = &self.modules[parent].file;
        // On an inline module, `#[path]` names the folder of its children.
        let own_folder = match path_attribute(item) {
            Some(path) if item.content.is_some() => beside(parent_file, &path),
            _ => folder.join(&name),
        };
        let file = if item.content.is_some() {
            parent_file.clone()
        } else if let Some(path) = path_attribute(item) {
            beside(parent_file, &path)
        } else if sources.contains_key(&own_folder.join("mod.rs")) {
            own_folder.join("mod.rs")
        } else {
            own_folder.with_extension("rs")
        };
        let items = match &item.content {
            Some((_, items)) => items.clone(),
            None => parse_file(sources, &file),
        };

        // A file that is borrowed from another folder is compiled again, as a part of this one.
        let is_borrowed = path_attribute(item).is_some_and(|path| path.starts_with(".."));
        let file = if is_borrowed {
            own_folder.with_extension("rs")
        } else {
            file
        };

        let module = self.modules.len();
        self.modules[parent].children.push(module);
        self.modules.push(Module {
            name,
            file,
            parent: Some(parent),
            ..Module::default()
        });
        self.add_items(sources, module, &own_folder, &items);
    }
}

fn parse_file(sources: &Sources, file: &Path) -> Vec<Item> {
    let Some(text) = sources.get(file) else {
        panic!("{} is declared, but missing", file.display());
    };
    match syn::parse_file(text) {
        Ok(parsed) => parsed.items,
        Err(error) => panic!("{}: {error}", file.display()),
    }
}

/// Where `relative` leads from the folder of `file`, with no `.` or `..` left in it.
fn beside(file: &Path, relative: &str) -> PathBuf {
    let mut path = file.to_owned();
    path.pop();
    for component in Path::new(relative).components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = path.pop(),
            name => path.push(name),
        }
    }
    path
}

/// The text in `#[path = "..."]`.
fn path_attribute(item: &ItemMod) -> Option<String> {
    for attribute in &item.attrs {
        if let Meta::NameValue(pair) = &attribute.meta
            && pair.path.is_ident("path")
            && let Expr::Lit(value) = &pair.value
            && let Lit::Str(text) = &value.lit
        {
            return Some(text.value());
        }
    }
    None
}
