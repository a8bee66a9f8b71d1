//! Each kind of JPEG, each orientation, and damaged files.

use super::image::Image;

/// Each is 32 by 16 pixels, and shows [`QUARTERS`].
const BASELINE: &[u8] = include_bytes!("../../tests/data/baseline.jpg");
const PROGRESSIVE: &[u8] = include_bytes!("../../tests/data/progressive.jpg");
const GREY: &[u8] = include_bytes!("../../tests/data/grey.jpg");
const CMYK: &[u8] = include_bytes!("../../tests/data/cmyk.jpg");
/// The top left, top right, bottom left and bottom right.
const QUARTERS: [[u8; 3]; 4] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255; 3]];

#[track_caller]
fn assert_corners(image: &Image, expected: [[u8; 3]; 4]) {
    let (width, height) = image.size();
    let corners = [
        (0, 0),
        (width - 1, 0),
        (0, height - 1),
        (width - 1, height - 1),
    ];
    for ((x, y), color) in corners.into_iter().zip(expected) {
        let found = image.pixel(x, y).to_bytes();
        let is_near = (0..3).all(|channel| found[channel].abs_diff(color[channel]) < 12);
        assert!(is_near && found[3] == 255, "{found:?} for {color:?}");
    }
}

#[test]
fn baseline_progressive_grey_and_cmyk_files_are_read() {
    for bytes in [BASELINE, PROGRESSIVE, CMYK] {
        assert_corners(&Image::from_bytes(bytes).unwrap(), QUARTERS);
    }
    let greys = [76, 150, 29, 255].map(|grey| [grey; 3]);
    assert_corners(&Image::from_bytes(GREY).unwrap(), greys);
}

/// The baseline file with EXIF data in either byte order.
fn with_orientation(orientation: u8, is_big_endian: bool) -> Vec<u8> {
    let (start, end): (&[u8], &[u8]) = if is_big_endian {
        (b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[0; 6])
    } else {
        (b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[0; 7])
    };
    let marker = b"\xff\xd8\xff\xe1\0\x22Exif\0\0";
    [marker, start, &[orientation], end, &BASELINE[2..]].concat()
}

#[test]
fn a_photograph_is_turned_upright() {
    for (orientation, quarters, size) in [
        (1, [0, 1, 2, 3], (32, 16)),
        (2, [1, 0, 3, 2], (32, 16)),
        (3, [3, 2, 1, 0], (32, 16)),
        (4, [2, 3, 0, 1], (32, 16)),
        (5, [0, 2, 1, 3], (16, 32)),
        (6, [2, 0, 3, 1], (16, 32)),
        (7, [3, 1, 2, 0], (16, 32)),
        (8, [1, 3, 0, 2], (16, 32)),
        (99, [0, 1, 2, 3], (32, 16)),
    ] {
        let corners = quarters.map(|quarter| QUARTERS[quarter]);
        for is_big_endian in [false, true] {
            let image = Image::from_jpeg(&with_orientation(orientation, is_big_endian)).unwrap();
            assert_eq!(image.size(), size);
            assert_corners(&image, corners);
        }
    }
}

#[test]
fn a_damaged_file_gives_an_error_or_a_picture() {
    for bytes in [&with_orientation(6, true), PROGRESSIVE, GREY, CMYK] {
        let mut refused = 0;
        for index in 0..bytes.len() {
            refused += usize::from(Image::from_jpeg(&bytes[..index]).is_err());
            for byte in [0, 0xff, bytes[index] ^ 1] {
                let mut changed = bytes.to_vec();
                changed[index] = byte;
                refused += usize::from(Image::from_jpeg(&changed).is_err());
            }
        }
        assert!(refused > 100, "only {refused} were refused");
    }
}

#[test]
fn a_huge_size_is_refused_before_any_pixel_is_made() {
    let is_frame_marker = |pair: &[u8]| pair == b"\xff\xc0";
    let size_at = BASELINE.windows(2).position(is_frame_marker).unwrap() + 5;
    for (high_byte, cause) in [(0xff, "from 1 to 8192"), (0x20, "too short for its size")] {
        let mut bytes = BASELINE.to_vec();
        bytes[size_at..size_at + 4].copy_from_slice(&[high_byte, 0, high_byte, 0]);
        let error = Image::from_jpeg(&bytes).unwrap_err();
        assert!(error.cause().contains(cause), "{error}");
    }
}
