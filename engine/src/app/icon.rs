//! The icon of a game's window.

use crate::graphics::Image;
use crate::platform::Platform;
use crate::storage::Assets;
use tierce_core::{Error, ErrorKind, Result};

/// No system shows a larger icon, and an X server may refuse one.
const LONGEST_SIDE: u32 = 1024;

/// Gives a window its icon. As a closure, it links no decoder into a game that has none.
pub(crate) type ShowIcon = Box<dyn Fn(&Assets, &mut dyn Platform) + Send + Sync>;

/// An icon that cannot be read is a warning, since the game can be played without it.
pub(super) fn icon_from(path: String) -> ShowIcon {
    Box::new(move |assets, window| match assets.load(&path, decode) {
        Ok(image) => window.set_icon(&image),
        Err(error) => log::warn!("the window has no icon: {error}"),
    })
}

fn decode(bytes: &[u8]) -> Result<Image> {
    let image = Image::from_png(bytes)?;
    let (width, height) = image.size();
    if width > LONGEST_SIDE || height > LONGEST_SIDE {
        let cause =
            format!("it is {width}×{height} pixels; an icon's sides can be at most {LONGEST_SIDE}");
        return Err(Error::new(ErrorKind::Limit, cause));
    }
    Ok(image)
}
