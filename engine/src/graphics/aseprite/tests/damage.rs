//! A damaged file gives an error or a picture, and never a panic.

use super::writer::*;
use crate::graphics::aseprite::sheet::Aseprite;
use tierce_core::{ErrorKind, Result};

/// A file with every kind of chunk that is read.
fn busy_file() -> File {
    let [group, tilemap] = [(GROUP, 0), (TILEMAP, 1)].map(|(kind, depth)| Layer {
        kind,
        depth,
        ..layer("part")
    });
    let mut file = File::new([4, 2], &[layer("back"), group, tilemap]);
    file.has_composed_groups = true;
    file.palette(0, &[RED, GREEN]);
    file.tileset(&[[CLEAR; 4], [BLUE; 4]]);
    file.tag("tag", [0, 1], PING_PONG, 3);
    file.slice("box", &[[0, 0, 0, 4, 2, 1, 1, 1, 1, 0, 0]]);
    file.row(cel(0), &[RED, GREEN]);
    file.tiles(cel(2), &[1, 1 | SWAP_AXES]);
    file.frame(50);
    file.link(cel(0), 0);
    file
}

fn load_and_play(bytes: &[u8]) -> Result<()> {
    let sheet = Aseprite::new("art.aseprite".into(), bytes, None)?;
    for ticks in [0, 7, u32::MAX] {
        sheet.frame("tag", ticks);
        sheet.looped(ticks);
    }
    sheet.nine_slice("box")?;
    Ok(())
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_refused() {
    let bytes = busy_file().to_bytes();
    load_and_play(&bytes).unwrap();
    for length in 0..bytes.len() {
        assert!(load_and_play(&bytes[..length]).is_err(), "{length} bytes");
    }
}

#[test]
fn changed_bytes_give_an_error_or_a_sheet() {
    let bytes = busy_file().to_bytes();
    let mut refused = 0;
    for change in [&[0][..], &[1], &[2], &[0x80], &[0xff], &[0; 4], &[0xff; 4]] {
        for start in 0..=bytes.len() - change.len() {
            let mut changed = bytes.clone();
            changed[start..start + change.len()].copy_from_slice(change);
            if load_and_play(&changed).is_err() {
                refused += 1;
            }
        }
    }
    assert!(refused > bytes.len(), "only {refused} were refused");
}

#[test]
fn huge_sizes_are_refused_before_any_pixel_is_made() {
    let assert_refused = |file: File, cause: &str| {
        let error = file.load(None).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
        assert!(error.cause().contains(cause), "{error}");
    };
    assert_refused(File::new([u16::MAX; 2], &[]), "from 1 to 8192");
    assert_refused(File::new([1, 1], &[layer(""); 2000]), "2000 layers");

    let mut long = File::new([8192; 2], &[]);
    long.frame(100);
    assert_refused(long, "its frames have more than");

    let mut linked = File::new([1, 1], &[layer(""); 2]);
    for layer in 0..2 {
        linked.row(cel(layer), &[CLEAR; 60_000]);
    }
    for _ in 0..4000 {
        linked.frame(100);
        linked.link(cel(0), 0);
        linked.link(cel(1), 0);
    }
    assert_refused(linked, "its layers have more than");
}
