//! A BulletML file, ready to run: how it is loaded, and how it is stored in a replay.

use super::compile::compile;
use super::document::parse;
use super::element_slips::check_element;
use super::program::Program;
use super::reading::{FULL_READING_MARK, Reading, readings_differ};
use super::reference_slips::check_references;
use super::slips::Slips;
use crate::text::{line_and_column, read_limited};
use roxmltree::Document;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::path::Path;
use std::sync::Arc;
use tierce_core::{Error, ErrorKind, Result};

/// The largest source. Real patterns have a few kilobytes.
const MAX_BYTES: usize = 1 << 20;

/// A compiled BulletML pattern. Clones are cheap.
///
/// It serialises as its name and its source, so a replay whose setup holds it outlives the file.
#[derive(Clone)]
pub struct Pattern(Arc<Compiled>);

struct Compiled {
    name: String,
    /// It ends with [`FULL_READING_MARK`] if the narrow reading would give another program.
    source: String,
    program: Program,
    /// The error that kept the pattern from its full reading, if one did.
    full_reading_error: Option<Error>,
}

impl Pattern {
    /// Compiles a file of at most 1 MiB, in whatever encoding it declares, and logs its
    /// [warnings](Self::warnings).
    ///
    /// # Errors
    /// If it cannot be read or is not valid; the error has the line, the column and the cause.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let bytes = read_limited(path, MAX_BYTES)?;
        Self::from_bytes(&path.to_string_lossy(), &bytes)
    }

    /// Compiles a file's bytes, and logs its [warnings](Self::warnings). Errors call it `name`.
    ///
    /// # Errors
    /// As [`load`](Self::load).
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self> {
        let declared = xmldecl::parse(bytes).unwrap_or(encoding_rs::UTF_8);
        // A byte order mark overrides the declaration.
        let (source, ..) = declared.decode(bytes);
        Self::new(name, &source)
    }

    /// Compiles text, and logs its [warnings](Self::warnings). Errors call it `name`.
    ///
    /// # Errors
    /// As [`load`](Self::load).
    pub fn new(name: &str, source: &str) -> Result<Self> {
        let compiled = Compiled::fresh(name, source).map_err(|error| error.in_file(name))?;
        let pattern = Self(Arc::new(compiled));
        if log::log_enabled!(log::Level::Warn) {
            for warning in pattern.warnings() {
                log::warn!("{warning}");
            }
        }
        Ok(pattern)
    }

    /// The name that it was given, or its path.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Whatever in the pattern is ignored or overridden, such as a misspelt attribute, a second
    /// `<speed>` or an action that nothing refers to. Each warning has the file, the line, the column
    /// and the cause. After the first hundred, one more counts the rest.
    ///
    /// This reads the source again, so it costs about as much as compiling.
    pub fn warnings(&self) -> Vec<Error> {
        let source = &self.0.source;
        let document = parse_within_limit(source).expect("the source has been parsed before");
        let root = document.root_element();
        let reading = Reading::of_stored(source);

        let mut live = Vec::new();
        let mut slips = Slips::default();
        check_element(root, reading, &mut live, &mut slips);
        check_references(root, reading, &live, &mut slips);

        let errors = self.0.full_reading_error.iter().cloned();
        let warnings = errors.chain(slips.into_warnings(source));
        warnings
            .map(|warning| warning.in_file(self.name()))
            .collect()
    }

    #[inline]
    pub(crate) fn program(&self) -> &Program {
        &self.0.program
    }

    /// Adds to an error the place of the element that the operation at this address came from.
    pub(crate) fn locate(&self, error: Error, address: u32) -> Error {
        let offsets = &self.0.program.offsets;
        let offset = offsets.get(address as usize).copied().unwrap_or(0);
        let (line, column) = line_and_column(&self.0.source, offset as usize);
        error.in_file(self.name()).at(line, column)
    }
}

impl Compiled {
    /// Compiles a source that comes from its author, which gets the full reading.
    fn fresh(name: &str, source: &str) -> Result<Self> {
        let source = without_marks(source);
        let document = parse_within_limit(source)?;
        let root = document.root_element();

        let mut stored_source = source.to_owned();
        let mut full_reading_error = None;
        let program = match compile(root, Reading::Full) {
            Ok(program) => {
                if readings_differ(root) {
                    stored_source.push_str(FULL_READING_MARK);
                }
                program
            }
            // A pattern whose only errors are in what the narrow reading skips has always loaded.
            Err(error) => {
                full_reading_error = Some(error);
                compile(root, Reading::Narrow)?
            }
        };
        Ok(Self {
            name: name.to_owned(),
            source: stored_source,
            program,
            full_reading_error,
        })
    }

    /// Compiles a source that comes from a replay, as it was compiled when that was recorded.
    fn stored(name: &str, source: &str) -> Result<Self> {
        let document = parse_within_limit(source)?;
        let program = compile(document.root_element(), Reading::of_stored(source))?;
        Ok(Self {
            name: name.to_owned(),
            source: source.to_owned(),
            program,
            full_reading_error: None,
        })
    }
}

/// A source without the marks that it may have from being stored before.
fn without_marks(source: &str) -> &str {
    source.trim_end_matches(FULL_READING_MARK)
}

fn parse_within_limit(source: &str) -> Result<Document<'_>> {
    let written = source.strip_suffix(FULL_READING_MARK).unwrap_or(source);
    if written.len() > MAX_BYTES {
        return Err(Error::new(ErrorKind::Limit, "it is larger than 1 MiB"));
    }
    parse(written)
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

/// This logs no warnings, since whoever watches a replay cannot mend its patterns.
impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (name, source) = <(String, String)>::deserialize(deserializer)?;
        match Compiled::stored(&name, &source) {
            Ok(compiled) => Ok(Self(Arc::new(compiled))),
            Err(error) => Err(serde::de::Error::custom(error.in_file(name))),
        }
    }
}
