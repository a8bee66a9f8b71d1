//! Pictures of art that is fitted to an area of another size.

use crate::common::{BACKGROUND, PROJECT, Scratch, render, tall_pixel, tile_pixel};
use tierce::graphics::Image;
use tierce::maps::{MapPart, MapRenderer};

/// Tile 1, of 8 by 8 pixels, in a cell of 32 by 16. Its tileset has these attributes.
fn tile_in_large_cell(attributes: &str) -> Image {
    let scratch = Scratch::new();
    let map = format!(
        r##"<map width="1" height="1" tilewidth="32" tileheight="16" backgroundcolor="#102030">
            <tileset firstgid="1" tilewidth="8" tileheight="8" spacing="2" margin="1" {attributes}>
                <image source="art/tiles.png"/>
            </tileset>
            <layer width="1" height="1"><data encoding="csv">2</data></layer>
        </map>"##
    );
    scratch.write("map.tmx", map);
    let map = scratch.assets.tiled_map("map.tmx").unwrap();
    render(|canvas| MapRenderer::new(&scratch.assets).draw(canvas, &map, 0))
}

fn draw_level(scratch: &Scratch, name: &str) -> Image {
    let project = scratch.assets.ldtk_project(PROJECT).unwrap();
    let level = project.level(name).unwrap();
    let part = MapPart::all().at(-level.bounds().min);
    render(|canvas| MapRenderer::new(&scratch.assets).draw_part(canvas, level, 0, part))
}

#[test]
fn a_tile_at_the_grids_size_fills_its_cell_or_keeps_its_proportions_in_the_middle() {
    let natural = tile_in_large_cell("");
    assert_eq!(natural.pixel(0, 7), BACKGROUND);
    assert_eq!(natural.pixel(7, 8), tile_pixel(1, 7, 0));

    let stretched = tile_in_large_cell(r#"tilerendersize="grid""#);
    assert_eq!(stretched.pixel(0, 0), tile_pixel(1, 0, 0));
    assert_eq!(stretched.pixel(31, 15), tile_pixel(1, 7, 7));

    let fitted = tile_in_large_cell(r#"tilerendersize="grid" fillmode="preserve-aspect-fit""#);
    assert_eq!(fitted.pixel(7, 0), BACKGROUND);
    assert_eq!(fitted.pixel(8, 0), tile_pixel(1, 0, 0));
    assert_eq!(fitted.pixel(23, 15), tile_pixel(1, 7, 7));
    assert_eq!(fitted.pixel(24, 15), BACKGROUND);
}

#[test]
fn a_levels_background_repeats_from_its_pivot_to_the_levels_edges() {
    let repeat = r#""Repeat", "bgPivotX": 1, "bgPivotY": 1"#;
    let scratch = Scratch::with(PROJECT, r#""Cover""#, repeat);
    let image = draw_level(&scratch, "Yard");
    assert_eq!(image.pixel(31, 19), tall_pixel(9, 11));
    assert_eq!(image.pixel(2, 8), tall_pixel(0, 0));
    assert_eq!(image.pixel(1, 7), tall_pixel(9, 11));
    assert_eq!(image.pixel(32, 19), image.pixel(63, 47));
    assert_eq!(image.pixel(31, 20), image.pixel(63, 47));
}

#[test]
fn a_tile_that_covers_an_entity_is_magnified_and_cropped_around_the_pivot() {
    // The player is 8 by 16 pixels at 24, 0, with its pivot in the middle of its bottom edge.
    let image = draw_level(&Scratch::with(PROJECT, "FitInside", "Cover"), "Hall");
    assert_eq!(image.pixel(23, 0), BACKGROUND);
    assert_eq!(image.pixel(24, 0), tile_pixel(6, 2, 0));
    assert_eq!(image.pixel(31, 15), tile_pixel(6, 5, 7));
}

#[test]
fn a_tile_at_full_size_is_cropped_to_its_entity_or_reaches_out_of_it() {
    // The player is now 4 by 16 pixels at 26, 0.
    let shown = |mode: &str| {
        let scratch = Scratch::with(PROJECT, "FitInside", mode);
        scratch.replace(PROJECT, r#""width": 8"#, r#""width": 4"#);
        draw_level(&scratch, "Hall")
    };
    let cropped = shown("FullSizeCropped");
    assert_eq!(cropped.pixel(25, 8), BACKGROUND);
    assert_eq!(cropped.pixel(26, 7), BACKGROUND);
    assert_eq!(cropped.pixel(26, 8), tile_pixel(6, 2, 0));
    assert_eq!(cropped.pixel(29, 15), tile_pixel(6, 5, 7));
    assert_eq!(shown("FullSizeUncropped").pixel(24, 8), tile_pixel(6, 0, 0));
}
