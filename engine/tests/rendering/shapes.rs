//! The areas and the edges of shapes.

use crate::common::*;
use std::f32::consts::PI;
use tierce::graphics::Path;
use tierce::prelude::*;

fn pen() -> Paint {
    Paint::stroke(WHITE, 3.0)
}

/// A square on its corner. It is a little crooked, so that no edge runs through pixels' corners.
fn diamond(radius: f32) -> [Vec2; 4] {
    [
        vec2(32.0 - radius, 32.2),
        vec2(32.3, 32.0 - radius),
        vec2(32.0 + radius, 31.8),
        vec2(31.7, 32.0 + radius),
    ]
}

fn add_loop(path: Path, [a, b, c, d]: [Vec2; 4]) -> Path {
    path.move_to(a).line_to(b).line_to(c).line_to(d).close()
}

#[track_caller]
fn assert_smooth_area(area: f32, draw: impl FnOnce(&mut Canvas)) {
    let found = coverage(&render(draw));
    let error = (found.area / area - 1.0).abs();
    assert!(error < 0.02, "{found:?} for an area of {area}");
    assert!(found.soft_pixels > 40, "{found:?}");
}

#[test]
fn circles_lines_and_rectangles_cover_their_true_area_and_have_smooth_edges() {
    assert_smooth_area(PI * 400.0, |canvas| canvas.circle(MIDDLE, 20.0, WHITE));
    assert_smooth_area(PI * 120.0, |canvas| canvas.circle(MIDDLE, 20.0, pen()));
    assert_smooth_area(150.0 + PI * 2.25, |canvas| {
        canvas.line(vec2(5.0, 9.0), vec2(45.0, 39.0), pen());
    });
    assert_smooth_area(600.0, |canvas| {
        canvas.rounded_rect(Rect::around(MIDDLE, vec2(30.0, 20.0)), 0.0, 0.4, WHITE);
    });
}

#[test]
fn polygons_and_paths_cover_their_true_area_and_have_smooth_edges() {
    let outer = diamond(25.0);
    assert_smooth_area(1250.0, |canvas| canvas.polygon(&outer, WHITE));
    assert_smooth_area(3.0 * 4.0 * 35.36, |canvas| canvas.polygon(&outer, pen()));

    let with_hole = add_loop(add_loop(Path::default(), outer), diamond(10.0));
    assert_smooth_area(1050.0, |canvas| canvas.path(&with_hole, WHITE));

    // Such an arch covers three fifths of the box around its four points.
    let arch =
        Path::new(vec2(7.0, 60.0)).curve_to(vec2(7.0, 0.0), vec2(57.0, 0.0), vec2(57.0, 60.0));
    assert_smooth_area(0.6 * 50.0 * 60.0, |canvas| canvas.path(&arch, WHITE));
}

#[test]
fn a_rectangle_on_the_pixel_grid_is_sharp() {
    let image = render(|canvas| canvas.rect(Rect::new(3.0, 4.0, 10.0, 20.0), WHITE));
    let sharp = Coverage {
        area: 200.0,
        soft_pixels: 0,
    };
    assert_eq!(coverage(&image), sharp);
}

#[test]
fn a_polygon_with_a_corner_that_is_not_a_number_draws_nothing() {
    let image = render(|canvas| canvas.polygon(&[Vec2::NAN, MIDDLE, Vec2::ZERO], WHITE));
    assert_eq!(coverage(&image), Coverage::default());
}

#[test]
fn a_stroke_of_a_senseless_width_draws_nothing() {
    let mut screen = screen();
    for width in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        let pen = Paint::stroke(WHITE, width);
        let image = screen.draw(|canvas| {
            canvas.circle(MIDDLE, 20.0, pen);
            canvas.line(Vec2::ZERO, MIDDLE, pen);
            canvas.polygon(&diamond(25.0), pen);
        });
        assert_eq!(coverage(&image.unwrap()), Coverage::default(), "{width}");
    }
}
