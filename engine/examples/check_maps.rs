//! Loads every map in a folder, and compares its picture with the one that its editor makes.
//!
//! ```sh
//! cargo run --example check_maps --features tiled,ldtk -- ASSETS OUTPUT [PART_OF_A_PATH]
//! ```
//!
//! Tiled's picture comes from `tmxrasterizer`. LDtk's are those that its option "Export as PNG" or
//! "Super simple export" has left beside the project. `OUTPUT` gets each of our pictures, and the
//! editor's too where the two differ.

use std::path::{Path, PathBuf};
use std::process::Command;
use tierce::Error;
use tierce::app::Offscreen;
use tierce::graphics::Image;
use tierce::maps::{Layer, LayerKind, Map, MapPart, MapRenderer};
use tierce::prelude::*;

/// Blending rounds differently from one program to the next, by this much of 255 at most.
const TOLERANCE: u8 = 3;
/// Animations are compared a little way in, at a time at which no usual frame ends.
const TICKS: u32 = 39;
const MILLISECONDS: &str = "650";
/// Tiled draws an infinite map in whole squares of this many cells.
const CHUNK_CELLS: f32 = 16.0;
/// How far Tiled's marks for a shape reach beyond it. A point's pin is the largest.
const MARK_REACH: f32 = 36.0;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, output, rest @ ..] = arguments.as_slice() else {
        return Err(Error::invalid("give a folder of maps and one for pictures"));
    };
    std::fs::create_dir_all(output)?;
    let folder = std::path::absolute(folder)?;
    let checker = Checker {
        assets: Assets::folder(&folder),
        folder,
        output: output.into(),
    };

    let wanted = rest.first().map_or("", String::as_str);
    for path in checker.files_under("")? {
        if !path.contains(wanted) {
            continue;
        }
        let checked = match path.rsplit_once('.') {
            Some((_, "tmx" | "tmj")) => checker.check_tiled(&path),
            Some((stem, "ldtk")) => checker.check_ldtk(&path, stem),
            _ => Ok(()),
        };
        if let Err(error) = checked {
            println!("error: {error}");
        }
    }
    Ok(())
}

struct Checker {
    assets: Assets,
    folder: PathBuf,
    output: PathBuf,
}

impl Checker {
    fn files_under(&self, prefix: &str) -> Result<Vec<String>> {
        let mut paths = Vec::new();
        for entry in std::fs::read_dir(self.folder.join(prefix))? {
            let entry = entry?;
            let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
            if entry.file_type()?.is_dir() {
                paths.extend(self.files_under(&format!("{path}/"))?);
            } else {
                paths.push(path);
            }
        }
        paths.sort();
        Ok(paths)
    }

    fn check_tiled(&self, path: &str) -> Result<()> {
        let map = self.assets.tiled_map(path)?;
        let reference = self.output.join("rasterized.png");
        let program = Path::new("tmxrasterizer");
        let mut command = Command::new(program);
        command.env("QT_QPA_PLATFORM", "offscreen");
        command.args(["--no-smoothing", "--advance-animations", MILLISECONDS]);
        command.arg(self.folder.join(path)).arg(&reference);

        // Tiled draws shapes, which a game does not. Their layers are hidden, or else their areas.
        let mut marks = Vec::new();
        for layer in map.layers() {
            let has_tiles = layer.objects().any(|object| object.tile().is_some());
            if layer.kind() == LayerKind::Objects && !has_tiles {
                command.args(["--hide-layer", layer.name()]);
                continue;
            }
            for object in layer.objects() {
                if object.tile().is_none() && object.is_visible() {
                    marks.push(object.rect().grown(MARK_REACH));
                }
            }
        }
        let output = command.output().map_err(Error::io(program))?;
        if !output.status.success() {
            return Err(Error::invalid("tmxrasterizer failed").in_file(path));
        }

        let comparison = Comparison {
            map: &map,
            top_left: top_left_in_tiled(&map),
            ignored: marks,
            keeps_layer: &|_| true,
        };
        self.compare(path, &comparison, &reference)
    }

    fn check_ldtk(&self, path: &str, stem: &str) -> Result<()> {
        let project = self.assets.ldtk_project(path)?;
        println!("{path}: {} levels", project.levels().len());
        let exports = self.folder.join(stem);
        for map in project.levels() {
            let level = map.name();
            let compare = |reference: String, keeps_layer: &dyn Fn(Layer) -> bool| {
                let comparison = Comparison {
                    map,
                    top_left: map.bounds().min,
                    ignored: Vec::new(),
                    keeps_layer,
                };
                let file = exports.join(&reference);
                if !file.exists() {
                    return Ok(());
                }
                self.compare(&format!("{stem}/{reference}"), &comparison, &file)
            };

            let is_exported = |layer: Layer| layer.kind() != LayerKind::Objects;
            compare(format!("png/{level}.png"), &is_exported)?;
            compare(format!("simplified/{level}/_composite.png"), &is_exported)?;
            let is_background = |layer: Layer| layer.kind() == LayerKind::Picture;
            compare(format!("png/{level}_bg.png"), &is_background)?;
            for name in map.layers().map(Layer::name) {
                let is_named = |layer: Layer| layer.name() == name;
                compare(format!("png/{level}__{name}.png"), &is_named)?;
            }
        }
        if let Some(first) = project.levels().first() {
            let size = first.bounds().size().to_array().map(|side| side as u32);
            let ours = self.draw(first, size.into(), |_| true, first.bounds().min)?;
            self.save(&ours, path, "ours")?;
        }
        Ok(())
    }

    fn draw(
        &self,
        map: &Map,
        (width, height): (u32, u32),
        keeps_layer: impl Fn(Layer) -> bool,
        top_left: Vec2,
    ) -> Result<Image> {
        let part = MapPart::all().layers(keeps_layer).without_parallax();
        let mut renderer = MapRenderer::new(&self.assets);
        Offscreen::new(Layout::new(width, height), width, height)?.draw(|canvas| {
            canvas.clear(backdrop(map));
            renderer.draw_part(canvas, map, TICKS, part.at(-top_left));
        })
    }

    fn compare(&self, name: &str, comparison: &Comparison, reference: &Path) -> Result<()> {
        let map = comparison.map;
        let bytes = std::fs::read(reference).map_err(Error::io(reference))?;
        let theirs = Image::from_png(&bytes)?;
        let ours = self.draw(
            map,
            theirs.size(),
            comparison.keeps_layer,
            comparison.top_left,
        )?;

        let (width, height) = theirs.size();
        let mut compared = 0;
        let mut different = 0;
        for y in 0..height {
            for x in 0..width {
                let point = comparison.top_left + vec2(x as f32, y as f32);
                if comparison.ignored.iter().any(|area| area.contains(point)) {
                    continue;
                }
                compared += 1;
                if !are_alike(ours.pixel(x, y), over(theirs.pixel(x, y), backdrop(map))) {
                    different += 1;
                }
            }
        }

        println!("{name}: {different} of {compared} pixels differ");
        if different > 0 {
            self.save(&theirs, name, "theirs")?;
        }
        self.save(&ours, name, "ours")
    }

    fn save(&self, image: &Image, name: &str, whose: &str) -> Result<()> {
        let name = name.replace('/', "_");
        image.save_png(self.output.join(format!("{name}.{whose}.png")))
    }
}

/// What an editor's picture shows of a map.
struct Comparison<'a> {
    map: &'a Map,
    top_left: Vec2,
    ignored: Vec<Rect>,
    keeps_layer: &'a dyn Fn(Layer) -> bool,
}

/// Tiled makes room for the layers that are moved up or to the left.
fn top_left_in_tiled(map: &Map) -> Vec2 {
    let chunk = map.cell_size() * CHUNK_CELLS;
    let corner = (map.bounds().min / chunk).floor() * chunk;
    let moved = map
        .layers()
        .filter(|layer| layer.kind() != LayerKind::Group);
    corner + moved.map(Layer::offset).fold(Vec2::ZERO, Vec2::min).floor()
}

/// What is behind both pictures, since an editor's may be transparent.
fn backdrop(map: &Map) -> Color {
    map.background().unwrap_or(Color::hex(0x804060))
}

fn over(front: Color, back: Color) -> Color {
    let [red, green, blue, alpha] = front.to_bytes();
    let opaque = Color::from_bytes([red, green, blue, u8::MAX]);
    back.mix(opaque, f32::from(alpha) / 255.0)
}

fn are_alike(one: Color, other: Color) -> bool {
    let mut channels = one.to_bytes().into_iter().zip(other.to_bytes());
    channels.all(|(one, other)| one.abs_diff(other) <= TOLERANCE)
}
