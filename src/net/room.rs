//! One room: who is in it, and the round that they are playing. Times are in
//! seconds.

use std::net::IpAddr;

use super::door::{Door, Newcomer};
use super::message::{Hello, Lobby, Round, ToGuest, ToHost};
use super::post::{PeerId, Post};
use super::trouble::Trouble;
use crate::game::party::{Made, Party, Player, Terms};
use crate::game::{SeatId, Umpire};
use crate::physics::TICK_RATE;

/// A computer takes the wheel of a player who has been silent for this long.
const QUIET: f64 = 1.5;
/// An owner who has been silent for this long hands over, and a player for this long loses the seat.
const HANDOVER: f64 = 60.0;
const RESERVATION: f64 = 300.0;
/// The least time between lobbies, and between one player's snapshots, so that nobody can make the
/// host send much.
const LOBBY_INTERVAL: f64 = 0.1;
const SNAPSHOT_INTERVAL: f64 = 2.0;
/// The least time between two arenas that a room opens, so that nobody can make the host work much.
const OFFER_INTERVAL: f64 = 0.5;
/// Time for a round to reach everyone before its countdown.
const LEAD_IN: f64 = 0.4;

struct Member {
    id: u32,
    token: u64,
    peer: Option<PeerId>,
    heard_at: f64,
    is_at_the_wheel: bool,
    has_stand_in: bool,
    /// While it waits for a snapshot, it is sent no rulings.
    needs_snapshot: bool,
    /// A snapshot waits for the lobby, which says who has which seat.
    needs_lobby: bool,
    next_snapshot_at: f64,
}

struct Play {
    umpire: Umpire,
    starts_at: f64,
    is_scored: bool,
}

pub struct Room {
    /// Logs name it by this, since its code is a secret.
    pub number: u64,
    pub opened_from: IpAddr,
    party: Party,
    /// One for each of the party's players, in the same order. The first is the owner.
    members: Vec<Member>,
    door: Door,
    /// An arena's code that has yet to be opened, and the time at which one next may be.
    offer: Option<(Terms, String)>,
    next_offer_at: f64,
    next_id: u32,
    play: Option<Play>,
    seed: u64,
    has_page: bool,
    /// A phone's room stays its owner's.
    pub hands_over: bool,
    lobby_due_at: Option<f64>,
    lobby_sent_at: f64,
}

impl Room {
    pub fn new(number: u64, opened_from: IpAddr, seed: u64, has_page: bool) -> Self {
        Self {
            number,
            opened_from,
            party: Party::default(),
            members: Vec::new(),
            door: Door::default(),
            offer: None,
            next_offer_at: f64::MIN,
            next_id: 0,
            play: None,
            seed,
            has_page,
            hands_over: false,
            lobby_due_at: None,
            lobby_sent_at: f64::MIN,
        }
    }

    pub fn players(&self) -> usize {
        self.members.len()
    }

    pub fn umpire(&self) -> Option<&Umpire> {
        self.play.as_ref().map(|it| &it.umpire)
    }

    /// Gives a player their seat back, and says whether they had one.
    pub fn readmit(&mut self, peer: PeerId, token: u64, now: f64, post: &mut Post) -> bool {
        let Some(member) = self.members.iter_mut().find(|it| it.token == token) else {
            return false;
        };
        if let Some(old) = member.peer.replace(peer) {
            post.dismiss(old, Trouble::Replaced);
        }
        (member.heard_at, member.needs_snapshot, member.needs_lobby) = (now, true, true);
        self.note_change();
        true
    }

    /// Whether its code is enough to get in.
    pub fn is_open(&self) -> bool {
        self.door.is_open()
    }

    /// Lets a newcomer in, or has them wait for the owner's answer.
    pub fn admit(
        &mut self,
        peer: PeerId,
        origin: IpAddr,
        Hello { token, profile, .. }: Hello,
        has_code: bool,
        now: f64,
        post: &mut Post,
    ) -> Result<(), Trouble> {
        if self.door.is_barred(token) {
            return Err(Trouble::Removed);
        } else if self.party.is_full() {
            return Err(Trouble::RoomFull);
        }
        self.next_id += 1;
        let newcomer = Newcomer {
            id: self.next_id,
            peer,
            origin,
            token,
            profile,
            since: now,
        };
        if has_code && self.is_open() {
            self.seat(newcomer, now);
        } else {
            self.door.knock(newcomer)?;
            post.send(peer, &ToGuest::Knocking);
            self.note_change();
        }
        Ok(())
    }

    fn seat(&mut self, newcomer: Newcomer, now: f64) {
        self.party.add(newcomer.id, newcomer.profile);
        self.members.push(Member {
            id: newcomer.id,
            token: newcomer.token,
            peer: Some(newcomer.peer),
            heard_at: now,
            is_at_the_wheel: true,
            has_stand_in: false,
            needs_snapshot: false,
            needs_lobby: true,
            next_snapshot_at: now,
        });
        self.note_change();
    }

    fn unseat(&mut self, index: usize) -> Member {
        let (player, member) = (self.party.players.remove(index), self.members.remove(index));
        if let Some((play, seat)) = self.play.as_mut().zip(player.seat) {
            play.umpire.stand_in(SeatId(seat), true);
        }
        self.note_change();
        member
    }

    /// A connection has ended. Its seat is kept.
    pub fn lose(&mut self, peer: PeerId) {
        self.door.take(|it| it.peer == peer);
        for member in &mut self.members {
            member.peer.take_if(|it| *it == peer);
        }
        self.note_change();
    }

    pub fn hear(
        &mut self,
        peer: PeerId,
        message: ToHost,
        now: f64,
        post: &mut Post,
    ) -> Result<(), Trouble> {
        let Some(index) = self.members.iter().position(|it| it.peer == Some(peer)) else {
            return Ok(());
        };
        let (member, player) = (&mut self.members[index], &mut self.party.players[index]);
        member.heard_at = now;
        match message {
            ToHost::Ping {
                is_at_the_wheel, ..
            } => member.is_at_the_wheel = is_at_the_wheel,
            ToHost::Astray => member.needs_snapshot = true,
            ToHost::Order(order) => {
                if let Some((play, seat)) = self.play.as_mut().zip(player.seat) {
                    play.umpire.hear(SeatId(seat), order);
                }
            }
            ToHost::Version(_) | ToHost::Hello(_) => return Err(Trouble::Garbled),
            choice => self.choose(index, choice, now, post),
        }
        Ok(())
    }

    fn choose(&mut self, index: usize, choice: ToHost, now: f64, post: &mut Post) {
        self.note_change();
        match choice {
            ToHost::Dress(profile) => self.party.dress(self.members[index].id, profile),
            ToHost::Ready(is_ready) => self.party.players[index].is_ready = is_ready,
            ToHost::Leave => _ = self.unseat(index),
            _ if index > 0 => {}
            ToHost::Terms(terms) => match &mut self.offer {
                Some((waiting, _)) if waiting.arena == terms.arena => *waiting = terms,
                _ => {
                    self.offer = None;
                    self.party.agree(terms, None);
                }
            },
            ToHost::Arena(terms, code) => self.offer = Some((terms, code)),
            ToHost::Answer {
                knocker,
                is_welcome,
            } => self.answer(knocker, is_welcome, now, post),
            ToHost::Remove(id) => {
                if let Some(index @ 1..) = self.members.iter().position(|it| it.id == id) {
                    let Member { peer, token, .. } = self.unseat(index);
                    self.door.bar(token);
                    peer.into_iter()
                        .for_each(|it| post.dismiss(it, Trouble::Removed));
                }
            }
            _ => {}
        }
    }

    fn answer(&mut self, knocker: u32, is_welcome: bool, now: f64, post: &mut Post) {
        match self.door.take(|it| it.id == knocker) {
            Some(newcomer) if !is_welcome => post.dismiss(newcomer.peer, Trouble::Declined),
            Some(newcomer) if self.party.is_full() => {
                post.dismiss(newcomer.peer, Trouble::RoomFull)
            }
            Some(newcomer) => self.seat(newcomer, now),
            None => {}
        }
    }

    pub fn advance(&mut self, now: f64, post: &mut Post) {
        self.call_the_roll(now, post);
        if let Some((terms, code)) = self.offer.take_if(|_| now >= self.next_offer_at) {
            self.next_offer_at = now + OFFER_INTERVAL;
            if let Some(made) = Made::from_code(&code) {
                self.party.agree(terms, Some(made));
                self.note_change();
            }
        }
        let is_waited_for =
            |(index, player): (usize, &Player)| !player.is_ready && (index == 0 || !player.is_away);
        if !self.members.is_empty()
            && !self.is_playing()
            && self.offer.is_none()
            && !self.party.players.iter().enumerate().any(is_waited_for)
        {
            self.start_round(now);
        }
        self.run_round(now, post);
        if self.lobby_due_at.take_if(|due| *due <= now).is_some() {
            self.lobby_sent_at = now;
            self.send_lobby(post);
            self.members
                .iter_mut()
                .for_each(|it| it.needs_lobby = false);
        }
        self.send_snapshots(now, post);
    }

    fn call_the_roll(&mut self, now: f64, post: &mut Post) {
        if let Some(newcomer) = self.door.take_overdue(now) {
            post.dismiss(newcomer.peer, Trouble::Unanswered);
            self.note_change();
        }
        let is_lapsed = |&index: &usize| now - self.members[index].heard_at > RESERVATION;
        if let Some(index) = (usize::from(!self.hands_over)..self.members.len()).find(is_lapsed) {
            self.unseat(index);
        }
        for index in 0..self.members.len() {
            let member = &self.members[index];
            let is_away = member.peer.is_none() || now - member.heard_at > QUIET;
            if std::mem::replace(&mut self.party.players[index].is_away, is_away) != is_away {
                self.note_change();
            }
        }
        if let Some(heir @ 1..) = self.party.players.iter().position(|it| !it.is_away)
            && self.hands_over
            && now - self.members[0].heard_at > HANDOVER
        {
            self.members.swap(0, heir);
            self.party.players.swap(0, heir);
            self.note_change();
        }
    }

    pub fn is_playing(&self) -> bool {
        self.umpire().is_some_and(|it| !it.is_finished())
    }

    fn start_round(&mut self, now: f64) {
        self.seed = self.seed.wrapping_add(1);
        // No two starts are alike, so everyone has each in turn.
        let umpire = self
            .party
            .line_up(self.seed, self.party.rounds)
            .and_then(Umpire::new);
        let umpire =
            umpire.inspect_err(|error| log::error!("room {} cannot start: {error}", self.number));
        self.play = umpire.ok().map(|umpire| Play {
            umpire,
            starts_at: now + LEAD_IN,
            is_scored: false,
        });
        for member in &mut self.members {
            (
                member.has_stand_in,
                member.needs_snapshot,
                member.next_snapshot_at,
            ) = (false, true, now);
        }
        // Before the round, since it says who has which seat.
        self.lobby_due_at = Some(now);
        let (mode, players) = (self.party.terms.mode.id(), self.players());
        log::info!("room {} starts {mode} for {players}", self.number);
    }

    fn run_round(&mut self, now: f64, post: &mut Post) {
        let Some(play) = self.play.as_mut().filter(|it| !it.umpire.is_finished()) else {
            return;
        };
        for (member, player) in self.members.iter_mut().zip(&self.party.players) {
            let is_needed = player.is_away || !member.is_at_the_wheel;
            if let Some(seat) = player.seat.filter(|_| is_needed != member.has_stand_in) {
                member.has_stand_in = is_needed;
                play.umpire.stand_in(SeatId(seat), is_needed);
            }
        }
        let tick = (now - play.starts_at) * f64::from(TICK_RATE);
        if let Some(ruling) = play.umpire.rule(tick as u32).map(ToGuest::Ruling) {
            let seated = self.members.iter().zip(&self.party.players);
            let following =
                seated.filter(|(member, player)| player.seat.is_some() && !member.needs_snapshot);
            following
                .filter_map(|(member, _)| member.peer)
                .for_each(|it| post.send(it, &ruling));
        }
        let has_ended = play.umpire.simulation().is_over() && !play.is_scored;
        if has_ended {
            play.is_scored = true;
            self.party.score(play.umpire.simulation());
        }
        if has_ended || play.umpire.is_finished() {
            self.note_change();
        }
    }

    fn send_snapshots(&mut self, now: f64, post: &mut Post) {
        let mut packed = None;
        for (member, player) in self.members.iter_mut().zip(&self.party.players) {
            if let (Some(play), Some(seat), Some(peer)) = (&self.play, player.seat, member.peer)
                && member.needs_snapshot
                && !member.needs_lobby
                && now >= member.next_snapshot_at
            {
                let (snapshot, coming) = packed
                    .get_or_insert_with(|| {
                        let (snapshot, coming) = play.umpire.snapshot();
                        (Round::pack(&snapshot), coming)
                    })
                    .clone();
                post.send(
                    peer,
                    &ToGuest::Round(Round {
                        seat,
                        starts_at: play.starts_at,
                        snapshot,
                        coming,
                    }),
                );
                (member.needs_snapshot, member.next_snapshot_at) = (false, now + SNAPSHOT_INTERVAL);
            }
        }
    }

    fn note_change(&mut self) {
        self.lobby_due_at
            .get_or_insert(self.lobby_sent_at + LOBBY_INTERVAL);
    }

    fn send_lobby(&self, post: &mut Post) {
        let knocker = self.door.first().map(|it| (it.id, it.profile.name.clone()));
        for (index, member) in self.members.iter().enumerate() {
            let lobby = || Lobby {
                party: self.party.clone(),
                you: member.id,
                owner: self.members[0].id,
                knocker: knocker.clone().filter(|_| index == 0),
                is_playing: self.is_playing(),
                has_page: self.has_page,
            };
            member
                .peer
                .into_iter()
                .for_each(|it| post.send(it, &ToGuest::Lobby(lobby())));
        }
    }
}
