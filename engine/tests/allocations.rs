//! A steady tick and a steady frame's sprites allocate nothing.

#![cfg(all(feature = "window", feature = "bullets"))]

use std::alloc::{GlobalAlloc, Layout as Block, System};
use std::cell::Cell;
use tierce::bullets::{Arena, Pattern, Pool};
use tierce::prelude::*;

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, block: Block) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(block) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, block: Block) {
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, block) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations(work: impl FnOnce()) -> u64 {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

#[test]
fn a_pool_at_its_peak_allocates_nothing() {
    let patterns = [Pattern::new("flower", include_str!("../examples/assets/flower.xml")).unwrap()];
    let (mut pool, mut rng) = (Pool::new(50_000), Rng::new(1));
    let arena = Arena::new(Rect::new(-200.0, -200.0, 400.0, 400.0))
        .target(Vec2::X, Vec2::X)
        .graze_radius(50.0);
    pool.start(&patterns, 0, Vec2::ZERO, 1.0, ());
    let mut run = || {
        for _ in 0..2000 {
            pool.step_scripted(arena, &patterns, &mut rng, |_| (2.0, ()));
            pool.collide(
                (0..9).map(|i| (vec2(i as f32 * 20.0, 150.0), 5.0)),
                |_, _| true,
            );
        }
        assert!(pool.len() > 100);
    };
    assert!(allocations(&mut run) > 0);
    assert_eq!(allocations(&mut run), 0);
}

#[test]
fn sprites_shapes_and_known_text_allocate_nothing() {
    let mut screen = tierce::app::Offscreen::new(Layout::default(), 64, 48).unwrap();
    let texture =
        Texture::new(tierce::graphics::Image::from_fn(8, 8, |_, _| Color::WHITE).unwrap());
    let counts = [(); 2].map(|()| {
        let mut count = 0;
        let draw = |canvas: &mut Canvas| {
            for position in (0..5000).map(|i| Vec2::splat(i as f32)) {
                canvas.sprite(&texture, position);
                canvas.circle(position, 3.0, Color::WHITE);
                canvas.text("score", position, TextStyle::new(90.0));
            }
        };
        screen
            .draw(|canvas| count = allocations(|| draw(canvas)))
            .unwrap();
        count
    });
    assert!(counts[0] > 0 && counts[1] == 0, "{counts:?}");
}
