//! The following camera.

use super::stage::{SCREEN, Stage, assert_near};
use crate::effects::follow::FollowCamera;
use glam::{Vec2, vec2};
use tierce_core::math::Rect;

struct Scene {
    stage: Stage,
    camera: FollowCamera,
    target: Vec2,
}

impl Scene {
    fn new(camera: FollowCamera) -> Self {
        let mut scene = Self {
            stage: Stage::new(),
            camera,
            target: Vec2::ZERO,
        };
        scene.focus();
        scene
    }

    fn focus(&mut self) -> Vec2 {
        self.focus_between(1.0)
    }

    fn focus_between(&mut self, fraction: f32) -> Vec2 {
        let now = self.stage.frame_between(fraction);
        self.camera.follow(&now, self.target).to_world(SCREEN / 2.0)
    }

    /// Runs ticks with no frame.
    fn skip(&mut self, ticks: u32, velocity: Vec2) {
        self.stage.wait(ticks);
        self.target += velocity * ticks as f32;
    }

    /// Runs ticks with a frame after each, and returns the last focus.
    fn walk(&mut self, ticks: u32, velocity: Vec2) -> Vec2 {
        for _ in 0..ticks {
            self.skip(1, velocity);
            self.focus();
        }
        self.focus()
    }
}

#[test]
fn it_trails_by_its_smoothing_and_leads_by_its_look_ahead() {
    let mut scene = Scene::new(FollowCamera::new().look_ahead(vec2(30.0, 0.0)));
    assert_near(scene.walk(300, Vec2::ONE), vec2(322.0, 292.0));
    assert_near(scene.walk(300, Vec2::ZERO), vec2(300.0, 300.0));
}

#[test]
fn it_rests_while_the_target_is_in_the_dead_zone() {
    let camera = FollowCamera::new().dead_zone(vec2(40.0, 10.0));
    let mut scene = Scene::new(camera.smoothing(0.0));
    assert_near(scene.walk(15, Vec2::ONE), vec2(0.0, 10.0));
    assert_near(scene.walk(8, Vec2::NEG_ONE), vec2(0.0, 10.0));
}

#[test]
fn it_stays_within_its_bounds_and_centres_those_smaller_than_the_picture() {
    let bounds = Rect::new(0.0, 0.0, 1000.0, 60.0);
    for (zoom, margin) in [(1.0, 160.0), (2.0, 80.0)] {
        let mut scene = Scene::new(FollowCamera::new().bounds(bounds).zoom(zoom));
        assert_near(scene.focus(), vec2(margin, 30.0));
        assert_near(
            scene.walk(200, vec2(10.0, 3.0)),
            vec2(1000.0 - margin, 30.0),
        );
    }
}

#[test]
fn whole_pixels_keep_the_world_on_the_grid_in_a_picture_of_odd_size() {
    let camera = FollowCamera::new().viewport(Rect::new(0.0, 0.0, 101.0, 51.0));
    let mut scene = Scene::new(camera.whole_pixels());
    for _ in 0..20 {
        scene.skip(1, vec2(0.7, 1.3));
        let now = scene.stage.frame_between(0.3);
        let origin = scene
            .camera
            .follow(&now, scene.target)
            .to_canvas(Vec2::ZERO);
        assert_eq!(origin, origin.round());
    }
}

#[test]
fn it_stands_still_in_a_pause_and_glides_between_ticks() {
    let mut scene = Scene::new(FollowCamera::new());
    let before = scene.walk(10, Vec2::X * 5.0);
    let after = scene.walk(1, Vec2::X * 5.0);
    assert!(after.x > before.x + 1.0);
    for _ in 0..50 {
        assert_near(scene.focus_between(0.5), before.midpoint(after));
    }
}

#[test]
fn several_ticks_in_a_frame_move_it_as_far_as_a_frame_for_each() {
    let mut scene = Scene::new(FollowCamera::new());
    scene.skip(5, Vec2::X * 9.0);
    let frame_by_frame = Scene::new(FollowCamera::new()).walk(5, Vec2::X * 9.0);
    assert_near(scene.focus(), frame_by_frame);
}

#[test]
fn it_cuts_to_the_target_after_a_seek_a_jump_or_a_position_that_is_no_number() {
    let mut scene = Scene::new(FollowCamera::new());
    scene.walk(10, Vec2::X);
    for ticks in [900, 400] {
        scene.stage.ticks = ticks;
        scene.target += 50.0;
        assert_near(scene.focus_between(0.0), scene.target);
    }
    scene.skip(1, Vec2::X * 5000.0);
    assert_near(scene.focus_between(0.0), scene.target);

    scene.walk(1, Vec2::NAN);
    scene.target = Vec2::ONE;
    assert_near(scene.walk(1, Vec2::ZERO), Vec2::ONE);
}

#[test]
fn it_never_loses_a_fast_target() {
    let mut scene = Scene::new(FollowCamera::new().smoothing(60.0));
    let focus = scene.walk(30, Vec2::Y * 50.0);
    assert_near(focus, scene.target - vec2(0.0, 90.0));
}

#[test]
fn it_retraces_its_way_in_a_rewind_and_takes_the_corrected_way_in_a_rollback() {
    let mut scene = Scene::new(FollowCamera::new());
    let at_the_fork = scene.walk(20, Vec2::X);
    let go_back_from_a_wrong_way = |scene: &mut Scene| {
        scene.walk(6, Vec2::Y * 4.0);
        scene.stage.ticks = 20;
        scene.target = Vec2::X * 20.0;
    };
    go_back_from_a_wrong_way(&mut scene);
    assert_near(scene.focus(), at_the_fork);

    go_back_from_a_wrong_way(&mut scene);
    scene.skip(7, Vec2::X);
    let straight = Scene::new(FollowCamera::new()).walk(27, Vec2::X);
    assert_near(scene.focus(), straight);
}

#[test]
fn the_shown_target_keeps_its_place_in_the_picture_between_ticks_and_is_cut_to() {
    let mut scene = Scene::new(FollowCamera::new());
    scene.walk(200, vec2(3.0, 0.0));
    for fraction in [0.25, 0.5, 1.0] {
        let focus = scene.focus_between(fraction);
        assert_near(scene.camera.shown_target() - focus, vec2(24.0, 0.0));
    }

    scene.skip(1, SCREEN);
    scene.focus_between(0.5);
    assert_near(scene.camera.shown_target(), scene.target);
}

#[test]
fn the_bounds_allow_for_a_zoom_that_is_changed() {
    let room = Rect::new(0.0, 0.0, 1000.0, 1000.0);
    let mut scene = Scene::new(FollowCamera::new().smoothing(0.0).bounds(room));
    scene.camera.set_zoom(2.0);
    assert_near(scene.walk(1, Vec2::ZERO), SCREEN / 4.0);
}
