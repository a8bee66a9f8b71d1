//! `play`.

use super::{Game, SUCCESS, USAGE, arguments, complain, fresh_seed, rules::MakeView, say, show};
use crate::app::builder::{MakePlayScreen, MakeSetup};
use crate::app::{Context, Request, Screen, Session, Store, play::Play, session::Pilot};
use crate::input::{Bindings, Input};
use crate::replay::{Destination, Label, Recorder};
use crate::sim::{Run, Simulation};
use crate::{Error, Result};
use std::collections::BTreeMap;

/// A headless game that does not end by itself stops after this much play.
const LONGEST_SECONDS: f64 = 3600.0;

/// The parts of an `App` that `play` uses.
pub(super) struct Player<S: Simulation> {
    pub version: String,
    pub options: BTreeMap<&'static str, String>,
    pub setup: MakeSetup<S>,
    pub view: MakeView<S>,
    pub bindings: Bindings<S::Action>,
    pub pilot: Pilot<S>,
    pub screen: Option<MakePlayScreen<S>>,
}

impl<S: Simulation> Player<S> {
    pub fn play(self, game: &Game, mut arguments: arguments::Play) -> Result<u8> {
        let player = arguments
            .player
            .take()
            .or(arguments.autopilot.then(|| "autopilot".into()));
        let label = Label::default()
            .build(self.version)
            .player(player.unwrap_or_default());
        let mut request = Request {
            assets: &game.assets,
            options: self.options,
            label,
            misused: false,
        };
        let setup = match (self.setup)(&mut request) {
            Err(error) if request.misused => {
                complain(&error);
                return Ok(USAGE);
            }
            setup => setup?,
        };
        let (run, label) = (
            Run::new(setup, arguments.seed.unwrap_or_else(fresh_seed))?,
            request.label,
        );
        let pilot = arguments.autopilot.then_some(self.pilot);
        if arguments.headless {
            return headless(
                Recorder::new(run, label, destination(&arguments)?)?,
                pilot,
                arguments.ticks,
            );
        }

        let store = if arguments.autopilot {
            Store::none()
        } else {
            Store::of_game(S::ID)
        };
        let stage = game.stage(&arguments.display, store, self.bindings);
        let screen = move |context: &mut Context| -> Result<Box<dyn Screen>> {
            if let Some(screen) = self
                .screen
                .filter(|_| !arguments.autopilot && arguments.ticks.is_none())
            {
                return screen(context, run, label, destination(&arguments)?);
            }
            let mut view = (self.view)(context.assets())?;
            view.open(context);
            let mut session = Session::new(run, view, label.clone(), destination(&arguments)?)?;
            (session.pilot, session.last_tick) = (pilot, arguments.ticks.unwrap_or(u32::MAX));
            Ok(Box::new(Play::new(
                session,
                label,
                arguments.record,
                arguments.seed,
            )))
        };
        show(stage, Box::new(screen))
    }
}

fn destination(arguments: &arguments::Play) -> Result<Option<Destination>> {
    let Some(file) = &arguments.record else {
        return Ok(None);
    };
    let destination = if arguments.overwrite {
        Destination::overwrite(file)
    } else {
        Destination::create(file)
    };
    destination
        .map(Some)
        .map_err(|error| match file.is_file() && !arguments.overwrite {
            true => Error::new(
                error.kind(),
                format_args!("{}; --overwrite replaces it", error.cause()),
            )
            .in_file(file),
            false => error,
        })
}

fn headless<S: Simulation>(
    mut recorder: Recorder<S>,
    mut pilot: Option<Pilot<S>>,
    ticks: Option<u32>,
) -> Result<u8> {
    let last = ticks.unwrap_or((LONGEST_SECONDS * S::TICK_RATE.hz()) as u32);
    while recorder.run().ticks() < last
        && (ticks.is_some() || recorder.run().state().outcome().ending.is_none())
    {
        recorder.step(
            pilot
                .as_mut()
                .map_or_else(Input::default, |pilot| pilot(recorder.run())),
        )?;
        recorder
            .warning()
            .inspect(|warning| log::warn!("{warning}"));
    }
    let run = recorder.run();
    let summary = format!(
        "seed {}, {} ticks, {}, hash {:016x}",
        run.seed(),
        run.ticks(),
        run.state().outcome(),
        run.hash()?
    );
    drop(recorder.finish(0.0)?);
    say(summary).map(|()| SUCCESS)
}
