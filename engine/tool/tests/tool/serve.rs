//! `serve`, on a port of the loopback address that the system chooses.

use crate::support::{Sandbox, fails_saying};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Far longer than the stand-in takes to build on a busy machine.
const PATIENCE: Duration = Duration::from_secs(300);

struct Server(Child);

impl Server {
    /// The address in the first line that it prints.
    fn address(&mut self) -> SocketAddr {
        let printed = BufReader::new(self.0.stdout.take().unwrap());
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(printed.lines().next()));
        let line = receiver.recv_timeout(PATIENCE).unwrap().unwrap().unwrap();
        line.split('/').nth(2).unwrap().parse().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

fn request(address: SocketAddr, line: &str) -> String {
    let mut connection = TcpStream::connect(address).unwrap();
    connection.set_read_timeout(Some(PATIENCE)).unwrap();
    write!(connection, "{line} HTTP/1.1\r\nHost: {address}\r\n\r\n").unwrap();
    let mut response = Vec::new();
    connection.read_to_end(&mut response).unwrap();
    String::from_utf8_lossy(&response).into_owned()
}

#[test]
fn it_serves_the_site_and_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.write("game/assets/a b+é.png", "art");
    let mut tool = sandbox.tool("serve --debug --port 0");
    let mut server = Server(tool.stdout(Stdio::piped()).spawn().unwrap());
    let address = server.address();
    assert_eq!(address.ip().to_string(), "127.0.0.1");
    let _idle: Vec<TcpStream> = (0..8)
        .map(|_| TcpStream::connect(address).unwrap())
        .collect();

    for (path, media_type) in [
        ("/", "text/html"),
        ("/?replay=a/b.replay", "text/html"),
        ("/tierce/page.js", "text/javascript"),
        ("/game_bg.wasm", "application/wasm\r\n"),
        ("/game.json", "application/json"),
    ] {
        let response = request(address, &format!("GET {path}"));
        assert!(response.starts_with("HTTP/1.1 200"), "{path}");
        let header = format!("Content-Type: {media_type}");
        assert!(response.contains(&header), "{path}");
        assert!(response.contains("Cache-Control: no-store"), "{path}");
    }

    let body = request(address, "GET /assets/a%20b+%C3%A9.png");
    assert!(body.ends_with("\r\n\r\nart"), "{body}");
    let head = request(address, "HEAD /assets/a%20b+%C3%A9.png");
    assert!(head.contains("Content-Length: 3\r\n"), "{head}");
    assert_eq!(format!("{head}art"), body);

    for path in ["/Cargo.toml", "/assets/../Cargo.toml", "/%2e%2e/", "/%ff"] {
        let response = request(address, &format!("GET {path}"));
        assert!(response.starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn a_busy_port_is_refused_before_the_build() {
    let sandbox = Sandbox::new();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let mut tool = sandbox.tool(&format!("serve --port {port}"));
    fails_saying(&mut tool, &[&format!("port {port}"), "--port"]);
    assert!(!sandbox.has("game/target/wasm32-unknown-unknown"));
}
