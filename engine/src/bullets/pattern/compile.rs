//! From a BulletML document to a program.
//!
//! A definition is an element that can be called: a child of the root, or a labelled element that a
//! reference names. The program starts with a call of each `top` action, and the definitions follow.

use super::document::{Definitions, child, elements, invalid, is_top, name, over_limit};
use super::document::{referred_name, text};
use super::expression::{Expression, Term, Value};
use super::expression_parser::parse_expression;
use super::program::{Acceleration, Arguments, Basis, MAX_PARAMETERS, Op, Program, Quantity};
use super::reading::Reading;
use roxmltree::Node;
use std::collections::BTreeMap;
use tierce_core::Result;

/// The most `top` actions. Each is a thread in every emitter of the pattern.
const MAX_TOPS: usize = 256;

/// The most operations and terms together. A small file could come to far more, since labelled
/// elements inside others are compiled once more for each that is referred to.
const MAX_PROGRAM_SIZE: usize = 2_000_000;

/// Why a file with nothing inside its `<bulletml>` does not load.
pub(crate) const BLANK: &str = "it is a blank template, with no action labelled \"top\"";

/// Compiles a document that [`parse`](super::document::parse) has accepted.
pub(super) fn compile(root: Node, reading: Reading) -> Result<Program> {
    if let Some(other) = root.attribute("type")
        && !matches!(other, "none" | "vertical" | "horizontal")
    {
        let cause = format!("type {other:?} is not none, vertical or horizontal");
        return Err(invalid(root, cause));
    }
    let mut compiler = Compiler {
        program: Program {
            horizontal: reading.is_horizontal(root),
            ..Program::default()
        },
        reading,
        definitions: Definitions::new(root),
        addresses: BTreeMap::new(),
        unlinked: Vec::new(),
    };
    compiler.tops(root)?;
    // Even a definition that nothing uses is compiled, so that its errors are found.
    for definition in elements(root) {
        compiler.address_of(definition)?;
    }
    compiler.link()?;
    Ok(compiler.program)
}

/// A call that does not know its target's address yet.
struct UnlinkedCall<'a, 'i> {
    /// The call's own address.
    address: usize,
    definition: Node<'a, 'i>,
    arguments: Arguments,
}

struct Compiler<'a, 'i> {
    program: Program,
    reading: Reading,
    definitions: Definitions<'a, 'i>,
    /// The address of each definition that has been compiled, by its node's id.
    addresses: BTreeMap<u32, u32>,
    unlinked: Vec<UnlinkedCall<'a, 'i>>,
}

impl<'a, 'i> Compiler<'a, 'i> {
    /// The address of the next operation.
    fn here(&self) -> u32 {
        self.program.ops.len() as u32
    }

    fn emit(&mut self, node: Node, op: Op) {
        self.program.ops.push(op);
        self.program.offsets.push(node.range().start as u32);
    }

    /// Leaves room for an operation that is not known yet, and returns its address.
    fn emit_placeholder(&mut self, node: Node) -> usize {
        self.emit(node, Op::Nothing);
        self.program.ops.len() - 1
    }

    fn emit_call(&mut self, node: Node, definition: Node<'a, 'i>, arguments: Arguments) {
        let address = self.emit_placeholder(node);
        self.unlinked.push(UnlinkedCall {
            address,
            definition,
            arguments,
        });
    }

    fn tops(&mut self, root: Node<'a, 'i>) -> Result<()> {
        for top in root.descendants().filter(|&node| is_top(node)) {
            self.program.tops.push(self.here());
            self.emit_call(top, top, Arguments::default());
            self.emit(top, Op::End);
        }
        if root.first_element_child().is_none() {
            return Err(invalid(root, BLANK));
        }
        if self.program.tops.is_empty() {
            let cause = "no action has a label that starts with \"top\", so nothing would run";
            return Err(invalid(root, cause));
        }
        if self.program.tops.len() > MAX_TOPS {
            let cause = format!("it has more than {MAX_TOPS} top actions");
            return Err(over_limit(root, cause));
        }
        Ok(())
    }

    /// The address of a definition, which is compiled now if it has not been yet.
    fn address_of(&mut self, definition: Node<'a, 'i>) -> Result<u32> {
        let id = definition.id().get();
        if let Some(&address) = self.addresses.get(&id) {
            return Ok(address);
        }
        let address = self.here();
        self.addresses.insert(id, address);
        self.element(definition)?;
        self.emit(definition, Op::Return);
        if self.program.terms.len() + self.program.ops.len() > MAX_PROGRAM_SIZE {
            let cause = "it compiles to more than two million operations";
            return Err(over_limit(definition, cause));
        }
        Ok(address)
    }

    /// Gives each call its target.
    fn link(&mut self) -> Result<()> {
        while let Some(call) = self.unlinked.pop() {
            let target = self.address_of(call.definition)?;
            let arguments = call.arguments;
            let ops = &mut self.program.ops;
            ops[call.address] = match ops[call.address + 1] {
                Op::Return => Op::TailCall { target, arguments },
                _ => Op::Call { target, arguments },
            };
        }
        Ok(())
    }

    fn element(&mut self, node: Node<'a, 'i>) -> Result<()> {
        match name(node) {
            "action" => self.action(node),
            "repeat" => self.repeat(node),
            "fire" => self.fire(node),
            "bullet" => self.bullet(node),
            "wait" => self.wait(node),
            "changeDirection" => self.change_direction(node),
            "changeSpeed" => self.change_speed(node),
            "accel" => self.accelerate(node),
            "vanish" => {
                self.emit(node, Op::Vanish);
                Ok(())
            }
            _ => self.reference(node),
        }
    }

    fn action(&mut self, node: Node<'a, 'i>) -> Result<()> {
        if node.first_element_child().is_none() {
            self.emit(node, Op::Nothing);
        }
        for command in elements(node) {
            self.element(command)?;
        }
        Ok(())
    }

    fn repeat(&mut self, node: Node<'a, 'i>) -> Result<()> {
        let times = self.value(required(node, "times")?)?;
        self.emit(node, Op::Repeat(times));
        let actions = self.reading.body(node);
        if actions.is_empty() {
            return Err(invalid(node, "<repeat> needs a <action> or <actionRef>"));
        }
        let body = self.here();
        for action in actions {
            self.element(action)?;
        }
        self.emit(node, Op::Again { body });
        Ok(())
    }

    fn fire(&mut self, node: Node<'a, 'i>) -> Result<()> {
        self.speed_and_direction(node)?;
        let bullets = self.reading.body(node);
        let Some((&first, others)) = bullets.split_first() else {
            return Err(invalid(node, "<fire> needs a <bullet> or <bulletRef>"));
        };
        self.element(first)?;
        for &bullet in others {
            // In libBulletML a further bullet starts from the speed and direction of the one before.
            let zero = Expression::add(Term::Number(0.0), &mut self.program.terms);
            let unchanged = Quantity {
                basis: Basis::Sequence,
                value: zero.to_value(&self.program.terms),
            };
            self.emit(bullet, Op::Speed(unchanged));
            self.emit(bullet, Op::Direction(unchanged));
            self.element(bullet)?;
        }
        Ok(())
    }

    /// Compiles what a `<fire>` or a `<bullet>` says about its shot. The speed comes first, as in
    /// libBulletML, which matters when both use `$rand`.
    fn speed_and_direction(&mut self, node: Node) -> Result<()> {
        if let Some(element) = child(node, "speed") {
            let speed = self.quantity(element)?;
            self.emit(element, Op::Speed(speed));
        }
        if let Some(element) = child(node, "direction") {
            let direction = self.quantity(element)?;
            self.emit(element, Op::Direction(direction));
        }
        Ok(())
    }

    fn bullet(&mut self, node: Node<'a, 'i>) -> Result<()> {
        self.speed_and_direction(node)?;
        let fire_address = self.emit_placeholder(node);
        let first_term = self.program.terms.len();
        self.bullet_script(node)?;

        let script_terms = &self.program.terms[first_term..];
        let inherits_parameters = script_terms.iter().any(|term| term.parameter().is_some());
        self.program.ops[fire_address] = Op::Fire {
            label: self.program.labels.len() as u32,
            script_end: self.here(),
            inherits_parameters,
        };
        let label = node.attribute("label").unwrap_or("");
        self.program.labels.push(label.into());
        Ok(())
    }

    fn bullet_script(&mut self, bullet: Node<'a, 'i>) -> Result<()> {
        // libBulletML runs a bullet's own actions before those that it refers to.
        let own = elements(bullet).filter(|&node| name(node) == "action");
        let referred = elements(bullet).filter(|&node| name(node) == "actionRef");
        let mut actions = own.chain(referred).peekable();
        while let Some(action) = actions.next() {
            self.element(action)?;
            match actions.peek() {
                Some(_) => self.emit(action, Op::NextAction),
                None => self.emit(action, Op::End),
            }
        }
        Ok(())
    }

    fn wait(&mut self, node: Node) -> Result<()> {
        let ticks = self.value(node)?;
        self.emit(node, Op::Wait(ticks));
        Ok(())
    }

    fn change_direction(&mut self, node: Node) -> Result<()> {
        let direction = self.quantity(required(node, "direction")?)?;
        let term = self.value(required(node, "term")?)?;
        self.emit(node, Op::ChangeDirection { direction, term });
        Ok(())
    }

    fn change_speed(&mut self, node: Node) -> Result<()> {
        let speed = self.quantity(required(node, "speed")?)?;
        let term = self.value(required(node, "term")?)?;
        self.emit(node, Op::ChangeSpeed { speed, term });
        Ok(())
    }

    fn accelerate(&mut self, node: Node) -> Result<()> {
        let acceleration = Acceleration {
            horizontal: self.optional_quantity(node, "horizontal")?,
            vertical: self.optional_quantity(node, "vertical")?,
            term: self.value(required(node, "term")?)?,
        };
        self.emit(node, Op::Accelerate(Box::new(acceleration)));
        Ok(())
    }

    fn reference(&mut self, node: Node<'a, 'i>) -> Result<()> {
        let element = referred_name(node).expect("the grammar allows no other command");
        let Some(label) = node.attribute("label") else {
            return Err(invalid(node, format!("<{element}Ref> needs a label")));
        };
        let Some(definition) = self.definitions.find(element, label) else {
            let cause = format!("no <{element}> has the label {label:?}");
            return Err(invalid(node, cause));
        };

        let start = self.program.arguments.len() as u32;
        for parameter in elements(node) {
            let argument = self.value(parameter)?;
            self.program.arguments.push(argument);
        }
        let end = self.program.arguments.len() as u32;
        let arguments = Arguments { start, end };
        if arguments.count() > MAX_PARAMETERS {
            let cause = format!("it has more than {MAX_PARAMETERS} parameters");
            return Err(over_limit(node, cause));
        }
        self.emit_call(node, definition, arguments);
        Ok(())
    }

    fn optional_quantity(&mut self, parent: Node, element: &str) -> Result<Option<Quantity>> {
        match child(parent, element) {
            Some(node) => self.quantity(node).map(Some),
            None => Ok(None),
        }
    }

    fn quantity(&mut self, node: Node) -> Result<Quantity> {
        Ok(Quantity {
            basis: basis(node)?,
            value: self.value(node)?,
        })
    }

    fn value(&mut self, node: Node) -> Result<Value> {
        let terms = &mut self.program.terms;
        match parse_expression(&text(node), terms) {
            Ok(expression) => Ok(expression.to_value(terms)),
            Err(problem) => {
                let cause = format!("<{}> has a bad expression: {problem}", name(node));
                Err(invalid(node, cause))
            }
        }
    }
}

/// The first child with this name, which must exist.
fn required<'a, 'i>(parent: Node<'a, 'i>, wanted: &str) -> Result<Node<'a, 'i>> {
    child(parent, wanted)
        .ok_or_else(|| invalid(parent, format!("<{}> needs a <{wanted}>", name(parent))))
}

/// What an element's `type` says. Only a direction can be aimed, and that is its default.
fn basis(node: Node) -> Result<Basis> {
    let is_direction = name(node) == "direction";
    match node.attribute("type") {
        None | Some("aim") if is_direction => Ok(Basis::Aim),
        None | Some("absolute") => Ok(Basis::Absolute),
        Some("relative") => Ok(Basis::Relative),
        Some("sequence") => Ok(Basis::Sequence),
        Some(other) => {
            let aim = if is_direction { "aim, " } else { "" };
            let cause = format!("type {other:?} is not {aim}absolute, relative or sequence");
            Err(invalid(node, cause))
        }
    }
}
