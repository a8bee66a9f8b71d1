//! A process that hosts or joins.

use crate::desk::{Desk, assert_contains};
use crate::process::{Process, output, wait_for};
use std::fs::{self, File};
use std::net::SocketAddr;
use std::process::Command;
use tempfile::NamedTempFile;

pub const REFRAIN: &str = env!("CARGO_BIN_EXE_refrain-under-test");
pub const FAULTY: &str = env!("CARGO_BIN_EXE_faulty");

pub struct Player {
    pub process: Process,
    printed: NamedTempFile,
}

impl Player {
    /// With no window.
    pub fn start(command: &mut Command) -> Self {
        Self::in_window(command.arg("--headless"))
    }

    pub fn in_window(command: &mut Command) -> Self {
        let printed = NamedTempFile::new().unwrap();
        let file = File::create(&printed).unwrap();
        command.stdout(file.try_clone().unwrap()).stderr(file);
        Self {
            process: Process::spawn(command),
            printed,
        }
    }

    /// Hosts on a free port of IPv4's loopback address.
    pub fn host(desk: &Desk, program: &str, options: &str) -> Self {
        let arguments = format!("host --listen 127.0.0.1:0 {options}");
        Self::start(&mut desk.command(program, &arguments))
    }

    /// Starts a guest with the command that this host has printed.
    pub fn invite(&self, desk: &Desk, program: &str, options: &str) -> Self {
        Self::start(&mut self.join_command(desk, program, options))
    }

    pub fn join_command(&self, desk: &Desk, program: &str, options: &str) -> Command {
        let command = self.line_after("to join, run: ").replace('"', "");
        let (_hosts_program, arguments) = command.split_once(' ').unwrap();
        desk.command(program, &format!("{arguments} {options}"))
    }

    /// Where this host listens.
    pub fn address(&self) -> SocketAddr {
        self.line_after("listening on ").parse().unwrap()
    }

    pub fn printed(&self) -> String {
        fs::read_to_string(&self.printed).unwrap()
    }

    /// Waits for a line that has this text, and returns the rest of it.
    #[track_caller]
    pub fn line_after(&self, text: &str) -> String {
        wait_for(text, || {
            let printed = self.printed();
            let (_, rest) = printed.split_once(text)?;
            Some(rest.split_once('\n')?.0.to_owned())
        })
    }

    /// Waits for it to exit, and checks its status and a part of what it has printed.
    #[track_caller]
    pub fn exits(&mut self, status: i32, text: &str) {
        let found = self.process.wait();
        let printed = self.printed();
        assert_eq!(found.code(), Some(status), "{printed}");
        assert_contains(&printed, text);
    }
}

/// What `verify --json` says of a replay, whose exit status must be this.
#[track_caller]
pub fn verify(desk: &Desk, program: &str, replay: &str, status: i32) -> serde_json::Value {
    let output = output(&mut desk.command(program, &format!("verify --json {replay}")));
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    serde_json::from_str(&output.stdout).unwrap()
}

/// Checks that `host.replay` and `guest.replay` verify and end alike, and returns the first's report.
#[track_caller]
pub fn verify_both(desk: &Desk, program: &str) -> serde_json::Value {
    let host = verify(desk, program, "host.replay", 0);
    let guest = verify(desk, program, "guest.replay", 0);
    assert!(host["hash"].is_string());
    assert_eq!(host["hash"], guest["hash"]);
    assert_eq!(host["ticks"], guest["ticks"]);
    host
}
