//! `cargo tierce ship`: builds a game for a platform, and packs what its players need.

mod archive;
mod assets;
mod build;
pub mod contents;
mod desktop;
mod linked;
mod linux;
mod notices;
mod output;
mod profile;
#[cfg(unix)]
mod spaceless;
mod tools;
pub mod web;
mod windows;

use crate::cli::Platform;
use crate::project::Project;
use crate::{console, signals};
use anyhow::Result;
use output::Output;
use std::path::PathBuf;

pub fn run(project: &Project, platform: Platform, folder: Option<PathBuf>) -> Result<()> {
    let platform_name = match platform {
        Platform::Linux => "linux",
        Platform::Windows => "windows",
        Platform::Web => "web",
    };
    let folder = folder.unwrap_or_else(|| {
        let shipped = project.metadata.target_directory.join("ship");
        let name = format!("{}-{platform_name}", project.name());
        shipped.join(name).into()
    });
    assets::check_output(project, &folder)?;
    let output = Output::open(&folder)?;

    let shipment = match platform {
        Platform::Linux => linux::ship(project)?,
        Platform::Windows => windows::ship(project)?,
        Platform::Web => web::ship(project)?,
    };
    signals::postpone_interruptions(|| output.write(&shipment))?;
    for path in &shipment.results {
        console::say(&folder.join(path).to_string_lossy())?;
    }
    Ok(())
}
