//! Mistakes in the folder that `--assets` gives.

use crate::desk::{Desk, assert_contains};

const PLAY: &str = "play --headless --seed 1 --ticks 5";
const PUZZLE: &str = "plates = [[90, 110]]";
const PATTERN: &str = "<bulletml><action label='top'><wait>9</wait></action></bulletml>";

const STAGE: &str = r#"name = "Etude"
theme = 2
opening = [
    { at = 60, enemy = "dart", pattern = "pick", x = 60, more = 5, every = 16 },
    { at = 300, enemy = "lock", x = 100 },
]
closing = []
[midboss]
name = "PUPIL"
phases = [{ name = "Scales", core = "echoes", health = 4000, seconds = 30 }]
[boss]
name = "TEACHER"
[[boss.phases]]
name = "Count"
core = "tick-tock"
health = 10000
seconds = 40
lasers = [{ count = 3, every = 300 }]
parts = [
    { y = 105, radius = 16 },
]
"#;

fn play_with(desk: &Desk, status: i32, folder: &str) -> String {
    desk.run(status, &format!("{PLAY} --assets {folder}"))
}

#[test]
fn a_file_that_nothing_reads_is_named_with_what_it_should_be_called() {
    for (file, advice) in [
        ("Stages/6.toml", "; should it be called stages/6.toml?"),
        ("stage/6.toml", "; should it be called stages/6.toml?"),
        ("stages/6.TOML", "; should it be called stages/6.toml?"),
        ("stages/6.toml.txt", "; should it be called stages/6.toml?"),
        ("stages/6.tml", "; should it be called stages/6.toml?"),
        ("leson.toml", "; should it be called lesson.toml?"),
        ("pick.xml", "; should it be called patterns/pick.xml?"),
        ("patterns/pikc.xml", "; should it be called patterns/pick"),
        ("patterns/pick", "; should it be called patterns/pick.xml?"),
        ("6.toml", "; should it be in puzzles/ or stages/?"),
        ("levels/6.toml", "; should it be in puzzles/ or stages/?"),
        ("mine/stages/6.toml", "; try --assets mod/mine"),
        ("patterns/unnamed.xml", "\n"),
        ("ship.png", "\n"),
    ] {
        let desk = Desk::headless();
        desk.write(&format!("mod/{file}"), "");
        let warning = format!("warning: mod/{file}: nothing reads this file{advice}");
        assert_contains(&play_with(&desk, 0, "mod"), &warning);
    }
}

#[test]
fn a_folder_one_level_too_low_is_told_of_the_one_above() {
    let desk = Desk::headless();
    desk.write("mod/stages/6.toml", STAGE);
    let printed = play_with(&desk, 0, "mod/stages");
    assert_contains(&printed, "6.toml: nothing reads this file; try --assets /");
    assert_contains(&printed, "/mod\n");
}

#[test]
fn a_sound_mod_gets_no_warning() {
    let desk = Desk::headless();
    desk.write("mod/stages/6.toml", STAGE.replace("\"pick\"", "'picks'"));
    desk.write("mod/patterns/picks.xml", PATTERN);
    desk.write("mod/puzzles/21.toml", PUZZLE);
    for file in [
        "attract.replay",
        "README.txt",
        "LICENSE-MIT",
        ".git/config",
        "stages/.6.toml.swp",
        "stages/6.toml~",
        "stages/6.toml.bak",
        "stages/Thumbs.db",
    ] {
        desk.write(&format!("mod/{file}"), "");
    }
    let printed = play_with(&desk, 0, "mod");
    assert!(!printed.contains("warning"), "{printed}");
}

#[test]
fn many_unread_files_get_a_few_warnings_with_the_surest_first() {
    let desk = Desk::headless();
    for number in 0..20 {
        desk.write(&format!("mod/art/{number}.png"), "");
    }
    desk.write("mod/stages/6.TOML", "");
    let printed = play_with(&desk, 0, "mod");
    assert_eq!(printed.matches("warning: ").count(), 4, "{printed}");
    assert_contains(&printed, "6.TOML");
    assert_contains(&printed, "at least 18 more");
}

#[test]
fn other_commands_warn_too_and_one_that_reads_no_asset_says_so() {
    let desk = Desk::headless();
    desk.write("mod/Stages/6.toml", STAGE);
    desk.run(0, &format!("{PLAY} --record a.replay"));
    for command in [
        "rerecord a.replay --output b.replay",
        "explore --ticks 10 --output found",
    ] {
        let printed = desk.run(0, &format!("{command} --assets mod"));
        assert_contains(&printed, "mod/Stages/6.toml: nothing reads");
        assert!(!printed.contains("no effect"), "{printed}");
    }
    for command in [
        "dump a.replay --tick 1",
        "rerecord a.replay --keep-setup --output c.replay",
    ] {
        let printed = desk.run(0, &format!("{command} --assets mod"));
        assert_contains(&printed, "warning: --assets mod had no effect");
    }
}

#[test]
fn a_misnamed_pattern_is_pointed_out_beside_the_error_that_it_causes() {
    let desk = Desk::headless();
    desk.write("mod/stages/6.toml", STAGE.replace("\"pick\"", "'spiral9'"));
    desk.write("mod/patterns/sprial9.xml", PATTERN);
    let printed = play_with(&desk, 3, "mod");
    assert_contains(&printed, "should it be called patterns/spiral9.xml?");
    assert_contains(&printed, "error: mod/stages/6.toml:4:");
    assert_contains(&printed, "mod/patterns/spiral9.xml: there is no such asset");
}

#[test]
fn a_mistake_in_a_stage_is_named_with_its_file_and_its_line() {
    for (good, bad, line, cause) in [
        ("theme = 2", "theme = 5", 2, "from 0 to 4"),
        ("more = 5", "more = 300", 4, "`more` must be a whole number"),
        ("x = 100", "x = 900", 5, "wave 2: it enters at 900"),
        ("\"lock\"", "'lok'", 5, "`enemy` must be one of \"dart\""),
        ("\"echoes\"", "'echoes.xml'", 10, "without its folder"),
        ("\"tick-tock\"", "'nil'", 15, "\"nil\" cannot be read"),
        ("seconds = 40", "seconds = 0", 17, "`seconds` is at least 1"),
        ("every = 300", "every = 3", 18, "laser 1: a laser's `every`"),
        (", radius = 16", "", 20, "part 1: a part needs a `radius`"),
    ] {
        let desk = Desk::headless();
        desk.write("mod/stages/6.toml", STAGE.replace(good, bad));
        let printed = play_with(&desk, 3, "mod");
        assert_contains(&printed, &format!("error: mod/stages/6.toml:{line}:"));
        assert_contains(&printed, cause);
    }
}

#[test]
fn a_mistake_in_the_lesson_is_named_with_the_line_in_its_room() {
    for mistake in [
        "notes = [[9, 9], [900, 9]]",
        "fences = [{ from = [0, 0], to = [9, 9], gate = true, until = 5 }]",
        "waves = [{ enemy = 'hive', x = 80, pattern = 'nil' }]",
    ] {
        let desk = Desk::headless();
        let lesson = format!("[[room]]\n{PUZZLE}\n[[room]]\n{PUZZLE}\n{mistake}");
        desk.write("mod/lesson.toml", lesson);
        assert_contains(&play_with(&desk, 3, "mod"), "error: mod/lesson.toml:5:");
    }
}
