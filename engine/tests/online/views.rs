//! Sounds and effects under corrections, and a game's own screen.

use crate::game::{Act, Board, SHAKE_TICKS, Tally, app};
use crate::players::{GUEST, HOST, Players, SECOND};
use tierce::app::{Context, Flow, OnlineSession, Party, Screen};
use tierce::prelude::*;

/// At 48,000 samples a second.
const SAMPLES_IN_FRAME: usize = 800;

/// In how many frames the host has heard a sound, and seen a shake.
#[derive(Default)]
struct Noticed {
    sounds: u32,
    shaking: u32,
}

/// One player fires once. Meanwhile the guest keeps changing its input, so that the host runs each
/// tick several times.
fn notice_shot_by(shooter: usize) -> Noticed {
    let mut players = Players::playing();
    let (audio, mut mixer) = Audio::with_mixer();
    *players.games[HOST].context().audio() = audio;
    players.tap(HOST, Key::F3);

    let mut noticed = Noticed::default();
    for frame in 0..SECOND {
        match frame {
            10 => players.games[shooter].press(Key::Z),
            _ if frame.is_multiple_of(2) => players.games[GUEST].press(Key::D),
            _ => players.games[GUEST].release(Key::D),
        }
        players.frames(1);
        let mut samples = [[0.0; 2]; SAMPLES_IN_FRAME];
        mixer.mix(&mut samples);
        let is_audible = samples.iter().any(|[left, _]| left.abs() > 0.01);
        noticed.sounds += u32::from(is_audible);
        noticed.shaking += u32::from(players.shows(HOST, "shaking"));
    }
    players.assert_shows(HOST, "rollback ");
    assert!(!players.shows(HOST, "rollback 0"));
    noticed
}

#[test]
fn a_tick_that_is_run_again_repeats_no_sound_and_keeps_its_effect() {
    let noticed = notice_shot_by(HOST);
    assert_eq!(noticed.sounds, 1);
    assert!(noticed.shaking.abs_diff(SHAKE_TICKS) <= 1);
}

#[test]
fn what_a_correction_adds_is_heard_and_seen_once() {
    let noticed = notice_shot_by(GUEST);
    assert_eq!(noticed.sounds, 1);
    assert!(noticed.shaking.abs_diff(SHAKE_TICKS) <= 1);
}

/// It steps in the player's place for the first ten ticks.
struct OwnScreen {
    session: OnlineSession<Tally, Board>,
}

impl OwnScreen {
    fn new(context: &mut Context, party: Party<Tally>) -> Result<Self> {
        let session = OnlineSession::start(context, party, Board::new()?)?;
        Ok(Self { session })
    }
}

impl Screen for OwnScreen {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        self.session.update_with(context, |run, input| {
            let strength = if run.ticks() < 10 { 1.0 } else { 0.0 };
            Ok(input.with_strength(Act::Step, strength))
        })?;
        if self.session.status().is_over() {
            return Ok(Flow::Pop);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.session.draw(canvas);
        let text = format!("seat {}: {}", self.session.player(), self.session.status());
        canvas.text(&text, Vec2::ZERO, TextStyle::new(10.0));
    }

    fn close(&mut self, context: &mut Context) -> Result<()> {
        self.session.finish(context)
    }
}

#[test]
fn a_games_own_screen_plays_in_place_of_the_ready_one() {
    let mut players = Players::new(2, || app().online_screen(OwnScreen::new));
    players.meet();
    for player in [HOST, GUEST] {
        players.assert_shows(player, &format!("seat {player}: Playing"));
        players.assert_shows(player, "steps=[10, 10]");
    }
    players.tap(HOST, Key::E);
    players.wait_for(GUEST, "Tally");
}
