//! A place to run the game: a home folder of its own, and a display if one is asked for.

use crate::process::{Process, output, succeed, wait_for, wait_until};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use tierce::graphics::Image;
use tierce::replay::Info;

/// What the game saves, from the home folder.
pub const OPTIONS: &str = "config/refrain/options.toml";
pub const VIDEO: &str = "config/refrain/video.toml";
pub const BINDINGS: &str = "config/refrain/bindings.toml";
pub const SCORES: &str = "data/refrain/scores.toml";
pub const REPLAYS: &str = "data/refrain/replays";
pub const SCREENSHOTS: &str = "data/refrain/screenshots";

/// Written by `count_frames.c`.
const FRAMES_SHOWN: &str = "frames-shown";

/// The screenshot key is ignored until the last screenshot's thread has ended, so it is pressed
/// again after this long. Much sooner, and a slow game would take two, the second of which would be
/// mistaken for a later one.
const SCREENSHOT_RETRY: Duration = Duration::from_secs(20);

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// An X server that draws into memory.
struct Display {
    /// For the variable `DISPLAY`.
    name: String,
    _server: Process,
}

impl Display {
    fn start() -> Self {
        // With `-displayfd`, it finds a free number, and prints that when it is ready.
        let printed = tempfile::NamedTempFile::new().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 700x700x24 -noreset -nolisten tcp".split(' '));
        xvfb.stdout(File::create(&printed).unwrap());
        xvfb.stderr(Stdio::null());
        let server = Process::spawn(&mut xvfb);

        let name = wait_for("Xvfb to start", || {
            let text = fs::read_to_string(&printed).unwrap();
            let number = text.strip_suffix('\n')?;
            Some(format!(":{number}"))
        });
        Self {
            name,
            _server: server,
        }
    }
}

/// Its methods take paths from the home folder, and arguments with spaces between them.
pub struct Desk {
    pub home: tempfile::TempDir,
    display: Option<Display>,
}

impl Desk {
    pub fn headless() -> Self {
        Self {
            home: tempfile::tempdir().unwrap(),
            display: None,
        }
    }

    pub fn with_display() -> Self {
        Self {
            display: Some(Display::start()),
            ..Self::headless()
        }
    }

    /// With a display, for a player whose title starts with its cursor on Arcade.
    pub fn of_returning_player() -> Self {
        let desk = Self::with_display();
        desk.write(OPTIONS, "has_met_lesson = true");
        desk
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.home.path().join(file)
    }

    /// A file that is missing reads as empty.
    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap_or_default()
    }

    pub fn read_toml(&self, file: &str) -> toml::Table {
        self.read(file).parse().unwrap()
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// What is in a folder, sorted. One that is missing is empty.
    pub fn files(&self, folder: &str) -> Vec<PathBuf> {
        let Ok(entries) = self.path(folder).read_dir() else {
            return Vec::new();
        };
        let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        files.sort();
        files
    }

    #[track_caller]
    pub fn wait_for_text(&self, file: &str, text: &str) {
        let what = format!("{text:?} in {file}");
        wait_until(&what, || self.read(file).contains(text));
    }

    #[track_caller]
    pub fn wait_for_replays(&self, count: usize) {
        let what = format!("{count} replays");
        wait_until(&what, || self.files(REPLAYS).len() == count);
    }

    /// Waits until a replay that is being recorded has this many more ticks than it has now.
    #[track_caller]
    pub fn wait_for_ticks(&self, replay: &str, more: u32) {
        let path = self.path(replay);
        let enough = ticks_in(&path) + more;
        wait_until("ticks in the recording", || ticks_in(&path) >= enough);
    }

    /// A program that sees only this desk's folders and display.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.home)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("SDL_VIDEODRIVER")
            .env("SDL_AUDIODRIVER", "dummy")
            .env("XDG_CONFIG_HOME", self.path("config"))
            .env("XDG_DATA_HOME", self.path("data"))
            .env("XDG_RUNTIME_DIR", self.home.path());
        if let Some(display) = &self.display {
            command.env("DISPLAY", &display.name);
        }
        command
    }

    pub fn game(&self, arguments: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_refrain-under-test"), arguments)
    }

    /// Runs the game to its end, checks its exit status, and returns all that it printed.
    #[track_caller]
    pub fn run(&self, status: i32, arguments: &str) -> String {
        let output = output(&mut self.game(arguments));
        let printed = output.stdout + &output.stderr;
        assert_eq!(output.status.code(), Some(status), "{arguments}: {printed}");
        printed
    }

    /// Starts the game, and returns once its window has the keyboard.
    pub fn start(&self, arguments: &str) -> Process {
        self.start_with_hooks(arguments, "")
    }

    /// As [`start`](Self::start), with C functions that take the place of its libraries' own.
    pub fn start_with_hooks(&self, arguments: &str, hooks: &str) -> Process {
        self.start_command(&mut self.game(arguments), hooks)
    }

    /// As [`start_with_hooks`](Self::start_with_hooks), with a command from [`game`](Self::game).
    pub fn start_command(&self, command: &mut Command, hooks: &str) -> Process {
        self.write("frames.c", include_str!("count_frames.c"));
        self.write("hooks.c", hooks);
        succeed(&mut self.command("cc", "-shared -fPIC -o hooks.so frames.c hooks.c -ldl"));
        let game = Process::spawn(command.env("LD_PRELOAD", self.path("hooks.so")));
        self.wait_for_a_whole_frame();

        let focus = format!("search --onlyvisible --pid {} windowfocus", game.id());
        wait_until("a window", || {
            let focusing = output(&mut self.command("xdotool", &focus));
            focusing.status.success()
        });
        self.wait_for_a_whole_frame();
        game
    }

    /// Waits for a frame that starts after this call, and so has read every key pressed before it.
    #[track_caller]
    fn wait_for_a_whole_frame(&self) {
        // The first to be shown may have started already.
        let enough = self.read(FRAMES_SHOWN).len() + 2;
        wait_until("a frame", || self.read(FRAMES_SHOWN).len() >= enough);
    }

    pub fn xdotool(&self, arguments: &str) {
        succeed(&mut self.command("xdotool", arguments));
    }

    pub fn xrandr(&self, arguments: &str) -> String {
        succeed(&mut self.command("xrandr", arguments)).stdout
    }

    /// Presses keys without waiting for the game, as the key that ends it needs.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 0 {keys}"));
    }

    /// Presses each key once the game has run a frame with the one before. So none is merged with
    /// another or reaches the wrong screen, however slow the machine is.
    #[track_caller]
    pub fn keys_in_turn(&self, keys: &str) {
        for key in keys.split_whitespace() {
            self.keys(key);
            self.wait_for_a_whole_frame();
        }
    }

    /// Takes one by the screenshot key, once every earlier key has been read.
    #[track_caller]
    pub fn screenshot(&self) -> Image {
        for file in self.files(SCREENSHOTS) {
            fs::remove_file(file).unwrap();
        }
        self.wait_for_a_whole_frame();
        self.keys("F12");
        let mut pressed = Instant::now();
        wait_for("a screenshot", || {
            if let Some(file) = self.files(SCREENSHOTS).first() {
                return Image::from_png(&fs::read(file).ok()?).ok();
            }
            if pressed.elapsed() > SCREENSHOT_RETRY {
                self.keys("F12");
                pressed = Instant::now();
            }
            None
        })
    }
}

/// A replay that does not exist yet has none.
fn ticks_in(replay: &Path) -> u32 {
    Info::read(replay).map_or(0, |info| info.ticks)
}
