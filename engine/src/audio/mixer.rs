//! The end of the audio path, where samples come out.

use kira::backend::{Backend, Renderer};

/// Produces what an [`Audio`](super::Audio) plays, for a device, a file or a test.
pub struct Mixer(pub(super) Renderer);

impl Mixer {
    /// Frames a second.
    pub const SAMPLE_RATE: u32 = 48_000;

    /// Fills `out` with the next pairs of left and right samples.
    pub fn mix(&mut self, out: &mut [[f32; 2]]) {
        self.0.on_start_processing();
        self.0.process(out.as_flattened_mut(), 2);
    }
}

/// Only hands kira's renderer over.
pub(super) struct Handover(pub Option<Renderer>);

impl Backend for Handover {
    type Settings = ();
    type Error = std::convert::Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Self::Error> {
        Ok((Self(None), Mixer::SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Self::Error> {
        self.0 = Some(renderer);
        Ok(())
    }
}
