//! The figures in `docs/replays.md`, on a run of Endless at its densest.

use refrain::autopilot::steer;
use refrain::rules::{Difficulty, Game, Mode, Plan};
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;
use tierce::replay::{Destination, Label, Playback, Recorder, Verdict, verify};
use tierce::sim::{Rng, Run};

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Weighing;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Weighing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(
            HELD.fetch_add(layout.size(), Relaxed) + layout.size(),
            Relaxed,
        );
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Weighing = Weighing;

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn main() -> tierce::Result<()> {
    println!(
        "| minutes | mean bullets | KB a minute | verify, s | ns a bullet-tick | × play speed | verify's heap, KB | worst seek, ms |\n|{}",
        " --- |".repeat(8)
    );
    for minutes in [30, 300] {
        let (file, ticks, mut bullets) = (tempfile::NamedTempFile::new()?, minutes * 3600, 0);
        let setup = checks::setup(Plan {
            mode: Mode::Endless,
            difficulty: Difficulty::Virtuoso,
            invulnerable: true,
        });
        let mut recorder = Recorder::new(
            Run::<Game>::new(setup, 1)?,
            Label::default(),
            Some(Destination::create(file.path())?),
        )?;
        for _ in 0..ticks {
            recorder.step(steer(recorder.run()))?;
            bullets += recorder.run().state().bullets.len();
        }
        drop(recorder.finish(0.0)?);

        let before = HELD.load(Relaxed);
        PEAK.store(before, Relaxed);
        let verifying = checks::median(
            (0..3).map(|_| seconds(|| assert_eq!(verify::<Game>(&file).verdict, Verdict::Ok))),
        );
        let heap = (PEAK.load(Relaxed) - before) / 1000;
        let (mut playback, mut rng) = (Playback::<Game>::open(&file)?, Rng::new(1));
        playback.index(ticks)?;
        let seek = (0..1000)
            .map(|_| seconds(|| playback.seek(rng.below(ticks)).unwrap()) * 1e3)
            .fold(0.0, f64::max);
        let each = verifying * 1e9 / bullets as f64;
        let (size, speed) = (
            file.path().metadata()?.len() as f64 / 1e3 / f64::from(minutes),
            f64::from(minutes) * 60.0 / verifying,
        );
        println!(
            "| {minutes} | {} | {size:.1} | {verifying:.2} | {each:.1} | {speed:.0} | {heap} | {seek:.1} |",
            bullets / ticks as usize
        );
    }
    Ok(())
}
