//! A home folder of its own, and a display if it is asked for.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// Killed when it is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Process {
    pub fn signal(&self, signal: &str) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", self.0.id())])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn status(&mut self) -> i32 {
        wait_for("the program to exit", || self.0.try_wait().unwrap())
            .code()
            .unwrap()
    }
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let found = (0..3000).find_map(|_| {
        look().or_else(|| {
            std::thread::sleep(Duration::from_millis(40));
            None
        })
    });
    found.unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

pub struct Desk {
    pub home: tempfile::TempDir,
    display: Option<(String, Process)>,
}

impl Desk {
    pub fn headless() -> Self {
        Self {
            home: tempfile::tempdir().unwrap(),
            display: None,
        }
    }

    pub fn with_display() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 700x700x24 -noreset -nolisten tcp".split(' '));
        let mut xvfb = Process(
            xvfb.stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("`tests/run` installs Xvfb"),
        );
        let number = BufReader::new(xvfb.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            display: Some((format!(":{number}"), xvfb)),
            ..Self::headless()
        }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.home.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.path(file)).unwrap_or_default()
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        std::fs::write(self.path(file), contents).unwrap();
    }

    /// Sorted.
    pub fn files(&self, folder: &str) -> Vec<PathBuf> {
        let mut files: Vec<_> = self
            .path(folder)
            .read_dir()
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path())
            .collect();
        files.sort();
        files
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.home);
        command
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("SDL_VIDEODRIVER")
            .env("SDL_AUDIODRIVER", "dummy");
        command
            .env("XDG_CONFIG_HOME", self.path("config"))
            .env("XDG_DATA_HOME", self.path("data"))
            .env("XDG_RUNTIME_DIR", self.path(""));
        command.envs(self.display.iter().map(|(name, _)| ("DISPLAY", name)));
        command
    }

    pub fn game(&self, arguments: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_refrain-under-test"), arguments)
    }

    /// Checks the exit status, and returns all that was printed.
    #[track_caller]
    pub fn run(&self, status: i32, arguments: &str) -> String {
        let output = self.game(arguments).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}: {printed}");
        printed
    }

    /// Returns once its window has the keyboard.
    pub fn start(&self, arguments: &str) -> Process {
        let game = Process(self.game(arguments).spawn().unwrap());
        let focus = format!("search --onlyvisible --pid {} windowfocus", game.0.id());
        wait_for("a window", || {
            self.command("xdotool", &focus)
                .output()
                .unwrap()
                .status
                .success()
                .then_some(())
        });
        self.screenshot();
        game
    }

    pub fn xdotool(&self, arguments: &str) {
        assert!(
            self.command("xdotool", arguments)
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn xrandr(&self, arguments: &str) -> String {
        let output = self.command("xrandr", arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Presses each key in a frame of its own, or near enough.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 120 {keys}"));
    }

    /// By the screenshot key. It also shows that every earlier key has been read.
    pub fn screenshot(&self) -> tierce::graphics::Image {
        let folder = "data/refrain/screenshots";
        self.files(folder)
            .iter()
            .for_each(|file| std::fs::remove_file(file).unwrap());
        wait_for("a screenshot", || {
            self.files(folder).is_empty().then(|| self.keys("F12"));
            tierce::graphics::Image::from_png(&std::fs::read(self.files(folder).first()?).ok()?)
                .ok()
        })
    }
}
