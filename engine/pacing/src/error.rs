//! The one error type of `tierce`, `tierce-core` and `tierce-pacing`.
//!
//! It lives here because all three crates share it, and the other two depend on this one. That is
//! why it has kinds that pacing itself never returns.

use std::fmt;
use std::path::{Path, PathBuf};

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The operating system refused to read or write a file.
    Io,
    /// A value or a file's content is not valid.
    Invalid,
    /// A file belongs to another game or to a newer version.
    Unsupported,
    /// A stated limit was passed.
    Limit,
    /// The simulation's state cannot be hashed or restored from a snapshot.
    State,
    /// A window, OpenGL or a device is not available.
    Platform,
    /// The game's code panicked.
    Panicked,
}

/// An error: its kind, its cause in words and, where there is one, the file at fault.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

/// Boxed, so that a `Result` that holds no error stays small.
#[derive(Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    cause: String,
    file: Option<PathBuf>,
    position: Option<Position>,
}

/// A place in a text. Both numbers count from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Position {
    line: u32,
    column: u32,
}

impl Error {
    /// An error of the given kind.
    pub fn new(kind: ErrorKind, cause: impl fmt::Display) -> Self {
        Self(Box::new(Details {
            kind,
            cause: cause.to_string(),
            file: None,
            position: None,
        }))
    }

    /// An error of the kind [`ErrorKind::Invalid`].
    pub fn invalid(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Invalid, cause)
    }

    /// Names the file at fault, unless one is named already.
    #[must_use]
    pub fn in_file(mut self, file: impl AsRef<Path>) -> Self {
        if self.0.file.is_none() {
            self.0.file = Some(file.as_ref().to_owned());
        }
        self
    }

    /// Names the line and the column at fault, both counted from 1.
    #[must_use]
    pub fn at(mut self, line: u32, column: u32) -> Self {
        self.0.position = Some(Position { line, column });
        self
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause in words, without the file's name.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// The file at fault, if one is named.
    pub fn file(&self) -> Option<&Path> {
        self.0.file.as_deref()
    }

    /// For `map_err`: an I/O error in `file`.
    pub fn io(file: &Path) -> impl FnOnce(std::io::Error) -> Self {
        move |error| Self::from(error).in_file(file)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.0.file, self.0.position) {
            (Some(file), Some(Position { line, column })) => {
                write!(f, "{}:{line}:{column}: ", file.display())?
            }
            (Some(file), None) => write!(f, "{}: ", file.display())?,
            (None, Some(Position { line, column })) => write!(f, "line {line}, column {column}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.0.cause)
    }
}

// `unwrap` and a `main` that returns an error print this form.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} ({:?})", self.0.kind)
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(ErrorKind::Io, error)
    }
}
