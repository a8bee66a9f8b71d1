//! Custom shaders, post-processing, and reloading from files.

use crate::common::*;
use tierce::app::Offscreen;
use tierce::graphics::{Filter, Image, Shader, Uniform};
use tierce::prelude::*;

const SLIDE: &str = "uniform vec2 shift;
vec4 effect(vec4 color, vec2 uv) {
  return texel(uv + shift);
}";

fn post_process(source: &str, uniforms: &[(&'static str, Uniform)]) -> Result<Image> {
    let shader = Shader::new("fx.glsl", source);
    let texture = Texture::new(quarters());
    screen().draw(|canvas| {
        canvas.post_process(&shader, uniforms, |canvas| {
            canvas.sprite(&texture, whole_screen());
        });
    })
}

fn error_of(source: &str, uniforms: &[(&'static str, Uniform)]) -> String {
    post_process(source, uniforms).unwrap_err().to_string()
}

#[test]
fn a_shader_post_processes_the_scene() {
    let image = post_process(SLIDE, &[("shift", vec2(0.0, 0.6).into())]).unwrap();
    assert_eq!(corners(&image), [BLUE, WHITE, BLUE, WHITE]);
}

#[test]
fn post_processing_nests_and_repeats_within_a_frame() {
    let next_color = Shader::new("fx.glsl", "vec4 effect(vec4 c, vec2 uv) { return c.brga; }");
    let image = render(|canvas| {
        canvas.post_process(&next_color, &[], |canvas| {
            canvas.circle(vec2(2.0, 2.0), 9.0, RED);
            canvas.post_process(&next_color, &[], |canvas| {
                canvas.circle(vec2(61.0, 2.0), 9.0, RED);
            });
        });
        canvas.post_process(&next_color, &[], |canvas| {
            canvas.circle(vec2(2.0, 61.0), 9.0, BLUE);
        });
    });
    assert_eq!(corners(&image), [GREEN, BLUE, RED, BLACK]);
}

#[test]
fn a_shaders_errors_name_the_file_and_the_line() {
    let misspelt = error_of(&SLIDE.replace("+ shift", "+ shfit"), &[]);
    assert!(misspelt.starts_with("fx.glsl:3:"), "{misspelt}");
    assert_eq!(
        error_of(SLIDE, &[("shfit", 1.0.into())]),
        "fx.glsl: it has no uniform `shfit`"
    );
    assert_eq!(
        error_of(SLIDE, &[("shift", 1.0.into())]),
        "fx.glsl: its uniform `shift` cannot take Float(1.0)"
    );
}

/// A shader's file as an editor on Windows may save it, with a byte order mark and CRLF.
fn shader_file(body: &str) -> String {
    format!("\u{feff}vec4 effect(vec4 c, vec2 uv) {{\r\n{body} }}")
}

#[test]
fn saved_textures_and_shaders_are_reloaded_and_a_bad_save_keeps_the_last_good_one() {
    let folder = tempfile::tempdir().unwrap();
    let png = folder.path().join("a.png");
    let glsl = folder.path().join("a.glsl");
    quarters().save_png(&png).unwrap();
    std::fs::write(&glsl, shader_file("return c;")).unwrap();

    let assets = Assets::folder(&folder);
    let texture = assets.texture("a.png").unwrap();
    // Another filter must not cut it off from its file.
    let texture = texture.with_filter(Filter::Nearest);
    let shader = assets.shader("a.glsl").unwrap();
    let color_after_reload = |screen: &mut Offscreen| {
        assets.reload();
        let image = screen.draw(|canvas| {
            canvas.with_shader(&shader, &[], |canvas| {
                canvas.sprite(&texture, whole_screen());
            });
        });
        image.unwrap().pixel(2, 2)
    };
    let mut screen = screen();
    assert_eq!(color_after_reload(&mut screen), RED);

    solid(30, 30, GREEN).save_png(&png).unwrap();
    std::fs::write(&glsl, shader_file("return c.brga;")).unwrap();
    assert_eq!(color_after_reload(&mut screen), BLUE);

    std::fs::write(&png, "half a file").unwrap();
    std::fs::write(&glsl, shader_file("oops")).unwrap();
    assert_eq!(color_after_reload(&mut screen), BLUE);

    let error = assets.texture("a.png").unwrap_err().to_string();
    assert!(error.contains("a.png: it is not a valid PNG"), "{error}");
}
