//! A screen that reports what the devices do. F9 opens it; there F7 switches typing, F8 turns the
//! picture, and F4 and F6 change the cursor while they are held.

use tierce::app::{Context, Flow, Screen};
use tierce::input::{Action, Bindings, Control, Controller, Cursor};
use tierce::prelude::*;

/// The cursor, and the tab's icon.
pub const PICTURE: &str = "red over blue #1.png";

pub struct DeviceReporter {
    /// For two players, so that the first two pads can be told apart.
    controller: Controller<Button>,
    /// Everything that has ever been pressed.
    seen: Vec<Control>,
    wants_text: bool,
    frame: u32,
}

impl DeviceReporter {
    pub fn new(context: &Context) -> Self {
        let bindings = Bindings::default()
            .bind(1, Button::A, Key::F1)
            .analog(Button::Left);
        Self {
            controller: Controller::new(&bindings, context.devices()),
            seen: Vec::new(),
            wants_text: false,
            frame: 0,
        }
    }

    fn held_actions(&mut self, context: &Context) -> Vec<String> {
        self.controller.update(context.devices());
        let input = self.controller.sample();
        let mut held = Vec::new();
        for player in 0..2 {
            for &action in Button::ALL {
                let strength = input.player(player).strength(action);
                if strength > 0.0 {
                    held.push(format!("{player} {} {strength:.1}", action.name()));
                }
            }
        }
        held
    }

    /// One line of JSON.
    fn report(&mut self, context: &Context) {
        let devices = context.devices();
        self.seen.extend(devices.presses());
        self.seen.sort();
        self.seen.dedup();
        let pressed = names(devices.presses().iter());
        let held = names(self.seen.iter().filter(|&&control| devices.held(control)));
        let actions = self.held_actions(context);
        let pointer = devices.pointer().round().as_ivec2().to_array();
        let click = devices.click_position(Mouse::Left);
        let click: Vec<_> = click
            .iter()
            .map(|place| place.round().as_ivec2().to_array())
            .collect();
        self.frame += 1;
        log::warn!(
            r#"devices {{"frame": {}, "pressed": {pressed:?}, "held": {held:?}, "actions": {actions:?}, "pointer": {pointer:?}, "text": {:?}, "pads": {}, "isTouch": {}, "lostFocus": {}, "fullscreen": {}, "click": {click:?}, "wheel": {}, "nameOfZ": {:?}, "pressedQ": {}}}"#,
            self.frame,
            devices.text(),
            devices.pads(),
            devices.is_touch(),
            context.lost_focus(),
            context.video().fullscreen,
            devices.wheel(),
            devices.name_of(Key::Z).to_string(),
            devices.pressed_label('q'),
        );
    }
}

fn names<'a>(controls: impl Iterator<Item = &'a Control>) -> Vec<String> {
    controls.map(Control::to_string).collect()
}

impl Screen for DeviceReporter {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        self.report(context);
        if context.devices().pressed(Key::F7) {
            self.wants_text = !self.wants_text;
        }
        if self.wants_text {
            context.want_text();
        }
        if context.devices().held(Key::F4) {
            context.set_cursor(Cursor::hidden());
        }
        if context.devices().held(Key::F6) {
            context.set_cursor(context.assets().cursor(PICTURE, [0, 1])?);
        }
        if context.devices().pressed(Key::F8) {
            let mut video = context.video();
            video.turns += 1;
            context.set_video(video);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x203040));
    }
}
