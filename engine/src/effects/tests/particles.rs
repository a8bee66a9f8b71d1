//! How particles are born, move and look.

use super::stage::{Dot, Stage, assert_near};
use crate::effects::particle_style::ParticleStyle;
use crate::effects::particles::Particles;
use crate::graphics::{Color, Image, Texture};
use glam::{Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

/// Each flies to the right at 2 units a tick, for 100 ticks.
fn steady() -> ParticleStyle {
    let style = ParticleStyle::new().speed(2.0..2.0);
    style.angle(0.0..0.0).life(100..100)
}

fn burst_after(ticks: u32, style: ParticleStyle, count: u32) -> Vec<Dot> {
    let mut stage = Stage::new();
    let mut particles = Particles::new(style);
    particles.burst(&stage.tick(), Vec2::ZERO, count);
    stage.wait(ticks);
    stage.dots(&particles)
}

#[test]
fn gravity_bends_a_flight_and_drag_ends_it() {
    let falling = steady().gravity(vec2(0.0, 0.5));
    let center = |ticks, style| burst_after(ticks, style, 1)[0].center;
    assert_near(center(10, falling.clone()), vec2(20.0, 25.0));
    assert_near(center(10, falling.drag(0.0002)), vec2(20.0, 25.0));

    let [start, middle, end] = [0, 1, 2].map(|ticks| center(ticks, steady().drag(0.5)));
    assert_near(end - middle, (middle - start) / 2.0);
    assert!(center(50, steady().drag(1.0)).length() < 1.0);
}

#[test]
fn particles_fill_their_ranges_and_stay_inside_them() {
    let style = steady().speed(1.0..3.0).angle(0.5..1.0).life(10..30);
    let dots = burst_after(1, style.clone(), 400);
    for dot in &dots {
        assert!((0.999..3.001).contains(&dot.center.length()));
        assert!((0.499..1.001).contains(&dot.center.to_angle()));
    }
    let slow = dots.iter().filter(|dot| dot.center.length() < 2.0);
    assert!((160..240).contains(&slow.count()));
    assert!((160..240).contains(&burst_after(20, style, 400).len()));
}

#[test]
fn size_and_colour_go_through_their_lists() {
    let colors = [Color::BLACK, Color::hex(0x0000c8)];
    let style = steady().sizes([0.0, 8.0, 4.0]).colors(colors);
    let dot = burst_after(75, style, 1)[0];
    assert_near(dot.size, vec2(6.0, 6.0));
    assert_eq!(dot.color, Color::hex(0x000096));
}

#[test]
fn a_sprite_keeps_its_proportions() {
    let texture = Texture::new(Image::from_fn(4, 2, |_, _| Color::WHITE).unwrap());
    let style = steady().sizes([10.0]).texture(&texture);
    assert_near(burst_after(1, style, 1)[0].size, vec2(10.0, 5.0));
}

#[test]
fn a_stream_keeps_its_rate_and_is_evenly_spaced() {
    for (rate, count) in [(0.25, 10), (4.0, 160)] {
        let mut stage = Stage::new();
        let mut particles = Particles::new(steady());
        for _ in 0..40 {
            particles.stream_turned(&stage.tick(), Vec2::ZERO, FRAC_PI_2, rate);
        }
        let dots = stage.dots(&particles);
        assert_eq!(dots.len(), count);
        for pair in dots.windows(2) {
            assert_near(pair[0].center - pair[1].center, vec2(0.0, 2.0 / rate));
        }
    }
}

#[test]
fn two_bursts_in_one_tick_both_count_and_differ() {
    let mut stage = Stage::new();
    let mut particles = Particles::new(ParticleStyle::new());
    let now = stage.tick();
    particles.burst(&now, Vec2::ZERO, 1);
    particles.burst(&now, Vec2::ZERO, 1);
    stage.wait(5);
    let dots = stage.dots(&particles);
    assert_ne!(dots[0].center, dots[1].center);
}

#[test]
fn past_the_limit_the_oldest_particles_go() {
    let mut stage = Stage::new();
    let mut particles = Particles::with_limit(steady(), 10);
    particles.burst(&stage.tick(), Vec2::ZERO, u32::MAX);
    particles.burst(&stage.tick(), Vec2::Y, 4);
    let dots = stage.dots(&particles);
    assert_eq!(dots.len(), 10);
    assert_eq!(dots.iter().filter(|dot| dot.center.y == 1.0).count(), 4);
}
