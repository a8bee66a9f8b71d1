//! Brings the parts of a chained file to one sample rate, which is the highest among them.

use super::part::Part;
use super::part_decoder::PartDecoder;
use super::pcm::{self, PcmLayout};
use crate::audio::frame::Frame;
use crate::audio::limits::MAX_DECODED_FRAMES;
use crate::audio::resampler::Resampler;
use crate::audio::source::Source;
use crate::audio::stream::IfLate;
use std::sync::Arc;
use symphonia::core::codecs::audio::well_known::CODEC_ID_PCM_F32LE;
use tierce_core::{Error, ErrorKind, Result};

/// The parts that have another rate are decoded now, and kept so.
pub(super) fn at_one_rate(parts: Vec<Part>) -> Result<Vec<Part>> {
    let highest = parts.iter().map(|part| part.sample_rate).max().unwrap_or(0);
    let slower = parts.iter().filter(|part| part.sample_rate != highest);
    let frames_to_keep: u64 = slower.map(|part| length_at(part, highest)).sum();
    if frames_to_keep > MAX_DECODED_FRAMES as u64 {
        let cause = format_args!(
            "it is a chain of several sample rates, with over {MAX_DECODED_FRAMES} frames to \
             convert; save it again at one rate"
        );
        return Err(Error::new(ErrorKind::Limit, cause));
    }
    let converted = parts.into_iter().map(|part| convert(part, highest));
    converted.collect()
}

fn length_at(part: &Part, sample_rate: u32) -> u64 {
    (part.length() * u64::from(sample_rate)).div_ceil(part.sample_rate.into())
}

fn convert(part: Part, sample_rate: u32) -> Result<Part> {
    if part.sample_rate == sample_rate {
        return Ok(part);
    }
    let old_rate = f64::from(part.sample_rate);
    let mut frames = vec![Frame::SILENT; length_at(&part, sample_rate) as usize];
    let recorded = PartDecoder::new(Arc::new([part]))?.read_to_end()?;
    let source = Source::memory(recorded.into(), None);
    Resampler::between(source, old_rate, sample_rate).fill(&mut frames, IfLate::Wait);

    let mut samples = Vec::with_capacity(size_of_val(frames.as_slice()));
    for frame in frames {
        samples.extend(frame.left.to_le_bytes());
        samples.extend(frame.right.to_le_bytes());
    }
    let layout = PcmLayout {
        codec: CODEC_ID_PCM_F32LE,
        sample_bytes: size_of::<f32>(),
        channels: 2,
        sample_rate,
    };
    pcm::part_of(&samples, layout)
}
