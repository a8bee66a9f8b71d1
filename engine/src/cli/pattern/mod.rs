//! `pattern check` and `pattern trace`.

mod view;

use super::arguments::{DisplayArguments, PatternTool as Tool};
use super::output::{Exit, print_error, print_line};
use super::window::{show, tool_config};
use crate::app::Game;
use crate::bullets::{Arena, Pattern, Pool};
use crate::sim::{Rng, math::Rect};
use crate::{Error, ErrorKind, Result, TickRate, graphics::Layout};
use glam::{Vec2, vec2};
use std::fmt::Write;
use std::path::Path;
use std::time::{Duration, Instant};
use tierce_core::internal::Printable;
use view::PatternView;

const MOST_BULLETS: usize = 1_000_000;
const TARGET: Vec2 = vec2(30.0, 300.0);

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

pub(super) fn run(game: &Game, tool: Tool) -> Result<Exit> {
    if let Tool::View { file, rank } = tool {
        let config = tool_config(game, Layout::new(480, 640), TickRate::SIXTY);
        let view = PatternView::open(file, rank)?;
        return show(
            game,
            config,
            &DisplayArguments::default(),
            Box::new(|_| Ok(Box::new(view))),
        );
    }
    // The pool's warnings would say the same as the errors here.
    log::set_max_level(log::LevelFilter::Error);
    match tool {
        Tool::Trace { file, rank, rand } => trace(&file, rank, rand),
        Tool::Check { files } => {
            files
                .iter()
                .try_fold(Exit::Success, |status, file| match check(file) {
                    Ok(peak) => print_line(format_args!(
                        "{}: ok, up to {peak} bullets",
                        Printable(file.display())
                    ))
                    .map(|()| status),
                    Err(error) => {
                        print_error(&error);
                        Ok(Exit::Failure)
                    }
                })
        }
        Tool::View { .. } => Ok(Exit::Success),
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

fn trace(file: &Path, rank: f64, rand: f64) -> Result<Exit> {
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
    print_line(rows)?;
    eprintln!("{bullet_ticks} bullet-ticks in {} ns", spent.as_nanos());
    Ok(Exit::Success)
}
