//! Assets that follow their files.

use crate::graphics::Shader;
use crate::text::decode;
use std::fmt::Debug;
use tierce_core::Result;

/// A loaded asset that follows its file when that is saved.
pub(crate) trait Reloadable: Debug + Send + 'static {
    /// Takes the file's new contents. After an error the old ones must still be in use.
    fn reload(&self, bytes: &[u8]) -> Result<()>;

    /// Whether the game still holds it.
    fn is_in_use(&self) -> bool;
}

impl Reloadable for Shader {
    fn reload(&self, bytes: &[u8]) -> Result<()> {
        self.replace(&decode(bytes)?);
        Ok(())
    }

    fn is_in_use(&self) -> bool {
        self.is_shared()
    }
}
