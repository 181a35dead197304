//! Gives one stream of messages to a hub, as from a stranger, and to a guest, as from a hostile host.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::net::Ipv4Addr;
use std::rc::Rc;

use crate::game::party::Profile;
use crate::game::{CarClass, Command, Guess, Match, News};
use crate::net::message::{self, Hello, ToGuest, ToHost, Version};
use crate::net::{Address, Code, Guest, Hub, Link, Network, PeerId, Policy, Ticket, Trouble};

const MOST_MESSAGES: usize = 12;
/// Seconds between messages.
const PAUSE: f64 = 0.11;
const HONEST: PeerId = PeerId(1);
const STRANGER: PeerId = PeerId(2);

#[derive(Clone, Default)]
struct Pipe {
    now: Rc<Cell<f64>>,
    up: Rc<RefCell<VecDeque<Vec<u8>>>>,
    down: Rc<RefCell<VecDeque<Vec<u8>>>>,
}

impl Network for Pipe {
    fn now(&self) -> f64 {
        self.now.get()
    }

    fn random(&self) -> u64 {
        0
    }

    fn connect(&self, _: &Address, _: Option<&Code>) -> Result<Box<dyn Link>, Trouble> {
        Ok(Box::new(self.clone()))
    }
}

impl Link for Pipe {
    fn send(&mut self, message: Vec<u8>) {
        self.up.borrow_mut().push_back(message);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, Trouble> {
        Ok(self.down.borrow_mut().pop_front())
    }
}

/// The first byte says who is sent the rest, and when. Each message then follows a byte with its length.
pub fn read_messages(bytes: &[u8]) {
    let Some((&plan, mut rest)) = bytes.split_first() else {
        return;
    };
    let (is_for_the_guest, is_in_a_round, stranger_owns) =
        (plan & 1 != 0, plan & 2 != 0, plan & 4 != 0);
    let mut messages = Vec::new();
    while let Some((&length, after)) = rest.split_first() {
        let message;
        (message, rest) = after.split_at(after.len().min(length.into()));
        // One that cannot be read only ends the link, which is not worth setting up a room for.
        let reads = [
            message::read::<ToHost>(message).is_ok(),
            message::read::<ToGuest>(message).is_ok(),
        ];
        if !reads[usize::from(is_for_the_guest)] {
            return;
        }
        messages.push(message);
    }
    let (pipe, code) = (Pipe::default(), Code::for_a_server(0));
    let profile = Profile {
        name: Default::default(),
        class: CarClass::Light,
        paint: 0,
        team: 0,
    };
    let ticket = Ticket {
        address: (Ipv4Addr::LOCALHOST, 1).into(),
        code: Some(code.clone()),
        token: 1,
    };
    let mut guest = Guest::new(
        Rc::new(pipe.clone()),
        ticket,
        profile.clone(),
        !stranger_owns,
    );
    let mut hub = Hub::new(Policy::Phone(code.clone()), false, 0);
    [HONEST, STRANGER]
        .into_iter()
        .for_each(|it| hub.arrive(it, Ipv4Addr::LOCALHOST.into(), Some(code.clone()), 0.0));
    if !stranger_owns {
        pipe.up
            .take()
            .iter()
            .for_each(|it| hub.receive(HONEST, it, 0.0));
    }
    let hello = ToHost::Hello(Hello {
        token: 2,
        profile,
        opens: stranger_owns,
    });
    for message in [
        ToHost::Version(Version::current()),
        hello,
        ToHost::Ready(is_in_a_round),
    ] {
        hub.receive(STRANGER, &message::write(&message), 0.0);
    }
    guest.say(ToHost::Ready(true));

    let mut round: Option<(Match, Guess, News)> = None;
    for turn in 0..MOST_MESSAGES {
        let now = turn as f64 * PAUSE;
        pipe.now.set(now);
        pipe.up
            .take()
            .iter()
            .for_each(|it| hub.receive(HONEST, it, now));
        hub.advance(now);
        let letters = hub.take_letters().into_iter().filter(|it| it.to == HONEST);
        pipe.down.borrow_mut().extend(letters.map(|it| it.bytes));
        if let Some(&message) = messages.get(turn) {
            match is_for_the_guest {
                true => pipe.down.borrow_mut().push_back(message.to_vec()),
                false => hub.receive(STRANGER, message, now),
            }
        }
        guest.poll();
        if let Some((played, guess)) = guest.take_round() {
            let news = News::new(&played);
            round = Some((played, guess, news));
        }
        if let Some((played, guess, news)) = &mut round {
            guess.command(Command::Dash);
            guest.follow(played, guess);
            while guess.is_tick_due() {
                guess.step(played, news, |_| {});
            }
            // Nothing that another guest sends may spoil an honest one's match.
            assert!(is_for_the_guest || !guess.is_astray());
        }
        if let Some(lobby) = guest.lobby() {
            std::hint::black_box(lobby.party.rivals());
        }
        assert!(
            is_for_the_guest || guest.progress() != crate::net::Progress::Failed(Trouble::Garbled)
        );
    }
}
