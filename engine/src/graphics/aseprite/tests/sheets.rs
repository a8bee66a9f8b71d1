//! Tags, slices, and loading and reloading through the assets.

use super::writer::*;
use crate::graphics::aseprite::sheet::Aseprite;
use crate::storage::Assets;
use glam::vec2;
use tierce_core::TickRate;
use tierce_core::math::Rect;

/// Five frames of 100 ms, which is 6 ticks, and a tag `walk` over the middle three.
fn walk(direction: u8, repeats: u16) -> Aseprite {
    let mut file = File::new([1, 1], &[]);
    file.tag("walk", [1, 3], direction, repeats);
    for _ in 1..5 {
        file.frame(100);
    }
    file.load(None).unwrap()
}

#[test]
fn a_tag_plays_in_its_direction_as_often_as_it_repeats() {
    for (direction, repeats, frames, frames_once) in [
        (FORWARD, 0, [1, 2, 3, 1, 2, 3, 1, 2, 3], 3),
        (FORWARD, 2, [1, 2, 3, 1, 2, 3, 3, 3, 3], 6),
        (REVERSE, 0, [3, 2, 1, 3, 2, 1, 3, 2, 1], 3),
        (REVERSE, 1, [3, 2, 1, 1, 1, 1, 1, 1, 1], 3),
        (PING_PONG, 0, [1, 2, 3, 2, 1, 2, 3, 2, 1], 5),
        (PING_PONG, 1, [1, 2, 3, 3, 3, 3, 3, 3, 3], 3),
        (PING_PONG, 3, [1, 2, 3, 2, 1, 2, 3, 3, 3], 7),
        (PING_PONG_REVERSE, 2, [3, 2, 1, 2, 3, 3, 3, 3, 3], 5),
    ] {
        let sheet = walk(direction, repeats);
        for ticks in 0..54 {
            let expected = frames[ticks as usize / 6];
            let case = format!("direction {direction}, {repeats} repeats, tick {ticks}");
            assert_eq!(sheet.frame_index("walk", ticks), expected, "{case}");
        }
        assert_eq!(sheet.duration("walk").unwrap(), frames_once * 6);
    }
}

#[test]
fn a_looping_tag_can_be_played_once_and_a_file_needs_no_tag() {
    let sheet = walk(FORWARD, 0);
    assert_eq!(sheet.frame("walk", 18).id, sheet.still(1).id);
    assert_eq!(sheet.frame_once("walk", u32::MAX).id, sheet.still(3).id);
    assert_eq!(sheet.looped(54).id, sheet.still(4).id);
}

#[test]
fn each_frame_lasts_its_own_time_at_any_tick_rate() {
    let mut file = File::new([1, 1], &[]);
    file.tag("all", [0, 99], FORWARD, 0);
    file.frame(250);
    let sheet = file.load(None).unwrap().with_tick_rate(TickRate::of(20, 1));
    let frames = [1, 2, 6, 7].map(|ticks| sheet.frame_index("all", ticks));
    assert_eq!(frames, [0, 1, 1, 0]);
    assert_eq!(sheet.duration("all").unwrap(), 7);
}

#[test]
fn a_misspelt_tag_shows_the_first_frame_and_its_error_lists_the_tags() {
    let sheet = walk(FORWARD, 0);
    assert_eq!(sheet.frame_index("wlak", 20), 0);
    let error = sheet.duration("wlak").unwrap_err().to_string();
    let expected = r#"art.aseprite: it has no tag "wlak"; its tags are "walk""#;
    assert_eq!(error, expected);
}

#[test]
fn a_slice_is_measured_from_the_corner_of_the_frame_and_changes_at_its_keys() {
    let mut file = File::new([16, 16], &[]);
    let keys = [
        [1, 2, 3, 9, 8, 1, 2, 5, 4, 6, 7],
        [3, 4, 4, 1, 1, 0, 0, 1, 1, 0, 0],
    ];
    file.slice("box", &keys);
    let sheet = file.load(None).unwrap();
    let slice = |frame| sheet.slice("box", frame).unwrap();
    assert_eq!(slice(0).bounds, Rect::default());
    assert_eq!(slice(2).bounds, Rect::new(2.0, 3.0, 9.0, 8.0));
    assert_eq!(slice(2).center, Some(Rect::new(3.0, 5.0, 5.0, 4.0)));
    assert_eq!(slice(2).pivot, Some(vec2(8.0, 10.0)));
    assert_eq!(slice(3).bounds, Rect::new(4.0, 4.0, 1.0, 1.0));

    let panel = format!("{:?}", sheet.nine_slice("box").unwrap());
    assert!(panel.contains(&format!("center: {:?}", slice(1).center.unwrap())));
    assert!(panel.contains(&format!("region: {:?}", Some(slice(1).bounds))));
    let error = sheet.nine_slice("bx").unwrap_err();
    assert!(error.cause().ends_with(r#"its slices are "box""#));
}

#[test]
fn a_saved_file_shows_in_the_sheet_and_in_its_textures_and_a_damaged_one_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hero.aseprite");
    let mut file = File::new([1, 1], &[layer("")]);
    file.row(cel(0), &[RED]);
    std::fs::write(&path, file.to_bytes()).unwrap();

    let assets = Assets::folder(folder.path());
    let sheet = assets.aseprite("hero.aseprite").unwrap();
    let kept_frame = assets.aseprite("hero.aseprite").unwrap().still(0);
    let texture = assets.texture("hero.aseprite").unwrap();
    assets.reload();
    assert_eq!(pixels_of(&texture), [RED]);

    file.row(cel(0), &[GREEN]);
    file.tag("new", [1, 1], FORWARD, 0);
    file.frame(100);
    file.row(cel(0), &[BLUE]);
    let bytes = file.to_bytes();
    for saved in [&bytes[..], &bytes[..bytes.len() - 1]] {
        std::fs::write(&path, saved).unwrap();
        assets.reload();
        assert_eq!(pixels_of(&sheet.frame("new", 0)), [BLUE]);
        assert_eq!(pixels_of(&kept_frame), [GREEN]);
        assert_eq!(pixels_of(&texture), [GREEN]);
    }
}
