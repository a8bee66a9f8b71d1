//! Uses the game as a person does: by reading the screen and pressing things.

use refrain::rules::v2::lives::DEAF_TICKS;
use std::time::Duration;
use tierce::input::Control;
use tierce::prelude::*;
use tierce::testing::Harness;

/// No test waits for more frames than this.
const MOST_FRAMES: u32 = 2000;
/// A frame this long has four ticks, one fewer than the most that the engine catches up on.
pub const FOUR_TICKS: Duration = Duration::from_millis(66);

pub const OFFER: &str = "C O N T I N U E ?";

pub struct Player {
    pub game: Harness,
}

impl Player {
    pub fn new(game: Harness) -> Self {
        let mut player = Self { game };
        player.wait(2);
        player
    }

    pub fn wait(&mut self, frames: u32) {
        self.game.frames(frames).unwrap();
    }

    /// Waits for a second of the simulated clock, however many frames that is.
    pub fn wait_a_second(&mut self) {
        let mut waited = Duration::ZERO;
        self.wait(1);
        let is_done = |game: &mut Harness| {
            waited += game.context().elapsed();
            waited >= Duration::from_secs(1)
        };
        self.game.run_until(MOST_FRAMES, is_done).unwrap();
    }

    pub fn tap(&mut self, control: impl Into<Control>) {
        self.game.tap(control).unwrap();
    }

    pub fn tap_times(&mut self, control: impl Into<Control> + Copy, times: usize) {
        for _ in 0..times {
            self.tap(control);
        }
    }

    /// Also waits for a frame, in which a screen that the click has opened lists its rows.
    pub fn click(&mut self, position: Vec2) {
        self.game.click(position).unwrap();
        self.wait(1);
    }

    pub fn hold(&mut self, control: impl Into<Control> + Copy, frames: u32) {
        self.game.press(control);
        self.wait(frames);
        self.game.release(control);
    }

    pub fn type_text(&mut self, text: &str) {
        self.game.type_text(text).unwrap();
    }

    /// Moves a menu's cursor from the row `from` to the row `to`. `rows` are the menu's labels.
    pub fn move_cursor(&mut self, rows: &[&str], from: &str, to: &str) {
        let index = |label: &str| rows.iter().position(|row| *row == label).unwrap();
        self.assert_shows(to);
        let steps = (rows.len() + index(to) - index(from)) % rows.len();
        self.tap_times(Key::Down, steps);
    }

    /// Picks a row of a menu whose cursor is on its first.
    pub fn pick(&mut self, rows: &[&str], label: &str) {
        self.move_cursor(rows, rows[0], label);
        self.tap(Key::Enter);
    }

    /// Lets the game run until it shows `text`. It draws few frames on the way, which is quicker.
    pub fn wait_for(&mut self, text: &str) {
        self.game.set_frame_cost(FOUR_TICKS);
        let shows = |game: &mut Harness| game.text().contains(text);
        self.game.run_until(MOST_FRAMES, shows).unwrap();
        self.game.set_frame_cost(Duration::ZERO);
        self.wait(2);
    }

    /// Waits until the browser has a verdict for every replay. They come from a real thread.
    pub fn wait_for_verdicts(&mut self) {
        let is_done = |game: &mut Harness| {
            std::thread::sleep(Duration::from_millis(30));
            !game.text().contains('…')
        };
        self.game.run_until(MOST_FRAMES, is_done).unwrap();
    }

    /// Waits until the offer of a continue takes an answer.
    pub fn wait_for_the_offer(&mut self) {
        self.wait_for(OFFER);
        self.wait(DEAF_TICKS.into());
    }

    pub fn turn_the_continue_down(&mut self) {
        self.wait_for_the_offer();
        self.tap(Key::X);
    }

    pub fn shows(&self, text: &str) -> bool {
        self.game.text().contains(text)
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(self.shows(text), "no {text:?} in:\n{}", self.game.text());
    }

    #[track_caller]
    pub fn assert_hides(&self, text: &str) {
        assert!(!self.shows(text), "{text:?} in:\n{}", self.game.text());
    }

    /// The text that was drawn just after a label: a row's value, or a number in a panel.
    #[track_caller]
    pub fn value_of(&self, label: &str) -> &str {
        let text = self.game.text();
        let mut lines = text.lines().skip_while(|line| *line != label);
        match lines.nth(1) {
            Some(value) => value,
            None => panic!("no {label:?} in:\n{text}"),
        }
    }

    pub fn score(&self) -> i64 {
        self.value_of("SCORE").replace(',', "").parse().unwrap()
    }

    /// Closes the window.
    pub fn quit(self) {
        self.game.close().unwrap();
    }
}

/// From Arcade, where the cursor starts for a player who has met the lesson, and round to the top.
pub const TITLE: [&str; 11] = [
    "Arcade",
    "Duet",
    "Puzzles",
    "Endless",
    "Practice",
    "Replays",
    "High scores",
    "How to play",
    "Options",
    "Quit",
    "Lesson",
];
pub const OPTIONS: [&str; 11] = [
    "Name",
    "Keys and pad",
    "Music",
    "Sounds",
    "Fullscreen",
    "Rotation",
    "Pacing",
    "Low latency",
    "Deliberate slowdown",
    "Less flash and shake",
    "Back",
];
pub const ARCADE: [&str; 4] = ["Start", "Difficulty", "Ship", "Race your best"];
pub const DUET: [&str; 8] = [
    "Start",
    "Difficulty",
    "Ship",
    "Player two",
    "Second ship",
    "Mode",
    "Host",
    "Join",
];
pub const PAUSE: [&str; 4] = ["Go on", "Start again", "Options", "Leave"];
pub const RESULT: [&str; 3] = ["Play again", "Watch the replay", "Leave"];
