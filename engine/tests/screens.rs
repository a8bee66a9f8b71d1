//! The frame, sessions, the viewer and rules versions, on the null back end.

#[path = "screens/crashes.rs"]
mod crashes;
#[path = "screens/players.rs"]
mod players;
#[path = "screens/runs.rs"]
mod runs;

use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;
use tierce::app::{Context, Flow, Screen, Session, Store, Versions, Viewer};
use tierce::prelude::*;
use tierce::replay::{Destination, Info, Label, Playback, Recorder, Verdict, verify};
use tierce::testing::Harness;
use tierce::{Error, ErrorKind};

/// Each press of A scores the number of the rules' version, and B ends the game.
#[derive(Clone, Serialize, Deserialize)]
struct Clicker<const RULES: u32> {
    score: i64,
    lost: bool,
}

type First = Clicker<1>;
type Second = Clicker<2>;

impl<const RULES: u32> Simulation for Clicker<RULES> {
    const ID: &str = "tierce-clicker";
    const RULES: u32 = RULES;
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_: &(), _: u64) -> Result<Self> {
        Ok(Self {
            score: 0,
            lost: false,
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        if tick.input().pressed(Button::A) {
            self.score += i64::from(RULES);
        }
        self.lost |= tick.input().held(Button::B);
    }

    fn outcome(&self) -> Outcome {
        Outcome::new(self.score, self.lost.then_some(Ending::Lost))
    }
}

/// One view for every version. It writes the tick and the score.
struct Board {
    speed: f64,
}

const BOARD: Board = Board { speed: 1.0 };

impl<const RULES: u32> View<Clicker<RULES>> for Board {
    fn draw(&mut self, run: &Run<Clicker<RULES>>, canvas: &mut Canvas) {
        let text = format!("ticks={} score={}", run.ticks(), run.state().score);
        canvas.text(&text, Vec2::ZERO, TextStyle::new(10.0));
    }

    fn speed(&self, _: &Run<Clicker<RULES>>) -> f64 {
        self.speed
    }
}

fn app() -> App<First> {
    App::new("Clicker", |_| Ok(BOARD))
}

fn show<T: Screen>(make: impl FnOnce(&mut Context) -> Result<T> + 'static) -> Harness {
    Harness::show(app(), Store::none(), make).unwrap()
}

/// The number that the board shows after `name=`.
fn shown(game: &Harness, name: &str) -> u32 {
    let (_, after) = game.text().split_once(&format!("{name}=")).unwrap();
    after.split_whitespace().next().unwrap().parse().unwrap()
}

/// Twenty seconds, with a press of A in each.
fn record<S: Simulation<Action = Button, Setup = ()>>(folder: &Path) -> PathBuf {
    record_ticks::<S>(folder, 1200)
}

/// Three minutes, which is more than one frame's share of a seek or of catching up.
fn long_playback() -> Playback<First> {
    let folder = tempfile::tempdir().unwrap();
    Playback::open(record_ticks::<First>(folder.path(), 10_800)).unwrap()
}

fn record_ticks<S: Simulation<Action = Button, Setup = ()>>(folder: &Path, ticks: u32) -> PathBuf {
    let path = folder.join(format!("rules-{}.replay", S::RULES));
    let destination = Destination::create(&path).unwrap();
    let run = Run::<S>::new((), 1).unwrap();
    let mut recorder = Recorder::new(run, Label::default(), Some(destination)).unwrap();
    for tick in 0..ticks {
        let mut input = Input::default();
        if tick % 60 == 0 {
            input = input.with(Button::A);
        }
        recorder.step(input).unwrap();
    }
    recorder.finish(0.0).unwrap().unwrap().wait().unwrap();
    path
}

mod stack {
    use super::*;

    type Log = Rc<RefCell<Vec<String>>>;

    /// Goes where the keys say, and logs what is done to it.
    struct Page {
        name: String,
        log: Log,
    }

    impl Page {
        fn child(&self, suffix: &str) -> Self {
            Self {
                name: format!("{}{suffix}", self.name),
                log: self.log.clone(),
            }
        }
    }

    impl Screen for Page {
        fn update(&mut self, context: &mut Context) -> Result<Flow> {
            let pressed = context.devices().presses().first().map(ToString::to_string);
            match pressed.as_deref() {
                Some("P") => Ok(Flow::push(self.child("+pushed"))),
                Some("R") => Ok(Flow::replace(self.child("+replaced"))),
                Some("Escape") => Ok(Flow::Pop),
                Some("Q") => Ok(Flow::Quit),
                Some("E") => Err(Error::invalid("the page failed")),
                _ => Ok(Flow::Stay),
            }
        }

        fn draw(&mut self, canvas: &mut Canvas) {
            canvas.text(&self.name, Vec2::ZERO, TextStyle::new(10.0));
        }

        fn resume(&mut self, _: &mut Context) -> Result<()> {
            self.log.borrow_mut().push(format!("resume {}", self.name));
            Ok(())
        }

        fn close(&mut self, _: &mut Context) -> Result<()> {
            self.log.borrow_mut().push(format!("close {}", self.name));
            Ok(())
        }
    }

    fn show_page(log: &Log) -> Harness {
        let page = Page {
            name: "first".into(),
            log: log.clone(),
        };
        show(|_| Ok(page))
    }

    #[test]
    fn only_the_top_screen_is_drawn_and_each_is_told_when_it_leaves_or_returns() {
        let log = Log::default();
        let mut game = show_page(&log);
        game.tap(Key::P).unwrap();
        assert_eq!(game.text(), "first+pushed\n");
        game.tap(Key::R).unwrap();
        assert_eq!(game.text(), "first+pushed+replaced\n");
        game.tap(Key::Escape).unwrap();
        assert_eq!(game.text(), "first\n");
        game.tap(Key::Escape).unwrap();

        assert!(!game.is_running());
        let expected = [
            "close first+pushed",
            "close first+pushed+replaced",
            "resume first",
            "close first",
        ];
        assert_eq!(*log.borrow(), expected);
    }

    #[test]
    fn quitting_and_failing_both_close_every_screen_from_the_top_down() {
        for (key, fails) in [(Key::Q, false), (Key::E, true)] {
            let log = Log::default();
            let mut game = show_page(&log);
            game.tap(Key::P).unwrap();
            assert_eq!(game.tap(key).is_err(), fails);
            assert!(!game.is_running());
            assert_eq!(*log.borrow(), ["close first+pushed", "close first"]);
        }
    }

    #[test]
    fn waiting_for_what_never_comes_is_an_error_that_quotes_the_screen() {
        let mut game = show_page(&Log::default());
        let error = game.run_until(10, |_| false).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
        assert!(error.cause().ends_with("first\n"), "{error}");
    }
}

mod saving {
    use super::*;
    use std::panic::{AssertUnwindSafe, catch_unwind};
    use tierce::app::Saved;

    #[derive(Default, Serialize, Deserialize)]
    struct Visits {
        count: u32,
    }

    impl Saved for Visits {
        const NAME: &str = "visits";
    }

    /// Counts a visit, and ends the program in the same frame in the way that a key says.
    struct Leaving;

    impl Screen for Leaving {
        fn update(&mut self, context: &mut Context) -> Result<Flow> {
            if context.devices().presses().is_empty() {
                return Ok(Flow::Stay);
            }
            context.store().change_later(|visits: &mut Visits| {
                // A slow disk, so that an end that did not wait would come first.
                std::thread::sleep(Duration::from_millis(100));
                visits.count += 1;
            });
            if context.devices().pressed(Key::E) {
                return Err(Error::invalid("the screen failed"));
            }
            assert!(!context.devices().pressed(Key::P), "the screen panicked");
            Ok(Flow::Quit)
        }

        fn draw(&mut self, _: &mut Canvas) {}
    }

    #[test]
    fn a_change_is_saved_whether_the_game_then_quits_fails_or_panics() {
        for key in [Key::Q, Key::E, Key::P] {
            let folder = tempfile::tempdir().unwrap();
            let store = Store::in_folder(&folder);
            let ending = catch_unwind(AssertUnwindSafe(|| {
                let mut game = Harness::show(app(), store.clone(), |_| Ok(Leaving))?;
                game.tap(key)
            }));
            assert_eq!(matches!(ending, Ok(Ok(()))), key == Key::Q);
            assert_eq!(store.load::<Visits>().count, 1, "after {key:?}");
        }
    }
}

#[test]
fn text_in_scripts_that_have_no_spaces_gives_no_warning() {
    const TEXT: &str = "宝箱を開けた ประตูล็อกอยู่";
    let app = App::<First>::drawing("Text", |_, canvas| {
        canvas.text(TEXT, Vec2::ZERO, TextStyle::new(10.0));
    });
    let mut game = Harness::start(app, Store::none()).unwrap();
    game.frames(2).unwrap();
    assert_eq!(game.text().trim(), TEXT);
}

mod plain_screen {
    use super::*;

    #[test]
    fn a_pause_advances_nothing_and_forgets_the_taps_made_during_it() {
        let mut game = Harness::start(app(), Store::none()).unwrap();
        game.frames(30).unwrap();
        game.tap(Key::Z).unwrap();
        game.lose_focus();
        game.frame().unwrap();
        let paused_at = shown(&game, "ticks");

        game.tap(Key::Z).unwrap();
        game.frames(30).unwrap();
        assert!(game.text().contains("Paused"));
        assert_eq!(shown(&game, "ticks"), paused_at);

        game.tap(Key::Escape).unwrap();
        assert_eq!(shown(&game, "ticks"), paused_at + 2);
        assert_eq!(shown(&game, "score"), 1);
    }

    #[test]
    fn by_touch_the_pause_names_no_keys() {
        let mut game = Harness::start(app(), Store::none()).unwrap();
        game.tap(Pad::Start).unwrap();
        assert!(game.text().contains("Esc"));
        game.use_touch(true);
        game.frame().unwrap();
        assert!(game.text().contains("Paused"));
        assert!(!game.text().contains("Esc"));
    }

    #[test]
    fn an_interruption_pauses_before_any_tick_runs() {
        let mut game = Harness::start(app(), Store::none()).unwrap();
        game.frames(10).unwrap();
        let ticks = shown(&game, "ticks");
        game.interrupt(Duration::from_secs(2));
        game.frames(10).unwrap();
        assert!(game.text().contains("Paused"));
        assert_eq!(shown(&game, "ticks"), ticks);
    }

    #[test]
    fn a_game_over_shows_the_score_and_offers_to_retry_or_quit() {
        let mut game = Harness::start(app(), Store::none()).unwrap();
        game.tap(Key::Z).unwrap();
        game.tap(Key::X).unwrap();
        assert!(
            game.text().contains("Game over\nScore 1"),
            "{}",
            game.text()
        );

        game.tap(Key::R).unwrap();
        assert_eq!(game.text(), "ticks=2 score=0\n");
        game.tap(Key::X).unwrap();
        game.tap(Key::Q).unwrap();
        assert!(!game.is_running());
    }

    #[test]
    fn a_broken_settings_file_and_a_failed_screenshot_are_notices_and_the_game_goes_on() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("video.toml"), "turns = =").unwrap();
        let mut game = Harness::start(app(), Store::in_folder(&folder)).unwrap();
        game.tap(Key::F12).unwrap();
        assert!(game.text().contains("video.broken.toml"), "{}", game.text());
        assert!(game.text().contains("No screenshot"), "{}", game.text());
        assert!(game.is_running());
    }

    #[test]
    fn a_setting_that_cannot_be_saved_is_a_notice() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let mut game = Harness::start(app(), Store::in_folder(&not_a_folder)).unwrap();
        let mut video = game.context().video();
        video.fullscreen = true;
        game.context().set_video(video);
        game.frames(2).unwrap();
        assert!(game.text().contains("video.toml"), "{}", game.text());
    }

    #[test]
    fn no_speed_that_a_view_asks_for_ends_the_game() {
        let ticks_in_a_second = |speed: f64| {
            let app = App::<First>::new("Clicker", move |_| Ok(Board { speed }));
            let mut game = Harness::start(app, Store::none()).unwrap();
            game.frame().unwrap();
            let before = shown(&game, "ticks");
            game.frames(60).unwrap();
            shown(&game, "ticks") - before
        };
        assert_eq!(ticks_in_a_second(f64::NAN), 60);
        assert_eq!(ticks_in_a_second(0.5), 30);
        assert_eq!(ticks_in_a_second(-1.0), 0);
        assert_eq!(ticks_in_a_second(f64::NEG_INFINITY), 0);
        assert_eq!(ticks_in_a_second(f64::INFINITY), 60_000);
    }

    #[test]
    fn an_infinite_speed_times_zero_stands_still() {
        struct Racing;

        impl Screen for Racing {
            fn update(&mut self, context: &mut Context) -> Result<Flow> {
                context.scale_speed(f64::INFINITY);
                context.scale_speed(f64::MAX);
                context.scale_speed(0.0);
                Ok(Flow::Stay)
            }

            fn draw(&mut self, _: &mut Canvas) {}
        }

        let mut game = show(|_| Ok(Racing));
        game.frames(3).unwrap();
        assert_eq!(game.context().ticks(), 0);
    }
}

mod session {
    use super::*;

    /// Plays, except while P is held.
    struct Playing {
        session: Session<First, Board>,
    }

    impl Screen for Playing {
        fn update(&mut self, context: &mut Context) -> Result<Flow> {
            if !context.devices().held(Key::P) {
                self.session.update(context)?;
            }
            Ok(Flow::Stay)
        }

        fn draw(&mut self, canvas: &mut Canvas) {
            self.session.draw(canvas);
        }

        fn close(&mut self, context: &mut Context) -> Result<()> {
            self.session.finish(context)
        }
    }

    #[test]
    fn taking_over_gradually_takes_frames_and_ends_as_taking_over_at_once_does() {
        let history = Duration::from_secs(1);
        let mut playback = long_playback();
        playback.seek(9000).unwrap();
        let at_once = Session::take_over(&mut playback, history, BOARD, Label::default(), None);
        let mut gradual =
            Session::take_over_gradually(&playback, history, BOARD, Label::default(), None)
                .unwrap();

        let mut game = Harness::start(app(), Store::none()).unwrap();
        let mut frames = 0;
        while gradual.is_catching_up() {
            frames += 1;
            assert!(frames < 100);
            game.frame().unwrap();
            gradual.update(game.context()).unwrap();
        }
        assert!(frames > 1);
        for mut session in [at_once.unwrap(), gradual] {
            assert_eq!(session.run().ticks(), 9000);
            assert_eq!(session.run().hash(), playback.run().hash());
            while session.rewind() {}
            assert_eq!(session.run().ticks(), 8940);
        }
    }

    /// Takes over a long replay at tick 9000, and closes the game after this many frames.
    fn take_over_and_close(destination: Destination, frames: u32) {
        let mut playback = long_playback();
        playback.seek(9000).unwrap();
        let label = Label::default();
        let destination = Some(destination);
        let session =
            Session::take_over_gradually(&playback, Duration::ZERO, BOARD, label, destination)
                .unwrap();

        let mut game = show(|_| Ok(Playing { session }));
        game.frames(frames).unwrap();
        game.close().unwrap();
    }

    #[test]
    fn a_session_that_ends_while_it_catches_up_leaves_no_replay_and_replaces_none() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("taken.replay");
        take_over_and_close(Destination::create(&file).unwrap(), 1);
        assert!(!file.exists());
        take_over_and_close(Destination::create_later(&file), 1);
        assert!(!file.exists());

        std::fs::write(&file, "older").unwrap();
        take_over_and_close(Destination::overwrite(&file).unwrap(), 1);
        assert_eq!(std::fs::read(&file).unwrap(), b"older");
    }

    #[test]
    fn a_session_that_has_caught_up_leaves_the_whole_run() {
        let file = tempfile::NamedTempFile::new().unwrap();
        take_over_and_close(Destination::create(file.path()).unwrap(), 100);
        let report = verify::<First>(&file);
        assert_eq!(report.verdict, Verdict::Ok);
        assert!(report.ticks > 9000);
    }

    /// Plays through an interruption, pauses for a long while, plays on, and returns the slowdown in the replay.
    fn recorded_slowdown(view_speed: f64, frame_cost: Duration) -> f64 {
        let file = tempfile::NamedTempFile::new().unwrap();
        let destination = Destination::create(file.path()).unwrap();
        let view = Board { speed: view_speed };
        let run = Run::new((), 1).unwrap();
        let session = Session::new(run, view, Label::default(), Some(destination)).unwrap();

        let mut game = show(|_| Ok(Playing { session }));
        game.set_frame_cost(frame_cost);
        game.frames(150).unwrap();
        game.interrupt(Duration::from_secs(60));
        game.frames(150).unwrap();
        game.press(Key::P);
        game.frames(600).unwrap();
        game.release(Key::P);
        game.frames(300).unwrap();
        game.close().unwrap();

        assert_eq!(verify::<First>(&file).verdict, Verdict::Ok);
        Info::read(&file).unwrap().summary.unwrap().slowdown
    }

    #[track_caller]
    fn assert_near(found: f64, expected: f64) {
        assert!(
            (found - expected).abs() < 0.005,
            "{found} is not {expected}"
        );
    }

    #[test]
    fn a_pause_is_no_slowdown_and_nor_are_slow_frames_that_catch_up() {
        assert_near(recorded_slowdown(1.0, Duration::ZERO), 0.0);
        assert_near(recorded_slowdown(1.0, Duration::from_millis(40)), 0.0);
    }

    #[test]
    fn frames_too_slow_to_catch_up_are_recorded_as_slowdown() {
        // Each frame takes twelve ticks of time, and runs only five.
        assert_near(
            recorded_slowdown(1.0, Duration::from_millis(200)),
            7.0 / 12.0,
        );
    }

    #[test]
    fn so_are_frames_that_are_each_as_long_as_an_interruption() {
        assert_near(recorded_slowdown(1.0, Duration::from_secs(1)), 55.0 / 60.0);
    }

    #[test]
    fn a_view_that_slows_the_game_is_recorded_as_slowdown() {
        assert_near(recorded_slowdown(0.75, Duration::ZERO), 0.25);
    }
}

mod viewer {
    use super::*;

    fn viewer() -> Viewer<First, Board> {
        let folder = tempfile::tempdir().unwrap();
        let playback = Playback::open(record::<First>(folder.path())).unwrap();
        Viewer::new(playback, BOARD)
    }

    fn paused_at_start() -> Harness {
        let mut game = show(|_| Ok(viewer()));
        game.tap(Key::Space).unwrap();
        game.tap(Key::Home).unwrap();
        game
    }

    #[test]
    fn an_interruption_pauses_it_and_losing_the_keyboard_does_not() {
        let mut game = show(|_| Ok(viewer()));
        game.lose_focus();
        game.frames(10).unwrap();
        game.interrupt(Duration::from_secs(2));
        game.frames(10).unwrap();
        assert!(game.text().contains("tick 10  paused"), "{}", game.text());
    }

    #[test]
    fn when_paused_it_steps_one_tick_either_way_and_jumps_to_the_ends() {
        let mut game = paused_at_start();
        let steps = [
            (Key::Left, 0),
            (Key::Right, 1),
            (Key::End, 1200),
            (Key::Right, 1200),
            (Key::Left, 1199),
        ];
        for (key, expected) in steps {
            game.tap(key).unwrap();
            assert_eq!(shown(&game, "ticks"), expected, "after {key:?}");
        }
        assert_eq!(shown(&game, "score"), 20);
        assert!(game.text().contains("0:19 / 0:20  tick 1199  paused"));
    }

    #[test]
    fn a_seek_beyond_the_index_takes_frames_and_another_key_replaces_it() {
        let seeking_to_the_end = || {
            let mut game = show(|_| Ok(Viewer::new(long_playback(), BOARD)));
            game.tap(Key::End).unwrap();
            assert!((1200..10_800).contains(&shown(&game, "ticks")));
            game
        };
        let mut game = seeking_to_the_end();
        game.frames(2).unwrap();
        assert_eq!(shown(&game, "ticks"), 10_800);
        assert_eq!(shown(&game, "score"), 180);
        // The way is known now.
        game.tap(Key::Home).unwrap();
        game.tap(Key::End).unwrap();
        assert_eq!(shown(&game, "ticks"), 10_800);

        let mut game = seeking_to_the_end();
        game.tap(Key::Home).unwrap();
        assert_eq!(shown(&game, "ticks"), 1);
    }

    #[test]
    fn when_playing_it_seeks_five_seconds_and_changes_speed_within_limits() {
        let mut game = show(|_| Ok(viewer()));
        game.tap(Pad::DpadRight).unwrap();
        assert_eq!(shown(&game, "ticks"), 301);

        for (key, label, ticks_in_eight_frames) in [(Key::Down, "0.25×", 2), (Key::Up, "16×", 128)]
        {
            for _ in 0..8 {
                game.tap(key).unwrap();
            }
            let before = shown(&game, "ticks");
            game.frames(8).unwrap();
            assert_eq!(shown(&game, "ticks") - before, ticks_in_eight_frames);
            assert!(game.text().contains(label));
        }
    }

    #[test]
    fn the_mouse_drags_along_the_bar_but_not_while_the_panel_is_hidden() {
        let mut game = paused_at_start();
        game.move_pointer(vec2(320.0, 434.0));
        game.press(Mouse::Left);
        game.frame().unwrap();
        assert_eq!(shown(&game, "ticks"), 600);
        game.move_pointer(vec2(165.0, 100.0));
        game.frame().unwrap();
        assert_eq!(shown(&game, "ticks"), 300);

        game.release(Mouse::Left);
        game.tap(Key::H).unwrap();
        game.move_pointer(vec2(320.0, 434.0));
        game.tap(Mouse::Left).unwrap();
        assert_eq!(game.text(), "ticks=300 score=5\n");
    }

    #[test]
    fn taking_over_is_given_the_present_tick_and_escape_leaves() {
        let taken_at = Rc::new(RefCell::new(None));
        let noted = taken_at.clone();
        let viewer = viewer().on_take_over(move |_, playback| {
            noted.replace(Some(playback.run().ticks()));
            Ok(Flow::Stay)
        });
        let mut game = show(|_| Ok(viewer));
        game.frames(100).unwrap();
        game.tap(Key::T).unwrap();
        assert_eq!(*taken_at.borrow(), Some(shown(&game, "ticks")));
        assert!(game.text().contains("paused"));

        game.tap(Key::Escape).unwrap();
        assert!(!game.is_running());
    }
}

mod versions {
    use super::*;

    fn both() -> Versions<Board> {
        Versions::new().with::<First>().with::<Second>()
    }

    #[test]
    fn each_replay_is_opened_and_verified_under_the_rules_that_it_names() {
        let folder = tempfile::tempdir().unwrap();
        let replays = [
            (record::<First>(folder.path()), 20),
            (record::<Second>(folder.path()), 40),
        ];
        for (path, score) in replays {
            assert_eq!(both().verify(&path).verdict, Verdict::Ok);
            let bytes = std::fs::read(&path).unwrap();
            for opened in [both().open(&path), both().from_bytes("embedded", &bytes)] {
                let mut playback = opened.unwrap();
                let mut view = BOARD;
                playback.seek(1199, &mut view).unwrap();
                assert!(playback.step(&mut view, &mut Audio::silent()).unwrap());
                assert!(!playback.step(&mut view, &mut Audio::silent()).unwrap());
                assert_eq!(playback.outcome().score, score);
            }
        }
    }

    #[test]
    fn a_damaged_replay_of_older_rules_is_called_damaged() {
        let folder = tempfile::tempdir().unwrap();
        let path = record::<First>(folder.path());
        let mut bytes = std::fs::read(&path).unwrap();
        let middle = bytes.len() / 2;
        bytes[middle] ^= 1;
        std::fs::write(&path, &bytes).unwrap();

        for opened in [both().open(&path), both().from_bytes("embedded", &bytes)] {
            let error = opened.err().unwrap();
            assert!(error.cause().starts_with("damaged"), "{error}");
        }
    }

    #[test]
    fn rules_that_are_not_listed_are_unsupported_and_the_file_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let path = record::<Clicker<3>>(folder.path());
        assert_eq!(both().verify(&path).verdict, Verdict::Unsupported);
        let error = both().open(&path).err().unwrap();
        assert_eq!(error.kind(), ErrorKind::Unsupported);
        assert!(error.to_string().contains("rules-3.replay"), "{error}");
    }

    #[test]
    fn an_old_replay_is_not_today_s_type_but_is_watched_with_the_same_view() {
        struct Opening(Option<Box<dyn Screen>>);

        impl Screen for Opening {
            fn update(&mut self, _: &mut Context) -> Result<Flow> {
                Ok(Flow::Replace(self.0.take().unwrap()))
            }

            fn draw(&mut self, _: &mut Canvas) {}
        }

        let folder = tempfile::tempdir().unwrap();
        let new = both().open(record::<Second>(folder.path())).unwrap();
        assert!(new.downcast::<Second>().is_ok());
        let old = both().open(record::<First>(folder.path())).unwrap();
        let old = old.downcast::<Second>().err().unwrap();

        let mut game = show(|_| Ok(Opening(Some(old.into_viewer(BOARD)))));
        game.frame().unwrap();
        game.tap(Key::End).unwrap();
        assert!(game.text().starts_with("ticks=1200 score=20\n"));
    }

    #[test]
    fn the_command_line_verifies_every_listed_version() {
        let folder = tempfile::tempdir().unwrap();
        record::<First>(folder.path());
        record::<Second>(folder.path());
        let arguments = [
            "verify".as_ref(),
            "--deep".as_ref(),
            folder.path().as_os_str(),
        ];

        let alone = App::<Second>::new("Clicker", |_| Ok(BOARD));
        assert_eq!(alone.run_with(arguments), ExitCode::from(3));
        let with_old = App::<Second>::with_versions("Clicker", |_| Ok(BOARD), both());
        assert_eq!(with_old.run_with(arguments), ExitCode::SUCCESS);
    }
}
