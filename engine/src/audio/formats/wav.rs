//! WAV, and its large form RF64: what the format chunk says of the samples.

use super::adpcm::{self, Adpcm};
use super::errors::{invalid, unsupported};
use super::part::{Contents, Part};
use super::pcm::{self, PcmLayout};
use super::riff::find_chunks;
use crate::audio::limits::check_channels;
use symphonia::core::codecs::audio::AudioCodecId;
use symphonia::core::codecs::audio::well_known::{
    CODEC_ID_PCM_ALAW, CODEC_ID_PCM_F32LE, CODEC_ID_PCM_F64LE, CODEC_ID_PCM_MULAW,
    CODEC_ID_PCM_S16LE, CODEC_ID_PCM_S24LE, CODEC_ID_PCM_S32LE, CODEC_ID_PCM_U8,
};
use tierce_core::Result;

// The numbers by which a format chunk names its codec.
const INTEGERS: u16 = 1;
const MICROSOFT_ADPCM: u16 = 2;
const FLOATS: u16 = 3;
const A_LAW: u16 = 6;
const MU_LAW: u16 = 7;
const IMA_ADPCM: u16 = 0x11;
/// The real number comes later in the chunk.
const EXTENSIBLE: u16 = 0xfffe;

struct WavFormat {
    codec: u16,
    channels: u16,
    sample_rate: u32,
    /// The bytes of one frame, or of one block of ADPCM.
    block_bytes: u16,
    bits: u16,
}

impl WavFormat {
    /// The chunk may be longer than this needs.
    fn parse(chunk: &[u8]) -> Option<Self> {
        let word = |offset: usize| Some(u16::from_le_bytes(*chunk.get(offset..)?.first_chunk()?));
        let mut codec = word(0)?;
        if codec == EXTENSIBLE {
            codec = word(24)?;
        }
        Some(Self {
            codec,
            channels: word(2)?,
            sample_rate: u32::from_le_bytes(*chunk.get(4..)?.first_chunk()?),
            block_bytes: word(12)?,
            bits: word(14)?,
        })
    }

    /// A sample may lie in more bytes than its bits need, such as 24 in four. Some programs leave
    /// the size of a frame at zero, or forget the channels in it.
    fn sample_bytes(&self) -> usize {
        let needed = self.bits.div_ceil(8);
        let stated = self.block_bytes / self.channels;
        usize::from(if needed == 3 && stated == 4 {
            stated
        } else {
            needed
        })
    }

    fn pcm_codec(&self) -> Result<AudioCodecId> {
        match (self.codec, self.sample_bytes()) {
            (INTEGERS, 1) => Ok(CODEC_ID_PCM_U8),
            (INTEGERS, 2) => Ok(CODEC_ID_PCM_S16LE),
            (INTEGERS, 3) => Ok(CODEC_ID_PCM_S24LE),
            (INTEGERS, 4) => Ok(CODEC_ID_PCM_S32LE),
            (FLOATS, 4) => Ok(CODEC_ID_PCM_F32LE),
            (FLOATS, 8) => Ok(CODEC_ID_PCM_F64LE),
            (A_LAW, 1) => Ok(CODEC_ID_PCM_ALAW),
            (MU_LAW, 1) => Ok(CODEC_ID_PCM_MULAW),
            (INTEGERS | FLOATS | A_LAW | MU_LAW, _) => Err(unsupported(format_args!(
                "WAV with {}-bit samples",
                self.bits
            ))),
            (other, _) => Err(unsupported(format_args!(
                "WAV holding {} (codec {other:#06x})",
                name_of_codec(other)
            ))),
        }
    }

    fn layout(&self, codec: AudioCodecId, sample_bytes: usize) -> PcmLayout {
        PcmLayout {
            codec,
            sample_bytes,
            channels: self.channels,
            sample_rate: self.sample_rate,
        }
    }
}

fn name_of_codec(codec: u16) -> &'static str {
    match codec {
        0x20 => "Yamaha ADPCM",
        0x31 => "GSM",
        0x45 | 0x64 => "G.726",
        0x50 => "MP2",
        0x55 => "MP3",
        0xff | 0x1600..=0x1610 => "AAC",
        0x160..=0x163 => "WMA",
        0x165 | 0x166 => "XMA",
        0x2000 => "AC-3",
        0x566f | 0x674f..=0x6771 => "Vorbis",
        0xf1ac => "FLAC",
        _ => "an unknown codec",
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<Contents> {
    let chunks = find_chunks(bytes)?;
    let Some(format) = WavFormat::parse(chunks.format) else {
        return Err(invalid("WAV", "its format chunk is too short"));
    };
    check_channels(format.channels.into())?;
    let part = match format.codec {
        MICROSOFT_ADPCM => expand(Adpcm::Microsoft, &format, chunks.samples)?,
        IMA_ADPCM => expand(Adpcm::Ima, &format, chunks.samples)?,
        _ => {
            let layout = format.layout(format.pcm_codec()?, format.sample_bytes());
            pcm::part_of(chunks.samples, layout)?
        }
    };
    Ok(Contents {
        parts: vec![part],
        is_complete: chunks.is_complete,
    })
}

/// ADPCM is decoded at once, to 16 bits, which take four times its room.
fn expand(kind: Adpcm, format: &WavFormat, blocks: &[u8]) -> Result<Part> {
    if format.bits != adpcm::BITS {
        return Err(unsupported(format_args!("{}-bit ADPCM", format.bits)));
    }
    let channels = usize::from(format.channels);
    let block_bytes = usize::from(format.block_bytes);
    if block_bytes <= kind.header_bytes() * channels {
        return Err(invalid("WAV", "its ADPCM blocks have no room for sound"));
    }
    let mut samples = Vec::new();
    for block in blocks.chunks(block_bytes) {
        kind.decode_block(block, channels, &mut samples)?;
    }
    pcm::part_of(
        &samples,
        format.layout(CODEC_ID_PCM_S16LE, size_of::<i16>()),
    )
}
