//! The screen of a run being played. It is running, paused or over.

use super::attempt::Attempt;
use super::ghost::Ghost;
use super::pause::{PausePanel, PauseRow};
use super::practice::PracticeAids;
use super::result::{ResultPanel, ResultRow};
use crate::rules::{Act, Game, Mode};
use crate::screens::help::{Help, key_name};
use crate::screens::options::open_options;
use crate::screens::page::{note, veil};
use crate::screens::seeds::fresh_seed;
use crate::screens::shared::Shared;
use crate::screens::theme::play_cue;
use crate::screens::watching::watch;
use crate::view::LEFT_PANEL;
use crate::view::frame::{MIDDLE, centered, is_wide};
use crate::view::palette::ECHO;
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen};
use tierce::input::MenuInput;
use tierce::prelude::*;
use tierce::replay::{Destination, Playback};
use tierce::ui::Cue;

/// A game runs on for this long after its end, so that the last explosion is seen out.
const RUN_OUT_TICKS: u32 = 80;
/// For how long the lines about the controls are shown.
const BRIEFING_TICKS: u32 = 480;

enum State {
    Running,
    Paused(PausePanel),
    Over(ResultPanel),
}

pub struct Playing {
    shared: Rc<Shared>,
    attempt: Attempt,
    state: State,
    /// The replay that was taken over, at the tick to retry from.
    taken_over: Option<Playback<Game>>,
    ghost: Option<Ghost>,
    /// A few lines about the controls, for the first seconds.
    briefing: Option<String>,
    aids: PracticeAids,
    ticks_since_end: u32,
}

impl Playing {
    pub fn new(shared: Rc<Shared>, run: Run<Game>, ghost: Option<Ghost>) -> Result<Self> {
        let attempt = Attempt::start(&shared, run, None)?;
        let mut playing = Self::running(shared, attempt);
        playing.ghost = ghost;
        Ok(playing)
    }

    pub fn from_command_line(
        shared: Rc<Shared>,
        context: &Context,
        run: Run<Game>,
        file: Option<Destination>,
    ) -> Result<Self> {
        let attempt = Attempt::start(&shared, run, file)?;
        let mut playing = Self::running(shared, attempt);
        // `play` starts at once, so a first game gets a few lines in place of the page of controls.
        if !playing.shared.options().has_seen_controls {
            playing.briefing = Some(briefing(context));
        }
        Ok(playing)
    }

    /// Leads to practice from a replay's present tick. It starts paused.
    pub fn take_over(shared: Rc<Shared>, playback: Playback<Game>) -> Result<Flow> {
        let attempt = Attempt::take_over(&shared, &playback)?;
        let mut playing = Self::running(shared, attempt);
        playing.taken_over = Some(playback);
        playing.state = State::Paused(PausePanel::new());
        Ok(Flow::push(playing))
    }

    fn running(shared: Rc<Shared>, attempt: Attempt) -> Self {
        Self {
            shared,
            attempt,
            state: State::Running,
            taken_over: None,
            ghost: None,
            briefing: None,
            aids: PracticeAids::default(),
            ticks_since_end: 0,
        }
    }

    fn ending(&self) -> Option<Ending> {
        self.attempt.run().state().tally.ending
    }

    /// Completes the replay and enters the score, once.
    fn finish(&mut self, context: &mut Context) -> Result<()> {
        if !matches!(self.state, State::Over(_)) {
            let place = self.attempt.finish(&self.shared, context)?;
            self.state = State::Over(ResultPanel::new(place));
        }
        Ok(())
    }

    fn retry(&mut self, context: &mut Context) -> Result<Flow> {
        self.finish(context)?;
        let attempt = match &self.taken_over {
            Some(playback) => Attempt::take_over(&self.shared, playback)?,
            None => Attempt::start(&self.shared, self.next_run()?, None)?,
        };
        let mut again = Self::running(Rc::clone(&self.shared), attempt);
        again.taken_over = self.taken_over.take();
        again.ghost = self.ghost.take();
        again.briefing = self.briefing.take();
        again.aids.is_slow = self.aids.is_slow;
        again.move_ghost()?;
        Ok(Flow::replace(again))
    }

    /// Arcade gets a new seed, unless it is a race.
    fn next_run(&self) -> Result<Run<Game>> {
        let run = self.attempt.run();
        if run.setup().plan.mode == Mode::Arcade && self.ghost.is_none() {
            run.restart(fresh_seed())
        } else {
            run.restart(run.seed())
        }
    }

    fn update_state(&mut self, context: &mut Context) -> Result<Flow> {
        match &mut self.state {
            State::Running => self.update_running(context),
            State::Paused(pause) => {
                self.attempt.session.catch_up(context)?;
                match pause.update(context) {
                    Some(row) => self.choose_in_pause(row, context),
                    None => Ok(Flow::Stay),
                }
            }
            State::Over(result) => match result.update(context) {
                Some(row) => self.choose_in_result(row, context),
                None => Ok(Flow::Stay),
            },
        }
    }

    fn update_running(&mut self, context: &mut Context) -> Result<Flow> {
        if !self.shared.options().has_seen_controls && self.briefing.is_none() {
            self.shared
                .change_options(context, |options| options.has_seen_controls = true);
            return Ok(Flow::push(Help::new(context)));
        }
        if context.menu() == Some(MenuInput::Pause) || context.lost_focus() {
            play_cue(context.audio(), Cue::Back);
            self.state = State::Paused(PausePanel::opened(context));
            return Ok(Flow::Stay);
        }
        if self.attempt.is_practice {
            if PracticeAids::is_retry_pressed(context) {
                return self.retry(context);
            }
            let goes_forwards = self.aids.update(context, &mut self.attempt.session);
            if !goes_forwards {
                return Ok(Flow::Stay);
            }
        }
        self.attempt.session.update(context)?;
        self.move_ghost()?;
        self.run_out(context)?;
        Ok(Flow::Stay)
    }

    fn move_ghost(&mut self) -> Result<()> {
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up(self.attempt.run().ticks())?;
            self.attempt.session.view_mut().ghost = ghost.ship();
        }
        Ok(())
    }

    /// Finishes a game that has been over for long enough.
    fn run_out(&mut self, context: &mut Context) -> Result<()> {
        match self.ending() {
            None => self.ticks_since_end = 0,
            // In practice a lost game waits, so that the last hit can be rewound too.
            Some(Ending::Lost) if self.attempt.is_practice => {}
            Some(_) if self.ticks_since_end < RUN_OUT_TICKS => {
                self.ticks_since_end += context.ticks();
            }
            Some(_) => self.finish(context)?,
        }
        Ok(())
    }

    fn choose_in_pause(&mut self, row: PauseRow, context: &mut Context) -> Result<Flow> {
        match row {
            PauseRow::GoOn => {
                self.state = State::Running;
                Ok(Flow::Stay)
            }
            PauseRow::StartAgain => self.retry(context),
            PauseRow::Options => Ok(open_options(&self.shared)),
            PauseRow::Leave => Ok(Flow::Pop),
        }
    }

    fn choose_in_result(&mut self, row: ResultRow, context: &mut Context) -> Result<Flow> {
        match row {
            ResultRow::PlayAgain => self.retry(context),
            ResultRow::Watch => {
                let replay = self.attempt.replay.as_deref();
                watch(&self.shared, context, replay, Self::take_over)
            }
            ResultRow::Leave => Ok(Flow::Pop),
        }
    }

    /// The ghost's lead or the keys of practice, the briefing, and a notice.
    fn draw_aids(&self, canvas: &mut Canvas) {
        let run = self.attempt.run();
        let place = if is_wide(canvas) {
            vec2(LEFT_PANEL, 384.0)
        } else {
            vec2(6.0, 34.0)
        };
        if let Some(ghost) = &self.ghost {
            ghost.draw_lead(canvas, place, run.state().tally.score());
        } else if self.attempt.is_practice && is_wide(canvas) {
            self.aids.draw_keys(canvas, place);
        }
        if let Some(briefing) = &self.briefing
            && run.ticks() < BRIEFING_TICKS
        {
            note(canvas, briefing, 445.0);
        }
        if let Some(notice) = self.notice() {
            let style = TextStyle::new(14.0).color(ECHO).align(Align::Center);
            canvas.text(notice, vec2(MIDDLE, 44.0), style);
        }
    }

    fn notice(&self) -> Option<&'static str> {
        let is_running = matches!(self.state, State::Running);
        if self.attempt.session.is_catching_up() {
            Some("CATCHING UP ▸▸")
        } else if self.aids.is_rewinding() {
            Some("◂◂ REWIND")
        } else if is_running && self.ending() == Some(Ending::Lost) {
            Some("No ships left: rewind or retry")
        } else if self.aids.is_slow {
            Some("SLOW MOTION")
        } else {
            None
        }
    }
}

fn briefing(context: &Context) -> String {
    let fire = key_name(context, Act::Fire);
    let focus = key_name(context, Act::Focus);
    let refrain = key_name(context, Act::Refrain);
    format!("{fire} fires, {focus} focuses,\n{refrain} calls the echo when the meter is full")
}

impl Screen for Playing {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let was_catching_up = self.attempt.session.is_catching_up();
        let flow = self.update_state(context)?;
        let has_just_caught_up = was_catching_up && !self.attempt.session.is_catching_up();
        if has_just_caught_up && matches!(self.state, State::Running) {
            // The field has been hidden until now, so the player cannot be ready for it.
            self.state = State::Paused(PausePanel::opened(context));
        }
        Ok(flow)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.attempt.session.draw(canvas);
        centered(canvas, |canvas| {
            if self.attempt.session.is_catching_up() {
                // The field would flicker, as many seconds pass in each frame.
                veil(canvas, 1.0);
            }
            self.draw_aids(canvas);
        });
        match &mut self.state {
            State::Running => {}
            State::Paused(pause) => pause.draw(canvas),
            State::Over(result) => result.draw(canvas, self.attempt.run()),
        }
    }

    fn resume(&mut self, _: &mut Context) -> Result<()> {
        let view = self.attempt.session.view_mut();
        view.use_options(&self.shared.options());
        Ok(())
    }

    fn close(&mut self, context: &mut Context) -> Result<()> {
        self.finish(context)
    }
}
