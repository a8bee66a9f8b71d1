//! Keeps the engine's own programs, and one for each of a game's shaders.

use super::driver_log::DriverLog;
use super::program::{Program, Variant};
use crate::graphics::{Batch, QuadSource, Shader, Uniform, WeakShader};
use std::collections::BTreeMap;
use std::sync::Arc;
use tierce_core::{Error, ErrorKind, Result};

/// The program for one of a game's shaders.
struct CustomProgram {
    shader: WeakShader,
    program: Program,
    /// What `program` was made from.
    source: Arc<str>,
    /// The last source that was tried, so that a bad one is tried only once.
    last_tried: Arc<str>,
}

/// A shader that draws both with and without mipmaps has a program for each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct CustomKey {
    shader: u64,
    has_mipmaps: bool,
}

pub(super) struct ProgramCache {
    sprites: Program,
    shapes: Program,
    mixed: Program,
    crowd: Program,
    /// Few games need it, so it is compiled when it is first used.
    mipmapped: Option<Program>,
    custom: BTreeMap<CustomKey, CustomProgram>,
}

impl ProgramCache {
    /// Compiles the engine's own programs now, so that none stalls a frame later.
    pub fn new() -> Result<Self> {
        Ok(Self {
            sprites: link_built_in(Variant::Sprites)?,
            shapes: link_built_in(Variant::Shapes)?,
            mixed: link_built_in(Variant::SpritesAndShapes)?,
            crowd: link_built_in(Variant::Crowd)?,
            mipmapped: None,
            custom: BTreeMap::new(),
        })
    }

    /// Puts the cheapest program that draws this batch in use.
    pub fn activate_built_in(&mut self, batch: &Batch) -> Result<&Program> {
        let program = match batch.source {
            _ if batch.has_mipmaps() => match &mut self.mipmapped {
                Some(program) => program,
                missing => missing.insert(link_built_in(Variant::Mipmapped)?),
            },
            QuadSource::Crowd(_) => &self.crowd,
            _ if !batch.kinds.shapes => &self.sprites,
            _ if !batch.kinds.sprites => &self.shapes,
            _ => &self.mixed,
        };
        program.activate();
        Ok(program)
    }

    /// Puts a game's shader in use with these values. It is compiled if it is new or has changed.
    pub fn activate_custom(
        &mut self,
        shader: &Shader,
        uniforms: &[(&str, Uniform)],
        has_mipmaps: bool,
    ) -> Result<&Program> {
        let key = CustomKey {
            shader: shader.id(),
            has_mipmaps,
        };
        self.refresh(key, shader, uniforms)?;
        let custom = &self.custom[&key];
        custom.program.activate();
        match custom.program.set_effect_uniforms(uniforms, &custom.source) {
            Ok(()) => Ok(&custom.program),
            Err(error) => Err(error.in_file(shader.file())),
        }
    }

    /// Makes sure that the shader has a program. If it had a good one, a bad source is a warning.
    fn refresh(
        &mut self,
        key: CustomKey,
        shader: &Shader,
        uniforms: &[(&str, Uniform)],
    ) -> Result<()> {
        let source = shader.source();
        if let Some(custom) = self.custom.get(&key)
            && Arc::ptr_eq(&custom.last_tried, &source)
        {
            return Ok(());
        }
        self.custom.retain(|_, custom| custom.shader.is_alive());

        match link_custom(&source, uniforms, key.has_mipmaps) {
            Ok(program) => {
                let custom = CustomProgram {
                    shader: shader.downgrade(),
                    program,
                    source: source.clone(),
                    last_tried: source,
                };
                self.custom.insert(key, custom);
            }
            Err(error) => {
                let error = error.in_file(shader.file());
                let Some(last_good) = self.custom.get_mut(&key) else {
                    return Err(error);
                };
                log::warn!("{error}");
                last_good.last_tried = source;
            }
        }
        Ok(())
    }
}

fn link_built_in(variant: Variant) -> Result<Program> {
    Program::link(variant).map_err(|DriverLog(log)| {
        let cause = format!("the GL driver refused a shader: {log}");
        Error::new(ErrorKind::Platform, cause)
    })
}

/// A source that compiles is still bad if it does not take the values that the game gives it.
fn link_custom(source: &str, uniforms: &[(&str, Uniform)], has_mipmaps: bool) -> Result<Program> {
    let variant = if has_mipmaps {
        Variant::MipmappedEffect(source)
    } else {
        Variant::Effect(source)
    };
    let program = Program::link(variant).map_err(|log| log.first_error())?;
    program.set_effect_uniforms(uniforms, source)?;
    Ok(program)
}
