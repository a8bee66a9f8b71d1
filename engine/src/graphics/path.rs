//! Outlines made of lines and curves.

use glam::Vec2;

/// Lines and curves, to be filled by the even-odd rule or stroked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    pub(super) segments: Vec<Segment>,
}

/// One step along a path, from where the last one ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Segment {
    MoveTo(Vec2),
    LineTo(Vec2),
    /// Two control points, and then the end.
    CurveTo([Vec2; 3]),
    Close,
}

impl Segment {
    pub fn points(&self) -> &[Vec2] {
        match self {
            Self::MoveTo(point) | Self::LineTo(point) => std::slice::from_ref(point),
            Self::CurveTo(points) => points,
            Self::Close => &[],
        }
    }
}

impl Path {
    /// A path that starts here.
    pub fn new(start: Vec2) -> Self {
        Self::default().move_to(start)
    }

    /// Starts another piece, such as a hole.
    #[must_use]
    pub fn move_to(self, point: Vec2) -> Self {
        self.with(Segment::MoveTo(point))
    }

    /// Adds a straight line.
    #[must_use]
    pub fn line_to(self, point: Vec2) -> Self {
        self.with(Segment::LineTo(point))
    }

    /// Adds a cubic Bézier curve.
    #[must_use]
    pub fn curve_to(self, first_control: Vec2, second_control: Vec2, point: Vec2) -> Self {
        self.with(Segment::CurveTo([first_control, second_control, point]))
    }

    /// Joins this piece's end to its start.
    #[must_use]
    pub fn close(self) -> Self {
        self.with(Segment::Close)
    }

    fn with(mut self, segment: Segment) -> Self {
        self.segments.push(segment);
        self
    }
}
