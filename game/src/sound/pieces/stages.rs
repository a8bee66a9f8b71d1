//! The themes of the five stages. The Maestro quotes the strains that have names.

use crate::sound::instrument::Instrument;
use crate::sound::score::{Meter, Piece, Strain};

pub const PRELUDE_TUNE: Strain = Strain {
    ground: "Am C | F G",
    melody: "A2 ed e2 c2 | cAcf d2 B2 |
             A2 ed e2 g2 | a3 f g4 |
             eaea g2 e2 | fcfa g2 d2 |
             c2 Bc e2 dc | A2 c2 B2 G2",
};

/// Broken chords that never stop, under a tune that sets out with the refrain.
pub static PRELUDE: Piece = Piece {
    name: "Prelude",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 144.0,
    transpose: 0,
    strains: &[
        PRELUDE_TUNE,
        Strain {
            ground: "F G | Em Am",
            melody: "a3 f g2 d2 | e3 d c2 e2 |
                     f2 a2 b2 gd | g2 e2 a4 |
                     c'3 a b3 g | g2 b2 a2 e2 |
                     fecA d2 B2 | B2 G2 A4",
        },
        Strain {
            ground: "Dm Am | F E",
            melody: "d4 c2 e2 | f4 e4 |
                     dfaf e2 c2 | cfaf e2 B2 |
                     a4 a2 e2 | c'2 a2 b4 |
                     fe d2 cB A2 | A2 c2 B2 ^G2",
        },
    ],
    form: "A:in |: A:mf A:f B:f C:p B:f A:ff",
    lead: Instrument::Square,
    second: Instrument::Flute,
    pad: Instrument::Strings,
    ripple: Instrument::Harp,
    arpeggio: "0123 4321 0123 4321",
    bass: "0-.0 ..3. 0-.0 ..2.",
    drums: &[
        "..h. ..h. ..h. ..hh",
        "k... .... k.k. ....",
        ".... s... .... s...",
    ],
};

pub const CANON_TUNE: Strain = Strain {
    ground: "C G | Am F",
    melody: "c2 gf g3 e | e2 c2 A2 c2 |
             e4 d4 | c4 f4 |
             gfeg dcBd | cBAc AGFA |
             G2 c2 B2 d2 | e2 a2 a2 f2",
};

/// Over a walking bass, phrases of long notes and of short ones take turns, to be heard together.
pub static CANON: Piece = Piece {
    name: "Canon",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 132.0,
    transpose: 2,
    strains: &[
        CANON_TUNE,
        Strain {
            ground: "Dm Am | F G",
            melody: "f2 d2 e2 c2 | c2 A2 B2 d2 |
                     a4 a2 e2 | f3 a g4 |
                     defd cdec | ABcA GABG |
                     A2 d2 c2 e2 | f2 a2 b2 g2",
        },
        Strain {
            ground: "Am Em | F C",
            melody: "a3 e g3 e | f3 c e4 |
                     c2 A2 B2 G2 | A2 F2 G4 |
                     e/f/e/d/ ce B/c/B/A/ GB | A/B/c/d/ cf e2 g2 |
                     c'4 b4 | a4 g4",
        },
    ],
    form: "A:in |: A:p A:f B:f C:mf B:f A:ff",
    lead: Instrument::Violin,
    second: Instrument::Reed,
    pad: Instrument::Strings,
    ripple: Instrument::Harpsichord,
    arpeggio: "0.2. 3.2. 0.2. 4.2.",
    bass: "0--. 2-3. 0--. 2-1.",
    drums: &[
        "h... h.h. h... h.h.",
        "k... ..k. k... ....",
        ".... s... .... s..s",
    ],
};

pub const NOCTURNE_TUNE: Strain = Strain {
    ground: "Am | Dm E",
    melody: "A2 ed e3 c | d3 f e4 |
             c3 B A2 ea | a3 g/f/ e2 B2 |
             e4 a3 b/c'/ | a2 f2 ^g4 |
             a2 e2 c2 A/B/c/A/ | F2 A2 B2 ^G2",
};

/// A slow song with ornaments, over a wide and rolling left hand.
pub static NOCTURNE: Piece = Piece {
    name: "Nocturne",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 100.0,
    transpose: -3,
    strains: &[
        NOCTURNE_TUNE,
        Strain {
            ground: "F | C G",
            melody: "f3 e c2 A2 | G2 e2 d4 |
                     a3 g f2 c2 | e3 f/e/ d2 B2 |
                     c2 fa c'4 | c'2 g2 b3 g |
                     a2 f/g/a/f/ c2 A2 | c2 e2 d2 B2",
        },
        Strain {
            ground: "Dm Am | Bb E",
            melody: "f4 e4 | d4 B4 |
                     A2 df a2 e2 | f2 d2 e4 |
                     d'3 a c'3 a | _b2 f2 ^g2 e2 |
                     fe d2 c2 A2 | _B2 d2 B2 ^G2",
        },
    ],
    form: "A:in |: A:p B:mf C:mf A:f",
    lead: Instrument::Flute,
    second: Instrument::Piano,
    pad: Instrument::Choir,
    ripple: Instrument::Piano,
    arpeggio: "0-2- 4-2- 0-2- 5-3-",
    bass: "0--- --.0 0--- --..",
    drums: &[
        ".... h... .... h..h",
        "k... .... ..k. ....",
        "..h. ..h. s... ..o.",
    ],
};

pub const TOCCATA_TUNE: Strain = Strain {
    ground: "Am | Dm E",
    melody: "A2 ed e2 c2 | d/A/f/A/ d/A/f/A/ e/B/^g/B/ e2 |
             a/e/c/e/ a/e/c/e/ a/e/b/e/ c'2 | a2 f2 e2 ^g2 |
             e/A/d/A/ c/A/B/A/ c/A/d/A/ e2 | f/e/d/e/ fa ^g2 b2 |
             aece AcEA | FAdf e2 E2",
};

/// Fast fingers: runs, and figures that keep returning to one note.
pub static TOCCATA: Piece = Piece {
    name: "Toccata",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 160.0,
    transpose: -5,
    strains: &[
        TOCCATA_TUNE,
        Strain {
            ground: "Am G | F E",
            melody: "a3 e g3 d | f3 c e4 |
                     c/d/e/c/ Ac B/c/d/B/ GB | A/B/c/A/ FA ^G2 B2 |
                     e2 a2 d2 g2 | c2 f2 B2 e2 |
                     c'bac' bagb | agfa ^g4",
        },
        Strain {
            ground: "Dm Am | E Am",
            melody: "f2 zf e2 ze | e2 B2 c2 A2 |
                     d/e/f/g/ af c/d/e/d/ ce | B/e/^g/e/ Be A4 |
                     a4 a4 | ^g2 b2 a2 e2 |
                     dAFA cAEA | B^GEB A4",
        },
    ],
    form: "A:in |: A:mf A:f B:f C:p B:f A:ff",
    lead: Instrument::Saw,
    second: Instrument::Harpsichord,
    pad: Instrument::Organ,
    ripple: Instrument::Harpsichord,
    arpeggio: "3231 3032 3231 3032",
    bass: "0.00 3.0. 0.00 3.2.",
    drums: &[
        "h.hh h.hh h.hh h.hh",
        "k... ..k. ..k. ....",
        ".... s... k... s..s",
    ],
};

pub const CODA_TUNE: Strain = Strain {
    ground: "C | F G",
    melody: "c2 gf g2 e2 | a3 f g4 |
             c2 gf g2 c'2 | c'2 a2 b4 |
             c'3 g e2 g2 | a2 f2 d2 g2 |
             ed c2 G2 c2 | A2 c2 d2 B2",
};

/// A march home, at whose end the refrain turns to the major.
pub static CODA: Piece = Piece {
    name: "Coda",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 152.0,
    transpose: 3,
    strains: &[
        Strain {
            ground: "F G | Am",
            melody: "c3 f d3 g | A2 ed e2 c2 |
                     c3 f g3 b | a6 e2 |
                     ag f2 g2 d2 | ed c2 e2 a2 |
                     f2 c2 d2 B2 | c3 B A4",
        },
        Strain {
            ground: "Dm G | C F",
            melody: "f3 e d2 g2 | e3 d c2 f2 |
                     d2 fa b2 g2 | c'2 g2 a4 |
                     a2 f2 g2 d2 | g2 e2 f2 c2 |
                     defa gfdB | c2 e2 f2 a2",
        },
        CODA_TUNE,
    ],
    form: "A:in |: A:mf A:f B:f A:p B:f C:f C:ff",
    lead: Instrument::Brass,
    second: Instrument::Violin,
    pad: Instrument::Strings,
    ripple: Instrument::Harp,
    arpeggio: "0235 3202 0235 3202",
    bass: "0-03 .03. 0-03 .02.",
    drums: &[
        "..h. ..o. ..h. ..o.",
        "k... k... k... k...",
        ".... s... .... s.ss",
    ],
};
