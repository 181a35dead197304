//! A bad connection: a proxy on loopback that holds bytes back, by the rig's clock. Times are in seconds.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Each way, for a round trip of 150 ms with 50 ms of jitter.
const DELAY: std::ops::Range<f64> = 0.05..0.1;
const STALL: f64 = 0.5;
const BETWEEN_STALLS: std::ops::Range<f64> = 5.0..25.0;
/// Bytes of IP and TCP headers, counted for each read.
const HEADERS: usize = 52;

/// One direction. An empty piece is the end.
struct Lane {
    from: TcpStream,
    to: TcpStream,
    held: VecDeque<(f64, Vec<u8>)>,
    pieces: usize,
    has_ended: bool,
}

pub struct Proxy {
    listener: TcpListener,
    server: SocketAddr,
    /// The guest's side first.
    pipes: Vec<[Lane; 2]>,
    dice: Pcg32,
    stalls_at: f64,
    /// Connections that have got past their handshake, or ended before that.
    pub settled: usize,
    /// Both ways.
    pub bytes: usize,
}

impl Proxy {
    pub fn new(server: SocketAddr, seed: u64) -> io::Result<Self> {
        let (listener, mut dice) = (
            TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?,
            Pcg32::seed_from_u64(seed),
        );
        listener.set_nonblocking(true)?;
        Ok(Self {
            listener,
            server,
            pipes: Vec::new(),
            stalls_at: dice.random_range(BETWEEN_STALLS),
            dice,
            settled: 0,
            bytes: 0,
        })
    }

    pub fn port(&self) -> io::Result<u16> {
        Ok(self.listener.local_addr()?.port())
    }

    pub fn pass(&mut self, now: f64) {
        if let Ok((guest, _)) = self.listener.accept() {
            match self.join(guest) {
                Ok(pipe) => self.pipes.push(pipe),
                Err(_) => self.settled += 1,
            }
        }
        if now > self.stalls_at + STALL {
            self.stalls_at = now + self.dice.random_range(BETWEEN_STALLS);
        }
        let mut buffer = [0; 16 * 1024];
        for (way, lane) in self
            .pipes
            .iter_mut()
            .flat_map(|it| it.iter_mut().enumerate())
        {
            while !lane.has_ended {
                let count = match lane.from.read(&mut buffer) {
                    Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                    read => read.unwrap_or(0),
                };
                (lane.pieces, lane.has_ended) = (lane.pieces + 1, count == 0);
                self.settled += usize::from(way == 0 && lane.pieces == 2);
                self.bytes += count + HEADERS;
                // A thread makes the handshake in real time, for which the rig's clock stands still.
                let due = if lane.pieces == 1 {
                    f64::MIN
                } else {
                    now + self.dice.random_range(DELAY)
                };
                lane.held.push_back((due, buffer[..count].to_vec()));
            }
            let is_due =
                |(due, _): &mut (f64, _)| *due == f64::MIN || *due <= now && now < self.stalls_at;
            while let Some((_, bytes)) = lane.held.pop_front_if(is_due) {
                if bytes.is_empty() || lane.to.write_all(&bytes).is_err() {
                    lane.to.shutdown(Shutdown::Write).ok();
                }
            }
        }
        self.pipes
            .retain(|pipe| pipe.iter().any(|it| !it.has_ended || !it.held.is_empty()));
    }

    fn join(&self, guest: TcpStream) -> io::Result<[Lane; 2]> {
        let server = TcpStream::connect(self.server)?;
        let lane = |from: &TcpStream, to: &TcpStream| {
            from.set_nonblocking(true).and(from.set_nodelay(true))?;
            io::Result::Ok(Lane {
                from: from.try_clone()?,
                to: to.try_clone()?,
                held: VecDeque::new(),
                pieces: 0,
                has_ended: false,
            })
        };
        Ok([lane(&guest, &server)?, lane(&server, &guest)?])
    }
}
