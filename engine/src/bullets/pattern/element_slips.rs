//! Finds the slips that show in one element by itself: in its attributes, its text and its children.

use super::document::{child, elements, name, text};
use super::expression::{MAX_VALUE, bring_into_range};
use super::expression_parser::parse_expression;
use super::grammar::Rule;
use super::reading::{Reading, body_names};
use super::slips::{Slips, quoted};
use roxmltree::{Attribute, Node};

/// The namespace of attributes that only tell an XML editor where a schema is.
const SCHEMA_NAMESPACE: &str = "http://www.w3.org/2001/XMLSchema-instance";

/// Checks an element and all that runs inside it, and adds those elements to `live`, in the order
/// of the source. What is ignored gets one warning, and its inside is not looked at.
pub(super) fn check_element<'a, 'i>(
    node: Node<'a, 'i>,
    reading: Reading,
    live: &mut Vec<Node<'a, 'i>>,
    slips: &mut Slips,
) {
    let rule = Rule::of(name(node)).expect("the document's elements have been checked");
    live.push(node);
    check_attributes(node, &rule, reading, slips);
    check_stray_content(node, &rule, slips);
    if rule.has_expression {
        check_constant(node, slips);
    }
    match name(node) {
        "accel" => check_accel(node, slips),
        "bullet" => check_order_of_actions(node, slips),
        _ => {}
    }
    for child in live_children(node, &rule, reading, slips) {
        check_element(child, reading, live, slips);
    }
}

/// The children that the compiler uses. Each of the others is a slip.
fn live_children<'a, 'i>(
    parent: Node<'a, 'i>,
    rule: &Rule,
    reading: Reading,
    slips: &mut Slips,
) -> Vec<Node<'a, 'i>> {
    let outer = name(parent);
    let body = reading.body(parent);
    let mut live = Vec::new();
    let mut singles_seen = Vec::new();
    for node in elements(parent) {
        let inner = name(node);
        if rule.single_children.contains(&inner) {
            if singles_seen.contains(&inner) {
                let cause = format!("this <{inner}> is ignored: <{outer}> uses only its first");
                slips.add(node, cause);
                continue;
            }
            singles_seen.push(inner);
        } else if let Some([in_place, _]) = body_names(parent) {
            // A body is a run of siblings, and nodes' ids rise in the order of the source.
            let id = node.id().get();
            if body.first().is_some_and(|first| id < first.id().get()) {
                let cause = format!(
                    "this <{inner}> is ignored: <{outer}> starts at its first <{in_place}>"
                );
                slips.add(node, cause);
                continue;
            }
            if body.last().is_some_and(|last| id > last.id().get()) {
                let cause = format!(
                    "this <{inner}> is ignored: in this pattern, <{outer}> runs only one {in_place}"
                );
                slips.add(node, cause);
                continue;
            }
        }
        live.push(node);
    }
    live
}

fn check_attributes(node: Node, rule: &Rule, reading: Reading, slips: &mut Slips) {
    for attribute in node.attributes() {
        if let Some(cause) = attribute_slip(node, attribute, rule, reading) {
            slips.add_at(attribute.range().start, cause);
        }
    }
}

fn attribute_slip(
    node: Node,
    attribute: Attribute,
    rule: &Rule,
    reading: Reading,
) -> Option<String> {
    let element = name(node);
    let key = attribute.name();
    let value = attribute.value();
    if attribute.namespace() == Some(SCHEMA_NAMESPACE) {
        return None;
    }
    if rule.attributes.contains(&key) {
        // Two prefixes can give an element the same attribute twice.
        if node.attribute(key) != Some(value) {
            return Some(format!(
                "this {key} is ignored: <{element}> uses only its first"
            ));
        }
        if value.contains(char::REPLACEMENT_CHARACTER) {
            let advice = "declare the file's encoding, or save it as UTF-8";
            return Some(format!("part of this {key} cannot be read; {advice}"));
        }
        return None;
    }

    let key = quoted(key);
    if element == "bulletml" && value == "horizontal" && reading == Reading::Full {
        return Some(format!("the attribute {key} is taken to mean \"type\""));
    }
    let known = match rule.attributes {
        [] => "none".to_owned(),
        attributes => format!("only \"{}\"", attributes.join("\" and \"")),
    };
    Some(format!(
        "the attribute {key} is ignored: <{element}> takes {known}"
    ))
}

/// Looks for text where there is no expression, and for processing instructions.
fn check_stray_content(parent: Node, rule: &Rule, slips: &mut Slips) {
    for node in parent.children() {
        if node.is_pi() {
            slips.add(node, "this processing instruction is ignored".to_owned());
        }
        if !node.is_text() || rule.has_expression {
            continue;
        }
        let words = node.text().unwrap_or("").trim();
        if words.is_empty() {
            continue;
        }
        // The warning points at the first word, and not at the line break before it.
        let source = node.document().input_text();
        let written = source.get(node.range()).unwrap_or("");
        let indent = written.len() - written.trim_start().len();
        let element = name(parent);
        let cause = format!(
            "the text {} is ignored: <{element}> takes none",
            quoted(words)
        );
        slips.add_at(node.range().start + indent, cause);
    }
}

/// Looks for a constant expression whose value is not the one that is used.
fn check_constant(node: Node, slips: &mut Slips) {
    let mut terms = Vec::new();
    let Ok(expression) = parse_expression(&text(node), &mut terms) else {
        return;
    };
    let Some(value) = expression.constant(&terms) else {
        return;
    };
    let element = name(node);
    let cause = if !value.is_finite() {
        format!("this <{element}> is not a finite number, so it is taken as 0")
    } else if value.abs() > MAX_VALUE {
        let used = bring_into_range(value);
        format!("this <{element}> is out of range, so it is taken as {used}")
    } else if element == "times" && value < 1.0 {
        "this <times> is less than 1, but a <repeat> always runs once".to_owned()
    } else if element == "wait" && value < 1.0 && value != 0.0 {
        "this <wait> is ignored: it is less than one tick".to_owned()
    } else {
        return;
    };
    slips.add(node, cause);
}

fn check_accel(accel: Node, slips: &mut Slips) {
    if child(accel, "horizontal").is_none() && child(accel, "vertical").is_none() {
        let cause = "this <accel> does nothing: it has no <horizontal> or <vertical>";
        slips.add(accel, cause.to_owned());
    }
}

fn check_order_of_actions(bullet: Node, slips: &mut Slips) {
    let mut from_first_reference = elements(bullet).skip_while(|&node| name(node) != "actionRef");
    if let Some(reference) = from_first_reference.next()
        && from_first_reference.any(|node| name(node) == "action")
    {
        let cause = "this <actionRef> runs out of order: a <bullet> runs each <action> first";
        slips.add(reference, cause.to_owned());
    }
}
