//! Colours, and the ways to make and mix them.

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
        Self([red, green, blue, 1.0].map(|channel| nearest_byte(channel * 255.0)))
    }

    /// An opaque colour from a hue in turns, and a saturation and a value between 0 and 1.
    pub fn hsv(hue: f32, saturation: f32, value: f32) -> Self {
        let red = hsv_channel(hue, saturation, value);
        let green = hsv_channel(hue + 2.0 / 3.0, saturation, value);
        let blue = hsv_channel(hue + 1.0 / 3.0, saturation, value);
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
        Self([red, green, blue, nearest_byte(f32::from(alpha) * opacity)])
    }

    /// A share of the way, from 0 to 1, towards another colour.
    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self(std::array::from_fn(|channel| {
            let from = f32::from(self.0[channel]);
            let to = f32::from(other.0[channel]);
            nearest_byte(from + (to - from) * share)
        }))
    }

    /// With red, green and blue multiplied by the opacity, which is how the GPU holds colours.
    #[cfg(feature = "window")]
    pub(crate) fn premultiplied(self) -> [u8; 4] {
        let [red, green, blue, alpha] = self.0;
        // Adding 127 rounds the quotient to the nearest.
        let scale = |channel: u8| ((u16::from(channel) * u16::from(alpha) + 127) / 255) as u8;
        [scale(red), scale(green), scale(blue), alpha]
    }
}

/// Rounds, and keeps the result from 0 to 255. NaN becomes 0.
#[inline]
fn nearest_byte(value: f32) -> u8 {
    (value + 0.5) as u8
}

/// One channel of a colour whose hue is `turns` past the hue at which that channel is purest.
fn hsv_channel(turns: f32, saturation: f32, value: f32) -> f32 {
    let sixths_from_opposite = (turns.rem_euclid(1.0) * 6.0 - 3.0).abs();
    // It is off within a sixth of a turn of the opposite hue, and fully on past two sixths.
    let saturated = (sixths_from_opposite - 1.0).clamp(0.0, 1.0);
    value * (1.0 - saturation * (1.0 - saturated))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hues_run_from_red_through_green_to_blue() {
        assert_eq!(Color::hsv(0.0, 1.0, 1.0), Color::hex(0xff0000));
        assert_eq!(Color::hsv(1.0 / 3.0, 1.0, 1.0), Color::hex(0x00ff00));
        assert_eq!(Color::hsv(-1.0 / 3.0, 1.0, 1.0), Color::hex(0x0000ff));
    }

    #[test]
    fn numbers_out_of_range_stop_at_its_ends() {
        let color = Color::rgb(f32::INFINITY, -1.0, f32::NAN);
        assert_eq!(color, Color::hex(0xff0000));
        assert_eq!(color.fade(f32::INFINITY), color);
        assert_eq!(color.fade(f32::NAN).to_bytes(), [255, 0, 0, 0]);
        assert_eq!(color.mix(Color::WHITE, f32::INFINITY), Color::WHITE);
        assert_eq!(color.mix(Color::WHITE, -1.0), color);
    }
}
