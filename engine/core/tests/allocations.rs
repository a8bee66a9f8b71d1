//! Recording a steady tick allocates nothing on the game's thread.

use serde::{Deserialize, Serialize};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use tierce_core::input::{Button, RandomInput};
use tierce_core::replay::{Destination, Label, Recorder, Verdict, verify};
use tierce_core::sim::{Rng, Run, Tick};
use tierce_core::{Result, Simulation};

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

/// Counts each thread's allocations. Growing a block counts too, since that calls `alloc`.
struct Counting;

// SAFETY: it hands every request to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps the contract of `alloc`.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block came from `System`, with this layout.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[derive(Clone, Serialize, Deserialize)]
struct Dice {
    rng: Rng,
    throws: Vec<u32>,
}

impl Simulation for Dice {
    const ID: &str = "dice";
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), seed: u64) -> Result<Self> {
        Ok(Self {
            rng: Rng::new(seed),
            throws: vec![0; 20],
        })
    }

    fn tick(&mut self, _tick: &mut Tick<Self>) {
        for throw in &mut self.throws {
            *throw = self.rng.below(6);
        }
    }
}

#[test]
fn ticks_chunk_ends_and_handing_chunks_to_the_writing_thread_allocate_nothing() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let destination = Destination::create(file.path()).unwrap();
    let run = Run::<Dice>::new((), 1).unwrap();
    let mut recorder = Recorder::new(run, Label::default(), Some(destination)).unwrap();
    let mut input = RandomInput::new(1);
    // The first tick sizes the hasher's buffers.
    recorder.step(input.sample()).unwrap();

    let before = ALLOCATIONS.get();
    assert!(before > 0, "the allocator does not count");
    for _ in 0..6000 {
        recorder.step(input.sample()).unwrap();
        assert_eq!(recorder.warning(), None);
    }
    assert_eq!(ALLOCATIONS.get(), before);

    drop(recorder.finish(0.0).unwrap());
    assert_eq!(verify::<Dice>(&file).verdict, Verdict::Ok);
}
