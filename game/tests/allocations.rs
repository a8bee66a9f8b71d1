//! A whole steady frame allocates nothing: input, tick, recording, sounds, view, HUD and drawing.
//!
//! A frame is not steady if it shows a glyph for the first time, brings in a boss, or keeps a copy
//! of the state, as practice does for rewinding and a ghost does for seeking.

use refrain::autopilot::steer;
use refrain::content::Content;
use refrain::rules::{Act, Event, Game, Mode, Part, Partner, Plan, Room, ShipKind};
use refrain::view::GameView;
use std::alloc::{self, GlobalAlloc, System};
use std::cell::{Cell, RefCell};
use std::path::Path;
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen, Store};
use tierce::prelude::*;
use tierce::testing::Harness;

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct CountingAllocator;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: alloc::Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: alloc::Layout) {
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// How many times this thread allocates during `work`. Growing a buffer counts too.
fn allocations(work: impl FnOnce()) -> u64 {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

/// The number that the panel shows under a label.
fn number_under(game: &Harness, label: &str) -> i64 {
    let mut lines = game.text().lines().skip_while(|line| *line != label);
    lines.nth(1).unwrap().replace(',', "").parse().unwrap()
}

/// Fires, and sways from side to side. Returns how often that allocated.
fn fight(game: &mut Harness, frames: u32) -> u64 {
    game.press(Key::Z);
    let mut count = 0;
    for frame in 0..frames {
        match frame % 40 {
            0 => game.press(Key::Left),
            10 => game.release(Key::Left),
            20 => game.press(Key::Right),
            30 => game.release(Key::Right),
            _ => {}
        }
        count += allocations(|| game.frame().unwrap());
    }
    game.release(Key::Z);
    count
}

/// Starts a game that is recorded into `folder`.
fn play(folder: &Path, options: &[(&str, &str)]) -> Harness {
    let store = Store::in_folder(folder);
    let mut game = Harness::play(refrain::app(), store, 1, options).unwrap();
    game.frame().unwrap();
    game
}

fn assert_steady(mut game: Harness, folder: &Path, frames: u32) {
    let score = number_under(&game, "SCORE");
    let grazes = number_under(&game, "GRAZES");
    assert_eq!(fight(&mut game, frames), 0);
    assert!(number_under(&game, "SCORE") > score);
    assert!(number_under(&game, "GRAZES") > grazes);
    game.close().unwrap();
    assert!(folder.join("replays").exists());
}

#[test]
fn frames_of_waves_allocate_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = play(folder.path(), &[("difficulty", "easy")]);
    // At first buffers grow, and each glyph is made when it is first shown.
    assert!(fight(&mut game, 400) > 0, "nothing is being counted");
    assert_steady(game, folder.path(), 400);
}

#[test]
fn frames_of_a_boss_fight_allocate_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = play(folder.path(), &[("mode", "endless")]);
    // A first attempt shows every glyph that the fight needs.
    fight(&mut game, 800);
    for key in [Key::Escape, Key::Down, Key::Enter] {
        game.tap(key).unwrap();
    }
    // The boss enters, which copies it from the setup.
    fight(&mut game, 280);
    assert_steady(game, folder.path(), 440);
}

/// A showing draws only so seldom, to be cheap. The wait after a hit is longer than this.
const TICKS_PER_FRAME: u32 = 10;

/// What the view did in the second of two showings of one run.
#[derive(Default)]
struct SecondShowing {
    allocations: u64,
    events: Vec<Event>,
}

/// Shows the start of a run twice. The first showing makes the glyphs and grows the buffers.
struct Showing {
    run: Run<Game>,
    pilot: fn(&Run<Game>) -> Input<Act>,
    ticks: u32,
    view: GameView,
    second: Rc<RefCell<SecondShowing>>,
}

impl Screen for Showing {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        if self.run.ticks() >= self.ticks {
            self.run = self.run.restart(self.run.seed())?;
            self.view.reset(&self.run);
            self.second.take();
        }
        let mut second = self.second.borrow_mut();
        for _ in 0..TICKS_PER_FRAME {
            self.run.step((self.pilot)(&self.run));
            second.allocations += allocations(|| self.view.tick(&self.run, context.audio()));
            second.events.extend_from_slice(self.run.events());
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.second.borrow_mut().allocations += allocations(|| self.view.draw(&self.run, canvas));
    }
}

fn show_twice(plan: Plan, pilot: fn(&Run<Game>) -> Input<Act>, ticks: u32) -> SecondShowing {
    let setup = Content::load(&refrain::assets()).unwrap().setup(plan);
    let second = Rc::new(RefCell::default());
    let showing = Showing {
        run: Run::new(setup, 1).unwrap(),
        pilot,
        ticks,
        view: GameView::new().unwrap(),
        second: Rc::clone(&second),
    };
    let mut game = Harness::show(refrain::app(), Store::none(), |_| Ok(showing)).unwrap();
    game.frames(2 * ticks / TICKS_PER_FRAME).unwrap();
    second.take()
}

fn duet_against_a_boss() -> Plan {
    Plan {
        mode: Mode::Practice {
            stage: 0,
            part: Part::Phase(1),
        },
        ship: ShipKind::Inversion,
        partner: Some(Partner {
            ship: ShipKind::Retrograde,
            is_recorded: false,
        }),
        ..Plan::default()
    }
}

#[test]
fn showing_a_duet_and_its_echoes_allocates_nothing() {
    let shown = show_twice(duet_against_a_boss(), steer, 700);
    assert_eq!(shown.allocations, 0);
    let has = |is_it: fn(&Event) -> bool| shown.events.iter().any(is_it);
    assert!(has(|event| matches!(
        event,
        Event::Refrain { player: 1, .. }
    )));
    assert!(has(|event| matches!(event, Event::Absorbed { .. })));
    assert!(has(|event| matches!(event, Event::Crossfire { .. })));
}

#[test]
fn showing_a_hit_a_wreck_and_a_fallen_partner_allocates_nothing() {
    let shown = show_twice(duet_against_a_boss(), |_| Input::default(), 800);
    assert_eq!(shown.allocations, 0);
    let is_miss = |event: &Event| matches!(event, Event::Missed(_));
    assert!(shown.events.iter().any(is_miss));
}

#[test]
fn showing_rooms_with_plates_pedals_notes_and_fences_allocates_nothing() {
    let puzzles = Content::load(&refrain::assets()).unwrap().puzzles;
    let has_pedal = |room: &Room| room.fences.iter().any(|fence| fence.pedal.is_some());
    let firsts = [
        puzzles.iter().position(has_pedal),
        puzzles.iter().position(|room| !room.plates.is_empty()),
        puzzles.iter().position(|room| !room.notes.is_empty()),
        puzzles.iter().position(|room| !room.bars.is_empty()),
    ];
    for first in firsts {
        let index = first.unwrap() as u8;
        let plan = Plan {
            mode: Mode::Puzzle { index },
            ..Plan::default()
        };
        let shown = show_twice(plan, |_| Input::default(), 200);
        assert_eq!(shown.allocations, 0, "puzzle {}", index + 1);
    }
}

#[test]
fn frames_of_the_menus_allocate_nothing() {
    let mut game = Harness::start(refrain::app(), Store::none()).unwrap();
    // Each row of the title but the first, which is the lesson, and the last, which quits.
    for row in 1..10 {
        game.tap(Key::Down).unwrap();
        game.tap(Key::Enter).unwrap();
        game.frames(3).unwrap();
        assert_eq!(allocations(|| game.frames(5).unwrap()), 0, "row {row}");
        game.tap(Key::Escape).unwrap();
    }
}

#[test]
fn frames_of_entering_a_name_and_of_the_controls_allocate_nothing() {
    let mut game = Harness::start(refrain::app(), Store::none()).unwrap();
    let to_name = [Key::Up, Key::Up, Key::Enter, Key::Enter].as_slice();
    let to_controls = [Key::Escape, Key::Down, Key::Enter].as_slice();
    for (keys, text) in [(to_name, "[P]LAYER"), (to_controls, "KEYS AND PAD")] {
        for &key in keys {
            game.tap(key).unwrap();
        }
        game.frames(3).unwrap();
        assert!(game.text().contains(text));
        assert_eq!(allocations(|| game.frames(5).unwrap()), 0, "{text}");
    }
}

#[test]
fn the_autopilot_allocates_nothing() {
    let plan = Plan {
        mode: Mode::Practice {
            stage: 0,
            part: Part::Phase(0),
        },
        ..Plan::default()
    };
    let setup = Content::load(&refrain::assets()).unwrap().setup(plan);
    let mut run = Run::<Game>::new(setup, 1).unwrap();
    for _ in 0..400 {
        let mut input = Input::default();
        assert_eq!(allocations(|| input = steer(&run)), 0);
        run.step(input);
    }
    assert!(!run.state().bullets.is_empty());
}

#[test]
fn rolling_back_and_hashing_allocate_nothing() {
    let plan = Plan {
        mode: Mode::Practice {
            stage: 0,
            part: Part::Phase(1),
        },
        ..Plan::default()
    };
    let setup = Content::load(&refrain::assets()).unwrap().setup(plan);
    let mut run = Run::<Game>::new(setup, 1).unwrap();
    for _ in 0..300 {
        run.step(steer(&run));
    }
    assert!(run.state().fight.is_some() && !run.state().bullets.is_empty());
    let saved = run.clone();

    let mut play_from_saved = || {
        run.clone_from(&saved);
        for _ in 0..60 {
            run.step(steer(&run));
            run.hash().unwrap();
        }
        run.hash().unwrap()
    };
    // The first time, buffers grow.
    let expected = play_from_saved();
    let mut hash = 0;
    assert_eq!(allocations(|| hash = play_from_saved()), 0);
    assert_eq!(hash, expected);
}
