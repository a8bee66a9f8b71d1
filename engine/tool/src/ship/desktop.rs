//! What Linux and Windows share: a program with SDL built in, in one folder with its files.

use super::build::Build;
use super::contents::{Contents, read};
use super::output::Shipment;
use super::{assets, linked, notices, profile};
use crate::project::Project;
use anyhow::Result;

/// A kind of archive.
pub struct Format {
    pub extension: &'static str,
    pub pack: fn(&Contents) -> Result<Vec<u8>>,
}

/// A build that compiles SDL2 and links it in.
pub fn bundled_build<'a>(project: &'a Project, target: &'a str) -> Result<Build<'a>> {
    Ok(Build {
        project,
        target,
        features: vec![project.engine_feature("bundled")?],
        profile: profile::DESKTOP,
        target_folder: None,
    })
}

/// Runs the build, and gives the program with its assets and notices.
pub fn gather(build: &Build) -> Result<Contents> {
    let mut contents = assets::gather(build.project)?;
    let linked = linked::packages(build)?;
    contents.add_all(notices::gather(build.project, &linked)?)?;

    let program = build.run()?;
    let name = program.file_name().unwrap_or_default().to_string_lossy();
    contents.add_program(&name, read(&program)?)?;
    Ok(contents)
}

/// Puts the files in a folder named for the game and the system, and that in an archive.
pub fn pack(build: &Build, system: &str, files: Contents, format: Format) -> Result<Shipment> {
    let cpu = build.target.split('-').next().unwrap_or_default();
    let mut name = format!("{}-{system}-{cpu}", build.project.name());
    let mut contents = files.inside(&name);
    if !build.project.debug {
        name = format!("{name}.{}", format.extension);
        let archive = (format.pack)(&contents)?;
        contents = Contents::default();
        contents.add(&name, archive)?;
    }
    Ok(Shipment {
        results: vec![name.clone()],
        name,
        contents,
    })
}
