//! Rooms over real sockets on loopback, and the helpers that their tests share.

mod guests;
mod strangers;

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;

use tungstenite::protocol::Role;
use tungstenite::{Message, WebSocket};

use super::*;
use crate::game::{Command, Entry, ModeId, Order, Placement, SeatId, Timed};
use crate::net::message::{self, Hello, Lobby, ToGuest, ToHost, Version};
use crate::net::{Code, Progress, Trouble};

fn on_a_phone() -> Rig {
    Rig::new(|code| Policy::Phone(code.clone()), Site::default(), 1).unwrap()
}

fn on_a_server(rooms: usize) -> Rig {
    Rig::new(|_| Policy::Server { rooms }, Site::default(), 1).unwrap()
}

/// It lasts its whole minute, and no computer drives.
fn in_a_round(players: usize) -> Rig {
    let mut rig = on_a_phone();
    rig.start(
        players,
        Terms {
            mode: ModeId::Livewire,
            rivals: 0,
            ..Terms::default()
        },
    )
    .unwrap();
    rig.wait(4.0);
    rig
}

type Client = WebSocket<TcpStream>;

impl Rig {
    fn wait(&mut self, seconds: f64) {
        self.run_until(seconds, |_| false);
    }

    fn lobby(&self, player: usize) -> &Lobby {
        self.players[player].guest.lobby().unwrap()
    }

    fn progress(&self, player: usize) -> Progress {
        self.players[player].guest.progress()
    }

    fn seat(&self, player: usize) -> SeatId {
        self.players[player].round.as_ref().unwrap().guess.seat()
    }

    fn say(&mut self, player: usize, message: ToHost) {
        self.players[player].guest.say(message);
        self.wait(1.0);
    }

    fn join(&mut self) -> Progress {
        self.add_player(Some(self.code.clone())).unwrap()
    }

    /// Connects, and sends these bytes.
    fn open(&mut self, bytes: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.write_all(bytes).unwrap();
        stream
            .set_nonblocking(true)
            .and(stream.set_nodelay(true))
            .unwrap();
        self.wait(0.06);
        stream
    }

    fn fetch(&mut self, request: &str) -> String {
        drain(&mut self.open(format!("{request}\r\n\r\n").as_bytes())).0
    }

    fn client(&mut self, code: &Code) -> Client {
        let request = format!(
            "GET /rooms/{} HTTP/1.1\r\nSec-WebSocket-Key: a\r\n\r\n",
            code.as_str()
        );
        let mut stream = self.open(request.as_bytes());
        assert!(drain(&mut stream).0.starts_with("HTTP/1.1 101"));
        WebSocket::from_raw_socket(stream, Role::Client, None)
    }

    fn greeted(&mut self, code: &Code, token: u64, opens: bool) -> Client {
        let (mut client, profile) = (
            self.client(code),
            self.lobby(0).party.players[0].profile.clone(),
        );
        send(&mut client, &ToHost::Version(Version::current()));
        send(
            &mut client,
            &ToHost::Hello(Hello {
                token,
                profile,
                opens,
            }),
        );
        self.wait(0.2);
        client
    }

    fn last_word(&mut self, client: &mut Client) -> Option<ToGuest> {
        self.wait(0.1);
        let messages = std::iter::from_fn(|| client.read().ok()).filter(Message::is_binary);
        messages
            .last()
            .map(|it| message::read(&it.into_data()).unwrap())
    }

    #[track_caller]
    fn turns_away(&mut self, client: &mut Client, trouble: Trouble) {
        assert_eq!(self.last_word(client), Some(ToGuest::Goodbye(trouble)));
    }
}

/// What has come, and whether the other end has closed.
fn drain(stream: &mut TcpStream) -> (String, bool) {
    let mut bytes = Vec::new();
    let is_open = stream
        .read_to_end(&mut bytes)
        .is_err_and(|it| it.kind() == ErrorKind::WouldBlock);
    (String::from_utf8_lossy(&bytes).into(), !is_open)
}

fn send(client: &mut Client, message: &ToHost) {
    client
        .send(Message::binary(message::write(message)))
        .unwrap();
}
