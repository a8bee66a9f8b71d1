//! The one convex shape as which every tile and obstacle is tested.
//!
//! A solid is grown by the moving shape, so that the moving shape can be treated as its centre
//! point. Whatever the two are, the result is a box with at most one corner cut off, which is called
//! the *core*, and with everything within some radius of that core.

use super::shape::Shape;
use super::vector::{NOISE, Vector, WORLD_LIMIT, limited, max, min, tolerance};

/// How far a computed point may lie outside a core and still be on it. It is well above the
/// rounding of `f64` at the edge of the world, and well below any tolerance.
pub(super) const HAIR: f64 = 1e-6;

/// The size of a moving shape. A box has no radius, and a circle has only that.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extent {
    pub half: Vector,
    pub radius: f64,
}

impl Extent {
    /// The centre and the size of a game's shape, brought within the world.
    pub fn of(shape: Shape) -> (Vector, Self) {
        let mut extent = Self::default();
        match shape {
            Shape::Rect(rect) => {
                let corner = Vector::position(rect.min);
                let half = (Vector::position(rect.max) - corner) * 0.5;
                extent.half = Vector::new(half.x.abs(), half.y.abs());
                (corner + half, extent)
            }
            Shape::Circle(circle) => {
                extent.radius = max(limited(circle.radius.into(), WORLD_LIMIT), 0.0);
                (Vector::position(circle.center), extent)
            }
        }
    }

    /// Half the size of the box around it.
    pub fn reach(self) -> Vector {
        self.half + Vector::new(self.radius, self.radius)
    }

    pub fn tolerance_at(self, center: Vector) -> f64 {
        tolerance(center.magnitude() + self.reach().magnitude())
    }

    /// Thick enough that it cannot slip along the seam between two tiles within the tolerance.
    pub fn thickened(mut self, tolerance: f64) -> Self {
        let least = 2.0 * tolerance;
        if self.radius > 0.0 {
            self.radius = max(self.radius, least);
        } else {
            self.half = Vector::new(max(self.half.x, least), max(self.half.y, least));
        }
        self
    }
}

/// The endless line along one side of a core.
#[derive(Clone, Copy, Debug)]
struct Face {
    point: Vector,
    normal: Vector,
}

impl Face {
    /// Negative behind the face.
    fn distance_to(self, point: Vector) -> f64 {
        (point - self.point).dot(self.normal)
    }
}

/// The edge that cuts a corner off a core.
#[derive(Clone, Copy, Debug)]
struct Slant {
    ends: [Vector; 2],
    normal: Vector,
}

/// Where a line enters a hull.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// Negative if that is behind the line's start.
    pub distance: f64,
    pub normal: Vector,
}

/// The shortest way from a point out of a hull.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overlap {
    /// Negative if the point is outside.
    pub depth: f64,
    pub normal: Vector,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hull {
    min: Vector,
    max: Vector,
    slant: Option<Slant>,
    radius: f64,
}

impl Hull {
    pub fn rect(min: Vector, max: Vector) -> Self {
        Self {
            min,
            max,
            slant: None,
            radius: 0.0,
        }
    }

    pub fn of(shape: Shape) -> Self {
        let (center, extent) = Extent::of(shape);
        Self::rect(center, center).grown(extent)
    }

    /// What lies between the level line at `base` and the edge from `left` to `right`.
    pub fn slope(left: Vector, right: Vector, base: f64) -> Self {
        let top = min(base, min(left.y, right.y));
        let bottom = max(base, max(left.y, right.y));
        let mut hull = Self::rect(Vector::new(left.x, top), Vector::new(right.x, bottom));
        if left.y != right.y {
            let along = right - left;
            let upwards = Vector::new(along.y, -along.x) * (1.0 / along.length());
            hull.slant = Some(Slant {
                ends: [left, right],
                normal: if base == bottom { upwards } else { -upwards },
            });
        }
        hull
    }

    /// Every place where the centre of a shape of this size touches the hull.
    pub fn grown(mut self, extent: Extent) -> Self {
        self.min = self.min - extent.half;
        self.max += extent.half;
        self.radius += extent.radius;
        if let Some(slant) = &mut self.slant {
            let x = extent.half.x.copysign(slant.normal.x);
            let y = extent.half.y.copysign(slant.normal.y);
            slant.ends = slant.ends.map(|end| end + Vector::new(x, y));
        }
        self
    }

    pub fn center(&self) -> Vector {
        (self.min + self.max) * 0.5
    }

    pub fn overlap(&self, point: Vector) -> Overlap {
        let mut distance = f64::NEG_INFINITY;
        let mut normal = Vector::UP;
        for face in self.faces() {
            if face.distance_to(point) > distance {
                distance = face.distance_to(point);
                normal = face.normal;
            }
        }
        let may_face_a_corner = self.radius > 0.0 && distance > 0.0;
        if may_face_a_corner && !self.core_contains(point - normal * distance) {
            distance = f64::INFINITY;
            for corner in self.corners() {
                let away = point - corner;
                if away.length() < distance {
                    distance = away.length();
                    normal = away.direction().unwrap_or(normal);
                }
            }
        }
        Overlap {
            depth: self.radius - distance,
            normal,
        }
    }

    /// The normal of the slanted edge, if there is one and the point is at most `slack` behind it.
    pub fn slant_near(&self, point: Vector, slack: f64) -> Option<Vector> {
        let slant = self.slant?;
        let depth = self.radius - (point - slant.ends[0]).dot(slant.normal);
        (depth <= slack).then_some(slant.normal)
    }

    /// Where an endless line enters the hull, once that is made larger by `margin` all round.
    pub fn entry(&self, start: Vector, direction: Vector, margin: f64) -> Option<Entry> {
        let radius = self.radius + margin;
        let mut entry = Entry {
            distance: f64::NEG_INFINITY,
            normal: -direction,
        };
        let mut exit = f64::INFINITY;
        for face in self.faces() {
            let gap = face.distance_to(start) - radius;
            let approach = -direction.dot(face.normal);
            if approach == 0.0 {
                if gap > 0.0 {
                    return None;
                }
            } else if approach < 0.0 {
                exit = min(exit, gap / approach);
            } else if gap / approach > entry.distance {
                entry.distance = gap / approach;
                entry.normal = face.normal;
            }
        }
        if entry.distance > exit {
            return None;
        }

        // So far the corners were taken to be sharp.
        let is_round = self.radius > 0.0 && radius > NOISE;
        let point = start + direction * entry.distance;
        if is_round && !self.core_contains(point - entry.normal * radius) {
            return self.corner_entry(start, direction, radius);
        }
        Some(entry)
    }

    /// How far along a line the hull ends, if the line passes through it.
    pub fn exit(&self, start: Vector, direction: Vector, margin: f64) -> Option<f64> {
        Some(-self.entry(start, -direction, margin)?.distance)
    }

    fn corner_entry(&self, start: Vector, direction: Vector, radius: f64) -> Option<Entry> {
        let mut first: Option<Entry> = None;
        for corner in self.corners() {
            // Measuring from the line's nearest point keeps the precision for a distant corner.
            let nearest = (corner - start).dot(direction);
            let aside = start + direction * nearest - corner;
            let half_chord_squared = radius * radius - aside.dot(aside);
            if half_chord_squared < 0.0 {
                continue;
            }
            let half_chord = half_chord_squared.sqrt();
            let distance = nearest - half_chord;
            if first.is_none_or(|first| distance < first.distance) {
                let normal = (aside - direction * half_chord) * (1.0 / radius);
                first = Some(Entry { distance, normal });
            }
        }
        first
    }

    fn core_contains(&self, point: Vector) -> bool {
        self.faces().all(|face| face.distance_to(point) <= HAIR)
    }

    /// Of two that are as good, the earlier is chosen: a slope, then the top.
    fn faces(&self) -> impl Iterator<Item = Face> {
        let face = |point, normal| Face { point, normal };
        let slant = self.slant.map(|slant| face(slant.ends[0], slant.normal));
        slant.into_iter().chain([
            face(self.min, Vector::UP),
            face(self.max, Vector::DOWN),
            face(self.min, Vector::LEFT),
            face(self.max, Vector::RIGHT),
        ])
    }

    fn corners(&self) -> impl Iterator<Item = Vector> {
        let top_right = Vector::new(self.max.x, self.min.y);
        let bottom_left = Vector::new(self.min.x, self.max.y);
        let of_box = [self.min, top_right, self.max, bottom_left].into_iter();
        let of_slant = self.slant.into_iter().flat_map(|slant| slant.ends);
        let uncut = of_box.filter(|&corner| self.core_contains(corner));
        uncut.chain(of_slant)
    }
}
