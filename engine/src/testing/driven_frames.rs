//! Tests of the runtime on a platform that calls for each frame, as a browser does.

use crate::app::App;
use crate::graphics::Canvas;
use crate::input::{Button, Key};
use crate::platform::{NullEvent, NullPlatform};
use crate::play::{Session, View};
use crate::runtime::{Context, Flow, Runtime, Screen};
use crate::storage::Store;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;
use tierce_core::Result;
use tierce_core::replay::Label;
use tierce_core::sim::{Run, Simulation, Tick};

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Idle(u8);

impl Simulation for Idle {
    const ID: &str = "idle";
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_: &(), _: u64) -> Result<Self> {
        Ok(Self(0))
    }

    fn tick(&mut self, _: &mut Tick<Self>) {}
}

struct Blank;

impl View<Idle> for Blank {
    fn draw(&mut self, _: &Run<Idle>, _: &mut Canvas) {}
}

/// What the screen has seen so far.
#[derive(Default)]
struct Seen {
    ticks: u32,
    elapsed: Duration,
    reasons_to_pause: u32,
    slowdown: f64,
}

/// Plays on whatever happens, and at half speed while S is held.
struct Playing {
    session: Session<Idle, Blank>,
    seen: Rc<RefCell<Seen>>,
}

impl Screen for Playing {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        if context.devices().held(Key::S) {
            context.scale_speed(0.5);
        }
        self.session.update(context)?;

        let mut seen = self.seen.borrow_mut();
        seen.ticks = self.session.run().ticks();
        seen.elapsed = context.elapsed();
        seen.reasons_to_pause += u32::from(context.lost_focus());
        seen.slowdown = self.session.slowdown();
        Ok(Flow::Stay)
    }

    fn draw(&mut self, _: &mut Canvas) {}
}

struct Page {
    runtime: Runtime,
    platform: NullPlatform,
    seen: Rc<RefCell<Seen>>,
}

impl Page {
    /// One that has run for a second.
    fn running(hz: u32) -> Self {
        let (game, launcher) = App::<Idle>::new("Idle", |_| Ok(Blank)).into_parts();
        let config = launcher.runtime_config(&game, Store::none());
        let mut platform = NullPlatform::new(config.layout, config.pacing.tick_rate);
        platform.call_for_frame(Duration::ZERO);

        let seen = Rc::<RefCell<Seen>>::default();
        let run = Run::new((), 1).unwrap();
        let screen = Playing {
            session: Session::new(run, Blank, Label::default(), None).unwrap(),
            seen: seen.clone(),
        };
        let first_screen = Box::new(|_: &mut Context| Ok(Box::new(screen) as Box<dyn Screen>));
        let mut runtime = Runtime::new(config, &mut platform, first_screen).unwrap();
        runtime.canvas.text_log = Some(String::new());

        let mut page = Self {
            runtime,
            platform,
            seen,
        };
        page.run(hz, 1);
        page
    }

    /// Returns how many ticks ran.
    fn frame(&mut self, gap: Duration) -> u32 {
        let before = self.seen.borrow().ticks;
        self.platform.call_for_frame(gap);
        self.runtime.frame(&mut self.platform).unwrap();
        self.seen.borrow().ticks - before
    }

    /// Returns how many ticks ran.
    fn run(&mut self, hz: u32, seconds: u32) -> u32 {
        let gap = Duration::from_secs(1) / hz;
        (0..hz * seconds).map(|_| self.frame(gap)).sum()
    }

    fn press(&mut self, key: Key) {
        self.platform.events.push(NullEvent::Press(key.into()));
    }
}

#[test]
fn a_run_has_its_true_speed_at_any_rate_of_frames() {
    for hz in [30, 60, 120, 144] {
        let mut page = Page::running(hz);
        assert!(page.run(hz, 5).abs_diff(300) <= 1, "at {hz} Hz");
        let seen = page.seen.borrow();
        assert_eq!(seen.elapsed, Duration::from_secs(1) / hz);
        assert_eq!(seen.reasons_to_pause, 0);
        assert!(seen.slowdown < 0.005, "at {hz} Hz");
    }
}

#[test]
fn slow_motion_and_frames_too_slow_to_catch_up_are_slowdown() {
    let mut page = Page::running(144);
    page.press(Key::S);
    assert!(page.run(144, 4).abs_diff(120) <= 1);
    assert!((page.seen.borrow().slowdown - 0.4).abs() < 0.01);

    let mut page = Page::running(6);
    assert_eq!(page.run(6, 20), 600);
    assert!((page.seen.borrow().slowdown - 0.5).abs() < 0.01);
}

#[test]
fn an_absence_is_a_reason_to_pause_and_neither_ticks_nor_slowdown() {
    for (milliseconds, is_reported) in [(40, true), (300, true), (60_000, true), (60_000, false)] {
        let mut page = Page::running(60);
        if is_reported {
            page.platform.events.push(NullEvent::Hide);
        }
        assert_eq!(page.frame(Duration::from_millis(milliseconds)), 0);
        assert_eq!(page.run(60, 1), 60);

        let seen = page.seen.borrow();
        assert_eq!(seen.reasons_to_pause, 1);
        assert!(seen.slowdown < 0.001, "after {milliseconds} ms");
    }
}

#[test]
fn the_panel_shows_the_rate_and_the_work() {
    let mut page = Page::running(144);
    page.platform.frame_cost = Duration::from_millis(2);
    page.press(Key::F3);
    page.run(144, 1);

    let text = page.runtime.canvas.text_log.as_deref().unwrap();
    assert!(text.contains("called for at 144.0 Hz"), "{text}");
    assert!(text.contains("work 2.00 ms"), "{text}");
}
