//! What stands in for the desktop in a build without the `window` feature: nothing ever opens.

use super::backend::{FullscreenMode, Platform};
use crate::graphics::Layout;
use tierce_core::{Error, ErrorKind, Result};

pub(crate) fn open_window(_: &str, _: Layout, _: FullscreenMode) -> Result<Box<dyn Platform>> {
    open_hidden()
}

pub(crate) fn open_hidden() -> Result<Box<dyn Platform>> {
    let cause = "this build cannot draw; use --headless, or build with the `window` feature";
    Err(Error::new(ErrorKind::Platform, cause))
}

pub(crate) fn show_error(_title: &str, _message: &str) {}
