//! `screenshot` and `export`.

use super::rules::Film;
use super::{Game, SUCCESS, arguments::Export, progress::Progress, say};
use crate::app::Offscreen;
use crate::audio::{Audio, Mixer};
use crate::graphics::{Image, Layout};
use crate::{Error, ErrorKind, Result, TickRate};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};

fn pixels(layout: Layout, scale: f64) -> [u32; 2] {
    layout
        .turned_size()
        .to_array()
        .map(|side| (f64::from(side) * scale).round() as u32)
}

fn offscreen(layout: Layout, scale: f64) -> Result<Offscreen> {
    let [width, height] = pixels(layout, scale);
    Offscreen::new(layout, width, height)
}

pub(super) fn screenshot(
    game: &Game,
    file: &Path,
    tick: u32,
    output: &Path,
    scale: f64,
) -> Result<u8> {
    if crate::replay::Info::read(output).is_ok() {
        return Err(Error::invalid(
            "it is a replay, and is left as it is; give --output a PNG's name",
        )
        .in_file(output));
    }
    let rules = game.rules_for(file);
    let mut film = rules.film(file, &game.assets, tick)?;
    offscreen(rules.format().0, scale)?
        .draw(|canvas| film.draw(canvas))?
        .save_png(output)?;
    film.check_sync(file);
    Ok(SUCCESS)
}

pub(super) fn export(game: &Game, arguments: &Export) -> Result<u8> {
    let &Export {
        ref file,
        ref output,
        from,
        every,
        scale,
        ..
    } = arguments;
    let rules = game.rules_for(file);
    let ((layout, rate), mut film) = (rules.format(), rules.film(file, &game.assets, from)?);
    let to = arguments.to.unwrap_or(film.length());
    if to < from || to > film.length() {
        return Err(Error::invalid(format_args!(
            "it has {} ticks, so none from {from} to {to}",
            film.length()
        ))
        .in_file(file));
    }
    let taken = output
        .read_dir()
        .map_or(output.exists(), |mut entries| entries.next().is_some());
    if taken && !arguments.overwrite {
        return Err(
            Error::new(ErrorKind::Io, "it exists already; --overwrite replaces it").in_file(output),
        );
    }

    let (mut offscreen, frames) = (offscreen(layout, scale)?, (to - from) / every + 1);
    let bar = Progress::new(frames.into());
    let mut shoot = |keep: &mut dyn FnMut(u32, Image) -> Result<()>| {
        (0..frames).try_for_each(|frame| {
            bar.advance(1);
            keep(frame, offscreen.draw(|canvas| film.draw(canvas))?)?;
            (0..every.get().min(to - from)).try_for_each(|_| film.step(&mut Audio::silent()))
        })
    };
    if output.is_dir() || output.extension().is_none() {
        std::fs::create_dir_all(output).map_err(Error::io(output))?;
        shoot(&mut |frame, image| image.save_png(output.join(format!("{frame:06}.png"))))?;
    } else {
        let is_gif = output
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("gif"));
        let sound = (!is_gif)
            .then(|| {
                record_sound(
                    &mut *rules.film(file, &game.assets, from)?,
                    to - from + 1,
                    rate,
                )
            })
            .transpose()?;
        let frame_hz = rate.hz() / f64::from(every.get());
        let mut ffmpeg = ffmpeg(output, pixels(layout, scale), frame_hz, sound.as_deref())
            .spawn()
            .map_err(|error| {
                Error::new(
                    ErrorKind::Io,
                    format_args!(
                        "ffmpeg cannot be run ({error}); install it, or export to a folder"
                    ),
                )
            })?;
        let written = ffmpeg.stdin.take().map_or(Ok(()), |mut pipe| {
            shoot(&mut |_, image| {
                pipe.write_all(image.pixels.as_flattened())
                    .map_err(Error::io(output))
            })
        });
        if !ffmpeg.wait()?.success() {
            return Err(Error::new(
                ErrorKind::Io,
                "ffmpeg could not write it, for the reason above",
            )
            .in_file(output));
        }
        written?;
    }
    bar.finish();
    film.check_sync(file);
    say(format_args!(
        "wrote {frames} frames to {}",
        output.display()
    ))
    .map(|()| SUCCESS)
}

/// Raw samples, in a file that goes when it is dropped.
fn record_sound(film: &mut dyn Film, ticks: u32, rate: TickRate) -> Result<tempfile::TempPath> {
    let (mut audio, mut mixer) = Audio::with_mixer();
    let (file, path) = tempfile::NamedTempFile::new()?.into_parts();
    let (mut file, mut buffer) = (BufWriter::new(file), Vec::new());
    let frames_before =
        |tick: u32| (f64::from(tick) / rate.hz() * f64::from(Mixer::SAMPLE_RATE)) as usize;
    for tick in 0..ticks {
        buffer.resize(frames_before(tick + 1) - frames_before(tick), [0.0; 2]);
        mixer.mix(&mut buffer);
        file.write_all(bytemuck::cast_slice(&buffer))
            .map_err(Error::io(&path))?;
        film.step(&mut audio)?;
    }
    file.flush().map_err(Error::io(&path))?;
    Ok(path)
}

fn ffmpeg(
    output: &Path,
    [width, height]: [u32; 2],
    frame_hz: f64,
    sound: Option<&Path>,
) -> Command {
    // With the prefix, a name that starts with a dash or has a colon is still a file's.
    let as_file = |path: &Path| {
        [Path::new("file:"), path]
            .map(Path::as_os_str)
            .join("".as_ref())
    };
    let mut command = Command::new("ffmpeg");
    command.args(
        format!("-v error -y -f rawvideo -pix_fmt rgba -s {width}x{height} -r {frame_hz} -i -")
            .split(' '),
    );
    match sound {
        // Common players take only 4:2:0 colour, which needs even sides.
        Some(sound) => command
            .args(format!("-f f32le -ar {} -ac 2 -i", Mixer::SAMPLE_RATE).split(' '))
            .arg(as_file(sound))
            .args([
                "-vf",
                "pad=ceil(iw/2)*2:ceil(ih/2)*2",
                "-pix_fmt",
                "yuv420p",
            ]),
        None => command.args([
            "-vf",
            "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none",
        ]),
    };
    command.arg(as_file(output)).stdin(Stdio::piped());
    command
}
