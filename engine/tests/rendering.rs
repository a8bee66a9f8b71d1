//! Draws with real OpenGL, and checks the pixels.

#![cfg(feature = "window")]

use tierce::app::Offscreen;
use tierce::graphics::{Filter, Image, Path, Scaling, Shader, Target};
use tierce::prelude::*;

const RED: Color = Color::hex(0xff0000);
const GREEN: Color = Color::hex(0x00ff00);
const BLUE: Color = Color::hex(0x0000ff);
const WHITE: Color = Color::WHITE;
const BLACK: Color = Color::BLACK;

fn screen() -> Offscreen {
    Offscreen::new(Layout::new(64, 64), 64, 64).unwrap()
}

fn render(draw: impl FnOnce(&mut Canvas)) -> Image {
    screen().draw(draw).unwrap()
}

/// Red and green above blue and white.
fn quarters() -> Image {
    Image::from_fn(8, 8, |x, y| {
        [RED, GREEN, BLUE, WHITE][(y / 4 * 2 + x / 4) as usize]
    })
    .unwrap()
}

fn corners(image: &Image) -> [Color; 4] {
    [(2, 2), (61, 2), (2, 61), (61, 61)].map(|(x, y)| image.pixel(x, y))
}

fn whole() -> Sprite {
    Sprite::centered(vec2(32.0, 32.0)).scale(8.0)
}

/// The area that is lit, and how many pixels are partly so.
fn coverage(image: &Image) -> (f32, usize) {
    let (width, height) = image.size();
    let reds: Vec<_> = (0..width * height)
        .map(|i| image.pixel(i % width, i / width).to_bytes()[0])
        .collect();
    (
        reds.iter().map(|&red| f32::from(red) / 255.0).sum(),
        reds.iter().filter(|red| (20..235).contains(*red)).count(),
    )
}

#[test]
fn sprites_are_upright_and_turn_flip_and_tint() {
    let texture = Texture::new(quarters());
    let with = |sprite| corners(&render(|canvas| canvas.sprite(&texture, sprite)));
    assert_eq!(with(whole()), [RED, GREEN, BLUE, WHITE]);
    assert_eq!(
        with(whole().rotation(std::f32::consts::FRAC_PI_2)),
        [BLUE, RED, WHITE, GREEN]
    );
    assert_eq!(with(whole().flip(true, false)), [GREEN, RED, WHITE, BLUE]);
    assert_eq!(with(whole().tint(RED)), [RED, BLACK, BLACK, RED]);
    let hinged = Sprite::at(vec2(64.0, 64.0))
        .size(vec2(64.0, 64.0))
        .rotation(std::f32::consts::PI);
    assert_eq!(with(hinged), [WHITE, BLUE, GREEN, RED]);
}

#[test]
fn neither_a_regions_surroundings_nor_atlas_neighbours_bleed_in() {
    let red: Vec<_> = (0..40)
        .map(|_| Texture::new(Image::from_fn(8, 8, |_, _| RED).unwrap()))
        .collect();
    let (sheet, green) = (
        Texture::new(quarters()),
        Texture::new(Image::from_fn(8, 8, |_, _| GREEN).unwrap()),
    );
    for (texture, region) in [
        (&sheet, Rect::new(4.0, 0.0, 4.0, 4.0)),
        (&green, Rect::new(-5.0, -5.0, 99.0, 99.0)),
    ] {
        let image = render(|canvas| {
            red[..20]
                .iter()
                .for_each(|red| canvas.sprite(red, vec2(-99.0, 0.0)));
            canvas.sprite(
                texture,
                Sprite::at(vec2(-0.3, -0.3))
                    .size(vec2(64.6, 64.6))
                    .region(region),
            );
            red[20..]
                .iter()
                .for_each(|red| canvas.sprite(red, vec2(-99.0, 0.0)));
        });
        assert_eq!(image, Image::from_fn(64, 64, |_, _| GREEN).unwrap());
    }
}

#[test]
fn order_holds_across_pages_shapes_and_a_hundred_thousand_sprites() {
    let (small, large) = (
        Texture::new(quarters()),
        Texture::new(Image::from_fn(1100, 1, |_, _| BLUE).unwrap()),
    );
    let dot = |i: u32| {
        Sprite::at(vec2((i % 64) as f32, (i / 64 % 64) as f32))
            .region(Rect::new(0.0, 0.0, 1.0, 1.0))
    };
    let image = render(|canvas| {
        canvas.sprites(&small, (0..100_001).map(dot));
        canvas.rect(Rect::new(32.0, 0.0, 32.0, 64.0), GREEN);
        canvas.sprite(&large, Sprite::at(vec2(0.0, 32.0)).size(vec2(64.0, 32.0)));
        canvas.circle(vec2(61.0, 61.0), 4.0, WHITE);
    });
    assert_eq!(corners(&image), [RED, GREEN, BLUE, WHITE]);
}

#[test]
fn shapes_cover_their_true_area_and_have_smooth_edges() {
    use std::f32::consts::PI;
    let (middle, pen) = (vec2(32.0, 32.0), Paint::stroke(WHITE, 3.0));
    let square = |r: f32| {
        [
            vec2(32.0 - r, 32.2),
            vec2(32.3, 32.0 - r),
            vec2(32.0 + r, 31.8),
            vec2(31.7, 32.0 + r),
        ]
    };
    let add = |path: Path, [a, b, c, d]: [Vec2; 4]| {
        path.move_to(a).line_to(b).line_to(c).line_to(d).close()
    };
    let frame = add(add(Path::default(), square(25.0)), square(10.0));
    type Drawing<'a> = &'a dyn Fn(&mut Canvas);
    let cases: [(Drawing, f32); 7] = [
        (&|canvas| canvas.circle(middle, 20.0, WHITE), PI * 400.0),
        (&|canvas| canvas.circle(middle, 20.0, pen), PI * 120.0),
        (
            &|canvas| canvas.line(vec2(5.0, 9.0), vec2(45.0, 39.0), pen),
            150.0 + PI * 2.25,
        ),
        (
            &|canvas| canvas.rounded_rect(Rect::around(middle, vec2(30.0, 20.0)), 0.0, 0.4, WHITE),
            600.0,
        ),
        (&|canvas| canvas.polygon(&square(25.0), WHITE), 1250.0),
        (
            &|canvas| canvas.polygon(&square(25.0), pen),
            3.0 * 4.0 * 35.36,
        ),
        (&|canvas| canvas.path(&frame, WHITE), 1050.0),
    ];
    for (draw, area) in cases {
        let (covered, soft) = coverage(&render(draw));
        assert!(
            (covered / area - 1.0).abs() < 0.02 && soft > 40,
            "{covered} for {area}, {soft} soft"
        );
    }
    assert_eq!(
        coverage(&render(
            |canvas| canvas.rect(Rect::new(3.0, 4.0, 10.0, 20.0), WHITE)
        )),
        (200.0, 0)
    );
    assert_eq!(
        coverage(&render(
            |canvas| canvas.polygon(&[Vec2::NAN, middle, Vec2::ZERO], WHITE)
        )),
        (0.0, 0)
    );
}

#[test]
fn alpha_covers_add_brightens_and_multiply_darkens() {
    for (blend, expected) in [
        (Blend::Alpha, [150, 50, 50]),
        (Blend::Add, [200, 100, 100]),
        (Blend::Multiply, [89, 50, 50]),
    ] {
        let image = render(|canvas| {
            canvas.clear(Color::hex(0x646464));
            canvas.with_blend(blend, |canvas| {
                canvas.rect(canvas.bounds(), Color::from_bytes([200, 0, 0, 128]))
            });
        });
        let found = image.pixel(9, 9).to_bytes();
        assert!(
            found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 1),
            "{blend:?}: {found:?}"
        );
    }
}

#[test]
fn cameras_and_clips_nest_and_end() {
    let camera = Camera::new(vec2(100.0, 100.0), vec2(32.0, 32.0)).zoom(2.0);
    let image = render(|canvas| {
        canvas.with_clip(Rect::new(0.0, 0.0, 64.0, 40.0), |canvas| {
            canvas.with_camera(camera, |canvas| {
                canvas.with_clip(Rect::new(100.0, 100.0, 5.0, 99.0), |canvas| {
                    canvas.clear(RED)
                })
            });
        });
        canvas.rect(Rect::new(0.0, 60.0, 1.0, 1.0), RED);
    });
    assert_eq!(
        (
            coverage(&image).0,
            image.pixel(41, 39),
            camera.to_world(vec2(42.0, 32.0))
        ),
        (81.0, RED, vec2(105.0, 100.0))
    );
}

#[test]
fn a_target_is_upright_keeps_its_pixels_and_refuses_to_be_drawn_into_itself() {
    let (mut screen, target, texture) = (
        screen(),
        Target::new(8, 8, Filter::Nearest).unwrap(),
        Texture::new(quarters()),
    );
    let top = Rect::new(0.0, 0.0, 8.0, 4.0);
    let paint =
        |canvas: &mut Canvas| canvas.with_clip(top, |canvas| canvas.sprite(&texture, Vec2::ZERO));
    screen
        .draw(|canvas| canvas.with_target(&target, paint))
        .unwrap();
    let looped = screen.draw(|canvas| {
        canvas.with_target(&target, |canvas| {
            canvas.sprite(target.texture(), Vec2::ZERO)
        })
    });
    assert!(looped.unwrap_err().cause().contains("drawn into itself"));
    assert_eq!(
        corners(
            &screen
                .draw(|canvas| canvas.sprite(target.texture(), whole()))
                .unwrap()
        ),
        [RED, GREEN, BLACK, BLACK]
    );
}

#[test]
fn layouts_letterbox_stretch_and_turn() {
    let texture = Texture::new(quarters()).with_filter(Filter::Nearest);
    let with = |layout| {
        let draw = |canvas: &mut Canvas| {
            canvas.sprite(
                &texture,
                Sprite::at(vec2(-1.0, -1.0)).size(canvas.size() + 2.0),
            )
        };
        Offscreen::new(layout, 64, 64).unwrap().draw(draw).unwrap()
    };
    assert_eq!(corners(&with(Layout::new(20, 10))), [BLACK; 4]);
    assert_eq!(
        coverage(&with(Layout::new(20, 10).scaling(Scaling::Integer))).0,
        60.0 * 30.0 / 2.0
    );
    assert_eq!(
        corners(&with(Layout::new(20, 10).scaling(Scaling::Stretch))),
        [RED, GREEN, BLUE, WHITE]
    );
    assert_eq!(
        corners(&with(Layout::new(10, 10).turned(1))),
        [BLUE, RED, WHITE, GREEN]
    );
}

#[test]
fn shaders_post_process_and_their_errors_name_the_file_and_the_line() {
    let (mut screen, texture) = (screen(), Texture::new(quarters()));
    let mut with = |source: &str, uniforms: &[_]| {
        let shader = Shader::new("fx.glsl", source);
        screen.draw(|canvas| {
            canvas.post_process(&shader, uniforms, |canvas| canvas.sprite(&texture, whole()))
        })
    };
    let slide =
        "uniform vec2 shift;\nvec4 effect(vec4 color, vec2 uv) {\n  return texel(uv + shift);\n}";
    assert_eq!(
        corners(&with(slide, &[("shift", vec2(0.0, 0.6).into())]).unwrap()),
        [BLUE, WHITE, BLUE, WHITE]
    );
    let mut error = |source: &str, uniforms: &[_]| with(source, uniforms).unwrap_err().to_string();
    assert!(error(&slide.replace("+ shift", "+ shfit"), &[]).starts_with("fx.glsl:3:"));
    assert_eq!(
        error(slide, &[("shfit", 1.0.into())]),
        "fx.glsl: it has no uniform `shfit`"
    );
    assert_eq!(
        error(slide, &[("shift", 1.0.into())]),
        "fx.glsl: its uniform `shift` cannot take Float(1.0)"
    );
}

#[test]
fn saved_textures_and_shaders_are_reloaded_and_a_bad_save_keeps_the_last_good_one() {
    let folder = tempfile::tempdir().unwrap();
    let (png, glsl) = (folder.path().join("a.png"), folder.path().join("a.glsl"));
    let save_shader = |body: &str| {
        std::fs::write(
            &glsl,
            format!("\u{feff}vec4 effect(vec4 c, vec2 uv) {{\r\n{body} }}"),
        )
        .unwrap()
    };
    quarters().save_png(&png).unwrap();
    save_shader("return c;");
    let (mut screen, assets) = (screen(), Assets::folder(&folder));
    let (texture, shader) = (
        assets.texture("a.png").unwrap(),
        assets.shader("a.glsl").unwrap(),
    );
    let mut shown = || {
        assets.reload();
        let draw = |canvas: &mut Canvas| {
            canvas.with_shader(&shader, &[], |canvas| canvas.sprite(&texture, whole()))
        };
        screen.draw(draw).unwrap().pixel(2, 2)
    };
    assert_eq!(shown(), RED);
    Image::from_fn(30, 30, |_, _| GREEN)
        .unwrap()
        .save_png(&png)
        .unwrap();
    save_shader("return c.brga;");
    assert_eq!(shown(), BLUE);
    std::fs::write(&png, "half a file").unwrap();
    save_shader("oops");
    assert_eq!(shown(), BLUE);
    assert!(
        assets
            .texture("a.png")
            .unwrap_err()
            .to_string()
            .contains("a.png: it is not a valid PNG")
    );
}

#[test]
fn text_is_aligned_inside_its_measure() {
    let style = TextStyle::new(20.0).align(Align::Right);
    let draw =
        |text: &'static str| move |canvas: &mut Canvas| canvas.text(text, vec2(60.0, 10.0), style);
    let boxed = render(|canvas| {
        let size = canvas.measure("Hg\nj", style);
        canvas.with_clip(
            Rect::new(60.0 - size.x, 10.0, size.x, size.y),
            draw("Hg\nj"),
        );
    });
    assert!(coverage(&boxed).0 > 100.0 && boxed == render(draw("Hg\nj")));
}

#[test]
#[ignore = "needs a CJK font, which `tests/run` installs"]
fn japanese_korean_and_chinese_have_their_own_glyphs() {
    let draw = |text: &'static str| {
        move |canvas: &mut Canvas| canvas.text(text, Vec2::ZERO, TextStyle::new(20.0))
    };
    let missing = render(draw("\u{10fffd}"));
    for text in ["あ", "カ", "한", "弹", "。"] {
        let image = render(draw(text));
        assert!(coverage(&image).0 > 5.0 && image != missing, "{text}");
    }
}
