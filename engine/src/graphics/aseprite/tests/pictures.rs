//! Layers, groups, colour modes and tilemaps.

use super::writer::*;

const GREY: [u8; 4] = [128, 128, 128, 255];

#[test]
fn cels_are_placed_and_cut_and_hidden_and_reference_layers_are_left_out() {
    let flags = [VISIBLE, VISIBLE, HIDDEN, VISIBLE | REFERENCE];
    let mut file = File::new([3, 1], &flags.map(|flags| Layer { flags, ..layer("") }));
    file.row(Cel { x: -1, ..cel(0) }, &[BLUE, RED]);
    file.row(Cel { x: 2, ..cel(1) }, &[GREEN, BLUE]);
    file.row(cel(2), &[BLUE; 3]);
    file.row(cel(3), &[BLUE; 3]);
    assert_eq!(file.pixels(0), [RED, CLEAR, GREEN]);
}

#[test]
fn the_opacities_of_a_layer_and_its_cel_multiply() {
    let opacity = 128;
    let top = Layer {
        opacity,
        ..layer("top")
    };
    let mut file = File::new([2, 1], &[layer("bottom"), top]);
    file.row(cel(0), &[RED]);
    file.row(Cel { opacity, ..cel(1) }, &[BLUE, BLUE]);
    assert_eq!(file.pixels(0), [[191, 0, 64, 255], [0, 0, 255, 64]]);
}

#[test]
fn blend_modes_apply_over_pixels_and_not_over_nothing() {
    let orange = [200, 100, 0, 255];
    let [multiply, screen, difference, color, addition] = [1, 2, 10, 14, 16];
    for (blend_mode, expected) in [
        (multiply, [100, 50, 0, 255]),
        (screen, [228, 178, 128, 255]),
        (difference, [72, 28, 128, 255]),
        (color, [209, 109, 9, 255]),
        (addition, [255, 228, 128, 255]),
    ] {
        let top = Layer {
            blend_mode,
            ..layer("top")
        };
        let mut file = File::new([2, 1], &[layer("bottom"), top]);
        file.row(cel(0), &[GREY]);
        file.row(cel(1), &[orange, orange]);
        assert_eq!(file.pixels(0), [expected, orange], "mode {blend_mode}");
    }
}

#[test]
fn a_z_index_lifts_a_cel_over_the_layer_that_it_reaches() {
    let mut file = File::new([1, 1], &[layer("bottom"), layer("top")]);
    let z_index = 1;
    file.row(Cel { z_index, ..cel(0) }, &[RED]);
    file.row(cel(1), &[BLUE]);
    assert_eq!(file.pixels(0), [RED]);
}

/// A group `body` with `arm` (red) and a hidden `hat` (green), and a hidden group `gear` with
/// another `arm` (blue). Each layer has a pixel of its own.
fn grouped() -> File {
    let group = |name, flags| Layer {
        kind: GROUP,
        flags,
        opacity: 128,
        ..layer(name)
    };
    let child = |name, flags| Layer {
        depth: 1,
        flags,
        ..layer(name)
    };
    let layers = [
        group("body", VISIBLE),
        child("arm", VISIBLE),
        child("hat", HIDDEN),
        group("gear", HIDDEN),
        child("arm", VISIBLE),
    ];
    let mut file = File::new([3, 1], &layers);
    file.row(cel(1), &[RED]);
    file.row(Cel { x: 1, ..cel(2) }, &[GREEN]);
    file.row(Cel { x: 2, ..cel(4) }, &[BLUE]);
    file
}

#[test]
fn a_group_hides_its_layers_and_fades_them_if_the_file_composes_groups() {
    let mut file = grouped();
    assert_eq!(file.pixels(0), [RED, CLEAR, CLEAR]);
    file.has_composed_groups = true;
    assert_eq!(file.pixels(0), [[255, 0, 0, 128], CLEAR, CLEAR]);
}

#[test]
fn layers_are_chosen_by_name_path_or_group() {
    let chosen = |names: &[&str]| pixels_of(&grouped().load(Some(names)).unwrap().still(0));
    assert_eq!(chosen(&["arm"]), [RED, CLEAR, BLUE]);
    assert_eq!(chosen(&["gear/arm", "hat"]), [CLEAR, GREEN, BLUE]);
    assert_eq!(chosen(&["body"]), [RED, CLEAR, CLEAR]);

    let error = grouped().load(Some(&["leg"])).unwrap_err();
    let start = r#"it has no layer "leg"; its layers are "body", "body/arm","#;
    assert!(error.cause().starts_with(start), "{error}");
}

#[test]
fn grey_pixels_keep_their_opacity() {
    let mut file = File::new([2, 1], &[layer("")]);
    file.bits_per_pixel = 16;
    file.row(cel(0), &[[128, 255], [10, 20]]);
    assert_eq!(file.pixels(0), [GREY, [10, 10, 10, 20]]);
}

#[test]
fn the_transparent_index_shows_only_in_a_background_and_each_frame_has_its_palette() {
    for (flags, second) in [(VISIBLE, CLEAR), (VISIBLE | BACKGROUND, GREEN)] {
        let mut file = File::new([2, 1], &[Layer { flags, ..layer("") }]);
        file.bits_per_pixel = 8;
        file.transparent_index = 1;
        file.palette(0, &[RED, GREEN].repeat(200));
        file.row(cel(0), &[[2], [1]]);
        file.frame(100);
        file.palette(2, &[BLUE]);
        file.link(cel(0), 0);
        assert_eq!(file.pixels(0), [RED, second]);
        assert_eq!(file.pixels(1), [BLUE, second]);
    }
}

#[test]
fn tiles_are_laid_out_with_their_flips() {
    for (tile, expected) in [
        (0, [CLEAR; 4]),
        (1, [RED, GREEN, BLUE, GREY]),
        (1 | FLIP_X, [GREEN, RED, GREY, BLUE]),
        (1 | FLIP_Y, [BLUE, GREY, RED, GREEN]),
        (1 | SWAP_AXES | FLIP_X, [BLUE, RED, GREY, GREEN]),
    ] {
        let kind = TILEMAP;
        let mut file = File::new([2, 2], &[Layer { kind, ..layer("") }]);
        file.tileset(&[[CLEAR; 4], [RED, GREEN, BLUE, GREY]]);
        file.tiles(Cel { x: -2, ..cel(0) }, &[1, tile]);
        assert_eq!(file.pixels(0), expected, "tile {tile:x}");
    }
}
