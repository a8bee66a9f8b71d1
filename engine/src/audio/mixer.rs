//! The end of the audio path, which adds up the tracks and hands out samples.
//!
//! This runs on the sound device's thread. Nothing here may allocate, free, lock or decode.

use super::controls::{Controls, MAX_TRACKS};
use super::fader::{Decibels, Fader};
use super::frame::{Frame, OUTPUT_RATE};
use super::playing::Group;
use super::stream::IfLate;
use super::track::Track;
use rtrb::{Consumer, Producer};
use std::sync::Arc;

/// Frames that are mixed together. A sudden change of volume is spread over one such block, and
/// 2.7 ms is long enough not to click.
const BLOCK_FRAMES: usize = 128;

/// Produces what an [`Audio`](super::Audio) plays, for a device, a file or a test.
pub struct Mixer {
    controls: Arc<Controls>,
    starting: Consumer<Track>,
    /// Has room for every track, so it never grows.
    tracks: Vec<Track>,
    finished: Producer<Track>,
    group_faders: [Fader; Group::COUNT],
    master_fader: Fader,
    has_mixed: bool,
}

impl Mixer {
    /// Frames a second.
    pub const SAMPLE_RATE: u32 = OUTPUT_RATE;

    pub(super) fn new(
        controls: Arc<Controls>,
        starting: Consumer<Track>,
        finished: Producer<Track>,
    ) -> Self {
        Self {
            controls,
            starting,
            tracks: Vec::with_capacity(MAX_TRACKS),
            finished,
            group_faders: std::array::from_fn(|_| Fader::new(Decibels::UNCHANGED)),
            master_fader: Fader::new(Decibels::UNCHANGED),
            has_mixed: false,
        }
    }

    /// Fills `out` with the next pairs of left and right samples. It never allocates, frees or
    /// locks.
    ///
    /// A music file is decoded up to a second ahead, on another thread. A caller that mixes faster
    /// than that thread decodes waits for it, so the output is the same on every run.
    pub fn mix(&mut self, out: &mut [[f32; 2]]) {
        self.mix_with(out, IfLate::Wait);
    }

    /// As [`mix`](Self::mix), for a sound device, which must never wait. Music whose decoder is a
    /// whole second late pauses until the decoder has caught up.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub(crate) fn mix_without_waiting(&mut self, out: &mut [[f32; 2]]) {
        self.mix_with(out, IfLate::Pause);
    }

    /// Takes the place of mixing while there is no device. Music and loops wait for one. All else
    /// is dropped, or it would sound at once when a device appeared.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub(crate) fn skip_unheard(&mut self) {
        self.read_requests();
        self.return_tracks(|track| !track.is_lasting());
    }

    fn mix_with(&mut self, out: &mut [[f32; 2]], if_late: IfLate) {
        // Dropping the `Audio` ends its sounds, but the first mix plays what was queued for it.
        if self.has_mixed && self.starting.is_abandoned() {
            out.fill([0.0; 2]);
            return;
        }
        self.has_mixed = true;

        self.read_requests();
        for block in out.chunks_mut(BLOCK_FRAMES) {
            self.mix_block(block, if_late);
        }
        self.return_tracks(Track::is_finished);
    }

    fn read_requests(&mut self) {
        while let Ok(track) = self.starting.pop() {
            self.tracks.push(track);
        }
        for track in &mut self.tracks {
            if let Some(fade_out) = self.controls.stops[track.slot].get() {
                track.stop(fade_out);
            }
        }
        let requests = &self.controls.group_volumes;
        for (fader, request) in self.group_faders.iter_mut().zip(requests) {
            if let Some(fade) = request.take() {
                fader.start(fade);
            }
        }
        if let Some(fade) = self.controls.master_volume.take() {
            self.master_fader.start(fade);
        }
    }

    fn mix_block(&mut self, out: &mut [[f32; 2]], if_late: IfLate) {
        let length = out.len();
        let mut group_blocks = [[Frame::SILENT; BLOCK_FRAMES]; Group::COUNT];
        let track_block = &mut [Frame::SILENT; BLOCK_FRAMES][..length];
        for track in &mut self.tracks {
            if !track.is_finished() {
                track.render(track_block, if_late);
                add(&mut group_blocks[track.group.index()], track_block);
            }
        }

        let master_block = &mut [Frame::SILENT; BLOCK_FRAMES][..length];
        for (group_block, fader) in group_blocks.iter_mut().zip(&mut self.group_faders) {
            fader.apply(&mut group_block[..length]);
            add(master_block, group_block);
        }
        self.master_fader.apply(master_block);

        for (samples, frame) in out.iter_mut().zip(master_block) {
            *samples = frame.clipped();
        }
    }

    /// A track may hold the last reference to its sound, so dropping it here could free memory.
    fn return_tracks(&mut self, is_over: fn(&Track) -> bool) {
        for track in self.tracks.extract_if(.., |track| is_over(track)) {
            let sent = self.finished.push(track);
            debug_assert!(sent.is_ok(), "the ring has room for every track");
        }
    }
}

fn add(sums: &mut [Frame], block: &[Frame]) {
    for (sum, frame) in sums.iter_mut().zip(block) {
        *sum += *frame;
    }
}
