//! What is kept between launches: settings, progress, ghosts, a paused match, a run, a room, and
//! the player's arenas and replays.

pub mod formats;
pub mod numbered;

use std::rc::Rc;

use chrono::NaiveDate;

use super::settings::Settings;
use crate::arena::Arena;
use crate::game::career::Progress;
use crate::game::{Ghost, Match, PAINTS, course_id};
use crate::net::Ticket;
use crate::store::{Document, Notice, Slot, Storage, Store};
use formats::{GHOST, KeptRoom, PAUSED, PROGRESS, PausedMatch, ROOM, RUN, SETTINGS};

pub struct Saves {
    store: Store,
    pub settings: Settings,
    /// The stored settings could not be opened, so these defaults must not replace them.
    settings_unread: bool,
    /// The paused match could not be opened, so it waits for a later launch or a later pause.
    paused_unread: bool,
    pub progress: Progress,
    /// Trouble that the player has yet to dismiss.
    pub notice: Option<Notice>,
}

impl Saves {
    pub fn open(storage: Rc<dyn Storage>) -> Self {
        let notice = storage.is_refused().then_some(Notice::Refused);
        let mut saves = Self {
            store: Store::new(storage),
            settings: Settings::default(),
            settings_unread: true,
            paused_unread: false,
            progress: Progress::default(),
            notice,
        };
        // Progress matters most, so its notice is the one to show.
        saves.progress = saves.load(&PROGRESS).unwrap_or_default();
        let notice = saves.read_settings();
        saves.notice = saves.notice.or(notice);
        saves
    }

    fn load<T: Document>(&mut self, slot: &Slot<T>) -> Option<T> {
        let (value, notice) = self.store.load(slot);
        self.notice = self.notice.or(notice);
        value
    }

    fn read_settings(&mut self) -> Option<Notice> {
        let (settings, notice) = self.store.load(&SETTINGS);
        self.settings_unread = notice == Some(Notice::Unreadable);
        self.adopt(settings);
        notice
    }

    fn adopt(&mut self, settings: Option<Settings>) {
        if let Some(settings) = settings {
            self.settings = settings;
        }
        if usize::from(self.settings.car.paint) >= PAINTS.len() {
            self.settings.car = Settings::default().car;
        }
    }

    /// The player has come back, perhaps from another tab or window of the game.
    pub fn welcome_back(&mut self) {
        self.refresh();
        let settings = self.store.reload(&SETTINGS);
        self.adopt(settings);
    }

    /// Takes in whatever has become readable, or has been earned elsewhere, since the launch.
    pub fn refresh(&mut self) {
        if let Some(stored) = self.store.load(&PROGRESS).0 {
            self.progress = std::mem::take(&mut self.progress).merged(stored);
        }
        self.retry_settings();
    }

    /// Tries again for settings that could not be opened. It comes before a screen acts, so that no
    /// change is worked out from the defaults and then laid over them.
    pub fn retry_settings(&mut self) {
        if self.settings_unread {
            self.read_settings();
            // If none were stored after all, those chosen meanwhile stand.
            self.change_settings(|_| {});
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        if !self.settings_unread {
            self.store.save(&SETTINGS, &self.settings);
        }
    }

    pub fn change_progress<T>(&mut self, change: impl FnOnce(&mut Progress) -> T) -> T {
        self.refresh();
        let result = change(&mut self.progress);
        self.store.save(&PROGRESS, &self.progress);
        result
    }

    /// The best run on this course.
    pub fn ghost(&mut self, course: &Arena) -> Option<Ghost> {
        // 0.1.0 kept ghosts by the arena's name, which another course may share.
        let by_name = self.load(&GHOST.keyed(&course.name));
        let by_name = by_name.filter(|ghost| ghost.was_run_on(course));
        let by_shape = self.load(&ghost_slot(course));
        by_name.into_iter().chain(by_shape).reduce(Ghost::quicker)
    }

    pub fn keep_ghost(&mut self, course: &Arena, ghost: &Ghost) {
        self.store.save(&ghost_slot(course), ghost);
    }

    /// The match that an earlier launch left.
    pub fn paused(&mut self) -> Option<PausedMatch<Match>> {
        let (paused, notice) = self.store.load_stored(&PAUSED, PausedMatch::restore);
        self.paused_unread = notice == Some(Notice::Unreadable);
        self.notice = self.notice.or(notice);
        paused
    }

    pub fn keep_paused(&mut self, paused: &PausedMatch) {
        self.paused_unread = false;
        self.store.save(&PAUSED, paused);
    }

    pub fn forget_paused(&mut self) {
        if !self.paused_unread {
            self.store.remove(&PAUSED);
        }
    }

    /// The run that was left unfinished.
    pub fn run(&mut self) -> Option<PausedMatch<Match>> {
        let restored = self.load(&RUN)?.restore();
        if restored.is_ok() {
            return restored.ok();
        }
        // Reading it this way sets the damaged file aside, and finds the one before it.
        let (run, notice) = self.store.load_stored(&RUN, PausedMatch::restore);
        self.notice = self.notice.or(notice);
        run
    }

    pub fn keep_run(&mut self, run: Option<&PausedMatch>) {
        match run {
            Some(run) => self.store.save(&RUN, run),
            None => self.store.remove(&RUN),
        }
    }

    /// For the room that the player was in, unless that was before yesterday.
    pub fn ticket(&mut self, today: NaiveDate) -> Option<Ticket> {
        self.store
            .load(&ROOM)
            .0
            .filter(|it| (today - it.day).num_days() <= 1)
            .map(|it| it.ticket)
    }

    pub fn keep_ticket(&mut self, ticket: Option<(&Ticket, NaiveDate)>) {
        match ticket {
            Some((ticket, day)) => self.store.save(
                &ROOM,
                &KeptRoom {
                    ticket: ticket.clone(),
                    day,
                },
            ),
            None => self.store.remove(&ROOM),
        }
    }

    /// Waits for the storage.
    pub fn flush(&self) {
        self.store.flush();
    }

    /// Picks up a write that has failed since the last call.
    pub fn check_writes(&mut self) {
        self.notice = self.store.take_notice().or(self.notice);
    }
}

fn ghost_slot(course: &Arena) -> Slot<Ghost> {
    GHOST.keyed(&format!("course-{:016x}", course_id(course)))
}
