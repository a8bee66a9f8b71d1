//! What must hold for any pattern. The fuzzer checks it, and so does `cargo test` for a moment.

use tierce::bullets::{Arena, Pattern, Pool, Shot};
use tierce::prelude::{Rect, Rng, Vec2, vec2};

const NAME: &str = "fuzz.xml";
/// Small enough that patterns often fill the pool.
const CAPACITY: usize = 200;
const BOUNDS: Rect = Rect::new(-150.0, -150.0, 300.0, 300.0);
const TICKS: u32 = 24;
/// From this tick on, a copy that was restored from a snapshot runs beside the original.
const SNAPSHOT_TICK: u32 = 6;
/// One pattern can use and waste eight million steps in a tick, and a shot takes nine.
const MAX_SHOTS_PER_TICK: u32 = 1_000_000;

/// How far a file got.
#[derive(Debug, Default)]
pub struct Reached {
    pub compiled: bool,
    pub warned: bool,
    pub fired_a_script: bool,
    pub passed_a_limit: bool,
}

/// Checks a file that may be anything.
pub fn check_file(bytes: &[u8]) -> Reached {
    match Pattern::from_bytes(NAME, bytes) {
        Ok(pattern) => check_pattern(pattern),
        Err(error) => {
            assert!(error.to_string().starts_with(NAME), "{error}");
            Reached::default()
        }
    }
}

/// Checks a file that must compile.
pub fn check_valid_pattern(source: &str) -> Reached {
    let reached = check_file(source.as_bytes());
    assert!(reached.compiled, "this does not compile: {source}");
    reached
}

fn check_pattern(pattern: Pattern) -> Reached {
    let warnings = pattern.warnings();
    for warning in &warnings {
        assert!(warning.to_string().starts_with(NAME), "{warning}");
    }

    let mut original = World::new(pattern);
    let mut restored: Option<World> = None;
    for tick in 0..TICKS {
        if tick == SNAPSHOT_TICK {
            restored = Some(original.through_serde());
        }
        original.step(tick);
        if let Some(restored) = &mut restored {
            restored.step(tick);
        }
        // A pattern may run away again in every tick, which would take the fuzzer's time.
        if original.has_passed_a_limit() {
            break;
        }
    }
    if let Some(restored) = restored {
        let is_same = restored.snapshot() == original.snapshot();
        assert!(is_same, "a restored snapshot went another way");
    }

    Reached {
        compiled: true,
        warned: !warnings.is_empty(),
        fired_a_script: original.fired_a_script,
        passed_a_limit: original.has_passed_a_limit(),
    }
}

/// A pattern at work. Each bullet's data is the tick in which it was fired.
struct World {
    patterns: [Pattern; 1],
    pool: Pool<u32>,
    rng: Rng,
    fired_a_script: bool,
}

impl World {
    fn new(pattern: Pattern) -> Self {
        let patterns = [pattern];
        let mut pool = Pool::new(CAPACITY);
        pool.start(&patterns, 0, Vec2::ZERO, 0.5, 0).unwrap();
        Self {
            patterns,
            pool,
            rng: Rng::new(1),
            fired_a_script: false,
        }
    }

    fn step(&mut self, tick: u32) {
        let target = vec2(5.0, 20.0);
        let arena = Arena::new(BOUNDS)
            .target(target, target)
            .hit_radius(2.0)
            .graze_radius(10.0);
        let mut shots = 0;
        let dress = |shot: Shot<u32>| {
            shots += 1;
            self.fired_a_script |= shot.scripted;
            (1.0, tick)
        };
        self.pool
            .step_scripted(arena, &self.patterns, &mut self.rng, dress);
        // This removes scripts from the middle of the pool.
        self.pool.cancel(vec2(-20.0, 0.0), 10.0, |_| ());

        assert!(shots <= MAX_SHOTS_PER_TICK, "{shots} shots in one tick");
        assert!(self.pool.len() <= CAPACITY);
        for bullet in self.pool.iter() {
            assert!(bullet.position.is_finite(), "{bullet:?}");
            assert!(bullet.velocity.is_finite(), "{bullet:?}");
            let has_moved = bullet.data < tick;
            assert!(!has_moved || BOUNDS.contains(bullet.position), "{bullet:?}");
        }
    }

    fn has_passed_a_limit(&self) -> bool {
        self.pool.script_error(&self.patterns).is_some()
    }

    fn snapshot(&self) -> Vec<u8> {
        postcard::to_stdvec(&(&self.patterns, &self.pool, &self.rng)).unwrap()
    }

    fn through_serde(&self) -> Self {
        let (patterns, pool, rng) = postcard::from_bytes(&self.snapshot()).unwrap();
        Self {
            patterns,
            pool,
            rng,
            fired_a_script: self.fired_a_script,
        }
    }
}
