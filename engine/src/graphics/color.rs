//! Colours.

/// An sRGB colour with opacity, eight bits a channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color([u8; 4]);

impl Color {
    /// Black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// White, which as a tint changes nothing.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Fully transparent.
    pub const CLEAR: Self = Self([0; 4]);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    /// From red, green, blue and opacity.
    pub const fn from_bytes(rgba: [u8; 4]) -> Self {
        Self(rgba)
    }

    /// An opaque colour from channels between 0 and 1.
    #[inline]
    pub fn rgb(red: f32, green: f32, blue: f32) -> Self {
        Self([red, green, blue, 1.0].map(|channel| (channel * 255.0 + 0.5) as u8))
    }

    /// An opaque colour from a hue in turns, and a saturation and a value between 0 and 1.
    pub fn hsv(hue: f32, saturation: f32, value: f32) -> Self {
        let [red, green, blue] = [0.0, 2.0 / 3.0, 1.0 / 3.0].map(|shift: f32| {
            let pure = (((hue + shift).rem_euclid(1.0) * 6.0 - 3.0).abs() - 1.0).clamp(0.0, 1.0);
            value * (1.0 - saturation * (1.0 - pure))
        });
        Self::rgb(red, green, blue)
    }

    /// Red, green, blue and opacity.
    #[inline]
    pub const fn to_bytes(self) -> [u8; 4] {
        self.0
    }

    /// With its opacity multiplied by `opacity`.
    #[must_use]
    #[inline]
    pub fn fade(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity + 0.5) as u8])
    }

    /// A share of the way, from 0 to 1, towards another colour.
    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share.clamp(0.0, 1.0) + 0.5) as u8
        }))
    }

    #[cfg(feature = "window")]
    pub(crate) fn premultiplied(self) -> [u8; 4] {
        let [red, green, blue, alpha] = self.0;
        let scale = |channel: u8| ((u16::from(channel) * u16::from(alpha) + 127) / 255) as u8;
        [scale(red), scale(green), scale(blue), alpha]
    }
}
