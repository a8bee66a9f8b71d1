//! Times BulletML patterns through the public API, as a game runs them. `peers/bulletml/host.cpp`
//! does the same work with libBulletML, and `docs/bullets.md` describes it.
//!
//! `bulletml alone FILE...` runs each pattern by itself, and `bulletml crowd FILE...` runs them all
//! in one pool. Both print `N bullet-ticks in M ns` on stderr.

use std::collections::VecDeque;
use std::time::{Duration, Instant};
use tierce::bullets::{Arena, Emitter, Pattern, Pool};
use tierce::prelude::*;

/// A pattern runs for five seconds, as in `pattern trace`.
const PATTERN_TICKS: usize = 300;
const RANK: f64 = 1.0;
const CAPACITY: usize = 1_000_000;

/// How often a pattern that is alone is timed, after one run that warms the caches.
const ALONE_ROUNDS: usize = 5;

/// With the public patterns, this keeps about 10,000 bullets alive in a crowd.
const TICKS_PER_START: usize = 5;
/// A crowd is not timed until each of the 158 public patterns that fire has started twice.
const FILLING_TICKS: usize = 1580;
/// In this time each starts four times more.
const TIMED_TICKS: usize = 3160;
/// A crowd's emitters take turns at this many places in a row.
const PLACES: usize = 7;

#[derive(Default)]
struct Tally {
    bullet_ticks: usize,
    time: Duration,
}

struct World<'a> {
    patterns: &'a [Pattern],
    arena: Arena,
    pool: Pool,
    rng: Rng,
}

impl<'a> World<'a> {
    fn new(patterns: &'a [Pattern], bounds: Rect, target: Vec2) -> Self {
        Self {
            patterns,
            arena: Arena::new(bounds).target(target, target),
            pool: Pool::new(CAPACITY),
            rng: Rng::new(1),
        }
    }

    fn start(&mut self, index: usize, position: Vec2) -> Emitter {
        let emitter = self.pool.start(self.patterns, index, position, RANK, ());
        emitter.expect("there is such a pattern")
    }

    /// Runs one tick, and returns how many bullets were alive at its start.
    fn step(&mut self) -> usize {
        let count = self.pool.len();
        self.pool
            .step_scripted(self.arena, self.patterns, &mut self.rng, |_| (0.0, ()));
        count
    }
}

fn run_alone(world: &mut World, tally: &mut Tally) {
    let emitter = world.start(0, Vec2::ZERO);
    let began = Instant::now();
    for _ in 0..PATTERN_TICKS {
        tally.bullet_ticks += world.step();
    }
    tally.time += began.elapsed();
    world.pool.stop(emitter);
    world.pool.retain(|_| false);
}

fn alone(patterns: &[Pattern]) -> Tally {
    let everywhere = Rect::around(Vec2::ZERO, Vec2::INFINITY);
    let mut tally = Tally::default();
    for pattern in patterns.chunks(1) {
        let mut world = World::new(pattern, everywhere, vec2(30.0, 300.0));
        run_alone(&mut world, &mut Tally::default());
        for _ in 0..ALONE_ROUNDS {
            run_alone(&mut world, &mut tally);
        }
    }
    tally
}

/// Patterns that start in turn at a steady rate, in one field.
struct Crowd<'a> {
    world: World<'a>,
    now: usize,
    /// The oldest is first.
    running: VecDeque<Running>,
}

struct Running {
    emitter: Emitter,
    stops_at: usize,
}

impl Crowd<'_> {
    fn step(&mut self) -> usize {
        if let Some(oldest) = self.running.pop_front_if(|it| it.stops_at == self.now) {
            self.world.pool.stop(oldest.emitter);
        }
        if self.now.is_multiple_of(TICKS_PER_START) {
            let started = self.now / TICKS_PER_START;
            let index = started % self.world.patterns.len();
            let x = 120.0 + 40.0 * (started % PLACES) as f32;
            self.running.push_back(Running {
                emitter: self.world.start(index, vec2(x, 160.0)),
                stops_at: self.now + PATTERN_TICKS,
            });
        }
        self.now += 1;
        self.world.step()
    }
}

fn crowd(patterns: &[Pattern]) -> Tally {
    let field = Rect::new(0.0, 0.0, 480.0, 640.0);
    let mut crowd = Crowd {
        world: World::new(patterns, field, vec2(240.0, 560.0)),
        now: 0,
        running: VecDeque::new(),
    };
    for _ in 0..FILLING_TICKS {
        crowd.step();
    }
    let mut tally = Tally::default();
    let began = Instant::now();
    for _ in 0..TIMED_TICKS {
        tally.bullet_ticks += crowd.step();
    }
    tally.time = began.elapsed();
    tally
}

fn main() -> Result<()> {
    // `cargo bench` adds this flag.
    let mut arguments = std::env::args().skip(1).filter(|word| word != "--bench");
    let mode = arguments.next();
    let patterns = arguments.map(Pattern::load).collect::<Result<Vec<_>>>()?;
    let tally = match mode.as_deref() {
        Some("alone") if !patterns.is_empty() => alone(&patterns),
        Some("crowd") if !patterns.is_empty() => crowd(&patterns),
        _ => {
            eprintln!(
                "usage: bulletml alone|crowd FILE...; or run `scripts/figures --only bulletml`"
            );
            return Ok(());
        }
    };
    let nanoseconds = tally.time.as_nanos();
    eprintln!("{} bullet-ticks in {nanoseconds} ns", tally.bullet_ticks);
    Ok(())
}
