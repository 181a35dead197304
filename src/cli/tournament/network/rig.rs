//! A real server and real guests on loopback, each guest behind a proxy of its own. They run on one
//! thread by a clock that the rig turns, so a match takes only as long as its work does.

use std::cell::Cell;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::rc::Rc;
use std::thread;
use std::time::{Duration, Instant};

use super::player::Player;
use super::proxy::Proxy;
use crate::game::party::{Profile, Terms};
use crate::game::{CarClass, Simulation};
use crate::net::message::ToHost;
use crate::net::{Address, Code, Guest, Link, Network, Policy, Progress, Ticket, Trouble};
use crate::wire::{Server, Settings, Site, Sockets};

/// Seconds. Players draw on every other one, as a cheap phone would.
pub const STEP: f64 = 1.0 / 60.0;
/// Real time that a handshake may take on a busy machine.
const PATIENCE: Duration = Duration::from_secs(20);

/// One guest's view of the rig. Its clock is not the server's.
struct Staged {
    clock: Rc<Cell<f64>>,
    offset: f64,
    proxy: Address,
    sockets: Sockets,
    dials: Cell<usize>,
}

impl Network for Staged {
    fn now(&self) -> f64 {
        self.clock.get() + self.offset
    }

    fn random(&self) -> u64 {
        self.sockets.random()
    }

    fn connect(&self, _: &Address, code: Option<&Code>) -> Result<Box<dyn Link>, Trouble> {
        self.dials.set(self.dials.get() + 1);
        self.sockets.connect(&self.proxy, code)
    }
}

pub struct Rig {
    pub server: Option<Server>,
    pub address: SocketAddr,
    pub code: Code,
    pub players: Vec<Player>,
    lines: Vec<(Proxy, Rc<Staged>)>,
    clock: Rc<Cell<f64>>,
    steps: usize,
    seed: u64,
}

impl Rig {
    pub fn new(policy: impl FnOnce(&Code) -> Policy, site: Site, seed: u64) -> io::Result<Self> {
        let (listener, code) = (
            TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?,
            Code::for_a_server(seed),
        );
        let settings = Settings {
            policy: policy(&code),
            site,
            is_behind_proxy: false,
            seed,
        };
        Ok(Self {
            address: listener.local_addr()?,
            server: Some(Server::new(listener, settings)?),
            code,
            players: Vec::new(),
            lines: Vec::new(),
            clock: Rc::default(),
            steps: 0,
            seed,
        })
    }

    pub fn now(&self) -> f64 {
        self.clock.get()
    }

    /// The match as the host has it.
    pub fn truth(&self) -> Option<&Simulation> {
        Some(self.server.as_ref()?.hub().umpire(&self.code)?.simulation())
    }

    pub fn bytes(&self, player: usize) -> usize {
        self.lines[player].0.bytes
    }

    /// Has one more player knock, or come with a code, and waits for the answer. The first opens the room.
    pub fn add_player(&mut self, code: Option<Code>) -> io::Result<Progress> {
        let index = self.players.len();
        let proxy = Proxy::new(self.address, self.seed * 100 + index as u64)?;
        let staged = Rc::new(Staged {
            clock: self.clock.clone(),
            offset: 1000.0 * index as f64,
            proxy: (Ipv4Addr::LOCALHOST, proxy.port()?).into(),
            sockets: Sockets::loopback(),
            dials: Cell::new(0),
        });
        let ticket = Ticket {
            address: staged.proxy.clone(),
            code,
            token: index as u64,
        };
        self.lines.push((proxy, staged));
        self.players.push(self.launch(index, ticket, index == 0));
        self.run_until(20.0, |rig| {
            rig.players[index].guest.progress() != Progress::Connecting
        });
        Ok(self.players[index].guest.progress())
    }

    /// A player as a fresh launch of the game makes one.
    pub fn launch(&self, index: usize, ticket: Ticket, opens: bool) -> Player {
        let class = CarClass::ALL[index % CarClass::ALL.len()];
        let profile = Profile {
            name: format!("Player {index}").into(),
            class,
            paint: 0,
            team: 0,
        };
        Player::new(
            Guest::new(self.lines[index].1.clone(), ticket, profile, opens),
            index % 2 == 1,
        )
    }

    /// Fills the room, and starts a round.
    pub fn start(&mut self, players: usize, terms: Terms) -> io::Result<()> {
        while self.players.len() < players {
            self.add_player(Some(self.code.clone()))?;
        }
        self.players[0].guest.say(ToHost::Terms(terms));
        self.players
            .iter_mut()
            .for_each(|it| it.guest.say(ToHost::Ready(true)));
        match self.run_until(10.0, |rig| rig.players.iter().all(Player::is_playing)) {
            true => Ok(()),
            false => Err(io::Error::other("the round did not start")),
        }
    }

    /// Says whether that came about within so many seconds.
    pub fn run_until(&mut self, seconds: f64, is_done: impl Fn(&Self) -> bool) -> bool {
        (0..(seconds / STEP) as usize).any(|_| {
            self.step();
            is_done(self)
        })
    }

    pub fn step(&mut self) {
        self.steps += 1;
        self.clock.set(self.steps as f64 * STEP);
        self.carry();
        let (now, steps) = (self.now(), self.steps);
        let drawing = self
            .players
            .iter_mut()
            .enumerate()
            .filter(|(index, _)| (index / 2 + steps) % 2 == 0);
        drawing.for_each(|(_, player)| player.frame(now));
        let started = Instant::now();
        while let Some(index) = self
            .lines
            .iter()
            .position(|(proxy, staged)| staged.dials.get() > proxy.settled)
            && started.elapsed() < PATIENCE
        {
            thread::sleep(Duration::from_micros(200));
            self.carry();
            self.players[index].frame(now);
        }
    }

    fn carry(&mut self) {
        let now = self.now();
        self.lines.iter_mut().for_each(|(proxy, _)| proxy.pass(now));
        if let Some(server) = &mut self.server
            && server.wait(0.0).is_ok()
        {
            server.serve(now);
        }
    }
}
