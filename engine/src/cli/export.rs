//! `screenshot` and `export`.

use super::arguments::{ExportArguments, ScreenshotArguments};
use super::ffmpeg::{Encoder, VideoKind};
use super::output::{Exit, print_line, spare_replay};
use super::progress::Progress;
use crate::app::{Game, RulesVersion};
use crate::audio::{Audio, Mixer};
use crate::graphics::{Image, Layout};
use crate::play::{ShownReplay, warn_of_desync};
use crate::runtime::Offscreen;
use crate::storage::TemporaryFile;
use std::io::{BufWriter, Write};
use std::path::Path;
use tierce_core::{Error, ErrorKind, Result};

/// The view is shown this many ticks before the first picture, so that its particles are there.
const WARM_UP_TICKS: u32 = 180;

/// A GIF's delays are whole hundredths of a second, and browsers show a frame whose delay is under
/// two of them for ten.
const FASTEST_GIF_HZ: f64 = 50.0;

pub(super) fn screenshot(game: &Game, arguments: &ScreenshotArguments) -> Result<Exit> {
    let ScreenshotArguments { file, output, .. } = arguments;
    spare_replay(output, "give --output a PNG's name")?;
    let rules = game.rules_for(file);
    let mut replay = open_at(game, rules, file, arguments.tick)?;
    let [width, height] = pixel_size(rules.layout, arguments.scale);
    let mut offscreen = Offscreen::new(rules.layout, width, height)?;
    offscreen
        .draw(|canvas| replay.draw(canvas))?
        .save_png(output)?;
    warn_of_desync(file, replay.first_bad_tick());
    Ok(Exit::Success)
}

pub(super) fn export(game: &Game, arguments: &ExportArguments) -> Result<Exit> {
    let ExportArguments { file, output, .. } = arguments;
    let rules = game.rules_for(file);
    let replay = open_at(game, rules, file, arguments.from)?;
    let last_tick = last_tick(arguments, replay.info().playable_ticks())?;
    if holds_something(output) && !arguments.overwrite {
        let cause = "it exists already; --overwrite replaces it";
        return Err(Error::new(ErrorKind::Io, cause).in_file(output));
    }

    let format = Format::of(output);
    let mut ticks_per_frame = arguments.every.get();
    if format == Format::Gif {
        let tick_hz = replay.info().header.tick_rate().hz();
        let fewest_ticks = (tick_hz / FASTEST_GIF_HZ).ceil() as u32;
        ticks_per_frame = ticks_per_frame.max(fewest_ticks);
    }

    let pixels = pixel_size(rules.layout, arguments.scale);
    let mut clip = Clip {
        replay,
        offscreen: Offscreen::new(rules.layout, pixels[0], pixels[1])?,
        pixels,
        frames: (last_tick - arguments.from) / ticks_per_frame + 1,
        ticks_per_frame,
    };
    match format {
        Format::Pngs => clip.save_pngs(output)?,
        Format::Gif => clip.save_video(output, VideoKind::Gif)?,
        Format::Video => {
            let mut replay = open_at(game, rules, file, arguments.from)?;
            let samples = record_sound(replay.as_mut(), last_tick - arguments.from + 1)?;
            clip.save_video(output, VideoKind::WithSound(samples.path()))?;
        }
    }
    warn_of_desync(file, clip.replay.first_bad_tick());
    if arguments.to.is_none()
        && let Some(fatal) = &clip.replay.info().fatal_tick
    {
        log::warn!(
            "it stops before the fault at tick {}: {}",
            fatal.tick,
            fatal.fault.message
        );
    }
    print_line(format_args!(
        "wrote {} frames to {}",
        clip.frames,
        output.display()
    ))?;
    Ok(Exit::Success)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Pngs,
    Gif,
    Video,
}

impl Format {
    fn of(output: &Path) -> Self {
        match output.extension() {
            Some(_) if output.is_dir() => Self::Pngs,
            None => Self::Pngs,
            Some(extension) if extension.eq_ignore_ascii_case("gif") => Self::Gif,
            Some(_) => Self::Video,
        }
    }
}

fn last_tick(arguments: &ExportArguments, length: u32) -> Result<u32> {
    let from = arguments.from;
    let to = arguments.to.unwrap_or(length);
    if to < from || to > length {
        let cause = format!("it has {length} ticks, so none from {from} to {to}");
        return Err(Error::invalid(cause).in_file(&arguments.file));
    }
    Ok(to)
}

/// Whether it is a file, or a folder that is not empty.
fn holds_something(path: &Path) -> bool {
    match path.read_dir() {
        Ok(mut entries) => entries.next().is_some(),
        Err(_) => path.exists(),
    }
}

fn pixel_size(layout: Layout, scale: f64) -> [u32; 2] {
    let sides = layout.turned_size().to_array();
    sides.map(|side| (f64::from(side) * scale).round() as u32)
}

/// The replay at this tick, with its view warmed up.
fn open_at(
    game: &Game,
    rules: &RulesVersion,
    file: &Path,
    tick: u32,
) -> Result<Box<dyn ShownReplay>> {
    let mut replay = rules.ruleset.open(file, &game.assets, tick)?;
    let warm_up_ticks = tick.min(WARM_UP_TICKS);
    replay.seek(tick - warm_up_ticks)?;
    step_silently(replay.as_mut(), warm_up_ticks)?;
    Ok(replay)
}

fn step_silently(replay: &mut dyn ShownReplay, ticks: u32) -> Result<()> {
    for _ in 0..ticks {
        replay.step(&mut Audio::silent())?;
    }
    Ok(())
}

/// The part of a replay that is exported.
struct Clip {
    replay: Box<dyn ShownReplay>,
    offscreen: Offscreen,
    pixels: [u32; 2],
    frames: u32,
    ticks_per_frame: u32,
}

impl Clip {
    fn save_pngs(&mut self, folder: &Path) -> Result<()> {
        std::fs::create_dir_all(folder).map_err(Error::io(folder))?;
        self.draw_frames(&mut |number, image| {
            image.save_png(folder.join(format!("{number:06}.png")))
        })
    }

    fn save_video(&mut self, output: &Path, kind: VideoKind) -> Result<()> {
        let tick_hz = self.replay.info().header.tick_rate().hz();
        let frame_hz = tick_hz / f64::from(self.ticks_per_frame);
        let mut encoder = Encoder::start(output, kind, self.pixels, frame_hz)?;
        let drawn = self.draw_frames(&mut |_, image| encoder.add_frame(&image));
        // If ffmpeg has failed, that is the error to report, and not the pipe that it broke.
        encoder.finish()?;
        drawn
    }

    /// Hands each frame to `keep`, with its number.
    fn draw_frames(&mut self, keep: &mut dyn FnMut(u32, Image) -> Result<()>) -> Result<()> {
        let progress = Progress::new(self.frames.into());
        for number in 0..self.frames {
            if number > 0 {
                step_silently(self.replay.as_mut(), self.ticks_per_frame)?;
            }
            let image = self.offscreen.draw(|canvas| self.replay.draw(canvas))?;
            keep(number, image)?;
            progress.advance(1);
        }
        Ok(())
    }
}

/// Raw samples, in a file that goes when it is dropped.
fn record_sound(replay: &mut dyn ShownReplay, ticks: u32) -> Result<TemporaryFile> {
    let tick_hz = replay.info().header.tick_rate().hz();
    let samples_before =
        |tick: u32| (f64::from(tick) / tick_hz * f64::from(Mixer::SAMPLE_RATE)) as usize;

    let (mut audio, mut mixer) = Audio::with_mixer();
    let temporary = TemporaryFile::create_in(&std::env::temp_dir())?;
    let path = temporary.path();
    let mut file = BufWriter::new(&temporary.file);
    let mut samples = Vec::new();
    for tick in 0..ticks {
        samples.resize(samples_before(tick + 1) - samples_before(tick), [0.0; 2]);
        mixer.mix(&mut samples);
        file.write_all(bytemuck::cast_slice(&samples))
            .map_err(Error::io(path))?;
        audio.next_frame();
        replay.step(&mut audio)?;
    }
    file.flush().map_err(Error::io(path))?;
    drop(file);
    Ok(temporary)
}
