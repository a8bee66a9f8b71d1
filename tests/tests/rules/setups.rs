//! What a setup may hold, since it may come from a stranger's replay or a player's own files.

use crate::rig::{self, LASER, Rig, solo};
use checks::setup;
use refrain::content::Content;
use refrain::rules::{Game, Mode, Part, Partner, Plan, Setup};
use tierce::prelude::*;

#[track_caller]
fn assert_refused(cause: &str, setup: Setup) {
    let Err(error) = Run::<Game>::new(setup, 0) else {
        panic!("it was not refused for: {cause}");
    };
    assert!(error.to_string().contains(cause), "{error}");
}

fn spoilt(spoil: fn(&mut Setup)) -> Setup {
    let mut setup = setup(Plan::default());
    spoil(&mut setup);
    setup
}

#[test]
fn a_strangers_setup_is_checked() {
    assert_refused("from 1 to 99 stages", spoilt(|setup| setup.stages.clear()));
    assert_refused("is missing", spoilt(|setup| setup.names[0].clear()));
    let no_phases = spoilt(|setup| setup.stages[2].boss.phases.clear());
    assert_refused("1 to 9 phases", no_phases);
    let no_rooms = spoilt(|setup| setup.plan.mode = Mode::Lesson);
    assert_refused("rooms", no_rooms);

    let mode = Mode::Practice {
        stage: 0,
        part: Part::Phase(9),
    };
    assert_refused("has only", setup(Plan { mode, ..solo() }));
    let lesson_for_two = Plan {
        mode: Mode::Lesson,
        partner: Some(Partner::default()),
        ..solo()
    };
    assert_refused("for one player", setup(lesson_for_two));
}

#[test]
fn a_phase_that_could_not_be_run_is_refused() {
    for (cause, fields) in [
        ("needs health", "health = 0"),
        (
            "`every` is at least",
            "health = 1, lasers = [{ every = 0 }]",
        ),
        ("`count` is from", "health = 1, lasers = [{ count = 0 }]"),
        ("needs a `radius`", "health = 1, parts = [{ x = 9 }]"),
        (
            "needs a `period`",
            r#"health = 1, parts = [{ radius = 9, movement = "orbit" }]"#,
        ),
        (
            "seals or locks needs health",
            "health = 1, parts = [{ radius = 9, seals = true }]",
        ),
    ] {
        let phase = format!(r#"{{ name = "A", core = "silence", seconds = 9, {fields} }}"#);
        assert_refused(cause, rig::setup(solo(), "", &phase));
    }
}

#[test]
fn the_most_extreme_waves_run_without_a_fault() {
    let mut waves = String::new();
    for route in ["patrol", "circle", "chase", "stalk", "mirror", "swoop"] {
        for number in [i16::MIN, 0, 180, i16::MAX] {
            waves += &format!(
                r#"{{ enemy = "pod", route = "{route}", x = 180, reach = {number}, period = 1, stay = 0, more = 49, every = 3, locked = true, shielded = true }},"#
            );
        }
    }
    let mut rig = Rig::waves(solo(), &waves);
    rig.hold(LASER, 600);
    assert!(rig.game().foes.is_empty());
    assert!(rig.game().tally.card.enemies.of > 128);
}

#[test]
fn a_stage_file_of_the_first_release_still_loads_and_plays() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("stages")).unwrap();
    let stage = r#"
        name = "Old"
        theme = 1
        opening = [{ at = 70, enemy = "dart", route = "swoop", pattern = "old", x = 60, more = 5, every = 16, step = -3, side = "both" }]
        closing = []
        midboss = { name = "MID", shape = 11, phases = [{ name = "A", core = "old", health = 2800, seconds = 5, sway = 50 }] }
        boss = { name = "BOSS", shape = 22, phases = [{ name = "B", core = "old", wings = ["old"], health = 4500, seconds = 5 }] }"#;
    std::fs::write(folder.path().join("stages/1.toml"), stage).unwrap();
    std::fs::write(folder.path().join("lesson.toml"), "room = []").unwrap();
    std::fs::create_dir(folder.path().join("patterns")).unwrap();
    let pattern = "<bulletml><action label='top'><wait>9</wait></action></bulletml>";
    std::fs::write(folder.path().join("patterns/old.xml"), pattern).unwrap();

    let content = Content::load(&Assets::folder(folder.path())).unwrap();
    let mut rig = Rig::new(content.setup(solo()));
    rig.hold_until(&[], |game| game.tally.ending == Some(Ending::Won));
}

#[test]
fn the_names_of_patterns_must_be_in_order_and_one_for_each() {
    let cause = "one for each pattern";
    assert_refused(cause, spoilt(|setup| setup.patterns.truncate(1)));
    assert_refused(cause, spoilt(|setup| setup.names.push("zz".into())));
    assert_refused(cause, spoilt(|setup| setup.names.swap(0, 1)));
}

/// The error for a folder of resources that holds this file.
fn error_for(path: &str, text: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(path);
    std::fs::create_dir(file.parent().unwrap()).unwrap();
    std::fs::write(file, text).unwrap();
    std::fs::write(folder.path().join("lesson.toml"), "room = []").unwrap();
    match Content::load(&Assets::folder(folder.path())) {
        Ok(_) => panic!("it was not refused: {text}"),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_mistake_in_a_puzzle_is_named_with_its_file() {
    for (cause, text) in [
        ("nothing to do", ""),
        ("`seconds` is at least", "plates = [[9, 9]]\nseconds = 0"),
        (
            "wave 1: it enters at 900",
            "waves = [{ enemy = 'hive', x = 900 }]",
        ),
        (
            "enters at 480",
            "waves = [{ enemy = 'hive', x = 80, more = 4, step = 100 }]",
        ),
        (
            "`y` is from",
            "waves = [{ enemy = 'hive', x = 80, y = -20 }]",
        ),
        (
            "patterns/nil.xml",
            "waves = [{ enemy = 'hive', x = 80, pattern = 'nil' }]",
        ),
    ] {
        let error = error_for("puzzles/mine.toml", text);
        assert!(
            error.contains("mine.toml") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_place_with_a_number_too_many_is_refused() {
    let error = toml::from_str::<refrain::rules::Room>("plates = [[90, 110, 4]]").unwrap_err();
    assert!(error.to_string().contains("two numbers"), "{error}");
}
