//! Real sockets.
//!
//! Each has a thread that receives and screens. If a frame did that, a flood would fill the system's
//! buffer between two frames, and the players' own packets would be dropped with the rest.

use super::interface::{Arrival, DEFAULT_PORT, Network, Socket};
use crate::net::wire::{Key, Screened};
use socket2::{Domain, Type};
use std::io;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How many authentic packets can wait for a frame: several seconds of play.
const AUTHENTIC_QUEUE: usize = 1024;
/// Those that anyone can forge wait apart, so that they never take an authentic one's room.
const FORGEABLE_QUEUE: usize = 4;
/// The longest that UDP carries. Windows reports a datagram that does not fit as an error.
const BUFFER_BYTES: usize = 1 << 16;
/// What the system is asked to hold while the thread is kept from running. It may grant less.
const SYSTEM_BUFFER_BYTES: usize = 4 << 20;
/// The thread looks this often whether it should end.
const READ_TIMEOUT: Duration = Duration::from_millis(50);
/// A frame waits no longer for room to send.
const WRITE_TIMEOUT: Duration = Duration::from_millis(1);

/// The machine's own network.
pub struct Udp;

impl Network for Udp {
    fn open(&self, address: SocketAddr, key: Key) -> io::Result<Box<dyn Socket>> {
        Ok(Box::new(ScreeningSocket::new(bind(address)?, key)?))
    }

    fn look_up(&self, name: &str) -> io::Result<Vec<SocketAddr>> {
        let addresses = if name.contains(':') {
            name.to_socket_addrs()?
        } else {
            (name, DEFAULT_PORT).to_socket_addrs()?
        };
        Ok(addresses.collect())
    }

    fn own_addresses(&self) -> Vec<IpAddr> {
        let mut addresses = Vec::new();
        // Without the list, the host's player is only not told what to pass on.
        for interface in if_addrs::get_if_addrs().unwrap_or_default() {
            if !interface.is_loopback() && !interface.is_link_local() {
                addresses.push(interface.ip());
            }
        }
        addresses.sort_by_key(IpAddr::is_ipv6);
        addresses
    }
}

fn bind(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = socket2::Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // Some systems refuse a size that they do not grant, and the default one works too.
    let _ = socket.set_recv_buffer_size(SYSTEM_BUFFER_BYTES);
    socket.set_read_timeout(Some(READ_TIMEOUT))?;
    socket.set_write_timeout(Some(WRITE_TIMEOUT))?;
    socket.bind(&address.into())?;
    Ok(socket.into())
}

struct Queued {
    from: SocketAddr,
    content: Screened,
    arrived: Instant,
}

/// What the thread has.
struct Screener {
    socket: Arc<UdpSocket>,
    key: Key,
    authentic: SyncSender<Queued>,
    forgeable: SyncSender<Queued>,
    is_closed: Arc<AtomicBool>,
}

impl Screener {
    fn run(self) {
        let mut buffer = vec![0; BUFFER_BYTES];
        while !self.is_closed.load(Ordering::Relaxed) {
            // The errors are the timeout and, on Windows, that an earlier datagram found nobody.
            if let Ok((length, from)) = self.socket.recv_from(&mut buffer)
                && let Some(content) = self.key.screen(&buffer[..length])
            {
                self.pass_on(from, content);
            }
        }
    }

    fn pass_on(&self, from: SocketAddr, content: Screened) {
        let queue = match content {
            Screened::Authentic(_) => &self.authentic,
            Screened::StrangersKnock(_) | Screened::WrongCode(_) => &self.forgeable,
        };
        // What finds its queue full is lost.
        let _ = queue.try_send(Queued {
            from,
            content,
            arrived: Instant::now(),
        });
    }
}

struct ScreeningSocket {
    socket: Arc<UdpSocket>,
    address: SocketAddr,
    authentic: Receiver<Queued>,
    forgeable: Receiver<Queued>,
    is_closed: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl ScreeningSocket {
    fn new(socket: UdpSocket, key: Key) -> io::Result<Self> {
        let address = socket.local_addr()?;
        let socket = Arc::new(socket);
        let (authentic_sender, authentic) = sync_channel(AUTHENTIC_QUEUE);
        let (forgeable_sender, forgeable) = sync_channel(FORGEABLE_QUEUE);
        let is_closed = Arc::new(AtomicBool::new(false));
        let screener = Screener {
            socket: Arc::clone(&socket),
            key,
            authentic: authentic_sender,
            forgeable: forgeable_sender,
            is_closed: Arc::clone(&is_closed),
        };
        let builder = thread::Builder::new().name("network".into());
        let thread = builder.spawn(move || screener.run())?;
        Ok(Self {
            socket,
            address,
            authentic,
            forgeable,
            is_closed,
            thread: Some(thread),
        })
    }
}

impl Socket for ScreeningSocket {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        let _ = self.socket.send_to(datagram, to);
    }

    fn receive(&mut self) -> Option<Arrival> {
        let authentic = self.authentic.try_recv();
        let queued = authentic.or_else(|_| self.forgeable.try_recv()).ok()?;
        Some(Arrival {
            from: queued.from,
            content: queued.content,
            age: queued.arrived.elapsed(),
        })
    }
}

/// It waits for the thread, so that the port can be used again at once.
impl Drop for ScreeningSocket {
    fn drop(&mut self) {
        self.is_closed.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
