//! The rules that keep the layers of the crate `tierce` apart. Each describes what breaks it.

use crate::modules::{Crate, ModuleId, ROOT};
use crate::resolve::Import;

const COMMAND_LINE: &str = "cli";
const DESKTOP: &str = "platform/desktop";
const PLATFORM: &str = "platform";
/// Each name, and the only folder that may use it.
const CONFINED_NAMES: [(&str, &str); 2] = [("sdl2", DESKTOP), ("gl", PLATFORM)];

/// The command line is the top layer. Its items may be re-exported, but nothing may use them.
pub fn imports_of_the_command_line(imports: &[Import]) -> Vec<String> {
    let mut faults = Vec::new();
    for Import {
        from,
        to,
        path,
        is_reexport,
    } in imports
    {
        if to.starts_with(COMMAND_LINE) && !from.starts_with(COMMAND_LINE) && !is_reexport {
            let file = from.display();
            faults.push(format!("{file} names {path}, of the command line"));
        }
    }
    faults
}

/// Only the back ends may name OpenGL, and only the desktop's SDL, so that one can replace another.
pub fn leaks_of_the_platform(library: &Crate) -> Vec<String> {
    let mut faults = Vec::new();
    for module in &library.modules {
        for (name, folder) in CONFINED_NAMES {
            if module.file.starts_with(folder) {
                continue;
            }
            if module.mentions.iter().any(|each| each.segments[0] == name) {
                let file = module.file.display();
                faults.push(format!("{file} names {name} outside {folder}"));
            }
        }
    }
    faults
}

/// The root re-exports for the crate's users. A module that imports from it hides its real need.
pub fn imports_through_the_root(library: &Crate) -> Vec<String> {
    let mut faults = Vec::new();
    for (id, module) in library.modules.iter().enumerate() {
        if module.file == library.modules[ROOT].file {
            continue;
        }
        for mention in &module.mentions {
            if goes_through_the_root(library, id, &mention.segments) {
                let file = module.file.display();
                let path = mention.text();
                faults.push(format!("{file} names {path}, through the crate's root"));
            }
        }
    }
    faults
}

/// Whether a path climbs to the root and then takes anything there but a module.
fn goes_through_the_root(library: &Crate, start: ModuleId, segments: &[String]) -> bool {
    let mut module = start;
    for segment in segments {
        match segment.as_str() {
            "crate" => module = ROOT,
            "super" => module = library.modules[module].parent.unwrap_or(ROOT),
            name => return module == ROOT && library.children_named(ROOT, name).is_empty(),
        }
    }
    module == ROOT
}
