//! Runs that a screen starts in one call: their replays, their checkpoints, and what becomes of them
//! when the level's file changes.

use serde::{Deserialize, Serialize};
use std::fs;
use std::path::PathBuf;
use tierce::app::{Context, Flow, Request, Screen, Session, Store};
use tierce::prelude::*;
use tierce::replay::{Info, Verdict, verify};
use tierce::testing::Harness;

/// More than the frames between two looks at a file.
const FRAMES_TO_NOTICE: u32 = 20;

#[derive(Default, Serialize, Deserialize)]
struct Level {
    stride: i64,
    flag: i64,
    pit: i64,
}

/// A walker that takes a stride in each tick in which Right is held.
#[derive(Clone, Serialize, Deserialize)]
struct Walk {
    place: i64,
    has_fallen: bool,
}

struct ReachedFlag;

impl Simulation for Walk {
    const ID: &str = "tierce-walk";
    type Action = Button;
    type Setup = Level;
    type Event = ReachedFlag;

    fn new(_: &Level, _: u64) -> Result<Self> {
        Ok(Self {
            place: 0,
            has_fallen: false,
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        let level = tick.setup();
        if !tick.input().held(Button::Right) {
            return;
        }
        assert!(level.stride > 0, "the walker is stuck");
        self.place += level.stride;
        self.has_fallen |= self.place >= level.pit;
        if self.place == level.flag {
            tick.emit(ReachedFlag);
        }
    }

    fn outcome(&self) -> Outcome {
        Outcome::new(self.place, self.has_fallen.then_some(Ending::Lost))
    }
}

struct Sign;

impl View<Walk> for Sign {
    fn draw(&mut self, run: &Run<Walk>, canvas: &mut Canvas) {
        let text = format!("place={} pit={}", run.state().place, run.setup().pit);
        canvas.text(&text, Vec2::ZERO, TextStyle::new(10.0));
    }
}

fn load_level(request: &mut Request) -> Result<Level> {
    let name: String = request.option("level")?.unwrap_or("first".into());
    // As a map's loader does. A picture is never part of a setup, and so is no source.
    request.assets().texture("tiles.png")?;
    request.assets().toml(&format!("{name}.toml"))
}

/// A screen of the game's own, on which K saves.
struct OwnScreen(Session<Walk, Sign>);

impl Screen for OwnScreen {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let OwnScreen(session) = self;
        if context.devices().pressed(Key::K) {
            session.save_checkpoint(context)?;
        }
        session.update(context)?;
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }

    fn close(&mut self, context: &mut Context) -> Result<()> {
        self.0.finish(context)
    }
}

/// A game's assets and its player's files, which outlast any one start of the program.
struct Machine {
    assets: tempfile::TempDir,
    home: tempfile::TempDir,
}

impl Machine {
    fn new() -> Self {
        let machine = Self {
            assets: tempfile::tempdir().unwrap(),
            home: tempfile::tempdir().unwrap(),
        };
        let picture = include_bytes!("../../examples/assets/walker.png");
        fs::write(machine.assets.path().join("tiles.png"), picture).unwrap();
        machine.write_level("stride = 1\nflag = 10\npit = 500");
        machine
    }

    /// Give each version another length, since a file's time may be coarse.
    fn write_level(&self, text: &str) {
        fs::write(self.assets.path().join("first.toml"), text).unwrap();
    }

    fn app(&self) -> App<Walk> {
        App::new("Walk", |_| Ok(Sign))
            .assets(Assets::folder(self.assets.path()))
            .version("1.2.3")
            .option("level", "the level's name")
            .load_setup(load_level)
            .checkpoint_when(|run| !run.events().is_empty())
    }

    fn store(&self) -> Store {
        Store::in_folder(&self.home)
    }

    fn open(
        &self,
        make: impl FnOnce(&mut Context) -> Result<Session<Walk, Sign>> + 'static,
    ) -> Result<Harness> {
        Harness::show(self.app(), self.store(), |context| {
            make(context).map(OwnScreen)
        })
    }

    fn start(&self) -> Harness {
        let game = self.open(|context| Session::start(context, Sign, &[]));
        game.unwrap()
    }

    /// Plays a new run past the flag, which saves a checkpoint, and ends the program.
    fn save_at_flag(&self) {
        let mut game = self.start();
        walk(&mut game, 12);
        game.close().unwrap();
    }

    fn go_on(&self) -> Result<Harness> {
        let mut game = self.open(|context| Session::from_checkpoint(context, Sign))?;
        game.frames(3)?;
        Ok(game)
    }

    fn checkpoint(&self) -> PathBuf {
        self.home.path().join("checkpoints/slot-1.replay")
    }

    fn recent_runs(&self) -> Vec<Info> {
        self.runs_in("recent-runs")
    }

    /// Oldest first. Each must verify.
    fn runs_in(&self, folder: &str) -> Vec<Info> {
        let mut runs = Vec::new();
        for file in self.store().list(folder) {
            let report = verify::<Walk>(&file);
            assert_eq!(report.verdict, Verdict::Ok, "{report}");
            runs.extend(report.info);
        }
        runs
    }
}

fn walk(game: &mut Harness, ticks: u32) {
    game.frame().unwrap();
    game.press(Key::Right);
    game.frames(ticks).unwrap();
    game.release(Key::Right);
    game.frame().unwrap();
}

#[track_caller]
fn assert_shows(game: &Harness, text: &str) {
    assert!(game.text().contains(text), "{}", game.text());
}

#[test]
fn a_started_run_is_recorded_with_its_options_its_sources_and_a_seed_of_its_own() {
    let machine = Machine::new();
    let cave = "stride = 3\nflag = 1\npit = 77";
    fs::write(machine.assets.path().join("cave.toml"), cave).unwrap();
    for _ in 0..2 {
        let game = machine.open(|context| Session::start(context, Sign, &[("level", "cave")]));
        let mut game = game.unwrap();
        walk(&mut game, 5);
        assert_shows(&game, "place=15 pit=77");
        game.close().unwrap();
    }

    let runs = machine.recent_runs();
    let header = &runs[0].header;
    assert_eq!(header.options["level"], "cave");
    assert_eq!(Vec::from_iter(header.sources.keys()), ["cave.toml"]);
    assert!(header.build.contains("1.2.3"));
    assert_ne!(header.seed, runs[1].header.seed);
}

#[test]
fn a_setup_function_that_can_be_called_only_once_is_refused_with_advice() {
    let app = App::new("Walk", |_| Ok(Sign)).setup(load_level);
    let game = Harness::show(app, Store::none(), |context| {
        Session::start(context, Sign, &[]).map(OwnScreen)
    });
    let error = game.err().unwrap().to_string();
    assert!(error.contains("`App::load_setup`"), "{error}");
}

#[test]
fn a_run_goes_on_from_the_very_tick_of_its_checkpoint_after_a_restart() {
    let machine = Machine::new();
    let mut game = machine.start();
    assert!(!game.context().has_checkpoint());
    // Each frame then has several ticks, and the flag's is not a frame's last.
    game.set_frame_cost(std::time::Duration::from_millis(66));
    walk(&mut game, 8);
    assert!(game.context().has_checkpoint());
    game.close().unwrap();
    let saved = verify::<Walk>(machine.checkpoint());
    assert_eq!(saved.verdict, Verdict::Ok);
    assert_eq!(saved.result.unwrap().score, 10);

    let mut game = machine.go_on().unwrap();
    assert_shows(&game, "place=10 ");
    walk(&mut game, 4);
    game.close().unwrap();
    let whole_run = machine.recent_runs().pop().unwrap();
    assert_eq!(whole_run.summary.unwrap().result.score, 14);
}

#[test]
fn each_slot_has_its_own_checkpoint() {
    let machine = Machine::new();
    let mut game = machine.start();
    walk(&mut game, 3);
    game.tap(Key::K).unwrap();
    game.context().choose_slot(2);
    assert!(!game.context().has_checkpoint());
    walk(&mut game, 2);
    game.tap(Key::K).unwrap();
    game.close().unwrap();

    assert_shows(&machine.go_on().unwrap(), "place=3 ");
    let second = machine.open(|context| {
        context.choose_slot(2);
        Session::from_checkpoint(context, Sign)
    });
    let mut second = second.unwrap();
    second.frame().unwrap();
    assert_shows(&second, "place=5 ");
}

#[test]
fn a_checkpoint_keeps_the_level_that_it_was_played_on_and_says_so() {
    let machine = Machine::new();
    machine.save_at_flag();

    machine.write_level("stride = 1\r\nflag = 10\r\npit = 500");
    assert!(!machine.go_on().unwrap().text().contains("has changed"));

    machine.write_level("stride = 2\nflag = 10\npit = 8");
    let mut game = machine.go_on().unwrap();
    game.frames(FRAMES_TO_NOTICE).unwrap();
    assert_shows(&game, "place=10 pit=500");
    assert_shows(&game, "The game has changed");
}

#[test]
fn a_missing_or_damaged_checkpoint_is_an_error_and_the_file_is_kept() {
    let machine = Machine::new();
    let error = machine.go_on().err().unwrap().to_string();
    assert!(error.contains("no checkpoint"), "{error}");

    fs::create_dir(machine.checkpoint().parent().unwrap()).unwrap();
    fs::write(machine.checkpoint(), "not a replay").unwrap();
    let error = machine.go_on().err().unwrap().to_string();
    assert!(error.contains("slot-1.replay"), "{error}");
    assert_eq!(fs::read(machine.checkpoint()).unwrap(), b"not a replay");

    machine.save_at_flag();
    let kept = machine.checkpoint().with_file_name("slot-1.kept.replay");
    assert_eq!(fs::read(kept).unwrap(), b"not a replay");
    assert_shows(&machine.go_on().unwrap(), "place=10 ");
}

#[test]
fn a_checkpoint_that_is_cut_short_is_refused_and_kept() {
    let machine = Machine::new();
    machine.save_at_flag();
    let mut cut = fs::read(machine.checkpoint()).unwrap();
    cut.pop();
    fs::write(machine.checkpoint(), &cut).unwrap();

    let error = machine.go_on().err().unwrap().to_string();
    assert!(error.contains("slot-1.replay"), "{error}");
    assert!(error.contains("cut short"), "{error}");

    machine.save_at_flag();
    let kept = machine.checkpoint().with_file_name("slot-1.kept.replay");
    assert_eq!(fs::read(kept).unwrap(), cut);
}

#[test]
fn a_removed_checkpoint_is_gone_though_it_was_still_on_its_way_to_the_disk() {
    let machine = Machine::new();
    let mut game = machine.start();
    walk(&mut game, 10);
    game.context().remove_checkpoint().unwrap();
    assert!(!game.context().has_checkpoint());
    game.close().unwrap();
    assert!(!machine.checkpoint().exists());
}

#[test]
fn removing_a_checkpoint_that_cannot_be_used_sets_it_aside() {
    let machine = Machine::new();
    let kept = machine.checkpoint().with_file_name("slot-1.kept.replay");
    let remove = || {
        let mut game = machine.start();
        game.context().remove_checkpoint().unwrap();
        assert!(!machine.checkpoint().exists());
    };
    machine.save_at_flag();
    remove();
    assert!(!kept.exists(), "one that was understood is simply gone");

    fs::write(machine.checkpoint(), "not a replay").unwrap();
    remove();
    assert_eq!(fs::read(&kept).unwrap(), b"not a replay");

    fs::remove_file(&kept).unwrap();
    let of_other_rules = include_bytes!("../../../resources/attract.replay");
    fs::write(machine.checkpoint(), of_other_rules).unwrap();
    remove();
    assert!(fs::read(&kept).unwrap() == of_other_rules);
}

#[test]
fn a_tick_that_ends_the_run_saves_no_checkpoint() {
    let machine = Machine::new();
    machine.write_level("stride = 1\nflag = 10\npit = 10");
    let mut game = machine.start();
    walk(&mut game, 10);
    assert!(!game.context().has_checkpoint());
}

#[test]
fn a_reload_that_failed_for_want_of_another_file_is_made_once_that_is_there() {
    let machine = Machine::new();
    let picture = machine.assets.path().join("tiles.png");
    let elsewhere = machine.home.path().join("tiles.png");
    let mut game = machine.start();
    fs::rename(&picture, &elsewhere).unwrap();
    machine.write_level("stride = 1\nflag = 1\npit = 7");
    game.frames(130).unwrap();
    assert_eq!(game.text().matches("tiles.png").count(), 1);

    fs::rename(&elsewhere, &picture).unwrap();
    game.frames(61).unwrap();
    assert_shows(&game, "pit=7");
}

#[test]
fn a_saved_level_shows_at_once_and_both_replays_verify() {
    let machine = Machine::new();
    let mut game = machine.start();
    walk(&mut game, 7);
    machine.write_level("stride = 2\nflag = 1\npit = 9000");
    game.frames(FRAMES_TO_NOTICE).unwrap();
    assert_shows(&game, "place=14 pit=9000");
    walk(&mut game, 1);
    game.close().unwrap();

    for (folder, score) in [("recent-runs", 7), ("edited-runs", 16)] {
        let [run] = <[Info; 1]>::try_from(machine.runs_in(folder)).unwrap();
        assert_eq!(run.summary.unwrap().result.score, score);
    }
}

#[test]
fn a_level_that_is_saved_unchanged_does_not_start_the_run_over() {
    let machine = Machine::new();
    let mut game = machine.start();
    walk(&mut game, 7);
    machine.write_level("stride = 1\r\nflag = 10\r\npit = 500");
    game.frames(FRAMES_TO_NOTICE).unwrap();
    game.close().unwrap();
    assert_eq!(machine.runs_in("edited-runs"), []);
}

#[test]
fn showing_a_replay_says_which_source_has_changed() {
    let machine = Machine::new();
    let mut game = machine.start();
    walk(&mut game, 12);
    machine.write_level("stride = 2\nflag = 10\npit = 8");
    game.close().unwrap();

    // `screenshot` opens a replay as `watch` does. Its warning waits for the next frame.
    let mut game = machine.start();
    let picture = machine.home.path().join("frame.png");
    let arguments = [
        "screenshot".into(),
        machine.checkpoint(),
        "--tick=1".into(),
        "--output".into(),
        picture,
    ];
    let _ = machine.app().run_with(arguments);
    game.frames(2).unwrap();
    assert_shows(&game, "first.toml has changed since this run was recorded");
}

#[test]
fn an_app_is_checked_with_its_own_setup() {
    tierce::testing::check_app(Machine::new().app());

    let machine = Machine::new();
    machine.write_level("stride = 0\nflag = 1\npit = 9");
    let check = std::panic::catch_unwind(|| tierce::testing::check_app(machine.app()));
    let message = check.unwrap_err().downcast::<String>().unwrap();
    assert!(message.contains("the walker is stuck"), "{message}");
}

#[test]
fn a_level_that_is_broken_or_breaks_the_game_is_a_warning_until_it_is_mended() {
    let machine = Machine::new();
    let mut game = machine.start();
    walk(&mut game, 7);

    machine.write_level("stride = ");
    game.frames(FRAMES_TO_NOTICE).unwrap();
    assert_shows(&game, "first.toml");
    machine.write_level("stride = 0\nflag = 1\npit = 9");
    game.frames(FRAMES_TO_NOTICE).unwrap();
    assert_shows(&game, "the walker is stuck");
    assert_shows(&game, "place=7 pit=500");

    machine.write_level("stride = 1\nflag = 1\npit = 60000");
    game.frames(FRAMES_TO_NOTICE).unwrap();
    assert_shows(&game, "place=7 pit=60000");
}

#[test]
fn under_play_a_saved_level_shows_after_a_game_over_two_seconds_before_the_fall() {
    let machine = Machine::new();
    let mut game = Harness::play(machine.app(), machine.store(), 1, &[]).unwrap();
    walk(&mut game, 510);
    assert_shows(&game, "Game over");

    machine.write_level("stride = 1\nflag = 1\npit = 300");
    game.frames(FRAMES_TO_NOTICE).unwrap();
    assert_shows(&game, "place=180 pit=300");
    assert_shows(&game, "Paused");
    assert!(!game.context().has_checkpoint(), "`play` saves none");
}

/// A title screen on which Enter starts a run, and C goes on from the checkpoint.
struct Title;

impl Screen for Title {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        if context.devices().pressed(Key::Enter) {
            return Ok(context.start_run::<Walk>(&[]));
        }
        if context.devices().pressed(Key::C) {
            return Ok(context.continue_run::<Walk>());
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.text("title", Vec2::ZERO, TextStyle::new(10.0));
    }
}

fn start_from_title(app: App<Walk>, store: Store, key: Key) -> Harness {
    let mut game = Harness::start(app.title_screen(|_| Ok(Title)), store).unwrap();
    game.tap(key).unwrap();
    game
}

fn tap_all(game: &mut Harness, keys: &[Key]) {
    for &key in keys {
        game.tap(key).unwrap();
    }
}

#[test]
fn the_ready_screen_pauses_saves_anywhere_and_leaves_to_the_title() {
    let machine = Machine::new();
    let mut game = start_from_title(machine.app().save_anywhere(), machine.store(), Key::Enter);
    walk(&mut game, 4);
    game.tap(Key::Escape).unwrap();
    assert_shows(&game, "Paused");
    assert!(!game.text().contains("Last checkpoint"));
    tap_all(&mut game, &[Key::Down, Key::Enter]);
    assert_shows(&game, "Last checkpoint");
    tap_all(&mut game, &[Key::Down, Key::Enter]);
    assert_shows(&game, "Fullscreen");
    tap_all(&mut game, &[Key::Escape, Key::End, Key::Enter]);
    assert_shows(&game, "title");

    game.tap(Key::C).unwrap();
    assert_shows(&game, "place=4 ");
    game.close().unwrap();
    assert_eq!(machine.recent_runs().len(), 2);
}

#[test]
fn after_an_ending_it_tells_the_game_once_and_waits_before_it_offers_the_checkpoint() {
    let machine = Machine::new();
    machine.write_level("stride = 1\nflag = 10\npit = 15");
    let endings = std::rc::Rc::new(std::cell::RefCell::new(Vec::new()));
    let noted = endings.clone();
    let app = machine.app().on_ending(move |_, run| {
        noted.borrow_mut().push(run.state().place);
        Ok(())
    });
    let mut game = start_from_title(app, machine.store(), Key::Enter);
    walk(&mut game, 20);
    game.tap(Key::Enter).unwrap();
    assert_shows(&game, "Game over");

    game.frames(60).unwrap();
    game.tap(Key::Enter).unwrap();
    assert_shows(&game, "place=10 ");
    assert_eq!(*endings.borrow(), [15]);
}

#[test]
fn the_key_that_leaves_the_pause_menu_does_not_reach_the_game() {
    let machine = Machine::new();
    let bindings = tierce::input::Bindings::default().bind(0, Button::Right, Key::Enter);
    let app = machine.app().bindings(bindings);
    let mut game = start_from_title(app, machine.store(), Key::Enter);
    game.tap(Key::Escape).unwrap();
    game.press(Key::Enter);
    game.frames(5).unwrap();
    game.release(Key::Enter);
    game.frames(2).unwrap();
    assert!(!game.text().contains("Paused"));
    assert_shows(&game, "place=0 ");

    game.tap(Key::Enter).unwrap();
    assert_shows(&game, "place=1 ");
}

#[test]
fn the_pause_menu_shows_while_a_long_checkpoint_loads() {
    let machine = Machine::new();
    let mut game = machine.start();
    game.frames(20_000).unwrap();
    walk(&mut game, 12);
    game.close().unwrap();

    let mut game = start_from_title(machine.app(), machine.store(), Key::C);
    assert_shows(&game, "Loading");
    game.tap(Key::Escape).unwrap();
    assert_shows(&game, "Paused");
    assert!(!game.text().contains("place="));
}

#[test]
fn a_damaged_checkpoint_leaves_the_player_at_the_title_with_one_notice_of_the_reason() {
    let machine = Machine::new();
    fs::create_dir(machine.checkpoint().parent().unwrap()).unwrap();
    fs::write(machine.checkpoint(), "not a replay").unwrap();
    let mut game = start_from_title(machine.app(), machine.store(), Key::C);
    game.tap(Key::C).unwrap();
    assert_shows(&game, "title");
    assert_eq!(game.text().matches("slot-1.replay").count(), 1);
}

#[test]
fn the_player_is_told_of_a_changed_level_in_the_games_words() {
    let machine = Machine::new();
    machine.save_at_flag();
    machine.write_level("stride = 2\nflag = 10\npit = 8");

    let theme = tierce::ui::Theme::default().words(|_| "Anders");
    let app = machine.app().pause_theme(move |_| Ok(theme.clone()));
    assert_shows(&start_from_title(app, machine.store(), Key::C), "Anders");
}

#[test]
fn the_pause_menu_has_the_games_words_and_opens_the_games_options() {
    let machine = Machine::new();
    let theme = tierce::ui::Theme::default().words(|english| match english {
        "Paused" => "Pausiert",
        other => other,
    });
    let app = machine
        .app()
        .pause_theme(move |_| Ok(theme.clone()))
        .options_screen(|_| Ok(Title));
    let mut game = start_from_title(app, machine.store(), Key::Enter);
    game.tap(Key::Escape).unwrap();
    assert_shows(&game, "Pausiert");
    tap_all(&mut game, &[Key::Down, Key::Enter]);
    assert_eq!(game.text(), "title\n");
}

#[test]
fn a_setup_that_a_screen_has_made_is_played_and_has_no_sources() {
    let machine = Machine::new();
    let level = Level {
        stride: 5,
        flag: 1,
        pit: 99,
    };
    let game = machine.open(|context| Session::start_with_setup(context, Sign, level));
    let mut game = game.unwrap();
    walk(&mut game, 2);
    assert_shows(&game, "place=10 pit=99");
    game.close().unwrap();
    assert!(machine.recent_runs()[0].header.sources.is_empty());
}
