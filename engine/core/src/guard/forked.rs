//! A worker in a forked child, as its parent sees it.
//!
//! A child that another thread forks meanwhile inherits this one's socket. So the end of the stream
//! means nothing: packets carry their length, and only `waitpid` says that the child has ended.

use super::child::{self, Length};
use super::runaway::Cause;
use super::work::{POLL, Polled, Work};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::{ptr, thread};

/// The standard library takes a lock when a thread starts or ends. If another thread holds it at
/// the moment of the fork, the child can never start its own, and must be replaced. The first child
/// is given this many polls to greet, and each later one twice as many as the last.
const POLLS_TO_GREET: u32 = 20;

/// The last of them is given about 25 seconds.
const MOST_FORKS: u32 = 8;

/// Dropping it kills the child.
pub(super) struct Worker {
    pid: libc::pid_t,
    socket: UnixStream,
    /// What has been read of the packets to come.
    received: Vec<u8>,
    /// How the child ended, once it has been waited for.
    end: Option<Cause>,
}

impl Worker {
    pub fn start(work: Work, memory_bytes: u64) -> io::Result<Self> {
        let parent = std::process::id();
        for earlier_forks in 0..MOST_FORKS {
            let (socket, childs_socket) = UnixStream::pair()?;
            socket.set_read_timeout(Some(POLL))?;
            // SAFETY: the child never returns into the caller's code. It uses the allocator and
            // starts threads, which the C libraries of Linux and macOS allow after a fork. Any other
            // lock that a lost thread holds can only block it, and then it is killed.
            let pid = unsafe { libc::fork() };
            if pid < 0 {
                return Err(io::Error::last_os_error());
            }
            if pid == 0 {
                child::live(work, childs_socket, parent, memory_bytes);
            }
            drop(childs_socket);
            let mut worker = Self {
                pid,
                socket,
                received: Vec::new(),
                end: None,
            };
            if worker.is_greeted(POLLS_TO_GREET << earlier_forks)? {
                return Ok(worker);
            }
        }
        Err(io::Error::other("a process for the game did not start"))
    }

    /// If it is, the child is told to begin. One that is replaced has thus never made the pulse beat.
    fn is_greeted(&mut self, polls: u32) -> io::Result<bool> {
        for _ in 0..polls {
            match self.poll()? {
                Polled::Packet(_) => return self.socket.write_all(&[0]).map(|()| true),
                Polled::Ended(_) => break,
                Polled::Nothing => {}
            }
        }
        Ok(false)
    }

    pub fn poll(&mut self) -> io::Result<Polled> {
        loop {
            if let Some(packet) = self.take_packet() {
                return Ok(Polled::Packet(packet));
            }
            if !self.read_more()? {
                break;
            }
        }
        if let Some(cause) = &self.end {
            return Ok(Polled::Ended(cause.clone()));
        }
        // It may have written more just before it ended, so only the next poll tells of this.
        self.end = self.find_end();
        Ok(Polled::Nothing)
    }

    fn take_packet(&mut self) -> Option<Vec<u8>> {
        let (length, rest) = self.received.split_first_chunk()?;
        let packet = rest.get(..Length::from_ne_bytes(*length))?.to_vec();
        self.received.drain(..size_of::<Length>() + packet.len());
        Some(packet)
    }

    /// Says whether anything came within the time of a poll.
    fn read_more(&mut self) -> io::Result<bool> {
        let mut buffer = [0; 1 << 14];
        let count = match self.socket.read(&mut buffer) {
            Ok(count) => count,
            Err(error) => match error.kind() {
                ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted => {
                    return Ok(false);
                }
                _ => return Err(error),
            },
        };
        if count == 0 && self.end.is_none() {
            thread::sleep(POLL);
        }
        self.received.extend_from_slice(&buffer[..count]);
        Ok(count > 0)
    }

    fn find_end(&self) -> Option<Cause> {
        let mut status = 0;
        // SAFETY: `status` is a place for an integer.
        match unsafe { libc::waitpid(self.pid, &mut status, libc::WNOHANG) } {
            0 => None,
            // A program that ignores `SIGCHLD` is not told how its children end.
            -1 => Some(Cause::Death("its process ended".into())),
            _ => Some(child::cause_of_end(ExitStatus::from_raw(status))),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if self.end.is_some() {
            return;
        }
        // SAFETY: the child has not been waited for, so the number is still its own.
        unsafe { libc::kill(self.pid, libc::SIGKILL) };
        // SAFETY: the status may be null.
        while unsafe { libc::waitpid(self.pid, ptr::null_mut(), 0) } == -1
            && io::Error::last_os_error().kind() == ErrorKind::Interrupted
        {}
    }
}
