//! The themes of the five bosses, and of the rosettes.

use super::stages::{CANON_TUNE, CODA_TUNE, NOCTURNE_TUNE, PRELUDE_TUNE, TOCCATA_TUNE};
use crate::sound::instrument::Instrument;
use crate::sound::score::{Meter, Piece, Strain};

/// Clipped notes over a tick and a tock, at two beats a second.
pub static METRONOME: Piece = Piece {
    name: "Metronome",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 120.0,
    transpose: -2,
    strains: &[
        Strain {
            ground: "Am | Dm E",
            melody: "Az ed ez cz | dz Az Bz Ez |
                     az ez az ez | fz dz ez Bz |
                     cAcA eAeA | fdfd e^GBe |
                     az ze cz zA | dz fz ez ^Gz",
        },
        Strain {
            ground: "F C | G Am",
            melody: "fz cz ez cz | dz Bz cz Az |
                     afaf gege | gdgd e2 a2 |
                     c'z az gz ez | bz gz az ez |
                     A/B/c Af G/A/G ce | d2 B2 A2 z2",
        },
        Strain {
            ground: "Dm | Am E",
            melody: "dfaf dfaf | ecAc B^GEB |
                     a2 z2 f2 z2 | e2 z2 e2 z2 |
                     Adfd a2 f2 | ceae ^g2 b2 |
                     d'z az fz dz | cz Az Bz ez",
        },
    ],
    form: "A:in |: A:mf A:f B:f C:mf A:ff",
    lead: Instrument::Square,
    second: Instrument::Marimba,
    pad: Instrument::Strings,
    ripple: Instrument::Marimba,
    arpeggio: "3.0. 2.0. 3.02 3.02",
    bass: "0.0. 3.0. 0.0. 3.00",
    drums: &[
        "w... b... w... b...",
        "k.h. ..h. k.hk ..h.",
        ".h.h s..h .h.h s..h",
    ],
};

/// A jig in the form of a rondo, so that its first strain keeps coming round.
pub static ROUND: Piece = Piece {
    name: "Round",
    meter: Meter::SIX_EIGHT,
    beats_per_minute: 116.0,
    transpose: 2,
    strains: &[
        Strain {
            ground: "Am | D G",
            melody: "Aed e2c | d2^f g2d |
                     e2a a2e | ^fed B2G |
                     c2A E2A | A2d d2B |
                     ace aec | d^fa g3",
        },
        Strain {
            ground: "C G | Am Em",
            melody: "g2e d2B | cde B3 |
                     ceg bag | a2e g3 |
                     e3 d3 | c3 B3 |
                     Gce GBd | Ace g2e",
        },
        Strain {
            ground: "F C | G Am",
            melody: "a2f g2e | dgb a3 |
                     fcf ece | dBd c2A |
                     c'3 c'2g | b2g e3 |
                     Acf Gce | BdB A3",
        },
    ],
    form: "A:in |: A:mf A:f B:f A:f C:p B:f A:ff",
    lead: Instrument::Reed,
    second: Instrument::Violin,
    pad: Instrument::Choir,
    ripple: Instrument::Harp,
    arpeggio: "012345 543210",
    bass: "0--.2. 0--.3.",
    drums: &["h.h.h. h.h.hh", "k..... k...t.", "....k. s....."],
};

/// It rocks, long and short. The third strain is the bad dream.
pub static LULLABY: Piece = Piece {
    name: "Lullaby",
    meter: Meter::SIX_EIGHT,
    beats_per_minute: 66.0,
    transpose: -2,
    strains: &[
        Strain {
            ground: "C | F G",
            melody: "cgf g2e | f2c d3 |
                     e2c G2c | A2c B3 |
                     g2e c'2g | a2f g2d |
                     e3 c2G | A2F G3",
        },
        Strain {
            ground: "Am Em | F C",
            melody: "e2a g2e | f2a g3 |
                     c2e B2e | A2c G3 |
                     a3 b3 | c'2a g2e |
                     ede g2B | c2A c3",
        },
        Strain {
            ground: "Am | Dm E",
            melody: "Aed e2c | d2f e3 |
                     a2e c2e | f2d B3 |
                     c'3 a2e | a2f ^g3 |
                     e2c A2c | d2A ^G2B",
        },
    ],
    form: "A:in |: A:p A:mf B:mf C:f A:ff",
    lead: Instrument::Flute,
    second: Instrument::Bell,
    pad: Instrument::Choir,
    ripple: Instrument::Harp,
    arpeggio: "0-2-4- 3-2-1-",
    bass: "0---2- 0---..",
    drums: &["....h. ....h.", "k..... t.....", "..h.k. s.h..h"],
};

/// A chorale with flourishes, on every manual and the pedals.
pub static GRAND_ORGAN: Piece = Piece {
    name: "Grand Organ",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 112.0,
    transpose: -4,
    strains: &[
        Strain {
            ground: "Am C | Dm E",
            melody: "A2 ed e2 c2 | f4 e4 |
                     a4 g4 | f2 d2 B4 |
                     c/B/A ce g/f/e gc' | a/g/f df e/d/B ^GB |
                     E2 A2 G2 c2 | A2 d2 e2 ^g2",
        },
        Strain {
            ground: "F C | G Am",
            melody: "c'4 c'4 | b4 a4 |
                     a2 f2 g2 e2 | d2 g2 e4 |
                     fcAc ecGc | dBGB cAEA |
                     A2 c2 e2 g2 | g2 b2 a4",
        },
        Strain {
            ground: "Dm Bb | E Am",
            melody: "d/A/F/A/ df f/d/_B/d/ f_b | ^g2 e2 a4 |
                     f4 f4 | e4 e4 |
                     a2 f2 d2 f2 | B2 e2 c2 A2 |
                     A2 d2 d2 _B2 | B2 ^G2 A4",
        },
    ],
    form: "A:mf B:f C:p B:f A:ff",
    lead: Instrument::Organ,
    second: Instrument::Organ,
    pad: Instrument::Organ,
    ripple: Instrument::Flute,
    arpeggio: "0232 4232 0232 4232",
    bass: "0--- ---- 0--- --2-",
    drums: &[
        "t... .... .... ..tt",
        "k... ..k. k... ....",
        "h.h. s.h. h.h. s.o.",
    ],
};

/// Between statements of his own strain, he calls up the five stages in their order.
pub static MAESTRO: Piece = Piece {
    name: "Maestro",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 156.0,
    transpose: 0,
    strains: &[
        Strain {
            ground: "Am | F E",
            melody: "A2 ed e2 c2 | f3 a ^g4 |
                     a3 e c'2 a2 | c'2 a2 b2 e2 |
                     AcEA ceAc | fcAc e^GBe |
                     e4 a4 | a2 f2 e2 ^g2",
        },
        PRELUDE_TUNE,
        CANON_TUNE,
        NOCTURNE_TUNE,
        TOCCATA_TUNE,
        CODA_TUNE,
    ],
    form: "A:in |: A:f B:f C:f D:p A:ff E:f F:ff",
    lead: Instrument::Brass,
    second: Instrument::Violin,
    pad: Instrument::Organ,
    ripple: Instrument::Harpsichord,
    arpeggio: "0234 5432 0234 5432",
    bass: "0.00 3.00 0.00 3.23",
    drums: &[
        "t.h. h.h. t.h. h.hh",
        "k... ..k. k..k ..k.",
        ".... s... .... s..s",
    ],
};

/// Wheels within wheels, for every boss that has no figure of its own.
pub static ROSETTE: Piece = Piece {
    name: "Rosette",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 150.0,
    transpose: -3,
    strains: &[
        Strain {
            ground: "Am | C D",
            melody: "A2 ed e2 c2 | g3 e ^f2 d2 |
                     eAce a2 e2 | g2 c'2 a4 |
                     c'3 a e2 a2 | gece ^fdAd |
                     c2 A2 E2 A2 | G2 c2 d2 ^f2",
        },
        Strain {
            ground: "F G | Am E",
            melody: "f2 cf g2 dg | a2 ea ^g4 |
                     a3 f d3 g | e3 c B4 |
                     c'afa bgdg | aece ^geBe |
                     A2 c2 B2 d2 | c2 e2 e2 B2",
        },
    ],
    form: "A:mf A:f B:f A:p B:ff",
    lead: Instrument::Saw,
    second: Instrument::Square,
    pad: Instrument::Strings,
    ripple: Instrument::Harp,
    arpeggio: "0240 2402 0240 2435",
    bass: "0.30 .30. 0.30 .32.",
    drums: &[
        "h.h. h.hh h.h. h.o.",
        "k... ..k. k... ...k",
        ".... s... .... s...",
    ],
};
