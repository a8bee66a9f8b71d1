//! Finds circles among siblings: the files and folders that are side by side in one folder.
//!
//! A folder imports whatever its files do. So a circle of files that spans several folders shows
//! as a circle among the siblings of the deepest folder that holds them all.

use crate::resolve::Import;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

/// For each file or folder, the siblings that it imports, each with the first import that does so.
type Graph<'a> = BTreeMap<PathBuf, BTreeMap<PathBuf, &'a Import>>;

/// Describes the shortest circle through each sibling that is on one.
pub fn find(imports: &[Import]) -> Vec<String> {
    let mut graph = Graph::new();
    for import in imports {
        let from = sibling_that_holds(&import.from, &import.to);
        let to = sibling_that_holds(&import.to, &import.from);
        graph.entry(from).or_default().entry(to).or_insert(import);
    }

    let mut seen = BTreeSet::new();
    let mut descriptions = Vec::new();
    for start in graph.keys() {
        if let Some(circle) = shortest_circle(&graph, start)
            && seen.insert(BTreeSet::from_iter(circle.clone()))
        {
            descriptions.push(describe(&graph, &circle));
        }
    }
    descriptions
}

/// The path of `file`, cut after the first part in which it differs from `other`.
fn sibling_that_holds(file: &Path, other: &Path) -> PathBuf {
    let shared = file.iter().zip(other).take_while(|(a, b)| a == b).count();
    file.iter().take(shared + 1).collect()
}

/// The circle has `start` at both ends.
fn shortest_circle<'a>(graph: &'a Graph, start: &'a Path) -> Option<Vec<&'a Path>> {
    let mut reached = BTreeSet::new();
    let mut routes = VecDeque::from([vec![start]]);
    while let Some(route) = routes.pop_front() {
        let Some(neighbours) = graph.get(*route.last()?) else {
            continue;
        };
        for next in neighbours.keys() {
            let mut longer = route.clone();
            longer.push(next);
            if next == start {
                return Some(longer);
            }
            if reached.insert(next) {
                routes.push_back(longer);
            }
        }
    }
    None
}

fn describe(graph: &Graph, circle: &[&Path]) -> String {
    let names: Vec<_> = circle.iter().map(|part| part.to_string_lossy()).collect();
    let mut text = format!("a circle: {}", names.join(" -> "));
    for pair in circle.windows(2) {
        let Import { from, to, path, .. } = graph[pair[0]][pair[1]];
        text += &format!("\n    {} names {path}, of {}", from.display(), to.display());
    }
    text
}
