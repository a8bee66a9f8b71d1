//! What a script's numbers mean: the values of its expressions, the directions and speeds that they
//! give, and the changes of course that they start.
//!
//! Where BulletML's written reference and libBulletML part, this follows the library, on which
//! existing patterns were tuned.

use super::motion::{Channel, RADIANS_PER_DEGREE};
use super::stack::Stacks;
use super::thread::Thread;
use crate::bullets::pattern::{Acceleration, Basis, MAX_PARAMETERS, Program, Quantity};
use crate::bullets::pattern::{Expression, Linear, Operator, Term, Value, Variable, within_range};
use glam::Vec2;

/// The direction that points down the screen.
pub(super) const DOWN: f64 = 180.0;

/// The speed of a shot that names none.
pub(super) const DEFAULT_SPEED: f64 = 1.0;

/// The value of a parameter that the reference did not give.
const MISSING_PARAMETER: f64 = 1.0;

/// Finding a parameter walks a list, and passing this many cells takes about as long as a step.
const CELLS_PER_STEP: u32 = 4;

/// What scripts share in one tick.
pub(crate) struct World<'a> {
    pub(super) stacks: &'a mut Stacks,
    /// The source of `$rand`.
    random: &'a mut dyn FnMut() -> f64,
    pub(super) now: u32,
    target: Vec2,
}

impl<'a> World<'a> {
    #[inline]
    pub fn new(
        stacks: &'a mut Stacks,
        random: &'a mut dyn FnMut() -> f64,
        now: u32,
        target: Vec2,
    ) -> Self {
        Self {
            stacks,
            random,
            now,
            target,
        }
    }
}

/// One thread's turn in one tick. It does not hold the thread, whose place in memory may change as
/// its shots are added.
pub(super) struct Evaluator<'a, 'w> {
    pub program: &'a Program,
    pub world: &'a mut World<'w>,
    /// How many steps the thread has taken in this tick.
    pub steps: u32,
    /// How many it may take.
    pub allowance: u32,
    /// Whether a command, rather than only the ends of loops and calls, has run in this tick.
    pub has_worked: bool,
    /// Where the thread's bullet or emitter is.
    position: Vec2,
    /// The direction of the target, once it has been needed.
    aim: Option<f64>,
}

impl<'a, 'w> Evaluator<'a, 'w> {
    #[inline]
    pub fn new(
        program: &'a Program,
        world: &'a mut World<'w>,
        position: Vec2,
        allowance: u32,
    ) -> Self {
        Self {
            program,
            world,
            steps: 0,
            allowance,
            has_worked: false,
            position,
            aim: None,
        }
    }

    #[inline(always)]
    pub fn value(&mut self, thread: &Thread, value: &Value) -> f64 {
        match *value {
            Value::Constant(number) => number,
            Value::Varying(expression) => self.evaluate(thread, expression),
        }
    }

    #[inline(never)]
    fn evaluate(&mut self, thread: &Thread, expression: Expression) -> f64 {
        within_range(self.operand(thread, expression))
    }

    /// An expression's value, before any limit.
    #[inline(always)]
    fn operand(&mut self, thread: &Thread, expression: Expression) -> f64 {
        match *expression.term(&self.program.terms) {
            Term::Linear(ref linear) => self.linear(thread, linear),
            Term::Number(number) => number,
            Term::Binary(operator, left, right) => self.binary(thread, left, operator, right),
        }
    }

    #[inline(always)]
    fn linear(&mut self, thread: &Thread, linear: &Linear) -> f64 {
        self.steps += linear.signs;
        let variable = match linear.variable {
            Variable::Rank => thread.rank,
            Variable::Rand => (self.world.random)(),
            Variable::Parameter(index) => {
                self.steps += index.min(MAX_PARAMETERS) / CELLS_PER_STEP;
                let value = self.world.stacks.nth(thread.parameters, index);
                value.unwrap_or(MISSING_PARAMETER)
            }
        };
        linear.at(variable)
    }

    fn binary(
        &mut self,
        thread: &Thread,
        left: Expression,
        operator: Operator,
        right: Expression,
    ) -> f64 {
        self.steps += 1;
        let left = self.operand(thread, left);
        let right = self.operand(thread, right);
        operator.apply(left, right)
    }

    /// The direction of the target.
    #[inline(always)]
    pub fn aim(&mut self) -> f64 {
        let from = self.position;
        let to = self.world.target;
        *self.aim.get_or_insert_with(|| direction_between(from, to))
    }

    /// A direction from 0 to 360. A `sequence` goes on from it, even if it is a `changeDirection`'s.
    #[inline(always)]
    pub fn direction(&mut self, thread: &mut Thread, direction: &Quantity) -> f64 {
        let value = self.value(thread, &direction.value);
        let degrees = match direction.basis {
            Basis::Aim => value + self.aim(),
            Basis::Absolute if self.program.horizontal => value - 90.0,
            Basis::Absolute => value,
            Basis::Relative => value + thread.motion.get(Channel::Direction),
            Basis::Sequence => match thread.last(Channel::Direction) {
                Some(last) => value + last,
                None => self.aim(),
            },
        };
        let degrees = within_one_turn(degrees);
        thread.set_last(Channel::Direction, degrees);
        degrees
    }

    /// A speed. A `sequence` goes on from it, even if it is a `changeSpeed`'s.
    #[inline(always)]
    pub fn speed(&mut self, thread: &mut Thread, speed: &Quantity) -> f64 {
        let value = self.value(thread, &speed.value);
        let speed = match speed.basis {
            Basis::Aim | Basis::Absolute => value,
            Basis::Relative => value + thread.motion.get(Channel::Speed),
            Basis::Sequence => match thread.last(Channel::Speed) {
                Some(last) => value + last,
                None => DEFAULT_SPEED,
            },
        };
        thread.set_last(Channel::Speed, speed);
        speed
    }

    pub fn change_direction(&mut self, thread: &mut Thread, direction: &Quantity, term: &Value) {
        let term = self.value(thread, term) as i32;
        let from = thread.motion.get(Channel::Direction);
        let turn = if direction.basis == Basis::Sequence {
            self.value(thread, &direction.value) * f64::from(term)
        } else {
            shorter_arc(self.direction(thread, direction) - from)
        };
        thread.start_ramp(Channel::Direction, from + turn, term, self.world.now);
    }

    pub fn change_speed(&mut self, thread: &mut Thread, speed: &Quantity, term: &Value) {
        let term = self.value(thread, term) as i32;
        let to = if speed.basis == Basis::Sequence {
            let gain = self.value(thread, &speed.value) * f64::from(term);
            gain + thread.motion.get(Channel::Speed)
        } else {
            self.speed(thread, speed)
        };
        thread.start_ramp(Channel::Speed, to, term, self.world.now);
    }

    pub fn accelerate(&mut self, thread: &mut Thread, acceleration: &Acceleration) {
        let Acceleration {
            horizontal,
            vertical,
            term,
        } = acceleration;
        let term = self.value(thread, term) as i32;
        if self.program.horizontal {
            self.change_drift(thread, Channel::DriftX, vertical, 1.0, term);
            self.change_drift(thread, Channel::DriftY, horizontal, -1.0, term);
        } else {
            self.change_drift(thread, Channel::DriftX, horizontal, 1.0, term);
            self.change_drift(thread, Channel::DriftY, vertical, 1.0, term);
        }
    }

    fn change_drift(
        &mut self,
        thread: &mut Thread,
        channel: Channel,
        drift: &Option<Quantity>,
        sign: f64,
        term: i32,
    ) {
        let Some(drift) = drift else {
            return;
        };
        let value = self.value(thread, &drift.value) * sign;
        let from = thread.motion.get(channel);
        let to = match drift.basis {
            Basis::Aim | Basis::Absolute => value,
            Basis::Relative => from + value,
            Basis::Sequence => from + value * f64::from(term),
        };
        thread.start_ramp(channel, to, term, self.world.now);
    }
}

/// The direction from one point to another, or down if either is not a number.
#[inline(never)]
fn direction_between(from: Vec2, to: Vec2) -> f64 {
    let right = f64::from(to.x) - f64::from(from.x);
    let up = f64::from(from.y) - f64::from(to.y);
    let radians = libm::atan2(right, up);
    if radians.is_nan() {
        DOWN
    } else {
        radians / RADIANS_PER_DEGREE
    }
}

/// The same direction, from 0 to 360. As in libBulletML, whole turns clockwise come to 360.
#[inline]
fn within_one_turn(degrees: f64) -> f64 {
    let remainder = if degrees.abs() < 360.0 {
        degrees
    } else {
        let whole_turns = (degrees / 360.0) as i64;
        degrees - 360.0 * whole_turns as f64
    };
    if remainder < 0.0 || (remainder == 0.0 && degrees > 0.0) {
        remainder + 360.0
    } else {
        remainder
    }
}

/// This turn, or the one the other way round if that is no longer.
#[inline]
fn shorter_arc(turn: f64) -> f64 {
    let other_way = if turn > 0.0 {
        turn - 360.0
    } else {
        turn + 360.0
    };
    if turn.abs() < other_way.abs() {
        turn
    } else {
        other_way
    }
}
