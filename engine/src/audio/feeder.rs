//! Mixes ahead on the game's thread, for a device that plays buffers at times that it is given.
//!
//! Web Audio is such a device. Once a game frame, the feeder mixes the sound that follows its last
//! buffer, up to the *lead* beyond the device's clock. A short lead is heard sooner, but one that
//! runs out before the next game frame leaves a gap. So it follows the longest step that the clock
//! has lately made between two feeds, which covers slow frames and devices with large buffers alike.

use super::frame::OUTPUT_RATE;
use super::mixer::Mixer;

/// Buffers start and end on whole blocks. A block's time is exact in binary, so no browser can round
/// the start of one buffer differently from the end of the last.
const BLOCKS_A_SECOND: u32 = 128;
const BLOCK_FRAMES: usize = (OUTPUT_RATE / BLOCKS_A_SECOND) as usize;
const _: () = assert!(OUTPUT_RATE.is_multiple_of(BLOCKS_A_SECOND));

/// The least seconds of lead beyond the longest step: one dropped frame, and a buffer of the device's.
const MARGIN: f64 = 0.027;
/// Seconds. A step that is longer is a stall, and sound that is this late is of no use to a player.
const LONGEST_STEP: f64 = 0.3;
/// By how many seconds a long step is forgotten in each second.
const FORGETTING: f64 = 0.01;
/// Seconds from now to the first buffer after a gap, so that its time has not passed when it arrives.
const FIRST_DELAY: f64 = 0.01;

/// Sound to be played from a time on the device's clock.
pub(crate) struct Buffer<'a> {
    pub start_seconds: f64,
    pub frames: &'a [[f32; 2]],
}

pub(crate) struct Feeder {
    mixer: Mixer,
    frames: Vec<[f32; 2]>,
    /// The block after the last one that was mixed, counted from the clock's zero.
    next_block: u64,
    /// The clock at the last feed.
    fed_at: Option<f64>,
    longest_step: f64,
}

impl Feeder {
    pub fn new(mixer: Mixer) -> Self {
        let most_blocks = blocks_in(lead_for(LONGEST_STEP)) + 1;
        Self {
            mixer,
            frames: Vec::with_capacity(most_blocks as usize * BLOCK_FRAMES),
            next_block: 0,
            fed_at: None,
            longest_step: 0.0,
        }
    }

    /// Call it once a game frame with the device's clock in seconds, or `None` while the device
    /// does not play. Returns the next buffer, if one is due.
    pub fn feed(&mut self, clock: Option<f64>) -> Option<Buffer<'_>> {
        let Some(now) = clock else {
            self.mixer.skip_unheard();
            return None;
        };
        self.measure_step(now);
        if self.next_block < blocks_in(now) || self.next_block == 0 {
            self.next_block = blocks_in(now + FIRST_DELAY);
        }

        let first_block = self.next_block;
        let end_block = blocks_in(now + lead_for(self.longest_step));
        if end_block <= first_block {
            return None;
        }
        self.next_block = end_block;
        let length = (end_block - first_block) as usize * BLOCK_FRAMES;
        self.frames.resize(length, [0.0; 2]);
        self.mixer.mix_without_waiting(&mut self.frames);
        Some(Buffer {
            start_seconds: first_block as f64 / f64::from(BLOCKS_A_SECOND),
            frames: &self.frames,
        })
    }

    fn measure_step(&mut self, now: f64) {
        let step = now - self.fed_at.unwrap_or(now);
        self.fed_at = Some(now);
        if step <= LONGEST_STEP {
            self.longest_step = step.max(self.longest_step - FORGETTING * step);
        }
    }
}

/// Firefox holds its clock still during a game frame, and hands a buffer over only when that frame
/// ends. So where frames are slow, the lead must last for two of them.
fn lead_for(step: f64) -> f64 {
    step + step.max(MARGIN)
}

/// Rounded up.
fn blocks_in(seconds: f64) -> u64 {
    (seconds * f64::from(BLOCKS_A_SECOND)).ceil() as u64
}
