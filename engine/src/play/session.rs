//! A run being played: each tick takes an input from a source, is stepped and recorded, and is
//! shown to the view.

use super::catch_up::CatchUp;
use super::crashes::crash_folder_in;
use super::player_input::PlayerInput;
use super::slowdown::SlowdownMeter;
use super::view::View;
use super::work_slice::{STEP_TICKS, WorkSlice};
use crate::graphics::Canvas;
use crate::runtime::Context;
use std::path::PathBuf;
use std::time::Duration;
use tierce_core::Result;
use tierce_core::replay::{Destination, Label, Playback, Recorder};
use tierce_core::sim::{InputSource, Run, Simulation};

enum Progress<S: Simulation> {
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
/// Call [`update`](Self::update) in each frame in which it should go on. To pause, do not.
/// A game should pause when [`Context::lost_focus`] says so.
///
/// If a tick panics, the run is saved with that tick's input. One that has no destination goes to
/// the folder `crashes` in the store's [data folder](crate::app::Store::data_folder).
pub struct Session<S: Simulation, V> {
    progress: Progress<S>,
    /// What is left to record of a replay that is being taken over.
    catch_up: Option<Box<CatchUp<S>>>,
    view: V,
    player: PlayerInput<S>,
    /// If there is one, it plays in the player's place.
    pub(crate) autopilot: Option<Box<dyn InputSource<S>>>,
    /// If there is one, no tick runs after it.
    pub(crate) last_tick: Option<u32>,
    /// If there is one, it takes the place of the store's.
    pub(crate) crash_folder: Option<PathBuf>,
    /// The number of the frame in which it was last updated.
    last_frame: Option<u64>,
    /// As of that frame, so that a paused picture stands still.
    tick_fraction: f32,
    slowdown: SlowdownMeter,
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
        let recorder = Recorder::new(run, label, destination)?;
        Ok(Self::with_recorder(recorder, view))
    }

    /// Takes over a replay at its present tick, with this much [history](Self::keep_history) already
    /// kept. The new recording starts with the old one's inputs.
    ///
    /// That takes as long as verifying the replay so far. In a frame, use
    /// [`take_over_gradually`](Self::take_over_gradually).
    ///
    /// # Errors
    /// As [`new`](Self::new) and [`Playback::seek`].
    pub fn take_over(
        playback: &mut Playback<S>,
        history: Duration,
        view: V,
        label: Label,
        destination: Option<Destination>,
    ) -> Result<Self> {
        let mut session = Self::take_over_gradually(playback, history, view, label, destination)?;
        session.advance_catch_up(&mut || false)?;
        Ok(session)
    }

    /// As [`take_over`](Self::take_over), but it returns at once, with the run at its start. The
    /// run then [catches up](Self::catch_up) with the replay over the next frames. Its file is
    /// written only from then on, so a session that ends sooner leaves none.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn take_over_gradually(
        playback: &Playback<S>,
        history: Duration,
        view: V,
        label: Label,
        destination: Option<Destination>,
    ) -> Result<Self> {
        let run = playback.run().restart(playback.run().seed())?;
        let recorder = Recorder::held(run, label, destination)?;
        let mut session = Self::with_recorder(recorder, view);
        session.catch_up = Some(Box::new(CatchUp::new(playback.clone(), history)));
        Ok(session)
    }

    /// Whether the run has yet to reach the tick at which it is
    /// [taken over](Self::take_over_gradually).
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

    fn advance_catch_up(&mut self, should_stop: &mut dyn FnMut() -> bool) -> Result<()> {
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

    fn with_recorder(recorder: Recorder<S>, mut view: V) -> Self {
        view.reset(recorder.run());
        Self {
            progress: Progress::Recording(Box::new(recorder)),
            catch_up: None,
            view,
            player: PlayerInput::new(),
            autopilot: None,
            last_tick: None,
            crash_folder: None,
            last_frame: None,
            tick_fraction: 1.0,
            slowdown: SlowdownMeter::default(),
        }
    }

    /// Goes on to another fresh run, with the same view and autopilot.
    pub(crate) fn start_again(&mut self, recorder: Recorder<S>) {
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

    /// Runs this frame's ticks; after [`finish`](Self::finish), none.
    ///
    /// # Errors
    /// If the state cannot be hashed. Trouble with the file is only a warning.
    pub fn update(&mut self, context: &mut Context) -> Result<()> {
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
        context.with_tick_audio(|audio| {
            for _ in 0..ticks {
                let input = source.next_input(recorder.run());
                recorder.step(input)?;
                self.view.tick(recorder.run(), audio);
            }
            Ok(())
        })?;

        if let Some(warning) = recorder.warning() {
            log::warn!("{warning}");
        }
        context.scale_speed(self.view.speed(recorder.run()));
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
