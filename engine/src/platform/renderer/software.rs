//! Tells a driver that has no GPU by its name.

/// Parts of the names of OpenGL drivers that draw with the CPU.
const SOFTWARE_RENDERERS: [&str; 5] = [
    "llvmpipe",
    "softpipe",
    "SwiftShader",
    "Software",
    "Basic Render",
];

pub(crate) fn is_software_renderer(name: &str) -> bool {
    SOFTWARE_RENDERERS.iter().any(|known| name.contains(known))
}
