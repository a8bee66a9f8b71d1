//! Which files each command reads and writes, so that all are checked alike before it starts.

use super::arguments::{Arguments, Command};
use super::export::Format;
use super::files::{Kind, Output, is_same_file};
use super::play_arguments::{DisplayArguments, PlayArguments};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use tierce_core::Result;

#[derive(Default)]
pub(super) struct FileUses<'a> {
    inputs: Vec<&'a Path>,
    outputs: Vec<Output<'a>>,
    overwrite: bool,
}

impl<'a> FileUses<'a> {
    pub fn of(arguments: &'a Arguments, game_options: &'a BTreeMap<String, String>) -> Self {
        let mut uses = Self::default();
        // The engine does not know which of a game's own options name a file that it reads.
        for value in game_options.values() {
            let path = Path::new(value);
            if path.is_file() {
                uses.inputs.push(path);
            }
        }
        match &arguments.command {
            Some(command) => uses.add_command(command),
            None => uses.add_display(&arguments.display),
        }
        uses
    }

    /// Whether `--overwrite` was given to a command that writes nothing.
    pub fn has_idle_overwrite(&self) -> bool {
        self.overwrite && self.outputs.is_empty()
    }

    /// The whole paths of the outputs that exist already.
    pub fn replaced_files(&self) -> Vec<PathBuf> {
        let outputs = self.outputs.iter();
        outputs
            .filter_map(|output| output.path.canonicalize().ok())
            .collect()
    }

    pub fn writes_standard_output(&self) -> bool {
        self.outputs.iter().any(Output::is_standard_output)
    }

    /// Refuses an output that would destroy something, or that cannot be written.
    pub fn check(&self) -> Result<()> {
        for (index, output) in self.outputs.iter().enumerate() {
            if self.inputs.iter().any(|input| output.would_replace(input)) {
                return Err(output.refusal("it is being read, and is left as it is"));
            }
            for earlier in &self.outputs[..index] {
                if is_same_file(earlier.path, output.path) {
                    return Err(output.refusal(&format!("{} writes it", earlier.option)));
                }
            }
            output.check(self.overwrite)?;
        }
        Ok(())
    }

    fn add_command(&mut self, command: &'a Command) {
        match command {
            Command::Play(play) => {
                self.add_play(play);
                if play.headless {
                    self.outputs.retain(|output| output.kind != Kind::FrameLog);
                }
            }
            #[cfg(online)]
            Command::Host(host) => self.add_play(&host.own.play),
            #[cfg(online)]
            Command::Join(join) => self.add_play(&join.own.play),
            Command::Watch { file, display } => {
                self.inputs.push(file);
                self.add_display(display);
            }
            Command::Doctor(doctor) => {
                self.add_output(doctor.plot.as_deref(), Kind::Png, "--plot");
                self.add_display(&doctor.display);
            }
            Command::Rerecord(it) => {
                self.add_conversion(&it.file, &it.output, Kind::Replay, it.overwrite);
            }
            #[cfg(not(target_family = "wasm"))]
            Command::Shrink(it) => {
                self.add_conversion(&it.file, &it.output, Kind::Replay, it.overwrite);
            }
            #[cfg(not(target_family = "wasm"))]
            Command::Explore(it) => self.add_output(Some(&it.output), Kind::Findings, "--output"),
            Command::Screenshot(it) => {
                self.add_conversion(&it.file, &it.output, Kind::Png, it.overwrite);
            }
            Command::Export(it) => {
                let kind = match Format::of(&it.output) {
                    Format::Pngs => Kind::Frames,
                    Format::Gif | Format::Video => Kind::Video,
                };
                self.add_conversion(&it.file, &it.output, kind, it.overwrite);
            }
            Command::Verify(_)
            | Command::Info { .. }
            | Command::Dump { .. }
            | Command::Diff { .. } => {}
            #[cfg(feature = "bullets")]
            Command::Pattern(_) => {}
        }
    }

    fn add_conversion(&mut self, input: &'a Path, output: &'a Path, kind: Kind, overwrite: bool) {
        self.inputs.push(input);
        self.add_output(Some(output), kind, "--output");
        self.overwrite = overwrite;
    }

    fn add_play(&mut self, play: &'a PlayArguments) {
        self.add_output(play.record.as_deref(), Kind::Replay, "--record");
        self.add_display(&play.display);
    }

    fn add_display(&mut self, display: &'a DisplayArguments) {
        self.add_output(display.frame_log.as_deref(), Kind::FrameLog, "--frame-log");
        self.overwrite = display.overwrite;
    }

    fn add_output(&mut self, path: Option<&'a Path>, kind: Kind, option: &'static str) {
        if let Some(path) = path {
            self.outputs.push(Output { path, kind, option });
        }
    }
}
