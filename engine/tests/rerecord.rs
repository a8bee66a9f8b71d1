//! The command `rerecord`, a game that keeps its old rules, and exploring such a game.

use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use tierce::app::{Context, Flow, Request, Screen};
use tierce::explore::Explorer;
use tierce::prelude::*;
use tierce::replay::{Destination, Info, Label, Recorder, Verdict, read_setup, verify};
use tierce::testing::{check_no_faults, check_reachable};

/// Exit statuses.
const SUCCESS: u8 = 0;
const USAGE: u8 = 2;
const FAILURE: u8 = 3;

/// Each tick on which A is held scores the prize, times the number of the rules' version.
#[derive(Clone, Serialize, Deserialize)]
struct Mine<const RULES: u32> {
    gold: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Seam {
    /// Chosen in a menu, or by the option `depth`.
    depth: u8,
    /// Read from the asset `prize.txt`.
    prize: i64,
}

const PAYING: Seam = Seam { depth: 0, prize: 1 };
/// The game panics at tick 50.
const CAVING: Seam = Seam {
    depth: 0,
    prize: -1,
};

impl<const RULES: u32> Simulation for Mine<RULES> {
    const ID: &str = "tierce-mine";
    const RULES: u32 = RULES;
    type Action = Button;
    type Setup = Seam;
    type Event = ();

    fn new(_seam: &Seam, _seed: u64) -> Result<Self> {
        Ok(Self { gold: 0 })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        assert!(
            tick.setup().prize >= 0 || tick.number() < 50,
            "the mine caved in"
        );
        if tick.input().held(Button::A) {
            self.gold += tick.setup().prize * i64::from(RULES);
        }
    }

    fn outcome(&self) -> Outcome {
        Outcome::playing(self.gold)
    }
}

fn plain_app<const RULES: u32>() -> App<Mine<RULES>> {
    App::drawing("Mine", |_, _| ()).autopilot(|_| Input::default().with(Button::A))
}

fn app<const RULES: u32>() -> App<Mine<RULES>> {
    plain_app()
        .option("depth", "How deep to dig")
        .option("output", "An option whose name `rerecord` has too")
        .setup(requested_seam)
}

fn requested_seam(request: &mut Request) -> Result<Seam> {
    #[derive(Default, Deserialize)]
    struct Choices {
        depth: u8,
    }
    let recorded: Choices = request.recorded_setup()?.unwrap_or_default();
    let depth = request.option("depth")?.unwrap_or(recorded.depth);
    request.tag("depth", depth.to_string());
    let prize = request.assets().text("prize.txt")?.parse().unwrap();
    Ok(Seam { depth, prize })
}

/// A folder that holds the game's assets and its replays.
struct Folder(tempfile::TempDir);

impl Folder {
    /// With `old.replay`: 100 ticks of the first rules, at depth 3 and with a prize of 1.
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.set_prize(1);
        let play = "play --headless --autopilot --ticks 100 --seed 5 --depth 3 --record old.replay";
        folder.run(app::<1>(), play, SUCCESS);
        folder
    }

    /// With an `old.replay` at depth 4 that has no options, as one started from a menu.
    fn with_menu_run() -> Self {
        let folder = Self::new();
        let run = Run::<Mine<1>>::new(Seam { depth: 4, prize: 7 }, 5).unwrap();
        let destination = Destination::overwrite(folder.path("old.replay")).unwrap();
        let recorder = Recorder::new(run, Label::default(), Some(destination)).unwrap();
        drop(recorder.finish(0.0).unwrap());
        folder
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn set_prize(&self, prize: i64) {
        fs::write(self.path("prize.txt"), prize.to_string()).unwrap();
    }

    /// Words that end in `.replay` are files in the folder.
    #[track_caller]
    fn run<S: Simulation>(&self, app: App<S>, command: &str, status: u8) {
        let mut words = Vec::<OsString>::new();
        for word in command.split(' ') {
            if word.ends_with(".replay") {
                words.push(self.path(word).into());
            } else {
                words.push(word.into());
            }
        }
        words.extend(["--assets".into(), self.0.path().into()]);
        assert_eq!(app.run_with(words), ExitCode::from(status), "{command}");
    }

    fn new_setup(&self) -> Seam {
        read_setup(self.path("new.replay")).unwrap()
    }

    fn file_names(&self) -> Vec<OsString> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        names
    }
}

const RERECORD: &str = "rerecord old.replay --output new.replay";

#[test]
fn the_same_inputs_are_played_under_todays_rules_and_assets_with_the_recorded_options() {
    let folder = Folder::new();
    folder.set_prize(10);
    folder.run(app::<2>(), RERECORD, SUCCESS);

    let report = verify::<Mine<2>>(folder.path("new.replay"));
    assert_eq!(report.verdict, Verdict::Ok);
    assert_eq!(report.result, Some(Outcome::playing(2000)));
    assert_eq!(
        folder.new_setup(),
        Seam {
            depth: 3,
            prize: 10
        }
    );
    let header = report.info.unwrap().header;
    assert_eq!(header.seed, 5);
    assert_eq!(header.player, "autopilot");
    assert_eq!(header.options["depth"], "3");
    assert_eq!(header.rerecorded.unwrap().rules, 1);
}

#[test]
fn a_given_option_replaces_the_recorded_one() {
    let folder = Folder::new();
    folder.run(app::<1>(), &format!("{RERECORD} --depth deep"), USAGE);
    folder.run(app::<1>(), &format!("{RERECORD} --depth 9"), SUCCESS);
    assert_eq!(folder.new_setup().depth, 9);
    let header = Info::read(folder.path("new.replay")).unwrap().header;
    assert_eq!(header.options["depth"], "9");
    assert_eq!(header.tags["depth"], "9");
}

#[test]
fn the_setup_function_can_carry_over_a_choice_from_a_menu() {
    let folder = Folder::with_menu_run();
    folder.run(app::<1>(), RERECORD, SUCCESS);
    assert_eq!(folder.new_setup(), Seam { depth: 4, prize: 1 });
}

#[test]
fn keep_setup_ignores_todays_assets_and_takes_no_options() {
    let folder = Folder::new();
    folder.set_prize(10);
    folder.run(
        app::<2>(),
        &format!("{RERECORD} --keep-setup --depth 9"),
        USAGE,
    );
    folder.run(app::<2>(), &format!("{RERECORD} --keep-setup"), SUCCESS);
    assert_eq!(folder.new_setup(), Seam { depth: 3, prize: 1 });
}

#[test]
fn without_a_setup_function_only_a_game_with_menus_keeps_the_recorded_setup() {
    struct Title;
    impl Screen for Title {
        fn update(&mut self, _context: &mut Context) -> Result<Flow> {
            Ok(Flow::Quit)
        }

        fn draw(&mut self, _canvas: &mut Canvas) {}
    }
    let folder = Folder::with_menu_run();
    folder.run(
        plain_app::<1>().title_screen(|_| Ok(Title)),
        RERECORD,
        SUCCESS,
    );
    assert_eq!(folder.new_setup(), Seam { depth: 4, prize: 7 });
    folder.run(
        plain_app::<1>(),
        &format!("{RERECORD} --overwrite"),
        SUCCESS,
    );
    assert_eq!(folder.new_setup(), Seam::default());
}

#[test]
fn it_never_writes_over_its_input_nor_over_another_file_unasked() {
    let folder = Folder::new();
    let old = fs::read(folder.path("old.replay")).unwrap();
    fs::create_dir(folder.path("folder.replay")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("old.replay", folder.path("link.replay")).unwrap();
    for output in [
        "old.replay",
        "folder.replay/../old.replay",
        "folder.replay",
        #[cfg(unix)]
        "link.replay",
    ] {
        let command = format!("rerecord old.replay --overwrite --output {output}");
        folder.run(app::<2>(), &command, FAILURE);
    }
    assert_eq!(fs::read(folder.path("old.replay")).unwrap(), old);

    fs::write(folder.path("new.replay"), "precious").unwrap();
    folder.run(app::<2>(), RERECORD, FAILURE);
    assert_eq!(fs::read(folder.path("new.replay")).unwrap(), b"precious");
    folder.run(app::<2>(), &format!("{RERECORD} --overwrite"), SUCCESS);
    folder.run(app::<2>(), "verify new.replay", SUCCESS);
}

#[test]
fn a_failure_leaves_no_partial_file_and_keeps_the_old_output() {
    let folder = Folder::new();
    let files = folder.file_names();
    folder.run(
        app::<1>(),
        "rerecord missing.replay --output new.replay",
        FAILURE,
    );
    folder.run(
        app::<1>(),
        "rerecord old.replay --output missing/new.replay",
        FAILURE,
    );
    folder.set_prize(-1);
    folder.run(app::<1>(), RERECORD, FAILURE);
    assert_eq!(folder.file_names(), files);

    fs::write(folder.path("new.replay"), "precious").unwrap();
    folder.run(app::<1>(), &format!("{RERECORD} --overwrite"), FAILURE);
    assert_eq!(fs::read(folder.path("new.replay")).unwrap(), b"precious");
}

#[test]
fn a_game_that_keeps_its_old_rules_verifies_replays_of_both() {
    let folder = Folder::new();
    let play = "play --headless --autopilot --ticks 100 --record new.replay";
    folder.run(app::<2>(), play, SUCCESS);
    let verify_both = "verify --deep old.replay new.replay";
    folder.run(app::<2>(), verify_both, FAILURE);
    folder.run(app::<2>().older_rules(app::<1>()), verify_both, SUCCESS);
}

#[test]
fn a_replay_is_shrunk_under_its_own_rules_and_explored_only_under_todays() {
    let folder = Folder::new();
    let both = || app::<2>().older_rules(app::<1>());
    let caving = Explorer::<Mine<1>>::new(CAVING).ticks(2000).run().unwrap();
    fs::write(folder.path("caving.replay"), caving.findings()[0].replay()).unwrap();

    let shrink = "shrink caving.replay --ticks 2000 --output new.replay";
    folder.run(app::<2>(), shrink, FAILURE);
    folder.run(both(), shrink, SUCCESS);
    let report = verify::<Mine<1>>(folder.path("new.replay"));
    assert_eq!(report.fault_tick, Some(50));

    let explore = "explore --ticks 200 --from old.replay --output folder.replay";
    folder.run(both(), explore, FAILURE);
    folder.run(app::<1>(), explore, SUCCESS);
}

/// Runs a check that must fail. Returns its message, and the first replay that this names.
fn failure_of(check: fn()) -> (String, PathBuf) {
    let panic = std::panic::catch_unwind(check).unwrap_err();
    let message = *panic.downcast::<String>().unwrap();
    let line = message.lines().find(|line| line.ends_with(".replay"));
    let replay = line.expect(&message).trim().into();
    (message, replay)
}

#[test]
fn a_test_for_faults_fails_with_the_fault_and_a_replay_of_it() {
    check_no_faults::<Mine<1>>(PAYING, 2000);
    let (message, replay) = failure_of(|| check_no_faults::<Mine<1>>(CAVING, 2000));
    assert!(message.contains("the mine caved in"), "{message}");
    assert_eq!(verify::<Mine<1>>(replay).verdict, Verdict::Fault);
}

#[test]
fn a_test_for_a_goal_fails_with_the_furthest_attempt() {
    check_reachable(PAYING, 20_000, |mine: &Mine<1>| mine.gold > 10);
    let (message, replay) =
        failure_of(|| check_reachable(PAYING, 2000, |mine: &Mine<1>| mine.gold < 0));
    assert!(message.contains("the goal was not reached"), "{message}");
    assert_eq!(verify::<Mine<1>>(replay).verdict, Verdict::Ok);
}
