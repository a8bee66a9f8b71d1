//! Who gives a session its input: one person, several, or a function.

use super::{BOARD, Board, First, app, shown};
use tierce::app::{Context, Flow, Screen, Session, Store};
use tierce::input::Bindings;
use tierce::prelude::*;
use tierce::replay::{Destination, Label, Verdict, verify};
use tierce::testing::Harness;

type Amend = fn(&Run<First>, Input<Button>) -> Result<Input<Button>>;

/// Plays a session, and writes which players hold A.
struct Table {
    session: Session<First, Board>,
    amend: Amend,
}

impl Screen for Table {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        self.session.update_with(context, self.amend)?;
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.session.draw(canvas);
        for (player, name) in ["first", "second"].into_iter().enumerate() {
            if self.session.run().input().player(player).held(Button::A) {
                canvas.text(name, Vec2::ZERO, TextStyle::new(10.0));
            }
        }
    }

    fn close(&mut self, context: &mut Context) -> Result<()> {
        self.session.finish(context)
    }
}

fn table(player_count: Option<usize>, amend: Amend, file: Option<Destination>) -> Harness {
    let bindings = Bindings::default().bind(1, Button::A, Key::G);
    let app = app().bindings(bindings.taking_part(1));
    let mut session =
        Session::new(Run::new((), 1).unwrap(), BOARD, Label::default(), file).unwrap();
    if let Some(count) = player_count {
        session.set_player_count(count);
    }
    Harness::show(app, Store::none(), move |_| Ok(Table { session, amend })).unwrap()
}

fn holders(game: &Harness) -> Vec<String> {
    game.text().lines().skip(1).map(String::from).collect()
}

fn holders_by_pad(game: &mut Harness, pad: usize) -> Vec<String> {
    game.move_on_pad(pad, Pad::A, 1.0);
    game.frame().unwrap();
    let names = holders(game);
    game.move_on_pad(pad, Pad::A, 0.0);
    game.frame().unwrap();
    names
}

#[test]
fn a_player_who_is_alone_has_every_pad_and_the_others_keys_do_nothing() {
    let mut game = table(None, |_, input| Ok(input), None);
    game.set_pad_count(2);
    game.press(Key::G);
    assert_eq!(holders_by_pad(&mut game, 0), ["first"]);
    assert_eq!(holders_by_pad(&mut game, 1), ["first"]);
}

#[test]
fn of_two_players_the_second_has_a_lone_pad_until_another_is_plugged_in() {
    let mut game = table(Some(2), |_, input| Ok(input), None);
    game.set_pad_count(1);
    assert_eq!(holders_by_pad(&mut game, 0), ["second"]);
    game.set_pad_count(2);
    assert_eq!(holders_by_pad(&mut game, 0), ["first"]);
    assert_eq!(holders_by_pad(&mut game, 1), ["second"]);
    game.press(Key::G);
    game.frame().unwrap();
    assert_eq!(holders(&game), ["second"]);
}

#[test]
fn amended_input_is_played_and_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("amended.replay");
    let press_on_tick_five: Amend = |run, input| match run.ticks() {
        5 => Ok(input.with(Button::A)),
        _ => Ok(input),
    };
    let file = Destination::create(&path).unwrap();
    let mut game = table(None, press_on_tick_five, Some(file));
    game.tap(Key::Z).unwrap();
    game.frames(10).unwrap();
    assert_eq!(shown(&game, "score"), 2);
    game.close().unwrap();

    let report = verify::<First>(&path);
    assert_eq!(report.verdict, Verdict::Ok);
    assert_eq!(report.result.unwrap().score, 2);
}
