//! Records, verifies and seeks in a run of Endless at its densest, for each number of minutes that it
//! is given. It prints a line of JSON for each, which `scripts/figures --only release` makes into a table.

use checks::{TICKS_PER_MINUTE, setup};
use refrain::autopilot::steer;
use refrain::rules::{Difficulty, Game, Mode, Plan};
use serde_json::json;
use std::alloc::{GlobalAlloc, Layout, System};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use tierce::Result;
use tierce::replay::{Destination, Label, Playback, Recorder, Verdict, verify};
use tierce::sim::{Rng, Run};

const DEFAULT_MINUTES: u32 = 30;
/// The figure for verifying is the median of this many.
const VERIFICATIONS: usize = 3;
const SEEKS: usize = 1000;

static HEAP_BYTES: AtomicUsize = AtomicUsize::new(0);
static PEAK_HEAP_BYTES: AtomicUsize = AtomicUsize::new(0);

struct CountingAllocator;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let before = HEAP_BYTES.fetch_add(layout.size(), Relaxed);
        PEAK_HEAP_BYTES.fetch_max(before + layout.size(), Relaxed);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HEAP_BYTES.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

fn main() -> Result<()> {
    // `cargo bench` adds a flag of its own.
    let mut lengths = Vec::new();
    for argument in std::env::args().skip(1) {
        if argument != "--bench" {
            lengths.push(
                argument
                    .parse()
                    .expect("an argument is a number of minutes"),
            );
        }
    }
    if lengths.is_empty() {
        lengths.push(DEFAULT_MINUTES);
    }
    for minutes in lengths {
        print_figures(minutes)?;
    }
    Ok(())
}

fn print_figures(minutes: u32) -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    let ticks = minutes * TICKS_PER_MINUTE;
    let bullet_ticks = record(file.path(), ticks)?;
    let verifying = measure_verifying(file.path());
    let worst_seek = measure_worst_seek(file.path(), ticks)?;

    let line = json!({
        "minutes": minutes,
        "mean_bullets": bullet_ticks / ticks as usize,
        "file_bytes": file.path().metadata()?.len(),
        "verifying_s": verifying.time.as_secs_f64(),
        "heap_bytes": verifying.heap_bytes,
        "worst_seek_ms": worst_seek.as_secs_f64() * 1e3,
    });
    println!("{line}");
    Ok(())
}

/// Returns the run's bullet-ticks: the number of bullets on each tick, summed.
fn record(file: &Path, ticks: u32) -> Result<usize> {
    let densest = Plan {
        mode: Mode::Endless,
        difficulty: Difficulty::Virtuoso,
        invulnerable: true,
        ..Plan::default()
    };
    let run = Run::<Game>::new(setup(densest), 1)?;
    let destination = Destination::create(file)?;
    let mut recorder = Recorder::new(run, Label::default(), Some(destination))?;

    let mut bullet_ticks = 0;
    for _ in 0..ticks {
        recorder.step(steer(recorder.run()))?;
        bullet_ticks += recorder.run().state().bullets.len();
    }

    // Dropping what `finish` returns waits until the file is written.
    let slowdown = 0.0;
    drop(recorder.finish(slowdown)?);
    Ok(bullet_ticks)
}

struct Cost {
    time: Duration,
    /// The most that was allocated at once.
    heap_bytes: usize,
}

fn measure_verifying(file: &Path) -> Cost {
    let heap_before = HEAP_BYTES.load(Relaxed);
    PEAK_HEAP_BYTES.store(heap_before, Relaxed);

    let mut times = [Duration::ZERO; VERIFICATIONS];
    for time in &mut times {
        let start = Instant::now();
        assert_eq!(verify::<Game>(file).verdict, Verdict::Ok);
        *time = start.elapsed();
    }
    times.sort();
    Cost {
        time: times[VERIFICATIONS / 2],
        heap_bytes: PEAK_HEAP_BYTES.load(Relaxed) - heap_before,
    }
}

/// Seeks to random ticks, once the whole replay is indexed.
fn measure_worst_seek(file: &Path, ticks: u32) -> Result<Duration> {
    let mut playback = Playback::<Game>::open(file)?;
    playback.index(ticks)?;

    let mut rng = Rng::new(1);
    let mut worst = Duration::ZERO;
    for _ in 0..SEEKS {
        let start = Instant::now();
        playback.seek(rng.below(ticks))?;
        worst = worst.max(start.elapsed());
    }
    Ok(worst)
}
