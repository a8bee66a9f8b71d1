//! Runs one thread's operations for one tick: its waits, loops, calls and shots.

use super::evaluator::{DEFAULT_SPEED, Evaluator};
use super::limits::{Limit, MAX_CALL_DEPTH, MAX_CELLS, MAX_CELLS_WITH_RESERVE, SHALLOW_CALL_DEPTH};
use super::motion::{Channel, Motion};
use super::stack::{Caller, EMPTY};
use super::thread::{ENDED, Thread};
use crate::bullets::pattern::{Arguments, Expression, Op};
use glam::Vec2;

/// A shot takes about as long as this many other steps.
const STEPS_PER_SHOT: u32 = 8;

/// A shot, as the interpreter hands it over.
pub(super) struct Fired<'a> {
    pub velocity: Vec2,
    /// An index into the program's labels.
    pub label: u32,
    pub thread: Option<&'a Thread>,
}

/// What the operations before a `Fire` have said about its shot.
#[derive(Default)]
struct NextShot {
    direction: Option<f64>,
    speed: Option<f64>,
}

/// The script of a bullet that is being fired.
struct BulletScript {
    address: u32,
    inherits_parameters: bool,
}

impl<R: FnMut() -> f64> Evaluator<'_, '_, R> {
    /// Runs until the thread waits or ends, or has taken more than `allowance` steps. `place` adds a
    /// shot to the pool, and returns whether it found room.
    pub fn run(
        &mut self,
        allowance: u32,
        mut place: impl FnMut(Fired) -> bool,
    ) -> Result<(), Limit> {
        let program = self.program;
        let mut shot = NextShot::default();
        // Whether a command, rather than only the ends of loops and calls, has run in this tick.
        let mut has_worked = false;

        while let Some(op) = program.ops.get(self.thread.address as usize) {
            self.steps += 1;
            if self.steps > allowance {
                return Err(Limit::Steps);
            }
            let mut next = self.thread.address + 1;
            match *op {
                Op::Nothing | Op::NextAction => {}
                Op::Vanish => self.thread.vanish(),
                Op::Wait(ticks) => self.wait(ticks),
                Op::Repeat(times) => self.open_loop(times)?,
                Op::Again { body } => {
                    if self.world.stacks.count_down(&mut self.thread.stack) {
                        next = body;
                    }
                }
                Op::Call { target, arguments } => {
                    self.call(arguments, next)?;
                    next = target;
                }
                Op::TailCall { target, arguments } => {
                    let old_parameters = self.bind(arguments);
                    self.world.stacks.release(old_parameters);
                    next = target;
                }
                Op::Return => next = self.return_to_caller(),
                Op::Direction(direction) => shot.direction = Some(self.direction(direction)),
                Op::Speed(speed) => shot.speed = Some(self.speed(speed)),
                Op::Fire {
                    label,
                    script_end,
                    inherits_parameters,
                } => {
                    let has_script = script_end != next;
                    let script = has_script.then_some(BulletScript {
                        address: next,
                        inherits_parameters,
                    });
                    self.fire(std::mem::take(&mut shot), label, script, &mut place)?;
                    next = script_end;
                }
                Op::ChangeDirection { direction, term } => self.change_direction(direction, term),
                Op::ChangeSpeed { speed, term } => self.change_speed(speed, term),
                Op::Accelerate {
                    horizontal,
                    vertical,
                    term,
                } => self.accelerate(horizontal, vertical, term),
                Op::End => next = ENDED,
            }
            self.thread.address = next;

            match *op {
                Op::Wait(_) if self.thread.clock > self.world.now => break,
                // As in libBulletML, a bullet's next action starts in the tick after its last command.
                Op::NextAction if has_worked => break,
                Op::Again { .. } | Op::Return | Op::NextAction => {}
                _ => has_worked = true,
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn wait(&mut self, ticks: Expression) {
        let ticks = self.value(ticks) as u32;
        self.thread.clock = self.thread.clock.saturating_add(ticks);
    }

    #[inline(always)]
    fn open_loop(&mut self, times: Expression) -> Result<(), Limit> {
        let rounds = f64::from(self.value(times) as i32);
        if self.is_memory_short() {
            self.request_cells(1)?;
        }
        self.world.stacks.push_value(&mut self.thread.stack, rounds);
        Ok(())
    }

    #[inline(always)]
    fn call(&mut self, arguments: Arguments, return_address: u32) -> Result<(), Limit> {
        if self.thread.depth == MAX_CALL_DEPTH {
            return Err(Limit::Depth);
        }
        if self.is_memory_short() {
            self.request_cells(1 + arguments.count())?;
        }
        let caller = Caller {
            parameters: self.thread.parameters,
            return_address,
        };
        self.world
            .stacks
            .push_caller(&mut self.thread.stack, caller);
        self.bind(arguments);
        self.thread.depth += 1;
        Ok(())
    }

    /// Ends the innermost call, and returns the address to go on from.
    #[inline(always)]
    fn return_to_caller(&mut self) -> u32 {
        self.world.stacks.release(self.thread.parameters);
        let caller = self.world.stacks.pop_caller(&mut self.thread.stack);
        let caller = caller.unwrap_or(Caller {
            parameters: EMPTY,
            return_address: ENDED,
        });
        self.thread.parameters = caller.parameters;
        self.thread.depth -= 1;
        caller.return_address
    }

    /// Makes the arguments the thread's parameters, and returns the list of the old ones.
    fn bind(&mut self, arguments: Arguments) -> u32 {
        let mut list = EMPTY;
        for index in (arguments.start..arguments.end).rev() {
            let value = self.value(self.program.arguments[index as usize]);
            self.world.stacks.push_value(&mut list, value);
            self.steps += 1;
        }
        std::mem::replace(&mut self.thread.parameters, list)
    }

    #[inline]
    fn fire(
        &mut self,
        shot: NextShot,
        label: u32,
        script: Option<BulletScript>,
        place: &mut impl FnMut(Fired) -> bool,
    ) -> Result<(), Limit> {
        self.steps += STEPS_PER_SHOT;
        let direction = shot.direction.unwrap_or_else(|| self.aim());
        let speed = shot.speed.unwrap_or(DEFAULT_SPEED);
        self.thread.set_last(Channel::Direction, direction);
        self.thread.set_last(Channel::Speed, speed);
        let motion = Motion::new(direction, speed);
        let velocity = motion.velocity();

        let Some(script) = script else {
            place(Fired {
                velocity,
                label,
                thread: None,
            });
            return Ok(());
        };

        let next_tick = self.world.now.saturating_add(1);
        let Thread { pattern, rank, .. } = *self.thread;
        let mut thread = Thread::new(pattern, script.address, next_tick, rank, motion);
        if script.inherits_parameters {
            if self.is_memory_short() {
                self.request_cells(self.world.stacks.len_of(self.thread.parameters))?;
            }
            thread.parameters = self.world.stacks.copy(self.thread.parameters);
        }
        let placed = place(Fired {
            velocity,
            label,
            thread: Some(&thread),
        });
        if !placed {
            thread.release(self.world.stacks);
        }
        Ok(())
    }

    /// Whether the pool has ever reached its limit of cells, so that new ones must be requested.
    #[inline(always)]
    fn is_memory_short(&self) -> bool {
        self.world.stacks.peak() >= MAX_CELLS
    }

    /// Any thread may have cells that have been freed. When there are none, only the shallow ones
    /// may draw on the reserve, so the limit falls on those that nest references without end.
    #[cold]
    fn request_cells(&self, count: u32) -> Result<(), Limit> {
        let stacks = &self.world.stacks;
        let is_shallow = self.thread.depth <= SHALLOW_CALL_DEPTH;
        let has_reserve = stacks.peak() < MAX_CELLS_WITH_RESERVE;
        if stacks.has_free(count) || (is_shallow && has_reserve) {
            Ok(())
        } else {
            Err(Limit::Memory)
        }
    }
}
