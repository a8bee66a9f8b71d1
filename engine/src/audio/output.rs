//! The game's end of the link to a mixer: it sends tracks, and frees those that come back.
//!
//! A track holds a slot from before it is sent until after it is back. Both rings have room for a
//! track in every slot, so neither can fill up.

use super::controls::{Controls, MAX_TRACKS, TRACKS_PER_GROUP};
use super::frame::OUTPUT_RATE;
use super::looping_decoder::LoopingDecoder;
use super::mixer::Mixer;
use super::music::{Music, Recording};
use super::playing::{Group, Playing};
use super::resampler::Resampler;
use super::sound::Sound;
use super::source::Source;
use super::stream::{self, StreamWriter};
use super::track::Track;
use super::voice::Voice;
use rtrb::{Consumer, Producer, RingBuffer};
use std::sync::Arc;
use std::time::Duration;
use tierce_core::Result;

/// Who decodes music files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Decoding {
    /// A thread for each file. If one cannot start, that file is decoded as in `EachFrame`.
    OnThreads,
    /// The game's thread, in [`Output::next_frame`].
    EachFrame,
}

pub(super) struct Output {
    pub controls: Arc<Controls>,
    starting: Producer<Track>,
    finished: Consumer<Track>,
    /// For each group, those of its slots that no track holds.
    free_slots: [Vec<usize>; Group::COUNT],
    /// How many tracks have started, which gives each its serial number.
    tracks_started: u64,
    decoding: Decoding,
    writers_without_threads: Vec<StreamWriter>,
}

impl Output {
    pub fn with_mixer(decoding: Decoding) -> (Self, Mixer) {
        let controls = Arc::new(Controls::new());
        let (send_starting, receive_starting) = RingBuffer::new(MAX_TRACKS);
        let (send_finished, receive_finished) = RingBuffer::new(MAX_TRACKS);
        let mixer = Mixer::new(controls.clone(), receive_starting, send_finished);
        let output = Self {
            controls,
            starting: send_starting,
            finished: receive_finished,
            free_slots: std::array::from_fn(slots_of_group),
            tracks_started: 0,
            decoding,
            writers_without_threads: Vec::new(),
        };
        (output, mixer)
    }

    pub fn next_frame(&mut self) {
        self.free_finished_tracks();
        for writer in &mut self.writers_without_threads {
            writer.refill();
        }
        self.writers_without_threads
            .retain(|writer| !writer.is_finished());
    }

    /// `None` if the group is full.
    pub fn start_sound(&mut self, sound: &Sound, how: Playing) -> Option<Voice> {
        let slot = self.take_slot(how.group)?;
        Some(self.send(Track::sound(slot, sound, how)))
    }

    /// `None` if the group is full, or the file cannot be opened.
    pub fn start_music(&mut self, music: &Music, fade_in: Duration) -> Option<Voice> {
        let slot = self.take_slot(Group::Music)?;
        let Ok(resampler) = self.open_music(music) else {
            self.free_slots[Group::Music.index()].push(slot);
            return None;
        };
        Some(self.send(Track::music(slot, resampler, fade_in)))
    }

    fn open_music(&mut self, music: &Music) -> Result<Resampler> {
        let repeat = music.repeat.clone();
        match &music.recording {
            Recording::Decoded(sound) => {
                let source = Source::memory(sound.frames.clone(), repeat);
                Ok(Resampler::new(source, sound.sample_rate.into()))
            }
            Recording::Synth(start) => {
                let source = Source::Synth(start());
                Ok(Resampler::new(source, OUTPUT_RATE.into()))
            }
            Recording::Encoded(file) => {
                let decoder = LoopingDecoder::new(file.decoder()?, repeat);
                let sample_rate = decoder.sample_rate();
                let source = self.start_decoding(decoder);
                Ok(Resampler::new(source, sample_rate.into()))
            }
        }
    }

    fn start_decoding(&mut self, decoder: LoopingDecoder) -> Source {
        let (writer, mut reader) = stream::open(decoder);
        let left_with_us = match self.decoding {
            Decoding::OnThreads => writer.move_to_thread(&mut reader),
            Decoding::EachFrame => Some(writer),
        };
        if let Some(mut writer) = left_with_us {
            writer.refill();
            self.writers_without_threads.push(writer);
        }
        Source::Stream(reader)
    }

    fn take_slot(&mut self, group: Group) -> Option<usize> {
        self.free_finished_tracks();
        self.free_slots[group.index()].pop()
    }

    fn send(&mut self, track: Track) -> Voice {
        self.tracks_started += 1;
        let serial = self.tracks_started;
        let slot = track.slot;
        self.controls.stops[slot].reset(serial);
        let sent = self.starting.push(track);
        debug_assert!(sent.is_ok(), "the ring has room for every track");
        Voice::new(self.controls.clone(), slot, serial)
    }

    fn free_finished_tracks(&mut self) {
        while let Ok(track) = self.finished.pop() {
            self.free_slots[track.group.index()].push(track.slot);
        }
    }
}

fn slots_of_group(group_index: usize) -> Vec<usize> {
    let first = group_index * TRACKS_PER_GROUP;
    (first..first + TRACKS_PER_GROUP).collect()
}
