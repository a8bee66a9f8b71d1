//! Writes Aseprite files, as its `docs/ase-file-specs.md` lays them out.

use crate::graphics::aseprite::sheet::Aseprite;
use crate::graphics::texture::Texture;
use miniz_oxide::deflate::compress_to_vec_zlib;
use tierce_core::Result;

pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];
pub const CLEAR: [u8; 4] = [0; 4];

/// Flags of a layer.
pub const HIDDEN: u16 = 0;
pub const VISIBLE: u16 = 1;
pub const BACKGROUND: u16 = 8;
pub const REFERENCE: u16 = 64;
/// Kinds of layer.
pub const GROUP: u16 = 1;
pub const TILEMAP: u16 = 2;
/// Directions of a tag.
pub const FORWARD: u8 = 0;
pub const REVERSE: u8 = 1;
pub const PING_PONG: u8 = 2;
pub const PING_PONG_REVERSE: u8 = 3;
/// Flags of a tile.
pub const FLIP_X: u32 = 1 << 31;
pub const FLIP_Y: u32 = 1 << 30;
pub const SWAP_AXES: u32 = 1 << 29;

const HEADER_BYTES: usize = 128;

#[derive(Default)]
struct Bytes(Vec<u8>);

impl Bytes {
    fn raw(mut self, bytes: &[u8]) -> Self {
        self.0.extend(bytes);
        self
    }

    fn zeros(self, count: usize) -> Self {
        self.raw(&vec![0; count])
    }

    fn words(mut self, words: &[u16]) -> Self {
        self.0.extend(words.iter().flat_map(|w| w.to_le_bytes()));
        self
    }

    fn dwords(mut self, dwords: &[u32]) -> Self {
        self.0.extend(dwords.iter().flat_map(|d| d.to_le_bytes()));
        self
    }

    fn text(self, text: &str) -> Self {
        self.words(&[text.len() as u16]).raw(text.as_bytes())
    }

    /// With their size in front, which counts itself.
    fn sized(self) -> Vec<u8> {
        let size = self.0.len() as u32 + 4;
        bytes().dwords(&[size]).raw(&self.0).0
    }
}

fn bytes() -> Bytes {
    Bytes::default()
}

fn deflated(data: &[u8]) -> Vec<u8> {
    compress_to_vec_zlib(data, 1)
}

#[derive(Clone, Copy)]
pub struct Layer {
    pub name: &'static str,
    pub flags: u16,
    pub kind: u16,
    pub depth: u16,
    pub blend_mode: u16,
    pub opacity: u8,
}

pub fn layer(name: &'static str) -> Layer {
    Layer {
        name,
        flags: VISIBLE,
        kind: 0,
        depth: 0,
        blend_mode: 0,
        opacity: 255,
    }
}

#[derive(Clone, Copy)]
pub struct Cel {
    pub layer: u16,
    pub x: i16,
    pub opacity: u8,
    pub z_index: i16,
}

pub fn cel(layer: u16) -> Cel {
    Cel {
        layer,
        x: 0,
        opacity: 255,
        z_index: 0,
    }
}

impl Cel {
    fn start(self, kind: u16) -> Bytes {
        let place = bytes().words(&[self.layer, self.x as u16, 0]);
        let style = place.raw(&[self.opacity]);
        style.words(&[kind, self.z_index as u16]).zeros(5)
    }
}

struct Frame {
    milliseconds: u16,
    chunks: Vec<Vec<u8>>,
}

/// Chunks go into its last frame.
pub struct File {
    pub size: [u16; 2],
    pub bits_per_pixel: u16,
    pub transparent_index: u8,
    pub has_composed_groups: bool,
    frames: Vec<Frame>,
}

impl File {
    /// An RGBA file with these layers, and one frame of 100 ms.
    pub fn new(size: [u16; 2], layers: &[Layer]) -> Self {
        let mut file = Self {
            size,
            bits_per_pixel: 32,
            transparent_index: 0,
            has_composed_groups: false,
            frames: Vec::new(),
        };
        file.frame(100);
        for layer in layers {
            let body = bytes()
                .words(&[layer.flags, layer.kind, layer.depth, 0, 0, layer.blend_mode])
                .raw(&[layer.opacity, 0, 0, 0])
                .text(layer.name);
            let tileset_id: &[u32] = if layer.kind == TILEMAP { &[0] } else { &[] };
            file.chunk(0x2004, body.dwords(tileset_id));
        }
        file
    }

    pub fn frame(&mut self, milliseconds: u16) {
        self.frames.push(Frame {
            milliseconds,
            chunks: Vec::new(),
        });
    }

    fn chunk(&mut self, kind: u16, body: Bytes) {
        let chunk = bytes().words(&[kind]).raw(&body.0).sized();
        self.frames.last_mut().unwrap().chunks.push(chunk);
    }

    /// A cel of one row, whose pixels have `N` bytes.
    pub fn row<const N: usize>(&mut self, cel: Cel, pixels: &[[u8; N]]) {
        let size = cel.start(2).words(&[pixels.len() as u16, 1]);
        self.chunk(0x2005, size.raw(&deflated(pixels.as_flattened())));
    }

    pub fn link(&mut self, cel: Cel, frame: u16) {
        self.chunk(0x2005, cel.start(1).words(&[frame]));
    }

    /// A tilemap of one row.
    pub fn tiles(&mut self, cel: Cel, tiles: &[u32]) {
        let body = cel
            .start(3)
            .words(&[tiles.len() as u16, 1, 32])
            .dwords(&[SWAP_AXES - 1, FLIP_X, FLIP_Y, SWAP_AXES])
            .zeros(10)
            .raw(&deflated(&bytes().dwords(tiles).0));
        self.chunk(0x2005, body);
    }

    /// Tiles of 2 by 2 pixels.
    pub fn tileset(&mut self, tiles: &[[[u8; 4]; 4]]) {
        let pixels = deflated(tiles.as_flattened().as_flattened());
        let is_embedded = 2;
        let body = bytes()
            .dwords(&[0, is_embedded, tiles.len() as u32])
            .words(&[2, 2, 1])
            .zeros(14)
            .text("tiles")
            .dwords(&[pixels.len() as u32])
            .raw(&pixels);
        self.chunk(0x2023, body);
    }

    /// Changes the colours from index `first` on.
    pub fn palette(&mut self, first: u32, colors: &[[u8; 4]]) {
        let end = first + colors.len() as u32;
        let mut body = bytes().dwords(&[end, first, end - 1, 0, 0]);
        for color in colors {
            body = body.words(&[0]).raw(color);
        }
        self.chunk(0x2019, body);
    }

    pub fn tag(&mut self, name: &str, frames: [u16; 2], direction: u8, repeats: u16) {
        let start = bytes().words(&[1]).zeros(8).words(&frames);
        let body = start.raw(&[direction]).words(&[repeats]).zeros(10);
        self.chunk(0x2018, body.text(name));
    }

    /// Each key is a frame; the x, y, width and height of the slice and of its centre; and a pivot.
    pub fn slice(&mut self, name: &str, keys: &[[u32; 11]]) {
        let has_center_and_pivot = 3;
        let start = bytes().dwords(&[keys.len() as u32, has_center_and_pivot, 0]);
        self.chunk(0x2022, start.text(name).dwords(keys.as_flattened()));
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = bytes()
            .words(&[0xa5e0, self.frames.len() as u16])
            .words(&self.size)
            .words(&[self.bits_per_pixel])
            .dwords(&[if self.has_composed_groups { 3 } else { 1 }])
            .zeros(10)
            .raw(&[self.transparent_index]);
        file.0.resize(HEADER_BYTES - 4, 0);
        for frame in &self.frames {
            let count = frame.chunks.len() as u16;
            let header = bytes().words(&[0xf1fa, count, frame.milliseconds]).zeros(6);
            file = file.raw(&header.raw(&frame.chunks.concat()).sized());
        }
        file.sized()
    }

    pub fn load(&self, layers: Option<&[&str]>) -> Result<Aseprite> {
        Aseprite::new("art.aseprite".into(), &self.to_bytes(), layers)
    }

    /// A frame's pixels, with the visible layers.
    pub fn pixels(&self, frame: usize) -> Vec<[u8; 4]> {
        pixels_of(&self.load(None).unwrap().still(frame))
    }
}

pub fn pixels_of(texture: &Texture) -> Vec<[u8; 4]> {
    let image = texture.content.lock().image.clone();
    image.unwrap().pixels.clone()
}
