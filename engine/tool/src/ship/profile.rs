//! How shipped programs are optimised.

/// A profile of the tool's own, so that shipping does not throw away a release build.
pub const NAME: &str = "tierce-ship";

/// Changes to the game's release profile, written as in TOML.
///
/// A level that the game sets for one package by name still holds. One for all its dependencies
/// is replaced, since that is usually there to build sooner.
#[derive(Clone, Copy)]
pub struct Profile {
    pub settings: &'static [&'static str],
    pub rustflags: &'static [&'static str],
}

/// A panic unwinds, since `verify` catches it and reports it as a verdict.
pub const DESKTOP: Profile = Profile {
    settings: &["opt-level=3", "package.'*'.opt-level=3", "strip=true"],
    rustflags: &[],
};

/// Players wait for the download, so it is worth a slow build to leave out all that is unused. The
/// game and its arithmetic are optimised for speed. The engine takes a middle way, and the rest is
/// as small as it can be. After a change, run `scripts/figures --only browser`.
pub const WEB: Profile = Profile {
    settings: &[
        "opt-level=3",
        "package.'*'.opt-level='z'",
        "package.libm.opt-level=3",
        "package.tierce.opt-level='s'",
        "package.tierce-core.opt-level='s'",
        "package.twox-hash.opt-level=3",
        "lto='fat'",
        "codegen-units=1",
        "panic='abort'",
        // wasm-bindgen reads some of what `true` would strip, and then removes the rest itself.
        "strip='debuginfo'",
    ],
    rustflags: &["-Ctarget-feature=+simd128"],
};

impl Profile {
    /// The values for Cargo's `--config` that define the profile.
    pub fn config(&self) -> Vec<String> {
        let mut config = vec![format!("profile.{NAME}.inherits='release'")];
        for setting in self.settings {
            config.push(format!("profile.{NAME}.{setting}"));
        }
        config
    }
}
