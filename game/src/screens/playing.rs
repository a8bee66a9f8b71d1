//! A run being played, with its pause menu and its result.

use super::controls::described;
use super::menu::{Choice, Menu, cue, heading, note, veil};
use super::{Shared, help::Help, options::OptionsScreen, save, start::fresh_seed, watching::watch};
use crate::rules::{Act, Game, Mode, Plan};
use crate::saves::{Library, Score, Scores};
use crate::sound::Cue;
use crate::view::palette::{ALARM, DIM, ECHO, GOLD, TEXT};
use crate::view::{Scene, centered, grouped};
use std::{path::PathBuf, rc::Rc, time::Duration};
use tierce::app::{Context, Flow, Screen, Session};
use tierce::replay::{Destination, Label, Playback};
use tierce::{input::MenuInput, prelude::*};

const REWIND_SPAN: Duration = Duration::from_secs(30);
/// A game runs on for this long after its end, so that the last explosion is seen out.
const AFTERGLOW_TICKS: u32 = 80;
/// The result fades in for this long, and ignores input, so that a stray press does not dismiss it.
const RESULT_DELAY: f32 = 0.5;
const PAUSE_ROWS: [&str; 4] = ["Go on", "Start again", "Options", "Leave"];
const RESULT_ROWS: [&str; 3] = ["Play again", "Watch the replay", "Leave"];
const ENDING: &str = "The Maestro lowers the baton.\nIn the silence your echo flies on,\nfour seconds behind, for ever.";

enum State {
    Running,
    Paused(Menu),
    /// With the place among the high scores.
    Over(Menu, Option<usize>),
}

pub struct Playing {
    shared: Rc<Shared>,
    session: Session<Game, Scene>,
    /// As a score links to it.
    replay: Option<PathBuf>,
    practice: bool,
    /// The replay that was taken over, at the tick to retry from.
    taken_over: Option<Playback<Game>>,
    ghost: Option<Playback<Game>>,
    /// Shown for the first seconds.
    briefing: Option<String>,
    slow: bool,
    /// Ticks for which the rewind has been held.
    rewinding: u32,
    /// Ticks since the game ended.
    afterglow: u32,
    state: State,
}

impl Playing {
    pub fn new(
        shared: Rc<Shared>,
        context: &mut Context,
        run: Run<Game>,
        ghost: Option<Playback<Game>>,
    ) -> Result<Self> {
        Self::start(shared, context, run, None, None).map(|playing| Self { ghost, ..playing })
    }

    pub fn from_command_line(
        shared: Rc<Shared>,
        context: &mut Context,
        run: Run<Game>,
        file: Option<Destination>,
    ) -> Result<Self> {
        // `play` starts at once, so a first game gets a few lines in place of the page of controls.
        let key = |act| described(&context.bindings(), act)[0].clone();
        let lines = format!(
            "{} fires, {} focuses,\n{} calls the echo when the meter is full",
            key(Act::Fire),
            key(Act::Focus),
            key(Act::Refrain)
        );
        let briefing = (!shared.options.borrow().has_seen_controls).then_some(lines);
        Self::start(shared, context, run, None, file).map(|playing| Self {
            briefing,
            ..playing
        })
    }

    /// Goes on from a replay's present tick, as practice.
    pub fn take_over(
        shared: Rc<Shared>,
        context: &mut Context,
        playback: Playback<Game>,
    ) -> Result<Self> {
        let playing = Self::start(
            shared,
            context,
            playback.run().clone(),
            Some(playback),
            None,
        )?;
        Ok(Self {
            state: State::Paused(Menu::default()),
            ..playing
        })
    }

    fn start(
        shared: Rc<Shared>,
        context: &mut Context,
        run: Run<Game>,
        mut taken_over: Option<Playback<Game>>,
        file: Option<Destination>,
    ) -> Result<Self> {
        let (plan, scores) = (run.setup().plan, context.store().load::<Scores>());
        let (practice, mut scene) = (plan.is_practice() || taken_over.is_some(), shared.scene()?);
        scene.best = (!practice).then(|| scores.table(plan).first().map_or(0, |best| best.points));
        scene.practice = practice;
        let label = Label::default()
            .build(crate::VERSION)
            .player(shared.player());
        let label = plan
            .tags()
            .into_iter()
            .fold(label, |label, (key, value)| label.tag(key, value))
            .tag("practice", practice.to_string());
        let (replay, file) = match (file, shared.library.clone()) {
            (Some(file), _) => (std::path::absolute(file.path()).ok(), Some(file)),
            (None, Some(library)) => {
                let name = Library::new_name();
                let file = Destination::create_later(library.path(&name));
                std::thread::spawn(move || library.prune(&scores));
                (Some(name), Some(file))
            }
            (None, None) => (None, None),
        };
        let mut session = match &mut taken_over {
            Some(playback) => Session::take_over(playback, REWIND_SPAN, scene, label, file)?,
            None => Session::new(run, scene, label, file)?,
        };
        if practice && taken_over.is_none() {
            session.keep_history(REWIND_SPAN);
        }
        Ok(Self {
            shared,
            session,
            replay,
            practice,
            taken_over,
            ghost: None,
            briefing: None,
            slow: false,
            rewinding: 0,
            afterglow: 0,
            state: State::Running,
        })
    }

    fn plan(&self) -> Plan {
        self.session.run().setup().plan
    }

    /// Completes the replay and enters the score, once.
    fn finish(&mut self, context: &mut Context) -> Result<()> {
        if matches!(self.state, State::Over(..)) {
            return Ok(());
        }
        self.session.finish(context)?;
        let (game, plan, mut scores) = (
            self.session.run().state(),
            self.plan(),
            context.store().load::<Scores>(),
        );
        let score = Score {
            endless: plan.mode == Mode::Endless,
            difficulty: plan.difficulty,
            name: self.shared.player(),
            points: game.tally.score,
            reached: game.course.round + 1,
            won: game.tally.ending == Some(Ending::Won),
            slowdown: (self.session.slowdown() * 1e4).round() / 1e4,
            replay: self.replay.clone(),
        };
        let place = (!self.practice)
            .then(|| scores.add(plan, score))
            .flatten()
            .inspect(|_| save(context, &scores));
        self.state = State::Over(Menu::default(), place);
        Ok(())
    }

    fn retry(&mut self, context: &mut Context) -> Result<Flow> {
        self.finish(context)?;
        let (run, mut ghost) = (self.session.run(), self.ghost.take());
        let same_seed = self.plan().mode != Mode::Arcade || ghost.is_some();
        let run = run.restart(if same_seed { run.seed() } else { fresh_seed() })?;
        ghost.iter_mut().try_for_each(|ghost| ghost.seek(0))?;
        let again = Self::start(
            self.shared.clone(),
            context,
            run,
            self.taken_over.take(),
            None,
        )?;
        Ok(Flow::replace(Self {
            ghost,
            briefing: self.briefing.take(),
            slow: self.slow,
            ..again
        }))
    }

    fn run(&mut self, context: &mut Context) -> Result<Flow> {
        if !self.shared.options.borrow().has_seen_controls && self.briefing.is_none() {
            self.shared
                .change_options(context, |options| options.has_seen_controls = true);
            return Ok(Flow::push(Help::new(context)));
        }
        if context.menu() == Some(MenuInput::Pause) || context.lost_focus() {
            cue(context, Cue::Back);
            self.state = State::Paused(Menu::default());
            return Ok(Flow::Stay);
        }
        let devices = context.devices();
        if self.practice && (devices.pressed(Key::R) || devices.pressed(Pad::Back)) {
            return self.retry(context);
        }
        self.slow ^= self.practice && (devices.pressed(Key::Tab) || devices.pressed(Pad::Y));
        if self.practice && (devices.held(Key::Backspace) || devices.held(Pad::LeftShoulder)) {
            // A rewind goes back six ticks, so one on every third tick is double speed.
            for _ in 0..context.ticks() {
                self.rewinding
                    .is_multiple_of(3)
                    .then(|| self.session.rewind());
                self.rewinding += 1;
            }
            return Ok(Flow::Stay);
        }
        self.rewinding = 0;
        context.scale_speed(if self.slow { 0.5 } else { 1.0 });
        self.session.update(context)?;
        if let Some(ghost) = &mut self.ghost {
            ghost.seek(self.session.run().ticks())?;
            self.session.view_mut().ghost =
                (ghost.run().ticks() < ghost.info().ticks).then_some(ghost.run().state().player);
        }
        // In practice a lost game waits, so that the last hit can be rewound too.
        match self.session.run().state().tally.ending {
            Some(Ending::Lost) if self.practice => {}
            Some(_) if self.afterglow < AFTERGLOW_TICKS => self.afterglow += context.ticks(),
            Some(_) => self.finish(context)?,
            None => self.afterglow = 0,
        }
        Ok(Flow::Stay)
    }

    fn draw_result(&self, canvas: &mut Canvas, menu: &Menu, place: Option<usize>) {
        let (tally, shown) = (
            &self.session.run().state().tally,
            (menu.seconds / RESULT_DELAY).min(1.0),
        );
        let (title, color) = match tally.ending {
            Some(Ending::Won) => ("FINE", GOLD),
            Some(Ending::Lost) => ("GAME OVER", ALARM),
            _ => ("WELL PLAYED", ECHO),
        };
        veil(canvas, 0.8 * shown);
        heading(canvas, title, 84.0, color.fade(shown));
        if shown == 1.0 {
            let style = TextStyle::new(13.0).color(TEXT).align(Align::Center);
            canvas.text(
                if tally.ending == Some(Ending::Won) {
                    ENDING
                } else {
                    ""
                },
                vec2(180.0, 126.0),
                style,
            );
            heading(canvas, &grouped(tally.score), 196.0, TEXT);
            note(
                canvas,
                &format!(
                    "Grazes {}   Hits {}   Seed {}",
                    tally.grazes,
                    tally.hits,
                    self.session.run().seed()
                ),
                232.0,
            );
            place.inspect(|place| {
                canvas.text(
                    &format!("High score: number {place}"),
                    vec2(180.0, 258.0),
                    style.color(GOLD),
                )
            });
            menu.draw(canvas, 310.0, &RESULT_ROWS.map(|row| (row, String::new())));
        }
    }

    /// The ghost's lead, or the keys of practice.
    fn draw_aids(&self, canvas: &mut Canvas, wide: bool) {
        let (style, tally) = (
            TextStyle::new(10.0).color(DIM),
            &self.session.run().state().tally,
        );
        let place = if wide {
            vec2(-128.0, 384.0)
        } else {
            vec2(6.0, 34.0)
        };
        if let Some(ghost) = &self.ghost {
            let lead = tally.score - ghost.run().state().tally.score;
            let text = format!(
                "{}{}",
                if lead < 0 { '-' } else { '+' },
                grouped(lead.abs())
            );
            canvas.text("AGAINST YOUR BEST", place, style);
            canvas.text(
                &text,
                place + vec2(0.0, 13.0),
                TextStyle::new(16.0).color(if lead < 0 { ALARM } else { ECHO }),
            );
        } else if self.practice && wide {
            canvas.text(
                "Backspace / LB\n  rewind\nTab / Y\n  slow motion\nR / Back\n  retry",
                place,
                style,
            );
        }
        if let Some(briefing) = self
            .briefing
            .as_ref()
            .filter(|_| self.session.run().ticks() < 480)
        {
            note(canvas, briefing, 445.0);
        }
        let lost = tally.ending == Some(Ending::Lost) && matches!(self.state, State::Running);
        let notices = [
            (self.rewinding > 0, "◂◂ REWIND"),
            (lost, "No ships left: rewind or retry"),
            (self.slow, "SLOW MOTION"),
        ];
        if let Some((_, notice)) = notices.into_iter().find(|notice| notice.0) {
            canvas.text(
                notice,
                vec2(180.0, 44.0),
                TextStyle::new(14.0).color(ECHO).align(Align::Center),
            );
        }
    }
}

impl Screen for Playing {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        match &mut self.state {
            State::Running => return self.run(context),
            State::Paused(menu) => match menu.update(context, PAUSE_ROWS.len()) {
                Some(Choice::Pick(1)) => return self.retry(context),
                Some(Choice::Pick(2)) => {
                    return Ok(Flow::push(OptionsScreen::new(self.shared.clone(), context)));
                }
                Some(Choice::Pick(3)) => return Ok(Flow::Pop),
                // Not `Back` by X, which would still be held and spend the refrain.
                Some(choice)
                    if choice == Choice::Pick(0) || context.menu() == Some(MenuInput::Pause) =>
                {
                    self.state = State::Running
                }
                _ => {}
            },
            State::Over(menu, _) if menu.seconds < RESULT_DELAY => {
                menu.seconds += context.elapsed().as_secs_f32();
            }
            State::Over(menu, _) => match menu.update(context, RESULT_ROWS.len()) {
                Some(Choice::Pick(0)) => return self.retry(context),
                Some(Choice::Pick(1)) => {
                    return watch(&self.shared, context, self.replay.as_deref());
                }
                Some(Choice::Pick(_) | Choice::Back) => return Ok(Flow::Pop),
                _ => {}
            },
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.session.draw(canvas);
        let wide = canvas.size().x > crate::rules::FIELD.max.x;
        centered(canvas, |canvas| {
            self.draw_aids(canvas, wide);
            match &self.state {
                State::Running => {}
                State::Paused(menu) => {
                    veil(canvas, 0.72);
                    heading(canvas, "PAUSED", 150.0, TEXT);
                    menu.draw(canvas, 210.0, &PAUSE_ROWS.map(|row| (row, String::new())));
                }
                State::Over(menu, place) => self.draw_result(canvas, menu, *place),
            }
        });
    }

    fn resume(&mut self, _: &mut Context) -> Result<()> {
        self.session.view_mut().options = self.shared.options.borrow().clone();
        Ok(())
    }

    fn close(&mut self, context: &mut Context) -> Result<()> {
        self.finish(context)
    }
}
