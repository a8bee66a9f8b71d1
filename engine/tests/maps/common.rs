//! The files in `data/maps`, changed copies of them, and a screen to draw them on.

use std::path::{Path, PathBuf};
use tempfile::TempDir;
use tierce::app::Offscreen;
use tierce::graphics::Image;
use tierce::maps::{Map, Project};
use tierce::prelude::*;

pub const CAVE: &str = "levels/cave.tmx";
pub const CAVE_JSON: &str = "levels/cave.tmj";
pub const ENDLESS: &str = "levels/endless.tmx";
pub const PROJECT: &str = "ldtk/project.ldtk";
pub const YARD: &str = "ldtk/project/Yard.ldtkl";
/// Of the cave, and of the project's first level.
pub const BACKGROUND: Color = Color::hex(0x102030);

/// The cells 1, 0, 2 flipped, and 3, as Python and the program `zstd` pack them.
pub const COMPRESSED_CELLS: [(&str, &str); 4] = [
    ("", "AQAAAAAAAAACAACA\nAwAAAA=="),
    ("zlib", "eJxjZIAAJgaGBmYgDQACvACH"),
    ("gzip", "H4sIAAAAAAACA2NkgAAmBoYGZiANAMXCpaMQAAAA"),
    ("zstd", "KLUv/QRYgQAAAQAAAAAAAAACAACAAwAAAAMHgHw="),
];

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/maps")
}

pub fn assets() -> Assets {
    Assets::folder(folder())
}

pub fn cave() -> Map {
    assets().tiled_map(CAVE).unwrap()
}

pub fn project() -> Project {
    assets().ldtk_project(PROJECT).unwrap()
}

/// A copy of all the files, which a test may change.
pub struct Scratch {
    folder: TempDir,
    pub assets: Assets,
}

impl Scratch {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let scratch = Self {
            assets: Assets::folder(folder.path()),
            folder,
        };
        for subfolder in ["art", "sets", "levels", "ldtk", "ldtk/project"] {
            std::fs::create_dir(scratch.path(subfolder)).unwrap();
            for path in assets().list(subfolder) {
                scratch.restore(&path);
            }
        }
        scratch
    }

    /// With the first `old` in one file replaced.
    #[track_caller]
    pub fn with(path: &str, old: &str, new: &str) -> Self {
        let scratch = Self::new();
        scratch.replace(path, old, new);
        scratch
    }

    #[track_caller]
    pub fn replace(&self, path: &str, old: &str, new: &str) {
        let text = self.assets.text(path).unwrap();
        assert!(text.contains(old), "{path} has no {old}");
        self.write(path, text.replacen(old, new, 1));
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(path), contents).unwrap();
    }

    pub fn restore(&self, path: &str) {
        self.write(path, assets().bytes(path).unwrap());
    }
}

pub fn base64_data(compression: &str, text: &str) -> String {
    format!(r#"<data encoding="base64" compression="{compression}"> {text} </data>"#)
}

/// A map of two by two cells, whose layer `Ground` has this `<data>`.
pub fn map_of(scratch: &Scratch, data: &str) -> Result<Map> {
    let map = format!(
        r#"<map width="2" height="2" tilewidth="8" tileheight="8">
            <tileset firstgid="1" source="sets/tiles.tsx"/>
            <layer name="Ground" width="2" height="2">{data}</layer>
        </map>"#
    );
    scratch.write("map.tmx", map);
    scratch.assets.tiled_map("map.tmx")
}

/// Checks that a result is an error whose message has all these parts.
#[track_caller]
pub fn assert_error<T: std::fmt::Debug>(result: Result<T>, parts: &[&str]) {
    let message = result.unwrap_err().to_string();
    for part in parts {
        assert!(message.contains(part), "no {part:?} in: {message}");
    }
}

/// As large as the cave.
pub fn screen() -> Offscreen {
    Offscreen::new(Layout::new(64, 48), 64, 48).unwrap()
}

pub fn render(draw: impl FnOnce(&mut Canvas)) -> Image {
    screen().draw(draw).unwrap()
}

/// The colour of a pixel of a tile in `art/tiles.png`.
pub fn tile_pixel(tile: u8, x: u8, y: u8) -> Color {
    Color::from_bytes([tile * 30, x * 30, y * 30, u8::MAX])
}

/// The colour of a pixel of `art/tall.png`.
pub fn tall_pixel(x: u8, y: u8) -> Color {
    Color::from_bytes([240, x * 20, y * 20, u8::MAX])
}

/// Whether two colours differ only as blending rounds.
pub fn are_alike(one: Color, other: Color) -> bool {
    let mut channels = one.to_bytes().into_iter().zip(other.to_bytes());
    channels.all(|(one, other)| one.abs_diff(other) <= 3)
}
