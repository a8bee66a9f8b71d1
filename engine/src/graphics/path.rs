//! Polygons and curves: cut into triangles, with a fringe one pixel wide that smooths the edge.

use super::{Canvas, Color, Paint, list::Quad};
use glam::Vec2;
use lyon_tessellation as lyon;
use lyon_tessellation::geometry_builder::{BuffersBuilder, Positions, VertexBuffers};
use lyon_tessellation::math::Point;

/// Lines and curves, to be filled by the even-odd rule or stroked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(Vec<Step>);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Move(Vec2),
    Line(Vec2),
    Curve([Vec2; 3]),
    Close,
}

impl Path {
    /// A path that starts here.
    pub fn new(start: Vec2) -> Self {
        Self::default().move_to(start)
    }

    /// Starts another piece, such as a hole.
    #[must_use]
    pub fn move_to(self, point: Vec2) -> Self {
        self.then(Step::Move(point))
    }

    /// Adds a straight line.
    #[must_use]
    pub fn line_to(self, point: Vec2) -> Self {
        self.then(Step::Line(point))
    }

    /// Adds a cubic Bézier curve.
    #[must_use]
    pub fn curve_to(self, first_control: Vec2, second_control: Vec2, point: Vec2) -> Self {
        self.then(Step::Curve([first_control, second_control, point]))
    }

    /// Joins this piece's end to its start.
    #[must_use]
    pub fn close(self) -> Self {
        self.then(Step::Close)
    }

    fn then(mut self, step: Step) -> Self {
        self.0.push(step);
        self
    }

    /// `None` if a point is not a number or absurdly far out, which lyon does not take.
    fn build(&self) -> Option<lyon::path::Path> {
        let point = |point: Vec2| {
            point
                .abs()
                .cmplt(Vec2::splat(1e7))
                .all()
                .then(|| Point::from(point.to_array()))
        };
        let mut builder = lyon::path::Path::svg_builder();
        for &step in &self.0 {
            match step {
                Step::Move(to) => _ = builder.move_to(point(to)?),
                Step::Line(to) => _ = builder.line_to(point(to)?),
                Step::Curve([a, b, to]) => {
                    _ = builder.cubic_bezier_to(point(a)?, point(b)?, point(to)?)
                }
                Step::Close => builder.close(),
            }
        }
        Some(builder.build())
    }
}

impl Canvas {
    /// Draws a closed polygon, convex or not. It costs as much as a [`path`](Self::path).
    pub fn polygon(&mut self, corners: &[Vec2], paint: impl Into<Paint>) {
        if let Some((&first, rest)) = corners.split_first() {
            self.path(
                &rest
                    .iter()
                    .copied()
                    .fold(Path::new(first), Path::line_to)
                    .close(),
                paint,
            );
        }
    }

    /// Draws a path. Unlike other shapes it is cut into triangles on every call, which allocates
    /// and takes some microseconds.
    pub fn path(&mut self, path: &Path, paint: impl Into<Paint>) {
        let (
            Paint {
                mut color, stroke, ..
            },
            pixel,
        ) = (paint.into(), self.scale().recip());
        let Some(path) = path.build().filter(|_| pixel.is_normal()) else {
            return;
        };
        let tolerance = (pixel / 8.0).max(1e-4);
        let mut mesh = VertexBuffers::<Point, u32>::new();
        let output = &mut BuffersBuilder::new(&mut mesh, Positions);
        let done = match stroke {
            None => lyon::FillTessellator::new().tessellate_path(
                &path,
                &lyon::FillOptions::tolerance(tolerance),
                output,
            ),
            Some(width) if width > 0.0 && width.is_finite() => {
                // A line thinner than a pixel is drawn fainter instead.
                color = color.fade((width / pixel).min(1.0));
                let options =
                    lyon::StrokeOptions::tolerance(tolerance).with_line_width(width.max(pixel));
                lyon::StrokeTessellator::new().tessellate_path(&path, &options, output)
            }
            Some(_) => return,
        };
        if done.is_ok() {
            let points: Vec<_> = mesh
                .vertices
                .iter()
                .map(|point| Vec2::from(point.to_array()))
                .collect();
            self.mesh(&points, mesh.indices.as_chunks().0, pixel, color);
        }
    }

    fn mesh(&mut self, points: &[Vec2], triangles: &[[u32; 3]], pixel: f32, color: Color) {
        let mut edges: Vec<_> = (triangles
            .iter()
            .flat_map(|&[a, b, c]| [[a, b, c], [b, c, a], [c, a, b]]))
        .map(|[from, to, opposite]| {
            [from.min(to), from.max(to), opposite].map(|index| index as usize)
        })
        .collect();
        edges.sort_unstable();
        // An edge of the outline belongs to one triangle only.
        let outline = || {
            edges
                .chunk_by(|a, b| a[..2] == b[..2])
                .filter(|same| same.len() == 1)
                .map(|same| same[0])
        };

        let mut outwards = vec![Vec2::ZERO; points.len()];
        for [from, to, opposite] in outline() {
            let normal = (points[to] - points[from]).perp().normalize_or_zero();
            let normal = if normal.dot(points[opposite] - points[from]) > 0.0 {
                -normal
            } else {
                normal
            };
            outwards[from] += normal;
            outwards[to] += normal;
        }
        // The sum of two unit normals over its own squared length is a mitre half a unit deep.
        let shift =
            |index: usize| outwards[index] * pixel / outwards[index].length_squared().max(1.0);
        let (inner, outer) = (
            |index| points[index] - shift(index),
            |index| points[index] + shift(index),
        );
        for triangle in triangles {
            self.triangle(triangle.map(|index| inner(index as usize)), 0, color);
        }
        for [from, to, _] in outline() {
            self.triangle([inner(from), inner(to), outer(to)], 0b100, color);
            self.triangle([inner(from), outer(to), outer(from)], 0b110, color);
        }
    }

    fn triangle(&mut self, [a, b, c]: [Vec2; 3], transparent_corners: u32, color: Color) {
        let (geometry, style) = (
            [a.x, a.y, b.x, b.y, c.x],
            Quad::TRIANGLE | transparent_corners,
        );
        self.push_shape(Quad {
            geometry,
            extra: c.y.to_bits(),
            color: color.to_bytes(),
            style,
        });
    }
}
