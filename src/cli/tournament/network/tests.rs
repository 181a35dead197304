//! Rooms over real sockets on loopback: what happens when things go wrong, and to those who do wrong.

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

#[test]
fn eight_on_bad_connections_finish_a_short_match_of_each_mode() {
    let report = matches(&Referee::new(3, 0), true).unwrap();
    assert_eq!(report.missed(), 0, "{report}");
}

#[test]
fn a_guest_who_is_suspended_or_killed_is_driven_for_and_gets_the_seat_back() {
    let mut rig = in_a_round(3);
    let (seats, ticket) = (
        [rig.seat(1), rig.seat(2)],
        rig.players[2].guest.ticket().clone(),
    );
    let before = rig.truth().unwrap().tick();
    rig.players[1].is_suspended = true;
    rig.players[2].is_suspended = true;
    rig.wait(10.0);
    let places =
        |rig: &Rig| seats.map(|it| rig.truth().unwrap().world().bodies[it.index()].position);
    let (then, mut furthest) = (places(&rig), [0.0_f32; 2]);
    for _ in 0..10 {
        rig.wait(1.0);
        (0..2).for_each(|car| {
            furthest[car] = furthest[car].max(places(&rig)[car].distance(then[car]))
        });
    }
    assert!(furthest.iter().all(|&metres| metres > 2.0), "{furthest:?}");
    assert!(rig.truth().unwrap().tick() - before > 19 * 120);
    assert_eq!(
        rig.lobby(0)
            .party
            .players
            .iter()
            .filter(|it| it.is_away)
            .count(),
        2
    );

    rig.players[1].is_suspended = false;
    rig.players[2] = rig.launch(2, ticket, false);
    rig.wait(4.0);
    assert_eq!([rig.seat(1), rig.seat(2)], seats);
    assert!(rig.lobby(0).party.players.iter().all(|it| !it.is_away));
    rig.players[2].notes = Notes::default();
    assert!(rig.play_out());
    // A computer that had kept the wheel would have steered elsewhere.
    let answered = rig.players[2].notes.answered;
    assert!(
        answered.of > 0 && answered.count == answered.of,
        "{answered:?}"
    );
}

#[test]
fn a_guest_whose_match_has_strayed_is_mended() {
    let mut rig = in_a_round(2);
    let shove = Placement {
        car: 0,
        position: glam::Vec3::Y,
        velocity: glam::Vec3::X,
        mass: Some(9.0),
        coast: false,
    };
    rig.players[1]
        .round
        .as_mut()
        .unwrap()
        .played
        .apply(Order::Place(shove));
    assert!(rig.play_out());
    assert_eq!([0, 1].map(|it| rig.players[it].notes.strayed), [0, 1]);
}

#[test]
fn everyone_is_told_when_the_host_leaves_or_vanishes() {
    for (is_polite, trouble) in [(true, Trouble::HostLeft), (false, Trouble::Lost)] {
        let mut rig = in_a_round(3);
        let mut server = rig.server.take().unwrap();
        if is_polite {
            server.close(rig.now());
        }
        drop(server);
        rig.wait(3.0);
        assert!(is_polite || rig.players.iter().all(|it| it.guest.is_stalled()));
        rig.wait(30.0);
        assert_eq!(
            [0, 1, 2].map(|it| rig.progress(it)),
            [Progress::Failed(trouble); 3]
        );
    }
}

#[test]
fn a_command_counts_from_when_it_was_given_however_near_the_host_its_player_is() {
    let mut rig = on_a_phone();
    rig.join();
    let mut near = rig.greeted(&rig.code.clone(), 77, false);
    send(&mut near, &ToHost::Ready(true));
    rig.start(1, Terms::default()).unwrap();
    send(
        &mut near,
        &ToHost::Ping {
            sent_at: 0.0,
            is_at_the_wheel: true,
        },
    );
    rig.wait(0.5);
    let far = &mut rig.players[0].round.as_mut().unwrap().guess;
    let (tick, slow) = (far.shown().tick(), |seat| {
        Entry::of(Order::Command(SeatId(seat), Command::Slow))
    });
    far.command(Command::Slow);
    // It may give its own seat's command, and no other seat's, and nothing that is the host's.
    for entry in [
        slow(0),
        slow(1),
        Entry::Provoke,
        Entry::Select {
            seat: 1,
            body: usize::MAX,
        },
    ] {
        send(&mut near, &ToHost::Order(Timed { tick, entry }));
    }
    rig.wait(0.5);
    let messages =
        std::iter::from_fn(|| near.read().ok()).map(|it| message::read(&it.into_data()).unwrap());
    let orders = messages.flat_map(|it| {
        if let ToGuest::Ruling(ruling) = it {
            ruling.orders
        } else {
            Vec::new()
        }
    });
    let is_ours = |it: &Timed| {
        matches!(
            it.entry,
            Entry::Slow { .. } | Entry::Provoke | Entry::Select { seat: 1, .. }
        )
    };
    assert_eq!(
        Vec::from_iter(orders.filter(is_ours)),
        [1, 0].map(|seat| Timed {
            tick,
            entry: slow(seat)
        })
    );
}

#[test]
fn without_the_code_or_after_a_removal_it_takes_the_owners_consent() {
    let mut rig = on_a_phone();
    rig.join();
    for (index, is_welcome, outcome) in [
        (1, true, Progress::Joined),
        (2, false, Progress::Failed(Trouble::Declined)),
    ] {
        assert_eq!(rig.add_player(None).unwrap(), Progress::Knocking);
        rig.wait(1.0);
        let (knocker, _) = rig.lobby(0).knocker.clone().unwrap();
        // Nobody else's answer counts.
        rig.say(
            1,
            ToHost::Answer {
                knocker,
                is_welcome: true,
            },
        );
        assert_eq!(rig.progress(index), Progress::Knocking);
        rig.say(
            0,
            ToHost::Answer {
                knocker,
                is_welcome,
            },
        );
        assert_eq!(rig.progress(index), outcome);
    }
    let Lobby { you, owner, .. } = *rig.lobby(1);
    rig.say(1, ToHost::Remove(owner));
    rig.say(
        1,
        ToHost::Terms(Terms {
            rivals: 7,
            ..Terms::default()
        }),
    );
    rig.say(
        0,
        ToHost::Terms(Terms {
            arena: "nowhere".into(),
            ..Terms::default()
        }),
    );
    rig.say(0, ToHost::Remove(you));
    assert_eq!(rig.progress(1), Progress::Failed(Trouble::Removed));
    assert_eq!(
        (rig.lobby(0).party.players.len(), &rig.lobby(0).party.terms),
        (1, &Terms::default())
    );
    assert_eq!(rig.join(), Progress::Knocking);
}

#[test]
fn a_room_holds_eight_and_passes_on_when_its_owner_leaves_and_closes_when_all_have() {
    let mut rig = on_a_server(1);
    let outcomes = [(); 9].map(|()| rig.join());
    assert_eq!(
        outcomes[7..],
        [Progress::Joined, Progress::Failed(Trouble::RoomFull)]
    );
    let mut other = rig.greeted(&Code::for_a_server(99), 99, true);
    rig.turns_away(&mut other, Trouble::TooManyRooms);
    rig.say(0, ToHost::Leave);
    assert_eq!(rig.lobby(1).owner, rig.lobby(1).you);
    assert!(
        rig.fetch("GET /health HTTP/1.1")
            .contains("rooms 1\nplayers 7\n")
    );
    (1..8).for_each(|it| rig.say(it, ToHost::Leave));
    assert!(
        rig.fetch("GET /health HTTP/1.1")
            .contains("rooms 0\nplayers 0\n")
    );
}

#[test]
fn on_a_server_an_owner_who_stays_away_hands_over_and_at_last_loses_the_seat() {
    let mut rig = on_a_server(1);
    (0..2).for_each(|_| _ = rig.join());
    rig.players[0].is_suspended = true;
    for (seconds, is_owner, players) in [(55.0, false, 2), (10.0, true, 2), (240.0, true, 1)] {
        rig.wait(seconds);
        let lobby = rig.lobby(1);
        assert_eq!(
            (lobby.owner == lobby.you, lobby.party.players.len()),
            (is_owner, players)
        );
    }
}

#[test]
fn a_phones_room_waits_for_its_host_however_long() {
    let mut rig = on_a_phone();
    (0..2).for_each(|_| _ = rig.join());
    rig.players[0].is_suspended = true;
    rig.wait(320.0);
    rig.players[0].is_suspended = false;
    rig.wait(4.0);
    assert_eq!(
        (rig.progress(0), rig.lobby(0).owner),
        (Progress::Joined, rig.lobby(0).you)
    );
}

#[test]
fn one_address_cannot_block_the_door_and_a_seat_comes_back_with_its_lobby_first() {
    let mut rig = in_a_round(2);
    rig.say(0, ToHost::Remove(rig.lobby(1).you));
    let code = rig.code.clone();
    let mut knockers = [20, 21, 22].map(|token| rig.greeted(&code, token, false));
    rig.turns_away(&mut knockers[2], Trouble::Busy);

    let mut owner = rig.client(&code);
    let profile = rig.lobby(0).party.players[0].profile.clone();
    // It comes just after a lobby has been sent, when the next must wait.
    drop(knockers);
    rig.wait(0.04);
    send(&mut owner, &ToHost::Version(Version::current()));
    send(
        &mut owner,
        &ToHost::Hello(Hello {
            token: 0,
            profile,
            opens: false,
        }),
    );
    rig.wait(0.5);
    let [first, second] =
        [(); 2].map(|()| message::read(&owner.read().unwrap().into_data()).unwrap());
    assert!(matches!(
        (first, second),
        (ToGuest::Lobby(_), ToGuest::Round(_))
    ));
}

#[test]
fn guessing_is_slowed_and_a_seat_can_still_be_taken_back() {
    let mut rig = on_a_server(9);
    rig.join();
    let (code, mut refusals) = (rig.code.clone(), Vec::new());
    for guess in 100..112 {
        let mut client = rig.greeted(&Code::for_a_server(guess), guess, false);
        refusals.extend(rig.last_word(&mut client));
    }
    assert_eq!(
        refusals[8..10],
        [Trouble::NoRoom, Trouble::TooManyTries].map(ToGuest::Goodbye)
    );
    let mut lucky = rig.greeted(&code, 200, false);
    rig.turns_away(&mut lucky, Trouble::TooManyTries);
    let mut owner = rig.greeted(&code, 0, false);
    assert!(matches!(rig.last_word(&mut owner), Some(ToGuest::Lobby(_))));
    rig.wait(6.0);
    assert_eq!(
        (rig.progress(0), rig.join()),
        (Progress::Failed(Trouble::Replaced), Progress::Joined)
    );
}

#[test]
fn oversized_slow_flooding_and_wrong_version_clients_are_turned_away_while_a_match_goes_on() {
    let mut rig = in_a_round(2);
    let code = rig.code.clone();

    let mut oversized = rig.greeted(&code, 10, false);
    oversized.send(Message::binary(vec![0; 513])).unwrap();
    rig.turns_away(&mut oversized, Trouble::TooMuch);
    let mut flooding = rig.greeted(&code, 11, false);
    (0..500).for_each(|_| send(&mut flooding, &ToHost::Astray));
    rig.turns_away(&mut flooding, Trouble::TooMuch);
    // Empty fragments, of a message that never ends.
    let mut endless = rig.greeted(&code, 12, false);
    let fragments = [
        &[0x02, 0x80, 0, 0, 0, 0][..],
        &[0x00, 0x80, 0, 0, 0, 0].repeat(6000),
    ]
    .concat();
    endless.get_mut().write_all(&fragments).unwrap();
    rig.turns_away(&mut endless, Trouble::TooMuch);
    for nonsense in [Message::text("hello"), Message::binary(vec![0xff; 9])] {
        let mut client = rig.client(&code);
        client.send(nonsense).unwrap();
        rig.turns_away(&mut client, Trouble::Garbled);
    }
    let mut newer = rig.client(&code);
    // Spelt out, since every version must understand these three bytes.
    newer.send(Message::binary(vec![0, 99, 0])).unwrap();
    assert_eq!(
        rig.last_word(&mut newer),
        Some(ToGuest::Version(Version::current()))
    );
    assert_eq!(message::write(&ToGuest::Version(Version(3, 4))), [0, 3, 4]);

    let (mut mute, mut idle) = (rig.client(&code), rig.greeted(&code, 13, false));
    let mut dripping = rig.open(b"GET / HTTP/1.1\r\n");
    for _ in 0..11 {
        dripping.write_all(b"a").ok();
        rig.wait(1.0);
    }
    assert!(drain(&mut dripping).1);
    rig.turns_away(&mut mute, Trouble::Silent);
    rig.turns_away(&mut idle, Trouble::Silent);
    let mut crowd = Vec::from_iter((0..70).map(|_| TcpStream::connect(rig.address).unwrap()));
    crowd
        .iter()
        .for_each(|it| it.set_nonblocking(true).unwrap());
    rig.wait(0.2);
    assert!((8..=12).contains(&crowd.iter_mut().map(drain).filter(|it| it.1).count()));

    assert!(rig.players.iter().all(|it| it.is_playing()) && rig.play_out());
    assert!(rig.players.iter().all(|it| it.notes.strayed == 0));
}

#[test]
fn it_gives_out_the_bundles_files_and_nothing_else() {
    let files: Vec<(&str, &[u8])> = vec![("index.html", b"page"), ("v1/game.js", b"code")];
    let site = Site::unpack(message::write(&files)).unwrap();
    let mut rig = Rig::new(|_| Policy::Server { rooms: 1 }, site, 0).unwrap();
    for (request, status, body) in [
        ("GET /?from=chat", 200, "page"),
        ("GET /v1/game.js", 200, "code"),
        ("HEAD /v1/game.js", 200, "\r\n\r\n"),
        ("GET /Cargo.toml", 404, "no such file.\n"),
        ("GET /v1/../index.html", 404, "no such file.\n"),
        ("GET //etc/passwd", 404, "no such file.\n"),
        ("GET /v1/", 404, "no such file.\n"),
        ("PUT /index.html", 405, "\r\n\r\n"),
        (&format!("GET /{}", "a".repeat(20_000)), 431, "too long.\n"),
    ] {
        let answer = rig.fetch(&format!("{request} HTTP/1.1"));
        assert!(
            answer.starts_with(&format!("HTTP/1.1 {status}")) && answer.ends_with(body),
            "{answer}"
        );
    }
    assert!(
        on_a_phone()
            .fetch("GET / HTTP/1.1")
            .contains("guests need the Sparkrink app")
    );
}
