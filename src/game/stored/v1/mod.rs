//! Upgrades from format 1 to format 2.
//!
//! They write format 2 as a plain document, not through today's types, so a later format only adds
//! an upgrade of its own after these.

mod layout;

use std::error::Error;

use ciborium::{Value, cbor};
use serde::Serialize;

use crate::game::base::time::ticks;
use crate::game::play::journal::Entry;
use crate::physics::direction;
pub use layout::Snapshot;
use layout::{Checkpoints, Command, Home, Kind, Mode, Stance};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What 0.1.0 played by.
pub const TUNING: &str = include_str!("tuning.toml");

pub fn upgrade_ghost(old: &[u8]) -> Result<Vec<u8>> {
    to_cbor(&postcard::from_bytes::<layout::Ghost>(old)?)
}

pub fn upgrade_recording(old: &[u8]) -> Result<Vec<u8>> {
    let old: layout::Recording = postcard::from_bytes(old)?;
    let (mut play, mut cut_short) = (Value::Null, false);
    if old.simulation == 1 {
        let (old_setup, old_journal) = postcard::from_bytes(&old.packed)?;
        let tuning = toml::from_str(TUNING)?;
        let (setup, journal) = (setup(&old_setup, &tuning)?, journal(&old_journal)?);
        play = cbor!({ "setup" => setup, "journal" => journal })?;
        cut_short = old_journal.cut_short.is_some();
    }
    to_cbor(&cbor!({
        "summary" => {
            "mode" => old.mode,
            "arena" => old.arena,
            "end" => { "tick" => old.ticks, "hash" => null },
            "cut_short" => cut_short,
            "result" => old.result,
        },
        "simulation" => old.simulation,
        "play" => play,
    })?)
}

/// A snapshot is part of a larger file, so it is given and returned unpacked.
pub fn upgrade_snapshot(old: &Snapshot) -> Result<Value> {
    let tuning = toml::from_str(TUNING)?;
    let actors = (0..old.state.actors.len()).map(|id| actor(old, id, &tuning));
    let actors = actors.collect::<Result<Vec<_>>>()?;
    let state = cbor!({
        "actors" => actors,
        "seats" => [&old.state.seat],
        "ended_after" => old.outcome.as_ref().map(|outcome| ticks(outcome.seconds)),
        "provoked" => old.provoked,
    })?;
    let run = match &old.mode {
        Mode::Stunt { run, .. } => Some(run),
        _ => None,
    };
    let (setup, state) = (setup(&old.setup, &tuning)?, extended(&old.state, state)?);
    let (mode, journal) = (mode(&old.mode)?, journal(&old.journal)?);
    Ok(cbor!({
        "setup" => setup,
        "state" => state,
        "mode" => { old.setup.mode => { "state" => mode } },
        "journal" => journal,
        "runs" => run.as_slice(),
    })?)
}

pub fn to_cbor(document: &impl Serialize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    ciborium::into_writer(document, &mut bytes)?;
    Ok(bytes)
}

/// The fields that a record keeps, and some more.
fn extended(kept: &impl Serialize, more: Value) -> Result<Value> {
    let maps = [Value::serialized(kept)?, more].map(Value::into_map);
    Ok(Value::Map(maps.into_iter().flatten().flatten().collect()))
}

/// The player becomes the one seat.
fn setup(old: &layout::Setup, tuning: &toml::Value) -> Result<Value> {
    let seat = cbor!({ "class" => old.class, "paint" => old.paint, "autopilot" => old.autopilot })?;
    extended(old, cbor!({ "tuning" => tuning, "seats" => [seat] })?)
}

/// An actor gathers what the drivers and the mode kept about it.
fn actor(old: &Snapshot, id: usize, tuning: &toml::Value) -> Result<Value> {
    let actor = &old.state.actors[id];
    let kind = match &actor.kind {
        Kind::Car { class: name } | Kind::Animal { species: name } => name,
        Kind::Puck {} => "puck",
    };
    let mut base = tuning["bodies"]
        .get(kind)
        .ok_or("no such kind of body")?
        .clone();
    base["mass"] = actor.control.mass.into();
    // The livewire's burden was written over the speed, and is now a modifier.
    if !actor.live {
        base["cruise"] = actor.control.cruise.into();
    }
    let (mut home, mut eliminated_at) = (None, None);
    let mut checkpoints = Checkpoints { passed: 0, tick: 0 };
    match &old.mode {
        Mode::Classic(starts) => {
            home = starts.get(id).map(|&(position, heading)| Home {
                position,
                facing: direction(heading).into(),
            });
        }
        Mode::Knockout { out_at, .. } => eliminated_at = out_at.get(id).copied().flatten(),
        Mode::Bumperball { marks, .. } => home = marks.get(id).copied(),
        Mode::Stunt { racers, .. } => {
            let racer = racers.get(id).ok_or("a car is not in the race")?;
            (checkpoints, home) = (racer.0, Some(racer.1));
        }
        Mode::Livewire | Mode::Safari { .. } => {}
    }
    let is_squashed = kind == "locust" && matches!(actor.stance, Stance::Out);
    let more = cbor!({
        "modifiers" => actor.live.then_some("livewire").as_slice(),
        "base" => base,
        "mind" => old.minds.get(id),
        "home" => home,
        "eliminated_at" => eliminated_at,
        "checkpoints" => checkpoints,
        "vacant" => is_squashed,
    })?;
    extended(actor, more)
}

fn mode(old: &Mode) -> Result<Value> {
    Ok(match old {
        Mode::Classic(_) | Mode::Livewire => Value::Map(Vec::new()),
        Mode::Knockout { waves, .. } => cbor!({ "waves" => waves })?,
        Mode::Bumperball {
            goals,
            mouths,
            kick_off_at,
            lie: (lie, since),
            ..
        } => cbor!({
            "goals" => goals,
            "mouths" => mouths,
            "kick_off_at" => kick_off_at,
            "lie" => lie,
            "lying_since" => since,
        })?,
        Mode::Safari { escaped } => cbor!({ "escaped" => escaped })?,
        Mode::Stunt { checkpoints, .. } => cbor!({ "checkpoints" => checkpoints })?,
    })
}

fn journal(old: &layout::Journal) -> Result<Value> {
    let (mut rest, mut entries) = (&old.entries[..], Vec::new());
    while !rest.is_empty() {
        let ((gap, old_entry), after) = postcard::take_from_bytes(rest)?;
        entry(old_entry)?.pack(gap, &mut entries);
        rest = after;
    }
    let mark = |(tick, _)| cbor!({ "tick" => tick, "hash" => null });
    let cut_short = old.cut_short.map(mark).transpose()?;
    Ok(cbor!({
        "entries" => Value::Bytes(entries),
        "latest_tick" => old.latest_tick,
        "checkpoints" => vec![(); old.checkpoints.len()],
        "cut_short" => cut_short,
    })?)
}

fn entry(old: layout::Entry) -> Result<Entry> {
    let seat = 0;
    Ok(match old {
        layout::Entry::SteerTo(steps) => Entry::SteerTo { seat, steps },
        layout::Entry::Bearing(steps) => Entry::Bearing { seat, steps },
        layout::Entry::Other(command) => match command {
            Command::SteerTo | Command::Bearing => return Err("steering is not rounded".into()),
            Command::Select(body) => Entry::Select { seat, body },
            Command::Slow => Entry::Slow { seat },
            Command::Fast => Entry::Fast { seat },
            Command::Dash => Entry::Dash { seat },
            Command::Brace => Entry::Brace { seat },
            Command::Respawn => Entry::Respawn { seat },
            Command::Provoke => Entry::Provoke,
            Command::Place {
                car,
                position,
                velocity,
                mass,
                coast,
            } => Entry::Place {
                car,
                position,
                velocity,
                mass,
                coast,
            },
        },
    })
}
