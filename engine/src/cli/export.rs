//! `screenshot` and `export`.

use super::arguments::{ExportArguments, ScreenshotArguments};
use super::clip::{Clip, Span, open_at, pixel_size, remove_frames};
use super::files::{StagedOutput, save_png, write_folder};
use super::output::{Exit, print_line};
use crate::app::Game;
use crate::play::warn_of_desync;
use crate::runtime::Offscreen;
use std::path::Path;
use tierce_core::internal::Printable;
use tierce_core::{Error, Result};

/// A GIF's delays are whole hundredths of a second, and browsers show a frame whose delay is under
/// two of them for ten.
const FASTEST_GIF_HZ: f64 = 50.0;

pub(super) fn screenshot(game: &Game, arguments: &ScreenshotArguments) -> Result<Exit> {
    let ScreenshotArguments { file, output, .. } = arguments;
    let layout = game.rules_for(file).layout;
    let mut replay = open_at(game, file, arguments.tick)?;
    let [width, height] = pixel_size(layout, arguments.scale);
    let mut offscreen = Offscreen::new(layout, width, height)?;
    let image = offscreen.draw(|canvas| replay.draw(canvas))?;
    save_png(&image, output)?;
    warn_of_desync(file, replay.first_bad_tick());
    Ok(Exit::Success)
}

pub(super) fn export(game: &Game, arguments: &ExportArguments) -> Result<Exit> {
    let ExportArguments { file, output, .. } = arguments;
    let replay = open_at(game, file, arguments.from)?;
    let format = Format::of(output);
    let mut span = Span {
        first_tick: arguments.from,
        last_tick: last_tick(arguments, replay.info().playable_ticks())?,
        ticks_per_frame: arguments.every.get(),
    };
    if format == Format::Gif {
        let tick_hz = replay.info().header.tick_rate().hz();
        let fewest_ticks = (tick_hz / FASTEST_GIF_HZ).ceil() as u32;
        span.ticks_per_frame = span.ticks_per_frame.max(fewest_ticks);
    }

    let mut clip = Clip::new(game, file, replay, span, arguments.scale)?;
    let video = StagedOutput::new(output, arguments.overwrite);
    match format {
        Format::Pngs => {
            let make_room = || remove_frames(output);
            write_folder(output, |staged| clip.save_pngs(staged), make_room)?;
        }
        Format::Gif => video.write(|staged| clip.save_gif(staged))?,
        Format::Video => video.write(|staged| clip.save_video(staged))?,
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
        span.frames(),
        Printable(output.display())
    ))?;
    Ok(Exit::Success)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Pngs,
    Gif,
    Video,
}

impl Format {
    pub fn of(output: &Path) -> Self {
        let ends_in_slash = output.to_string_lossy().ends_with(std::path::is_separator);
        match output.extension() {
            Some(_) if ends_in_slash || output.is_dir() => Self::Pngs,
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
