//! Follows each path through `use` declarations to the file that defines its item.

use crate::modules::{Crate, ModuleId, ROOT};
use crate::paths::{Mention, Role};
use std::collections::BTreeSet;
use std::path::PathBuf;

/// One file's need of another.
pub struct Import {
    pub from: PathBuf,
    pub to: PathBuf,
    /// As it is written in `from`.
    pub path: String,
    pub is_reexport: bool,
}

/// What a path stands for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Target {
    Module(ModuleId),
    ItemIn(ModuleId),
}

/// Every import between two of a crate's files. Paths into other crates are left out.
pub fn imports(library: &Crate) -> Vec<Import> {
    let mut resolver = Resolver {
        library,
        open_lookups: Vec::new(),
    };
    let mut imports = Vec::new();
    for (id, module) in library.modules.iter().enumerate() {
        for mention in &module.mentions {
            for target in resolver.targets_of(id, mention) {
                // Naming a module needs nothing of it yet. The paths that go through it do.
                let Target::ItemIn(home) = target else {
                    continue;
                };
                let file = &library.modules[home].file;
                if *file != module.file {
                    imports.push(Import {
                        from: module.file.clone(),
                        to: file.clone(),
                        path: mention.text(),
                        is_reexport: mention.is_reexport,
                    });
                }
            }
        }
    }
    imports
}

struct Resolver<'a> {
    library: &'a Crate,
    /// The names that are being looked up, each with its module. One that needs itself, as the
    /// first `log` in `use log::log` does, is another crate's.
    open_lookups: Vec<(ModuleId, String)>,
}

impl Resolver<'_> {
    /// A glob is taken to need all that it offers.
    fn targets_of(&mut self, module: ModuleId, mention: &Mention) -> BTreeSet<Target> {
        let mut targets = self.follow(module, &mention.segments);
        if mention.role == Role::Glob {
            let mut unvisited = modules_among(&targets);
            while let Some(source) = unvisited.pop() {
                for target in self.offered_by(source) {
                    if targets.insert(target)
                        && let Target::Module(next) = target
                    {
                        unvisited.push(next);
                    }
                }
            }
        }
        targets
    }

    /// The items that a module defines or re-exports, and the modules that it re-exports by a glob.
    fn offered_by(&mut self, source: ModuleId) -> Vec<Target> {
        let module = &self.library.modules[source];
        let mut offered = Vec::new();
        if !module.defined.is_empty() {
            offered.push(Target::ItemIn(source));
        }
        for mention in module.mentions.iter().filter(|each| each.is_reexport) {
            for target in self.follow(source, &mention.segments) {
                if mention.role == Role::Glob || matches!(target, Target::ItemIn(_)) {
                    offered.push(target);
                }
            }
        }
        offered
    }

    fn follow(&mut self, start: ModuleId, segments: &[String]) -> BTreeSet<Target> {
        let mut targets = BTreeSet::from([Target::Module(start)]);
        for segment in segments {
            let modules = modules_among(&targets);
            if modules.is_empty() {
                // The rest of the path is a variant or an associated item.
                break;
            }
            targets.clear();
            for module in modules {
                targets.extend(self.step(module, segment));
            }
        }
        targets
    }

    fn step(&mut self, module: ModuleId, segment: &str) -> Vec<Target> {
        match segment {
            "crate" => vec![Target::Module(ROOT)],
            "self" => vec![Target::Module(module)],
            "super" => match self.library.modules[module].parent {
                Some(parent) => vec![Target::Module(parent)],
                None => Vec::new(),
            },
            name => {
                let lookup = (module, name.to_owned());
                if self.open_lookups.contains(&lookup) {
                    return self.declared(module, name);
                }
                self.open_lookups.push(lookup);
                let targets = self.look_up(module, name);
                self.open_lookups.pop();
                targets
            }
        }
    }

    /// A module's own children and items of this name.
    fn declared(&self, module: ModuleId, name: &str) -> Vec<Target> {
        let children = self.library.children_named(module, name);
        let mut targets: Vec<Target> = children.into_iter().map(Target::Module).collect();
        if self.library.modules[module].defined.contains(name) {
            targets.push(Target::ItemIn(module));
        }
        targets
    }

    fn look_up(&mut self, module: ModuleId, name: &str) -> Vec<Target> {
        let mentions = &self.library.modules[module].mentions;
        let mut targets = self.declared(module, name);
        let mut is_named = !targets.is_empty();
        for mention in mentions {
            if matches!(&mention.role, Role::Use(given) if given == name) {
                targets.extend(self.follow(module, &mention.segments));
                is_named = true;
            }
        }
        if is_named {
            return targets;
        }
        for glob in mentions.iter().filter(|each| each.role == Role::Glob) {
            for source in modules_among(&self.follow(module, &glob.segments)) {
                targets.extend(self.step(source, name));
            }
        }
        targets
    }
}

fn modules_among(targets: &BTreeSet<Target>) -> Vec<ModuleId> {
    let mut modules = Vec::new();
    for target in targets {
        if let Target::Module(module) = target {
            modules.push(*module);
        }
    }
    modules
}
