//! Every kind of stored file, with the upgrades from each version that it has had.

use std::error::Error;

use chrono::NaiveDate;
use ciborium::cbor;
use serde::{Deserialize, Serialize};

use crate::app::settings::Settings;
use crate::game::career::Progress;
use crate::game::party::Party;
use crate::game::stored::v1;
use crate::game::{Ghost, Match, Recording, Snapshot, View};
use crate::net::Ticket;
use crate::store::Slot;

pub const SETTINGS: Slot<Settings> = Slot::json("settings", &[]);
pub const PROGRESS: Slot<Progress> = Slot::json("progress", &[]).keeping_best(Progress::merged);
/// One for each course.
pub const GHOST: Slot<Ghost> =
    Slot::cbor("ghost", &[v1::upgrade_ghost]).keeping_best(Ghost::quicker);
pub const PAUSED: Slot<PausedMatch> = Slot::cbor("match", &[upgrade_paused_match]);
/// The latest wave of a run of the Gauntlet, which waits while other things are played.
pub const RUN: Slot<PausedMatch> = Slot::cbor("run", &[]);
pub const ROOM: Slot<KeptRoom> = Slot::json("room", &[]);
pub const RECORDING: Slot<Recording> = Slot::cbor("recording", &[v1::upgrade_recording]);
/// One for each of the player's arenas, and one for each replay that they have kept.
pub const MADE: Slot<KeptArena> = Slot::json("made", &[]);
pub const REPLAY: Slot<KeptReplay> = Slot::cbor("replay", &[]);

#[derive(Serialize, Deserialize)]
pub struct KeptArena {
    /// The newest has the highest.
    pub serial: u32,
    /// An arena file, though perhaps an unfinished one.
    pub text: String,
    /// The code of a challenge in it.
    pub challenge: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct KeptReplay {
    pub serial: u32,
    pub day: NaiveDate,
    pub recording: Recording,
}

/// A room that the player was in when the game was last closed.
#[derive(Serialize, Deserialize)]
pub struct KeptRoom {
    pub ticket: Ticket,
    pub day: NaiveDate,
}

/// A match that was paused and never finished.
#[derive(Serialize, Deserialize)]
pub struct PausedMatch<Game = Snapshot> {
    /// The id of its career event.
    pub event: Option<String>,
    /// The id of the tutorial's lesson, and whether that had been passed.
    pub lesson: Option<String>,
    pub lesson_passed: bool,
    /// The id of its table, or the date of a daily one.
    #[serde(default)]
    pub table: Option<String>,
    #[serde(default)]
    pub day: Option<NaiveDate>,
    #[serde(default)]
    pub is_run: bool,
    /// The number of the player's arena that it was started from.
    #[serde(default)]
    pub own: Option<u8>,
    /// The people who were playing it on one screen.
    #[serde(default)]
    pub party: Option<Party>,
    pub view: View,
    pub snapshot: Game,
}

impl PausedMatch {
    pub fn restore(self) -> Result<PausedMatch<Match>, Box<dyn Error>> {
        let snapshot = Match::restore(self.snapshot)?;
        if self
            .party
            .as_ref()
            .is_some_and(|it| !it.is_sound() || !it.is_seated_in(snapshot.setup()))
        {
            return Err("its players do not match its seats".into());
        }
        Ok(PausedMatch {
            party: self.party,
            event: self.event,
            lesson: self.lesson,
            lesson_passed: self.lesson_passed,
            table: self.table,
            day: self.day,
            is_run: self.is_run,
            own: self.own,
            view: self.view,
            snapshot,
        })
    }
}

/// Format 1 was positional, and kept the lesson and the view by number.
fn upgrade_paused_match(old: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    const LESSONS: [&str; 5] = ["tap", "select", "dash", "brace", "swipe"];
    const VIEWS: [&str; 4] = ["grandstand", "overhead", "chase", "driver"];
    type Tutorial = (u8, bool, f32);
    let (event, tutorial, view, snapshot): (Option<String>, Option<Tutorial>, u8, v1::Snapshot) =
        postcard::from_bytes(old)?;
    let snapshot = v1::upgrade_snapshot(&snapshot)?;
    v1::to_cbor(&cbor!({
        "event" => event,
        "lesson" => tutorial.and_then(|(lesson, ..)| LESSONS.get(usize::from(lesson))),
        "lesson_passed" => tutorial.is_some_and(|(_, passed, _)| passed),
        "view" => VIEWS[usize::from(view) % VIEWS.len()],
        "snapshot" => snapshot,
    })?)
}
