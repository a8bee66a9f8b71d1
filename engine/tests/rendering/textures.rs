//! Every operation of a texture on every kind of texture, and what only targets do.

use crate::common::*;
use tierce::app::Offscreen;
use tierce::graphics::{Filter, Image, Shader, Target};
use tierce::prelude::*;

#[derive(Clone, Copy, Debug)]
enum Kind {
    /// It shares a page of the atlas.
    Small,
    /// It has a page to itself.
    Large,
    Target,
}

const KINDS: [Kind; 3] = [Kind::Small, Kind::Large, Kind::Target];

/// A texture that shows [`quarters`] on this screen. A target's outlives its `Target`.
fn quarters_texture(kind: Kind, screen: &mut Offscreen) -> Texture {
    match kind {
        Kind::Small => Texture::new(quarters()),
        Kind::Large => Texture::new(quarters_of_size(1100, 8)),
        Kind::Target => painted_target(screen).texture().clone(),
    }
}

fn painted_target(screen: &mut Offscreen) -> Target {
    let target = Target::new(8, 8, Filter::Linear).unwrap();
    let picture = Texture::new(quarters());
    draw_into(screen, &target, |canvas| {
        canvas.sprite(&picture, Vec2::ZERO);
    });
    target
}

/// Draws only into the target, and checks that none of it reaches the screen.
fn draw_into(screen: &mut Offscreen, target: &Target, draw: impl FnOnce(&mut Canvas)) {
    let image = screen.draw(|canvas| canvas.with_target(target, draw));
    assert_eq!(image.unwrap(), solid(64, 64, BLACK));
}

fn show(screen: &mut Offscreen, texture: &Texture) -> Image {
    let image = screen.draw(|canvas| canvas.sprite(texture, whole_screen()));
    image.unwrap()
}

/// Which filter drew `quarters` in this column, judged by a pixel just above the middle.
fn filter_at(image: &Image, x: u32) -> Filter {
    match image.pixel(x, 31).to_bytes() {
        [255, 0, 0, _] => Filter::Nearest,
        [100..200, 0, 100..200, _] => Filter::Linear,
        other => panic!("{other:?} is neither red nor a mix of red and blue"),
    }
}

#[test]
fn clones_with_different_filters_show_one_image_side_by_side() {
    let mut screen = screen();
    for kind in KINDS {
        let smooth = quarters_texture(kind, &mut screen);
        let sharp = smooth.clone().with_filter(Filter::Nearest);
        assert_eq!(sharp.size(), smooth.size());
        assert_eq!(corners(&show(&mut screen, &sharp)), QUARTERS, "{kind:?}");

        let smooth_again = sharp.clone().with_filter(Filter::Linear);
        let image = screen.draw(|canvas| {
            for (texture, x) in [(&smooth, 0.0), (&sharp, 20.0), (&smooth_again, 40.0)] {
                canvas.sprite(texture, Sprite::at(vec2(x, 0.0)).size(vec2(20.0, 64.0)));
            }
        });
        let image = image.unwrap();
        let filters = [2, 22, 42].map(|x| filter_at(&image, x));
        let expected = [Filter::Linear, Filter::Nearest, Filter::Linear];
        assert_eq!(filters, expected, "{kind:?}");
    }
}

#[test]
fn a_region_shows_its_own_pixels_with_either_filter_and_through_a_shader() {
    let mut screen = screen();
    let far_outside = Shader::new(
        "fx",
        "vec4 effect(vec4 c, vec2 uv) { return texel(uv - 9.0); }",
    );
    for kind in KINDS {
        let texture = quarters_texture(kind, &mut screen);
        let half = texture.size() / 2.0;
        let top_right = whole_screen().region(Rect::new(half.x, 0.0, half.x, half.y));
        for filter in [Filter::Linear, Filter::Nearest] {
            let texture = texture.clone().with_filter(filter);
            let draw = |canvas: &mut Canvas| canvas.sprite(&texture, top_right);
            let plain = screen.draw(draw).unwrap();
            assert_eq!(plain, solid(64, 64, GREEN), "{kind:?}, {filter:?}");
            let shaded = screen.draw(|canvas| canvas.with_shader(&far_outside, &[], draw));
            assert_eq!(shaded.unwrap(), plain, "{kind:?}, {filter:?}");
        }
    }
}

#[test]
fn replacing_changes_the_pixels_and_the_size_of_every_clone_and_of_nothing_else() {
    let mut screen = screen();
    for kind in KINDS {
        let bystander = quarters_texture(kind, &mut screen);
        let texture = quarters_texture(kind, &mut screen);
        let sharp = texture.clone().with_filter(Filter::Nearest);
        for drawn_before in [&bystander, &texture, &sharp] {
            show(&mut screen, drawn_before);
        }
        for (width, color) in [(1200, BLUE), (3, GREEN)] {
            sharp.replace(solid(width, 5, color));
            for clone in [&texture, &sharp] {
                assert_eq!(clone.size(), vec2(width as f32, 5.0));
                assert_eq!(show(&mut screen, clone), solid(64, 64, color), "{kind:?}");
            }
        }
        assert_eq!(corners(&show(&mut screen, &bystander)), QUARTERS);

        texture.replace(quarters());
        assert_eq!(filter_at(&show(&mut screen, &sharp), 2), Filter::Nearest);
        assert_eq!(filter_at(&show(&mut screen, &texture), 2), Filter::Linear);
    }
}

#[test]
fn what_was_drawn_is_shown_even_if_its_texture_is_replaced_and_dropped_within_the_frame() {
    let mut screen = screen();
    for kind in KINDS {
        let texture = quarters_texture(kind, &mut screen);
        let image = screen.draw(|canvas| {
            canvas.sprite(&texture, whole_screen());
            texture.replace(solid(8, 8, BLUE));
            drop(texture);
            canvas.sprite(&Texture::new(solid(8, 8, BLUE)), MIDDLE);
        });
        assert_eq!(corners(&image.unwrap()), QUARTERS, "{kind:?}");
    }
}

#[test]
fn the_last_clone_keeps_the_pixels_whatever_its_filter() {
    let mut screen = screen();
    for kind in KINDS {
        let original = quarters_texture(kind, &mut screen);
        show(&mut screen, &original);
        let last_clone = original.clone().with_filter(Filter::Nearest);
        drop(original);
        for _ in 0..3 {
            show(&mut screen, &Texture::new(solid(8, 8, BLUE)));
        }
        let image = show(&mut screen, &last_clone);
        assert_eq!(corners(&image), QUARTERS, "{kind:?}");
    }
}

#[test]
fn a_target_is_upright_starts_transparent_and_keeps_its_pixels() {
    let mut screen = screen();
    let target = Target::new(8, 8, Filter::Nearest).unwrap();
    let picture = Texture::new(quarters());
    draw_into(&mut screen, &target.clone(), |canvas| {
        let top_half = Rect::new(0.0, 0.0, 8.0, 4.0);
        canvas.with_clip(top_half, |canvas| canvas.sprite(&picture, Vec2::ZERO));
    });
    let image = screen.draw(|canvas| {
        canvas.clear(BLUE);
        canvas.sprite(target.texture(), whole_screen());
    });
    assert_eq!(corners(&image.unwrap()), [RED, GREEN, BLUE, BLUE]);
}

#[test]
fn a_target_refuses_to_be_drawn_into_itself_with_either_filter() {
    let mut screen = screen();
    let target = painted_target(&mut screen);
    for filter in [Filter::Linear, Filter::Nearest] {
        let own = target.texture().clone().with_filter(filter);
        let looped = screen.draw(|canvas| {
            canvas.with_target(&target, |canvas| canvas.sprite(&own, Vec2::ONE));
        });
        assert!(looped.unwrap_err().cause().contains("drawn into itself"));
    }
    assert_eq!(corners(&show(&mut screen, target.texture())), QUARTERS);
}

#[test]
fn a_filtered_clone_of_a_target_shows_what_is_drawn_later() {
    let mut screen = screen();
    let target = painted_target(&mut screen);
    let sharp = target.texture().clone().with_filter(Filter::Nearest);
    show(&mut screen, &sharp);
    draw_into(&mut screen, &target, |canvas| canvas.clear(BLUE));
    assert_eq!(show(&mut screen, &sharp), solid(64, 64, BLUE));
}

fn blacken_left_half(canvas: &mut Canvas) {
    assert_eq!(canvas.size(), vec2(16.0, 12.0));
    canvas.rect(Rect::new(0.0, 0.0, 8.0, 12.0), BLACK);
}

#[test]
fn a_replaced_target_is_still_a_target_with_the_images_size_and_pixels() {
    let mut screen = screen();
    let drawn_before = painted_target(&mut screen);
    let never_drawn = Target::new(8, 8, Filter::Nearest).unwrap();
    for target in [drawn_before, never_drawn] {
        target.texture().replace(quarters_of_size(16, 12));
        draw_into(&mut screen, &target, blacken_left_half);
        let image = show(&mut screen, target.texture());
        assert_eq!(corners(&image), [BLACK, GREEN, BLACK, WHITE]);
    }
}

#[test]
fn drawing_into_a_target_just_after_replacing_it_is_not_lost() {
    let mut screen = screen();
    let target = painted_target(&mut screen);
    let before = screen.draw(|canvas| {
        canvas.sprite(target.texture(), whole_screen());
        target.texture().replace(solid(16, 12, BLUE));
        canvas.with_target(&target, blacken_left_half);
    });
    assert_eq!(corners(&before.unwrap()), QUARTERS);
    let after = show(&mut screen, target.texture());
    assert_eq!(corners(&after), [BLACK, BLUE, BLACK, BLUE]);
}
