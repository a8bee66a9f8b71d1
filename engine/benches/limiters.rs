//! Six frame limiters at 60 Hz, in interleaved rounds, idle and then with the other cores busy.
//! An argument names an SVG file for a plot of the idle errors.

use cpu_time::ThreadTime;
use std::fmt::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};
use tierce::{TickRate, pacing::Limiter};

const ROUNDS: usize = 5;
const FRAMES: usize = 180;
const MILLISECOND: Duration = Duration::from_millis(1);

type Wait = Box<dyn FnMut()>;

fn to_deadlines(wait: fn(Instant)) -> Wait {
    let (start, mut frame) = (Instant::now(), 0);
    Box::new(move || {
        frame += 1;
        wait(start + TickRate::SIXTY.duration(frame));
    })
}

fn left(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}

fn spin(deadline: Instant) {
    while Instant::now() < deadline {}
}

fn tierce() -> Wait {
    let mut limiter = Limiter::new(TickRate::SIXTY);
    Box::new(move || _ = limiter.wait())
}

/// Whole milliseconds, 16 of them a frame.
fn rrootage() -> Wait {
    let (start, mut last) = (Instant::now(), 0);
    Box::new(move || {
        let now = start.elapsed().as_millis() as u64;
        sleep(Duration::from_millis((last + 16_u64).saturating_sub(now)));
        last += 16 * (now.saturating_sub(last) / 16).max(1);
    })
}

fn short_sleeps(deadline: Instant) {
    while left(deadline) > 2 * MILLISECOND {
        sleep(MILLISECOND);
    }
    spin(deadline);
}

type Contender = (&'static str, fn() -> Wait);

const CONTENDERS: [Contender; 6] = [
    ("Tierce", tierce),
    ("`spin_sleep`", || to_deadlines(spin_sleep::sleep_until)),
    ("sleep to the deadline", || {
        to_deadlines(|deadline| sleep(left(deadline)))
    }),
    ("rRootage's loop", rrootage),
    ("1 ms sleeps, 2 ms spin", || to_deadlines(short_sleeps)),
    ("pure spin", || to_deadlines(spin)),
];

struct Round {
    /// Each interval's distance from 1/60 s, in microseconds, sorted.
    errors: Vec<f64>,
    cpu_percent: f64,
    hz: f64,
}

/// A fresh limiter each time, so that its first second counts too.
fn round(mut wait: Wait) -> Round {
    let mut times = Vec::with_capacity(FRAMES + 1);
    wait();
    let cpu = ThreadTime::now();
    for _ in 0..=FRAMES {
        wait();
        times.push(Instant::now());
    }
    let (cpu, seconds) = (
        cpu.elapsed().as_secs_f64(),
        (times[FRAMES] - times[0]).as_secs_f64(),
    );
    let mut errors: Vec<_> = times
        .windows(2)
        .map(|pair| ((pair[1] - pair[0]).as_secs_f64() - 1.0 / 60.0).abs() * 1e6)
        .collect();
    errors.sort_by(f64::total_cmp);
    Round {
        errors,
        cpu_percent: cpu / seconds * 100.0,
        hz: FRAMES as f64 / seconds,
    }
}

fn median(rounds: &[Round], figure: impl Fn(&Round) -> f64) -> f64 {
    let mut figures: Vec<_> = rounds.iter().map(figure).collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn table(title: &str) -> [Vec<Round>; 6] {
    let mut results = CONTENDERS.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        CONTENDERS
            .iter()
            .zip(&mut results)
            .for_each(|((_, make), rounds)| rounds.push(round(make())));
    }
    println!(
        "\n| {title} | p50 error, µs | p90 | p99 | CPU | rate, Hz |\n| --- | --- | --- | --- | --- | --- |"
    );
    for ((name, _), rounds) in CONTENDERS.iter().zip(&results) {
        let [p50, p90, p99] = [50, 90, 99]
            .map(|percent| median(rounds, |round| round.errors[FRAMES * percent / 100]));
        let (cpu, hz) = (
            median(rounds, |round| round.cpu_percent),
            median(rounds, |round| round.hz),
        );
        println!("| {name} | {p50:.2} | {p90:.2} | {p99:.1} | {cpu:.1}% | {hz:.4} |");
    }
    results
}

fn plot(results: &[Vec<Round>]) -> Result<String, std::fmt::Error> {
    let x = |microseconds: f64| 50.0 + 90.0 * (libm::log10(microseconds.clamp(0.01, 1000.0)) + 2.0);
    let mut svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 290" font-family="sans-serif" font-size="12">"#.to_owned();
    writeln!(
        svg,
        r#"<rect width="760" height="290" fill="white"/><text x="50" y="18">Share of intervals within an error</text>"#
    )?;
    for (value, label) in [
        (0.01, "10 ns"),
        (0.1, "100 ns"),
        (1.0, "1 µs"),
        (10.0, "10 µs"),
        (100.0, "100 µs"),
        (1000.0, "1 ms"),
    ] {
        writeln!(
            svg,
            r#"<path d="M{0} 30V250" stroke="silver"/><text x="{0}" y="270" text-anchor="middle">{label}</text>"#,
            x(value)
        )?;
    }
    writeln!(
        svg,
        r#"<text x="12" y="34">100%</text><text x="24" y="254">0%</text>"#
    )?;
    let colors = [
        "crimson",
        "royalblue",
        "darkorange",
        "purple",
        "seagreen",
        "gray",
    ];
    for (index, (rounds, color)) in results.iter().zip(colors).enumerate().rev() {
        let point = |rank: usize| {
            format!(
                "{:.0},{:.0} ",
                x(median(rounds, |round| round.errors[rank])),
                250 - 220 * (rank + 1) / FRAMES
            )
        };
        let points: String = (1..FRAMES).step_by(2).map(point).collect();
        let (name, cpu) = (
            CONTENDERS[index].0.replace('`', ""),
            median(rounds, |round| round.cpu_percent),
        );
        writeln!(
            svg,
            r#"<polyline points="{points}" fill="none" stroke="{color}" stroke-width="2"/>"#
        )?;
        writeln!(
            svg,
            r#"<text x="520" y="{}" fill="{color}">{name}, {cpu:.1}% CPU</text>"#,
            60 + 24 * index
        )?;
    }
    Ok(svg + "</svg>\n")
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let idle = table("idle");
    if let Some(file) = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'))
    {
        std::fs::write(file, plot(&idle)?)?;
    }
    let (done, cores) = (
        AtomicBool::new(false),
        std::thread::available_parallelism()?.get(),
    );
    std::thread::scope(|scope| {
        (1..cores).for_each(|_| {
            _ = scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    std::hint::black_box(());
                }
            })
        });
        table("other cores busy");
        done.store(true, Ordering::Relaxed);
    });
    Ok(())
}
