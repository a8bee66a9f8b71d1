//! A map of a million tiles.

use std::ops::Range;
use tetra::graphics::mesh::{BufferUsage, IndexBuffer, Mesh, Vertex, VertexBuffer};
use tetra::graphics::{self, Color, Rectangle, Texture, TextureFormat};
use tetra::math::{Mat4, Vec2, Vec3};
use tetra::{Context, State};

const MAP_SIDE: u32 = 1000;
const TILE: f32 = 16.0;
/// The sheet has this many tiles in a row, and as many rows.
const SHEET_SIDE: u32 = 4;
const SHEET_PIXELS: u8 = 64;
/// Where scrolling starts, along each axis.
const MAP_MIDDLE: f32 = 8000.0;
/// Fits the map's height to the window's.
const WHOLE_ZOOM: f32 = 0.03;

const CORNERS: [(f32, f32); 4] = [(0.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, 0.0)];
const TILE_INDICES: [u32; 6] = [0, 1, 2, 2, 3, 0];

pub enum Method {
    /// `Texture::draw_region` for each tile of the map.
    EveryTile,
    /// The same for only the tiles that the game works out to be in view.
    TilesInView,
    /// One mesh that stays on the GPU.
    WholeMesh,
    /// The part of each row of that mesh that the game works out to be in view.
    RowsOfMesh,
}

pub enum View {
    Scrolling,
    Whole,
}

pub struct TileMap {
    sheet: Texture,
    mesh: Option<Mesh>,
    method: Method,
    view: View,
    frame: u32,
}

fn corner_of(column: u32, row: u32) -> Vec2<f32> {
    Vec2::new(column as f32, row as f32) * TILE
}

fn picture_of(column: u32, row: u32) -> Vec2<f32> {
    corner_of(column % SHEET_SIDE, row % SHEET_SIDE)
}

fn tiles_between(start: f32, length: f32) -> Range<u32> {
    (start / TILE) as u32..((start + length) / TILE).ceil() as u32
}

fn new_sheet(context: &mut Context) -> tetra::Result<Texture> {
    let mut pixels = Vec::new();
    for y in 0..SHEET_PIXELS {
        for x in 0..SHEET_PIXELS {
            pixels.extend([4 * x, 4 * y, 128, 255]);
        }
    }
    let side = i32::from(SHEET_PIXELS);
    Texture::from_data(context, side, side, TextureFormat::Rgba8, &pixels)
}

fn new_mesh(context: &mut Context, sheet: &Texture) -> tetra::Result<Mesh> {
    let mut vertices = Vec::new();
    let mut indices = Vec::new();
    for row in 0..MAP_SIDE {
        for column in 0..MAP_SIDE {
            let first = vertices.len() as u32;
            for index in TILE_INDICES {
                indices.push(first + index);
            }
            for corner in CORNERS {
                let offset = Vec2::<f32>::from(corner) * TILE;
                let uv = (picture_of(column, row) + offset) / f32::from(SHEET_PIXELS);
                vertices.push(Vertex::new(
                    corner_of(column, row) + offset,
                    uv,
                    Color::WHITE,
                ));
            }
        }
    }
    let vertices = VertexBuffer::with_usage(context, &vertices, BufferUsage::Static)?;
    let indices = IndexBuffer::with_usage(context, &indices, BufferUsage::Static)?;
    let mut mesh = Mesh::indexed(vertices, indices);
    mesh.set_texture(sheet.clone());
    Ok(mesh)
}

impl TileMap {
    pub fn new(context: &mut Context, method: Method, view: View) -> tetra::Result<Self> {
        let sheet = new_sheet(context)?;
        let mesh = match method {
            Method::WholeMesh | Method::RowsOfMesh => Some(new_mesh(context, &sheet)?),
            Method::EveryTile | Method::TilesInView => None,
        };
        Ok(Self {
            sheet,
            mesh,
            method,
            view,
            frame: 0,
        })
    }

    fn draw_tiles(&self, context: &mut Context, columns: Range<u32>, rows: Range<u32>) {
        for row in rows {
            for column in columns.clone() {
                let picture = picture_of(column, row);
                let region = Rectangle::new(picture.x, picture.y, TILE, TILE);
                self.sheet
                    .draw_region(context, region, corner_of(column, row));
            }
        }
    }
}

impl State for TileMap {
    fn draw(&mut self, context: &mut Context) -> tetra::Result {
        self.frame += 1;
        graphics::clear(context, Color::BLACK);
        let scroll = MAP_MIDDLE + self.frame as f32;
        let camera = match self.view {
            View::Scrolling => Mat4::translation_2d(Vec2::broadcast(-scroll)),
            View::Whole => Mat4::scaling_3d(Vec3::new(WHOLE_ZOOM, WHOLE_ZOOM, 1.0)),
        };
        graphics::set_transform_matrix(context, camera);

        let columns = tiles_between(scroll, 640.0);
        let rows = tiles_between(scroll, 480.0);
        match (&self.method, &mut self.mesh) {
            (Method::RowsOfMesh, Some(mesh)) => {
                for row in rows {
                    let first = (row * MAP_SIDE + columns.start) as usize;
                    let indices = TILE_INDICES.len();
                    mesh.set_draw_range(first * indices, columns.len() * indices);
                    mesh.draw(context, Vec2::zero());
                }
            }
            (_, Some(mesh)) => mesh.draw(context, Vec2::zero()),
            (Method::TilesInView, None) => self.draw_tiles(context, columns, rows),
            (_, None) => self.draw_tiles(context, 0..MAP_SIDE, 0..MAP_SIDE),
        }
        Ok(())
    }
}
