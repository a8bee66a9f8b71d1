//! A run being played: each tick takes an input from a source, is stepped and recorded, and is
//! shown to the view.

use super::catch_up::CatchUp;
use super::crashes::crash_folder_in;
use super::later_replays::LaterReplays;
use super::player_input::PlayerInput;
use super::recipe::RunTest;
#[cfg(not(web))]
use super::reloader::Reloader;
use super::view::View;
use super::work_slice::{STEP_TICKS, WorkSlice};
use crate::graphics::Canvas;
use crate::input::Input;
use crate::runtime::Context;
use crate::slowdown::SlowdownMeter;
use std::path::PathBuf;
use std::time::Duration;
use tierce_core::Result;
use tierce_core::replay::{Destination, Label, Recorder};
use tierce_core::sim::{InputSource, Run, Simulation};

/// Is given the run before a tick and the input for that tick, and returns the input to use.
type AmendInput<'a, S> = dyn FnMut(&Run<S>, InputOf<S>) -> Result<InputOf<S>> + 'a;
/// As [`AmendInput`], but for the whole of a session. [`App::co_pilot`](crate::App::co_pilot) sets it.
pub(crate) type CoPilot<S> = Box<dyn FnMut(&Run<S>, InputOf<S>) -> InputOf<S>>;
type InputOf<S> = Input<<S as Simulation>::Action>;

pub(super) enum Progress<S: Simulation> {
    Recording(Box<Recorder<S>>),
    Finished(Box<Run<S>>),
}

impl<S: Simulation> Progress<S> {
    fn run(&self) -> &Run<S> {
        match self {
            Self::Recording(recorder) => recorder.run(),
            Self::Finished(run) => run,
        }
    }
}

/// A run that the player's devices drive, with its recording and its view.
///
/// It is for a screen of your own; [`Context::start_run`] gives a ready one. [`start`](Self::start) a
/// session, or go on [from a checkpoint](Self::from_checkpoint).
/// Call [`update`](Self::update) in each frame in which it should go on. To pause, do not.
/// A game should pause when [`Context::lost_focus`] says so.
///
/// If a tick panics, the run is saved with that tick's input. One that has no destination goes to
/// the folder `crashes` in the store's [data folder](crate::app::Store::data_folder).
pub struct Session<S: Simulation, V> {
    pub(super) progress: Progress<S>,
    /// What is left to record of a replay that is being taken over.
    pub(super) catch_up: Option<Box<CatchUp<S>>>,
    view: V,
    pub(super) label: Label,
    pub(crate) later_replays: LaterReplays,
    /// How far back it should be able to rewind.
    pub(super) history: Duration,
    /// If there is one, a checkpoint is saved after each tick that passes it.
    pub(super) is_checkpoint: Option<RunTest<S>>,
    /// Whether this run has saved a checkpoint or come from one.
    pub(super) owns_checkpoint: bool,
    #[cfg(not(web))]
    pub(super) reloader: Option<Reloader<S>>,
    player: PlayerInput<S>,
    /// If there is one, it plays in the player's place.
    pub(crate) autopilot: Option<Box<dyn InputSource<S>>>,
    /// If there is one, it amends the player's input, or the autopilot's.
    pub(crate) co_pilot: Option<CoPilot<S>>,
    /// If there is one, no tick runs after it.
    pub(crate) last_tick: Option<u32>,
    /// If there is one, it takes the place of the store's.
    pub(crate) crash_folder: Option<PathBuf>,
    /// The number of the frame in which it was last updated.
    last_frame: Option<u64>,
    /// As of that frame, so that a paused picture stands still.
    tick_fraction: f32,
    pub(super) slowdown: SlowdownMeter,
}

impl<S: Simulation, V: View<S>> Session<S, V> {
    /// Starts a fresh run, recorded to `destination` if there is one.
    ///
    /// # Errors
    /// As [`Recorder::new`].
    pub fn new(
        run: Run<S>,
        view: V,
        label: Label,
        destination: Option<Destination>,
    ) -> Result<Self> {
        let recorder = Recorder::new(run, label.clone(), destination)?;
        Ok(Self::with_recorder(recorder, view, label))
    }

    pub(super) fn catching_up(
        run: Run<S>,
        catch_up: CatchUp<S>,
        view: V,
        label: Label,
        destination: Option<Destination>,
    ) -> Result<Self> {
        let recorder = Recorder::held(run, label.clone(), destination)?;
        let mut session = Self::with_recorder(recorder, view, label);
        session.catch_up = Some(Box::new(catch_up));
        Ok(session)
    }

    /// Whether the run has yet to reach its [checkpoint](Self::from_checkpoint), or the tick at which
    /// it is [taken over](Self::take_over_gradually).
    pub fn is_catching_up(&self) -> bool {
        self.catch_up.is_some()
    }

    /// Spends up to 10 ms on catching up, if there is any left to do. [`update`](Self::update) does
    /// this in place of playing, so call it only in frames that are paused.
    ///
    /// # Errors
    /// As [`update`](Self::update).
    pub fn catch_up(&mut self, context: &Context) -> Result<()> {
        let mut slice = WorkSlice::begin(context.now());
        self.advance_catch_up(&mut || slice.ends_after_step(context.now()))
    }

    pub(super) fn advance_catch_up(&mut self, should_stop: &mut dyn FnMut() -> bool) -> Result<()> {
        let Progress::Recording(recorder) = &mut self.progress else {
            return Ok(());
        };
        let Some(catch_up) = &mut self.catch_up else {
            return Ok(());
        };
        loop {
            let has_caught_up = catch_up.advance(recorder, STEP_TICKS)?;
            if has_caught_up {
                recorder.release();
                self.catch_up = None;
                break;
            }
            if should_stop() {
                break;
            }
        }
        self.view.reset(recorder.run());
        Ok(())
    }

    fn with_recorder(recorder: Recorder<S>, mut view: V, label: Label) -> Self {
        view.reset(recorder.run());
        Self {
            progress: Progress::Recording(Box::new(recorder)),
            catch_up: None,
            view,
            label,
            later_replays: LaterReplays::Nowhere,
            history: Duration::ZERO,
            is_checkpoint: None,
            owns_checkpoint: false,
            #[cfg(not(web))]
            reloader: None,
            player: PlayerInput::new(),
            autopilot: None,
            co_pilot: None,
            last_tick: None,
            crash_folder: None,
            last_frame: None,
            tick_fraction: 1.0,
            slowdown: SlowdownMeter::default(),
        }
    }

    /// Goes on to another fresh run, with the same setup, view and autopilot.
    pub(crate) fn start_again(&mut self, context: &mut Context, seed: u64) -> Result<()> {
        let run = self.run().restart(seed)?;
        let destination = self.finish_for_another(context)?;
        self.replace_recorder(Recorder::new(run, self.label.clone(), destination)?);
        Ok(())
    }

    /// Finishes this run, and returns where the next one is recorded.
    pub(super) fn finish_for_another(
        &mut self,
        context: &mut Context,
    ) -> Result<Option<Destination>> {
        self.finish(context)?;
        context.frame.is_loading = true;
        Ok(self.later_replays.next(context, S::ID))
    }

    pub(super) fn replace_recorder(&mut self, recorder: Recorder<S>) {
        self.view.reset(recorder.run());
        self.progress = Progress::Recording(Box::new(recorder));
        self.last_frame = None;
        self.tick_fraction = 1.0;
        self.slowdown = SlowdownMeter::default();
    }

    /// The run.
    pub fn run(&self) -> &Run<S> {
        self.progress.run()
    }

    /// The view.
    pub fn view_mut(&mut self) -> &mut V {
        &mut self.view
    }

    /// By what share play has been slower than the tick rate, from 0 to 1, not counting pauses
    /// and [interruptions](Context::interrupted).
    pub fn slowdown(&self) -> f64 {
        self.slowdown.share(S::TICK_RATE)
    }

    /// Says how many people play this run, as [`Bindings::taking_part`] does for all runs.
    ///
    /// [`Bindings::taking_part`]: crate::input::Bindings::taking_part
    pub fn set_player_count(&mut self, count: usize) {
        self.player.set_player_count(count);
    }

    /// Runs this frame's ticks; after [`finish`](Self::finish), none.
    ///
    /// # Errors
    /// If the state cannot be hashed. Trouble with the file is only a warning.
    pub fn update(&mut self, context: &mut Context) -> Result<()> {
        self.run_frame(context, &mut |_, input| Ok(input))
    }

    /// As [`update`](Self::update), with a function that may change each tick's input, for instance
    /// to add that of a player who is not a person.
    ///
    /// `amend` is given the run before the tick and the input from the devices. What it returns is
    /// played and recorded, so the replay verifies without it. It is not called for the ticks that
    /// are [caught up on](Self::is_catching_up), whose input is on record already.
    ///
    /// # Errors
    /// As [`update`](Self::update), or if `amend` fails. Its tick is then not run.
    pub fn update_with(
        &mut self,
        context: &mut Context,
        mut amend: impl FnMut(&Run<S>, Input<S::Action>) -> Result<Input<S::Action>>,
    ) -> Result<()> {
        self.run_frame(context, &mut amend)
    }

    fn run_frame(&mut self, context: &mut Context, amend: &mut AmendInput<S>) -> Result<()> {
        if matches!(self.progress, Progress::Recording(_)) {
            self.reload(context)?;
        }
        if self.is_catching_up() {
            return self.catch_up(context);
        }
        let Progress::Recording(recorder) = &mut self.progress else {
            return Ok(());
        };
        if self.last_frame.is_none()
            && let Some(folder) = self
                .crash_folder
                .clone()
                .or_else(|| crash_folder_in(context.store()))
        {
            recorder.save_crash_in(folder);
        }
        context.show_play_buttons();
        let mut ticks = context.ticks();
        if let Some(last_tick) = self.last_tick {
            ticks = ticks.min(last_tick - recorder.run().ticks());
        }

        let frame = context.frame.number;
        let was_paused = self.last_frame.is_none_or(|last| last + 1 != frame);
        if was_paused {
            self.player.restart(context);
        } else {
            self.player.update(context);
        }
        if !was_paused && !context.frame.is_excused {
            self.slowdown.record(context.elapsed(), ticks);
        }
        self.last_frame = Some(frame);
        self.tick_fraction = context.frame.tick_fraction;

        let source = match &mut self.autopilot {
            Some(autopilot) => autopilot.as_mut(),
            None => &mut self.player,
        };
        let mut checkpoint = None;
        context.with_tick_audio(|audio| {
            for _ in 0..ticks {
                let mut input = source.next_input(recorder.run());
                if let Some(co_pilot) = &mut self.co_pilot {
                    input = co_pilot(recorder.run(), input);
                }
                let input = amend(recorder.run(), input)?;
                recorder.step(input)?;
                self.view.tick(recorder.run(), audio);
                if let Some(is_checkpoint) = &self.is_checkpoint
                    && is_checkpoint(recorder.run())
                    && recorder.run().state().outcome().ending.is_none()
                {
                    checkpoint = Some(recorder.finished_copy(self.slowdown.share(S::TICK_RATE)));
                }
            }
            Ok(())
        })?;

        if let Some(warning) = recorder.warning() {
            log::warn!("{warning}");
        }
        context.scale_speed(self.view.speed(recorder.run()));
        if let Some(cursor) = self.view.cursor(recorder.run()) {
            context.set_cursor(cursor);
        }
        if let Some(replay) = checkpoint
            && let Err(error) = replay.and_then(|replay| self.store_checkpoint(context, replay))
        {
            log::warn!("{error}");
        }
        Ok(())
    }

    /// Draws the run with its view.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let frame_fraction = canvas.tick_fraction;
        canvas.tick_fraction = self.tick_fraction;
        self.view.draw(self.progress.run(), canvas);
        canvas.tick_fraction = frame_fraction;
    }

    /// From now on, keeps enough history to [`rewind`](Self::rewind) this far.
    pub fn keep_history(&mut self, span: Duration) {
        self.history = span;
        if let Progress::Recording(recorder) = &mut self.progress {
            recorder.keep_history(span);
        }
    }

    /// Takes the run and its recording back by a few ticks. Returns false when it cannot.
    pub fn rewind(&mut self) -> bool {
        let Progress::Recording(recorder) = &mut self.progress else {
            return false;
        };
        let rewound = recorder.rewind();
        if rewound {
            self.view.reset(recorder.run());
        }
        rewound
    }

    /// Completes the recording, without waiting for the disk. A session that is dropped unfinished
    /// leaves a `truncated` replay. A second call does nothing.
    ///
    /// # Errors
    /// If the state cannot be hashed.
    pub fn finish(&mut self, context: &mut Context) -> Result<()> {
        #[cfg(not(web))]
        self.keep_replay_for_reloading();
        self.catch_up = None;
        let finished = Progress::Finished(Box::new(self.run().clone()));
        let Progress::Recording(recorder) = std::mem::replace(&mut self.progress, finished) else {
            return Ok(());
        };
        if let Some(saving) = recorder.finish(self.slowdown())? {
            context.keep_until_saved(saving);
        }
        Ok(())
    }
}
