//! From BulletML to a program.

use super::expression::{Expression, Term};
use super::program::{Arguments, Mode, Op, Program, Quantity};
use crate::{Error, ErrorKind, Result};
use roxmltree::{Document, Node};
use std::collections::BTreeMap;

/// The deepest nesting of elements. It bounds the recursion here.
const DEEPEST: usize = 100;
const MOST_PARAMETERS: usize = 32;
const MOST_TOPS: usize = 256;
/// Labelled elements inside others are compiled once more for each that is referred to.
const MOST_TERMS: usize = 2_000_000;

/// Why a file with nothing inside its `<bulletml>` does not load.
pub(crate) const BLANK: &str = "it is a blank template, with no action labelled \"top\"";

/// Each element, and those that it may hold.
const GRAMMAR: &[(&str, &[&str])] = &[
    ("bulletml", &["action", "bullet", "fire"]),
    (
        "action",
        &[
            "action",
            "actionRef",
            "fire",
            "fireRef",
            "repeat",
            "wait",
            "vanish",
            "changeDirection",
            "changeSpeed",
            "accel",
        ],
    ),
    ("bullet", &["direction", "speed", "action", "actionRef"]),
    ("fire", &["direction", "speed", "bullet", "bulletRef"]),
    ("repeat", &["times", "action", "actionRef"]),
    ("changeDirection", &["direction", "term"]),
    ("changeSpeed", &["speed", "term"]),
    ("accel", &["horizontal", "vertical", "term"]),
    ("actionRef", &["param"]),
    ("bulletRef", &["param"]),
    ("fireRef", &["param"]),
    ("wait", &[]),
    ("vanish", &[]),
    ("times", &[]),
    ("term", &[]),
    ("direction", &[]),
    ("speed", &[]),
    ("horizontal", &[]),
    ("vertical", &[]),
    ("param", &[]),
];

fn name<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

fn fault(node: Node, cause: impl std::fmt::Display) -> Error {
    located(node, Error::invalid(cause))
}

fn limit(node: Node, cause: impl std::fmt::Display) -> Error {
    located(node, Error::new(ErrorKind::Limit, cause))
}

fn located(node: Node, error: Error) -> Error {
    let place = node.document().text_pos_at(node.range().start);
    error.at(place.row, place.col)
}

/// The first child with the first of these names that occurs.
fn child<'a, 'i>(node: Node<'a, 'i>, names: &[&str]) -> Option<Node<'a, 'i>> {
    names
        .iter()
        .find_map(|&wanted| node.children().find(|&child| name(child) == wanted))
}

fn required<'a, 'i>(node: Node<'a, 'i>, names: &[&str]) -> Result<Node<'a, 'i>> {
    child(node, names).ok_or_else(|| {
        fault(
            node,
            format_args!("<{}> needs a <{}>", name(node), names.join("> or <")),
        )
    })
}

fn check_grammar(node: Node, depth: usize) -> Result<()> {
    let holds = |element| {
        GRAMMAR
            .iter()
            .find(|rule| rule.0 == element)
            .map(|rule| rule.1)
    };
    for child in node.children().filter(Node::is_element) {
        let (outer, inner) = (name(node), name(child));
        match holds(inner) {
            None => {
                return Err(fault(
                    child,
                    format_args!("<{inner}> is not an element of BulletML"),
                ));
            }
            _ if !holds(outer).is_some_and(|allowed| allowed.contains(&inner)) => {
                return Err(fault(
                    child,
                    format_args!("<{inner}> cannot be inside <{outer}>"),
                ));
            }
            _ if depth >= DEEPEST => {
                return Err(limit(
                    child,
                    format_args!("elements are nested more than {DEEPEST} deep"),
                ));
            }
            _ => check_grammar(child, depth + 1)?,
        }
    }
    Ok(())
}

pub(super) fn compile(source: &str) -> Result<Program> {
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        nodes_limit: 200_000,
        ..Default::default()
    };
    let document = Document::parse_with_options(source, options).map_err(|error| {
        let (text, place) = (error.to_string(), error.pos());
        let cause = format_args!(
            "it is not well-formed XML: {}",
            text.replace(&format!(" at {place}"), "")
        );
        Error::invalid(cause).at(place.row, place.col)
    })?;
    let root = document.root_element();
    if name(root) != "bulletml" {
        return Err(fault(
            root,
            format_args!("it starts with <{}>, not <bulletml>", name(root)),
        ));
    }
    check_grammar(root, 1)?;
    let horizontal = match root.attribute("type") {
        None | Some("none" | "vertical") => false,
        Some("horizontal") => true,
        Some(other) => {
            return Err(fault(
                root,
                format_args!("type {other:?} is not none, vertical or horizontal"),
            ));
        }
    };
    let labelled = || {
        root.descendants()
            .filter_map(|node| Some(((name(node), node.attribute("label")?), node)))
    };
    let program = Program {
        horizontal,
        ..Program::default()
    };
    let mut compiler = Compiler {
        program,
        definitions: labelled().collect(),
        calls: Vec::new(),
    };

    for (_, top) in
        labelled().filter(|((element, label), _)| *element == "action" && label.starts_with("top"))
    {
        compiler.program.tops.push(compiler.here());
        compiler.call(top, top, Arguments::default());
        compiler.emit(top, Op::End);
    }
    match compiler.program.tops.len() {
        0 if root.first_element_child().is_none() => return Err(fault(root, BLANK)),
        0 => {
            return Err(fault(
                root,
                "no action has a label that starts with \"top\", so nothing would run",
            ));
        }
        1..=MOST_TOPS => {}
        _ => {
            return Err(limit(
                root,
                format_args!("it has more than {MOST_TOPS} top actions"),
            ));
        }
    }
    compiler.link(root)?;
    Ok(compiler.program)
}

struct Compiler<'a, 'i> {
    program: Program,
    /// By element and label. Of two alike, the last wins.
    definitions: BTreeMap<(&'a str, &'a str), Node<'a, 'i>>,
    /// Calls that do not know their address yet, and what they call.
    calls: Vec<(u32, Node<'a, 'i>)>,
}

impl<'a, 'i> Compiler<'a, 'i> {
    fn here(&self) -> u32 {
        self.program.ops.len() as u32
    }

    fn emit(&mut self, node: Node, op: Op) {
        self.program.ops.push(op);
        self.program.places.push(node.range().start as u32);
    }

    fn call(&mut self, node: Node, definition: Node<'a, 'i>, arguments: Arguments) {
        self.calls.push((self.here(), definition));
        self.emit(node, Op::Call(0, arguments));
    }

    /// Compiles every definition, used or not, and gives each call its address.
    fn link(&mut self, root: Node<'a, 'i>) -> Result<()> {
        let mut addresses = BTreeMap::new();
        let mut address = |compiler: &mut Self, node: Node<'a, 'i>| -> Result<u32> {
            let start = *addresses.entry(node.id().get()).or_insert(compiler.here());
            if start == compiler.here() {
                compiler.element(node)?;
                compiler.emit(node, Op::Return);
            }
            if compiler.program.terms.len() + compiler.program.ops.len() > MOST_TERMS {
                return Err(limit(
                    node,
                    "it compiles to more than two million operations",
                ));
            }
            Ok(start)
        };
        for node in root.children().filter(Node::is_element) {
            address(self, node)?;
        }
        while let Some((at, definition)) = self.calls.pop() {
            let target = address(self, definition)?;
            if let [call @ Op::Call(..), next, ..] = &mut self.program.ops[at as usize..]
                && let Op::Call(_, arguments) = *call
            {
                *call = if matches!(next, Op::Return) {
                    Op::TailCall(target, arguments)
                } else {
                    Op::Call(target, arguments)
                };
            }
        }
        Ok(())
    }

    fn expression(&mut self, node: Node) -> Result<Expression> {
        let text: String = node
            .children()
            .filter(Node::is_text)
            .filter_map(|text| text.text())
            .collect();
        Expression::parse(&text, &mut self.program.terms).map_err(|cause| {
            fault(
                node,
                format_args!("<{}> has a bad expression: {cause}", name(node)),
            )
        })
    }

    fn quantity(&mut self, node: Node) -> Result<Quantity> {
        let is_direction = name(node) == "direction";
        let mode = match node.attribute("type") {
            None | Some("aim") if is_direction => Mode::Aim,
            None | Some("absolute") => Mode::Absolute,
            Some("relative") => Mode::Relative,
            Some("sequence") => Mode::Sequence,
            Some(other) => {
                let aim = if is_direction { "aim, " } else { "" };
                return Err(fault(
                    node,
                    format_args!("type {other:?} is not {aim}absolute, relative or sequence"),
                ));
            }
        };
        Ok(Quantity {
            mode,
            value: self.expression(node)?,
        })
    }

    fn element(&mut self, node: Node<'a, 'i>) -> Result<()> {
        let op = match name(node) {
            "action" if node.first_element_child().is_none() => Op::Nothing,
            "action" => {
                return node
                    .children()
                    .filter(Node::is_element)
                    .try_for_each(|child| self.element(child));
            }
            "wait" => Op::Wait(self.expression(node)?),
            "vanish" => Op::Vanish,
            "repeat" => {
                let times = self.expression(required(node, &["times"])?)?;
                self.emit(node, Op::Repeat(times));
                let body = self.here();
                self.element(required(node, &["action", "actionRef"])?)?;
                Op::Again(body)
            }
            "changeDirection" => Op::ChangeDirection(
                self.quantity(required(node, &["direction"])?)?,
                self.term(node)?,
            ),
            "changeSpeed" => Op::ChangeSpeed(
                self.quantity(required(node, &["speed"])?)?,
                self.term(node)?,
            ),
            "accel" => {
                let [x, y] = ["horizontal", "vertical"]
                    .map(|axis| child(node, &[axis]).map(|axis| self.quantity(axis)));
                Op::Accelerate([x.transpose()?, y.transpose()?], self.term(node)?)
            }
            "fire" => {
                self.aim(node)?;
                return self.element(required(node, &["bullet", "bulletRef"])?);
            }
            "bullet" => return self.bullet(node),
            _ => return self.reference(node),
        };
        self.emit(node, op);
        Ok(())
    }

    fn term(&mut self, node: Node) -> Result<Expression> {
        self.expression(required(node, &["term"])?)
    }

    fn aim(&mut self, node: Node) -> Result<()> {
        for (element, op) in [
            ("speed", Op::Speed as fn(_) -> _),
            ("direction", Op::Direction),
        ] {
            if let Some(child) = child(node, &[element]) {
                let quantity = self.quantity(child)?;
                self.emit(child, op(quantity));
            }
        }
        Ok(())
    }

    fn bullet(&mut self, node: Node<'a, 'i>) -> Result<()> {
        self.aim(node)?;
        let (fire, first_term) = (self.here(), self.program.terms.len());
        self.emit(node, Op::Nothing);
        // libBulletML runs a bullet's own actions before those that it refers to.
        let all = |element| node.children().filter(move |&child| name(child) == element);
        let mut actions = all("action").chain(all("actionRef")).peekable();
        while let Some(action) = actions.next() {
            self.element(action)?;
            self.emit(
                action,
                if actions.peek().is_some() {
                    Op::NextAction
                } else {
                    Op::End
                },
            );
        }
        let inherits_parameters = self.program.terms[first_term..]
            .iter()
            .any(|term| matches!(term, Term::Parameter(_)));
        let label = self.program.labels.len() as u32;
        self.program
            .labels
            .push(node.attribute("label").unwrap_or("").into());
        self.program.ops[fire as usize] = Op::Fire {
            label,
            next: self.here(),
            inherits_parameters,
        };
        Ok(())
    }

    fn reference(&mut self, node: Node<'a, 'i>) -> Result<()> {
        let element = name(node).trim_end_matches("Ref");
        let label = node
            .attribute("label")
            .ok_or_else(|| fault(node, format_args!("<{element}Ref> needs a label")))?;
        let definition = self.definitions.get(&(element, label)).copied();
        let definition = definition
            .ok_or_else(|| fault(node, format_args!("no <{element}> has the label {label:?}")))?;
        let start = self.program.arguments.len();
        for parameter in node.children().filter(Node::is_element) {
            let argument = self.expression(parameter)?;
            self.program.arguments.push(argument);
        }
        let end = self.program.arguments.len();
        if end - start > MOST_PARAMETERS {
            return Err(limit(
                node,
                format_args!("it has more than {MOST_PARAMETERS} parameters"),
            ));
        }
        self.call(
            node,
            definition,
            Arguments {
                start: start as u32,
                end: end as u32,
            },
        );
        Ok(())
    }
}
