//! Sprite layers, which must show what their sprites would if they were drawn one by one.

use crate::common::*;
use std::f32::consts::FRAC_PI_2;
use tierce::app::Offscreen;
use tierce::graphics::{Filter, Image, Shader, SpriteLayer, Target};
use tierce::prelude::*;

const TILE: f32 = 8.0;

type Drawing<'a> = &'a dyn Fn(&mut Canvas);

/// A layer, and the same sprites in a list.
#[derive(Default)]
struct Twins {
    layer: SpriteLayer,
    sprites: Vec<(Texture, Sprite)>,
}

impl Twins {
    fn push(&mut self, texture: &Texture, sprite: Sprite) {
        let index = self.layer.push(texture, sprite).unwrap();
        assert_eq!(index, self.sprites.len());
        self.sprites.push((texture.clone(), sprite));
    }

    fn set(&mut self, index: usize, texture: &Texture, sprite: Sprite) {
        self.layer.set(index, texture, sprite).unwrap();
        self.sprites[index] = (texture.clone(), sprite);
    }

    fn draw_one_by_one(&self, canvas: &mut Canvas) {
        for (texture, sprite) in &self.sprites {
            canvas.sprite(texture, *sprite);
        }
    }

    /// Checks that the two look the same inside `scope`, and returns that picture.
    #[track_caller]
    fn assert_same_in(
        &self,
        screen: &mut Offscreen,
        scope: impl Fn(&mut Canvas, Drawing),
    ) -> Image {
        let retained = screen.draw(|canvas| scope(canvas, &|canvas| canvas.layer(&self.layer)));
        let direct = screen.draw(|canvas| scope(canvas, &|canvas| self.draw_one_by_one(canvas)));
        let direct = direct.unwrap();
        assert!(direct != solid(64, 64, BLACK), "nothing is in view");
        assert!(retained.unwrap() == direct, "the layer looks different");
        direct
    }

    #[track_caller]
    fn assert_same(&self, screen: &mut Offscreen, camera: Camera) -> Image {
        self.assert_same_in(screen, |canvas, draw| canvas.with_camera(camera, draw))
    }
}

fn looking_at(focus: Vec2) -> Camera {
    Camera::new(focus, MIDDLE)
}

/// A square map, whose tiles are flipped and turned in every way.
fn map(texture: &Texture, side: u32, corner: Vec2) -> Twins {
    let mut twins = Twins::default();
    for index in 0..side * side {
        let cell = vec2((index % side) as f32, (index / side) as f32);
        let tile = Sprite::centered(corner + (cell + 0.5) * TILE)
            .flip(index % 3 == 0, index % 5 == 0)
            .rotation((index % 7) as f32 * FRAC_PI_2);
        twins.push(texture, tile);
    }
    twins
}

/// Translucent sprites that overlap, of two pages and both filters, in short runs and long ones.
fn heap() -> Twins {
    let textures = [
        Texture::new(quarters()),
        Texture::new(solid(5, 9, GREEN)),
        Texture::new(quarters()).with_filter(Filter::Nearest),
        Texture::new(quarters_of_size(1100, 2)),
    ];
    let mut rng = Rng::new(1);
    let mut twins = Twins::default();
    for index in 0..600 {
        let texture = if index < 200 { index } else { index / 150 };
        let position = vec2(rng.int(-20, 84) as f32, index as f32 / 6.0 - 20.0);
        let sprite = Sprite::at(position)
            .size(vec2(14.0, 6.0))
            .rotation(index as f32)
            .tint(WHITE.fade(0.7));
        twins.push(&textures[texture % textures.len()], sprite);
    }
    twins
}

#[test]
fn a_map_looks_the_same_through_any_camera() {
    let mut screen = screen();
    let map = map(&Texture::new(quarters()), 100, Vec2::ZERO);
    for focus in [Vec2::ZERO, vec2(511.3, 327.7), vec2(800.0, 800.0)] {
        for (zoom, rotation) in [(1.0, 0.0), (3.7, 0.8), (0.3, 4.0), (0.05, 0.0), (-1.0, 0.0)] {
            map.assert_same(&mut screen, looking_at(focus).zoom(zoom).rotation(rotation));
        }
    }
}

#[test]
fn overlapping_sprites_of_several_pages_keep_their_order() {
    heap().assert_same(&mut screen(), looking_at(MIDDLE));
}

#[test]
fn a_sprite_that_reaches_into_view_only_by_turning_is_drawn() {
    let mut twins = Twins::default();
    let pole = Sprite::centered(vec2(32.0, -40.0)).size(vec2(100.0, 4.0));
    twins.push(&Texture::new(quarters()), pole.rotation(FRAC_PI_2));
    twins.assert_same(&mut screen(), looking_at(MIDDLE));
}

#[test]
fn a_layer_obeys_clips_blending_shaders_and_targets() {
    let mut screen = screen();
    let heap = heap();
    heap.assert_same_in(&mut screen, |canvas, draw| {
        canvas.with_clip(Rect::new(9.0, 20.0, 30.0, 15.0), draw);
    });
    for blend in [Blend::Add, Blend::Multiply] {
        heap.assert_same_in(&mut screen, |canvas, draw| {
            canvas.clear(Color::hex(0x808080));
            canvas.with_blend(blend, draw);
            canvas.with_camera(looking_at(Vec2::ZERO), draw);
        });
    }
    let source = "vec4 effect(vec4 color, vec2 uv) { return texel(uv.yx).brga; }";
    let shader = Shader::new("fx.glsl", source);
    heap.assert_same_in(&mut screen, |canvas, draw| {
        canvas.with_shader(&shader, &[], draw);
    });
    heap.assert_same_in(&mut screen, |canvas, draw| {
        let target = Target::new(90, 90, Filter::Linear).unwrap();
        canvas.with_target(&target, draw);
        canvas.sprite(target.texture(), whole_screen());
    });
}

#[test]
fn a_layer_lies_between_what_is_drawn_before_and_after_it() {
    let texture = Texture::new(solid(1, 1, GREEN));
    let mut layer = SpriteLayer::new();
    let lower_half = Sprite::at(vec2(0.0, 32.0)).size(vec2(64.0, 32.0));
    layer.push(&texture, lower_half).unwrap();
    let image = render(|canvas| {
        canvas.rect(canvas.bounds(), RED);
        canvas.layer(&layer);
        canvas.layer(&SpriteLayer::new());
        canvas.rect(Rect::new(32.0, 0.0, 32.0, 64.0), BLUE);
    });
    assert_eq!(corners(&image), [RED, BLUE, GREEN, BLUE]);
}

#[test]
fn tiles_leave_no_seams_even_far_from_the_origin() {
    let mut screen = screen();
    let texture = Texture::new(solid(8, 8, WHITE.fade(0.5)));
    // A gap would be darker than this, and an overlap lighter.
    let even = solid(64, 64, Color::hex(0x808080));
    for corner in [0.0, 16_000.0, 4_000_000.0].map(Vec2::splat) {
        let map = map(&texture, 30, corner);
        for step in 0..12 {
            let camera = looking_at(corner + 120.0 + step as f32 / 4.0)
                .zoom(1.0 + (step % 3) as f32 * 0.37)
                .rotation((step / 6) as f32);
            assert!(map.assert_same(&mut screen, camera) == even, "{camera:?}");
        }
    }
}

#[test]
fn the_far_end_of_a_map_looks_like_the_near_end() {
    // A size that is no power of two makes the map to GL's coordinates round.
    let mut screen = Offscreen::new(Layout::new(60, 60), 60, 60).unwrap();
    let texture = Texture::new(quarters());
    let [near, far] = [0.0, 4_000_000.0].map(Vec2::splat).map(|corner| {
        let camera = looking_at(corner + 40.0).zoom(2.0);
        map(&texture, 10, corner).assert_same(&mut screen, camera)
    });
    assert!(near == far);
}

#[test]
fn changes_show_whether_they_are_made_in_view_or_out_of_it() {
    let mut screen = screen();
    let mut map = map(&Texture::new(quarters()), 40, Vec2::ZERO);
    let near = looking_at(MIDDLE);
    let far = looking_at(vec2(300.0, 300.0));
    map.assert_same(&mut screen, near);

    let other_page = Texture::new(solid(1100, 1, BLUE));
    let patch = |corner: Vec2| Sprite::at(corner).size(vec2(20.0, 20.0));
    map.set(41, &other_page, patch(vec2(8.0, 8.0)));
    map.set(1599, &other_page, patch(vec2(290.0, 290.0)));
    // This one moves into view from a chunk that was out of it.
    map.set(1000, &other_page, patch(vec2(40.0, 40.0)));
    map.layer.hide(0).unwrap();
    map.sprites.remove(0);
    assert_eq!(map.assert_same(&mut screen, near).pixel(2, 2), BLACK);
    map.assert_same(&mut screen, far);
}

#[test]
fn a_layer_can_grow_and_be_cleared_and_filled_again() {
    let mut screen = screen();
    let mut twins = Twins::default();
    for color in [RED, BLUE] {
        let dot = Texture::new(solid(1, 1, color));
        for index in 0..1500 {
            twins.push(
                &dot,
                Sprite::at(vec2((index % 64) as f32, (index / 64) as f32)),
            );
            if index % 250 == 0 {
                twins.assert_same(&mut screen, looking_at(MIDDLE));
            }
        }
        twins.layer.clear();
        twins.sprites.clear();
    }
}

#[test]
fn a_layer_that_changes_between_two_draws_of_one_frame_shows_both_states() {
    let mut layer = SpriteLayer::new();
    let [red, blue] = [RED, BLUE].map(|color| Texture::new(solid(8, 8, color)));
    layer.push(&red, Vec2::ZERO).unwrap();
    let image = render(|canvas| {
        canvas.layer(&layer);
        layer.set(0, &blue, vec2(56.0, 0.0)).unwrap();
        canvas.layer(&layer);
    });
    assert_eq!(corners(&image), [RED, BLUE, BLACK, BLACK]);
}

#[test]
fn a_layer_follows_a_texture_that_is_replaced_and_moves_in_the_atlas() {
    let mut screen = screen();
    let texture = Texture::new(quarters());
    let mut twins = Twins::default();
    twins.push(&texture, Sprite::at(Vec2::ZERO));
    twins.assert_same(&mut screen, looking_at(MIDDLE));

    // Only a larger image reaches this far.
    let beside = looking_at(vec2(60.0, 60.0));
    for image in [
        solid(50, 50, RED),
        quarters_of_size(1100, 90),
        solid(40, 40, BLUE),
    ] {
        texture.replace(image);
        twins.assert_same(&mut screen, beside);
    }
}

#[test]
fn a_layer_can_be_shown_by_one_screen_after_another() {
    let heap = heap();
    let first = heap.assert_same(&mut screen(), looking_at(MIDDLE));
    assert!(heap.assert_same(&mut screen(), looking_at(MIDDLE)) == first);
}

#[test]
fn a_senseless_sprite_hides_no_other() {
    let texture = Texture::new(quarters());
    let mut layer = SpriteLayer::new();
    layer.push(&texture, whole_screen()).unwrap();
    for number in [f32::INFINITY, f32::MIN, f32::NAN] {
        layer.push(&texture, Vec2::splat(number)).unwrap();
    }
    assert_eq!(corners(&render(|canvas| canvas.layer(&layer))), QUARTERS);
}

#[test]
fn drawing_a_layer_into_a_target_that_it_shows_is_an_error() {
    let target = Target::new(8, 8, Filter::Linear).unwrap();
    let mut layer = SpriteLayer::new();
    layer.push(target.texture(), Vec2::ZERO).unwrap();
    let drawn = screen().draw(|canvas| canvas.with_target(&target, |canvas| canvas.layer(&layer)));
    assert!(drawn.unwrap_err().cause().contains("drawn into itself"));
}
