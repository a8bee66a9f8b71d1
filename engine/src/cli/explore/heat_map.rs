//! Draws the places that a search visited, with no window: a panel for each point, in which a
//! square is the brighter the more often the point was seen there.

use super::status_line::grouped;
use crate::graphics::{Color, Image, Sketch};
use tierce_core::Result;
use tierce_core::internal::{Places, short_number};

// Lengths are in pixels.
const WIDTH: u32 = 1000;
const LEFT_MARGIN: u32 = 100;
/// Room for a panel's title and its legend.
const TOP_MARGIN: u32 = 44;
/// Room for the labels of the x axis.
const BOTTOM_MARGIN: u32 = 40;
const LARGEST_PLOT: [u32; 2] = [860, 600];
/// A side that would be shorter than this, if both had one scale, is stretched.
const SHORTEST_SIDE: u32 = 120;
const LEGEND_SIZE: [u32; 2] = [120, 12];
const GAP: u32 = 8;

const BACKGROUND: Color = Color::hex(0x0c0f1a);
const UNVISITED: Color = Color::hex(0x1a1f30);
const INK: Color = Color::hex(0xd8dee9);
/// From one visit to the most. Each is lighter than the last, so the order shows in grey too.
const HEAT: [Color; 4] = [
    Color::hex(0x3d4fb0),
    Color::hex(0xb8479b),
    Color::hex(0xf58f45),
    Color::hex(0xfff6c2),
];

/// `None` if there is nothing to draw.
pub(super) fn draw(points: &[Places]) -> Result<Option<Image>> {
    if points.is_empty() {
        return Ok(None);
    }
    let panels: Vec<_> = points.iter().map(Panel::new).collect();
    let height = panels.iter().map(Panel::height).sum();
    let mut sketch = Sketch::new(WIDTH, height, BACKGROUND)?;
    let mut top = 0;
    for panel in &panels {
        panel.draw(&mut sketch, top);
        top += panel.height();
    }
    Ok(Some(sketch.into_image()))
}

/// Whether [`draw`] made the picture in this file.
pub(super) fn is_heat_map(png: &[u8]) -> bool {
    let Ok(image) = Image::from_png(png) else {
        return false;
    };
    let (width, _) = image.size();
    width == WIDTH && image.pixel(0, 0) == BACKGROUND
}

/// How the squares along one axis are laid over pixels.
struct Axis {
    first_square: i64,
    squares: i64,
    /// In the game's units.
    square_length: f64,
    pixels: u32,
}

impl Axis {
    fn new(places: &Places, axis: usize) -> Self {
        let squares = places.visits.iter().map(|visit| visit.square[axis]);
        let first = i64::from(squares.clone().min().unwrap_or(0));
        let last = i64::from(squares.max().unwrap_or(0));
        Self {
            first_square: first,
            squares: last - first + 1,
            square_length: places.square[axis],
            pixels: LARGEST_PLOT[axis],
        }
    }

    fn pixels_per_unit(&self) -> f64 {
        f64::from(self.pixels) / (self.squares as f64 * self.square_length)
    }

    fn scale_down_to(&mut self, pixels_per_unit: f64) {
        let share = pixels_per_unit / self.pixels_per_unit();
        let pixels = (f64::from(self.pixels) * share).round() as u32;
        self.pixels = pixels.clamp(SHORTEST_SIDE, self.pixels);
    }

    /// The first pixel of a square, and how many it has, which is at least one.
    fn span(&self, square: i32) -> (u32, u32) {
        let index = i64::from(square) - self.first_square;
        let start = index * i64::from(self.pixels) / self.squares;
        let end = (index + 1) * i64::from(self.pixels) / self.squares;
        (start as u32, (end - start).max(1) as u32)
    }

    /// The game's coordinates at both ends.
    fn labels(&self) -> [String; 2] {
        let ends = [self.first_square, self.first_square + self.squares];
        ends.map(|square| short_number(square as f64 * self.square_length))
    }
}

struct Panel<'a> {
    places: &'a Places,
    x: Axis,
    y: Axis,
    most_visits: u32,
}

impl<'a> Panel<'a> {
    fn new(places: &'a Places) -> Self {
        let mut x = Axis::new(places, 0);
        let mut y = Axis::new(places, 1);
        let scale = x.pixels_per_unit().min(y.pixels_per_unit());
        x.scale_down_to(scale);
        y.scale_down_to(scale);
        let counts = places.visits.iter().map(|visit| visit.count);
        Self {
            places,
            x,
            y,
            most_visits: counts.max().unwrap_or(1),
        }
    }

    fn height(&self) -> u32 {
        TOP_MARGIN + self.y.pixels + BOTTOM_MARGIN
    }

    fn draw(&self, sketch: &mut Sketch, top: u32) {
        let heading = top + TOP_MARGIN - GAP - Sketch::LINE_HEIGHT;
        sketch.text(&self.places.path, [LEFT_MARGIN, heading], INK);
        self.draw_legend(sketch, heading);
        self.draw_squares(sketch, top + TOP_MARGIN);
        self.draw_labels(sketch, top + TOP_MARGIN);
    }

    fn draw_squares(&self, sketch: &mut Sketch, top: u32) {
        let size = [self.x.pixels, self.y.pixels];
        sketch.fill([LEFT_MARGIN, top], size, UNVISITED);
        // Where squares share a pixel, the most visited is drawn last.
        let mut visits = self.places.visits.clone();
        visits.sort_by_key(|visit| visit.count);
        for visit in visits {
            let (x, width) = self.x.span(visit.square[0]);
            let (y, height) = self.y.span(visit.square[1]);
            // The start is seen thousands of times as often as the frontier, so the scale is
            // logarithmic.
            let share = (visit.count.max(1) as f32).log(self.most_visits.max(2) as f32);
            sketch.fill([LEFT_MARGIN + x, top + y], [width, height], heat(share));
        }
    }

    fn draw_labels(&self, sketch: &mut Sketch, top: u32) {
        let bottom = top + self.y.pixels;
        let [least, greatest] = self.y.labels();
        let right = LEFT_MARGIN - GAP;
        sketch.text_before(&format!("y {least}"), [right, top], INK);
        sketch.text_before(&greatest, [right, bottom - Sketch::LINE_HEIGHT], INK);

        let [least, greatest] = self.x.labels();
        let right = LEFT_MARGIN + self.x.pixels;
        sketch.text(&format!("x {least}"), [LEFT_MARGIN, bottom + GAP], INK);
        sketch.text_before(&greatest, [right, bottom + GAP], INK);
    }

    fn draw_legend(&self, sketch: &mut Sketch, top: u32) {
        let [width, height] = LEGEND_SIZE;
        let most = grouped(self.most_visits.into());
        let right = LEFT_MARGIN + LARGEST_PLOT[0];
        let left = right - Sketch::text_width(&most) - GAP - width;
        sketch.text_before("visits: 1", [left - GAP, top], INK);
        for x in 0..width {
            let color = heat(x as f32 / (width - 1) as f32);
            sketch.fill([left + x, top + 2], [1, height], color);
        }
        sketch.text_before(&most, [right, top], INK);
    }
}

/// `share` is from 0 to 1.
fn heat(share: f32) -> Color {
    let place = share * (HEAT.len() - 1) as f32;
    let below = (place as usize).min(HEAT.len() - 2);
    HEAT[below].mix(HEAT[below + 1], place - below as f32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use tierce_core::internal::Visit;

    fn picture(first: [i32; 2], second: [i32; 2]) -> Image {
        let visit = |square, count| Visit { square, count };
        let places = Places {
            path: "hero".into(),
            square: [8.0, 8.0],
            visits: vec![visit(first, 1), visit(second, 900)],
        };
        draw(&[places]).unwrap().unwrap()
    }

    #[test]
    fn squares_keep_their_shape_and_are_brighter_the_more_they_were_visited() {
        let image = picture([-2, 5], [1, 6]);
        assert_eq!(image.size(), (WIDTH, TOP_MARGIN + 430 + BOTTOM_MARGIN));
        let at = |x, y| image.pixel(LEFT_MARGIN + x, TOP_MARGIN + y);
        assert_eq!(at(214, 214), HEAT[0]);
        assert_eq!(at(215, 214), UNVISITED);
        assert_eq!(at(859, 429), HEAT[3]);
    }

    #[test]
    fn a_square_gets_a_pixel_however_far_the_point_strayed() {
        let image = picture([0, i32::MIN], [0, i32::MAX]);
        assert_eq!(image.pixel(LEFT_MARGIN, TOP_MARGIN), HEAT[0]);
        assert_eq!(image.pixel(LEFT_MARGIN, TOP_MARGIN + 599), HEAT[3]);
    }
}
