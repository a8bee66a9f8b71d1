//! Waiting and child processes, with a deadline on everything so that no test can hang.

use std::fs::{self, File};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// Many times what the longest wait takes on a slow and busy machine.
const PATIENCE: Duration = Duration::from_secs(120);

/// The pause between two looks doubles from the first to the last. So a short wait ends soon, and
/// a long one leaves the CPU to the game.
const FIRST_PAUSE: Duration = Duration::from_millis(1);
const LAST_PAUSE: Duration = Duration::from_millis(40);

/// Looks again and again until there is something, and fails at the deadline.
#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    let mut pause = FIRST_PAUSE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(pause);
        pause = LAST_PAUSE.min(pause * 2);
    }
}

/// As [`wait_for`], until something is true.
#[track_caller]
pub fn wait_until(what: &str, mut is_true: impl FnMut() -> bool) {
    wait_for(what, || is_true().then_some(()));
}

/// A child process. Dropping it kills it, so it never outlives a test that fails.
pub struct Process {
    child: Child,
    name: String,
}

impl Process {
    #[track_caller]
    pub fn spawn(command: &mut Command) -> Self {
        let name = command.get_program().display().to_string();
        match command.stdin(Stdio::null()).spawn() {
            Ok(child) => Self { child, name },
            Err(error) => panic!("{name}: {error}; `tests/run` installs what the tests need"),
        }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sends a signal by its name, such as `TERM`.
    #[track_caller]
    pub fn signal(&self, signal: &str) {
        let script = format!("kill -{signal} {}", self.id());
        succeed(Command::new("sh").args(["-c", &script]));
    }

    /// Ends it at once, as a crash would.
    pub fn kill(self) {
        drop(self);
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        let what = format!("{} to exit", self.name);
        wait_for(&what, || self.child.try_wait().unwrap())
    }

    /// Waits for it to exit by itself, and returns its exit status.
    #[track_caller]
    pub fn status(&mut self) -> i32 {
        self.wait().code().expect("a signal ended it")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // No process can refuse this signal, so the wait is short.
        if self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}

/// What a finished process left.
#[derive(Debug)]
pub struct Output {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

/// Runs a command to its end. It prints into files, since reading a pipe could block for ever.
#[track_caller]
pub fn output(command: &mut Command) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let stdout = folder.path().join("stdout");
    let stderr = folder.path().join("stderr");
    command.stdout(File::create(&stdout).unwrap());
    command.stderr(File::create(&stderr).unwrap());

    let status = Process::spawn(command).wait();
    Output {
        status,
        stdout: fs::read_to_string(stdout).unwrap(),
        stderr: fs::read_to_string(stderr).unwrap(),
    }
}

/// As [`output`], for a command that must succeed.
#[track_caller]
pub fn succeed(command: &mut Command) -> Output {
    let output = output(command);
    assert!(output.status.success(), "{command:?}: {output:?}");
    output
}
