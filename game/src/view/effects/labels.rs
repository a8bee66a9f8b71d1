//! Floating labels, which say where points come from.
//!
//! Points are scored many times in a tick. Those of one source and one place are gathered into one
//! label, which counts up while they keep coming and then fades.

use crate::scene::{Player, Source};
use crate::view::palette::{self, INK};
use crate::view::text::{Grouped, text};
use tierce::prelude::*;

/// More than this many at once could not be read.
const MOST: usize = 5;
/// Points join a label of their source if they are scored this near to its first ones.
const GATHERING_DISTANCE: f32 = 130.0;
/// A label gathers for at most this many ticks, so that it never stays far behind the fight.
const GATHERING_TICKS: u16 = 130;
/// It is gone this long after its last points.
const LINGER_TICKS: u16 = 55;
const FADE_TICKS: f32 = 18.0;
/// A label is shown only once it is worth this many points before the multiplier.
const LEAST_WORTH: i64 = 30;
/// In units a tick. All rise together, so those that start apart stay apart.
const RISE: f32 = 0.1;
const TEXT_SIZE: f32 = 9.0;
/// The room that a label keeps clear of others.
const ROOM: Vec2 = vec2(120.0, 13.0);
/// Labels start in here, so that they stay on the field and under the boss's name.
const AREA: Rect = Rect::new(64.0, 72.0, 232.0, 384.0);
/// A label starts this far from what it is about, across and down, towards the field's middle.
/// That takes it out of the column in which fire flies.
const CLEARANCE: Vec2 = vec2(72.0, 22.0);
/// A label starts to fade when a ship is this near to its edge, so that it never clutters a dodge.
const SHYNESS: f32 = 45.0;

#[derive(Clone, Copy, PartialEq, Debug)]
enum Caption {
    Points { source: Source, points: i64 },
    Words { words: &'static str, color: Color },
}

struct Label {
    caption: Caption,
    /// The place that it is about.
    subject: Vec2,
    /// The middle of its top edge.
    position: Vec2,
    /// In ticks.
    age: u16,
    ticks_left: u16,
    is_shown: bool,
}

pub struct Labels {
    all: Vec<Label>,
}

impl Labels {
    pub fn new() -> Self {
        Self {
            all: Vec::with_capacity(MOST),
        }
    }

    pub fn clear(&mut self) {
        self.all.clear();
    }

    pub fn score(&mut self, place: Vec2, source: Source, more: i64) {
        let is_full = self.all.len() == MOST;
        for label in &mut self.all {
            let is_near = label.subject.distance(place) < GATHERING_DISTANCE;
            let is_open = label.age < GATHERING_TICKS;
            let Caption::Points {
                source: own,
                points,
            } = &mut label.caption
            else {
                continue;
            };
            if *own != source {
                continue;
            }
            if is_open && (is_near || is_full) {
                *points = points.saturating_add(more);
                label.ticks_left = LINGER_TICKS;
                return;
            }
        }
        self.add(
            place,
            Caption::Points {
                source,
                points: more,
            },
        );
    }

    pub fn say(&mut self, place: Vec2, words: &'static str, color: Color) {
        let caption = Caption::Words { words, color };
        if !self.all.iter().any(|label| label.caption == caption) {
            self.add(place, caption);
        }
    }

    /// With no room left, it takes the place of the least of the others if it is worth more.
    fn add(&mut self, subject: Vec2, caption: Caption) {
        if self.all.len() == MOST {
            self.all
                .sort_unstable_by_key(|label| -label.caption.worth());
            if caption.worth() <= self.all[MOST - 1].caption.worth() {
                return;
            }
            self.all.pop();
        }
        self.all.push(Label {
            caption,
            subject,
            position: self.free_place(subject),
            age: 0,
            ticks_left: LINGER_TICKS,
            is_shown: false,
        });
    }

    /// The first row, from the subject towards the middle of the field, that no label is in.
    fn free_place(&self, subject: Vec2) -> Vec2 {
        let inwards = (AREA.center() - subject).signum();
        let mut place = (subject + inwards * CLEARANCE).clamp(AREA.min, AREA.max);
        while self.all.iter().any(|label| label.is_in_the_way_at(place)) {
            place.y += inwards.y * ROOM.y;
        }
        place
    }

    pub fn tick(&mut self, multiplier: u32) {
        let least_points = LEAST_WORTH * i64::from(multiplier);
        self.all.retain_mut(|label| {
            label.is_shown |= label.caption.worth() >= least_points;
            label.position.y -= RISE;
            label.age += 1;
            label.ticks_left -= 1;
            label.ticks_left > 0
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, players: &[Player]) {
        for label in self.all.iter().filter(|label| label.is_shown) {
            label.draw(canvas, players);
        }
    }
}

impl Caption {
    fn worth(self) -> i64 {
        match self {
            Self::Points { points, .. } => points,
            Self::Words { .. } => i64::MAX,
        }
    }
}

impl Label {
    fn is_in_the_way_at(&self, place: Vec2) -> bool {
        let gap = (self.position - place).abs();
        gap.x < ROOM.x && gap.y < ROOM.y
    }

    fn draw(&self, canvas: &mut Canvas, players: &[Player]) {
        let (words, color) = match self.caption {
            Caption::Words { words, color } => (text!("{words}"), color),
            Caption::Points { source, points } => {
                let style = palette::source_style(source);
                (text!("{} +{}", style.name, Grouped(points)), style.color)
            }
        };
        let style = TextStyle::new(TEXT_SIZE).align(Align::Center);
        let size = canvas.measure(&words, style);
        let middle = self.position + vec2(0.0, size.y / 2.0);
        let backing = Rect::around(middle, size + vec2(8.0, 1.0));
        let mut opacity = (f32::from(self.ticks_left) / FADE_TICKS).min(1.0);
        for player in players {
            let ship = player.ship.motion.position;
            let distance = ship.distance(ship.clamp(backing.min, backing.max));
            opacity = opacity.min((distance / SHYNESS).max(0.15));
        }
        canvas.rounded_rect(backing, 5.0, 0.0, INK.fade(0.55 * opacity));
        canvas.text(&words, self.position, style.color(color.fade(opacity)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: Vec2 = vec2(100.0, 100.0);

    fn shown_points(labels: &Labels) -> Vec<i64> {
        let shown = labels.all.iter().filter(|label| label.is_shown);
        shown.map(|label| label.caption.worth()).collect()
    }

    #[test]
    fn points_are_gathered_by_source_and_place_and_then_fade() {
        let mut labels = Labels::new();
        for _ in 0..100 {
            labels.score(HERE, Source::Crossfire, 4);
            labels.score(HERE, Source::Absorb, 20);
            labels.score(vec2(300.0, 400.0), Source::Absorb, 10);
            labels.tick(1);
        }
        assert_eq!(shown_points(&labels), [400, 2000, 1000]);
        for _ in 0..LINGER_TICKS {
            labels.tick(1);
        }
        assert!(labels.all.is_empty());
    }

    #[test]
    fn a_trifle_is_not_shown() {
        let mut labels = Labels::new();
        labels.score(HERE, Source::Fire, 100);
        labels.score(HERE, Source::Chord, 4000);
        labels.tick(20);
        assert_eq!(shown_points(&labels), [4000]);
    }

    #[test]
    fn a_crowd_of_labels_keeps_the_largest_and_none_lies_on_another() {
        let mut labels = Labels::new();
        for (source, thousands) in Source::ALL.into_iter().zip(1..) {
            labels.score(HERE, source, thousands * 1000);
        }
        labels.tick(1);
        let mut points = shown_points(&labels);
        points.sort_unstable();
        assert_eq!(points, [4000, 5000, 6000, 7000, 8000]);

        labels
            .all
            .sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
        for pair in labels.all.windows(2) {
            assert!(pair[1].position.y - pair[0].position.y > TEXT_SIZE);
        }
    }
}
