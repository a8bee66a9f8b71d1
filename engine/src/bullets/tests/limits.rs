//! A runaway script is stopped, other scripts are not, and a tick's work is bounded.

use super::common::{document, everywhere, pattern, repeat, run, top};
use crate::bullets::{Pattern, Pool};
use glam::Vec2;

const FOR_EVER: u32 = 999_999_999;

/// One step of this is a whole expression's worth, so that the limits are reached sooner.
fn spin() -> String {
    let sum = "+$rand".repeat(100);
    repeat(FOR_EVER, &format!("<wait>0*(0{sum})</wait>"))
}

fn fire_with(commands: &str) -> String {
    format!("<fire><bullet><action>{commands}</action></bullet></fire>")
}

/// Commands that fire a bullet labelled `sound` in every tick, from within a call and a loop.
fn metronome() -> String {
    let beat = repeat(1, "<fire><bullet label='sound'/></fire>");
    repeat(FOR_EVER, &format!("{beat}<wait>1</wait>"))
}

/// Commands by which both the emitter and one of its bullets keep firing.
fn sound_commands() -> String {
    fire_with(&metronome()) + &metronome()
}

/// What came of running some patterns together.
struct Outcome {
    /// For each tick, how many bullets labelled `sound` were fired.
    sound_shots: Vec<u32>,
    /// The most times that `$rand` was read in a tick.
    most_draws: u32,
    error: String,
}

/// Starts an emitter for each source. Emitters run in that order, and bullets in the reverse.
fn run_together(sources: &[String], ticks: u32) -> Outcome {
    let mut patterns = Vec::new();
    let mut pool = Pool::new(1_000_000);
    for (index, source) in sources.iter().enumerate() {
        patterns.push(Pattern::new(&format!("{index}.xml"), source).unwrap());
        pool.start(&patterns, index, Vec2::ZERO, 0.5, ());
    }
    let mut sound_shots = Vec::new();
    let mut most_draws = 0;
    for _ in 0..ticks {
        let mut shots = 0;
        let mut draws = 0;
        let random = || {
            draws += 1;
            0.25
        };
        pool.step_with_random(everywhere(), &patterns, random, |shot| {
            if shot.label == "sound" {
                shots += 1;
            }
            (1.0, ())
        });
        sound_shots.push(shots);
        most_draws = most_draws.max(draws);
    }
    Outcome {
        sound_shots,
        most_draws,
        error: pool.script_error(&patterns).unwrap().to_string(),
    }
}

/// Checks that [`sound_commands`] fired as it does alone: once in the first tick, then twice in each.
#[track_caller]
fn assert_undisturbed(outcome: &Outcome) {
    let mut expected = vec![2; outcome.sound_shots.len()];
    expected[0] = 1;
    assert_eq!(outcome.sound_shots, expected);
}

fn error_of(commands: &str) -> Option<String> {
    let pattern = pattern(&top(commands));
    let error = run(&pattern, 2000).script_error(&[pattern])?;
    Some(error.to_string())
}

#[test]
fn runaway_scripts_meet_a_limit_that_names_the_place_but_a_waiting_recursion_does_not() {
    let spinning = error_of(&repeat(FOR_EVER, "")).unwrap();
    assert!(spinning.starts_with("p.xml:2:"), "{spinning}");
    assert!(spinning.contains("<wait>"), "{spinning}");

    let calling_itself = error_of("<actionRef label='top'/>").unwrap();
    assert!(calling_itself.contains("<wait>"), "{calling_itself}");

    let nesting = error_of("<wait>1</wait><actionRef label='top'/><vanish/>").unwrap();
    assert!(nesting.contains("1000 deep"), "{nesting}");

    let looping = "<wait>1</wait><actionRef label='top'><param>$1+1</param></actionRef>";
    assert_eq!(error_of(looping), None);
}

#[test]
fn a_runaway_emitter_or_bullet_spares_other_patterns() {
    let sources = [
        top(&spin()),
        top(&sound_commands()),
        top(&fire_with(&spin())),
    ];
    let outcome = run_together(&sources, 4);
    assert_undisturbed(&outcome);
    assert!(outcome.error.starts_with("0.xml:2:"), "{}", outcome.error);
}

#[test]
fn runaways_spare_the_other_scripts_of_their_own_pattern() {
    let source = document(&format!(
        "<action label='top1'>{}</action>
         <action label='top2'>{}</action>
         <action label='top3'>{}</action>",
        spin(),
        sound_commands(),
        repeat(200, &fire_with(&spin())),
    ));
    let outcome = run_together(&[source], 4);
    assert_undisturbed(&outcome);
    assert!(outcome.most_draws < 5_000_000, "{}", outcome.most_draws);
}

#[test]
fn bullets_that_multiply_spare_other_patterns() {
    let work = spin().replace(&FOR_EVER.to_string(), "10");
    let offspring = repeat(20, "<fire><bulletRef label='b'/></fire>");
    let multiplying = document(&format!(
        "<action label='top'>{offspring}</action>
         <bullet label='b'><action>{work}{offspring}</action></bullet>"
    ));
    let outcome = run_together(&[top(&sound_commands()), multiplying], 5);
    assert_undisturbed(&outcome);
    assert!(outcome.error.starts_with("1.xml:"), "{}", outcome.error);
    assert!(outcome.most_draws < 8_000_000, "{}", outcome.most_draws);
}

#[test]
fn many_runaway_patterns_delay_the_others_but_neither_stop_them_nor_prolong_a_tick() {
    let mut sources = vec![top(&spin()); 10];
    sources.push(top(&metronome()));
    let outcome = run_together(&sources, 3);
    assert_eq!(outcome.sound_shots, [0, 2, 1]);
    assert!(outcome.most_draws <= 18_000_000, "{}", outcome.most_draws);
}

#[test]
fn scripts_that_use_up_the_memory_spare_shallow_ones_then_and_afterwards() {
    // Each of these bullets takes 33 cells for every level, and goes 100 levels deeper in a tick.
    let more_parameters = "<param>0</param>".repeat(31);
    let greedy = document(&format!(
        "<action label='top'>{}</action>
         <action label='deeper'><wait>($1%100)/99</wait>
           <actionRef label='deeper'><param>$1+1</param>{more_parameters}</actionRef><vanish/>
         </action>",
        repeat(300, &fire_with("<actionRef label='deeper'/>")),
    ));
    let outcome = run_together(&[top(&sound_commands()), greedy], 8);
    assert_undisturbed(&outcome);
    assert!(outcome.error.starts_with("1.xml:"), "{}", outcome.error);
    assert!(
        outcome.error.contains("hold more than"),
        "{}",
        outcome.error
    );
}
