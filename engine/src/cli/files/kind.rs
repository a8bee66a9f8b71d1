//! The kinds of file that commands write, and how each is recognised.

use crate::runtime::FRAME_LOG_COLUMNS;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use tierce_core::internal::MAGIC;

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cli) enum Kind {
    Replay,
    Png,
    FrameLog,
    Video,
    /// A folder of numbered pictures.
    Frames,
    /// The folder of `explore`, which sets aside whatever is in its way.
    Findings,
}

impl Kind {
    /// Whether the file is an earlier output of this kind, and of one that is quickly made again.
    /// Only those are replaced without `--overwrite`.
    pub fn freely_replaces(self, file: &Path) -> bool {
        match self {
            Self::Png => starts_with(file, PNG_SIGNATURE),
            Self::FrameLog => starts_with(file, FRAME_LOG_COLUMNS.as_bytes()),
            _ => false,
        }
    }

    /// Why the file is not replaced.
    pub fn objection_to(self, file: &Path) -> &'static str {
        match self {
            Self::Png | Self::FrameLog if starts_with(file, MAGIC) => "it is a replay",
            Self::Png => "it is not a PNG",
            Self::FrameLog => "it is not a frame log",
            _ => "it exists already",
        }
    }

    pub fn is_folder(self) -> bool {
        matches!(self, Self::Frames | Self::Findings)
    }

    /// Whether it is written in place as the game runs, and not staged.
    pub fn can_be_streamed(self) -> bool {
        matches!(self, Self::Replay | Self::FrameLog)
    }
}

fn starts_with(file: &Path, signature: &[u8]) -> bool {
    // Opening a pipe would wait for ever.
    if !file.is_file() {
        return false;
    }
    let mut start = vec![0; signature.len()];
    let read = File::open(file).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && start == signature
}
