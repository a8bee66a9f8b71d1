//! The themes of the five mid-bosses.

use crate::sound::instrument::Instrument;
use crate::sound::score::{Meter, Piece, Strain};

/// It keeps striking the A to which everything is tuned.
pub static TUNING_FORK: Piece = Piece {
    name: "Tuning Fork",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 138.0,
    transpose: 0,
    strains: &[
        Strain {
            ground: "Am | Em G",
            melody: "A4 A4 | B2 e2 d2 B2 |
                     A2 ed e2 c2 | B4 d4 |
                     a2 A2 a2 A2 | g2 e2 g2 d2 |
                     eAeA e2 a2 | g2 e2 d2 B2",
        },
        Strain {
            ground: "F | D E",
            melody: "A4 c2 f2 | ^f2 d2 e4 |
                     a2 A2 a2 f2 | a2 ^f2 ^g2 e2 |
                     cAcA f2 c2 | dAdA e2 B2 |
                     f4 a4 | a4 b2 ^g2",
        },
    ],
    form: "A:mf B:f A:f B:ff",
    lead: Instrument::Bell,
    second: Instrument::Square,
    pad: Instrument::Choir,
    ripple: Instrument::Bell,
    arpeggio: "0--- ..3- 0--- ..3-",
    bass: "0.0. 0.3. 0.0. 0.3.",
    drums: &[
        "..h. ..h. ..h. ..h.",
        "k... k... k... k...",
        ".... s... .... s...",
    ],
};

/// Whatever the tune does is done again: a semitone off, upside down, or an octave below.
pub static UNDERSTUDY: Piece = Piece {
    name: "Understudy",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 140.0,
    transpose: -1,
    strains: &[
        Strain {
            ground: "Am | Bb",
            melody: "A2 ed e2 c2 | _B2 fe f2 d2 |
                     e2 AB A2 c2 | f2 _Bc _B2 d2 |
                     a3 e c2 e2 | f3 d _B2 d2 |
                     cBAc e2 a2 | _b2 f2 d2 _B2",
        },
        Strain {
            ground: "Dm | F E",
            melody: "d2 ag a2 f2 | c2 f2 e4 |
                     D2 AG A2 F2 | C2 F2 E4 |
                     fefa d'2 a2 | c'2 a2 ^g2 e2 |
                     FEFA d2 A2 | c2 A2 ^G2 E2",
        },
    ],
    form: "A:mf B:f A:p B:ff",
    lead: Instrument::Reed,
    second: Instrument::Square,
    pad: Instrument::Choir,
    ripple: Instrument::Harp,
    arpeggio: "3210 3210 3210 3210",
    bass: "0--0 --0- 0--0 --2-",
    drums: &[
        "h.h. h.h. h.h. h.hh",
        "k..k ..k. .... ....",
        ".... .... s... ..t.",
    ],
};

/// A waltz for a music box, around which moths flutter.
pub static NIGHT_LIGHT: Piece = Piece {
    name: "Night-Light",
    meter: Meter::THREE_FOUR,
    beats_per_minute: 138.0,
    transpose: 2,
    strains: &[
        Strain {
            ground: "Am | F",
            melody: "A2 e2 de | c4 A2 |
                     e2 a2 eg | f4 c2 |
                     c'3 b a2 | ag f2 c2 |
                     e2 cB A2 | A4 z2",
        },
        Strain {
            ground: "Dm | E",
            melody: "f3 e d2 | e2 B2 ^G2 |
                     A2 d2 f2 | ^g4 e2 |
                     a2 fa d'2 | b2 ^gb e2 |
                     fe d2 A2 | B4 e2",
        },
    ],
    form: "A:mf B:mf A:f B:ff",
    lead: Instrument::Bell,
    second: Instrument::Flute,
    pad: Instrument::Choir,
    ripple: Instrument::Harp,
    arpeggio: ".... 3434 5454",
    bass: "0--- .... 2-..",
    drums: &[".... h... h...", "k... .... ....", ".... s... s..h"],
};

/// Runs that flick past like pages.
pub static PAGE_TURNER: Piece = Piece {
    name: "Page-Turner",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 168.0,
    transpose: -2,
    strains: &[
        Strain {
            ground: "Am | G E",
            melody: "A2 ed e2 c2 | B/c/d/e/ dB e2 z2 |
                     A/B/c/d/ ea e2 c2 | d/e/f/e/ dg ^g2 z2 |
                     a/g/f/e/ ce a/g/f/e/ ce | gdBd eB^GB |
                     cz ez az ez | d2 B2 B2 e2",
        },
        Strain {
            ground: "Dm G | C E",
            melody: "d/e/f/g/ af g2 d2 | c/d/e/f/ ge e2 B2 |
                     f2 a2 b2 g2 | g2 e2 ^g4 |
                     afdf gdBd | ecGc B2 e2 |
                     A2 d2 d2 B2 | c2 e2 e2 ^G2",
        },
    ],
    form: "A:mf B:f A:f B:ff",
    lead: Instrument::Harpsichord,
    second: Instrument::Reed,
    pad: Instrument::Strings,
    ripple: Instrument::Marimba,
    arpeggio: "0.2. 1.2. 0.2. 1.2.",
    bass: "0-.. 2-.. 0-.. 2-3.",
    drums: &[
        "hhh. .... hhh. ..o.",
        "k... .... k.k. ....",
        ".... s... .... s...",
    ],
};

/// A galop for a curtain call.
pub static ENCORE: Piece = Piece {
    name: "Encore",
    meter: Meter::FOUR_FOUR,
    beats_per_minute: 172.0,
    transpose: -2,
    strains: &[
        Strain {
            ground: "C | D G",
            melody: "c2 gf g2 e2 | ^f2 a2 g2 z2 |
                     egeg c'2 g2 | a^fd^f g2 d2 |
                     ez ez gz cz | dz ^fz gz bz |
                     c'geg cegc' | a2 ^f2 gdBG",
        },
        Strain {
            ground: "F C | E Am",
            melody: "a3 f g3 e | e2 ^g2 a4 |
                     fafc egec | Be^ge a2 e2 |
                     c'2 zc' c'2 g2 | b2 zb a2 e2 |
                     A2 c2 c2 G2 | ^G2 B2 c2 e2",
        },
    ],
    form: "A:f B:f A:mf B:ff",
    lead: Instrument::Brass,
    second: Instrument::Piano,
    pad: Instrument::Strings,
    ripple: Instrument::Piano,
    arpeggio: "..3. ..4. ..3. ..5.",
    bass: "0-.. 2-.. 0-.. 2-..",
    drums: &[
        "..h. ..h. ..h. ..o.",
        "k... k... k... k...",
        "..s. ..s. ..s. ..ss",
    ],
};
