//! Ships for Linux: a .tar.gz whose program needs no SDL installed.

use super::archive;
use super::desktop::{self, Format};
use super::output::Shipment;
use super::tools::{self, CMAKE, MAKE, Missing, Tool};
use crate::project::Project;
use anyhow::{Result, bail};
use std::process::Command;

const TAR_GZ: Format = Format {
    extension: "tar.gz",
    pack: archive::tar_gz,
};

/// SDL's build names both to CMake.
const COMPILERS: Tool = Tool {
    name: "C and C++ compilers",
    apt: "build-essential",
    dnf: "gcc gcc-c++",
    pacman: "base-devel",
    brew: "gcc",
    winget: "",
};

const PKG_CONFIG: Tool = Tool {
    name: "pkg-config",
    apt: "pkg-config",
    dnf: "pkgconf-pkg-config",
    pacman: "pkgconf",
    brew: "pkgconf",
    winget: "",
};

/// SDL silently leaves out a display or sound system whose headers it does not find. The program
/// would then open no window, or make no sound, on the computers that use that system.
struct Headers {
    /// What pkg-config calls them.
    modules: &'static [&'static str],
    tool: Tool,
}

static HEADERS: [Headers; 6] = [
    Headers {
        modules: &["x11", "xext", "xcursor", "xi", "xfixes", "xrandr"],
        tool: Tool {
            name: "the headers of X11",
            apt: "libx11-dev libxext-dev libxcursor-dev libxi-dev libxfixes-dev libxrandr-dev",
            dnf: "libX11-devel libXext-devel libXcursor-devel libXi-devel libXfixes-devel \
                  libXrandr-devel",
            pacman: "libx11 libxext libxcursor libxi libxfixes libxrandr",
            brew: "libx11 libxext libxcursor libxi libxfixes libxrandr",
            winget: "",
        },
    },
    Headers {
        modules: &[
            "wayland-client",
            "wayland-cursor",
            "wayland-egl",
            "wayland-scanner",
            "xkbcommon",
            "libdecor-0",
        ],
        tool: Tool {
            name: "the headers of Wayland",
            apt: "libwayland-dev libxkbcommon-dev libdecor-0-dev",
            dnf: "wayland-devel libxkbcommon-devel libdecor-devel",
            pacman: "wayland libxkbcommon libdecor",
            brew: "wayland libxkbcommon libdecor",
            winget: "",
        },
    },
    Headers {
        modules: &["gl", "egl"],
        tool: Tool {
            name: "the headers of OpenGL",
            apt: "libgl-dev libegl-dev",
            dnf: "libglvnd-devel",
            pacman: "libglvnd",
            brew: "mesa",
            winget: "",
        },
    },
    Headers {
        modules: &["alsa"],
        tool: Tool {
            name: "the headers of ALSA",
            apt: "libasound2-dev",
            dnf: "alsa-lib-devel",
            pacman: "alsa-lib",
            brew: "alsa-lib",
            winget: "",
        },
    },
    Headers {
        modules: &["libpulse-simple"],
        tool: Tool {
            name: "the headers of PulseAudio",
            apt: "libpulse-dev",
            dnf: "pulseaudio-libs-devel",
            pacman: "libpulse",
            brew: "pulseaudio",
            winget: "",
        },
    },
    Headers {
        modules: &["libudev"],
        tool: Tool {
            name: "the headers of udev, which finds pads",
            apt: "libudev-dev",
            dnf: "systemd-devel",
            pacman: "systemd-libs",
            brew: "systemd",
            winget: "",
        },
    },
];

pub fn ship(project: &Project) -> Result<Shipment> {
    let target = tools::host_target()?;
    if !target.contains("-linux-") {
        bail!("a Linux package can be built only on Linux; a container or WSL will do");
    }
    check_tools()?;
    let build = desktop::bundled_build(project, &target)?;
    let files = desktop::gather(&build)?;
    desktop::pack(&build, "linux", files, TAR_GZ)
}

fn check_tools() -> Result<()> {
    let mut missing = Missing::default();
    if !tools::has_program("cc") || !tools::has_program("c++") {
        missing.add(&COMPILERS);
    }
    missing.check_program("cmake", &CMAKE);
    missing.check_program("make", &MAKE);
    missing.check_program("pkg-config", &PKG_CONFIG);
    for headers in &HEADERS {
        let mut pkg_config = Command::new("pkg-config");
        pkg_config.arg("--exists").args(headers.modules);
        if !pkg_config.status().is_ok_and(|status| status.success()) {
            missing.add(&headers.tool);
        }
    }
    missing.report()
}
