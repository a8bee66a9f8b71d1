//! The two kinds of ADPCM that WAV files hold.
//!
//! Each sample is a *code* of four bits, which corrects a prediction by a multiple of a step that
//! grows and shrinks with the sound. Every *block* starts afresh from a header. `symphonia`'s codec
//! is not used, since it overflows on a damaged block and refuses a last one that is short.

use super::errors::invalid;
use tierce_core::Result;

/// Of a code.
pub(super) const BITS: u16 = 4;

/// IMA's steps, each about a tenth larger than the last.
const IMA_STEPS: [i16; 89] = [
    7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66,
    73, 80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449,
    494, 544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272,
    2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493,
    10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
/// How far a code of each magnitude moves along the steps.
const IMA_MOVES: [isize; 8] = [-1, -1, -1, -1, 2, 4, 6, 8];
/// In stereo, the channels take turns with this many bytes each.
const IMA_RUN_BYTES: usize = 4;

/// Microsoft's weights and factors are in units of one over this.
const MICROSOFT_ONE: i32 = 256;
/// The weights of the last sample and the one before it, of which a block chooses a pair.
const MICROSOFT_WEIGHTS: [[i32; 2]; 7] = [
    [256, 0],
    [512, -256],
    [0, 0],
    [192, 64],
    [240, 0],
    [460, -208],
    [392, -232],
];
/// What a code of each magnitude multiplies the step by.
const MICROSOFT_FACTORS: [i32; 9] = [230, 230, 230, 230, 307, 409, 512, 614, 768];
const MICROSOFT_SMALLEST_STEP: i32 = 16;
/// Far beyond any sample, and small enough that no product overflows.
const MICROSOFT_LARGEST_STEP: i32 = 1 << 21;

#[derive(Clone, Copy)]
pub(super) enum Adpcm {
    Ima,
    Microsoft,
}

impl Adpcm {
    /// For each channel.
    pub fn header_bytes(self) -> usize {
        match self {
            Self::Ima => 4,
            Self::Microsoft => 7,
        }
    }

    /// Adds the block's samples to `out`, as 16 bits with the channels interleaved.
    pub fn decode_block(self, block: &[u8], channels: usize, out: &mut Vec<u8>) -> Result<()> {
        let Some((header, codes)) = block.split_at_checked(self.header_bytes() * channels) else {
            return Ok(());
        };
        let mut planes = Vec::new();
        for channel in 0..channels {
            let plane = match self {
                Self::Ima => decode_ima(header, codes, channel, channels),
                Self::Microsoft => decode_microsoft(header, codes, channel, channels),
            };
            planes.push(plane.ok_or_else(|| invalid("WAV", "an ADPCM block is damaged"))?);
        }
        let frame_count = planes.iter().map(Vec::len).min().unwrap_or(0);
        for frame in 0..frame_count {
            for plane in &planes {
                out.extend(plane[frame].to_le_bytes());
            }
        }
        Ok(())
    }
}

fn clipped(sample: i32) -> i16 {
    sample.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

/// One channel's samples. `None` if the header makes no sense.
fn decode_ima(header: &[u8], codes: &[u8], channel: usize, channels: usize) -> Option<Vec<i16>> {
    let [low, high, step_index, _] = *header.as_chunks().0.get(channel)?;
    let mut sample = i16::from_le_bytes([low, high]);
    let mut step_index = usize::from(step_index);
    let mut samples = vec![sample];

    let own_runs = codes.chunks(IMA_RUN_BYTES).skip(channel).step_by(channels);
    for byte in own_runs.flatten() {
        for code in [byte & 0xf, byte >> 4] {
            // The highest bit is the sign.
            let magnitude = code & 7;
            let step = i32::from(*IMA_STEPS.get(step_index)?);
            let size = (2 * i32::from(magnitude) + 1) * step / 8;
            let correction = if code == magnitude { size } else { -size };
            sample = clipped(i32::from(sample) + correction);
            samples.push(sample);

            let moved = step_index.saturating_add_signed(IMA_MOVES[usize::from(magnitude)]);
            step_index = moved.min(IMA_STEPS.len() - 1);
        }
    }
    Some(samples)
}

/// One channel's samples. `None` if the header makes no sense.
fn decode_microsoft(
    header: &[u8],
    codes: &[u8],
    channel: usize,
    channels: usize,
) -> Option<Vec<i16>> {
    // The header has each of its four fields for every channel in turn.
    let (weight_indices, words) = header.split_at(channels);
    let word = |field: usize| i16::from_le_bytes(words.as_chunks().0[field * channels + channel]);
    let weights = MICROSOFT_WEIGHTS.get(usize::from(weight_indices[channel]))?;
    let mut step = i32::from(word(0));
    let mut last = word(1);
    let mut before_last = word(2);
    let mut samples = vec![before_last, last];

    let all_codes = codes.iter().flat_map(|byte| [byte >> 4, byte & 0xf]);
    for code in all_codes.skip(channel).step_by(channels) {
        // A code is from -8 to 7.
        let code = (code << 4).cast_signed() >> 4;
        let weighted = i32::from(last) * weights[0] + i32::from(before_last) * weights[1];
        before_last = last;
        last = clipped(weighted / MICROSOFT_ONE + i32::from(code) * step);
        samples.push(last);

        let factor = MICROSOFT_FACTORS[usize::from(code.unsigned_abs())];
        step =
            (step * factor / MICROSOFT_ONE).clamp(MICROSOFT_SMALLEST_STEP, MICROSOFT_LARGEST_STEP);
    }
    Some(samples)
}
