//! Compiles one GL program, which is a vertex and a fragment shader, and sets its uniforms.

use crate::graphics::{QuadKinds, Uniform};
use crate::platform::desktop::gl;
use glam::{Affine2, Vec2};
use std::collections::BTreeMap;
use std::ops::Range;
use tierce_core::{Error, Result};

/// How many quads the vertex shader draws for each instance.
pub(super) const QUADS_PER_INSTANCE: usize = 128;
/// The texture unit that the quads are read from. Pages use unit 0.
pub(super) const QUAD_TEXTURE_UNIT: u32 = 1;
/// A location that GL ignores.
const NO_LOCATION: i32 = -1;
/// Room for a uniform's name or a compiler's log. Only a log's first line is shown for a shader of
/// the game's.
const LONGEST_STRING: usize = 2048;

/// What a driver said when it refused a program.
pub(super) struct DriverLog(pub String);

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
}

impl Program {
    /// A program for these kinds of quad, with a game's effect if there is one. It is left in use.
    pub fn link(kinds: QuadKinds, effect: Option<&str>) -> Result<Self, DriverLog> {
        let preamble = preamble(kinds, effect.is_some());
        let vertex = format!("{preamble}{}", include_str!("quad.vert"));
        // `#line` makes the driver count lines as the effect's own file does.
        let fragment = format!(
            "{preamble}{}\n#line 1\n{}",
            include_str!("quad.frag"),
            effect.unwrap_or("")
        );
        let mut program = Self {
            // SAFETY: the context is current.
            id: unsafe { gl::CreateProgram() },
            uniforms: BTreeMap::new(),
        };
        program.attach(gl::VERTEX_SHADER, &vertex)?;
        program.attach(gl::FRAGMENT_SHADER, &fragment)?;
        program.link_attached()?;
        program.find_uniforms();
        program.activate();
        // SAFETY: the context is current.
        unsafe { gl::Uniform1i(program.location("tierce_quads"), QUAD_TEXTURE_UNIT as i32) };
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
            // It lives on until the program is deleted.
            gl::DeleteShader(shader);
            gl::GetShaderiv(shader, gl::COMPILE_STATUS, &mut compiled);
            shader
        };
        if compiled != 0 {
            return Ok(());
        }
        let log = read_string(|capacity, length, buffer| {
            // SAFETY: the context is current, and the buffer is passed with its capacity.
            unsafe { gl::GetShaderInfoLog(shader, capacity, length, buffer) };
        });
        Err(DriverLog(log))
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

    /// Sets the map from the quads' coordinates to GL's clip space, and the size of a pixel in
    /// those coordinates.
    pub fn set_transform(&self, transform: Affine2, pixel: f32) {
        let matrix = transform.to_cols_array();
        let location = self.location("tierce_transform");
        // SAFETY: the context is current, and the matrix has six floats.
        unsafe {
            gl::UniformMatrix3x2fv(location, 1, gl::FALSE, matrix.as_ptr());
            gl::Uniform1f(self.location("tierce_pixel"), pixel);
        }
    }

    /// Sets the size of the page that sprites are sampled from.
    pub fn set_page_size(&self, size: Vec2) {
        let texel = size.recip();
        // SAFETY: the context is current.
        unsafe { gl::Uniform2f(self.location("tierce_texel"), texel.x, texel.y) };
    }

    /// Sets which of the streamed quads are drawn.
    pub fn set_quad_range(&self, quads: Range<usize>) {
        let location = self.location("tierce_range");
        // SAFETY: the context is current.
        unsafe { gl::Uniform2i(location, quads.start as i32, quads.end as i32) };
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
fn preamble(kinds: QuadKinds, has_effect: bool) -> String {
    let mut lines = format!("#version 330 core\n#define QUADS {QUADS_PER_INSTANCE}\n");
    if kinds.sprites {
        lines.push_str("#define SPRITES\n");
    }
    if kinds.shapes {
        lines.push_str("#define SHAPES\n");
    }
    if has_effect {
        lines.push_str("#define EFFECT\n");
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
