//! The mixer never touches the allocator, and a game that plays sounds allocates nothing.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::time::Duration;
use tierce::audio::{Audio, Group, Mixer, Music, Playing, Sound};

/// One second of stereo sound at 48 kHz.
const SWEEP: &[u8] = include_bytes!("data/sweep.ogg");
const FADE: Duration = Duration::from_millis(30);
/// The frames of sound in one frame of a game at 60 Hz.
const BUFFER_FRAMES: usize = 800;

thread_local! {
    /// How often this thread has allocated or freed.
    static ALLOCATOR_CALLS: Cell<u64> = const { Cell::new(0) };
}

struct CountingAllocator;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATOR_CALLS.set(ALLOCATOR_CALLS.get() + 1);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        ALLOCATOR_CALLS.set(ALLOCATOR_CALLS.get() + 1);
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

fn allocator_calls(work: impl FnOnce()) -> u64 {
    let before = ALLOCATOR_CALLS.get();
    work();
    ALLOCATOR_CALLS.get() - before
}

fn beep(frames: usize) -> Sound {
    Sound::from_samples(22_050, vec![[0.01; 2]; frames]).unwrap()
}

/// Mixes one buffer, and returns whether anything was heard in it.
#[track_caller]
fn mix_without_allocating(mixer: &mut Mixer) -> bool {
    let mut buffer = [[0.0; 2]; BUFFER_FRAMES];
    assert_eq!(allocator_calls(|| mixer.mix(&mut buffer)), 0);
    buffer.iter().any(|frame| *frame != [0.0; 2])
}

#[test]
fn the_mixer_plays_through_the_loops_of_a_file_without_the_allocator() {
    // These start the file again, seek in it, and repeat a handful of frames.
    for repeat in [0..48_000, 20_000..30_000, 5000..5010] {
        let (mut audio, mut mixer) = Audio::with_mixer();
        let music = Music::from_bytes(SWEEP).unwrap().looping(repeat).unwrap();
        audio.music(Some(&music), Duration::ZERO);
        for _ in 0..200 {
            assert!(mix_without_allocating(&mut mixer));
        }
    }
}

#[test]
fn the_game_and_not_the_mixer_frees_what_has_finished() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    audio.play(&beep(100));
    audio.music(Some(&Music::from_bytes(SWEEP).unwrap()), FADE);
    audio.next_frame();
    assert!(mix_without_allocating(&mut mixer));

    audio.music(None, FADE);
    for _ in 0..5 {
        mix_without_allocating(&mut mixer);
    }
    assert!(!mix_without_allocating(&mut mixer));
    assert!(allocator_calls(|| audio.next_frame()) > 0);
}

#[test]
fn the_mixer_frees_nothing_when_the_audio_is_dropped() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    audio.play(&beep(1000));
    assert!(mix_without_allocating(&mut mixer));
    drop(audio);
    assert!(!mix_without_allocating(&mut mixer));
}

#[test]
fn frames_that_start_and_stop_sounds_allocate_nothing() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    let shot = beep(500);
    let hum = beep(50);
    let humming = Playing::default().looping().pan(0.5).pitch(1.5);
    let music = Music::from_bytes(SWEEP).unwrap();
    audio.music(Some(&music), FADE);

    // More sounds start than a group has room for, so each place is used several times.
    for _ in 0..300 {
        let calls = allocator_calls(|| {
            audio.next_frame();
            audio.music(Some(&music), FADE);
            audio.set_volume(Group::Effects, 0.5, FADE);
            audio.set_master_volume(0.9, FADE);
            audio.play(&shot);
            audio.play_with(&hum, humming).stop(FADE);
        });
        assert_eq!(calls, 0);
        assert!(mix_without_allocating(&mut mixer));
    }
}
