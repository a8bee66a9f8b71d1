//! What is said of a file that cannot be played, or only in part.

use std::fmt::Display;
use std::io;
use symphonia::core::errors::Error as CodecError;
use tierce_core::Error;

/// What to do with a file of any other kind.
pub(super) const CONVERT: &str =
    "convert it to WAV or Ogg Vorbis, as `ffmpeg -i FILE out.ogg` does";

/// The warning for a file of which some is missing.
pub(super) const INCOMPLETE: &str = "it is cut short or damaged; only what is whole is played";

pub(super) fn invalid(format: &str, cause: impl Display) -> Error {
    Error::invalid(format_args!("it is not a valid {format} file: {cause}"))
}

pub(super) fn unreadable(format: &str, error: CodecError) -> Error {
    match error {
        CodecError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            invalid(format, "it ends before any sound")
        }
        other => invalid(format, other),
    }
}

/// `what` follows "it is".
pub(super) fn unsupported(what: impl Display) -> Error {
    Error::invalid(format_args!(
        "it is {what}, which cannot be played; {CONVERT}"
    ))
}

pub(super) fn needs_feature(format: &str, feature: &str) -> Error {
    Error::invalid(format_args!(
        "it is {format}, which needs the feature `{feature}` of `tierce`; turn that on in \
         Cargo.toml, or {CONVERT}"
    ))
}
