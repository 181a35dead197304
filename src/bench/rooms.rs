//! A server, and guests that send what a finger would and run no match of their own.

use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};

use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

use crate::game::party::{MODES, Profile, Terms};
use crate::game::{CarClass, Command, Entry, Order, SeatId, Timed};
use crate::net::message::{self, Hello, ToGuest, ToHost, Version};
use crate::net::{Address, Code, Policy};
use crate::physics;
use crate::wire::{Server, Settings, Site};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Serves until `should_stop`, which is told the longest that the rooms have lately waited, in seconds.
pub fn serve(
    listener: TcpListener,
    rooms: usize,
    mut should_stop: impl FnMut(f64) -> bool,
) -> Result<()> {
    // Each room's guests give an address of their own, as they would through a proxy.
    let settings = Settings {
        policy: Policy::Server { rooms },
        site: Site::default(),
        is_behind_proxy: true,
        seed: 0,
    };
    Ok(Server::new(listener, settings)?.run(|server| should_stop(server.longest_gap()))?)
}

/// One seat in a room, with a finger that never lifts.
pub struct Finger {
    socket: WebSocket<TcpStream>,
    seat: Option<u8>,
    /// The tick that the host last settled.
    tick: u32,
    /// How many it has settled in all.
    pub ticks: u64,
}

impl Finger {
    /// The first in a room opens it.
    pub fn join(server: SocketAddr, room: u32, place: u32) -> Result<Self> {
        let address = Address::from((server.ip(), server.port()));
        let mut request = address
            .socket(Some(&Code::for_a_server(room.into())))
            .into_client_request()?;
        let origin = Ipv4Addr::from_bits(Ipv4Addr::LOCALHOST.to_bits() + room);
        request
            .headers_mut()
            .insert("X-Forwarded-For", origin.to_string().parse()?);
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let (socket, _) = tungstenite::client::client_with_config(
            request,
            TcpStream::connect(server)?,
            Some(config),
        )?;
        socket
            .get_ref()
            .set_nodelay(true)
            .and(socket.get_ref().set_nonblocking(true))?;
        let mut finger = Self {
            socket,
            seat: None,
            tick: 0,
            ticks: 0,
        };
        let profile = Profile {
            name: Default::default(),
            class: CarClass::Standard,
            paint: 0,
            team: 0,
        };
        let mut terms = Terms::default();
        terms.change_mode(MODES[room as usize % MODES.len()]);
        finger.say(&ToHost::Version(Version::current()))?;
        finger.say(&ToHost::Hello(Hello {
            token: place.into(),
            profile,
            opens: place == 0,
        }))?;
        finger.say(&ToHost::Terms(terms))?;
        Ok(finger)
    }

    /// Reads what has come and steers, as it should 20 times a second. It is ready for every round.
    pub fn play(&mut self, seconds: f64) -> Result<()> {
        while let Ok(Message::Binary(bytes)) = self.socket.read() {
            match message::read(&bytes) {
                Ok(ToGuest::Lobby(lobby))
                    if lobby.party.player(lobby.you).is_some_and(|it| !it.is_ready) =>
                {
                    self.say(&ToHost::Ready(true))?
                }
                Ok(ToGuest::Round(round)) => (self.seat, self.tick) = (Some(round.seat), 0),
                Ok(ToGuest::Ruling(ruling)) => {
                    let tick = ruling.settled.map_or(self.tick, |(tick, _)| tick);
                    self.ticks += u64::from(tick - std::mem::replace(&mut self.tick, tick));
                }
                Ok(ToGuest::Goodbye(trouble)) | Err(trouble) => {
                    return Err(format!("a guest was turned away: {trouble:?}").into());
                }
                Ok(_) => {}
            }
        }
        let seat = SeatId(self.seat.unwrap_or(0));
        let steering =
            Command::SteerTo(physics::direction(seconds as f32 + f32::from(seat.0)) * 2.0);
        self.say(&ToHost::Order(Timed {
            tick: self.tick,
            entry: Entry::of(Order::Command(seat, steering)),
        }))
    }

    fn say(&mut self, message: &ToHost) -> Result<()> {
        Ok(self.socket.send(Message::binary(message::write(message)))?)
    }
}
