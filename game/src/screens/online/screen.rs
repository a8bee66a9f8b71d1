//! The screen of a duet that is played online.
//!
//! The partner gives up on a session that is not updated, so no other screen opens over this one
//! until the game is over. For the same reason losing the focus does not pause it.

use super::setback::SetbackPanel;
use super::waiting::draw_wait;
use crate::rules::{Game, MOST_PLAYERS, Plan};
use crate::screens::controls::ControlNames;
use crate::screens::playing::Playing;
use crate::screens::playing::answer_guard::AnswerGuard;
use crate::screens::playing::briefing::Briefing;
use crate::screens::playing::pause::{PausePanel, PauseRow};
use crate::screens::playing::replay_file::{ReplayFile, label};
use crate::screens::playing::result::{ResultPanel, ResultRow};
use crate::screens::playing::scorecard::{Honour, Scorecard};
use crate::screens::shared::Shared;
use crate::screens::theme::play_cue;
use crate::screens::watching::watch;
use crate::view::GameView;
use crate::view::frame::centered;
use std::rc::Rc;
use tierce::app::{Context, Flow, OnlineSession, OnlineStatus, Party, Screen};
use tierce::input::MenuInput;
use tierce::prelude::*;
use tierce::ui::Cue;

const PAUSE_ROWS: &[PauseRow] = &[PauseRow::GoOn, PauseRow::Leave];
const RESULT_ROWS: [(ResultRow, &str); 2] = [
    (ResultRow::Watch, "Watch the replay"),
    (ResultRow::Leave, "Leave"),
];

enum State {
    /// No menu is open. The game may yet be waiting for the partner.
    Running,
    Paused(PausePanel),
    /// The game was cut short. Its score has been entered already.
    CutShort(SetbackPanel, Option<Honour>),
    Over(ResultPanel),
}

pub struct OnlinePlaying {
    shared: Rc<Shared>,
    session: OnlineSession<Game, GameView>,
    /// It follows the confirmed run, so it holds no guess.
    scorecard: Scorecard,
    answer_guard: AnswerGuard,
    briefing: Briefing,
    state: State,
}

impl OnlinePlaying {
    pub fn start(
        shared: Rc<Shared>,
        context: &mut Context,
        mut party: Party<Game>,
    ) -> Result<Self> {
        let plan = party.run().setup().plan;
        let replay = match party.replay_path() {
            Some(path) => ReplayFile::linking_to(path),
            None => ReplayFile::to_library(&shared),
        };
        if let Some(file) = replay.file {
            party.record_to(file);
        }
        *party.label_mut() = label(&shared, party.run().setup(), plan.is_practice());

        let mut session = OnlineSession::start(context, party, shared.view()?)?;
        let player = session.player();
        let counts = is_scored(plan, player);
        let scorecard = Scorecard::new(&shared, session.run().setup(), replay.link, counts);
        let view = session.view_mut();
        view.stakes = scorecard.stakes(&shared, plan);
        view.show_online_to(player);
        Ok(Self {
            briefing: briefing(context, plan, player),
            shared,
            session,
            scorecard,
            answer_guard: AnswerGuard::default(),
            state: State::Running,
        })
    }

    /// Talks to the partner and runs this frame's ticks, in a pause too.
    fn play(&mut self, context: &mut Context) -> Result<()> {
        // Whoever has paused, a key that goes down meanwhile is no answer to the offer of a continue.
        if matches!(self.session.status(), OnlineStatus::Paused(_)) {
            self.answer_guard.raise();
        }
        self.session.update_with(context, |run, input| {
            Ok(self.answer_guard.filter(run.state(), input))
        })?;
        self.scorecard.report.follow(self.session.confirmed_run());
        if self.session.status().is_over() {
            self.end(context)?;
        }
        Ok(())
    }

    fn pause(&mut self, context: &mut Context) {
        play_cue(context.audio(), Cue::Back);
        self.session.set_paused(true);
        self.state = State::Paused(PausePanel::opened(context, PAUSE_ROWS));
    }

    fn go_on(&mut self) {
        self.session.set_paused(false);
        self.answer_guard.raise();
        self.state = State::Running;
    }

    /// Leaves the game unless it is over, and enters the score that the replay ends with. So a run
    /// counts as far as it went, whoever has cut it short. A second call does nothing.
    fn finish(&mut self, context: &mut Context) -> Result<Option<Honour>> {
        self.session.finish(context)?;
        self.drop_guesses();
        let run = self.session.confirmed_run();
        let slowdown = self.session.slowdown();
        Ok(self.scorecard.enter(&self.shared, context, run, slowdown))
    }

    /// A game that is cut short has been shown a little too far. Its panels must agree with its result.
    fn drop_guesses(&mut self) {
        if self.session.run().ticks() != self.session.confirmed_run().ticks() {
            let confirmed = self.session.confirmed_run().clone();
            self.session.view_mut().reset(&confirmed);
        }
    }

    fn end(&mut self, context: &mut Context) -> Result<()> {
        let status = self.session.status();
        let honour = self.finish(context)?;
        let has_ending = self.session.confirmed_run().state().tally.ending.is_some();
        match status {
            OnlineStatus::Finished => self.show_result(honour),
            // Only the last explosion has been cut short.
            OnlineStatus::Disconnected(_) if has_ending => self.show_result(honour),
            _ => self.state = State::CutShort(SetbackPanel::new(&status), honour),
        }
        Ok(())
    }

    /// A run that is left with a high score shows its result first, which asks for a name.
    fn leave(&mut self, context: &mut Context) -> Result<Flow> {
        let Some(honour) = self.finish(context)? else {
            return Ok(Flow::Pop);
        };
        self.show_result(Some(honour));
        Ok(Flow::Stay)
    }

    fn show_result(&mut self, honour: Option<Honour>) {
        let mode = self.session.run().setup().plan.mode;
        self.state = State::Over(ResultPanel::new(mode, RESULT_ROWS.into(), honour));
    }

    fn follow_menus(&mut self, context: &mut Context) -> Result<Flow> {
        match &mut self.state {
            State::Running if context.menu() == Some(MenuInput::Pause) => self.pause(context),
            State::Running => {}
            State::Paused(pause) => match pause.update(context) {
                Some(PauseRow::Leave) => return self.leave(context),
                Some(_) => self.go_on(),
                None => {}
            },
            State::CutShort(setback, honour) => {
                if setback.update(context) {
                    let honour = honour.take();
                    self.show_result(honour);
                }
            }
            State::Over(result) => match result.update(context, &self.shared) {
                Some(ResultRow::Watch) => {
                    let replay = self.scorecard.replay.as_deref();
                    return watch(&self.shared, context, replay, Playing::take_over);
                }
                Some(_) => return Ok(Flow::Pop),
                None => {}
            },
        }
        Ok(Flow::Stay)
    }

    fn draw_notices(&mut self, canvas: &mut Canvas) {
        let status = self.session.status();
        let player = self.session.player();
        let scene = self.session.view_mut().scene();
        centered(canvas, |canvas| {
            self.briefing.draw(canvas, scene);
            draw_wait(canvas, scene, &status, player);
        });
    }
}

/// This game hosts only duets of two people, but a guest takes whatever plan and number it is sent.
fn is_scored(plan: Plan, player: usize) -> bool {
    plan.partner.is_some() && player < MOST_PLAYERS && !plan.is_practice()
}

fn briefing(context: &Context, plan: Plan, player: usize) -> Briefing {
    let role = match player {
        0 => "You are player 1, on the left.",
        1 if plan.partner.is_some() => "You are player 2, on the right.",
        _ => return Briefing::saying("This run has no ship for you.".into()),
    };
    let keys = ControlNames::alone(context).in_a_line();
    Briefing::saying(format!("{role}\n{keys}"))
}

impl Screen for OnlinePlaying {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        self.session.view_mut().name_keys(context);
        let flow = self.follow_menus(context)?;
        let goes_on = matches!(self.state, State::Running | State::Paused(_));
        if goes_on && matches!(flow, Flow::Stay) {
            self.play(context)?;
        }
        Ok(flow)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.session.draw(canvas);
        match &mut self.state {
            State::Running => self.draw_notices(canvas),
            State::Paused(pause) => pause.draw(canvas),
            State::CutShort(setback, _) => setback.draw(canvas),
            State::Over(result) => {
                let run = self.session.confirmed_run();
                result.draw(canvas, run, &self.scorecard.report);
            }
        }
    }

    fn close(&mut self, context: &mut Context) -> Result<()> {
        self.finish(context)?;
        Ok(())
    }
}
