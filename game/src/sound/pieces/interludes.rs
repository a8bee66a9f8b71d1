//! The music of the title and the rooms, and what is played between fights.

use crate::sound::instrument::Instrument;
use crate::sound::score::{Meter, Piece, Strain};

/// The refrain at its plainest.
pub static TITLE: Piece = Piece {
    name: "Title",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 92.0,
    transpose: 0,
    strains: &[
        Strain {
            ground: "Am C | F G",
            melody: "A2 ed e2 c2 | A3 c B4 |
                     A2 ed e2 g2 | f3 e d4 |
                     cB c2 e2 g2 | a3 f g2 d2 |
                     e3 d c2 G2 | A2 c2 B4",
        },
        Strain {
            ground: "F C | Dm E",
            melody: "a4 g2 e2 | fe d2 e4 |
                     c2 fa g2 e2 | d2 f2 e2 B2 |
                     A2 cf e3 c | d2 A2 B4 |
                     c4 G2 c2 | A2 d2 B2 ^G2",
        },
    ],
    form: "A:p A:mf B:mf A:ff",
    lead: Instrument::Violin,
    second: Instrument::Piano,
    pad: Instrument::Strings,
    ripple: Instrument::Harp,
    arpeggio: "0-2- 3-4- 0-2- 4-3-",
    bass: "0--- ---- 0--- --2-",
    drums: &[
        ".... .... .... ....",
        "k... h... ..k. h...",
        "..h. ..h. s.h. ..h.",
    ],
};

/// Calm and spare, to think by, and to let a first echo be heard.
pub static STUDY: Piece = Piece {
    name: "Study",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 84.0,
    transpose: 5,
    strains: &[
        Strain {
            ground: "C Em | F G",
            melody: "C2 GF G2 E2 | A4 G4 |
                     E2 G2 B4 | c2 A2 d4 |
                     c2 gf g2 e2 | f2 c2 d3 B |
                     e4 B2 G2 | A2 F2 D4",
        },
        Strain {
            ground: "Am F | C G",
            melody: "e4 c2 A2 | G4 z2 B2 |
                     c2 e2 f4 | e2 c2 d4 |
                     a4 f2 c2 | e3 f g4 |
                     c3 B A2 c2 | G2 E2 D2 G2",
        },
    ],
    form: "A:in |: A:p B:mf A:mf",
    lead: Instrument::Piano,
    second: Instrument::Marimba,
    pad: Instrument::Choir,
    ripple: Instrument::Harp,
    arpeggio: "0--- 2--- 1--- 2---",
    bass: "0--- ---- 0--- ----",
    drums: &[".... .... .... ....", ".... h... .... h..h"],
};

/// Two chords a semitone apart, and a drum that comes nearer, under the siren.
pub static WARNING: Piece = Piece {
    name: "Warning",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 170.0,
    transpose: -12,
    strains: &[Strain {
        ground: "E | F",
        melody: "e6 z2 | f6 z2",
    }],
    form: "A:mf",
    lead: Instrument::Brass,
    second: Instrument::Brass,
    pad: Instrument::Strings,
    ripple: Instrument::Violin,
    arpeggio: "0101 0101 0101 0101",
    bass: "0.0. 0.0. 0.0. 0.0.",
    drums: &["t... t... t.t. t.tt", "k... .... k... ...."],
};

/// The refrain as a fanfare. If the run ends there, a quiet strain goes on under the result.
pub static CLEAR: Piece = Piece {
    name: "Clear",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 144.0,
    transpose: 0,
    strains: &[
        Strain {
            ground: "C | F G | C",
            melody: "c2 gf g2 e2 | fa c'2 gb d'2 |
                     c'8",
        },
        Strain {
            ground: "C | F",
            melody: "e8 | c4 A4 |
                     G8 | A4 c4",
        },
    ],
    form: "A:ff |: B:p",
    lead: Instrument::Brass,
    second: Instrument::Bell,
    pad: Instrument::Strings,
    ripple: Instrument::Harp,
    arpeggio: "0123 4532 0123 4532",
    bass: "0--- --0- 0--- ----",
    drums: &[
        ".... .... .... ....",
        "k... ..k. k... ....",
        "s.ss s... t... ....",
    ],
};

/// A clock ticks once a second, and the refrain waits for its last note.
pub static OFFER: Piece = Piece {
    name: "Offer",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 60.0,
    transpose: 0,
    strains: &[Strain {
        ground: "Am | Dm E",
        melody: "A2 ed e4 | f4 e4",
    }],
    form: "A:p",
    lead: Instrument::Bell,
    second: Instrument::Bell,
    pad: Instrument::Choir,
    ripple: Instrument::Harp,
    arpeggio: "0.2. 3.2. 0.2. 3.2.",
    bass: "00.. 00.. 00.. 00..",
    drums: &["w... b... w... b..."],
};

/// The refrain sinks, and then only its chords are left.
pub static LAMENT: Piece = Piece {
    name: "Lament",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 76.0,
    transpose: -5,
    strains: &[
        Strain {
            ground: "Am | Dm E | Am",
            melody: "A2 ed e2 c2 | d2 A2 B2 ^G2 |
                     A8",
        },
        Strain {
            ground: "Am | F | Dm | Am",
            melody: "e8 | c8 |
                     d8 | A8",
        },
    ],
    form: "A:p |: B:in",
    lead: Instrument::Piano,
    second: Instrument::Piano,
    pad: Instrument::Choir,
    ripple: Instrument::Harp,
    arpeggio: "0--- 2--- 3--- 2---",
    bass: "0--- ---- 0--- ----",
    drums: &[],
};
