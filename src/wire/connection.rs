//! One connection to a server, from its request to its close. Nothing here blocks, and times are in
//! seconds.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Shutdown};

use mio::net::TcpStream;
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Bytes, Error, Message};

use super::http::{self, Answer, Request};
use super::site::Site;
use crate::net::message::LONGEST_TO_HOST;
use crate::net::{Allowance, Rate, Trouble};

/// The time allowed to make a request, to fetch a file, and to read a goodbye.
const REQUEST_PATIENCE: f64 = 5.0;
const DOWNLOAD_PATIENCE: f64 = 120.0;
const GOODBYE_PATIENCE: f64 = 1.0;
/// Bytes read, framing and all.
const BYTES: Rate = Rate {
    burst: 32.0 * 1024.0,
    each_second: 4.0 * 1024.0,
};
/// The most that may wait for a guest who is not reading, in bytes.
const LONGEST_BACKLOG: usize = 256 * 1024;
const CHUNK: usize = 2048;

/// Metering the stream itself also stops frames that never add up to a message.
struct Metered {
    stream: TcpStream,
    bytes: Allowance,
    now: f64,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        match self.bytes.spend(count as f64, self.now) {
            true => Ok(count),
            false => Err(ErrorKind::QuotaExceeded.into()),
        }
    }
}

impl Write for Metered {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

enum Stage {
    Asking(Vec<u8>),
    Answering(Answer),
    Playing(Box<WebSocketContext>),
    /// Closing with bytes unread would reset the connection, and lose what was last sent.
    Lingering,
    Closed,
}

pub enum Happening {
    Request(Request),
    Message(Bytes),
    Fault(Trouble),
}

pub struct Connection {
    stream: Metered,
    stage: Stage,
    /// Unknown until a proxy has named it.
    pub origin: Option<IpAddr>,
    deadline: f64,
}

impl Connection {
    pub fn new(stream: TcpStream, origin: Option<IpAddr>, now: f64) -> Self {
        Self {
            stream: Metered {
                stream,
                bytes: Allowance::new(BYTES),
                now,
            },
            stage: Stage::Asking(Vec::new()),
            origin,
            deadline: now + REQUEST_PATIENCE,
        }
    }

    pub fn is_over(&self, now: f64) -> bool {
        matches!(self.stage, Stage::Closed) || now > self.deadline
    }

    /// Goes on until something happens that the server must answer, or the socket would block.
    pub fn next(&mut self, site: &Site, now: f64) -> Option<Happening> {
        self.stream.now = now;
        match self.work(site) {
            Ok(happening) => return Some(happening),
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {}
            Err(Error::Io(error))
                if error.kind() == ErrorKind::QuotaExceeded && self.is_playing() =>
            {
                return Some(Happening::Fault(Trouble::TooMuch));
            }
            Err(Error::Capacity(_)) => return Some(Happening::Fault(Trouble::TooMuch)),
            Err(_) => self.stage = Stage::Closed,
        }
        None
    }

    fn is_playing(&self) -> bool {
        matches!(self.stage, Stage::Playing(_))
    }

    fn work(&mut self, site: &Site) -> Result<Happening, Error> {
        let mut chunk = [0; CHUNK];
        let mut read = |stream: &mut Metered| match stream.read(&mut chunk)? {
            0 => Err(Error::ConnectionClosed),
            count => Ok(chunk[..count].to_vec()),
        };
        loop {
            match &mut self.stage {
                Stage::Asking(head) => {
                    head.extend(read(&mut self.stream)?);
                    match http::read(head, site) {
                        Ok(None) => {}
                        Ok(Some(request)) => {
                            head.drain(..request.length);
                            return Ok(Happening::Request(request));
                        }
                        Err(refusal) => self.answer(refusal),
                    }
                }
                Stage::Answering(Answer(parts)) => match parts.iter_mut().find(|it| !it.is_empty())
                {
                    Some(part) => _ = part.split_to(self.stream.write(part)?),
                    None => self.linger(),
                },
                Stage::Playing(socket) => match socket.read(&mut self.stream)? {
                    Message::Binary(bytes) => return Ok(Happening::Message(bytes)),
                    Message::Text(_) => return Ok(Happening::Fault(Trouble::Garbled)),
                    _ => {}
                },
                Stage::Lingering => _ = read(&mut self.stream)?,
                Stage::Closed => return Err(Error::AlreadyClosed),
            }
        }
    }

    pub fn answer(&mut self, answer: Answer) {
        (self.stage, self.deadline) = (
            Stage::Answering(answer),
            self.stream.now + DOWNLOAD_PATIENCE,
        );
    }

    /// Becomes a WebSocket. From here the hub says when it has been idle for too long.
    pub fn upgrade(&mut self, acceptance: &str) {
        if let Stage::Asking(rest) = std::mem::replace(&mut self.stage, Stage::Closed)
            && self.stream.write_all(acceptance.as_bytes()).is_ok()
        {
            let config = WebSocketConfig::default()
                .read_buffer_size(CHUNK)
                .write_buffer_size(0)
                .max_write_buffer_size(LONGEST_BACKLOG)
                .max_frame_size(Some(LONGEST_TO_HOST))
                .max_message_size(Some(LONGEST_TO_HOST));
            let socket = WebSocketContext::from_partially_read(rest, Role::Server, Some(config));
            (self.stage, self.deadline) = (Stage::Playing(Box::new(socket)), f64::MAX);
        }
    }

    pub fn send(&mut self, bytes: Vec<u8>, is_last: bool, now: f64) {
        self.stream.now = now;
        self.write(|socket, stream| socket.write(stream, Message::binary(bytes)));
        if is_last {
            self.write(|socket, stream| socket.close(stream, None));
            self.linger();
        }
    }

    /// Sends what the socket had no room for.
    pub fn flush(&mut self) {
        self.write(WebSocketContext::flush);
    }

    fn write(
        &mut self,
        job: impl FnOnce(&mut WebSocketContext, &mut Metered) -> Result<(), Error>,
    ) {
        if let Stage::Playing(socket) = &mut self.stage
            && let Err(error) = job(socket, &mut self.stream)
            && !matches!(error, Error::Io(cause) if cause.kind() == ErrorKind::WouldBlock)
        {
            self.stage = Stage::Closed;
        }
    }

    fn linger(&mut self) {
        self.stream.stream.shutdown(Shutdown::Write).ok();
        (self.stage, self.deadline) = (Stage::Lingering, self.stream.now + GOODBYE_PATIENCE);
    }
}
