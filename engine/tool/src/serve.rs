//! `cargo tierce serve`: builds the web version, and serves it to this computer alone.
//!
//! The site is served from memory, so no address can reach a file that is not part of it. Each
//! connection has a thread and gets one answer, so a browser's idle ones never hold up the rest.

use crate::console;
use crate::project::Project;
use crate::ship::contents::Contents;
use crate::ship::web;
use anyhow::{Context, Result};
use percent_encoding::percent_decode_str;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

/// Cookies of other programs on this computer come with every request, so there is room for many.
const MAX_REQUEST_BYTES: u64 = 1 << 20;
/// A browser opens connections that it may never use.
const PATIENCE: Duration = Duration::from_secs(300);

pub fn run(project: &Project, port: u16) -> Result<()> {
    // First, so that a busy port is refused before the build.
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    let site = &web::site(project)?;
    let address = listener.local_addr()?;
    console::say(&format!("Play at http://{address}/ and stop with Ctrl+C."))?;

    thread::scope(|scope| {
        for connection in listener.incoming().flatten() {
            // An error here means that the browser has gone, which is its right.
            scope.spawn(move || answer(&connection, site).ok());
        }
    });
    Ok(())
}

struct Response<'a> {
    status: &'static str,
    media_type: &'static str,
    body: &'a [u8],
}

impl Response<'_> {
    fn error(status: &'static str) -> Self {
        Self {
            status,
            media_type: "text/plain",
            body: status.as_bytes(),
        }
    }
}

fn answer(mut connection: &TcpStream, site: &Contents) -> io::Result<()> {
    connection.set_read_timeout(Some(PATIENCE))?;
    let request = read_request_line(connection)?;
    let mut words = request.split(' ');
    let method = words.next().unwrap_or_default();
    let response = match (method, words.next()) {
        ("GET" | "HEAD", Some(target)) => find(target, site),
        (_, Some(_)) => Response::error("501 Not Implemented"),
        (_, None) => Response::error("400 Bad Request"),
    };

    let is_text = response.media_type.starts_with("text/");
    let charset = if is_text { "; charset=utf-8" } else { "" };
    let head = format!(
        "HTTP/1.1 {}\r\n\
         Content-Type: {}{charset}\r\n\
         Content-Length: {}\r\n\
         Cache-Control: no-store\r\n\
         Connection: close\r\n\r\n",
        response.status,
        response.media_type,
        response.body.len(),
    );
    connection.write_all(head.as_bytes())?;
    if method != "HEAD" {
        connection.write_all(response.body)?;
    }
    Ok(())
}

/// Reads the headers too, since closing a connection with bytes unread can cut off the answer.
fn read_request_line(connection: &TcpStream) -> io::Result<String> {
    let mut lines = BufReader::new(connection.take(MAX_REQUEST_BYTES)).split(b'\n');
    let first = lines.next().ok_or(io::ErrorKind::UnexpectedEof)??;
    for header in lines {
        if header?.trim_ascii().is_empty() {
            break;
        }
    }
    Ok(String::from_utf8_lossy(&first).into_owned())
}

fn find<'a>(target: &str, site: &'a Contents) -> Response<'a> {
    let without_query = target.split('?').next().unwrap_or_default();
    let decoded = percent_decode_str(without_query).decode_utf8_lossy();
    let path = match decoded.trim_start_matches('/') {
        "" => web::PAGE,
        path => path,
    };
    let Some(file) = site.get(path) else {
        return Response::error("404 Not Found");
    };
    let media_type = mime_guess::from_path(path).first_raw();
    Response {
        status: "200 OK",
        media_type: media_type.unwrap_or("application/octet-stream"),
        body: &file.bytes,
    }
}
