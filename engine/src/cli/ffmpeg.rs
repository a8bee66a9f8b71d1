//! Encodes a video by piping raw frames to the program `ffmpeg`.

use crate::audio::Mixer;
use crate::graphics::Image;
use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use tierce_core::{Error, ErrorKind, Result};

/// Common players take only 4:2:0 colour, which needs even sides.
const PAD_TO_EVEN_SIDES: &str = "pad=ceil(iw/2)*2:ceil(ih/2)*2";

/// ffmpeg turns RGB into video by the old standard BT.601 and does not say so, while players take
/// a large picture for BT.709. This converts by BT.709, and tags the frames with that.
const TO_BT709: &str = "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,\
    format=yuv420p,\
    setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";

/// Older versions of ffmpeg take the file's tags from these options, and not from the frames.
const BT709_TAGS: &str =
    "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv";

/// The kinds of file that keep those tags. Older kinds, such as AVI, are always taken for BT.601.
const TAGGED_EXTENSIONS: [&str; 5] = ["mp4", "m4v", "mov", "mkv", "webm"];

pub(super) enum VideoKind<'a> {
    /// The 256 colours that suit the frames best, as a picture.
    Palette,
    /// With the file of its palette.
    Gif(&'a Path),
    /// With the file of its raw samples.
    WithSound(&'a Path),
}

pub(super) struct Encoder<'a> {
    process: Child,
    output: &'a Path,
}

impl<'a> Encoder<'a> {
    pub fn start(
        output: &'a Path,
        kind: VideoKind,
        pixels: [u32; 2],
        frame_hz: f64,
    ) -> Result<Self> {
        let [width, height] = pixels;
        let mut command = Command::new("ffmpeg");
        command.args(["-v", "error", "-y"]);
        command.args(["-f", "rawvideo", "-pix_fmt", "rgba"]);
        command.args(["-s", &format!("{width}x{height}")]);
        command.args(["-r", &frame_hz.to_string()]);
        command.args(["-i", "-"]);
        match kind {
            VideoKind::Palette => {
                command.args(["-vf", "palettegen", "-update", "1"]);
            }
            VideoKind::Gif(palette) => {
                command.args(["-pattern_type", "none", "-f", "image2"]);
                command.arg("-i").arg(file_argument(palette));
                // Colours that were chosen for the clip look best when they are not dithered.
                command.args(["-lavfi", "paletteuse=dither=none"]);
            }
            VideoKind::WithSound(samples) => {
                command.args(["-f", "f32le", "-ar", &Mixer::SAMPLE_RATE.to_string()]);
                command.args(["-ac", "2", "-i"]).arg(file_argument(samples));
                add_picture_options(&mut command, output);
            }
        }
        command.arg(file_argument(output)).stdin(Stdio::piped());

        let process = command.spawn().map_err(|error| {
            let cause =
                format!("ffmpeg cannot be run ({error}); install it, or export to a folder");
            Error::new(ErrorKind::Io, cause)
        })?;
        Ok(Self { process, output })
    }

    pub fn add_frame(&mut self, image: &Image) -> Result<()> {
        let pipe = self
            .process
            .stdin
            .as_mut()
            .expect("it was started with a pipe");
        pipe.write_all(image.pixels.as_flattened())
            .map_err(Error::io(self.output))
    }

    /// Closes the pipe, and waits until the file is written.
    pub fn finish(mut self) -> Result<()> {
        if !self.process.wait()?.success() {
            let cause = "ffmpeg could not write it, for the reason above";
            return Err(Error::new(ErrorKind::Io, cause).in_file(self.output));
        }
        Ok(())
    }
}

fn add_picture_options(command: &mut Command, output: &Path) {
    let extension = output.extension().unwrap_or_default();
    let keeps_tags = TAGGED_EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known));
    if keeps_tags {
        command.args(["-vf", &format!("{PAD_TO_EVEN_SIDES},{TO_BT709}")]);
        command.args(BT709_TAGS.split(' '));
    } else {
        command.args(["-vf", PAD_TO_EVEN_SIDES]);
    }
    command.args(["-pix_fmt", "yuv420p"]);
}

/// With the prefix, a name that starts with a dash or has a colon is still a file's.
fn file_argument(path: &Path) -> OsString {
    let mut argument = OsString::from("file:");
    argument.push(path);
    argument
}
