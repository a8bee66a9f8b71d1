//! A steady tick and a steady frame allocate nothing.

#![cfg(all(feature = "window", feature = "bullets"))]

use std::alloc::{self, GlobalAlloc, System};
use std::cell::Cell;
use std::f32::consts::TAU;
use tierce::app::Offscreen;
use tierce::bullets::{Arena, Pattern, Pool};
use tierce::effects;
use tierce::graphics::{Filter, Font, Image, NineSlice, Path, Shader, SpriteLayer, Target};
use tierce::prelude::*;

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct CountingAllocator;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: alloc::Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: alloc::Layout) {
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// How many times this thread allocates during `work`. Growing a buffer counts too.
fn allocations(work: impl FnOnce()) -> u64 {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

#[test]
fn a_pool_at_its_peak_allocates_nothing() {
    let flower = Pattern::new("flower", include_str!("../examples/assets/flower.xml"));
    let patterns = [flower.unwrap()];
    let mut pool = Pool::new(50_000);
    let mut rng = Rng::new(1);
    let arena = Arena::new(Rect::new(-200.0, -200.0, 400.0, 400.0))
        .target(Vec2::X, Vec2::X)
        .graze_radius(50.0);
    pool.start(&patterns, 0, Vec2::ZERO, 1.0, ());
    let mut run = || {
        for _ in 0..2000 {
            pool.step_scripted(arena, &patterns, &mut rng, |_| (2.0, ()));
            let circles = (0..9).map(|index| (vec2(index as f32 * 20.0, 150.0), 5.0));
            pool.collide(circles, |_, _| true);
        }
        assert!(pool.len() > 100);
    };
    assert!(allocations(&mut run) > 0);
    assert_eq!(allocations(&mut run), 0);
}

/// Draws and renders `warm` frames, and checks that `steady` more allocate nothing. `draw` is given
/// the frame's number.
#[track_caller]
fn assert_steady(warm: usize, steady: usize, mut draw: impl FnMut(&mut Canvas, usize)) {
    /// The image that `Offscreen::draw` returns.
    const FOR_THE_RESULT: u64 = 1;
    let mut screen = Offscreen::new(Layout::default(), 64, 48).unwrap();
    for frame in 0..warm + steady {
        let count = allocations(|| {
            screen.draw(|canvas| draw(canvas, frame)).unwrap();
        });
        if frame == 0 {
            assert!(count > FOR_THE_RESULT, "the first frame must allocate");
        } else if frame >= warm {
            assert_eq!(count, FOR_THE_RESULT, "in frame {frame}");
        }
    }
}

fn white_texture() -> Texture {
    Texture::new(Image::from_fn(8, 8, |_, _| Color::WHITE).unwrap())
}

#[test]
fn sprites_shapes_and_known_text_allocate_nothing() {
    let texture = white_texture();
    assert_steady(1, 1, |canvas, _| {
        for step in 0..5000 {
            let position = Vec2::splat(step as f32);
            canvas.sprite(&texture, position);
            canvas.circle(position, 3.0, Color::WHITE);
            canvas.line(position, Vec2::ZERO, Color::CLEAR);
            canvas.text("score", position, TextStyle::new(90.0));
        }
    });
}

#[test]
fn effects_and_panels_allocate_nothing_even_in_rollbacks() {
    let panel = NineSlice::new(&white_texture(), Rect::new(2.0, 2.0, 4.0, 4.0)).tiled();
    let mut timeline = effects::Timeline::new();
    let mut sparks = effects::Particles::with_limit(Default::default(), 100);
    let mut shake = effects::Shake::default();
    let mut bar = effects::Transition::new(10);
    let mut camera = effects::FollowCamera::new();
    assert_steady(1, 600, |canvas, frame| {
        let ticks = frame as u32 + 3;
        for tick in ticks - 2..=ticks {
            let now = timeline.tick_at(tick);
            sparks.burst(&now, Vec2::ZERO, 9);
            shake.start(&now, 3.0);
        }
        let now = timeline.frame_at(ticks, canvas);
        let target = Vec2::splat(bar.follow(&now, ticks as f32));
        let camera = camera.follow(&now, target).shifted(shake.offset(&now));
        canvas.with_camera(camera, |canvas| sparks.draw(&now, canvas));
        canvas.nine_slice(&panel, Rect::new(0.0, 0.0, 30.0, 20.0));
    });
}

#[test]
fn new_text_of_known_glyphs_allocates_nothing() {
    const TEXTS_PER_FRAME: usize = 50;
    const FRAMES: usize = 60;
    // No font has the last character. There are enough texts to fill the cache several times.
    let texts: Vec<String> = (0..TEXTS_PER_FRAME * FRAMES)
        .map(|number| format!("score\t{} ×2\n\u{10fffd}", number * 7))
        .collect();
    let style = TextStyle::new(90.0);
    assert_steady(1, FRAMES - 1, |canvas, frame| {
        canvas.text("the digits are 0123456789", Vec2::ZERO, style);
        for text in &texts[frame * TEXTS_PER_FRAME..][..TEXTS_PER_FRAME] {
            canvas.text(text, Vec2::ZERO, style);
            canvas.measure(text, style.wrap(600.0));
        }
    });
}

/// Draws a label with each of these scores in turn, in a font that is shaped in full.
#[track_caller]
fn assert_steady_score(label: &str, scores: impl Iterator<Item = u64>) {
    let loaded = Font::from_bytes(epaint_default_fonts::HACK_REGULAR).unwrap();
    let style = TextStyle::new(90.0).font(&loaded);
    let texts: Vec<String> = scores.map(|score| format!("{label} {score}")).collect();
    assert_steady(1, texts.len() - 1, |canvas, frame| {
        canvas.text("the digits are 0123456789", Vec2::ZERO, style);
        canvas.text(&texts[frame], Vec2::ZERO, style);
    });
}

#[test]
fn a_growing_score_allocates_nothing_in_shaped_text() {
    for label in ["Sco\u{ad}re", "النقاط (٣)", "ניקוד", "अंक", "점수", "⭐👍🏽"]
    {
        assert_steady_score(label, (0..30).map(|power| 3u64.pow(power)));
    }
}

#[test]
fn a_score_of_as_many_digits_allocates_nothing_in_scripts_without_spaces() {
    for label in ["得点、ハイスコアです", "คะแนน"] {
        assert_steady_score(label, 1000..1030);
    }
}

fn star<const CORNERS: usize>(angle: f32) -> [Vec2; CORNERS] {
    std::array::from_fn(|corner| {
        let radius = if corner % 2 == 0 { 200.0 } else { 90.0 };
        let direction = Vec2::from_angle(angle + TAU * corner as f32 / CORNERS as f32);
        vec2(320.0, 240.0) + direction * radius
    })
}

#[test]
fn turning_polygons_and_paths_allocate_nothing() {
    let arch = Path::new(Vec2::ZERO).curve_to(vec2(0.0, 400.0), Vec2::splat(400.0), Vec2::X);
    assert_steady(1, 200, |canvas, frame| {
        let angle = frame as f32 * 0.07;
        for paint in [Paint::fill(Color::WHITE), Paint::stroke(Color::WHITE, 20.0)] {
            canvas.polygon(&star::<6>(angle), paint);
            canvas.polygon(&star::<24>(-angle), paint);
            canvas.path(&arch, paint);
        }
    });
}

#[test]
fn a_polygon_with_more_corners_than_any_before_allocates_nothing() {
    assert_steady(1, 200, |canvas, frame| {
        let angle = frame as f32 * 0.07;
        canvas.polygon(&star::<3>(angle), Color::WHITE);
        if frame > 0 {
            canvas.polygon(&star::<10>(angle), Color::WHITE);
            canvas.polygon(&star::<32>(angle), Color::WHITE);
        }
    });
}

#[test]
fn settings_targets_filters_and_post_processing_allocate_nothing() {
    let texture = white_texture();
    let target = Target::new(8, 8, Filter::Linear).unwrap();
    let fade = "uniform float share; vec4 effect(vec4 color, vec2 uv) { return color * share; }";
    let shader = Shader::new("fade.glsl", fade);
    let draw_sprite = |canvas: &mut Canvas| {
        canvas.sprite(&texture.clone().with_filter(Filter::Nearest), Vec2::ZERO);
    };
    assert_steady(1, 5, |canvas, frame| {
        let uniforms = [("share", (frame as f32).into())];
        canvas.with_blend(Blend::Multiply, draw_sprite);
        canvas.with_camera(Camera::new(Vec2::ZERO, Vec2::ONE), draw_sprite);
        canvas.with_clip(Rect::new(0.0, 0.0, 99.0, 99.0), draw_sprite);
        canvas.with_shader(&shader, &uniforms, draw_sprite);
        // These two need layers of different sizes.
        canvas.post_process(&shader, &uniforms, draw_sprite);
        canvas.with_target(&target, |canvas| {
            canvas.post_process(&shader, &uniforms, draw_sprite);
        });
    });
}

#[test]
fn a_layer_that_scrolls_and_has_animated_tiles_allocates_nothing() {
    let texture = white_texture();
    let place = |index: usize| vec2((index % 200) as f32, (index / 200) as f32) * 8.0;
    let mut layer = SpriteLayer::new();
    for index in 0..200 * 200 {
        layer.push(&texture, place(index)).unwrap();
    }
    assert_steady(1, 20, |canvas, frame| {
        layer.set(frame, &texture, place(frame)).unwrap();
        let camera = Camera::new(vec2(frame as f32, 0.0), Vec2::ZERO);
        canvas.with_camera(camera, |canvas| canvas.layer(&layer));
    });
}

#[cfg(all(feature = "tiled", feature = "ldtk"))]
#[test]
fn drawing_maps_allocates_nothing() {
    use tierce::maps::{MapPart, MapRenderer};

    let assets = Assets::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/maps"));
    let cave = assets.tiled_map("levels/cave.tmx").unwrap();
    let project = assets.ldtk_project("ldtk/project.ldtk").unwrap();
    let mut renderer = MapRenderer::new(&assets);
    // The warm frames go once through the animation.
    assert_steady(20, 40, |canvas, frame| {
        let ticks = frame as u32;
        renderer.draw_part(canvas, &cave, ticks, MapPart::all().up_to("Ground"));
        renderer.draw_part(canvas, &cave, ticks, MapPart::all().above("Ground"));
        renderer.draw_world(canvas, &project, ticks, MapPart::all());
        assert_eq!(project.objects_of_class("Misspelt").count(), 0);
    });
}
