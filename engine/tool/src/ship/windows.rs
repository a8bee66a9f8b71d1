//! Ships for Windows: a .zip whose .exe has SDL built in.
//!
//! On Windows the usual toolchain builds it. Elsewhere it is cross-built with MinGW-w64.

use super::archive;
use super::desktop::{self, Format};
use super::output::Shipment;
use super::tools::{self, CMAKE, MAKE, Missing, Tool};
use crate::project::Project;
use anyhow::Result;

const CROSS_TARGET: &str = "x86_64-pc-windows-gnu";

const ZIP: Format = Format {
    extension: "zip",
    pack: archive::zip,
};

const MINGW: Tool = Tool {
    name: "MinGW-w64, the C and C++ compilers for Windows",
    apt: "gcc-mingw-w64-x86-64 g++-mingw-w64-x86-64",
    dnf: "mingw64-gcc mingw64-gcc-c++ mingw64-winpthreads-static",
    pacman: "mingw-w64-gcc",
    brew: "mingw-w64",
    winget: "",
};

pub fn ship(project: &Project) -> Result<Shipment> {
    let mut missing = Missing::default();
    missing.check_program("cmake", &CMAKE);
    let mut target = tools::host_target()?;
    if !target.contains("-windows-") {
        target = CROSS_TARGET.to_owned();
        check_cross_tools(&mut missing)?;
    }
    missing.report()?;

    let mut build = desktop::bundled_build(project, &target)?;
    if target.ends_with("-msvc") {
        // Otherwise players need Microsoft's C runtime installed.
        build.profile.rustflags = &["-Ctarget-feature=+crt-static"];
    }
    #[cfg(unix)]
    {
        let folder = project.metadata.target_directory.as_std_path();
        let home = std::env::home_dir().unwrap_or_default();
        build.target_folder = Some(super::spaceless::path_to(folder, &home)?);
    }
    let files = desktop::gather(&build)?;
    desktop::pack(&build, "windows", files, ZIP)
}

fn check_cross_tools(missing: &mut Missing) -> Result<()> {
    missing.check_target(CROSS_TARGET)?;
    missing.check_program("make", &MAKE);
    let compilers = ["x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-g++"];
    if !compilers.into_iter().all(tools::has_program) {
        missing.add(&MINGW);
    }
    Ok(())
}
