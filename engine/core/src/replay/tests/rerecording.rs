//! The same inputs under today's rules and levels.

use super::forge::as_version_1;
use super::toy::{SEED, assert_mentions};
use crate::input::{Action, Button, Input};
use crate::replay::{
    Destination, Info, Label, Recorder, RerecordReport, Verdict, rerecord, verify,
};
use crate::sim::{Ending, Outcome, Run, Simulation, Tick};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use tempfile::TempDir;
use tierce_pacing::Result;

/// A race along a line. The runner takes a step on each tick on which Right is held.
#[derive(Clone, Serialize, Deserialize)]
struct Course {
    length: u32,
    /// On this tick the runner is blown one step ahead.
    gust: u32,
    /// On this tick the crowd cheers.
    cheer: u32,
}

const COURSE: Course = Course {
    length: 200,
    gust: 0,
    cheer: 0,
};

impl Default for Course {
    fn default() -> Self {
        COURSE
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Runner {
    steps: u32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct DashingRunner {
    steps: u32,
    dash: u8,
}

/// Defines a version of the race, with these fields before the ones that every version has.
macro_rules! race {
    ($name:ident, rules $rules:literal, $action:ty, $runner:ty, { $($field:ident),* }) => {
        #[derive(Clone, Default, Serialize, Deserialize)]
        struct $name {
            $($field: u32,)*
            runner: $runner,
            cheers: u32,
            finished: bool,
        }

        impl Simulation for $name {
            const ID: &'static str = "race";
            const RULES: u32 = $rules;
            type Action = $action;
            type Setup = Course;
            type Event = ();

            fn new(_course: &Course, _seed: u64) -> Result<Self> {
                Ok(Self::default())
            }

            fn tick(&mut self, tick: &mut Tick<Self>) {
                let course = tick.setup();
                assert!(course.length > 0, "there is no course");
                $(self.$field += 1;)*
                if self.finished {
                    return;
                }
                if tick.input().held(<$action>::Right) {
                    self.runner.steps += 1;
                }
                if tick.number() == course.gust {
                    self.runner.steps += 1;
                }
                if tick.number() == course.cheer {
                    self.cheers += 1;
                }
                self.finished = self.runner.steps >= course.length;
            }

            fn outcome(&self) -> Outcome {
                let ending = self.finished.then_some(Ending::Won);
                Outcome::new(self.runner.steps.into(), ending)
            }
        }
    };
}

crate::actions! {
    enum Fewer { Jump = [], Right = [], Left = [] }
}

race!(Race, rules 1, Button, Runner, { clock, wind });
race!(Grown, rules 2, Button, Runner, { new, clock, wind });
race!(WithoutWind, rules 2, Button, Runner, { clock });
race!(WithoutEither, rules 2, Button, Runner, {});
race!(Dashing, rules 2, Button, DashingRunner, { clock, wind });
race!(Rebound, rules 2, Fewer, Runner, { clock, wind });

/// A folder with a replay of the first version, in which Right and A are held throughout.
struct Old(TempDir);

impl Old {
    fn new(ticks: u32) -> Self {
        let old = Self(tempfile::tempdir().unwrap());
        let label = Label::default()
            .player("Zoë")
            .tag("cup", "spring")
            .option("lane", "2");
        let destination = Destination::create(old.file()).unwrap();
        let run = Run::<Race>::new(COURSE, SEED).unwrap();
        let mut recorder = Recorder::new(run, label, Some(destination)).unwrap();
        for _ in 0..ticks {
            recorder
                .step(Input::default().with(Button::Right).with(Button::A))
                .unwrap();
        }
        drop(recorder.finish(0.25).unwrap());
        old
    }

    /// One that ends as the race does.
    fn won() -> Self {
        Self::new(COURSE.length)
    }

    fn edited(self, edit: impl FnOnce(&[u8]) -> Vec<u8>) -> Self {
        let replay = std::fs::read(self.file()).unwrap();
        std::fs::write(self.file(), edit(&replay)).unwrap();
        self
    }

    fn in_version_1(self) -> Self {
        self.edited(|replay| as_version_1(replay, &COURSE))
    }

    fn file(&self) -> PathBuf {
        self.0.path().join("old.replay")
    }

    fn new_file(&self) -> PathBuf {
        self.0.path().join("new.replay")
    }

    fn try_rerecord<S: Simulation>(&self, setup: S::Setup, label: Label) -> Result<RerecordReport> {
        rerecord::<S>(
            self.file(),
            setup,
            label,
            Destination::overwrite(self.new_file())?,
        )
    }

    /// Rerecords it, and checks that the new file is what the report says.
    #[track_caller]
    fn rerecord<S: Simulation>(&self, setup: S::Setup) -> RerecordReport {
        let report = self.try_rerecord::<S>(setup, Label::default()).unwrap();
        let verified = verify::<S>(self.new_file());
        assert_eq!(verified.verdict, Verdict::Ok, "{verified}");
        assert_eq!(verified.ticks, report.ticks);
        assert_eq!(verified.result, Some(report.result));
        report
    }
}

fn divergences(report: &RerecordReport) -> Vec<String> {
    report.divergences.iter().map(ToString::to_string).collect()
}

#[test]
fn an_unchanged_game_is_said_to_be_so_and_keeps_even_the_ticks_after_its_ending() {
    for old in [Old::new(250), Old::new(250).in_version_1()] {
        let report = old.rerecord::<Race>(COURSE);
        assert!(
            report.to_string().starts_with("nothing changed"),
            "{report}"
        );
        let summary = |file| Info::read(file).unwrap().summary;
        assert_eq!(summary(old.new_file()), summary(old.file()));
    }
}

#[test]
fn the_new_file_keeps_the_label_and_says_where_it_is_from() {
    let old = Old::won();
    let label = Label::default().option("shoes", "red").tag("cup", "autumn");
    old.try_rerecord::<Grown>(COURSE, label).unwrap();
    let header = Info::read(old.new_file()).unwrap().header;
    assert_eq!(
        (header.rules, header.seed, &*header.player),
        (2, SEED, "Zoë")
    );
    assert_eq!(header.tags["cup"], "autumn");
    assert_eq!(header.options["lane"], "2");
    assert_eq!(header.options["shoes"], "red");
    assert_eq!(header.rerecorded.as_ref().unwrap().rules, 1);

    std::fs::rename(old.new_file(), old.file()).unwrap();
    old.rerecord::<Grown>(COURSE);
    let again = Info::read(old.new_file()).unwrap().header;
    assert_eq!(again.rerecorded, header.rerecorded);
    assert_eq!(again.tags, header.tags);
}

#[test]
fn a_changed_level_is_reported_with_its_fields_the_tick_and_the_new_ending() {
    let expected = "the run changed
  before: won, score 200, 200 ticks, rules 1
  now:    won, score 100, 99 ticks, rules 1
  the game now ends at tick 99, with 101 ticks of input left over
  the setup differs (before and now):
    length: 200 and 100
    gust: 0 and 47
  the states first differ at tick 47 in runner
    then at tick 99 in finished";
    for old in [Old::won(), Old::won().in_version_1()] {
        let report = old.rerecord::<Race>(Course {
            length: 100,
            gust: 47,
            ..COURSE
        });
        assert_eq!(report.to_string(), expected);
    }
}

#[test]
fn a_game_that_no_longer_ends_is_said_not_to() {
    let report = Old::won().rerecord::<Race>(Course {
        length: 300,
        ..COURSE
    });
    assert_mentions(
        report,
        &["has not ended when the input runs out at tick 200"],
    );
}

#[test]
fn a_field_that_came_or_went_does_not_hide_what_else_changed() {
    let cheered = Course {
        cheer: 47,
        ..COURSE
    };
    for in_version in [|old| old, Old::in_version_1] {
        let report = in_version(Old::won()).rerecord::<Grown>(COURSE);
        assert!(report.plays_the_same());
        assert_mentions(report, &["plays as before", "new in the state: new"]);

        let report = in_version(Old::won()).rerecord::<Grown>(cheered.clone());
        assert_eq!(divergences(&report), ["at tick 47 in cheers"]);

        let report = in_version(Old::won()).rerecord::<WithoutWind>(cheered.clone());
        assert_eq!(report.fields.removed, ["wind"]);
        assert_eq!(divergences(&report), ["at tick 47 in cheers"]);

        let report = in_version(Old::won()).rerecord::<WithoutEither>(cheered.clone());
        assert_eq!(divergences(&report), ["between ticks 31 and 60 in cheers"]);
    }
}

#[test]
fn a_part_whose_own_fields_changed_is_set_aside() {
    let cheered = Course {
        cheer: 47,
        ..COURSE
    };
    let report = Old::won().rerecord::<Dashing>(cheered.clone());
    assert_eq!(report.fields.added, ["runner.dash"]);
    assert_eq!(report.reshaped_parts, ["runner"]);
    assert_eq!(divergences(&report), ["at tick 47 in cheers"]);

    // Version 1 does not know nested fields, so there the part just differs.
    let report = Old::won().in_version_1().rerecord::<Dashing>(cheered);
    assert_eq!(
        divergences(&report),
        ["at tick 0 in runner", "at tick 47 in cheers"]
    );
}

#[test]
fn actions_are_matched_by_name() {
    crate::actions! {
        enum Moved { A = [], B = [], Left = [], Right = [] }
    }
    race!(Reordered, rules 1, Moved, Runner, { clock, wind });
    assert_ne!(Moved::Right.index(), Button::Right.index());
    let old = Old::won();
    assert_mentions(
        verify::<Reordered>(old.file()),
        &["desync", "the actions were Left, Right"],
    );
    assert_mentions(old.rerecord::<Reordered>(COURSE), &["nothing changed"]);

    let report = Old::won().rerecord::<Rebound>(COURSE);
    assert!(report.plays_the_same());
    assert_eq!(report.dropped_actions, ["A"]);
}

#[test]
fn a_file_that_is_cut_short_gives_a_whole_one() {
    let old = Old::new(100).edited(|replay| replay[..replay.len() - 1].to_vec());
    let report = old.rerecord::<Race>(COURSE);
    assert_eq!(report.ticks, 100);
    assert_mentions(report, &["before: cut short, 100 ticks"]);
}

#[test]
fn a_failure_writes_nothing() {
    let old = Old::won();
    let panicked = old.try_rerecord::<Race>(
        Course {
            length: 0,
            ..COURSE
        },
        Label::default(),
    );
    assert_mentions(panicked.unwrap_err(), &["there is no course"]);

    let other_game = old.try_rerecord::<super::toy::Toy>(String::new(), Label::default());
    assert_mentions(
        other_game.unwrap_err(),
        &["old.replay", "a replay of \"race\""],
    );

    let old = old.edited(|replay| [replay, b"more"].concat());
    let damaged = old.try_rerecord::<Race>(COURSE, Label::default());
    assert_mentions(damaged.unwrap_err(), &["old.replay", "damaged"]);
    assert!(!old.new_file().exists());
}
