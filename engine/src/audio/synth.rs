//! Music that a game computes while it plays.

use super::frame::Frame;

const BLOCK_FRAMES: usize = 64;

/// The left and right samples of 64 frames, at [`Mixer::SAMPLE_RATE`](super::Mixer::SAMPLE_RATE).
pub type SynthBlock = [[f32; 2]; BLOCK_FRAMES];

/// Computes endless music, a block at a time. See [`Music::from_synth`](super::Music::from_synth).
pub trait Synth: Send + 'static {
    /// Writes the next samples, between -1 and 1, into a silent block.
    ///
    /// The mixer calls it, on the sound device's thread if there is one. So it must be quick, and
    /// must not allocate, free, lock or panic. A game can steer it through atomics.
    fn fill(&mut self, block: &mut SynthBlock);
}

/// Hands out a synth's blocks, a frame at a time.
pub(super) struct SynthReader<S: ?Sized = dyn Synth> {
    block: SynthBlock,
    position: usize,
    synth: S,
}

impl SynthReader {
    pub fn new(synth: impl Synth) -> Box<Self> {
        Box::new(SynthReader {
            block: [[0.0; 2]; BLOCK_FRAMES],
            position: BLOCK_FRAMES,
            synth,
        })
    }

    #[inline]
    pub fn next(&mut self) -> Frame {
        if self.position == BLOCK_FRAMES {
            self.block.fill([0.0; 2]);
            self.synth.fill(&mut self.block);
            self.position = 0;
        }
        let [left, right] = self.block[self.position];
        self.position += 1;
        Frame::new(left, right)
    }
}
