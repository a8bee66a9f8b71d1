//! A camera that follows a target.
//!
//! It takes one step for each tick, and keeps the last few. A frame goes on from the latest step
//! that still counts, so the camera retraces its way in a rewind, and cuts to the target after a seek.

use super::history::History;
use super::timeline::FrameTime;
use crate::graphics::Camera;
use glam::Vec2;
use tierce_core::math::Rect;

/// About eight seconds of a rewind.
const KEPT_STEPS: usize = 512;
/// Soft, yet it keeps up with a running character.
const DEFAULT_SMOOTHING_TICKS: f32 = 8.0;
/// The look-ahead swings round over about this many ticks, so that a tap does not jerk the picture.
const LEAD_SMOOTHING_TICKS: f32 = 20.0;

/// The camera at the end of one tick.
#[derive(Clone, Copy, Debug)]
struct Step {
    target: Vec2,
    /// The centre of the dead zone, which the target drags along.
    zone_center: Vec2,
    /// How far it looks ahead.
    lead: Vec2,
    focus: Vec2,
    /// The target a tick earlier.
    previous_target: Vec2,
    /// The focus a tick earlier.
    previous_focus: Vec2,
}

/// A camera that follows a target smoothly, and stays within a level.
///
/// ```
/// use tierce::effects::FollowCamera;
/// use tierce::prelude::*;
///
/// let camera = FollowCamera::new()
///     .dead_zone(vec2(32.0, 48.0))
///     .look_ahead(vec2(20.0, 0.0))
///     .bounds(Rect::new(0.0, 0.0, 2000.0, 400.0))
///     .whole_pixels();
/// ```
#[derive(Debug)]
pub struct FollowCamera {
    dead_zone: Vec2,
    smoothing_ticks: f32,
    look_ahead_ticks: Vec2,
    bounds: Option<Rect>,
    viewport: Option<Rect>,
    zoom: f32,
    has_whole_pixels: bool,
    steps: History<Step>,
    shown_target: Vec2,
}

impl FollowCamera {
    /// A camera with a little smoothing, and no dead zone, look-ahead or bounds.
    pub fn new() -> Self {
        Self {
            dead_zone: Vec2::ZERO,
            smoothing_ticks: DEFAULT_SMOOTHING_TICKS,
            look_ahead_ticks: Vec2::ZERO,
            bounds: None,
            viewport: None,
            zoom: 1.0,
            has_whole_pixels: false,
            steps: History::new(KEPT_STEPS),
            shown_target: Vec2::ZERO,
        }
    }

    /// The size of a box in the middle of the picture, in the world's units, inside which the target
    /// moves without moving the camera.
    #[must_use]
    pub fn dead_zone(mut self, size: Vec2) -> Self {
        self.dead_zone = size.max(Vec2::ZERO);
        self
    }

    /// By how many ticks it trails a target that moves steadily. The default is 8, and 0 is rigid.
    #[must_use]
    pub fn smoothing(mut self, ticks: f32) -> Self {
        self.smoothing_ticks = ticks.max(0.0);
        self
    }

    /// Looks at where the target will be in this many ticks, along each axis.
    #[must_use]
    pub fn look_ahead(mut self, ticks: Vec2) -> Self {
        self.look_ahead_ticks = ticks;
        self
    }

    /// Shows nothing outside this part of the world. Along an axis on which it is smaller than the
    /// picture, it is centred.
    #[must_use]
    pub fn bounds(mut self, bounds: Rect) -> Self {
        self.set_bounds(bounds);
        self
    }

    /// Changes the [`bounds`](Self::bounds), as for another room.
    pub fn set_bounds(&mut self, bounds: Rect) {
        self.bounds = Some(bounds);
    }

    /// The part of the canvas that shows the world, if that is not all of it.
    #[must_use]
    pub fn viewport(mut self, viewport: Rect) -> Self {
        self.viewport = Some(viewport);
        self
    }

    /// Magnifies the world. Set it here and not on the result, so that the bounds allow for it.
    #[must_use]
    pub fn zoom(self, zoom: f32) -> Self {
        Self { zoom, ..self }
    }

    /// Changes the [`zoom`](Self::zoom).
    pub fn set_zoom(&mut self, zoom: f32) {
        self.zoom = zoom;
    }

    /// Moves in whole units of the world, which keeps pixel art on its grid.
    #[must_use]
    pub fn whole_pixels(mut self) -> Self {
        self.has_whole_pixels = true;
        self
    }

    /// Makes the next frame show the target at once. The camera does this by itself after a seek,
    /// and when the target jumps by more than half of the picture in a tick.
    pub fn cut(&mut self) {
        self.steps.clear();
    }

    /// The camera for this frame, given where the target is in the state.
    pub fn follow(&mut self, now: &FrameTime, target: Vec2) -> Camera {
        let viewport = self.viewport.unwrap_or(Rect {
            min: Vec2::ZERO,
            max: now.canvas_size,
        });
        let half_view = viewport.size() / (2.0 * self.zoom.abs());
        let step = self.catch_up(now, target, half_view);
        self.shown_target = step.previous_target.lerp(step.target, now.fraction);

        let between_ticks = step.previous_focus.lerp(step.focus, now.fraction);
        let mut focus = self.within_bounds(between_ticks, half_view);
        if self.has_whole_pixels {
            // It is the corner that must be whole, since the picture's size may be odd.
            focus = (focus - half_view).round() + half_view;
        }
        Camera::new(focus, viewport.center()).zoom(self.zoom)
    }

    /// Where to draw the target in the frame that [`follow`](Self::follow) was last called for.
    ///
    /// In a frame that falls between two ticks, the camera is between its places at those ticks, and
    /// so is this. A target that was drawn at its place in the state would judder against the camera.
    pub fn shown_target(&self) -> Vec2 {
        self.shown_target
    }

    /// The step of the present tick. In ticks that no frame showed, the target is taken to have
    /// moved in a straight line.
    fn catch_up(&mut self, now: &FrameTime, target: Vec2, half_view: Vec2) -> Step {
        let present = &now.present;
        let mut step = self.resting_at(target, half_view);
        if let Some(&last) = self.steps.latest(present) {
            let ticks = present.tick - last.stamp.tick;
            if ticks == 0 && last.value.target == target {
                return last.value;
            }
            let moved = target - last.value.target;
            // This is false if either target is not a number, or if it has moved in no time.
            let can_follow = moved.abs().cmple(half_view * ticks as f32).all();
            if can_follow {
                let velocity = moved / ticks as f32;
                step = last.value;
                for ticks_left in (0..ticks).rev() {
                    let passing = target - velocity * ticks_left as f32;
                    step = self.next_step(step, passing, half_view);
                }
            }
        }
        self.steps.push(present, step);
        step
    }

    fn resting_at(&self, target: Vec2, half_view: Vec2) -> Step {
        let focus = self.within_bounds(target, half_view);
        Step {
            target,
            zone_center: target,
            lead: Vec2::ZERO,
            focus,
            previous_target: target,
            previous_focus: focus,
        }
    }

    fn next_step(&self, last: Step, target: Vec2, half_view: Vec2) -> Step {
        let slack = self.dead_zone / 2.0;
        let zone_center = last.zone_center.max(target - slack).min(target + slack);

        let full_lead = (zone_center - last.zone_center) * self.look_ahead_ticks;
        let lead = approach(last.lead, full_lead, LEAD_SMOOTHING_TICKS);

        let goal = self.within_bounds(zone_center + lead, half_view);
        let smoothed = approach(last.focus, goal, self.smoothing_ticks);
        // However fast the target is, it stays in the picture.
        let in_sight = smoothed.max(target - half_view).min(target + half_view);
        Step {
            target,
            zone_center,
            lead,
            focus: self.within_bounds(in_sight, half_view),
            previous_target: last.target,
            previous_focus: last.focus,
        }
    }

    fn within_bounds(&self, focus: Vec2, half_view: Vec2) -> Vec2 {
        let Some(bounds) = self.bounds else {
            return focus;
        };
        let lowest = (bounds.min + half_view).min(bounds.center());
        let highest = (bounds.max - half_view).max(bounds.center());
        focus.max(lowest).min(highest)
    }
}

impl Default for FollowCamera {
    fn default() -> Self {
        Self::new()
    }
}

/// One tick's step towards a goal, such that a steadily moving goal is trailed by this many ticks.
fn approach(from: Vec2, goal: Vec2, ticks: f32) -> Vec2 {
    from + (goal - from) / (1.0 + ticks)
}
