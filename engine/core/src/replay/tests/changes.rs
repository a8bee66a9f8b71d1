//! Old replays of a game whose setup, state or rules have changed since.

use super::forge::as_version_1;
use super::toy::{assert_mentions, record_game};
use crate::input::Button;
use crate::replay::{Playback, Report, Verdict, read_setup, verify_bytes};
use crate::sim::{Simulation, Tick};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;
use tierce_pacing::{ErrorKind, Result};

trait Data: Clone + Default + Serialize + DeserializeOwned + 'static {}
impl<T: Clone + Default + Serialize + DeserializeOwned + 'static> Data for T {}

/// Gives each type the derives of [`Data`], and those that assertions need.
macro_rules! data {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        $item
    )*};
}

/// A game that does nothing, with any types as its setup and its state.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
struct Idle<Setup, State = u8, const RULES: u32 = 1> {
    state: State,
    #[serde(skip)]
    setup: PhantomData<Setup>,
}

impl<Setup: Data, State: Data, const RULES: u32> Simulation for Idle<Setup, State, RULES> {
    const ID: &'static str = "idle";
    const RULES: u32 = RULES;
    type Action = Button;
    type Setup = Setup;
    type Event = ();

    fn new(_setup: &Setup, _seed: u64) -> Result<Self> {
        Ok(Self {
            state: State::default(),
            setup: PhantomData,
        })
    }

    fn tick(&mut self, _tick: &mut Tick<Self>) {}
}

/// A replay in both versions of the format.
struct Replays {
    version_1: Vec<u8>,
    version_2: Vec<u8>,
}

impl Replays {
    fn of<Setup: Data, State: Data>(setup: Setup) -> Self {
        let version_2 = record_game::<Idle<Setup, State>>(setup.clone(), 40).unwrap();
        Self {
            version_1: as_version_1(&version_2, &setup),
            version_2,
        }
    }

    fn both(&self) -> [&[u8]; 2] {
        [&self.version_1, &self.version_2]
    }
}

data! {
    struct Level { lives: u8, waves: Vec<Wave> }
    struct Wave { size: u16, name: String }
}

fn level() -> Replays {
    let waves = vec![Wave {
        size: 300,
        name: "first".into(),
    }];
    Replays::of::<Level, u8>(Level { lives: 3, waves })
}

/// The replay's setup, as a game with today's type for it reads it.
#[track_caller]
fn setup_as<T: Data>(replay: &[u8]) -> T {
    let report = verify_bytes::<Idle<T>>(replay);
    assert_eq!(report.verdict, Verdict::Ok, "{report}");
    let playback = Playback::<Idle<T>>::from_bytes("old", replay).unwrap();
    playback.run().setup().clone()
}

#[test]
fn a_new_defaulted_field_at_the_end_is_read_from_both_versions() {
    data! {
        struct Longer {
            lives: u8,
            waves: Vec<Wave>,
            #[serde(default)]
            hard: bool,
            #[serde(default = "nine")]
            bombs: u8,
        }
    }
    fn nine() -> u8 {
        9
    }
    for replay in level().both() {
        let setup: Longer = setup_as(replay);
        assert_eq!((setup.lives, setup.hard, setup.bombs), (3, false, 9));
    }
}

#[test]
fn a_game_that_had_no_setup_can_be_given_one() {
    data! {
        #[serde(default)]
        struct First { hard: bool }
    }
    for replay in Replays::of::<(), u8>(()).both() {
        assert_eq!(setup_as::<First>(replay), First::default());
    }
}

#[test]
fn fields_may_come_go_move_widen_and_become_optional_at_any_depth() {
    data! {
        struct Reworked { waves: Vec<ReworkedWave>, lives: Option<i64> }

        #[serde(deny_unknown_fields)]
        struct ReworkedWave {
            #[serde(default)]
            delay: u8,
            #[serde(alias = "size")]
            count: u32,
        }
    }
    let waves = vec![ReworkedWave {
        delay: 0,
        count: 300,
    }];
    let expected = Reworked {
        waves,
        lives: Some(3),
    };
    assert_eq!(setup_as::<Reworked>(&level().version_2), expected);
}

#[test]
fn variants_may_move_and_gain_defaulted_fields() {
    data! {
        enum Before { #[default] Easy, Hard }
        enum After { #[default] Gentle, Hard { #[serde(default)] rank: u8 }, Easy }
    }
    let replay = Replays::of::<_, u8>(vec![Before::Hard, Before::Easy]).version_2;
    assert_eq!(
        setup_as::<Vec<After>>(&replay),
        [After::Hard { rank: 0 }, After::Easy]
    );
}

#[track_caller]
fn assert_misfit<T: Data>(replay: &[u8], words: &[&str]) {
    let report = verify_bytes::<Idle<T>>(replay);
    assert_eq!(report.verdict, Verdict::Unsupported, "{report}");
    assert_mentions(&report, words);
    assert_mentions(&report, &["no longer fits", "`rerecord`"]);

    let error = Playback::<Idle<T>>::from_bytes("old", replay)
        .err()
        .unwrap();
    assert_eq!(error.kind(), ErrorKind::Unsupported);
    assert_mentions(error, words);
}

#[test]
fn a_setup_that_no_longer_fits_is_not_damaged_and_its_field_is_named() {
    data! {
        struct Demanding { lives: u8, waves: Vec<Wave>, bombs: u8 }
        struct Nested<T> { lives: u8, waves: Vec<T> }
        struct DemandingWave { size: u16, name: String, delay: u8 }
        struct NarrowWave { size: u8 }
    }
    let level = level();
    for replay in level.both() {
        assert_misfit::<Demanding>(
            replay,
            &["the field `bombs` is missing", "#[serde(default)]"],
        );
    }
    assert_misfit::<Nested<DemandingWave>>(&level.version_1, &["at `waves`"]);
    assert_misfit::<Nested<DemandingWave>>(&level.version_2, &["`waves[0].delay` is missing"]);
    assert_misfit::<Nested<NarrowWave>>(&level.version_2, &["at `waves[0].size`", "300"]);
}

#[test]
fn a_type_that_holds_only_itself_cannot_overflow_the_stack() {
    data! {
        struct Endless(Option<Box<Endless>>);
    }
    assert_misfit::<Endless>(&level().version_2, &["nests deeper"]);
}

#[test]
fn the_leading_fields_of_a_setup_are_read_from_both_versions_without_the_game() {
    data! {
        struct Leading { lives: u8 }
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    for replay in level().both() {
        std::fs::write(&file, replay).unwrap();
        assert_eq!(read_setup(&file), Ok(Leading { lives: 3 }));
    }
}

data! {
    struct World<P, E> { player: P, enemies: Vec<E>, lives: u8 }
    struct Player { x: u8, y: u8 }
    struct Enemy { health: u8 }
}

fn world() -> Replays {
    Replays::of::<(), World<Player, Enemy>>(())
}

#[track_caller]
fn desync_as<State: Data>(replay: &[u8]) -> Report {
    let report = verify_bytes::<Idle<(), State>>(replay);
    assert_eq!(report.verdict, Verdict::Desync, "{report}");
    let advice = "raise `RULES` and keep the old rules, or run `rerecord`";
    assert!(report.to_string().ends_with(advice), "{report}");
    report
}

#[test]
fn a_top_level_field_that_came_or_went_is_named_from_both_versions() {
    data! {
        struct Grown { player: Player, combo: u8, enemies: Vec<Enemy>, lives: u8 }
        struct Traded { player: Player, enemies: Vec<Enemy>, shields: u16 }
    }
    for replay in world().both() {
        let report = desync_as::<Grown>(replay).to_string();
        let lines: Vec<_> = report.lines().collect();
        let first_line = "desync at tick 0 of 40: \
            the state has other fields than it had, but the rules' version is the same";
        assert_eq!(lines[..2], [first_line, "  new in the state: combo"]);

        let report = desync_as::<Traded>(replay);
        assert_eq!(report.fields.added, ["shields"]);
        assert_eq!(report.fields.removed, ["lives"]);
    }
}

#[test]
fn nested_fields_are_named_even_in_a_list_that_starts_empty() {
    data! {
        struct Dashing { x: u8, y: u8, dash: Player }
        struct Armoured { armour: u8 }
    }
    let report = desync_as::<World<Dashing, Armoured>>(&world().version_2);
    assert_eq!(report.parts, ["player"]);
    let line =
        "new in the state: enemies[].armour, player.dash; gone from the state: enemies[].health";
    assert_eq!(report.fields.to_string(), line);
    let json = serde_json::to_value(&report).unwrap();
    assert_eq!(json["fields"]["added"][1], "player.dash");
}

#[test]
fn fields_that_only_moved_are_told_from_a_change_of_rules() {
    data! {
        struct Shuffled { lives: u8, player: Player, enemies: Vec<Enemy> }
    }
    let report = desync_as::<Shuffled>(&world().version_1);
    assert_eq!(
        report.fields.to_string(),
        "fields are in another order in: the state"
    );
}

#[test]
fn a_replay_of_other_rules_says_what_can_be_done() {
    let old = record_game::<Idle<(), u8, 1>>((), 1).unwrap();
    let report = verify_bytes::<Idle<(), u8, 2>>(&old);
    let first_line = "unsupported: it needs version 1 of the rules, not 2\n";
    assert_mentions(report, &[first_line, "older_rules", "`rerecord`"]);

    let new = record_game::<Idle<(), u8, 2>>((), 1).unwrap();
    let error = Playback::<Idle<()>>::from_bytes("new", &new).err().unwrap();
    assert_mentions(
        error,
        &["needs version 2 of the rules, not 1", "a newer version"],
    );
}
