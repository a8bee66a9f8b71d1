//! The game's own stages and stored replays, played from start to end.

use checks::{TICKS_PER_MINUTE, play, setup};
use refrain::autopilot::steer;
use refrain::rules::{Act, Difficulty, Game, Mode, Part, Partner, Plan, ShipKind};
use refrain::versions::versions;
use refrain::view::GameView;
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;
use std::{fs, thread};
use tierce::prelude::*;
use tierce::replay::{Info, Verdict};
use tierce::testing::Check;

const PUZZLES: u8 = 20;

fn arcade(difficulty: Difficulty) -> Plan {
    Plan {
        difficulty,
        ..Plan::default()
    }
}

fn invulnerable(mode: Mode, difficulty: Difficulty) -> Plan {
    Plan {
        mode,
        difficulty,
        invulnerable: true,
        ..Plan::default()
    }
}

/// A pilot who holds these down for the whole run.
fn holding(acts: &[Act]) -> impl Fn(&Run<Game>) -> Input<Act> {
    let mut input = Input::default();
    for &act in acts {
        input = input.with(act);
    }
    move |_| input
}

fn idle(_: &Run<Game>) -> Input<Act> {
    Input::default()
}

/// Verifies a replay under the version of the rules that it names.
fn assert_verifies(file: &Path) {
    let report = versions().verify(file);
    assert_eq!(report.verdict, Verdict::Ok, "{}: {report}", file.display());
}

#[test]
fn the_stored_replays_verify_and_hold_an_hour_of_every_mode_under_each_version() {
    let mut seconds = 0;
    let mut kinds = BTreeSet::new();
    for entry in fs::read_dir("replays").unwrap() {
        let file = entry.unwrap().path();
        assert_verifies(&file);

        let info = Info::read(&file).unwrap();
        seconds += info.duration().as_secs();
        kinds.insert(format!(
            "{} {}",
            info.header.rules, info.header.tags["mode"]
        ));
    }
    assert!(seconds >= 3600, "only {seconds} s");
    let expected = [
        "1 Arcade",
        "1 Endless",
        "1 Practice",
        "2 Arcade",
        "2 Endless",
        "2 Lesson",
        "2 Practice",
        "2 Puzzle",
    ];
    assert_eq!(Vec::from_iter(kinds), expected);

    assert_verifies("../resources/attract.replay".as_ref());
}

/// One seed is a smoke test. The benchmark `difficulty` measures this over ten.
#[test]
fn the_autopilot_clears_easy_mostly_by_echoes_in_about_twenty_minutes() {
    let run = play(arcade(Difficulty::Easy), 1, steer);
    let tally = &run.state().tally;
    assert_eq!(tally.ending, Some(Ending::Won));
    assert!(tally.ledger.echo_percent() >= 60);
    let minutes = run.ticks() / TICKS_PER_MINUTE;
    assert!((17..=23).contains(&minutes), "{minutes}");
}

#[test]
fn a_ship_that_idles_or_sits_in_a_corner_loses_even_on_easy() {
    use Act::{Down, Fire, Focus, Left, Right, Up};
    let places: [&[Act]; 5] = [
        &[],
        &[Down, Left],
        &[Down, Right],
        &[Up, Left],
        &[Up, Right],
    ];
    let weapons: [&[Act]; 3] = [&[], &[Fire], &[Fire, Focus]];
    for place in places {
        for weapon in weapons {
            let acts = [place, weapon].concat();
            let run = play(arcade(Difficulty::Easy), 1, holding(&acts));
            assert_eq!(run.state().tally.ending, Some(Ending::Lost), "{acts:?}");
        }
    }
}

#[test]
fn no_wave_or_phase_waits_for_ever_and_no_pattern_meets_a_limit_at_the_highest_rank() {
    let arcade = play(invulnerable(Mode::Arcade, Difficulty::Virtuoso), 1, idle);
    assert_eq!(arcade.state().tally.ending, Some(Ending::Won));

    let endless = play(invulnerable(Mode::Endless, Difficulty::Virtuoso), 1, idle);
    assert!(endless.state().course.round >= 15);
    assert_eq!(endless.state().course.rank(), 1.25);

    for run in [arcade, endless] {
        let bullets = &run.state().bullets;
        assert_eq!(bullets.refused(), 0);
        assert_eq!(bullets.script_error(&run.setup().patterns), None);
    }
}

#[test]
fn the_stages_use_at_least_forty_patterns_and_leave_none_unused() {
    let mut used = BTreeSet::from_iter(setup(Plan::default()).names);
    assert!(used.len() >= 40, "only {}", used.len());
    let puzzles = (0..PUZZLES).map(|index| Mode::Puzzle { index });
    for mode in puzzles.chain([Mode::Lesson]) {
        used.extend(setup(invulnerable(mode, Difficulty::Easy)).names);
    }
    assert_eq!(used.len(), refrain::assets().list("patterns").len());
}

/// A description of each boss in the first four rounds of Endless.
fn first_endless_bosses(seed: u64, pilot: impl Fn(&Run<Game>) -> Input<Act>) -> Vec<String> {
    let plan = invulnerable(Mode::Endless, Difficulty::default());
    let mut run = Run::<Game>::new(setup(plan), seed).unwrap();
    let mut bosses = Vec::new();
    while run.state().course.round < 4 {
        assert!(run.ticks() < 30 * TICKS_PER_MINUTE, "a round never ended");
        run.step(pilot(&run));
        let game = run.state();
        if let (Some(fight), Some(stage)) = (game.fight, game.course.stage(run.setup()))
            && fight.time == 1
            && !game.timers.stood_still
        {
            let pieces = game.foes.len();
            bosses.push(format!("{}: {pieces}", fight.current_phase(stage).name));
        }
    }
    bosses
}

#[test]
fn a_seed_gives_the_same_endless_bosses_however_it_is_played() {
    let bosses = first_endless_bosses(7, steer);
    assert_eq!(bosses, first_endless_bosses(7, idle));
    assert_ne!(bosses, first_endless_bosses(8, steer));
}

/// Seeds below 200 count through 4 difficulties, with lives and without, 5 stages and 5 parts. Three
/// in every seven play Arcade, Endless or a puzzle instead of that part. The ships take turns, and one
/// run in five is a duet.
fn plan_for(seed: u64) -> Plan {
    const PARTS: [Part; 5] = [
        Part::Stage,
        Part::MidBoss,
        Part::Phase(0),
        Part::Phase(1),
        Part::Phase(2),
    ];
    let number = seed as usize;
    let mode = match number % 7 {
        0 => Mode::Arcade,
        1 => Mode::Endless,
        2 => Mode::Puzzle {
            index: (number / 7) as u8 % PUZZLES,
        },
        _ => Mode::Practice {
            stage: (number / 8 % 5) as u8,
            part: PARTS[number / 40],
        },
    };
    let is_duet = number.is_multiple_of(5) && !mode.has_rooms();
    Plan {
        mode,
        difficulty: Difficulty::ALL[number % 4],
        invulnerable: number % 8 < 4,
        ship: ShipKind::ALL[number % 3],
        partner: is_duet.then(Partner::default),
    }
}

fn check_deeply(seeds: Range<u64>) {
    for seed in seeds {
        let plan = plan_for(seed);
        let check = Check::<Game>::new(setup(plan))
            .seeds(seed..seed + 1)
            .ticks(600)
            .view(GameView::new().unwrap());
        assert_eq!(check.run(), Ok(()), "{plan:?}");
    }
}

#[test]
fn two_hundred_runs_of_random_input_pass_the_deep_check() {
    // This is the longest test, so it takes two cores.
    thread::scope(|scope| {
        scope.spawn(|| check_deeply(0..100));
        scope.spawn(|| check_deeply(100..200));
    });
}
