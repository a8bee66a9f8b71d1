//! The time at which a frame of the field is drawn.

use tierce::prelude::*;

#[derive(Clone, Copy)]
pub struct Moment {
    /// In ticks. It stands still while the scene is frozen.
    pub time: f32,
    /// Whether the player asked for less flash and shake.
    pub calm: bool,
}

impl Moment {
    /// Swings between -1 and 1, at this many radians a tick. When all is calm it stays at 0.
    pub fn pulse(self, speed: f32) -> f32 {
        if self.calm {
            return 0.0;
        }
        math::sin(self.time * speed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_pulses_when_all_is_calm() {
        let pulse = |calm| Moment { time: 3.0, calm }.pulse(0.5);
        assert!(pulse(false) > 0.9);
        assert_eq!(pulse(true), 0.0);
    }
}
