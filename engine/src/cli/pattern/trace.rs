//! `pattern trace`: where a pattern's bullets go, to compare with another BulletML runner.

use super::loading::{load, print_warning};
use super::trial::{FIXED_TARGET, Random, Trial};
use crate::bullets::{BLANK, Pattern};
use crate::cli::output::{Exit, print_line};
use glam::Vec2;
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};
use tierce_core::Result;
use tierce_core::math::Rect;

const SAMPLES: u32 = 5;
const TICKS_PER_SAMPLE: u32 = 60;

const FIRES_NOTHING: &str = "<bulletml><action label='top'/></bulletml>";

pub(super) fn trace(file: &Path, rank: f64, rand: f64) -> Result<Exit> {
    let pattern = load_even_if_blank(file)?;
    let everywhere = Rect::around(Vec2::ZERO, Vec2::INFINITY);
    let mut random = Random::Fixed(rand);
    let mut trial = Trial::new(&pattern, Vec2::ZERO, rank);

    let mut table = "tick,x,y".to_owned();
    let mut bullet_ticks = 0;
    let mut time_stepping = Duration::ZERO;
    for sample in 1..=SAMPLES {
        let start = Instant::now();
        for _ in 0..TICKS_PER_SAMPLE {
            bullet_ticks += trial.bullet_count();
            trial.step(everywhere, FIXED_TARGET, &mut random)?;
        }
        time_stepping += start.elapsed();

        let tick = sample * TICKS_PER_SAMPLE;
        for bullet in trial.bullets() {
            let Vec2 { x, y } = bullet.position;
            table += &format!("\n{tick},{x:.3},{y:.3}");
        }
    }
    print_line(table)?;
    let nanoseconds = time_stepping.as_nanos();
    let _ = writeln!(
        std::io::stderr(),
        "{bullet_ticks} bullet-ticks in {nanoseconds} ns"
    );
    Ok(Exit::Success)
}

/// libBulletML ships a blank template, and its trace there is empty.
fn load_even_if_blank(file: &Path) -> Result<Pattern> {
    match load(file) {
        Err(error) if error.cause() == BLANK => {
            print_warning(&error);
            Pattern::new("", FIRES_NOTHING)
        }
        loaded => loaded,
    }
}
