//! `explore`, `shrink` and crashes in play, on the game in `tests/faulty`.

use crate::process::{Output, output};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// Enough for the game's shallow bugs.
const EXPLORE: &str = "explore --ticks 20000";

/// Two presses of A with a release between them, and one of B.
const SHORTEST_TICKS: u64 = 4;

/// A folder in which the game runs, with no display.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    #[track_caller]
    fn run(&self, words: &str, status: i32) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_faulty"));
        command.args(words.split(' ')).current_dir(self.0.path());
        command.env("HOME", self.path("home"));
        command.env_remove("XDG_DATA_HOME").env_remove("DISPLAY");
        let output = output(&mut command);
        assert_eq!(output.status.code(), Some(status), "{words}: {output:?}");
        output
    }

    #[track_caller]
    fn refuse(&self, words: &str, status: i32, cause: &str) {
        let stderr = self.run(words, status).stderr;
        assert!(stderr.contains(cause), "{words}: {stderr}");
    }

    #[track_caller]
    fn explore(&self, options: &str, status: i32) -> Output {
        self.run(&format!("{EXPLORE} {options}"), status)
    }

    /// Each file in the folder of this name.
    fn files(&self, name: &str) -> BTreeMap<String, Vec<u8>> {
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(self.path(name)).unwrap() {
            let entry = entry.unwrap();
            let name = entry.file_name().into_string().unwrap();
            files.insert(name, fs::read(entry.path()).unwrap());
        }
        files
    }

    fn replays(&self, name: &str) -> Vec<String> {
        let names = self.files(name).into_keys();
        names.filter(|name| name.ends_with(".replay")).collect()
    }

    /// Explores into `out`, and checks that the one fault is reported, saved and verified alike.
    #[track_caller]
    fn find(&self, bug: &str, kind: &str, words: &str) -> Value {
        let output = self.explore(&format!("--bug {bug} --threads 3 --json --output out"), 1);
        let found: Value = serde_json::from_str(&output.stdout).expect(&output.stdout);
        let keys: Vec<_> = found.as_object().unwrap().keys().collect();
        assert_eq!(keys, ["file", "kind", "message", "ticks"]);
        assert_eq!(found["kind"], kind, "{found}");
        let message = found["message"].as_str().unwrap();
        assert!(message.contains(words), "{message}");
        assert!(!output.stderr.contains("thread '"), "{}", output.stderr);

        let file = format!("out/{kind}-1.replay");
        assert_eq!(found["file"], file);
        assert_eq!(self.replays("out").len(), 1);
        let verified = self.run(&format!("verify --json {file}"), 1).stdout;
        let verified: Value = serde_json::from_str(&verified).unwrap();
        assert_eq!(verified["fault"]["kind"], kind, "{verified}");
        assert_eq!(verified["fault_tick"], found["ticks"], "{verified}");
        let message = verified["fault"]["message"].as_str().unwrap();
        assert!(message.contains(words), "{message}");
        found
    }

    /// As [`find`](Self::find), and checks that one thread gives the same files as three.
    #[track_caller]
    fn find_twice(&self, bug: &str, kind: &str, words: &str) -> Value {
        let found = self.find(bug, kind, words);
        self.explore(&format!("--bug {bug} --threads 1 --output again"), 1);
        assert!(self.files("out") == self.files("again"));
        found
    }
}

#[test]
fn a_panic_is_found_with_its_place_and_the_values_of_the_shrunk_run() {
    let found = Folder::new().find_twice("panic", "panic", "the hinge broke after 2 turns");
    assert!(found["message"].to_string().contains("faulty/main.rs:"));
    assert_eq!(found["ticks"], SHORTEST_TICKS);
}

#[test]
fn a_nan_is_found_with_its_field() {
    Folder::new().find_twice("nan", "nan", "weight has become NaN");
}

#[test]
fn a_broken_invariant_is_found() {
    Folder::new().find_twice("invariant", "invariant", "the gold is -1");
}

#[test]
fn a_field_that_serde_skips_is_found() {
    Folder::new().find_twice("skip", "hidden-state", "gold");
}

#[test]
fn a_cell_that_clones_share_is_found() {
    Folder::new().find_twice("shared", "hidden-state", "ledger");
}

/// What a static holds depends on all that the threads have played, so the files may differ.
#[test]
fn a_static_is_found() {
    Folder::new().find("static", "hidden-state", "weight");
}

#[test]
fn a_state_that_can_no_longer_be_saved_is_found() {
    Folder::new().find("unsavable", "hidden-state", "Curse::Cast");
}

#[test]
fn a_list_that_keeps_growing_is_found() {
    Folder::new().find_twice("list", "growth", "litter grows without bound");
}

#[test]
fn an_endless_loop_is_found() {
    Folder::new().find("loop", "hang", "a tick never ends");
}

#[test]
fn a_tick_that_fills_the_memory_is_found() {
    Folder::new().find("memory", "growth", "takes memory without bound");
}

#[test]
fn endless_recursion_is_found() {
    let found = Folder::new().find_twice("recursion", "hang", "overflows the stack");
    assert_eq!(found["ticks"], SHORTEST_TICKS);
}

#[test]
fn a_runaway_ends_the_search_and_earlier_faults_are_still_reported() {
    let folder = Folder::new();
    let words = "explore --bug panic-then-overflow --output out";
    let stdout = folder.run(words, 1).stdout;
    assert_eq!(folder.replays("out"), ["hang-2.replay", "panic-1.replay"]);
    assert!(stdout.contains("the search ended early"), "{stdout}");
}

#[test]
fn a_sound_game_leaves_no_replay_but_a_table_and_a_picture() {
    let folder = Folder::new();
    let stdout = folder.explore("--output out", 0).stdout;
    assert!(stdout.contains("x -20 to 20, y -20 to 20"), "{stdout}");
    assert!(stdout.contains("0 faults in "), "{stdout}");
    assert!(folder.files("out").into_keys().eq(["places.png"]));
    let again = folder.explore("--json --output out", 0);
    assert_eq!(again.stdout, "");
    assert!(folder.files("out").into_keys().eq(["places.png"]));
}

#[test]
fn a_goal_gives_a_replay_that_reaches_it_or_the_furthest_attempt() {
    let folder = Folder::new();
    folder.explore("--goal won --seed 9 --output out", 0);
    let verified = folder.run("verify out/goal.replay", 0).stdout;
    assert!(verified.contains("ok, 4 ticks, won"), "{verified}");
    let info = folder.run("info --json out/goal.replay", 0).stdout;
    assert_eq!(serde_json::from_str::<Value>(&info).unwrap()["seed"], 9);

    folder.explore("--goal rich --output out", 5);
    assert_eq!(folder.replays("out"), ["furthest.replay"]);
    folder.run("verify out/furthest.replay", 0);
    folder.refuse("explore --goal poor --output out", 2, "won, rich");
}

#[test]
fn earlier_findings_are_set_aside_and_no_file_is_lost() {
    let folder = Folder::new();
    folder.explore("--bug nan --output out", 1);
    let first = folder.files("out");
    folder.explore("--bug nan --output out", 1);
    assert!(folder.files("out") == first);

    for name in ["mine-1.replay", "nan-1.replay.old", "places.png"] {
        fs::write(folder.path("out").join(name), name).unwrap();
    }
    let stderr = folder.explore("--output out", 0).stderr;
    assert!(stderr.contains("mine-1.replay: it is not from"), "{stderr}");
    assert_eq!(folder.replays("out"), ["mine-1.replay"]);
    let files = folder.files("out");
    assert_eq!(files["nan-1.replay.old"], b"nan-1.replay.old");
    assert_eq!(files["nan-1.replay.old2"], first["nan-1.replay"]);
    assert_eq!(files["places.png.old"], b"places.png");
}

#[test]
fn a_replay_to_start_from_gives_the_setup_and_its_own_fault_is_found() {
    let folder = Folder::new();
    for (bug, file) in [("panic", "panic-1.replay"), ("recursion", "hang-1.replay")] {
        folder.explore(&format!("--bug {bug} --seed 7 --output first"), 1);
        let from = format!("--from first/{file} --output {bug}");
        folder.run(&format!("explore --ticks 4 {from}"), 1);
        assert_eq!(folder.files(bug)[file], folder.files("first")[file]);
        folder.refuse(&format!("explore --bug nan {from}"), 2, "has no effect");
    }
}

#[test]
fn what_cannot_be_explored_is_refused_with_its_cause() {
    let folder = Folder::new();
    folder.refuse("explore --bug refused --output out", 3, "no such vault");
    folder.refuse("explore --bug unsavable-start --output out", 3, "Cast");
    folder.refuse("explore --threads 0 --output out", 2, "--threads");

    fs::write(folder.path("junk"), "precious").unwrap();
    folder.refuse("explore --output junk", 3, "junk: it is not a folder");
    folder.refuse("explore --from junk --output out", 3, "junk: ");
    let foreign = include_bytes!("data/two-actions-in-0.1.replay");
    fs::write(folder.path("foreign"), foreign).unwrap();
    let cause = "not of \"tierce-faulty\"";
    folder.refuse("explore --from foreign --output out", 3, cause);
    folder.refuse("shrink foreign --output new", 3, cause);
}

#[test]
fn shrink_takes_a_replay_that_names_no_fault_or_is_cut_short() {
    let folder = Folder::new();
    let play = "play --headless --autopilot --seed 1 --ticks 2000";
    folder.run(&format!("{play} --bug skip --record whole"), 0);
    let whole = fs::read(folder.path("whole")).unwrap();
    fs::write(folder.path("cut"), &whole[..whole.len() - 10]).unwrap();

    for name in ["whole", "cut"] {
        let words = format!("shrink {name} --output {name}.short");
        let stdout = folder.run(&words, 0).stdout;
        assert!(stdout.contains("ticks to 5: "), "{stdout}");
        folder.run(&format!("verify {name}.short"), 1);
    }
    let over_itself = "shrink whole --overwrite --output whole";
    folder.refuse(over_itself, 3, "give --output another name");
    folder.refuse("shrink whole --output cut", 3, "--overwrite replaces it");
    assert_eq!(fs::read(folder.path("whole")).unwrap(), whole);
}

#[test]
fn shrink_refuses_a_replay_with_no_fault_and_writes_nothing() {
    let folder = Folder::new();
    folder.run("play --headless --autopilot --ticks 500 --record sound", 0);
    folder.refuse("shrink sound --output new", 3, "sound: it shows no fault");
    assert!(folder.files(".").into_keys().eq(["sound"]));
}

#[test]
fn a_crash_with_no_recording_is_saved_where_its_message_says_and_shrinks() {
    let folder = Folder::new();
    let play = "play --headless --autopilot --seed 1 --ticks 2000 --bug panic";
    let stderr = folder.run(play, 3).stderr;
    let (cause, file) = stderr.split_once("; the run is saved as ").expect(&stderr);
    let (_, panic) = cause.split_once("error: ").expect(&stderr);
    assert!(panic.contains("faulty/main.rs:"), "{panic}");
    fs::rename(file.trim_end(), folder.path("crash")).unwrap();

    let verified = folder.run("verify crash", 1).stdout;
    assert!(verified.contains(panic), "{verified}");
    let shrunk = folder.run("shrink crash --ticks 200000 --output short", 0);
    let length = format!("ticks to {SHORTEST_TICKS}: ");
    assert!(shrunk.stdout.contains(&length), "{shrunk:?}");
}

#[test]
fn a_replay_names_its_changed_source_and_a_rerecorded_one_has_todays() {
    let folder = Folder::new();
    let run = |words: &str| folder.run(&format!("--assets . {words}"), 0).stdout;
    fs::write(folder.path("cave.tmx"), "old").unwrap();
    run("play --headless --ticks 5 --map cave.tmx --record old.replay");
    assert!(!run("verify old.replay").contains("changed"));

    fs::write(folder.path("cave.tmx"), "new").unwrap();
    assert!(run("verify old.replay").contains("cave.tmx has changed"));
    assert!(run("info old.replay").contains("cave.tmx, which has changed"));
    let report: Value = serde_json::from_str(&run("verify --json old.replay")).unwrap();
    assert_eq!(report["changed_sources"], serde_json::json!(["cave.tmx"]));

    run("rerecord old.replay --output new.replay");
    assert!(run("info new.replay").contains("source    cave.tmx\n"));
}

#[test]
fn the_replay_that_a_search_starts_from_keeps_its_name() {
    let folder = Folder::new();
    folder.run("play --headless --ticks 5 --record start", 0);
    fs::create_dir(folder.path("out")).unwrap();
    fs::rename(folder.path("start"), folder.path("out/furthest.replay")).unwrap();
    folder.explore("--from out/furthest.replay --output out", 0);
    assert_eq!(folder.replays("out"), ["furthest.replay"]);
}
