//! Keeps the engine's own programs, and one for each of a game's shaders.

use super::program::{DriverLog, Program};
use crate::graphics::{QuadKinds, Shader, Uniform, WeakShader};
use std::collections::BTreeMap;
use std::sync::Arc;
use tierce_core::{Error, ErrorKind, Result};

const ONLY_SPRITES: QuadKinds = QuadKinds {
    sprites: true,
    shapes: false,
};
const ONLY_SHAPES: QuadKinds = QuadKinds {
    sprites: false,
    shapes: true,
};
const SPRITES_AND_SHAPES: QuadKinds = QuadKinds {
    sprites: true,
    shapes: true,
};

/// The program for one of a game's shaders.
struct CustomProgram {
    shader: WeakShader,
    program: Program,
    /// What `program` was made from.
    source: Arc<str>,
    /// The last source that was tried, so that a bad one is tried only once.
    last_tried: Arc<str>,
}

pub(super) struct ProgramCache {
    sprites: Program,
    shapes: Program,
    mixed: Program,
    /// By the shader's id.
    custom: BTreeMap<u64, CustomProgram>,
}

impl ProgramCache {
    /// Compiles the engine's own programs now, so that none stalls a frame later.
    pub fn new() -> Result<Self> {
        Ok(Self {
            sprites: link_built_in(ONLY_SPRITES)?,
            shapes: link_built_in(ONLY_SHAPES)?,
            mixed: link_built_in(SPRITES_AND_SHAPES)?,
            custom: BTreeMap::new(),
        })
    }

    /// Puts the cheapest program that draws these kinds of quad in use.
    pub fn activate_built_in(&self, kinds: QuadKinds) -> &Program {
        let program = match kinds {
            ONLY_SPRITES => &self.sprites,
            ONLY_SHAPES => &self.shapes,
            _ => &self.mixed,
        };
        program.activate();
        program
    }

    /// Puts a game's shader in use with these values. It is compiled if it is new or has changed.
    pub fn activate_custom(
        &mut self,
        shader: &Shader,
        uniforms: &[(&str, Uniform)],
    ) -> Result<&Program> {
        self.refresh(shader, uniforms)?;
        let custom = &self.custom[&shader.id()];
        custom.program.activate();
        match custom.program.set_effect_uniforms(uniforms, &custom.source) {
            Ok(()) => Ok(&custom.program),
            Err(error) => Err(error.in_file(shader.file())),
        }
    }

    /// Makes sure that the shader has a program. If it had a good one, a bad source is a warning.
    fn refresh(&mut self, shader: &Shader, uniforms: &[(&str, Uniform)]) -> Result<()> {
        let source = shader.source();
        if let Some(custom) = self.custom.get(&shader.id())
            && Arc::ptr_eq(&custom.last_tried, &source)
        {
            return Ok(());
        }
        self.custom.retain(|_, custom| custom.shader.is_alive());

        match link_custom(&source, uniforms) {
            Ok(program) => {
                let custom = CustomProgram {
                    shader: shader.downgrade(),
                    program,
                    source: source.clone(),
                    last_tried: source,
                };
                self.custom.insert(shader.id(), custom);
            }
            Err(error) => {
                let error = error.in_file(shader.file());
                let Some(last_good) = self.custom.get_mut(&shader.id()) else {
                    return Err(error);
                };
                log::warn!("{error}");
                last_good.last_tried = source;
            }
        }
        Ok(())
    }
}

fn link_built_in(kinds: QuadKinds) -> Result<Program> {
    Program::link(kinds, None).map_err(|DriverLog(log)| {
        let cause = format!("the GL driver refused a shader: {log}");
        Error::new(ErrorKind::Platform, cause)
    })
}

/// A source that compiles is still bad if it does not take the values that the game gives it.
fn link_custom(source: &str, uniforms: &[(&str, Uniform)]) -> Result<Program> {
    let program = Program::link(SPRITES_AND_SHAPES, Some(source)).map_err(compile_error)?;
    program.set_effect_uniforms(uniforms, source)?;
    Ok(program)
}

/// The first error in a driver's log, at its line if the log gives one.
fn compile_error(DriverLog(log): DriverLog) -> Error {
    let first_line = log.lines().next().unwrap_or("it does not compile");
    let message = first_line.trim_start_matches("ERROR: ");
    located_error(message).unwrap_or_else(|| Error::invalid(message))
}

/// Drivers write the place as `0:12(5): `, `0(12) : ` or `0:12: `. The numbers are the source's,
/// the line's and perhaps the column's.
fn located_error(message: &str) -> Option<Error> {
    let (place, cause) = message.split_once(": ")?;
    let mut numbers = place
        .split(|character: char| !character.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok());
    let line = numbers.nth(1)?;
    let column = numbers.next().unwrap_or(1);
    Some(Error::invalid(cause).at(line, column))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message(log: &str) -> String {
        compile_error(DriverLog(log.into())).to_string()
    }

    #[test]
    fn the_line_is_found_in_each_drivers_log() {
        assert_eq!(
            message("0:12(5): error: no\nmore"),
            "line 12, column 5: error: no"
        );
        assert_eq!(message("0(12) : error: no"), "line 12, column 1: error: no");
        assert_eq!(
            message("ERROR: 0:12: error: no"),
            "line 12, column 1: error: no"
        );
        assert_eq!(message("error: no"), "error: no");
    }
}
