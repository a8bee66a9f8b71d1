//! Colours. Warm, saturated ones are kept for bullets, so that nothing else can be mistaken for one.

use crate::scene::Source;
use tierce::prelude::*;

pub const INK: Color = Color::hex(0x05060d);
pub const TEXT: Color = Color::hex(0xe8eefc);
pub const DIM: Color = Color::hex(0x8590ad);
pub const SHIP: Color = Color::hex(0x62f0ff);
pub const ECHO: Color = Color::hex(0x7dffb8);
pub const GOLD: Color = Color::hex(0xffd76a);
pub const ALARM: Color = Color::hex(0xff4d6a);

/// A player's colours.
#[derive(Clone, Copy)]
pub struct Livery {
    pub ship: Color,
    pub echo: Color,
}

const LIVERIES: [Livery; 2] = [
    Livery {
        ship: SHIP,
        echo: ECHO,
    },
    Livery {
        ship: Color::hex(0xe0c4ff),
        echo: Color::hex(0x9d94ff),
    },
];

/// Players are counted from 0.
pub fn livery(player: usize) -> Livery {
    LIVERIES[player % LIVERIES.len()]
}

/// How a source of points is shown, on the field and in the ledger alike.
#[derive(Clone, Copy)]
pub struct SourceStyle {
    pub name: &'static str,
    pub color: Color,
}

pub fn source_style(source: Source) -> SourceStyle {
    let (name, color) = match source {
        Source::Fire => ("FIRE", Color::hex(0xa9bbdd)),
        Source::Graze => ("GRAZE", SHIP),
        Source::EchoFire => ("ECHO FIRE", Color::hex(0x4fd6b8)),
        Source::EchoGraze => ("ECHO GRAZE", Color::hex(0xc9ffd9)),
        Source::Absorb => ("ABSORB", ECHO),
        Source::Crossfire => ("CROSSFIRE", Color::hex(0xfff2c2)),
        Source::Chord => ("CHORD", Color::hex(0xd2b8ff)),
        Source::Bonus => ("BONUS", GOLD),
    };
    SourceStyle { name, color }
}

/// A stage's colours.
#[derive(Clone, Copy)]
pub struct Theme {
    pub sky: Color,
    pub lines: Color,
    pub enemies: Color,
}

const THEMES: [Theme; 5] = [
    Theme {
        sky: Color::hex(0x060d22),
        lines: Color::hex(0x2f66e0),
        enemies: Color::hex(0x7fb0ff),
    },
    Theme {
        sky: Color::hex(0x041718),
        lines: Color::hex(0x16a394),
        enemies: Color::hex(0x6fe8d8),
    },
    Theme {
        sky: Color::hex(0x0d0822),
        lines: Color::hex(0x6a4fd8),
        enemies: Color::hex(0xb9a4ff),
    },
    Theme {
        sky: Color::hex(0x170c08),
        lines: Color::hex(0xb5652a),
        enemies: Color::hex(0xf0c8a0),
    },
    Theme {
        sky: Color::hex(0x140614),
        lines: Color::hex(0xb03a8c),
        enemies: Color::hex(0xe6d8ff),
    },
];

pub fn theme(index: u8) -> Theme {
    THEMES[usize::from(index) % THEMES.len()]
}
