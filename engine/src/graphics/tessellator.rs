//! Cuts polygons and paths into triangles.
//!
//! The crate lyon makes the mesh. To smooth its edge, the mesh is then shrunk by half a pixel and
//! given a *fringe*: a strip one pixel wide that fades from opaque to transparent.

use super::path::Segment;
use glam::{Vec2, vec2};
use lyon_tessellation::geometry_builder::{BuffersBuilder, NoOutput, VertexBuffers};
use lyon_tessellation::math::Point;
use lyon_tessellation::path::builder::{Build, PathBuilder, WithSvg};
use lyon_tessellation::{
    FillOptions, FillTessellator, FillVertex, StrokeOptions, StrokeTessellator, StrokeVertex,
    TessellationResult,
};

/// Coordinates and widths stay below this. lyon panics on NaN, which larger ones can lead to.
const LARGEST_LENGTH: f32 = 1e7;
/// How far, in pixels, the straight pieces that stand in for a curve may stray from it.
const TOLERANCE_IN_PIXELS: f32 = 1.0 / 8.0;
/// The least tolerance, however far a camera zooms in.
const LEAST_TOLERANCE: f32 = 1e-4;
/// The least tolerance as a share of the path's size. It keeps a curve to about 2,000 pieces.
const LEAST_RELATIVE_TOLERANCE: f32 = 1e-6;
/// The buffers start with room for a polygon of this many corners.
const USUAL_CORNERS: usize = 128;

pub(super) struct Triangle {
    pub corners: [Vec2; 3],
    /// A bit for each corner, with the lowest for the first.
    pub transparent_corners: u32,
}

/// A side of one of the mesh's triangles. Its fields are indices of vertices.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    /// The lower of its two ends, so that two triangles that share it name it alike.
    from: usize,
    to: usize,
    /// The triangle's third corner.
    opposite: usize,
}

impl Edge {
    fn new(one_end: u32, other_end: u32, opposite: u32) -> Self {
        Self {
            from: one_end.min(other_end) as usize,
            to: one_end.max(other_end) as usize,
            opposite: opposite as usize,
        }
    }

    fn has_same_ends(&self, other: &Self) -> bool {
        self.from == other.from && self.to == other.to
    }
}

/// It keeps its buffers, so that it allocates only for a path more complex than any before.
pub(super) struct Tessellator {
    /// The result of the last call.
    pub triangles: Vec<Triangle>,
    /// It is made for the first fill, since a game may have none.
    fill: Option<FillTessellator>,
    stroke: StrokeTessellator,
    polygon: Vec<Segment>,
    mesh: VertexBuffers<Vec2, u32>,
    edges: Vec<Edge>,
    /// The edges that are on the mesh's border.
    outline: Vec<Edge>,
    /// For each vertex, the sum of the outward unit normals of the outline's edges that meet there.
    normals: Vec<Vec2>,
}

impl Tessellator {
    pub fn new() -> Self {
        Self {
            triangles: Vec::with_capacity(3 * USUAL_CORNERS),
            fill: None,
            stroke: StrokeTessellator::new(),
            polygon: Vec::with_capacity(USUAL_CORNERS),
            mesh: VertexBuffers::with_capacity(USUAL_CORNERS, 3 * USUAL_CORNERS),
            edges: Vec::with_capacity(3 * USUAL_CORNERS),
            outline: Vec::with_capacity(USUAL_CORNERS),
            normals: Vec::with_capacity(USUAL_CORNERS),
        }
    }

    /// As [`cut_path`](Self::cut_path), for the closed path through these corners.
    pub fn cut_polygon(&mut self, corners: &[Vec2], stroke: Option<f32>, pixel: f32) {
        let mut segments = std::mem::take(&mut self.polygon);
        segments.clear();
        if let Some((&first, rest)) = corners.split_first() {
            segments.push(Segment::MoveTo(first));
            for &corner in rest {
                segments.push(Segment::LineTo(corner));
            }
            segments.push(Segment::Close);
        }
        self.cut_path(&segments, stroke, pixel);
        self.polygon = segments;
    }

    /// Replaces `triangles` with those of a stroke of this width, or of a fill. `pixel` is a
    /// pixel's size in the path's units. A path with an absurd number in it has no triangles.
    pub fn cut_path(&mut self, segments: &[Segment], stroke: Option<f32>, pixel: f32) {
        self.triangles.clear();
        let Some(tolerance) = tolerance(segments, pixel) else {
            return;
        };
        self.mesh.clear();
        let result = match stroke {
            Some(width) => self.mesh_stroke(segments, width, tolerance),
            None => self.mesh_fill(segments, tolerance),
        };
        if result.is_ok() {
            self.find_outline();
            self.sum_normals();
            self.make_triangles(pixel);
        }
    }

    fn mesh_fill(&mut self, segments: &[Segment], tolerance: f32) -> TessellationResult {
        let options = FillOptions::tolerance(tolerance);
        let position = |vertex: FillVertex| Vec2::from(vertex.position().to_array());
        let mut output = BuffersBuilder::new(&mut self.mesh, position);
        let fill = self.fill.get_or_insert_with(roomy_fill_tessellator);
        trace(segments, fill.builder(&options, &mut output).with_svg())
    }

    fn mesh_stroke(
        &mut self,
        segments: &[Segment],
        width: f32,
        tolerance: f32,
    ) -> TessellationResult {
        let width = width.min(LARGEST_LENGTH);
        let options = StrokeOptions::tolerance(tolerance).with_line_width(width);
        let position = |vertex: StrokeVertex| Vec2::from(vertex.position().to_array());
        let mut output = BuffersBuilder::new(&mut self.mesh, position);
        let builder = self.stroke.builder(&options, &mut output);
        trace(segments, builder.with_svg())
    }

    /// An edge is on the outline if it belongs to one triangle only.
    fn find_outline(&mut self) {
        self.edges.clear();
        let (triangles, _) = self.mesh.indices.as_chunks();
        for &[a, b, c] in triangles {
            self.edges.push(Edge::new(a, b, c));
            self.edges.push(Edge::new(b, c, a));
            self.edges.push(Edge::new(c, a, b));
        }
        self.edges.sort_unstable();

        self.outline.clear();
        for alike in self.edges.chunk_by(Edge::has_same_ends) {
            if let [edge] = alike {
                self.outline.push(*edge);
            }
        }
    }

    fn sum_normals(&mut self) {
        let vertices = &self.mesh.vertices;
        self.normals.clear();
        self.normals.resize(vertices.len(), Vec2::ZERO);
        for edge in &self.outline {
            let along = vertices[edge.to] - vertices[edge.from];
            let inwards = vertices[edge.opposite] - vertices[edge.from];
            let mut normal = along.perp().normalize_or_zero();
            if normal.dot(inwards) > 0.0 {
                normal = -normal;
            }
            self.normals[edge.from] += normal;
            self.normals[edge.to] += normal;
        }
    }

    fn make_triangles(&mut self, pixel: f32) {
        let vertices = &self.mesh.vertices;
        let normals = &self.normals;
        let inner = |index: usize| vertices[index] - mitre(normals[index], pixel);
        let outer = |index: usize| vertices[index] + mitre(normals[index], pixel);

        let (triangles, _) = self.mesh.indices.as_chunks::<3>();
        for indices in triangles {
            self.triangles.push(Triangle {
                corners: indices.map(|index| inner(index as usize)),
                transparent_corners: 0b000,
            });
        }
        for &Edge { from, to, .. } in &self.outline {
            self.triangles.push(Triangle {
                corners: [inner(from), inner(to), outer(to)],
                transparent_corners: 0b100,
            });
            self.triangles.push(Triangle {
                corners: [inner(from), outer(to), outer(from)],
                transparent_corners: 0b110,
            });
        }
    }
}

/// A fill tessellator whose buffers have room for ordinary polygons.
///
/// lyon sweeps down a shape, and keeps buffers for each stretch of the inside that the sweep line
/// crosses. They cannot be reserved, and which stretch gets which changes as a polygon turns, so
/// they would go on growing now and then. Filling a demanding shape once grows them all: a comb,
/// whose teeth are that many stretches side by side, each with long curved sides.
fn roomy_fill_tessellator() -> FillTessellator {
    const TEETH: u32 = 16;
    const TOOTH_LENGTH: u32 = 32;
    const TOOTH_PITCH: f32 = 100.0;
    let half_width = |depth: u32| 40.0 / (1.0 + depth as f32);

    let mut comb = vec![Segment::MoveTo(vec2(-TOOTH_PITCH, -1.0))];
    for tooth in 0..TEETH {
        let middle = tooth as f32 * TOOTH_PITCH;
        for depth in 0..TOOTH_LENGTH {
            let left_side = vec2(middle - half_width(depth), depth as f32);
            comb.push(Segment::LineTo(left_side));
        }
        for depth in (0..TOOTH_LENGTH).rev() {
            let right_side = vec2(middle + half_width(depth), depth as f32);
            comb.push(Segment::LineTo(right_side));
        }
    }
    comb.push(Segment::LineTo(vec2(TEETH as f32 * TOOTH_PITCH, -1.0)));

    let mut tessellator = FillTessellator::new();
    let mut discarded = NoOutput::new();
    let builder = tessellator.builder(&FillOptions::DEFAULT, &mut discarded);
    trace(&comb, builder.with_svg()).expect("the comb is a simple polygon");
    tessellator
}

/// How far to move a vertex so that both of its edges move outwards by half a pixel. The sum of two
/// unit normals over its own squared length is a mitre half a unit deep.
fn mitre(normal_sum: Vec2, pixel: f32) -> Vec2 {
    normal_sum * pixel / normal_sum.length_squared().max(1.0)
}

/// How closely to follow this path's curves, or `None` if it cannot be drawn.
fn tolerance(segments: &[Segment], pixel: f32) -> Option<f32> {
    if !pixel.is_normal() || pixel >= LARGEST_LENGTH {
        return None;
    }
    let mut min = Vec2::INFINITY;
    let mut max = Vec2::NEG_INFINITY;
    for &point in segments.iter().flat_map(Segment::points) {
        if point.is_nan() || point.abs().max_element() >= LARGEST_LENGTH {
            return None;
        }
        min = min.min(point);
        max = max.max(point);
    }
    let size = (max - min).max_element();
    let least = LEAST_TOLERANCE.max(size * LEAST_RELATIVE_TOLERANCE);
    Some(least.max(pixel * TOLERANCE_IN_PIXELS))
}

/// Feeds a path to one of lyon's tessellators, and runs it.
fn trace<B>(segments: &[Segment], mut builder: WithSvg<B>) -> TessellationResult
where
    B: PathBuilder + Build<PathType = TessellationResult>,
{
    for &segment in segments {
        match segment {
            Segment::MoveTo(point) => {
                builder.move_to(lyon_point(point));
            }
            Segment::LineTo(point) => {
                builder.line_to(lyon_point(point));
            }
            Segment::CurveTo(points) => {
                let [first_control, second_control, end] = points.map(lyon_point);
                builder.cubic_bezier_to(first_control, second_control, end);
            }
            Segment::Close => builder.close(),
        }
    }
    builder.build()
}

fn lyon_point(point: Vec2) -> Point {
    Point::new(point.x, point.y)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::path::Path;
    use tierce_core::sim::Rng;

    #[test]
    fn a_huge_curve_under_a_strong_zoom_makes_a_bounded_number_of_triangles() {
        let arch = Path::new(Vec2::ZERO).curve_to(vec2(0.0, 9e6), Vec2::splat(9e6), vec2(9e6, 0.0));
        let mut tessellator = Tessellator::new();
        for stroke in [None, Some(1000.0)] {
            tessellator.cut_path(&arch.segments, stroke, 1e-4);
            let count = tessellator.triangles.len();
            assert!((100..20_000).contains(&count), "{count} triangles");
        }
    }

    /// Any length from tiny to nearly too large, so that segments of all scales cross each other.
    fn any_length(rng: &mut Rng) -> f32 {
        const LENGTHS: [f32; 8] = [0.0, 1e-38, 1e-9, 1e-3, 1.0, 50.0, 1e4, 9.9e6];
        LENGTHS[rng.between(0.0, 7.99) as usize]
    }

    fn any_point(rng: &mut Rng) -> Vec2 {
        let x = any_length(rng) * rng.between(-1.0, 1.0);
        let y = any_length(rng) * rng.between(-1.0, 1.0);
        vec2(x, y)
    }

    fn any_segment(rng: &mut Rng) -> Segment {
        match rng.between(0.0, 8.0) as u32 {
            0 => Segment::MoveTo(any_point(rng)),
            1 => Segment::Close,
            2 => Segment::CurveTo([any_point(rng), any_point(rng), any_point(rng)]),
            _ => Segment::LineTo(any_point(rng)),
        }
    }

    #[test]
    fn tangled_paths_of_any_scale_are_cut_without_a_panic() {
        let mut tessellator = Tessellator::new();
        let mut rng = Rng::new(1);
        let mut drawn = 0;
        for _ in 0..300 {
            let segments: Vec<Segment> = (0..8).map(|_| any_segment(&mut rng)).collect();
            let pixel = any_length(&mut rng);
            for stroke in [None, Some(any_length(&mut rng).max(pixel))] {
                tessellator.cut_path(&segments, stroke, pixel);
                assert!(tessellator.triangles.len() < 200_000, "{segments:?}");
                if !tessellator.triangles.is_empty() {
                    drawn += 1;
                }
            }
        }
        assert!(drawn > 200, "only {drawn} were drawn");
    }
}
