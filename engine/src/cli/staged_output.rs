//! The output of a command that makes one replay from another. It never takes the input's place.

use crate::storage::TemporaryFile;
use std::path::{Path, PathBuf};
use tierce_core::replay::Destination;
use tierce_core::{Error, ErrorKind, Result};

/// A temporary file beside the output, which takes the output's place once it is whole. Dropping it
/// removes it, so a failure leaves no partial file and keeps any old one.
pub(super) struct StagedOutput {
    temporary: TemporaryFile,
    target: PathBuf,
    may_replace: bool,
}

impl StagedOutput {
    pub fn create(input: &Path, output: &Path, overwrite: bool) -> Result<Self> {
        // Through a link and not over it, as `play --record` does.
        let target = output
            .canonicalize()
            .or_else(|_| std::path::absolute(output));
        let target = target.map_err(Error::io(output))?;
        let may_replace = check_replacing(input, &target, overwrite);
        let may_replace = may_replace.map_err(|error| error.in_file(output))?;

        let folder = target.parent().unwrap_or(&target);
        let temporary = TemporaryFile::create_in(folder).map_err(Error::io(output))?;
        Ok(Self {
            temporary,
            target,
            may_replace,
        })
    }

    pub fn destination(&self) -> Result<Destination> {
        Destination::overwrite(self.temporary.path())
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn write(&self, replay: &[u8]) -> Result<()> {
        std::fs::write(self.temporary.path(), replay).map_err(Error::io(&self.target))
    }

    pub fn commit(self) -> Result<()> {
        if !self.may_replace && self.target.symlink_metadata().is_ok() {
            let cause = "it has appeared meanwhile, and is left as it is";
            return Err(Error::new(ErrorKind::Io, cause).in_file(&self.target));
        }
        let moved = self.temporary.move_to(&self.target);
        moved.map_err(Error::io(&self.target))
    }
}

/// Returns whether whatever is at the target may be replaced, and refuses a file that may not.
fn check_replacing(input: &Path, target: &Path, overwrite: bool) -> Result<bool> {
    let Ok(existing) = target.metadata() else {
        return Ok(overwrite);
    };
    let input = input.canonicalize().map_err(Error::io(input))?;
    let cause = if input == target {
        "it is the replay that is being read; give --output another file"
    } else if !existing.is_file() {
        "it is not a file"
    } else if existing.len() > 0 && !overwrite {
        "it exists already, and is left as it is; --overwrite replaces it"
    } else {
        return Ok(true);
    };
    Err(Error::new(ErrorKind::Io, cause))
}
