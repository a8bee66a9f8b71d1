//! The tables in `docs/playing.md`: how the autopilots fare in Arcade. It fails if an aim is missed.
//!
//! Every figure is a mean over the seeds, except for the most bullets. The aims must be met both by runs
//! with real lives and by invulnerable ones, which all see every stage. Only the latter are timed.

use checks::{TICKS_PER_MINUTE, map_in_parallel, play_and_watch};
use refrain::autopilot::{steer, survive};
use refrain::rules::{Act, Difficulty, Game, Partner, Plan, ShipKind};
use std::ops::RangeInclusive;
use tierce::prelude::*;

const SEEDS: u64 = 10;
const LEAST_ECHO_OUT_PERCENT: f64 = 60.0;
const LEAST_ECHO_SCORE_PERCENT: f64 = 60.0;
const LEAST_RATIO_TO_SURVIVOR: f64 = 5.0;
const LEAST_RATIO_TO_EASIER: f64 = 1.5;
/// About 20.
const MINUTES: RangeInclusive<f64> = 17.0..=23.0;

type Pilot = fn(&Run<Game>) -> Input<Act>;

fn main() -> ExitCode {
    println!("With real lives and no continue:\n");
    let mortal = measure_difficulties(false);
    println!("\nInvulnerable, so that misses are only counted:\n");
    let invulnerable = measure_difficulties(true);
    println!("\nEach ship and a duet, on Normal with real lives:\n");
    measure_ships();

    println!("\n| score | invulnerable | with real lives |\n| --- | --- | --- |");
    for (index, difficulty) in Difficulty::ALL.into_iter().enumerate() {
        let [whole, real] = [&invulnerable, &mortal].map(|rows| rows[index].ratio_to_survivor());
        println!("| {difficulty:?}: echoes to survivor | {whole:.1} | {real:.1} |");
    }
    for (index, difficulty) in Difficulty::ALL.into_iter().enumerate().skip(1) {
        let [whole, real] = [&invulnerable, &mortal].map(|rows| ratio_to_easier(rows, index));
        let easier = Difficulty::ALL[index - 1];
        println!("| {difficulty:?} to {easier:?} | {whole:.2} | {real:.2} |");
    }

    let mut missed = missed_aims(&invulnerable, "invulnerable");
    missed.extend(missed_aims(&mortal, "with real lives"));
    missed.extend(missed_lengths(&invulnerable));
    for aim in &missed {
        eprintln!("Missed: {aim}.");
    }
    if missed.is_empty() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// Both pilots on one difficulty.
struct Comparison {
    echoes: Figures,
    survivor: Figures,
}

impl Comparison {
    fn ratio_to_survivor(&self) -> f64 {
        self.echoes.score / self.survivor.score
    }
}

fn ratio_to_easier(rows: &[Comparison], index: usize) -> f64 {
    rows[index].echoes.score / rows[index - 1].echoes.score
}

fn missed_aims(rows: &[Comparison], how: &str) -> Vec<String> {
    let mut missed = Vec::new();
    for (index, difficulty) in Difficulty::ALL.into_iter().enumerate() {
        let mut expect = |what: &str, value: f64, least: f64| {
            if value < least {
                missed.push(format!(
                    "on {difficulty:?}, {how}, {what} is {value:.2}, which is below {least}"
                ));
            }
        };
        let figures = &rows[index].echoes;
        let out = figures.echo_out_percent;
        expect("the share with an echo out", out, LEAST_ECHO_OUT_PERCENT);
        let earned = figures.echo_score_percent;
        expect(
            "the share earned by echoes",
            earned,
            LEAST_ECHO_SCORE_PERCENT,
        );
        let ratio = rows[index].ratio_to_survivor();
        expect("the ratio to the survivor", ratio, LEAST_RATIO_TO_SURVIVOR);
        if index > 0 {
            let ratio = ratio_to_easier(rows, index);
            expect("the ratio to the one below", ratio, LEAST_RATIO_TO_EASIER);
        }
    }
    missed
}

fn missed_lengths(rows: &[Comparison]) -> Vec<String> {
    let mut missed = Vec::new();
    for (row, difficulty) in rows.iter().zip(Difficulty::ALL) {
        let minutes = row.echoes.minutes;
        if !MINUTES.contains(&minutes) {
            missed.push(format!(
                "on {difficulty:?}, Arcade lasts {minutes:.1} minutes, and not {MINUTES:?}"
            ));
        }
    }
    missed
}

fn measure_difficulties(invulnerable: bool) -> Vec<Comparison> {
    print_head("difficulty and pilot");
    let mut rows = Vec::new();
    for difficulty in Difficulty::ALL {
        let plan = Plan {
            difficulty,
            invulnerable,
            ..Plan::default()
        };
        let echoes = Figures::measure(plan, steer);
        echoes.print_row(&format!("{difficulty:?}, echoes"));
        let survivor = Figures::measure(plan, survive);
        survivor.print_row(&format!("{difficulty:?}, survivor"));
        rows.push(Comparison { echoes, survivor });
    }
    rows
}

fn measure_ships() {
    print_head("ship");
    for ship in ShipKind::ALL {
        let plan = Plan {
            ship,
            ..Plan::default()
        };
        Figures::measure(plan, steer).print_row(ship.name());
    }
    let duet = Plan {
        partner: Some(Partner::default()),
        ..Plan::default()
    };
    Figures::measure(duet, steer).print_row("a duet of two Canons");
}

fn print_head(first: &str) {
    println!(
        "| {first} | clears | misses | minutes | most bullets | score | echo out | by echoes |"
    );
    println!("|{}", " --- |".repeat(8));
}

/// What one run came to, or several.
struct Figures {
    clears: usize,
    misses: f64,
    minutes: f64,
    most_bullets: usize,
    score: f64,
    /// The share of the ticks in which the first player had an echo out.
    echo_out_percent: f64,
    echo_score_percent: f64,
}

impl Figures {
    fn measure(plan: Plan, pilot: Pilot) -> Self {
        let seeds: Vec<u64> = (1..=SEEDS).collect();
        let runs = map_in_parallel(&seeds, |&seed| Self::of_run(plan, seed, pilot));
        let mean = |figure: fn(&Self) -> f64| runs.iter().map(figure).sum::<f64>() / SEEDS as f64;
        Self {
            clears: runs.iter().map(|run| run.clears).sum(),
            misses: mean(|run| run.misses),
            minutes: mean(|run| run.minutes),
            most_bullets: runs.iter().map(|run| run.most_bullets).max().unwrap_or(0),
            score: mean(|run| run.score),
            echo_out_percent: mean(|run| run.echo_out_percent),
            echo_score_percent: mean(|run| run.echo_score_percent),
        }
    }

    fn of_run(plan: Plan, seed: u64, pilot: Pilot) -> Self {
        let mut most_bullets = 0;
        let mut echo_ticks = 0;
        let run = play_and_watch(plan, seed, pilot, |run| {
            let game = run.state();
            most_bullets = most_bullets.max(game.bullets.len());
            if game.players[0].loyal_echoes().next().is_some() {
                echo_ticks += 1;
            }
        });
        let tally = &run.state().tally;
        let ticks = f64::from(run.ticks());
        Self {
            clears: usize::from(tally.ending == Some(Ending::Won)),
            misses: tally.misses.into(),
            minutes: ticks / f64::from(TICKS_PER_MINUTE),
            most_bullets,
            score: tally.final_score() as f64,
            echo_out_percent: 100.0 * f64::from(echo_ticks) / ticks,
            echo_score_percent: tally.ledger.echo_percent().into(),
        }
    }

    fn print_row(&self, name: &str) {
        println!(
            "| {name} | {} of {SEEDS} | {:.1} | {:.1} | {} | {:.2} million | {:.0}% | {:.0}% |",
            self.clears,
            self.misses,
            self.minutes,
            self.most_bullets,
            self.score / 1e6,
            self.echo_out_percent,
            self.echo_score_percent,
        );
    }
}
