//! What each page of the help says. `{fire}`, `{focus}` and `{refrain}` stand for the player's keys.

use super::pictures;
use crate::scene::Enemy;
use tierce::prelude::*;

pub struct Page {
    pub title: &'static str,
    /// Draws it as it is this many seconds after the page was opened.
    pub picture: fn(&mut Canvas, f32),
    /// Those that stand in the picture, as the game draws them.
    pub enemies: fn() -> Vec<Enemy>,
    /// Whether the table of controls comes before the entries.
    pub has_controls: bool,
    pub entries: &'static [Entry],
}

/// A word of the game, and what it means.
pub struct Entry {
    pub term: &'static str,
    pub text: &'static str,
}

const fn entry(term: &'static str, text: &'static str) -> Entry {
    Entry { term, text }
}

pub const PAGES: [Page; 6] = [
    Page {
        title: "Flying",
        picture: pictures::weapons,
        enemies: pictures::laser_target,
        has_controls: true,
        entries: &[entry(
            "Laser",
            "The laser needs {fire} and {focus} together. Focus by itself only slows you.",
        )],
    },
    Page {
        title: "Echoes",
        picture: pictures::echo,
        enemies: Vec::new,
        has_controls: false,
        entries: &[
            entry(
                "Meter",
                "The ring round your ship. It fills in six seconds.",
            ),
            entry(
                "Echo",
                "When it is full, {refrain} calls an echo. That flies your last three seconds five times over, and fires as you fired. Three can be out at once.",
            ),
            entry(
                "Cover",
                "An echo absorbs bullets until it is worn out. Needles and lasers pass through it.",
            ),
        ],
    },
    Page {
        title: "Grazes and hits",
        picture: pictures::graze,
        enemies: Vec::new,
        has_controls: false,
        entries: &[
            entry(
                "Graze",
                "A graze is a bullet that passes close by and misses. It scores, and fills the meter faster.",
            ),
            entry(
                "Hit",
                "Only the white dot can be hit. Everything then stops for a moment: press {refrain} to undo it. That takes a full meter or an echo, and costs the meter and every echo.",
            ),
            entry(
                "Miss",
                "A hit that is not undone. It costs a ship and half the multiplier.",
            ),
        ],
    },
    Page {
        title: "Encounters",
        picture: pictures::encounters,
        enemies: pictures::guarded_enemies,
        has_controls: false,
        entries: &[
            entry(
                "Locks",
                "They break only while each is struck at once, by you and your echoes.",
            ),
            entry(
                "Wardens",
                "The shield faces whoever is nearest. Let an echo draw it aside.",
            ),
            entry("Bar lines", "Walls with no gap. Only an echo clears a way."),
            entry("Phantoms", "Only an echo's fire touches them."),
            entry(
                "Turncoats",
                "The Maestro turns an echo against you after two laps.",
            ),
        ],
    },
    Page {
        title: "Scoring",
        picture: pictures::crossfire,
        enemies: pictures::crossfire_target,
        has_controls: false,
        entries: &[
            entry(
                "Crossfire",
                "You and an echo strike one foe from well apart.",
            ),
            entry(
                "Multiplier",
                "Crossfire, grazes by echoes and broken encounters raise it, with no limit. Each stage starts it afresh.",
            ),
            entry(
                "Grade",
                "D to S, by four marks: no miss, most enemies, every encounter, and most points by echoes.",
            ),
            entry(
                "Continue",
                "The score starts again, and the run counts for its best.",
            ),
        ],
    },
    Page {
        title: "Duets",
        picture: pictures::duet,
        enemies: Vec::new,
        has_controls: false,
        entries: &[
            entry(
                "Shelter",
                "Inside your partner's echo, it takes one hit for you.",
            ),
            entry(
                "Chord",
                "Cross your partner's trail to sweep bullets away and raise the multiplier.",
            ),
            entry(
                "Revive",
                "A fallen partner leaves six beads on their last path. Take them in order, and no ship is spent.",
            ),
            entry("Partners", "A person, here or online, or any replay."),
        ],
    },
];
