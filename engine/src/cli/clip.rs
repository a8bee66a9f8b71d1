//! Draws a part of a replay, one frame at a time, so that its length costs no memory.

use super::ffmpeg::{Encoder, VideoKind};
use super::files::{Kind, stop_if_interrupted};
use super::progress::Progress;
use crate::app::Game;
use crate::audio::{Audio, Mixer};
use crate::graphics::{Image, Layout};
use crate::play::ShownReplay;
use crate::runtime::Offscreen;
use crate::storage::TemporaryFolder;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use tierce_core::{Error, Result};

/// The view is shown this many ticks before the first picture, so that its particles are there.
const WARM_UP_TICKS: u32 = 180;

/// A GIF's colours are chosen from at most this many frames, spread evenly. Those are drawn twice.
const PALETTE_FRAMES: u32 = 120;

/// A picture such as `261224.png` may be named after a date. So from this number on, only those
/// that follow one another without a gap are taken for frames.
const FIRST_NUMBER_LIKE_DATE: u32 = 10_000;

/// The ticks that a clip shows.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub first_tick: u32,
    pub last_tick: u32,
    pub ticks_per_frame: u32,
}

impl Span {
    pub fn frames(self) -> u32 {
        (self.last_tick - self.first_tick) / self.ticks_per_frame + 1
    }
}

pub(super) struct Clip<'a> {
    game: &'a Game,
    file: &'a Path,
    pub replay: Box<dyn ShownReplay>,
    span: Span,
    offscreen: Offscreen,
    pixels: [u32; 2],
}

impl<'a> Clip<'a> {
    /// `replay` is the file, [opened](open_at) at the span's first tick.
    pub fn new(
        game: &'a Game,
        file: &'a Path,
        replay: Box<dyn ShownReplay>,
        span: Span,
        scale: f64,
    ) -> Result<Self> {
        let layout = game.rules_for(file).layout;
        let pixels = pixel_size(layout, scale);
        Ok(Self {
            game,
            file,
            replay,
            span,
            offscreen: Offscreen::new(layout, pixels[0], pixels[1])?,
            pixels,
        })
    }

    pub fn save_pngs(&mut self, folder: &Path) -> Result<()> {
        self.draw_frames(self.span, &mut |number, image| {
            image.save_png(folder.join(frame_name(number)))
        })
    }

    /// Given the frames only once, ffmpeg would keep them all until it had chosen their colours.
    pub fn save_gif(&mut self, output: &Path) -> Result<()> {
        let scratch = scratch_folder_beside(output)?;
        let palette = scratch.path().join("palette.png");
        let mut sample = self.span;
        sample.ticks_per_frame *= self.span.frames().div_ceil(PALETTE_FRAMES);
        self.encode(sample, &palette, VideoKind::Palette)?;
        self.rewind()?;
        self.encode(self.span, output, VideoKind::Gif(&palette))
    }

    pub fn save_video(&mut self, output: &Path) -> Result<()> {
        let scratch = scratch_folder_beside(output)?;
        let samples = scratch.path().join("samples");
        self.save_sound(&samples)?;
        self.rewind()?;
        self.encode(self.span, output, VideoKind::WithSound(&samples))
    }

    /// The replay is opened anew, so that its view keeps nothing from the first showing.
    fn rewind(&mut self) -> Result<()> {
        self.replay = open_at(self.game, self.file, self.span.first_tick)?;
        Ok(())
    }

    fn tick_hz(&self) -> f64 {
        self.replay.info().header.tick_rate().hz()
    }

    fn encode(&mut self, span: Span, output: &Path, kind: VideoKind) -> Result<()> {
        let frame_hz = self.tick_hz() / f64::from(span.ticks_per_frame);
        let mut encoder = Encoder::start(output, kind, self.pixels, frame_hz)?;
        let drawn = self.draw_frames(span, &mut |_, image| encoder.add_frame(&image));
        // If ffmpeg has failed, that is the error to report, and not the pipe that it broke.
        encoder.finish()?;
        drawn
    }

    /// Hands each frame to `keep`, with its number.
    fn draw_frames(
        &mut self,
        span: Span,
        keep: &mut dyn FnMut(u32, Image) -> Result<()>,
    ) -> Result<()> {
        let progress = Progress::new(span.frames().into());
        for number in 0..span.frames() {
            stop_if_interrupted()?;
            if number > 0 {
                step_silently(self.replay.as_mut(), span.ticks_per_frame)?;
            }
            let image = self.offscreen.draw(|canvas| self.replay.draw(canvas))?;
            keep(number, image)?;
            progress.advance(1);
        }
        Ok(())
    }

    /// Writes raw samples.
    fn save_sound(&mut self, path: &Path) -> Result<()> {
        let tick_hz = self.tick_hz();
        let samples_before =
            |tick: u32| (f64::from(tick) / tick_hz * f64::from(Mixer::SAMPLE_RATE)) as usize;

        let (mut audio, mut mixer) = Audio::with_mixer();
        let mut file = BufWriter::new(File::create(path).map_err(Error::io(path))?);
        let mut samples = Vec::new();
        for tick in 0..=self.span.last_tick - self.span.first_tick {
            stop_if_interrupted()?;
            samples.resize(samples_before(tick + 1) - samples_before(tick), [0.0; 2]);
            mixer.mix(&mut samples);
            file.write_all(bytemuck::cast_slice(&samples))
                .map_err(Error::io(path))?;
            audio.next_frame();
            self.replay.step(&mut audio)?;
        }
        file.flush().map_err(Error::io(path))
    }
}

/// The system's temporary folder may be in memory, and the sound of an hour takes over a gigabyte.
fn scratch_folder_beside(output: &Path) -> Result<TemporaryFolder> {
    let folder = output.parent().unwrap_or(output);
    TemporaryFolder::create_in(folder).map_err(Error::io(output))
}

fn frame_name(number: u32) -> String {
    format!("{number:06}.png")
}

/// Removes the frames that an export has left in a folder.
pub(super) fn remove_frames(folder: &Path) -> Result<()> {
    for number in 0.. {
        let frame = folder.join(frame_name(number));
        if Kind::Png.freely_replaces(&frame) {
            fs::remove_file(&frame).map_err(Error::io(&frame))?;
        } else if number >= FIRST_NUMBER_LIKE_DATE {
            break;
        }
    }
    Ok(())
}

pub(super) fn pixel_size(layout: Layout, scale: f64) -> [u32; 2] {
    let sides = layout.turned_size().to_array();
    sides.map(|side| (f64::from(side) * scale).round() as u32)
}

/// The replay at this tick, with its view warmed up.
pub(super) fn open_at(game: &Game, file: &Path, tick: u32) -> Result<Box<dyn ShownReplay>> {
    let ruleset = &game.rules_for(file).ruleset;
    let mut replay = ruleset.open(file, &game.assets, tick)?;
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
