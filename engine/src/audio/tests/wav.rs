//! WAV files as programs really write them.

use super::files::{
    assert_is_sweep, assert_loops_exactly, file, frames_of, frames_of_incomplete, refusal,
};
use crate::audio::frame::Frame;

/// Where `clean.wav` has the size of the file and the size of its samples.
const RIFF_SIZE: usize = 4;
const DATA_SIZE: usize = 40;

fn chunk(name: &[u8; 4], body: &[u8]) -> Vec<u8> {
    let size = (body.len() as u32).to_le_bytes();
    let padding = vec![0; body.len() % 2];
    [name, &size[..], body, &padding].concat()
}

fn riff(chunks: &[&[u8]]) -> Vec<u8> {
    chunk(b"RIFF", &[b"WAVE", &chunks.concat()[..]].concat())
}

/// The body of a format chunk, at 8000 Hz.
fn format(codec: u16, channels: u16, block_bytes: u16, bits: u16) -> Vec<u8> {
    let words = [codec, channels, 8000, 0, 0, 0, block_bytes, bits];
    words.map(u16::to_le_bytes).concat()
}

fn wav(format: &[u8], samples: &[u8]) -> Vec<u8> {
    riff(&[&chunk(b"fmt ", format), &chunk(b"data", samples)])
}

fn with_size(mut file: Vec<u8>, offset: usize, size: u32) -> Vec<u8> {
    file[offset..offset + 4].copy_from_slice(&size.to_le_bytes());
    file
}

fn clean_frames() -> Vec<Frame> {
    let frames = frames_of(&file("clean.wav"));
    assert_eq!(frames.len(), 800);
    assert_eq!(frames[1].left, 4064.0 / 32768.0);
    frames
}

#[test]
fn files_with_slips_in_their_headers_read_like_the_clean_one() {
    for name in [
        "riff-size-8-short",
        "data-size-2-long",
        "format-20-bytes",
        "piped",
    ] {
        let frames = frames_of(&file(&format!("{name}.wav")));
        assert!(frames == clean_frames(), "{name}");
    }
}

#[test]
fn sizes_that_are_slightly_off_or_unknown_lose_no_frame_and_add_none() {
    let clean = file("clean.wav");
    let tagged = riff(&[&clean[12..], &chunk(b"LIST", b"INFOodd")]);
    let expected = clean_frames();
    for original in [clean, tagged] {
        for data_size in [1600, 1598, 1601, 1602, 1644, 0, 0x7fff_f000, u32::MAX] {
            let file = with_size(original.clone(), DATA_SIZE, data_size);
            assert!(frames_of(&file) == expected, "{data_size}");
            for riff_size in [0, 36, 1644, u32::MAX] {
                let file = with_size(file.clone(), RIFF_SIZE, riff_size);
                assert!(frames_of(&file) == expected, "{data_size}, {riff_size}");
            }
        }
    }
}

#[test]
fn other_chunks_are_passed_over_wherever_they_are() {
    let clean = file("clean.wav");
    let format = &clean[12..36];
    let data = &clean[36..];
    let odd = chunk(b"note", b"the word data");
    let unpadded = &odd[..odd.len() - 1];
    let large_form = [
        b"RF64\xff\xff\xff\xffWAVE",
        &chunk(b"ds64", &[0; 28])[..],
        format,
    ];
    let files = [
        riff(&[&odd, format, &odd, data, &odd]),
        riff(&[unpadded, format, unpadded, data]),
        riff(&[data, format]),
        riff(&[format, data, &odd, &chunk(b"LIST", b"INFO")]),
        [&clean[..], b"TAG", &[b' '; 125]].concat(),
        [&clean[..], &[0; 4]].concat(),
        [
            &large_form.concat()[..],
            b"data\xff\xff\xff\xff",
            &data[8..],
        ]
        .concat(),
    ];
    for (index, file) in files.iter().enumerate() {
        assert!(frames_of(file) == clean_frames(), "file {index}");
    }
}

#[test]
fn a_file_that_is_cut_short_keeps_its_whole_frames() {
    let frames = frames_of_incomplete(&file("clean.wav")[..44 + 1001]);
    assert_eq!(frames, clean_frames()[..500]);
}

#[test]
fn every_kind_of_sample_is_read() {
    let extensible = [
        format(0xfffe, 1, 4, 32),
        vec![22, 0, 32, 0, 4, 0, 0, 0, 3, 0],
    ]
    .concat();
    let cases: [(Vec<u8>, &[u8], f32); 13] = [
        (format(1, 1, 1, 8), &[0x40], -0.5),
        (format(1, 1, 2, 12), &[0, 0xc0], -0.5),
        (format(1, 1, 0, 16), &[0, 0xc0], -0.5),
        (format(1, 1, 3, 24), &[0, 0, 0xc0], -0.5),
        (format(1, 1, 4, 24), &[0, 0, 0, 0xc0], -0.5),
        (format(1, 1, 4, 32), &[0, 0, 0, 0xc0], -0.5),
        (format(3, 1, 4, 32), &0.25_f32.to_le_bytes(), 0.25),
        (format(3, 1, 4, 32), &f32::NAN.to_le_bytes(), 0.0),
        (format(3, 1, 4, 32), &f32::INFINITY.to_le_bytes(), 1024.0),
        (format(3, 1, 8, 64), &0.25_f64.to_le_bytes(), 0.25),
        (format(6, 1, 1, 8), &[0xaa], 32_256.0 / 32_768.0),
        (format(7, 1, 1, 8), &[0x80], 32_124.0 / 32_768.0),
        (extensible, &0.25_f32.to_le_bytes(), 0.25),
    ];
    for (format, sample, level) in cases {
        let frames = frames_of(&wav(&format, sample));
        assert_eq!(frames, [Frame::new(level, level)], "{format:?}");
    }
    let stereo = wav(&format(1, 2, 2, 8), &[0x40, 0xc0]);
    assert_eq!(frames_of(&stereo), [Frame::new(-0.5, 0.5)]);
}

#[test]
fn ima_adpcm_is_the_same_tone_in_whole_blocks() {
    let frames = frames_of(&file("adpcm-ima.wav"));
    assert_eq!(frames.len(), 2 * 505);
    for (frame, clean) in frames.iter().zip(clean_frames()) {
        assert!((frame.left - clean.left).abs() < 0.02);
    }
}

#[test]
fn stereo_adpcm_of_both_kinds_is_read_and_loops() {
    for (name, block_frames) in [("sweep-ms.wav", 244), ("sweep-ima.wav", 249)] {
        let bytes = file(name);
        let frames = frames_of(&bytes);
        assert_eq!(frames.len(), 4 * block_frames);
        assert_is_sweep(&frames[..800], 8000, 0.01);
        assert_loops_exactly(&bytes, &[0..800, 300..700]);

        let short = frames_of(&bytes[..bytes.len() - 16]);
        assert_eq!(short, frames[..frames.len() - 16]);
    }
}

#[test]
fn what_cannot_be_played_is_named() {
    for (format, cause) in [
        (
            format(0x55, 2, 1, 0),
            "WAV holding MP3 (codec 0x0055), which",
        ),
        (format(0x1234, 2, 1, 0), "an unknown codec (codec 0x1234)"),
        (format(1, 6, 12, 16), "6 channels"),
        (format(1, 0, 0, 16), "0 channels"),
        (format(1, 1, 8, 64), "64-bit samples"),
        (format(0x11, 1, 256, 3), "3-bit ADPCM"),
        (format(2, 1, 0, 4), "no room for sound"),
        (vec![1, 0], "format chunk is too short"),
    ] {
        let said = refusal(&wav(&format, &[0; 100]));
        assert!(said.contains(cause), "{said}");
    }
}
