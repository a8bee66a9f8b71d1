//! Exported videos, as other programs will play them.

use crate::desk::Desk;
use crate::process::{Process, succeed, wait_until};
use std::fs;
use std::os::unix::process::ExitStatusExt;
use tierce::graphics::Image;

fn desk_with_replay() -> Desk {
    let desk = Desk::with_display();
    let record = "play --headless --autopilot --seed 5 --ticks 200 --record a.replay";
    desk.run(0, record);
    desk
}

/// The values of these entries, one a line, for the file's pictures.
fn probe(desk: &Desk, entries: &str, file: &str) -> String {
    let format = "-v error -select_streams v -of default=noprint_wrappers=1:nokey=1";
    let arguments = format!("{format} -show_entries {entries} {file}");
    succeed(&mut desk.command("ffprobe", &arguments)).stdout
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn a_gif_takes_as_long_as_its_run_with_no_delay_that_a_browser_would_lengthen() {
    let desk = desk_with_replay();
    desk.run(0, "export a.replay --to 59 --scale 0.1 --output a.gif");
    let mut hundredths = Vec::new();
    for line in probe(&desk, "packet=duration", "a.gif").lines() {
        hundredths.push(line.parse::<u32>().unwrap());
    }
    assert!(hundredths.iter().all(|&delay| delay >= 2), "{hundredths:?}");
    let total: u32 = hundredths.iter().sum();
    assert!((99..=101).contains(&total), "{hundredths:?}");
}

/// The mean colour of a video's first frame, as the standard with this name decodes it.
fn decoded_color(desk: &Desk, file: &str, standard: &str) -> [f32; 3] {
    let filter = format!("scale=in_color_matrix={standard}:flags=accurate_rnd+full_chroma_int");
    let arguments = format!("-y -i {file} -vf {filter} -frames:v 1 decoded.png");
    succeed(&mut desk.command("ffmpeg", &arguments));
    mean_color(desk, "decoded.png")
}

fn mean_color(desk: &Desk, file: &str) -> [f32; 3] {
    let image = Image::from_png(&fs::read(desk.path(file)).unwrap()).unwrap();
    let (width, height) = image.size();
    let mut mean = [0.0; 3];
    for y in 0..height {
        for x in 0..width {
            for (channel, level) in mean.iter_mut().zip(image.pixel(x, y).to_bytes()) {
                *channel += f32::from(level) / (width * height) as f32;
            }
        }
    }
    mean
}

fn distance(a: [f32; 3], b: [f32; 3]) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum()
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn an_mp4_says_that_its_colours_are_bt709_and_they_are() {
    let desk = desk_with_replay();
    desk.run(0, "export a.replay --from 150 --to 150 --output a.mp4");
    let entries = "stream=color_range,color_space,color_transfer,color_primaries";
    assert_eq!(probe(&desk, entries, "a.mp4"), "tv\nbt709\nbt709\nbt709\n");

    desk.run(0, "screenshot a.replay --tick 150 --output drawn.png");
    let drawn = mean_color(&desk, "drawn.png");
    let as_tagged = distance(decoded_color(&desk, "a.mp4", "bt709"), drawn);
    let as_bt601 = distance(decoded_color(&desk, "a.mp4", "bt601"), drawn);
    assert!(as_tagged < as_bt601, "{as_tagged}, {as_bt601}");
}

/// The most memory that the game or its ffmpeg takes, in KiB.
fn peak_memory(desk: &Desk, arguments: &str) -> u64 {
    let mut timed = desk.command("time", "-f %M -o peak");
    let game = desk.game(arguments);
    succeed(timed.arg(game.get_program()).args(game.get_args()));
    desk.read("peak").trim().parse().unwrap()
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn a_gif_of_ten_times_the_length_takes_no_more_memory() {
    let desk = Desk::with_display();
    desk.run(0, "play --headless --ticks 400 --record a.replay");
    let short = peak_memory(&desk, "export a.replay --to 40 --output short.gif");
    let long = peak_memory(&desk, "export a.replay --to 400 --output long.gif");
    assert!(long < short * 5 / 4, "{short} and {long} KiB");
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn an_interrupted_export_leaves_no_file_and_keeps_the_old_one() {
    const SIGTERM: i32 = 15;
    let desk = Desk::with_display();
    desk.run(0, "play --headless --ticks 3000 --record a.replay");
    for name in ["old.mp4", "old.gif", "frames/000000.png"] {
        desk.write(&format!("out/{name}"), "precious");
    }
    let listing = || [desk.files("out"), desk.files("out/frames")].concat();
    let before = listing();
    for name in ["old.mp4", "old.gif", "frames", "new"] {
        let mut export = desk.game(&format!("export a.replay --overwrite --output out/{name}"));
        let mut export = Process::spawn(&mut export);
        wait_until("temporary files", || listing() != before);
        export.signal("TERM");
        assert_eq!(export.wait().signal(), Some(SIGTERM), "{name}");
        assert_eq!(listing(), before, "{name}");
    }
    for name in ["old.mp4", "old.gif", "frames/000000.png"] {
        assert_eq!(desk.read(&format!("out/{name}")), "precious");
    }
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn a_video_that_ffmpeg_refuses_keeps_the_old_file_and_names_it() {
    let desk = desk_with_replay();
    desk.write("a.nonsense", "precious");
    let printed = desk.run(3, "export a.replay --to 1 --overwrite --output a.nonsense");
    assert!(printed.contains("error: a.nonsense: ffmpeg"), "{printed}");
    assert_eq!(desk.read("a.nonsense"), "precious");
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn overwriting_a_folder_removes_its_old_frames_and_nothing_else() {
    let desk = desk_with_replay();
    desk.run(0, "export a.replay --to 4 --scale 0.1 --output frames");
    fs::rename(
        desk.path("frames/000002.png"),
        desk.path("frames/261224.png"),
    )
    .unwrap();
    desk.write("frames/000009.png", "not a picture");
    desk.run(
        0,
        "export a.replay --to 1 --scale 0.1 --output frames --overwrite",
    );
    let expected = ["000000.png", "000001.png", "000009.png", "261224.png"];
    let expected = expected.map(|name| desk.path("frames").join(name));
    assert_eq!(desk.files("frames"), expected);
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn a_video_of_several_files_arrives_whole_and_replaces_none_unasked() {
    let desk = desk_with_replay();
    let export = "export a.replay --to 1 --scale 0.1 --output v.m3u8";
    desk.write("v0.ts", "precious");
    assert!(desk.run(3, export).contains("v0.ts: it is in the way"));
    assert_eq!(desk.read("v0.ts"), "precious");
    desk.run(0, &format!("{export} --overwrite"));
    assert!(probe(&desk, "stream=width", "v.m3u8").contains("64"));
}
