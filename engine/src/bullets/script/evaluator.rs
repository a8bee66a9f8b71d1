//! What a script's numbers mean: the values of its expressions, the directions and speeds that they
//! give, and the changes of course that they start.
//!
//! Where BulletML's written reference and libBulletML part, this follows the library, on which
//! existing patterns were tuned.

use super::motion::{Channel, RADIANS_PER_DEGREE};
use super::stack::Stacks;
use super::thread::Thread;
use crate::bullets::pattern::{Basis, Expression, MAX_PARAMETERS, Program, Quantity, Variables};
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
pub(crate) struct World<'a, R> {
    pub(super) stacks: &'a mut Stacks,
    /// The source of `$rand`.
    random: R,
    pub(super) now: u32,
    target: Vec2,
}

impl<'a, R> World<'a, R> {
    #[inline]
    pub fn new(stacks: &'a mut Stacks, random: R, now: u32, target: Vec2) -> Self {
        Self {
            stacks,
            random,
            now,
            target,
        }
    }
}

/// One thread in one tick, with all that its expressions can read.
pub(super) struct Evaluator<'a, 'w, R> {
    pub thread: &'a mut Thread,
    pub program: &'a Program,
    pub world: &'a mut World<'w, R>,
    /// How many steps the thread has taken in this tick.
    pub steps: u32,
    /// Where the thread's bullet or emitter is.
    position: Vec2,
    /// The direction of the target, once it has been needed.
    aim: Option<f64>,
}

impl<R: FnMut() -> f64> Variables for Evaluator<'_, '_, R> {
    fn rank(&self) -> f64 {
        self.thread.rank
    }

    fn rand(&mut self) -> f64 {
        (self.world.random)()
    }

    fn parameter(&mut self, index: u32) -> f64 {
        self.steps += index.min(MAX_PARAMETERS) / CELLS_PER_STEP;
        let value = self.world.stacks.nth(self.thread.parameters, index);
        value.unwrap_or(MISSING_PARAMETER)
    }

    fn count_step(&mut self) {
        self.steps += 1;
    }
}

impl<'a, 'w, R: FnMut() -> f64> Evaluator<'a, 'w, R> {
    #[inline]
    pub fn new(
        thread: &'a mut Thread,
        program: &'a Program,
        world: &'a mut World<'w, R>,
        position: Vec2,
    ) -> Self {
        Self {
            thread,
            program,
            world,
            steps: 0,
            position,
            aim: None,
        }
    }

    #[inline]
    pub fn value(&mut self, expression: Expression) -> f64 {
        let program = self.program;
        expression.value(&program.terms, self)
    }

    /// The direction of the target.
    pub fn aim(&mut self) -> f64 {
        let from = self.position;
        let to = self.world.target;
        *self.aim.get_or_insert_with(|| direction_between(from, to))
    }

    /// A direction from 0 to 360. A `sequence` goes on from it, even if it is a `changeDirection`'s.
    pub fn direction(&mut self, direction: Quantity) -> f64 {
        let value = self.value(direction.value);
        let degrees = match direction.basis {
            Basis::Aim => value + self.aim(),
            Basis::Absolute if self.program.horizontal => value - 90.0,
            Basis::Absolute => value,
            Basis::Relative => value + self.thread.motion.get(Channel::Direction),
            Basis::Sequence => match self.thread.last(Channel::Direction) {
                Some(last) => value + last,
                None => self.aim(),
            },
        };
        let degrees = within_one_turn(degrees);
        self.thread.set_last(Channel::Direction, degrees);
        degrees
    }

    /// A speed. A `sequence` goes on from it, even if it is a `changeSpeed`'s.
    pub fn speed(&mut self, speed: Quantity) -> f64 {
        let value = self.value(speed.value);
        let speed = match speed.basis {
            Basis::Aim | Basis::Absolute => value,
            Basis::Relative => value + self.thread.motion.get(Channel::Speed),
            Basis::Sequence => match self.thread.last(Channel::Speed) {
                Some(last) => value + last,
                None => DEFAULT_SPEED,
            },
        };
        self.thread.set_last(Channel::Speed, speed);
        speed
    }

    pub fn change_direction(&mut self, direction: Quantity, term: Expression) {
        let term = self.value(term) as i32;
        let from = self.thread.motion.get(Channel::Direction);
        let turn = if direction.basis == Basis::Sequence {
            self.value(direction.value) * f64::from(term)
        } else {
            shorter_arc(self.direction(direction) - from)
        };
        self.start_ramp(Channel::Direction, from + turn, term);
    }

    pub fn change_speed(&mut self, speed: Quantity, term: Expression) {
        let term = self.value(term) as i32;
        let to = if speed.basis == Basis::Sequence {
            let gain = self.value(speed.value) * f64::from(term);
            gain + self.thread.motion.get(Channel::Speed)
        } else {
            self.speed(speed)
        };
        self.start_ramp(Channel::Speed, to, term);
    }

    pub fn accelerate(
        &mut self,
        horizontal: Option<Quantity>,
        vertical: Option<Quantity>,
        term: Expression,
    ) {
        let term = self.value(term) as i32;
        if self.program.horizontal {
            self.change_drift(Channel::DriftX, vertical, 1.0, term);
            self.change_drift(Channel::DriftY, horizontal, -1.0, term);
        } else {
            self.change_drift(Channel::DriftX, horizontal, 1.0, term);
            self.change_drift(Channel::DriftY, vertical, 1.0, term);
        }
    }

    fn change_drift(&mut self, channel: Channel, drift: Option<Quantity>, sign: f64, term: i32) {
        let Some(drift) = drift else {
            return;
        };
        let value = self.value(drift.value) * sign;
        let from = self.thread.motion.get(channel);
        let to = match drift.basis {
            Basis::Aim | Basis::Absolute => value,
            Basis::Relative => from + value,
            Basis::Sequence => from + value * f64::from(term),
        };
        self.start_ramp(channel, to, term);
    }

    #[inline]
    fn start_ramp(&mut self, channel: Channel, to: f64, term: i32) {
        self.thread.start_ramp(channel, to, term, self.world.now);
    }
}

/// The direction from one point to another, or down if either is not a number.
#[inline]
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
