//! Keyboard layouts, the mouse, the cursor and the icon, with the game in `tests/devices`.

use crate::desk::{Desk, assert_contains};
use crate::process::{Process, succeed, wait_until};
use std::fs::{self, File};
use tierce::graphics::{Color, Image};

/// What the game prints goes here.
const REPORT: &str = "report";

/// The X server's numbers for positions, named as on a US keyboard. xdotool would take a single
/// digit for a key's name.
const ESCAPE: &str = "09";
const Q: &str = "24";
const A: &str = "38";
const CAPS_LOCK: &str = "66";

const MAGENTA: Color = Color::hex(0xff00ff);
const BACKGROUND: Color = Color::hex(0x0000ff);

/// The game's window has its logical size, in the screen's top left corner.
struct Fixture {
    game: Process,
    desk: Desk,
}

impl Fixture {
    fn start(arguments: &str) -> Self {
        let desk = Desk::with_display();
        fs::create_dir(desk.path("assets")).unwrap();
        let picture = Image::from_fn(16, 16, |_, _| MAGENTA).unwrap();
        picture.save_png(desk.path("assets/picture.png")).unwrap();

        let mut command = desk.command(env!("CARGO_BIN_EXE_devices"), arguments);
        command.stdout(File::create(desk.path(REPORT)).unwrap());
        let game = desk.start_command(&mut command, "");
        desk.xdotool("getwindowfocus -f windowsize --sync 640 480");
        desk.xdotool("getwindowfocus -f windowmove 0 0");
        // The first key from xdotool gives the server the layout of xdotool's own keyboard.
        desk.keys_in_turn("F1");
        Self { game, desk }
    }

    fn run(&self, program: &str, arguments: &str) -> String {
        succeed(&mut self.desk.command(program, arguments)).stdout
    }

    /// All of it reaches the game in one frame.
    fn in_one_frame(&self, xdotool_arguments: &str) {
        self.game.signal("STOP");
        self.desk.xdotool(xdotool_arguments);
        self.game.signal("CONT");
    }

    #[track_caller]
    fn expect(&self, line: &str) {
        self.desk.wait_for_text(REPORT, &format!("{line};"));
    }

    /// The screen with its cursor.
    fn grab(&self) -> Image {
        let display = self.run("printenv", "DISPLAY");
        let arguments = format!("-v error -y -f x11grab -i {display} -frames:v 1 grab.png");
        self.run("ffmpeg", &arguments);
        Image::from_png(&fs::read(self.desk.path("grab.png")).unwrap()).unwrap()
    }

    /// How many pixels near (100, 100) the cursor covers.
    fn cursor_pixels(&self) -> usize {
        let screen = self.grab();
        let mut count = 0;
        for y in 60..140 {
            let row = (60..140).filter(|&x| screen.pixel(x, y) != BACKGROUND);
            count += row.count();
        }
        count
    }
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn keys_follow_the_layout_as_it_changes() {
    let fixture = Fixture::start("");
    let desk = &fixture.desk;
    fixture.run("setxkbmap", "fr");
    desk.keys_in_turn(&format!("{Q} {A}"));
    fixture.expect("Q is called A");
    fixture.expect("quit by A");
    assert!(!desk.read(REPORT).contains("quit by Q"));

    fixture.run("setxkbmap", "ru");
    desk.keys_in_turn(Q);
    fixture.expect("Q is called Й");
    fixture.expect("quit by Q");

    fixture.run("setxkbmap", "us -option caps:swapescape");
    desk.keys_in_turn(CAPS_LOCK);
    fixture.expect("Escape is called Escape");
    desk.keys_in_turn(ESCAPE);
    fixture.expect("CapsLock is called Caps Lock");
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn ten_notches_in_one_frame_are_ten_for_a_screen_and_for_ticks() {
    let fixture = Fixture::start("");
    fixture.in_one_frame("mousemove 100 100 click --repeat 10 --delay 0 4");
    fixture.expect("wheel 10");
    fixture.expect("zoom 10");
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn a_click_keeps_its_position_when_the_mouse_moves_on() {
    let fixture = Fixture::start("");
    // SDL drops the first click after the window has got the focus, if it comes very soon.
    fixture.desk.xdotool("mousemove 10 10 click 3");
    fixture.in_one_frame("mousemove 100 50 click 1 mousemove 300 200");
    fixture.expect("click at [100, 50]");
    fixture.expect("pointer at [300, 200]");
    // A simulation's pointer is the middle of the pixel, rounded.
    fixture.expect("tick with a click at [101, 51]");
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn the_pointer_is_true_after_the_window_has_changed_under_it() {
    let fixture = Fixture::start("");
    let desk = &fixture.desk;
    desk.xdotool("mousemove 200 150");
    fixture.expect("pointer at [200, 150]");
    desk.xdotool("getwindowfocus -f windowmove 50 20");
    fixture.expect("pointer at [150, 130]");
    desk.xdotool("mousemove 150 120");
    fixture.expect("pointer at [100, 100]");
    desk.xdotool("getwindowfocus -f windowsize 320 240");
    fixture.expect("pointer at [201, 201]");
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn the_window_has_its_icon_and_a_screen_sets_the_cursor() {
    let fixture = Fixture::start("");
    let desk = &fixture.desk;
    let window = fixture.run("xdotool", "getwindowfocus -f");
    let icon = fixture.run("xprop", &format!("-id {window} 32c _NET_WM_ICON"));
    assert_contains(&icon, &format!("= 16, 16, {}", 0xffff00ff_u32));

    desk.xdotool("mousemove 100 100");
    desk.keys_in_turn("1");
    wait_until("the picture", || fixture.cursor_pixels() == 16 * 16);
    let screen = fixture.grab();
    assert_eq!(screen.pixel(100 - 4, 100 - 12), MAGENTA);
    assert_eq!(screen.pixel(100 + 11, 100 + 3), MAGENTA);

    desk.keys_in_turn("2");
    wait_until("no cursor", || fixture.cursor_pixels() == 0);
    desk.keys_in_turn("3");
    wait_until("a crosshair", || {
        (1..256).contains(&fixture.cursor_pixels())
    });
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn a_view_keeps_the_cursor_in_the_window_until_the_game_is_paused() {
    let fixture = Fixture::start("play");
    let reach_for_corner = || fixture.run("xdotool", "mousemove 690 690 getmouselocation");
    wait_until("a grab", || reach_for_corner().starts_with("x:639 y:479 "));

    fixture.run("setxkbmap", "-option caps:swapescape");
    fixture.desk.keys_in_turn(CAPS_LOCK);
    wait_until("a pause", || reach_for_corner().starts_with("x:690 y:690 "));
}
