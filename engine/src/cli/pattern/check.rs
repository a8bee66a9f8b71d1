//! `pattern check`: whether patterns load, and keep within the limits as they run.

use super::loading::load;
use super::trial::{FIXED_TARGET, Random, Trial};
use crate::cli::output::{Exit, print_error, print_line};
use glam::Vec2;
use std::path::{Path, PathBuf};
use tierce_core::Result;
use tierce_core::internal::Printable;
use tierce_core::math::Rect;
use tierce_core::sim::Rng;

const RANKS: [f64; 3] = [0.0, 0.5, 1.0];
/// Ten seconds.
const TICKS: u32 = 600;
/// The side of the square in which bullets live. It is larger than a game's field usually is.
const ARENA_SIZE: f32 = 1000.0;

/// Reports on each file, and fails if any has an error. Warnings alone are no failure.
pub(super) fn check_files(files: &[PathBuf]) -> Result<Exit> {
    let mut exit = Exit::Success;
    for file in files {
        match check(file) {
            Ok(peak) => {
                let name = Printable(file.display());
                print_line(format_args!("{name}: ok, up to {peak} bullets"))?;
            }
            Err(error) => {
                print_error(&error);
                exit = Exit::Failure;
            }
        }
    }
    Ok(exit)
}

/// Returns the most bullets that were alive at once.
fn check(file: &Path) -> Result<usize> {
    let pattern = load(file)?;
    let bounds = Rect::around(Vec2::ZERO, Vec2::splat(ARENA_SIZE));
    let mut random = Random::Drawn(Rng::new(0));
    let mut peak = 0;
    for rank in RANKS {
        let mut trial = Trial::new(&pattern, Vec2::ZERO, rank);
        for _ in 0..TICKS {
            trial.step(bounds, FIXED_TARGET, &mut random)?;
            peak = peak.max(trial.bullet_count());
        }
    }
    Ok(peak)
}
