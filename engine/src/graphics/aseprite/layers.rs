//! Which layers are shown, and what each is drawn onto.

use super::document::{Document, damaged, no_such};
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerFlags, LayerType};
use tierce_core::{Error, ErrorKind, Result};

/// The header's flag for groups that have their own opacity and blend mode.
const COMPOSED_GROUPS: u32 = 2;
/// The flag of a layer that is only traced from. The parser's constant for it has the wrong value.
const REFERENCE_LAYER: u16 = 64;
/// Far deeper than anyone nests them. It bounds the recursion.
const DEEPEST_GROUP: usize = 32;

/// A layer that is shown.
pub(super) struct ShownLayer {
    /// In the document.
    pub index: usize,
    /// What a group shows, from the bottom up. It is empty for other layers.
    pub children: Vec<ShownLayer>,
}

/// A layer's place among the groups.
struct Node {
    /// Its name after those of its groups, as in `body/arm`.
    path: String,
    children: Vec<usize>,
}

/// The layers to draw, from the bottom up: the chosen ones, or else the visible ones. A group is
/// left in only if it is flattened by itself before it is drawn.
pub(super) fn shown_layers(
    document: &Document,
    chosen: Option<&[String]>,
) -> Result<Vec<ShownLayer>> {
    let tree = Tree::new(document)?;
    let mut is_chosen = vec![false; tree.nodes.len()];
    for name in chosen.unwrap_or_default() {
        let mut is_found = false;
        for (index, node) in tree.nodes.iter().enumerate() {
            if node.path == *name || document.layers[index].name == name {
                is_chosen[index] = true;
                is_found = true;
            }
        }
        if !is_found {
            let paths = tree.nodes.iter().map(|node| node.path.as_str());
            return Err(no_such("layer", name, paths));
        }
    }
    Ok(tree.shown(&tree.top_level, &is_chosen, chosen.is_none()))
}

struct Tree<'a> {
    layers: &'a [LayerChunk<'a>],
    has_composed_groups: bool,
    /// One for each layer.
    nodes: Vec<Node>,
    top_level: Vec<usize>,
}

impl<'a> Tree<'a> {
    fn new(document: &'a Document) -> Result<Self> {
        let mut tree = Self {
            layers: &document.layers,
            has_composed_groups: document.header.flags & COMPOSED_GROUPS != 0,
            nodes: Vec::new(),
            top_level: Vec::new(),
        };
        let mut open_groups: Vec<usize> = Vec::new();
        for (index, layer) in document.layers.iter().enumerate() {
            let depth = usize::from(layer.child_level);
            if depth > open_groups.len() {
                return Err(damaged("a layer is in a group that does not exist"));
            }
            if depth > DEEPEST_GROUP {
                let cause = format!("its groups are nested more than {DEEPEST_GROUP} deep");
                return Err(Error::new(ErrorKind::Limit, cause));
            }
            open_groups.truncate(depth);
            tree.add(index, open_groups.last().copied());
            if layer.layer_type == LayerType::Group {
                open_groups.push(index);
            }
        }
        Ok(tree)
    }

    fn add(&mut self, index: usize, group: Option<usize>) {
        let mut path = self.layers[index].name.to_owned();
        match group {
            Some(group) => {
                path = format!("{}/{path}", self.nodes[group].path);
                self.nodes[group].children.push(index);
            }
            None => self.top_level.push(index),
        }
        let children = Vec::new();
        self.nodes.push(Node { path, children });
    }

    /// Those of a group's layers that are shown. A chosen one is, even if it or its group is hidden.
    fn shown(&self, layers: &[usize], is_chosen: &[bool], in_shown_group: bool) -> Vec<ShownLayer> {
        let mut shown = Vec::new();
        for &index in layers {
            let layer = &self.layers[index];
            let is_visible = layer.flags.contains(LayerFlags::VISIBLE)
                && layer.flags.bits() & REFERENCE_LAYER == 0;
            let is_shown = is_chosen[index] || (in_shown_group && is_visible);
            let children = self.shown(&self.nodes[index].children, is_chosen, is_shown);

            if layer.layer_type != LayerType::Group {
                if is_shown {
                    shown.push(ShownLayer { index, children });
                }
            } else if self.has_composed_groups && !children.is_empty() {
                shown.push(ShownLayer { index, children });
            } else {
                shown.extend(children);
            }
        }
        shown
    }
}
