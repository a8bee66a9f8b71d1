//! The game's rules, played without a window.

use checks::{TICKS_PER_MINUTE, play, play_and_watch, setup};
use refrain::autopilot::steer;
use refrain::rules::{Act, Difficulty, ECHO_RADIUS, Event, Game, Mode, Part, Plan, Setup};
use refrain::versions::versions;
use refrain::view::GameView;
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;
use std::{fs, thread};
use tierce::prelude::*;
use tierce::replay::{Info, Verdict};
use tierce::testing::Check;

/// How far the echo is behind the ship, and how long it lasts: four seconds.
const ECHO_TICKS: usize = 240;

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
    }
}

/// Stages and phases are counted from 0.
fn practice(stage: u8, part: Part) -> Plan {
    invulnerable(Mode::Practice { stage, part }, Difficulty::Normal)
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
fn the_stored_replays_verify_and_hold_an_hour_of_every_mode_and_difficulty() {
    let mut seconds = 0;
    let mut kinds = BTreeSet::new();
    for entry in fs::read_dir("replays").unwrap() {
        let file = entry.unwrap().path();
        assert_verifies(&file);

        let info = Info::read(&file).unwrap();
        let tags = &info.header.tags;
        seconds += info.duration().as_secs();
        kinds.insert(format!("{} {}", tags["mode"], tags["difficulty"]));
    }
    let modes = 3;
    assert!(seconds >= 3600, "only {seconds} s");
    assert_eq!(kinds.len(), modes * Difficulty::ALL.len(), "{kinds:?}");

    assert_verifies("../resources/attract.replay".as_ref());
}

#[test]
fn the_autopilot_clears_easy_and_is_hit_more_on_each_harder_difficulty() {
    let run = play(arcade(Difficulty::Easy), 1, steer);
    assert_eq!(run.state().tally.ending, Some(Ending::Won));

    let mut most_bullets = 0;
    let hits = Difficulty::ALL.map(|difficulty| {
        let run = play_and_watch(invulnerable(Mode::Arcade, difficulty), 2, steer, |run| {
            most_bullets = most_bullets.max(run.state().bullets.len());
        });
        run.state().tally.hits
    });
    let [easy, _normal, hard, virtuoso] = hits;
    assert!(hits.is_sorted(), "{hits:?}");
    assert!(easy < hard && hard < virtuoso, "{hits:?}");
    assert!(most_bullets > 2000, "only {most_bullets} bullets");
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
    let used = setup(Plan::default()).patterns.len();
    assert!(used >= 40, "only {used}");
    assert_eq!(used, refrain::assets().list("patterns").len());
}

#[test]
fn the_echo_flies_and_fires_as_the_ship_did_four_seconds_before() {
    let mut flown = Vec::new();
    let mut echoed_ticks = 0;
    let mut has_converted = false;
    play_and_watch(practice(4, Part::Phase(3)), 1, steer, |run| {
        let game = run.state();
        let now = flown.len();
        flown.push(game.player);
        for event in run.events() {
            has_converted |= matches!(event, Event::Converted(_));
        }
        if game.echo.left == 0 || now < ECHO_TICKS {
            return;
        }

        let echo = game.echo.ship;
        let ship_then = flown[now - ECHO_TICKS];
        assert!(echo.position.distance(ship_then.position) < 0.05);
        assert_eq!(echo.weapon, ship_then.weapon);
        for bullet in game.bullets.iter() {
            assert!(bullet.position.distance(echo.position) > ECHO_RADIUS);
        }
        echoed_ticks += 1;
    });
    assert!(echoed_ticks >= ECHO_TICKS);
    assert!(has_converted);
}

/// A description of each boss in the first two rounds of Endless.
fn first_endless_bosses(seed: u64, pilot: impl Fn(&Run<Game>) -> Input<Act>) -> Vec<String> {
    let plan = invulnerable(Mode::Endless, Difficulty::default());
    let mut run = Run::<Game>::new(setup(plan), seed).unwrap();
    let mut bosses = Vec::new();
    while run.state().course.round < 2 {
        assert!(run.ticks() < 30 * TICKS_PER_MINUTE, "a round never ended");
        run.step(pilot(&run));
        if let Some(fight) = &run.state().boss
            && fight.time == 1
        {
            bosses.push(format!("{:?}", fight.boss));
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

#[track_caller]
fn assert_refused(cause: &str, spoil: fn(&mut Setup)) {
    let mut setup = setup(Plan::default());
    spoil(&mut setup);
    let Err(error) = Run::<Game>::new(setup, 0) else {
        panic!("it was not refused for: {cause}");
    };
    assert!(error.to_string().contains(cause), "{error}");
}

#[test]
fn a_strangers_setup_is_checked() {
    assert_refused("from 1 to 99 stages", |setup| setup.stages.clear());
    assert_refused("1 to 9 phases", |setup| setup.stages[2].boss.phases.clear());
    assert_refused("is missing", |setup| setup.names.clear());
    assert_refused("only 3 phases", |setup| {
        setup.plan = practice(0, Part::Phase(3));
    });
}

/// Seeds below 200 count through 4 difficulties, 2 kinds of ship, 5 stages and 5 parts. Two in
/// every seven play Arcade or Endless instead of that part.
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
        _ => Mode::Practice {
            stage: (number / 8 % 5) as u8,
            part: PARTS[number / 40],
        },
    };
    Plan {
        mode,
        difficulty: Difficulty::ALL[number % 4],
        invulnerable: number % 8 < 4,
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
