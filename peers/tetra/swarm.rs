//! 100,000 turning sprites.

use tetra::graphics::mesh::{Mesh, ShapeStyle};
use tetra::graphics::{
    self, Color, DrawParams, FilterMode, Rectangle, Shader, Texture, TextureFormat,
};
use tetra::math::{Vec2, Vec3};
use tetra::{Context, State};

const SPRITES: u32 = 100_000;
const RADIANS_PER_FRAME: f32 = 0.02;

/// OpenGL guarantees a vertex shader 256 vectors of uniforms, and the projection takes four.
const INSTANCES_PER_CALL: usize = 250;
const INSTANCING_SHADER: &str = "#version 150
in vec2 a_position;
uniform mat4 u_projection;
uniform vec3 u_poses[250];
out vec2 v_uv;
out vec4 v_color;

void main() {
    vec3 pose = u_poses[gl_InstanceID];
    mat2 rotation = mat2(cos(pose.z), sin(pose.z), -sin(pose.z), cos(pose.z));
    v_uv = a_position / 8.0 + 0.5;
    v_color = vec4(1.0);
    gl_Position = u_projection * vec4(pose.xy + rotation * a_position, 0.0, 1.0);
}";

pub enum Calls {
    /// `Texture::draw` for each sprite, which tetra batches.
    Each,
    /// The same, where each sprite has its own tint.
    Tinted,
    /// Not tetra's sprites at all, but instances of a mesh that a shader of the game's places.
    Instanced,
}

struct Placement {
    position: Vec2<f32>,
    angle: f32,
}

impl Placement {
    /// Multiples of two large primes scatter the sprites over the window.
    fn scattered(index: u32) -> Self {
        let x = index * 7919 % 640;
        let y = index * 6421 % 479;
        Self {
            position: Vec2::new(x as f32, y as f32),
            angle: (index % 628) as f32 / 100.0,
        }
    }

    fn sprite(&self, turn: f32) -> DrawParams {
        DrawParams::new()
            .position(self.position)
            .origin(Vec2::new(4.0, 4.0))
            .rotation(self.angle + turn)
    }
}

pub struct Swarm {
    texture: Texture,
    square: Mesh,
    shader: Shader,
    placements: Vec<Placement>,
    calls: Calls,
    frame: u32,
}

impl Swarm {
    pub fn new(context: &mut Context, calls: Calls) -> tetra::Result<Self> {
        let orange = [0xff, 0xb3, 0x47, 0xff].repeat(8 * 8);
        let mut texture = Texture::from_data(context, 8, 8, TextureFormat::Rgba8, &orange)?;
        texture.set_filter_mode(context, FilterMode::Linear);
        let around_origin = Rectangle::new(-4.0, -4.0, 8.0, 8.0);
        let mut square = Mesh::rectangle(context, ShapeStyle::Fill, around_origin)?;
        square.set_texture(texture.clone());
        Ok(Self {
            texture,
            square,
            shader: Shader::from_vertex_string(context, INSTANCING_SHADER)?,
            placements: (0..SPRITES).map(Placement::scattered).collect(),
            calls,
            frame: 0,
        })
    }

    fn draw_instances(&self, context: &mut Context, turn: f32) {
        graphics::set_shader(context, &self.shader);
        let mut poses = [Vec3::zero(); INSTANCES_PER_CALL];
        for placements in self.placements.chunks(INSTANCES_PER_CALL) {
            for (pose, placement) in poses.iter_mut().zip(placements) {
                *pose = placement.position.with_z(placement.angle + turn);
            }
            self.shader.set_uniform(context, "u_poses", &poses[..]);
            self.square
                .draw_instanced(context, placements.len(), Vec2::zero());
        }
    }
}

impl State for Swarm {
    fn draw(&mut self, context: &mut Context) -> tetra::Result {
        self.frame += 1;
        graphics::clear(context, Color::BLACK);
        let turn = self.frame as f32 * RADIANS_PER_FRAME;
        match self.calls {
            Calls::Each => {
                for placement in &self.placements {
                    self.texture.draw(context, placement.sprite(turn));
                }
            }
            Calls::Tinted => {
                for (index, placement) in self.placements.iter().enumerate() {
                    let tint = Color::rgb8(index as u8, 255, 255);
                    self.texture
                        .draw(context, placement.sprite(turn).color(tint));
                }
            }
            Calls::Instanced => self.draw_instances(context, turn),
        }
        Ok(())
    }
}
