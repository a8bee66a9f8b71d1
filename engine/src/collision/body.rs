//! A box or a circle that moves, and remembers what it touched.

use super::contact::Contacts;
use super::escape::free_place;
use super::hull::Extent;
use super::mover::Mover;
use super::obstacle::Obstacle;
use super::probe::Probe;
use super::riding::ride;
use super::scene::{Scene, visitor_of};
use super::shape::{Circle, Shape};
use super::tile_grid::TileGrid;
use super::vector::{Vector, WORLD_LIMIT, max};
use super::walking::{drop_through, walk};
use serde::{Deserialize, Serialize};
use tierce_core::math::{self, Rect, Vec2};

/// A floor's greatest rise for each unit across, unless a game chooses. It is about 50°, so that a
/// slope from corner to corner of a square tile is well within it.
const USUAL_STEEPEST: f32 = 1.2;

/// The bounds of that rise, which are about 1° and 80°. Walking keeps the speed across, so on a
/// steeper floor a body would shoot upwards.
const LEAST_STEEPEST: f32 = 0.02;
const MOST_STEEPEST: f32 = 5.7;

/// A box or a circle that slides along what it hits. It belongs in a simulation's state.
///
/// ```
/// use tierce::collision::{Body, TileGrid};
/// use tierce::prelude::*;
///
/// let grid = TileGrid::from_text(vec2(16.0, 16.0), "....\n####")?;
/// let mut hero = Body::platformer(Rect::new(8.0, 0.0, 8.0, 12.0));
/// for _ in 0..10 {
///     hero.velocity.x = 2.0;
///     hero.velocity.y += 0.25;
///     hero.move_and_slide(&grid);
/// }
/// assert!(hero.is_on_floor());
/// assert_eq!(hero.rect().max.y, 16.0);
/// # Ok::<(), tierce::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// The centre. Setting it puts the body there at once.
    pub position: Vec2,
    /// How far it goes in a tick. A move takes away the part that a surface stopped.
    pub velocity: Vec2,
    size: Vec2,
    is_round: bool,
    /// A floor's greatest rise for each unit across. A top-down body has no floors.
    steepest: Option<f32>,
    wants_to_drop: bool,
    touching: Touching,
}

/// What the last move found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Touching {
    floor_normal: Option<Vec2>,
    wall_normal: Option<Vec2>,
    ceiling: bool,
    is_stuck: bool,
}

impl Body {
    /// A body seen from the side, for which y grows downwards. It stays on the floor over hills,
    /// keeps its speed across on a slope, and does not slide down one. The game adds the gravity.
    pub fn platformer(shape: impl Into<Shape>) -> Self {
        Self {
            steepest: Some(USUAL_STEEPEST),
            ..Self::top_down(shape)
        }
    }

    /// A body seen from above. Every surface is a wall to it, along which it slides.
    pub fn top_down(shape: impl Into<Shape>) -> Self {
        let mut body = Self {
            position: Vec2::ZERO,
            velocity: Vec2::ZERO,
            size: Vec2::ZERO,
            is_round: false,
            steepest: None,
            wants_to_drop: false,
            touching: Touching::default(),
        };
        body.set_shape(shape);
        body
    }

    /// Makes it a platformer's body that walks on slopes of up to this angle, from 1° to 80°, in
    /// place of 50°. A steeper slope is a wall, down which it slides.
    #[must_use]
    pub fn with_steepest_floor(mut self, radians: f32) -> Self {
        // Just short of a right angle, past which the tangent is negative.
        let angle = math::min(math::max(radians, 0.0), 1.5);
        self.steepest = Some(math::tan(angle));
        self
    }

    /// Its shape, where it is now.
    pub fn shape(&self) -> Shape {
        if self.is_round {
            Shape::Circle(Circle::new(self.position, self.size.x / 2.0))
        } else {
            Shape::Rect(self.rect())
        }
    }

    /// Gives it another size and position, as for crouching. [`TileGrid::overlaps`] tells whether
    /// there is room.
    pub fn set_shape(&mut self, shape: impl Into<Shape>) {
        let shape = shape.into();
        let (center, extent) = Extent::of(shape);
        self.position = center.to_vec2();
        self.size = (extent.reach() * 2.0).to_vec2();
        self.is_round = matches!(shape, Shape::Circle(_));
    }

    /// The box itself, or the one around the circle.
    pub fn rect(&self) -> Rect {
        Rect::around(self.position, self.size)
    }

    /// Whether the last move ended on a floor.
    pub fn is_on_floor(&self) -> bool {
        self.touching.floor_normal.is_some()
    }

    /// Whether the last move ran into a wall.
    pub fn is_on_wall(&self) -> bool {
        self.touching.wall_normal.is_some()
    }

    /// Whether the last move ran into a ceiling.
    pub fn is_on_ceiling(&self) -> bool {
        self.touching.ceiling
    }

    /// The way that the floor faces, if it is on one. A level floor's normal is `(0, -1)`.
    pub fn floor_normal(&self) -> Option<Vec2> {
        self.touching.floor_normal
    }

    /// The way that the wall faces, if it ran into one. A wall on its right has `(-1, 0)`.
    pub fn wall_normal(&self) -> Option<Vec2> {
        self.touching.wall_normal
    }

    /// Whether the last move left it inside something, because it is buried in walls or a moving
    /// obstacle is crushing it. It then stays where it is.
    pub fn is_stuck(&self) -> bool {
        self.touching.is_stuck
    }

    /// Lets the next move fall through the one-way platform that it stands on. A lower one still
    /// stops it, and on other ground this does nothing.
    pub fn drop_through(&mut self) {
        self.wants_to_drop = true;
    }

    /// Moves by the velocity, and slides along the tiles in the way. At no speed does it pass
    /// through one.
    ///
    /// A body that starts in a wall is first put at the nearest free place. A NaN counts as 0, and
    /// the position is kept within ±2²⁴. The time taken grows with the number of cells passed over,
    /// and nothing is allocated.
    pub fn move_and_slide(&mut self, grid: &TileGrid) -> Contacts {
        self.move_in(Scene {
            grid,
            obstacles: &|_| {},
        })
    }

    /// Like [`Self::move_and_slide`], with obstacles as well as tiles. They may be boxes, circles,
    /// other bodies or [`Obstacle`]s, in a slice or from an iterator.
    ///
    /// Every obstacle is tested several times in a move, so with thousands pass only the near ones.
    pub fn move_and_slide_among(
        &mut self,
        grid: &TileGrid,
        obstacles: impl IntoIterator<Item: Into<Obstacle>, IntoIter: Clone>,
    ) -> Contacts {
        let obstacles = &visitor_of(obstacles.into_iter());
        self.move_in(Scene { grid, obstacles })
    }

    fn move_in(&mut self, scene: Scene) -> Contacts {
        let mut mover = self.mover(scene);
        let ride = ride(&mut mover);
        let mut place = None;
        if !ride.is_crushed {
            place = free_place(mover.probe, mover.position);
        }

        let mut floor_normal = None;
        if let Some(place) = place {
            mover.position = place;
            if self.wants_to_drop {
                drop_through(&mut mover);
                // Otherwise a platform that is going down would get below the body again.
                mover.velocity.y += max(ride.carried.y, 0.0);
            }
            match mover.steepest {
                Some(steepest) => floor_normal = walk(&mut mover, steepest),
                None => mover.glide(),
            }
        } else {
            mover.velocity = Vector::ZERO;
        }

        self.position = mover.position.limited(WORLD_LIMIT).to_vec2();
        self.velocity = mover.velocity.to_vec2();
        self.wants_to_drop = false;
        self.touching = Touching {
            floor_normal: floor_normal.map(Vector::to_vec2),
            wall_normal: mover.wall_normal.map(Vector::to_vec2),
            ceiling: mover.hit_ceiling,
            is_stuck: place.is_none(),
        };
        mover.contacts
    }

    /// Any field may hold any number, since two are public and all are deserialised.
    fn mover<'a>(&self, scene: Scene<'a>) -> Mover<'a> {
        let at_zero = Self {
            position: Vec2::ZERO,
            ..*self
        };
        let (_, extent) = Extent::of(at_zero.shape());
        let position = Vector::position(self.position);
        let probe = Probe::new(scene, position, extent);
        let steepest = self.steepest.map(|steepest| {
            let at_least = math::max(steepest, LEAST_STEEPEST);
            f64::from(math::min(at_least, MOST_STEEPEST))
        });
        Mover::new(probe, position, Vector::motion(self.velocity), steepest)
    }
}

impl From<&Body> for Shape {
    fn from(body: &Body) -> Self {
        body.shape()
    }
}

impl From<Body> for Shape {
    fn from(body: Body) -> Self {
        body.shape()
    }
}
