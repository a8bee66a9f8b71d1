//! One running script, and the interpreter that advances it. Where BulletML's written reference and
//! libBulletML part, this follows the library, on which existing patterns were tuned.

use super::expression::{Expression, Variables};
use super::motion::{DIRECTION, DRIFT, Glide, Motion, Ramp, SPEED};
use super::program::{Arguments, Mode, Op, Program, Quantity};
use super::stack::{NIL, Stacks};
use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The most steps that a pool's scripts take in one tick.
const MOST_STEPS: u32 = 2_000_000;
/// A shot takes about as long as this many other steps.
const STEPS_A_SHOT: u32 = 8;
const DEEPEST_CALL: u32 = 1000;
/// A gliding velocity is set exactly again this often, before rounding adds up.
const LONGEST_GLIDE: u32 = 64;
/// Among a thread's ramps: one was begun by a lagging clock, and has some way to make up.
const LAGGING: u16 = 1 << 4;
/// 64 MiB of counts, calls and parameters.
const MOST_CELLS: usize = 4 << 20;

/// A limit that a script has passed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Excess {
    Steps,
    Depth,
    Memory,
}

impl std::fmt::Display for Excess {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Steps => {
                write!(
                    f,
                    "scripts took over {MOST_STEPS} steps in one tick; a loop here may need a <wait>"
                )
            }
            Self::Depth => {
                write!(
                    f,
                    "references are nested more than {DEEPEST_CALL} deep; one here may never end"
                )
            }
            Self::Memory => {
                write!(
                    f,
                    "scripts hold more than {MOST_CELLS} loops, references and parameters at once"
                )
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub(super) struct Thread {
    pub motion: Motion,
    /// One for each of the motion's values.
    ramps: [Ramp; 4],
    /// The direction and the speed that `sequence` goes on from.
    last: [f64; 2],
    rank: f64,

    pub pattern: u32,
    /// The next operation, or `NIL` after the last.
    pub at: u32,
    /// The tick that its waits add up to. It can lag, as it does after a bullet's first action.
    clock: u32,
    stack: u32,
    parameters: u32,
    depth: u32,
    /// A bit for each ramp that is under way.
    ramping: u16,
    /// A bit for each of `last` that has been set.
    has_last: u16,
    pub vanished: u32,
}

/// What scripts share in one tick.
pub(super) struct World<'a, R> {
    pub stacks: &'a mut Stacks,
    pub random: R,
    pub now: u32,
    pub target: Vec2,
    pub steps: u32,
}

/// A shot, as the interpreter hands it over.
pub(super) struct Fired<'a> {
    pub velocity: Vec2,
    pub label: u32,
    pub script: Option<&'a Thread>,
}

impl Thread {
    #[inline]
    pub fn new(pattern: u32, at: u32, clock: u32, rank: f64, motion: Motion) -> Self {
        Self {
            motion,
            rank,
            pattern,
            at,
            clock,
            stack: NIL,
            parameters: NIL,
            ..Self::zeroed()
        }
    }

    #[inline]
    pub fn release(&self, stacks: &mut Stacks) {
        stacks.release(self.stack);
        stacks.release(self.parameters);
    }

    #[inline]
    pub fn is_changing(&self) -> bool {
        self.ramping != 0
    }

    #[inline]
    pub fn is_finished(&self) -> bool {
        !self.is_changing() && self.at == NIL
    }

    /// The next tick that needs the thread itself, and how the velocity changes in each until then.
    #[inline(always)]
    pub fn plan(&self, now: u32) -> (u32, Option<Glide>) {
        let mut wake = if self.at == NIL { u32::MAX } else { self.clock };
        if self.ramping == 0 || wake <= now.saturating_add(1) {
            return (wake, None);
        }
        // Turning while the drift changes is no glide.
        if self.ramping & LAGGING != 0
            || (self.ramping & 1 << DIRECTION != 0 && self.ramping >> DRIFT != 0)
        {
            return (0, None);
        }
        let mut slopes = [0.0; 4];
        for which in (0..4).filter(|which| self.ramping >> which & 1 == 1) {
            (wake, slopes[which]) = (
                wake.min(self.ramps[which].end),
                self.ramps[which].slope.into(),
            );
        }
        (
            wake.min(now.saturating_add(LONGEST_GLIDE)),
            Some(self.motion.glide(slopes)),
        )
    }

    #[inline]
    pub fn apply_changes(&mut self, now: u32) {
        if self.is_changing() {
            self.follow_ramps(now);
        }
    }

    fn follow_ramps(&mut self, now: u32) {
        self.ramping &= !LAGGING;
        for which in [DIRECTION, SPEED, DRIFT, DRIFT + 1] {
            if self.ramping >> which & 1 == 1 {
                self.motion.set(which, self.ramps[which].at(now));
                self.ramping &= !(u16::from(now >= self.ramps[which].end) << which);
            }
        }
    }

    #[inline]
    pub fn is_due(&self, now: u32) -> bool {
        self.at != NIL && self.clock <= now
    }
}

/// Runs one thread for one tick.
pub(super) struct Interpreter<'a, 'w, R> {
    pub thread: &'a mut Thread,
    pub program: &'a Program,
    pub world: &'a mut World<'w, R>,
    pub position: Vec2,
    /// The direction of the target, once it has been needed.
    pub aim: Option<f64>,
}

impl<R: FnMut() -> f64> Variables for Interpreter<'_, '_, R> {
    fn rank(&self) -> f64 {
        self.thread.rank
    }

    fn rand(&mut self) -> f64 {
        (self.world.random)()
    }

    fn parameter(&mut self, index: u32) -> f64 {
        self.world.steps += index.min(32) / 4;
        self.world
            .stacks
            .nth(self.thread.parameters, index)
            .unwrap_or(1.0)
    }

    fn count_step(&mut self) {
        self.world.steps += 1;
    }
}

impl<R: FnMut() -> f64> Interpreter<'_, '_, R> {
    /// Runs until the thread waits or ends. `fire` returns whether the shot found room.
    pub fn run(&mut self, mut fire: impl FnMut(Fired) -> bool) -> Result<(), Excess> {
        let mut shot = [None; 2];
        // Whether a command, rather than only the ends of loops and calls, has run in this tick.
        let mut worked = false;
        let program = self.program;
        while let Some(op) = program.ops.get(self.thread.at as usize) {
            self.world.steps += 1;
            if self.world.steps > MOST_STEPS {
                return Err(Excess::Steps);
            }
            let mut next = self.thread.at + 1;
            match *op {
                Op::Nothing => {}
                Op::Vanish => self.thread.vanished = 1,
                Op::Wait(ticks) => {
                    self.thread.clock = self.thread.clock.saturating_add(self.value(ticks) as u32)
                }
                Op::Repeat(times) => {
                    let times = f64::from(self.value(times) as i32);
                    self.push(times, NIL)?;
                }
                Op::Again(body) => {
                    let count = &mut self.world.stacks.cells[self.thread.stack as usize].value;
                    *count -= 1.0;
                    if *count > 0.0 {
                        next = body
                    } else {
                        self.world.stacks.pop(&mut self.thread.stack);
                    }
                }
                Op::Call(..) if self.thread.depth == DEEPEST_CALL => return Err(Excess::Depth),
                Op::Call(target, arguments) => {
                    self.push(self.thread.parameters.into(), next)?;
                    self.bind(arguments);
                    (self.thread.depth, next) = (self.thread.depth + 1, target);
                }
                Op::TailCall(target, arguments) => {
                    let old = self.bind(arguments);
                    self.world.stacks.release(old);
                    next = target;
                }
                Op::Return => {
                    self.world.stacks.release(self.thread.parameters);
                    let caller = self.world.stacks.pop(&mut self.thread.stack);
                    (self.thread.parameters, next) =
                        caller.map_or((NIL, NIL), |call| (call.value as u32, call.address));
                    self.thread.depth -= 1;
                }
                Op::Direction(direction) => shot[DIRECTION] = Some(self.direction(direction)),
                Op::Speed(speed) => shot[SPEED] = Some(self.speed(speed)),
                Op::Fire {
                    label,
                    next: after,
                    inherits_parameters,
                } => {
                    let script = (after != next).then_some((next, inherits_parameters));
                    self.fire(std::mem::take(&mut shot), label, script, &mut fire)?;
                    next = after;
                }
                Op::ChangeDirection(direction, term) => self.change_direction(direction, term),
                Op::ChangeSpeed(speed, term) => {
                    let term = self.value(term) as i32;
                    let to = match speed.mode {
                        Mode::Sequence => {
                            self.value(speed.value) * f64::from(term)
                                + self.thread.motion.values[SPEED]
                        }
                        _ => self.speed(speed),
                    };
                    self.start_ramp(SPEED, to, term);
                }
                Op::Accelerate(axes, term) => self.accelerate(axes, term),
                Op::NextAction => {}
                Op::End => next = NIL,
            }
            self.thread.at = next;
            match *op {
                Op::Wait(_) if self.thread.clock > self.world.now => break,
                Op::NextAction if worked => break,
                Op::Again(_) | Op::Return | Op::NextAction => {}
                _ => worked = true,
            }
        }
        Ok(())
    }

    #[inline]
    fn value(&mut self, expression: Expression) -> f64 {
        let program = self.program;
        expression.value(&program.terms, self)
    }

    fn push(&mut self, value: f64, address: u32) -> Result<(), Excess> {
        self.check_memory().map(|()| {
            self.world
                .stacks
                .push(&mut self.thread.stack, value, address)
        })
    }

    fn check_memory(&self) -> Result<(), Excess> {
        if self.world.stacks.cells.len() < MOST_CELLS {
            Ok(())
        } else {
            Err(Excess::Memory)
        }
    }

    /// Makes the arguments the thread's parameters, and returns the old ones.
    fn bind(&mut self, arguments: Arguments) -> u32 {
        let mut list = NIL;
        for index in (arguments.start..arguments.end).rev() {
            let value = self.value(self.program.arguments[index as usize]);
            self.world.stacks.push(&mut list, value, NIL);
            self.world.steps += 1;
        }
        std::mem::replace(&mut self.thread.parameters, list)
    }

    fn aim(&mut self) -> f64 {
        let ([x, y], [to_x, to_y]) = (
            self.position.to_array().map(f64::from),
            self.world.target.to_array().map(f64::from),
        );
        *self.aim.get_or_insert_with(|| {
            let radians = libm::atan2(to_x - x, y - to_y);
            if radians.is_nan() {
                180.0
            } else {
                radians / (std::f64::consts::PI / 180.0)
            }
        })
    }

    fn last(&self, which: usize) -> Option<f64> {
        (self.thread.has_last >> which & 1 == 1).then_some(self.thread.last[which])
    }

    fn remember(&mut self, which: usize, value: f64) -> f64 {
        self.thread.last[which] = value;
        self.thread.has_last |= 1 << which;
        value
    }

    /// From 0 to 360. A `sequence` goes on from it, even if it is a `changeDirection`'s.
    fn direction(&mut self, direction: Quantity) -> f64 {
        let value = self.value(direction.value);
        let degrees = match direction.mode {
            Mode::Aim => value + self.aim(),
            Mode::Absolute if self.program.horizontal => value - 90.0,
            Mode::Absolute => value,
            Mode::Relative => value + self.thread.motion.values[DIRECTION],
            Mode::Sequence => self
                .last(DIRECTION)
                .map_or_else(|| self.aim(), |last| value + last),
        };
        let rest = if degrees.abs() < 360.0 {
            degrees
        } else {
            degrees - 360.0 * (degrees / 360.0) as i64 as f64
        };
        self.remember(
            DIRECTION,
            if rest < 0.0 || (rest == 0.0 && degrees > 0.0) {
                rest + 360.0
            } else {
                rest
            },
        )
    }

    fn speed(&mut self, speed: Quantity) -> f64 {
        let value = self.value(speed.value);
        let speed = match speed.mode {
            Mode::Aim | Mode::Absolute => value,
            Mode::Relative => value + self.thread.motion.values[SPEED],
            Mode::Sequence => self.last(SPEED).map_or(1.0, |last| value + last),
        };
        self.remember(SPEED, speed)
    }

    #[inline]
    fn fire(
        &mut self,
        [direction, speed]: [Option<f64>; 2],
        label: u32,
        script: Option<(u32, bool)>,
        fire: &mut impl FnMut(Fired) -> bool,
    ) -> Result<(), Excess> {
        self.world.steps += STEPS_A_SHOT;
        let direction = direction.unwrap_or_else(|| self.aim());
        let motion = Motion::new(
            self.remember(DIRECTION, direction),
            self.remember(SPEED, speed.unwrap_or(1.0)),
        );
        let Some((at, inherits_parameters)) = script else {
            fire(Fired {
                velocity: motion.velocity(),
                label,
                script: None,
            });
            return Ok(());
        };
        let mut script = Thread::new(
            self.thread.pattern,
            at,
            self.world.now.saturating_add(1),
            self.thread.rank,
            motion,
        );
        if inherits_parameters {
            self.check_memory()?;
            script.parameters = self.world.stacks.copy(self.thread.parameters);
        }
        if !fire(Fired {
            velocity: motion.velocity(),
            label,
            script: Some(&script),
        }) {
            script.release(self.world.stacks);
        }
        Ok(())
    }

    fn start_ramp(&mut self, which: usize, to: f64, term: i32) {
        let start = self.thread.clock;
        let end = start.saturating_add(term.max(0) as u32);
        let (from, ticks) = (self.thread.motion.values[which], f64::from(term.max(1)));
        self.thread.ramps[which] = Ramp {
            to,
            slope: ((to - from) / ticks) as f32,
            end,
        };
        self.thread.ramping |= 1 << which | if start < self.world.now { LAGGING } else { 0 };
    }

    fn change_direction(&mut self, direction: Quantity, term: Expression) {
        let (term, from) = (
            self.value(term) as i32,
            self.thread.motion.values[DIRECTION],
        );
        let turn = if direction.mode == Mode::Sequence {
            self.value(direction.value) * f64::from(term)
        } else {
            let one_way = self.direction(direction) - from;
            let other_way = if one_way > 0.0 {
                one_way - 360.0
            } else {
                one_way + 360.0
            };
            if one_way.abs() < other_way.abs() {
                one_way
            } else {
                other_way
            }
        };
        self.start_ramp(DIRECTION, from + turn, term);
    }

    fn accelerate(&mut self, [x, y]: [Option<Quantity>; 2], term: Expression) {
        let term = self.value(term) as i32;
        let axes = if self.program.horizontal {
            [(y, 1.0), (x, -1.0)]
        } else {
            [(x, 1.0), (y, 1.0)]
        };
        for ((axis, sign), which) in axes.into_iter().zip(DRIFT..) {
            let Some(Quantity { mode, value }) = axis else {
                continue;
            };
            let (value, from) = (self.value(value) * sign, self.thread.motion.values[which]);
            let to = match mode {
                Mode::Aim | Mode::Absolute => value,
                Mode::Relative => from + value,
                Mode::Sequence => from + value * f64::from(term),
            };
            self.start_ramp(which, to, term);
        }
    }
}
