//! The game's rules, played without a window.

use checks::{play, setup};
use refrain::autopilot::steer;
use refrain::rules::*;
use tierce::prelude::*;
use tierce::testing::{Check, check_replay};

fn arcade(difficulty: Difficulty) -> Plan {
    Plan {
        difficulty,
        ..Plan::default()
    }
}

fn practice(stage: u8, part: Part) -> Plan {
    Plan {
        mode: Mode::Practice { stage, part },
        difficulty: Difficulty::Normal,
        invulnerable: true,
    }
}

fn holding(acts: &[Act]) -> impl Fn(&Run<Game>) -> Input<Act> {
    |_| acts.iter().copied().fold(Input::default(), Input::with)
}

#[test]
fn the_stored_replays_verify_and_hold_an_hour_of_every_mode_and_difficulty() {
    let (mut seconds, mut kinds) = (0, std::collections::BTreeSet::new());
    for file in std::fs::read_dir("replays")
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        check_replay::<Game>(&file);
        let info = tierce::replay::Info::read(&file).unwrap();
        seconds += info.duration().as_secs();
        kinds.insert([
            info.header.tags["mode"].clone(),
            info.header.tags["difficulty"].clone(),
        ]);
    }
    assert!(
        seconds >= 3600 && kinds.len() == 3 * 4,
        "{seconds} s of {kinds:?}"
    );
    check_replay::<Game>("../resources/attract.replay");
}

#[test]
fn the_autopilot_clears_easy_and_is_hit_more_on_each_harder_difficulty() {
    assert_eq!(
        play(arcade(Difficulty::Easy), 1, steer, |_| ())
            .state()
            .tally
            .ending,
        Some(Ending::Won)
    );
    let mut peak = 0;
    let hits = Difficulty::ALL.map(|difficulty| {
        let plan = Plan {
            invulnerable: true,
            ..arcade(difficulty)
        };
        play(plan, 2, steer, |run| {
            peak = run.state().bullets.len().max(peak)
        })
        .state()
        .tally
        .hits
    });
    assert!(
        hits.is_sorted() && hits[3] > hits[2] && hits[2] > hits[0] && peak > 2000,
        "{hits:?}, {peak}"
    );
}

#[test]
fn a_ship_that_idles_or_sits_in_a_corner_loses_even_on_easy() {
    use Act::*;
    for place in [
        &[][..],
        &[Down, Left],
        &[Down, Right],
        &[Up, Left],
        &[Up, Right],
    ] {
        for weapon in [&[][..], &[Fire], &[Fire, Focus]] {
            let acts = [place, weapon].concat();
            let run = play(arcade(Difficulty::Easy), 1, holding(&acts), |_| ());
            assert_eq!(run.state().tally.ending, Some(Ending::Lost), "{acts:?}");
        }
    }
}

#[test]
fn no_wave_or_phase_waits_for_ever_and_no_pattern_meets_a_limit_at_the_highest_rank() {
    let pacifist = |mode| {
        play(
            Plan {
                mode,
                difficulty: Difficulty::Virtuoso,
                invulnerable: true,
            },
            1,
            holding(&[]),
            |_| (),
        )
    };
    let (arcade, endless) = (pacifist(Mode::Arcade), pacifist(Mode::Endless));
    assert_eq!(arcade.state().tally.ending, Some(Ending::Won));
    assert!(endless.state().course.round >= 15 && endless.state().course.rank() == 1.25);
    for run in [arcade, endless] {
        assert_eq!(
            (
                run.state().bullets.refused(),
                run.state().bullets.script_error(&run.setup().patterns)
            ),
            (0, None)
        );
    }
}

#[test]
fn the_stages_use_at_least_forty_patterns_and_leave_none_unused() {
    let used = setup(Plan::default()).patterns.len();
    assert!(used >= 40 && used == refrain::assets().list("patterns").len());
}

#[test]
fn the_echo_flies_and_fires_as_the_ship_did_four_seconds_before() {
    let (mut flown, mut echoed, mut converted) = (vec![], 0, 0);
    play(practice(4, Part::Phase(3)), 1, steer, |run| {
        let Game { player, echo, .. } = run.state();
        flown.push(*player);
        converted += run
            .events()
            .iter()
            .filter(|event| matches!(event, Event::Converted(_)))
            .count();
        if echo.left > 0 && flown.len() > 240 {
            let then = flown[flown.len() - 241];
            assert!(
                echo.ship.position.distance(then.position) < 0.05
                    && echo.ship.weapon == then.weapon
            );
            assert!(
                run.state()
                    .bullets
                    .iter()
                    .all(|bullet| bullet.position.distance(echo.ship.position) > ECHO_RADIUS)
            );
            echoed += 1;
        }
    });
    assert!(echoed >= 240 && converted > 0);
}

#[test]
fn a_seed_gives_the_same_endless_bosses_however_it_is_played() {
    let bosses = |seed, pilot: &dyn Fn(&Run<Game>) -> Input<Act>| {
        let mut run = Run::<Game>::new(
            setup(Plan {
                mode: Mode::Endless,
                invulnerable: true,
                ..Plan::default()
            }),
            seed,
        )
        .unwrap();
        let mut seen = vec![];
        while run.state().course.round < 2 {
            run.step(pilot(&run));
            seen.extend(
                run.state()
                    .boss
                    .iter()
                    .filter(|fight| fight.time == 1)
                    .map(|fight| format!("{:?}", fight.boss)),
            );
        }
        seen
    };
    assert_eq!(bosses(7, &steer), bosses(7, &holding(&[])));
    assert_ne!(bosses(7, &steer), bosses(8, &steer));
}

#[test]
fn a_strangers_setup_is_checked() {
    let error = |change: fn(&mut Setup)| {
        let mut setup = setup(Plan::default());
        change(&mut setup);
        Run::<Game>::new(setup, 0).err().unwrap().to_string()
    };
    assert!(error(|setup| setup.stages.clear()).contains("from 1 to 99 stages"));
    assert!(error(|setup| setup.stages[2].boss.phases.clear()).contains("1 to 9 phases"));
    assert!(error(|setup| setup.names.clear()).contains("is missing"));
    assert!(error(|setup| setup.plan = practice(0, Part::Phase(3))).contains("only 3 phases"));
}

#[test]
fn two_hundred_runs_of_random_input_pass_the_deep_check() {
    let parts = [
        Part::Stage,
        Part::MidBoss,
        Part::Phase(0),
        Part::Phase(1),
        Part::Phase(2),
    ];
    let check = |seed: u64| {
        let practice = Mode::Practice {
            stage: (seed / 8 % 5) as u8,
            part: parts[(seed / 40) as usize],
        };
        let mode = [Mode::Arcade, Mode::Endless, practice]
            [if seed % 7 < 2 { seed as usize % 7 } else { 2 }];
        let plan = Plan {
            mode,
            difficulty: Difficulty::ALL[seed as usize % 4],
            invulnerable: seed % 8 < 4,
        };
        let view = refrain::view::GameView::new().unwrap();
        assert_eq!(
            Check::new(setup(plan))
                .seeds(seed..seed + 1)
                .ticks(600)
                .view(view)
                .run(),
            Ok(()),
            "{plan:?}"
        );
    };
    std::thread::scope(|scope| {
        [0..100, 100..200]
            .map(|seeds| scope.spawn(|| seeds.for_each(check)))
            .len()
    });
}
