//! `pattern check` and `pattern trace`.

use super::{FAILURE, Game, SUCCESS, complain, pattern_view::PatternView, say, show};
use crate::bullets::{Arena, Pattern, Pool};
use crate::sim::{Rng, math::Rect};
use crate::{Error, ErrorKind, Result, TickRate, graphics::Layout};
use glam::{Vec2, vec2};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use tierce_core::internal::Printable;

const MOST_BULLETS: usize = 1_000_000;
const TARGET: Vec2 = vec2(30.0, 300.0);

#[derive(clap::Subcommand)]
pub(super) enum Tool {
    /// Load patterns, and run each for ten seconds at ranks 0, 0.5 and 1
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print every bullet's position after ticks 60, 120, 180, 240 and 300, as CSV
    Trace {
        file: PathBuf,
        /// The value of $rank
        #[arg(long, default_value_t = 0.5, value_parser = share)]
        rank: f64,
        /// The value of every $rand
        #[arg(long, default_value_t = 0.5, value_parser = share)]
        rand: f64,
    },
    /// Watch a pattern in a window, and reload it when it is saved
    View {
        file: PathBuf,
        /// The first value of $rank
        #[arg(long, default_value_t = 0.5, value_parser = share)]
        rank: f64,
    },
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|number| (0.0..=1.0).contains(number))
        .ok_or("give a number from 0 to 1")
}

/// One pattern, running by itself.
pub(super) struct Trial {
    patterns: [Pattern; 1],
    pub pool: Pool<bool>,
    pub emitter: Option<crate::bullets::Emitter>,
}

impl Trial {
    pub fn new(pattern: &Pattern, position: Vec2, rank: f64) -> Self {
        let (patterns, mut pool) = ([pattern.clone()], Pool::new(MOST_BULLETS));
        Self {
            emitter: pool.start(&patterns, 0, position, rank, false),
            patterns,
            pool,
        }
    }

    /// Each bullet's data is whether it has a script.
    #[inline]
    pub fn step(&mut self, bounds: Rect, target: Vec2, random: impl FnMut() -> f64) -> Result<()> {
        let arena = Arena::new(bounds).target(target, target);
        self.pool
            .step_with_random(arena, &self.patterns, random, |shot| (0.0, shot.scripted));
        if self.pool.refused() > 0 {
            let cause = format_args!("it has more than {MOST_BULLETS} bullets at once");
            return Err(Error::new(ErrorKind::Limit, cause).in_file(self.patterns[0].name()));
        }
        self.pool.script_error(&self.patterns).map_or(Ok(()), Err)
    }
}

pub(super) fn run(game: &Game, tool: Tool) -> Result<u8> {
    if let Tool::View { file, rank } = tool {
        let stage = game.tool_stage(
            &Default::default(),
            (Layout::new(480, 640), TickRate::SIXTY),
        );
        let view = PatternView::open(file, rank)?;
        return show(stage, Box::new(|_| Ok(Box::new(view))));
    }
    // The pool's warnings would say the same as the errors here.
    log::set_max_level(log::LevelFilter::Error);
    match tool {
        Tool::Trace { file, rank, rand } => trace(&file, rank, rand),
        Tool::Check { files } => files
            .iter()
            .try_fold(SUCCESS, |status, file| match check(file) {
                Ok(peak) => say(format_args!(
                    "{}: ok, up to {peak} bullets",
                    Printable(file.display())
                ))
                .map(|()| status),
                Err(error) => {
                    complain(&error);
                    Ok(FAILURE)
                }
            }),
        Tool::View { .. } => Ok(SUCCESS),
    }
}

/// Returns the most bullets that were alive at once.
fn check(file: &Path) -> Result<usize> {
    let (pattern, mut rng, mut peak) = (Pattern::load(file)?, Rng::new(0), 0);
    for rank in [0.0, 0.5, 1.0] {
        let mut trial = Trial::new(&pattern, Vec2::ZERO, rank);
        for _ in 0..600 {
            trial.step(
                Rect::around(Vec2::ZERO, Vec2::splat(1000.0)),
                TARGET,
                || rng.unit().into(),
            )?;
            peak = trial.pool.len().max(peak);
        }
    }
    Ok(peak)
}

fn trace(file: &Path, rank: f64, rand: f64) -> Result<u8> {
    let pattern = match Pattern::load(file) {
        // libBulletML ships such a file, and its trace there is empty.
        Err(error) if error.cause() == crate::bullets::BLANK => {
            eprintln!("warning: {}", Printable(error));
            Pattern::new("", "<bulletml><action label='top'/></bulletml>")?
        }
        pattern => pattern?,
    };
    let mut trial = Trial::new(&pattern, Vec2::ZERO, rank);
    let (mut rows, mut bullet_ticks, mut spent) = ("tick,x,y".to_owned(), 0, Duration::ZERO);
    for tick in (60..=300).step_by(60) {
        let start = Instant::now();
        for _ in 0..60 {
            bullet_ticks += trial.pool.len();
            trial.step(Rect::around(Vec2::ZERO, Vec2::INFINITY), TARGET, || rand)?;
        }
        spent += start.elapsed();
        for Vec2 { x, y } in trial.pool.iter().map(|bullet| bullet.position) {
            let _ = write!(rows, "\n{tick},{x:.3},{y:.3}");
        }
    }
    say(rows)?;
    eprintln!("{bullet_ticks} bullet-ticks in {} ns", spent.as_nanos());
    Ok(SUCCESS)
}
