//! A BulletML file, ready to run.

use super::{compile::compile, program::Program};
use crate::{Error, ErrorKind, Result, text::read_limited};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{path::Path, sync::Arc};

const MOST_BYTES: usize = 1 << 20;

/// A compiled BulletML pattern. Clones are cheap.
///
/// It serialises as its name and its source, so a replay whose setup holds it outlives the file.
#[derive(Clone)]
pub struct Pattern(Arc<Compiled>);

struct Compiled {
    name: String,
    source: String,
    program: Program,
}

impl Pattern {
    /// Compiles a file of at most 1 MiB, in whatever encoding it declares.
    ///
    /// # Errors
    /// If it cannot be read or is not valid; the error has the line, the column and the cause.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::from_bytes(&path.to_string_lossy(), &read_limited(path, MOST_BYTES)?)
    }

    /// Compiles a file's bytes. Errors call it `name`.
    ///
    /// # Errors
    /// As [`load`](Self::load).
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self> {
        Self::new(
            name,
            &xmldecl::parse(bytes)
                .unwrap_or(encoding_rs::UTF_8)
                .decode(bytes)
                .0,
        )
    }

    /// Compiles text. Errors call it `name`.
    ///
    /// # Errors
    /// As [`load`](Self::load).
    pub fn new(name: &str, source: &str) -> Result<Self> {
        if source.len() > MOST_BYTES {
            return Err(Error::new(ErrorKind::Limit, "it is larger than 1 MiB").in_file(name));
        }
        let program = compile(source).map_err(|error| error.in_file(name))?;
        Ok(Self(Arc::new(Compiled {
            name: name.into(),
            source: source.into(),
            program,
        })))
    }

    /// The name that it was given, or its path.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub(super) fn program(&self) -> &Program {
        &self.0.program
    }

    /// Adds the place of an operation's element to an error.
    pub(super) fn locate(&self, error: Error, op: u32) -> Error {
        let offset = self
            .0
            .program
            .places
            .get(op as usize)
            .map_or(0, |&place| place as usize);
        let (line, column) = crate::text::line_and_column(&self.0.source, offset);
        error.in_file(self.name()).at(line, column)
    }
}

impl std::fmt::Debug for Pattern {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Pattern({:?})", self.name())
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.0.name, &self.0.source).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (name, source) = <(String, String)>::deserialize(deserializer)?;
        Self::new(&name, &source).map_err(serde::de::Error::custom)
    }
}
