//! Compiles one GL program, which is a vertex and a fragment shader, and sets its uniforms.

use super::driver_log::DriverLog;
use super::instances::{QUADS_PER_INSTANCE, draw_quads};
use super::projection::Projection;
use super::records::{RECORD_UNIT, RECORDS_PER_ROW};
use crate::graphics::{Look, Uniform};
use crate::platform::gl;
use glam::Vec2;
use std::collections::BTreeMap;
use std::ops::Range;
use tierce_core::math::Rect;
use tierce_core::{Error, Result};

/// A location that GL ignores.
const NO_LOCATION: i32 = -1;
/// Room for a uniform's name, or for a compiler's log as far as its first error.
const LONGEST_STRING: usize = 16_384;

/// What a program can draw.
#[derive(Clone, Copy)]
pub(super) enum Variant<'a> {
    Sprites,
    Shapes,
    SpritesAndShapes,
    Crowd,
    /// Shapes, and sprites with mipmaps.
    Mipmapped,
    /// Sprites and shapes, through a game's effect with this source.
    Effect(&'a str),
    MipmappedEffect(&'a str),
}

/// Where the engine's own uniforms are. `quad.vert` and `quad.frag` say what each holds.
#[derive(Default)]
struct Locations {
    origin: i32,
    transform: i32,
    pixel: i32,
    pixel_sides: i32,
    texel: i32,
    range: i32,
    additive: i32,
}

/// A uniform that the driver kept, since it has an effect.
#[derive(Clone, Copy)]
struct ActiveUniform {
    location: i32,
    gl_type: u32,
}

pub(super) struct Program {
    id: u32,
    /// By name.
    uniforms: BTreeMap<String, ActiveUniform>,
    locations: Locations,
}

impl Program {
    /// The new program is left in use.
    pub fn link(variant: Variant) -> Result<Self, DriverLog> {
        let preamble = preamble(variant);
        let effect = match variant {
            Variant::Effect(source) | Variant::MipmappedEffect(source) => source,
            _ => "",
        };
        let vertex = format!("{preamble}{}", include_str!("quad.vert"));
        // `#line` makes the driver count lines as the effect's own file does.
        let fragment = format!("{preamble}{}\n#line 1\n{effect}", include_str!("quad.frag"));
        let mut program = Self {
            // SAFETY: the context is current.
            id: unsafe { gl::CreateProgram() },
            uniforms: BTreeMap::new(),
            locations: Locations::default(),
        };
        program.attach(gl::VERTEX_SHADER, &vertex)?;
        program.attach(gl::FRAGMENT_SHADER, &fragment)?;
        program.link_attached()?;
        program.find_uniforms();
        program.locations = Locations {
            origin: program.location("tierce_origin"),
            transform: program.location("tierce_transform"),
            pixel: program.location("tierce_pixel"),
            pixel_sides: program.location("tierce_pixel_sides"),
            texel: program.location("tierce_texel"),
            range: program.location("tierce_range"),
            additive: program.location("tierce_additive"),
        };
        program.activate();
        // SAFETY: the context is current.
        unsafe { gl::Uniform1i(program.location("tierce_records"), RECORD_UNIT as i32) };
        Ok(program)
    }

    fn attach(&self, stage: u32, source: &str) -> Result<(), DriverLog> {
        let mut compiled = 0;
        // SAFETY: the context is current, and the source is passed with its length.
        let shader = unsafe {
            let shader = gl::CreateShader(stage);
            gl::ShaderSource(shader, 1, &source.as_ptr().cast(), &(source.len() as i32));
            gl::CompileShader(shader);
            gl::AttachShader(self.id, shader);
            gl::GetShaderiv(shader, gl::COMPILE_STATUS, &mut compiled);
            shader
        };
        let log = read_string(|capacity, length, buffer| {
            // SAFETY: the context is current, and the buffer is passed with its capacity.
            unsafe { gl::GetShaderInfoLog(shader, capacity, length, buffer) };
        });
        // SAFETY: the context is current. The shader lives on until the program is deleted.
        unsafe { gl::DeleteShader(shader) };
        if compiled == 0 {
            return Err(DriverLog(log));
        }
        Ok(())
    }

    fn link_attached(&self) -> Result<(), DriverLog> {
        let mut linked = 0;
        // SAFETY: the context is current.
        unsafe {
            gl::LinkProgram(self.id);
            gl::GetProgramiv(self.id, gl::LINK_STATUS, &mut linked);
        }
        if linked != 0 {
            return Ok(());
        }
        let log = read_string(|capacity, length, buffer| {
            // SAFETY: the context is current, and the buffer is passed with its capacity.
            unsafe { gl::GetProgramInfoLog(self.id, capacity, length, buffer) };
        });
        Err(DriverLog(log))
    }

    fn find_uniforms(&mut self) {
        let id = self.id;
        let mut count = 0;
        // SAFETY: the context is current.
        unsafe { gl::GetProgramiv(id, gl::ACTIVE_UNIFORMS, &mut count) };
        for index in 0..count as u32 {
            let mut size = 0;
            let mut gl_type = 0;
            let name = read_string(|capacity, length, name| {
                // SAFETY: the context is current, and the buffer is passed with its capacity.
                unsafe {
                    gl::GetActiveUniform(id, index, capacity, length, &mut size, &mut gl_type, name)
                };
            });
            let terminated = format!("{name}\0");
            // SAFETY: the context is current, and the name ends with a zero byte.
            let location = unsafe { gl::GetUniformLocation(id, terminated.as_ptr().cast()) };
            let uniform = ActiveUniform { location, gl_type };
            self.uniforms.insert(name, uniform);
        }
    }

    fn location(&self, name: &str) -> i32 {
        match self.uniforms.get(name) {
            Some(uniform) => uniform.location,
            None => NO_LOCATION,
        }
    }

    /// Puts the program in use. The setters below act on the program that is in use.
    pub fn activate(&self) {
        // SAFETY: the context is current.
        unsafe { gl::UseProgram(self.id) };
    }

    pub fn set_projection(&self, projection: &Projection) {
        let matrix = projection.transform.to_cols_array();
        let origin = projection.origin;
        let sides = projection.pixel_sides;
        // SAFETY: the context is current, and the matrix has six floats.
        unsafe {
            gl::Uniform2f(self.locations.origin, origin.x, origin.y);
            gl::UniformMatrix3x2fv(self.locations.transform, 1, gl::FALSE, matrix.as_ptr());
            gl::Uniform1f(self.locations.pixel, projection.pixel);
            gl::Uniform2f(self.locations.pixel_sides, sides.x, sides.y);
        }
    }

    /// Sets the size of the page that sprites are sampled from.
    pub fn set_page_size(&self, size: Vec2) {
        let texel = size.recip();
        // SAFETY: the context is current.
        unsafe { gl::Uniform2f(self.locations.texel, texel.x, texel.y) };
    }

    /// Sets the additive flag of a quad's style for all quads, or zero to leave each its own.
    pub fn set_additive(&self, additive: u32) {
        // SAFETY: the context is current.
        unsafe { gl::Uniform1ui(self.locations.additive, additive) };
    }

    /// Sets what the sprites of a crowd share, on a page of this size. `quad.vert` works out the
    /// same for a whole quad.
    pub fn set_look(&self, look: Look, page_size: Vec2) {
        let half_size = look.half_size();
        let [red, green, blue, opacity] = look.premultiplied_tint();
        let region = look.region();
        let texel = page_size.recip();
        let low = (region.min + 0.5) * texel;
        let high = (region.max - 0.5) * texel;
        let Rect { min, max } = region;
        // SAFETY: the context is current.
        unsafe {
            gl::Uniform2f(self.location("tierce_half_size"), half_size.x, half_size.y);
            gl::Uniform4f(self.location("tierce_region"), min.x, min.y, max.x, max.y);
            gl::Uniform4f(self.location("tierce_box"), low.x, low.y, high.x, high.y);
            gl::Uniform4f(self.location("tierce_tint"), red, green, blue, opacity);
        }
    }

    /// Draws these of the bound records.
    pub fn draw(&self, records: Range<usize>) {
        let location = self.locations.range;
        // SAFETY: the context is current.
        unsafe { gl::Uniform2i(location, records.start as i32, records.end as i32) };
        draw_quads(records.len());
    }

    /// Sets the uniforms of the game's effect, which has this source.
    pub fn set_effect_uniforms(&self, values: &[(&str, Uniform)], source: &str) -> Result<()> {
        for &(name, value) in values {
            if let Some(&uniform) = self.uniforms.get(name) {
                set_uniform(name, uniform, value)?;
            } else if !has_word(source, name) {
                // A driver drops the uniforms that have no effect, so only the source tells a typo.
                return Err(Error::invalid(format_args!("it has no uniform `{name}`")));
            }
        }
        Ok(())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the context is current.
        unsafe { gl::DeleteProgram(self.id) };
    }
}

/// The lines that go before both shaders, and switch their parts on.
fn preamble(variant: Variant) -> String {
    let parts: &[&str] = match variant {
        Variant::Sprites => &["SPRITES"],
        Variant::Shapes => &["SHAPES"],
        Variant::SpritesAndShapes => &["SPRITES", "SHAPES"],
        Variant::Crowd => &["SPRITES", "TIERCE_CROWD"],
        Variant::Effect(_) => &["SPRITES", "SHAPES", "EFFECT"],
        Variant::Mipmapped => &["SPRITES", "SHAPES", "TIERCE_MIPMAPS"],
        Variant::MipmappedEffect(_) => &["SPRITES", "SHAPES", "EFFECT", "TIERCE_MIPMAPS"],
    };
    let mut lines = String::from(gl::SHADER_DIALECT);
    lines += &format!("#define QUADS {QUADS_PER_INSTANCE}\n");
    lines += &format!("#define TIERCE_RECORDS_PER_ROW {RECORDS_PER_ROW}u\n");
    for part in parts {
        lines += &format!("#define {part}\n");
    }
    lines
}

/// Reads a string from a GL function that takes a capacity, a length to set and a buffer.
fn read_string(read: impl FnOnce(i32, &mut i32, *mut std::ffi::c_char)) -> String {
    let mut buffer = [0_u8; LONGEST_STRING];
    let mut length = 0;
    let start = buffer.as_mut_ptr().cast();
    read(LONGEST_STRING as i32, &mut length, start);
    String::from_utf8_lossy(&buffer[..length as usize]).into_owned()
}

fn set_uniform(name: &str, uniform: ActiveUniform, value: Uniform) -> Result<()> {
    let location = uniform.location;
    // SAFETY: the context is current, and the uniform's program is in use.
    unsafe {
        match (uniform.gl_type, value) {
            (gl::FLOAT, Uniform::Float(x)) => gl::Uniform1f(location, x),
            (gl::FLOAT_VEC2, Uniform::Vec2(pair)) => gl::Uniform2f(location, pair.x, pair.y),
            (gl::FLOAT_VEC4, Uniform::Vec4([x, y, z, w])) => gl::Uniform4f(location, x, y, z, w),
            _ => {
                let cause = format!("its uniform `{name}` cannot take {value:?}");
                return Err(Error::invalid(cause));
            }
        }
    }
    Ok(())
}

fn has_word(source: &str, word: &str) -> bool {
    let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
    source.split(is_separator).any(|found| found == word)
}
