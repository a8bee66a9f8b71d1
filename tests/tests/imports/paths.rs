//! Finds the paths that an item of Rust names.

use proc_macro2::{TokenStream, TokenTree};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, ImplItem, Item, Meta, Token, UseTree, Visibility};

/// How a path comes to be in the source.
#[derive(Clone, PartialEq)]
pub enum Role {
    /// A `use` that gives the item this name.
    Use(String),
    /// A `use` that ends in `*`.
    Glob,
    /// Part of a type, an expression or a macro's arguments.
    Inline,
}

pub struct Mention {
    pub segments: Vec<String>,
    pub role: Role,
    /// Whether it is a `pub use` of any visibility.
    pub is_reexport: bool,
}

impl Mention {
    pub fn text(&self) -> String {
        self.segments.join("::")
    }
}

pub fn mentions_in(item: &Item) -> Vec<Mention> {
    let mut finder = Finder::default();
    finder.visit_item(item);
    finder.mentions
}

/// The name that an item defines, if it defines one.
pub fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        Item::Union(item) => Some(&item.ident),
        _ => None,
    }
}

pub fn is_only_for_tests(item: &Item) -> bool {
    let attributes = match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => return false,
    };
    attributes.iter().any(marks_a_test)
}

fn marks_a_test(attribute: &Attribute) -> bool {
    attribute.path().is_ident("test") || needs_test(&attribute.meta)
}

/// Whether a condition such as `cfg(all(test, unix))` holds only in a build of the tests.
fn needs_test(condition: &Meta) -> bool {
    match condition {
        Meta::Path(name) => name.is_ident("test"),
        Meta::List(list) if list.path.is_ident("cfg") || list.path.is_ident("all") => {
            let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
            parts.is_ok_and(|parts| parts.iter().any(needs_test))
        }
        _ => false,
    }
}

#[derive(Default)]
struct Finder {
    mentions: Vec<Mention>,
}

impl Finder {
    fn add_use_tree(&mut self, tree: &UseTree, mut segments: Vec<String>, is_reexport: bool) {
        let role = match tree {
            UseTree::Path(path) => {
                segments.push(path.ident.to_string());
                self.add_use_tree(&path.tree, segments, is_reexport);
                return;
            }
            UseTree::Group(group) => {
                for branch in &group.items {
                    self.add_use_tree(branch, segments.clone(), is_reexport);
                }
                return;
            }
            UseTree::Name(name) => {
                push_unless_self(&mut segments, &name.ident);
                Role::Use(segments.last().cloned().unwrap_or_default())
            }
            UseTree::Rename(rename) => {
                push_unless_self(&mut segments, &rename.ident);
                Role::Use(rename.rename.to_string())
            }
            UseTree::Glob(_) => Role::Glob,
        };
        self.mentions.push(Mention {
            segments,
            role,
            is_reexport,
        });
    }

    /// A lone name is left out: it is a local one, or a `use` has brought it in.
    fn add_inline(&mut self, segments: Vec<String>) {
        if segments.len() > 1 {
            self.mentions.push(Mention {
                segments,
                role: Role::Inline,
                is_reexport: false,
            });
        }
    }

    /// A macro's arguments have no grammar, so any names with colons between them are a path.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut segments = Vec::new();
        let mut colons = 0;
        let mut after_dollar = false;
        for token in tokens {
            if is_punctuation(&token, ':') {
                colons += 1;
                continue;
            }
            if colons != 2 {
                self.add_inline(std::mem::take(&mut segments));
            }
            match &token {
                // `$crate::` paths are for the macro's callers, and resolve to nothing here.
                TokenTree::Ident(name) if after_dollar => segments.push(format!("${name}")),
                TokenTree::Ident(name) => segments.push(name.to_string()),
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                _ => {}
            }
            colons = 0;
            after_dollar = is_punctuation(&token, '$');
        }
        self.add_inline(segments);
    }
}

/// In `use a::{self}`, the path is `a`.
fn push_unless_self(segments: &mut Vec<String>, name: &Ident) {
    if name != "self" {
        segments.push(name.to_string());
    }
}

fn is_punctuation(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punctuation) if punctuation.as_char() == character)
}

impl<'ast> Visit<'ast> for Finder {
    fn visit_item(&mut self, item: &'ast Item) {
        if !is_only_for_tests(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &'ast ImplItem) {
        if let ImplItem::Fn(method) = item
            && method.attrs.iter().any(marks_a_test)
        {
            return;
        }
        visit::visit_impl_item(self, item);
    }

    fn visit_item_use(&mut self, item: &'ast syn::ItemUse) {
        let is_reexport = !matches!(item.vis, Visibility::Inherited);
        self.add_use_tree(&item.tree, Vec::new(), is_reexport);
    }

    fn visit_path(&mut self, path: &'ast syn::Path) {
        let names = path.segments.iter().map(|part| part.ident.to_string());
        self.add_inline(names.collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &'ast syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }

    /// The path in `pub(in crate::a)` imports nothing.
    fn visit_visibility(&mut self, _: &'ast Visibility) {}
}
