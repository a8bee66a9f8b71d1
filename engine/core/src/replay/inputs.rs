//! A chunk's inputs, as the changes from one tick to the next. Each chunk starts with nothing held.

use crate::input::{CHANNELS, Levels};

/// Bytes below this switch that channel between released and fully pressed.
const WAIT: u8 = CHANNELS as u8;
/// From `WAIT` up to here: the input as it stands lasts for 1 to 64 ticks.
const LAST_WAIT: u8 = 0xbf;
/// A channel and its level follow.
const LEVEL: u8 = 0xc0;
/// Two `i16`s follow.
const POINTER: u8 = 0xc1;

#[derive(Clone, Debug, Default)]
pub(super) struct Encoder {
    pub bytes: Vec<u8>,
    /// The next tick's operations.
    staged: Vec<u8>,
    /// What a reader of `bytes` and `staged` would have.
    decoded: Levels,
}

impl Encoder {
    /// Encodes the next tick, and returns its input as decoded from that.
    pub fn stage(&mut self, input: &Levels) -> Levels {
        if input.channels != self.decoded.channels {
            for ((&old, &new), channel) in
                self.decoded.channels.iter().zip(&input.channels).zip(0..)
            {
                match new {
                    _ if new == old => {}
                    _ if new == toggled(old) => self.staged.push(channel),
                    _ => self.staged.extend([LEVEL, channel, new]),
                }
            }
        }
        if input.pointer != self.decoded.pointer {
            self.staged.push(POINTER);
            self.staged
                .extend(input.pointer.map(i16::to_le_bytes).as_flattened());
        }
        self.staged.push(WAIT);
        next_span(&mut &self.staged[..], &mut self.decoded);
        self.decoded
    }

    /// Adds the staged tick to the chunk.
    pub fn commit(&mut self) {
        match self.bytes.last_mut() {
            Some(wait) if *wait < LAST_WAIT && self.staged == [WAIT] => *wait += 1,
            _ => self.bytes.extend(&self.staged),
        }
        self.staged.clear();
    }
}

fn toggled(level: u8) -> u8 {
    if level == 0 { u8::MAX } else { 0 }
}

/// Applies changes up to the next wait and returns its ticks; `None` at the end or at nonsense.
fn next_span(bytes: &mut &[u8], levels: &mut Levels) -> Option<usize> {
    loop {
        *bytes = match **bytes {
            [channel @ ..WAIT, ref rest @ ..] => {
                levels.channels[usize::from(channel)] =
                    toggled(levels.channels[usize::from(channel)]);
                rest
            }
            [wait @ WAIT..=LAST_WAIT, ref rest @ ..] => {
                *bytes = rest;
                return Some(usize::from(wait - WAIT) + 1);
            }
            [LEVEL, channel @ ..WAIT, level, ref rest @ ..] => {
                levels.channels[usize::from(channel)] = level;
                rest
            }
            [POINTER, a, b, c, d, ref rest @ ..] => {
                levels.pointer = [i16::from_le_bytes([a, b]), i16::from_le_bytes([c, d])];
                rest
            }
            _ => return None,
        };
    }
}

/// Replaces `out` with exactly `count` inputs. Returns whether the bytes held just those.
pub(super) fn decode(mut bytes: &[u8], count: usize, out: &mut Vec<Levels>) -> bool {
    out.clear();
    let mut levels = Levels::default();
    while out.len() < count {
        let Some(ticks) = next_span(&mut bytes, &mut levels) else {
            return false;
        };
        out.resize(out.len() + ticks, levels);
    }
    out.len() == count && bytes.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn any_inputs_come_back_as_they_went_in(
            changes in prop::collection::vec((0..CHANNELS, prop_oneof![Just(0), Just(255), any::<u8>()], any::<Option<[i16; 2]>>(), 0..90usize), 0..20),
        ) {
            let (mut levels, mut inputs, mut encoder, mut decoded) = (Levels::default(), vec![], Encoder::default(), vec![]);
            for (channel, level, pointer, ticks) in changes {
                levels.channels[channel] = level;
                levels.pointer = pointer.unwrap_or(levels.pointer);
                inputs.resize(inputs.len() + ticks, levels);
            }
            for input in &inputs {
                prop_assert_eq!(encoder.stage(input), *input);
                encoder.commit();
            }
            prop_assert!(decode(&encoder.bytes, inputs.len(), &mut decoded));
            prop_assert_eq!(decoded, inputs);
        }
    }
}
