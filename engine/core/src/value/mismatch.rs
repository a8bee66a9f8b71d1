//! Why stored bytes cannot be read into a type, and where in the value that showed.

use std::fmt;

/// The error of reading a stored value. It prints as ``at `stages[2].boss`: invalid type...``.
#[derive(Debug)]
pub(crate) struct Mismatch(Box<Details>);

#[derive(Debug)]
struct Details {
    /// Grows at its front as the error passes out through the values around it.
    path: String,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    /// The type has a field, at the end of the path, that the stored value lacks.
    MissingField,
    Other(String),
}

impl Mismatch {
    pub(super) fn new(cause: impl fmt::Display) -> Self {
        Self::with_cause(Cause::Other(cause.to_string()))
    }

    fn with_cause(cause: Cause) -> Self {
        Self(Box::new(Details {
            path: String::new(),
            cause,
        }))
    }

    pub(super) fn in_field(mut self, name: &str) -> Self {
        self.0.path.insert_str(0, &format!(".{name}"));
        self
    }

    pub(super) fn in_item(mut self, index: usize) -> Self {
        self.0.path.insert_str(0, &format!("[{index}]"));
        self
    }

    pub fn is_missing_field(&self) -> bool {
        matches!(self.0.cause, Cause::MissingField)
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.0.path.trim_start_matches('.');
        match &self.0.cause {
            Cause::MissingField => write!(f, "the field `{path}` is missing"),
            Cause::Other(cause) if path.is_empty() => f.write_str(cause),
            Cause::Other(cause) => write!(f, "at `{path}`: {cause}"),
        }
    }
}

impl std::error::Error for Mismatch {}

impl serde::de::Error for Mismatch {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::new(cause)
    }

    fn missing_field(name: &'static str) -> Self {
        Self::with_cause(Cause::MissingField).in_field(name)
    }
}

impl From<postcard::Error> for Mismatch {
    fn from(error: postcard::Error) -> Self {
        Self::new(error)
    }
}
