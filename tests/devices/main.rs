//! A game that prints what the keyboard and the mouse do, for the tests in `program/input.rs`.
//!
//! Its title screen has a cursor for each of the keys 1 to 3. In `play` its view hides the cursor
//! and keeps it in the window.

use tierce::app::{Context, Flow, Screen};
use tierce::input::{Bindings, Controller, Cursor, CursorShape};
use tierce::prelude::*;

actions! {
    enum Act {
        Click = [Mouse::Left],
        Zoom = [Mouse::WheelUp],
    }
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Idle {
    ticks: u32,
}

impl Simulation for Idle {
    const ID: &str = "devices";
    type Action = Act;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), _seed: u64) -> Result<Self> {
        Ok(Self { ticks: 0 })
    }

    fn tick(&mut self, _tick: &mut Tick<Self>) {
        self.ticks += 1;
    }
}

struct AimingView;

impl View<Idle> for AimingView {
    fn draw(&mut self, _run: &Run<Idle>, _canvas: &mut Canvas) {}

    fn cursor(&self, _run: &Run<Idle>) -> Option<Cursor> {
        Some(Cursor::hidden().confined())
    }
}

struct Reporter {
    controller: Controller<Act>,
    cursor: Cursor,
    last_pointer: Vec2,
    zooms: u32,
}

impl Reporter {
    fn new(context: &mut Context) -> Result<Self> {
        Ok(Self {
            controller: Controller::new(&Bindings::default(), context.devices()),
            cursor: Cursor::default(),
            last_pointer: Vec2::ZERO,
            zooms: 0,
        })
    }

    fn report_frame(&mut self, context: &Context) {
        let devices = context.devices();
        for &control in devices.presses() {
            println!("{control} is called {};", devices.name_of(control));
        }
        if devices.pressed_label('q') {
            println!("quit by {};", devices.presses()[0]);
        }
        if devices.wheel() != 0 {
            println!("wheel {};", devices.wheel());
        }
        if let Some(place) = devices.click_position(Mouse::Left) {
            println!("click at {};", place.floor());
        }
        if devices.pointer() != self.last_pointer {
            self.last_pointer = devices.pointer();
            println!("pointer at {};", self.last_pointer.floor());
        }
    }

    fn report_tick(&mut self, context: &Context) {
        self.controller.update(context.devices());
        let input = self.controller.sample();
        if input.held(Act::Click) {
            println!("tick with a click at {};", input.pointer());
        }
        if input.held(Act::Zoom) {
            self.zooms += 1;
            println!("zoom {};", self.zooms);
        }
    }
}

impl Screen for Reporter {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        self.report_frame(context);
        self.report_tick(context);
        let devices = context.devices();
        if devices.pressed(Key::Digit1) {
            self.cursor = context.assets().cursor("picture.png", [4, 12])?;
        } else if devices.pressed(Key::Digit2) {
            self.cursor = Cursor::hidden();
        } else if devices.pressed(Key::Digit3) {
            self.cursor = Cursor::shape(CursorShape::Crosshair);
        }
        context.set_cursor(self.cursor.clone());
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x0000ff));
    }
}

fn main() -> ExitCode {
    App::new("Devices", |_| Ok(AimingView))
        .icon("picture.png")
        .title_screen(Reporter::new)
        .run()
}
