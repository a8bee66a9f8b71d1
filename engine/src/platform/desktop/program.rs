//! Compiles shaders and sets their uniforms. Every call needs the window's GL context to be current,
//! which it is while the renderer that owns these exists.

use crate::graphics::{Kinds, Shader, Uniform};
use crate::{Error, ErrorKind, Result};
use gl::types::{GLchar, GLenum, GLint, GLsizei, GLuint};
use std::{collections::BTreeMap, sync::Arc};

/// Quads in one instance.
pub(super) const QUADS: usize = 128;

pub(super) struct Program {
    id: GLuint,
    /// By name: the location and the type.
    uniforms: BTreeMap<String, (GLint, GLenum)>,
}

/// Reads a string from a GL function that takes a capacity, a length and a buffer.
fn gl_string(read: impl FnOnce(GLsizei, &mut GLsizei, *mut GLchar)) -> String {
    let (mut buffer, mut length) = ([0_u8; 2048], 0);
    read(
        buffer.len() as GLsizei,
        &mut length,
        buffer.as_mut_ptr().cast(),
    );
    String::from_utf8_lossy(&buffer[..length as usize]).into_owned()
}

impl Program {
    /// Fails with the driver's log.
    fn link(kinds: Kinds, effect: Option<&str>) -> Result<Self, String> {
        let mut head = format!("#version 330 core\n#define QUADS {QUADS}\n");
        for (name, on) in [
            ("SPRITES", kinds.sprites),
            ("SHAPES", kinds.shapes),
            ("EFFECT", effect.is_some()),
        ] {
            head.extend(on.then(|| format!("#define {name}\n")));
        }
        let vertex = format!("{head}{}", include_str!("quad.vert"));
        let fragment = format!(
            "{head}{}\n#line 1\n{}",
            include_str!("quad.frag"),
            effect.unwrap_or("")
        );
        // SAFETY: the context is current, and each pointer is passed with the length of its buffer.
        unsafe {
            let mut program = Self {
                id: gl::CreateProgram(),
                uniforms: BTreeMap::new(),
            };
            let mut succeeded = 0;
            for (stage, source) in [(gl::VERTEX_SHADER, vertex), (gl::FRAGMENT_SHADER, fragment)] {
                let shader = gl::CreateShader(stage);
                gl::ShaderSource(shader, 1, &source.as_ptr().cast(), &(source.len() as GLint));
                gl::CompileShader(shader);
                gl::AttachShader(program.id, shader);
                // It lives on until the program is deleted.
                gl::DeleteShader(shader);
                gl::GetShaderiv(shader, gl::COMPILE_STATUS, &mut succeeded);
                if succeeded == 0 {
                    return Err(gl_string(|room, length, log| {
                        gl::GetShaderInfoLog(shader, room, length, log)
                    }));
                }
            }
            gl::LinkProgram(program.id);
            gl::GetProgramiv(program.id, gl::LINK_STATUS, &mut succeeded);
            if succeeded == 0 {
                return Err(gl_string(|room, length, log| {
                    gl::GetProgramInfoLog(program.id, room, length, log)
                }));
            }
            let mut count = 0;
            gl::GetProgramiv(program.id, gl::ACTIVE_UNIFORMS, &mut count);
            for index in 0..count as GLuint {
                let (mut size, mut kind) = (0, 0);
                let name = gl_string(|room, length, name| {
                    gl::GetActiveUniform(
                        program.id, index, room, length, &mut size, &mut kind, name,
                    );
                });
                let location =
                    gl::GetUniformLocation(program.id, format!("{name}\0").as_ptr().cast());
                program.uniforms.insert(name, (location, kind));
            }
            gl::UseProgram(program.id);
            gl::Uniform1i(program.location("tierce_quads"), 1);
            Ok(program)
        }
    }

    /// -1, which GL ignores, for a uniform that the program does not use.
    pub fn location(&self, name: &str) -> GLint {
        self.uniforms.get(name).map_or(-1, |uniform| uniform.0)
    }

    fn activate(&self) -> &Self {
        // SAFETY: the context is current.
        unsafe { gl::UseProgram(self.id) };
        self
    }

    fn set(&self, name: &str, value: Uniform, source: &str) -> Result<()> {
        // A driver drops the uniforms that have no effect, so only the source can tell a typo.
        let declared = || {
            source
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .any(|word| word == name)
        };
        // SAFETY: the context is current, and the program is in use.
        unsafe {
            match (self.uniforms.get(name), value) {
                (Some(&(at, gl::FLOAT)), Uniform::Float(x)) => gl::Uniform1f(at, x),
                (Some(&(at, gl::FLOAT_VEC2)), Uniform::Vec2(value)) => {
                    gl::Uniform2f(at, value.x, value.y)
                }
                (Some(&(at, gl::FLOAT_VEC4)), Uniform::Vec4([x, y, z, w])) => {
                    gl::Uniform4f(at, x, y, z, w)
                }
                (Some(_), _) => {
                    return Err(Error::invalid(format_args!(
                        "its uniform `{name}` cannot take {value:?}"
                    )));
                }
                (None, _) if declared() => {}
                (None, _) => {
                    return Err(Error::invalid(format_args!("it has no uniform `{name}`")));
                }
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

struct Custom {
    shader: Shader,
    program: Program,
    /// What `program` was made from.
    text: Arc<str>,
    /// The last text that was tried.
    seen: Arc<str>,
}

pub(super) struct Programs {
    plain: BTreeMap<Kinds, Program>,
    custom: BTreeMap<u64, Custom>,
}

impl Programs {
    /// Compiles the engine's own programs now, so that none stalls a frame later.
    pub fn new() -> Result<Self> {
        let all = [(true, false), (false, true), (true, true)]
            .map(|(sprites, shapes)| Kinds { sprites, shapes });
        let plain = all
            .into_iter()
            .map(|kinds| Ok((kinds, Program::link(kinds, None)?)))
            .collect::<Result<_, String>>();
        let refused = |log| {
            Error::new(
                ErrorKind::Platform,
                format_args!("the GL driver refused a shader: {log}"),
            )
        };
        Ok(Self {
            plain: plain.map_err(refused)?,
            custom: BTreeMap::new(),
        })
    }

    pub fn activate_plain(&self, kinds: Kinds) -> &Program {
        self.plain[&kinds].activate()
    }

    pub fn activate_custom(
        &mut self,
        shader: &Shader,
        uniforms: &[(&str, Uniform)],
    ) -> Result<&Program> {
        let (text, id) = (shader.text(), shader.0.id);
        let named = |error: Error| error.in_file(&shader.0.file);
        if self
            .custom
            .get(&id)
            .is_none_or(|custom| !Arc::ptr_eq(&custom.seen, &text))
        {
            self.custom
                .retain(|_, custom| Arc::strong_count(&custom.shader.0) > 1);
            let program = Program::link(
                Kinds {
                    sprites: true,
                    shapes: true,
                },
                Some(&text),
            )
            .map_err(compile_error);
            let program = program.and_then(|program| {
                uniforms
                    .iter()
                    .try_for_each(|&(name, value)| program.set(name, value, &text))
                    .map(|()| program)
            });
            match (program.map_err(named), self.custom.get_mut(&id)) {
                (Ok(program), _) => {
                    self.custom.insert(
                        id,
                        Custom {
                            shader: shader.clone(),
                            program,
                            seen: text.clone(),
                            text,
                        },
                    );
                }
                (Err(error), Some(old)) => {
                    log::warn!("{error}");
                    old.seen = text;
                }
                (Err(error), None) => return Err(error),
            }
        }
        let Custom { program, text, .. } = &self.custom[&id];
        program.activate();
        uniforms
            .iter()
            .try_for_each(|&(name, value)| program.set(name, value, text))
            .map_err(named)?;
        Ok(program)
    }
}

/// Drivers write the place as `0:12(5): `, `0(12) : ` or `ERROR: 0:12: `.
fn compile_error(log: String) -> Error {
    let first = log
        .lines()
        .next()
        .unwrap_or("it does not compile")
        .trim_start_matches("ERROR: ");
    let located = first.split_once(": ").and_then(|(place, cause)| {
        let mut numbers = place
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|number| number.parse().ok())
            .skip(1);
        Some(Error::invalid(cause).at(numbers.next()?, numbers.next().unwrap_or(1)))
    });
    located.unwrap_or_else(|| Error::invalid(first))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_line_is_found_in_each_drivers_log() {
        let logs = [
            "0:12(5): error: no\nmore",
            "0(12) : error: no",
            "ERROR: 0:12: error: no",
            "error: no",
        ];
        let expected = [
            "line 12, column 5: ",
            "line 12, column 1: ",
            "line 12, column 1: ",
            "",
        ];
        for (log, place) in logs.into_iter().zip(expected) {
            assert_eq!(
                super::compile_error(log.into()).to_string(),
                format!("{place}error: no")
            );
        }
    }
}
