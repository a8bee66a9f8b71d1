//! Loads a pattern for a command that runs in a terminal.

use crate::bullets::Pattern;
use std::io::Write;
use std::path::Path;
use tierce_core::internal::Printable;
use tierce_core::{Error, Result};

/// Loads a pattern and prints its warnings.
pub(super) fn load(file: &Path) -> Result<Pattern> {
    let pattern = Pattern::load(file)?;
    for warning in pattern.warnings() {
        print_warning(&warning);
    }
    Ok(pattern)
}

pub(super) fn print_warning(warning: &Error) {
    let _ = writeln!(std::io::stderr(), "warning: {}", Printable(warning));
}
