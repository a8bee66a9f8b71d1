//! A body in the middle of a move, and how it slides along what it hits.

use super::contact::{Contact, Contacts};
use super::probe::{Hit, Probe, Skip};
use super::vector::{Vector, max, min};

/// One slide ends after this many hits, which bounds its time. A corner takes two or three.
const MOST_HITS: u32 = 16;

/// This many hits in a row without progress mean that the body is wedged. It can take three to
/// learn that there is a way on, between a floor, a wall and a ceiling.
const MOST_STALLS: u32 = 4;

/// Lets a slope of exactly the steepest angle be a floor, however that angle was rounded.
const SLOPE_SLACK: f64 = 1e-4;

/// A push does not go on along a surface that takes a body aside more than three times as far.
const LEAST_PUSH_SHARE: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Surface {
    Floor,
    Ceiling,
    Wall,
}

/// What becomes of the rest of a motion at a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rule {
    /// The part that goes into the surface is lost.
    Glide,
    /// It goes along the surface far enough to make the whole distance in its own direction.
    Push,
    /// A floor or a ceiling keeps the speed across and ends a fall or a rise. A wall ends the speed
    /// across.
    Walk,
    /// As for `Walk`, but the slide ends on landing.
    Fly,
}

/// How a slide ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Slide {
    Free,
    /// The normal is the last surface's.
    Deflected {
        normal: Vector,
    },
    /// `across` is what is left of the motion.
    Landed {
        normal: Vector,
        across: f64,
    },
    Wedged,
}

pub(super) struct Mover<'a> {
    pub probe: Probe<'a>,
    pub position: Vector,
    pub velocity: Vector,
    /// The greatest rise of a floor for each unit across. A top-down body has no floors.
    pub steepest: Option<f64>,
    pub contacts: Contacts,
    pub wall_normal: Option<Vector>,
    pub hit_ceiling: bool,
}

impl<'a> Mover<'a> {
    pub fn new(
        probe: Probe<'a>,
        position: Vector,
        velocity: Vector,
        steepest: Option<f64>,
    ) -> Self {
        Self {
            probe,
            position,
            velocity,
            steepest,
            contacts: Contacts::default(),
            wall_normal: None,
            hit_ceiling: false,
        }
    }

    pub fn surface(&self, normal: Vector) -> Surface {
        let Some(steepest) = self.steepest else {
            return Surface::Wall;
        };
        if normal.x.abs() > normal.y.abs() * (steepest + SLOPE_SLACK) {
            Surface::Wall
        } else if normal.y < 0.0 {
            Surface::Floor
        } else {
            Surface::Ceiling
        }
    }

    pub fn touch(&mut self, hit: &Hit) {
        self.contacts.add(Contact {
            normal: hit.normal.to_vec2(),
            cell: hit.cell,
            obstacle: hit.obstacle,
        });
        match self.surface(hit.normal) {
            Surface::Wall => self.wall_normal = Some(hit.normal),
            Surface::Ceiling => self.hit_ceiling = true,
            Surface::Floor => {}
        }
    }

    /// A top-down body's whole move.
    pub fn glide(&mut self) {
        match self.slide(self.velocity, Rule::Glide, Skip::Nothing) {
            Slide::Deflected { normal } => self.velocity = self.velocity.along_surface(normal),
            Slide::Wedged => self.velocity = Vector::ZERO,
            Slide::Free | Slide::Landed { .. } => {}
        }
    }

    pub fn slide(&mut self, wanted: Vector, rule: Rule, skip: Skip) -> Slide {
        self.slide_starting_with(wanted, wanted, rule, skip)
    }

    /// Each step after the first is worked out from what is left of `wanted`, and not from the step
    /// before. Otherwise a body that walks up a slope into a wall would go on up the wall.
    pub fn slide_starting_with(
        &mut self,
        mut step: Vector,
        mut wanted: Vector,
        rule: Rule,
        skip: Skip,
    ) -> Slide {
        let mut ending = Slide::Free;
        let mut stalls = 0;
        for _ in 0..MOST_HITS {
            let Some(hit) = self.probe.sweep(self.position, step, skip) else {
                self.position += step;
                return ending;
            };
            let share = min(max(hit.distance / step.length(), 0.0), 1.0);
            self.position += step * share;
            wanted = wanted * (1.0 - share);
            self.touch(&hit);

            let normal = hit.normal;
            if rule == Rule::Fly && self.surface(normal) == Surface::Floor && wanted.y >= 0.0 {
                let across = wanted.x;
                return Slide::Landed { normal, across };
            }
            if hit.distance > self.probe.tolerance {
                stalls = 0;
            }
            stalls += 1;
            if stalls > MOST_STALLS {
                return Slide::Wedged;
            }
            step = match rule {
                Rule::Glide => wanted.along_surface(normal),
                Rule::Push => pushed_along(wanted, normal),
                Rule::Walk | Rule::Fly => self.deflect(&mut wanted, normal),
            };
            ending = Slide::Deflected { normal };
        }
        ending
    }

    /// Takes from `wanted`, and from the velocity, what the surface ends. Returns the next step.
    fn deflect(&mut self, wanted: &mut Vector, normal: Vector) -> Vector {
        let is_wall = self.surface(normal) == Surface::Wall;
        for motion in [&mut *wanted, &mut self.velocity] {
            if is_wall && motion.x * normal.x < 0.0 {
                motion.x = 0.0;
            }
            if !is_wall && motion.y * normal.y < 0.0 {
                motion.y = 0.0;
            }
        }
        if is_wall || wanted.dot(normal) >= 0.0 {
            return wanted.along_surface(normal);
        }
        following(normal, wanted.x)
    }
}

/// The step along a floor or a ceiling that goes this far across.
pub(super) fn following(normal: Vector, across: f64) -> Vector {
    Vector::new(across, -across * normal.x / normal.y)
}

fn pushed_along(wanted: Vector, normal: Vector) -> Vector {
    let step = wanted.along_surface(normal);
    let progress = step.dot(wanted);
    let whole = wanted.dot(wanted);
    if progress <= whole * LEAST_PUSH_SHARE {
        return Vector::ZERO;
    }
    step * (whole / progress)
}
