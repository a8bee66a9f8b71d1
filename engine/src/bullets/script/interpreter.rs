//! Runs one thread's operations for one tick: its waits, loops, calls and shots.

use super::evaluator::{DEFAULT_SPEED, Evaluator};
use super::launcher::{BulletScript, Fired};
use super::limits::{Limit, MAX_CALL_DEPTH, MAX_CELLS, MAX_CELLS_WITH_RESERVE, SHALLOW_CALL_DEPTH};
use super::motion::Channel;
use super::stack::{Caller, EMPTY};
use super::thread::{ENDED, Thread};
use crate::bullets::pattern::{Arguments, Op, Value};

/// A shot takes about as long as this many other steps.
const STEPS_PER_SHOT: u32 = 8;

/// Why the interpreter has handed a thread back.
#[derive(Clone, Copy)]
pub(super) enum Pause {
    /// The thread waits or has ended.
    Done,
    /// The shot is to be launched, and the thread then resumed.
    Fired,
    Passed(Limit),
}

/// What the operations before a `Fire` have said about its shot.
#[derive(Default)]
struct NextShot {
    direction: Option<f64>,
    speed: Option<f64>,
}

impl Evaluator<'_, '_> {
    /// Runs a thread until it fires, waits, ends or passes a limit. A shot is left in `fired`.
    ///
    /// Handing shots back keeps the game's types out of the interpreter, so that is compiled only once.
    pub fn resume(&mut self, thread: &mut Thread, fired: &mut Fired) -> Pause {
        match self.run(thread, fired) {
            Ok(pause) => pause,
            Err(limit) => Pause::Passed(limit),
        }
    }

    #[inline(always)]
    fn run(&mut self, thread: &mut Thread, fired: &mut Fired) -> Result<Pause, Limit> {
        let ops = self.program.ops.as_slice();
        let mut shot = NextShot::default();
        while let Some(op) = ops.get(thread.address as usize) {
            self.steps += 1;
            if self.steps > self.allowance {
                return Err(Limit::Steps);
            }
            let mut next = thread.address + 1;
            match *op {
                Op::Again { body } => {
                    let has_more_rounds = self.world.stacks.count_down(&mut thread.stack);
                    thread.address = if has_more_rounds { body } else { next };
                    continue;
                }
                Op::Return => {
                    self.return_to_caller(thread);
                    continue;
                }
                Op::NextAction => {
                    thread.address = next;
                    // As in libBulletML, a bullet's next action starts in the tick after its last command.
                    if self.has_worked {
                        break;
                    }
                    continue;
                }
                Op::End => {
                    thread.address = ENDED;
                    break;
                }
                Op::Wait(ref ticks) => {
                    let ticks = self.value(thread, ticks) as u32;
                    thread.clock = thread.clock.saturating_add(ticks);
                    if thread.clock > self.world.now {
                        thread.address = next;
                        break;
                    }
                }
                Op::Fire {
                    label,
                    script_end,
                    inherits_parameters,
                } => {
                    *fired = self.fire(thread, shot, label);
                    if script_end != next {
                        fired.script = Some(self.bullet_script(thread, inherits_parameters)?);
                    }
                    thread.address = script_end;
                    self.has_worked = true;
                    return Ok(Pause::Fired);
                }
                Op::Nothing => {}
                Op::Vanish => thread.vanish(),
                Op::Repeat(ref times) => self.open_loop(thread, times)?,
                Op::Call { target, arguments } => {
                    self.call(thread, arguments)?;
                    next = target;
                }
                Op::TailCall { target, arguments } => {
                    let old_parameters = thread.parameters;
                    thread.parameters = self.list_of(thread, arguments);
                    self.world.stacks.release(old_parameters);
                    next = target;
                }
                Op::Direction(ref value) => shot.direction = Some(self.direction(thread, value)),
                Op::Speed(ref value) => shot.speed = Some(self.speed(thread, value)),
                Op::ChangeDirection {
                    ref direction,
                    ref term,
                } => self.change_direction(thread, direction, term),
                Op::ChangeSpeed {
                    ref speed,
                    ref term,
                } => self.change_speed(thread, speed, term),
                Op::Accelerate(ref acceleration) => self.accelerate(thread, acceleration),
            }
            thread.address = next;
            self.has_worked = true;
        }
        Ok(Pause::Done)
    }

    #[inline(always)]
    fn open_loop(&mut self, thread: &mut Thread, times: &Value) -> Result<(), Limit> {
        let rounds = f64::from(self.value(thread, times) as i32);
        if self.is_memory_short() {
            self.request_cells(thread, 1)?;
        }
        self.world.stacks.push_value(&mut thread.stack, rounds);
        Ok(())
    }

    #[inline(always)]
    fn call(&mut self, thread: &mut Thread, arguments: Arguments) -> Result<(), Limit> {
        if thread.depth == MAX_CALL_DEPTH {
            return Err(Limit::Depth);
        }
        if self.is_memory_short() {
            self.request_cells(thread, 1 + arguments.count())?;
        }
        let caller = Caller {
            parameters: thread.parameters,
            return_address: thread.address + 1,
        };
        self.world.stacks.push_caller(&mut thread.stack, caller);
        thread.parameters = match arguments.count() {
            0 => EMPTY,
            _ => self.list_of(thread, arguments),
        };
        thread.depth += 1;
        Ok(())
    }

    /// Ends the innermost call.
    #[inline(always)]
    fn return_to_caller(&mut self, thread: &mut Thread) {
        let stacks = &mut *self.world.stacks;
        stacks.release(thread.parameters);
        let caller = stacks.pop_caller(&mut thread.stack).unwrap_or(Caller {
            parameters: EMPTY,
            return_address: ENDED,
        });
        thread.parameters = caller.parameters;
        thread.address = caller.return_address;
        thread.depth -= 1;
    }

    /// A new list of the arguments' values.
    fn list_of(&mut self, thread: &Thread, arguments: Arguments) -> u32 {
        let range = arguments.start as usize..arguments.end as usize;
        let mut list = EMPTY;
        for argument in self.program.arguments[range].iter().rev() {
            let value = self.value(thread, argument);
            self.world.stacks.push_value(&mut list, value);
        }
        self.steps += arguments.count();
        list
    }

    /// Fills in what has not been said about a shot. It has no script yet.
    #[inline(always)]
    fn fire(&mut self, thread: &mut Thread, shot: NextShot, label: u32) -> Fired {
        self.steps += STEPS_PER_SHOT;
        let direction = shot.direction.unwrap_or_else(|| self.aim());
        let speed = shot.speed.unwrap_or(DEFAULT_SPEED);
        thread.set_last(Channel::Direction, direction);
        thread.set_last(Channel::Speed, speed);
        Fired {
            direction,
            speed,
            label,
            script: None,
        }
    }

    /// The script that follows the thread's present operation.
    #[inline(always)]
    fn bullet_script(
        &mut self,
        thread: &Thread,
        inherits_parameters: bool,
    ) -> Result<BulletScript, Limit> {
        let mut parameters = EMPTY;
        if inherits_parameters {
            if self.is_memory_short() {
                self.request_cells(thread, self.world.stacks.len_of(thread.parameters))?;
            }
            parameters = self.world.stacks.copy(thread.parameters);
        }
        Ok(BulletScript {
            address: thread.address + 1,
            parameters,
        })
    }

    /// Whether the pool has ever reached its limit of cells, so that new ones must be requested.
    #[inline(always)]
    fn is_memory_short(&self) -> bool {
        self.world.stacks.peak() >= MAX_CELLS
    }

    /// Any thread may have cells that have been freed. When there are none, only the shallow ones
    /// may draw on the reserve, so the limit falls on those that nest references without end.
    #[cold]
    fn request_cells(&self, thread: &Thread, count: u32) -> Result<(), Limit> {
        let stacks = &self.world.stacks;
        let is_shallow = thread.depth <= SHALLOW_CALL_DEPTH;
        let has_reserve = stacks.peak() < MAX_CELLS_WITH_RESERVE;
        if stacks.has_free(count) || (is_shallow && has_reserve) {
            Ok(())
        } else {
            Err(Limit::Memory)
        }
    }
}
