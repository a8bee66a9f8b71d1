//! Adds a sprite to the draw list, in 12 bytes instead of 32 where it can.
//!
//! A *crowd* is a batch of sprites that all have one [`Look`], such as a swarm of bullets. The look
//! is sent once, and each sprite sends only its [`Pose`]. Nothing is rounded, so the picture is the
//! same either way.

use super::canvas::Canvas;
use super::list::{Look, Quad, QuadSource};

/// A crowd starts after this many sprites in a row have had one look. It costs up to two more draw
/// calls, so shorter runs are better left as quads. A power of two makes the test for it cheap.
const ALIKE_BEFORE_CROWD: usize = 512;

impl Canvas {
    /// Adds a sprite of the batch's page.
    #[inline(always)]
    pub(super) fn push_sprite(&mut self, quad: Quad) {
        if let QuadSource::Crowd(look) = self.batch.source {
            if quad.look() == look {
                self.list.poses.push(quad.pose());
                return;
            }
            self.end_crowd();
        }
        self.list.quads.push(quad);
        // Looking only now and then keeps this free for sprites that are all different.
        if self.list.quads.len().is_multiple_of(ALIKE_BEFORE_CROWD) {
            self.start_crowd_if_alike();
        }
    }

    /// Adds sprites of the batch's page.
    #[inline(always)]
    pub(super) fn push_sprites(&mut self, mut quads: impl Iterator<Item = Quad>) {
        while let Some(quad) = quads.next() {
            self.push_sprite(quad);
            let QuadSource::Crowd(look) = self.batch.source else {
                continue;
            };
            // Here the look stays in registers, and the parts of it that the caller never varies
            // are not compared at all.
            loop {
                let Some(quad) = quads.next() else {
                    return;
                };
                if quad.look() != look {
                    self.end_crowd();
                    self.list.quads.push(quad);
                    break;
                }
                self.list.poses.push(quad.pose());
            }
        }
    }

    #[cold]
    fn start_crowd_if_alike(&mut self) {
        // A game's shader and the one for mipmaps are compiled only for whole quads.
        if self.batch.state.effect.is_some() || self.batch.has_mipmaps() {
            return;
        }
        let Some(look) = shared_look(&self.list.quads[self.batch.range.start..]) else {
            return;
        };
        self.flush_and_keep_page();
        let start = self.list.poses.len();
        self.batch.source = QuadSource::Crowd(look);
        self.batch.range = start..start;
    }

    #[cold]
    fn end_crowd(&mut self) {
        self.flush_and_keep_page();
    }

    fn flush_and_keep_page(&mut self) {
        let page = self.batch.page;
        self.flush();
        self.start_sprites(page);
    }
}

/// The look of the last of these quads, if enough have it to start a crowd.
fn shared_look(quads: &[Quad]) -> Option<Look> {
    let last = quads.last_chunk::<ALIKE_BEFORE_CROWD>()?;
    let look = last[0].look();
    if last.iter().all(|quad| quad.look() == look) {
        Some(look)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::color::Color;
    use crate::graphics::image::Image;
    use crate::graphics::layout::Layout;
    use crate::graphics::sprite::Sprite;
    use crate::graphics::texture::Texture;
    use glam::Vec2;

    /// How many quads and poses these sprites become, which must not depend on how they are drawn.
    fn quads_and_poses(sprites: &[Sprite]) -> [usize; 2] {
        let texture = Texture::new(Image::from_fn(1, 1, |_, _| Color::WHITE).unwrap());
        let mut canvas = Canvas::new();
        let mut count = |draw: &dyn Fn(&mut Canvas)| {
            canvas.frame(Layout::default(), [64, 48], draw).unwrap();
            [canvas.list.quads.len(), canvas.list.poses.len()]
        };
        let in_bulk = count(&|canvas| canvas.sprites(&texture, sprites.iter().copied()));
        let one_by_one = count(&|canvas| {
            for &sprite in sprites {
                canvas.sprite(&texture, sprite);
            }
        });
        assert_eq!(in_bulk, one_by_one);
        in_bulk
    }

    fn turning(index: usize) -> Sprite {
        Sprite::centered(Vec2::splat(index as f32)).rotation(index as f32)
    }

    #[test]
    fn a_long_run_of_one_look_sends_only_poses() {
        let sprites: Vec<Sprite> = (0..2000).map(turning).collect();
        assert_eq!(quads_and_poses(&sprites), [512, 1488]);
    }

    #[test]
    fn another_look_ends_a_crowd_and_a_new_one_can_start() {
        let red = |index| turning(index).tint(Color::hex(0xff0000));
        let sprites: Vec<Sprite> = (0..1000).map(turning).chain((0..1000).map(red)).collect();
        assert_eq!(quads_and_poses(&sprites), [1024, 976]);
    }

    #[test]
    fn short_runs_stay_quads() {
        let scaled = |index: usize| turning(index).scale((index / 500) as f32);
        let sprites: Vec<Sprite> = (0..2000).map(scaled).collect();
        assert_eq!(quads_and_poses(&sprites), [2000, 0]);
    }
}
