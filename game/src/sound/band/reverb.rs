//! The hall in which the band plays: four delays that feed one another.

use tierce::audio::SynthBlock;

/// In frames. They are primes, so that their repeats seldom fall together.
const DELAYS: [usize; 4] = [1693, 2311, 2971, 3767];
/// What is left of a sound after each delay. It is gone in a little over a second.
const FEEDBACK: f32 = 0.72;
/// How quickly a delay's input can change, from 0 to 1. The walls swallow what is higher.
const DAMPING: f32 = 0.4;
/// The bass stays out of the hall, where it would boom. This is about 200 Hz.
const BASS_CUT: f32 = 0.026;
const WET: f32 = 0.24;
/// Keeps dying sound away from the tiny numbers with which processors are slow.
const FLOOR: f32 = 1e-12;

struct Delay {
    samples: Vec<f32>,
    position: usize,
    damped: f32,
}

impl Delay {
    #[inline]
    fn output(&self) -> f32 {
        self.samples[self.position]
    }

    #[inline]
    fn feed(&mut self, sample: f32) {
        self.damped += (sample - self.damped) * DAMPING;
        self.samples[self.position] = self.damped;
        self.position += 1;
        if self.position == self.samples.len() {
            self.position = 0;
        }
    }
}

pub struct Reverb {
    delays: [Delay; 4],
    bass: f32,
}

impl Reverb {
    pub fn new() -> Self {
        let delays = DELAYS.map(|frames| Delay {
            samples: vec![0.0; frames],
            position: 0,
            damped: 0.0,
        });
        Self { delays, bass: 0.0 }
    }

    pub fn apply(&mut self, block: &mut SynthBlock) {
        for [left, right] in block {
            let middle = (*left + *right) / 2.0;
            self.bass += (middle + FLOOR - self.bass) * BASS_CUT;
            let input = middle - self.bass + FLOOR;

            let [first, second, third, fourth] = &mut self.delays;
            *left += (first.output() - third.output()) * WET;
            *right += (second.output() - fourth.output()) * WET;

            // Taking half of their sum from each mixes them, and neither adds power nor loses any.
            let sum = first.output() + second.output() + third.output() + fourth.output();
            for delay in &mut self.delays {
                delay.feed(input + (delay.output() - sum / 2.0) * FEEDBACK);
            }
        }
    }
}
