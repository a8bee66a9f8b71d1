//! What sets each instrument apart from the others.

/// How an instrument's notes sound. Whatever dies away falls to 1/e in the time that is given.
pub struct Timbre {
    /// The strength of each. With twelve at most, no note of the band's has one too high to sample.
    pub harmonics: &'static [f32],
    pub attack_seconds: f32,
    pub decay_seconds: f32,
    /// The share of its volume to which a held note decays.
    pub sustain: f32,
    /// The share of its brightness that it keeps.
    pub brightness: f32,
    pub release_seconds: f32,
    /// How far apart its two oscillators are, in hundredths of a semitone.
    pub chorus_cents: f32,
    pub vibrato_cents: f32,
}

/// A hollow lead.
pub const SQUARE: Timbre = Timbre {
    harmonics: &[
        1.0, 0.12, 0.42, 0.08, 0.26, 0.05, 0.17, 0.03, 0.11, 0.0, 0.06,
    ],
    attack_seconds: 0.006,
    decay_seconds: 0.35,
    sustain: 0.7,
    brightness: 0.55,
    release_seconds: 0.05,
    chorus_cents: 4.0,
    vibrato_cents: 10.0,
};

/// A cutting lead.
pub const SAW: Timbre = Timbre {
    harmonics: &[
        1.0, 0.55, 0.38, 0.29, 0.23, 0.19, 0.15, 0.12, 0.1, 0.08, 0.06, 0.04,
    ],
    attack_seconds: 0.004,
    decay_seconds: 0.25,
    sustain: 0.7,
    brightness: 0.7,
    release_seconds: 0.04,
    chorus_cents: 9.0,
    vibrato_cents: 0.0,
};

pub const BRASS: Timbre = Timbre {
    harmonics: &[1.0, 0.8, 0.62, 0.45, 0.32, 0.22, 0.14, 0.09, 0.05, 0.03],
    attack_seconds: 0.025,
    decay_seconds: 0.3,
    sustain: 0.8,
    brightness: 0.65,
    release_seconds: 0.06,
    chorus_cents: 6.0,
    vibrato_cents: 9.0,
};

pub const VIOLIN: Timbre = Timbre {
    harmonics: &[1.0, 0.5, 0.42, 0.24, 0.26, 0.14, 0.12, 0.08, 0.06, 0.04],
    attack_seconds: 0.04,
    decay_seconds: 0.5,
    sustain: 0.9,
    brightness: 0.75,
    release_seconds: 0.08,
    chorus_cents: 5.0,
    vibrato_cents: 16.0,
};

pub const REED: Timbre = Timbre {
    harmonics: &[0.8, 0.45, 1.0, 0.25, 0.42, 0.1, 0.16, 0.05, 0.05],
    attack_seconds: 0.015,
    decay_seconds: 0.3,
    sustain: 0.8,
    brightness: 0.7,
    release_seconds: 0.05,
    chorus_cents: 0.0,
    vibrato_cents: 9.0,
};

pub const FLUTE: Timbre = Timbre {
    harmonics: &[1.0, 0.3, 0.14, 0.05, 0.02],
    attack_seconds: 0.03,
    decay_seconds: 0.3,
    sustain: 0.85,
    brightness: 0.6,
    release_seconds: 0.07,
    chorus_cents: 0.0,
    vibrato_cents: 15.0,
};

/// Octaves and fifths, as from several ranks of pipes.
pub const ORGAN: Timbre = Timbre {
    harmonics: &[
        1.0, 0.85, 0.45, 0.62, 0.0, 0.32, 0.0, 0.42, 0.0, 0.0, 0.0, 0.16,
    ],
    attack_seconds: 0.014,
    decay_seconds: 1.0,
    sustain: 1.0,
    brightness: 1.0,
    release_seconds: 0.07,
    chorus_cents: 5.0,
    vibrato_cents: 0.0,
};

pub const STRINGS: Timbre = Timbre {
    harmonics: &[1.0, 0.5, 0.33, 0.24, 0.18, 0.14, 0.1, 0.08, 0.06, 0.04],
    attack_seconds: 0.16,
    decay_seconds: 1.0,
    sustain: 1.0,
    brightness: 0.65,
    release_seconds: 0.14,
    chorus_cents: 11.0,
    vibrato_cents: 0.0,
};

pub const CHOIR: Timbre = Timbre {
    harmonics: &[1.0, 0.45, 0.3, 0.08, 0.03, 0.02, 0.05, 0.04],
    attack_seconds: 0.2,
    decay_seconds: 1.0,
    sustain: 1.0,
    brightness: 0.8,
    release_seconds: 0.16,
    chorus_cents: 8.0,
    vibrato_cents: 7.0,
};

pub const PIANO: Timbre = Timbre {
    harmonics: &[1.0, 0.58, 0.3, 0.24, 0.12, 0.09, 0.04, 0.03],
    attack_seconds: 0.003,
    decay_seconds: 0.7,
    sustain: 0.0,
    brightness: 0.1,
    release_seconds: 0.12,
    chorus_cents: 2.0,
    vibrato_cents: 0.0,
};

pub const HARP: Timbre = Timbre {
    harmonics: &[1.0, 0.42, 0.22, 0.1, 0.06, 0.03],
    attack_seconds: 0.003,
    decay_seconds: 0.35,
    sustain: 0.0,
    brightness: 0.0,
    release_seconds: 0.14,
    chorus_cents: 0.0,
    vibrato_cents: 0.0,
};

pub const HARPSICHORD: Timbre = Timbre {
    harmonics: &[
        0.8, 0.75, 0.55, 0.6, 0.35, 0.38, 0.2, 0.24, 0.16, 0.12, 0.1, 0.07,
    ],
    attack_seconds: 0.002,
    decay_seconds: 0.4,
    sustain: 0.1,
    brightness: 0.5,
    release_seconds: 0.04,
    chorus_cents: 3.0,
    vibrato_cents: 0.0,
};

pub const BELL: Timbre = Timbre {
    harmonics: &[1.0, 0.08, 0.0, 0.42, 0.0, 0.0, 0.14, 0.0, 0.0, 0.07],
    attack_seconds: 0.002,
    decay_seconds: 0.7,
    sustain: 0.0,
    brightness: 0.05,
    release_seconds: 0.22,
    chorus_cents: 3.0,
    vibrato_cents: 0.0,
};

pub const MARIMBA: Timbre = Timbre {
    harmonics: &[1.0, 0.0, 0.0, 0.5, 0.0, 0.0, 0.0, 0.0, 0.0, 0.12],
    attack_seconds: 0.002,
    decay_seconds: 0.24,
    sustain: 0.0,
    brightness: 0.0,
    release_seconds: 0.1,
    chorus_cents: 0.0,
    vibrato_cents: 0.0,
};

pub const BASS: Timbre = Timbre {
    harmonics: &[1.0, 0.72, 0.46, 0.32, 0.22, 0.16, 0.12, 0.09, 0.06, 0.04],
    attack_seconds: 0.004,
    decay_seconds: 0.25,
    sustain: 0.65,
    brightness: 0.3,
    release_seconds: 0.025,
    chorus_cents: 0.0,
    vibrato_cents: 0.0,
};
