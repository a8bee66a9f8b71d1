//! Pictures of maps.

use crate::common::{BACKGROUND, CAVE, ENDLESS, PROJECT, Scratch};
use crate::common::{are_alike, assets, cave, project, render, screen, tall_pixel, tile_pixel};
use tierce::TickRate;
use tierce::app::Offscreen;
use tierce::graphics::Image;
use tierce::maps::{MapPart, MapRenderer};
use tierce::prelude::*;

fn renderer() -> MapRenderer {
    MapRenderer::new(&assets())
}

#[test]
fn the_cave_looks_as_it_does_in_tiled() {
    let theirs = Image::from_png(&assets().bytes("levels/cave.png").unwrap()).unwrap();
    // Tiled's picture is of 150 ms in. It has no background, and its sky does not repeat.
    let scratch = Scratch::with(CAVE, r#" repeatx="1""#, "");
    let map = scratch.assets.tiled_map(CAVE).unwrap();
    let ours = render(|canvas| renderer().draw(canvas, &map, 9));
    for y in 0..48 {
        for x in 0..64 {
            let [red, green, blue, alpha] = theirs.pixel(x, y).to_bytes();
            let opaque = Color::from_bytes([red, green, blue, u8::MAX]);
            let expected = BACKGROUND.mix(opaque, f32::from(alpha) / 255.0);
            let found = ours.pixel(x, y);
            assert!(are_alike(found, expected), "{found:?} {expected:?} {x} {y}");
        }
    }
}

#[test]
fn an_animation_depends_on_the_tick_count_alone() {
    let map = cave();
    let mut screen = screen();
    let mut shown = |renderer: &mut MapRenderer, ticks| {
        let image = screen.draw(|canvas| renderer.draw(canvas, &map, ticks));
        image.unwrap().pixel(24, 32)
    };
    let mut at_sixty = renderer();
    for (ticks, tile) in [
        (0, 3),
        (6, 4),
        (5, 3),
        (17, 4),
        (18, 3),
        (18_006, 4),
        (0, 3),
    ] {
        assert_eq!(
            shown(&mut at_sixty, ticks),
            tile_pixel(tile, 0, 0),
            "{ticks}"
        );
    }
    let mut at_thirty = renderer().with_tick_rate(TickRate::new(30, 1).unwrap());
    assert_eq!(shown(&mut at_thirty, 3), tile_pixel(4, 0, 0));
}

#[test]
fn a_distant_layer_moves_less_than_the_camera_and_repeats_across_the_view() {
    let looking_at = |x, part: MapPart| {
        let camera = Camera::new(vec2(x, 24.0), vec2(32.0, 24.0));
        render(|canvas| {
            canvas.with_camera(camera, |canvas| {
                renderer().draw_part(canvas, &cave(), 0, part)
            });
        })
    };
    let sky = MapPart::all().up_to("Sky");
    assert_eq!(looking_at(32.0, sky).pixel(3, 1), tall_pixel(0, 0));
    assert_eq!(looking_at(36.0, sky).pixel(3, 1), tall_pixel(2, 0));
    assert_eq!(looking_at(-972.0, sky).pixel(63, 1), tall_pixel(8, 0));
    let still = sky.without_parallax();
    assert_eq!(looking_at(36.0, still).pixel(3, 1), tall_pixel(4, 0));
}

#[test]
fn the_parallax_origin_is_added_to_the_middle_of_the_view_as_in_tileds_editor() {
    let scratch = Scratch::with(CAVE, r#"originx="-32""#, r#"originx="8""#);
    scratch.replace(CAVE, r#" repeatx="1""#, "");
    let map = scratch.assets.tiled_map(CAVE).unwrap();
    let image = render(|canvas| renderer().draw(canvas, &map, 0));
    // The sky's own offset is 3, and it goes along with half of 32 + 8.
    assert_eq!(image.pixel(22, 1), BACKGROUND);
    assert_eq!(image.pixel(23, 1), tall_pixel(0, 0));
}

#[test]
fn a_layer_can_be_added_to_what_is_behind_it_or_multiplied_with_it() {
    let shown = |mode: &str| {
        let ground = format!(r#"name="Ground" mode="{mode}""#);
        let scratch = Scratch::with(CAVE, r#"name="Ground""#, &ground);
        scratch.replace(CAVE, "#102030", "#804020");
        let map = scratch.assets.tiled_map(CAVE).unwrap();
        render(|canvas| renderer().draw(canvas, &map, 0)).pixel(4, 44)
    };
    assert_eq!(shown("normal"), Color::from_bytes([60, 120, 120, 255]));
    let sum = Color::from_bytes([188, 184, 152, 255]);
    assert!(are_alike(shown("add"), sum));
    let product = Color::from_bytes([30, 30, 15, 255]);
    assert!(are_alike(shown("multiply"), product));
}

#[test]
fn the_parts_behind_and_in_front_of_a_layer_make_up_the_whole() {
    let map = cave();
    let whole = render(|canvas| renderer().draw(canvas, &map, 0));
    for name in ["Sky", "Ground", "Front", "Notes", "Missing"] {
        let joined = render(|canvas| {
            let mut renderer = renderer();
            renderer.draw_part(canvas, &map, 0, MapPart::all().up_to(name));
            renderer.draw_part(canvas, &map, 0, MapPart::all().above(name));
        });
        assert!(joined == whole, "{name}");
    }

    let front = MapPart::all().above("Ground");
    let things = MapPart::all().layers(|layer| layer.name() == "Things");
    let front = render(|canvas| renderer().draw_part(canvas, &map, 0, front));
    let things = render(|canvas| renderer().draw_part(canvas, &map, 0, things));
    for image in [front, things] {
        assert_eq!(image.pixel(1, 33), Color::BLACK);
        assert_eq!(image.pixel(48, 16), tile_pixel(6, 0, 0));
    }
}

#[test]
fn an_object_can_be_left_out_and_drawn_elsewhere() {
    let map = cave();
    let prize = map.object("prize").unwrap();
    let image = render(|canvas| {
        let mut renderer = renderer();
        let others = MapPart::all().objects(|object| object.id() != prize.id());
        renderer.draw_part(canvas, &map, 0, others);
        renderer.draw_object(canvas, prize, 0, vec2(16.0, 32.0));
    });
    assert_eq!(image.pixel(55, 16), BACKGROUND);
    assert_eq!(image.pixel(44, 20), tile_pixel(6, 0, 0));
    assert_eq!(image.pixel(17, 34), tile_pixel(6, 1, 2));
}

#[test]
fn no_gap_or_neighbouring_tile_shows_at_a_fractional_scale() {
    let map = cave();
    let mut screen = Offscreen::new(Layout::new(64, 48), 148, 111).unwrap();
    let ground = MapPart::all().layers(|layer| layer.name() == "Ground");
    let part = ground.at(vec2(0.37, 0.21));
    let image = screen.draw(|canvas| renderer().draw_part(canvas, &map, 0, part));
    let image = image.unwrap();
    for y in 94..111 {
        for x in 2..148 {
            let [red, ..] = image.pixel(x, y).to_bytes();
            assert_eq!(red, 60, "at {x}, {y}");
        }
    }
}

#[test]
fn a_changed_map_is_drawn_anew_and_an_unused_one_is_forgotten() {
    let changed = Scratch::with(CAVE, "1,2,0,4", "3,2,0,4");
    let changed = changed.assets.tiled_map(CAVE).unwrap();
    let endless = assets().tiled_map(ENDLESS).unwrap();
    let mut renderer = renderer();
    let mut screen = screen();
    for (map, tile) in [(cave(), 0), (changed, 2), (cave(), 0)] {
        let image = screen.draw(|canvas| renderer.draw(canvas, &map, 0));
        assert_eq!(image.unwrap().pixel(0, 32), tile_pixel(tile, 0, 0));
    }
    assert!(format!("{renderer:?}").contains("maps: 2, pictures: 2"));

    let nothing = MapPart::all().layers(|_| false);
    let many_calls = |canvas: &mut Canvas| {
        for _ in 0..1001 {
            renderer.draw_part(canvas, &endless, 0, nothing);
        }
    };
    screen.draw(many_calls).unwrap();
    assert!(format!("{renderer:?}").contains("maps: 1, pictures: 1"));
}

#[test]
fn a_saved_picture_shows_and_keeps_its_transparent_colour() {
    let scratch = Scratch::new();
    let map = cave();
    let mut renderer = MapRenderer::new(&scratch.assets);
    let mut screen = screen();
    let before = screen.draw(|canvas| renderer.draw(canvas, &map, 0));
    assert_eq!(before.unwrap().pixel(0, 32), tile_pixel(0, 0, 0));

    let paint = |x, _| {
        if x < 10 {
            Color::WHITE
        } else {
            Color::hex(0xff00ff)
        }
    };
    let picture = Image::from_fn(40, 20, paint).unwrap();
    picture.save_png(scratch.path("art/tiles.png")).unwrap();
    scratch.assets.reload();
    // This frame takes the colour out, and the next one shows the result.
    screen
        .draw(|canvas| renderer.draw(canvas, &map, 0))
        .unwrap();
    let after = screen.draw(|canvas| renderer.draw(canvas, &map, 0));
    let after = after.unwrap();
    assert_eq!(after.pixel(0, 32), Color::WHITE);
    assert_eq!(after.pixel(8, 38), BACKGROUND);
}

#[test]
fn tiles_whose_picture_is_gone_are_plain_boxes() {
    let scratch = Scratch::new();
    std::fs::remove_file(scratch.path("art/tiles.png")).unwrap();
    for ticks in [0, 6] {
        let mut renderer = MapRenderer::new(&scratch.assets);
        let image = render(|canvas| renderer.draw(canvas, &cave(), ticks));
        let [wall, ledge, empty, animated] = [4, 12, 20, 28].map(|x| image.pixel(x, 36));
        assert_eq!(empty, BACKGROUND);
        assert_ne!(wall, ledge);
        let coin = image.pixel(54, 18);
        assert!(![wall, ledge, animated, coin].contains(&BACKGROUND));
        assert_eq!(image.pixel(3, 1), tall_pixel(0, 0));
    }
}

#[test]
fn a_picture_that_was_gone_is_drawn_once_it_is_back() {
    let map = cave();
    let scratch = Scratch::new();
    std::fs::remove_file(scratch.path("art/tiles.png")).unwrap();
    let mut screen = screen();
    let mut wall = |renderer: &mut MapRenderer| {
        let image = screen.draw(|canvas| renderer.draw(canvas, &map, 0));
        image.unwrap().pixel(4, 36)
    };
    let true_wall = wall(&mut renderer());
    let mut waiting = MapRenderer::new(&scratch.assets);
    assert_ne!(wall(&mut waiting), true_wall);

    scratch.restore("art/tiles.png");
    for _ in 0..60 {
        wall(&mut waiting);
    }
    assert_eq!(wall(&mut waiting), true_wall);
}

#[test]
fn an_entity_with_one_of_ldtks_icons_is_a_box_in_its_colour() {
    let project = project();
    let image = render(|canvas| {
        let mut renderer = renderer();
        renderer.draw_world(canvas, &project, 0, MapPart::all().at(vec2(32.0, -8.0)));
        renderer.draw_object(canvas, project.object("Mark").unwrap(), 0, vec2(8.0, 32.0));
    });
    assert_eq!(image.pixel(4, 4), Color::hex(0xff8000));
    assert_eq!(image.pixel(12, 36), Color::hex(0xff8000));
}

#[test]
fn a_level_does_not_cover_an_entity_that_reaches_into_it() {
    let scratch = Scratch::with(PROJECT, r#""px": [0, 0]"#, r#""px": [30, 0]"#);
    let project = scratch.assets.ldtk_project(PROJECT).unwrap();
    let image = render(|canvas| renderer().draw_world(canvas, &project, 0, MapPart::all()));
    assert_eq!(image.pixel(2, 12), Color::hex(0xff8000));
}

#[test]
fn only_the_levels_in_view_are_built() {
    let scratch = Scratch::with(PROJECT, r#""worldX": -32"#, r#""worldX": -320"#);
    let project = scratch.assets.ldtk_project(PROJECT).unwrap();
    let mut renderer = renderer();
    render(|canvas| renderer.draw_world(canvas, &project, 0, MapPart::all()));
    assert!(format!("{renderer:?}").contains("maps: 1,"));
    let part = MapPart::all().at(vec2(320.0, 0.0));
    render(|canvas| renderer.draw_world(canvas, &project, 0, part));
    assert!(format!("{renderer:?}").contains("maps: 2,"));
}

#[test]
fn neighbouring_levels_are_drawn_side_by_side_as_ldtk_shows_them() {
    let part = MapPart::all().at(vec2(32.0, -8.0));
    let image = render(|canvas| renderer().draw_world(canvas, &project(), 0, part));
    // A flipped tile, which the level's edge cuts off, and a translucent one on top of another.
    assert_eq!(image.pixel(0, 19), tile_pixel(0, 7, 3));
    assert_eq!(image.pixel(0, 20), Color::BLACK);
    let stack = tile_pixel(0, 0, 0).mix(tile_pixel(5, 0, 0), 0.5);
    assert!(are_alike(image.pixel(8, 8), stack));
    // The player's tile fits inside its box, at the pivot.
    assert_eq!(image.pixel(24, 7), BACKGROUND);
    assert_eq!(image.pixel(24, 8), tile_pixel(6, 0, 0));

    // The background is cropped, and the middle of the crate's nine slices repeats.
    assert_eq!(image.pixel(32, 0), tall_pixel(1, 2));
    assert_eq!(image.pixel(63, 19), tall_pixel(8, 6));
    assert_eq!(image.pixel(63, 20), Color::BLACK);
    for (x, column) in (48..).zip([0, 1, 2, 3, 4, 5, 2, 3, 4, 5, 2, 3, 6, 7]) {
        assert_eq!(image.pixel(x, 0), tile_pixel(1, column, 0));
    }
}

#[test]
fn a_distant_layer_of_ldtk_lines_up_at_the_levels_middle_or_is_scaled_from_its_corner() {
    let hills = |scratch: Scratch, focus| {
        let project = scratch.assets.ldtk_project(PROJECT).unwrap();
        let part = MapPart::all().layers(|layer| layer.name() == "Hills");
        let corner = project.levels()[1].bounds().min;
        let camera = Camera::new(corner + focus, vec2(32.0, 24.0)).zoom(2.0);
        render(|canvas| {
            canvas.with_camera(camera, |canvas| {
                renderer().draw_part(canvas, &project.levels()[1], 0, part);
            });
        })
    };
    let corner = tile_pixel(2, 0, 7);
    assert_eq!(hills(Scratch::new(), vec2(16.0, 10.0)).pixel(0, 24), corner);
    assert_eq!(hills(Scratch::new(), vec2(8.0, 10.0)).pixel(8, 24), corner);
    let scaled = Scratch::with(PROJECT, r#"Scaling": false"#, r#"Scaling": true"#);
    assert_eq!(hills(scaled, Vec2::ZERO).pixel(32, 34), corner);
}
