//! Six frame limiters at 60 Hz, in interleaved rounds, idle and then with the other cores busy.
//! An argument names an SVG file for a plot of the idle errors.

use cpu_time::ThreadTime;
use std::error::Error;
use std::fmt::{self, Write as _};
use std::io::{self, Write as _};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};
use tierce::TickRate;
use tierce::pacing::Limiter;

const ROUNDS: usize = 5;
/// The intervals in one round, which lasts three seconds.
const FRAMES: usize = 180;
const MILLISECOND: Duration = Duration::from_millis(1);

/// A running limiter. Each call returns when the next frame is due.
type Wait = Box<dyn FnMut()>;

struct Contender {
    name: &'static str,
    /// Its colour in the plot.
    color: &'static str,
    start: fn() -> Wait,
}

const CONTENDERS: [Contender; 6] = [
    Contender {
        name: "Tierce",
        color: "crimson",
        start: start_tierce,
    },
    Contender {
        name: "`spin_sleep`",
        color: "royalblue",
        start: || start_deadlines(spin_sleep::sleep_until),
    },
    Contender {
        name: "sleep to the deadline",
        color: "darkorange",
        start: || start_deadlines(sleep_until),
    },
    Contender {
        name: "rRootage's loop",
        color: "purple",
        start: start_rrootage,
    },
    Contender {
        name: "1 ms sleeps, 2 ms spin",
        color: "seagreen",
        start: || start_deadlines(nap_then_spin_until),
    },
    Contender {
        name: "pure spin",
        color: "gray",
        start: || start_deadlines(spin_until),
    },
];

fn start_tierce() -> Wait {
    let mut limiter = Limiter::new(TickRate::SIXTY);
    Box::new(move || {
        limiter.wait();
    })
}

/// rRootage counts in whole milliseconds.
fn start_rrootage() -> Wait {
    const INTERVAL_MS: u64 = 16;
    let start = Instant::now();
    let mut last_tick_ms = 0;
    Box::new(move || {
        let now_ms = start.elapsed().as_millis() as u64;
        let deadline_ms = last_tick_ms + INTERVAL_MS;
        sleep(Duration::from_millis(deadline_ms.saturating_sub(now_ms)));
        let ticks = now_ms.saturating_sub(last_tick_ms) / INTERVAL_MS;
        last_tick_ms += INTERVAL_MS * ticks.max(1);
    })
}

/// A limiter that hands exact, absolute deadlines to `wait_until`.
fn start_deadlines(wait_until: fn(Instant)) -> Wait {
    let start = Instant::now();
    let mut frame = 0;
    Box::new(move || {
        frame += 1;
        wait_until(start + TickRate::SIXTY.duration(frame));
    })
}

fn time_left(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}

fn sleep_until(deadline: Instant) {
    sleep(time_left(deadline));
}

fn spin_until(deadline: Instant) {
    while Instant::now() < deadline {}
}

fn nap_then_spin_until(deadline: Instant) {
    while time_left(deadline) > 2 * MILLISECOND {
        sleep(MILLISECOND);
    }
    spin_until(deadline);
}

struct Round {
    /// Each interval's distance from 1/60 s, in microseconds, sorted.
    errors: Vec<f64>,
    cpu_percent: f64,
    hz: f64,
}

/// Starts a fresh limiter each time, so that its first second counts too.
fn run_round(contender: &Contender) -> Round {
    let mut wait = (contender.start)();
    let mut times = Vec::with_capacity(FRAMES + 1);
    wait();
    let cpu_start = ThreadTime::now();
    for _ in 0..=FRAMES {
        wait();
        times.push(Instant::now());
    }
    let cpu_seconds = cpu_start.elapsed().as_secs_f64();
    let seconds = (times[FRAMES] - times[0]).as_secs_f64();

    let mut errors = Vec::new();
    for pair in times.windows(2) {
        let interval = (pair[1] - pair[0]).as_secs_f64();
        errors.push((interval - 1.0 / 60.0).abs() * 1e6);
    }
    errors.sort_by(f64::total_cmp);
    Round {
        errors,
        cpu_percent: cpu_seconds / seconds * 100.0,
        hz: FRAMES as f64 / seconds,
    }
}

/// One contender's rounds. Each figure is the median over them.
struct Results {
    contender: &'static Contender,
    rounds: Vec<Round>,
}

impl Results {
    fn median(&self, figure: impl Fn(&Round) -> f64) -> f64 {
        let mut figures: Vec<_> = self.rounds.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    }

    /// The error that `rank` others in a round are below.
    fn error(&self, rank: usize) -> f64 {
        self.median(|round| round.errors[rank])
    }

    fn error_percentile(&self, percent: usize) -> f64 {
        self.error(FRAMES * percent / 100)
    }

    fn cpu_percent(&self) -> f64 {
        self.median(|round| round.cpu_percent)
    }
}

/// The contenders take turns, so that a noisy spell of the machine's falls on all of them.
fn measure() -> Vec<Results> {
    let mut all = Vec::new();
    for contender in &CONTENDERS {
        all.push(Results {
            contender,
            rounds: Vec::new(),
        });
    }
    for _ in 0..ROUNDS {
        for results in &mut all {
            results.rounds.push(run_round(results.contender));
        }
    }
    all
}

/// Sets its flag when it is dropped, so even by a panic.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

fn spin_until_set(flag: &AtomicBool) {
    while !flag.load(Ordering::Relaxed) {
        std::hint::black_box(());
    }
}

fn measure_with_other_cores_busy() -> io::Result<Vec<Results>> {
    let cores = thread::available_parallelism()?.get();
    let done = AtomicBool::new(false);
    // The scope waits for its threads, so they must be stopped however it is left.
    Ok(thread::scope(|scope| {
        let _stop_spinning = SetOnDrop(&done);
        for _ in 1..cores {
            scope.spawn(|| spin_until_set(&done));
        }
        measure()
    }))
}

fn print_table(title: &str, all: &[Results]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "\n| {title} | p50 error, µs | p90 | p99 | CPU | rate, Hz |"
    )?;
    writeln!(out, "| --- | --- | --- | --- | --- | --- |")?;
    for results in all {
        let name = results.contender.name;
        let p50 = results.error_percentile(50);
        let p90 = results.error_percentile(90);
        let p99 = results.error_percentile(99);
        let cpu = results.cpu_percent();
        let hz = results.median(|round| round.hz);
        writeln!(
            out,
            "| {name} | {p50:.2} | {p90:.2} | {p99:.1} | {cpu:.1}% | {hz:.4} |"
        )?;
    }
    Ok(())
}

/// The error axis is logarithmic. These are its marks, each ten times the one before.
const DECADES: [&str; 6] = ["10 ns", "100 ns", "1 µs", "10 µs", "100 µs", "1 ms"];
const SMALLEST_ERROR_US: f64 = 0.01;
const LARGEST_ERROR_US: f64 = 1000.0;
// The plot's layout, in pixels.
const LEFT: f64 = 50.0;
const DECADE_WIDTH: f64 = 90.0;
const TOP: usize = 30;
const BOTTOM: usize = 250;
const LEGEND_TOP: usize = 60;
const LEGEND_LINE_HEIGHT: usize = 24;

#[allow(
    clippy::disallowed_methods,
    reason = "a plot is no part of a simulation"
)]
fn x_of_error(microseconds: f64) -> f64 {
    let error = microseconds.clamp(SMALLEST_ERROR_US, LARGEST_ERROR_US);
    LEFT + DECADE_WIDTH * (error / SMALLEST_ERROR_US).log10()
}

fn plot_axes(svg: &mut String) -> fmt::Result {
    writeln!(
        svg,
        r#"<rect width="760" height="290" fill="white"/><text x="50" y="18">Share of intervals within an error</text>"#
    )?;
    for (decade, label) in DECADES.iter().enumerate() {
        let x = LEFT + DECADE_WIDTH * decade as f64;
        write!(svg, r#"<path d="M{x} {TOP}V{BOTTOM}" stroke="silver"/>"#)?;
        writeln!(
            svg,
            r#"<text x="{x}" y="270" text-anchor="middle">{label}</text>"#
        )?;
    }
    writeln!(
        svg,
        r#"<text x="12" y="34">100%</text><text x="24" y="254">0%</text>"#
    )
}

fn plot_curve(svg: &mut String, results: &Results, legend_line: usize) -> fmt::Result {
    let color = results.contender.color;
    write!(svg, r#"<polyline points=""#)?;
    for rank in (1..FRAMES).step_by(2) {
        let x = x_of_error(results.error(rank));
        let y = BOTTOM - (BOTTOM - TOP) * (rank + 1) / FRAMES;
        write!(svg, "{x:.0},{y} ")?;
    }
    writeln!(svg, r#"" fill="none" stroke="{color}" stroke-width="2"/>"#)?;

    let name = results.contender.name.replace('`', "");
    let cpu = results.cpu_percent();
    let y = LEGEND_TOP + LEGEND_LINE_HEIGHT * legend_line;
    writeln!(
        svg,
        r#"<text x="520" y="{y}" fill="{color}">{name}, {cpu:.1}% CPU</text>"#
    )
}

fn plot(all: &[Results]) -> Result<String, fmt::Error> {
    let mut svg = String::new();
    write!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 290" "#
    )?;
    write!(svg, r#"font-family="sans-serif" font-size="12">"#)?;
    plot_axes(&mut svg)?;
    // The first curve is drawn last, so that it lies on top.
    for (index, results) in all.iter().enumerate().rev() {
        plot_curve(&mut svg, results, index)?;
    }
    writeln!(svg, "</svg>")?;
    Ok(svg)
}

fn main() -> Result<(), Box<dyn Error>> {
    // `cargo bench` passes flags of its own.
    let mut arguments = std::env::args().skip(1);
    let plot_file = arguments.find(|argument| !argument.starts_with('-'));

    let idle = measure();
    print_table("idle", &idle)?;
    if let Some(file) = plot_file {
        std::fs::write(file, plot(&idle)?)?;
    }

    let busy = measure_with_other_cores_busy()?;
    print_table("other cores busy", &busy)?;
    Ok(())
}
