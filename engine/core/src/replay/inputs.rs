//! A chunk's inputs, as the changes from one tick to the next. Each chunk starts with nothing held.
//!
//! The changes are operations of one to five bytes. A byte below [`FIRST_WAIT`] is a channel, which
//! it switches between released and fully pressed.

use crate::input::{CHANNELS, FULLY_PRESSED, Levels, RELEASED};

/// From here to [`LAST_WAIT`]: the input as it stands lasts for 1 to 64 ticks.
const FIRST_WAIT: u8 = CHANNELS as u8;
const LAST_WAIT: u8 = 0xbf;
/// A channel and its level follow.
const SET_LEVEL: u8 = 0xc0;
/// Two `i16`s follow.
const SET_POINTER: u8 = 0xc1;

/// The most bytes that one tick takes: a level for every channel, the pointer and a wait.
pub(super) const MAX_TICK_BYTES: usize = CHANNELS * 3 + 5 + 1;

pub(super) struct InputEncoder {
    /// It is empty, or it ends in a wait.
    bytes: Vec<u8>,
    /// The input of the latest tick.
    previous: Levels,
}

impl InputEncoder {
    /// An encoder with room for this many ticks, whatever they hold.
    pub fn new(ticks: usize) -> Self {
        Self {
            bytes: Vec::with_capacity(ticks * MAX_TICK_BYTES),
            previous: Levels::default(),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Starts a new chunk.
    pub fn reset(&mut self) {
        self.bytes.clear();
        self.previous = Levels::default();
    }

    /// Adds a tick.
    pub fn push(&mut self, input: &Levels) {
        if *input == self.previous {
            self.lengthen_wait();
            return;
        }
        self.push_channels(input);
        if input.pointer != self.previous.pointer {
            self.bytes.push(SET_POINTER);
            for coordinate in input.pointer {
                self.bytes.extend(coordinate.to_le_bytes());
            }
        }
        self.bytes.push(FIRST_WAIT);
        self.previous = *input;
    }

    fn lengthen_wait(&mut self) {
        match self.bytes.last_mut() {
            Some(wait) if *wait < LAST_WAIT => *wait += 1,
            _ => self.bytes.push(FIRST_WAIT),
        }
    }

    fn push_channels(&mut self, input: &Levels) {
        for channel in 0..CHANNELS {
            let old = self.previous.channels[channel];
            let new = input.channels[channel];
            if new == toggled(old) {
                self.bytes.push(channel as u8);
            } else if new != old {
                self.bytes.extend([SET_LEVEL, channel as u8, new]);
            }
        }
    }
}

fn toggled(level: u8) -> u8 {
    if level == RELEASED {
        FULLY_PRESSED
    } else {
        RELEASED
    }
}

/// Replaces `inputs` with exactly `count` inputs. `None` unless the bytes hold just those.
pub(super) fn decode_inputs(
    mut bytes: &[u8],
    count: usize,
    inputs: &mut Vec<Levels>,
) -> Option<()> {
    inputs.clear();
    let mut levels = Levels::default();
    while inputs.len() < count {
        let ticks = apply_until_wait(&mut bytes, &mut levels)?;
        inputs.resize(inputs.len() + ticks, levels);
    }
    if inputs.len() != count || !bytes.is_empty() {
        return None;
    }
    Some(())
}

/// Applies changes up to the next wait and returns its ticks; `None` at the end or at nonsense.
pub(super) fn apply_until_wait(bytes: &mut &[u8], levels: &mut Levels) -> Option<usize> {
    loop {
        let operation = *bytes.split_off_first()?;
        match operation {
            ..FIRST_WAIT => {
                let level = &mut levels.channels[usize::from(operation)];
                *level = toggled(*level);
            }
            FIRST_WAIT..=LAST_WAIT => return Some(usize::from(operation - FIRST_WAIT) + 1),
            SET_LEVEL => {
                let [channel, level] = take(bytes)?;
                *levels.channels.get_mut(usize::from(channel))? = level;
            }
            SET_POINTER => {
                let x = i16::from_le_bytes(take(bytes)?);
                let y = i16::from_le_bytes(take(bytes)?);
                levels.pointer = [x, y];
            }
            _ => return None,
        }
    }
}

fn take<const LENGTH: usize>(bytes: &mut &[u8]) -> Option<[u8; LENGTH]> {
    let (taken, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*taken)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    /// A channel, its new level, perhaps a new pointer, and for how many ticks they last.
    fn change() -> impl Strategy<Value = (usize, u8, Option<[i16; 2]>, usize)> {
        let level = prop_oneof![Just(RELEASED), Just(FULLY_PRESSED), any::<u8>()];
        (0..CHANNELS, level, any::<Option<[i16; 2]>>(), 0..90_usize)
    }

    proptest! {
        #[test]
        fn any_inputs_come_back_as_they_went_in(changes in prop::collection::vec(change(), 0..20)) {
            let mut levels = Levels::default();
            let mut inputs = Vec::new();
            for (channel, level, pointer, ticks) in changes {
                levels.channels[channel] = level;
                levels.pointer = pointer.unwrap_or(levels.pointer);
                inputs.resize(inputs.len() + ticks, levels);
            }
            let mut encoder = InputEncoder::new(0);
            for input in &inputs {
                encoder.push(input);
            }
            let mut decoded = Vec::new();
            prop_assert!(decode_inputs(encoder.bytes(), inputs.len(), &mut decoded).is_some());
            prop_assert_eq!(decoded, inputs);
        }
    }
}
