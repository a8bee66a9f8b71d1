//! Finds the slips that show only between elements: in labels, in parameters, and in what a bullet
//! overrides.

use super::document::{Definitions, child, elements, is_top, name, text};
use super::expression_parser::parse_expression;
use super::grammar::Rule;
use super::reading::Reading;
use super::slips::{Slips, quoted};
use roxmltree::Node;
use std::collections::{BTreeMap, BTreeSet};

/// Checks how a document's elements refer to each other. `live` has those that the compiler uses,
/// in the order of the source.
pub(super) fn check_references<'a, 'i>(
    root: Node<'a, 'i>,
    reading: Reading,
    live: &[Node<'a, 'i>],
    slips: &mut Slips,
) {
    let links = Links::new(root, live);
    links.check_labels(root, slips);

    let mut parameters = ParameterUse::new(live);
    for &node in live {
        if let Some(target) = links.definitions.target_of(node) {
            check_arguments(node, parameters.read_by(target), slips);
        }
        if is_top(node) && !links.referred.contains(&id(node)) {
            check_top(node, parameters.read_by(node), slips);
        }
    }
    links.check_overrides(reading, slips);
}

/// A number for each node, which rises in the order of the source.
fn id(node: Node) -> u32 {
    node.id().get()
}

/// The part of `live` that is a node and all inside it.
fn live_within<'l, 'a, 'i>(live: &'l [Node<'a, 'i>], node: Node) -> &'l [Node<'a, 'i>] {
    let last = node.descendants().next_back().unwrap_or(node);
    let start = live.partition_point(|&other| id(other) < id(node));
    let end = live.partition_point(|&other| id(other) <= id(last));
    &live[start..end]
}

/// What refers to what.
struct Links<'l, 'a, 'i> {
    live: &'l [Node<'a, 'i>],
    definitions: Definitions<'a, 'i>,
    /// The ids of the elements that a reference finds.
    referred: BTreeSet<u32>,
}

impl<'l, 'a, 'i> Links<'l, 'a, 'i> {
    fn new(root: Node<'a, 'i>, live: &'l [Node<'a, 'i>]) -> Self {
        let definitions = Definitions::new(root);
        let targets = live.iter().filter_map(|&node| definitions.target_of(node));
        let referred = targets.map(id).collect();
        Self {
            live,
            definitions,
            referred,
        }
    }

    /// The ids of the definitions that a `top` action leads to, those actions included.
    fn reachable(&self, root: Node<'a, 'i>) -> BTreeSet<u32> {
        let mut reached = BTreeSet::new();
        let mut pending: Vec<Node> = root.descendants().filter(|&node| is_top(node)).collect();
        while let Some(definition) = pending.pop() {
            if !reached.insert(id(definition)) {
                continue;
            }
            for &node in live_within(self.live, definition) {
                pending.extend(self.definitions.target_of(node));
            }
        }
        reached
    }

    /// Looks for labels that a later one hides, and for definitions that never run. Bullets often
    /// share a label to share a look, so two alike are a slip only if a reference names them.
    fn check_labels(&self, root: Node<'a, 'i>, slips: &mut Slips) {
        let reachable = self.reachable(root);
        for &node in self.live {
            let element = name(node);
            if !matches!(element, "action" | "bullet" | "fire") {
                continue;
            }
            let label = node.attribute("label");
            if let Some(label) = label
                && let Some(last) = self.definitions.find(element, label)
                && last != node
                && self.referred.contains(&id(last))
            {
                let label = quoted(label);
                let cause = format!(
                    "a later <{element}> has the label {label} too, and references find only that one"
                );
                slips.add(node, cause);
            } else if node.parent() == Some(root) && !reachable.contains(&id(node)) {
                let reason = match label {
                    Some(label) => format!("nothing that runs refers to {}", quoted(label)),
                    None => "it has no label".to_owned(),
                };
                slips.add(node, format!("this <{element}> never runs: {reason}"));
            }
        }
    }

    /// Looks for a `<fire>`'s direction or speed that its bullet replaces.
    fn check_overrides(&self, reading: Reading, slips: &mut Slips) {
        // Many fires may share one large bullet, so each bullet is searched only once.
        let mut overridden_by = BTreeMap::new();
        for &fire in self.live.iter().filter(|&&node| name(node) == "fire") {
            let Some(&first) = reading.body(fire).first() else {
                continue;
            };
            let bullet = self.definitions.target_of(first).unwrap_or(first);
            let overridden = overridden_by
                .entry(id(bullet))
                .or_insert_with(|| overridden_elements(bullet));
            for element in overridden {
                if let Some(node) = child(fire, element) {
                    let cause = format!("this <{element}> is overridden by the bullet's own");
                    slips.add(node, cause);
                }
            }
        }
    }
}

/// The names of the elements of a `<fire>` that this bullet replaces. A `sequence` replaces nothing,
/// since it goes on from the fire's value.
fn overridden_elements(bullet: Node) -> Vec<&'static str> {
    let mut overridden = Vec::new();
    for element in ["direction", "speed"] {
        if let Some(own) = child(bullet, element)
            && own.attribute("type") != Some("sequence")
        {
            overridden.push(element);
        }
    }
    overridden
}

/// Which parameters each definition reads. They are numbered as they are written, from 1.
struct ParameterUse<'l, 'a, 'i> {
    live: &'l [Node<'a, 'i>],
    /// By the definition's id.
    known: BTreeMap<u32, BTreeSet<u32>>,
}

impl<'l, 'a, 'i> ParameterUse<'l, 'a, 'i> {
    fn new(live: &'l [Node<'a, 'i>]) -> Self {
        Self {
            live,
            known: BTreeMap::new(),
        }
    }

    fn read_by(&mut self, definition: Node) -> &BTreeSet<u32> {
        self.known
            .entry(id(definition))
            .or_insert_with(|| parameters_in(live_within(self.live, definition)))
    }
}

fn parameters_in(nodes: &[Node]) -> BTreeSet<u32> {
    let mut numbers = BTreeSet::new();
    for &node in nodes {
        let mut terms = Vec::new();
        let has_expression = Rule::of(name(node)).is_some_and(|rule| rule.has_expression);
        if !has_expression || parse_expression(&text(node), &mut terms).is_err() {
            continue;
        }
        for term in terms {
            if let Some(index) = term.parameter() {
                numbers.insert(index + 1);
            }
        }
    }
    numbers
}

/// Compares the parameters that a reference gives with those that its target reads.
fn check_arguments(reference: Node, read: &BTreeSet<u32>, slips: &mut Slips) {
    let label = quoted(reference.attribute("label").unwrap_or(""));
    let mut given = 0;
    for parameter in elements(reference) {
        given += 1;
        if !read.contains(&given) {
            let cause = format!("this <param> is ignored: {label} never reads ${given}");
            slips.add(parameter, cause);
        }
    }
    if let Some(missing) = read.range(given + 1..).next() {
        let cause = format!("{label} reads ${missing}, which is not given here, so it is 1");
        slips.add(reference, cause);
    }
}

fn check_top(top: Node, read: &BTreeSet<u32>, slips: &mut Slips) {
    if let Some(missing) = read.first() {
        let cause = format!("this action reads ${missing}, which nothing gives it, so it is 1");
        slips.add(top, cause);
    }
}
