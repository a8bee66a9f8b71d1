//! Which of a tag's frames is shown when.
//!
//! A *pass* goes once from one end of the tag to the other. A ping-pong tag turns round after each,
//! without showing the frame at the turn twice.

use aseprite_loader::binary::chunks::tags::{self, AnimationDirection};

#[derive(Clone, Copy, Debug)]
pub(super) struct Tag {
    first: usize,
    last: usize,
    starts_backwards: bool,
    is_ping_pong: bool,
    /// How many passes it plays before it stays on its last frame. With none, it never ends.
    passes: Option<u64>,
}

impl Tag {
    /// A tag may reach past the file's last frame, and is cut there.
    pub fn new(tag: &tags::Tag, frame_count: usize) -> Self {
        use AnimationDirection::{PingPong, PingPongReverse, Reverse};
        let first = usize::from(*tag.frames.start()).min(frame_count - 1);
        let last = usize::from(*tag.frames.end()).min(frame_count - 1);
        let direction = tag.animation_direction;
        Self {
            first,
            last,
            starts_backwards: matches!(direction, Reverse | PingPongReverse),
            is_ping_pong: matches!(direction, PingPong | PingPongReverse) && first != last,
            passes: match tag.animation_repeat {
                0 => None,
                count => Some(count.into()),
            },
        }
    }

    /// A loop of all frames.
    pub fn whole_file(frame_count: usize) -> Self {
        Self {
            first: 0,
            last: frame_count - 1,
            starts_backwards: false,
            is_ping_pong: false,
            passes: None,
        }
    }

    /// If it never ends, ends it after one pass, or after going there and back.
    pub fn once(mut self) -> Self {
        self.passes = Some(self.passes_once());
        self
    }

    fn passes_once(self) -> u64 {
        let passes_in_loop = if self.is_ping_pong { 2 } else { 1 };
        self.passes.unwrap_or(passes_in_loop)
    }

    /// The frame this many steps from the one that it starts on.
    fn frame_at_step(self, step: usize) -> usize {
        if self.starts_backwards {
            self.last - step
        } else {
            self.first + step
        }
    }

    /// How long it plays [`once`](Self::once), given each frame's duration.
    pub fn duration(self, durations: &[u64]) -> u64 {
        let passes = self.passes_once();
        let one_pass: u64 = durations[self.first..=self.last].iter().sum();
        if !self.is_ping_pong {
            return one_pass * passes;
        }
        let at_start = durations[self.frame_at_step(0)];
        let at_far_end = durations[self.frame_at_step(self.last - self.first)];
        let turns_at_far_end = passes / 2;
        let turns_at_start = (passes - 1) / 2;
        one_pass * passes - at_far_end * turns_at_far_end - at_start * turns_at_start
    }

    /// The frame at this time, given each frame's duration, none of which is zero.
    pub fn frame(self, time: u64, durations: &[u64]) -> usize {
        let far_end = self.last - self.first;
        if let Some(passes) = self.passes
            && time >= self.duration(durations)
        {
            let ends_at_start = self.is_ping_pong && passes.is_multiple_of(2);
            return self.frame_at_step(if ends_at_start { 0 } else { far_end });
        }

        let way_back = if self.is_ping_pong { 1..far_end } else { 0..0 };
        let steps = (0..=far_end).chain(way_back.rev());
        let one_loop = steps.map(|step| self.frame_at_step(step));
        let loop_duration: u64 = one_loop.clone().map(|frame| durations[frame]).sum();
        let mut time_left = time % loop_duration;
        for frame in one_loop {
            if time_left < durations[frame] {
                return frame;
            }
            time_left -= durations[frame];
        }
        self.frame_at_step(0)
    }
}
